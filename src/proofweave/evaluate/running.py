"""Runs a system over examples, and scores each record as it comes. The job sees the case, and never its gold."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

from proofweave.cases.model import Case
from proofweave.errors import InputError
from proofweave.evaluate.gold import THREE_WAY, Example, Gold
from proofweave.evaluate.scoring import Scored
from proofweave.evaluate.systems import System, description
from proofweave.evaluate.three_way import three_way_metrics
from proofweave.evaluate.validation import validation_report
from proofweave.runtime.batch import run_batch

_KEPT = ("status", "error", "label", "entailment", "calls", "branch")


@dataclass(frozen=True)
class Batching:
    """How to run. `out` is a folder, with one file of records for each system."""

    jobs: int = 1
    scheduler: str | None = None
    out: Path | None = None
    inputs: Sequence[str | Path] = ()
    row_limit: Callable[[float], float] | None = None


@dataclass
class Measurement:
    """`report` is the system's JSON object. `rows` are cut down to what a paired comparison needs."""

    three_way: bool
    report: dict[str, Any] = field(default_factory=dict)
    rows: list[Scored] = field(default_factory=list)


def scored(system: System, examples: Iterable[Example], batching: Batching) -> Iterator[Scored]:
    """Each example's record beside its gold, in order."""
    golds = deque[Gold]()

    def cases() -> Iterator[Case]:
        for case, gold in examples:
            golds.append(gold)
            yield case

    if batching.out:
        batching.out.mkdir(parents=True, exist_ok=True)
    with run_batch(
        cases(),
        system.job,
        fingerprint=system.fingerprint,
        jobs=batching.jobs,
        threads=system.waits,
        scheduler=batching.scheduler,
        row_limit=batching.row_limit(system.budget) if batching.row_limit else None,
        out=batching.out / f"{system.name}.jsonl" if batching.out else None,
        inputs=batching.inputs,
    ) as batch:
        for result in batch:
            yield Scored(golds.popleft(), result.record)


def check_fit(system: System, example: Example) -> None:
    """Refuse a system that answers another question than the data asks."""
    three_way, name = example.gold.label in THREE_WAY, system.name
    if system.task == "decide" and not three_way:
        raise InputError(f"`{name}` answers True, False or Unknown, and this data is labelled sound or faulty")
    if system.task == "judge" and three_way:
        raise InputError(f"`{name}` judges reasoning, and this data is labelled True, False or Unknown. Use `single`")
    if system.task == "compose" and not example.case.candidates:
        raise InputError(f"`{name}` needs cases with `candidates`, such as those of synthetic:candidates")


def measure(
    system: System, examples: Iterable[Example], batching: Batching, *, misses: int = 0, paired: bool = False
) -> Measurement:
    """The metrics that fit the labels, and the first `misses` rows that the system got wrong.

    Unless the labels are three-way or the run is `paired`, no row is kept.
    """
    started, stream = time.monotonic(), iter(examples)
    if (first := next(stream, None)) is None:
        raise InputError("there are no cases to measure")
    check_fit(system, first)
    found = Measurement(first.gold.label in THREE_WAY)
    wrong: dict[str, Any] = {"missed": 0, "misses": [], "first_error": None}

    def watched() -> Iterator[Scored]:
        for row in scored(system, chain([first], stream), batching):
            wrong["first_error"] = wrong["first_error"] or row.record.get("error")
            if _is_missed(row, found.three_way):
                wrong["missed"] += 1
                if len(wrong["misses"]) < misses:
                    wrong["misses"].append(_miss(row, found.three_way))
            if paired or found.three_way:
                found.rows.append(_slim(row))
            yield row

    if system.task == "decide":
        deque(watched(), maxlen=0)
        metrics = {}
    else:
        metrics = validation_report(watched())
    if found.three_way:
        metrics = _three_way_report(found.rows, metrics)
    named = {"system": system.name, "description": description(system.name)}
    found.report = {**named, **metrics, "seconds": round(time.monotonic() - started, 3), **wrong}
    return found


def _three_way_report(rows: Sequence[Scored], as_verdicts: dict[str, Any]) -> dict[str, Any]:
    """The three-way metrics, pooled and by data set. `as_verdicts` is the same run scored as verdicts, or empty."""
    report = three_way_metrics(rows)
    if as_verdicts:
        report["as_verdicts"] = as_verdicts
    report["by_dataset"] = {
        name: three_way_metrics([row for row in rows if row.gold.dataset == name])
        for name in sorted({row.gold.dataset for row in rows})
    }
    return report


def _is_missed(row: Scored, three_way: bool) -> bool:
    if three_way:
        return row.answer != row.gold.label
    return not row.correct or (row.gold.at is not None and not row.located)


def _miss(row: Scored, three_way: bool) -> dict[str, Any]:
    gold = {key: getattr(row.gold, key) for key in ("label", "status", "at", "kind", "fault")}
    return {
        "id": row.gold.id,
        "row": row.gold.row or None,
        "gold": {key: value for key, value in gold.items() if value is not None},
        "got": row.answer if three_way else row.status,
        "failure": row.record.get("failure"),
        "cause": row.record.get("error") or row.record.get("cause"),
        "case": (row.record.get("record") or row.record).get("case"),
    }


def _slim(row: Scored) -> Scored:
    """A row with only the fields that the three-way metrics and a paired comparison read."""
    record = {key: row.record[key] for key in _KEPT if key in row.record}
    record["failure"] = {"kind": row.failure.get("kind"), "at": row.blamed}
    return Scored(replace(row.gold, steps={}, bridges={}), record)
