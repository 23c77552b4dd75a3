"""The value that the facts force on a quantity which a refuted claim gets wrong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from proofweave.explain.printing import show_value
from proofweave.kernel.core.build import ZERO, equal, negate
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.limits import MALFORMED, Undecided
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import NUMERIC, Num, Term
from proofweave.syntax.lower import Lowering, written_number
from proofweave.syntax.tree import COMPARISONS, Node, Unit


class Figure(NamedTuple):
    """One comparison of a claim with a value that it states, and the unit in which that value is written."""

    formula: Term
    quantity: Term
    equated: bool
    unit: Unit | None


def figures(node: Node, lowering: Lowering, *, has_units: bool) -> Iterator[Figure]:
    if node.op == "and":
        for part in node.args:
            yield from figures(part, lowering, has_units=has_units)
    elif node.op in (*COMPARISONS, "~=") and node.op != "!=":
        quantity, stated = node.args[:2]
        if written_number(quantity) and not written_number(stated):
            quantity, stated = stated, quantity
        term, written = lowering.term(quantity, {}).term, written_number(stated)
        if term.sort in NUMERIC and (written or _is_bare(node, lowering.term(stated, {}).term, has_units)):
            yield Figure(lowering.term(node, {}).term, term, node.op in ("=", "~="), _unit_of(written))


def _is_bare(equation: Node, stated: Term, has_units: bool) -> bool:
    """Whether both sides are sure to be bare numbers, so that a value can be shown without a unit."""
    if equation.op != "=" or any(part.unit or part.op == "date" for part in equation.walk()):
        return False
    return not has_units or (isinstance(stated, Num) and stated != ZERO)


def _unit_of(written: Node | None) -> Unit | None:
    if written is None:
        return None
    return Unit("@", Fraction(1)) if written.op == "date" else written.unit


def right_value(facts: Facts, stated: Iterator[Figure], cited: Sequence[Fact]) -> tuple[str, bool] | None:
    """The value of the first quantity that is refuted, and whether the claim equates it with something."""
    for figure in stated:
        with suppress(Undecided, *MALFORMED):
            uses = facts.prove(negate(figure.formula), cited).uses
            if uses is not None:
                value = _forced(facts, figure.quantity, uses)
                return None if value is None else (show_value(value, figure.unit), figure.equated)
    return None


def _forced(facts: Facts, quantity: Term, uses: Sequence[Fact]) -> Term | None:
    model = facts.oracle.quickly([fact.term for fact in uses]).model
    if model is None:
        return None
    value = model.symbolic(quantity, {})
    for grounds in uses, facts.near(quantity, 2):
        if facts.oracle.quickly([*(fact.term for fact in grounds), negate(equal(quantity, value))]).possible is False:
            return value
    return None
