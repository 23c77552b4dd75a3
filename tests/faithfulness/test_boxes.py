"""Boxes and `modal` declarations against their texts, and in plain words. The pairs are model-written."""

import pytest

from proofweave import verify
from proofweave.cases.glossary import glossary_of
from proofweave.faithfulness import Evidence, check_claim, reading
from proofweave.syntax.modal import marked, operators_in
from proofweave.syntax.parser import parse

DECLARED = ["modal must: KD", "modal knows: S5", "modal believes: KD45", "modal intends: KD"]

# A text, the formulas that say what it does, and those that may not pass.
PAIRS = [
    (
        "Ann must sign.",
        ["must(sign(ann))", "must(ann, sign)"],
        [
            "not must(not sign(ann))",
            "sign(ann)",
            "must(not sign(ann))",
            "not must(sign(ann))",
            "knows(ann, sign(ann))",
            "must(bob, sign)",
        ],
    ),
    ("Ann may sign.", ["not must(not sign(ann))"], ["must(sign(ann))", "sign(ann)", "not must(sign(ann))"]),
    (
        "Ann must not disclose the file.",
        ["must(not disclose(ann, file))"],
        ["not must(disclose(ann, file))", "must(disclose(ann, file))", "not disclose(ann, file)"],
    ),
    ("Ann may not smoke.", ["must(not smoke(ann))"], ["not must(smoke(ann))", "not must(not smoke(ann))"]),
    ("Ann cannot smoke.", ["must(not smoke(ann))"], ["not must(smoke(ann))"]),
    ("Ann need not sign.", ["not must(sign(ann))"], ["must(not sign(ann))", "must(sign(ann))"]),
    ("Ann does not have to sign.", ["not must(sign(ann))"], ["must(not sign(ann))"]),
    ("Ann is not required to sign.", ["not must(sign(ann))"], ["must(not sign(ann))"]),
    ("Ann is required to sign.", ["must(sign(ann))"], ["not must(not sign(ann))"]),
    ("Ann is allowed to leave.", ["not must(not leave(ann))"], ["must(leave(ann))"]),
    ("Ann is not allowed to leave.", ["must(not leave(ann))"], ["not must(leave(ann))"]),
    ("Smoking is forbidden.", ["must(not smoking)"], ["must(smoking)", "not must(smoking)", "not smoking"]),
    ("Ann is prohibited from driving.", ["must(not drive(ann))"], ["must(drive(ann))"]),
    ("The incident must be reported.", ["must(reported(incident))", "must(report)"], ["reported(incident)"]),
    (
        "Ann must report and sign.",
        ["must(report(ann) and sign(ann))", "must(report(ann)) and must(sign(ann))"],
        ["must(report(ann)) and sign(ann)"],
    ),
    (
        "Ann must report and may leave.",
        ["must(report(ann)) and not must(not leave(ann))"],
        ["must(report(ann) and leave(ann))"],
    ),
    (
        "Ann must pay or leave.",
        ["must(pay(ann) or leave(ann))"],
        ["must(pay(ann)) or must(leave(ann))", "must(pay(ann))", "must(pay(ann) and leave(ann))"],
    ),
    (
        "Ann may sing and she may dance.",
        ["not must(not sing(ann)) and not must(not dance(ann))"],
        ["not must(not (sing(ann) and dance(ann)))"],
    ),
    (
        "If Ann reports, she must sign.",
        ["report(ann) -> must(sign(ann))", "must(report(ann) -> sign(ann))"],
        [
            "must(sign(ann))",
            "report(ann) -> sign(ann)",
            "must(report(ann)) -> sign(ann)",
            "must(sign(ann) -> report(ann))",
        ],
    ),
    ("Ann signed the form.", ["signed(ann, form)"], ["must(signed(ann, form))", "knows(ann, signed(ann, form))"]),
    (
        "Ann knows that Bob is allergic.",
        ["knows(ann, allergic(bob))", "allergic(bob)"],
        [
            "knows(bob, allergic(ann))",
            "knows(cy, allergic(bob))",
            "knows(ann, not allergic(bob))",
            "not knows(ann, allergic(bob))",
            "knows(ann, knows(bob, allergic(bob)))",
        ],
    ),
    (
        "Ann believes that Bob is allergic.",
        ["believes(ann, allergic(bob))"],
        ["knows(ann, allergic(bob))", "allergic(bob)"],
    ),
    (
        "Ann does not know that Bob is allergic.",
        ["not knows(ann, allergic(bob))"],
        ["knows(ann, not allergic(bob))", "not allergic(bob)", "knows(ann, allergic(bob))"],
    ),
    ("Ann knows that Bob is not allergic.", ["knows(ann, not allergic(bob))"], ["not knows(ann, allergic(bob))"]),
    (
        "Ann knows that Cy knows that the batch was recalled.",
        ["knows(ann, knows(cy, recalled(batch)))", "knows(cy, recalled(batch))"],
        ["knows(cy, knows(ann, recalled(batch)))"],
    ),
    (
        "Ann knows that Cy does not know that the batch was recalled.",
        ["knows(ann, not knows(cy, recalled(batch)))"],
        ["not knows(ann, knows(cy, recalled(batch)))", "knows(ann, not recalled(batch))"],
    ),
    (
        "Ann knows whether Bob is muddy.",
        ["knows(ann, muddy(bob)) or knows(ann, not muddy(bob))"],
        ["knows(ann, muddy(bob))", "muddy(bob)"],
    ),
    (
        "Ann does not know whether Bob is muddy.",
        ["not knows(ann, muddy(bob)) and not knows(ann, not muddy(bob))", "not knows(ann, muddy(bob))"],
        ["knows(ann, not muddy(bob))"],
    ),
    (
        "If Ann knows that the batch was recalled, she must report.",
        ["knows(ann, recalled(batch)) -> must(report(ann))"],
        ["recalled(batch) -> must(report(ann))"],
    ),
    (
        "Ann knows that if the batch was recalled, the ward is closed.",
        ["knows(ann, recalled(batch) -> closed(ward))"],
        [
            "recalled(batch) -> knows(ann, closed(ward))",
            "knows(ann, closed(ward))",
            "knows(ann, closed(ward) -> recalled(batch))",
        ],
    ),
    (
        "Ann knows that Bob is allergic, and Cy is a nurse.",
        ["knows(ann, allergic(bob)) and nurse(cy)"],
        ["knows(ann, nurse(cy))"],
    ),
    (
        "It is common knowledge that the ward is closed.",
        ["knows(ann, knows(cy, closed(ward)))"],
        ["must(closed(ward))"],
    ),
    ("Ann intends to resign.", ["intends(ann, resign(ann))"], ["must(resign(ann))", "intends(ann, not resign(ann))"]),
]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Dan and Eve know that the tank leaks.", "faithful"),
        ("Everyone knows that the tank leaks.", "faithful"),
        ("Eve was there. She knows that the tank leaks.", "faithful"),
        ("Eve met Sue. She knows that the tank leaks.", "assumption"),
        ("Dan told Eve that he knows that the tank leaks.", "assumption"),
        ("Eve's sister knows that the tank leaks.", "assumption"),
        ("Every auditor knows that the tank leaks.", "assumption"),
        ("Dan knows that the tank leaks.", "unfaithful"),
    ],
)
def test_the_agent_is_the_subject(text, kind):
    finding = Evidence({"evidence": text}).check_premise(read("knows(eve, leaks(tank))"), "that the tank leaks")
    assert finding.kind == kind, finding.reason


