"""Builds a model greedily: everything starts false, and each formula that fails makes something true.

It never goes back on a finished choice, so it may give up where a model exists. But it needs no clauses and no lemmas,
and takes time in proportion to the facts, which is all that most premises need.
"""

from collections.abc import Sequence
from fractions import Fraction

from proofweave.kernel.certificates.model import Interpretation, Model, Settlement, Value, Values
from proofweave.kernel.core.limits import Fuel, Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    INT,
    OBJ,
    REAL,
    And,
    App,
    AtMost,
    Forall,
    Iff,
    Not,
    Term,
    Var,
    prefix,
    unsigned,
)

_PASSES = 8
_MOST_WITNESSES = 6
_MOST_TRIED = 4  # of the individuals that there are, as a witness
_MANY = 50  # formulas: among fewer, numbers are left to the simplex method

_NOTHING = {BOOL: False, INT: 0, REAL: 0}

Cell = tuple[str, tuple[Value, ...]]


def chased(formulas: Sequence[Term], fuel: Fuel) -> Interpretation | None:
    """Raises `Undecided`, or gives None, if it finds no model."""
    chase = _Chase(fuel, sets_numbers=len(formulas) >= _MANY)
    waiting = sorted(formulas, key=_turn)
    for _ in range(_PASSES):
        before = chase.changes
        for formula in waiting:
            if not chase.make(formula, True, {}):
                return None
            chase.forget_changed()
        if chase.changes == before:
            return Interpretation(chase.size, chase.rows)
        waiting = [formula for formula in waiting if not isinstance(unsigned(formula), App)]
    return None


def _turn(formula: Term) -> int:
    """Literals leave no choice, so they go first. What holds of all goes after what brings in individuals."""
    return 0 if isinstance(unsigned(formula), App) else 2 if isinstance(formula, Forall) else 1


def _unsettled(sentence: Term) -> Settlement:
    raise Undecided("a sentence of arithmetic needs the search")


class _Chase(Model):
    """A model that changes. Each name is a new individual, and an atom keeps the value that it was first given."""

    def __init__(self, fuel: Fuel, *, sets_numbers: bool) -> None:
        self.rows: dict[str, dict[tuple[Value, ...], Value]]
        super().__init__(Interpretation(1, {}), _unsettled, fuel)
        self.changes = 0
        self._changed: set[str] = set()
        self._sets_numbers, self._is_empty, self._witnesses = sets_numbers, True, 0
        self._given: dict[Cell, Value] = {}  # in the order of their giving

    def forget_changed(self) -> None:
        """An index of a table that has changed hides only failures that the next pass will find."""
        while self._changed:
            self.indexes.pop(self._changed.pop(), None)

    def _new_individual(self) -> int:
        self.size += not self._is_empty
        self._is_empty = False
        self.changes += 1
        return self.size - 1

    def value(self, term: Term, values: Values) -> Value:
        """Nothing is remembered, as it may not stay so."""
        if isinstance(term, Var):
            return values[term.index]
        if isinstance(term, Not):
            return not self.value(term.formula, values)
        if isinstance(term, App):
            if term.sort == OBJ:
                return self._individual(term)
            given, table = self._arguments(term, values), self.rows.get(term.symbol)
            return table.get(given, _NOTHING[term.sort]) if table else _NOTHING[term.sort]
        return self._compute(term, values)

    def _individual(self, name: App) -> int:
        if name.args:
            raise Undecided("a function of individuals needs the search")
        if name.symbol not in self.rows:
            self.rows[name.symbol] = {(): self._new_individual()}
        return int(self.rows[name.symbol][()])

    def _arguments(self, term: App, values: Values) -> tuple[Value, ...]:
        return tuple([self.value(arg, values) for arg in term.args])

    def make(self, formula: Term, holds: bool, values: Values) -> bool:
        """Whether the formula could be given this value. If not, something may be left half done."""
        self.fuel.burn()
        match formula:
            case Not(inner):
                return self.make(inner, not holds, values)
            case App():
                return self._give((formula.symbol, self._arguments(formula, values)), holds)
            case And(parts) if holds:
                return all(self.make(part, True, values) for part in parts)
            case Forall() if holds:
                return self._make_of_all(formula, values)
        if self.value(formula, values) == holds:
            return True
        match formula:
            case And(parts):
                return any(self._try([(part, False)], values) for part in reversed(parts))
            case Iff(left, right):
                return any(self._try([(left, one), (right, one == holds)], values) for one in (True, False))
            case Forall():
                return self._make_a_witness(formula, values)
            case AtMost(left, right) if self._sets_numbers:
                gap = 0 if holds else 1
                return self._set(left, right, gap, values) or self._set(right, left, -gap, values)
        return False

    def _give(self, cell: Cell, value: Value) -> bool:
        if cell in self._given:
            return bool(self._given[cell] == value)
        self._given[cell] = value
        if value:
            self.rows.setdefault(cell[0], {})[cell[1]] = value
            self.changes += 1
            self._changed.add(cell[0])
        return True

    def _set(self, unknown: Term, other: Term, gap: int, values: Values) -> bool:
        if not isinstance(unknown, App):
            return False
        value = Fraction(self.value(other, values) + gap)
        is_of_its_sort = unknown.sort != INT or value.denominator == 1
        cell = unknown.symbol, self._arguments(unknown, values)
        return is_of_its_sort and cell not in self._given and self._give(cell, value)

    def _try(self, goals: Sequence[tuple[Term, bool]], values: Values) -> bool:
        known = len(self._given)
        if all(self.make(formula, holds, values) for formula, holds in goals):
            return True
        while len(self._given) > known:
            (symbol, row), value = self._given.popitem()
            if value:
                del self.rows[symbol][row]
        return False

    def _make_of_all(self, formula: Forall, values: Values) -> bool:
        variables, body = prefix(formula)
        if any(variable.sort != OBJ for variable in variables):
            return False
        failures = self.violations(variables, body, values, [range(self.size)] * len(variables))
        return all(self.make(body, True, dict(failure)) for failure in failures)

    def _make_a_witness(self, formula: Forall, values: Values) -> bool:
        """A new individual leaves most freedom. Under another quantifier, new ones may never end."""
        if formula.variable.sort != OBJ:
            return False
        index, goals = formula.variable.index, [(formula.body, False)]
        if values and any(self._try(goals, {**values, index: one}) for one in range(self.size)[:_MOST_TRIED]):
            return True
        self._witnesses += 1
        return self._witnesses <= _MOST_WITNESSES and self._try(goals, {**values, index: self._new_individual()})
