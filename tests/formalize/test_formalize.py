import pytest

from proofweave.cases.model import Case, Policy, load
from proofweave.errors import InputError
from proofweave.formalize import Log, formalize_candidates, formalize_case, formalize_problem
from proofweave.models import ReplyError


def translate(case, model, policy=None, log=None):
    return formalize_case(load(Case, case), policy and load(Policy, policy), model, log=log)


def blocking(case):
    return [(entry.at, entry.text) for entry in case.formalization.untranslated if entry.asserts]


def step(claim, *sentences, **more):
    return {"claim": claim, "sentences": list(sentences), **more}


def premise(formula, quote, **more):
    return {"formula": formula, "quote": quote, **more}


def test_a_usual_case_takes_two_calls_and_the_first_is_blind(scripted, pens):
    case, evidence, chain = pens
    model = scripted(evidence, chain)
    found = translate({**case, "id": "secret-id", "expect": "secret-label"}, model)
    assert len(model.requests) == 2
    assert "56" not in model.requests[0].prompt and "count the pens" not in model.requests[0].prompt
    assert not any("secret" in request.prompt for request in model.requests)
    [only] = found.steps
    assert (only.id, only.origin, only.text, only.from_) == ("s2", "s2", "Al has 7 * 8 = 56 pens.", ["p1", "p2", "p3"])
    assert (found.goal, found.reasoning, blocking(found)) == ("pens = 56", case["reasoning"], [])
    assert [entry.at for entry in found.formalization.untranslated] == ["s1"]
    assert load(Case, found.dump()).dump() == found.dump()


def test_a_compound_step_is_split_and_a_definition_joins_it(scripted, pens):
    case, evidence, chain = pens
    case["reasoning"][1] = "Al has 7 boxes, so he has 56 pens."
    chain["steps"] = [
        step("let held = boxes * pens_per_box", id="c0"),
        step("boxes = 7", "2.1", id="c1", words="al has 7 boxes"),
        step("pens = 56", "2.1", id="c2", words="he has 56 pens", uses=["c1"]),
        step("held = pens", id="c3", bridge="c2"),
    ]
    found = translate(case, scripted(evidence, chain))
    shown = [(one.id, one.text, one.from_, one.bridge) for one in found.steps[:3]]
    assert shown == [
        ("s2a", None, [], None),
        ("s2b", "Al has 7 boxes", [], None),
        ("s2c", "he has 56 pens", ["s2b"], None),
    ]
    assert (found.steps[3].origin, found.steps[3].bridge, blocking(found)) == ("s2", "s2c", [])


@pytest.mark.parametrize(
    ("claim", "kind"), [("pens = 7 * (8", "syntax"), ("pens(al) :- boxes", "type"), ("pens = 7 * 8 = 54", "unfaithful")]
)
def test_a_fault_is_repaired_and_logged(scripted, pens, claim, kind):
    case, evidence, chain = pens
    model, log = scripted(evidence, [{**chain, "steps": [step(claim, "2.1")]}, chain]), Log()
    assert translate(case, model, log=log).steps[0].claim == "pens = 7 * 8 = 56"
    assert [(one["round"], [e["kind"] for e in one["errors"]][:1]) for one in log.attempts[1:]] == [
        (0, [kind]),
        (1, []),
    ]
    assert log.attempts[1]["errors"][0]["message"] in model.requests[-1].prompt


def test_repair_ends_after_three_rounds_or_when_it_is_stuck(scripted, pens):
    case, evidence, chain = pens
    improving = [{**chain, "steps": [step("pens = (", "2.1")] * n} for n in range(9, 0, -1)]
    for replies, calls in ((improving, 4), (improving[::-1], 2)):
        model = scripted(evidence, replies)
        translate(case, model)
        assert len(model.prompts("formalize_reasoning")) == calls


def test_unreadable_premises_end_the_translation(scripted, pens):
    model = scripted({"premises": [premise("boxes = = 7", "Al has 7 boxes")]})
    found = translate(pens[0], model)
    assert not model.prompts("formalize_reasoning") and ("answer", "56 pens") in blocking(found)


def test_lists_are_bounded_for_a_short_text_only(scripted):
    for words, most in ((10, 6), (200, None)):
        model = scripted({"premises": []}, {"steps": []})
        formalize_problem(["word " * words], "It is so.", model)
        assert model.requests[0].schema["properties"]["premises"].get("maxItems") == most


def test_a_model_that_fails_raises(scripted, pens):
    with pytest.raises(ReplyError, match="formalize_evidence"):
        translate(pens[0], scripted({"status": "supported"}))


