"""What Lean proves, and what it must not."""

import itertools
import math
import random
import time
from fractions import Fraction

import pytest

from proofweave.engines.lean import find_lean, locate, process, prove
from proofweave.engines.lean.statement import Statement
from proofweave.kernel.certificates.obligations import LEAN_AXIOMS, LeanProof, Open, Theorem
from proofweave.kernel.core.build import (
    ONE,
    at_most,
    conjoin,
    times,
)
from proofweave.kernel.core.terms import REAL, App
from proofweave.syntax.parser import parse
from proofweave.syntax.vocabulary import Vocabulary

pytestmark = [pytest.mark.lean, pytest.mark.skipif(not find_lean(), reason="Lean is not installed")]
SUM = ["int s", "s(0) = 0", "forall n: nat. s(n+1) = s(n) + n + 1"]


def theorem(claim, premises=(), proof="", *, defined=True):
    statements = {f"p{n}": parse(text) for n, text in enumerate(premises)}
    vocabulary = Vocabulary(statements | {"claim": parse(claim)})
    goal = vocabulary.lower("claim", claim=True)
    hypotheses = tuple(vocabulary.lower(at, claim=False).formula for at in statements)
    return Theorem(hypotheses, conjoin((goal.defined, goal.formula)) if defined else goal.formula, proof)


def proved(answer):
    return isinstance(answer.certificate, LeanProof)


def left_open(answer):
    return isinstance(answer.certificate, Open) and not answer.certificate.failed


TRUE = [
    ("forall n: int, m: int. 2*n + 1 != 2*m", []),
    ("(a + b) * (a - b) = a^2 - b^2", ["int a, b"]),
    ("forall x: real, y: real. (x + y)^2 = x^2 + 2*x*y + y^2", []),
    ("x = 7/3", ["3 * x + 1 = 8"]),
    ("forall x: real. x != 0 -> x / x = 1", []),
    ("forall n: int. n mod -3 <= 0 and floor(n / 2) + ceil(n / 2) = n", []),
    ("forall n: int. (n^2 + n) mod 2 = 0", []),
    ("forall n: int. (n^3 - n) mod 3 = 0", []),
    ("forall x: real. floor(x) <= x and abs(x) >= x", []),
    ("forall x: real. x >= 0 -> sqrt(x)^2 = x", []),
    ("forall a: real, b: real. a^2 + b^2 >= 2*a*b", []),
    ("forall n: int. n * n >= 0", []),
    ("forall n: int. exists m: int. m > n", []),
    ("mortal(socrates)", ["forall x. man(x) -> mortal(x)", "man(socrates)"]),
    ("exists x. p(x)", ["forall x. p(x)"]),
    ("forall n: nat. 2*s(n) = n*(n+1)", SUM),
    ("forall n: nat. s(n) = n*(n+1)/2", SUM),
    ("forall n: nat. s(n) = n*(n+1)/2", SUM[1:]),
    ("s(4) = 10", SUM),
    ("x > 0", ["nat n", "x = n + 1"]),
    ("dose <= 25 mg", ["dose = 0.02 g"]),
    ("forall a: int, b: int. b > 0 -> a mod b < b", []),
    ("forall n: nat. f(n) >= 1", ["int f", "f(0) = 1", "forall n: nat. f(n+1) = (n+1) * f(n)"]),
    ("forall n: nat. 2^n > n", []),
    ("2^k > k", ["nat k"]),
    ("forall n: nat. (4^n - 1) mod 3 = 0", []),
    ("forall n: nat. g(n) = 2^n - 1", ["int g", "g(0) = 0", "forall n: nat. g(n+1) = 2*g(n) + 1"]),
    ("forall n: nat. q(n) = n^2", ["int q", "q(0) = 0", "forall n: int. n >= 1 -> q(n) = q(n-1) + 2*n - 1"]),
    ("forall n: nat. f(n) >= 1", ["int f", "f(0) = 1", "f(1) = 1", "forall n: nat. f(n+2) = f(n+1) + f(n)"]),
]


@pytest.mark.parametrize(("claim", "premises"), TRUE)
def test_proves(claim, premises):
    answer = prove(theorem(claim, premises), 120)
    assert proved(answer), answer.note + answer.input
    assert set(answer.certificate.axioms) <= LEAN_AXIOMS


# The conditions of definedness are left off, so that the value outside the domain is what decides.
FALSE = [
    ("forall x: real. x * x != 2", []),
    ("x / 0 = 0", []),
    ("forall n: int, m: int. m = 0 -> floor(n / m) = 0", []),
    ("x^n = 1", ["nat n", "n = 0", "x = 0"]),
    ("x^(-1) = 0", ["x = 0"]),
    ("sqrt(x) >= 0", []),
    ("n / 2 = 0", ["int n", "n = 1"]),
    ("forall n: nat. n - 1 >= 0", []),
    ("2^n >= 1", ["int n"]),
    ("n mod -3 >= 0", ["int n"]),
    ("f(x) = f(floor(x))", []),
    ("ann != bob", []),
    ("n >= 0", ["int n", "n >= 0 or p"]),
    ("add_months(d, 1) = d", []),
    ("forall n: int. 2*s(n) = n*(n+1)", SUM),
]


@pytest.mark.parametrize(("claim", "premises"), FALSE)
def test_does_not_prove(claim, premises):
    answer = prove(theorem(claim, premises, defined=False), 120)
    assert left_open(answer), answer.input
    assert "found no proof" in answer.note


