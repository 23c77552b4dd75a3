"""Runs z3, clingo and ProbLog in worker processes. Any thread may call; each call has a process to itself."""

import json
import subprocess
import time
from collections.abc import Callable
from typing import Any

from proofweave.engines.child import ENGINES, MEMORY_LIMIT
from proofweave.runtime.pool import Pool
from proofweave.runtime.worker import Worker, WorkerFailed, environment_without_keys, python_worker

__all__ = ["ENGINES", "WorkerFailed", "call", "load", "stop_all"]

MAX_IDLE = 4
GRACE = 0.05  # seconds past its limit for an engine to give up by itself, which saves starting another

_pool: Pool[Worker] = Pool(max_idle=MAX_IDLE)


def call(engine: str, task: Any, seconds: float, unwanted: Callable[[], bool] = bool) -> Any:
    """Run `solve(task, seconds)` of the module `engine`, and kill it once `seconds` have passed or it is `unwanted`."""
    request = json.dumps([engine, task, seconds]).encode()
    with _pool.borrow(_start, time.monotonic() + seconds) as worker:
        worker.send(request)
        message = worker.receive(time.monotonic() + seconds + GRACE, unwanted=unwanted, memory_limit=MEMORY_LIMIT)
        if message is None:
            raise WorkerFailed("it crashed or ran out of memory", crashed=True)
        reply = json.loads(message)
        if "error" in reply:
            raise WorkerFailed(reply["error"], crashed=True)
        return reply["result"]


def load(engine: str, seconds: float) -> None:
    """Leave a warm worker that has imported `engine`."""
    call(engine, None, seconds)


def stop_all() -> None:
    """Stop the warm workers. The next call starts a new one."""
    _pool.stop_idle()


def _start() -> Worker:
    environment = environment_without_keys() | {"OPENBLAS_NUM_THREADS": "1"}
    return python_worker("proofweave.engines.child", environment, stderr=subprocess.DEVNULL)
