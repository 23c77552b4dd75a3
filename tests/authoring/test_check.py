import copy
import os
import random
import time
from itertools import product
from pathlib import Path

import pytest
import yaml

from proofweave import verify
from proofweave.authoring.check import check_policy
from proofweave.cases.model import Policy, load
from proofweave.cases.read import read_policy

ROOT = Path(__file__).parents[2]
SOUND = yaml.safe_load((Path(__file__).parent / "sound.yaml").read_text("utf-8"))
FAULTS = {
    f"{name}-{key}": (one["policy"], fault) for name, one in SOUND.items() for key, fault in one["faults"].items()
}


def check(policy, seconds=300):
    return check_policy(load(Policy, policy), time.monotonic() + seconds)


def planted(policy, fault):
    policy = copy.deepcopy(policy)
    rules = {rule["id"]: rule for rule in policy["premises"]}
    rules |= {name: {"id": name, "formula": formula} for name, formula in fault.get("set", {}).items()}
    for holder in rules, policy.get("glossary", {}):
        holder.pop(fault.get("drop"), None)
    for name, formula in fault.get("require", {}).items():
        policy["actions"]["refund"]["requires"].append({"id": name, "formula": formula})
    return policy | {"premises": list(rules.values())}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_policy_has_no_finding(name):
    report = check(SOUND[name]["policy"])
    assert (report.findings, report.open) == ([], [])


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/*/policy.yaml")), ids=lambda file: file.parent.name)
def test_the_examples_have_no_finding(file):
    report = check(read_policy(file))
    assert (report.findings, report.open) == ([], [])


@pytest.mark.skipif("PROOFWEAVE_TEST_TAU" not in os.environ, reason="needs tau-bench")
def test_the_airline_policy_has_no_finding():
    report = check(read_policy(Path(os.environ["PROOFWEAVE_TEST_TAU"]) / "policy.yaml"))
    assert (report.findings, report.open) == ([], [])


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found_and_nothing_else(name):
    sound, fault = FAULTS[name]
    report = check(policy := planted(sound, fault))
    assert ([found.kind for found in report.findings], report.open) == ([fault["kind"]], [])
    (found,) = report.findings
    assert set(fault["rules"]) <= set(found.rules)
    if found.kind in ("conflict", "cap") and found.inputs:
        record = verify({"premises": list(found.inputs), "goal": found.inputs[0]}, policy=policy)
        assert record.failure.kind == "inconsistent_premises"


def kinds(*premises, **keys):
    report = check({"premises": list(premises), **keys})
    assert not report.open
    return [found.kind for found in report.findings]


def test_a_conflict_that_needs_three_conditions_and_an_open_outcome():
    rules = ["a -> m or n", "b -> not m", "c -> not n"]
    (found,) = [one for one in check({"premises": rules, "inputs": list("abc")}).findings if one.kind == "conflict"]
    assert sorted(found.inputs) == ["a", "b", "c"] and len(found.rules) == 3


def test_bounds_conflict_only_where_they_cross():
    keys = {"inputs": ["a", "b"]}
    assert "conflict" not in kinds("a -> x < 7", "b -> x > 5", **keys)
    assert "conflict" in kinds("a -> x < 5", "b -> x >= 5", **keys)


def test_names_of_a_kind_are_taken_to_differ():
    assert kinds("tier = gold -> fee = 0", "tier = silver -> fee = 5", "tier = gold or tier = silver") == []


def test_a_rule_for_one_individual_meets_the_rules_for_all():
    assert kinds("forall p. ok(p) <-> age(p) >= 18", "ok(ann)") == ["conflict"]


def test_what_no_case_can_break_belongs_among_the_invariants():
    rule, limit = "overtime <-> hours > 40", "hours <= 168"
    assert kinds(rule, limit) == ["cap"]
    assert kinds(rule, invariants=[limit]) == []


def test_a_condition_that_always_holds_and_a_forgotten_input():
    assert kinds("ok <-> x > 5 or x < 9") == ["redundant"]
    (found,) = check({"premises": ["ok <-> x > 5 and signed"], "inputs": ["x"]}).findings
    assert "`signed`" in found.message and "inputs" in found.message


def test_whole_numbers_leave_no_gap_between_neighbours():
    bands = ["forall p. age(p) <= 17 -> fare(p) = 1", "forall p. age(p) >= 18 -> fare(p) = 2"]
    assert (kinds(*bands), kinds(*bands, "nat age")) == (["undecided"], [])


@pytest.mark.parametrize(("until", "expected"), [("2025-12-31", []), ("2026-01-01", ["as_of: 2026-01-01"])])
def test_rules_conflict_only_on_a_day_that_they_share(until, expected):
    old = {"formula": "ok <-> x <= 15", "label": {"valid_until": until}}
    new = {"formula": "ok <-> x <= 10", "label": {"valid_from": "2026-01-01"}}
    assert [found.setting for found in check({"premises": [old, new]}).findings] == expected


def test_rules_over_a_list_that_a_case_supplies():
    some, none = "(exists i in cart.items. i.price > 9) -> dear", "(forall i in cart.items. i.price {} 9) -> not dear"
    assert kinds(some, none.format("<="), inputs=["cart"]) == []
    assert kinds(some, none.format("<"), inputs=["cart"]) == ["undecided"]


def test_every_rule_that_does_not_parse_is_named():
    assert [found.rules for found in check({"premises": ["a and", "b", "x +"]}).findings] == [
        ("policy1",),
        ("policy3",),
    ]


def test_a_definition_may_take_data_but_not_read_a_table_that_is_not_there():
    assert kinds("define total(o) = sum(i.price for i in o.items)", "define tiers = {1, 2}") == []
    assert kinds("define fee(t) = first(r.fee for r in fees if r.tier = t)") == ["unreadable"]


def test_running_out_of_time_is_no_clean_bill():
    assert "time ran out" in check(SOUND["dosing"]["policy"], seconds=-1).open[0]


def test_conflicts_and_gaps_agree_with_a_truth_table():
    """With these limits, the halves from -0.5 to 3 stand for all numbers."""
    chooser, seen = random.Random(2), set()

    def condition(*more):
        atoms = ["a", "b", *more, *(f"x {op} {n}" for op in ("<", ">=") for n in (1, 2))]
        parts = (chooser.choice(["", "not "]) + atom for atom in chooser.sample(atoms, 2))
        return f" {chooser.choice(['and', 'or'])} ".join(parts)

    for _ in range(int(os.environ.get("PROOFWEAVE_TEST_POLICIES", 25))):
        rules = [(condition(), chooser.choice(["->", "<->"]), "m"), (condition("m"), "<->", "ok")]
        rules += [(condition("m"), "->", chooser.choice(["ok", "not ok", "not m"]))][: chooser.randint(0, 1)]
        code = " and ".join(f"(({a}) {'<=' if op == '->' else '=='} ({b}))" for a, op, b in rules)
        counts = {
            sum(
                eval(code, {"a": a, "b": b, "x": x / 2, "m": m, "ok": ok}) for m, ok in product([False, True], repeat=2)
            )
            for a, b, x in product([False, True], [False, True], range(-1, 7))
        }
        found = set(kinds(*(f"({a}) {op} {b}" for a, op, b in rules), inputs=["a", "b", "x"]))
        assert ("conflict" in found) == (0 in counts), rules
        # Where a conflict rules some inputs out, a gap on those inputs is still reported.
        assert ("undecided" in found) == (max(counts) > 1) or {"conflict", "undecided"} <= found, rules
        seen |= found
    assert {"conflict", "undecided"} <= seen
