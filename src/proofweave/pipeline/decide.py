"""True, False or Unknown: proved where a logic can, and otherwise judged by a model."""

import json
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from proofweave.cases.model import Case, Policy
from proofweave.errors import InputError
from proofweave.pipeline.formal import verify_formal
from proofweave.pipeline.judging import Hearing
from proofweave.pipeline.staged import staged
from proofweave.pipeline.verifier import Verifier
from proofweave.records.decision import DECISION_FORMAT
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError

if TYPE_CHECKING:
    from proofweave.formalize import Log

PROVING = ("auto", "solver")

Row = dict[str, Any]
_SHARE_BEFORE_JUDGING = 0.6
_NOTATION = re.compile(r"\w\(|[=<>&|~^*∀∃¬∧∨⊕→↔⟷≠≤≥]|:-|::|\bin \{|\d\.\.\w|\b(?:forall|xor)\b")
_SET_ASIDE = ("assumption", "inadmissible", "defeated")


def why_english(texts: Sequence[str]) -> str | None:
    """The reason to read these texts as English, or None if they are all formulas.

    To parse is not enough: `Rain.` and `Tea and coffee` parse, but are not meant as formulas.
    """
    names: dict[str, set[str]] = {}
    for text in texts:
        try:
            names[text] = {node.text for node in parse(text).walk() if node.op == "name"}
        except StatementError as error:
            return error.describe(text)
    among_formulas = any(map(_NOTATION.search, texts))
    doubtful = {text: None for text in texts if _like_a_sentence(text.strip(), names[text], among_formulas)}
    symbols = {name for text in texts if text not in doubtful for name in names[text]}
    for text in doubtful:
        if any(len(name) > 1 and not re.search(r"^\w*[\d_]", name) for name in names[text] - symbols):
            return f"`{text}` reads as English. As a formula, write it in lower case, with no full stop or quotes."
    return None


def _like_a_sentence(text: str, names: set[str], among_formulas: bool) -> bool:
    """Whether a text that parses looks like English, by its quotes, first capital or full stop.

    Among other texts in logical notation, it takes both the capital and the full stop.
    """
    if _NOTATION.search(text):
        return False
    capital, stop = text[:1].isupper() and sum(name[:1].isupper() for name in names) == 1, text.endswith(".")
    if text[:1] in '"“' or re.fullmatch(r"\w+ in \w+", text):
        return True
    if among_formulas:
        return text[:1].isupper() and stop
    return capital or stop


def proved_label(record: Mapping[str, Any]) -> tuple[str | None, str]:
    """The label that a record of `verify` proves: True, False or Unknown. Otherwise None, with the cause."""
    made = record["case"].get("formalization") or {}
    if gap := next((gap for gap in made.get("untranslated", ()) if gap.get("asserts", True)), None):
        return None, f"This text was not translated: {gap['text']}"
    if record["entailment"] is None:
        return None, (record["failure"] or {}).get("message") or "It could not be decided."
    return record["entailment"], ""


def scenarios(record: Mapping[str, Any], negation: Mapping[str, Any]) -> Row:
    """The two models behind an Unknown: one in which the hypothesis is true, and one in which it is false.

    They are the countermodels in the records of its negation and of the hypothesis itself. Either may be None.
    """
    true, false = (one["steps"][-1].get("countermodel") for one in (negation, record))
    return {"true": true, "false": false}


def negated(case: Case) -> Case:
    """The case with the negation of its goal."""
    return case.model_copy(update={"goal": f"not ({(case.goal or '').strip().rstrip('.')})", "answer": None})


