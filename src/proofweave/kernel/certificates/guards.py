"""Where a quantified formula could fail, read off a model's tables, so that a large model need not be walked whole.

`forall y. r(x, y) -> c(y)` can fail only at a y for which the table of `r` has a row. No value changes by this.
"""

from collections.abc import Collection, Mapping
from typing import Any

from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import And, App, Forall, Iff, Not, Term, Var

Row = tuple[Any, ...]
Individuals = Collection[int] | None
"""None stands for all of them."""


class Guards:
    """`rows` are the tables of a model with `size` individuals. The symbols in `open_ended` may hold outside theirs."""

    def __init__(
        self, size: int, rows: Mapping[str, Mapping[Row, Any]], open_ended: Collection[str], fuel: Fuel
    ) -> None:
        self._rows, self._open_ended, self._fuel = rows, open_ended, fuel
        self._numbers = {number: number for number in range(size)}
        self._indexes: dict[tuple[str, int, tuple[int, ...]], dict[Row, set[int]]] = {}

    def where(self, formula: Term, holds: bool, variable: Var, values: Mapping[int, Any]) -> Individuals:
        """At least the values of `variable` at which the formula `holds`, or fails. Some others have `values`."""
        self._fuel.burn()
        match formula:
            case Not(inner):
                return self.where(inner, not holds, variable, values)
            case App() if holds and variable in formula.args and formula.symbol not in self._open_ended:
                return self._in_table(formula, variable, values)
            case And(parts) if holds:
                found = (self.where(part, True, variable, values) for part in parts)
                return min((some for some in found if some is not None), key=len, default=None)
            case And() | Iff() if not holds:  # some part fails; or, of two that differ, one holds
                each = [self.where(part, isinstance(formula, Iff), variable, values) for part in formula.args]
                return None if None in each else set[int]().union(*filter(None, each))
            case Forall(inner, body) if not holds and inner.index != variable.index:
                return self.where(body, False, variable, {n: one for n, one in values.items() if n != inner.index})
        return None

    def _in_table(self, atom: App, variable: Var, values: Mapping[int, Any]) -> Collection[int]:
        known = {
            n: values[arg.index] for n, arg in enumerate(atom.args) if isinstance(arg, Var) and arg.index in values
        }
        place = atom.args.index(variable)
        if (key := (atom.symbol, place, tuple(known))) not in self._indexes:
            index, table = dict[Row, set[int]](), self._rows.get(atom.symbol, {})
            self._fuel.burn(len(table))
            for row, value in table.items():
                if value is not False and len(row) == len(atom.args) and row[place] in self._numbers:
                    index.setdefault(tuple(row[n] for n in known), set()).add(self._numbers[row[place]])
            self._indexes[key] = index
        return self._indexes[key].get(tuple(known.values()), ())
