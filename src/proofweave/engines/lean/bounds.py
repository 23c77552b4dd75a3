"""What guards such as `n >= 1` and `x != 0` show at a glance, so that a safe division or power is written plainly."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from proofweave.kernel.core.build import ZERO, equal
from proofweave.kernel.core.terms import INT, And, App, AtMost, Not, Num, Product, Sum, Term, Var


def _is_unknown(term: Term) -> bool:
    return isinstance(term, Var | App) and not term.args


def _lowest(fact: Term) -> tuple[Term, Fraction] | None:
    """The unknown that `fact` bounds from below, and the bound. For a whole n, `n > 0` gives 1."""
    match fact:
        case AtMost(Num(limit), unknown) if _is_unknown(unknown):
            return unknown, limit
        case Not(AtMost(unknown, Num(limit))) if _is_unknown(unknown):
            return unknown, Fraction(limit // 1 + 1) if unknown.sort == INT else limit
    return None


def _nonzero(fact: Term) -> list[Term]:
    """The unknown of `x > 0` or of `x != 0`."""
    match fact:
        case Not(AtMost(unknown, Num(limit))) if _is_unknown(unknown) and limit >= 0:
            return [unknown]
        case Not(And((AtMost() as first, _)) as both):
            return [side for side in first.args if _is_unknown(side) and set(both.args) == set(equal(side, ZERO).args)]
    return []


@dataclass(frozen=True)
class Bounds:
    """Facts about variables and constants, by their keys. A guard that gives one never needs one to be written."""

    lowest: Mapping[str, Fraction] = field(default_factory=dict)
    nonzero: frozenset[str] = frozenset()

    def given(self, facts: Iterable[Term]) -> "Bounds":
        lowest, nonzero = dict(self.lowest), set(self.nonzero)
        for fact in facts:
            if bound := _lowest(fact):
                unknown, value = bound
                lowest[unknown.key] = max(value, lowest.get(unknown.key, value))
            nonzero.update(unknown.key for unknown in _nonzero(fact))
        return Bounds(lowest, frozenset(nonzero))

    def without(self, variable: Term) -> "Bounds":
        lowest = {key: value for key, value in self.lowest.items() if key != variable.key}
        return Bounds(lowest, self.nonzero - {variable.key})

    def at_least(self, term: Term, limit: int) -> bool:
        low = self._low(term)
        return low is not None and low >= limit

    def is_nonzero(self, term: Term) -> bool:
        if isinstance(term, Num):
            return term.value != 0
        if isinstance(term, Product):
            return all(map(self.is_nonzero, term.args))
        return term.key in self.nonzero or (self._low(term) or 0) > 0

    def _low(self, term: Term, depth: int = 6) -> Fraction | None:
        if isinstance(term, Num):
            return term.value
        if not isinstance(term, Sum | Product) or not depth:
            return self.lowest.get(term.key)
        lows = [low for arg in term.args if (low := self._low(arg, depth - 1)) is not None]
        if len(lows) < len(term.args):
            return None
        if isinstance(term, Sum):
            return sum(lows, Fraction(0))
        return lows[0] * lows[1] if min(lows) >= 0 else None
