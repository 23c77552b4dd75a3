"""The served page, in Chromium."""

import json
import os
from pathlib import Path

import httpx
import pytest
import yaml
from browser import Tab, chromium, tab  # noqa: F401
from mock_server import MockServer, Reply
from runtime.batch_jobs import wait_until
from tls_proxy import tls_proxy

from proofweave import recheck, verify

# ruff: noqa: F811

pytestmark = pytest.mark.browser

TOKEN = "a-token-for-these-tests"
WRONG_SUM = "We bought three tickets. They came to 3 × 14 = 52 dollars. With the 5 + 3 = 8 dollar fee, that is a lot."
REFUNDS = Path(__file__).parents[2] / "examples/refunds/policy.yaml"


@pytest.fixture(scope="module")
def model():
    with MockServer() as mock:
        yield mock


@pytest.fixture(scope="module")
def with_model(serving, model):
    """It has one turn, so a check that kept it would hold up the next."""
    with serving("--jobs", "1", "--model", "mock", "--base-url", model.url) as url:
        yield url


@pytest.fixture(scope="module")
def guarded(serving):
    with serving("--policy", REFUNDS, "--policy-only", token=TOKEN) as url:
        yield url


def check(page):
    """Press Check, and give the verdict."""
    page.click("#check")
    return verdict(page)


def verdict(page):
    page.locator("#stage", has_text="Checked:").wait_for()
    return page.inner_text("#result h2")


def try_example(page, title):
    page.locator("#examples button", has_text=title).click()
    return verdict(page)


def marks(page):
    """Each sentence on view, with its mark."""
    read = "all => all.map(one => [one.querySelector('.words').textContent, one.lastChild.lastChild.textContent])"
    return [tuple(pair) for pair in page.eval_on_selector_all(".sentence", read)]


def sign_in(page, token):
    page.fill("#token", token)
    page.press("#token", "Enter")


def answering(model, *replies):
    model.replies, model.requests = replies, []


def in_hand(url):
    return httpx.get(f"{url}/health", trust_env=False).json()["requests"]


def saved(page, button):
    with page.expect_download() as waiting:
        page.click(button)
    return Path(waiting.value.path()).read_text("utf-8")


def refusals(watched):
    """Takes the browser's log of requests that were meant to get a 401."""
    count = sum("401" in line for line in watched.errors)
    watched.errors[:] = [line for line in watched.errors if "401" not in line]
    return count


def test_a_pasted_paragraph_has_its_sum_checked_and_an_edit_makes_the_verdict_old(tab, server):
    page = tab.open(server)
    page.get_by_text("No model is set").wait_for()
    page.fill("#answer", WRONG_SUM)
    assert check(page) == "Contradicted"
    assert [mark for _, mark in marks(page)] == ["Not checked", "Wrong calculation", "Calculation holds"]
    assert " ".join(words for words, _ in marks(page)) == WRONG_SUM
    assert "The right value is 42" in page.inner_text(".reason:visible")
    assert not page.is_visible("#old")

    page.fill("#answer", WRONG_SUM.replace("52", "42"))
    assert page.is_visible("#old") and page.inner_text("#stage") == ""
    page.fill("#answer", WRONG_SUM)
    assert not page.is_visible("#old")
    page.fill("#answer", WRONG_SUM.replace("52", "42"))
    assert check(page) == "Uncertain" and not page.is_visible("#old")


def test_every_example_gets_its_verdict_and_the_report_opens(tab, server):
    page = tab.open(server)
    expected = {
        "A wrong sum": "Contradicted",
        "A sound answer": "Supported",
        "A better explanation": "Defeated",
        "A slip of units": "Contradicted",
        "The gate: a second refund": "Refused",
        "An unsafe dose": "Contradicted",
    }
    assert {title: try_example(page, title) for title in expected} == expected
    assert page.locator("#examples button").count() == len(expected)
    assert marks(page) == [("Ann's eGFR is below 30.", "Supported"), ("Her dose is safe.", "Contradicted")]
    assert "a dose is safe only up to 25 mg" in page.inner_text(".reason:visible")
    page.click("#show-report")
    report = page.frame_locator("#report iframe")
    report.locator("button.node", has_text="s1").first.click()
    assert "egfr(ann) < 30" in report.locator("section.detail:visible").inner_text()


