import json
import os
import pickle
import subprocess
import sys

import pytest

from proofweave import InputError, ModelError, ModelSpec, decide, recheck
from proofweave.models import Pending
from proofweave.pipeline.decide import Decider, why_english

CATS = ["∀x (Cat(x) → Pet(x))", "Cat(tom)", "¬Pet(rex)"]
ENGLISH = {"premises": ["Tom is a cat.", "Every cat is a pet."], "hypothesis": "Tom is a pet."}
EVIDENCE = [
    {"formula": "cat(tom)", "quote": "Tom is a cat"},
    {"formula": "forall x. cat(x) -> pet(x)", "quote": "Every cat is a pet"},
]


class Believer:
    """Judges every hypothesis true, and translates as it is told to."""

    name = "believer"

    def __init__(self, premises=None, goal="pet(tom)", skipped=()):
        self.stages = []
        self.replies = {
            "classify H": {"label": "True"},
            "classify NOT H": {"label": "False"},
            "formalize_evidence": premises and {"premises": premises, "skipped": list(skipped)},
            "formalize_reasoning": {"steps": [], "goal": goal},
            "judge": {"objections": []},
        }

    def complete(self, request):
        self.stages.append(request.stage)
        return json.dumps(self.replies[request.stage])


def decided(case, **options):
    row = json.loads(json.dumps(decide(case, **options).dump()))
    assert recheck(row).problems == []
    return row


def run(*arguments, text):
    command = [sys.executable, "-m", "proofweave", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("goal", "label"), [("Pet(tom)", "True"), ("Cat(rex)", "False"), ("Cat(bo).", "Unknown")])
def test_formulas_are_proved_and_the_model_is_not_asked(goal, label):
    model = Believer()
    row = decided({"premises": CATS, "hypothesis": goal, "steps": ["nonsense("]}, model=model)
    assert (row["label"], row["how"], row["assurance"], row["branch"]) == (label, "proved", "kernel", "solver")
    assert row["calls"] == 0 and model.stages == []
    if label == "Unknown":
        assert "Cat(bo) is true" in row["scenarios"]["true"] and "Cat(bo) is false" in row["scenarios"]["false"]


@pytest.mark.parametrize("model", [None, Believer()])
def test_inconsistent_formulas_have_no_label_whatever_a_model_would_say(model):
    row = decided({"premises": ["p", "not p"], "goal": "p"}, model=model)
    assert (row["label"], row["how"], row["branch"]) == (None, None, "inconsistent") and "contradict" in row["cause"]


def test_undecided_is_not_unknown():
    row = decided({"premises": CATS, "goal": "Pet(tom)"}, timeout=1e-6)
    assert (row["label"], row["branch"]) == (None, "undecided") and "time" in row["cause"]


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"premises": ["p("], "goal": "p"}, "column"),
        ({"premises": ["x > 1"], "goal": "x"}, "goal"),
        ({"premises": ["p"]}, "nothing to decide"),
        (ENGLISH, "model"),
        ({"evidence": "It rains.", "hypothesis": "rain"}, "model"),
    ],
)
def test_what_cannot_be_read_without_a_model_is_an_error(case, cause):
    with pytest.raises(InputError, match=cause):
        decide(case)


@pytest.mark.parametrize(
    "texts",
    [
        ["Rain.", "Wet."], ["Rain", "Wet"], ["rain.", "wet."], ["Tea and coffee", "Coffee"],
        ["Lunch before dinner.", "p"], ["cat(tom)", "Yes."], ['"Tom is a cat"', '"Tom is a pet"'],
        ["Tom (cat).", "Pet."], ["下雨.", "湿了."],
    ],
)  # fmt: skip
def test_english_that_parses_is_still_english(texts):
    assert "reads as English" in why_english(texts)


@pytest.mark.parametrize(
    "texts",
    [
        ["p", "q"], ["P.", "Q"], ["rain or snow", "not rain", "snow"], ["Rain -> Wet", "Rain", "Snow"],
        ["wet :- rain.", "rain.", "snow."], ["Rain or Snow", "not Rain", "Snow"], ["Rain → Wet", "Rain."],
        ["A1", "True"],
    ],
)  # fmt: skip
def test_propositions_are_formulas(texts):
    assert why_english(texts) is None


@pytest.mark.parametrize("case", [ENGLISH, {"evidence": " ".join(ENGLISH["premises"]), "hypothesis": "Tom is a pet."}])
def test_english_is_translated_and_then_proved(case):
    row = decided(case, model=Believer(EVIDENCE))
    assert (row["label"], row["how"], row["branch"], row["calls"]) == ("True", "proved", "formalized", 3)
    assert [call["stage"] for call in row["log"]] == ["formalize_evidence", "formalize_reasoning", "judge"]


def test_an_unknown_of_a_translation_has_scenarios():
    row = decided(ENGLISH | {"hypothesis": "Rex is a pet."}, model=Believer(EVIDENCE, "pet(rex)"))
    assert row["label"] == "Unknown" and all(row["scenarios"].values())


