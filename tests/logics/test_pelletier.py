"""Textbook theorems are proved with a certificate, and textbook fallacies are not."""

import pytest
from logics.comparing import checked, verdict
from logics.pelletier import FALLACIES, HARD, THEOREMS


def case_of(premises, goal):
    return {"premises": premises, "goal": goal}


@pytest.mark.parametrize("name", [name for name in THEOREMS if name not in HARD])
def test_theorem(name):
    record = checked(case_of(*THEOREMS[name]))
    assert (record["status"], record["assurance"]) == ("supported", "kernel"), record["failure"]


@pytest.mark.parametrize("name", HARD)
def test_a_hard_theorem_is_proved_or_left_open(name):
    assert verdict(checked(case_of(*THEOREMS[name]), timeout=1)) in [("supported", None), ("uncertain", "undecided")]


@pytest.mark.parametrize("name", FALLACIES)
def test_fallacy(name):
    record = checked(case_of(*FALLACIES[name]))
    assert (*verdict(record), record["entailment"]) == ("unsupported", "invalid_inference", "Unknown")
    assert record["failure"]["countermodel"]
