import json
from pathlib import Path

import pytest


def saved(name, *premises, **keys):
    Path(name).write_text(json.dumps({"premises": list(premises), **keys}))
    return name


def test_check_answers_with_its_exit_status_and_in_json(run):
    assert run("policy", "check", saved("a.json", "ok <-> x < 5")).status == 0
    ran = run("policy", "check", saved("a.json", {"id": "a\x1b[2J", "formula": "x <= 5"}), "--json")
    assert (ran.status, ran.rows[0]["findings"][0]["inputs"]) == (1, ["x = 6"])
    assert "\x1b" not in run("policy", "check", "a.json").out
    assert run("policy", "check", "a.json", "--timeout", "0.000001").status == 3


def test_diff_tells_undecided_from_equal_and_different(run):
    old = saved("old.json", "ok <-> x < 5 m")
    statuses = [
        run("policy", "diff", old, saved("new.json", f"ok <-> {new}")) for new in ("5 m > x", "x < 6 m", "x < 5 s")
    ]
    assert [(ran.status, ran.out.splitlines()[-1][:5]) for ran in statuses] == [
        (0, "Equal"),
        (1, "Diffe"),
        (3, "Undec"),
    ]


def test_the_case_in_a_difference_can_be_verified_as_it_is(run):
    old, new = (
        saved(f"{n}.json", actions={"pay": {"requires": [f"args.n {op} 0.5"]}}) for n, op in enumerate(["<", "<="])
    )
    (difference,) = run("policy", "diff", old, new, "--json").rows[0]["differences"]
    Path("case.json").write_text(json.dumps(difference["case"]))
    assert [run("verify", "case.json", "--policy", file).status for file in (old, new)] == [1, 0]


def test_the_operators_data_are_read(run):
    Path("fees.csv").write_text("tier,fee\ngold,0\ngold,5\n")
    policy = saved("a.json", "forall r in fees. tier = r.tier -> fee = r.fee", inputs=["tier"])
    assert 'tier = "gold"' in run("policy", "check", policy, "--data", "fees=fees.csv").out


@pytest.mark.parametrize("command", [["check"], ["scenarios"], ["diff", "absent.yaml"]])
def test_a_missing_file_is_an_error(run, command):
    ran = run("policy", *command, "absent.yaml")
    assert ran.status == 2 and "absent.yaml" in ran.err
