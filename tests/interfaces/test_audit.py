"""Holding a record to a policy and to an assurance, in Python and with the command."""

from pathlib import Path

import pytest
import yaml
from commands import run, saved  # noqa: F401
from corpus import read_released
from forging import on_a_false_word

from proofweave import InputError, Policy, decide, recheck, verify

# ruff: noqa: F811
STRICT, LOOSE = {"premises": ["limit = 5"]}, {"premises": ["limit = 500"]}
CASE = {"goal": "limit > 100"}


@pytest.fixture
def stands(run):
    """Whether a record stands, on which Python and the command must agree."""

    def stands(record, policy=None, min_assurance=None):
        Path("policy.yaml").write_text(yaml.safe_dump(policy))
        options = ["--policy", "policy.yaml"] if policy else []
        options += ["--min-assurance", min_assurance] if min_assurance else []
        found = recheck(record, policy=policy, min_assurance=min_assurance)
        ran = run("recheck", saved(record), "--json", *options)
        assert (ran.status, ran.rows) == (0 if found.stands else 1, [found.model_dump()])
        return found.stands

    return stands


def test_a_forged_word_does_not_reach_a_higher_assurance(stands):
    forged = on_a_false_word()
    asked = ("kernel", "lean", "solver", "judged")
    assert [stands(forged, min_assurance=least) for least in asked] == [False, False, True, True]
    assert not stands(forged | {"assurance": "kernel"}, min_assurance="kernel")
    assert not stands(forged | {"assurance": None}, min_assurance="kernel")
    assert stands(verify(CASE, policy=LOOSE).dump(), min_assurance="kernel")


def test_a_recheck_gives_the_assurance_that_it_confirmed(run):
    sound = verify(CASE, policy=LOOSE).dump()
    records = [sound, on_a_false_word(), verify({"goal": "p and"}).dump(), sound | {"status": "unsupported"}]
    assert [recheck(record).assurance for record in records] == ["kernel", "solver", None, None]
    assert "at assurance solver" in run("recheck", saved(records[1])).out


def test_a_record_stands_only_under_the_policy_that_it_was_made_under(stands):
    record = verify(CASE, policy=LOOSE).dump()
    assert stands(record, LOOSE)
    assert recheck(record, policy=Policy(**LOOSE, min_assurance="solver"))
    assert not stands(record, STRICT)
    assert not stands(record, LOOSE | {"require_quotes": True})
    assert not stands(record | {"policy": Policy(**STRICT).dump()}, STRICT)


def test_a_case_cannot_pass_its_own_policy_off_as_the_operators(stands):
    record = verify(CASE | {"policy": LOOSE}).dump()
    assert stands(record)
    assert not stands(record, LOOSE)
    assert not stands(record | {"policy": Policy(**STRICT).dump(), "policy_from": "operator"}, STRICT)


def test_a_decision_is_held_to_both(stands):
    decision = decide(CASE, policy=LOOSE).dump()
    assert stands(decision, LOOSE, "kernel")
    assert not stands(decision, STRICT)
    judged = next(row for row in read_released("proofweave-decision-1-kinds.jsonl.gz") if row["how"] == "judged")
    assert (stands(judged, min_assurance="judged"), stands(judged, min_assurance="solver")) == (True, False)


def test_a_record_of_format_1_is_held_to_both(stands):
    old = read_released("proofweave-1-kinds.jsonl.gz")
    made = next(row for row in old if row["policy_from"] == "operator")
    assert (stands(made, made["policy"]), stands(made, STRICT)) == (True, False)
    vouched = next(row for row in old if row["assurance"] == "lean" and row["status"] == "supported")
    assert (stands(vouched, min_assurance="lean"), stands(vouched, min_assurance="kernel")) == (True, False)


def test_a_bad_option_is_an_error(run):
    record = verify(CASE).dump()
    with pytest.raises(InputError, match="kernel, lean, solver, judged"):
        recheck(record, min_assurance="high")
    for option, value in ("--min-assurance", "high"), ("--policy", "absent.yaml"):
        ran = run("recheck", saved(record), option, value)
        assert (ran.status, ran.out) == (2, "") and value in ran.err
