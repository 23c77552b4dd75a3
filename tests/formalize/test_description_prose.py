import time

from proofweave.cases.model import Case, load
from proofweave.pipeline.translate import verify_prose

RULE, FACT = "Every penicillin is an antibiotic", "Amoxicillin is a kind of penicillin"
CASE = {"evidence": f"{RULE}. {FACT}.", "question": "Is amoxicillin an antibiotic?", "answer": "Yes."}


def formalized(scripted, rule):
    premises = [
        {"id": "p1", "formula": rule, "quote": RULE},
        {"id": "p2", "formula": "Amoxicillin SubClassOf Penicillin", "quote": FACT},
    ]
    goal = "Amoxicillin SubClassOf Antibiotic"
    model = scripted({"premises": premises, "glossary": [], "asked": goal}, {"steps": [], "skipped": [], "goal": goal})
    return model, verify_prose(load(Case, CASE), None, [model], 1, time.monotonic() + 60)


def test_a_text_about_kinds_is_put_to_description_logic(scripted):
    model, record = formalized(scripted, "Penicillin SubClassOf Antibiotic")
    assert (record["status"], record["steps"][-1]["logic"], len(model.requests)) == ("supported", "description", 2)
    assert all("contains some Penicillin" in request.prompt for request in model.requests)


def test_a_converse_is_sent_back(scripted):
    model, record = formalized(scripted, "Antibiotic SubClassOf Penicillin")
    assert record["status"] == "translation_failure"
    assert "the other way" in model.prompts("formalize_evidence")[-1]
