"""A case under a large policy is read with the rules that can bear on it, and gets the verdict of the whole policy."""

from dataclasses import replace

import pytest
from reference.narrowing import both_ways, under_a_policy, verdict

from proofweave import Case, InputError, Policy, recheck, verify
from proofweave.intake import compiled
from proofweave.kernel.core.locality import Index
from proofweave.pipeline.verifier import Verifier

OTHERS = [f"forall p. level(p) > {n} and group{n}(p) -> limit{n}(p) <= {n + 10}" for n in range(10)]
OTHERS += [f"allowed{n}(P) :- group{n}(P), not barred{n}(P)" for n in range(10)]
QUESTION = {"premises": ["level(ann) = 20", "group7(ann)"], "steps": ["limit7(ann) <= 17", "allowed7(ann)"]}


def test_a_record_has_only_the_rules_that_it_touches():
    record = verify(QUESTION, policy={"premises": OTHERS})
    assert (record.status, record.assurance, record.untouched) == ("supported", "kernel", 18)
    assert [row["id"] for row in record.premises] == ["p1", "p2", "policy8", "policy18"]
    assert len(record.policy["premises"]) == 20
    assert {name for proof in record.certificates for name in proof["about"]} <= {"p1", "p2", "policy8"}
    assert recheck(record, policy={"premises": OTHERS}).stands


def test_a_policy_is_compiled_once_and_again_when_it_changes(monkeypatch):
    made = []
    monkeypatch.setattr(compiled, "Index", lambda *given: made.append(1) or Index(*given))
    policy = Policy(premises=[*OTHERS, "forall p. group7(p) -> spent(p) <= 1017"])
    verifier, case = Verifier(policy), Case(premises=["group7(ann)"], goal="spent(ann) <= 1017")
    assert [verifier(case)["status"] for _ in range(3)] == ["supported"] * 3
    assert verify(case, policy=policy.dump()).supported and len(made) == 1
    policy.premises[-1].formula = "forall p. group7(p) -> spent(p) <= 1018"
    assert (verifier(case)["status"], len(made)) == ("unsupported", 2)


def test_a_case_leaves_no_trace_on_the_next():
    policy = {"premises": [*OTHERS, "forall p. heavy(p) -> load(p) > cap(p)", "distance > 5 km -> far"]}
    for unit in "kg", "h", "kg":
        case = {"premises": ["heavy(ann)", f"cap(ann) = 2 {unit}"], "goal": f"load(ann) > 1 {unit}"}
        record = verify(case, policy=policy)
        assert record.supported and record.untouched


def test_a_failure_names_what_a_rule_that_cannot_fire_lacks():
    record = verify(
        {"premises": ["level(ann) = 20", "grup7(ann)"], "goal": "allowed7(ann)"}, policy={"premises": OTHERS}
    )
    assert record.untouched and list(record.failure.missing) == ["group7(ann)"]
    assert any("`grup7` is used once, and resembles `group7`" in warning for warning in record.warnings)


def test_a_record_that_leaves_out_a_rule_which_bears_on_it_does_not_stand():
    record = verify(QUESTION, policy={"premises": OTHERS}).dump()
    record["policy"]["premises"][0]["formula"] = "barred7(P) :- group7(P)"
    assert not recheck(record).stands


def test_the_kernel_refuses_a_choice_of_rules_that_was_made_for_another_case(monkeypatch):
    from proofweave.intake.narrowed import NarrowedIntake

    read = NarrowedIntake.read

    def misread(self, *given, **options):
        read(self, *given, **options)
        self.problem = replace(self.problem, module=self._whole.index.module(["level"]))

    monkeypatch.setattr(NarrowedIntake, "read", misread)
    assert verify(QUESTION, policy={"premises": OTHERS}).status == "uncertain"


def test_the_ids_of_all_rules_count():
    policy = {"premises": OTHERS}
    assert verify({**QUESTION, "steps": [{"claim": "allowed7(ann)", "from": "policy2"}]}, policy=policy).supported
    with pytest.raises(InputError, match="`policy2` is used twice"):
        verify({"premises": [{"id": "policy2", "formula": "a"}], "goal": "a"}, policy=policy)


