"""The status function, over every combination of its inputs, against the table of verdicts."""

import itertools
import random

import pytest
from logics.comparing import subsets

from proofweave.kernel.core.status import Fault, status_of

STRONGEST_FIRST = ["kernel", "lean", "solver", "judged"]
ROW = {
    "formalization": 1, "unfaithful": 1, "inconsistent_premises": 2, "bridge": 4, "conflict": 5, "defeated": 6,
    "contradiction": 8, "invalid_inference": 8, "unsupported_premise": 8, "inadmissible_label": 8, "circular": 8,
    "tie": 9, "undecided": 9, "unchecked": 9,
}  # fmt: skip
STATUS = {
    1: "translation_failure", 2: "uncertain", 3: "contradicted", 4: "translation_failure", 5: "cross_logic_conflict",
    6: "defeated", 7: "supported", 8: "unsupported", 9: "uncertain",
}  # fmt: skip


def assert_follows_the_table(kinds, refuted, assurance, least):
    """`kinds` are the faults in the order of the chain. They are handed over backwards."""
    faults = [Fault(f"s{n}", kind, "", n) for n, kind in enumerate(kinds)]
    status, fault = status_of(faults[::-1], refuted, assurance, least)
    row = min([ROW[kind] for kind in kinds] + [3] * refuted, default=7)
    if 2 < row < 9 and STRONGEST_FIRST.index(assurance) > STRONGEST_FIRST.index(least):
        assert (status, fault.kind) == ("uncertain", "undecided")
    elif row == 3:
        first = next((kind for kind in kinds if ROW[kind] < 9), "contradiction")
        assert (status, fault.kind) == ("contradicted", first)
    else:
        assert (status, fault) == (STATUS[row], next((one for one in faults if ROW[one.kind] == row), None))


@pytest.mark.parametrize("refuted", [False, True])
@pytest.mark.parametrize(("assurance", "least"), [("kernel", "solver"), ("solver", "kernel")])
def test_every_set_of_faults(refuted, assurance, least):
    rng = random.Random(0)
    for kinds in subsets(ROW):
        assert_follows_the_table(rng.sample(sorted(kinds), len(kinds)), refuted, assurance, least)


@pytest.mark.parametrize("refuted", [False, True])
def test_every_assurance_and_every_order_of_two_faults(refuted):
    for assurance, least, count in itertools.product(STRONGEST_FIRST, STRONGEST_FIRST, range(3)):
        for kinds in itertools.product(ROW, repeat=count):
            assert_follows_the_table(kinds, refuted, assurance, least)
