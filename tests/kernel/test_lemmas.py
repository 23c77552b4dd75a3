"""Each schema writes the formula that it should, and refuses terms that would make a false one."""

from fractions import Fraction

import pytest
from kernel.building import AMOUNT, ANN, BOB, CY, WHO, WHOLE, WHOM, A, B, M, N, X, Y, p

from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.core.build import (
    ONE,
    ZERO,
    add,
    at_most,
    choose,
    conjoin,
    disjoin,
    divide,
    equal,
    floor,
    forall,
    implies,
    less,
    negate,
    num,
    power,
    times,
)
from proofweave.kernel.core.limits import MALFORMED
from proofweave.kernel.core.terms import OBJ, App

HALF = num(Fraction(1, 2))
ALL, PAIRS = forall(WHO, p(WHO)), forall(WHO, forall(WHOM, p(WHO, WHOM)))
WHOLES, REALS = forall(WHOLE, p(WHOLE)), forall(AMOUNT, p(AMOUNT))
SHADOWED = forall(WHO, conjoin((p(WHO, ANN), ALL)))
ROOT, RATIO, EITHER, FLOOR = power(num(2), HALF), divide(X, Y), choose(A, X, Y), floor(X)
LOW, HIGH = num(Fraction("1.414")), num(Fraction("1.415"))

ACCEPTED = [
    ("instance", [ALL, ANN], implies(ALL, p(ANN))),
    ("instance", [PAIRS, ANN, BOB], implies(PAIRS, p(ANN, BOB))),
    ("instance", [PAIRS, ANN], implies(PAIRS, forall(WHOM, p(ANN, WHOM)))),
    ("instance", [SHADOWED, BOB], implies(SHADOWED, conjoin((p(BOB, ANN), ALL)))),
    ("instance", [WHOLES, N], implies(WHOLES, p(N))),
    ("instance", [REALS, N], implies(REALS, p(N))),
    ("congruence", [p(ANN), BOB], implies(equal(ANN, BOB), equal(p(ANN), p(BOB)))),
    ("congruence", [RATIO, X, N], implies(equal(Y, N), equal(RATIO, divide(X, N)))),
    ("product", [X, Y, M, N], implies(conjoin((equal(X, M), equal(Y, N))), equal(times(X, Y), times(M, N)))),
    ("product", [Y, X, Y, HALF], implies(equal(X, HALF), equal(times(X, Y), times(HALF, Y)))),
    ("witness", [ALL, ANN], implies(p(ANN), ALL)),
    ("witness", [PAIRS, ANN, BOB], implies(p(ANN, BOB), PAIRS)),
    ("witness", [PAIRS, ANN], implies(forall(WHOM, p(ANN, WHOM)), PAIRS)),
    ("witness", [WHOLES, N], implies(p(N), WHOLES)),
    ("chain", [ANN, BOB, CY], implies(conjoin((equal(ANN, BOB), equal(BOB, CY))), equal(ANN, CY))),
    ("definition", [EITHER], choose(A, equal(EITHER, X), equal(EITHER, Y))),
    ("definition", [FLOOR], conjoin((at_most(FLOOR, X), less(X, add((FLOOR, ONE)))))),
    ("definition", [RATIO], disjoin((equal(Y, ZERO), equal(times(RATIO, Y), X)))),
    ("split", [N, num(3)], disjoin((at_most(N, num(3)), at_most(num(4), N)))),
    ("root", [ROOT, LOW], at_most(LOW, ROOT)),
    ("root", [ROOT, HIGH], less(ROOT, HIGH)),
]
REJECTED = {
    "an unknown schema": ("axiom", [A]),
    "a free variable, which could be captured": ("instance", [PAIRS, WHOM]),
    "a real for a whole number": ("instance", [WHOLES, X]),
    "a half for a whole number": ("instance", [WHOLES, HALF]),
    "a number for an individual": ("instance", [ALL, N]),
    "an individual for a number": ("instance", [REALS, ANN]),
    "too many values": ("instance", [ALL, ANN, BOB]),
    "an instance of an exists": ("instance", [negate(ALL), ANN]),
    "a witness of an open formula": ("witness", [forall(WHO, p(WHO, WHOM)), ANN]),
    "a witness that is a number": ("witness", [WHOLES, ONE]),
    "a witness with an argument": ("witness", [ALL, App("f", OBJ, (ANN,))]),
    "a whole witness for a real": ("witness", [REALS, N]),
    "a real witness for a whole number": ("witness", [WHOLES, X]),
    "too many witnesses": ("witness", [ALL, ANN, BOB]),
    "a witness of an exists": ("witness", [negate(ALL), ANN]),
    "a product of individuals": ("product", [ANN, BOB, ANN, CY]),
    "a product with a formula": ("product", [X, A, Y, B]),
    "a product with a factor short": ("product", [X, Y, M]),
    "congruence of a product, whose factors have no order": ("congruence", [times(X, Y), M, N]),
    "congruence of a floor": ("congruence", [FLOOR, Y]),
    "congruence under a binder": ("congruence", [ALL, ANN, A]),
    "congruence of a constant": ("congruence", [A]),
    "congruence with an argument short": ("congruence", [p(ANN, BOB), CY]),
    "congruence across sorts": ("congruence", [p(ANN), X]),
    "a chain across sorts": ("chain", [ANN, B, BOB]),
    "the definition of a symbol": ("definition", [p(X, Y)]),
    "the definition of a product": ("definition", [times(X, Y)]),
    "a split of a real": ("split", [X, ONE]),
    "a split of half a whole number": ("split", [times(HALF, M), ONE]),
    "a split at a real": ("split", [N, HALF]),
    "the root of a negative number": ("root", [power(num(-2), HALF), ONE]),
    "the root of an unknown": ("root", [power(X, HALF), ONE]),
    "a negative estimate": ("root", [ROOT, num(-2)]),
    "a root too large to test": ("root", [power(num(2), num(Fraction(1, 10**9))), LOW]),
}


@pytest.mark.parametrize(("schema", "terms", "formula"), ACCEPTED)
def test_accepted(schema, terms, formula):
    assert Lemma(schema, tuple(terms)).formula() == formula


@pytest.mark.parametrize("name", REJECTED)
def test_rejected(name):
    schema, terms = REJECTED[name]
    with pytest.raises(MALFORMED):
        Lemma(schema, tuple(terms)).formula()
