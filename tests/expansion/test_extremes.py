"""Whole-number extremes against a plain search."""

import math
import random
from fractions import Fraction

import pytest

from proofweave import verify

TERMS = {
    "2^n": lambda n: Fraction(2) ** n,
    "(1/2)^n": lambda n: Fraction(1, 2) ** n,
    "n^2": lambda n: n**2,
    "-n^3": lambda n: -(n**3),
    "(n - 9)^2": lambda n: (n - 9) ** 2,
    "n * (7 - n)": lambda n: n * (7 - n),
    "3 * n - 2^n": lambda n: 3 * n - Fraction(2) ** n,
    "100 / (n^2 + 1)": lambda n: Fraction(100, n**2 + 1),
    "math.factorial(n^2 + 1)": lambda n: math.factorial(n**2 + 1),
    "math.choose(n^2, 2)": lambda n: math.comb(n**2, 2),
}
ORDERS = {"<": Fraction.__lt__, "<=": Fraction.__le__, ">": Fraction.__gt__, ">=": Fraction.__ge__}


@pytest.mark.parametrize("term", TERMS)
@pytest.mark.parametrize("kind", ["least", "greatest"])
def test_an_extreme_is_the_one_that_a_search_finds(kind, term):
    rng, found = random.Random(f"{kind} {term}"), []
    while len(found) < 3:
        bound, order, is_negated = TERMS[term](rng.randint(-6, 10)), rng.choice(list(ORDERS)), rng.random() < 0.5
        meeting = [n for n in range(-30, 31) if ORDERS[order](Fraction(TERMS[term](n)), bound) != is_negated]
        if meeting:
            condition = f"-30 <= n <= 30 and {'not' if is_negated else ''} ({term} {order} {bound})"
            found.append(f"({kind} n: int. {condition}) = {(min if kind == 'least' else max)(meeting)}")
    assert verify({"steps": found}).status == "supported"
