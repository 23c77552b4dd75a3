"""Killing the processes that a worker has started."""

import os
import signal
import sys
from contextlib import suppress


def kill_group(leader: int) -> None:
    """Kill a process group, even one whose leader has died. Each worker leads a group of its own."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def kill_descendants(pid: int) -> None:
    """Kill the descendants of a living process, in any group. It scans every process, so it takes milliseconds."""
    import psutil

    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()
