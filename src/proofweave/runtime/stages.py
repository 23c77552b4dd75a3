"""The stages of a check, and the means to follow and to cancel one.

Work that takes time runs in `with stage(name)`. Each stage is told to the caller's `Watch`, and becomes a span if
OpenTelemetry is set up. Both are found through context variables, so a new thread needs `copy_context().run`.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, ParamSpec, Self, TypeVar

from proofweave.runtime import tracing

POLL_INTERVAL = 0.05  # seconds that a wait may last before it looks for a cancellation

P = ParamSpec("P")
T = TypeVar("T")


class Cancelled(BaseException):
    """The work was cancelled, and has no result. Like `KeyboardInterrupt`, it passes `except Exception`."""


@dataclass(eq=False)
class Stage:
    """One stretch of work. Times are readings of `time.time_ns()`, and `ended` is None while it runs."""

    name: str
    parent: "Stage | None" = field(default=None, repr=False)
    attributes: dict[str, Any] = field(default_factory=dict)
    """By their names in OpenTelemetry. They hold nothing that a user or a model wrote."""
    text: dict[str, Any] = field(default_factory=dict, repr=False)
    """The attributes that do. A span gets them only on request."""
    started: int = field(default_factory=time.time_ns)
    ended: int | None = None
    error: str | None = None
    """The kind of failure, such as `DeadlineError`."""
    outage: bool = False
    """Whether an engine or a model's server failed, so that another run might do better."""


class Watch:
    """Follows the checks that are made inside `with watch:`, and lets any thread cancel them.

    `listener` is called as each stage starts and as it ends, in the thread that does the work.

        with Watch(lambda stage: print(stage.name, "ended" if stage.ended else "started")):
            verify(case)
    """

    def __init__(self, listener: Callable[[Stage], object] | None = None) -> None:
        self._listener = listener
        self._running: list[Stage] = []
        self._cancelled = False

    @property
    def stages(self) -> list[str]:
        """The names of the stages that are running, oldest first, such as `["verify", "check", "z3"]`."""
        return [running.name for running in self._running.copy()]

    def cancel(self) -> None:
        """Have the work raise `Cancelled`. Engines are killed, and calls to a model are broken off."""
        self._cancelled = True

    def run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `function` under this watch."""
        with self:
            return function(*args, **kwargs)

    def __enter__(self) -> Self:
        _watches.set((*_watches.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _watches.set(_watches.get()[:-1])

    def _hear(self, changed: Stage) -> None:
        if changed.ended is None:
            self._running.append(changed)
        elif changed in self._running:
            self._running.remove(changed)
        if self._listener:
            self._listener(changed)


_watches: ContextVar[tuple[Watch, ...]] = ContextVar("proofweave_watches", default=())
_current: ContextVar[Stage | None] = ContextVar("proofweave_stage", default=None)
_recording: ContextVar[bool] = ContextVar("proofweave_recording", default=False)


@contextmanager
def stage(name: str, attributes: Mapping[str, Any] | None = None) -> Iterator[Stage]:
    """Run a block as a stage. `name` is one of a fixed few, and never a user's text."""
    raise_if_cancelled()
    running = Stage(name, _current.get(), dict(attributes or {}))
    token = _current.set(running)
    with nullcontext() if _recording.get() else tracing.span(running):
        try:
            _announce(running)
            yield running
            raise_if_cancelled()
        except BaseException as error:
            running.error, running.text["exception.message"] = type(error).__name__, str(error)
            raise
        finally:
            _current.reset(token)
            running.ended = time.time_ns()
            _announce(running)


def _announce(changed: Stage) -> None:
    for watch in _watches.get():
        watch._hear(changed)


def is_observed() -> bool:
    """Whether anyone would hear of a stage that ran here."""
    return tracing.is_on() or any(watch._listener for watch in _watches.get())


@contextmanager
def recording() -> Iterator[list[Stage]]:
    """In a worker process, collect the stages for `replay` in the caller's, and make no spans of them here."""
    ended: list[Stage] = []

    def keep(changed: Stage) -> None:
        if changed.ended is not None:
            ended.append(changed)

    token = _recording.set(True)
    try:
        with Watch(keep):
            yield ended
    finally:
        _recording.reset(token)


def replay(ended: Iterable[Stage]) -> None:
    """Report stages that another process recorded, as if they had run here. A listener hears only of their ends."""
    ended = list(ended)
    tracing.replay(ended)
    for one in ended:
        _announce(one)


def raise_if_cancelled() -> None:
    for watch in _watches.get():
        if watch._cancelled:
            raise Cancelled


def expired(deadline: float) -> bool:
    """Whether `time.monotonic()` is past `deadline`. It raises `Cancelled`, so work that has a deadline also stops."""
    raise_if_cancelled()
    return time.monotonic() > deadline


def wait_until(attempt: Callable[[float], object], deadline: float | None = None) -> bool:
    """Call `attempt(seconds)`, a wait such as `Event.wait`, until it succeeds. False if the deadline comes first."""
    while True:
        raise_if_cancelled()
        left = threading.TIMEOUT_MAX if deadline is None else deadline - time.monotonic()
        if left <= 0:
            return False
        if attempt(min(left, POLL_INTERVAL)):
            return True


@contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """`with lock`, for one that is held so long that the wait for it must be open to cancelling."""
    wait_until(lambda seconds: lock.acquire(timeout=seconds))
    try:
        yield
    finally:
        lock.release()


async def to_thread(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """`asyncio.to_thread`, but cancelling the task stops the work too."""
    import asyncio

    watch = Watch()
    try:
        return await asyncio.to_thread(watch.run, function, *args, **kwargs)
    except asyncio.CancelledError:
        watch.cancel()
        raise
