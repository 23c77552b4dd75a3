import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import psutil
import pytest
from runtime.batch_jobs import ENV, Job, run, wait_until, write_cases

from proofweave import Case, Policy, Watch
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.batch import run_batch

distributed = pytest.importorskip("distributed")

# Dask's own workers are daemons too.
WORKER = """
import asyncio, multiprocessing, sys
from distributed import Worker
async def main():
    async with Worker(sys.argv[1], nthreads=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as worker:
        await worker.finished()
multiprocessing.current_process().daemon = True
asyncio.run(main())
"""


@pytest.fixture
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(n_workers=0, **options) as local:
        command = [sys.executable, "-c", WORKER, local.scheduler_address]
        workers = [subprocess.Popen(command, env=ENV) for _ in range(2)]
        try:
            wait_until(lambda: len(local.scheduler.workers) == 2)
            yield local.scheduler_address, {worker.pid: worker for worker in workers}
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_that_loses_a_worker_gives_the_records_of_a_local_run(tmp_path, cluster):
    address, workers = cluster
    job, out = Job(tmp_path), tmp_path / "out.jsonl"
    write_cases(tmp_path, 300, c5="child", c150="gate", c250="crash")
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run, tmp_path, scheduler=address, out=out)
        try:
            wait_until(lambda: job.noted("gated") or running.done())
            victim = workers[psutil.Process(int(job.noted("gated")[0])).ppid()]
            victim.kill()
            victim.wait()
        finally:
            (tmp_path / "open").touch()
        results, summary = running.result(timeout=120)
    wait_until(job.left_no_process, 10)
    assert (summary.errors, len(job.noted("gated")) > 1) == (1, True)
    assert results == run(tmp_path, jobs=2)[0]
    assert out.read_text().splitlines() == [result.line for result in results]


def test_a_table_reaches_the_cluster_exactly(cluster):
    rows = [{"kg": n + Decimal("0.1000000000000000000001")} for n in range(10_000)]
    cases = [Case(goal=f"rows[{n}].kg > {n}.1") for n in range(0, 10_000, 1_000)]
    with run_batch(cases, Verifier(Policy(data={"rows": rows})), fingerprint="", scheduler=cluster[0]) as batch:
        assert [result.status for result in batch] == ["supported"] * 10


def test_stages_come_back_from_the_cluster(cluster):
    heard = []
    with (
        Watch(heard.append),
        run_batch([Case(goal="1 < 2")], Verifier(), fingerprint="", scheduler=cluster[0]) as batch,
    ):
        list(batch)
    assert [stage.name for stage in heard] == ["read", "check", "verify"]
    assert heard[0].parent is heard[2]
