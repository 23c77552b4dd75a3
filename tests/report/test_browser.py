"""The report as a reader meets it, in one Chromium. The cases are in report_cases.yaml."""

import os
import re
from itertools import combinations
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from browser import chromium, tab  # noqa: F401
from hostile import hostile
from playwright.sync_api import expect

from proofweave import verify
from proofweave.pipeline.replay import Audit, replay
from proofweave.report.export import render_mermaid
from proofweave.report.html import render_html

# ruff: noqa: F811
pytestmark = pytest.mark.browser
expect.set_options(timeout=20_000)  # as long as a tab waits for anything else
PHONE = {"width": 360, "height": 740}
MERMAID = Path(os.environ.get("PROOFWEAVE_TOOLS", ".tools")) / "mermaid/dist/mermaid.min.js"
FILLER = "".join(f"Clause {n} sets out a matter of no concern here.\n" for n in range(60))
LONG = {
    "id": "long-evidence",
    "evidence": {"lease": f"{FILLER}The deposit is 25 dollars.\n{FILLER}The fee is 5 dollars.\n{FILLER}"},
    "premises": [
        {"formula": "deposit = 25", "quote": "The deposit is 25 dollars", "source": "lease"},
        {"formula": "fee = 5", "quote": "5 dollars", "source": "lease"},
    ],
    "goal": "deposit + fee = 31",
}


@pytest.fixture(scope="module")
def batch(records, tmp_path_factory):
    path, rows = tmp_path_factory.mktemp("report") / "batch.html", [*records.values(), verify(LONG).dump()]
    path.write_text(render_html(rows, replay=lambda row: replay(row, Audit())), encoding="utf-8")
    return path


@pytest.fixture
def show(tab, batch):
    """Opens the record with this id."""

    def show(name):
        page = tab.open(f"{batch.as_uri()}#id={name}")
        expect(page.locator(".id")).to_have_text(name)
        return page

    return show


def ids(page):
    return page.locator("#rows b")


def is_in_its_box(mark):
    box, inner = mark.locator("xpath=ancestor::div[@class='scrolls']").bounding_box(), mark.bounding_box()
    return box["y"] <= inner["y"] <= box["y"] + box["height"] - inner["height"]


def test_a_step_opens_by_mouse_and_by_keyboard(tab, report, records):
    page = tab.open(report([records["renal-dose"]])[1])
    assert page.inner_text(".why h2") == "Step s2 is refuted"
    assert page.inner_text(".passage.fails p").strip() == "So the prescribed dose is safe."
    page.click(".node:has-text('egfr(ann) = 18')")
    assert "Ann's eGFR is 18" in page.inner_text(".panel")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    assert page.inner_text(".detail:visible h3").startswith("Step s1")


def test_an_unsupported_or_defeated_verdict_shows_the_premises_that_decided_it(show):
    page = show("fact-is-missing")
    assert page.locator(".decided q").all_inner_texts() == [
        "Staff with at least 2 years of service are eligible",
        "Ann is staff",
    ]
    assert "Evidence on ann's years of service could settle it." in page.inner_text(".change")
    show("default-loses")
    quotes = ["Birds fly", "Penguins do not fly", "Pingu is a bird", "Pingu is a penguin"]
    assert page.locator(".decided .beside q").all_inner_texts() == quotes
    assert page.locator(".decided .part").all_inner_texts() == ["overridden", "prevails"]
    show("rival-wins")
    assert page.locator(".decided .beside .ref").all_inner_texts() == [f"p{n}" for n in range(1, 8)]
    assert "rules out measles(ann)" in page.inner_text(".change")


def test_an_absence_is_named_as_what_is_taken_as_false(show):
    page = show("refund-closed-world")
    assert "item_damaged is taken as false: nothing shows that the item is damaged" in page.inner_text(".caveats")
    assert "not item_damaged" not in page.inner_text(".verdict")
    assert "“the item is damaged”" in page.inner_text(".change")