@dataclass(frozen=True)
class Decider(Verifier):
    """Answers True, False or Unknown for a case, by `method`.

    Only the first of `models` is asked. `votes` is the number of samples for self-consistency.
    """

    method: str = "auto"
    votes: int | Literal["matched"] | None = None
    unknown_penalty: float = 0.5

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.method not in PROVING:
            from proofweave.decoding import METHODS

            if self.method not in METHODS:
                raise InputError(f"unknown method {self.method!r}. The methods are: {', '.join((*PROVING, *METHODS))}")
            if not self.models:
                raise InputError(f"the method {self.method} needs a model")
        if self.votes is not None:
            from proofweave.decoding.judging import MAX_SAMPLES

            if self.method != "self-consistency":
                raise InputError(f"samples is an option of self-consistency, not of {self.method}")
            if self.votes != "matched" and not (type(self.votes) is int and 1 <= self.votes <= MAX_SAMPLES):
                raise InputError(f'samples must be "matched" or a number from 1 to {MAX_SAMPLES}, not {self.votes!r}')
        if not self.unknown_penalty >= 0:
            raise InputError(f"unknown_penalty must be 0 or more, not {self.unknown_penalty}")

    @property
    def fingerprint(self) -> str:
        return json.dumps([super().fingerprint, self.method, self.votes, self.unknown_penalty])

    @staged("decide")
    def __call__(self, case: Case) -> Row:
        started = time.monotonic()
        case, policy = self.prepared(case)
        hypothesis = case.hypothesis if case.goal is None else case.goal
        if not (hypothesis and hypothesis.strip()):
            raise InputError("there is nothing to decide: give a `goal` or a `hypothesis`")
        row: Row = {
            "format": DECISION_FORMAT, "id": case.id, "hypothesis": hypothesis, "label": None, "how": None,
            "assurance": None, "method": self.method, "branch": None, "calls": 0, "cause": None, "log": [],
        }  # fmt: skip
        if case.metadata is not None:
            row["metadata"] = case.metadata
        if self.method in PROVING:
            falls_back = self.method == "auto" and bool(self.models)
            deadline = started + self.budget * (_SHARE_BEFORE_JUDGING if falls_back else 1)
            row |= self._prove(case, hypothesis, policy, deadline)
            if row["label"] or not falls_back or not _may_fall_back(case, policy, row):
                return row
        elif limit := _hidden_from_model(case, policy):
            raise InputError(f"{self.method} cannot take account of {limit}. Use the method solver")
        return row | self._judge(case, hypothesis, policy, started + self.budget, row)

    def _prove(self, case: Case, hypothesis: str, policy: Policy | None, deadline: float) -> Row:
        """Decide by proof. Formulas go straight to the verifier, and English is translated first."""
        formulas = [premise.formula for premise in case.premises]
        english = why_english([*formulas, hypothesis])
        if not formulas and (case.texts() or (case.question and not _has_data(case, policy))):
            english = "The premises are given as text."
        if english is None:
            definitions = [step for step in case.steps if step.claim.lstrip().startswith("let ")]
            steps = [step.model_copy(update={"from_": []}) for step in definitions]
            bare: Row = {"hypothesis": None, "answer": None, "reasoning": None, "candidates": []}
            formal = case.model_copy(update={**bare, "goal": hypothesis, "steps": steps})
            found = _solve(formal, policy, self.hearing(deadline, formalized=False))
            if found["branch"] == "unreadable" and not self.models:
                raise InputError(f"{found['record']['failure']['at']}: {found['cause']}")
            return found
        if not self.models:
            raise InputError(f"{english} Give formulas, or a model to read English.")
        if any(premise.label or premise.assumed for premise in case.premises):
            raise InputError(f"{english} Only formulas can have a `label` or be `assumed`.")
        return self._translate(case, hypothesis, policy, deadline)

    def _translate(self, case: Case, hypothesis: str, policy: Policy | None, deadline: float) -> Row:
        from proofweave.formalize import Log, formalize_candidates
        from proofweave.models import ModelError, Pending

        log, texts = Log(), [premise.formula for premise in case.premises]
        evidence = [*case.texts().values(), *texts] if texts else case.evidence
        prose = Case(
            id=case.id, question=case.question, evidence=evidence, answer=hypothesis, data=case.data, policy=case.policy
        )
        try:
            formal = formalize_candidates(prose, policy, self.models[0], deadline=deadline, log=log)
        except ModelError as error:
            if isinstance(error, Pending) or self.method == "solver":
                raise
            return {"branch": "untranslated", "cause": str(error), **_audit_trail(log)}
        found, trail = _solve(formal, policy, self.hearing(deadline, formalized=True)), _audit_trail(log)
        trail |= {key: trail[key] + found[key] for key in ("calls", "log")}
        return found | {"branch": "formalized" if "label" in found else "untranslated", **trail}

    def _judge(self, case: Case, hypothesis: str, policy: Policy | None, deadline: float, before: Row) -> Row:
        """Decide by the model's opinion. `before` is the decision so far, whose model calls are added in."""
        from proofweave.decoding import judge

        rules = [rule for one in (policy, case.policy) if one for rule in (*one.premises, *one.invariants)]
        texts = [*case.texts().values(), case.question or "", *(one.formula for one in (*case.premises, *rules))]
        method = "cgd-pd" if self.method == "auto" else self.method
        found = judge(
            texts, hypothesis, self.models[0],
            method=method, samples=self.votes, unknown_penalty=self.unknown_penalty, deadline=deadline,
        ).dump()  # fmt: skip
        return found | {
            "method": self.method,
            "how": "judged",
            "assurance": "judged",
            "model": self.models[0].name,
            "calls": before["calls"] + found["calls"],
            "log": [*before["log"], *found["log"]],
        }


