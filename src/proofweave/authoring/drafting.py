"""`policy draft`: a policy from a document, written out with all that its reviewer needs."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from proofweave import formalize
from proofweave.authoring.check import check_policy
from proofweave.authoring.conflicts import caps
from proofweave.authoring.findings import Report
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import read_rules
from proofweave.authoring.situations import in_words
from proofweave.authoring.summaries import report_lines
from proofweave.authoring.theory import settings, theories, under
from proofweave.authoring.writing import as_yaml, comment, saved_tests
from proofweave.cases.documents import Document
from proofweave.cases.model import Case, Policy, Premise
from proofweave.formalize.policies import Coverage, Draft, Example
from proofweave.formalize.repair import Fault
from proofweave.kernel.core.limits import OutOfTime, Undecided
from proofweave.models import Model
from proofweave.report.text import counted
from proofweave.syntax.vocabulary import PlacedError

CHECK_SECONDS = 120.0


@dataclass(frozen=True)
class Drafted:
    """A draft, with the `report` of `policy check` on it, and the examples that it fails, each with its status."""

    model: str
    draft: Draft
    report: Report
    failing: dict[str, str]

    def summary(self) -> Iterator[str]:
        draft = self.draft
        sentences = [one for one in draft.sentences if one.by != ("heading",)]
        kinds = Counter(sentence.kind for sentence in sentences)
        parts = (counted(len(x), noun) for x, noun in ((draft.rules, "rule"), (draft.tables, "table")))
        yield f"{', '.join(parts)} and {counted(len(draft.examples), 'example')}."
        yield f"Not covered: {kinds['not covered']:,} of {counted(len(sentences), 'sentence')}."
        yield from (f"left out: {text}" for text in draft.refused)
        yield from (f"fails: {at} of the document is {status}." for at, status in self.failing.items())
        yield from report_lines(self.report)

    def policy_file(self) -> str:
        policy = self.draft.policy
        lines = comment(f"A draft, written by the model {self.model}. Check each rule against its quote before use.")
        lines += ["#", *(line for text in self.summary() for line in comment(text))]
        for key, value in policy.dump(without="premises").items():
            lines += ["", *as_yaml({key: value}, inline=key != "glossary")]
        lines += ["", "premises:" if policy.premises else "premises: []"]
        for rule in policy.premises:
            lines += comment(f"Reads: {in_words(rule.formula, policy)}.")
            if doubt := self.draft.doubts.get(rule.id):
                lines += comment(f"Code could not match it with its quote. {doubt}")
            lines += [*as_yaml([rule.dump()]), ""]
        lines += comment("The document, sentence by sentence:")
        return "\n".join([*lines, *(line for one in self.draft.sentences for line in comment(_entry(one)))]) + "\n"

    def tests_file(self) -> str:
        def words(example: Example) -> list[str]:
            return [f"Page {example.page}: {example.words}" if example.page else example.words]

        heading = f"The document's own examples, translated by the model {self.model}."
        return saved_tests(heading, ((_case(example), words(example)) for example in self.draft.examples))


def draft_policy(
    document: Document,
    model: Model,
    *,
    source: str | None = None,
    deadline: float | None = None,
    log: formalize.Log | None = None,
) -> Drafted:
    def until() -> float:
        return min(deadline or float("inf"), time.monotonic() + CHECK_SECONDS)

    def review(policy: Policy) -> list[Fault]:
        return list(_faults_of_form(policy, Prover(until())))

    draft = formalize.draft_policy(document, model, source=source, deadline=deadline, log=log, review=review)
    policy, failing, prover = draft.policy, {}, Prover(until())
    for example in draft.examples:
        failing[example.id] = "not verified in time"
        with suppress(Undecided, OutOfTime):
            failing[example.id] = prover.record(_case(example), policy)["status"]
    failing = {at: status for at, status in failing.items() if status != "supported"}
    return Drafted(model.name, draft, check_policy(policy, until()), failing)


def _faults_of_form(policy: Policy, prover: Prover) -> Iterator[Fault]:
    """What the model is asked to mend. A gap or a conflict is not: it may be the document's own."""
    try:
        (theory,) = theories(read_rules([under(policy, settings(policy)[-1])], prover.tick))
        for found in caps(theory, prover, []) if policy.inputs else ():
            advice = "states a limit as a fact. Write what follows from the limit, as in allowed -> amount <= 100."
            yield Fault(found.rules[0], "form", f"{found.rules[0]} {advice}")
    except PlacedError as error:
        yield Fault(error.at, "type", error.message)
    except (Undecided, OutOfTime):
        return


def _case(example: Example) -> Case:
    premises = [Premise(formula=fact) for fact in example.facts]
    return Case(id=example.id, premises=premises, goal=example.claim, expect="supported")


def _entry(sentence: Coverage) -> str:
    by = ", ".join(sentence.by)
    what = {"not covered": f"not covered ({by})", "example": by}.get(sentence.kind, f"{sentence.kind} {by}")
    page = f"p. {sentence.page}, " if sentence.page else ""
    rest = f' Not quoted: "{sentence.rest}"' if sentence.rest else ""
    return f"{page}{what}: {sentence.text}{rest}"
