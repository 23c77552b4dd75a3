"""The inside of a Python worker: its connection to the parent, and the limits that it puts on itself."""

import faulthandler
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, NoReturn

from proofweave.runtime.process_tree import kill_descendants, kill_group

PARENT_CHECK_INTERVAL = 0.2  # seconds


class Connection:
    """The child's end of a `worker.Worker`. If the parent has gone, either method ends this process."""

    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self._requests, self._replies = requests, replies

    def receive(self) -> bytes:
        line = self._requests.readline()
        if not line.endswith(b"\n"):
            _exit_with_descendants()
        return line[:-1]

    def send(self, message: bytes) -> None:
        try:
            self._replies.write(message + b"\n")
            self._replies.flush()
        except OSError:
            _exit_with_descendants()


def connect() -> Connection:
    """Take over standard input and output, and end when the parent does. For a process from `python_worker`.

    Other code then finds its input empty, and what it prints goes to standard error, never among the replies.
    """
    null = os.open(os.devnull, os.O_RDWR)  # opened first, so that it stands in for a closed standard error
    connection = Connection(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    os.dup2(null, 0)
    os.dup2(2, 1)
    threading.Thread(target=_exit_after, args=(int(sys.argv[1]),), daemon=True).start()
    return connection


def limit_memory(size: int) -> None:
    """On Linux, cap the address space at `size` bytes, and write no core file on a crash."""
    if sys.platform == "linux":
        import resource

        inherited = resource.getrlimit(resource.RLIMIT_AS)[0]
        limit = size if inherited == resource.RLIM_INFINITY else min(inherited, size)
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """End this process if the block takes longer.

    The watchdog is a native thread. So it ends an orphan even when native code holds the GIL, and thereby starves the
    thread that watches the parent.
    """
    faulthandler.dump_traceback_later(seconds, file=2, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def _exit_after(parent: int) -> NoReturn:
    if sys.platform == "win32":  # there an orphan keeps its parent's id
        import psutil

        with suppress(psutil.Error):
            psutil.Process(parent).wait()
    else:
        while os.getppid() == parent:
            time.sleep(PARENT_CHECK_INTERVAL)
    _exit_with_descendants()


def _exit_with_descendants() -> NoReturn:
    with suppress(Exception):  # at the memory limit, even an import can fail
        kill_descendants(os.getpid())
    kill_group(os.getpid())
    os._exit(1)
