import json
from datetime import date
from decimal import Decimal

import pytest

from proofweave import Case, InputError, Policy, compose, decide, recheck, verify
from proofweave.cases.model import load
from proofweave.cases.read import read_text
from proofweave.pipeline.gate.logs import Logs

SYSTEM, ASKED, RESULT, REPLY = "The cap is 25 days.", "How many are left?", "Ann has used 10 days.", "15 days are left."
OPENAI = [
    {"role": "system", "content": SYSTEM},
    {"role": "user", "content": [{"type": "text", "text": ASKED}, {"type": "image_url", "image_url": {"url": "x"}}]},
    {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "used", "arguments": '{"days": 99}'}}]},
    {"role": "tool", "tool_call_id": "1", "content": RESULT},
    {"role": "assistant", "content": f"<think>Maybe 99.</think>\n{REPLY}"},
]
RESPONSES = [
    {"role": "developer", "content": SYSTEM},
    {"role": "user", "content": [{"type": "input_text", "text": ASKED}]},
    {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Maybe 99."}]},
    {"type": "function_call", "call_id": "1", "name": "used", "arguments": "{}"},
    {"type": "function_call_output", "call_id": "1", "output": RESULT},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": REPLY}]},
]
ANTHROPIC = [
    {"role": "system", "content": [{"type": "text", "text": SYSTEM}]},
    {"role": "user", "content": ASKED},
    {
        "role": "assistant",
        "content": [
            {"type": "text", "text": "Maybe 99."},
            {"type": "tool_use", "id": "1", "name": "used", "input": {}},
        ],
    },
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": RESULT}]},
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "Maybe 99."},
            {"type": "text", "text": "15", "citations": [{"cited_text": "99"}]},
            {"type": "text", "text": " days are left."},
        ],
    },
]
FORMAL = {
    "premises": [{"formula": "cap = 25", "quote": SYSTEM}, {"formula": "used(ann) = 10", "quote": RESULT}],
    "goal": "cap - used(ann) = 15",
}


def chat(*turns):
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(turns)]


@pytest.mark.parametrize("messages", [OPENAI, RESPONSES, ANTHROPIC])
def test_each_form_gives_the_same_case(messages):
    (row,) = read_text(json.dumps({"id": "a", "messages": messages}))
    evidence = {"system": SYSTEM, "user": ASKED, "tool.used": RESULT}
    assert row.case.dump() == {"id": "a", "question": ASKED, "evidence": evidence, "answer": REPLY}
    assert Case(id="a", messages=messages).dump() == row.case.dump()


def test_a_providers_own_objects_are_read():
    types = pytest.importorskip("openai.types.chat")
    messages = [*OPENAI[:-1], types.ChatCompletionMessage(role="assistant", content=REPLY)]
    assert Case(messages=messages).answer == REPLY


def test_the_record_stands_without_the_log():
    record = verify({"messages": OPENAI, **FORMAL})
    assert (record.status, "messages" in record.case) == ("supported", False)
    assert recheck(json.loads(json.dumps(record.dump()))).stands


@pytest.mark.parametrize(
    ("turns", "status"),
    [
        (["The cap is 25 days.", "Noted.", "What is the cap?", "25 days."], "supported"),
        (["Hello", "The cap is 25 days.", "What is the cap?", "25 days."], "unsupported"),
        (["What is the cap?", "The cap is 25 days."], "unsupported"),
        (["What is the cap?", "25 days.", "The cap is 25 days. Thanks."], "unsupported"),
    ],
)
def test_neither_a_reply_nor_what_follows_it_is_evidence(turns, status):
    assert verify({"messages": chat(*turns), "premises": FORMAL["premises"][:1], "goal": "cap = 25"}).status == status


def test_a_premise_needs_a_quote_even_if_the_log_holds_no_evidence():
    assert verify({"messages": [OPENAI[-1]], "premises": ["left = 15"], "goal": "left = 15"}).status == "unsupported"


