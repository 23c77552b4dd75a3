import json
import pickle
import random
import subprocess
import sys

import pytest

from proofweave import InputError, ModelError, compose, recheck
from proofweave.pipeline.compose import Composer

FEVER = [
    "abducible infection(X)",
    "fever(X) :- infection(X)",
    "observed fever(ann)",
    "default infection(X) => treat(X)",
    "weight(ann) = 20",
    "forall p. treat(p) -> dose(p) = 15 * weight(p)",
]
PAY = ["rate = 10", "hours = 8"]
WEATHER = ["0.9::rain", "0.9::cold", "cold -> coat"]


def composed(premises, goal, case=(), options=(), **chains):
    """Each keyword is a model, with its steps or its whole candidate. Every record must pass `recheck`."""
    candidates = [{"model": name, **(c if isinstance(c, dict) else {"steps": c})} for name, c in chains.items()]
    record = compose({"premises": premises, "goal": goal, "candidates": candidates, **dict(case)}, **dict(options))
    record = json.loads(json.dumps(record.dump()))
    assert recheck(record).problems == []
    return record


def chain(record):
    return [(step["model"], step["claim"]) for step in record["steps"] if "model" in step]


def refused(record):
    return {(row["model"], row["step"]): row["reason"] for row in record["composition"]["refused"]}


def likely(event):
    return [f"prob({event}) = 0.9", {"bridge": "s1", "claim": event}]


def test_the_sound_parts_of_broken_chains_join_in_either_order():
    a = ["infection(ann)", "dose(ann) = 350"]
    b = ["treat(ann)", "weight(ann) = 25", {"claim": "dose(ann) = 300", "from": ["s1", "s2", "p5"]}]
    for chains in ({"a": a, "b": b}, {"b": b, "a": a}):
        record = composed(FEVER, "dose(ann) = 300", **chains)
        assert record["status"] == "supported"
        assert chain(record) == [("a", "infection(ann)"), ("b", "treat(ann)"), ("b", "dose(ann) = 300")]
        assert record["rests_on"]["hypotheses"] == ["infection(ann)"]
        assert set(refused(record)) == {("a", "s2"), ("b", "s2")}
        assert {"s1", "p4"} <= set(record["case"]["steps"][1]["from"])
        assert not any(step["warnings"] for step in record["steps"])


def test_agreement_proves_nothing_and_costs_one_check():
    record = composed(["flu -> fever", "fever"], "flu", a=["flu"], b=["flu"], c=["flu"])
    assert (record["status"], record["failure"]["at"]) == ("unsupported", "goal")
    assert len(refused(record)) == 3 and record["composition"]["joins_examined"] == 2


@pytest.mark.parametrize(
    "bad",
    [
        "treat(ann",
        "weight(ann) and treat(ann)",
        "dose(ann) -> treat(ann)",
        "treat(X) :- fever(X)",
        "let weight = 3",
        {"claim": "weight(ann) = 20", "text": "Ann weighs 25."},
        {"claim": "treat(ann)", "bridge": "s9"},
        {"claim": "weight(ann) > 1", "proof": "sorry"},
        {"claim": "weight(ann) > 1", "label": {"modality": "possible"}},
    ],
)
def test_a_bad_step_is_refused_alone(bad):
    record = composed(FEVER, "dose(ann) = 300", a=[bad, "infection(ann)"], b=["treat(ann)"])
    assert record["status"] == "supported"
    assert list(refused(record)) == [("a", "s1")]


def test_a_step_whose_types_clash_only_with_the_goal_is_the_one_refused():
    record = composed(["p"], "p or x > 1", a=["x", "p"])
    assert record["status"] == "supported" and list(refused(record)) == [("a", "s1")]


def test_faulty_premises_are_reported_as_by_verify():
    assert composed(["p("], "p", a=["p"])["failure"]["at"] == "p1"
    assert composed(["p", "not p"], "p", a=["p"])["failure"]["kind"] == "inconsistent_premises"


def test_definitions_of_one_name_stay_apart_and_equal_ones_are_shared():
    a, b = ["let pay = rate + hours", "pay = 18"], ["let pay = rate * hours", "pay = 80", "pay = 18"]
    record = composed(PAY, "rate * hours = 80", a=a, b=b, c=["let pay = rate*hours", "pay > 79"], d=["pay = 18"])
    assert record["status"] == "supported"
    assert set(refused(record)) == {("b", "s3"), ("d", "s1")}


def test_renaming_leaves_a_bound_variable_alone():
    b = ["let x = 2", "x = 2 and (forall x: int. x + 1 > x)"]
    record = composed([], None, b={"steps": b}, a=["x = 7"])
    assert record["status"] == "supported"
    assert record["case"]["goal"] == "x_b = 2 and (forall x: int. x + 1 > x)"


