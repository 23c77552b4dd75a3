"""Bounds on differences, decided by shortest paths."""

import time

from kernel.building import X, Y
from logics.comparing import seeded

from proofweave.engines import schedule
from proofweave.engines.budget import Budget
from proofweave.kernel.certificates.obligations import Satisfiable
from proofweave.kernel.core import build
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.terms import OBJ, REAL, App

ENDS = [build.ZERO, X, *(App(end, REAL, (App(name, OBJ),)) for end in ("start", "end") for name in "abc")]


def decide(formulas, classical):
    return schedule.decide(formulas, Budget(time.monotonic() + 60), classical, 100_000)


@seeded(150)
def test_every_answer_is_one_that_the_kernel_confirms(rng):
    def bound():
        factor = build.num(rng.choice([1, 1, 2]))
        one, other = (build.times(factor, end) for end in rng.sample(ENDS, 2))
        relation = rng.choice([build.at_most, build.at_most, build.less, build.less, build.equal])
        return relation(one, build.add([other, build.num(rng.choice([0, 0, 1, 3, -1]))]))

    formulas = tuple(bound() for _ in range(rng.randint(8, 12)))
    assert schedule.takes(formulas)
    answer = decide(formulas, lambda *_: None)
    proof = Oracle(lambda *_: answer, lambda: False).confirm(Satisfiable(formulas), answer)
    assert proof.confirmed, proof.answer.note


def test_other_inequalities_are_left_to_the_classical_search():
    assert decide([build.at_most(build.add([X, Y]), build.ONE)], lambda *_: "classical") == "classical"
