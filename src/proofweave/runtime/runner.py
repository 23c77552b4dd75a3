"""What a batch asks of the thing that runs its tasks, and the runner that needs no pool."""

from collections import deque

from proofweave.runtime.result import Finished, Job, Task

TICK = 0.2  # the longest that a runner waits before it lets the batch look round, in seconds


def overdue(limit: float) -> str:
    return f"the case was given up after {limit:g} s with no result"


class Runner:
    """Runs each task in the calling thread. Subclasses run them elsewhere."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.waiting: deque[Task] = deque()

    def appetite(self) -> int:
        """How many tasks should be waiting."""
        return 1

    def take(self, count: int) -> list[Task]:
        return [self.waiting.popleft() for _ in range(min(count, len(self.waiting)))]

    def step(self) -> Finished:
        """Start what can be started, wait a little, and return what has finished."""
        return [(task.position, task.perform(self.job)) for task in self.take(1)]

    def close(self) -> None:
        """Drop whatever is still running, and leave no process behind."""


class ChunkSize:
    """How many tasks to send at once, so that a chunk takes about `target` seconds."""

    def __init__(self, target: float, most: int) -> None:
        self.target = target
        self.most = most
        self.size = 1

    def observe(self, count: int, seconds: float) -> None:
        fits = int(self.target * count / max(seconds, 1e-6))
        self.size = max(1, min(fits, self.size * 4, self.most))
