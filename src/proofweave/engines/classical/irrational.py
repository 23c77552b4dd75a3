"""Irrational powers, as in clinical formulas.

The search works between close bounds, and the model then names the power.
"""

from collections.abc import Callable, Iterator
from decimal import Context, Decimal
from fractions import Fraction
from itertools import product

from proofweave.kernel.certificates.model import Inexact, Model, Rows, constant
from proofweave.kernel.core.build import ZERO, choose, conjoin, equal, num
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import REAL, App, Term, Var, subterms

_WIDE, _SHORT = Context(prec=40), Context(prec=15)


def _decimal(value: Fraction) -> Decimal:
    return _WIDE.divide(Decimal(value.numerator), Decimal(value.denominator))


def estimates(base: Fraction, exponent: Fraction) -> tuple[Fraction, Fraction]:
    """Two numbers close on either side of a power. They are only a guess until the kernel has checked them."""
    bits = base.numerator.bit_length() + base.denominator.bit_length()
    too_long = exponent.denominator > 10_000 or abs(exponent.numerator) * bits > 1_000_000
    if base <= 0 or too_long or abs(_WIDE.multiply(_decimal(base).log10(_WIDE), _decimal(exponent))) > 20:
        raise Undecided("a power is too large to estimate")
    near = _SHORT.plus(_WIDE.power(_decimal(base), _decimal(exponent)))
    return Fraction(_SHORT.next_minus(near)), Fraction(_SHORT.next_plus(near))


def corners(left: Fraction, right: Fraction) -> Iterator[tuple[Term, Term]]:
    """Four points close around a pair of factors. The left gets more room, as it may be a quotient of the right."""

    def around(value: Fraction, digits: int) -> list[Term]:
        context = Context(prec=digits)
        near = context.plus(_decimal(value))
        ends = (context.next_minus(near), context.next_plus(near)) if value else (near,)
        return [num(Fraction(end)) for end in ends]

    return product(around(left, 9), around(right, 12))


def exact_tables(
    equations: list[tuple[Term, Term]], model: Callable[[], Model], rows: dict[str, Rows], otherwise: dict[str, Term]
) -> None:
    """Give each symbol that is equated with an irrational term that very term, in place of its approximate row.

    `model` makes a new model of `rows` and `otherwise`, which are changed.
    """
    pending = [
        (one, other)
        for one, other in equations
        if isinstance(one, App) and one.sort == REAL and one not in subterms(other)
    ]
    for _ in pending:
        current = model()
        found = next(
            (pair for pair in pending if _is_exact(current, pair[0]) and not _is_exact(current, pair[1])), None
        )
        if found is None:
            return
        applied, meaning = found[0], current.symbolic(found[1], {})
        row = tuple(current.value(arg, {}) for arg in applied.args)
        here = conjoin(equal(Var(place, REAL), constant(value)) for place, value in enumerate(row))
        rows.get(applied.symbol, {}).pop(row, None)
        otherwise[applied.symbol] = choose(here, meaning, otherwise.get(applied.symbol, ZERO))


def _is_exact(model: Model, term: Term) -> bool:
    try:
        model.value(term, {})
    except Inexact:
        return False
    return True
