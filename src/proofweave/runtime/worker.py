"""A child process that exchanges messages with us over its standard input and output, one message a line.

The calling thread does all the waiting, so a deadline needs no signal and no other thread. Every worker is stopped
when the program exits. If the program is killed instead, the worker must end itself, as `child.connect` arranges.
"""

import atexit
import os
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import cast

from proofweave.runtime import pipes
from proofweave.runtime.process_tree import kill_descendants, kill_group
from proofweave.runtime.stages import raise_if_cancelled

CHECK_INTERVAL = 0.05  # seconds between checks on a busy worker's memory, and on whether it is still wanted
HAS_GROUPS = sys.platform != "win32"  # whether one signal kills a worker with all that it started

_running: set["Worker"] = set()


class WorkerFailed(Exception):
    """A worker gave no reply. `crashed` is false if we gave up on it, as at a deadline."""

    def __init__(self, message: str, *, crashed: bool) -> None:
        super().__init__(message)
        self.crashed = crashed


class OutOfTime(WorkerFailed):
    """The deadline passed, or the reply is no longer wanted."""

    def __init__(self) -> None:
        super().__init__("it ran out of time", crashed=False)


def environment_without_keys() -> dict[str, str]:
    """Our environment, less variables such as `OPENAI_API_KEY` and `HF_TOKEN`."""
    return {name: value for name, value in os.environ.items() if not name.endswith(("_KEY", "_TOKEN"))}


class Worker:
    """One child process, for one thread at a time. Starting it may raise `OSError`.

    `stderr` is as for `subprocess.Popen`. `stop` kills the worker's process group. With `has_detached_children` it
    also searches for descendants outside that group, such as the worker's own workers.
    """

    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        *,
        stderr: int | None = None,
        has_detached_children: bool = False,
    ) -> None:
        # Unbuffered pipes hold no lock, so a forked child can always close them.
        self.process = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            env=environment,
            start_new_session=True,
        )
        self.messages_sent = 0
        self.last_active = time.monotonic()  # when bytes last moved, in either direction
        self._has_detached_children = has_detached_children
        self._stdin, self._stdout = cast(FileIO, self.process.stdin), cast(FileIO, self.process.stdout)
        self._unsent = bytearray()
        self._messages: deque[bytes] = deque()
        self._partial_message = bytearray()
        self._ended = False
        _running.add(self)
        pipes.set_nonblocking(self._stdin)
        pipes.set_nonblocking(self._stdout)

    def is_alive(self) -> bool:
        return not self._ended and self.process.poll() is None

    def can_receive(self) -> bool:
        """Whether `receive` would return at once."""
        return bool(self._messages) or self._ended

    def send(self, message: bytes) -> None:
        """Send a message, which holds no newline. What the pipe has no room for goes out during `wait` or `receive`."""
        self.messages_sent += 1
        self._unsent += message + b"\n"
        self._write()

    def receive(
        self, deadline: float = 0.0, *, unwanted: Callable[[], bool] = bool, memory_limit: int | None = None
    ) -> bytes | None:
        """The next message, or None if the worker has ended. `deadline` is a reading of `time.monotonic()`.

        Raises `OutOfTime` at the deadline or once `unwanted()` is true, and `WorkerFailed` if the worker holds more
        than `memory_limit` bytes. It may also raise `Cancelled`. In each case the worker is still running.
        """
        while not self.can_receive():
            left = deadline - time.monotonic()
            if left <= 0:
                raise OutOfTime
            if wait([self], min(left, CHECK_INTERVAL)):
                break
            raise_if_cancelled()
            if unwanted():
                raise OutOfTime
            if memory_limit is not None and self._private_memory() > memory_limit:
                raise WorkerFailed(f"it needed more than {memory_limit >> 20:,} MB of memory", crashed=False)
        return self._messages.popleft() if self._messages else None

    def unread_output(self) -> bytes:
        """What has arrived and was not received, such as the rest of an error message."""
        return b"\n".join([*self._messages, self._partial_message])

    def stop(self, grace: float = 0.0) -> None:
        """Give the worker `grace` seconds to exit by itself, then kill it and all that it started."""
        if self not in _running:
            return
        if grace > 0:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace)
        if (self._has_detached_children or not HAS_GROUPS) and self.process.poll() is None:
            kill_descendants(self.process.pid)
        kill_group(self.process.pid)
        self.process.kill()
        self.process.wait()
        self._disconnect()

    def exit_reason(self) -> str:
        """How a stopped worker ended: `exit status 1`, or `signal 9, Killed`."""
        code = self.process.returncode
        return f"signal {-code}, {signal.strsignal(-code)}" if code < 0 else f"exit status {code}"

    def _disconnect(self) -> None:
        _running.discard(self)
        self._ended = True
        self._stdin.close()
        self._stdout.close()

    def _write(self) -> None:
        try:
            written = self._stdin.write(self._unsent)
        except (OSError, ValueError):  # the worker has died, which the next read will show
            written = len(self._unsent)
        if written:
            del self._unsent[:written]
            self.last_active = time.monotonic()

    def _read(self) -> bool:
        """Read once from the pipe, and say whether any bytes came."""
        try:
            data = pipes.read(self._stdout)
        except (OSError, ValueError):
            data = b""
        if not data:
            self._ended = self._ended or data is not None
            return False
        self.last_active = time.monotonic()
        *line_ends, rest = data.split(b"\n")
        for line_end in line_ends:
            self._messages.append(bytes(self._partial_message + line_end))
            self._partial_message.clear()
        self._partial_message += rest
        return True

    def _notice_exit(self) -> None:
        """Mark a dead worker as ended, even if a process that it forked holds its pipe open."""
        if self.process.poll() is not None:
            while not self._messages and self._read():
                pass
            if not self._messages:
                self._ended = True

    def _private_memory(self) -> int:
        """Resident bytes, not counting mapped libraries."""
        import psutil

        try:
            process = psutil.Process(self.process.pid)
            # On Windows, a virtual environment's `python` is a launcher, and the work is done in its child.
            used = [one.memory_info() for one in (process, *(() if HAS_GROUPS else process.children(recursive=True)))]
        except psutil.Error:
            return 0
        return sum(int(one.rss - getattr(one, "shared", 0)) for one in used)


