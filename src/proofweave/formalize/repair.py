"""The repair loop: ask a model, show it the faults that code finds in its reply, and ask again.

No solver runs here, so a model is never asked to change a translation because of its verdict.
"""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from proofweave.formalize.prompting import prompt
from proofweave.models import Call, Model, ReplyError, ask
from proofweave.runtime.memory import Memory

MAX_REPAIRS = 3
MOST_FAULTS_SHOWN = 20

Reply = TypeVar("Reply", bound=BaseModel)
Result = TypeVar("Result")


@dataclass(frozen=True)
class Fault:
    """Something wrong in a model's reply, at a premise, step or passage.

    The kind `form` is a reply that breaks the rules of its format, as by citing an id that does not exist. `coverage`
    is text that the reply leaves out.
    """

    at: str
    kind: Literal["syntax", "type", "unfaithful", "quote", "form", "coverage"]
    message: str

    @property
    def unreadable(self) -> bool:
        return self.kind in ("syntax", "type")


@dataclass
class Log:
    """The audit trail of a translation: each model call, each round's faults, and the seconds of each stage."""

    calls: list[Call] = field(default_factory=list)
    attempts: list[dict[str, Any]] = field(default_factory=list)
    timings: dict[str, float] = field(default_factory=dict)

    def extend(self, other: "Log") -> None:
        self.calls += other.calls
        self.attempts += other.attempts
        for stage, seconds in other.timings.items():
            self.spend(stage, seconds)

    def spend(self, stage: str, seconds: float) -> None:
        self.timings[stage] = round(self.timings.get(stage, 0) + seconds, 4)


@dataclass(frozen=True)
class Translator:
    """A model with the deadline, sample number and log of one translation. Different samples are independent."""

    model: Model
    deadline: float | None
    sample: int
    log: Log
    memory: Memory = field(default_factory=Memory)

    def ask(self, stage: str, task: str, schema: type[Reply]) -> Reply:
        started = time.monotonic()
        try:
            return ask(
                self.model, task, schema,
                stage=stage, system=prompt("system"), deadline=self.deadline, sample=self.sample, log=self.log.calls,
            )  # fmt: skip
        finally:
            self.log.spend(stage, time.monotonic() - started)

    def translate(
        self, stage: str, task: str, schema: type[Reply], read: Callable[[Reply], tuple[Result, list[Fault]]]
    ) -> tuple[Result, list[Fault]]:
        """Ask for `task`, and then for repairs while `read` finds faults. Returns the best round's result and faults.

        It stops after `MAX_REPAIRS` repairs, or when a repair is no better than the round before it.
        """
        rounds: list[tuple[Result, list[Fault]]] = []
        question = task
        for turn in range(MAX_REPAIRS + 1):
            entry: dict[str, Any] = {"stage": stage, "round": turn, "model": self.model.name, "sample": self.sample}
            try:
                reply = self.ask(stage, question, schema)
            except ReplyError as error:
                self.log.attempts.append({**entry, "errors": [asdict(Fault(stage, "form", str(error)))]})
                raise
            result, faults = read(reply)
            self.log.attempts.append({**entry, "errors": [asdict(fault) for fault in faults]})
            stuck = bool(rounds) and _severity(faults) >= _severity(rounds[-1][1])
            rounds.append((result, faults))
            if stuck or not faults:
                break
            shown = sorted(faults, key=lambda fault: not fault.unreadable)[:MOST_FAULTS_SHOWN]
            listed = "\n".join(f"- {fault.message}" for fault in shown)
            question = prompt("repair", task=task, reply=reply.model_dump_json(exclude_defaults=True), faults=listed)
        return min(rounds, key=lambda done: _severity(done[1]))


def _severity(faults: list[Fault]) -> tuple[int, int, int]:
    """A sort key for rounds: fewest unreadable statements, then fewest unfaithful ones, then fewest faults."""
    return sum(fault.unreadable for fault in faults), sum(fault.kind == "unfaithful" for fault in faults), len(faults)
