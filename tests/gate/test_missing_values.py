"""A policy's premises see what its requirements see, and what a call lacks never allows it."""

import pytest

from proofweave import Gate, recheck

ORDER = 'last(c.result for c in calls if c.name = "get_order" and c.args.id = args.id)'


def check(requires, args=None, order=None, named=None, **policy):
    """The status, `at` and `missing` of one call, after a lookup if there is an `order`; and the reason."""
    action = {"with": {"order": ORDER} | (named or {}), "requires": requires}
    gate = Gate(policy | {"actions": {"refund": action} | policy.get("actions", {})})
    calls = [] if order is None else [{"name": "get_order", "args": {"id": "A1"}, "result": order}]
    verdict = gate.check("refund", {"id": "A1"} if args is None else args, calls)
    record = verdict.record.dump()
    assert recheck(record, policy=gate.policy).problems == []
    assert verdict.allowed == (record["status"] == "supported")
    return record["status"], record["failure"] or {}, verdict.reason


@pytest.mark.parametrize(
    "premises",
    [
        ["ok :- not order.hold"],
        ["ok :- not held"],
        ["define ok = not order.hold"],
        ["not order.hold -> ok"],
        ["barred :- order.hold", "ok :- not barred"],
        ["asked", "default asked => ok", "default order.hold => not ok"],
        ["ok :- not found.hold", f"define found = {ORDER}"],
    ],
)
def test_a_premise_sees_the_names_of_with(premises):
    def status(order):
        return check(["ok"], order=order, named={"held": "order.hold"}, premises=premises)[0]

    assert status({"hold": False}) == "supported"
    assert "supported" not in (status({"hold": True}), status({}), status(None), status("timed out"))


@pytest.mark.parametrize("premise", ["ok :- not user.barred", "ok :- not user"])
def test_a_name_of_another_action_is_unknown(premise):
    other = {"close": {"with": {"user": "args.user"}}}
    status, failure, _ = check(["ok"], premises=[premise], actions=other)
    assert (status, failure["missing"]) == ("unsupported", ["user"])


@pytest.mark.parametrize(
    "policy",
    [
        {"invariants": ["args.amount <= 100"]},
        {"premises": ["args.amount <= 100"]},
        {"premises": [":- args.amount > 100"]},
        {"premises": ["big :- args.amount > 100", ":- big"]},
        {"premises": ["paid = args.amount"], "invariants": ["paid <= 100"]},
        {"premises": ["args.amount > 100 -> big"], "invariants": ["not big"]},
        {"premises": ["define paid = args.amount"], "invariants": ["paid <= 100"]},
    ],
)
def test_a_limit_on_a_missing_argument_refuses_the_call(policy):
    assert check(["true"], {"amount": 5}, **policy)[0] == "supported"
    assert check(["true"], {"amount": 500}, **policy)[0] != "supported"
    status, failure, reason = check(["true"], {}, **policy)
    assert (status, failure["missing"]) == ("unsupported", ["args.amount"])
    assert "args.amount is missing from the call" in reason


@pytest.mark.parametrize(
    "policy", [{"invariants": ["has(args.amount) -> args.amount <= 100"]}, {"premises": ["args.amount > 9 -> big"]}]
)
def test_a_premise_that_no_value_could_break_refuses_nothing(policy):
    assert check(["true"], {}, **policy)[0] == "supported"


def test_the_failure_is_at_the_first_requirement_that_lacks_a_value():
    requires = [{"id": at, "formula": text} for at, text in [("a", "ok"), ("b", "args.n > 0"), ("c", "args.m > 0")]]
    status, failure, _ = check(requires, invariants=["args.k > 0"])
    assert (status, failure["at"], failure["missing"]) == ("unsupported", "b", ["args.n"])
    status, failure, _ = check(requires, {"m": 0})
    assert (status, failure["at"]) == ("contradicted", "c")


@pytest.mark.parametrize(
    "term", ["order.total - 1", "1 / (len(calls) - 1)", 'max(c.args.n for c in calls if c.name = "x")']
)
@pytest.mark.parametrize("requirement", ["m > 0", "has(m)", "not has(m)"])
def test_a_computed_name_with_no_value_is_unknown(term, requirement):
    status, failure, _ = check([requirement], order={}, named={"m": term})
    assert (status, failure["missing"]) == ("unsupported", ["m"])


@pytest.mark.parametrize("term", ["order.total - 1", "order.total * 1 kg", "order.total > 9"])
def test_a_computed_name_with_a_value_has_one(term):
    assert check(["has(m)"], order={"total": 5}, named={"m": term})[0] == "supported"


def test_a_refusal_traces_a_computed_name_to_its_lookup_or_argument():
    assert 'first look up m with "get_order"' in check(["m > 0"], named={"m": "order.total - 1"})[2]
    assert "args.n is missing from the call" in check(["m > 0"], named={"m": "args.n - 1"})[2]
