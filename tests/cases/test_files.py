import gzip
import json
from datetime import datetime
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from commands import run as run
from commands import saved

from proofweave import verify
from proofweave.cases.field_map import parse_map
from proofweave.cases.read import read_cases, read_policy, read_records
from proofweave.data.read import read_data
from proofweave.errors import InputWarning

pytestmark = pytest.mark.filterwarnings("error::proofweave.errors.InputWarning")

CASES = [{"id": "1", "question": "What is 7 × 8?", "answer": "56"}, {"id": "2", "question": "Half?", "answer": "0.5"}]
JSONL = "".join(json.dumps(case) + "\n" for case in CASES)
HEADER, BODY = "id,question,answer\n", "1,What is 7 × 8?,56\n2,Half?,0.5\n"
SHEET = [["id", "question", "answer"], [1, "What is 7 × 8?", 56], [2, "Half?", 0.5]]
CHAT = [{"role": "user", "content": "7 times 8?"}, {"role": "assistant", "content": "7 * 8 = 54"}]


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def workbook(name="a.xlsx", **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(name)
    return name


def parquet(rows):
    pq.write_table(pa.Table.from_pylist(rows), "a.parquet")
    return "a.parquet"


def read(name, *options):
    return [row.error or row.case.dump() for row in read_cases(name, field_map=parse_map(options))]


@pytest.mark.parametrize(("name", "text"), [("a.jsonl.gz", JSONL), ("A.CSV.GZ", HEADER + BODY), ("a.gz", JSONL)])
def test_gzip(name, text):
    assert read(write(name, gzip.compress(f"\ufeff{text}".encode()))) == CASES
    assert read(write(name, text)) == CASES, "a browser unpacks a download, and keeps its name"


def test_gzip_that_is_cut_short_keeps_its_first_rows():
    packed = gzip.compress("".join(json.dumps({"id": str(n**3)}) + "\n" for n in range(9000)).encode())
    *rows, last = read(write("a.jsonl.gz", packed[: len(packed) // 2]))
    assert (rows[2], "cut short" in last) == ({"id": "8"}, True)


def test_policies_and_records_may_be_packed():
    assert read_policy(write("p.yaml.gz", gzip.compress(b"context: uk"))).context == "uk"
    assert [row.record for row in read_records(write("r.jsonl.gz", gzip.compress(JSONL.encode())))] == CASES


def test_a_workbook_as_people_keep_one():
    untidy = [["Review of March"], [], [None, " ID", "Question", "ANSWER "], *([None, *row] for row in SHEET[1:]), []]
    assert read(workbook(Cases=SHEET)) == read(workbook(Cases=untidy)) == CASES
    assert read(workbook(One=SHEET[:2], Two=SHEET[::2])) == CASES
    with pytest.warns(InputWarning) as caught:
        assert read(workbook(Notes=[["Ask Bo"]], Cases=[*SHEET, ["Total", None, 56.5]])) == CASES
    assert [str(one.message) for one in caught] == [
        "a.xlsx, sheet `Notes`: a sheet with no header of cases is skipped",
        "a.xlsx, sheet `Cases`, row 4: the `Total` row is skipped",
    ]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        (0.1 + 0.2, "0.3"),
        (1e-7, "0.0000001"),
        (True, "true"),
        (datetime(2026, 3, 1), "2026-03-01"),
        ("a_x000D_\nb", "a\nb"),
    ],
)
def test_a_cell_is_the_text_that_it_shows(cell, text):
    assert read(workbook(S=[["answer"], [cell]]))[0]["answer"] == text


@pytest.mark.parametrize("cell", ["=7*8", "#REF!"])
def test_a_cell_with_no_value_is_never_taken_as_empty(cell):
    bad, good = read(workbook(S=[["id", "evidence"], [1, cell], [2, "x"]]))
    assert (bad.startswith("a.xlsx, sheet `S`, row 2: `evidence` holds an error"), good["id"]) == (True, "2")
    assert read(workbook(S=[["id", "notes"], [1, cell]]), "id=id") == [{"id": "1"}]


def test_parquet_holds_whole_cases():
    cases = [
        {"id": 1, "evidence": {"chart": "x"}, "premises": [{"formula": "p", "assumed": True}, {"formula": "q"}]},
        {"id": 2, "evidence": {"note": "y"}, "premises": None},
    ]
    first, second = read(parquet([{**case, "__index_level_0__": 7} for case in cases]))
    assert (first["evidence"], first["premises"][1]) == ({"chart": "x"}, {"id": "p2", "formula": "q"})
    assert second == {"id": "2", "evidence": {"note": "y"}}
    assert read(parquet([{"n": 1, "image": b"\xff", "messages": CHAT}]), "id=n")[0]["answer"] == "7 * 8 = 54"
    assert read(parquet([{"gaol": "p"}] * 300))[299].startswith("a.parquet, row 300: case: unknown field `gaol`")


def test_an_inspect_log(monkeypatch, tmp_path):
    inspect_ai = pytest.importorskip("inspect_ai")
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    def reply(messages, *_):
        if messages[-1].text == "fail":
            raise ValueError("no reply")
        output = ModelOutput.from_content("mockllm", "7 * 8 = 54. " * 20 + "Done.")
        output.usage = ModelUsage()
        return output

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    task = inspect_ai.Task(
        [Sample("7 times 8?", id="a", metadata={"context": "C"}), Sample("fail", id="b")], fail_on_error=False
    )
    model = get_model("mockllm/model", custom_outputs=reply)
    (log,) = inspect_ai.eval(task, model=model, log_dir=str(tmp_path), display="none", ctl_server=False)
    good, failed = read(log.location, "evidence=metadata.context")
    assert (good["evidence"], good["metadata"]) == ({"evidence": "C", "user": "7 times 8?"}, {"context": "C"})
    assert "sample b: it failed in the evaluation" in failed
    assert verify(read(log.location)[0]).failure.expected == "56"


@pytest.mark.parametrize(
    "text",
    [
        "The hall has 14 × 18 = 242 seats.",
        "Question: How many?\nAnswer: 7 * 8 = 54",
        "---\nid: note\n---\n# Working\n\n- Step 1: 7 * 8 = 54\n- Step 2: done",
        "Answer\n\nFirst, 7 * 8 = 54.",
        "| Question | Answer |\n|---|---|\n| 7 * 8 | 54 |",
        "```\n7 * 8 = 54\n```",
        "[1] says 7 * 8 = 54, so: yes",
    ],
)
@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_prose_is_one_piece_of_reasoning(name, text):
    assert read(write(name, "\ufeff" + text.replace("\n", "\r\n"))) == [{"id": f"{name}#1", "reasoning": text}]


def test_a_text_file_of_cases_is_still_cases():
    assert read(write("a.txt", JSONL)) == read(write("a.txt", (HEADER + BODY).replace(",", "\t"))) == CASES
    assert read(write("a.md", "id: a\nanswer: no")) == [{"id": "a", "answer": "no"}]
    assert "Did you mean `premises`" in read(write("a.txt", "premisses: [p]\ngoal: p"))[0]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"%PDF-1.7", "not read from a PDF (.pdf). To check cases against it, use --evidence"),
        ("a.docx", b"PK\x03\x04", "a word processor's document"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
        ("a.tar.gz", gzip.compress(b"a"), "an archive"),
        ("a.csv", b"PK\x03\x04\x14\0", "a zip archive"),
        ("a.txt", b"%PDF-1.7", "a PDF"),
        ("a.txt", "7 * 8 = 54".encode("utf-16"), "UTF-8"),
        ("a.txt", "7 × 8 = 54".encode("cp1252"), "UTF-8"),
        ("a.md", b" \n", "holds no cases"),
        ("a.csv", HEADER, "holds no cases"),
        ("a.xlsx", HEADER, "not an .xlsx workbook"),
        ("a.parquet", HEADER, "not a Parquet file"),
        ("a.eval", HEADER, "not an Inspect log"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_file_that_cannot_be_read_names_the_cause(name, content, cause):
    (error,) = read(write(name, content))
    assert error.startswith(name) and cause in error
    assert "No such file" in read(f"gone-{name}")[0]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"{HEADER}{BODY}Total,,56.5\n", "line 4: the `Total` row"),
        (f'{HEADER}{BODY},,\n,Grand total:,"$1,056.50"\n', "line 5: the `Grand total:` row"),
        (f"{HEADER},,kg\n{BODY}", "line 2: a row of units"),
        (f"{HEADER}-,(text),[mg/dL]\n{BODY}", "line 2: a row of units"),
    ],
)
def test_totals_and_units_are_skipped_with_a_warning(run, text, warning):
    ran = run("verify", write("a.csv", text), "--json")
    assert [row["case"] for row in ran.rows] == CASES
    assert ran.err.startswith(f"warning: a.csv, {warning} is skipped\n")


