"""`recheck` trusts nothing that a record says."""

import copy
import json
import re
import subprocess
import sys
from functools import cache

import pytest
from forging import add_term, on_a_false_word, proofs_of
from logics.comparing import checked, seeded

from proofweave import InputError, recheck

CASES = {
    "first-order": {"premises": ["forall x. man(x) -> mortal(x)", "man(sam)"], "goal": "mortal(sam)"},
    "linear": {"premises": ["x + y <= 4", "y >= 3"], "goal": "x < 2"},
    "countermodel": {"premises": ["rain -> wet", "wet"], "goal": "rain"},
    "refuted": {"premises": ["x > 3"], "goal": "2 * x < 5"},
    "rules": {"premises": ["staff(ann)", "ok(P) :- staff(P), not barred(P)"], "goal": "ok(ann)"},
    "abduction": {"premises": ["abducible flu", "fever :- flu", "observed fever"], "goal": "flu"},
    "probability": {"premises": ["0.3::rain", "0.5::wet :- rain"], "goal": "prob(wet) < 0.2"},
    "defaults": {"premises": ["bird(tweety)", "default bird(X) => flies(X)"], "goal": "flies(tweety)"},
    "graph": {"premises": ["b attacks a", "c attacks b"], "goal": "accepted(a)"},
    "time": {"premises": ["interval a, b, c", "a before b", "b meets c"], "goal": "a before c"},
}
NON_LINEAR = {"premises": ["x * x + y * y <= 1"], "goal": "x * y <= 1/2"}
STATUSES = [
    "supported", "unsupported", "contradicted", "defeated", "cross_logic_conflict", "translation_failure", "uncertain",
]  # fmt: skip


@cache
def _record(name):
    return checked(CASES[name])


def saved(name):
    return copy.deepcopy(_record(name))


def certificates(record, kind):
    found = [proof["certificate"] for proof in proofs_of(record) if proof["certificate"]["kind"] == kind]
    assert found
    return found


def assert_refused(record, **options):
    replay = recheck(record, **options)
    assert not replay.stands
    assert replay.problems
    return replay


@pytest.mark.parametrize(
    ("name", "kind", "damage"),
    [
        ("first-order", "refutation", {"lemmas": []}),
        ("first-order", "model", {"tables": {}, "otherwise": {}}),
        ("linear", "refutation", {"inferences": []}),
        ("linear", "refutation", {"inferences": [{"clause": []}]}),
        ("linear", "model", {"tables": {"x/0": [["9"]], "y/0": [["3"]]}}),
        ("countermodel", "model", {"tables": {"rain/0": [[True]], "wet/0": [[True]]}}),
        ("refuted", "refutation", {"inferences": []}),
        ("time", "refutation", {"inferences": []}),
        ("time", "model", {"tables": {}}),
        *((name, "stable model", {"atoms": []}) for name in ("rules", "abduction", "defaults", "graph")),
        ("graph", "stable model", {"atoms": list(range(1, 10))}),
        ("rules", "stable model", {"atoms": None}),
        ("rules", "stable model", {"kind": "word", "satisfiable": False}),
        ("probability", "probabilities", {"values": ["1/10", "1"]}),
    ],
)
def test_a_damaged_certificate(name, kind, damage):
    record = saved(name)
    for certificate in certificates(record, kind):
        certificate.update(damage)
    assert re.match(r"(goal, proof|certificate) \d+: ", assert_refused(record).problems[0])


def test_a_refutation_of_fewer_formulas_than_it_needs():
    record = saved("first-order")
    for proof in proofs_of(record):
        del proof["obligation"]["formulas"][1:]
    assert_refused(record)


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize(
    "change", [{"certificate": None}, {"obligation": "0"}, {"certificate": {"kind": "open", "failed": False}}]
)
def test_each_proof_is_checked(name, change):
    assert (recheck(saved(name)).not_replayed, saved(name)["assurance"]) == ([], "kernel")
    for index in range(len(proofs_of(saved(name)))):
        record = saved(name)
        proofs_of(record)[index].update(change)
        assert_refused(record)


@pytest.mark.parametrize("name", CASES)
def test_a_step_without_its_proofs(name):
    record = saved(name)
    record["steps"][-1]["certificate"] = None
    assert_refused(record)


@pytest.mark.parametrize("name", CASES)
def test_a_missing_proof_is_never_passed_over(name):
    """The record falls, or says that it needed a search, unless a model of more formulas is still there."""
    for missing in proofs_of(saved(name)):
        record = saved(name)
        for proofs in record["steps"][-1]["certificate"]["proofs"], record["certificates"]:
            proofs[:] = [proof for proof in proofs if proof != missing]
        models = [proof["obligation"] for proof in proofs_of(record) if proof["certificate"]["kind"] == "model"]
        is_covered = missing["certificate"]["kind"] == "model" and any(
            set(missing["obligation"]["formulas"]) <= set(model["formulas"]) for model in models
        )
        replay = recheck(record)
        assert not replay.stands or is_covered or "built-in search" in replay.notes[0]


def test_a_record_may_name_any_conflict_that_it_proves_and_no_other():
    winners = [{"formula": f"won({name})", "label": {"defeasible": True}} for name in "abc"]
    record = checked({"premises": ["count(won(a), won(b), won(c)) <= 1", *winners], "goal": "won(c)"})
    for involves, stands in (["p1", "p2", "p4"], True), (["p1", "p3", "p4"], True), (["p2", "p3", "p4"], False):
        record["failure"]["involves"] = involves
        assert recheck(record).stands == stands


