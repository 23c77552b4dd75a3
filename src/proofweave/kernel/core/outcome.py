"""What one logic makes of one claim."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from proofweave.kernel.basis import Basis, join
from proofweave.kernel.statements import Fact
from proofweave.kernel.terms import Term

# The kind of failure for each status of a step, unless the outcome names another.
_KINDS = {
    "verified": "", "contradicted": "contradiction", "unsupported": "invalid_inference", "defeated": "defeated",
    "tie": "tie", "unknown": "undecided", "solver_error": "undecided", "conflict": "conflict",
}  # fmt: skip


@dataclass(frozen=True)
class Outcome:
    """`takes` is what the result adds to the bases of the facts that it `uses`.

    `commitments` are what it takes as absent, as a hypothesis or by default. They must be consistent with the rest of
    the chain, and may not be built on. `confined` says why a verified claim may not leave its logic.
    """

    status: str
    logic: str
    message: str = ""
    uses: tuple[Fact, ...] = ()
    takes: Basis = field(default_factory=Basis)
    commitments: tuple[Term, ...] = ()
    confined: str = ""
    failure: str = ""
    detail: Mapping[str, Any] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        return self.failure or _KINDS[self.status]

    @property
    def stands(self) -> bool:
        return self.status == "verified" and not self.confined

    @cached_property
    def basis(self) -> Basis:
        return join([self.takes, *(fact.basis for fact in self.uses)])


def listing(words: Iterable[str], most: int = 8) -> str:
    """`a, b and c`, cut short after `most`."""
    items = list(dict.fromkeys(words))
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def ancestry(facts: Iterable[Fact], stated: Mapping[str, Fact] | None = None) -> list[Fact]:
    """`facts` and all that they were derived from. A derived fact that a step has `stated` is credited to that step."""
    found, queue = dict[Fact, None](), list(facts)
    for fact in queue:
        if fact.origin == "derived" and stated:
            fact = stated.get(fact.term.key, fact)
        if fact not in found:
            found[fact] = None
            queue += fact.parents
    return list(found)


def roots(facts: Iterable[Fact], stated: Mapping[str, Fact] | None = None) -> list[str]:
    """The ids of the premises and steps behind `facts`."""
    return list(dict.fromkeys(fact.id for fact in ancestry(facts, stated) if fact.origin in ("premise", "step")))
