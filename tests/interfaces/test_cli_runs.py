"""The command as a process of its own: killed, held up, or cut off."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil
import pytest
from mock_server import MockServer, Reply

from proofweave import recheck

COMMAND = [sys.executable, "-m", "proofweave"]


def saved(folder, cases):
    path = folder / "cases.jsonl"
    path.write_text("".join(json.dumps(case) + "\n" for case in cases))
    return path


def test_a_run_killed_after_60_of_100_rows_resumes_and_repeats_no_finished_call(tmp_path):
    texts = {n: f"Al has {n} pens." for n in range(101, 201)}
    cases = saved(tmp_path, ({"id": n, "evidence": text, "reasoning": [text]} for n, text in texts.items()))
    out, stalled, asked = tmp_path / "out.jsonl", threading.Event(), []

    def reply(received):
        n = int(re.search(r"Al has (\d{3}) pens", received.prompt)[1])
        if n == 161 and not stalled.is_set():
            stalled.set()
            return Reply(hang=True)
        asked.append(n)
        if "objections" in received.schema["properties"]:
            return {"objections": []}
        if "premises" in received.schema["properties"]:
            return {"premises": [{"formula": f"pens = {n}", "quote": texts[n]}]}
        return {"steps": [{"sentences": ["1.1"], "claim": f"pens = {n}"}]}

    with MockServer(reply) as server:
        command = [*COMMAND, "verify", cases, "--model", "mock", "--base-url", server.url, "--json", "--out", out]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as first:
            reached = stalled.wait(120)
            first.kill()
        assert reached and len(out.read_text().splitlines()) == 60
        with out.open("a") as file:
            file.write(out.read_text()[:200])
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0 and done.stdout == out.read_text()
    assert [json.loads(line)["id"] for line in done.stdout.splitlines()] == list(map(str, texts))
    assert asked == sorted([*texts] * 3)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_one_endless_case_among_twenty_is_uncertain_and_leaves_no_process(tmp_path, jobs):
    cases = [{"premises": [f"x = {n}"], "goal": f"x < {n + 1}"} for n in range(20)]
    cases.insert(5, {"premises": ["int a, b, c"], "goal": "a^3 + b^3 + c^3 != 33"})
    command = [*COMMAND, "verify", saved(tmp_path, cases), "--json", "--timeout", "2", "--jobs", jobs]
    children = set()
    with (tmp_path / "printed").open("w+") as printed, psutil.Popen(command, stdout=printed) as process:
        give_up = time.monotonic() + 120
        while process.poll() is None and time.monotonic() < give_up:
            children.update(process.children(recursive=True))
            time.sleep(0.05)
        if process.poll() is None:
            process.kill()
        printed.seek(0)
        statuses = [json.loads(line)["status"] for line in printed]
    assert statuses == ["supported"] * 5 + ["uncertain"] + ["supported"] * 15
    left = psutil.wait_procs(children, timeout=1)[1]
    assert children and not [child for child in left if child.status() != psutil.STATUS_ZOMBIE]


def test_a_closed_pipe_is_not_taken_for_a_verdict(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, "verify", saved(tmp_path, [{"goal": "1 < 2"}])]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=120)
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, b"")


def test_one_simple_case_loads_no_heavy_library(tmp_path):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "verify", saved(tmp_path, [{"goal": "1 < 2"}])]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    loaded = set(re.findall(r"\| +(\w+)", done.stderr))
    assert done.returncode == 0 and "pydantic" in loaded
    assert not loaded & {"z3", "clingo", "problog", "pydantic_ai", "rich", "jinja2", "lark", "fastapi", "distributed"}
    assert "opentelemetry" not in loaded


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_row_whose_engine_was_killed_is_run_again(tmp_path, jobs):
    cases = [{"goal": "1 < 2"}, {"premises": ["int a, b, c"], "goal": "a^3 + b^3 + c^3 != 33"}, {"goal": "2 < 1"}]
    out = tmp_path / "out.jsonl"
    command = [*COMMAND, "verify", saved(tmp_path, cases), "--out", out, "--timeout", "6", "--jobs", jobs]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                for child in process.children(recursive=True):
                    if "proofweave.engines.child" in child.cmdline():
                        child.kill()
            time.sleep(0.02)
    rows = list(map(json.loads, out.read_text().splitlines()))
    assert [row.get("retry") for row in rows] == [None, ["z3"], None]
    assert rows[1]["status"] == "uncertain" and recheck(rows[1]).stands
    for resumed in (2, 3):  # a row that only ran out of time is kept
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert f"{resumed} came from an earlier run" in done.stderr
        assert ["retry" in json.loads(line) for line in out.read_text().splitlines()] == [False] * 3
