from pathlib import Path

import pytest

from proofweave import Gate


@pytest.fixture(scope="session")
def policy_file():
    return str(Path(__file__).parents[2] / "examples/refunds/policy.yaml")


@pytest.fixture(scope="session")
def gate(policy_file):
    return Gate(policy_file)
