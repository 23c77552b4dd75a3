"""Quantities that a logic supplies, such as `prob(rain)`. Each crosses into arithmetic as its exact value."""

from collections.abc import Iterable, Sequence

from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Logic, Value
from proofweave.kernel.core.statements import Fact, Sentence
from proofweave.kernel.core.terms import Term
from proofweave.kernel.core.world import World


def quantities(world: World, logics: Sequence[Logic], sentences: Iterable[Sentence]) -> dict[Term, Logic]:
    asking = [sentence for sentence in sentences if sentence.queries]
    return {found: logic for sentence in asking for logic in logics for found in logic.quantities(world, sentence)}


def equations(values: Iterable[Value]) -> list[Fact]:
    return [value.fact for value in values if value.fact]


def settled_values(world: World, wanted: dict[Term, Logic]) -> dict[Term, Value]:
    """The values of some quantities, found all together, so that their order does not matter.

    One value may set off a rule that changes another. They are then found again, until none changes.
    """
    values = {quantity: logic.value(world, quantity) for quantity, logic in wanted.items()}
    for _ in range(len(wanted) + 1):
        wider = world.extended(equations(values.values())) if len(wanted) > 1 else world
        if wider.conflict is not None or wider.atoms.keys() == world.atoms.keys():
            return values
        again = {quantity: logic.value(wider, quantity) for quantity, logic in wanted.items()}
        if [fact.term for fact in equations(again.values())] == [fact.term for fact in equations(values.values())]:
            return again
        values = again
    raise Undecided("some probabilities depend on one another, and never settle")