def test_a_candidate_cannot_define_the_goal_into_truth_but_the_case_can_define_its_own_terms():
    record = composed(PAY, "pay = 5", a=["let pay = 5", "pay = 5"])
    assert record["status"] == "unsupported" and "belongs to the goal" in refused(record)["a", "s1"]
    own = {"steps": ["let pay = rate * hours"]}
    assert composed(PAY, "pay = 80", own, a=["pay = 80"])["status"] == "supported"
    assert composed(PAY, "pay = 5", own, a=["let pay = 5", "pay = 5"])["status"] == "contradicted"


def test_a_bridge_keeps_its_source_though_another_model_proved_it():
    policy = {"policy": {"probability_threshold": 0.85}}
    record = composed(WEATHER, "coat", policy, a=["prob(cold) = 0.9"], b=likely("cold"))
    assert record["status"] == "supported"
    assert [(step["model"], step.get("bridge")) for step in record["case"]["steps"]] == [("a", None), ("b", "s1")]
    record = composed(WEATHER, "coat", policy, b=["prob(cold) = 0.99", {"bridge": "s1", "claim": "cold"}])
    assert record["status"] == "unsupported" and "s1, which does not stand" in refused(record)["b", "s2"]
    assert "threshold" in refused(composed(WEATHER, "coat", b=likely("cold")))["b", "s2"]


@pytest.mark.parametrize(("beam", "status"), [(1, "translation_failure"), (2, "supported")])
def test_the_beam_gets_past_a_claim_that_shuts_out_the_useful_one(beam, status):
    policy = {"policy": {"probability_threshold": 0.85}}
    record = composed([*WEATHER[:2], "cold and dry -> coat", "dry"], "coat", policy, {"beam": beam},
                      a=likely("rain"), b=likely("cold"))  # fmt: skip
    assert (record["status"], record["composition"]["chains"]) == (status, beam)


def test_a_certified_exception_is_not_left_out():
    premises = [*FEVER[:3], "adult(ann)", "default adult(X) => works(X)"]
    premises.append({"formula": "default infection(X) => not works(X)", "beats": ["p5"]})
    assert composed(premises, "works(ann)", a=["works(ann)"], b=["infection(ann)"])["status"] != "supported"


def test_steps_of_different_contexts_do_not_join():
    premises = [{"formula": "a", "label": {"context": "x"}}, {"formula": "a -> b", "label": {"context": "y"}}]
    assert composed(premises, "b", m=["a"], n=["b"])["status"] == "unsupported"
    assert composed(premises, "a -> b", m=["a"], n=["a -> b"])["status"] == "supported"


def test_an_assumption_carries_no_step_unless_allowed():
    premises = [{"formula": "a", "assumed": True}, "a -> b"]
    assert composed(premises, "b", m=["b"])["failure"]["kind"] == "unsupported_premise"
    assert composed(premises, "b", (), {"allow_assumptions": True}, m=["b"])["rests_on"]["assumptions"] == ["p1"]


def test_the_operators_policy_holds():
    own = {"policy": {"probability_threshold": 0.5}}
    record = composed(WEATHER, "coat", own, {"policy": {"probability_threshold": 0.95}}, b=likely("cold"))
    assert record["failure"]["at"] == "goal" and "0.95" in refused(record)["b", "s2"]


def test_with_no_goal_one_proof_beats_many_votes_and_an_idle_truth():
    wrong = {"goal": "rate * hours = 18"}
    record = composed(PAY, None, a=wrong, b=wrong, c=["1 + 1 = 2"], d={"goal": "rate * hours = 80", "answer": "80"})
    assert (record["status"], record["case"]["goal"]) == ("supported", "rate * hours = 80")
    answers = [(row["models"], row["status"]) for row in record["composition"]["answers"]]
    assert answers == [(["a", "b"], "contradicted"), (["c"], "supported"), (["d"], "supported")]


def test_an_answer_that_its_formula_misstates_or_that_has_none_is_not_chosen():
    assert composed(PAY, None, a={"goal": "rate * hours = 80", "answer": "90"})["status"] == "translation_failure"
    mended = {"claim": "rate * hours = 80", "text": "The product is 90."}
    assert composed(PAY, None, a=[mended])["status"] == "translation_failure"
    assert composed(PAY, None, a={"steps": ["rate = 10"], "answer": "90"})["status"] == "uncertain"
    assert composed(PAY, None, {"answer": "90"}, a=["rate = 10"])["status"] == "uncertain"
    assert composed(PAY, None, a=["rate = 10", "hours = ("])["status"] == "translation_failure"


def test_opposite_answers_from_two_logics_are_a_conflict():
    premises = ["staff(ann)", "ok(P) :- staff(P), not barred(P)", "default staff(X) => not ok(X)"]
    assert composed(premises, None, a=["ok(ann)"], b=["not ok(ann)"])["status"] == "cross_logic_conflict"


def test_opposite_answers_that_are_each_certified_are_reported():
    even = [["prob(up) = 0.5", {"bridge": "s1", "claim": claim}] for claim in ("up", "not up")]
    by_threshold = composed(["0.5::up"], None, {"policy": {"probability_threshold": 0.5}}, a=even[0], b=even[1])
    by_definition = composed(PAY, None, a=["let pay = rate + hours", "pay = 18"], b=["let pay = rate * 8", "pay = 80"])
    for record in (by_threshold, by_definition):
        assert record["status"] in ("uncertain", "cross_logic_conflict")
        assert [row["models"] for row in record["composition"]["conflict"]] == [["a"], ["b"]]
        assert "cannot both hold" in record["failure"]["message"]


