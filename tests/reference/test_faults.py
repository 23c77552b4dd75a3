"""Each patch of `faults` does bring its fault back, so a search that runs under it has something to find."""

from pathlib import Path

import pytest
import yaml

from proofweave import verify
from reference.faults import FAULTS, put_back

CASES = yaml.safe_load((Path(__file__).parents[1] / "data" / "soundness.yaml").read_text(encoding="utf-8"))


def is_supported(case):
    return bool(verify({key: case[key] for key in case if key != "operator"}, policy=case.get("operator")))


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_that_is_put_back_supports_a_wrong_case(name):
    wrong = [case for case in CASES if case["id"].startswith(f"{name}-") and "never" in case["expect"]]
    assert not any(map(is_supported, wrong))
    with put_back(name):
        assert any(map(is_supported, wrong))
