import time

from proofweave.cases.model import Case, load
from proofweave.formalize.replies import StepReply
from proofweave.pipeline.translate import verify_prose

CASE = {
    "evidence": "Ann knows that Cy knows that the batch was recalled.",
    "question": "Does Ann know that the batch was recalled?",
    "answer": "Yes, Ann knows that the batch was recalled.",
}


def formalized(scripted, premise):
    premises = [
        {"id": "p1", "formula": "modal knows: S5", "quote": "Ann knows"},
        {"id": "p2", "formula": premise, "quote": CASE["evidence"]},
    ]
    goal = "knows(ann, recalled(batch))"
    model = scripted({"premises": premises, "glossary": [], "asked": goal}, {"steps": [], "skipped": [], "goal": goal})
    return model, verify_prose(load(Case, CASE), None, [model], 1, time.monotonic() + 60)


def test_a_text_about_knowledge_is_put_to_modal_logic(scripted):
    model, record = formalized(scripted, "knows(ann, knows(cy, recalled(batch)))")
    assert (record["status"], record["steps"][-1]["logic"], len(model.requests)) == ("supported", "modal", 2)
    assert all("modal knows: S5" in request.prompt for request in model.requests)


def test_a_model_need_not_name_the_logic_and_may():
    assert [StepReply(claim="p", logic=logic).logic for logic in ("modal", "lp")] == [None, "lp"]


def test_agents_in_the_wrong_order_are_sent_back(scripted):
    model, record = formalized(scripted, "knows(cy, knows(ann, recalled(batch)))")
    assert record["status"] == "translation_failure"
    assert "says that of `cy`" in model.prompts("formalize_evidence")[-1]
