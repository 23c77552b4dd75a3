"""The kernel believes no answer: it replays the certificate, or lowers the assurance."""

from fractions import Fraction

import pytest
from kernel.building import A, B

from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.certificates.obligations import (
    Answer,
    LeanProof,
    Open,
    Probabilities,
    SolversWord,
    StableModel,
    Theorem,
)
from proofweave.kernel.certificates.refutation import Refutation
from proofweave.kernel.certificates.stable import Clause, Program
from proofweave.kernel.core.build import (
    implies,
    negate,
)
from proofweave.kernel.core.limits import OutOfTime, Undecided
from proofweave.kernel.core.oracle import EngineFailed, Oracle

CLASH, THIRD = [A, negate(A)], Fraction(1, 3)
MODEL, REFUTATION = Interpretation(1, {"a/0": {(): True}}), Refutation((), ())
CHOICE = Program((Clause(1, (), (2,)), Clause(2, (), (1,))), (((1, 5), (2, 3)),))
QUESTIONS = {
    "consistent": lambda oracle: oracle.satisfiable([A, implies(B, A)]).possible,
    "clash": lambda oracle: oracle.satisfiable(CLASH).possible,
    "choice": lambda oracle: set(oracle.best_model(CHOICE)),
    "odd loop": lambda oracle: oracle.best_model(Program((Clause(1, (), (1,)),))),
    "coin": lambda oracle: oracle.chances(Lottery((), ((1, THIRD),), (1,))),
    "theorem": lambda oracle: oracle.prove(Theorem((), A)),
}


def answering(certificate, uses=(0, 1)):
    return Oracle(lambda obligation, step: Answer("test", certificate, uses), lambda: False)


@pytest.mark.parametrize(
    ("question", "certificate", "result", "assurance"),
    [
        ("consistent", MODEL, True, "kernel"),
        ("consistent", SolversWord(True), True, "solver"),
        ("clash", REFUTATION, False, "kernel"),
        ("clash", SolversWord(False), False, "solver"),
        ("choice", StableModel(frozenset({2})), {2}, "kernel"),
        ("odd loop", StableModel(None), None, "kernel"),
        ("coin", Probabilities((THIRD,)), (THIRD,), "kernel"),
        ("theorem", LeanProof(("propext",)), None, "lean"),
    ],
)
def test_accepted(question, certificate, result, assurance):
    oracle = answering(certificate)
    assert (QUESTIONS[question](oracle), oracle.assurance) == (result, assurance)


@pytest.mark.parametrize(
    ("question", "certificate"),
    [
        ("consistent", REFUTATION),
        ("clash", MODEL),
        ("choice", StableModel(frozenset({1}))),
        ("choice", SolversWord(True)),
        ("odd loop", StableModel(frozenset({1}))),
        ("coin", Probabilities((1 / 3,))),
        ("theorem", LeanProof(("sorryAx",))),
        *((question, certificate) for question in QUESTIONS for certificate in (None, Open(failed=True))),
    ],
)
def test_rejected(question, certificate):
    with pytest.raises(EngineFailed):
        QUESTIONS[question](answering(certificate))


@pytest.mark.parametrize(
    ("certificate", "uses"),
    [
        (REFUTATION, (0,)),
        (REFUTATION, (0, 2)),
        (REFUTATION, (0, -1)),
        (REFUTATION, (0, "1")),
        (SolversWord(False), (7,)),
    ],
)
def test_a_denial_must_name_formulas_that_clash(certificate, uses):
    with pytest.raises(EngineFailed):
        answering(certificate, uses).satisfiable(CLASH)


@pytest.mark.parametrize("question", QUESTIONS)
def test_no_answer_and_no_time(question):
    with pytest.raises(Undecided) as caught:
        QUESTIONS[question](answering(Open()))
    assert not isinstance(caught.value, EngineFailed)
    with pytest.raises(OutOfTime):
        QUESTIONS[question](Oracle(lambda obligation, step: Answer("test", MODEL), lambda: True))


def test_a_quick_question_takes_no_word():
    assert answering(SolversWord(True)).quickly([A]).possible is None
    assert answering(SolversWord(False), (0,)).try_refuting([A]) is None
    assert answering(REFUTATION).try_refuting([A, B]) is None
    assert answering(REFUTATION).try_refuting(CLASH).uses == (0, 1)


def test_an_answer_is_not_reused_for_another_question():
    oracle = answering(REFUTATION)
    assert QUESTIONS["clash"](oracle) is False
    with pytest.raises(EngineFailed):
        QUESTIONS["consistent"](oracle)
