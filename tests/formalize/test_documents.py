"""Long evidence: which passages a model sees, and what is used again."""

import pytest

from proofweave.cases.model import Case
from proofweave.pipeline.verifier import Verifier

TOPICS = [
    "parking",
    "canteen",
    "badges",
    "printers",
    "lockers",
    "bicycles",
    "visitors",
    "plants",
    "mail",
    "gym",
    "library",
    "lifts",
]
RULE = "Staff with at least 5 years of service get a sabbatical."
FILLER = "The {0} desk is on floor {1}. " + "Questions about {0} go to the {0} team, who answer by email. " * 12


def handbook(*more):
    sections = [FILLER.format(topic, n) for n, topic in enumerate(TOPICS)]
    return "\n\n".join([*sections[:6], f"{RULE} " + "A sabbatical is a time of rest. " * 3, *sections[6:], *more])


def question(name, text, answer="Yes."):
    record = f"{name} has 6 years of service."
    return Case(evidence={"handbook": text, "record": record}, question=f"Does {name} get a sabbatical?", answer=answer)


@pytest.fixture
def model(scripted):
    def name(request):
        return "ann" if "Ann" in request.prompt else "bob"

    def facts(request):
        fact = {"formula": f"service({name(request)}) = 6", "quote": "has 6 years of service"}
        return {"premises": [fact], "asked": f"sabbatical({name(request)})"}

    glossary = {"service(s)": "the years of service of {s}", "sabbatical(s)": "{s} gets a sabbatical"}
    rules = {
        "premises": [{"formula": "forall s. service(s) >= 5 -> sabbatical(s)", "quote": RULE}],
        "glossary": [{"symbol": symbol, "means": means} for symbol, means in glossary.items()],
    }
    return scripted(facts, lambda request: {"steps": [], "goal": f"sabbatical({name(request)})"}, document=rules)


def test_only_the_passage_that_bears_on_the_question_is_shown_and_only_once(model):
    verifier, text = Verifier(models=(model,)), handbook()
    assert [verifier(question(name, text))["status"] for name in ("Ann", "Bob")] == ["supported"] * 2
    [shown] = model.prompts("formalize_document")
    assert RULE in shown and "canteen" not in shown and "Ann" not in shown
    assert sum(len(request.prompt) for request in model.requests) < 2 * len(text)


def test_the_answer_has_no_say_in_the_choice(model):
    for answer in ("Yes.", "Yes, as the canteen team says."):
        Verifier(models=(model,))(question("Ann", handbook(), answer))
    assert all(len(set(model.prompts(stage))) == 1 for stage in ("formalize_document", "formalize_evidence"))


@pytest.mark.parametrize(
    "exception", ["However, no sabbatical is given to contractors.", "Service abroad is excluded."]
)
def test_an_exception_in_another_passage_is_shown_and_blocks_until_it_is_translated(model, exception):
    record = Verifier(models=(model,))(question("Ann", handbook(FILLER.format("pets", 1) + exception)))
    assert (record["status"], record["failure"]["kind"]) == ("uncertain", "unchecked")
    assert exception in model.prompts("formalize_evidence")[0]
