"""Runs a batch's tasks in worker processes. A worker that dies or hangs costs only the row that it was on.

Tasks go out in chunks, and each result comes back by itself, so the row at fault is always known.
"""

import math
import os
import pickle
import time
from collections import deque

from proofweave.cases.model import Case
from proofweave.errors import ProofweaveError
from proofweave.runtime import batch_child
from proofweave.runtime.result import Finished, Job, Task
from proofweave.runtime.runner import MAX_WAIT, ChunkSize, Runner, timeout_message
from proofweave.runtime.worker import python_worker, wait

START_LIMIT = 120.0  # seconds for a worker to start and load the job
EXIT_GRACE = 1.0  # seconds for idle workers to end by themselves
_UNPICKLABLE = (pickle.PicklingError, AttributeError, TypeError, RecursionError)


def pickle_job(job: Job) -> bytes:
    try:
        return pickle.dumps(job)
    except _UNPICKLABLE as error:
        raise ProofweaveError(f"the job cannot be sent to another process: {error}") from None


def why_unsendable(case: Case) -> str | None:
    """A case that was built in Python can have anything in its `data`."""
    try:
        pickle.dumps((case.data, case.policy and case.policy.data))
    except _UNPICKLABLE as error:
        return f"its data cannot be sent to another process: {error}"
    return None


class _Slot:
    """A worker, and the tasks of its chunk that have no result yet."""

    def __init__(self, pickled_job: bytes) -> None:
        startup = batch_child.startup_messages(pickled_job)
        # The job may call a model, so this worker keeps the keys.
        self.worker = python_worker(batch_child.__name__, os.environ, has_detached_children=True)
        for message in startup:
            self.worker.send(message)
        self.has_job = False
        self.tasks: deque[Task] = deque()
        self.chunk_size = 0
        self.chunk_sent_at = 0.0

    def is_idle(self) -> bool:
        return self.has_job and not self.tasks

    def assign(self, chunk: list[Task]) -> None:
        self.tasks.extend(chunk)
        self.worker.send(batch_child.encode(chunk))
        self.chunk_size, self.chunk_sent_at = len(chunk), time.monotonic()


class Processes(Runner):
    """Up to `count` workers, started when there is work for them. A task may take `limit` seconds."""

    def __init__(self, job: Job, count: int, limit: float | None) -> None:
        super().__init__(job)
        self.pickled_job = pickle_job(job)
        self.count = count
        self.limit = limit
        self.slots: list[_Slot] = []
        self.chunks = ChunkSize(target=0.1, maximum=64)

    def capacity(self) -> int:
        return self.chunks.size * self.count

    def refusal(self, case: Case) -> str | None:
        return why_unsendable(case)

    def step(self) -> Finished:
        self._assign_tasks()
        wait([slot.worker for slot in self.slots], MAX_WAIT)
        finished: Finished = []
        for slot in list(self.slots):
            if slot.worker.can_receive():
                self._receive(slot, finished)
            else:
                self._enforce_limit(slot, finished)
        self._assign_tasks()
        return finished

    def _assign_tasks(self) -> None:
        for slot in self.slots:
            if self.waiting and slot.is_idle() and slot.worker.is_alive():
                fair_share = math.ceil(len(self.waiting) / self.count)
                slot.assign(self.take(min(self.chunks.size, fair_share)))
        while len(self.slots) < self.count and sum(not slot.tasks for slot in self.slots) < len(self.waiting):
            try:
                self.slots.append(_Slot(self.pickled_job))
            except OSError as error:
                raise ProofweaveError(f"a worker process could not start: {error}. Try fewer --jobs") from None

    def _receive(self, slot: _Slot, finished: Finished) -> None:
        """Take every message that has arrived from one worker."""
        while slot.worker.can_receive():
            message = slot.worker.receive()
            if message is None:
                slot.worker.stop(grace=0.1)  # time to exit, so that the status is its own and not our kill's
                self._discard(slot, f"the process running the case died ({slot.worker.exit_reason()})", finished)
                return
            reply = batch_child.decode(message)
            if slot.has_job:
                finished.append((slot.tasks.popleft().position, reply))
                if not slot.tasks:
                    self.chunks.observe(slot.chunk_size, time.monotonic() - slot.chunk_sent_at)
            elif reply is None:
                slot.has_job = True
            else:
                raise ProofweaveError(f"a worker process could not load the job: {reply}")

    def _enforce_limit(self, slot: _Slot, finished: Finished) -> None:
        limit = self.limit if slot.has_job else START_LIMIT
        if limit is not None and not slot.is_idle() and time.monotonic() - slot.worker.last_active > limit:
            slot.worker.stop()
            self._discard(slot, timeout_message(limit), finished)

    def _discard(self, slot: _Slot, cause: str, finished: Finished) -> None:
        """Fail the task that a stopped worker was on, and queue the rest of its chunk again."""
        self.slots.remove(slot)
        if not slot.has_job:
            advice = 'A script that starts a batch must do so under `if __name__ == "__main__":`'
            raise ProofweaveError(f"a worker process could not start ({slot.worker.exit_reason()}). {advice}")
        if slot.tasks:
            task = slot.tasks.popleft()
            finished.append((task.position, task.failed(cause)))
            self.waiting.extendleft(reversed(slot.tasks))

    def close(self) -> None:
        """Idle workers are asked to exit, so that the job's exit handlers run. The others are killed."""
        slots, self.slots = self.slots, []
        idle = [slot for slot in slots if slot.is_idle()]
        try:
            for slot in idle:
                slot.assign([])
            deadline = time.monotonic() + EXIT_GRACE
            for slot in idle:
                slot.worker.stop(grace=deadline - time.monotonic())
        finally:
            for slot in slots:
                slot.worker.stop()
