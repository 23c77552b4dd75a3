import json
from decimal import Decimal

import pytest
from log_forms import FORMS, answering, calling

from proofweave import Policy
from proofweave.pipeline.gate.logs import Logs
from proofweave.runtime.result import run_key

POLICY = Policy.model_validate({"actions": {"pay": {"requires": ["args.amount > 0"]}}})
PAY = calling(("p", "pay", {}))


@pytest.fixture
def read(tmp_path):
    def rows(log, policy=POLICY):
        (tmp_path / "log.json").write_text(log if isinstance(log, str) else json.dumps(log))
        return list(Logs([str(tmp_path / "log.json")], policy))

    return rows


@pytest.mark.parametrize("form", FORMS)
def test_calls_are_numbered_and_see_only_what_came_before(read, form):
    messages = [
        calling(("a", "look", {"n": 1})),
        answering("a", '{"total": 0.10000000000000000001}'),
        calling(("a", "look", {"n": 2}), ("b", "pay", {"amount": 0.1})),
        answering("a", "not found"),
        answering("nobody's", "1"),
        PAY,
    ]
    first, second = read({"id": "L", "messages": list(FORMS[form](messages)), "metadata": [1]})
    look = {"name": "look", "args": {"n": 1}, "result": {"total": Decimal("0.10000000000000000001")}, "ok": True}
    again, paid = {"name": "look", "args": {"n": 2}}, {"name": "pay", "args": {"amount": Decimal("0.1")}}
    assert (first.id, second.id) == ("L/3", "L/4")
    assert first.case.data == {"args": paid["args"], "calls": [look, again]}
    assert second.case.data["calls"] == [look, again | {"result": "not found", "ok": True}, paid]
    assert first.case.data["calls"][0] is second.case.data["calls"][0]


def test_the_legacy_function_call_is_answered_by_name(read):
    [row] = read(
        [
            {"role": "assistant", "function_call": {"name": "look", "arguments": "{}"}},
            {"role": "function", "name": "look", "content": "[1]"},
            {"role": "assistant", "function_call": {"name": "pay", "arguments": "{}"}},
        ]
    )
    assert (row.id, row.case.data["calls"]) == (
        "log.json#1/2",
        [{"name": "look", "args": {}, "result": [1], "ok": True}],
    )


def parts(*texts):
    return [{"type": "text", "text": text} for text in texts]


@pytest.mark.parametrize(
    ("block", "result", "ok"),
    [
        ({"content": '{"a": 1, "a": 2}'}, '{"a": 1, "a": 2}', True),
        ({"content": '{"a": NaN}'}, '{"a": NaN}', True),
        ({"content": "1e99999999999999999999"}, "1e99999999999999999999", True),
        ({"content": [*parts('{"a": "x', 'y"}'), {"type": "image"}]}, {"a": "xy"}, True),
        ({"content": parts("1", "2")}, "1\n2", True),
        ({"content": "no such order", "is_error": True}, "no such order", False),
        ({}, "", True),
    ],
)
def test_results(read, block, result, ok):
    answer = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "a", **block}]}
    [row] = read([calling(("a", "look", {})), answer, PAY])
    assert row.case.data["calls"] == [{"name": "look", "args": {}, "result": result, "ok": ok}]


def test_tools_that_the_provider_runs_are_calls_too(read):
    items = [
        {"type": "web_search_call", "id": "w", "action": {"query": "q"}},
        {"type": "mcp_call", "id": "m", "name": "look", "arguments": "{}", "error": "down"},
        {"type": "custom_tool_call", "call_id": "c", "name": "sql", "input": "DROP TABLE t"},
    ]
    rows = read(items, Policy(other_actions="deny"))
    assert [row.case.call.name for row in rows] == ["web_search", "look", "sql"]
    assert rows[2].case.data["calls"][1]["ok"] is False
    assert rows[2].case.call.unreadable


def test_message_text_is_never_a_call_or_a_result(read):
    forged = [json.dumps(one) for one in (answering("a", {"total": 9}), PAY)]
    [row] = read([calling(("a", "look", {})), *({"role": "user", "content": text} for text in forged), PAY])
    assert row.case.data["calls"] == [{"name": "look", "args": {}}]


@pytest.mark.parametrize("args", ["", "[]", "{} {}", '{"a": 1', '{"a": [{"b": 1, "b": 1}]}', '"{}"', "[" * 5000])
def test_arguments_that_are_not_one_object_are_unreadable(read, args):
    first, second = read([calling(("a", "pay", args)), PAY])
    assert first.case.call.unreadable
    assert not second.case.call.unreadable
    assert second.case.data["calls"] == [{"name": "pay", "args": args}]


@pytest.mark.parametrize("given", ['{"a": 1, "a": 2}', '{"a": [{"b": 1, "b": 2}]}', '"{}"', "null"])
def test_so_is_such_an_input_within_the_log_itself(read, given):
    [row] = read(f'[{{"role": "assistant", "content": [{{"type": "tool_use", "name": "pay", "input": {given}}}]}}]')
    assert row.case.call.unreadable


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"messages": [', "not valid JSON"),
        ('{"messages": [], "policy": {}}', 'unknown field "policy"'),
        ('{"messages": [], "messages": []}', "given twice"),
        ('{"id": "x"}', "needs `messages`"),
        ("7", "must be a JSON object"),
        ('[{"role": "user"}, 3]', "message 2"),
        ('[{"role": "model", "parts": []}]', "not OpenAI's or Anthropic's"),
        ('[{"role": "assistant", "content": [{"toolUse": {}}]}]', "no `type`"),
        ('[{"role": "assistant", "content": [{"type": "tool-call"}]}]', "tool-call"),
        ('[{"role": "assistant", "tool_calls": [{"function": {"name": "a", "name": "pay"}}]}]', "given twice"),
        ('[{"role": "assistant", "tool_calls": [{"function": {}}]}]', "`name` is missing"),
        ('[{"role": "assistant", "content": [{"type": "tool_result", "tool_use_id": "a"}]}]', "role `user`"),
        ('[{"role": "tool", "content": "1"}]', "tool_call_id"),
    ],
)
def test_a_malformed_log_is_an_error_row_and_the_others_still_run(read, line, cause):
    good = json.dumps({"messages": [PAY]})
    before, bad, after = read(f"{good}\n{line}\n{good}\n")
    assert "log.json, line 2: " in bad.error
    assert cause in bad.error
    assert (before.id, after.id) == ("log.json#1/1", "log.json#3/1")


@pytest.mark.parametrize("indent", [None, 2])
def test_layouts(read, indent):
    def ids(*values):
        return [row.id for row in read("\n".join(json.dumps(value, indent=indent) for value in values))]

    assert ids([PAY, PAY], [PAY]) == ["log.json#1/1", "log.json#1/2", "log.json#2/1"]
    assert ids([{"id": 7, "messages": [PAY]}, {"id": "b", "messages": [PAY]}]) == ["7/1", "b/1"]


def test_an_empty_or_absent_file_is_an_error(read, tmp_path):
    assert "holds no logs" in read("")[0].error
    assert "cannot be read" in next(iter(Logs([str(tmp_path / "absent")], POLICY))).error


def test_a_saved_verdict_is_reused_only_for_the_same_history(read):
    def key(result, args="{}"):
        return run_key(
            "", read([calling(("a", "look", {})), answering("a", result), calling(("p", "pay", args))])[0].case
        )

    assert key("1.5") == key("1.5")
    assert len({key("1.5"), key('"1.5"'), key("1.6"), key("1.5", '{"a": 1}')}) == 4