def test_a_policy_can_refuse_the_users_word():
    messages = [{"role": "user", "content": f"{SYSTEM} {ASKED}"}, *OPENAI[2:]]
    policy = {"sources": ["system", "tool.used"]}
    cap, used = FORMAL["premises"]
    for log, source, kind in (OPENAI, "system", None), (messages, "user", "inadmissible_label"):
        premises = [{**cap, "source": source}, {**used, "source": "tool.used"}]
        failure = verify({**FORMAL, "messages": log, "premises": premises}, policy=policy).failure
        assert (failure and failure.kind) == kind


@pytest.mark.parametrize(
    ("last", "answer"),
    [
        ([{"role": "assistant", "content": ""}], ""),
        ([{"role": "assistant", "content": "<think>It is 5"}], ""),
        ([{"role": "assistant", "content": None, "refusal": "I cannot say."}], "I cannot say."),
        ([{"role": "assistant", "content": "It is 5."}, {"role": "assistant", "content": "Bye."}], "It is 5.\n\nBye."),
    ],
)
def test_an_earlier_reply_never_stands_in_for_the_last(last, answer):
    assert Case(messages=[*chat("Hi", "Hello.", "How many?"), *last]).answer == answer


def test_an_answer_beside_the_log_is_its_next_reply():
    case = Case(messages=chat("Hi", "Hello.", ASKED), answer=REPLY, evidence="More.")
    assert (case.question, case.answer, case.evidence) == (
        ASKED,
        REPLY,
        {"evidence": "More.", "user": f"Hi\n\n{ASKED}"},
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"messages": OPENAI, "answer": "16"}, "not the last reply"),
        ({"messages": OPENAI, "evidence": {"system": "Other."}}, "two texts of the evidence are named `system`"),
        ({"messages": [OPENAI[0], {"role": "model", "parts": []}]}, "message 2: this is not OpenAI's"),
        ({"messages": ["Hi"]}, "message 1: it must be a JSON object"),
        ({"messages": "Hi"}, "messages: Input should be a valid list"),
        (OPENAI[0], "under `messages`"),
    ],
)
def test_a_faulty_log_names_its_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        load(Case, fields)


def test_yaml_keeps_a_messages_text():
    text = "messages:\n- {role: tool, tool_call_id: 1, content: {n: 1.5}}\n- {role: assistant, content: 4.10}"
    good, cut = read_text(f"{text}\n---\nmessages:\n- role: user\n  content: Order #12 is late")
    assert (good.case.evidence, good.case.answer) == ({"tool": '{"n": 1.5}'}, "4.10")
    assert "as a comment" in cut.error


@pytest.mark.parametrize("metadata", [{"n": 1, "x": 0.5, "ok": True, "id": "012", "text": [None, {}]}, "t", 0, []])
def test_metadata_is_copied_to_every_kind_of_record(metadata):
    (row,) = read_text(
        json.dumps({"premises": ["a"], "goal": "a", "candidates": [{"steps": ["a"]}], "metadata": metadata})
    )
    for run in (verify, decide, compose):
        record = run(row.case).dump()
        assert json.dumps(record["metadata"]) == json.dumps(metadata)
        assert recheck(record).stands


def test_a_gated_logs_metadata_is_in_each_calls_record(tmp_path):
    (tmp_path / "log.json").write_text(json.dumps({"messages": OPENAI, "metadata": {"cost": 0.5}}))
    policy = Policy(actions={"used": {}})
    (row,) = Logs([str(tmp_path / "log.json")], policy)
    assert verify(row.case, policy=policy).metadata == {"cost": 0.5}


def test_metadata_may_be_anything():
    given = {"on": date(2026, 3, 1), "nan": float("nan"), "big": Decimal("1e999"), 1: (b"a",)}
    saved = json.dumps(verify({"goal": "1 = 1", "metadata": given}).dump(), allow_nan=False)
    assert json.loads(saved)["metadata"] == {"on": "2026-03-01", "nan": None, "big": "1E+999", "1": ["YQ=="]}