@pytest.mark.parametrize("row", ["total,What is the total?,56", "a,,m", "Total,,7 * 8 = 54", "1,Total,56"])
def test_a_case_is_not_taken_for_totals_or_units(row):
    assert len(read(write("a.csv", f"{HEADER}{row}\n{BODY}"))) == 3


def test_totals_and_units_in_data():
    rows = [{"item": "a", "kg": 2}, {"item": "b", "kg": 3}]
    with pytest.warns(InputWarning) as caught:
        assert read_data(write("d.csv", "item,kg\n,kg\na,2\nb,3\nTotal,5\n")) == rows
    assert [str(one.message)[:13] for one in caught] == ["d.csv, line 2", "d.csv, line 5"]
    assert len(read_data(write("d.csv", "item,size\nshirt,m\nshoe,42\nsum,7\n"))) == 3


@pytest.mark.parametrize(
    ("path", "evidence"),
    [("docs[1].t", "B"), ("docs.0.t", "A"), ("docs[-1].t", "B"), ("docs[*].t", ["A", "B"]), ("docs.t", ["A", "B"])],
)
def test_map_reaches_into_lists(path, evidence):
    docs = [{"t": "A"}, {"t": "B"}]
    for name in (saved({"docs": docs}), parquet([{"docs": docs}]), workbook(S=[["Docs"], [json.dumps(docs)]])):
        assert read(name, f"evidence={path}")[0]["evidence"] == evidence


