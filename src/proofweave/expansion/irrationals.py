"""Rational bounds on π, exponentials, logarithms and what is computed from them.

`decimal` rounds `exp` and `ln` correctly, so the true value lies within one unit in the last place of its result.
"""

from collections.abc import Callable, Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from proofweave.kernel.core.limits import TooLarge
from proofweave.syntax.tree import Node

DIGITS = 40
MAX_POWER = 2_000
_DOWN, _UP = Context(DIGITS, ROUND_FLOOR), Context(DIGITS, ROUND_CEILING)


class Bounds(NamedTuple):
    """A number lies from `low` to `high`."""

    low: Fraction
    high: Fraction


def _rising(function: Callable[[Decimal], Decimal], x: Bounds) -> Bounds:
    low, high = _DOWN.divide(*x.low.as_integer_ratio()), _UP.divide(*x.high.as_integer_ratio())
    below, above = function(low), function(high)
    # Only ln(1) is 0, and that is exact.
    return Bounds(Fraction(below and _DOWN.next_minus(below)), Fraction(above and _UP.next_plus(above)))


def exp(x: Bounds) -> Bounds:
    if max(-x.low, x.high) > MAX_POWER:
        raise TooLarge(f"a power of e is above {MAX_POWER:,}")
    return _rising(_DOWN.exp, x)


def ln(x: Bounds) -> Bounds | None:
    return _rising(_DOWN.ln, x) if x.low > 0 else None


@cache
def pi() -> Bounds:
    """By Machin's formula. The series of an arctangent alternates, so it is off by less than its next term."""

    def arctan_of_inverse(n: int) -> Fraction:
        return sum((Fraction((-1) ** k, (2 * k + 1) * n ** (2 * k + 1)) for k in range(DIGITS)), Fraction())

    near, error = 16 * arctan_of_inverse(5) - 4 * arctan_of_inverse(239), Fraction(20, 5 ** (2 * DIGITS + 1))
    return _rising(lambda value: value, Bounds(near - error, near + error))


def times(x: Bounds, y: Bounds) -> Bounds:
    corners = [one * other for one in x for other in y]
    return Bounds(min(corners), max(corners))


def quotient(x: Bounds, y: Bounds) -> Bounds | None:
    return None if y.low <= 0 <= y.high else times(x, Bounds(1 / y.high, 1 / y.low))


def _power(x: Bounds, y: Bounds) -> Bounds | None:
    logarithm = ln(x)
    return exp(times(logarithm, y)) if logarithm else None


_OPERATIONS: dict[str, Callable[..., Bounds | None]] = {
    "+": lambda x, y: Bounds(x.low + y.low, x.high + y.high),
    "-": lambda x, y: Bounds(x.low - y.high, x.high - y.low),
    "neg": lambda x: Bounds(-x.high, -x.low),
    "*": times,
    "/": quotient,
    "^": _power,
    "sqrt": lambda x: _power(x, Bounds(Fraction(1, 2), Fraction(1, 2))),
}


def bounds_of(node: Node, known: Mapping[str, Bounds]) -> Bounds | None:
    """Bounds on a bare number that is computed from numbers and `known` names, if there are any."""
    if node.op == "number" and not (node.unit and node.unit.dimension):
        value = node.value * (node.unit.factor if node.unit else 1)
        return Bounds(value, value)
    if node.op not in _OPERATIONS:
        return known.get(node.text) if node.op == "name" else None
    parts = [bounds_of(arg, known) for arg in node.args]
    return None if None in parts else _OPERATIONS[node.op](*parts)
