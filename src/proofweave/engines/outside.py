"""Puts a task to an outside engine, in its worker process."""

from collections.abc import Callable
from typing import Any

from proofweave.engines.budget import Budget
from proofweave.kernel.certificates.obligations import Answer, Open

MAX_SHOWN_INPUT = 20_000


def consult(engine: str, task: Any, shown: str, budget: Budget, part: float, read: Callable[[Any], Answer]) -> Answer:
    """The engine's reply as `read` takes it, or an open answer. `shown` is the task as text, for the record."""
    from proofweave.engines.workers import WorkerFailed, call

    shown = shown if len(shown) < MAX_SHOWN_INPUT else shown[:MAX_SHOWN_INPUT] + "…"
    try:
        reply = call(f"{engine.lower()}_worker", task, budget.share(part), budget.expired)
    except WorkerFailed as error:
        return Answer(engine, Open(failed=error.crashed), note=f"{engine} gave no answer: {error}", input=shown)
    return read(reply)._replace(input=shown)
