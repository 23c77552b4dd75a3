"""What decided a verdict: the premises, and the part that each one played.

A record's `rests_on` lists only what its standing steps and its refutations use. The premises behind a defeat, a tie or
a step that does not follow are gathered here, from the failure and from the step at which it lies.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from proofweave.records.model import CheckedPremise, CheckedStep, Failure, Record
from proofweave.report.phrasebook import Phrasebook
from proofweave.report.priorities import Win
from proofweave.report.wording import OF_THE_FORMULA

_ROLES = {"assumption": "set aside", "inadmissible": "set aside", "defeated": "gives way", "granted": "assumed"}
_LEADS = {
    "formalization": "The formula cannot be read, so its text was neither proved nor refuted.",
    "unfaithful": "The formula and its text differ, so the text was neither proved nor refuted.",
    "inconsistent_premises": "These premises cannot all be true.",
    "contradiction": "These premises refute the claim.",
    "bridge": "These premises bear on the result that was to cross, and on its use.",
    "conflict": "These premises point both ways.",
    "defeated": "The claim and what defeats it rest on these premises.",
    "tie": "The claim and its rival rest on these premises, which do not choose between them.",
    "invalid_inference": "These premises bear on the claim, and are not enough for it.",
    "unsupported_premise": "The reasoning turns on these premises.",
    "inadmissible_label": "The reasoning turns on these premises, and the policy does not admit them all.",
    "circular": "The order of the steps, and the premises that refute the conclusion.",
    "undecided": "The claim was tried against these premises.",
}
_LEADS_WITH_NO_PREMISE = {
    "contradiction": "No premise is needed to refute it.",
    "invalid_inference": "No premise speaks of what it claims.",
    "circular": "The order of the steps. No premise played a part.",
    "unchecked": "What was left unchecked. Nothing was shown to be false.",
    "undecided": "The limits of the check. Nothing was shown to be false.",
}


class Ground(NamedTuple):
    """A premise that decided the verdict. `part` is blank where it only helps to prove or refute."""

    id: str
    part: str


class Grounds(NamedTuple):
    """`lead` says in one sentence how the `premises` decided the verdict. Those with a special part come first."""

    lead: str
    premises: list[Ground]


def failing_step(record: Record) -> CheckedStep | None:
    """The formal step at which the record fails. A passage of the text may have the same id, and is not one."""
    failure = record.failure
    if failure is None or failure.span or failure.kind == "unchecked":
        return None
    return next((step for step in record.steps if step.id == failure.at and step.claim is not None), None)


def grounds(words: Phrasebook, wins: Iterable[Win]) -> Grounds:
    record, failure = words.record, words.record.failure
    rows = {row["id"]: row for row in record.premises}
    parts = dict.fromkeys(_of_failure(words, failure) if failure else _of_proof(record), "")
    if failure and record.status == "contradicted" and failure.kind != "contradiction":
        parts |= {name: "refutes the conclusion" for name in record.rests_on.premises if name not in parts}
    for win in wins:
        if win.winner in parts or win.loser in parts:
            parts[win.loser] = "overridden"
            parts[win.winner] = parts.get(win.winner) or "prevails"
    found = [Ground(name, parts[name] or _own_part(row, failure)) for name, row in rows.items() if name in parts]
    return Grounds(_lead(record, len(found)), sorted(found, key=lambda one: not one.part))


def _own_part(premise: CheckedPremise, failure: Failure | None) -> str:
    if failure and failure.at == premise["id"] and failure.kind in OF_THE_FORMULA:
        return "its formula is at fault"
    if failure and failure.at == premise["id"] and failure.kind == "unchecked":
        return "qualified"
    return _ROLES.get(premise["role"], "")


def _lead(record: Record, count: int) -> str:
    failure = record.failure
    if failure is None:
        if count:
            return f"The verdict rests on {'this premise' if count == 1 else 'these premises'}, taken as true."
        return "The data alone." if record.rests_on.data else "Logic and arithmetic alone: it rests on no premise."
    if failure.span:
        return "The arithmetic alone. No premise is needed to refute it."
    if failure.kind == "unchecked" and count:
        return "The proof uses this premise, and the evidence says more about it than any premise does."
    if count or failure.kind in OF_THE_FORMULA:
        return _LEADS.get(failure.kind, "")
    if failure.values or failure.kind == "unsupported_premise":
        return "What the data lack." if failure.missing else "The data." if failure.values else "The policy."
    return _LEADS_WITH_NO_PREMISE.get(failure.kind, "")


def _of_proof(record: Record) -> list[str]:
    return [*record.rests_on.premises, *record.rests_on.assumptions]


def _of_failure(words: Phrasebook, failure: Failure) -> Iterator[str]:
    record, step = words.record, failing_step(words.record)
    if failure.span:
        return
    yield from (failure.at, *(failure.involves or ()), *failure.needs)
    if failure.kind in (*OF_THE_FORMULA, "unchecked", "circular", "inconsistent_premises"):
        return
    if step is None:
        yield from () if failure.needs else record.rests_on.premises
        return
    if failure.kind == "contradiction" and failure.involves:
        return
    named = [part.text for part in words.parts(failure.message) if part.kind == "id"]
    yield from _behind(record, [*step.uses, *named, step.bridge or ""])
    if failure.kind == "bridge":
        yield from (name for source in step.uses for name in _bearing_on(words, source))
    if failure.kind in ("invalid_inference", "conflict", "undecided", "bridge") and not (
        failure.values and not step.uses
    ):
        cited = (name for one in words.case.steps if one.id == step.id for name in one.from_)
        yield from _behind(record, cited)
        yield from _bearing_on(words, step.id)


def _behind(record: Record, names: Iterable[str]) -> list[str]:
    """`names`, and all that the steps among them use, down to the premises."""
    uses = {step.id: step.uses for step in record.steps}
    found = dict.fromkeys(names)
    queue = list(found)
    for name in queue:
        fresh = [used for used in uses.get(name, ()) if used not in found]
        found |= dict.fromkeys(fresh)
        queue += fresh
    return queue


def _bearing_on(words: Phrasebook, claim: str) -> list[str]:
    """The premises that share a symbol with the claim, and those that speak of nothing but what these do."""
    subjects = {row["id"]: words.subjects.get(row["id"], set()) for row in words.record.premises}
    wanted = words.subjects.get(claim, set())
    reached = wanted.union(*(symbols for symbols in subjects.values() if symbols & wanted))
    return [name for name, symbols in subjects.items() if symbols and symbols <= reached]