def python_worker(
    module: str, environment: Mapping[str, str], *, stderr: int | None = None, has_detached_children: bool = False
) -> Worker:
    """Start `python -m module` with our import path. The module must call `child.connect`."""
    path = os.pathsep.join([str(Path(__file__).parents[2]), *(str(entry) for entry in sys.path if entry)])
    return Worker(
        [sys.executable, "-P", "-m", module, str(os.getpid())],
        {**environment, "PYTHONPATH": path},
        stderr=stderr,
        has_detached_children=has_detached_children,
    )


def wait(workers: Sequence[Worker], seconds: float) -> bool:
    """Move bytes to and from `workers` until one has a message or has ended. False if `seconds` pass first."""
    deadline = time.monotonic() + seconds
    while not any(map(Worker.can_receive, workers)):
        left = deadline - time.monotonic()
        _transfer(workers, max(left, 0))
        if left <= 0:
            break
    for worker in workers:
        if not worker.can_receive():
            worker._notice_exit()
    return any(map(Worker.can_receive, workers))


def _transfer(workers: Sequence[Worker], seconds: float) -> None:
    readers = [worker._stdout for worker in workers]
    writers = [worker._stdin for worker in workers if worker._unsent]
    try:
        ready = set(pipes.ready(readers, writers, seconds))
    except ValueError:  # the program is exiting, and has closed a pipe under this thread
        return
    for worker in workers:
        if worker._stdin in ready:
            worker._write()
        if worker._stdout in ready:
            worker._read()


@atexit.register
def _stop_all() -> None:
    for worker in list(_running):
        worker.stop()


def _forget_all() -> None:
    """After a fork the workers are still the parent's. Holding their pipes open would hide its death from them."""
    for worker in list(_running):
        worker._disconnect()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_all)
