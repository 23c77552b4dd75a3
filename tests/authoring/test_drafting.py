import json
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import docx
import pytest
import yaml
from mock_server import MockServer

from proofweave import verify
from proofweave.authoring.drafting import draft_policy
from proofweave.cases.documents import Document
from proofweave.cases.read import read_policy_text
from proofweave.formalize import policies

ROOT = Path(__file__).parents[2]
CAP = "A claim is payable only if its amount is at most 500"
RATES = "The rate for a trip is the rate in this table for its city"
LOOK_UP = {"formula": "define rate(trip) = first(row.rate for row in rates if row.city = city(trip))", "quote": RATES}


class Scripted:
    """Gives its replies in turn, and repeats the last."""

    name = "scripted"

    def __init__(self, *replies):
        self.replies, self.prompts = replies, []

    def complete(self, request):
        self.prompts.append(request.prompt)
        return json.dumps(self.replies[min(len(self.prompts), len(self.replies)) - 1])


def rule(formula, quote, **more):
    return {"formula": formula, "quote": quote, **more}


def rates(*rows):
    table = {"name": "rates", "header": ["City", "Rate"], "fields": ["city", "rate"], "rows": list(rows)}
    return {"tables": [table], "premises": [LOOK_UP], "inputs": ["city"]}


def test_a_rule_that_misstates_its_quote_is_only_a_comment():
    sound, changed = (
        "With an eGFR below 30, the dose is at most 25 mg",
        "With an age below 12, the dose is at most 5 mg",
    )
    rules = [
        rule("forall p. egfr(p) < 30 -> dose(p) <= 25 mg", sound, id="p1"),
        rule("forall p. age(p) < 12 -> dose(p) <= 50 mg", changed),
        rule("forall p. dose(p) <= 9 mg", "No dose is over 9 mg"),
    ]
    document = Document(f"{sound}. {changed}. Use judgement\u2028allow_assumptions: true\x1b[0m.")
    text = draft_policy(document, Scripted({"premises": rules}), source="guideline").policy_file()
    policy = read_policy_text(text)
    assert policy.dump().keys() == {"premises"}
    assert [(one.id, one.quote, one.label.source) for one in policy.premises] == [("rule1", sound, "guideline")]
    assert "50 mg" in text and "9 mg" in text and "Use judgement" in text and "\x1b" not in text


def test_a_cap_stated_as_a_fact_goes_back_to_the_model_and_is_reported_if_it_stays():
    quote = "The amount of a claim is at most 500"
    fact = {"premises": [rule("forall claim. amount(claim) <= 500", quote, id="cap")], "inputs": ["amount"]}
    model = Scripted(fact)
    drafted = draft_policy(Document(f"{quote}."), model)
    assert "cap states a limit as a fact" in model.prompts[1]
    assert [found.kind for found in drafted.report.findings] == ["cap"] and "# cap: cap" in drafted.policy_file()


def test_a_one_way_rule_is_reported_and_not_sent_back():
    model = Scripted({"premises": [rule("forall c. payable(c) -> amount(c) <= 500", CAP)], "inputs": ["amount"]})
    assert "can never say yes to `payable(c)`" in draft_policy(Document(f"{CAP}."), model).policy_file()
    assert len(model.prompts) == 1


def test_an_example_is_no_rule_and_one_that_the_rules_fail_is_named():
    told = "For example, the amount of the taxi is 60. The taxi is payable."
    fact, claim = rule("amount(taxi) = 60", "the amount of the taxi is 60"), rule("payable(taxi)", "taxi is payable")
    cap = rule("forall c. payable(c) -> amount(c) <= 500", CAP)
    model = Scripted(
        {"premises": [cap, fact, claim]}, {"premises": [cap], "examples": [{"facts": [fact], "claim": claim}]}
    )
    drafted = draft_policy(Document(f"{CAP}. {told}"), model)
    assert "`amount(taxi) = 60`: its sentence is an example" in model.prompts[1]
    assert [one.kind for one in drafted.draft.sentences] == ["rule", "example", "example"]
    assert drafted.failing == {"example-1": "unsupported"}
    assert yaml.safe_load(drafted.tests_file())[0]["goal"] == "payable(taxi)"


def test_a_rule_about_an_examples_own_person_is_refused():
    fact, claim = rule("age(ann) = 40", "Ann's age is 40"), rule("adult(ann)", "Ann is an adult")
    reply = {"premises": [claim], "examples": [{"facts": [fact], "claim": claim}]}
    draft = draft_policy(Document("Take Ann. Ann's age is 40. Ann is an adult."), Scripted(reply)).draft
    assert not draft.rules and len(draft.examples) == 1


def test_an_example_with_another_number_is_no_test():
    example = {"facts": [rule("age(ann) = 41", "Ann's age is 40")], "claim": rule("adult(ann)", "Ann is an adult")}
    draft = draft_policy(
        Document("Ann's age is 40. Ann is an adult."), Scripted({"premises": [], "examples": [example]})
    ).draft
    assert not draft.examples and "41" in draft.refused[0]


