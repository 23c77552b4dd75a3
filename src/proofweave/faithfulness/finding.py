"""The outcome of comparing a statement with its text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    """`faithful`: code found no difference. `assumption`: the text does not say it. `unfaithful`: it says otherwise.

    It is `of_another` if the text is only about something else there, so that it may say the formula elsewhere.
    """

    kind: Literal["faithful", "assumption", "unfaithful"]
    reason: str
    of_another: bool = False


FAITHFUL = Finding("faithful", "Code found no difference between the formula and its text.")


def assumption(reason: str) -> Finding:
    return Finding("assumption", reason)


def unfaithful(reason: str, *, of_another: bool = False) -> Finding:
    return Finding("unfaithful", reason, of_another)


def gravest(findings: Iterable[Finding]) -> Finding:
    """The first `unfaithful` finding, or else the first `assumption`."""
    worst = FAITHFUL
    for finding in findings:
        if finding.kind == "unfaithful":
            return finding
        if worst.kind == "faithful":
            worst = finding
    return worst
