"""The same verdict and the same deadline from any thread, and from asyncio."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from logics.comparing import checked, verdict

from proofweave import averify, recheck, verify
from proofweave.engines import workers

EASY = [
    ({"premises": ["a", "b :- a, not c"], "goal": "b"}, "supported"),
    ({"premises": ["a", "c", "b :- a, not c"], "goal": "b"}, "unsupported"),
    ({"premises": ["x * x < 4"], "goal": "x < 2"}, "supported"),
    ({"premises": ["x = 2"], "goal": "x > 2"}, "contradicted"),
]
# The smallest solution has sixteen digits in each unknown.
CUBES = ["int x, y, z", "x^3 + y^3 + z^3 = 33"]
HARD = {"premises": CUBES[:1], "goal": f"not {CUBES[1]}"}


@pytest.fixture(autouse=True)
def no_process_is_left():
    workers.stop_all()
    before = set(psutil.Process().children())
    yield
    workers.stop_all()
    assert set(psutil.Process().children()) <= before


def test_threads():
    with ThreadPoolExecutor(4) as pool:
        hard = pool.submit(checked, HARD, timeout=1)
        records = list(pool.map(checked, [case for case, _ in EASY] * 5))
        assert verdict(hard.result(60)) == ("uncertain", "undecided")
    assert [record["status"] for record in records] == [status for _, status in EASY] * 5


def test_asyncio():
    async def run():
        hard, ticks = asyncio.create_task(averify(HARD, timeout=1)), 0
        while not hard.done():
            ticks += await asyncio.sleep(0.001, 1)
        return ticks, await asyncio.gather(hard, *(averify(case) for case, _ in EASY))

    ticks, records = asyncio.run(run())
    assert ticks > 1, "the event loop was blocked"
    assert [record.status for record in records] == ["uncertain", *(status for _, status in EASY)]


def test_a_proved_claim_is_not_supported_while_consistency_is_open():
    record = checked({"premises": CUBES, "goal": "x^3 + y^3 + z^3 > 0"}, timeout=1)
    assert verdict(record) == ("uncertain", "undecided")


@pytest.mark.parametrize(
    ("premises", "goal"),
    [
        (["n(0)", "n(X + 1) :- n(X)", "ok :- not n(-1)"], "ok"),
        (["n(zero)", "n(next(X)) :- n(X)", "bad :- n(X), not n(next(X))", "ok :- not bad"], "ok"),
        (["n(2)", "n(X * X) :- n(X)", "ok :- not n(3)"], "ok"),
        (["n(0)", "0.5::n(X + 1) :- n(X)", "far :- n(X), X > 3"], "prob(far) > 0"),
    ],
)
def test_endless_grounding_ends_with_its_cause(premises, goal):
    record = verify({"premises": premises, "goal": goal}, timeout=0.5)
    assert (record.status, record.failure.kind) == ("uncertain", "undecided")
    assert any(cause in record.failure.message for cause in ("ground", "rules", "bits")), record.failure.message
    assert recheck(record, timeout=120).stands


def test_a_trainers_daemon_process():
    script = f"""
import multiprocessing, proofweave
def status(case):
    return proofweave.verify(case, timeout=2 if case == {HARD} else 60).status
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(*pool.map(status, {[*(case for case, _ in EASY), HARD]}))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)
    assert printed.split() == [*(status for _, status in EASY), "uncertain"]
