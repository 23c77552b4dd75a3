"""Keeps workers warm between calls, since starting one takes a thousand times as long as calling it."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from proofweave.runtime.stages import wait_until
from proofweave.runtime.worker import OutOfTime, Worker, WorkerFailed

W = TypeVar("W", bound=Worker)


class StillStarting(WorkerFailed):
    """The deadline passed before the worker was ready. It is kept, or short deadlines would never get a warm one."""

    def __init__(self) -> None:
        super().__init__("the time ran out while it was starting", crashed=False)


class Pool(Generic[W]):
    """Workers that any thread may borrow. None is started until one is borrowed.

    Args:
        max_idle: How many workers stay warm.
        max_busy: How many may be on loan at once. Further borrowers wait.
        max_messages: A worker that has been sent this many messages is replaced.
    """

    def __init__(self, *, max_idle: int, max_busy: int | None = None, max_messages: int | None = None) -> None:
        self._max_idle, self._max_busy, self._max_messages = max_idle, max_busy, max_messages
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self.idle: list[W] = []
        self._slots = None if self._max_busy is None else threading.BoundedSemaphore(self._max_busy)

    @contextmanager
    def borrow(
        self, start: Callable[[], W], deadline: float, suits: Callable[[W], bool] = lambda worker: True
    ) -> Iterator[W]:
        """Lend an idle worker that `suits`, or a new one from `start`. Raises `WorkerFailed` if there is neither.

        If the block raises, the worker is stopped, so that a late reply is never taken for the next request's.
        """
        slots = self._slots
        if slots is not None and not wait_until(lambda seconds: slots.acquire(timeout=seconds), deadline):
            raise OutOfTime
        try:
            worker = self._take(start, suits)
            try:
                yield worker
            except StillStarting:
                self._put_back(worker)
                raise
            except BaseException:
                worker.stop()
                raise
            self._put_back(worker)
        finally:
            if slots is not None:
                slots.release()

    def stop_idle(self) -> None:
        with suppress(IndexError):
            while True:
                self.idle.pop().stop()

    def _take(self, start: Callable[[], W], suits: Callable[[W], bool]) -> W:
        with suppress(IndexError):  # `pop` is atomic, so threads need no lock
            while True:
                worker = self.idle.pop()
                if worker.is_alive() and suits(worker):
                    return worker
                worker.stop()
        try:
            return start()
        except OSError as error:
            raise WorkerFailed(f"it could not be started: {error}", crashed=True) from None

    def _put_back(self, worker: W) -> None:
        worn_out = self._max_messages is not None and worker.messages_sent >= self._max_messages
        if worn_out or len(self.idle) >= self._max_idle:
            worker.stop()
        else:
            self.idle.append(worker)