@pytest.mark.parametrize(
    ("sentence", "why", "blocks"),
    [
        ("First, we count each one of them.", "no_claim", False),
        ("Step 1: Count the pens.", "no_claim", False),
        ("Third, count both kinds.", "no_claim", False),
        ("First, determine the pens for one box.", "no_claim", False),
        ("Next, add up the pens of all three people.", "no_claim", False),
        ("Each box should be considered once.", "no_claim", False),
        ("If asked for a whole number, we might round.", "no_claim", False),
        ("Days 1 and 2: the boxes.", "no_claim", False),
        ("On day 3, we count the pens.", "no_claim", False),
        ("He runs out on day 12.", "no_claim", True),
        ("Day 3: 5 pens.", "no_claim", True),
        ("All three pens leak.", "no_claim", True),
        ("He pays for one pen.", "no_claim", True),
        ("Add three pens.", "no_claim", True),
        ("He has 7 + 8 = 15 pens; however, the correct total is a product.", "retracted", False),
        ("He has 7 + 8 = 15 pens; however, some are red.", "retracted", True),
        ("The correct total is 7 + 8 = 15 pens.", "retracted", True),
        ("A third of them leak.", "no_claim", True),
        ("Count the pens.", None, True),
        ("Count the pens.", "inexpressible", True),
        ("He lost 3 pens.", "no_claim", True),
        ("He lost three pens.", "no_claim", True),
        ("Therefore all the pens are red.", "no_claim", True),
        ("He has 7 + 8 = 15 pens.", "retracted", True),
        ("He has 7 + 8 = 15 pens, but wait, that is wrong.", "retracted", False),
    ],
)
def test_code_decides_whether_skipped_reasoning_asserts(scripted, pens, sentence, why, blocks):
    case, evidence, chain = pens
    case["reasoning"][0] = sentence
    chain["skipped"] = [{"sentence": "1.1", "why": why}] if why else []
    [entry] = translate(case, scripted(evidence, chain)).formalization.untranslated
    assert (entry.at, entry.text, entry.asserts) == ("s1", sentence, blocks)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Al has 56 pens, and all of them leak.", step("pens = 56", "2.1", words="Al has 56 pens")),
        ("It is not true that Al has 56 pens.", step("pens = 56", "2.1", words="Al has 56 pens")),
        ("Al has 56 pens, worth 300 dollars.", step("pens = 56", "2.1")),
        ("Al has many pens.", step("true", "2.1")),
        ("Al has many pens.", step("1 = 1", "2.1")),
        ("Al has many pens.", step("pens = pens", "2.1")),
        ("Al has 54 pens.", step("pens = 56", "2.1", words="Al has 56 pens")),
        ("Al has 54 pens.", step("pens = 56", "9.9")),
        ("Al has 54 pens.", step("pens = 56")),
        ("Al has 54 pens.", step("let al_pens = 54", "2.1")),
    ],
)
def test_a_claim_that_dodges_its_sentence_does_not_cover_it(scripted, pens, text, written):
    case, evidence, chain = pens
    case["reasoning"][1] = text
    assert [at for at, _ in blocking(translate(case, scripted(evidence, {**chain, "steps": [written]})))] == ["s2"]


def test_each_sentence_of_the_answer_is_accounted_for(scripted, pens):
    case, evidence, chain = pens
    case["answer"] = "56 pens. They are all blue."
    found = translate(case, scripted(evidence, chain))
    assert blocking(found) == [("answer", "They are all blue")]


@pytest.mark.parametrize("asked", ["pens", None])
@pytest.mark.parametrize(("answer", "at"), [("56 pens", "answer"), (None, "question")])
def test_true_sums_do_not_answer_the_question(scripted, pens, asked, answer, at):
    case, evidence, chain = pens
    chain |= {"steps": [step("let n = 7 * 8"), step("n = 7 * 8 = 56", "2.1")], "goal": "n = 56"}
    found = translate({**case, "answer": answer}, scripted({**evidence, "asked": asked}, chain))
    assert [place for place, _ in blocking(found)] == [at]


def test_the_second_call_adds_only_assumptions_and_rivals(scripted, pens):
    case, evidence, chain = pens
    chain["assumptions"] = [{"id": "a1", "formula": "pens >= 0", "quote": "Al has"}, {"id": "a2", "formula": "pens=56"}]
    chain["rivals"] = ["abducible theft", "empty :- theft", "boxes = 9", ":- theft"]
    chain["policy"] = {"allow_assumptions": True}
    found = translate(case, scripted(evidence, chain))
    added = [(one.id, one.formula, one.assumed, one.quote) for one in found.premises[3:]]
    assert added == [
        ("assumed1", "pens >= 0", True, None),
        ("rival1", "abducible theft", True, None),
        ("rival2", "empty :- theft", True, None),
    ]
    assert found.policy is None