@pytest.mark.parametrize("name", CASES)
def test_an_altered_status(name):
    for status in set(STATUSES) - {saved(name)["status"]}:
        assert assert_refused(saved(name) | {"status": status}).status == saved(name)["status"]


@pytest.mark.parametrize("name", CASES)
def test_an_altered_premise_or_goal(name):
    for index in range(len(CASES[name]["premises"])):
        record = saved(name)
        record["case"]["premises"][index]["formula"] = record["premises"][index]["formula"] = "other"
        assert_refused(record)
    record = saved(name)
    record["case"]["goal"] = record["steps"][-1]["claim"] = f"not ({CASES[name]['goal']})"
    assert_refused(record)


def test_a_number_changed_everywhere():
    assert_refused(json.loads(json.dumps(saved("linear")).replace("y >= 3", "y >= 1")))
    assert_refused(json.loads(json.dumps(saved("probability")).replace("0.3::", "0.9::")))


@pytest.mark.parametrize(
    "alter",
    [
        lambda record: record.update(entailment="False"),
        lambda record: record.update(assurance="lean"),
        lambda record: record.update(translation="model"),
        lambda record: record.update(stopped=True),
        lambda record: record.update(bridges=[]),
        lambda record: record["rests_on"].update(closed_world=[]),
        lambda record: record["steps"][0].update(claim="ok(bob)"),
        lambda record: record["steps"][0]["label"].update(defeasible=False),
        lambda record: record["premises"][0].update(formula="staff(bob)"),
    ],
)
def test_an_altered_summary(alter):
    alter(record := saved("rules"))
    assert_refused(record)


@pytest.mark.parametrize("where", ["operator", "case"])
@pytest.mark.parametrize("threshold", [0.99, None])
def test_an_altered_policy(where, threshold):
    case = {"premises": ["0.97::flu"], "steps": ["prob(flu) > 0.9", {"bridge": "s1", "claim": "flu"}]}
    policy = {"probability_threshold": 0.95}
    record = checked(case, policy=policy) if where == "operator" else checked(case | {"policy": policy})
    assert record["status"] == "supported"
    record["policy"]["probability_threshold"] = threshold
    assert_refused(record)


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


@seeded(20)
def test_random_damage_neither_crashes_nor_changes_a_verdict(rng):
    name = rng.choice(list(CASES))
    for _ in range(20):
        record = saved(name)
        holder, key = rng.choice(list(places(record)))
        holder[key] = rng.choice([None, True, 0, -1, 10**30, 0.5, "", "x", [], [[]], {}, {"kind": 1}])
        try:
            replay = recheck(record)
        except InputError:
            continue
        assert not replay.stands or replay.status == record["status"] == saved(name)["status"]


@pytest.mark.parametrize("record", [{}, [], {"id": "a", "error": "unreadable"}, {"format": "proofweave/99"}])
def test_what_is_not_a_record(record):
    with pytest.raises(InputError):
        recheck(record)


def test_a_record_that_claims_huge_work():
    record = checked({"premises": ["forall x, y, z. r(x, y, z)"], "goal": "r(a, b, c)"})
    true = add_term(record, "true")
    for model in certificates(record, "model"):
        model.update(size=100_000, otherwise={"r/3": true})
    assert "did not finish" in assert_refused(record, timeout=0.3).problems[0]

    record = saved("first-order")
    nested = add_term(record, "app", "sam", "obj")
    for _ in range(5000):
        nested = add_term(record, "app", "twice", "obj", nested, nested)
    two, tiny, near = (add_term(record, "num", number) for number in ("2", "1/1000000000000", "3/2"))
    root = add_term(record, "^", two, tiny)
    for lemma in ["instance", record["premises"][0]["terms"]["formula"], nested], ["root", root, near]:
        certificates(record, "refutation")[0]["lemmas"] = [lemma]
        assert_refused(record)

    record = saved("rules")
    record["case"].update(premises=["n(0)", "n(X + 1) :- n(X)"], goal="n(-1)")
    assert assert_refused(record, timeout=0.3).status == "uncertain"


def test_no_engine_is_needed():
    script = """
import json, sys
for name in ("z3", "clingo", "problog", "pysdd", "proofweave.engines.workers"):
    sys.modules[name] = None
import proofweave
print(json.dumps([proofweave.recheck(record).stands for record in json.load(sys.stdin)]))
"""
    records = [*map(saved, CASES), checked(NON_LINEAR), saved("countermodel") | {"status": "supported"}]
    done = subprocess.run([sys.executable, "-c", script], input=json.dumps(records), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [True] * (len(records) - 1) + [False]


def test_a_solvers_word_is_named_and_can_be_asked_again():
    record = checked(NON_LINEAR)
    assert (record["status"], record["assurance"]) == ("supported", "solver")
    assert "z3" in recheck(record).not_replayed[0]
    again = recheck(record, rerun=True)
    assert (again.stands, again.not_replayed) == (True, [])
    assert_refused(json.loads(json.dumps(record).replace('"assurance": "solver"', '"assurance": "kernel"')))


def test_rerun_catches_a_solvers_word_for_what_is_false():
    record = on_a_false_word()
    assert (record["status"], record["assurance"]) == ("supported", "solver")
    assert recheck(record).not_replayed
    assert "not confirmed" in assert_refused(record, rerun=True).problems[0]
