"""Modal logic against every small Kripke model, and on puzzles."""

import pytest
from logics.comparing import assert_classical, checked, seeded
from logics.muddy import muddy_children
from reference import kripke, modal_formulas
from reference.statements import Connect, Not

from proofweave import recheck, verify

SYSTEMS = [*kripke.SYSTEMS, modal_formulas.MIXED]


@pytest.mark.parametrize("system", SYSTEMS)
def test_random_formulas_agree_with_both_oracles(system):
    trials = [modal_formulas.trial(system, seed) for seed in range(60)]
    assert [str(trial.formula) for trial in trials if trial.differs] == []
    assert {trial.ours for trial in trials} == {True, False}


@seeded(28)
def test_a_random_case_gets_the_verdict_of_its_models(rng):
    formula, systems = modal_formulas.problem(rng.choice(SYSTEMS), rng.random() * 1000 // 1)
    premise, goal = formula.left, Not(formula.right)
    values = [one is goal for one in (goal, Not(goal)) if kripke.has_model(Connect("and", premise, one), systems)]
    premises = [*(f"modal {name}: {system}" for name, system in systems.items()), str(premise)]
    assert_classical(checked({"premises": premises, "goal": str(goal)}), values)


@pytest.mark.parametrize(("rounds", "status"), [(2, "supported"), (1, "unsupported")])
def test_three_muddy_children(rounds, status):
    record = checked(muddy_children(3, rounds))
    assert (record["status"], record["assurance"]) == (status, "kernel")


def test_what_crosses_is_what_holds_at_the_actual_world():
    premises = ["modal knows: S5", "knows(ann, renal)", "renal -> cap = 25 mg"]
    record = checked({"premises": premises, "steps": ["renal", "cap < 50 mg"]})
    assert [step["logic"] for step in record["steps"]] == ["modal", "smt"]
    assert [(one["id"], one["schema"], one["status"]) for one in record["bridges"]] == [("s1->s2", "actual", "valid")]
    assert record["rests_on"]["premises"] == ["p1", "p2", "p3"]


def test_a_countermodel_has_only_the_worlds_that_it_needs():
    premises = ["modal knows: S5", "allergic(bob)", "not knows(ann, not allergic(bob))"]
    failure = checked({"premises": premises, "goal": "knows(ann, allergic(bob))"})["failure"]
    assert failure["worlds"] == [
        {"true": ["allergic(bob)"], "false": [], "sees": {"knows(ann)": [0, 1]}},
        {"true": [], "false": ["allergic(bob)"], "sees": {"knows(ann)": [0, 1]}},
    ]
    assert "the actual world w0 sees w0 and w1" in failure["countermodel"]


def test_boxes_with_no_atom_in_common_bear_on_each_other_in_a_long_case():
    """A long case is checked part by part. Here `ok` would give a duty that no world meets."""
    filler = [f"a{n} :- not b{n}" for n in range(30)]
    premises = ["modal must: KD", "ok :- not b", "ok -> must(p) and must(not p)", *filler]
    record = verify({"premises": premises, "steps": ["a0", "a1", "a2", "ok"]})
    assert (record.status, record.failure.at) == ("contradicted", "s4")


def test_a_record_whose_declaration_was_weakened_does_not_stand():
    record = checked({"premises": ["modal box: T", "box(p)"], "goal": "p"})
    record["case"]["premises"][0] = record["premises"][0]["formula"] = "modal box: K"
    record["terms"][record["terms"].index(["frame", "box", "T"])][2] = "K"
    assert any("does not follow by its rule" in problem for problem in recheck(record).problems)


@pytest.mark.xfail(strict=True, reason="in S4, the relations of two equal names are joined only after the search")
def test_two_names_of_one_agent_nested_in_s4():
    premises = [
        "modal m: S4",
        "ann = bob",
        "m(bob, m(ann, not q))",
        "m(ann, m(bob, m(bob, p)) and not m(bob, m(ann, q)))",
    ]
    assert verify({"premises": premises, "goal": "r"}).status != "uncertain"
