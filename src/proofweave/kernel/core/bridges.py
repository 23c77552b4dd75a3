"""A written bridge: a change of vocabulary, checked against the invariants and the strict premises alone.

- A result that may not cross is never added to the facts, so no later step can use it, cited or not.
- What a step takes as absent, as a hypothesis or by default is kept apart from the facts. It cannot be built on, and
  each new such step must be consistent with the premises and all that the chain has taken before. The model that shows
  this is the bridge's certificate.
- Each result carries what it rests on, and its label: the lowest confidence and priority, the common period and
  context, and every source and provenance. Joining results can only add to these.
- Bridges are found from the facts that each proof used, so their number is that of the edges that cross. No pair of
  logics needs a translator of its own.
"""

from proofweave.kernel.core.basis import NO_BASIS
from proofweave.kernel.core.build import conjoin
from proofweave.kernel.core.facts import Entailment, Facts
from proofweave.kernel.core.outcome import Outcome, StepStatus, listing, roots
from proofweave.kernel.core.refutations import Countermodel
from proofweave.kernel.core.statements import Fact, Step
from proofweave.kernel.core.terms import OBJ, Term, applications, signature
from proofweave.kernel.core.world import World

CARRYING = ("entailment", "satisfaction")


def broken(logic: str, message: str, status: StepStatus = "unsupported", trace: object = None) -> Outcome:
    return Outcome(status, logic, message, failure="bridge", trace=trace)


def check_vocabulary(world: World, step: Step, source: Fact) -> Outcome:
    claim, logic = conjoin((step.sentence.defined, step.sentence.formula)), step.sentence.logic
    strict = [fact for fact in world.facts.facts if fact.basis.strict and fact is not source]
    if world.book.strict_rules and not source.basis.strict:
        others = [fact for fact in world.given if not fact.basis.strict and fact is not source]
        with_source = world.without(others).facts
    else:
        with_source = Facts(world.oracle, [*strict, source])
    forward = with_source.prove(claim, [source]) if step.preserves in CARRYING else None
    if (forward is None or forward.uses is None) and (fault := _unproved(with_source, source, claim, logic, forward)):
        return fault
    uses = [source, *(forward.uses or () if forward else ())]
    if step.preserves in ("satisfaction", "contradiction"):
        # Facts that state the source, or were derived from it, would make the way back trivial.
        general = [fact for fact in strict if fact.origin in ("premise", "supposed") and fact.term != source.term]
        back = Facts(world.oracle, [*general, Fact("", claim, NO_BASIS, logic, "supposed")]).prove(source.term)
        if back.uses is None:
            message = f"The claim does not imply {source.id}."
            return broken(logic, message, trace=Countermodel(back.countermodel, source.term))
        uses += back.uses
    confined = "" if forward else f"{step.id} preserves only `{step.preserves}`, so it carries no fact"
    return Outcome("verified", logic, uses=tuple(uses), confined=confined)


def _unproved(facts: Facts, source: Fact, claim: Term, logic: str, forward: Entailment | None) -> Outcome | None:
    """The fault of a bridge whose claim was not proved from its source.

    `forward` is the failed proof. It is None for a bridge that carries no fact, whose claim need only fit the facts.
    """
    if (against := facts.refute(claim)) is not None:
        verb = "It cannot hold together with" if forward is None else "The claim is refuted by"
        return broken(logic, f"{verb} {listing(roots(against))}.")
    if forward is None:
        return None
    message = f"{source.id}, the invariants and the strict premises do not imply it."
    status: StepStatus = "unsupported" if _are_tied(facts, source, claim) else "unknown"
    return broken(logic, message, status, Countermodel(forward.countermodel, claim))


def _are_tied(facts: Facts, source: Fact, claim: Term) -> bool:
    """Whether some premise ties the two vocabularies together. If none does, the bridge is a matter of meaning."""
    tied = {name for fact in (source, *facts.near(source.term, 2)) for name in signature(fact.term).names}
    symbols = [part.name for part in applications(claim) if part.sort != OBJ]
    return not symbols or not tied.isdisjoint(symbols)
