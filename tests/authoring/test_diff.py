import itertools
import random
import time
from pathlib import Path

import pytest
import yaml

from proofweave import InputError, verify
from proofweave.authoring.diff import diff_policies
from proofweave.cases.model import Policy, load

SOUND = yaml.safe_load((Path(__file__).parent / "sound.yaml").read_text("utf-8"))
ORDER = 'last(c.result for c in calls if c.name = "get_order" and c.args.id = args.id)'


def policy(written):
    return load(Policy, written if isinstance(written, dict) else {"premises": written})


def diff(old, new, seconds=300):
    return diff_policies(policy(old), policy(new), time.monotonic() + seconds)


def action(*requires, order=ORDER, **keys):
    return {"actions": {"refund": {"with": {"order": order}, "requires": list(requires)}}, **keys}


def defaults(*, beats):
    rules = {"a": "default bird(X) => flies(X)", "b": "default penguin(X) => not flies(X)"}
    return [{"id": at, "formula": text, "beats": beats.get(at, [])} for at, text in rules.items()]


def table(days):
    rule = "define allowance(p) = days[grade(p)]"
    return {"premises": [rule], "data": {"days": {"junior": 20, "senior": days}}}


EQUAL = {
    "renamed-and-turned": (["forall p. ok(p) <-> x(p) >= 18"], ["forall q. not (18 > x(q)) <-> ok(q)"]),
    "split": (["ok <-> a or b"], ["a -> ok", "b -> ok", "not a and not b -> not ok"]),
    "units": (["ok <-> dose <= 250 mg"], ["ok <-> dose <= 0.25 g"]),
    "whole-numbers": (["int n", "ok <-> n < 5"], ["int n", "ok <-> n <= 4"]),
    "definition-as-a-formula": (["define adult(p) = age(p) >= 18"], ["forall p. adult(p) <-> age(p) >= 18"]),
    "rule-reordered": (["ok(P) :- a(P), x(P) > 2, not b(P)"], ["ok(Q) :- not b(Q), 2 < x(Q), a(Q)"]),
    "rule-subsumed": (["ok(P) :- a(P)", "ok(P) :- a(P), b(P)"], ["ok(P) :- a(P)"]),
    "chances-reordered": (["0.3::rain", "0.5::late :- rain, busy"], ["0.50::late :- busy, rain", "0.3::rain"]),
    "defaults": (defaults(beats={"b": ["a"]}), defaults(beats={"b": ["a"]})[::-1]),
    "quotes-and-ids": ([{"id": "a", "formula": "p", "quote": "so"}], ["p"]),
    "requirements-merged": (action("args.n > 0", "args.n <= order.n"), action("0 < args.n <= order.n")),
    "sum-on-the-other-side": (
        action("args.n + sum(c.args.n for c in calls) <= order.n"),
        action("args.n <= order.n - sum(c.args.n for c in calls)"),
    ),
    "one-text-at-a-time": (action('args.s = "a"'), action('args.s = "a"', 'args.s != "b"')),
}
SHOWN = {
    "strict": (["forall p. ok(p) <-> x(p) < 18"], ["forall p. ok(p) <-> x(p) <= 18"]),
    "one-way": (["ok <-> a"], ["a -> ok"]),
    "rule-added": (["a -> ok"], ["a -> ok", "b -> ok"]),
    "cap-added": (["ok <-> x < 5"], ["ok <-> x < 5", "x <= 100"]),
    "definition": (["define cap = 25 mg", "ok <-> dose <= cap"], ["define cap = 20 mg", "ok <-> dose <= cap"]),
    "unused-definition": (["define fee(w) = if w < 5 then 0 else 9"], ["define fee(w) = if w <= 5 then 0 else 9"]),
    "definition-loses-a-value": (["define f(x) = 1"], ["define f(x) = x / x"]),
    "declaration": (["int n", "ok <-> n < 5"], ["ok <-> n < 5"]),
    "calendar": (["ok <-> add_months(hired, 12) <= day"], ["ok <-> add_months(hired, 12) < day"]),
    "data": (table(25), table(26)),
    "exception-dropped": (["ok(P) :- a(P), not b(P)"], ["ok(P) :- a(P)"]),
    "test-in-a-rule": (["ok(P) :- age(P, A), A >= 18"], ["ok(P) :- age(P, A), A > 18"]),
    "classically-the-same": (["a :- not b"], ["b :- not a"]),
    "cases-of-not": (["ok :- a, b", "ok :- a, not b", "b :- not c", "c :- not b"], ["b :- not c", "c :- not b"]),
    "closed": (["ok(P) :- a(P)", "closed ok"], ["ok(P) :- a(P)"]),
    "rank": (defaults(beats={"b": ["a"]}), defaults(beats={"a": ["b"]})),
    "chance": (["0.3::rain", "0.5::late :- rain"], ["0.3::rain", "0.6::late :- rain"]),
    "chance-twice": (["0.5::rain"], ["0.5::rain", "0.5::rain"]),
    "attack": (["a attacks b"], ["b attacks a"]),
    "period": tuple([{"formula": "ok <-> x < 5", "label": {"valid_until": f"202{n}-12-31"}}] for n in (5, 6)),
    "input-path": tuple({"inputs": ["order"], "premises": [f"big <-> order.total {op} 50"]} for op in (">", ">=")),
    "requirement": (action("args.n <= order.total"), action("args.n < order.total")),
    "inside-a-sum": tuple(action(f"sum(c.args.n for c in calls if c.args.n {op} 5) <= 3") for op in ("<", "<=")),
    "count": tuple(action(f"count(c for c in calls if c.ok) <= {n}") for n in (3, 4)),
    "inside-a-list": tuple(action(f"forall f in order.legs. f.day {op} @2024-05-15") for op in (">", ">=")),
    "with": (action("order.n > 0"), action("order.n > 0", order=ORDER.replace("get_order", "get_cart"))),
    "definition-in-a-sum": tuple(
        action("sum(worth(c) for c in calls) <= 9", premises=[f"define worth(c) = {n} * c.args.n"]) for n in (1, 2)
    ),
}
NOT_EQUAL = {
    "other-dimension": (["ok <-> x <= 25 m"], ["ok <-> x <= 25 s"]),
    "names-may-be-one": (['t = "a" -> ok'], ['t = "a" and t != "b" -> ok']),
    "confidence": ([{"formula": "p", "label": {"confidence": 0.9}}], [{"formula": "p", "label": {"confidence": 0.8}}]),
    "defeasible-parts": tuple([{"formula": f, "label": {"defeasible": True}} for f in x] for x in (["a and b"], "ab")),
    "cost": tuple(["wet :- leak", {"formula": "abducible leak", "cost": n}] for n in (1, 2)),
    "recursion": tuple([f"define f(n) = if n <= 1 then 1 else {op} * f(n - 1)"] for op in ("n", "2")),
    "extremes": tuple([f"k = (least n: nat. 7 * n >= {limit})"] for limit in ("x", "x + 1")),
    "digits": tuple(action(f"forall c in calls. c.args.n ~= {n}") for n in ("0.3", "0.30")),
    "entry-that-a-table-lacks": tuple(
        action(f"{known}(most[args.m] >= args.n or args.vip)", data={"most": {"card": 5}})
        for known in ("", 'args.m = "card" and ')
    ),
    "least-of-nothing": tuple(
        action(f.format("min(i.n for i in args.l) > 0")) for f in ("{} or args.a", "args.a or {}")
    ),
    "with-in-a-premise": tuple(
        action("ok", order=ORDER.replace("get_order", tool), premises=["ok <-> order.n > 0"]) for tool in "ab"
    ),
    "defined-row": tuple(
        {"data": {"t": [{"n": 1}, {"n": 2}]}, "premises": [f"define row = t[{n}]", "ok <-> x > row.n"]} for n in (0, 1)
    ),
    "assumption-added": (["ok :- not b"], ["ok :- not b", {"formula": "b", "assumed": True}]),
    "rule-for-next-year": tuple(
        {"as_of": "2026-01-01", "premises": [{"formula": f, "label": {"valid_from": "2027-01-01"}}]} for f in "pq"
    ),
    "list-must-be-there": (action("len(args.l) >= 0"), action()),
    "key": ({"premises": ["p"]}, {"premises": ["p"], "allow_assumptions": True}),
    "glossary": ({"glossary": {"p": "it rains"}}, {"glossary": {"p": "it snows"}}),
    "true-is-not-one": ({"data": {"a": True}}, {"data": {"a": 1}}),
    "action-gone": (action("args.n > 0"), {}),
    "reserved-name": ({"inputs": [], "premises": ["p"]}, {"inputs": [], "premises": ["p", "z or not z"]}),
    "assumed": (["p"], [{"formula": "p", "assumed": True}]),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_policy_equals_itself(name):
    assert diff(SOUND[name]["policy"], SOUND[name]["policy"]).status == "equal"


@pytest.mark.parametrize("name", EQUAL)
def test_equal_versions_are_proved_so(name):
    assert (diff(*EQUAL[name]).status, diff(*EQUAL[name][::-1]).status) == ("equal", "equal")


@pytest.mark.parametrize("name", SHOWN)
def test_a_change_comes_with_a_case_that_shows_it(name):
    difference = next(one for one in diff(*SHOWN[name]).differences if one.witness)
    setting = yaml.safe_load(f"{{{difference.setting}}}")
    old, new = (verify(difference.witness.case, policy=policy(x).dump() | setting).status for x in SHOWN[name])
    assert (old, new) == (difference.witness.old, difference.witness.new) and old != new


@pytest.mark.parametrize("name", NOT_EQUAL)
def test_no_change_of_meaning_is_called_equal(name):
    assert "equal" not in (diff(*NOT_EQUAL[name]).status, diff(*NOT_EQUAL[name][::-1]).status)


@pytest.mark.parametrize(
    "rule",
    [
        lambda n, op: f"forall p. ok{n}(p) <-> x{n % 7}(p) {op} {n + 10} and not barred(p)",
        lambda n, op: f"forall p. ok{n}(p) <-> {f'ok{n - 1}(p)' if n % 12 else 'member(p)'} and x{n}(p) {op} {n + 10}",
        lambda n, op: f"forall p. band(p) = {n} and x(p) {op} {n + 10} -> ok(p)",
    ],
    ids=["apart", "chains", "one-outcome"],
)
def test_one_strict_comparison_among_300_rules(rule):
    old, new = ([rule(n, op if n == 170 else "<") for n in range(300)] for op in ("<", "<="))
    (difference,) = diff(old, new).differences
    assert difference.message.startswith("policy171 was")
    assert any(text.endswith("(p) = 180") for text in difference.witness.inputs)
    assert difference.witness.new == "supported" != difference.witness.old


def test_equal_means_that_the_same_values_satisfy_both():
    """Against a truth table. With these limits, the halves from -0.5 to 3 stand for all numbers."""
    chooser, statuses = random.Random(1), set()

    def formula(depth):
        if depth == 0:
            return chooser.choice(["a", "ok", f"x {chooser.choice(['<', '<=', '>'])} {chooser.randint(0, 2)}"])
        return f"({chooser.choice(['', 'not '])}{formula(depth - 1)} {chooser.choice(['and', 'or'])} {formula(0)})"

    def models(rules):
        worlds = itertools.product([False, True], [False, True], [n / 2 for n in range(-1, 7)])
        return [all(eval(rule, {"a": a, "ok": ok, "x": x}) for rule in rules) for a, ok, x in worlds]

    for _ in range(40):
        old = [formula(2), formula(1)]
        new = [*old[: chooser.randint(1, 2)], formula(2)]
        statuses.add(status := diff(old, new).status)
        if any(models(old)) or any(models(new)):
            assert (status == "equal") == (models(old) == models(new)), (old, new)
    assert {"equal", "different"} <= statuses


def test_running_out_of_time_is_undecided():
    assert diff(["p"], ["p"], seconds=-1).status == "undecided"


def test_a_version_that_cannot_be_read_is_named():
    with pytest.raises(InputError, match="the new policy, policy1"):
        diff(["p"], ["p and"])
