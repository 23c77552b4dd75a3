"""Runs a batch's tasks in threads, for jobs that mostly wait on a model."""

import queue
import threading
import time
from contextvars import Context, copy_context

from proofweave.runtime.result import Finished, Job, Result, Task
from proofweave.runtime.runner import MAX_WAIT, Runner, timeout_message
from proofweave.runtime.stages import Watch


class Threads(Runner):
    """Runs `count` tasks at once. A task that passes `limit` seconds is cancelled, and its thread is not waited for.

    They are daemon threads, unlike those of `concurrent.futures`: one that hangs must not hold up Ctrl-C or the exit.
    """

    def __init__(self, job: Job, count: int, limit: float | None) -> None:
        super().__init__(job)
        self.count = count
        self.limit = limit
        self.thread_count = 0
        self.running: dict[int, tuple[Task, float, Watch]] = {}
        self.inbox: queue.SimpleQueue[tuple[Task, Watch, Context] | None] = queue.SimpleQueue()
        self.outbox: queue.SimpleQueue[tuple[int, Result]] = queue.SimpleQueue()
        self.abandoned: set[int] = set()

    def capacity(self) -> int:
        return self.count - len(self.running)

    def step(self) -> Finished:
        for task in self.take(self.capacity()):
            watch = Watch()
            self.running[task.position] = (task, time.monotonic(), watch)
            if self.thread_count < len(self.running) + len(self.abandoned):
                self.thread_count += 1
                threading.Thread(target=self._serve, name="proofweave-batch", daemon=True).start()
            self.inbox.put((task, watch, copy_context()))
        finished: Finished = []
        try:
            while True:
                position, result = self.outbox.get(timeout=0 if finished else MAX_WAIT)
                self.abandoned.discard(position)
                if self.running.pop(position, None):
                    finished.append((position, result))
        except queue.Empty:
            pass
        for task, since, watch in list(self.running.values()):
            if self.limit is not None and time.monotonic() - since > self.limit:
                watch.cancel()
                del self.running[task.position]
                self.abandoned.add(task.position)
                finished.append((task.position, task.failed(timeout_message(self.limit))))
        return finished

    def _serve(self) -> None:
        while work := self.inbox.get():
            task, watch, context = work
            try:
                result = context.run(watch.run, task.perform, self.job)
            except BaseException as error:  # such as asyncio's CancelledError: the row must still get its result
                result = task.failed(f"{type(error).__name__}: {error}")
            self.outbox.put((task.position, result))

    def close(self) -> None:
        for _, _, watch in self.running.values():
            watch.cancel()
        for _ in range(self.thread_count):
            self.inbox.put(None)
