"""A claim that does not follow may lean on a result that cannot cross, or on a step that was left open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from proofweave.kernel.core.build import negate
from proofweave.kernel.core.chain import Chain, Diagnosis, as_fact
from proofweave.kernel.core.claims import propose, together
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.outcome import ancestry, listing
from proofweave.kernel.core.statements import Fact, Step
from proofweave.kernel.core.terms import TRUE
from proofweave.kernel.core.values import quantities

_ONLY_PROBABLE = "a probability is not a fact unless a written bridge takes it past the policy's threshold"


def leaning(chain: Chain, step: Step) -> Diagnosis | None:
    if step.sentence.kind != "formula" or step.bridge:
        return None
    undecided = (one for one in chain.done.values() if one.outcome.is_open or one.outcome.status == "tie")
    doubtful = [as_fact(one) for one in undecided if one.step.sentence.kind == "formula"]
    if found := _with(chain, step, doubtful):
        logic, used = found
        return Diagnosis(f"It depends on {listing(fact.id for fact in used)}, left open.", logic=logic, is_open=True)
    reasons = dict(_confined(chain))
    for extra in [list(reasons), *([fact] for fact in reasons if len(reasons) > 1)]:
        if found := _with(chain, step, extra):
            logic, (source, *_) = found
            return Diagnosis(f"It rests on {source.id}, and {reasons[source]}.", logic=logic, leans_on=source)
    return None


def _confined(chain: Chain) -> Iterator[tuple[Fact, str]]:
    """What a step might wrongly go on from: a result that may not leave its logic, or a merely probable event."""
    world = chain.gate.world
    for checked in chain.done.values():
        if checked.outcome.status == "verified" and checked.outcome.confined:
            yield as_fact(checked), checked.outcome.confined
        elif checked.outcome.stands and checked.step.sentence.kind != "possible":
            asked = quantities(world, chain.setting.logics, [checked.step.sentence])
            for event in (event for quantity in asked if (event := world.problem.events(quantity)[0]) is not TRUE):
                yield from ((replace(as_fact(checked), term=term), _ONLY_PROBABLE) for term in (event, negate(event)))


def _with(chain: Chain, step: Step, extra: Sequence[Fact]) -> tuple[str, Sequence[Fact]] | None:
    """If the step would stand on `extra`: its logic, and those of `extra` that it would use."""
    with suppress(Undecided):
        if extra and (world := chain.gate.world.extended(extra)).conflict is None:
            outcome = together(propose(chain.logics.over(world), step, chain.cited(step)))
            if outcome.stands:
                return outcome.logic, [fact for fact in ancestry(outcome.uses) if fact in extra] or extra
    return None
