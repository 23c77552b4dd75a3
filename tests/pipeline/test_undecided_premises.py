import pytest

from proofweave import recheck, verify

HARD = ["forall n: nat. g(n + 1) = g(n)^2 + n", "forall n: nat. g(n) > 0"]


def checked(premises, steps):
    record = verify({"premises": [*HARD, *premises], "steps": steps}, timeout=3)
    assert recheck(record).stands
    return record


def test_a_slip_is_named_although_other_premises_are_too_hard():
    record = checked(["g(0) = 3"], ["g(1) = 9", "g(0) * 14 = 44", "1 < 2"])
    assert (record.status, record.failure.at, record.failure.expected) == ("unsupported", "s2", "42")
    assert [step.status for step in record.steps] == ["unknown", "contradicted", "verified"]
    assert "without p1 and p2" in record.warnings[0]


def test_with_no_bad_step_the_case_is_undecided_and_names_the_hard_premises():
    record = checked([], ["6 * 7 = 42"])
    assert (record.status, record.failure.kind, record.failure.involves) == ("uncertain", "undecided", ["p1", "p2"])
    assert record.entailment is None


@pytest.mark.parametrize(
    ("premises", "steps"),
    [
        (["ok :- not big", "big :- g(1) > 0"], ["ok", "not ok"]),
        (["0.5::wet :- g(1) > 0", "0.1::wet"], ["let chance = prob(wet)", "chance > 0.5"]),
    ],
)
def test_nothing_is_refuted_by_what_the_hard_premises_could_take_back(premises, steps):
    record = checked(premises, steps)
    assert record.status == "uncertain"
    assert {step.status for step in record.steps} <= {"unknown", "unchecked"}


def test_a_record_that_gave_up_before_its_first_step_still_stands():
    saved = checked([], ["6 * 7 = 44"]).dump()
    saved |= {"status": "uncertain", "failure": {"at": "goal", "kind": "undecided", "message": ""}}
    saved["steps"][0] |= {"status": "unchecked", "kind": None, "certificate": None}
    assert recheck(saved).stands
    assert not recheck(saved | {"status": "supported", "failure": None}).stands
