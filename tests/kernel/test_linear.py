"""Bounds and Farkas sums."""

from fractions import Fraction

import pytest
from kernel.building import A, M, N, X, Y, fuel

from proofweave.kernel.certificates.linear import bound_of, check_farkas
from proofweave.kernel.core.build import (
    add,
    at_most,
    negate,
    num,
    times,
)
from proofweave.kernel.core.limits import BadCertificate
from proofweave.kernel.core.terms import Not, Term, unsigned


def le(left, right):
    return at_most(*(side if isinstance(side, Term) else num(Fraction(side)) for side in (left, right)))


def lt(left, right):
    return negate(le(right, left))


def by(factor, term):
    return times(num(factor), term)


def check(*parts):
    bounds = [(bound_of(unsigned(x), not isinstance(x, Not), fuel()), Fraction(factor)) for x, factor in parts]
    check_farkas(bounds, fuel())


ACCEPTED = {
    "a gap": [(le(X, 1), 1), (le(2, X), 1)],
    "one strict side": [(lt(X, 1), 1), (le(1, X), 1)],
    "multipliers": [(le(add((X, by(2, Y))), 2), 1), (le(1, Y), 2), (lt(0, by(3, X)), "1/3")],
    "no whole number between": [(lt(0, N), 1), (lt(N, 1), 1)],
    "an even sum is not odd": [(le(add((by(2, M), by(4, N))), 3), 1), (le(3, add((by(2, M), by(4, N)))), 1)],
    "rounding below zero": [(le(N, "-1/2"), 1), (lt(-1, N), 1)],
    "a product as one unknown": [(le(times(X, Y), 0), 1), (le(1, times(Y, X)), 1)],
}
REJECTED = {
    "nothing": [],
    "bounds that touch": [(le(X, 1), 1), (le(1, X), 1)],
    "a real between": [(lt(0, X), 1), (lt(X, 1), 1)],
    "a whole number between": [(lt(0, N), 1), (lt(N, 2), 1)],
    "a negative whole number between": [(le(N, "-1/2"), 1), (le("-3/2", N), 1)],
    "a real beside a whole number": [(lt(0, add((N, X))), 1), (lt(add((N, X)), 1), 1)],
    "an unknown left over": [(le(X, 1), 1), (le(2, Y), 1)],
    "wrong multipliers": [(le(X, 1), 1), (le(2, X), 2)],
    "a negative multiplier": [(le(X, 1), 1), (le(X, 2), -1)],
    "strictness borrowed at no cost": [(le(X, 1), 1), (le(1, X), 1), (lt(Y, 0), 0)],
    "a product taken for its factor": [(le(times(X, Y), 0), 1), (le(1, Y), 1)],
    "no inequality": [(A, 1)],
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_a_sum_is_accepted_only_whole(name):
    check(*ACCEPTED[name])
    with pytest.raises(BadCertificate):
        check(*ACCEPTED[name][1:])


@pytest.mark.parametrize("name", REJECTED)
def test_rejected(name):
    with pytest.raises(BadCertificate):
        check(*REJECTED[name])
