"""The questions that the local judge asks, and with the extra `judge`, what the real model makes of them."""

import os
import sys

import pytest

from proofweave import InputError, MissingExtraError, recheck, verify
from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Case, load
from proofweave.faithfulness.inferences import inferences
from proofweave.faithfulness.local_judge import LocalJudge
from proofweave.faithfulness.pairs import Pair
from proofweave.pipeline.verifier import Verifier
from proofweave.syntax.parser import parse

GLOSSARY = {
    "member(p)": "{p} is a member",
    "guest(p)": "{p} is a guest",
    "swims(p)": "{p} may swim",
    "fee(p)": "the fee of {p}",
    "ann": "Ann",
}
on_request = pytest.mark.skipif("PROOFWEAVE_TEST_JUDGE" not in os.environ, reason="needs PROOFWEAVE_TEST_JUDGE=1")


def pair(formula, text, kind="premise", **more):
    return Pair("p", kind, parse(formula), glossary_of(GLOSSARY), (text,), **more)


def asked(formula, text, kind="premise", **more):
    pairs = [pair("member(ann)", "Ann is a member."), pair(formula, text, kind, **more)]
    return [(one.premise.removeprefix(text).strip(), one.hypothesis) for one in inferences(pairs[1], pairs)]


@pytest.mark.parametrize(
    ("formula", "questions"),
    [
        ("guest(ann) and not swims(ann)", [("", "Ann is a guest."), ("", "It is not so that Ann may swim.")]),
        ("member(ann) or guest(ann)", [("", "Ann is a member or Ann is a guest.")]),
        ("swims(P) :- member(P)", []),
        ("fee(ann) = 1200", [("", "The fee of Ann is 1200.")]),
        ("fee(ann) = 1200 * 2", []),
        ("fee(ann) = 7", []),
        ("forall p. guest(p) -> swims(p)", []),
        ("unglossed(ann)", []),
    ],
)
def test_a_premise_is_split_into_what_its_passage_must_entail(formula, questions):
    assert asked(formula, "It is 1200.") == questions


def test_tables_and_steps_are_left_to_code():
    assert asked("swims(ann)", "So she may.", "step") == []
    assert asked("fee(ann) = 1200", "| Ann | 1200 |", in_table=True) == []


def test_the_readings_must_entail_each_sentence_of_the_answer():
    facts = "Ann is a member. Ann may swim."
    answer = "Yes, she may swim. She gets a towel. Anything else you need?"
    assert asked("swims(ann)", answer, "goal") == [(facts, "She may swim."), (facts, "She gets a towel.")]


def test_a_case_of_which_it_can_read_nothing_does_not_count_as_judged():
    record = Verifier(judge=LocalJudge())(load(Case, case("Ann is a member.") | {"glossary": {}}))
    assert (record["status"], record["translation"]) == ("supported", "code") and "not judged" in record["warnings"][-1]


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(MissingExtraError, match=r"\[judge\]"):
        verify({"goal": "1 < 2"}, judge="local:absent")


def case(fact):
    return {
        "evidence": f"{fact} Members may swim.",
        "answer": "Ann may swim.",
        "premises": [
            {"formula": "member(ann)", "quote": fact},
            {"formula": "forall p. member(p) -> swims(p)", "quote": "Members may swim"},
        ],
        "goal": "swims(ann)",
        "glossary": GLOSSARY,
    }


@pytest.mark.local_judge
@on_request
def test_the_real_model_passes_a_faithful_case_and_its_record_replays():
    record = verify(case("Ann is a member."), judge="local")
    assert (record.status, record.translation, recheck(record).stands) == ("supported", "model", True)


@pytest.mark.local_judge
@on_request
def test_the_real_model_objects_to_what_the_passage_does_not_say():
    pairs = [pair("member(ann)", text) for text in ("Ann's brother is a member.", "Ann has been a member for years.")]
    objection, none = LocalJudge().objections(pairs, float("inf"))
    assert "does not say “Ann is a member.”" in objection and none is None


@pytest.mark.local_judge
@on_request
def test_a_judge_that_runs_out_of_time_supports_nothing():
    record = verify(case("Ann is a member."), judge="local", timeout=0.1)
    assert (record.status, record.failure.kind, recheck(record).stands) == ("uncertain", "undecided", True)


@pytest.mark.local_judge
@on_request
def test_a_folder_with_no_model_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be loaded"):
        verify({"goal": "1 < 2"}, judge=f"local:{tmp_path}")
