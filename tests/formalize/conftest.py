import json

import pytest
from commands import run as run


class Scripted:
    """A model with a list of replies for each stage. It repeats the last one."""

    def __init__(self, evidence=(), reasoning=(), *, document=(), judge=None, name="scripted"):
        stages = {"formalize_evidence": evidence, "formalize_reasoning": reasoning, "formalize_document": document}
        stages["judge"] = judge or {"objections": []}
        self.replies = {stage: [one] if not isinstance(one, list) else one for stage, one in stages.items()}
        self.name, self.requests = name, []

    def complete(self, request):
        replies = self.replies[request.stage]
        reply = replies[min(len(self.prompts(request.stage)), len(replies) - 1)]
        self.requests.append(request)
        return json.dumps(reply(request) if callable(reply) else reply)

    def prompts(self, stage):
        return [request.prompt for request in self.requests if request.stage == stage]


@pytest.fixture
def scripted():
    return Scripted


@pytest.fixture
def pens():
    """A case, and a sound reply to each of its two calls."""
    case = {
        "question": "Al has 7 boxes. Each box holds 8 pens. How many pens does Al have?",
        "reasoning": ["We need to count the pens.", "Al has 7 * 8 = 56 pens."],
        "answer": "56 pens",
    }
    evidence = {
        "premises": [
            {"id": "p1", "formula": "boxes = 7", "quote": "Al has 7 boxes"},
            {"id": "p2", "formula": "pens_per_box = 8", "quote": "Each box holds 8 pens"},
            {"id": "p3", "formula": "pens = boxes * pens_per_box", "quote": "How many pens does Al have"},
        ],
        "glossary": [
            {"symbol": "boxes", "means": "the boxes that Al has"},
            {"symbol": "pens_per_box", "means": "the pens that each box holds"},
            {"symbol": "pens", "means": "the pens that Al has"},
        ],
        "asked": "pens",
    }
    chain = {
        "steps": [{"id": "c1", "sentences": ["2.1"], "claim": "pens = 7 * 8 = 56", "uses": ["p1", "p2", "p3"]}],
        "skipped": [{"sentence": "1.1", "why": "no_claim"}],
        "goal": "pens = 56",
    }
    return case, evidence, chain
