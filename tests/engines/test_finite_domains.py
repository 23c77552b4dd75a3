"""The search of finite problems. The kernel checks each of its answers, so an answer that is accepted is right."""

import random
import runpy
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from proofweave import recheck, verify
from proofweave.engines.classical.finite_domains import FiniteSearch
from proofweave.engines.classical.search import Refuted
from proofweave.engines.classical.whole_numbers import NotFinite
from proofweave.kernel.certificates.model import check_model
from proofweave.kernel.certificates.refutation import check_refutation
from proofweave.kernel.core import build
from proofweave.kernel.core.build import at_most, conjoin, disjoin, equal, negate, num
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import BOOL, INT, OBJ, REAL, App, Var

PUZZLES = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "puzzles.py"))["PUZZLES"]
ANN = App("ann", OBJ)
WHOLE = [App("a", INT), App("b", INT), App("f", INT, (ANN,)), App("f", INT, (App("bob", OBJ),))]
X, Y, Z = (App(name, REAL) for name in "xyz")
ATOMS = [App("p", BOOL), App("q", BOOL, (ANN, num(2))), App("r", BOOL, (ANN,))]


def fuel():
    return Fuel(2_000_000, "the test", bool)


def amount(chance, depth):
    if depth and (kind := chance.randrange(8)) < 4:
        one, other = amount(chance, depth - 1), amount(chance, depth - 1)
        if kind == 0:
            return build.choose(formula(chance, depth - 1), one, other)
        if kind == 1:
            return build.floor(build.divide(one, num(2)))
        return build.add((one, build.times(num(chance.choice([-2, -1, 1, 3])), other)))
    return chance.choice([*WHOLE, X, Y, Z, num(chance.randint(-1, 4))])


def formula(chance, depth):
    if depth and (kind := chance.randrange(6)) < 3:
        one, other = formula(chance, depth - 1), formula(chance, depth - 1)
        return [conjoin((one, other)), disjoin((one, other)), equal(one, other)][kind]
    one, other = amount(chance, depth), amount(chance, depth)
    half = at_most(build.times(num(Fraction(1, 2)), one), other)
    found = chance.choice([equal(one, other), negate(equal(one, other)), at_most(one, other), half, *ATOMS])
    return build.signed(found, chance.random() < 0.7)


def problem(chance):
    """Each real unknown is whole for another reason."""
    bounds = [conjoin((at_most(num(0), one), at_most(one, num(3)))) for one in (*WHOLE, Y)]
    whole = [disjoin(equal(X, num(n)) for n in (-1, 1, 2)), equal(Y, build.floor(Y)), equal(Z, build.minus(X, Y))]
    anyone = Var(0, OBJ)
    bounds.append(build.forall(anyone, disjoin((App("r", BOOL, (anyone,)), at_most(App("f", INT, (anyone,)), X)))))
    return [*bounds, *whole, *(formula(chance, 2) for _ in range(chance.randint(2, 9)))]


def test_each_answer_to_a_random_problem_passes_the_kernel():
    answers = Counter()
    for seed in range(150):
        formulas = problem(random.Random(seed))
        found = FiniteSearch(formulas, fuel()).solve(fuel())
        if isinstance(found, Refuted):
            check_refutation([formulas[index] for index in found.uses], found.refutation, fuel())
        else:
            check_model(formulas, found, fuel())
        answers[type(found)] += 1
    assert len(answers) == 2 and min(answers.values()) > 20


@pytest.mark.parametrize(
    "other",
    [
        at_most(X, num(1)),
        equal(X, Y),
        equal(X, num(Fraction(1, 2))),
        at_most(build.times(*WHOLE[:2]), num(1)),
        App("p", BOOL, (WHOLE[0],)),
        equal(ANN, App("bob", OBJ)),
    ],
)
def test_other_problems_are_left_to_the_general_search(other):
    with pytest.raises(NotFinite):
        FiniteSearch([other], fuel())


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_proved_with_a_certificate(name):
    record = verify(PUZZLES[name](), timeout=300)
    assert (record.status, record.assurance) == ("supported", "kernel")
    found = recheck(record)
    assert (found.stands, found.notes) == (True, [])


@pytest.mark.parametrize(
    ("name", "goal", "status"),
    [("zebra", "zebra = norwegian", "contradicted"), ("schedule", "finish >= 56", "unsupported")],
)
def test_a_wrong_solution_is_not_supported(name, goal, status):
    record = verify(PUZZLES[name]() | {"goal": goal}, timeout=300)
    assert (record.status, record.assurance) == (status, "kernel")