def test_a_default_that_wins_by_beats_shows_the_words_that_let_it(show):
    for name in "default-wins", "default-loses":
        page = show(name)
        assert "p2 wins over p1 by its beats" in " ".join(page.inner_text(".decided .win").split())
        assert page.inner_text(".decided .win q") == "Penguins do not fly, even though they are birds."
        assert page.inner_text(".decided .win mark") == "even though"
    show("invented-priority")
    assert (page.inner_text(".record h1"), page.locator(".win").count()) == ("Uncertain", 0)
    assert "None support the beats of p2" in " ".join(page.inner_text(".change").split())


@pytest.mark.parametrize(
    ("name", "ends", "checked"),
    [
        (
            "three-logics",
            ["s1", "s2"],
            "that the classical premises, with all else that the chain takes, do not refute",
        ),
        ("broken-bridge", ["s1", "s2"], "that a premise says closed"),
        ("written-bridge", ["s1", "b1", "s3"], "that its source implies its claim"),
    ],
)
def test_a_bridge_links_to_both_ends_and_says_what_was_checked(show, name, ends, checked):
    page = show(name)
    for place, end in enumerate(ends):
        page.locator(".node.bridge").first.click()
        assert checked in page.inner_text(".detail:visible .ends")
        assert page.locator(".detail:visible .ends .ref").all_inner_texts() == ends
        page.locator(".detail:visible .ends .ref").nth(place).click()
        assert page.inner_text(".detail:visible h3").split()[1] == end


def test_a_failed_translation_marks_the_formula_and_not_the_source(show, tab, report):
    page = show("mistranslated")
    assert page.locator("mark.wrong:visible").all_inner_texts() == ["egfr(ann) = 30"] * 2
    assert page.inner_text(".source mark") == "Ann's eGFR is 29.6"
    assert page.locator(".text :is(.wrong, .bad, .fails)").count() == 0
    unreadable = {"reasoning": ["It is wet."], "steps": [{"claim": "wet) or dry", "text": "It is wet."}]}
    tab.open(report([verify(unreadable).dump()])[1])
    assert page.inner_text(".why mark.wrong") == ")"
    assert "its formula is at fault" in page.inner_text(".passage")
    assert page.locator(".text :is(.wrong, .bad, .fails)").count() == 0


def test_the_recheck_of_a_failure_cannot_be_taken_for_approval(show):
    for name, words in ("renal-dose", "finds the same fault"), ("says-too-much", "leaves it open too"):
        page = show(name)
        assert page.inner_text(".about .stamp") == f"Rechecked: the replay {words}."
        assert "stands" not in page.inner_text(".verdict")
    page.click("#back")
    expect(page.locator("#batch .stamp")).to_contain_text("That approves nothing: 14 of 18 are not supported.")


def test_a_supported_goal_is_not_put_in_doubt(show, records):
    assert records["three-logics"]["entailment"] == "Unknown"
    text = show("three-logics").text_content(".record")
    assert not re.search(r"\bopen\b|neither|undecided|unknown", text, re.IGNORECASE)


def test_each_sentence_of_the_answer_is_marked_in_place(show):
    page = show("says-too-much")
    sentences = ["Thanks for asking!", "The fee is 40 dollars.", "Parking is free on Sundays."]
    assert page.locator(".passage mark").all_inner_texts() == sentences
    states = [text.split("\n")[-1] for text in page.locator(".passage .state").all_inner_texts()]
    assert states == ["No claim", "Supported", "Uncertain"]
    page.click(".passage button.tag")
    assert page.inner_text(".detail:visible q") == sentences[1]


@pytest.mark.parametrize("size", [{"width": 1280, "height": 900}, PHONE], ids=["desktop", "phone"])
def test_a_quote_is_followed_into_long_evidence(tab, show, size):
    tab.page.set_viewport_size(size)
    page = show("long-evidence")
    deposit, fee = page.locator(".source mark").all()
    assert is_in_its_box(deposit) and not is_in_its_box(fee)
    page.locator(".decided .find").last.click()
    assert is_in_its_box(fee)
    expect(fee).to_be_in_viewport()
    expect(fee).to_be_focused()
    page.click(".node:has-text('deposit = 25')")
    assert is_in_its_box(deposit)


