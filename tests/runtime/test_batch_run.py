import asyncio
import itertools
import json
import subprocess
import sys
import threading

import pytest
from runtime.batch_jobs import ENV, Job, run, start, wait_until, write_cases

from proofweave.cases.model import Case
from proofweave.errors import ProofweaveError
from proofweave.runtime import batch as batch_module
from proofweave.runtime import progress
from proofweave.runtime.batch import run_batch


@pytest.mark.parametrize("options", [{}, {"jobs": 2}, {"jobs": 16, "threads": True}])
def test_results_come_in_order_and_errors_cost_one_row(tmp_path, options):
    path = write_cases(tmp_path, 200, c7="flaky", c9="child")
    path.write_text(path.read_text().replace('{"id": "c2",', "{oops"))
    results, summary = run(tmp_path, out=tmp_path / "out.jsonl", **options)
    assert [result.record["id"] for result in results] == ["cases.jsonl#3" if n == 2 else f"c{n}" for n in range(200)]
    assert [n for n, result in enumerate(results) if result.error] == [2, 7]
    assert "cases.jsonl, line 3: " in results[2].error
    assert results[7].record["error"] == f"{path}, line 8: RuntimeError: not yet"
    assert (tmp_path / "out.jsonl").read_text() == "".join(f"{result.line}\n" for result in results)
    assert summary.exit_status == 2
    assert "198 supported, 2 not read or run" in str(summary)
    assert Job(tmp_path).left_no_process()


@pytest.mark.parametrize(
    ("record", "status"),
    [({"status": "supported"}, 0), ({"label": "False"}, 0), ({"status": "uncertain"}, 1), ({"status": {1}}, 2)],
)
def test_exit_status(record, status):
    with run_batch([Case()], lambda case: record, fingerprint="") as batch:
        assert len(list(batch)) == 1
    assert batch.summary.exit_status == status


def test_a_worker_that_dies_or_hangs_costs_only_its_row(tmp_path):
    write_cases(tmp_path, 60, c20="crash", c40="hang")
    results, _ = run(tmp_path, jobs=2, row_limit=2)
    assert [n for n, result in enumerate(results) if result.status != "supported"] == [20, 40]
    assert "died (signal 9" in results[20].error
    assert "given up after 2 s" in results[40].error
    assert len(Job(tmp_path).noted("calls")) == 60
    wait_until(Job(tmp_path).left_no_process, 10)


def test_threads_that_hang_are_replaced(tmp_path):
    write_cases(tmp_path, 6, c0="gate", c1="gate")
    results, _ = run(tmp_path, jobs=2, threads=True, row_limit=0.5)
    (tmp_path / "open").touch()
    assert [result.status for result in results] == [None] * 2 + ["supported"] * 4


def test_workers_cannot_write_among_the_records(tmp_path):
    write_cases(tmp_path, 3, c1="print")
    printed, _ = start(tmp_path, jobs=2).communicate(timeout=60)
    assert [json.loads(line)["id"] for line in printed.splitlines()] == ["c0", "c1", "c2"]


def test_a_batch_runs_from_a_thread_under_asyncio(tmp_path):
    write_cases(tmp_path, 3)
    assert asyncio.run(asyncio.to_thread(run, tmp_path, jobs=2))[0] == run(tmp_path)[0]


class Unloadable:
    def __reduce__(self):
        return int, ("x",)


@pytest.mark.parametrize(("job", "cause"), [(lambda case: {}, "cannot be sent"), (Unloadable(), "could not load")])
def test_a_job_that_cannot_reach_a_worker_stops_the_batch(tmp_path, job, cause):
    write_cases(tmp_path, 1)
    with pytest.raises(ProofweaveError, match=cause):
        run(tmp_path, job=job, jobs=2)


SCRIPT = """
from proofweave.cases.model import Case
from proofweave.runtime.batch import run_batch
def job(case):
    return {"status": "supported"}
if GUARD:
    with run_batch([Case()], job, fingerprint="", jobs=2) as batch:
        print([result.status for result in batch])
"""


@pytest.mark.parametrize(
    ("guard", "printed"), [("__name__ == '__main__'", "['supported']"), ("True", "must do so under `if __name__")]
)
def test_a_job_may_be_defined_in_a_guarded_main_script(tmp_path, guard, printed):
    script = tmp_path / "script.py"
    script.write_text(SCRIPT.replace("GUARD", guard))
    done = subprocess.run([sys.executable, script], env=ENV, capture_output=True, text=True, timeout=120)
    assert printed in done.stdout + done.stderr


def test_reading_pauses_behind_a_slow_row(monkeypatch):
    monkeypatch.setattr(batch_module, "MAX_AHEAD", 50)
    counter, full = itertools.count(), threading.Event()

    def job(case):
        if case.id == "49":
            threading.Timer(0.1, full.set).start()
        return {"waited": case.id == "0" and full.wait(30)}

    with run_batch((Case(id=str(n)) for n in counter), job, fingerprint="", jobs=2, threads=True) as batch:
        assert next(iter(batch)).record["waited"]
    assert next(counter) == 50


@pytest.mark.parametrize("terminal", [True, False])
def test_the_bar_shows_only_on_a_terminal(tmp_path, monkeypatch, capsys, terminal):
    monkeypatch.setattr(progress, "_DELAY", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    write_cases(tmp_path, 3)
    run(tmp_path)
    printed = capsys.readouterr()
    assert (printed.out, "0 done" in printed.err) == ("", terminal)


def test_a_plain_run_imports_nothing_heavy():
    code = """
import sys
from proofweave.runtime.batch import run_batch
from proofweave.cases.read import read_text
with run_batch(read_text('{"goal": "p"}'), lambda case: {}, fingerprint="") as batch:
    list(batch)
print({"rich", "yaml", "multiprocessing", "distributed", "filelock", "sqlite3"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
