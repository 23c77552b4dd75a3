"""How the cost of bridges grows with the logics, the length, the rate of crossing and the number of models."""

import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from proofweave.cases.model import Case
from proofweave.evaluate.plots import plot_scaling
from proofweave.evaluate.synthetic.ladder import ladder
from proofweave.pipeline.compose import Composer
from proofweave.pipeline.replay import Audit, recheck_record
from proofweave.pipeline.verifier import Verifier
from proofweave.records.bridges import SCHEMAS

Row = dict[str, Any]

GRAPHS = 10
BASE: dict[str, Any] = {"logics": 4, "length": 10, "crossing": 0.5, "models": 3}
SWEEPS: dict[str, Sequence[float]] = {
    "logics": (2, 4, 6, 7),
    "length": (5, 10, 20, 40, 80),
    "crossing": (0, 0.25, 0.5, 1),
    "models": (1, 3, 5, 8, 10),
}


def _independent(case: Case, timeout: float | None) -> list[Row]:
    chains = (case.model_copy(update={"steps": one.steps, "candidates": []}) for one in case.candidates)
    return list(map(Verifier(timeout=timeout), chains))


STRATEGIES: dict[str, Callable[[Case, float | None], list[Row]]] = {
    "independent": _independent,
    "compose": lambda case, timeout: [Composer(timeout=timeout)(case)],
}


def _graph(strategy: str, case: Case, timeout: float | None) -> dict[str, float]:
    """Replaying a record is all the kernel's work, bridges included, and none of the engines'."""
    started = time.perf_counter()
    records = STRATEGIES[strategy](case, timeout)
    verified = time.perf_counter()
    for record in records:
        recheck_record(record, Audit(timeout=Verifier(timeout=timeout).budget))
    bridges = [bridge for record in records for bridge in record["bridges"]]
    failed = sum(step["status"] != "verified" for record in records for step in record["steps"])
    composition = records[0].get("composition")
    return {
        "supported": any(record["status"] == "supported" for record in records),
        "connections": composition["joins_examined"] if composition else sum(len(r["steps"]) - 2 for r in records),
        "bridges": len(bridges),
        "schemas_used": len({bridge["schema"] for bridge in bridges}),
        "refused": len(composition["refused"]) if composition else failed,
        "replay_seconds": time.perf_counter() - verified,
        "seconds": verified - started,
    }


def _peak(strategy: str, case: Case, timeout: float | None) -> float:
    """Megabytes that Python allocates, in a run of its own because tracing is slow. It also warms the engines."""
    tracemalloc.start()
    try:
        STRATEGIES[strategy](case, timeout)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def point(setting: Row, graphs: int, seed: int, timeout: float | None = None) -> Iterator[Row]:
    """For each strategy, the means over `graphs` proof graphs of one setting."""
    cases = [Case.model_validate(ladder(Random(f"scaling-{seed}-{n}"), **setting)) for n in range(graphs)]
    for strategy in STRATEGIES:
        peak = _peak(strategy, cases[0], timeout)
        found = [_graph(strategy, case, timeout) for case in cases]
        means = {key: fmean(one[key] for one in found) for key in found[0]}
        yield {**setting, "strategy": strategy, "schemas": len(SCHEMAS), **means, "peak_mb": peak}


def experiment(graphs: int, seed: int, timeout: float | None = None) -> Iterator[Row]:
    """Varies one thing at a time, from `BASE`."""
    warm = Case.model_validate(ladder(Random(seed), logics=7, length=20, crossing=1, models=1))
    Composer(timeout=timeout)(warm)  # Imports and the engines' start are no part of any setting.
    base = list(point(BASE, graphs, seed, timeout))
    for varied, values in SWEEPS.items():
        for value in values:
            rows = base if value == BASE[varied] else point(BASE | {varied: value}, graphs, seed, timeout)
            yield from ({"varied": varied, **row} for row in rows)


def plot(rows: Sequence[Row], folder: Path) -> None:
    for varied in SWEEPS:
        for cost in ("bridges", "seconds"):
            series = {
                name: {row[varied]: row[cost] for row in rows if (row["varied"], row["strategy"]) == (varied, name)}
                for name in STRATEGIES
            }
            plot_scaling(series, folder / f"{cost}-by-{varied}.png", x=varied, y=cost, title="synthetic chains")
