"""`data` inside cases and policies."""

import json
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from proofweave import Case, Policy
from proofweave.cases.from_json import member_span
from proofweave.cases.read import read_policy_text, read_text
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.result import run_key

LONG = "0.1234567890123456789012"


def case(text, **options):
    [row] = read_text(text, **options)
    assert row.error is None
    return row.case


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[(text, Decimal(text)) for text in (LONG, "1e400", "1.10", "-2.5E-3", "9" * 5000)],
        *[(text, text) for text in ("yes", "True", "012", "1_000", ".5", "5.", "+1", "0x1F", "1:30", "2026-03-01")],
        *[(text, text) for text in ("~", "Null", ".nan", "NaN", "Infinity", "１２")],
        *[("12", 12), ("true", True), ("false", False), ("null", None), ("", None), ("!!int 3", 3)],
        *[('"12"', "12"), ("'true'", "true"), ('"null"', "null"), ("!!str 12", "12"), ('""', "")],
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_yaml_scalar_under_data_follows_jsons_rule(written, value):
    found = case(f"data:\n  x: {written}\npolicy:\n  data:\n    y:\n    - {written}\n")
    policy = read_policy_text(f"policy:\n  data:\n    z: {written}\n")
    assert repr([found.data["x"], found.policy.data["y"][0], policy.data["z"]]) == repr([value] * 3)


def test_json_numbers_are_exact_under_data_and_stay_texts_elsewhere():
    found = case(f'{{"id": 1.10, "expect": {{"data": 2}}, "data": {{"x": [{LONG}, 1e400, 7, "7", true, null]}}}}')
    assert repr(found.data["x"]) == repr([Decimal(LONG), Decimal("1e400"), 7, "7", True, None])
    assert (found.id, found.expect, type(found.expect["data"])) == ("1.10", {"data": "2"}, str)


def test_an_alias_is_read_by_where_it_is_used():
    text = "- &a {answer: &n 1.10, question: &q ~, data: &d {x: *n, q: *q}}\n- <<: *a\n"
    text += "- {answer: *n, data: {<<: *d, y: &m 2}, question: *m}\n"
    first, second, third = (row.case for row in read_text(text))
    assert first.data == second.data == {"x": Decimal("1.10"), "q": "~"}
    assert (first.answer, first.question, third.answer, third.question) == ("1.10", None, "1.10", "2")


def test_merges_work_in_data_and_a_quoted_merge_key_is_a_key():
    found = case("data:\n  a: &a {x: 1}\n  b: {<<: *a, y: 2}\n  c: {'<<': 3}\n")
    assert found.data == {"a": {"x": 1}, "b": {"x": 1, "y": 2}, "c": {"<<": 3}}


@pytest.mark.parametrize("place", ["{}", "policy: {{{}}}", "<<: {{{}}}"])
def test_the_traps_for_formulas_leave_data_alone(place):
    found = case(place.format("data: {steps: [1,2], reasoning: {why not: x}, goal: [int a, b], claim: “hi”}"))
    expected = {"steps": [1, 2], "reasoning": {"why not": "x"}, "goal": ["int a", "b"], "claim": "“hi”"}
    assert (found.policy or found).data == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"data": {\n "s": "NaN", "x": [1, NaN]}}', "line 2: `NaN` is not a JSON value, at column 23"),
        ('{"data": {"x": -Infinity}}', "line 1: `-Infinity` is not a JSON value, at column 16"),
        ('{"data": {"a": {"x": 1}, "x": 1,\n "x": 2}}', "line 2: the key `x` is given twice"),
        ("data:\n  x: 1\n  x: 2", "line 3: the key `x` is given twice"),
        ("data: {total: 1,200}", "takes `200` for a key"),
        ("data: {x: 1e99999999999999999999}", "exponent"),
        ("data: [1]", "data: Input should be a valid dictionary"),
        ("policy: {actions: {pay: {requires: [f(a, b)]}}}", "splits the text at the comma"),
    ],
)
def test_bad_data_is_refused_with_its_place(text, cause):
    [row] = read_text(text)
    assert cause in row.error


def test_with_a_map_only_an_object_counts_as_data():
    names = {"field_map": {"question": "q"}}
    assert case('{"q": "Why?", "data": "2026-03-01", "call": {"to": 1}, "calls": 2}', **names).data == {}
    assert case("q,data\nWhy?,2026-03-01\n", **names).question == "Why?"
    assert case('{"q": "Why?", "data": {"x": 1.5}}', **names).data == {"x": Decimal("1.5")}
    assert case("row: {steps: [1,2]}", field_map={"data": "row"}).data == {"steps": [1, 2]}


def test_a_dump_holds_the_datas_own_values_or_none():
    rows = [Decimal(LONG), Fraction(1, 3), date(2026, 3, 1), object(), float("nan")]
    found = Case(goal="p", data={"x": rows}, policy=Policy(data={"y": rows}))
    assert found.dump()["data"]["x"] is found.dump()["policy"]["data"]["y"] is rows
    assert found.dump(data=False) == {"goal": "p", "policy": {}}


def test_each_change_of_a_value_changes_the_digests():
    cycle = []
    cycle.append(cycle)
    values = [1, "1", True, None, [1], {1: 1}, 0.5, "0.5", Fraction(1, 3), "1/3", Decimal(LONG), Decimal(LONG + "1")]
    values += [LONG, cycle, 10**5000, object(), "\ud800"]
    cases = [Case(data={"x": value}) for value in values] + [Case(policy={"data": {"x": value}}) for value in values]
    assert len({run_key("", one) for one in cases}) == len(cases)
    assert len({Verifier(Policy(data={"x": value})).fingerprint for value in values}) == len(values)
    assert run_key("", case("data: {x: 1.5}", name="a")) == run_key("", case('{"data": {"x": 1.5}}', name="a"))


def test_digests_without_data_stay_as_saved_batches_have_them():
    policy = Policy(premises=["p"], as_of=date(2026, 3, 1))
    assert run_key("", Case(goal="p", policy=policy)) == "48ec051efcbc5a4b6ee6ef2dde6f623f"
    assert json.loads(Verifier(policy).fingerprint)[2] == {
        "premises": [{"id": "policy1", "formula": "p"}],
        "as_of": "2026-03-01",
    }


def test_a_members_text_is_found_as_written():
    text = ' {"a": "}", "\\u0062" : {"c": [1.10, {"c": 2}], "d": {}}}'
    assert text[member_span(text, "b", "c")] == '[1.10, {"c": 2}]'
    assert [member_span(text, *keys) for keys in (["c"], ["a", "c"], ["b", "d", "c"])] == [None] * 3
