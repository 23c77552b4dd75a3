"""Runs the commands in this process, in a folder of the test's own."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from proofweave.interfaces import cli


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.setattr(cli.gc, "freeze", lambda: None)
    monkeypatch.setattr(cli.gc, "set_threshold", lambda _: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["proofweave", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return Ran(stop.value.code, *capsys.readouterr())

    return run


def saved(*rows, name="cases.jsonl"):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name
