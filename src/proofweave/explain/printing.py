"""Writes terms and numbers for a reader."""

from datetime import datetime, timedelta
from decimal import Context, Decimal
from fractions import Fraction

from proofweave.kernel.terms import DAY, Term, build, negate, num
from proofweave.syntax.dimensions import Dimensions
from proofweave.syntax.tree import Unit

_SIGNS = {"and": "and", "iff": "<->", "eq": "=", "le": "<=", "+": "+", "*": "*", "/": "/", "^": "^"}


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


def _estimate(term: Term) -> Fraction:
    values = [_estimate(arg) for arg in term.args]
    if term.op != "^":
        return build(term.op, [num(value) for value in values]).value if values else term.value
    context = Context(prec=30, Emax=999, Emin=-999)
    return Fraction(context.power(*(context.divide(value.numerator, value.denominator) for value in values)))


def show_value(term: Term, unit: Unit | None) -> str:
    """A term without symbols. If it is irrational, six digits of it."""
    if term.op == "num":
        return show_amount(term.value, unit)
    factor, offset = (unit.factor, unit.offset) if unit else (Fraction(1), Fraction(0))
    near = Fraction(Context(prec=6).divide(*((_estimate(term) - offset) / factor).as_integer_ratio()))
    return "≈" + show_amount(near * factor + offset, unit)


class Printer:
    """Writes the terms of one case, in the units that the case uses."""

    def __init__(self, dimensions: Dimensions | None) -> None:
        self._dimensions = dimensions

    def amount(self, term: Term, value: Fraction, position: int = 0) -> str:
        unit = self._dimensions.unit_of(term.name, len(term.args), position) if self._dimensions else None
        return show_amount(value, unit)

    def show(self, term: Term, depth: int = 0) -> str:
        op, args = term.op, term.args
        if op == "num":
            return show_number(term.value)
        if not args:
            return "□" if op == "var" and term.name[0] == "□" else term.name.partition("□□")[0] or op
        if depth > 8:
            return "…"
        if op == "app":
            shown = [
                self.amount(term, arg.value, n) if arg.op == "num" else self.show(arg, depth + 1)
                for n, arg in enumerate(args, 1)
            ]
            if "□" not in term.name:
                return f"{term.name}({', '.join(shown)})"
            pieces = term.name.rpartition("□□")[0].split("□")
            return "".join(piece + arg for piece, arg in zip(pieces, [*shown, ""], strict=False))
        if op == "not" and args[0].op == "and":
            return "(" + " or ".join(self.show(negate(part), depth + 1) for part in args[0].args) + ")"
        parts = [self.show(arg, depth + 1) for arg in args]
        if op in _SIGNS:
            joined = f" {_SIGNS[op]} ".join(parts)
            return f"({joined})" if depth else joined
        if op == "forall":
            return f"(forall {parts[0]}. {parts[1]})"
        return f"not {parts[0]}" if op == "not" else f"{op}({', '.join(parts)})"
