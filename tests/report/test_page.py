"""The report: its command, its exports, and its page as text."""

import copy
import html
import json
import re

import pytest
from corpus import read_released
from hostile import hostile

from proofweave import verify
from proofweave.pipeline.replay import Audit, replay
from proofweave.records.model import Failure
from proofweave.report.export import render_dot, render_mermaid
from proofweave.report.html import render_html

PROOF_FIELDS = ("obligation", "certificate", "assurance", "engine", "about", "output", "note", "input")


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
    for other in records["default-loses"], records["says-too-much"]:
        rows += [other | {key: [dict.fromkeys(other[key][0], odd)]} for key in ("claims", "premises")]
        rows += [other | {"case": other["case"] | {key: odd}} for key in (*other["case"], "glossary", "policy")]
        rows += [other | {"failure": other["failure"] | {key: odd}} for key in Failure.model_fields]
        rows.append(other | {"steps": [other["steps"][0] | {"priorities": odd, "arguments": odd}], "judgement": odd})
    rows += [record | {key: [dict.fromkeys(record[key][0], odd)]} for key in ("steps", "premises", "bridges")]
    assert f"<h1>{len(rows)} records</h1>" in render_html(rows)


def test_exports_keep_text_inside_labels(report, records):
    assert report(records.values(), "--id", "broken-bridge", out="g.dot")[1].read_text("utf-8").count("dashed") == 2
    plain, nasty = [records["three-logics"]], [hostile(records["three-logics"])]
    for render, label in ((render_dot, r'"(?:[^"\\\n]|\\.)*"'), (render_mermaid, r'"(?:[^"<`\n]|<br>)*"')):
        assert re.sub(label, "", render(nasty)) == re.sub(label, "", render(plain))
        assert "\x1b" not in render(nasty)


@pytest.mark.parametrize("copies", [1, 3, 700])
def test_mermaid_stays_within_its_limits_and_says_what_it_left_out(records, copies):
    steps = [{"id": f"s{n}", "claim": f"x < {n}", "status": "verified", "uses": ["p1"]} for n in range(900)]
    steps[450]["status"] = "contradicted"
    long = records["converse"] | {"steps": steps, "failure": {"at": "s450", "kind": "contradiction", "message": ""}}
    chart = render_mermaid([long, *[records["renal-dose"]] * (copies - 1)])
    assert len(chart) < 50_000 and len(re.findall(r"^    r\w+ [-=]", chart, re.MULTILINE)) < 500
    assert "refuted (fails here)" in chart and "s899" in chart
    folded = sum(int(count) for count in re.findall(r"(\d+) steps, folded", chart))
    assert folded + len(re.findall(r"^    r0n\d+\(\"s\d+(?! to|\d)", chart, re.MULTILINE)) == 900
    left_out = re.search(r"Mermaid#58; (\d+) records", chart)
    assert chart.count("  subgraph ") + int(left_out[1] if left_out else 0) == copies


def test_a_small_graph_is_not_folded(records):
    assert "folded" not in render_mermaid(records.values())


def test_a_doctored_sentence_is_not_marked_as_supported(report, records):
    record = copy.deepcopy(records["says-too-much"])
    record["claims"][2]["status"] = "supported"
    status, page = report([record])
    assert status == 1 and "sentence good" not in page.read_text(encoding="utf-8")


def test_an_exception_with_no_premise_is_marked_in_the_evidence(records):
    case, exception = records["says-too-much"]["case"], "However, the fee is waived for members."
    record = verify(case | {"evidence": f"{case['evidence']} {exception}", "answer": "The fee is 40 dollars."})
    page = render_html([record.dump()])
    assert f'<mark class="untranslated open">{exception}</mark>' in page
    assert "Part of the evidence is not checked" in page and "A premise for that sentence" in page


def test_a_judges_objection_is_shown(records):
    judgement = {"judge": "j", "replies": [{"at": "p1", "objection": "It says less."}, {"at": "p2", "objection": None}]}
    text = words_of(render_html([records["converse"] | {"judgement": judgement}]))
    assert "j saw 2 readings, and objected to 1. A judge can only object. p1 It says less." in text
