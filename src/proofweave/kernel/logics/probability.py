"""Probability: it supplies the value of each `prob(...)`, and lets a written bridge take a probable event as a fact.

Why it is sound. The kernel computes the value by decision diagrams, within 400,000 operations. Above that size, ProbLog
compiles the ground program to a circuit, and assurance is `solver`. Both are summed in fractions, so no float is
compared.
"""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import chain, product
from typing import NamedTuple

from proofweave.kernel.core.basis import join
from proofweave.kernel.core.bridges import broken
from proofweave.kernel.core.build import conjoin, equal, negate, num, signed, substitute
from proofweave.kernel.core.grounding import ANYONE, symbol_of
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Claim, Contenders, Interest, Logic, Value
from proofweave.kernel.core.outcome import Outcome, listing
from proofweave.kernel.core.polarity import threats
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Fact, Sentence, Step
from proofweave.kernel.core.terms import TRUE, Term, applications, conjuncts, is_atom, leaves, unsigned
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.chances import Chance, chance, concluded_symbols
from proofweave.kernel.logics.interference import refuse_interference
from proofweave.kernel.logics.valuation import Valuation, is_seen


class Threshold(NamedTuple):
    """The trace of a threshold bridge: the joint probability of the events that the chain takes, if it was found."""

    probability: Fraction | None = None


def _atoms(world: World, formula: Term) -> list[Term]:
    return [leaf for leaf, _ in leaves(world.canonical(formula))]


def _named(world: World) -> list[Term]:
    return [atom for atom in world.ground.uncertain if ANYONE not in atom.args]


class Probability(Logic):
    """It proves no claim, since even probability 1 needs a bridge. But it objects to what has probability 0."""

    name = "probability"
    kinds = ("chance",)
    proves_claims = False

    def check(self, logics: Logics, claim: Claim) -> Outcome:
        """Verified if the opposite has probability 0, whatever else may turn out true."""
        world, uncertain = logics.world, logics.world.ground.uncertain
        if all(atom in uncertain for atom in _atoms(world, claim.formula)):
            found = chance(world, negate(claim.formula), TRUE)
            if not found.value and found.takes.strict:
                return Outcome("verified", self.name, "", found.uses, found.takes)
        return Outcome("unsupported", self.name)

    def interest(self, logics: Logics, literal: Term) -> Interest:
        return Interest.CONCLUDES if unsigned(literal) in logics.world.ground.uncertain else Interest.NONE

    def contenders(self, world: World, hearsay: Sequence[Term], symbols: Collection[str]) -> Contenders:
        """Each atom with a chance, and its negation where that could matter.

        One is accepted if the chances leave no way round it, or if a later bridge may make it a fact.
        """
        risks, likely = threats(fact.term for fact in world.facts.facts), list[Term]()
        for instance in world.ground.of_kind("chance"):
            for head, share in zip(instance.rule.heads, instance.rule.chances, strict=True):
                if share > 0:
                    likely.append(head)
                if False in risks.get(symbol_of(head), ()):
                    likely.append(negate(head))
        bridges = (step.sentence.formula for step in world.problem.written_bridges)
        claimed = [part for formula in bridges for part in conjuncts(world.canonical(formula))]
        uncertain = world.ground.uncertain if claimed else {}
        return Contenders([*(atom for atom in claimed if atom in uncertain), *_certain(world)], likely)

    def atoms(self, world: World, mentioned: Collection[Term], symbols: Collection[str]) -> list[Term]:
        """If any uncertain atom is at stake, so are those that the facts speak of, as they are evidence."""
        uncertain = world.ground.uncertain
        own = [atom for atom in uncertain if atom in mentioned or symbol_of(atom) in symbols]
        spoken = {world.canonical(part) for part in applications(*(fact.term for fact in world.facts.facts))}
        return [*own, *(atom for atom in uncertain if atom in spoken)] if own else []

    def quantities(self, world: World, sentence: Sentence) -> Iterator[Term]:
        """Each `prob(...)` of a sentence, for each individual that it may be about."""
        fuel = world.fuel()
        for part in sentence.parts:
            if part.name in world.problem.queries:
                indexes = sorted(part.free)
                for values in product(world.book.named, repeat=len(indexes)):
                    fuel.burn(1000)
                    yield substitute(part, dict(zip(indexes, values, strict=True)))

    def value(self, world: World, quantity: Term) -> Value:
        """The value of `prob(event given condition)`, if the other premises leave the chances alone."""
        event, condition = world.problem.events(quantity)
        if not world.book.premises:
            return Value(None, why_none=f"No premise gives {world.cite(event)} a chance.")
        concluded = concluded_symbols(world)
        for atom in (*_atoms(world, event), *_atoms(world, condition)):
            if symbol_of(atom) not in concluded and atom not in world.atoms:
                return Value(None, why_none=f"No premise gives {world.cite(atom)} a chance.")
        valuation = world.kept(Valuation)
        found = valuation.chance(event, condition)
        if valuation.is_at_risk:
            aside = list(filter(is_seen, world.given))
            refuse_interference(
                world, aside, found.commitments, _named(world), lambda x: bool(chance(world, x, TRUE).value)
            )
        if found.value is None:
            return Value(None, why_none="Its condition has probability 0.")
        basis = join([found.takes, *(fact.basis for fact in (*found.uses, *found.earlier))])
        parents = tuple(dict.fromkeys(chain(found.uses, *(value.parents for value in found.earlier))))
        fact = Fact(world.show(quantity), equal(quantity, num(found.value)), basis, self.name, "derived", parents)
        valuation.remember(event, condition, fact)
        return Value(fact, found.commitments)

    def bridge(self, world: World, premises_only: World, step: Step, source: Fact) -> Outcome | None:
        """A bridge from a statement of an event's probability to the event itself."""
        quantities = [part for part in applications(source.term) if part.name in world.problem.queries]
        stated = {atom for part in quantities if not part.free for atom in _atoms(world, world.problem.events(part)[0])}
        if stated and stated.issuperset(_atoms(world, step.sentence.formula)):
            return _threshold(world, premises_only, step, source)
        return None

    def crossing(self, fact: Fact) -> str | None:
        is_event = any(is_atom(leaf) for leaf, _ in leaves(fact.term))
        return "threshold" if fact.basis.thresholds and is_event else "number"


