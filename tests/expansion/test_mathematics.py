"""The `math.` functions against the standard library's, and bounds against published digits."""

import math
import random
from fractions import Fraction

import pytest

from proofweave import verify
from proofweave.expansion import irrationals
from proofweave.expansion.irrationals import Bounds

ONE, TWO = Bounds(Fraction(1), Fraction(1)), Bounds(Fraction(2), Fraction(2))


@pytest.mark.parametrize(
    ("bounds", "digits"),
    [
        (irrationals.pi(), "3.14159265358979323846264338327950288419716939937510"),
        (irrationals.exp(ONE), "2.71828182845904523536028747135266249775724709369995"),
        (irrationals.ln(TWO), "0.69314718055994530941723212145817656807550013436025"),
    ],
)
def test_bounds_are_true_and_tight(bounds, digits):
    assert bounds.low < Fraction(digits) < bounds.high < bounds.low + Fraction(1, 10**37)


def test_primes_are_counted_as_by_trial_division():
    count = sum(all(n % d for d in range(2, math.isqrt(n) + 1)) for n in range(2, 5001))
    assert verify({"goal": f"count(n for n in -5..5000 if math.prime(n)) = {count}"})


@pytest.mark.parametrize("seed", range(20))
def test_an_irrational_value_is_near_the_float_and_not_equal_to_it(seed):
    rng = random.Random(seed)
    x, y = rng.randint(101, 999) / 100, rng.randint(11, 29) / 10
    text, value = rng.choice([
        (f"math.exp(-{x})", math.exp(-x)),
        (f"math.log({x}, {y})", math.log(x, y)),
        (f"math.pi^{y} / math.ln({x})", math.pi**y / math.log(x)),
        (f"math.ln({x} * math.e + sqrt({y}))", math.log(x * math.e + math.sqrt(y))),
        (f"{x}^(math.pi - 4)", x ** (math.pi - 4)),
    ])  # fmt: skip
    assert verify({"goal": f"{text} ~= {value!r} within 0.0000001%"}).status == "supported"
    assert verify({"goal": f"{text} = {value!r}"}).status == "contradicted"


def test_a_logarithm_takes_the_bare_value_of_a_quantity():
    premises = ["creatinine = 50 [mg/L]", "score = math.ln(value(creatinine, [mg/dL]))"]
    assert verify({"premises": premises, "goal": "score ~= 1.609"}).supported
    assert verify({"premises": premises, "goal": "score ~= 3.912"}).status == "contradicted"
