"""Linear inequalities, and the Farkas sums that refute them. Any term that is no sum or multiple is one unknown."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil, floor, gcd, lcm
from typing import NamedTuple

from proofweave.kernel.core.limits import BadCertificate, Fuel
from proofweave.kernel.core.terms import INT, AtMost, Num, Product, Sum, Term

_ONE, _MINUS_ONE = Fraction(1), Fraction(-1)


class Bound(NamedTuple):
    """The sum of `weights` times unknowns is at most `limit`, or below it if `strict`. Unknowns go by their keys."""

    weights: dict[str, Fraction]
    limit: Fraction
    strict: bool
    unknowns: dict[str, Term]


def bound_of(atom: Term, holds: bool, fuel: Fuel) -> Bound:
    """What an `AtMost` says if it `holds`, or else its negation. Over whole unknowns, the limit is rounded inward."""
    if not isinstance(atom, AtMost):
        raise BadCertificate("a Farkas sum cites something that is not an inequality")
    smaller, greater = (atom.left, atom.right) if holds else (atom.right, atom.left)
    weights, unknowns, limit = dict[str, Fraction](), dict[str, Term](), Fraction(0)
    stack = [(smaller, _ONE), (greater, _MINUS_ONE)]
    while stack:
        fuel.burn()
        term, factor = stack.pop()
        match term:
            case Num():
                limit -= factor * term.value
            case Sum():
                stack += [(part, factor) for part in term.parts]
            case Product(Num(multiple), other):
                stack.append((other, factor * multiple))
            case _:
                weights[term.key] = weights[term.key] + factor if term.key in weights else factor
                unknowns[term.key] = term
    bound = Bound({key: weight for key, weight in weights.items() if weight}, limit, not holds, unknowns)
    if bound.weights and all(unknowns[key].sort == INT for key in bound.weights):
        return _rounded(bound)
    return bound


def _rounded(bound: Bound) -> Bound:
    """`2n < 7` becomes `n <= 3`."""
    weights = bound.weights.values()
    scale = Fraction(lcm(*(weight.denominator for weight in weights)), gcd(*(weight.numerator for weight in weights)))
    limit = ceil(bound.limit * scale) - 1 if bound.strict else floor(bound.limit * scale)
    return Bound({key: weight * scale for key, weight in bound.weights.items()}, Fraction(limit), False, bound.unknowns)


def check_farkas(parts: Iterable[tuple[Bound, Fraction]], fuel: Fuel) -> None:
    """The bounds, each times a positive number, must add up to `0 <= negative` or `0 < 0`."""
    total, limit, strict = dict[str, Fraction](), Fraction(0), False
    for bound, factor in parts:
        if factor <= 0:
            raise BadCertificate("a Farkas multiplier is not positive")
        for key, weight in bound.weights.items():
            total[key] = total.get(key, 0) + factor * weight
        limit, strict = limit + factor * bound.limit, strict or bound.strict
        fuel.burn(len(bound.weights) + (limit.denominator.bit_length() >> 6))
    if any(total.values()) or limit > 0 or (limit == 0 and not strict):
        raise BadCertificate("a Farkas sum is no contradiction")
