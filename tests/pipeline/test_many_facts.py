"""Tables of facts under general rules, which neither the search nor the kernel may try tuple by tuple."""

import random
from itertools import product

import pytest

from proofweave import recheck, verify
from proofweave.kernel.certificates.model import Interpretation, Model
from proofweave.kernel.core.build import conjoin, forall, implies, negate
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import BOOL, OBJ, App, Var
from proofweave.records import proofs

ROWS = [f"above(p{n}, p{n + 1})" for n in range(300)]
ASYMMETRY = "forall x, y. above(x, y) -> not above(y, x)"


@pytest.mark.parametrize(
    ("more", "goal", "status"),
    [
        ([], "not above(p8, p7)", "supported"),
        ([], "above(p8, p7)", "contradicted"),
        ([], "above(p7, p9)", "unsupported"),
        (["above(p201, p200)"], "above(p1, p2)", "uncertain"),
    ],
)
def test_a_table_with_an_asymmetry_rule_is_decided(more, goal, status):
    record = verify({"premises": [*ROWS[:150], ASYMMETRY, *ROWS[150:], *more], "goal": goal}, timeout=120)
    assert (record.status, record.assurance) == (status, "kernel")
    assert not more or record.failure.kind == "inconsistent_premises"
    assert recheck(record).stands


def test_a_join_finds_each_failure_that_trying_all_tuples_does():
    x, y, z = (Var(n, OBJ) for n in range(3))
    found, size = set(), 10
    for seed in range(60):
        chance = random.Random(seed)
        table = {row: chance.random() < 0.8 for row in product(range(size), repeat=2) if chance.random() < 0.08}
        atoms = [App("r", BOOL, tuple(chance.choices([x, y, z, App("c", OBJ)], k=2))) for _ in range(3)]
        body = implies(conjoin(atoms[:2]), chance.choice([atoms[2], negate(atoms[2])]))
        tables = Interpretation(size, {"r/2": table, "c/0": {(): 3}})
        model = Model(tables, {}.__getitem__, Fuel(10**6, "the test", bool))
        holds = all(model.value(body, dict(enumerate(row))) for row in product(range(size), repeat=3))
        assert model.value(forall(x, forall(y, forall(z, body))), {}) == holds, seed
        found.add(holds)
    assert found == {True, False}


def test_a_model_past_the_size_of_its_kind_is_written_as_a_large_one(monkeypatch):
    case = {"premises": [*ROWS[:20], ASYMMETRY], "goal": "not above(p8, p7)"}
    ordinary = verify(case)
    monkeypatch.setattr(proofs, "_MODEL_SIZE", 10)
    large = verify(case)
    assert [proof["certificate"]["kind"] for proof in large.certificates] == ["large model"]
    assert recheck(large).stands and not recheck(ordinary).stands