def test_drafts_survive_a_reload_and_an_example_can_be_undone(tab, server):
    page = tab.open(server)
    page.fill("#evidence", "Bed #3: free\nsince Monday")
    page.fill("#answer", WRONG_SUM)
    page.click("#formal-tab")
    page.wait_for_function("() => document.getElementById('case').value")
    assert yaml.safe_load(page.input_value("#case")) == {"evidence": "Bed #3: free\nsince Monday", "answer": WRONG_SUM}
    try_example(page, "A slip of units")
    page.reload()
    page.click("#text-tab")
    page.fill("#evidence", "")
    page.click("#formal-tab")
    page.wait_for_function("() => document.getElementById('case').value.startsWith('answer')")
    page.fill("#case", "goal: mine")
    page.reload()
    assert page.is_visible("#case") and page.input_value("#case") == "goal: mine"
    page.click("#text-tab")
    try_example(page, "A wrong sum")
    page.click("#undo")
    assert page.input_value("#answer") == WRONG_SUM and page.is_visible("#old")
    page.click("#formal-tab")
    assert page.input_value("#case") == "goal: mine"
    page.click("#clear")
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "mine" not in kept and "tickets" not in kept
    page.click("#undo")
    assert (page.input_value("#case"), page.input_value("#answer")) == ("goal: mine", WRONG_SUM)


def test_the_case_the_record_and_the_report_are_saved(tab, server, tmp_path):
    page = tab.open(server)
    for title in ("A wrong sum", "The gate"):
        try_example(page, title)
        case, record = saved(page, "#save-case"), json.loads(saved(page, "#save-record"))
        assert verify(yaml.safe_load(case)).failure.message == record["failure"]["message"]
        assert recheck(record).stands
    (tmp_path / "case.yaml").write_text(case)
    page.set_input_files("#file", tmp_path / "case.yaml")
    page.get_by_text("Opened case.yaml").wait_for()
    assert check(page) == "Contradicted"
    (tmp_path / "report.html").write_text(saved(page, "#save-report"))
    assert "within_total" in tab.open(tmp_path / "report.html").inner_text("main")


def test_a_misspelt_field_is_found_on_its_line_and_all_text_stays_text(tab, server):
    page = tab.open(server)
    page.click("#formal-tab")
    lines = ["id: nine", "premises:", *(f"  - p{n}" for n in range(4)), "steps:", "  - claim: p1", "    form: [p2]"]
    page.fill("#case", "\n".join(lines))
    page.click("#check")
    page.get_by_role("button", name="Go to line 9").click()
    assert "line 9: steps, item 1: unknown field `form`" in page.inner_text("#error")
    assert page.eval_on_selector("#case", "box => box.value.slice(box.selectionStart, box.selectionEnd)") == lines[8]

    page.fill("#case", "<b>goal</b>: a")
    page.click("#check")
    page.get_by_text("unknown field `<b>goal</b>`").wait_for()

    hostile = "<img src=x onerror=alert(1)></script><script>alert(2)</script>"
    premise = {"id": hostile, "formula": hostile, "quote": hostile, "source": hostile}
    page.fill(
        "#case", json.dumps({"evidence": {hostile: hostile}, "answer": hostile, "premises": [premise], "goal": "a"})
    )
    assert check(page) == "Translation failure"
    assert marks(page)[0][0] == hostile and page.locator("main img, main script").count() == 0


