"""Asks a model for its opinion on what no logic could decide. Only the kernel says what an opinion counts for."""

import re
import time
from typing import Any, NamedTuple

from proofweave.cases.model import Case, Policy, load
from proofweave.decoding import judge
from proofweave.formalize.chain import RIVAL
from proofweave.models import Model, ModelError, ModelSpec, Pending
from proofweave.pipeline.formal import verify_formal
from proofweave.pipeline.written import passages

MAX_OPINIONS = 5
MAX_CHARACTERS = 100_000

Record = dict[str, Any]
_MODEL_SHARE = 0.7  # the rest of the time is for verifying again
_USABLE = ("given", "quoted", "policy", "granted", "judged")


class _Question(NamedTuple):
    at: str
    premises: list[str]
    hypothesis: str


def with_opinions(record: Record, given: Case, policy: Policy | None, model: Model, deadline: float) -> Record:
    """The record, with a model's opinion (by CGD-PD) on its first failure, if that is one that a model can judge.

    If the policy's `min_assurance` is `judged`, a "True" counts: the case is verified again with it, and the next
    failure is put to the model. A failed call leaves the verdict as it was. The record may hold a translation of the
    case that was `given`, but never its data.
    """
    if record["failure"] is None or record.get("stopped") or "readings" in record:
        return record
    counts = record["policy"].get("min_assurance") == "judged"
    if not counts and _is_deferred(model):
        return record
    case = load(Case, record["case"]).model_copy(update={"data": given.data, "policy": given.policy})
    opinions = list[Record]()
    while len(opinions) < MAX_OPINIONS and (question := _question(case, record)) and _may_ask(question, opinions):
        started = time.monotonic()
        try:
            found = judge(
                question.premises, question.hypothesis, model, deadline=started + (deadline - started) * _MODEL_SHARE
            )
        except ModelError as error:
            if counts and isinstance(error, Pending):
                raise
            return _warned(record, f"There is no opinion on {question.at}: {error}")
        opinion = {"at": question.at, "hypothesis": question.hypothesis, "model": model.name, **found.dump()}
        opinions = [*opinions, opinion]
        spent = record["timings"].get("opinions", 0) + time.monotonic() - started
        timings = {**record["timings"], "opinions": round(spent, 6)}
        if not (counts and found.label == "True"):
            return record | {"opinions": opinions, "timings": timings}
        again = verify_formal(case, policy, deadline, opinions)
        if warning := _why_not_counted(case, again, question.at):
            return _warned(record, warning)
        record = record | again | {"timings": timings | again["timings"]}
    return record


def _may_ask(question: _Question, opinions: list[Record]) -> bool:
    """Whether the question is new, and short enough to send."""
    is_new = all(row["at"] != question.at for row in opinions)
    return is_new and sum(map(len, question.premises)) <= MAX_CHARACTERS


def _why_not_counted(case: Case, again: Record, at: str) -> str | None:
    """Why the record that was verified `again`, with the opinion on `at`, cannot be used. None if it can."""
    if again.get("stopped"):
        return f"The time ran out before the opinion on {at} could be counted."
    if case.formalization and any(name.startswith(RIVAL) for name in again["rests_on"]["assumptions"]):
        return f"The opinion on {at} is not counted: the chain rests on a model's rival."
    return None


def _is_deferred(model: Model) -> bool:
    """Whether the model answers through files (`--requests` and `--replies`), and not at once."""
    return isinstance(model, ModelSpec) and bool(model.requests or model.replies)


def _warned(record: Record, warning: str) -> Record:
    return record | {"warnings": [*record["warnings"], warning]}


def _question(case: Case, record: Record) -> _Question | None:
    """The question that would settle the record's failure, or None if a model may not judge it."""
    failure = record["failure"]
    if failure is None or (case.formalization and case.formalization.disagreement):
        return None
    if case.call or record.get("data", {}).get("read"):  # a model is shown no data, so it could only guess
        return None
    if failure["kind"] == "unsupported_premise":
        return _about_assumption(case, record, failure["at"])
    if failure["kind"] in ("undecided", "bridge"):
        return _about_step(case, record, failure["at"])
    return _about_text(case, record, failure) if failure["kind"] == "unchecked" else None


def _evidence(case: Case, record: Record) -> list[str]:
    trusted = record["policy"].get("sources")
    texts = {**case.texts(), "question": case.question or ""}
    return [text for name, text in texts.items() if text.strip() and (trusted is None or name in trusted)]


def _about_assumption(case: Case, record: Record, at: str) -> _Question | None:
    """Ask whether the evidence entails an assumed premise: its formula, which the steps use, and not its quote."""
    premise = next((row for row in record["premises"] if row["id"] == at), None)
    evidence = _evidence(case, record)
    if not (premise and evidence) or (case.formalization and at.startswith(RIVAL)):
        return None
    return _Question(at, evidence, premise["formula"])


def _about_step(case: Case, record: Record, at: str) -> _Question | None:
    """Ask whether an undecided step follows from the usable premises and the earlier steps, if those are verified."""
    place = next((n for n, row in enumerate(record["steps"]) if row["id"] == at and row["status"] == "unknown"), None)
    if place is None or any(step.id == at and step.preserves != "entailment" for step in case.steps):
        return None
    earlier = record["steps"][:place]
    if any(row["status"] != "verified" for row in earlier):
        return None
    factless = {step.id for step in case.steps if step.preserves in ("contradiction", "constraints")}
    premises = [row["formula"] for row in record["premises"] if row["role"] in _USABLE]
    premises += [row["claim"] for row in earlier if row["id"] not in factless]
    return _Question(at, premises, record["steps"][place]["claim"])


def _about_text(case: Case, record: Record, failure: Record) -> _Question | None:
    """Ask whether untranslated reasoning, or the answer, follows from the evidence and the reasoning before it.

    Untranslated evidence is never judged: it follows from itself, and may hold the exception that matters.
    """
    if case.formalization is None:
        return None
    vouched = {row["at"] for row in record.get("opinions", ())}
    for number, gap in enumerate(case.formalization.untranslated, 1):
        at, is_step = f"untranslated{number}", re.fullmatch(r"s\d+", gap.at)
        if not gap.asserts or at in vouched or (gap.at, gap.text) != (failure.get("origin"), failure.get("text")):
            continue
        if not gap.text.strip() or not (is_step or gap.at == "answer"):
            return None
        premises = _evidence(case, record) + [row["formula"] for row in record["premises"] if row["role"] == "policy"]
        for name, text in passages(case).items():
            if name in (gap.at, "goal"):
                break
            premises.append(text)
        asked = f"The answer to “{case.question}” is: " if case.question and not is_step else ""
        return _Question(at, premises, asked + gap.text)
    return None
