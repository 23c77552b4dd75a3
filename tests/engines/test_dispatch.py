"""Which engine answers, and that the kernel accepts what each one gives."""

import os
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path

import pytest
from kernel.building import AMOUNT, ANN, BOB, WHO, WHOLE, WHOM, A, B, M, N, X, Y, p
from logics.comparing import seeded

from proofweave.engines import builtin, probability, rules, smt, workers
from proofweave.engines.dispatch import Engines
from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.certificates.obligations import Open, Satisfiable, SolversWord, Theorem, denies
from proofweave.kernel.certificates.stable import Clause, Program
from proofweave.kernel.core.build import (
    ONE,
    ZERO,
    add,
    at_most,
    conjoin,
    disjoin,
    divide,
    equal,
    floor,
    forall,
    implies,
    less,
    minus,
    negate,
    num,
    power,
    times,
)
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.terms import OBJ, REAL, App, Var


def later():
    return time.monotonic() + 120


def assurance(obligation, answer):
    proof = Oracle(None, lambda: False).confirm(obligation, answer)
    assert proof.confirmed, proof.answer.note
    return proof.confirmed.assurance


def exists(variable, body):
    return negate(forall(variable, negate(body)))


def f(*args):
    return App("f", REAL, args)


TWO, HUGE, INNER = num(2), num(10**5000), Var(1, REAL)
ROOT = power(TWO, num(Fraction(1, 2)))
ABOVE = forall(AMOUNT, implies(less(X, AMOUNT), less(ONE, AMOUNT)))
ENDLESS = forall(WHO, exists(WHOM, conjoin((p(WHO, WHOM), negate(p(WHOM, WHO))))))
ONE_FOR_ALL, EACH_HAS_ONE = exists(WHO, forall(WHOM, p(WHO, WHOM))), forall(WHO, exists(WHOM, p(WHOM, WHO)))
NEGATIVE_SQUARE = less(add((times(X, X), times(Y, Y))), times(TWO, times(X, Y)))
POSSIBLE = {
    "nothing": [],
    "two individuals": [p(ANN), negate(p(BOB))],
    "a witness": [negate(forall(WHO, p(WHO))), p(ANN)],
    "a model that must close on itself": [ENDLESS],
    "all numbers above one": [ABOVE],
    "not all numbers above one": [negate(ABOVE)],
    "a quantifier that does not matter": [disjoin((ABOVE, A)), A],
    "a product": [equal(times(X, Y), num(6)), equal(X, TWO)],
    "a division by zero": [equal(divide(X, Y), num(7)), equal(Y, ZERO)],
    "an irrational value": [equal(f(ONE), ROOT), less(f(ONE), TWO)],
    "a long number": [equal(X, HUGE)],
}
IMPOSSIBLE = {
    "equality": [equal(ANN, BOB), p(ANN), negate(p(BOB))],
    "two witnesses": [ONE_FOR_ALL, negate(EACH_HAS_ONE)],
    "a name like a witness's": [negate(forall(WHO, p(WHO))), forall(WHO, conjoin((p(WHO), p(App("!1", OBJ), WHO))))],
    "parity": [equal(times(TWO, M), add((times(TWO, N), ONE)))],
    "a floor": [less(X, floor(X))],
    "a greatest whole number": [forall(WHOLE, at_most(WHOLE, X))],
    "a product": [equal(times(X, Y), num(7)), equal(X, TWO), equal(Y, num(3))],
    "a product of irrationals": [equal(X, ROOT), less(num(3), times(X, X))],
    "a long number": [at_most(HUGE, X), less(times(HUGE, X), ONE)],
}


@pytest.mark.parametrize("name", POSSIBLE)
def test_the_search_finds_a_model(name):
    obligation = Satisfiable(tuple(POSSIBLE[name]))
    answer = builtin.search(obligation, later())
    assert isinstance(answer.certificate, Interpretation) and assurance(obligation, answer) == "kernel"
    assert not any(symbol.startswith("!") for symbol in answer.certificate.rows)


@pytest.mark.parametrize("name", IMPOSSIBLE)
def test_the_search_refutes_only_what_clashes(name):
    obligation = Satisfiable((implies(A, B), *IMPOSSIBLE[name], A))
    answer = builtin.search(obligation, later())
    assert denies(answer.certificate) and assurance(obligation, answer) == "kernel"
    assert answer.uses == tuple(range(1, len(IMPOSSIBLE[name]) + 1))


def test_each_variable_of_each_formula_has_a_witness_of_its_own():
    pairs, swapped = forall(WHO, forall(WHOM, p(WHO, WHOM))), forall(WHO, forall(WHOM, p(WHOM, WHO)))
    refutation = builtin.search(Satisfiable((negate(equal(pairs, swapped)),)), later()).certificate
    names = [new.name for lemma in refutation.lemmas if lemma.schema == "witness" for new in lemma.terms[1:]]
    assert names == ["!1", "!2", "!3", "!4"]


@pytest.mark.parametrize(
    ("obligation", "effort"),
    [
        (Satisfiable((ENDLESS,)), "quick"),
        (Satisfiable((ENDLESS,), "quick"), "full"),
        (Satisfiable((NEGATIVE_SQUARE,)), "full"),
        (Theorem((), A), "full"),
    ],
)
def test_what_the_search_cannot_settle_is_open(obligation, effort):
    answer = builtin.search(obligation, later(), effort)
    assert isinstance(answer.certificate, Open) and not answer.certificate.failed and answer.note


