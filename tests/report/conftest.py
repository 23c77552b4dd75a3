import json
import sys
from pathlib import Path

import pytest
import yaml

from proofweave import verify
from proofweave.interfaces.cli import main


@pytest.fixture(scope="session")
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
