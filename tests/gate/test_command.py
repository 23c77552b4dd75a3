import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from log_forms import FORMS, answering, calling

TAU = os.environ.get("PROOFWEAVE_TEST_TAU")
LOOK = calling(("a", "get_order", {"id": "A1"}))
ORDER = {"status": "delivered", "total": 60}


def refunds(*amounts, id="A1"):
    return calling(*((f"r{n}", "refund", {"id": id, "amount": amount}) for n, amount in enumerate(amounts)))


def proofweave(*words, logs=()):
    text = "".join(json.dumps(log) + "\n" for log in logs)
    command = [sys.executable, "-m", "proofweave", *map(str, words)]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def verdicts(run):
    records = map(json.loads, run.stdout.splitlines())
    return [(one["id"], one.get("status"), (one.get("failure") or {}).get("at")) for one in records]


@pytest.mark.parametrize("form", FORMS)
def test_limits_and_lookups(policy_file, form):
    logs = {
        "two": [LOOK, answering("a", ORDER), refunds(40, 40)],
        "never": [refunds(1)],
        "unanswered": [LOOK, refunds(1)],
        "failed": [LOOK, answering("a", "Error: no such order"), refunds(1)],
        "failed since": [LOOK, answering("a", ORDER), LOOK, answering("a", {"error": "gone"}), refunds(1)],
        "another": [LOOK, answering("a", ORDER), refunds(1, id="B2")],
    }
    written = [{"id": id, "messages": list(FORMS[form](messages))} for id, messages in logs.items()]
    run = proofweave("gate", "-", "--policy", policy_file, "--json", logs=written)
    lacking = ["never/1", "unanswered/2", "failed/2", "failed since/3", "another/2"]
    assert verdicts(run) == [
        ("two/2", "supported", None),
        ("two/3", "contradicted", "within_total"),
        *((id, "unsupported", "delivered") for id in lacking),
    ]
    assert run.returncode == 1
    assert "refund: 7 calls, 6 refused\n  delivered: 5 unsupported\n  within_total: 1 contradicted\n" in run.stderr


def test_it_resumes_and_its_records_replay(policy_file, tmp_path):
    log, out = [LOOK, answering("a", ORDER), refunds(10, 20.5)], tmp_path / "out.jsonl"
    first = proofweave("gate", "-", "--policy", policy_file, "--out", out, "--jobs", 2, logs=[log])
    assert (first.returncode, first.stdout) == (0, "stdin#1/2: supported\nstdin#1/3: supported\n")
    second = proofweave("gate", "-", "--policy", policy_file, "--out", out, logs=[[*log, refunds(30)]])
    assert "2 came from an earlier run" in second.stderr
    assert "refund: 3 calls, 1 refused" in second.stderr
    assert "Refunds together stay within the order's total" in second.stdout
    assert proofweave("recheck", out, "--policy", policy_file, "--min-assurance", "kernel").returncode == 0


def test_a_misspelt_action_is_warned_of_and_a_bad_log_is_an_error(policy_file):
    run = proofweave("gate", "-", "--policy", policy_file, logs=[[calling(("a", "refunds", {}))], {"chat": []}])
    assert "warning: no log calls the action `refund` (did you mean `refunds`?)" in run.stderr
    assert "error: stdin, line 2: unknown field" in run.stderr
    assert run.returncode == 2


def test_other_actions_can_be_denied_and_a_policy_must_gate_something(tmp_path):
    policy = tmp_path / "policy.yaml"
    policy.write_text("other_actions: deny\nactions: {get_order: {}}")
    run = proofweave("gate", "-", "--policy", policy, "--json", logs=[[LOOK, refunds(1)]])
    assert [status for _, status, _ in verdicts(run)] == ["supported", "unsupported"]
    policy.write_text("premises: [a]")
    run = proofweave("gate", "-", "--policy", policy, logs=[[LOOK]])
    assert (run.returncode, "needs a policy with `actions`" in run.stderr) == (2, True)


def test_the_operators_data_comes_from_a_file(tmp_path):
    (tmp_path / "policy.yaml").write_text("actions: {refund: {requires: [args.amount <= limits.refund]}}")
    (tmp_path / "limits.json").write_text('{"refund": 20.5}')
    options = ["--policy", tmp_path / "policy.yaml", "--data", f"limits={tmp_path / 'limits.json'}", "--json"]
    run = proofweave("gate", "-", *options, logs=[[refunds(20.5, 20.51)]])
    assert [status for _, status, _ in verdicts(run)] == ["supported", "contradicted"]


@pytest.mark.skipif(not TAU, reason="PROOFWEAVE_TEST_TAU does not name the folder of the airline's logs")
@pytest.mark.parametrize("form", FORMS)
def test_the_airline(form, tmp_path):
    def lines(name):
        return map(json.loads, Path(TAU, name).read_text("utf-8").splitlines())

    logs = [log | {"messages": list(FORMS[form](log["messages"]))} for log in lines("airline.jsonl")]
    policy, out = Path(TAU, "policy.yaml"), tmp_path / "out.jsonl"
    run = proofweave("gate", "-", "--policy", policy, "--json", "--out", out, logs=logs)
    expected = [(one["id"], one["status"], one["at"]) for one in lines("expected.jsonl")]
    assert len(expected) == 118
    assert verdicts(run) == expected
    replayed = proofweave("recheck", out, "--policy", policy, "--min-assurance", "kernel", "--json")
    assert [json.loads(line)["stands"] for line in replayed.stdout.splitlines()] == [True] * 118
