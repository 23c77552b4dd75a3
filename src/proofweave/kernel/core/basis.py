"""What a result rests on, and the label that it inherits. Joining two bases drops nothing."""

from collections.abc import Iterable, Set
from datetime import date
from fractions import Fraction
from typing import Literal, NamedTuple, TypeVar

from proofweave.kernel.core.joined import union

Assurance = Literal["kernel", "lean", "solver", "judged"]
ASSURANCES: tuple[Assurance, ...] = ("kernel", "lean", "solver", "judged")
_NONE: frozenset[str] = frozenset()
_Ordered = TypeVar("_Ordered", date, Fraction, int)


def weakest(*assurances: Assurance) -> Assurance:
    return max(assurances, key=ASSURANCES.index)


def meets(assurance: Assurance, least: Assurance) -> bool:
    return weakest(assurance, least) == least


class Basis(NamedTuple):
    """The first six fields are a record's `rests_on`, and those from `sources` on are the label."""

    premises: Set[str] = _NONE
    assumptions: Set[str] = _NONE
    closed_world: Set[str] = _NONE
    defaults: Set[str] = _NONE
    hypotheses: Set[str] = _NONE
    thresholds: Set[str] = _NONE
    defeasible: Set[str] = _NONE  # the defeasible premises among `premises`
    observed: Set[str] = _NONE  # the observations among them
    unstated: Set[str] = _NONE  # conditions of chances that nothing states, and that so count as false
    sources: Set[str] = _NONE
    provenance: Set[str] = _NONE
    modalities: Set[str] = _NONE
    contexts: Set[str] = _NONE
    valid_from: date | None = None
    valid_until: date | None = None
    confidence: Fraction | None = None
    priority: int | None = None
    assurance: Assurance = "kernel"

    @property
    def monotonic(self) -> bool:
        """Whether no further premise could take the result back, while its own premises stand."""
        return not (self.closed_world or self.defaults or self.hypotheses or self.thresholds)

    @property
    def strict(self) -> bool:
        return self.monotonic and not self.defeasible

    @property
    def coherent(self) -> bool:
        """Whether the parts share a context and a period."""
        return len(self.contexts) < 2 and (self.valid_from or date.min) <= (self.valid_until or date.max)

    @property
    def is_scoped(self) -> bool:
        return bool(self.contexts or self.valid_from or self.valid_until)

    def holds_in(self, context: str | None, day: date | None) -> bool:
        in_time = day is None or (self.valid_from or date.min) <= day <= (self.valid_until or date.max)
        return in_time and (context is None or self.contexts <= {context})


NO_BASIS = Basis()


def _given(values: Iterable[_Ordered | None]) -> list[_Ordered]:
    return [value for value in values if value is not None]


def join(bases: Iterable[Basis]) -> Basis:
    """The union of what is rested on, with the common period and the lowest confidence, priority and assurance."""
    parts = [basis for basis in bases if basis is not NO_BASIS]
    if len(parts) < 2:
        return parts[0] if parts else NO_BASIS
    return Basis(
        premises=union([part.premises for part in parts]),
        assumptions=union([part.assumptions for part in parts]),
        closed_world=union([part.closed_world for part in parts]),
        defaults=union([part.defaults for part in parts]),
        hypotheses=union([part.hypotheses for part in parts]),
        thresholds=union([part.thresholds for part in parts]),
        defeasible=union([part.defeasible for part in parts]),
        observed=union([part.observed for part in parts]),
        unstated=union([part.unstated for part in parts]),
        sources=union([part.sources for part in parts]),
        provenance=union([part.provenance for part in parts]),
        modalities=union([part.modalities for part in parts]),
        contexts=union([part.contexts for part in parts]),
        valid_from=max(_given(part.valid_from for part in parts), default=None),
        valid_until=min(_given(part.valid_until for part in parts), default=None),
        confidence=min(_given(part.confidence for part in parts), default=None),
        priority=min(_given(part.priority for part in parts), default=None),
        assurance=weakest(*{part.assurance for part in parts}),
    )