def read(formula):
    return marked(parse(formula), operators_in(map(parse, DECLARED)))


def as_premise(formula, text):
    return Evidence({"evidence": text}).check_premise(read(formula), text)


@pytest.mark.parametrize(("text", "formula"), [(text, one) for text, good, _ in PAIRS for one in good])
def test_a_faithful_premise_passes(text, formula):
    finding = as_premise(formula, text)
    assert finding.kind == "faithful", finding.reason


@pytest.mark.parametrize(("text", "formula"), [(text, one) for text, _, bad in PAIRS for one in bad])
def test_a_misstated_premise_does_not(text, formula):
    assert as_premise(formula, text).kind != "faithful"


@pytest.mark.parametrize(("text", "formula"), [(text, good[0]) for text, good, _ in PAIRS])
def test_a_faithful_claim_passes(text, formula):
    finding = check_claim(read(formula), text)
    assert finding.kind == "faithful", finding.reason


@pytest.mark.parametrize(
    ("question", "answer", "goal", "kind"),
    [
        (None, "Ann may sign.", "must(sign(ann))", "unfaithful"),
        (None, "Ann must sign.", "not must(not sign(ann))", "unfaithful"),
        (None, "Ann must sign.", "sign(ann)", "unfaithful"),
        (None, "Ann signs.", "must(sign(ann))", "unfaithful"),
        (None, "Ann knows that Bob is allergic.", "allergic(bob)", "unfaithful"),
        (None, "Ann knows that Bob is allergic.", "believes(ann, allergic(bob))", "unfaithful"),
        (None, "Bob is allergic.", "knows(ann, allergic(bob))", "faithful"),
        (None, "Bob is allergic.", "believes(ann, allergic(bob))", "unfaithful"),
        (None, "So Bob must be allergic.", "allergic(bob)", "faithful"),
        ("Must Ann sign?", "Yes.", "must(sign(ann))", "faithful"),
        ("Must Ann sign?", "Yes.", "not must(not sign(ann))", "unfaithful"),
        ("Must Ann sign?", "No.", "not must(sign(ann))", "faithful"),
        ("Must Ann sign?", "No.", "must(sign(ann))", "unfaithful"),
        ("May Ann sign?", "Yes.", "not must(not sign(ann))", "faithful"),
        ("May Ann sign?", "No.", "must(not sign(ann))", "faithful"),
        ("May Ann sign?", "No.", "not must(sign(ann))", "unfaithful"),
        ("Does Cy know that Bob is allergic?", "Yes.", "knows(cy, allergic(bob))", "faithful"),
        ("Does Cy know that Bob is allergic?", "Yes.", "knows(ann, allergic(bob))", "unfaithful"),
        ("Does Cy know that Bob is allergic?", "Yes.", "allergic(bob)", "unfaithful"),
    ],
)
def test_a_goal_against_its_answer(question, answer, goal, kind):
    assert check_claim(read(goal), answer, question=question).kind == kind


