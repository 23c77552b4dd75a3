"""The examples in the pages on the guard, training, agents and the server."""

import json
import re
from pathlib import Path

import pytest

from proofweave import Record, guard
from proofweave.interfaces.brief import brief
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier


def blocks(page, language):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


def test_guard():
    names = {}
    for code in blocks("guard.md", "python"):
        exec(code, names)
    assert guard(lambda _: blocks("guard.md", "yaml")[0], names["task"], attempts=1).supported


def test_training():
    pytest.importorskip("inspect_ai")
    names = {}
    for code in blocks("training.md", "python"):
        exec(code, names)
    assert len(names["task"].dataset) == 1


def test_server(server):
    names = {}
    exec(blocks("server.md", "python")[0].replace("http://127.0.0.1:8321", server), names)
    assert names["record"]["failure"]["expected"] == "12"


def test_agents():
    configuration, shown = map(json.loads, blocks("agents.md", "json"))
    assert configuration["mcpServers"]["proofweave"]["args"] == ["mcp"]
    reply = brief(Record.model_validate(Service(Verifier()).run("verify", blocks("agents.md", "yaml")[0])))
    assert shown.pop("failure").items() <= reply["failure"].items()
    assert shown.items() <= reply.items()
