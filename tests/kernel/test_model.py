"""Models written out in full."""

from fractions import Fraction

import pytest
from kernel.building import AMOUNT, ANN, BOB, WHO, WHOLE, WHOM, A, B, N, X, Y, fuel, p

from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.model import Interpretation, Settlement, check_model
from proofweave.kernel.certificates.refutation import Inference, Refutation
from proofweave.kernel.core.build import (
    ONE,
    ZERO,
    add,
    at_most,
    conjoin,
    disjoin,
    divide,
    equal,
    forall,
    less,
    negate,
    num,
    power,
    times,
)
from proofweave.kernel.core.limits import MALFORMED, BadCertificate, TooLarge
from proofweave.kernel.core.terms import FALSE, INT, OBJ, REAL, TRUE, App, Var


class Everywhere(dict):
    """Offers the same evidence for every sentence."""

    def __missing__(self, key):
        return self["evidence"]


def check(formula, rows=None, size=1, otherwise=None, settled=None):
    model = Interpretation(size, rows or {}, otherwise or {}, Everywhere(evidence=settled))
    return check_model([formula], model, fuel())


ALL, APART = forall(WHO, p(WHO)), negate(equal(ANN, BOB))
BETWEEN = conjoin((less(ZERO, N), less(N, ONE)))
SMALL = forall(WHOLE, at_most(WHOLE, X))
ALL_REALS, NO_PROOF = forall(AMOUNT, p(AMOUNT)), Settlement(True, Refutation((), ()))
HALF_OPEN = forall(WHOLE, disjoin((at_most(WHOLE, ZERO), at_most(ONE, WHOLE))))
HALF, FIRST, SECOND = Fraction(1, 2), Var(0, REAL), Var(1, REAL)
SEVEN = equal(divide(X, Y), num(7))

