"""Cases for and against each sentence of the contract. Each is verified, saved and rechecked."""

import json
from pathlib import Path

import pytest
import yaml

from proofweave import recheck, verify

FILES = sorted((Path(__file__).parents[1] / "data" / "contract").glob("*.yaml"))
CASES = [case for path in FILES for case in yaml.safe_load(path.read_text(encoding="utf-8"))]


def observed(record, expect):
    """The parts of the record that `expect` names. Of `rests_on`, it may name only some lists."""
    failure = record["failure"] or {}
    fields = record | {key: failure.get(key) for key in ("at", "kind", "expected")}
    fields["involves"] = sorted(failure.get("involves", []))
    fields["rests_on"] = {key: record["rests_on"][key] for key in expect.get("rests_on", ())}
    return {key: fields[key] for key in expect}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_case_gets_its_verdict_and_rechecks(case):
    expect = dict(case["expect"])
    own = {key: case[key] for key in case if key not in ("expect", "operator")}
    record = json.loads(json.dumps(verify(own, policy=case.get("operator")).dump()))
    assert record["status"] != expect.pop("never", None)
    assert observed(record, expect) == expect
    assert recheck(record).problems == []
