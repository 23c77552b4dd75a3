"""A language model as the judge, through every door, and what a record keeps of it."""

import copy
import json

import pytest
from mock_server import MockServer

from proofweave import InputError, ModelError, compose, decide, recheck, verify
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier

CASE = {
    "evidence": "The sky is clear.\n\nPerks:\n- Staff get a bonus.\n\nRaj joined in May. He is staff.",
    "question": "Does Raj get a bonus?",
    "answer": "Yes, Raj gets a bonus.",
    "premises": [
        {"formula": "staff(raj)", "quote": "He is staff"},
        {"formula": "forall p. staff(p) -> bonus(p)", "quote": "Staff get a bonus"},
    ],
    "goal": "bonus(raj)",
    "glossary": {"staff(p)": "{p} is staff", "bonus(p)": "{p} gets a bonus", "raj": "Raj"},
}


def objecting(*numbers):
    return {"objections": [{"reading": number, "why": "It is about someone else."} for number in numbers]}


def test_the_judge_sees_passages_and_readings_in_one_call_and_nothing_else(scripted):
    judge = scripted()
    record = verify(CASE, judge=judge)
    assert (record.status, record.translation) == ("supported", "model")
    [request] = judge.requests
    assert "> Perks:\n> - Staff get a bonus.\n1. premise: " in request.prompt
    assert "> Raj joined in May.\n> He is staff.\n2. premise: Raj is staff." in request.prompt
    assert "> Does Raj get a bonus?\n> Yes, Raj gets a bonus.\n3. goal: Raj gets a bonus." in request.prompt
    assert "staff(" not in request.prompt and "supported" not in request.prompt


@pytest.mark.parametrize(("number", "at"), [(1, "p2"), (2, "p1"), (3, "goal")])
def test_an_objection_fails_the_translation_and_replays(scripted, number, at):
    record = verify(CASE, judge=scripted(judge=objecting(number)))
    assert (record.status, record.failure.at, record.failure.kind) == ("translation_failure", at, "unfaithful")
    assert "someone else" in record.failure.message and record.entailment is None
    assert recheck(record).stands


def test_a_judge_that_agrees_with_everything_supports_nothing_more(scripted):
    judge = scripted()
    assert verify(CASE | {"premises": CASE["premises"][:1]}, judge=judge).status == "unsupported"
    assert verify(CASE | {"goal": "not bonus(raj)"}, judge=judge).status == "translation_failure"
    assert len(judge.requests) == 1


def test_the_judge_is_not_shown_what_follows_a_proved_error(scripted):
    steps = [
        {"claim": "not staff(raj)", "text": "Raj is not staff."},
        {"claim": "bonus(raj)", "text": "He gets a bonus."},
    ]
    record = verify(CASE | {"steps": steps}, judge=scripted())
    assert [reply["at"] for reply in record.judgement["replies"]] == ["p2", "p1", "s1"]
    assert (record.failure.at, record.translation, recheck(record).stands) == ("s1", "model", True)


def test_a_case_with_no_text_costs_no_call(scripted):
    judge = scripted()
    record = verify({"premises": ["a"], "goal": "a"}, judge=judge, policy={"min_translation": "model"})
    assert (record.status, record.translation, judge.requests) == ("supported", "none", [])


def test_an_unusable_reply_is_no_verdict(scripted):
    with pytest.raises(ModelError, match="judge"):
        verify(CASE, judge=scripted(judge=objecting(4)))
    with pytest.raises(InputError, match="judge must be"):
        verify(CASE, judge=True)


def test_the_model_that_formalizes_judges_unless_told_otherwise(scripted, pens):
    case, evidence, chain = pens
    model, other = scripted(evidence, chain, judge=objecting(1)), scripted(name="other")
    assert verify(case, model=model).status == "translation_failure"
    assert [request.stage for request in model.requests] == ["formalize_evidence", "formalize_reasoning", "judge"]
    assert verify(case, model=model, judge="none").translation == "code"
    assert verify(case, model=model, judge=other).judgement["judge"] == "other"
    assert verify(CASE, model=model).translation == "code"
    assert len(model.prompts("judge")) == 1