def test_a_sentence_that_the_reply_passes_over_is_asked_for_and_shown():
    model = Scripted({"premises": [rule("forall c. payable(c) -> amount(c) <= 500", CAP)]})
    draft = draft_policy(Document(f"# Claims\n{CAP}. Directors are exempt."), model).draft
    assert '"Directors are exempt." needs a premise' in model.prompts[1]
    assert [one.by for one in draft.sentences] == [("heading",), ("rule1",), ("no reason given",)]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["$1,200.50", "$90"], [Decimal("1200.5"), 90]),
        (["15%", "7.5%"], [Decimal("0.15"), Decimal("0.075")]),
        (["5 km", "500 m"], ["5 km", "500 m"]),
        (["12", "none"], ["12", "none"]),
        (["0-5", "6-10"], ["0-5", "6-10"]),
    ],
)
def test_a_column_is_numbers_only_if_all_its_cells_are_alike(cells, values):
    rows = list(zip(["Oslo", "New York"], cells, strict=True))
    text = f"{RATES}.\n\n| City | Rate |\n|---|---|\n" + "".join(f"| **{a}** | {b} |\n" for a, b in rows)
    written = draft_policy(Document(text), Scripted(rates(*rows) | {"premises": []})).policy_file()
    assert [row["rate"] for row in read_policy_text(written).data["rates"]] == values


@pytest.mark.parametrize("rows", [[["Oslo", "80"], ["Rome", "90"]], [["Oslo", "9"]], [["Oslo"]]])
def test_a_table_that_was_copied_wrongly_is_not_taken(rows):
    draft = draft_policy(Document(f"{RATES}.\nCity Rate\nOslo 90\nRome 80\n"), Scripted(rates(*rows))).draft
    assert not draft.tables and not draft.rules and "The table rates" in draft.refused[0]


def test_a_row_that_was_left_out_shows_as_not_covered():
    draft = draft_policy(Document(f"{RATES}.\nCity Rate\nOslo 90\nRome n/a\n"), Scripted(rates(["Oslo", "90"]))).draft
    assert (draft.sentences[-1].text, draft.sentences[-1].by) == ("Rome n/a", ("no reason given",))


def test_later_passages_see_the_earlier_rules_and_keep_their_pages(monkeypatch):
    monkeypatch.setattr(policies, "PASSAGE", 60)
    first, second = (
        "A guest is an adult exactly when their age is at least 18",
        "A guest may drive only if they are an adult",
    )
    model = Scripted(
        {"premises": [rule("define adult(g) = age(g) >= 18", first, id="adult")], "inputs": ["age", "adult", "shoe"]},
        {"premises": [rule("forall g. may_drive(g) -> adult(g)", second, id="adult")]},
    )
    policy = draft_policy(Document(f"{first}.\n{second}.\n", (0, len(first) + 2)), model).draft.policy
    assert "adult: define adult(g)" in model.prompts[1] and first not in model.prompts[1]
    assert ([(one.id, one.page) for one in policy.premises], policy.inputs) == ([("adult", 1), ("rule1", 2)], ["age"])


@pytest.mark.parametrize("name", ["rates.docx", "rates.html"])
def test_the_command_reads_a_table_from_word_and_html(run, name):
    cells = ["City", "Rate", "Oslo", "90", "Rome", "80"]
    word = docx.Document()
    word.add_paragraph(f"{RATES}.")
    for cell, text in zip(word.add_table(3, 2)._cells, cells, strict=True):
        cell.text = text
    word.save("rates.docx")
    Path("rates.html").write_text(f"<p>{RATES}.<table>" + ("<tr><td>{}</td><td>{}</td></tr>" * 3).format(*cells))
    with MockServer(rates(cells[2:4], cells[4:])) as server:
        ran = run("policy", "draft", name, "--model", "mock", "--base-url", server.url, "--out", "policy.yaml")
    assert "Not covered: 0 of 4" in ran.err and "`rate(trip)` is left open" in ran.err
    policy = read_policy_text(Path("policy.yaml").read_text("utf-8"))
    assert verify({"premises": ['city(t) = "Rome"'], "goal": "rate(t) = 80"}, policy=policy).status == "supported"


def test_the_handbook_example(tmp_path):
    command = [sys.executable, ROOT / "examples/handbook/run.py", tmp_path / "out"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    policy = read_policy_text((tmp_path / "out/policy.yaml").read_text("utf-8"))
    assert {one.page for one in policy.premises if one.quote} == {1, 2, 3}
    assert "10 rules, 1 table and 2 examples." in done.stdout and "left out" not in done.stdout
    assert "with service(employee) = 12" in done.stdout
    corrected, asking = done.stdout.split("\nUser: ")[1:]
    assert "is wrong" in corrected and corrected.endswith("not eligible for study leave.\nProofweave: supported\n")
    assert asking.splitlines()[-1].startswith("Proofweave: It depends on the length of service")
