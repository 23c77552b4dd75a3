import json

import pytest
import typer
from mock_server import MockServer
from typer.testing import CliRunner

from proofweave import verify
from proofweave.errors import InputError
from proofweave.evaluate import systems
from proofweave.interfaces.commands.eval import command

CATS = ["∀x (Cat(x) → Pet(x))", "Cat(tom)"]
ROWS = [
    ("Pet(tom)", "True"),
    ("¬Pet(tom)", "False"),
    ("Pet(rex)", "Uncertain"),
    ("Cat(rex)", "True"),  # the formulas do not give the label
    ("Pet(tom))", "True"),
]


@pytest.fixture
def folio(tmp_path):
    english = {"premises": ["Cats are pets.", "Tom is a cat."], "conclusion": "Tom is a pet."}
    rows = [english | {"premises-FOL": CATS, "conclusion-FOL": goal, "label": label} for goal, label in ROWS]
    (tmp_path / "folio-validation.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path


def invoke(*words):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def reports(*words, status=0):
    result = invoke(*words, "--json")
    assert result.exit_code == status
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_solver_agrees_with_a_count_over_verify(folio):
    answers = [verify({"premises": CATS, "goal": goal}).entailment for goal, _ in ROWS]
    right = sum(
        answer == label.replace("Uncertain", "Unknown") for answer, (_, label) in zip(answers, ROWS, strict=True)
    )
    (report,) = reports("folio", "--data", folio, "--system", "solver", "--misses", 9)
    assert report["accuracy"] == right / 5 == 0.6
    assert report["undecided"] == answers.count(None) == 1
    assert [miss["row"][-6:] for miss in report["misses"]] == ["line 4", "line 5"]


def test_english_rows_reach_the_model_and_its_failures_are_counted(folio):
    words = "folio:english", "--data", folio, "--system", "single", "--model", "mock", "--base-url"
    with MockServer({"label": "True"}) as server:
        (report,) = reports(*words, server.url)
        assert "Cats are pets." in server.requests[0].prompt and "Tom is a pet." in server.requests[0].prompt
    assert (report["accuracy"], report["calls"]) == (0.6, 1)
    with MockServer("no JSON") as server:
        (report,) = reports(*words, server.url, "--count", 2, status=2)
    assert (report["accuracy"], report["errors"]) == (0, 2)


def test_comparison_tables_plots_and_resuming(tmp_path):
    words = "synthetic", "--count", 4, "--fault", "out_of_date", "--system", "full,no-time", "--out", tmp_path
    shown = invoke(*words, "--plots", tmp_path, "--misses", 1).stdout
    assert "no-time missed 4" in shown and "-1.000 [-1.000, -1.000]" in shown
    assert (tmp_path / "confusion.png").read_bytes().startswith(b"\x89PNG")
    saved = (tmp_path / "full.jsonl").read_text()
    full, weak = reports(*words)
    assert (tmp_path / "full.jsonl").read_text() == saved  # a new run would have other timings
    assert (full["false_accept_rate"], weak["false_accept_rate"]) == (0, 1)
    assert weak["by_mechanism"] == {"label:time": {"cases": 4, "accepted": 4, "located": 0}}
    assert weak["comparison"]["mcnemar"]["p"] == 2 / 2**4


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["folio"], "needs --data"),
        (["foil"], "unknown data set"),
        (["synthetic", "--system", "solver"], "labelled sound or faulty"),
        (["synthetic", "--system", "voting"], "candidates"),
        (["synthetic", "--fault", "fallacy", "--only", "sound"], "a sound chain has no fault"),
        (["scaling", "--system", "lp"], "takes only"),
    ],
)
def test_bad_options_are_named(words, message):
    with pytest.raises(InputError, match=message):
        invoke(*words)


def test_scaling_prints_and_plots_each_sweep(tmp_path, monkeypatch):
    monkeypatch.setattr("proofweave.evaluate.scaling.BASE", {"logics": 2, "length": 2, "crossing": 1, "models": 1})
    monkeypatch.setattr("proofweave.evaluate.scaling.SWEEPS", {"models": (1, 2)})
    lines = invoke("scaling", "--count", 1, "--plots", tmp_path).stdout.splitlines()
    assert [line.split()[4:6] for line in lines[2:]] == [[n, way] for n in "12" for way in ("independent", "compose")]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["bridges-by-models.png", "seconds-by-models.png"]


def test_every_system_is_described_and_a_stand_in_says_so():
    lines = dict(line.split(": ", 1) for line in invoke("systems").stdout.splitlines() if ": " in line)
    assert set(systems.names()) <= set(lines)
    assert "stand-in" in lines["linc"] and "stand-in" not in lines["full"]


def test_a_stand_in_says_so_in_every_table():
    shown = invoke("synthetic", "--count", "8", "--system", "full,logic-lm").stdout
    assert shown.count("logic-lm") == shown.count("logic-lm (stand-in)") > 2
