"""Tasks in worker processes. A worker that dies or hangs costs only the row that it was on.

Tasks go out in chunks, and each result comes back by itself, so the row at fault is always known.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from proofweave.errors import ProofweaveError
from proofweave.runtime.result import Finished, Job, Task
from proofweave.runtime.runner import TICK, ChunkSize, Runner, overdue

START_LIMIT = 120.0  # seconds for a worker to start and load the job
EXIT_GRACE = 1.0  # seconds for idle workers to end by themselves


def pack_job(job: Job) -> bytes:
    try:
        return pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ProofweaveError(f"the job cannot be sent to another process: {error}") from None


def _kill_descendants(pid: int) -> None:
    """This finds those that left the worker's process group too, but only while the worker lives."""
    import psutil

    with suppress(psutil.Error):
        for child in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                child.kill()


def _kill_group(pid: int) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_now()


def _end_now() -> None:
    _kill_descendants(os.getpid())
    _kill_group(os.getpid())
    os._exit(1)


def _serve(connection: Connection, packed: bytes) -> None:
    if sys.platform != "win32":
        os.setsid()  # so that the group can be killed as one
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the parent's to handle
    with suppress(OSError):
        os.dup2(2, 1)  # standard output is for records alone
    # The parent holds us as a daemon, so that its exit never waits; but the job may start processes of its own.
    multiprocessing.current_process().daemon = False
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        try:
            job = pickle.loads(packed)
        except Exception as error:
            connection.send(f"{type(error).__name__}: {error}")
            return
        connection.send(None)
        while chunk := connection.recv():
            for task in chunk:
                connection.send(task.perform(job))
    except (EOFError, OSError):
        _end_now()
    # Asked to stop: the job's exit handlers run next, and then the parent clears away whatever they left.


class _Worker:
    def __init__(self, packed: bytes) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, packed), name="proofweave-batch", daemon=True)
        self.process.start()
        theirs.close()
        self.ready = False
        self.tasks: deque[Task] = deque()
        self.heard = self.sent = time.monotonic()
        self.chunk = 0

    def send(self, chunk: list[Task]) -> None:
        self.tasks.extend(chunk)
        self.chunk = len(chunk)
        with suppress(OSError):  # its death shows at the next look
            self.connection.send(chunk)
        self.heard = self.sent = time.monotonic()

    def kill(self) -> str:
        """End the worker and all that it started, and say how it ended."""
        if pid := self.process.pid:
            if self.process.is_alive():
                _kill_descendants(pid)
            _kill_group(pid)
        self.process.kill()
        self.process.join()
        code = self.process.exitcode or 0
        self.process.close()
        self.connection.close()
        return f"signal {-code}, {signal.strsignal(-code)}" if code < 0 else f"exit status {code}"


class Processes(Runner):
    """Up to `count` spawned workers, started when there is work for them."""

    def __init__(self, job: Job, count: int, limit: float | None) -> None:
        super().__init__(job)
        self.packed = pack_job(job)
        self.count = count
        self.limit = limit
        self.workers: list[_Worker] = []
        self.chunks = ChunkSize(target=0.1, most=64)

    def appetite(self) -> int:
        return self.chunks.size * self.count

    def step(self) -> Finished:
        self._hand_out()
        heard = wait([worker.connection for worker in self.workers], TICK)
        finished: Finished = []
        for worker in list(self.workers):
            if worker.connection in heard or not worker.process.is_alive():
                self._listen(worker, finished)
            else:
                self._watch(worker, finished)
        self._hand_out()
        return finished

    def _hand_out(self) -> None:
        for worker in self.workers:
            # Only an idle worker is sent to: a busy one may be blocked sending to us. One with news has died.
            if self.waiting and worker.ready and not worker.tasks and not worker.connection.poll():
                worker.send(self.take(min(self.chunks.size, -(-len(self.waiting) // self.count))))
        while len(self.workers) < self.count and sum(not worker.tasks for worker in self.workers) < len(self.waiting):
            try:
                self.workers.append(_Worker(self.packed))
            except OSError as error:
                raise ProofweaveError(f"a worker process could not start: {error}. Try fewer --jobs") from None

    def _listen(self, worker: _Worker, finished: Finished) -> None:
        try:
            if not worker.connection.poll():
                raise EOFError  # it is dead, and a child of its own holds the pipe open
            message = worker.connection.recv()
        except (EOFError, OSError):
            worker.process.join(0.1)
            self._bury(worker, finished, None)
            return
        worker.heard = time.monotonic()
        if worker.ready:
            finished.append((worker.tasks.popleft().position, message))
            if not worker.tasks:
                self.chunks.observe(worker.chunk, worker.heard - worker.sent)
        elif message is None:
            worker.ready = True
        else:
            raise ProofweaveError(f"a worker process could not load the job: {message}")

    def _watch(self, worker: _Worker, finished: Finished) -> None:
        limit = self.limit if worker.ready else START_LIMIT
        busy = worker.tasks or not worker.ready
        if busy and limit is not None and time.monotonic() - worker.heard > limit and not worker.connection.poll():
            self._bury(worker, finished, overdue(limit))

    def _bury(self, worker: _Worker, finished: Finished, cause: str | None) -> None:
        self.workers.remove(worker)
        ending = worker.kill()
        if not worker.ready:
            advice = 'A script that starts a batch must do so under `if __name__ == "__main__":`'
            raise ProofweaveError(f"a worker process could not start ({ending}). {advice}")
        if worker.tasks:
            task = worker.tasks.popleft()
            finished.append((task.position, task.failed(cause or f"the process running the case died ({ending})")))
            self.waiting.extendleft(reversed(worker.tasks))

    def close(self) -> None:
        workers, self.workers = self.workers, []
        idle = [worker for worker in workers if worker.ready and not worker.tasks]
        try:
            for worker in idle:
                worker.send([])
            deadline = time.monotonic() + EXIT_GRACE
            for worker in idle:
                worker.process.join(max(deadline - time.monotonic(), 0))
        finally:
            for worker in workers:
                worker.kill()
