"""Inputs that once crashed or hung, found with the scripts in fuzz/."""

import pytest

from proofweave import recheck, verify


def nested(template, inner, depth):
    for level in range(depth):
        inner = template.replace("#", str(level)).replace("□", inner)
    return inner


@pytest.mark.parametrize("power", [nested("(□)^1e999", "2 mg", 20), f"(2 mg)^({'/'.join(['1e999'] * 50)})"])
def test_a_unit_to_a_power_too_long_to_print_gets_a_verdict(power):
    record = verify({"goal": f"{power} = 2 h"})
    assert record.status == "uncertain"
    assert "the power of a unit" in record.failure.message


def test_an_event_that_doubles_at_each_level_is_refused():
    record = verify({"goal": f"prob({nested('(if □ then a# else b#)', 'a', 45)}) > 0"})
    assert record.status == "translation_failure"
    assert "event is too large" in record.failure.message


def test_many_declared_names_are_typed_up_to_the_last():
    groups = [[f"v{group}x{n}" for n in range(1500)] for group in range(10)]
    premises = [" and ".join(f"{name}>0" for name in names) for names in groups]
    declarations = [f"int {', '.join(names)}" for names in groups]
    record = verify({"premises": [*premises, *declarations, "int a"], "goal": "a"})
    assert (record.status, record.failure.at) == ("translation_failure", "p21")


@pytest.mark.parametrize("field", ["status", "assurance"])
def test_a_record_with_a_number_too_long_to_print_does_not_stand(field):
    assert not recheck(verify({"goal": "1 < 2"}).dump() | {field: 10**5000}).stands


@pytest.mark.parametrize(
    "case",
    [
        {"premises": [f"a{n} -> a{n + 1}" for n in range(500)], "goal": "a0"},
        {"steps": [{"claim": f"{n} > -1", "text": "It is not 3 if b."} for n in range(500)]},
    ],
)
def test_the_timeout_applies_while_a_case_is_read(case):
    record = verify(case, timeout=1e-6)
    assert record.status == "uncertain"
    assert "reading the statements" in record.failure.message
    assert recheck(record).stands


def test_conditions_nested_in_conditions_are_compared_with_a_quote():
    formula = nested("(if □ > # then x else y)", "x", 47) + " > 0"
    record = verify({"premises": [{"formula": formula, "quote": "It is so."}], "goal": "1 < 2"}, timeout=5)
    assert record.translation == "code"


@pytest.mark.xfail(strict=True, reason="a record has no form for a value that is not JSON, so its replay sees none")
def test_the_failure_at_a_value_that_is_not_json_stands():
    assert recheck(verify({"data": {"kg": float("nan")}, "goal": "kg = 0"}).dump()).stands
