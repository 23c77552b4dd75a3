"""A long case is checked part by part. That must not change a verdict, and must keep its record linear."""

import json
from fractions import Fraction
from unittest.mock import patch

import pytest
from reference import long_chains

from proofweave import recheck, verify
from proofweave.kernel.core.parts import Parts

RULE, DEFAULT = ["a(ann)", "b(X) :- a(X), not z(X)"], ["a(ann)", "default a(X) => b(X)"]
HYPOTHESIS = ["abducible b(ann)", "sign :- b(ann)", "observed sign"]


@pytest.mark.parametrize(
    ("premises", "obstacle", "steps"),
    [
        (RULE, ["y(ann)", "forall x. y(x) -> z(x)"], ["b(ann)"]),
        (RULE, ["z(ann) or y(ann)", "not y(ann)"], ["b(ann)"]),
        (RULE, ["forall x. b(x) -> c(x)", "d(X) :- c(X)", "not d(ann)"], ["b(ann)"]),
        (RULE, ["c(X) :- b(X), not y(X)", ":- c(X), a(X)"], ["b(ann)"]),
        (RULE, ["b(ann) -> c", "default a(ann) => not c"], ["b(ann)"]),
        (RULE, ["b(ann) -> c", "0.3::c"], ["b(ann)"]),
        (RULE, ["0.3::z(X) :- a(X)"], ["b(ann)"]),
        (RULE, ["default a(X) => not b(X)"], ["b(ann)"]),
        (RULE, ["n = 3", "m = n + 4", "z(X) :- a(X), m > 5"], ["b(ann)"]),
        (RULE, ["near(bob, ann)", "y(bob)", "z(X) :- near(Y, X), y(Y)"], ["b(ann)"]),
        (RULE, ["y(bob)", "y(bob) -> near(bob, ann)", "z(X) :- near(Y, X), y(Y)"], ["b(ann)"]),
        (RULE, ["z(bob)", "ann = bob"], ["b(ann)"]),
        (RULE, ["modal must: T", "must(z(ann) or y)", "must(not y)"], ["b(ann)"]),
        (DEFAULT, ["(forall x. not b(x)) or (forall x. y(x))", "not y(bob)"], ["b(ann)"]),
        (DEFAULT, ["b(ann) -> n > 5", "m = n + 1", "m < 4"], ["b(ann)"]),
        (DEFAULT, ["default a(X) => y(X)", "not (y(ann) and b(ann))"], ["b(ann)"]),
        (DEFAULT, ["c(X) :- b(X), not c(X)"], ["b(ann)"]),
        (DEFAULT, ["y(ann)", "y(ann) -> w(ann)", ":- b(X), w(X)"], ["b(ann)"]),
        ([*RULE, "c :- a(ann), not y"], ["b(ann) -> y"], ["c", "b(ann)"]),
        (HYPOTHESIS, ["abducible y", "sign :- y"], ["b(ann)"]),
        (HYPOTHESIS, ["c :- b(ann)", "not c"], ["b(ann)"]),
        (["0.5::b"], ["c :- b, not y", "not c"], ["prob(b) = 0.5"]),
    ],
)
def test_a_part_holds_whatever_stands_in_the_way(premises, obstacle, steps):
    assert long_chains.verify({"premises": premises, "steps": steps}, split=True)["status"] == "supported"
    case = {"premises": [*premises, *obstacle], "steps": steps}
    assert long_chains.verify(case, split=True)["status"] != "supported"
    assert long_chains.difference(case) is None


def test_a_default_beats_another_by_way_of_one_outside_their_part():
    premises = [
        "a",
        {"id": "low", "formula": "default a => b", "label": {"priority": 5}},
        {"id": "middle", "formula": "default y => z", "beats": ["low"]},
        {"id": "high", "formula": "default a => not b", "beats": ["middle"]},
    ]
    assert long_chains.verify({"premises": premises, "steps": ["b"]}, split=True)["status"] == "defeated"


