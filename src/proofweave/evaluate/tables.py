"""Measurements as tables for a terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from proofweave.evaluate.systems import caption
from proofweave.report.text import as_text

Report = Mapping[str, Any]

_THREE_WAY = {
    "cases": "cases", "accuracy": "accuracy", "unknown_rate": "Unknown", "epistemic_unknown_rate": "idle Unknown",
    "coverage": "coverage", "false_accept_rate": "false accepts", "answered_accuracy": "answered accuracy",
    "calls": "calls", "undecided": "undecided", "errors": "errors",
}  # fmt: skip
_VERDICTS = {
    "cases": "cases", "accuracy": "accuracy", "f1": "F1", "coverage": "coverage", "false_accept_rate": "false accepts",
    "false_alarm_rate": "false alarms", "step_localization": "located", "abstentions": "abstained", "errors": "errors",
}  # fmt: skip
_PROOFS = {
    "step_accuracy": "steps", "chain_accuracy": "chains", "bridge_accuracy": "bridges", "kind_localization": "kind",
    "validator_localization": "validator", "escalation_accuracy": "escalation", "violation_rate": "violations",
    "brier": "Brier", "processbench_f1_unflagged": "ProcessBench F1",
    "invalid_composition_rate": "invalid compositions",
    "first_formalization_rate": "formalized at once", "final_formalization_rate": "formalized",
}  # fmt: skip


def _cell(value: object) -> str:
    if isinstance(value, float):
        # A rare false accept must not be shown as none, nor a near miss as perfect.
        return f"{value:.3f}" if value in (0, 1) or round(value, 3) not in (0, 1) else f"{value:.6f}"
    if value is None:
        return "-"
    return f"{value:,}" if isinstance(value, int) else as_text(value)


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Columns of text, without those that hold nothing. Lines are never wrapped or cut."""
    lines = [list(map(as_text, head)), *([_cell(value) for value in row] for row in rows)]
    columns = [column for column in zip(*lines, strict=True) if set(column[1:]) != {"-"}]
    padded = [
        [(cell.rjust if n else cell.ljust)(max(map(len, column))) for cell in column]
        for n, column in enumerate(columns)
    ]
    return "\n".join([as_text(title), *("  ".join(row) for row in zip(*padded, strict=True))])


def _metrics(title: str, columns: Mapping[str, str], reports: Mapping[str, Report]) -> str:
    rows = ([name, *(report[key] for key in columns)] for name, report in reports.items())
    return table(title, ["", *columns.values()], rows)


def render(reports: Sequence[Report], *, three_way: bool) -> Iterator[str]:
    """The tables for the systems of one run."""
    systems, first = {caption(report["system"]): report for report in reports}, reports[0]
    columns = _THREE_WAY if three_way else _VERDICTS
    yield _metrics(first["dataset"], columns, systems)
    if not three_way:
        yield _metrics("In detail", _PROOFS, systems)
    if len(first["by_dataset"]) > 1:
        for name, report in systems.items():
            yield _metrics(f"{name}, by data set", columns, report["by_dataset"])
    if len(regimes := first.get("by_regime", ())) > 1:
        rows = ([name, *(group["f1"] for group in report["by_regime"].values())] for name, report in systems.items())
        yield table("F1 by regime", ["", *regimes], rows)
    if planted := first.get("by_mechanism"):
        counts = (
            [key, group["cases"], *(report["by_mechanism"][key]["accepted"] for report in reports)]
            for key, group in planted.items()
        )
        yield table("Planted faults let through, by what should catch them", ["", "cases", *systems], counts)
    for name, report in systems.items():
        if three_way or len(systems) == 1:
            matrix = report["confusion"]
            head = ["", *next(iter(matrix.values()))]
            yield table(f"{name}, by gold label", head, ([gold, *row.values()] for gold, row in matrix.items()))
        if branches := report.get("branches"):
            tallies = ([branch, *tally.values()] for branch, tally in branches.items())
            yield table(f"{name}, by branch", ["", "cases", "right"], tallies)
    if others := [report for report in reports if "comparison" in report]:
        yield _comparisons(caption(first["system"]), others)
    for name, report in systems.items():
        if report["misses"]:
            title = f"{name} missed {report['missed']:,}. The first {len(report['misses']):,}:"
            yield "\n".join([title, *map(_miss, report["misses"])])


def _comparisons(baseline: str, reports: Sequence[Report]) -> str:
    def interval(found: Report) -> str:
        ends = "" if found["low"] is None else f" [{found['low']:+.3f}, {found['high']:+.3f}]"
        return f"{found['difference']:+.3f}{ends}"

    metrics = [key for key in reports[0]["comparison"] if key not in ("baseline", "mcnemar")]
    rows = []
    for report in reports:
        found = report["comparison"]
        intervals = (interval(found[key]) for key in metrics)
        rows.append([caption(report["system"]), *intervals, f"{found['mcnemar']['p_holm']:.2g}"])
    head = ["", *(key.replace("_", " ") for key in metrics), "McNemar p (Holm)"]
    return table(f"Difference from {baseline}, with 95% intervals", head, rows)


def _miss(miss: Report) -> str:
    gold, failure = miss["gold"], miss["failure"]
    place = f" at {gold['at']}" if "at" in gold else ""
    wanted = f"{gold['label']}{place} {gold.get('fault', '')}".strip()
    why = miss["cause"] or (failure and f"{failure['at']} ({failure['kind']}): {failure['message']}")
    return as_text(f"  {miss['row'] or miss['id']}: gold {wanted}; got {miss['got']}{f'; {why}' if why else ''}")
