"""The status function: from the faults that were found to one verdict."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from proofweave.kernel.basis import weakest


class Fault(NamedTuple):
    """`position` orders faults along the chain: step n, counted from 0, is at 2n + 1."""

    at: str
    kind: str
    message: str
    position: int = 0
    detail: Mapping[str, Any] = {}


_UNREADABLE = ("formalization", "unfaithful")
_ROWS = (
    ("translation_failure", ("bridge",)),
    ("cross_logic_conflict", ("conflict",)),
    ("defeated", ("defeated",)),
    ("unsupported", ("contradiction", "invalid_inference", "unsupported_premise", "inadmissible_label", "circular")),
)
OPEN = ("tie", "undecided", "unchecked")


def status_of(faults: Sequence[Fault], refuted: bool, assurance: str, least: str) -> tuple[str, Fault | None]:
    """`refuted` says that a logic with veto refutes the goal strictly. `least` is the policy's `min_assurance`."""
    ordered = sorted(faults, key=lambda fault: fault.position)

    def first(kinds: Sequence[str]) -> Fault | None:
        return next((fault for fault in ordered if fault.kind in kinds), None)

    if fault := first(_UNREADABLE):
        return "translation_failure", fault
    if fault := first(["inconsistent_premises"]):
        return "uncertain", fault
    definite = first([kind for _, kinds in _ROWS for kind in kinds])
    if weakest(assurance, least) != least and (refuted or definite or not ordered):
        message = f"The result has assurance `{assurance}`, and the policy asks for `{least}` or better."
        return "uncertain", Fault(definite.at if definite else "goal", "undecided", message)
    if refuted:
        return "contradicted", definite or Fault("goal", "contradiction", "The premises refute the goal.")
    for status, kinds in _ROWS:
        if fault := first(kinds):
            return status, fault
    return ("uncertain", ordered[0]) if ordered else ("supported", None)
