import json
import pickle
from random import Random

import pytest
from mock_server import MockServer

from proofweave import recheck
from proofweave.cases.model import Case
from proofweave.errors import InputError
from proofweave.evaluate import scaling
from proofweave.evaluate.scoring import Scored
from proofweave.evaluate.synthetic import generate, synthetic
from proofweave.evaluate.synthetic.ladder import ladder
from proofweave.evaluate.systems import build, expand
from proofweave.models import ModelSpec
from proofweave.pipeline.verifier import Verifier


def run(name, case, **settings):
    return pickle.loads(pickle.dumps(build(name, Verifier(**settings)).job))(Case.model_validate(case))


def test_no_synthetic_fault_is_supported_and_each_is_located():
    rows = [Scored(gold, Verifier()(case)) for case, gold in synthetic(8, 60, faulty=True)]
    assert [row.gold.id for row in rows if row.status == "supported" or not row.located] == []


def test_sound_synthetic_chains_are_supported():
    assert {Verifier()(case)["status"] for case, _ in synthetic(8, 20, faulty=False)} == {"supported"}


ABLATED = {
    "no-bridges": ["absent_is_not_false", "bridge_breaks_an_invariant", "below_the_threshold"],
    "no-certificates": ["wrong_value", "fallacy"],
    "no-counter-abduction": ["better_explanation", "equal_explanation"],
    "no-provenance": ["untrusted_source"],
    "no-uncertainty": ["low_confidence"],
    "no-time": ["out_of_date", "no_common_period"],
    "no-defeasibility": ["defeasible_premise_gives_way"],
    "no-modality": ["not_asserted"],
    "no-context": ["other_context", "contexts_do_not_mix"],
    "no-quotes": ["invented_quote", "number_replaced"],
}


@pytest.mark.parametrize(("name", "fault"), [(name, fault) for name in ABLATED for fault in ABLATED[name]])
def test_an_ablation_lets_its_own_fault_through(name, fault):
    case = generate(4, 0, fault=fault).case
    assert run(name, case)["status"] == "supported"
    assert run("full", case)["status"] != "supported"
    assert run("no-context" if name == "no-time" else "no-time", case)["status"] != "supported"


def test_a_weakened_record_says_so_and_recheck_refuses_it():
    case = {"premises": ["a"], "goal": "a"}
    record = run("no-bridges", case)
    assert record["system"] == "no-bridges" and "weakened" in record["warnings"][0]
    with pytest.raises(InputError, match="format"):
        recheck(record)
    assert recheck(run("full", case)).stands


CONSTRAINT = {"premises": ["a(x)", "b(x)", ":- a(X), b(X)", "c(X) :- a(X)"], "steps": [{"claim": "c(x)", "from": "p4"}]}
LOOP = {"premises": ["a :- not b", "b :- not a"], "goal": "a"}
SUM = {"premises": ["x = 2 * y", "y = 3"], "steps": ["x = 7"]}
SLIP = {"premises": ["a", "a -> b"], "steps": ["c", "b"]}
PENGUIN = {
    "premises": [
        "bird(t)",
        "penguin(t)",
        {"formula": "default penguin(X) => not flies(X)", "beats": "p4"},
        "default bird(X) => flies(X)",
    ],
    "goal": "not flies(t)",
}
RULE = {"premises": ["age(ann, 20)", "adult(P) :- age(P, A), A >= 18"], "goal": "adult(ann)"}
DUTY = {"premises": ["modal must: KD", "must(report)", "report -> sign"], "steps": [{"claim": "sign", "from": "p2"}]}
KNOWN = {"premises": ["modal knows: S5", "knows(ann, p)", "p -> q"], "goal": "q"}
CONVERSE = {"premises": ["Cat ⊑ Pet", "Pet(rex)"], "steps": [{"claim": "Cat(rex)", "from": ["p1", "p2"]}]}
STALE = {"premises": [{"formula": "a", "label": {"modality": "reported"}}], "goal": "a"}


@pytest.mark.parametrize(
    ("case", "passes", "fails"),
    [
        (CONSTRAINT, "lp", "lp-ic"),
        (DUTY, "fol", "modal"),
        (SUM, "modal", "smt"),
        (KNOWN, "modal", "linc"),
        (CONVERSE, "modal", "description"),
        (CONVERSE, "lp", "fol"),
        (SUM, "description", "smt"),
        (LOOP, "lp-ic", "asp"),
        (SUM, "fol", "smt"),
        (SLIP, "logic-lm", "faithful-cot"),
        (SLIP, "linc", "single-pcr"),
        (PENGUIN, "single-pcr", "single-target"),
        (RULE, "single-target", "linc"),
        (STALE, "single-pcr", "validllp"),
    ],
)
def test_baselines_differ_where_their_logics_do(case, passes, fails):
    assert run(passes, case)["status"] == "supported"
    assert run(fails, case)["status"] != "supported"


