"""The outcome of comparing a statement with its text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    """`faithful`: code found no difference. `assumption`: the text does not say it. `unfaithful`: it says otherwise."""

    kind: Literal["faithful", "assumption", "unfaithful"]
    reason: str


FAITHFUL = Finding("faithful", "Code found no number, unit, comparison or negation that differs from the text.")


def assumption(reason: str) -> Finding:
    return Finding("assumption", reason)


def unfaithful(reason: str) -> Finding:
    return Finding("unfaithful", reason)


def gravest(findings: Iterable[Finding]) -> Finding:
    """The first `unfaithful` finding, or else the first `assumption`."""
    worst = FAITHFUL
    for finding in findings:
        if finding.kind == "unfaithful":
            return finding
        if worst.kind == "faithful":
            worst = finding
    return worst
