"""An engine's worker process. A request is `[engine, task, seconds]` in JSON; a reply holds `result` or `error`."""

import importlib
import json
import sys

from proofweave.runtime.child import connect, limit_memory, limit_processor_time

MEMORY_LIMIT = 3 << 30
ENGINES = ("z3_worker", "clingo_worker", "problog_worker")


def main() -> None:
    limit_memory(MEMORY_LIMIT)
    parent = connect()
    sys.setrecursionlimit(20_000)
    while True:
        engine, task, seconds = json.loads(parent.receive())
        limit_processor_time(seconds + 5)  # only a backstop: the parent enforces the deadline
        try:
            if engine not in ENGINES:
                raise ValueError(f"there is no engine {engine!r}")
            reply = {"result": importlib.import_module(f"proofweave.engines.{engine}").solve(task, seconds)}
        except Exception as error:
            reply = {"error": f"{type(error).__name__}: {error}"[:300]}
        parent.send(json.dumps(reply).encode())


if __name__ == "__main__":
    main()
