import json

import pytest

from proofweave import ModelSpec, recheck, verify
from proofweave.models import Pending
from proofweave.pipeline.opinions import MAX_OPINIONS

JUDGED = {"min_assurance": "judged"}
ASSUMING = {
    "evidence": "Tom purrs and has whiskers. Every cat is a pet.",
    "premises": ["cat(tom)", {"formula": "forall x. cat(x) -> pet(x)", "quote": "Every cat is a pet"}],
    "goal": "pet(tom)",
}
BRIDGING = {"premises": ["bachelor(al)"], "steps": [{"id": "b1", "bridge": "p1", "claim": "unmarried(al)"}]}


def partly_translated(at):
    return {
        "evidence": "Tom is a cat.",
        "reasoning": ["Tom is a cat.", "So he is charming."],
        "premises": [{"formula": "cat(tom)", "quote": "Tom is a cat"}],
        "goal": "cat(tom)",
        "formalization": {
            "model": "m",
            "untranslated": [{"at": "s1", "text": "Well.", "asserts": False}, {"at": at, "text": "So he is charming."}],
        },
    }


class Judge:
    name = "judge"

    def __init__(self, label="True", **replies):
        opposite = {"True": "False", "False": "True"}.get(label)
        self.replies = {"classify H": {"label": label}, "classify NOT H": {"label": opposite}, **replies}
        self.prompts = []

    def complete(self, request):
        self.prompts.append(request.prompt)
        return json.dumps(self.replies[request.stage])


def verified(case, model, policy=None):
    record = json.loads(json.dumps(verify(case, model=model, policy=policy).dump()))
    assert recheck(record).problems == []
    return record


@pytest.mark.parametrize(
    ("case", "at"), [(ASSUMING, "p1"), (BRIDGING, "b1"), (partly_translated("s2"), "untranslated2")]
)
def test_an_opinion_is_always_shown_and_counts_only_if_true_and_the_policy_allows(case, at):
    alone = verify(case).status
    assert alone != "supported"
    for label, policy, status in [("True", None, alone), ("False", JUDGED, alone), ("True", JUDGED, "supported")]:
        record = verified(case, Judge(label), policy)
        assert record["status"] == status
        assert [(row["at"], row["label"], row["model"], row["branch"]) for row in record["opinions"]] == [
            (at, label, "judge", "consistent")
        ]
    assert record["assurance"] == "judged" and recheck(record).not_replayed


def test_a_case_cannot_make_opinions_count_under_an_operators_policy():
    assert verified(ASSUMING | {"policy": JUDGED}, Judge(), {})["status"] == "unsupported"


@pytest.mark.parametrize(
    "case",
    [
        {"premises": ["p"], "goal": "p"},
        {"premises": ["p"], "goal": "q"},
        {"premises": ["p"], "goal": "not p"},
        {"premises": [{"formula": "p", "assumed": True}], "goal": "p"},
        ASSUMING | {"steps": ["dog(tom)"]},
        BRIDGING | {"premises": ["bachelor(al)", "not unmarried(al)"]},
        partly_translated("evidence"),
    ],
)
def test_no_model_is_asked_where_a_solver_has_spoken_or_it_cannot_help(case):
    model = Judge()
    assert verified(case, model, JUDGED)["status"] == verify(case).status and model.prompts == []


def test_an_assumption_is_judged_by_its_formula_against_the_evidence_alone():
    model, premises = Judge(), [{"formula": "cat(tom)", "quote": "a made-up quote"}, ASSUMING["premises"][1]]
    verified(ASSUMING | {"premises": premises, "reasoning": ["Trust me."]}, model)
    assert "Tom purrs" in model.prompts[0] and "cat(tom)" in model.prompts[0]
    assert "made-up" not in model.prompts[0] and "Trust me" not in model.prompts[0]


@pytest.mark.parametrize(("policy", "asked"), [(None, 1), (JUDGED, MAX_OPINIONS)])
def test_the_calls_are_bounded(policy, asked):
    names, model = [f"a{n}" for n in range(MAX_OPINIONS + 2)], Judge()
    record = verified({"evidence": "Much is so.", "premises": names, "goal": " and ".join(names)}, model, policy)
    assert (record["status"], len(record["opinions"]), len(model.prompts)) == ("unsupported", asked, 2 * asked)


def test_a_failed_call_keeps_the_verdict():
    record = verified(ASSUMING, Judge("Perhaps"), JUDGED)
    assert record["failure"]["kind"] == "unsupported_premise" and "no opinion on p1" in record["warnings"][-1]


def test_a_deferred_run_waits_only_for_an_opinion_that_can_count(tmp_path):
    model = ModelSpec("m", requests=tmp_path / "requests.jsonl")
    assert verified(ASSUMING, model)["status"] == "unsupported" and not (tmp_path / "requests.jsonl").exists()
    with pytest.raises(Pending):
        verify(ASSUMING, model=model, policy=JUDGED)


def test_the_trail_of_a_translation_is_kept():
    model = Judge(
        formalize_evidence={"premises": [{"formula": "cat(tom)", "quote": "Tom is a cat"}]},
        formalize_reasoning={
            "steps": [{"sentences": ["1.1"], "claim": "cat(tom)"}],
            "skipped": [{"sentence": "2.1", "why": "inexpressible"}],
        },
        judge={"objections": []},
    )
    record = verified({"evidence": "Tom is a cat.", "reasoning": ["Tom is a cat.", "He is charming."]}, model, JUDGED)
    assert (record["status"], record["assurance"]) == ("supported", "judged")
    assert (len(record["model_calls"]), len(record["attempts"]), record["translation"]) == (3, 2, "model")
    assert "formalize_evidence" in record["timings"]


def test_a_case_keeps_its_data_when_it_is_verified_again_with_an_opinion():
    record = verified(BRIDGING | {"data": {"x": 1}, "policy": JUDGED | {"data": {"y": 2}}}, Judge())
    assert (record["status"], record["data"]) == ("supported", {"case": ["x"], "policy": ["y"], "read": {}})


def test_a_model_does_not_judge_a_claim_about_data():
    judge = Judge()
    case = ASSUMING | {"data": {"x": 2}, "premises": ["limit > x"], "goal": "limit > 1"}
    assert verified(case, judge, JUDGED)["status"] == "unsupported"
    assert judge.prompts == []