def test_if_the_default_judge_fails_the_record_says_so_and_min_translation_decides(scripted, pens):
    case, evidence, chain = pens
    model = scripted(evidence, chain, judge={"verdict": "fine"})
    record = verify(case, model=model)
    assert (record.status, record.translation) == ("supported", "code") and "not judged" in record.warnings[-1]
    assert verify(case, model=model, policy={"min_translation": "model"}).status == "uncertain"


@pytest.mark.parametrize("where", ["operator", "case", "both"])
def test_min_translation(scripted, where):
    strict = {"min_translation": "model"}
    case = CASE if where == "operator" else CASE | {"policy": strict}
    policy = {"operator": strict, "case": None, "both": {"min_translation": "partial"}}[where]
    alone, judged = verify(case, policy=policy), verify(case, policy=policy, judge=scripted())
    assert (alone.status, alone.entailment, judged.status) == ("uncertain", None, "supported")
    assert "asks for `model`" in alone.failure.message
    assert recheck(alone, policy=policy).stands and recheck(judged, policy=policy).stands


def test_a_case_cannot_loosen_min_translation():
    assert not verify(CASE | {"policy": {"min_translation": "partial"}}, policy={"min_translation": "model"})


def test_rules_that_a_case_brings_in_its_own_policy_are_judged_under_an_operator(scripted):
    case = CASE | {"premises": CASE["premises"][:1], "policy": {"premises": CASE["premises"][1:]}}
    record = verify(case, policy={}, judge=scripted(judge=objecting(1)))
    assert (record.status, record.failure.at) == ("translation_failure", "policy1")


def test_recheck_needs_every_reply_and_says_whose_word_it_took(scripted):
    saved = verify(CASE, judge=scripted()).dump()
    assert recheck(saved).not_replayed == ["the word of the judge scripted on the readings"]
    for change in (
        lambda record: record.pop("judgement"),
        lambda record: record["judgement"]["replies"].pop(),
        lambda record: record["judgement"]["replies"][0].update(objection="No."),
        lambda record: record["judgement"]["replies"][0].update(statement="staff(bo)"),
    ):
        change(changed := copy.deepcopy(saved))
        assert not recheck(changed).stands
    with pytest.raises(InputError, match="judgement"):
        recheck(saved | {"judgement": {"judge": "scripted", "replies": [{}]}})


def test_compose_decide_and_the_servers_are_judged_too(scripted):
    judge, strict = scripted(judge=objecting(1)), {"min_translation": "model"}
    pooled = CASE | {"candidates": [{"model": "a", "steps": ["bonus(raj)"]}]}
    assert compose(pooled, judge=judge).status == "translation_failure"
    assert recheck(record := compose(pooled, judge=scripted(), policy=strict)).stands and record.supported
    assert decide(CASE, judge=judge).label is None
    unknown = decide(CASE | {"goal": "rich(raj)"}, judge=scripted(), policy=strict)
    assert (unknown.label, unknown.calls, recheck(unknown).stands) == ("Unknown", 1, True)
    assert Service(Verifier(judge=judge)).run("verify", CASE)["status"] == "translation_failure"


def test_the_command_asks_a_server_or_defers_the_call(run, tmp_path):
    (file := tmp_path / "case.json").write_text(json.dumps(CASE))
    with MockServer(objecting(2)) as server:
        done = run("verify", file, "--judge", "mock", "--base-url", server.url)
    assert done.status == 1 and "mock saw 3 readings, and raised 1 objection" in done.out
    done = run("verify", file, "--judge", "mock", "--requests", tmp_path / "ask.jsonl")
    assert done.status == 2 and "1. premise" in (tmp_path / "ask.jsonl").read_text()
