"""One row's task and result, and the tally of a batch."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from proofweave.cases.digest import data_digest
from proofweave.cases.model import Case
from proofweave.errors import ProofweaveError
from proofweave.runtime.stages import Stage, Watch, recording

Job = Callable[[Case], Mapping[str, Any]]
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""Gives a saved result in the current format: the very same object, if it is in that format already."""

RUN_TAG = "pw1-"
LINE_START = f'{{"run": "{RUN_TAG}'  # `run` comes first, so that even a torn line is recognised as a result


class Result(NamedTuple):
    """The outcome of one row: a record, or an error."""

    line: str  # JSON in ASCII, with no line end: what `--json` prints and `--out` saves
    status: str | None = None
    error: str | None = None
    resumed: bool = False
    stages: tuple[Stage, ...] = ()  # on their way from a worker process to the caller

    @property
    def record(self) -> dict[str, Any]:
        """The line, parsed anew."""
        record: dict[str, Any] = json.loads(self.line)
        return record


def as_result(line: str, record: Mapping[str, Any], *, resumed: bool = False) -> Result:
    status, error = record.get("status"), record.get("error")
    return Result(line, None if status is None else str(status), None if error is None else str(error), resumed)


def _digest(text: str, size: int) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:size]


def settings_key(fingerprint: str) -> str:
    """A hash of the settings. It is the prefix of the `run` field of every line made under them."""
    return f"{RUN_TAG}{_digest(fingerprint, 24)}-"


def run_key(settings: str, case: Case) -> str:
    """The `run` field of a line. A saved result is reused only if this hash of the settings and case is the same."""
    fields = case.model_dump(exclude_unset=True, exclude={"data": True, "policy": {"data"}})
    data = [case.data, case.policy.data if case.policy else {}]
    return settings + _digest(json.dumps(fields, default=str) + (data_digest(data) if any(data) else ""), 32)


def error_result(run: str, id: str, message: str) -> Result:
    return Result(json.dumps({"run": run, "id": id, "error": message}), None, message)


class Task(NamedTuple):
    """A case that is waiting for its result."""

    position: int  # in the input, from 0
    case: Case
    run: str  # see `run_key`
    place: str  # for errors: `cases.jsonl, line 8`
    observed: bool = False  # whether the caller wants to hear of its stages

    def failed(self, cause: str) -> Result:
        return error_result(self.run, self.case.id, f"{self.place}: {cause}" if self.place else cause)

    def perform(self, job: Job) -> Result:
        """Run `job` on the case. An exception becomes an error row.

        A result that an outage may have spoilt names the failed stages under `retry`, and is not resumed from.
        """
        outages: set[str] = set()

        def note(stage: Stage) -> None:
            if stage.outage:
                outages.add(stage.name)

        try:
            with Watch(note):
                record = {"run": self.run, "id": self.case.id, **job(self.case)}
            record["run"] = self.run
            if outages and record.get("status") != "supported":
                record["retry"] = sorted(outages)
            return as_result(json.dumps(record, allow_nan=False), record)
        except ProofweaveError as error:
            return self.failed(str(error))
        except (Exception, SystemExit) as error:
            return self.failed(f"{type(error).__name__}: {error}")

    def perform_in_worker(self, job: Job) -> Result:
        """`perform`, in another process than the caller's."""
        with recording() as stages:
            result = self.perform(job)
        return result._replace(stages=tuple(stages)) if self.observed else result


Finished = list[tuple[int, Result]]  # results by their place in the input


@dataclass
class Summary:
    """The tally of the rows yielded so far. `str` gives the closing line."""

    rows: int = 0
    errors: int = 0
    resumed: int = 0
    seconds: float = 0.0
    statuses: Counter[str] = field(default_factory=Counter)
    set_aside: str | None = None  # the file to which saved results of other cases or settings were moved

    def add(self, result: Result) -> None:
        self.rows += 1
        self.resumed += result.resumed
        if result.error is not None:
            self.errors += 1
        elif result.status is not None:
            self.statuses[result.status] += 1

    @property
    def exit_status(self) -> int:
        """2 if a row could not be read or run, 1 if one has a status other than `supported`, and otherwise 0."""
        return 2 if self.errors else int(any(status != "supported" for status in self.statuses))

    def __str__(self) -> str:
        counts = [f"{count:,} {status}" for status, count in self.statuses.most_common()]
        if others := self.rows - self.errors - self.statuses.total():
            counts.append(f"{others:,} done")
        if self.errors:
            counts.append(f"{self.errors:,} not read or run")
        text = f"{self.rows:,} case{'s' * (self.rows != 1)} in {self.seconds:.1f} s: {', '.join(counts) or 'none'}."
        if self.resumed:
            text += f" {self.resumed:,} came from an earlier run."
        if self.set_aside:
            text += f" Results of other cases or settings were moved to {self.set_aside}."
        return f"{text} Exit status {self.exit_status}."
