"""An engine's worker process. A request is `[engine, task, seconds]` in JSON; a reply holds `result` or `error`.

With a null task, the engine is only loaded.
"""

import importlib
import json
import sys

from proofweave.runtime.child import connect, limit_memory, time_limit

MEMORY_LIMIT = 3 << 30
ORPHAN_GRACE = 5.0  # seconds
ENGINES = ("z3_worker", "clingo_worker", "problog_worker")


def main() -> None:
    limit_memory(MEMORY_LIMIT)
    parent = connect()
    sys.setrecursionlimit(20_000)
    while True:
        engine, task, seconds = json.loads(parent.receive())
        try:
            if engine not in ENGINES:
                raise ValueError(f"there is no engine {engine!r}")
            with time_limit(seconds + ORPHAN_GRACE):  # only a backstop: the parent enforces the deadline
                solve = importlib.import_module(f"proofweave.engines.{engine}").solve
                reply = {"result": None if task is None else solve(task, seconds)}
        except Exception as error:
            reply = {"error": f"{type(error).__name__}: {error}"[:300]}
        parent.send(json.dumps(reply).encode())


if __name__ == "__main__":
    main()
