"""The kernel's own sum over worlds."""

import math
from fractions import Fraction

import pytest
from kernel.building import fuel
from logics.comparing import least_model, seeded, subsets

from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.stable import Clause
from proofweave.kernel.core.limits import TooLarge, Undecided

COINS = ((1, Fraction(1, 2)), (2, Fraction(1, 3)))


@pytest.mark.parametrize(
    ("clauses", "chance"),
    [
        ([], 0),
        ([Clause(3)], 1),
        ([Clause(3, (1, 2))], "1/6"),
        ([Clause(3, (1,)), Clause(3, (2,))], "2/3"),
        ([Clause(3, (1, 4)), Clause(4, (1,))], "1/2"),
        ([Clause(3, (1,), (4,)), Clause(4, (2,))], "1/3"),
        ([Clause(3, (4,)), Clause(4, (3,))], 0),
    ],
)
def test_a_value(clauses, chance):
    assert Lottery(tuple(clauses), COINS, (3,)).probabilities(fuel()) == (Fraction(chance),)


def test_a_loop_through_negation_has_no_value():
    with pytest.raises(Undecided, match="own negation"):
        Lottery((Clause(3, (1,), (4,)), Clause(4, (), (3,))), COINS, (3,)).probabilities(fuel())


def test_the_work_is_bounded():
    coins = tuple((atom, Fraction(1, 2)) for atom in range(1, 200))
    with pytest.raises(TooLarge):
        Lottery(tuple(Clause(200, (atom,)) for atom, _ in coins), coins, (200,)).probabilities(fuel(100))


@seeded(40)
def test_against_brute_force(rng):
    coins, layers = {atom: Fraction(rng.randint(0, 7), 7) for atom in range(1, 5)}, []
    for low in (5, 8):
        bodies = [(rng.sample(range(1, low + 3), rng.randint(1, 2)), rng.sample(range(1, low), 1)) for _ in range(6)]
        layers.append([Clause(rng.randint(low, low + 2), tuple(a), tuple(b[: rng.randint(0, 1)])) for a, b in bodies])
    sums = dict.fromkeys(range(1, 11), 0)
    for heads in subsets(coins):
        true = heads
        for layer in layers:
            true = least_model([clause[:3] for clause in layer], true, true)
        for atom in true:
            sums[atom] += math.prod(chance if coin in heads else 1 - chance for coin, chance in coins.items())
    lottery = Lottery(tuple(rng.sample(layers[0] + layers[1], 12)), tuple(coins.items()), tuple(sums))
    assert lottery.probabilities(fuel()) == tuple(sums.values())
