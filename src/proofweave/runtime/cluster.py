"""Runs a batch's tasks on a Dask distributed cluster, in chunks.

Dask cannot stop a running task, so each of its threads hands the chunk to a worker process of ours, under the same
limits as in a local run. That process is kept warm between chunks.
"""

import pickle
import queue
import threading
import time
import uuid
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from proofweave.cases.model import Case
from proofweave.errors import ProofweaveError, require_extra
from proofweave.runtime.processes import Processes, pickle_job, why_unsendable
from proofweave.runtime.result import Finished, Job, Task
from proofweave.runtime.runner import MAX_WAIT, ChunkSize, Runner

CONNECT_LIMIT = 15.0  # seconds to reach the scheduler
NO_WORKERS_LIMIT = 120.0  # seconds that the cluster may be without a worker
IDLE_LIMIT = 30.0  # seconds until a warm process is ended, should its batch vanish
LARGE_JOB = 100_000  # bytes; a job with more, as with a table of data, is not sent with each chunk

_warm: dict[tuple[str, int], tuple[Processes, threading.Timer]] = {}  # by batch and thread, on a Dask worker


def _run_chunk(
    batch: str, client_version: str, pickled_job: bytes, limit: float | None, chunk: bytes
) -> tuple[bytes, float]:
    """On a Dask worker, run a pickled list of tasks. Returns their pickled results, and the seconds that they took."""
    key = (batch, threading.get_ident())
    if warm := _warm.pop(key, None):
        runner, timer = warm
        timer.cancel()
    elif (worker_version := version("proofweave")) != client_version:
        raise ProofweaveError(f"a worker has Proofweave {worker_version}, but this is {client_version}")
    else:
        runner = Processes(pickle.loads(pickled_job), 1, limit)
    started = time.monotonic()
    tasks = pickle.loads(chunk)
    runner.waiting.extend(tasks)
    finished: Finished = []
    try:
        while len(finished) < len(tasks):
            finished += runner.step()
    except BaseException:
        runner.close()
        raise
    timer = threading.Timer(IDLE_LIMIT, _release, [batch, key[1]])
    timer.daemon = True
    _warm[key] = (runner, timer)
    timer.start()
    return pickle.dumps(finished), time.monotonic() - started


def _release(batch: str, thread: int | None = None) -> None:
    """On a Dask worker, end the warm processes of a batch, or only that of one thread."""
    for key in list(_warm):
        if key[0] == batch and thread in (None, key[1]) and (warm := _warm.pop(key, None)):
            runner, timer = warm
            timer.cancel()
            runner.close()


class Cluster(Runner):
    """Keeps two chunks in flight for each thread of the cluster. Dask reruns those of a worker that is lost."""

    def __init__(self, job: Job, address: str, limit: float | None) -> None:
        super().__init__(job)
        require_extra("cluster", "distributed")
        import distributed

        self.address = address
        self.batch_id = uuid.uuid4().hex
        pickled_job = pickle_job(job)
        self.chunks = ChunkSize(target=1.0, maximum=256)
        self.running: dict[Any, list[Task]] = {}
        self.done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.slots = 2
        self.counted_at = 0.0
        self.had_workers_at = time.monotonic()
        dask: Any = distributed
        try:
            self.client = dask.Client(address, timeout=CONNECT_LIMIT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ProofweaveError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        if len(pickled_job) > LARGE_JOB:  # as a task's result, it reaches each worker once, and survives their loss
            pickled_job = self.client.submit(bytes, pickled_job, key=f"proofweave-job-{self.batch_id}")
        self.settings = (self.batch_id, version("proofweave"), pickled_job, limit)

    def capacity(self) -> int:
        return self.chunks.size * max(self.slots - len(self.running), 0)

    def refusal(self, case: Case) -> str | None:
        return why_unsendable(case)

    def step(self) -> Finished:
        try:
            self._count_threads()
            while self.waiting and len(self.running) < self.slots:
                chunk = self.take(self.chunks.size)
                key = f"proofweave-{uuid.uuid4().hex}"
                future = self.client.submit(_run_chunk, *self.settings, pickle.dumps(chunk), key=key)
                self.running[future] = chunk
                future.add_done_callback(self.done.put)
            return self._collect(self.done.get(timeout=MAX_WAIT))
        except queue.Empty:
            return []
        except Exception as error:  # Dask raises many kinds, and passes on those of its workers
            cause = error if isinstance(error, ProofweaveError) else f"{type(error).__name__}: {error}"
            raise ProofweaveError(f"the cluster at {self.address} cannot run the batch: {cause}") from error

    def _count_threads(self) -> None:
        now = time.monotonic()
        if now - self.counted_at > 2:
            threads = sum(self.client.nthreads().values())
            self.counted_at, self.slots = now, 2 * max(threads, 1)
            if threads:
                self.had_workers_at = now
            elif now - self.had_workers_at > NO_WORKERS_LIMIT:
                raise ProofweaveError(f"it has had no workers for {NO_WORKERS_LIMIT:g} s")

    def _collect(self, future: Any) -> Finished:
        from distributed import KilledWorker

        try:
            pickled_results, seconds = future.result(timeout=5)
        except TimeoutError:  # its worker died holding the result, and Dask is making it again
            self.done.put(future)
            return []
        except KilledWorker:
            cause = "the cluster lost each worker that it gave the case to"
            return [(task.position, task.failed(cause)) for task in self.running.pop(future)]
        self.chunks.observe(len(self.running.pop(future)), seconds)
        future.release()
        finished: Finished = pickle.loads(pickled_results)
        return finished

    def close(self) -> None:
        with suppress(Exception):  # the cluster may be gone; warm processes then end by their own timer
            if self.client.status == "running":
                self.client.cancel(list(self.running))
                self.client.run(_release, self.batch_id, on_error="ignore", callback_timeout=5)
        with suppress(Exception):
            self.client.close(timeout=5)