# Each has rules that share no predicate with the goal, or cannot fire, and that decide the verdict all the same.
FAR_REACHING = {
    "a contradiction": (["x > 1", "x < 0"], ["a"], "a", "uncertain"),
    "a contradiction among whole numbers": (["int x", "x = 0.5"], ["a"], "a", "uncertain"),
    "a declaration by the case": (["x = 0.5"], ["int x", "a"], "a", "uncertain"),
    "an odd loop": (["k :- not k"], ["a"], "a", "uncertain"),
    "a longer odd loop": (["k :- j", "j :- a, not k"], ["a"], "a", "uncertain"),
    "a constraint": (["k :- a", ":- k"], ["a"], "a", "uncertain"),
    "a contrapositive": (["g -> not a", "not g -> b"], ["a"], "b", "supported"),
    "an exception": (["ok :- not barred", "barred :- late", "late :- a"], ["a"], "ok", "unsupported"),
    "one individual only": (["forall x, y. x = y"], ["p(ann)"], "p(bob)", "supported"),
    "an individual": (
        ["ok :- not bad", "bad :- p(X), not r(X)", "z :- y(zed)"],
        ["forall x. p(x)", "r(ann)"],
        "ok",
        "unsupported",
    ),
    "a sort": (["g -> x > 1"], ["x"], "x", "translation_failure"),
    "a unit": (["g -> dose <= 25 mg"], ["dose = 30"], "dose = 30", "translation_failure"),
    "no unit": (["g -> dose <= 25"], ["dose = 30 mg"], "dose = 30 mg", "translation_failure"),
    "a unit that is a name": (["g -> wait <= 2h"], ["h = 1"], "h = 1", "translation_failure"),
    "a name that is not fresh": (["g -> x > 1"], ["y = 1"], ["let x = y", "y = 1"], "translation_failure"),
    "a definition": (["define big = 1 > 2", "big or x > 1", "big or x < 0"], ["a"], "a", "uncertain"),
    "a closing by the case": (["k :- g"], ["closed g"], "not g", "unsupported"),
}


@pytest.mark.parametrize("name", FAR_REACHING)
def test_a_rule_that_matters_from_afar_is_not_left_out(name):
    rules, premises, claims, status = FAR_REACHING[name]
    case = {"premises": premises, "steps" if isinstance(claims, list) else "goal": claims}
    narrowed, whole = both_ways(case, {"premises": [*OTHERS, *rules]})
    assert (narrowed["status"], verdict(narrowed)) == (status, verdict(whole))
    assert recheck(narrowed).stands


@pytest.mark.parametrize(
    ("case", "policy", "status"),
    [
        ({"steps": ["let dose = 9999"], "goal": "dose = 9999"}, {}, "uncertain"),
        ({"goal": "ok"}, {"premises": ["ok :- not barred", "barred :- flag"], "inputs": ["flag"]}, "unsupported"),
        ({"premises": ["group3(ann)"], "goal": "group3(ann)"}, {"inputs": ["level"]}, "unsupported"),
        ({"data": {"flag": True}, "premises": ["a"], "goal": "a"}, {"premises": ["flag -> not a"]}, "uncertain"),
        (
            {"premises": ["forall x. x = ann", "a"], "goal": "a"},
            {"premises": ["g(bob) -> k"], "unique_names": True},
            "uncertain",
        ),
    ],
)
def test_inputs_data_and_unique_names_reach_all_rules(case, policy, status):
    narrowed, whole = both_ways(case, policy | {"premises": [*OTHERS, *policy.get("premises", ())]})
    assert (narrowed["status"], verdict(narrowed)) == (status, verdict(whole))


def test_an_observation_reaches_a_chance_by_way_of_a_formula():
    rules = ["0.97::flu", "0.5::x :- not flu", "0.001::x", "0.5::y :- not flu", "observed z", "z -> x or y"]
    case = {"steps": ["prob(flu) > 0.9", {"bridge": "s1", "claim": "flu"}]}
    narrowed, whole = both_ways(case, {"premises": [*OTHERS, *rules], "probability_threshold": 0.95})
    assert narrowed["status"] != "supported" and verdict(narrowed) == verdict(whole)


def test_random_cases_get_the_verdict_of_their_whole_policy():
    count = 0
    for seed in range(60):
        case = under_a_policy(seed)
        policy = case.pop("operator", None)
        try:
            narrowed, whole = both_ways(case, policy)
        except InputError:
            continue
        assert verdict(narrowed) == verdict(whole), seed
        count += "untouched" in narrowed
    assert count > 10
