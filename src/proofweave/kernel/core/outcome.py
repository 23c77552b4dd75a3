"""What one logic makes of one claim."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from proofweave.kernel.core.basis import NO_BASIS, Basis, join
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.status import FaultKind
from proofweave.kernel.core.terms import Term

StepStatus = Literal[
    "verified", "contradicted", "unsupported", "defeated", "tie", "conflict", "unknown", "solver_error"
]

_KINDS: dict[StepStatus, FaultKind | None] = {
    "verified": None,
    "contradicted": "contradiction",
    "unsupported": "invalid_inference",
    "defeated": "defeated",
    "tie": "tie",
    "conflict": "conflict",
    "unknown": "undecided",
    "solver_error": "undecided",
}


@dataclass(frozen=True)
class Outcome:
    """A logic's result, before or after the gate.

    Attributes:
        uses: The facts and premises that it was found from.
        takes: What it adds to their bases, such as a hypothesis.
        commitments: All that it takes as absent, as a hypothesis or by default. These formulas must be consistent with
            the rest of the chain, and may not be built on.
        absent: The atoms that it takes as false only because nothing gives them. No other logic may supply one.
        confined: Why a verified claim may not leave its logic, if it may not.
        failure: The kind of fault, where it is not the usual one for the status.
        trace: The logic's working, which only `explain` reads.
        detail: What `explain` has made of it.
    """

    status: StepStatus
    logic: str
    message: str = ""
    uses: tuple[Fact, ...] = ()
    takes: Basis = NO_BASIS
    commitments: tuple[Term, ...] = ()
    absent: tuple[Term, ...] = ()
    confined: str = ""
    failure: FaultKind | None = None
    trace: object = None
    detail: Mapping[str, Any] = field(default_factory=dict)

    @property
    def kind(self) -> FaultKind | None:
        return self.failure or _KINDS[self.status]

    @property
    def stands(self) -> bool:
        return self.status == "verified" and not self.confined

    @property
    def is_open(self) -> bool:
        return self.status in ("unknown", "solver_error")

    @cached_property
    def basis(self) -> Basis:
        return join([self.takes, *(fact.basis for fact in self.uses)])


def listing(words: Iterable[str], most: int = 8) -> str:
    """`a, b and c`, cut short after `most`."""
    items = list(dict.fromkeys(words))
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def ancestry(facts: Iterable[Fact], stated: Mapping[Term, Fact] | None = None) -> list[Fact]:
    """`facts` and all that they were derived from. A derived fact that a step has `stated` is credited to that step."""
    found, queue = dict[Fact, None](), list(facts)
    for fact in queue:
        if fact.origin == "derived" and stated:
            fact = stated.get(fact.term, fact)
        if fact not in found:
            found[fact] = None
            queue += fact.parents
    return list(found)


def roots(facts: Iterable[Fact]) -> list[str]:
    """The ids of the premises and steps behind `facts`."""
    return list(dict.fromkeys(fact.id for fact in ancestry(facts) if fact.origin in ("premise", "step")))


def blamed(conflict: Iterable[Fact], formulas: Iterable[Term]) -> list[Term]:
    """Those of `formulas` that have a part in a conflict."""
    involved = {fact.term for fact in ancestry(conflict)}
    return [formula for formula in formulas if formula in involved]
