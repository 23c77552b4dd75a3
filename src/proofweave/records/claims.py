"""The record's `claims`: a verdict on each sentence of the answer."""

from collections.abc import Iterator, Mapping
from typing import Any

from proofweave.intake.statements import Intake
from proofweave.kernel.core.basis import meets
from proofweave.kernel.core.statements import GOAL
from proofweave.kernel.core.status import Status
from proofweave.kernel.verdict import Verdict

Row = dict[str, Any]
_WORST_FIRST = (
    "translation_failure", "contradicted", "cross_logic_conflict", "defeated", "unsupported", "uncertain", "supported",
)  # fmt: skip


def claim_rows(intake: Intake, verdict: Verdict) -> Iterator[Row]:
    """A sentence has the worst status of the statements that cover it."""
    statuses, steps = _statuses(intake, verdict), {step.id for step in intake.claims}
    for sentence in intake.omissions.sentences:
        own = [statuses.get(at, "uncertain") for at in sentence.by]
        own += ["uncertain"] * bool(sentence.gap and verdict.status != "supported")
        row: Row = {
            "text": sentence.text,
            "status": min(own, key=_WORST_FIRST.index, default=verdict.status) if sentence.asserts else "no_claim",
            "steps": [at for at in sentence.by if at in steps],
        }
        premises = [at for at in sentence.by if at not in steps]
        yield row | ({"premises": premises} if premises else {}) | ({"uncovered": sentence.gap} if sentence.gap else {})


def _statuses(intake: Intake, verdict: Verdict) -> Mapping[str, Status]:
    """In a case that fails, a statement is supported only if it and all before it stand on premises that do."""
    run, fault, caveats = verdict.run, verdict.fault, intake.omissions.caveats
    if fault is None:
        return dict.fromkeys(intake.statements, "supported")
    found: dict[str, Status] = {fault.at: verdict.status} if fault.kind != "unchecked" else {}
    if fault.kind != "unchecked" and verdict.status != "uncertain":
        found[GOAL] = verdict.status
    is_open = run.conflict is not None or fault.kind in ("undecided", "unfaithful", "formalization")
    if (
        is_open
        or fault.detail.get("origin") not in (None, "answer")
        or not meets(verdict.assurance, intake.policy.min_assurance)
    ):
        return found
    given_way = {premise.id for premise in run.given_way}
    standing = [one.id for one in run.premises if not (one.aside or one.id in given_way or one.id in caveats)]
    for position, one in enumerate(run.checked):
        is_reached = 2 * position + 1 < min(run.reach, fault.position)
        if is_reached and one.outcome.status == "verified" and one.basis.premises <= set(standing):
            standing.append(one.step.id)
    supported: dict[str, Status] = dict.fromkeys(standing, "supported")
    return supported | found
