"""Lean as a worker process that runs `Driver.lean`. Any thread may borrow one, and has it to itself.

Up to four Lean processes stay warm for each Python process, and any thread may use them. Each theorem is elaborated
against the same fixed environment, so none can affect another. A process is killed when a proof passes its deadline or
3 GB of memory, and it exits when its parent dies. No file is written.
"""

import json
import subprocess
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from proofweave.engines.lean.locate import Toolchain, environment
from proofweave.runtime.pool import Pool, StillStarting
from proofweave.runtime.worker import OutOfTime, Worker, WorkerFailed

MAX_PROCESSES = 4
# Of resident memory, watched from outside: Lean aborts under a limit on its address space.
MEMORY_LIMIT = 3 << 30
# Lean never frees some of what a theorem allocates, so a process is replaced now and then.
MAX_REQUESTS = 2000
_DRIVER = str(Path(__file__).with_name("Driver.lean"))


class Lean(Worker):
    """One Lean process. The driver ends it when its input closes, so it cannot outlive us."""

    def __init__(self, toolchain: Toolchain) -> None:
        modules = ["Init", "Mathlib"] if toolchain.libraries else ["Init"]
        super().__init__(
            [toolchain.program, "--threads=1", "--run", _DRIVER, *modules],
            environment() | ({"LEAN_PATH": toolchain.libraries} if toolchain.libraries else {}),
            stderr=subprocess.STDOUT,
        )
        self.toolchain = toolchain
        self._has_started = False

    def check(self, source: str, deadline: float) -> dict[str, Any]:
        """The driver's reply to the source of a theorem. Raises `WorkerFailed` if none comes."""
        if not self._has_started:
            try:
                self._reply(deadline)  # the driver sends one unasked, once its modules are loaded
            except OutOfTime:
                raise StillStarting from None
            self._has_started = True
        self.send(json.dumps(source, ensure_ascii=False).encode())
        return self._reply(deadline)

    def _reply(self, deadline: float) -> dict[str, Any]:
        message = self.receive(deadline, memory_limit=MEMORY_LIMIT) or b""
        output = (message + b"\n" + self.unread_output()).decode(errors="replace")
        with suppress(ValueError):
            match json.loads(output):
                case {"errors": list()} as reply:
                    return dict(reply)
                case {"failure": str(failure)}:
                    output = failure
        cause = " ".join(output.replace(_DRIVER, "Driver.lean").split())[:300]
        raise WorkerFailed(cause or "it crashed", crashed=True)


_pool: Pool[Lean] = Pool(max_idle=MAX_PROCESSES, max_busy=MAX_PROCESSES, max_messages=MAX_REQUESTS)


def borrowed(toolchain: Toolchain, deadline: float) -> AbstractContextManager[Lean]:
    """A Lean process for a `with` block, warm if there is one. It is killed if the block raises."""
    return _pool.borrow(lambda: Lean(toolchain), deadline, suits=lambda lean: lean.toolchain == toolchain)


def stop_all() -> None:
    """Stop the warm processes. The next theorem starts a new one."""
    _pool.stop_idle()
