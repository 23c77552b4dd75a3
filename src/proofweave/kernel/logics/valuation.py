"""What the probabilities of one world share: one circuit for them all, and the grounds of those already found."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from proofweave.kernel.core.build import conjoin
from proofweave.kernel.core.facts import is_plain
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.polarity import threats
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import Term
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.chances import KINDS, Chance, atoms_of, chance, is_certain, lottery
from proofweave.kernel.logics.interference import risks

ALONE = 7
"""So many probabilities of a world get a circuit of their own, before one is made for all that the case asks."""


def is_seen(fact: Fact) -> bool:
    """Whether it says how things turned out, and so leaves the chances as they were."""
    return bool(fact.basis.thresholds or fact.basis.observed)


class Valuation:
    """With it, `prob(c)` costs only what lies between `c` and an earlier `prob(b)` that it depends on."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._uncertain = {symbol_of(atom) for atom in world.ground.uncertain}
        self._is_at_risk = not self._uncertain.isdisjoint(risks(world, filter(is_seen, world.given)))
        self._known, self._asked = len(world.given), 0
        self._taken: set[Fact] = set()
        self._earlier: dict[Term, tuple[Sequence[Term], Fact]] = {}

    @property
    def is_at_risk(self) -> bool:
        """Whether some formula or constraint might rule out a world that the chances allow."""
        self._catch_up()
        return self._is_at_risk

    def _catch_up(self) -> None:
        """Take in the facts that have been noted in the world since the last time."""
        new, self._known = self._world.given[self._known :], len(self._world.given)
        self._taken.update(new)
        self._is_at_risk |= not self._uncertain.isdisjoint(threats(fact.term for fact in new if not is_seen(fact)))

    def chance(self, event: Term, condition: Term) -> Chance:
        world, named = self._world, atoms_of(event, condition)
        self._asked += 1
        if self._asked <= ALONE or self.is_at_risk or world.facts.equated or world.representatives.in_use:
            return chance(world, event, condition)
        both, given = (self._sums.get(formula) for formula in (conjoin((event, condition)), condition))
        if both is None or given is None:
            return chance(world, event, condition)

        def covering(atom: Term) -> Fact | None:
            """The value of an earlier query on this atom and no others than ours, if it is a fact by now."""
            others, fact = self._earlier.get(atom, ((), None))
            return fact if fact in self._taken and all(other in named for other in others) else None

        return chance(world, event, condition, sums=(both, given), covering=covering)

    def remember(self, event: Term, condition: Term, value: Fact) -> None:
        if named := atoms_of(event, condition):
            self._earlier[named[0]] = named[1:], value

    @cached_property
    def _sums(self) -> dict[Term, Fraction]:
        """The chance of each condition that the case asks about, alone and with its event. Empty if too costly."""
        world, problem = self._world, self._world.problem
        asked = [problem.events(part) for part in world.book.parts if part.name in problem.queries and not part.free]
        plain = [pair for pair in asked if all(map(is_plain, atoms_of(*pair)))]
        formulas = list(dict.fromkeys(formula for pair in plain for formula in (conjoin(pair), pair[1])))
        atoms, instances = world.ground.cone(atoms_of(*formulas), KINDS)
        certain = [atom for atom in atoms if is_certain(world, atom)]
        values = world.oracle.try_summing(lottery(certain, instances, formulas)) if formulas else None
        return dict(zip(formulas, values, strict=True)) if values else {}
