"""What `policy check` and `policy diff` found, as lines of text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from proofweave.authoring.diff import Comparison
from proofweave.authoring.findings import Report
from proofweave.report.text import counted

MOST_INPUTS_SHOWN = 20


def _inputs(inputs: Sequence[str], setting: str) -> Iterator[str]:
    shown = [*filter(None, [setting]), *inputs[:MOST_INPUTS_SHOWN]]
    if len(inputs) > MOST_INPUTS_SHOWN:
        shown.append(f"and {len(inputs) - MOST_INPUTS_SHOWN:,} more")
    if shown:
        yield f"    with {'; '.join(shown)}"


def report_lines(report: Report) -> Iterator[str]:
    for finding in report.findings:
        yield f"{finding.kind}: {finding.message}"
        yield from _inputs(finding.inputs, finding.setting)
    yield from (f"not settled: {text}" for text in report.open)
    yield from (f"note: {text}" for text in report.notes)
    left = f", and {counted(len(report.open), 'question')} not settled" if report.open else ""
    yield f"{counted(len(report.findings), 'fault') if report.findings else 'No faults'} found{left}."


def comparison_lines(comparison: Comparison) -> Iterator[str]:
    for difference in comparison.differences:
        yield difference.message
        if witness := difference.witness:
            yield from _inputs(witness.inputs, difference.setting)
            asked = "the call" if witness.case.call else witness.case.goal
            yield f"    {asked} was {witness.old}, and is {witness.new}"
    yield from (f"not settled: {text}" for text in comparison.open)
    yield {
        "equal": f"Equal, by proof (assurance: {comparison.assurance}).",
        "different": f"Different: {counted(len(comparison.differences), 'change')}.",
        "undecided": "Undecided: the versions were not proved equal, and no case was found on which they differ.",
    }[comparison.status]


def comparison_json(comparison: Comparison) -> dict[str, Any]:
    differences = []
    for difference in comparison.differences:
        entry: dict[str, Any] = {"message": difference.message}
        if witness := difference.witness:
            entry |= witness._asdict() | {"case": witness.case.dump(), "setting": difference.setting}
        differences.append(entry)
    return {
        "status": comparison.status,
        "differences": differences,
        "open": comparison.open,
        "assurance": comparison.assurance if comparison.status == "equal" else None,
    }
