"""The report: its command, its exports, and its page in Chromium."""

import copy
import html
import json
import re
import sys
from itertools import combinations
from pathlib import Path

import pytest
import yaml
from browser import chromium, tab  # noqa: F401
from corpus import read_released

from proofweave import verify
from proofweave.interfaces.cli import main
from proofweave.pipeline.replay import Audit, replay
from proofweave.report.export import render_dot, render_mermaid
from proofweave.report.html import render_html

# ruff: noqa: F811
PROOF_FIELDS = ("obligation", "certificate", "assurance", "engine", "about", "output", "note", "input")
HOSTILE = '</script><img src=x onerror=alert(1)>"\'`{{7*7}}\x1b[2J\u202e\ud800"]-->\\'


@pytest.fixture(scope="module")
def records():
    cases = yaml.safe_load(Path(__file__).with_name("report_cases.yaml").read_text(encoding="utf-8"))
    return {case["id"]: verify(case).dump() for case in cases}


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Runs the command, and gives its exit status and the path that it was to write."""

    def run(rows, *options, out="report.html"):
        saved = tmp_path / "records.jsonl"
        saved.write_text("".join(json.dumps(row) + "\n" for row in rows))
        monkeypatch.setattr(sys, "argv", ["proofweave", "report", str(saved), "--out", str(tmp_path / out), *options])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, tmp_path / out

    return run


def hostile(value, key=""):
    """Every text, but for the codes that choose which parts of the page are shown."""
    if isinstance(value, dict):
        return {name: hostile(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [hostile(item) for item in value]
    return value + HOSTILE if isinstance(value, str) and key not in ("status", "kind") else value


def test_a_doctored_status_is_not_shown_as_supported(report, records):
    status, page = report([records["renal-dose"] | {"status": "supported", "failure": None}])
    text = page.read_text(encoding="utf-8")
    assert status == 1
    assert ">Fails recheck</h1>" in text
    assert "state good" not in text


def test_doctored_wording_gives_way_to_the_replay(report, records):
    record = copy.deepcopy(records["renal-dose"])
    record["premises"][1]["reading"] = record["failure"]["message"] = "All is well."
    status, page = report([record])
    assert status == 0
    assert "All is well" not in page.read_text(encoding="utf-8")


def test_a_skipped_recheck_is_stated(report, records):
    assert "Not rechecked." in report([records["converse"]], "--no-recheck")[1].read_text(encoding="utf-8")


def words_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page.partition("<main>")[2].partition("</main>")[0])).split())


@pytest.mark.parametrize("is_old", [False, True])
def test_certificates_are_shown_in_both_formats(is_old):
    record = next(row for row in read_released("batch-1.jsonl") if row["id"] == "rule-feeds-arithmetic")
    text = words_of(render_html([record if is_old else verify(record["case"]).dump()]))
    assert "ok(ann) from staff(ann) in the absence of barred(ann)" in text
    assert re.search(r"s1, [^:]*: cannot all hold Found by search Assurance Certificates, checked by the kernel", text)
    assert '{"kind": "refutation"' in text
    assert re.search(r"It is held by s1 and s2 : [1-9]\d* checks", text)
    assert "None" not in text


def test_a_solvers_input_is_shown():
    text = words_of(render_html([verify({"premises": ["x * x * x = 2"], "goal": "x < 2"}).dump()]))
    assert "Found by z3 Assurance A solver's word" in text
    assert "(declare-" in text


def test_a_migration_is_stated(report):
    right, _, wrong, *_ = read_released("batch-1.jsonl")
    assert "migrated from proofweave/1" in words_of(report([right])[1].read_text(encoding="utf-8"))
    status, page = report([replay(wrong, Audit())[1]])
    assert status == 0
    assert "its verdict was “supported”, and did not stand" in words_of(page.read_text(encoding="utf-8"))


def test_bad_input_loses_nothing(report, records, capsys):
    status, saved = report([records["converse"]], out="records.jsonl")
    assert (status, json.loads(saved.read_text())) == (2, records["converse"])
    status, page = report([{"goal": "a"}])
    assert (status, page.exists()) == (2, False)
    assert "line 1: this is not a record" in capsys.readouterr().err
    status, page = report([7, records["converse"]])
    assert (status, page.exists()) == (2, True)


@pytest.mark.parametrize("odd", [None, -1, "x", [[], {}], {"id": [1]}])
def test_any_field_may_hold_anything(records, odd):
    record = records["broken-bridge"]
    rows = [record | {key: odd} for key in [*record, "composition", "readings", "attempts", "opinions", "coverage"]]
    rows += [
        record | {"migrated": odd},
        record | {"format": "proofweave/1", "steps": [{"certificate": {"answers": odd}}]},
    ]
    for certificate in odd, {"proofs": odd, "steps": odd}, {"proofs": [dict.fromkeys(PROOF_FIELDS, odd)]}:
        rows.append(record | {"steps": [record["steps"][0] | {"certificate": certificate}]})
    rows += [record | {key: [dict.fromkeys(record[key][0], odd)]} for key in ("steps", "premises", "bridges")]
    assert f"<h1>{len(rows)} records</h1>" in render_html(rows)


def test_exports_keep_text_inside_labels(report, records):
    assert report(records.values(), "--id", "broken-bridge", out="g.dot")[1].read_text("utf-8").count("dashed") == 2
    plain, nasty = [records["three-logics"]], [hostile(records["three-logics"])]
    for render, label in ((render_dot, r'"(?:[^"\\\n]|\\.)*"'), (render_mermaid, r'"(?:[^"<`\n]|<br>)*"')):
        assert re.sub(label, "", render(nasty)) == re.sub(label, "", render(plain))
        assert "\x1b" not in render(nasty)


@pytest.mark.browser
def test_a_step_opens_by_mouse_and_by_keyboard(tab, report, records):
    page = tab.open(report([records["renal-dose"]])[1])
    assert page.inner_text(".why h2") == "Step s2 is refuted"
    assert page.inner_text(".passage.fails p").strip() == "So the prescribed dose is safe."
    page.click(".node:has-text('egfr(ann) = 18')")
    assert "Ann's eGFR is 18" in page.inner_text(".panel")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    assert page.inner_text(".detail:visible h3").startswith("Step s1")
    page.emulate_media(media="print")
    assert page.locator(".detail:visible").count() == page.locator(".node").count()


@pytest.mark.browser
def test_a_batch_is_filtered_and_fits_a_phone(tab, report, records):
    tab.page.set_viewport_size({"width": 360, "height": 740})
    page = tab.open(report([*records.values(), {"id": "row", "error": "line 3"}])[1])
    page.wait_for_selector("#rows li")
    page.click("[data-group=contradicted]")
    page.wait_for_selector("[data-group=contradicted][aria-pressed=true]")
    assert page.locator("#rows b").all_inner_texts()[:2] == ["renal-dose", "prose-slip"]
    page.click("#rows a:has-text('prose-slip')")
    assert page.inner_text("mark.wrong").startswith("490 - 40 = 430")
    page.evaluate("location.hash = 'record-3'")
    assert "in its logic only" in page.inner_text(".node:has-text('s1')")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    boxes = page.eval_on_selector_all(".node", "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())")
    for a, b in combinations(boxes, 2):
        assert a["bottom"] <= b["top"] or b["bottom"] <= a["top"] or a["right"] <= b["left"] or b["right"] <= a["left"]
    page.click(".node.bridge")
    assert "that a premise says closed" in page.inner_text(".panel")


@pytest.mark.browser
def test_hostile_text_stays_text(tab, report, records):
    trail = {
        "composition": {"refused": [{"model": "m", "step": "s1", "claim": "a", "reason": "r"}]},
        "opinions": [{"at": "p1", "label": "True", "model": "m"}],
        "readings": [{"model": "m", "status": "supported", "steps": [{"id": "s1", "claim": "a"}]}],
        "attempts": [{"stage": "evidence", "errors": [{"message": "m"}]}],
    }
    rows = [hostile(record | trail) for record in records.values()]
    page = tab.open(report(rows, "--no-recheck")[1])
    for number, name in enumerate(records, 1):
        page.evaluate(f"location.hash = 'record-{number}'")
        assert "<img src=x" in page.inner_text(f".id:has-text('{name}')")
        assert "<img src=x" in page.inner_text(".trail")
        assert page.locator("img").count() == 0
        assert not {"\x1b", "\u202e"} & set(page.text_content("main"))
