import time
from pathlib import Path

import pytest
import yaml

from proofweave.authoring.scenarios import write_scenarios
from proofweave.cases.model import Policy, load

ROOT = Path(__file__).parents[2]
SOUND = yaml.safe_load((Path(__file__).parent / "sound.yaml").read_text("utf-8"))
POLICIES = {name: yaml.safe_dump(one["policy"]) for name, one in SOUND.items()} | {
    f"example-{name}": (ROOT / "examples" / name / "policy.yaml").read_text("utf-8")
    for name in ("leave", "refunds", "renal", "process-safety")
}


def scenarios(*premises, **keys):
    written = write_scenarios(load(Policy, {"premises": list(premises), **keys}), time.monotonic() + 300)
    assert not written.open
    return written.found


def answers(*premises):
    return {(*(premise.formula for premise in one.case.premises), one.case.expect) for one in scenarios(*premises)}


@pytest.mark.parametrize(
    ("condition", "yes", "no"),
    [
        ("x < 18", "17", "18"),
        ("x <= 0.25 g", "0.25 g", "0.26 g"),
        ("x >= @2026-03-01", "@2026-03-01", "@2026-02-28"),
        ("x > 15%", "0.16", "0.15"),
    ],
)
def test_a_limit_is_tried_on_it_and_one_step_past_it(condition, yes, no):
    assert answers(f"ok <-> {condition}") == {(f"x = {yes}", "supported"), (f"x = {no}", "contradicted")}


@pytest.mark.parametrize("product", ["{0}(p) * {1}(p)", "{1}(p) * {0}(p)"])
@pytest.mark.parametrize(
    ("measured", "bare", "more"),
    [
        ("dose", "doses_a_day", {}),
        ("strength", "tablet_count", {}),
        ("dose_per_kg", "weight_kg", {}),
        ("u", "v", {"glossary": {"v(p)": "how many tablets {p} takes"}}),
        ("u", "v", {"glossary": {"u(p)": "the weight of {p}'s tablets"}}),
        ("doses", "dose", {"invariants": ["forall p. dose(p) <= 4"]}),
    ],
)
def test_an_open_unit_goes_to_the_factor_that_is_no_count(product, measured, bare, more):
    found = scenarios(f"forall p. ok(p) <-> {product.format(measured, bare)} <= 100 mg", **more)
    facts = [premise.formula for one in found for premise in one.case.premises]
    assert {(fact.partition("(")[0], fact.endswith(" mg")) for fact in facts} == {(measured, True), (bare, False)}


def test_each_condition_decides_in_turn():
    assert answers("ok <-> a and not b") == {
        ("a", "not b", "supported"),
        ("not a", "not b", "contradicted"),
        ("a", "b", "contradicted"),
    }


def test_the_words_are_the_glossarys():
    glossary = {"age(p)": "the age of {p}", "adult(p)": "{p} is an adult"}
    first = scenarios("define adult(guest) = age(guest) >= 18", glossary=glossary)[0]
    assert first.words == ("The age of guest is 18.", "Is it so that guest is an adult? Yes.")


def test_a_chance_is_asked_for_its_value():
    assert "prob(late) = 0.9" in {one.case.goal for one in scenarios("0.9::late :- rain")}


@pytest.mark.parametrize("name", POLICIES)
def test_the_saved_file_passes_as_tests(run, name):
    Path("policy.yaml").write_text(POLICIES[name], "utf-8")
    written = run("policy", "scenarios", "policy.yaml", "--out", "tests.yaml")
    assert written.status == 0, written.err
    assert run("test", "tests.yaml", "--policy", "policy.yaml").status == 0
    assert len({case["expect"] for case in yaml.safe_load(Path("tests.yaml").read_text("utf-8"))}) > 1
    assert "tests.yaml exists" in run("policy", "scenarios", "policy.yaml", "--out", "tests.yaml").err


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("expenses", "<= 25", "< 25"),
        ("expenses", "<= 30", "<= 31"),
        ("expenses", "or by_director", "and by_director"),
        ("dosing", ">= 40 kg", "> 40 kg"),
        ("dosing", "= 400 mg", "= 410 mg"),
        ("leave", ", not waived(P)", ""),
        ("leave", "days: 25", "days: 24"),
        ("shop", "<= order.total", "< order.total"),
        ("shop", "voucher: 50", "voucher: 51"),
    ],
)
def test_the_scenarios_catch_a_changed_rule(run, name, old, new):
    text = yaml.safe_dump(SOUND[name]["policy"], width=200)
    assert old in text
    Path("old.yaml").write_text(text)
    Path("new.yaml").write_text(text.replace(old, new))
    run("policy", "scenarios", "old.yaml", "--out", "tests.yaml")
    assert run("test", "tests.yaml", "--policy", "new.yaml").status == 1