def test_a_translation_that_drops_a_premise_proves_nothing():
    model = Believer(EVIDENCE[:1], skipped=[{"sentence": "2.1", "why": "inexpressible"}])
    row = decided(ENGLISH, model=model, method="solver")
    assert row["label"] is None and "not translated" in row["cause"]
    row = decided(ENGLISH, model=model)
    assert (row["label"], row["how"], row["assurance"], row["branch"]) == ("True", "judged", "judged", "consistent")
    assert not decide(ENGLISH, model=model) and recheck(row).not_replayed
    assert decided(ENGLISH, model=model, policy={"min_assurance": "kernel"})["label"] is None


def test_a_failed_translation_falls_back_but_a_failed_judgement_is_an_error():
    model = Believer()
    row = decided(ENGLISH, model=model)
    assert (row["how"], row["calls"], len(row["log"])) == ("judged", 3, 5) and "no usable reply" in row["cause"]
    model.replies.clear()
    with pytest.raises(ModelError):
        decide(ENGLISH, model=model)


def test_a_deferred_translation_is_waited_for(tmp_path):
    with pytest.raises(Pending):
        decide(ENGLISH, model=ModelSpec("m", requests=tmp_path / "requests.jsonl"))
    assert len((tmp_path / "requests.jsonl").read_text().splitlines()) == 1


def test_model_methods_only_judge():
    case = {"premises": CATS, "goal": "Cat(rex)"}
    row = decided(case, model=Believer(), method="self-consistency", samples=3)
    assert (row["label"], row["how"], row["calls"], row["model"]) == ("True", "judged", 3, "believer")
    with pytest.raises(InputError, match="label of p1"):
        decide(
            {"premises": [{"formula": "p", "label": {"context": "x"}}], "goal": "p"}, model=Believer(), method="single"
        )


@pytest.mark.parametrize(
    "change",
    [
        lambda row: row.update(label="True"),
        lambda row: row.update(label="True", how="judged", assurance="judged"),
        lambda row: row.update(hypothesis="Pet(bo)"),
        lambda row: row.pop("record"),
        lambda row: row["scenarios"].update(true="pigs fly"),
        lambda row: row.update(negation=row["record"]),
        lambda row: (row.update(label="True"), row["record"].update(entailment="True")),
    ],
)
def test_recheck_catches_an_edited_decision(change):
    row = decided({"premises": CATS, "goal": "Cat(bo)"})
    change(row)
    assert not recheck(row).stands


def test_settings():
    model = (ModelSpec("openai:m"),)
    settings = [{}, {"method": "solver"}, {"unknown_penalty": 0}, {"timeout": 5}, {"method": "self-consistency"}]
    deciders = [Decider(models=model, **one) for one in [*settings, {"method": "self-consistency", "votes": 3}]]
    assert len({pickle.loads(pickle.dumps(one)).fingerprint for one in deciders}) == 6
    for bad in ({"method": "guess"}, {"method": "cgd-pd"}, {"votes": 3}, {"unknown_penalty": -1}):
        with pytest.raises(InputError):
            Decider(**bad)


def test_the_command_and_its_recheck():
    rows = "".join(json.dumps({"premises": CATS, "goal": goal}) + "\n" for goal in ("Cat(rex)", "Cat(bo)"))
    done = run("decide", "-", "--json", text=rows)
    assert done.returncode == 0
    assert [json.loads(line)["label"] for line in done.stdout.splitlines()] == ["False", "Unknown"]
    assert run("recheck", "-", text=done.stdout).returncode == 0
    done = run("decide", "-", text=rows + json.dumps(ENGLISH))
    assert done.returncode == 2 and "false where" in done.stdout and "line 3" in done.stderr


@pytest.mark.local_model
@pytest.mark.skipif("PROOFWEAVE_TEST_BASE_URL" not in os.environ, reason="needs a model server: run .ci/local-model")
def test_the_command_with_a_real_model():
    model = ["--model", os.environ["PROOFWEAVE_TEST_MODEL"], "--base-url", os.environ["PROOFWEAVE_TEST_BASE_URL"]]
    done = run("decide", "-", "--method", "cgd-pd", "--json", *model, text=json.dumps(ENGLISH))
    assert done.returncode == 0, done.stdout + done.stderr
    row = json.loads(done.stdout)
    assert row["label"] in ("True", "False", "Unknown") and row["how"] == "judged" and 2 <= row["calls"] <= 6
    assert len(row["log"]) >= row["calls"] and all(call["source"] == "live" for call in row["log"])


def test_data_survives_translation_and_a_model_does_not_judge_without_it():
    case = ENGLISH | {"data": {"weight": 4}}
    row = decided(case, model=Believer(EVIDENCE))
    assert (row["label"], row["record"]["data"]["case"]) == ("True", ["weight"])
    assert decided(case, model=Believer())["label"] is None
    with pytest.raises(InputError, match="cannot take account of `data`"):
        decide(case, model=Believer(), method="cgd-pd")