def test_steps_that_the_model_adds_to_a_bare_answer_are_marked(scripted, pens):
    case, evidence, chain = pens
    del case["reasoning"]
    model = scripted(evidence, {"steps": [step("pens = 7 * 8")], "goal": chain["goal"]})
    found = translate(case, model)
    assert found.formalization.generated_reasoning and found.reasoning is None and len(model.requests) == 2
    assert (found.steps[0].text, found.steps[0].origin) == (None, None)


def entry(symbol, means):
    return {"symbol": symbol, "means": means}


OWES = entry("owes(a, b)", "{a} owes money to {b}")


@pytest.mark.parametrize(
    ("entries", "complaint"),
    [
        ([], "needs an entry for `owes`."),
        ([entry("owes(a, b)", "{a} owes {c}")], "`{c}`, which is not one of its arguments"),
        ([OWES, entry("owes(x, y)", "{y} owes money to {x}")], "gives `owes` two meanings"),
    ],
)
def test_a_faulty_glossary_is_repaired(scripted, entries, complaint):
    written = {"premises": [premise("owes(al, bo)", "Al owes money to Bo")]}
    replies = [written | {"glossary": entries}, written | {"glossary": [OWES]}]
    model = scripted(replies, {"steps": [], "goal": "owes(al, bo)"})
    found = formalize_problem(["Al owes money to Bo."], "Al owes money to Bo.", model)
    assert complaint in model.prompts("formalize_evidence")[1]
    assert found.glossary == {OWES["symbol"]: OWES["means"]}


def test_the_call_that_sees_the_answer_cannot_reword_a_premise(scripted):
    reworded = [entry("owes(x, y)", "{y} owes money to {x}"), entry("al", "Bo"), entry("rich(x)", "{x} is rich")]
    evidence = {"premises": [premise("owes(al, bo)", "Al owes money to Bo")], "glossary": [OWES]}
    model = scripted(evidence, {"steps": [], "goal": "rich(bo)", "glossary": reworded})
    found = formalize_problem(["Al owes money to Bo."], "Bo is rich.", model)
    assert found.glossary == {OWES["symbol"]: OWES["means"], "rich(x)": "{x} is rich"}


def test_nothing_to_check_costs_no_call_and_too_much_is_refused(scripted):
    model = scripted()
    assert translate({"question": "Why?", "answer": " "}, model).steps == []
    with pytest.raises(InputError, match="100,000"):
        translate({"evidence": "word " * 30_000, "answer": "Yes"}, model)
    assert model.requests == []


RULE = "Staff get a bonus unless they are on probation."
STAFF = [premise("bonus(P) :- staff(P), not on_probation(P)", RULE), premise("staff(raj)", "Raj is staff")]


@pytest.mark.parametrize(
    ("sentence", "why", "blocks"),
    [
        ("The office has a fine view.", "background", False),
        ("The lobby was painted in 1999.", "background", False),
        ("The office has a fine view.", None, True),
        ("The office has a fine view.", "inexpressible", True),
        ("Raj is on probation.", "background", True),
        ("Interns are exempt.", "background", True),
        ("No bonus is paid in a bad year.", "background", True),
        ("This ended in 2020.", "background", True),
    ],
)
def test_evidence_left_out_blocks_if_it_may_matter(scripted, sentence, why, blocks):
    skipped = [{"sentence": "1.3", "why": why}] if why else []
    model = scripted({"premises": STAFF, "skipped": skipped}, {"steps": [], "goal": "bonus(raj)"})
    found = formalize_problem([f"{RULE} Raj is staff. {sentence}"], "Raj gets a bonus.", model)
    assert [(entry.text, entry.asserts) for entry in found.formalization.untranslated] == [(sentence, blocks)]
    assert found.goal == "bonus(raj)" and "gets a bonus" not in model.requests[0].prompt


@pytest.mark.parametrize(("symbol", "calls"), [("height", 1), ("sales", 2)])
def test_a_faulty_premise_is_repaired_only_if_the_answer_can_depend_on_it(scripted, symbol, calls):
    texts = ["Raj has 52 sales.", "The height of the lobby is 9.", "With 40 sales or more, Raj gets a bonus."]
    written = [premise("sales = 52", texts[0]), premise("sales >= 40 -> bonus", texts[2])]
    wrong = premise("height = 8", texts[1]) if symbol == "height" else premise("sales = 53", texts[0])
    model = scripted({"premises": [*written, wrong], "asked": "bonus"}, {"steps": [], "goal": "bonus"})
    found = translate({"evidence": " ".join(texts), "question": "Does Raj get a bonus?", "answer": "Yes."}, model)
    assert len(model.prompts("formalize_evidence")) == calls and len(found.premises) == 1 + calls


