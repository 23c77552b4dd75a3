"""The acceptance cases, those for and against each sentence of the contract, and those that must never be supported.

Each is verified, saved and rechecked.
"""

from corpus import CASES, each_case, record_of

from proofweave import recheck


def observed(record, expect):
    """The parts of the record that `expect` names. Of `rests_on`, it may name only some lists."""
    failure = record["failure"] or {}
    fields = record | {key: failure.get(key) for key in ("at", "kind", "expected")}
    fields |= {key: sorted(failure.get(key, [])) for key in ("involves", "missing")}
    fields["rests_on"] = {key: record["rests_on"][key] for key in expect.get("rests_on", ())}
    return {key: fields[key] for key in expect}


@each_case()
def test_a_case_gets_its_verdict_and_rechecks(name):
    expect, record = dict(CASES[name]["expect"]), record_of(name)
    assert expect
    assert record["status"] != expect.pop("never", None)
    assert observed(record, expect) == expect
    found = recheck(record, policy=CASES[name].get("operator"))
    assert (found.problems, found.notes, found.status) == ([], [], record["status"])
