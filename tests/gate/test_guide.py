"""The examples in the guide to gating an agent."""

import json
import re
import runpy
from pathlib import Path

import pytest
import yaml

from proofweave import Gate

ROOT = Path(__file__).parents[2]


def blocks(language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs/agents.md").read_text("utf-8"), re.M | re.S)
    assert found
    return found


def test_the_example_agent_is_refused_told_why_and_then_allowed(capsys):
    runpy.run_path(str(ROOT / "examples/refunds/agent.py"), run_name="__main__")
    printed = capsys.readouterr().out
    assert re.findall("refused|Allowed", printed) == ["refused", "Allowed", "refused", "Allowed"]
    assert blocks("console")[0].endswith(printed)


def test_the_code(gate, monkeypatch):
    pytest.importorskip("pydantic_ai")
    monkeypatch.chdir(ROOT)
    names = {}
    for code in blocks("python"):
        exec(code, names)
    assert Gate(yaml.safe_load(blocks("yaml")[0])).policy == gate.policy
    assert gate.check(**json.loads(blocks("json")[1]))


def test_the_rule_that_counts_earlier_changes():
    conversation = Gate(yaml.safe_load(blocks("yaml")[1])).conversation()
    conversation.answer(conversation.propose("get_order", {"id": "A1"}), {"status": "pending"})
    conversation.propose("cancel", {"id": "B2"})
    assert conversation.propose("change_address", {"id": "A1"})
    conversation.propose("cancel", {"id": "A1"})
    assert conversation.propose("change_address", {"id": "A1"}).record.status == "contradicted"
