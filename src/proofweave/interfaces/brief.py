"""A record in few words, for the model that has to act on it."""

from collections.abc import Iterator
from typing import Any

from proofweave.interfaces.feedback import MEND, Feedback, clip
from proofweave.records.model import Failure, Record

Row = dict[str, Any]

_MAX_ITEMS = 12
# For an author who also writes the premises.
_MEND = MEND | {
    "formalization": "Rewrite the statement so that it can be read.",
    "unfaithful": "Make the formula and its text say the same.",
    "invalid_inference": "Claim only what follows. Add a premise only if the evidence states it.",
    "unsupported_premise": "Give it a `quote`, word for word from the evidence, or do without it.",
    "circular": "Cite only premises and earlier steps.",
    "inconsistent_premises": "Compare those premises with their sources.",
    "unchecked": "Write `premises`, `steps` and a `goal`, as the guide shows.",
}
_ROLES = {
    "policy": "the operator's policy",
    "quoted": "quoted from the case's evidence",
    "given": "given by the case, unchecked",
    "granted": "assumed",
    "judged": "a model's opinion",
}


def _truncated(items: list[str]) -> list[str]:
    """The first `_MAX_ITEMS` items, each clipped, and a count of the rest."""
    shown = [clip(item) for item in items[:_MAX_ITEMS]]
    if len(items) > _MAX_ITEMS:
        shown.append(f"and {len(items) - _MAX_ITEMS:,} more")
    return shown


def _mend(failure: Failure) -> str:
    if failure.kind == "unsupported_premise" and failure.missing:
        return "The data have no such value. Check the path, look the value up, or claim only what holds without it."
    return _MEND.get(failure.kind, "")


def _rests_on(record: Record) -> Row:
    """The premises that the verdict rests on, by who vouches for them, and what else was taken for granted."""
    rests_on, grouped = dict(record.rests_on), dict[str, list[str]]()
    used = set(rests_on["premises"])
    for row in record.premises:
        if row["id"] in used:
            role = "given" if row["role"] == "policy" and record.policy_from == "case" else row["role"]
            grouped.setdefault(_ROLES.get(role, role), []).append(f"{row['id']}: {row['formula']}")
    others = {key: names for key, names in rests_on.items() if names and key != "premises"}
    return {key: _truncated(items) for key, items in (grouped | others).items()}


def _warnings(record: Record, goal: str | None) -> Iterator[str]:
    if record.status == "supported":
        used = set(record.rests_on.premises)
        if not (used or record.rests_on.data):
            yield "The goal uses no premise, so it says nothing about the evidence."
        for row in record.premises:
            if row["id"] in used and row["formula"].replace(" ", "") == (goal or "").replace(" ", ""):
                yield f"The goal only repeats {row['id']}."
        if record.policy_from == "case" and record.policy:
            yield f"The case set its own policy: {', '.join(record.policy)}."
    yield from record.warnings
    for step in record.steps:
        yield from (f"{step.id}: {warning}" for warning in step.warnings)


def _failure(record: Record, failure: Failure) -> Row:
    details = {"message": failure.message, "expected": failure.expected, "countermodel": failure.countermodel}
    row = {
        "at": failure.at,
        "kind": failure.kind,
        "statement": clip(record.statements.get(failure.at) or failure.text or ""),
        **{key: text and clip(text) for key, text in details.items()},
        "involves": _truncated(failure.involves or []),
        "missing": _truncated(list(failure.missing)),
        "ask": Feedback(record, failure).ask,
        "values": _truncated([f"{path} = {value}" for path, value in (failure.values or {}).items()]),
        "advice": failure.advice and clip(failure.advice),
        "mend": _mend(failure),
    }
    return {key: value for key, value in row.items() if value}


def brief(record: Record) -> Row:
    """The verdict, what to mend and what it rests on, with no certificate. Its size does not grow with the case."""
    goal = record.statements.get("goal")
    if goal is None and record.steps and not record.case.get("answer"):
        goal = record.steps[-1].claim
    optional = {
        "goal": goal and clip(goal),
        "entailment": record.entailment,
        "assurance": record.assurance,
        "rests_on": _rests_on(record),
        "warnings": _truncated(list(_warnings(record, goal))),
    }
    return {
        "id": clip(record.id),
        "status": record.status,
        "failure": record.failure and _failure(record, record.failure),
        **{key: value for key, value in optional.items() if value},
    }
