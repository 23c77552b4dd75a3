"""The outermost stage of a command's work on one case."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from proofweave.runtime.stages import stage

P = ParamSpec("P")
Row = dict[str, Any]


def staged(name: str) -> Callable[[Callable[P, Row]], Callable[P, Row]]:
    """Runs a function that gives a record or a decision as the stage `name`, which is told the outcome."""

    def decorate(function: Callable[P, Row]) -> Callable[P, Row]:
        @wraps(function)
        def run(*args: P.args, **kwargs: P.kwargs) -> Row:
            with stage(name) as running:
                row = function(*args, **kwargs)
                failure = row.get("failure") or {}
                running.attributes |= {f"proofweave.{key}": row.get(key) for key in ("status", "label", "assurance")}
                running.attributes["proofweave.failure.kind"] = failure.get("kind")
                running.text["proofweave.case.id"] = row.get("id")
                running.text |= {f"proofweave.failure.{key}": failure.get(key) for key in ("at", "message")}
            return row

        return run

    return decorate