def test_map_names_what_a_list_lacks():
    name = saved({"docs": [{"t": "A"}, {"u": "B"}]})
    assert "no item 2 in a list of 2" in read(name, "evidence=docs[2].t")[0]
    assert "no `t`. The names here are: u" in read(name, "evidence=docs.t")[0]


def test_map_keeps_a_log_unless_it_only_repeats_the_row():
    assert "evidence" not in read(saved({"messages": CHAT, "final": "54"}), "answer=final")[0]
    assert read(saved({"messages": CHAT[:1], "final": "54"}), "answer=final")[0]["question"] == "7 times 8?"
    assert read(workbook(S=[["messages"], [json.dumps(CHAT)]]))[0]["answer"] == "7 * 8 = 54"


@pytest.mark.parametrize("evidence", [None, "Handbook 2026.html", {"rules": "docs\\Handbook 2026.html"}])
def test_evidence_from_a_file(run, evidence):
    handbook = write("Handbook 2026.html", "<h1>Leave</h1><p>The cap is 25 days.</p>")
    name = saved(
        {"evidence": evidence, "premises": [{"formula": "cap = 25", "quote": "The cap is 25 days"}], "goal": "cap > 9"}
    )
    (record,) = run("verify", name, "--json", "--evidence", handbook).rows
    assert (record["status"], record["warnings"]) == ("supported", [])
    assert list(record["case"]["evidence"]) == ["rules" if isinstance(evidence, dict) else "Handbook 2026"]
    if evidence:
        (record,) = run("verify", name, "--json").rows
        assert (record["status"], "no file was opened" in record["warnings"][0]) == ("unsupported", True)


def test_evidence_is_never_overwritten_or_reused_stale(run):
    name = saved({"premises": [{"formula": "cap = 25", "quote": "The cap is 25"}], "goal": "cap > 9"})
    statuses = [
        run("verify", name, "--evidence", write("e.md", text), "--out", "r.jsonl").status
        for text in ("The cap is 25.", "No cap.")
    ]
    assert statuses == [0, 1]
    assert (run("verify", name, "--evidence", "e.md", "--out", "e.md").status, Path("e.md").read_text()) == (
        2,
        "No cap.",
    )
    assert "gone.pdf: No such file" in run("verify", name, "--evidence", "gone.pdf").err