def _audit_trail(log: "Log") -> Row:
    calls = [call.dump() for call in log.calls]
    return {"calls": sum(call.attempt == 1 for call in log.calls), "log": calls, "attempts": log.attempts}


def _solve(case: Case, policy: Policy | None, hearing: Hearing) -> Row:
    """Verify a formal case, and give the fields of its decision. For Unknown, the negation is verified too."""
    record = hearing.of(partial(verify_formal, deadline=hearing.deadline), case, policy)
    calls = record.pop("model_calls", [])
    asked = {"calls": sum(call["attempt"] == 1 for call in calls), "log": calls}
    label, cause = proved_label(record)
    if label is None:
        branches = {"inconsistent_premises": "inconsistent", "formalization": "unreadable", "unfaithful": "unfaithful"}
        branch = branches.get((record["failure"] or {}).get("kind", ""), "undecided")
        return {"branch": branch, "cause": cause, "record": record, **asked}
    row = {"label": label, "how": "proved", "assurance": record["assurance"], "branch": "solver", "record": record}
    if label == "Unknown":
        negation = verify_formal(negated(case), policy, hearing.deadline, (), record.get("judgement"))
        row |= {"scenarios": scenarios(record, negation), "negation": negation}
    return row | asked


def _has_data(case: Case, policy: Policy | None) -> bool:
    return any(one and one.data for one in (case, case.policy, policy))


def _hidden_from_model(case: Case, policy: Policy | None) -> str | None:
    """A label or setting that a model would not see, as it is shown only the premises' text. None if there is none."""
    policies = [one for one in (policy, case.policy) if one]
    lenient = (policy or case.policy or Policy()).allow_assumptions
    for premise in (*case.premises, *(rule for one in policies for rule in (*one.premises, *one.invariants))):
        if premise.label or (premise.assumed and not lenient):
            return f"the {'label' if premise.label else '`assumed`'} of {premise.id}"
    if _has_data(case, policy):
        return "`data`"
    if any(one.inputs is not None or one.unique_names for one in policies):
        return "the policy's `inputs` or `unique_names`"
    return "the policy's `sources`" if any(one.sources is not None for one in policies) else None


def _may_fall_back(case: Case, policy: Policy | None, row: Row) -> bool:
    """Whether a model may judge a case that no proof settled.

    It may not if the policy asks for `kernel` or `lean` assurance or sets `min_translation`, if the premises were found
    inconsistent or unfaithful, or if it would use a premise that the verifier sets aside.
    """
    for one in filter(None, (policy, case.policy)):
        if one.min_assurance in ("kernel", "lean") or one.min_translation != "partial":
            return False
    if row["branch"] in ("inconsistent", "unfaithful") or _hidden_from_model(case, policy):
        return False
    return row["branch"] == "untranslated" or all(one["role"] not in _SET_ASIDE for one in row["record"]["premises"])