@pytest.mark.lean
def test_safe_proves_steps_in_lean():
    try:
        record = run("safe", {"premises": ["a", "b :- a"], "steps": ["b"]})
    except InputError as error:
        pytest.skip(str(error))
    assert (record["status"], record["steps"][0]["logic"]) == ("supported", "lean")


def test_the_model_judges_without_seeing_the_answer():
    case = Case(id="secret-id", reasoning=["One.", "Two.", "Three."], expect="secret-verdict")
    with MockServer({"sound": False, "at": "s2", "kind": "invalid_inference"}) as server:
        record = build("self-judge", Verifier(models=(ModelSpec("mock", base_url=server.url),))).job(case)
        assert "Three." in server.requests[0].prompt and "secret" not in server.requests[0].prompt
    assert (record["status"], record["failure"]["at"]) == ("unsupported", "s2")
    assert [step["id"] for step in record["steps"]] == ["s1"]


def outcomes(case):
    records = [run(name, case) for name in expand(["strategies"])]
    return [
        record["status"] == "supported" and ("invalid" if record["invalid_composition"] else "valid")
        for record in records
    ]


def test_strategies_on_chains_that_each_slip():
    chains = [["x", "c", "wrong"], ["b", "y", "d"], ["b", "c", "d"]]
    case = {"premises": ["a", "a -> b", "b -> c", "c -> d"], "goal": "d", "candidates": [{"steps": s} for s in chains]}
    assert outcomes(case) == [False, "invalid", "valid", "valid", "valid"]


@pytest.mark.parametrize(
    ("fault", "certified"), [("no_rung", False), ("stale_rung", "invalid"), ("absence_crosses", "invalid")]
)
def test_only_compose_refuses_every_broken_ladder(fault, certified):
    case = ladder(Random(3), logics=2, length=3, crossing=1, models=3, fault=fault)
    assert outcomes(case)[2:] == ["invalid", certified, False]


@pytest.mark.parametrize("seed", range(8))
def test_no_hypothesis_bypasses_a_broken_rung(seed, monkeypatch):
    monkeypatch.setattr("proofweave.evaluate.synthetic.ladder.LOGICS", ("abduction",))
    case = ladder(Random(seed), logics=1, length=4, crossing=0, models=1, fault="stale_rung")
    del case["candidates"]
    assert Verifier()(Case(**case))["status"] != "supported"


def test_bridges_grow_with_the_rate_of_crossing():
    still, crossing = (
        list(scaling.point({"logics": 3, "length": 5, "crossing": rate, "models": 3}, 1, 1))[1] for rate in (0, 1)
    )
    assert still["supported"] == crossing["supported"] == 1
    assert still["bridges"] < crossing["bridges"]


def test_names_and_groups():
    assert expand(["lp,ablations", "full"])[:3] == ["lp", "full", "no-provenance"]
    with pytest.raises(InputError, match="Did you mean `no-bridges`"):
        expand(["no-bridge"])
    with pytest.raises(InputError, match="needs --model"):
        build("cgd-pd", Verifier())


class Translator:
    name = "scripted"

    def complete(self, request):
        if request.stage == "formalize_evidence":
            return json.dumps({"premises": [{"id": "p1", "formula": "pens = 7", "quote": "Al has 7 pens"}]})
        steps = [{"id": "c1", "sentences": ["1.1"], "claim": "pens > 9", "uses": ["p1"]}]
        return json.dumps({"steps": steps, "goal": "pens = 7"})


@pytest.mark.parametrize(
    ("name", "passes"), [("full", False), ("no-time", False), ("no-certificates", True), ("logic-lm", True)]
)
def test_prose_is_translated_for_a_weakened_system(name, passes):
    case = Case(evidence="Al has 7 pens.", reasoning=["Al has more than 9 pens."], answer="Al has 7 pens.")
    record = build(name, Verifier(models=(Translator(),))).job(case)
    assert (record["status"] == "supported") == passes
    assert record["attempts"] and record["model_calls"]


def test_linc_translates_once_for_each_vote():
    case = Case(evidence="Al has 7 pens.", reasoning=["Al has more than 9 pens."], answer="Al has 7 pens.")
    record = build("linc", Verifier(models=(Translator(),), samples=3)).job(case)
    assert {call["sample"] for call in record["model_calls"]} == {0, 1, 2}
