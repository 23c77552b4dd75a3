"""The status function: from the faults that were found to one verdict."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from proofweave.kernel.core.basis import Assurance, meets

Status = Literal[
    "supported", "unsupported", "contradicted", "defeated", "cross_logic_conflict", "translation_failure", "uncertain"
]
FaultKind = Literal[
    "formalization", "unfaithful", "inconsistent_premises", "bridge", "conflict", "defeated", "contradiction",
    "invalid_inference", "unsupported_premise", "inadmissible_label", "circular", "tie", "undecided", "unchecked",
]  # fmt: skip


class Fault(NamedTuple):
    """`position` orders faults along the chain: step n, counted from 0, is at 2n + 1."""

    at: str
    kind: FaultKind
    message: str
    position: int = 0
    detail: Mapping[str, Any] = {}


OPEN: tuple[FaultKind, ...] = ("tie", "undecided", "unchecked")
"""The kinds of fault that leave a claim open, and show nothing against it."""

_DEFINITE: dict[Status, tuple[FaultKind, ...]] = {
    "translation_failure": ("bridge",),
    "cross_logic_conflict": ("conflict",),
    "defeated": ("defeated",),
    "unsupported": ("contradiction", "invalid_inference", "unsupported_premise", "inadmissible_label", "circular"),
}


def status_of(
    faults: Sequence[Fault], refuted: bool, assurance: Assurance, least: Assurance
) -> tuple[Status, Fault | None]:
    """The first row of the table of verdicts that applies, and the fault to name.

    `refuted` says that a logic with veto refutes the goal strictly. `least` is the policy's `min_assurance`.
    """
    ordered = sorted(faults, key=lambda fault: fault.position)

    def first(*kinds: FaultKind) -> Fault | None:
        return next((fault for fault in ordered if fault.kind in kinds), None)

    if fault := first("formalization", "unfaithful"):
        return "translation_failure", fault
    if fault := first("inconsistent_premises"):
        return "uncertain", fault
    definite = next((fault for fault in ordered if fault.kind not in OPEN), None)
    if not meets(assurance, least) and (refuted or definite or not ordered):
        message = f"The result has assurance `{assurance}`, and the policy asks for `{least}` or better."
        return "uncertain", Fault(definite.at if definite else "goal", "undecided", message)
    if refuted:
        return "contradicted", definite or Fault("goal", "contradiction", "The premises refute the goal.")
    for status, kinds in _DEFINITE.items():
        if fault := first(*kinds):
            return status, fault
    return ("uncertain", ordered[0]) if ordered else ("supported", None)