@pytest.mark.parametrize(
    "proof",
    [
        "induction x'0",
        "intro x'0; induction x'0 <;> grind",
        "by\n  intro k hk\n  induction k with\n  | zero => simp [*] -- the base\n  | succ m ih => ring",
        "intros\ninduction x'0\n· grind\n· nlinarith [ih]",
    ],
)
def test_a_written_induction_is_followed(proof):
    answer = prove(theorem("forall n: nat. 2*s(n) = n*(n+1)", SUM, proof), 120)
    assert proved(answer) and answer.note == ""
    assert answer.certificate.tactic == "the step's proof"


def test_a_witness_can_be_given():
    claim = "exists n: int. n * n = 1369"
    assert proved(prove(theorem(claim, proof="use 37"), 120))


def test_a_failed_proof_is_reported_when_another_stands_in():
    answer = prove(theorem("forall x: real. x + x = 2 * x", proof="omega"), 120)
    assert proved(answer)
    assert "the step's proof failed" in answer.note


def test_no_name_from_the_case_reaches_lean():
    answer = prove(theorem("secret(sorry) -> secret(sorry) or axiom", proof="intro hidden; simp [hidden]"), 120)
    assert proved(answer)
    assert not any(word in answer.input for word in ("secret", "sorry", "axiom", "hidden"))


def test_a_hypothesis_too_large_to_state_is_left_out():
    huge = App("x", REAL)
    for _ in range(60):
        huge = times(huge, huge)
    easy = theorem("p or q", ["p"])
    assert proved(prove(Theorem((at_most(huge, ONE), *easy.hypotheses), easy.claim, ""), 120))
    assert "too large" in prove(Theorem((), at_most(huge, ONE), ""), 120).note


def expression(rng, depth):
    """A random expression in a and b, as our text and as Python's."""
    if not depth:
        leaf = rng.choice(["a", "b", "a", "b", "-3", "2", "1/2"])
        return f"({leaf})", leaf if leaf in "ab" else f"F('{leaf}')"
    left, right = expression(rng, depth - 1), expression(rng, rng.randrange(depth))
    forms = [(f"({{}} {op} {{}})",) * 2 for op in "+-*/"] + [
        ("({} mod {})", "({} % {})"),
        ("floor({} / {})", "F(floor({} / {}))"),
        ("ceil({})", "F(ceil({}))"),
        ("min({}, {})",) * 2,
        ("({}^2)", "({}**2)"),
        ("({}^b)", "({}**b)"),
    ]
    return tuple(
        form.format(*pair) for form, pair in zip(rng.choice(forms), zip(left, right, strict=True), strict=True)
    )


def false_statements(seed):
    """Statements that brute force refutes, though many other values of a and b may satisfy them."""
    rng = random.Random(seed)
    while True:
        (left, one), (right, other) = expression(rng, 2), expression(rng, 1)
        sign, sort = rng.choice(["<=", "<", "!=", "="]), rng.choice(["int", "nat", "real"])
        code, outcomes = f"{one} {'==' if sign == '=' else sign} {other}", []
        for a, b in itertools.product(range(0 if sort == "nat" else -3, 4), range(-2, 3)):
            names = {"a": Fraction(a), "b": Fraction(b), "F": Fraction, "floor": math.floor, "ceil": math.ceil}
            try:
                outcomes.append((eval(code, names), a, b))
            except ZeroDivisionError:
                continue
        failing = [(a, b) for holds, a, b in outcomes if not holds]
        if 0 < len(failing) <= len(outcomes) // 2:
            a, b = rng.choice(failing)
            pinned = f"a = {a} and b = {b} -> " if rng.random() < 0.6 else ""
            yield f"forall a: {sort}. forall b: int. {pinned}{left} {sign} {right}"


@pytest.mark.parametrize("claim", list(itertools.islice(false_statements(4), 8)))
def test_random_false_statements_are_never_proved(claim):
    answer = prove(theorem(claim, defined=False), 120)
    assert left_open(answer), answer.input


def test_random_expressions_have_the_same_value_in_lean():
    """Lean computes each written term over the rationals, with each unknown value set to 1009."""
    rng, checked = random.Random(3), 0
    with process.borrowed(locate.toolchain(60), time.monotonic() + 120) as lean:
        while checked < 60:
            (text, code), a, b = expression(rng, 3), rng.randrange(-5, 6), rng.randrange(-3, 4)
            names = {"a": Fraction(a), "b": Fraction(b), "F": Fraction, "floor": math.floor, "ceil": math.ceil}
            try:
                value = eval(code, names)
            except ZeroDivisionError:
                continue
            if b == 0 and "^b" in text:  # Python takes 0^0 to be 1
                continue
            declared = rng.choice(["int a, b", "int b", "nat a, b" if min(a, b) >= 0 else "int b"])
            written = Statement(theorem(f"{text} = {value}", [declared], defined=False), mathlib=False)
            values = {written.names.get("a"): a, written.names.get("b"): b, "floor_of": "Rat.floor"}
            lets = "".join(
                f"let {name} : {kind} := {values.get(name, 'fun ' + '_ ' * kind.count('→') + '=> 1009')}; "
                for name, kind in written.writer.parameters.items()
            )
            source = f"abbrev R := Rat\ntheorem claim : {lets}{written.goal} := by decide +kernel"
            assert lean.check(source, time.monotonic() + 120)["errors"] == [], (text, a, b)
            checked += 1