def test_the_search_loads_no_outside_engine_and_ignores_the_order_of_hashes():
    script = """
import sys, time
from proofweave.engines import builtin
from proofweave.kernel.certificates.obligations import Satisfiable
from proofweave.kernel.core.build import forall, implies, negate
from proofweave.kernel.core.terms import App, Var
x = Var(0, "obj")
rules = [forall(x, implies(App(a, "bool", (x,)), App(b, "bool", (x,)))) for a, b in ("ab", "bd", "ac", "cd", "ad")]
print(builtin.search(Satisfiable((*rules[:4], negate(rules[4]))), time.monotonic() + 60))
print(sorted({"z3", "clingo", "problog", "proofweave.engines.workers"} & set(sys.modules)))
"""
    source = str(Path(builtin.__file__).parents[2])
    settings = [os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": source} for seed in "12"]
    one, other = (subprocess.check_output([sys.executable, "-c", script], env=env, text=True) for env in settings)
    assert one == other and "Refutation" in one and one.endswith("\n[]\n")


def test_z3_gives_its_word_where_there_is_no_certificate():
    obligation, engines = Satisfiable((A, NEGATIVE_SQUARE)), Engines(later())
    answer = engines(obligation, "")
    assert isinstance(answer.certificate, SolversWord) and assurance(obligation, answer) == "solver"
    assert (
        (answer.engine, list(engines.seconds)) == ("z3", ["z3"]) and 1 in answer.uses and "define-fun" in answer.input
    )


def test_a_quick_question_never_reaches_z3():
    answer = Engines(later())(Satisfiable((NEGATIVE_SQUARE,), "quick"), "")
    assert answer.engine == "search" and isinstance(answer.certificate, Open)


@pytest.mark.parametrize(
    "formulas",
    [
        [forall(AMOUNT, equal(f(AMOUNT), add((times(TWO, AMOUNT), ONE)))), less(f(X), ZERO)],
        [forall(AMOUNT, forall(INNER, equal(f(AMOUNT, INNER), minus(AMOUNT, INNER)))), less(f(X, Y), ZERO)],
        POSSIBLE["two individuals"],
        POSSIBLE["a division by zero"],
    ],
)
def test_a_model_of_z3_becomes_a_certificate(formulas):
    assert assurance(Satisfiable(tuple(formulas)), smt.ask_z3(formulas, Engines(later()))) == "kernel"


def test_what_z3_refutes_is_searched_again_for_a_certificate():
    formulas = (A, *IMPOSSIBLE["equality"])
    answer = smt.decide(formulas, Engines(later()))
    assert (answer.engine, answer.uses, assurance(Satisfiable(formulas), answer)) == ("z3", (1, 2, 3), "kernel")


@pytest.mark.parametrize("crashed", [True, False])
def test_only_a_crash_is_a_failure(monkeypatch, crashed):
    def fail(*_):
        raise workers.WorkerFailed("it stopped", crashed=crashed)

    monkeypatch.setattr(workers, "call", fail)
    answer = Engines(later())(Satisfiable((NEGATIVE_SQUARE,)), "")
    assert (answer.certificate.failed, answer.note) == (crashed, "z3 gave no answer: it stopped")


@seeded(40)
def test_the_search_and_clingo_find_equally_cheap_models(rng):
    def some():
        return tuple(rng.sample(range(1, 7), rng.choice([0, 0, 1, 1, 2])))

    heads = [rng.randint(0, 6) for _ in range(rng.randint(3, 10))]
    clauses = tuple(Clause(head, some(), some(), bool(head) and rng.random() < 0.4) for head in heads)
    costs = tuple(tuple((atom, rng.randint(1, 3)) for atom in some()) for _ in range(rng.randint(0, 2)))
    program, engines = Program(clauses, costs), Engines(later())
    answers = engines(program, ""), rules.ask_clingo(program, engines)
    assert [(one.engine, assurance(program, one)) for one in answers] == [("search", "kernel"), ("clingo", "kernel")]
    ours, theirs = (None if one.certificate.atoms is None else program.cost(one.certificate.atoms) for one in answers)
    assert ours == theirs


@seeded(20)
def test_the_search_and_problog_give_the_same_probabilities(rng):
    def rule():
        positive, negative = rng.sample(range(1, 8), rng.randint(1, 2)), rng.sample(range(1, 5), rng.randint(0, 1))
        return Clause(rng.randint(5, 7), tuple(positive), tuple(negative))

    coins = tuple((atom, Fraction(rng.randint(0, 7), 7)) for atom in range(1, 5))
    lottery, engines = Lottery(tuple(rule() for _ in range(8)), coins, (1, 5, 6, 7)), Engines(later())
    ours, theirs = engines(lottery, ""), probability.ask_problog(lottery, engines)
    assert (ours.engine, theirs.engine, assurance(lottery, theirs)) == ("search", "ProbLog", "kernel")
    assert ours.certificate.values == theirs.certificate.values


def test_a_program_too_large_for_the_search_goes_to_clingo():
    choices = (Clause(atom, free=True) for atom in range(1, 41))
    program = Program((*choices, Clause(41, (), (41,)), Clause(42, tuple(range(1, 42)))))
    answer = Engines(later())(program, "")
    assert (answer.engine, answer.certificate.atoms) == ("clingo", None)


def test_a_lottery_too_large_for_the_search_goes_to_problog():
    """The first rule fixes an order of the coins in which the diagram for the others doubles with each pair."""
    pairs, rare = 12, Fraction(1, 10**200)
    coins = tuple((atom, rare) for atom in range(1, 2 * pairs + 1))
    clauses = Clause(99, tuple(range(1, pairs + 1))), *(Clause(100, (n, n + pairs)) for n in range(1, pairs + 1))
    answer = Engines(later())(Lottery(clauses, coins, (99, 100)), "")
    assert answer.engine == "ProbLog"
    assert answer.certificate.values == (rare**pairs, 1 - (1 - rare**2) ** pairs)
