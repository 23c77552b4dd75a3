"""Refutations written out in full."""

import itertools
from fractions import Fraction

import pytest
from kernel.building import ANN, BOB, WHO, WHOM, A, B, X, fuel, p
from logics.comparing import seeded

from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.refutation import Inference, Refutation, check_refutation
from proofweave.kernel.core.build import (
    ONE,
    at_most,
    conjoin,
    disjoin,
    equal,
    forall,
    implies,
    negate,
    num,
    signed,
)
from proofweave.kernel.core.limits import MALFORMED, BadCertificate, Fuel, OutOfTime, TooLarge
from proofweave.kernel.core.terms import BOOL, FALSE, OBJ, App

CORNERS = [disjoin(pair) for pair in itertools.product((A, negate(A)), (B, negate(B)))]
GAP = [at_most(X, ONE), at_most(num(2), X)]
NO_GAP, ONES = tuple(map(negate, GAP)), (Fraction(1), Fraction(1))
ALL, PAIRS = forall(WHO, p(WHO)), forall(WHO, forall(WHOM, p(WHO, WHOM)))
ALL_BUT_ANN, AT_ANN = [ALL, negate(p(ANN))], Lemma("instance", (ALL, ANN))
NEW, NEWER = App("!1", OBJ), App("!2", OBJ)


def check(formulas, lemmas=(), steps=(), tank=None):
    check_refutation(formulas, Refutation(tuple(lemmas), tuple(steps)), tank or fuel())


def witness(*terms):
    return Lemma("witness", terms)


def instance(*terms):
    return Lemma("instance", terms)


@pytest.mark.parametrize(
    ("formulas", "proof"),
    [
        (CORNERS, {"steps": [Inference((A,))]}),
        (GAP, {"steps": [Inference(NO_GAP, ONES)]}),
        (ALL_BUT_ANN, {"lemmas": [AT_ANN]}),
    ],
)
def test_accepted_but_not_without_the_work(formulas, proof):
    check(formulas, **proof)
    with pytest.raises(BadCertificate, match="no contradiction"):
        check(formulas)


@pytest.mark.parametrize("formulas", [[FALSE], [A, implies(A, B), negate(B)], [equal(A, B), A, negate(B)]])
def test_propagation_alone_needs_every_formula(formulas):
    check(formulas)
    with pytest.raises(BadCertificate):
        check(formulas[1:])


@pytest.mark.parametrize(
    ("formulas", "proof"),
    [
        (CORNERS, {"steps": [Inference(())]}),
        (CORNERS[:3], {"steps": [Inference((A,)), Inference((negate(A),))]}),
        (CORNERS[:3], {"steps": [Inference((A,))]}),
        *((CORNERS, {"steps": [Inference((A, literal))]}) for literal in (X, ANN, p(WHO), 1, "a")),
        (GAP, {"steps": [Inference(tuple(GAP), ONES)]}),
        (GAP, {"steps": [Inference(NO_GAP, ONES[:1])]}),
        (GAP, {"steps": [Inference(NO_GAP[:1], ONES)]}),
        (GAP, {"steps": [Inference(NO_GAP)]}),
        (ALL_BUT_ANN, {"lemmas": [instance(ALL, BOB)]}),
        (ALL_BUT_ANN[1:], {"lemmas": [AT_ANN]}),
        ([negate(ALL), p(ANN)], {"lemmas": [witness(ALL, NEW)]}),
    ],
)
def test_rejected(formulas, proof):
    with pytest.raises(MALFORMED):
        check(formulas, **proof)


RENAMED, SWAPPED = forall(WHOM, p(WHOM)), forall(WHO, forall(WHOM, p(WHOM, WHO)))
NONE, SELF = forall(WHO, negate(p(WHO))), forall(WHO, p(WHO, WHO))
HIDES_ANN = forall(WHO, conjoin((p(ANN), p(WHO, WHO))))
IS_NEW, IS_NEWER = forall(WHO, equal(WHO, NEW)), forall(WHO, equal(WHO, NEWER))


def test_new_witnesses_are_accepted():
    check([RENAMED, negate(ALL)], [witness(ALL, NEW), instance(RENAMED, NEW)])
    check([SWAPPED, negate(PAIRS)], [witness(PAIRS, NEW, NEWER), instance(SWAPPED, NEWER, NEW)])
    one_by_one = [witness(PAIRS, NEW), witness(forall(WHOM, p(NEW, WHOM)), NEWER)]
    check([SWAPPED, negate(PAIRS)], [instance(SWAPPED, NEWER, NEW), *one_by_one])


STALE = {
    "named in a formula": ([negate(ALL), p(ANN)], [witness(ALL, ANN)]),
    "named under a quantifier": ([negate(ALL), HIDES_ANN], [witness(ALL, ANN), instance(HIDES_ANN, ANN)]),
    "the witness of another formula": ([negate(ALL), negate(NONE)], [witness(ALL, NEW), witness(NONE, NEW)]),
    "used for two variables": ([SELF, negate(PAIRS)], [witness(PAIRS, NEW, NEW), instance(SELF, NEW)]),
    "named in its own formula": (
        [negate(equal(ANN, BOB))],
        [witness(IS_NEW, NEW), instance(IS_NEW, ANN), instance(IS_NEW, BOB), Lemma("chain", (ANN, NEW, BOB))],
    ),
    "two that name each other": ([], [witness(IS_NEWER, NEW), witness(IS_NEW, NEWER)]),
    "named in the formula of an earlier witness": ([], [witness(IS_NEW, NEWER), witness(ALL, NEW)]),
}


@pytest.mark.parametrize("name", STALE)
def test_a_witness_must_be_new(name):
    with pytest.raises(BadCertificate, match="not a new name"):
        check(*STALE[name])


@seeded(20)
def test_no_steps_refute_clauses_that_have_a_model(rng):
    atoms = {App(name, BOOL): rng.random() < 0.5 for name in "abcd"}
    true = [atom if value else negate(atom) for atom, value in atoms.items()]
    formulas = [disjoin((rng.choice(true), negate(rng.choice(true)), rng.choice(true))) for _ in range(8)]
    steps = []
    for _ in range(100):
        parts = rng.choices([*atoms, *formulas], k=rng.randint(0, 2))
        step = Inference(tuple(signed(part, rng.random() < 0.5) for part in parts))
        with pytest.raises(BadCertificate) as refusal:
            check(formulas, steps=[*steps, step])
        steps += [step] * ("no contradiction" in str(refusal.value))


def test_work_is_bounded_by_fuel_and_by_the_clock():
    lemmas = [AT_ANN] * 1000
    with pytest.raises(TooLarge):
        check(ALL_BUT_ANN, lemmas=lemmas, tank=fuel(1000))
    with pytest.raises(OutOfTime):
        check(ALL_BUT_ANN, lemmas=lemmas, tank=Fuel(10**9, "the test", lambda: True))