def test_a_batch_is_searched_by_the_words_of_its_cases(tab, batch):
    page = tab.open(batch)
    for words, found in [
        ("canteen", ["fact-is-missing"]),
        ("BAKER loaves", ["prose-slip"]),
        ("ann’s guideline", []),
        ("ann’s prescribed", ["renal-dose"]),
        ("מים", ["right-to-left"]),
        ("measles", ["rival-wins"]),
    ]:
        page.fill("#search", words)
        expect(ids(page)).to_have_text(found)


def test_a_link_keeps_the_view_and_goes_by_id(tab, report, records):
    rows = [records["default-loses"] | {"id": f"zoo {n}/é&"} for n in range(60)] + [*records.values()]
    path = report(rows, "--no-recheck")[1]
    page = tab.open(path)
    page.click("[data-group=defeated]")
    expect(page.locator("#count")).to_have_text("1–50 of 62")
    page.fill("#search", "pingu")
    page.click("#later")
    page.reload()
    expect(page.locator("#count")).to_have_text("51–61 of 61")
    expect(page.locator("#search")).to_have_value("pingu")
    expect(page.locator("[data-group=defeated]")).to_have_attribute("aria-pressed", "true")
    link = page.locator("#rows a").first.evaluate("link => link.href")
    report(rows[::-1], "--no-recheck")
    page.goto(link)
    page.reload()
    expect(page.locator(".id")).to_have_text("zoo 50/é&")
    expect(page.locator("#place")).to_have_text("11 of 61")
    page.goto(f"{path.as_uri()}#id=gone")
    expect(page.locator("#lost")).to_have_text("No record here has the id “gone”.")


def test_records_with_one_id_get_links_of_their_own(tab, report, records):
    page = tab.open(report([records["converse"], records["rival-wins"] | {"id": "converse"}], "--no-recheck")[1])
    page.locator("#rows a").last.click()
    page.reload()
    expect(page.locator(".record h1")).to_have_text("Defeated")
    page.evaluate("location.hash = 'record-1'")
    expect(page.locator(".record h1")).to_have_text("Unsupported")


def test_a_phone_gets_a_readable_table_and_graph(tab, show):
    tab.page.set_viewport_size(PHONE)
    page = show("right-to-left")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert min(cell.bounding_box()["width"] for cell in page.locator(".decided td").all()) > 280
    show("broken-bridge")
    assert "in its logic only" in page.inner_text(".node:has-text('s1')")
    boxes = page.eval_on_selector_all(".node", "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())")
    for a, b in combinations(boxes, 2):
        assert a["bottom"] <= b["top"] or b["bottom"] <= a["top"] or a["right"] <= b["left"] or b["right"] <= a["left"]
    page.click(".node.bridge")
    expect(page.locator(".detail:visible .ends")).to_be_in_viewport()


def test_right_to_left_text_runs_from_the_right_and_formulas_from_the_left(show):
    page, directions = show("right-to-left"), "parts => parts.map(part => getComputedStyle(part).direction)"
    assert set(page.eval_on_selector_all("q, blockquote, .text p", directions)) == {"rtl"}
    assert set(page.eval_on_selector_all("code, pre, .formula, .ref, .tag", directions)) == {"ltr"}


def test_print_unfolds_every_detail_and_certificate(show):
    page = show("renal-dose")
    assert page.locator(".answer pre:visible").count() == 0
    page.emulate_media(media="print")
    assert page.locator(".detail:visible").count() == page.locator(".node").count()
    page.evaluate("addEventListener('beforeprint', () => (window.folded = all('details:not([open])').length))")
    assert page.pdf().startswith(b"%PDF")
    assert page.evaluate("[window.folded, all('.answer').length > 1, all('.answer[open]').length]") == [0, True, 0]


