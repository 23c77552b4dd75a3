"""Sentences of the answer that no statement covers, and sentences of the evidence that no premise does."""

import pytest

from proofweave import InputError, recheck, verify
from proofweave.report.terminal import render

GLOSSARY = {"m(x)": "{x} is a member", "f(x)": "{x} swims free", "bo": "Bo"}
RULE = {"formula": "forall x. m(x) -> f(x)", "quote": "Members swim free"}
FACT = {"formula": "m(bo)", "quote": "Bo is a member"}


def case(answer="Yes, Bo swims free.", more="", **fields):
    evidence = f"Bo is a member. Members swim free. {more}"
    formal = {"glossary": GLOSSARY, "premises": [RULE, FACT], "goal": "f(bo)"}
    return {"question": "Does Bo swim free?", "evidence": evidence, "answer": answer, **formal, **fields}


def test_each_sentence_of_the_answer_gets_a_verdict():
    record = verify(case("Hello! Bo is a member. So he swims free. Bring a towel. Anything else?"))
    assert [(claim["status"], claim["steps"], claim.get("premises")) for claim in record.claims] == [
        ("no_claim", [], None),
        ("supported", [], ["p2"]),
        ("supported", ["goal"], None),
        ("uncertain", [], None),
        ("no_claim", [], None),
    ]
    assert (record.status, record.failure.kind, record.failure.text) == ("uncertain", "unchecked", "Bring a towel.")
    assert "uncertain: Bring a towel." in render(record)
    assert recheck(record).stands


@pytest.mark.parametrize(
    "answer",
    ["Yes.", "Bo swims free, because he is a member.", "Thank you for asking. Yes, he does. Have a good day."],
)
def test_an_answer_that_the_statements_cover(answer):
    assert verify(case(answer)).supported


@pytest.mark.parametrize(
    "answer",
    ["Bo swims free and gets a locker.", "Bo and Cy swim free.", "Cy swims free.", "Bo swims free for 30 days."],
)
def test_an_answer_that_says_more(answer):
    record = verify(case(answer, "Cy is a guest."))
    assert not record.supported
    assert record.claims[0]["status"] != "supported"


def test_a_bare_yes_asserts_what_the_question_asks():
    assert verify(case("Yes.", question="Does Bo get a locker?")).status in ("uncertain", "translation_failure")


@pytest.mark.xfail(strict=True, reason="a question is taken to assert nothing")
def test_a_claim_that_is_put_as_a_question():
    assert not verify(case("Yes, Bo swims free. Did you know that he may bring ten guests?")).supported


def test_no_sentence_is_supported_on_a_premise_that_is_set_aside():
    record = verify(case(premises=[RULE, {"formula": "m(bo)"}]))
    assert (record.status, [claim["status"] for claim in record.claims]) == ("unsupported", ["unsupported"])


@pytest.mark.parametrize(
    ("sentence", "at"),
    [
        ("This does not apply in August.", "p1"),
        ("Free swims are suspended during galas.", "p1"),
        ("Coaches do not swim free.", "p1"),
        ("Correction: Bo stopped being a member in May.", "p2"),
    ],
)
def test_an_exception_or_a_correction_that_no_premise_covers(sentence, at):
    record = verify(case(more=sentence))
    assert (record.status, record.failure.kind, record.failure.at) == ("uncertain", "unchecked", at)
    assert record.failure.text == sentence
    assert record.claims[0]["status"] == "uncertain"
    assert recheck(record).stands


@pytest.mark.parametrize(
    "sentence", ["Towels are not provided.", "Non-members do not swim free.", "The sauna is closed, however."]
)
def test_a_sentence_that_qualifies_nothing(sentence):
    assert verify(case(more=sentence)).supported


def test_an_exception_to_a_premise_that_the_proof_does_not_use():
    assert verify(case("Bo is a member.", "This does not apply in August.", goal="m(bo)")).supported


def test_a_record_that_hides_an_omission_stands_only_on_trust():
    saved = verify(case()).dump()
    saved["case"]["evidence"] += "This does not apply in August."
    found = recheck(saved)
    assert (found.stands, found.assurance) == (True, "judged")
    assert "August" in found.notes[0]
    assert not recheck(saved, min_assurance="kernel").stands


def test_a_forged_verdict_on_a_sentence_does_not_stand():
    saved = verify(case("Bo swims free. Bring a towel.")).dump()
    saved["claims"][1]["status"] = "supported"
    assert "claims[1].status" in recheck(saved).problems[0]


def test_two_symbols_may_not_share_a_reading():
    rule = {"formula": "f(X) :- m(X), not b1(X)", "quote": "Members swim free unless banned"}
    fact = {"formula": "b2(bo)", "quote": "Bo is banned"}
    glossary = GLOSSARY | {"b1(x)": "{x} is banned", "b2(x)": "{x} is now banned"}
    evidence = "Bo is a member. Bo is banned. Members swim free unless banned."
    record = verify(case(evidence=evidence, glossary=glossary, premises=[rule, FACT, fact]))
    assert (record.status, record.failure.kind) == ("translation_failure", "unfaithful")


def test_a_symbol_has_one_meaning():
    with pytest.raises(InputError, match="second meaning"):
        verify(case(glossary=GLOSSARY | {"m(y)": "{y} is a manager"}))


def test_the_policys_glossary_wins():
    record = verify(case(), policy={"glossary": {"m(x)": "{x} is a manager"}})
    assert (record.status, record.premises[1]["reading"]) == ("translation_failure", "Bo is a manager.")


def ranked(exception, **fields):
    premises = [
        {"formula": "default member(X) => swims(X)", "quote": "Members swim"},
        {"formula": "default coach(X) => not swims(X)", "quote": "coaches do not swim", "beats": ["p1"]},
        {"formula": "member(bo) and coach(bo)", "quote": "Bo is a member and a coach"},
    ]
    evidence = f"Members swim. {exception}. Bo is a member and a coach."
    return verify({"evidence": evidence, "premises": premises, "goal": "not swims(bo)", **fields})


def test_a_priority_needs_support_in_its_sentence():
    assert ranked("However, coaches do not swim").supported
    invented = ranked("Coaches do not swim")
    assert (invented.status, invented.premises[1]["assumed_priority"]) == ("uncertain", True)
    assert recheck(invented).stands
    granted = ranked("Coaches do not swim", policy={"allow_assumptions": True})
    assert (granted.status, granted.rests_on.assumptions) == ("supported", ["p2"])
