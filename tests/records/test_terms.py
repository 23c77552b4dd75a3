"""The reader of a record's terms, and the sentences that a model says are settled."""

from fractions import Fraction

import pytest
from forging import proofs_of
from logics.comparing import checked

from proofweave import recheck
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import MALFORMED, Fuel, TooLarge
from proofweave.kernel.core.terms import BOOL, FALSE, INT, OBJ, REAL, TRUE, App, Var
from proofweave.records.terms import TermReader, TermWriter

P, Q, A, B, X, N, V = range(7)
START = [
    ["app", "p", "bool"], ["app", "q", "bool"], ["app", "a", "obj"], ["app", "b", "obj"],
    ["app", "x", "real"], ["app", "n", "int"], ["var", 0, "real"],
]  # fmt: skip
NEXT = len(START)
p, q, a, b, x, n = App("p", BOOL), App("q", BOOL), App("a", OBJ), App("b", OBJ), App("x", REAL), App("n", INT)
v = Var(0, REAL)


def reader(rows, fuel=10_000):
    return TermReader(rows, Fuel(fuel, "reading the terms", lambda: False))


ACCEPTED = [
    ([["true"]], TRUE),
    ([["true"], ["not", NEXT]], FALSE),
    ([["and", P, Q]], build.conjoin([p, q])),
    ([["iff", P, Q]], build.equal(p, q)),
    ([["eq", A, B]], build.equal(a, b)),
    ([["le", V, X], ["forall", V, NEXT]], build.forall(v, build.at_most(v, x))),
    ([["app", "f", "int", A, X]], App("f", INT, (a, x))),
    ([["var", -1, "obj"]], Var(-1, OBJ)),
    ([["num", "-6/8"]], build.num(Fraction(-3, 4))),
    ([["num", "1" + "0" * 5000]], build.num(10**5000)),
    ([["+", X, N]], build.add([x, n])),
    ([["*", X, N]], build.times(x, n)),
    ([["floor", X]], build.floor(x)),
    ([["ite", P, A, B]], build.choose(p, a, b)),
    ([["ite", P, X, N]], build.choose(p, x, n)),
    ([["/", X, N]], build.divide(x, n)),
    ([["^", X, N]], build.power(x, n)),
    ([["add_months", X, N]], build.add_months(x, n)),
    # These come out in normal form.
    ([["not", P], ["not", NEXT]], p),
    ([["and"]], TRUE),
    ([["and", P, P]], p),
    ([["eq", A, A]], TRUE),
    ([["forall", V, P]], p),
    ([["floor", N]], n),
    ([["num", "2"], ["num", "3"], ["le", NEXT + 1, NEXT]], FALSE),
    ([["num", "2"], ["num", "3"], ["^", NEXT, NEXT + 1]], build.num(8)),
]
REJECTED = {
    "no list": ["true"],
    "an empty row": [[]],
    "an unknown operation": [["or", P, Q]],
    "an operation that is no text": [[["not"], P]],
    "too few arguments": [["le", X]],
    "too many arguments": [["not", P, Q]],
    "an argument to true": [["true", P]],
    "a reference to itself": [["not", NEXT]],
    "a reference to a later row": [["not", NEXT + 1], ["true"]],
    "a reference from the end": [["true"], ["not", -1]],
    "a truth value as a reference": [["not", True]],
    "a text as a reference": [["not", "0"]],
    "a float as a reference": [["not", 0.0]],
    "a negated number": [["not", X]],
    "numbers under eq": [["eq", X, N]],
    "individuals under iff": [["iff", A, B]],
    "individuals in order": [["le", A, B]],
    "a formula in a sum": [["+", X, P]],
    "branches of two sorts": [["ite", P, A, X]],
    "branches that are formulas": [["ite", P, P, Q]],
    "a constant that is bound": [["forall", A, P]],
    "a bound variable of another sort": [["var", 0, "int"], ["le", V, X], ["forall", NEXT, NEXT + 1]],
    "a variable of two sorts": [["var", 0, "int"], ["le", V, NEXT]],
    "a variable for a formula": [["var", 0, "bool"]],
    "a truth value as an index": [["var", True, "real"]],
    "a formula as an argument": [["app", "f", "obj", P]],
    "no name": [["app", "", "obj"]],
    "an unknown sort": [["app", "f", "set"]],
    **{
        f"the number {text!r:.12}": [["num", text]]
        for text in (1, "0.5", "1e3", "1/0", "1/-2", "٣", "1\n", "9" * 70_001)
    },
}


@pytest.mark.parametrize(("rows", "term"), ACCEPTED, ids=[str(rows)[:50] for rows, _ in ACCEPTED])
def test_an_accepted_row_gives_its_term_which_is_written_and_read_again(rows, term):
    assert reader(START + rows)(NEXT + len(rows) - 1) == term
    write = TermWriter()
    index = write(term)
    assert reader(write.rows)(index) == term


@pytest.mark.parametrize("name", REJECTED)
def test_a_rejected_row(name):
    with pytest.raises(MALFORMED):
        reader(START + REJECTED[name])


@pytest.mark.parametrize("index", [X, NEXT, NEXT + 1], ids=["a number", "a free variable", "no row"])
def test_only_a_closed_formula_is_a_formula(index):
    read = reader([*START, ["le", V, X]])
    assert read.formulas([P, Q]) == (p, q)
    with pytest.raises(MALFORMED):
        read.formulas([P, index])


def test_reading_is_bounded():
    with pytest.raises(TooLarge):
        reader([*START, ["and", *[P] * 200]], fuel=100)


HOLDS = {"premises": ["forall x: real. x > 2 -> x > 1", "a"], "goal": "a"}
FAILS = {"premises": ["not forall x: real. x > 2 -> x > 3", "a"], "goal": "a"}
IRRATIONAL = {"premises": ["2^(1/2) < 2", "a"], "goal": "a"}
NO_PROOF = {"kind": "refutation", "lemmas": [], "inferences": []}


def settlements(record):
    found = [one for proof in proofs_of(record) for one in proof["certificate"].get("settled", ())]
    assert found
    return found


@pytest.mark.parametrize(
    ("case", "forgery"),
    [
        (HOLDS, {"refutation": NO_PROOF}),
        (HOLDS, {"holds": False}),
        (HOLDS, {"sentence": 0}),
        (FAILS, {"counterexample": "4"}),
        (FAILS, {"holds": True}),
        (IRRATIONAL, {"refutation": NO_PROOF}),
        (IRRATIONAL, {"holds": True}),
    ],
)
def test_a_forged_settlement_is_refused(case, forgery):
    record = checked(case)
    assert record["status"] == "supported"
    for settlement in settlements(record):
        settlement.update(forgery)
    found = recheck(record)
    assert not found.stands
    assert found.problems[0].startswith("certificate 1: ")


@pytest.mark.parametrize("evidence", [{}, {"refutation": NO_PROOF}, {"counterexample": "0"}])
def test_a_false_sentence_cannot_be_settled_to_make_premises_consistent(evidence):
    """The premise is made false in its text and its terms alike, so only the settlement is left to give it away."""
    record = checked(HOLDS)
    record["case"]["premises"][0]["formula"] = record["premises"][0]["formula"] = "forall x: real. x > 2 -> x > 3"
    record["terms"][record["terms"].index(["num", "1"])] = ["num", "3"]
    for settlement in settlements(record) if evidence else ():
        del settlement["refutation"]
        settlement.update(evidence)
    found = recheck(record)
    assert not found.stands
    assert found.problems[0].startswith("certificate 1: ")
    assert not [problem for problem in found.problems if "its terms" in problem]