def _threshold(world: World, premises_only: World, step: Step, source: Fact) -> Outcome:
    claim, threshold = step.sentence.formula, world.problem.threshold

    def refused(message: str) -> Outcome:
        return broken("probability", message, trace=Threshold())

    if threshold is None:
        return refused("Likely is not true: the policy sets no probability_threshold.")
    if step.preserves != "entailment":
        return refused(f"A threshold cannot preserve `{step.preserves}`.")
    uncertain = world.ground.uncertain
    if fixed := [atom for atom in _atoms(world, claim) if atom not in uncertain and atom not in world.atoms]:
        return refused(
            f"{world.cite(fixed[0])} has no chance to weigh; that it cannot be derived does not make it false."
        )
    taken = [
        fact.term for fact in world.given if fact.basis.thresholds and world.show(fact.term) in fact.basis.thresholds
    ]
    found = _joint_chance(world, premises_only, [*taken, claim])
    if found.value is None or found.value < threshold:
        what = f"Together with {listing(map(world.cite, taken))}, it has" if taken else "It has"
        value, limit = world.show(num(found.value or 0)), world.show(num(threshold))
        return refused(f"{what} probability {value} given what is observed, below the threshold of {limit}.")
    takes = found.takes._replace(thresholds=frozenset([world.show(claim)]))
    uses = (source, *found.uses)
    return Outcome("verified", "probability", "", uses, takes, found.commitments, trace=Threshold(found.value))


def _joint_chance(world: World, premises_only: World, taken: Sequence[Term]) -> Chance:
    """The chance that all the events in `taken` hold, given what is known."""
    evidence = _evidence(premises_only)
    condition = conjoin(evidence)
    found = chance(world, conjoin(taken), condition, facts_are_evidence=True)

    def is_possible(state: Term) -> bool:
        return bool(chance(premises_only, state, condition, facts_are_evidence=True).value)

    refuse_interference(premises_only, (), (), _named(premises_only), is_possible)
    return found._replace(uses=(*found.uses, *(fact for facts in evidence.values() for fact in facts)))


def _evidence(world: World) -> dict[Term, Sequence[Fact]]:
    """All that the premises say of uncertain atoms, each part with the facts that say it."""
    uncertain, found = world.ground.uncertain, dict[Term, Sequence[Fact]]()
    symbols = set(map(symbol_of, uncertain))
    premises = (fact for fact in world.given if fact.origin == "premise" and fact.term is not TRUE)
    stated = [(premise, part) for premise in premises for part in conjuncts(premise.term)]
    for fact, part in stated:
        is_literal = is_atom(unsigned(part))
        if all(atom in uncertain for atom in _atoms(world, part)):
            if fact.basis.observed or is_literal:
                found[part] = [fact]
        elif fact.basis.observed and not is_literal and any(x.symbol in symbols for x in applications(part)):
            raise Undecided(f"the observation {fact.id} cannot be made a condition")
    for atom in filter(world.is_linked, uncertain):
        value, because = world.settle(atom)
        if value is not None:
            found.setdefault(signed(atom, value), because)
    return found


def _certain(world: World) -> list[Term]:
    """The negation of each atom with no chance, and the heads of each statement that is sure to give one of them."""
    rules = [one.rule for one in world.ground.of_kind("chance")]
    possible = {head for rule in rules for head, share in zip(rule.heads, rule.chances, strict=True) if share}
    found = {
        negate(head): None for rule in rules for head in rule.heads if head not in possible and head not in world.atoms
    }
    sure = [rule for rule in rules if sum(rule.chances) == 1 and not rule.negative]
    while ready := {
        id(rule): rule for rule in sure if all(one in world.atoms or one in found for one in rule.positive)
    }:
        found.update((head, None) for rule in ready.values() for head in rule.heads if head in possible)
        sure = [rule for rule in sure if id(rule) not in ready]
    return list(found)