def test_an_exception_in_the_rest_of_a_quoted_sentence_blocks(scripted):
    model = scripted({"premises": STAFF}, {"steps": [], "goal": "bonus(raj)"})
    found = formalize_problem([RULE, "Raj is staff, and on probation."], "Raj gets a bonus.", model)
    assert blocking(found) == [("evidence", "Raj is staff, and on probation.")]


@pytest.mark.parametrize(("causes", "left"), [(["rain", "dew"], 0), (["rain"], 1)])
def test_a_repeated_quote_covers_one_sentence_for_each_use(scripted, causes, left):
    written = [premise(f"{cause} -> wet", "makes it wet") for cause in causes]
    model = scripted({"premises": written}, {"steps": [], "goal": "wet"})
    assert len(blocking(formalize_problem(["Rain makes it wet. Dew makes it wet."], "It is wet.", model))) == left


def test_code_names_the_source_and_the_policy_gives_the_vocabulary(scripted):
    written = premise("cures(garlic)", "Garlic cures", source="guideline", label={"source": "guideline", "priority": 9})
    model = scripted({"premises": [written]}, {"steps": [], "goal": "cures(garlic)"})
    policy = {"sources": ["guideline"], "premises": [{"id": "p1", "formula": "forall x. cures(x) -> useful(x)"}]}
    [found] = translate({"evidence": {"forum": "Garlic cures."}, "answer": "Garlic cures."}, model, policy).premises
    assert (found.id, found.source, found.label.dump()) == ("p2", "forum", {"source": "forum"})
    assert "cures(x) -> useful(x)" in model.requests[0].prompt


@pytest.mark.parametrize(
    ("label", "blocks"),
    [
        ({"valid_until": "2024-12-31"}, False),
        ({"valid_until": "2019-12-31"}, True),
        ({"valid_until": "soon"}, True),
        ({"confidence": 0.2}, True),
        ({"context": "children"}, True),
        ({"modality": "possible"}, True),
    ],
)
def test_a_label_that_the_text_does_not_state_blocks(scripted, label, blocks):
    text = "Until the end of 2024 the shop is open."
    model = scripted({"premises": [premise("open(shop)", text, label=label)]}, {"steps": [], "goal": "open(shop)"})
    found = formalize_problem([text], "The shop is open.", model)
    assert any("label" in entry.reason and entry.asserts for entry in found.formalization.untranslated) == blocks


def test_costs_and_precedence_need_words_that_state_them(scripted):
    text = "Flu has a cost of 3. Birds usually fly. Penguins usually do not fly. The penguin rule overrides the other."
    written = [
        premise("abducible flu", None, rank={"cost": 3, "quote": "Flu has a cost of 3"}),
        premise("abducible cold", None, rank={"cost": 9, "quote": "Flu has a cost of 3"}),
        premise("default bird(X) => fly(X)", "Birds usually fly", id="b", rank={"beats": ["n"], "quote": "Birds"}),
        premise("default penguin(X) => not fly(X)", "Penguins usually do not fly", id="n"),
    ]
    written[3]["rank"] = {"beats": ["b"], "quote": "The penguin rule overrides the other"}
    found = formalize_problem([text], "Flu.", scripted({"premises": written}, {"steps": [], "goal": "flu"}))
    assert [(one.cost, one.beats) for one in found.premises] == [(3, []), (1, []), (1, []), (1, ["p3"])]


def test_candidates_share_one_set_of_premises(scripted, pens):
    case, evidence, chain = pens

    def reply(request):
        # The second candidate says 54, which the model insists on mending.
        return chain if "count the pens" in request.prompt else {"steps": [], "goal": "pens = 56"}

    wrong = ["We need to count the pens.", "Al has 7 * 8 = 54 pens."]
    case["candidates"] = [{"model": "a", "reasoning": case.pop("reasoning")}, {"model": "b", "reasoning": wrong}]
    model = scripted(evidence, reply)
    found = formalize_candidates(load(Case, case), None, model)
    assert len(model.prompts("formalize_evidence")) == 1 and len(found.premises) == 3
    assert [[(one.claim, one.model) for one in c.steps] for c in found.candidates] == [[("pens = 7 * 8 = 56", "a")], []]
    assert (found.goal, blocking(found)) == ("pens = 56", [])