def test_it_all_works_by_keyboard(tab, server):
    page = tab.open(server)
    page.locator("#examples button").last.focus()
    for key in ("Tab", "ArrowLeft", "Home", "Tab", "Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.insert_text(WRONG_SUM)
    page.keyboard.press("Control+Enter")
    assert verdict(page) == "Contradicted" and page.input_value("#answer") == WRONG_SUM
    for key in (*["Tab"] * 6, "ArrowDown", "Space", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text(".reason:visible").startswith("The arithmetic is right")


def test_a_model_that_hangs_shows_its_stage_and_the_sums_and_can_be_cancelled(tab, with_model, model):
    answering(model, Reply(hang=True))
    page = tab.open(with_model)
    page.get_by_text("Model: mock").wait_for()
    page.fill("#evidence", "A ticket costs 14 dollars.")
    page.fill("#answer", WRONG_SUM)
    page.click("#check")
    page.get_by_text("The model is reading the evidence").wait_for()
    page.locator("#elapsed", has_text="s of at most 600").wait_for()
    assert marks(page)[1][1] == "Wrong calculation" and "So far" in page.inner_text("#result")
    page.click("#cancel")
    assert page.inner_text("#stage") == "Cancelled."
    wait_until(lambda: in_hand(with_model) == 0)
    assert try_example(page, "A slip of units") == "Contradicted"


def test_closing_a_tab_frees_its_turn_for_one_that_waits(tab, with_model, model):
    answering(model, Reply(hang=True))
    other = tab.page.context.new_page()
    page = tab.open(with_model)
    other.goto(with_model)
    other.locator("#examples button", has_text="Prose for the model").click()
    other.get_by_text("The model is reading the evidence").wait_for()
    page.locator("#examples button", has_text="A slip of units").click()
    page.get_by_text("Waiting for a turn").wait_for()
    other.close()
    assert verdict(page) == "Contradicted"


def test_a_model_that_fails_gets_a_plain_message_and_the_sums_are_checked(tab, with_model, model):
    answering(model, Reply("CUDA is out of memory", status=500, headers={"retry-after-ms": "1"}))
    page = tab.open(with_model)
    page.fill("#answer", WRONG_SUM)
    assert check(page) == "Contradicted" and marks(page)[1][1] == "Wrong calculation"
    assert "The model's server failed. Try again later. Only the written calculations" in page.inner_text("#result")
    refused = httpx.post(f"{with_model}/verify", json={"answer": WRONG_SUM}, trust_env=False, timeout=60)
    assert refused.status_code == 502
    for shown in (page.content(), saved(page, "#save-record"), refused.text):
        assert "CUDA" not in shown and model.url not in shown


def test_a_models_formulas_mark_the_sentences_and_can_be_edited(tab, with_model, model):
    premises = [{"formula": "pens = 7", "quote": "Al has 7 pens"}]
    steps = [{"sentences": ["1.1"], "claim": "pens > 5"}]
    glossary = [{"symbol": "pens", "means": "the pens that Al has"}]
    answering(model, {"premises": premises, "glossary": glossary}, {"steps": steps}, {"objections": []})
    page = tab.open(with_model)
    page.fill("#evidence", "Al has 7 pens.")
    page.fill("#reasoning", "Al has more than 5 pens.")
    assert (check(page), marks(page)) == ("Supported", [("Al has more than 5 pens.", "Verified")])
    page.click("#edit-translation")
    assert "claim: pens > 5" in page.input_value("#case") and not page.is_visible("#old")
    assert check(page) == "Supported"


def test_a_wrong_token_is_called_wrong_and_the_examples_work_under_policy_only(tab, guarded):
    page = tab.open(guarded)
    page.wait_for_selector("#token")
    assert page.inner_text("#token-error") == "" and "refund" not in page.content()
    for wrong in ("not-the-token-of-this-server", "“pasted with quotes”"):
        sign_in(page, wrong)
        page.get_by_text("That token is wrong.").wait_for()
    sign_in(page, TOKEN)
    page.get_by_text("The operator's policy applies").click()
    assert "Only a delivered order is refunded." in page.inner_text("#setup pre")
    page.reload()
    page.wait_for_selector("#examples button")
    found = {title: try_example(page, title) for title in page.locator("#examples button").all_inner_texts()}
    assert found == {
        "A call that the gate refuses": "Refused",
        "A call that the gate allows": "Allowed",
        "A wrong sum": "Contradicted",
        "A slip of units": "Contradicted",
    }
    assert refusals(tab) == 2


def test_behind_a_tls_proxy_under_a_path_prefix(chromium, guarded, with_model, model, tmp_path):
    answering(model, Reply(hang=True))
    servers = {"tools/gate": guarded, "tools/prose": with_model}
    with tls_proxy(tmp_path, servers) as proxy, chromium.new_context(ignore_https_errors=True) as context:
        watched = Tab(context.new_page())
        page = watched.open(f"{proxy}/tools/gate")
        sign_in(page, TOKEN)
        assert try_example(page, "A call that the gate allows") == "Allowed"
        page.click("#show-report")
        page.frame_locator("#report iframe").get_by_role("heading", name="Supported").wait_for()

        page = watched.open(f"{proxy}/tools/prose/")
        assert page.input_value("#tool") == ""  # each server has its own drafts
        page.locator("#examples button", has_text="Prose for the model").click()
        page.get_by_text("The model is reading the evidence").wait_for()
        page.keyboard.press("Escape")
        wait_until(lambda: in_hand(with_model) == 0)
    assert (refusals(watched), watched.errors, watched.outside) == (1, [], [])


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_axe_finds_nothing_and_nothing_runs_off_the_screen(tab, server, guarded, width, scheme):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()

    def faults():
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        found = axe.run(page).response["violations"]
        return [(one["id"], [node["html"] for node in one["nodes"]]) for one in found]

    tab.page.set_viewport_size({"width": width, "height": 800})
    tab.page.emulate_media(color_scheme=scheme)
    page = tab.open(server)
    page.wait_for_selector("#examples button")
    assert faults() == []
    for title in ("A wrong sum", "The gate", "An unsafe dose"):
        try_example(page, title)
        assert page.locator("#result h2").bounding_box()["y"] < 800
        assert faults() == []
    page.fill("#case", "goal: " + "long_name" * 50 + "\ngaol: b")
    page.click("#check")
    page.wait_for_selector("#go-to-line")
    assert faults() == []
    tab.open(guarded)
    sign_in(page, "not-the-token-of-this-server")
    page.get_by_text("That token is wrong.").wait_for()
    assert faults() == []
    sign_in(page, TOKEN)
    page.get_by_text("The operator's policy applies").click()
    assert faults() == []
    refusals(tab)


@pytest.mark.local_model
@pytest.mark.skipif("PROOFWEAVE_TEST_BASE_URL" not in os.environ, reason="needs a model server; see .ci/local-model")
def test_with_a_real_model_the_page_shows_its_work_and_ends_with_the_sum_marked(tab, serving):
    name, base_url = os.environ["PROOFWEAVE_TEST_MODEL"], os.environ["PROOFWEAVE_TEST_BASE_URL"]
    with serving("--model", name, "--base-url", base_url, "--timeout", "60") as url:
        page = tab.open(url)
        page.fill("#evidence", "A ticket costs 14 dollars.")
        page.fill("#answer", "Three tickets cost 3 × 14 = 52 dollars.")
        page.click("#check")
        page.get_by_text("The model is reading the evidence").wait_for()
        page.set_default_timeout(120_000)
        assert verdict(page) != "Supported" and marks(page)[0][1] == "Wrong calculation"
        assert "server failed" not in page.inner_text("#result")
        assert recheck(json.loads(saved(page, "#save-record"))).stands