def test_what_the_parts_admit_is_checked_again_as_a_whole():
    case = {"premises": [*DEFAULT, "c(X) :- b(X)", "not c(ann)"], "steps": ["b(ann)"]}
    with patch.object(Parts, "_passed_down", lambda *_: []):
        record = long_chains.verify(case, split=True)
    assert (record["status"], record["failure"]["kind"]) == ("uncertain", "undecided")


@pytest.mark.parametrize("seed", range(30))
def test_splitting_a_random_chain_changes_no_verdict(seed):
    assert long_chains.difference(long_chains.generate(seed)) is None


def chain(start, links, claim, length):
    premises = [*start, *(link.format(a=n, b=n + 1) for n in range(length) for link in links)]
    return {"premises": premises, "steps": [claim.format(b=n) for n in range(1, length + 1)]}


CHAINS = {
    "rules": (["p0(c)"], ["p{b}(X) :- p{a}(X), not q{a}(X)", ":- p{b}(X), bad(X)"], "p{b}(c)"),
    "one rule": (["at(n0)", "at(Y) :- at(X), next(X, Y), not shut(Y)"], ["next(n{a}, n{b})"], "at(n{b})"),
    "defaults": (["p0(c)"], ["default p{a}(X) => p{b}(X)", "default odd(X) => not p{b}(X)"], "p{b}(c)"),
    "abduction": ([], ["abducible c{b}", "s{b} :- c{b}", "observed s{b}"], "c{b}"),
    "probability": (["0.5::p0"], ["p{b} :- p{a}, not q{a}"], "prob(p{b}) = 0.5"),
    "time": ([], ["i{a} before i{b}"], "i0 before i{b}"),
}


@pytest.mark.parametrize("name", CHAINS)
def test_the_proofs_of_a_chain_grow_as_it_does(name):
    short, long = (verify(chain(*CHAINS[name], length)).dump() for length in (20, 80))
    assert (long["status"], long["entailment"], long["assurance"]) == ("supported", "True", "kernel")
    sizes = [len(json.dumps([step["certificate"] for step in record["steps"]])) for record in (short, long)]
    assert sizes[1] < 5 * sizes[0]
    found = recheck(long)
    assert (found.problems, found.notes) == ([], [])


def test_a_chain_rests_on_all_its_links():
    case = chain(["p0(c)"], ["p{b}(X) :- p{a}(X), not q{a}(X)"], "p{b}(c)", 80)
    record = verify(case).dump()
    assert record["rests_on"]["premises"] == [f"p{n}" for n in range(1, 82)]
    assert set(record["rests_on"]["closed_world"]) == {f"not q{n}(c)" for n in range(80)}
    assert record["steps"][-1]["uses"] == ["p81", "s79"]


def test_values_from_one_circuit_are_exact_and_rest_on_all_their_chances():
    case = chain(["0.9::p0"], ["0.9::p{b} :- p{a}"], "prob(p{b}) < 0.9", 30)
    value = Fraction(9, 10) ** 31
    right, wrong = (verify(case | {"goal": f"prob(p30) = {one}"}).dump() for one in (value, value / 2))
    assert (right["status"], wrong["status"]) == ("supported", "contradicted")
    assert set(right["steps"][29]["uses"]) == {f"p{n}" for n in range(1, 32)}


def test_an_argument_may_be_longer_than_the_stack():
    premises = chain(["p0"], ["default p{a} => p{b}"], "", 1100)["premises"]
    assert verify({"premises": premises, "goal": "p1100"}).status == "supported"


def test_unrelated_observations_are_explained_one_by_one():
    links = [
        "abducible c{b}",
        "abducible d{b}",
        "abducible e{b}",
        "s{b} :- c{b}",
        "s{b} :- d{b}, e{b}",
        "observed s{b}",
    ]
    record = verify({"premises": chain([], links, "", 40)["premises"], "goal": "c40"})
    assert (record.status, record.assurance) == ("supported", "kernel")
