"""Linear inequalities, and the Farkas sums that refute them. Any term that is no sum or multiple is one unknown."""

from collections.abc import Iterable
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from proofweave.kernel.core.limits import BadCertificate, Fuel
from proofweave.kernel.core.terms import INT, AtMost, Num, Product, Sum, Term

Rational = Fraction | int
"""Whole numbers are kept as `int`s, which are far quicker. So `/` must never be applied to two of these."""


class Bound(NamedTuple):
    """The sum of `weights` times unknowns is at most `limit`, or below it if `strict`. Unknowns go by their keys."""

    weights: dict[str, Rational]
    limit: Rational
    strict: bool
    unknowns: dict[str, Term]


def _plain(number: Rational) -> Rational:
    top, bottom = number.as_integer_ratio()
    return top if bottom == 1 else number


def bound_of(atom: Term, holds: bool, fuel: Fuel) -> Bound:
    """What an `AtMost` says if it `holds`, or else its negation. Over whole unknowns, the limit is rounded inward.

    It is worked out once for each term, so it must not be changed.
    """
    if not isinstance(atom, AtMost):
        raise BadCertificate("a Farkas sum cites something that is not an inequality")
    name = "bound" if holds else "opposite_bound"
    known: Bound | None = vars(atom).get(name)
    if known is None:
        known = vars(atom)[name] = _bound(atom, holds, fuel)
    return known


def _bound(atom: AtMost, holds: bool, fuel: Fuel) -> Bound:
    smaller, greater = (atom.left, atom.right) if holds else (atom.right, atom.left)
    weights: dict[str, Rational] = {}
    unknowns: dict[str, Term] = {}
    limit: Rational = 0
    stack: list[tuple[Term, Rational]] = [(smaller, 1), (greater, -1)]
    while stack:
        fuel.burn()
        term, factor = stack.pop()
        match term:
            case Num():
                limit -= factor * _plain(term.value)
            case Sum():
                stack += [(part, factor) for part in term.parts]
            case Product(Num(multiple), other):
                stack.append((other, factor * _plain(multiple)))
            case _:
                weights[term.key] = weights[term.key] + factor if term.key in weights else factor
                unknowns[term.key] = term
    bound = Bound({key: weight for key, weight in weights.items() if weight}, limit, not holds, unknowns)
    if bound.weights and all(unknowns[key].sort == INT for key in bound.weights):
        return _rounded(bound)
    return bound


def _rounded(bound: Bound) -> Bound:
    """`2n < 7` becomes `n <= 3`."""
    times = lcm(*[weight.denominator for weight in bound.weights.values()])
    weights = {key: int(weight * times) for key, weight in bound.weights.items()}
    divisor = gcd(*weights.values())
    limit = -(-bound.limit * times // divisor) - 1 if bound.strict else bound.limit * times // divisor
    return Bound({key: weight // divisor for key, weight in weights.items()}, limit, False, bound.unknowns)


def check_farkas(parts: Iterable[tuple[Bound, Rational]], fuel: Fuel) -> None:
    """The bounds, each times a positive number, must add up to `0 <= negative` or `0 < 0`."""
    total: dict[str, Rational] = {}
    limit: Rational = 0
    strict = False
    for bound, written in parts:
        factor = _plain(written)
        if factor <= 0:
            raise BadCertificate("a Farkas multiplier is not positive")
        for key, weight in bound.weights.items():
            total[key] = total.get(key, 0) + factor * weight
        limit, strict = limit + factor * bound.limit, strict or bound.strict
        fuel.burn(len(bound.weights) + (limit.denominator.bit_length() >> 6))
    if any(total.values()) or limit > 0 or (limit == 0 and not strict):
        raise BadCertificate("a Farkas sum is no contradiction")