def scattered(length, models):
    """Each step needs the last, the steps are dealt out at random, and each model adds wrong claims."""
    draw, chains = random.Random(length), [[] for _ in range(models)]
    for n in range(1, length + 1):
        draw.choice(chains).append(f"at{n}")
        for steps in chains if n % 5 == 0 else ():
            steps.append(f"slip{n}")
    premises = [f"default ready{n} => at{n}" for n in range(1, length + 1)]
    premises += [f"at{n - 1} -> ready{n}" for n in range(1, length + 1)]
    return {"premises": ["at0", *premises], "goal": f"at{length}", "candidates": [{"steps": c} for c in chains]}


@pytest.mark.parametrize("models", [1, 3, 10])
def test_claims_that_come_in_the_wrong_order_are_found_through_the_index(models):
    record = compose(scattered(10, models), timeout=600).dump()
    assert record["status"] == "supported" and len(record["steps"]) == 11
    assert 10 < record["composition"]["joins_examined"] <= 2 * 10 + 2 * 2 + 1


@pytest.mark.parametrize("models", [1, 3, 10])
@pytest.mark.parametrize("length", [5, 20, 80])
def test_joins_grow_linearly(length, models):
    def steps(model):
        return [f"x{n} = {n + (model if (n + model) % 5 == 0 else 0)}" for n in range(1, length + 1)]

    premises = ["x0 = 0", *(f"x{n} = x{n - 1} + 1" for n in range(1, length + 1))]
    case = {
        "premises": premises,
        "goal": f"x{length} = {length}",
        "candidates": [{"steps": steps(m)} for m in range(models)],
    }
    record = compose(case, timeout=600).dump()
    slips = (models - 1) * length // 5
    assert record["status"] == "supported" and len(record["composition"]["refused"]) == slips
    assert record["composition"]["joins_examined"] == length + slips + 1


class Reasoner:
    """Proposes one sentence, and translates by looking for known sentences in the prompt."""

    FORMULAS = {"The product is 80.": "rate * hours = 80", "The product is 18.": "rate * hours = 18"}  # noqa: RUF012

    def __init__(self, name, answer):
        self.name, self.answer, self.stages = name, answer, []

    def complete(self, request):
        self.stages.append(request.stage)
        if request.stage == "propose":
            return json.dumps({"steps": [], "answer": self.answer}) if self.answer else "no"
        goal = next(formula for text, formula in self.FORMULAS.items() if text in request.prompt)
        return json.dumps({"steps": [], "goal": goal})


def test_models_are_asked_and_one_that_fails_does_not_sink_the_rest():
    models = [Reasoner("a", "The product is 18."), Reasoner("b", None), Reasoner("c", "The product is 80.")]
    record = composed(PAY, None, {"question": "What is rate times hours?"}, {"model": models})
    assert (record["status"], record["case"]["answer"]) == ("supported", "The product is 80.")
    assert chain(record) == [("c", "rate * hours = 80")] and models[2].stages == ["propose"]
    assert any("gave no chain" in warning for warning in record["warnings"]) and record["model_calls"]
    with pytest.raises(ModelError):
        compose({"question": "Why?"}, model=models[1])


def test_prose_candidates_need_a_model():
    prose = {"reasoning": "The product is 80."}
    record = composed(PAY, None, a=prose)
    assert record["status"] == "uncertain" and "prose" in refused(record)["a", "reasoning"]
    assert composed(PAY, None, (), {"model": Reasoner("t", None)}, a=prose)["status"] == "supported"


def test_with_no_time_nothing_is_supported():
    assert composed(FEVER, "treat(ann)", (), {"timeout": 1e-6}, a=["infection(ann)"])["status"] == "uncertain"


def test_settings_and_limits():
    assert pickle.loads(pickle.dumps(Composer(beam=2))).fingerprint == Composer(beam=2).fingerprint
    assert Composer(beam=2).fingerprint != Composer().fingerprint
    with pytest.raises(InputError, match="beam"):
        Composer(beam=0)
    with pytest.raises(InputError, match="limit"):
        compose({"goal": "p", "candidates": [{"steps": ["p"] * 3000}] * 2})


def test_the_command_names_models_and_refusals_as_text():
    case = {
        "premises": PAY,
        "goal": "rate > 9",
        "candidates": [{"model": "a\x1b[2J", "steps": ["rate = 10", "rate = 2"]}],
    }
    command = [sys.executable, "-m", "proofweave", "compose", "-", "--beam", "2"]
    done = subprocess.run(command, input=json.dumps(case), capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "refused s2 of a" in done.stdout and "\x1b" not in done.stdout


def test_a_tool_call_is_not_composed():
    with pytest.raises(InputError, match="nothing to compose"):
        compose({"call": {"name": "pay"}, "candidates": [{"goal": "1 < 2"}]})
