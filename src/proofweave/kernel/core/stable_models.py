"""Rules that have no stable model are inconsistent premises."""

from typing import TYPE_CHECKING

from proofweave.kernel.core.grounding import Instance

if TYPE_CHECKING:
    from proofweave.kernel.core.world import Conflict, World

_MAX_SUSPECTS = 30


def without_stable_model(world: "World") -> "Conflict":
    """The rules and facts that leave no stable model. Whatever another logic might supply may hold or not."""
    if not world.book.may_lack_models:
        return None
    ground = world.ground
    rules = ground.of_kind("rule")
    supplied = [head for one in ground.instances if one.alive and one.kind != "rule" for head in one.rule.heads]

    def conflict(instances: list[Instance]) -> "Conflict":
        encoder = world.encode(instances, supplied)
        model = world.oracle.best_model(encoder.program())
        return world.behind(encoder.terms.values(), instances) if model is None else None

    if (whole := conflict(rules)) is None:
        return None
    # One rule and what it depends on may be enough. The smaller the conflict, the fewer explanations it rules out.
    for suspect in [one for one in rules if one.rule.negative or not one.rule.heads][:_MAX_SUSPECTS]:
        below = ground.cone(suspect.rule.body, ["rule"])[1]
        if part := conflict(list(dict.fromkeys([suspect, *below]))):
            return part
    return whole
