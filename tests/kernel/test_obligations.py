"""Which certificate answers which obligation, and with what assurance."""

from fractions import Fraction

import pytest
from kernel.building import WHOLE, A

from proofweave.kernel.certificates import obligations
from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.certificates.obligations import (
    LeanProof,
    Open,
    Probabilities,
    Satisfiable,
    SolversWord,
    StableModel,
    Theorem,
    check,
)
from proofweave.kernel.certificates.refutation import Refutation
from proofweave.kernel.certificates.stable import Clause, Program
from proofweave.kernel.core.build import (
    ONE,
    ZERO,
    add,
    at_most,
    equal,
    forall,
    implies,
    negate,
)
from proofweave.kernel.core.limits import MALFORMED, BadCertificate
from proofweave.kernel.core.terms import INT, App

THIRD = Fraction(1, 3)
CHOICE = Program((Clause(1, (), (2,)), Clause(2, (), (1,))), (((1, 5), (2, 3)),))
COIN = Lottery((Clause(2, (1,)),), ((1, THIRD),), (2,))
GROWTH = equal(App("s", INT, (add((WHOLE, ONE)),)), add((App("s", INT, (WHOLE,)), ONE)))
RECURSION = Satisfiable((forall(WHOLE, implies(at_most(ZERO, WHOLE), GROWTH)),))
PAIRS = {
    "a model": (Satisfiable((A,)), Interpretation(1, {"a/0": {(): True}}), "kernel"),
    "a refutation": (Satisfiable((A, negate(A)), "quick"), Refutation((), ()), "kernel"),
    "a solver's word": (Satisfiable((negate(A),)), SolversWord(True), "solver"),
    "a stable model": (CHOICE, StableModel(frozenset({2})), "kernel"),
    "a sum": (COIN, Probabilities((THIRD,)), "kernel"),
    "a Lean proof": (Theorem((), A), LeanProof(("propext", "Classical.choice")), "lean"),
}


def never():
    return False


@pytest.mark.parametrize("name", PAIRS)
def test_accepted(name):
    obligation, certificate, assurance = PAIRS[name]
    assert check(obligation, certificate, never).assurance == assurance


@pytest.mark.parametrize("name", PAIRS)
def test_a_certificate_of_another_kind_answers_nothing(name):
    obligation = PAIRS[name][0]
    others = [certificate for about, certificate, _ in PAIRS.values() if type(about) is not type(obligation)]
    for certificate in [*others, Open(), Open(failed=True)]:
        with pytest.raises(BadCertificate, match="wrong kind"):
            check(obligation, certificate, never)


@pytest.mark.parametrize(
    ("obligation", "certificate"),
    [
        (Satisfiable((A,)), Refutation((), ())),
        (Satisfiable((A,)), Interpretation(1, {})),
        (Satisfiable((A,), "quick"), SolversWord(True)),
        (Satisfiable((A,), "shortcut"), SolversWord(False)),
        (RECURSION, Interpretation(1, {})),
        (Satisfiable((forall(WHOLE, GROWTH),)), Interpretation(1, {}, recursive=True)),
        *((CHOICE, StableModel(atoms)) for atoms in (frozenset({1}), frozenset(), frozenset({1, 2}), None)),
        *((COIN, Probabilities(values)) for values in ((Fraction("0.333333"),), (), (THIRD, Fraction(1)))),
        (Theorem((), A), LeanProof(("propext", "sorryAx"))),
    ],
)
def test_rejected(obligation, certificate):
    with pytest.raises(MALFORMED):
        check(obligation, certificate, never)


def test_a_model_that_leaves_a_recursion_to_be_run_gives_no_values():
    assert check(RECURSION, Interpretation(1, {}, recursive=True), never) == ("kernel", None, None)


def test_what_is_too_large_to_redo_is_the_solvers_word(monkeypatch):
    monkeypatch.setattr(obligations, "SEARCH_FUEL", 1)
    monkeypatch.setattr(obligations, "CIRCUIT_FUEL", 1)
    assert check(CHOICE, StableModel(frozenset({2})), never).assurance == "solver"
    assert check(COIN, Probabilities((THIRD,)), never).assurance == "solver"
    for obligation, impossible in (CHOICE, StableModel(frozenset({1, 2}))), (COIN, Probabilities((Fraction(2),))):
        with pytest.raises(BadCertificate):
            check(obligation, impossible, never)
