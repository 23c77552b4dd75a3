"""Tangent planes, comparisons of irrational values, and definitions by recursion."""

import time
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from kernel.building import ANN, fuel

from proofweave.engines import builtin
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.model import Interpretation, Model, check_model
from proofweave.kernel.certificates.obligations import Satisfiable
from proofweave.kernel.certificates.recursion import without_definitions
from proofweave.kernel.core.build import (
    ONE,
    num,
)
from proofweave.kernel.core.limits import BadCertificate
from proofweave.kernel.core.terms import BOOL, REAL, App
from proofweave.syntax.parser import parse
from proofweave.syntax.vocabulary import Vocabulary

A, B = App("a", REAL), App("b", REAL)
STEP = "forall n: nat. s(n + 1) = s(n) + n"


def formulas(*texts):
    vocabulary = Vocabulary({text: parse(text) for text in texts})
    return [vocabulary.lower(text, claim=False).formula for text in texts]


def test_a_tangent_plane_holds_at_every_point():
    values = [Fraction(n, 2) for n in (-5, -2, 0, 1, 4)]
    for p, q, a, b in product(values, repeat=4):
        model = Model(Interpretation(1, {"a/0": {(): a}, "b/0": {(): b}}), None, fuel())
        assert model.value(Lemma("tangent", (A, B, num(p), num(q))).formula(), {})


@pytest.mark.parametrize("terms", [(A, ANN, ONE, ONE), (A, B, A, ONE), (A, B, ONE, B)])
def test_a_tangent_needs_two_numbers_and_a_point(terms):
    with pytest.raises(BadCertificate):
        Lemma("tangent", terms).formula()


@pytest.mark.parametrize(
    "texts",
    [
        ["s(0) = 0", STEP],
        ["s(0) = 1", "s(1) = 1", "forall n: int. n > 1 -> s(n) = s(n - 1) + s(n - 2)"],
    ],
)
def test_a_definition_by_recursion_is_set_aside(texts):
    assert len(without_definitions(formulas(*texts))) == len(texts) - 1


@pytest.mark.parametrize(
    "texts",
    [
        ["s(1) = 7", STEP],
        ["s(k) = 7", STEP],
        ["forall n: nat. s(n) < 5", STEP],
        ["forall n: nat. s(n) = s(n) + 1"],
        ["forall n: nat. s(n) = s(n + 1) + 1"],
        ["forall n: nat. s(n + 1) = s(2 * n) + 1"],
        ["forall n: int. s(n + 1) = s(n) + 1"],
        ["forall n: nat. s(n + 1) <= s(n)"],
        ["int s", "forall n: nat. s(n + 1) = s(n) / 2"],
    ],
)
def test_what_only_looks_like_a_definition_is_kept(texts):
    given = formulas(*texts)
    assert without_definitions(given) == given


def test_a_comparison_of_irrationals_cannot_be_turned_round():
    given = formulas("x = 70^0.425", "x < 7 -> small")
    model = builtin.search(Satisfiable(tuple(given)), time.monotonic() + 60).certificate
    assert check_model(given, model, fuel()).value(App("small", BOOL), {})
    assert model.settled
    for sentence, settlement in model.settled.items():
        turned = {**model.settled, sentence: settlement._replace(holds=not settlement.holds)}
        with pytest.raises(BadCertificate):
            check_model(given, replace(model, settled=turned), fuel())
