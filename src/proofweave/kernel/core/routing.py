"""The logics of one world: which of them a claim goes to, and what they have against one another's results."""

from collections.abc import Collection, Sequence
from functools import cached_property

from proofweave.kernel.core.build import conjoin, negate
from proofweave.kernel.core.encoding import Encoder
from proofweave.kernel.core.logic import Claim, Interest, Logic
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.relevance import Relevance
from proofweave.kernel.core.rivals import Rivals
from proofweave.kernel.core.statements import Kind
from proofweave.kernel.core.terms import Term, signature
from proofweave.kernel.core.witnesses import literals, witnessed
from proofweave.kernel.core.world import World


class Logics:
    """`known` are all the logics, the classical one first. Those `in_play` have premises of their own in this world."""

    def __init__(self, world: World, known: Sequence[Logic]) -> None:
        self.world, self.known, self.classical = world, known, known[0]
        kinds = {premise.sentence.kind for premise in world.book.premises}
        self.in_play = [logic for logic in known if not kinds.isdisjoint(logic.kinds)] if kinds else []
        self._rivals: dict[frozenset[str], Rivals] = {}
        self._concluded: dict[Kind, set[Term]] = {}

    def over(self, world: World) -> "Logics":
        return self if world is self.world else Logics(world, self.known)

    def could_conclude(self, kind: Kind, literal: Term) -> bool:
        """Whether some derivation of `literal` uses a statement of `kind`, and otherwise only facts and rules.

        Conditions under `not`, attacks and costs are ignored.
        """
        if literal not in self.world.ground.defining:
            return False
        if kind not in self._concluded:
            self._concluded[kind] = self._derivable(kind) & self._by_way_of(kind)
        return literal in self._concluded[kind]

    def _derivable(self, kind: Kind) -> set[Term]:
        encoder = Encoder()
        for instance in self.world.ground.of_kind("rule", kind):
            needs = [encoder.number(atom) for atom in instance.rule.positive if atom not in self.world.atoms]
            for head in instance.rule.heads:
                encoder.add(encoder.number(head), needs)
        return set(encoder.atoms(encoder.program().derive((), (), self.world.fuel())))

    def _by_way_of(self, kind: Kind) -> set[Term]:
        """The heads of that kind, and all that rules make depend on one."""
        ground = self.world.ground
        heads = (head for instance in ground.instances if instance.kind == kind for head in instance.rule.heads)
        return set(ground.above(heads, ["rule"]))

    def route(self, formula: Term, named: str = "", cited: Collection[str] = ()) -> Logic | None:
        """The logic for a claim that the classical facts do not settle, if any bears on it.

        It is the one `named`, or else the one with most interest. A tie goes to the logics that are `cited`.
        """
        able = [logic for logic in (self.known if named else self.in_play) if logic.kinds and logic.proves_claims]
        able = [logic for logic in able if named in ("", logic.name)]
        if not able or not self.in_play:
            return None
        asked = literals(witnessed(self.world, formula).term)

        def rank(logic: Logic) -> tuple[Interest, bool]:
            interest = max((logic.interest(self, literal) for literal in asked), default=Interest.NONE)
            return interest, interest == Interest.CONCLUDES and logic.name in cited

        best = max(able, key=rank)
        return best if named or rank(best)[0] else None

    def speaks_of(self, logic: Logic, literals: Sequence[Term]) -> bool:
        """Whether the logic could conclude one of the literals by means of its own."""
        return any(logic.interest(self, literal) == Interest.CONCLUDES for literal in literals)

    @cached_property
    def _relevance(self) -> Relevance:
        return Relevance(self.world)

    def rivals(self, formula: Term) -> Rivals:
        symbols = self._relevance.bearing_on(formula)
        if symbols not in self._rivals:
            self._rivals[symbols] = Rivals(self.world, self.in_play, symbols)
        return self._rivals[symbols]

    def dispute(self, logic: Logic, formula: Term, outcome: Outcome) -> Outcome | None:
        """The objection to a verified result, if what another logic might conclude denies what it takes for granted."""
        if outcome.status != "verified" or not self.in_play:
            return None
        if outcome.absent and len(self.in_play) > 1:
            everything = conjoin((formula, *outcome.absent))
            if objection := self.rivals(everything).supplied(logic, outcome):
                return objection
        world, symbols = self.world, {symbol for one in outcome.commitments for symbol in signature(one).symbols}
        if world.facts.equated or not (world.linked.isdisjoint(symbols) and world.constrained.isdisjoint(symbols)):
            return self.rivals(formula).contradicted(logic, outcome)
        return None

    def standing(self, logic: Logic, formula: Term) -> Outcome | None:
        """The logic's result for a formula, if it is verified, may leave the logic, and is not disputed."""
        if logic.confines(self.world, formula):
            return None
        outcome = logic.check(self, Claim(formula))
        return outcome if outcome.stands and not self.dispute(logic, formula, outcome) else None

    def opposite(self, logic: Logic, formula: Term) -> Outcome | None:
        """The logic's result for the negation of `formula`, if that would stand."""
        outcome = self.standing(logic, negate(formula))
        return outcome if outcome and self.world.assuming(*outcome.commitments).conflict is None else None
