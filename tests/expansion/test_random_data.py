"""Aggregates and quantifiers on random tables, against plain Python. Then fields are removed, and filled in again."""

import json
import operator
import random
from fractions import Fraction
from itertools import product

import pytest

from proofweave import recheck, verify

COMPARE = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, ">=": operator.ge}
STATUSES = {True: "supported", False: "contradicted", None: "unsupported"}
FILLINGS = {"n": [-1, 0, 2, 7], "kind": ["a", "b", "other"], "ok": [True, False]}


class NoValueError(Exception):
    pass


def needing_rows(function):
    def partial(values):
        if not values:
            raise NoValueError
        return function(values)

    return partial


AGGREGATES = {
    "sum": sum,
    "min": needing_rows(min),
    "max": needing_rows(max),
    "mean": needing_rows(lambda values: Fraction(sum(values), len(values))),
    "first": needing_rows(lambda values: values[0]),
    "last": needing_rows(lambda values: values[-1]),
}


def joined(rng, make):
    (s, f), (t, g) = make(), make()
    return rng.choice([
        (f"({s} and {t})", lambda x: f(x) and g(x)),
        (f"({s} or {t})", lambda x: f(x) or g(x)),
        (f"({s} -> {t})", lambda x: not f(x) or g(x)),
        (f"(not {s})", lambda x: not f(x)),
    ])  # fmt: skip


def of_a_row(rng, depth=1):
    if depth and rng.random() < 0.4:
        return joined(rng, lambda: of_a_row(rng, depth - 1))
    op, k = rng.choice(list(COMPARE)), rng.randint(0, 3)
    return rng.choice([
        (f"(r.n {op} {k})", lambda row: COMPARE[op](row["n"], k)),
        ('(r.kind = "a")', lambda row: row["kind"] == "a"),
        ('(r.kind in {"a", "b"})', lambda row: row["kind"] in ("a", "b")),
        (f"(r.n in 1..{k})", lambda row: 1 <= row["n"] <= k),
        ("r.ok", lambda row: row["ok"]),
    ])  # fmt: skip


def of_the_table(rng, depth=1):
    if depth and rng.random() < 0.3:
        return joined(rng, lambda: of_the_table(rng, depth - 1))
    (text, holds), op, k = of_a_row(rng), rng.choice(list(COMPARE)), rng.randint(0, 4)
    name, compare = rng.choice(list(AGGREGATES)), COMPARE[op]
    total = (
        f"({name}(2 * r.n - 1 for r in rows if {text}) {op} {k})",
        lambda rows: compare(AGGREGATES[name]([2 * row["n"] - 1 for row in rows if holds(row)]), k),
    )
    return rng.choice([
        total,
        total,
        (f"(count(r for r in rows if {text}) {op} {k})", lambda rows: compare(sum(map(holds, rows)), k)),
        (f"(forall r in rows. {text})", lambda rows: all(map(holds, rows))),
        (f"(exists r in rows. {text})", lambda rows: any(map(holds, rows))),
    ])  # fmt: skip


def table(rng):
    return [{field: rng.choice(values) for field, values in FILLINGS.items()} for _ in range(rng.randint(0, 4))]


def truth(holds, rows):
    try:
        return bool(holds(rows))
    except NoValueError:
        return None


def checked(case):
    record = json.loads(json.dumps(verify(case).dump()))
    assert recheck(record).problems == [], case
    return record


@pytest.mark.parametrize("seed", range(3))
def test_whole_data_agree_with_python(seed):
    rng, seen = random.Random(seed), set()
    for _ in range(100):
        rows, (goal, holds) = table(rng), of_the_table(rng)
        status = checked({"data": {"rows": rows}, "goal": goal})["status"]
        assert status == STATUSES[truth(holds, rows)], (
            rows,
            goal,
        )
        seen.add(status)
    assert len(seen) == 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("by_a_rule", [False, True])
def test_no_filling_of_the_gaps_overturns_a_verdict(seed, by_a_rule):
    rng, decided = random.Random(seed), 0
    for _ in range(80):
        rows, (goal, holds) = table(rng), of_the_table(rng)
        places = list(product(range(len(rows)), FILLINGS))
        gaps = rng.sample(places, min(len(places), rng.randint(1, 3)))
        for index, field in gaps:
            del rows[index][field]
        premises = [f"define fine = {goal}", "bad :- not fine", "pass :- not bad"] if by_a_rule else []
        record = checked({"data": {"rows": rows}, "premises": premises, "goal": "pass" if by_a_rule else goal})
        outcomes = set()
        for values in product(*(FILLINGS[field] for _, field in gaps)):
            filled = [dict(row) for row in rows]
            for (index, field), value in zip(gaps, values, strict=True):
                filled[index][field] = value
            outcomes.add(truth(holds, filled))
        assert {"supported": False, "contradicted": True}.get(record["status"], "any") not in outcomes, (rows, goal)
        assert set((record["failure"] or {}).get("missing", ())) <= {f"rows[{n}].{field}" for n, field in gaps}
        decided += bool(gaps) and record["status"] == "supported"
    assert decided > 5
