"""Writes terms and numbers for a reader."""

import re
from datetime import datetime, timedelta
from decimal import Context, Decimal
from fractions import Fraction
from typing import assert_never

from proofweave.kernel.core.build import DAY, negate, num, rebuild, substitute
from proofweave.kernel.core.statements import Query
from proofweave.kernel.core.terms import (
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
    Sum,
    Term,
    Top,
    Var,
)
from proofweave.syntax.dimensions import Dimensions
from proofweave.syntax.tree import Unit

_SIGNS = {And: "and", Iff: "<->", Eq: "=", AtMost: "<=", Sum: "+", Product: "*", Quotient: "/", Power: "^"}
_FUNCTIONS = {Floor: "floor", Ite: "ite", AddMonths: "add_months"}
_MAX_DEPTH = 8
_FRACTION = re.compile(r"(?P<sign>[$€£¥₹]?)(?P<top>-?\d{1,200})/(?P<bottom>[1-9]\d{0,200})(?P<unit>%| .+|)")


def show_number(value: Fraction) -> str:
    """Exact where that is short, as a decimal or a fraction; otherwise twelve digits, marked as approximate."""
    top, bottom = value.as_integer_ratio()
    small = top.bit_length() + bottom.bit_length() < 400
    if small and pow(10, 60, bottom) == 0:
        return format(Context(prec=200).divide(Decimal(top), Decimal(bottom)), "f")
    if small and bottom < 10_000:
        return f"{top}/{bottom}"
    return f"≈{Context(prec=12).divide(Decimal(top), Decimal(bottom))}"


def show_amount(value: Fraction, unit: Unit | None) -> str:
    """`value`, which is in base units, in `unit`."""
    if unit is None:
        return show_number(value)
    if unit.text == "@":
        if not 0 <= value < datetime.max.toordinal() * DAY:
            return "a date outside the calendar"
        moment = datetime.min + timedelta(microseconds=value * 10**6 // 1)
        return "@" + moment.isoformat().removesuffix(":00").removesuffix("T00:00")
    shown = show_number((value - unit.offset) / unit.factor)
    if unit.text in ("$", "€", "£", "¥", "₹"):
        return unit.text + shown
    return shown + ("" if unit.text == "%" else " ") + unit.text


def in_decimals(amount: str) -> str:
    """An exact amount as people write it: `200/13%` is "about 15.3846%", and `1/3` is "about 0.333333 (1/3)"."""
    if not (found := _FRACTION.fullmatch(amount)):
        return amount
    top, bottom = int(found["top"]), int(found["bottom"])
    digits = Context(prec=max(6, len(str(abs(top) // bottom)) + 2)).divide(top, bottom)
    rounded = f"about {found['sign']}{digits:f}{found['unit']}"
    return rounded if found["sign"] or found["unit"] else f"{rounded} ({amount})"


def _estimate(term: Term) -> Fraction:
    values = [_estimate(arg) for arg in term.args]
    if not isinstance(term, Power):
        exact = rebuild(term, [num(value) for value in values])
        if not isinstance(exact, Num):
            raise ValueError("it has no value")
        return exact.value
    context = Context(prec=30, Emax=999, Emin=-999)
    return Fraction(context.power(*(context.divide(value.numerator, value.denominator) for value in values)))


def show_value(term: Term, unit: Unit | None) -> str:
    """A term without symbols. If it is irrational, six digits of it."""
    if isinstance(term, Num):
        return show_amount(term.value, unit)
    factor, offset = (unit.factor, unit.offset) if unit else (Fraction(1), Fraction(0))
    near = Fraction(Context(prec=6).divide(*((_estimate(term) - offset) / factor).as_integer_ratio()))
    return "≈" + show_amount(near * factor + offset, unit)


class Printer:
    """Writes the terms of one case, in the units that the case uses. `queries` are its probabilities, by name."""

    def __init__(self, dimensions: Dimensions | None = None) -> None:
        self._dimensions = dimensions
        self.queries: dict[str, Query] = {}

    def amount(self, term: App, value: Fraction, position: int = 0) -> str:
        """The value of an application (position 0), or of one of its arguments."""
        unit = self._dimensions.unit_of(term.name, len(term.args), position) if self._dimensions else None
        return show_amount(value, unit)

    def show(self, term: Term, depth: int = 0) -> str:
        if depth > _MAX_DEPTH and term.args:
            return "…"
        match term:
            case App():
                return self._application(term, depth)
            case Num():
                return show_number(term.value)
            case Top():
                return "true"
            case Var():
                return f"x'{term.index}" if term.index >= 0 else f"X'{-term.index}"
            case Not(And((AtMost() as one, AtMost() as other))) | And((AtMost() as one, AtMost() as other)) if (
                one.args == other.args[::-1]
            ):
                return (" != " if isinstance(term, Not) else " = ").join(self.show(x, depth + 1) for x in one.args)
            case Not(And(parts)):
                return "(" + " or ".join(self.show(negate(part), depth + 1) for part in parts) + ")"
            case Not(inner):
                return f"not {self.show(inner, depth + 1)}"
            case Forall(variable, body):
                return f"(forall {self.show(variable)}. {self.show(body, depth + 1)})"
            case Box(operator):
                return f"{operator}({', '.join(self.show(arg, depth + 1) for arg in term.args)})"
            case Frame(operator, system):
                return f"modal {operator}: {system}"
            case Floor() | Ite() | AddMonths():
                return f"{_FUNCTIONS[type(term)]}({', '.join(self.show(arg, depth + 1) for arg in term.args)})"
            case And() | Iff() | Eq() | AtMost() | Sum() | Product() | Quotient() | Power():
                joined = f" {_SIGNS[type(term)]} ".join(self.show(arg, depth + 1) for arg in term.args)
                return f"({joined})" if depth else joined
            case _:
                assert_never(term)

    def _application(self, term: App, depth: int) -> str:
        if query := self.queries.get(term.name):
            individuals = {-n: arg for n, arg in enumerate(term.args, 1)}
            event, condition = (self.show(substitute(part, individuals)) for part in (query.event, query.condition))
            return f"prob({event})" if query.condition is TRUE else f"prob({event} given {condition})"
        shown = [
            self.amount(term, arg.value, n) if isinstance(arg, Num) else self.show(arg, depth + 1)
            for n, arg in enumerate(term.args, 1)
        ]
        return f"{term.name}({', '.join(shown)})" if shown else term.name
