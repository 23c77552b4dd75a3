"""The base class of a batch's runners, and what they share."""

from collections import deque

from proofweave.cases.model import Case
from proofweave.runtime.result import Finished, Job, Task

MAX_WAIT = 0.2  # seconds that `Runner.step` may wait for a result, so that the progress bar keeps moving


def timeout_message(limit: float) -> str:
    return f"the case was given up after {limit:g} s with no result"


class Runner:
    """Runs each task in the calling thread. Subclasses run them elsewhere."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.waiting: deque[Task] = deque()

    def capacity(self) -> int:
        """How many tasks to keep in `waiting`. The batch reads no more rows while there are that many."""
        return 1

    def refusal(self, case: Case) -> str | None:
        """Why this runner cannot take the case, if it cannot."""
        return None

    def take(self, count: int) -> list[Task]:
        return [self.waiting.popleft() for _ in range(min(count, len(self.waiting)))]

    def step(self) -> Finished:
        """Start what can be started, wait a little, and return what has finished."""
        return [(task.position, task.perform(self.job)) for task in self.take(1)]

    def close(self) -> None:
        """Drop whatever is still running, and leave no process behind."""


class ChunkSize:
    """How many tasks to send at once, so that a chunk takes about `target` seconds."""

    def __init__(self, target: float, maximum: int) -> None:
        self.target = target
        self.maximum = maximum
        self.size = 1

    def observe(self, count: int, seconds: float) -> None:
        """Adjust the size, given that a chunk of `count` tasks took `seconds`. It grows fourfold at most."""
        fits = int(self.target * count / max(seconds, 1e-6))
        self.size = max(1, min(fits, self.size * 4, self.maximum))
