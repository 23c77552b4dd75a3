"""Chooses among the candidates' answers when the case gives no goal. It goes by proof, and never by votes."""

from itertools import combinations
from typing import Any

from proofweave.kernel.core.basis import ASSURANCES
from proofweave.pipeline.compose.chains import Chains, Goal, Result, merged

Row = dict[str, Any]
# Of answers that all fail, the record shows the one that is the most worth a reader's attention.
_STATUSES = (
    "supported", "cross_logic_conflict", "uncertain", "unsupported", "defeated", "contradicted", "translation_failure",
)  # fmt: skip
_WEAKNESSES = ("assumptions", "thresholds", "hypotheses", "defaults", "closed_world")


def choose(chains: Chains) -> tuple[Result, Row]:
    """The result of the best answer, and the fields `answers` and `conflict` for the record's `composition`."""
    goals: dict[tuple[str, str | None], Goal] = {}
    models: dict[Goal, list[str]] = {}
    for offer, text in chains.pool.answers:
        goal = goals.setdefault(("".join(offer.step.claim.split()), text), Goal(offer.step.claim, text, offer))
        models.setdefault(goal, []).append(offer.model)
    results = {goal: chains.reach(goal) for goal in models}
    certified = {goal: result for goal, result in results.items() if result.supported}
    for goal, result in results.items():
        opposed = result.grown.goal and result.grown.goal.outcome.uses and not result.grown.goal.basis.strict
        if opposed and not result.supported and (alone := chains.reach(goal, favoured=True)).supported:
            certified[goal] = alone
    best = min(results.values(), key=_rank)
    conflict = next((pair for pair in combinations(certified, 2) if _are_opposite(chains, *pair)), None)
    rows = {
        goal: {"models": models[goal], "goal": _as_written(goal), "status": result.record["status"]}
        for goal, result in (results | (certified if conflict else {})).items()
    }
    if conflict is None:
        return best, {"answers": list(rows.values()), "conflict": None}
    one, other = conflict
    links = merged(certified[one].links, certified[other].links)
    record = chains.verify(other, links)
    if record["status"] != "cross_logic_conflict":
        links, record = [], chains.verify(Goal(None, None), ())
    sides = " and ".join(f"`{rows[goal]['goal']}` ({', '.join(models[goal])})" for goal in conflict)
    record["failure"]["message"] = f"The answers {sides} are each certified, and they cannot both hold."
    summary = {"answers": list(rows.values()), "conflict": [rows[one], rows[other]]}
    return Result(record, certified[other].grown, links), summary


def _as_written(goal: Goal) -> str:
    return (goal.offer.written.claim if goal.offer else goal.claim or "").strip().rstrip(".")


def _are_opposite(chains: Chains, one: Goal, other: Goal) -> bool:
    """Whether two answers cannot both hold.

    They are compared as written, before renaming: `total = 5` and `total = 6` disagree even if each candidate defines
    its own `total`.
    """
    both = Goal(f"possible(({_as_written(one)}) and ({_as_written(other)}))", None)
    return bool(chains.verify(both, ())["entailment"] == "False")


def _rank(result: Result) -> tuple[int, bool, list[bool], int]:
    """A sort key that puts the best answer first.

    It prefers a supported answer, then one that uses some premise, then one that takes less for granted, then a higher
    assurance.
    """
    record = result.record
    if not result.supported:
        return _STATUSES.index(record["status"]), False, [], 0
    rests_on = record["rests_on"]
    weaknesses = [bool(rests_on[name]) for name in _WEAKNESSES]
    return 0, not rests_on["premises"], weaknesses, ASSURANCES.index(record["assurance"])
