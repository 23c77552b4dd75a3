import pytest

from proofweave import recheck, verify

TENURE = "forall p. tenure(p) >= 2 -> eligible(p)"
STAFF = "forall p. staff(p) and tenure(p) >= 2 -> eligible(p)"
RULE = "ok(P) :- staff(P), trained(P), not barred(P)"
ADULT = "ok(P) :- staff(P), age(P, A), A >= 18"


@pytest.mark.parametrize(
    ("premises", "goal", "missing"),
    [
        ([TENURE], "eligible(ann)", ["tenure(ann)"]),
        ([TENURE, "tenure(bob) = 3"], "eligible(ann)", ["tenure(ann)"]),
        ([TENURE, "tenure(ann) >= 1"], "eligible(ann)", ["tenure(ann)"]),
        ([STAFF], "eligible(ann)", ["staff(ann)", "tenure(ann)"]),
        ([STAFF, "tenure(ann) = 3"], "eligible(ann)", ["staff(ann)"]),
        ([STAFF, "staff(ann) or boss(ann)", "not boss(ann)"], "eligible(ann)", ["tenure(ann)"]),
        ([TENURE, "forall p. eligible(p) -> paid(p)"], "paid(ann)", ["tenure(ann)"]),
        ([TENURE, "forall p. veteran(p) -> eligible(p)"], "eligible(ann)", ["tenure(ann)", "veteran(ann)"]),
        (["forall p. adult(p) <-> age(p) >= 18"], "not adult(ann)", ["age(ann)"]),
        (["total = price * count", "price = 3"], "total = 12", ["count"]),
        (["x + y = 10", "x - y = 2"], "x + z = 9", ["z"]),
        (["member -> fee = 5"], "fee = 5", ["member"]),
        (["fee = (if member then 5 else 9)"], "fee = 5", ["member"]),
        (["forall p. dose(p) <= 25 mg -> safe(p)"], "safe(ann)", ["dose(ann)"]),
        ([RULE, "staff(ann)"], "ok(ann)", ["trained(ann)"]),
        ([ADULT, "staff(ann)"], "ok(ann)", ["age(ann, _)"]),
        (["ok(P) :- staff(P), age(P) >= 18", "staff(ann)"], "ok(ann)", ["age(ann)"]),
        # In these, no further fact would do, or the only one is the claim itself.
        ([TENURE, "tenure(ann) = 1"], "eligible(ann)", None),
        ([STAFF, "not staff(ann)"], "eligible(ann)", None),
        ([STAFF, "guest(ann)", "forall p. guest(p) -> not staff(p)"], "eligible(ann)", None),
        (["rain -> wet", "wet"], "rain", None),
        (["a -> b", "b -> a"], "a", None),
        ([TENURE], "forall p. eligible(p)", None),
        ([RULE, "staff(ann)", "barred(ann)"], "ok(ann)", None),
        ([RULE, "staff(ann)", "closed trained"], "ok(ann)", None),
        ([ADULT, "staff(ann)", "age(ann, 12)"], "ok(ann)", None),
    ],
)
def test_a_claim_that_does_not_follow_names_what_it_lacks(premises, goal, missing):
    record = verify({"premises": premises, "goal": goal})
    assert record.failure.kind == "invalid_inference"
    assert (list(record.failure.missing) or None) == missing
    assert recheck(record).stands


@pytest.mark.parametrize(
    ("premises", "goal", "missing"),
    [
        (["define adult(p) = age(p) >= 18"], "adult(ann)", ["age(ann)"]),
        ([], "sum(weight(k) for k in 1..2) < 9", ["weight(1)", "weight(2)"]),
        ([], "cart.total <= budget", ["budget"]),
    ],
)
def test_so_does_one_with_definitions_collections_or_data(premises, goal, missing):
    assert verify({"data": {"cart": {"total": 5}}, "premises": premises, "goal": goal}).failure.missing == missing
