"""The values that a table's header covers ("30 to 59", "up to 2 kg"), and those that a rule's conditions allow."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from proofweave.faithfulness.formula import COMPLEMENT, bare_value, numbers_in, written
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.ranges import is_denied
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.table_facts import Condition
from proofweave.syntax.tree import Node, Unit
from proofweave.syntax.units import parse_unit

# A value, nudged up or down by 1 where the band stops just short of it.
End = tuple[Fraction | float, int]


class Band(NamedTuple):
    """An interval, counted in `unit` if that is known."""

    low: End = (-inf, 0)
    high: End = (inf, 0)
    unit: Unit | None = None

    def narrowed(self, op: str, value: Fraction, unit: Unit | None) -> "Band":
        """The part of it in which `x op value` holds."""
        value = _converted(value, unit, self.unit)
        low = max(self.low, (value, int(op == ">"))) if op[0] in ">=" else self.low
        high = min(self.high, (value, -int(op == "<"))) if op[0] in "<=" else self.high
        return Band(low, high, self.unit or unit)

    def counted_in(self, unit: Unit | None) -> "Band":
        low, high = (
            (_converted(value, self.unit, unit) if isinstance(value, Fraction) else value, nudge)
            for value, nudge in (self.low, self.high)
        )
        return Band(low, high, unit or self.unit)

    def measures_like(self, other: "Band") -> bool:
        return self.unit is None or other.unit is None or self.unit.dimension == other.unit.dimension


def _converted(value: Fraction, unit: Unit | None, target: Unit | None) -> Fraction:
    return (value * unit.factor + unit.offset - target.offset) / target.factor if unit and target else value


def band_of(label: Passage, op: str = "=") -> Band | None:
    """The band of a header or cell. `op` is how a lone number bounds it: `>=` under the header "Minimum spend"."""
    mentions = [mention for mention in label.mentions if not mention.optional or len(label.mentions) == 1]
    if not 0 < len(mentions) <= (2 if label.bounds else 1):
        return None
    band = Band()
    for mention in mentions:
        cue = label.bounds.get(mention) or label.limit(mention)
        own = (COMPLEMENT[cue.op] if is_denied(mention, label) else cue.op) if cue else op
        band = band.narrowed(own, mention.value, parse_unit(mention.measure.text) if mention.measure else None)
    return band if band.low <= band.high else None


def allowed_by(conditions: Iterable[Condition]) -> list[tuple[Node, Band]]:
    """Each term that the conditions compare with numbers, and the values that they leave it."""
    bands: dict[str, tuple[Node, Band]] = {}
    for node, negated in conditions:
        if negated or node.op in ("name", "!="):
            continue
        subject, other = node.args
        limits = zip((">=", "<="), other.args, strict=True) if node.op == "in" else [(node.op, other)]
        for op, limit in limits:
            value = limit.value if limit.op == "date" else bare_value(limit)
            if value is not None and written(limit):
                unit = numbers_in(limit)[0].unit or subject.unit
                _, band = bands.get(term(subject), (subject, Band()))
                bands[term(subject)] = subject, band.narrowed(op, value, None if unit and unit.text == "%" else unit)
    return list(bands.values())


def holding(bands: Sequence[Band | None], allowed: Band) -> set[int]:
    """The positions of the bands that hold all that is `allowed`.

    After "up to 1 kg", the band "up to 2 kg" starts above 1 kg. The gap between "30 to 59" and "60 or more" may go to
    either.
    """
    own = {n: band.counted_in(allowed.unit)[:2] for n, band in enumerate(bands) if band and band.measures_like(allowed)}
    if same := {n for n, ends in own.items() if ends == allowed[:2]}:
        return same
    touched = {(low, high) for low, high in own.values() if low <= allowed.high and allowed.low <= high}
    if not touched:
        return set()
    innermost = max(low for low, _ in touched), min(high for _, high in touched)
    low, high = _with_gaps(*innermost, own.values())
    fits = low <= allowed.low <= allowed.high <= high
    return {n for n, band in own.items() if fits and band == innermost}


def _with_gaps(low: End, high: End, bands: Collection[tuple[End, End]]) -> tuple[End, End]:
    """A band, widened to the neighbours that start or end one whole number away."""
    if low == high:
        return low, high
    if low[1] == 0 and any(end == (low[0] - 1, 0) for _, end in bands):
        low = (low[0] - 1, 1)
    if high[1] == 0 and any(start == (high[0] + 1, 0) for start, _ in bands):
        high = (high[0] + 1, -1)
    return low, high
