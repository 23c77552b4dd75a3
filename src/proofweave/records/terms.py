"""A record's table of terms. Each row is one operation on earlier rows, so a shared part is written once."""

import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, assert_never

from proofweave.kernel.certificates.kripke import SYSTEMS
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import BadCertificate, Fuel
from proofweave.kernel.core.terms import (
    BOOL,
    INT,
    OBJ,
    REAL,
    TRUE,
    AddMonths,
    And,
    App,
    AtMost,
    Box,
    Eq,
    Floor,
    Forall,
    Frame,
    Iff,
    Ite,
    Not,
    Num,
    Power,
    Product,
    Quotient,
    Sort,
    Sum,
    Term,
    Top,
    Var,
)

_NUMBER = re.compile(r"(-?[0-9]{1,70000})(?:/([1-9][0-9]{0,69999}))?")
_LETTERS = {BOOL: "b", OBJ: "o", INT: "n", REAL: "n"}

# For each operation: its class, its name in a row, the sorts that it takes, and what makes it in normal form.
_OPERATIONS: list[tuple[type, str, str, Callable[..., Term]]] = [
    (Top, "true", "", lambda: TRUE),
    (Not, "not", "b", build.negate),
    (And, "and", "b*", lambda *parts: build.conjoin(parts)),
    (Iff, "iff", "bb", build.equal),
    (Forall, "forall", "[on]b", build.forall),
    (Eq, "eq", "oo", build.equal),
    (AtMost, "le", "nn", build.at_most),
    (Sum, "+", "n*", lambda *parts: build.add(parts)),
    (Product, "*", "nn", build.times),
    (Floor, "floor", "n", build.floor),
    (Ite, "ite", "boo|bnn", build.choose),
    (Quotient, "/", "nn", build.divide),
    (Power, "^", "nn", build.power),
    (AddMonths, "add_months", "nn", build.add_months),
]
_NAMES = {kind: name for kind, name, _, _ in _OPERATIONS}
_READERS = {name: (re.compile(takes).fullmatch, make) for _, name, takes, make in _OPERATIONS}


def write_number(value: Fraction | int) -> str:
    """As `-3/4` or `12`. It goes through `Decimal`, which has no limit on digits."""
    top, bottom = value.as_integer_ratio()
    return str(Decimal(top)) if bottom == 1 else f"{Decimal(top)}/{Decimal(bottom)}"


@lru_cache(maxsize=256)
def read_number(text: str) -> Fraction:
    found = _NUMBER.fullmatch(text)
    if not found:
        raise BadCertificate("a number is malformed")
    return Fraction(int(Decimal(found[1])), int(Decimal(found[2] or 1)))


class TermWriter:
    def __init__(self) -> None:
        self.rows: list[list[Any]] = []
        self._indexes: dict[str, int] = {}

    def __call__(self, term: Term) -> int:
        """The index of the term's row."""
        index = self._indexes.get(term.key)
        if index is None:
            row = self._row(term)
            index = self._indexes[term.key] = len(self.rows)
            self.rows.append(row)
        return index

    def all(self, terms: Iterable[Term]) -> list[int]:
        return [self(term) for term in terms]

    def _row(self, term: Term) -> list[Any]:
        match term:
            case App():
                return ["app", term.name, term.sort, *self.all(term.args)]
            case Not() | And() | AtMost() | Forall() | Eq() | Iff() | Top():
                return [_NAMES[type(term)], *self.all(term.args)]
            case Num():
                return ["num", write_number(term.value)]
            case Var():
                return ["var", term.index, term.sort]
            case Sum() | Product() | Floor() | Ite() | Quotient() | Power() | AddMonths():
                return [_NAMES[type(term)], *self.all(term.args)]
            case Box():
                return ["box", term.operator, *self.all(term.args)]
            case Frame():
                return ["frame", term.operator, term.system]
            case _:
                assert_never(term)


class TermReader:
    """Reads a table, which may hold anything. Every term that it gives is well sorted and in normal form."""

    def __init__(self, rows: Sequence[Any], fuel: Fuel) -> None:
        self._terms: list[Term] = []
        self._variables: dict[str, dict[int, Sort]] = {}
        for row in rows:
            fuel.burn(len(row))
            term = self._read(row)
            fuel.burn(len(term.args))
            self._terms.append(term)

    def __call__(self, index: Any) -> Term:
        if type(index) is not int or not 0 <= index < len(self._terms):
            raise BadCertificate("a term's index is out of range")
        return self._terms[index]

    def all(self, indexes: Iterable[Any]) -> tuple[Term, ...]:
        return tuple([self(index) for index in indexes])

    def formulas(self, indexes: Iterable[Any]) -> tuple[Term, ...]:
        found = self.all(indexes)
        if any(term.sort != BOOL or term.free for term in found):
            raise BadCertificate("something other than a closed formula stands in the place of one")
        return found

    def _read(self, row: Any) -> Term:
        if not isinstance(row, list):
            raise BadCertificate("a term is no list")
        if row[0] in _READERS:
            (fits, make), args = _READERS[row[0]], self.all(row[1:])
            if not fits("".join([_LETTERS[arg.sort] for arg in args])) or (
                make is build.forall and type(args[0]) is not Var
            ):
                raise BadCertificate("a term is ill-sorted")
            return self._with_variables(make(*args), args)
        match row:
            case ["app", str(name), "bool" | "obj" | "int" | "real" as sort, *indexes] if name:
                args = self.all(indexes)
                if all(arg.sort != BOOL for arg in args):
                    return self._with_variables(App(name, sort, args), args)
            case ["box", str(operator), *indexes] if operator:
                return build.box(operator, self.all(indexes))
            case ["frame", str(operator), system] if operator and system in SYSTEMS:
                return Frame(operator, system)
            case ["num", str(text)]:
                return build.num(read_number(text))
            case ["var", int(index), "obj" | "int" | "real" as sort] if not isinstance(index, bool):
                return Var(index, sort)
        raise BadCertificate("a term is malformed")

    def _with_variables(self, term: Term, args: Sequence[Term]) -> Term:
        """Within a term, and so within a quantifier's reach, one variable has one sort."""
        sorts: dict[int, Sort] = {}
        for arg in args:
            for index, sort in self._sorts(arg).items() if arg.free else ():
                if sorts.setdefault(index, sort) != sort:
                    raise BadCertificate("a variable has two sorts")
        if term.free:
            self._variables[term.key] = {index: sorts[index] for index in term.free}
        return term

    def _sorts(self, term: Term) -> dict[int, Sort]:
        return {term.index: term.sort} if isinstance(term, Var) else self._variables[term.key]
