"""Workers are reused while healthy, and leave no process after a deadline or a crash."""

import asyncio
import itertools
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from proofweave import verify
from proofweave.engines import rules, workers
from proofweave.kernel.certificates.stable import Clause

FACT = {"clauses": [Clause(1)], "costs": []}
RULES = {"premises": ["a", "b :- a, not c"], "goal": "b"}


def pigeons(holes=20):
    """One pigeon too many: no resolution proof is short."""
    seats = [[1 + bird * holes + hole for hole in range(holes)] for bird in range(holes + 1)]
    clauses = [Clause(seat, free=True) for row in seats for seat in row] + [Clause(0, (), tuple(row)) for row in seats]
    clauses += [Clause(0, pair) for hole in zip(*seats, strict=True) for pair in itertools.combinations(hole, 2)]
    return {"clauses": clauses, "costs": []}


@pytest.fixture(autouse=True)
def only_clingo(monkeypatch):
    """The built-in search would otherwise settle such small rules, with no worker."""
    monkeypatch.setattr(rules, "search", lambda *_: None)


@pytest.fixture
def started():
    """Lists the processes that this test has started and not yet reaped."""
    workers.stop_all()
    before = set(psutil.Process().children())
    yield lambda: list(set(psutil.Process().children()) - before)
    workers.stop_all()


def in_a_thread(job):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(job).result(60)


CALLERS = {"main": lambda job: job(), "thread": in_a_thread, "asyncio": lambda job: asyncio.run(asyncio.to_thread(job))}


def test_a_healthy_worker_is_reused(started):
    assert workers.call("clingo_worker", FACT, 60) == [1]
    (first,) = started()
    assert workers.call("clingo_worker", FACT, 60) == [1]
    assert started() == [first]
    workers.stop_all()
    assert not started()


@pytest.mark.parametrize("caller", CALLERS)
def test_the_deadline_kills_the_worker(started, caller):
    workers.call("clingo_worker", FACT, 60)
    with pytest.raises(workers.WorkerFailed, match="out of time") as failure:
        CALLERS[caller](lambda: workers.call("clingo_worker", pigeons(), 0.2))
    assert not failure.value.crashed
    assert not started()


def test_a_crash_in_mid_task(started):
    workers.call("clingo_worker", FACT, 60)
    (worker,), idle = started(), sum(started()[0].cpu_times()[:2])
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(workers.call, "clingo_worker", pigeons(), 60)
        while sum(worker.cpu_times()[:2]) < idle + 0.05:
            with pytest.raises(TimeoutError):
                running.result(0.01)
        worker.kill()
        assert running.exception(60).crashed
    assert not started()
    assert verify(RULES).supported


def test_a_worker_that_died_while_idle_is_replaced(started):
    workers.call("clingo_worker", FACT, 60)
    (worker,) = started()
    worker.kill()
    os.waitid(os.P_PID, worker.pid, os.WEXITED | os.WNOWAIT)
    assert verify(RULES).supported
    assert worker not in started()


def test_an_error_in_the_engine_is_reported(started):
    with pytest.raises(workers.WorkerFailed, match="KeyError"):
        workers.call("clingo_worker", {}, 60)
    assert not started()


def test_a_crash_is_never_a_verdict_on_the_reasoning(started, monkeypatch):
    call = workers.call
    monkeypatch.setattr(workers, "call", lambda engine, task, *rest: call(engine, {}, *rest))
    record = verify(RULES)
    assert (record.status, record.failure.kind, record.steps[0].status) == ("uncertain", "undecided", "solver_error")
    assert "clingo" in record.failure.message
    assert not started()


def test_no_worker_outlives_its_program():
    script = (
        "import proofweave.engines.rules, psutil; proofweave.engines.rules.search = lambda *_: None\n"
        f"proofweave.verify({RULES}); print(psutil.Process().children()[0].pid)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not psutil.pid_exists(int(done.stdout))


def test_memory_is_also_capped_from_outside_as_it_must_be_beyond_linux(started, monkeypatch):
    monkeypatch.setattr(workers, "MEMORY_LIMIT", 1 << 20)
    with pytest.raises(workers.WorkerFailed, match="more than 1 MB of memory"):
        workers.call("clingo_worker", pigeons(), 60)
    assert not started()