def test_a_wrong_percentage_or_latex_sum_is_shown_whole_with_a_decimal(show):
    page = show("wrong-share")
    assert "prob(ill given positive) = 90%" in page.inner_text(".why")
    assert "The right value is about 15.3846%." in page.inner_text(".why")
    assert "200/13" not in page.text_content(".record")
    show("latex-slip")
    assert page.inner_text(".message").strip() == "45 + 67 + 56 = 178 is wrong. The right value is 168."
    assert "45 + 67 + 56 = 178" in page.inner_text(".detail:visible .codes")
    assert "".join(page.locator(".passage mark.wrong").all_inner_texts()) == r"\text{Total} = 178"


@pytest.mark.skipif(not MERMAID.exists(), reason="Mermaid is not among the tools; .ci/run fetches it")
def test_mermaid_draws_a_large_graph_and_hostile_text(tab, records):
    steps = [f"x{n} {'<' if n == 200 else '='} {n}" for n in range(400)]
    large = verify({"premises": [f"x{n} = {n}" for n in range(400)], "steps": steps, "id": "large"}).dump()
    chart = render_mermaid([large, hostile(records["three-logics"]), records["broken-bridge"], {"error": "unread"}])
    tab.page.add_script_tag(path=MERMAID)
    tab.page.evaluate("async chart => { document.body.innerHTML = (await mermaid.render('g', chart)).svg }", chart)
    text = " ".join(tab.page.text_content("svg").split())
    assert tab.page.locator("svg .node").count() == chart.count(":::")
    assert "x200 < 200" in text and "(fails here)" in text and "steps, folded" in text
    assert "<img src=x" in text and tab.page.locator("img").count() == 0


@pytest.mark.parametrize(
    ("scheme", "size", "names"),
    [
        ("light", {"width": 1280, "height": 900}, ["default-loses", "mistranslated", "long-evidence"]),
        ("dark", {"width": 1280, "height": 900}, ["says-too-much", "broken-bridge"]),
        ("dark", PHONE, ["right-to-left"]),
    ],
    ids=["light", "dark", "phone"],
)
def test_axe_finds_nothing_serious(tab, batch, show, scheme, size, names):
    def faults():
        found = Axe().run(tab.page).response["violations"]
        serious = (one for one in found if one["impact"] in ("serious", "critical"))
        return [(one["id"], node["html"], node["failureSummary"]) for one in serious for node in one["nodes"]]

    tab.page.set_viewport_size(size)
    tab.page.emulate_media(color_scheme=scheme)
    tab.open(batch).wait_for_selector("#rows a")
    assert faults() == []
    for name in names:
        show(name)
        assert faults() == [], name


def test_hostile_text_stays_text(tab, report, records):
    trail = {
        "composition": {"refused": [{"model": "m", "step": "s1", "claim": "a", "reason": "r"}]},
        "opinions": [{"at": "p1", "label": "True", "model": "m"}],
        "judgement": {"judge": "m", "replies": [{"at": "p1", "objection": "no"}]},
        "readings": [{"model": "m", "status": "supported", "steps": [{"id": "s1", "claim": "a"}]}],
        "attempts": [{"stage": "evidence", "errors": [{"message": "m"}]}],
    }
    names = ("renal-dose", "three-logics", "broken-bridge", "rival-wins", "prose-slip", "converse", "default-loses")
    rows = [hostile(records[name] | trail) for name in names]
    page = tab.open(report(rows, "--no-recheck")[1])
    for number, name in enumerate(names, 1):
        page.evaluate(f"location.hash = 'record-{number}'")
        assert "<img src=x" in page.inner_text(f".id:has-text('{name}')")
        assert "<img src=x" in page.inner_text(".trail")
        assert page.locator("img").count() == 0
        assert not {"\x1b", "\u202e"} & set(page.text_content("main"))