ACCEPTED = {
    "a true atom": (A, {"rows": {"a/0": {(): True}}}),
    "an unlisted atom is false": (negate(A), {}),
    "two individuals": (APART, {"size": 2, "rows": {"bob/0": {(): 1}}}),
    "every row": (ALL, {"size": 2, "rows": {"p/1": {(0,): True, (1,): True}}}),
    "an otherwise term": (ALL, {"size": 3, "otherwise": {"p/1": TRUE}}),
    "exact thirds": (equal(times(num(3), X), ONE), {"rows": {"x/0": {(): Fraction(1, 3)}}}),
    "any value for a division by zero": (SEVEN, {"rows": {"/": {(0, 0): Fraction(7)}}}),
    "an otherwise term for a division by zero": (SEVEN, {"otherwise": {"/": add((FIRST, num(7)))}}),
    "a counterexample": (negate(SMALL), {"settled": Settlement(False, Fraction(1))}),
    "all reals by an otherwise term": (ALL_REALS, {"otherwise": {"p/1": TRUE}}),
    "arguments in their order": (p(ZERO, ONE), {"otherwise": {"p/2": less(FIRST, SECOND)}}),
    "individuals as their numbers": (forall(WHO, p(WHO, WHO)), {"size": 3, "otherwise": {"p/2": equal(FIRST, SECOND)}}),
    "a row before the otherwise term": (p(ONE), {"rows": {"p/1": {(1,): True}}, "otherwise": {"p/1": FALSE}}),
    "a whole argument as a whole value": (
        forall(WHOLE, equal(App("f", INT, (WHOLE,)), WHOLE)),
        {"otherwise": {"f/1": FIRST}},
    ),
}
REJECTED = {
    "a false atom": (A, {"rows": {"a/0": {(): False}}}),
    "a number for a truth value": (A, {"rows": {"a/0": {(): Fraction(1)}}}),
    "a truth value for a number": (equal(X, ONE), {"rows": {"x/0": {(): True}}}),
    "no individuals": (ALL, {"size": 0}),
    "too many individuals": (TRUE, {"size": 10**12}),
    "an individual outside the domain": (APART, {"rows": {"bob/0": {(): 1}}}),
    "an otherwise term outside the domain": (APART, {"otherwise": {"bob/0": ONE}}),
    "a row short": (ALL, {"size": 2, "rows": {"p/1": {(0,): True}}}),
    "a row against the otherwise term": (ALL, {"size": 2, "rows": {"p/1": {(1,): False}}, "otherwise": {"p/1": TRUE}}),
    "half a whole number": (BETWEEN, {"rows": {"n/0": {(): HALF}}}),
    "half a whole number by an otherwise term": (BETWEEN, {"otherwise": {"n/0": num(HALF)}}),
    "an otherwise term with a symbol": (A, {"rows": {"b/0": {(): True}}, "otherwise": {"a/0": B}}),
    "an otherwise term with a quantifier": (
        p(X),
        {"otherwise": {"p/1": negate(forall(FIRST, at_most(FIRST, ONE)))}, "settled": Settlement(False, Fraction(2))},
    ),
    "an otherwise term with an argument too many": (p(X), {"otherwise": {"p/1": at_most(SECOND, ONE)}}),
    "an otherwise term with a rule's variable": (p(X), {"otherwise": {"p/1": at_most(Var(-1, REAL), ONE)}}),
    "an otherwise term that takes an argument for whole": (p(X), {"otherwise": {"p/1": at_most(WHOLE, ONE)}}),
    "an otherwise number for a truth value": (p(X), {"otherwise": {"p/1": ONE}}),
    "an otherwise truth value for a number": (equal(X, ONE), {"otherwise": {"x/0": TRUE}}),
    "a real argument as a whole value": (
        forall(AMOUNT, equal(App("f", INT, (AMOUNT,)), AMOUNT)),
        {"otherwise": {"f/1": FIRST}},
    ),
    "a number as an individual": (
        forall(AMOUNT, p(App("g", OBJ, (AMOUNT,)))),
        {"otherwise": {"g/1": FIRST, "p/1": TRUE}},
    ),
    "a table for a division that has a value": (
        SEVEN,
        {"rows": {"y/0": {(): Fraction(1)}, "/": {(0, 1): Fraction(7)}}},
    ),
    "a counterexample that is none": (negate(SMALL), {"settled": Settlement(False, Fraction(0))}),
    "a counterexample that is not whole": (negate(HALF_OPEN), {"settled": Settlement(False, HALF)}),
    "a counterexample in place of a proof": (SMALL, {"settled": Settlement(True, Fraction(1))}),
    "a proof in place of a counterexample": (negate(SMALL), {"settled": NO_PROOF._replace(holds=False)}),
    "all numbers on no proof": (SMALL, {"settled": NO_PROOF}),
    "all reals but one row": (
        ALL_REALS,
        {"rows": {"p/1": {(5,): False}}, "otherwise": {"p/1": TRUE}, "settled": NO_PROOF},
    ),
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_a_model_of_a_formula_is_no_model_of_its_negation(name):
    formula, proof = ACCEPTED[name]
    check(formula, **proof)
    with pytest.raises(BadCertificate, match="false in the model"):
        check(negate(formula), **proof)


@pytest.mark.parametrize("name", REJECTED)
def test_rejected(name):
    formula, proof = REJECTED[name]
    with pytest.raises(MALFORMED):
        check(formula, **proof)


def test_a_sentence_about_all_numbers_is_settled_by_a_refutation():
    new = App("!1", INT)
    farkas = Inference((at_most(new, ZERO), at_most(ONE, new)), (Fraction(1), Fraction(1)))
    check(HALF_OPEN, settled=Settlement(True, Refutation((Lemma("witness", (HALF_OPEN, new)),), (farkas,))))
    with pytest.raises(BadCertificate):
        check(HALF_OPEN, settled=NO_PROOF)


def test_an_irrational_power_takes_no_value_from_a_table():
    claim = equal(power(num(2), num(Fraction(1, 2))), ONE)
    with pytest.raises(BadCertificate):
        check(claim, {"^": {(2, HALF): Fraction(1)}}, settled=NO_PROOF)


def test_a_large_domain_runs_out_of_fuel():
    with pytest.raises(TooLarge):
        check(forall(WHO, forall(WHOM, p(WHO, WHOM))), size=100_000, otherwise={"p/2": TRUE})