@pytest.mark.parametrize(
    ("declaration", "text", "kind"),
    [
        ("modal must: KD", "Ann must sign.", "faithful"),
        ("modal must: KD", "Duties never conflict.", "faithful"),
        ("modal must: KD", "Ann is a nurse.", "assumption"),
        ("modal must: T", "Ann must sign.", "assumption"),
        ("modal may: KD", "Ann may sign.", "assumption"),
        ("modal knows: S5", "Ann knows that Bob is allergic.", "faithful"),
        ("modal believes: KD45", "Ann believes that Bob is allergic.", "faithful"),
        ("modal believes: S5", "Ann believes that Bob is allergic.", "assumption"),
        ("modal believes: T", "Whatever Ann believes is true.", "faithful"),
        ("modal box: S4", "The logic is S4.", "faithful"),
        ("modal box: S5", "The logic is S4.", "unfaithful"),
    ],
)
def test_a_declaration_against_its_quote(declaration, text, kind):
    assert as_premise(declaration, text).kind == kind


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("must(sign)", "it is required that “sign” holds."),
        ("not must(not sign)", "it is permitted that “sign” holds."),
        ("not knows(ann, p or q)", "ann does not know that (“p” holds or “q” holds)."),
        ("knows(ann, p) and q", "(ann knows that “p” holds) and “q” holds."),
        ("intends(ann, p)", "“intends” holds for ann of (“p” holds)."),
        (
            "modal box: T",
            "“box” obeys T: it holds of all that follows from what it holds of, and only of what is true.",
        ),
    ],
)
def test_the_reading(formula, words):
    assert reading(read(formula)) == words


def test_the_glossary_reads_an_operator():
    glossary = glossary_of({"intends(a, f)": "{a} means to see that {f}", "paid(x)": "{x} is paid"})
    assert reading(read("intends(ann, paid(bob))"), glossary) == "ann means to see that bob is paid."


def duty_case(evidence, answer="Ann must sign.", **declaration):
    premises = [
        {"formula": "modal must: KD", **declaration},
        {"formula": "must(report(ann) and sign(ann))", "quote": evidence},
    ]
    return {"evidence": evidence, "premises": premises, "answer": answer, "goal": "must(sign(ann))"}


@pytest.mark.parametrize(
    ("case", "status", "at"),
    [
        (duty_case("Ann must report and sign.", quote="must"), "supported", None),
        (duty_case("Ann must report and sign."), "unsupported", "p1"),
        (duty_case("Ann may report and sign.", quote="may"), "translation_failure", "p2"),
        (duty_case("Ann must report and sign.", "Ann may sign.", quote="must"), "translation_failure", "goal"),
        (
            duty_case("Ann must report and sign.", "Ann muss nicht unterschreiben.", quote="must"),
            "uncertain",
            "goal",
        ),
    ],
)
def test_a_whole_case(case, status, at):
    record = verify(case)
    assert (record.status, record.failure and record.failure.at) == (status, at)


@pytest.mark.xfail(strict=True, reason="a condition ends the reach of a modal word, even as an aside")
def test_a_modal_word_reaches_past_an_aside():
    assert as_premise("not must(not pay(dan))", "Dan may, if he wishes, pay.").kind == "faithful"
