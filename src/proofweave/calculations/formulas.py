"""Writes terms in the statement syntax, and values as a reader would like to see them."""

from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from proofweave.calculations.labels import Label
from proofweave.calculations.terms import Term
from proofweave.syntax.closed import evaluate
from proofweave.syntax.tree import StatementError

_MAX_RESULT_DIGITS = 1000
_SUM, PRODUCT, _SIGN, _POWER, _ATOM = range(1, 6)
_RANK = {"+": _SUM, "-": _SUM, "*": PRODUCT, "/": PRODUCT}
_EXACT = Context(prec=4 * _MAX_RESULT_DIGITS)


@dataclass(frozen=True, slots=True)
class Reading:
    """How to take what is written beside the numbers."""

    percent: Literal["share", "points", "markup"] = "share"  # 10% as 0.1, as 10, or as in "50 + 10% = 55"
    scales: bool = True
    units: bool = False


PLAIN = Reading()


def write(term: Term, reading: Reading = PLAIN, rank: int = 0) -> str:
    """The term as a formula, in brackets if it binds less tightly than `rank`."""
    text, own = _write(term, reading)
    return f"({text})" if own < rank else text


def _write(term: Term, reading: Reading) -> tuple[str, int]:
    if term.op == "number":
        return format(Decimal(term.digits), "f"), _ATOM
    first, last = term.args[0], term.args[-1]
    match term.op:
        case "neg":
            return f"-{write(first, reading, _POWER)}", _SIGN
        case "sqrt":
            return f"sqrt({write(first, reading)})", _ATOM
        case "^":
            return f"{write(first, reading, _ATOM)}^{write(last, reading, _ATOM)}", _POWER
        case "%" if reading.percent != "points":
            if first.op == "number":
                return f"{write(first)}%", _POWER
            return f"{write(first, reading, PRODUCT)} / 100", PRODUCT
        case "label" | "%":
            return _write_labelled(first, term.label, reading)
        case "+" | "-" if reading.percent == "markup" and last.number and last.has("%"):
            return f"{write(first, reading, PRODUCT)} * (1 {term.op} {write(last, reading, PRODUCT)})", PRODUCT
    rank = _RANK[term.op]
    return f"{write(first, reading, rank)} {term.op} {write(last, reading, rank + 1)}", rank


def _write_labelled(term: Term, label: Label | None, reading: Reading) -> tuple[str, int]:
    text, rank = _write(term, reading)
    if label and reading.units and label.unit:
        if term.op == "number":
            text, rank = f"{text} [{label.unit.text}]", _POWER
        else:
            text, rank = f"{write(term, reading, PRODUCT)} * 1 [{label.unit.text}]", PRODUCT
    if label and reading.scales and label.scale > 1:
        text, rank = f"{text if rank >= PRODUCT else f'({text})'} * {label.scale}", PRODUCT
    return text, rank


@lru_cache(maxsize=512)
def decide(formula: str) -> bool | Fraction | None:
    """The exact value of a closed formula or term; None if it has none, or if its dimensions clash."""
    try:
        return evaluate(formula)
    except StatementError:
        return None


def value(term: Term, reading: Reading = PLAIN) -> Fraction | None:
    found = decide(write(term, reading))
    return found if isinstance(found, Fraction) else None


def is_small(term: Term) -> bool:
    """Whether the term's exact value is sure to be short enough to work out at once."""
    return _digits(term) <= _MAX_RESULT_DIGITS


def _digits(term: Term) -> int:
    if term.op == "number":
        return len(write(term))
    sizes = [_digits(arg) for arg in term.args]
    if term.op != "^" or max(sizes) > _MAX_RESULT_DIGITS:
        return sum(sizes)
    power = value(term.args[1])
    if power is None:
        return _MAX_RESULT_DIGITS + 1
    return sizes[0] * max(abs(power.numerator), power.denominator)


def numeral(number: Fraction) -> str:
    """The exact decimal, or else the fraction."""
    decimal = _EXACT.divide(Decimal(number.numerator), Decimal(number.denominator))
    return format(decimal, "f") if 10 ** number.denominator.bit_length() % number.denominator == 0 else str(number)


def show(number: Fraction, places: int) -> str:
    """The exact decimal if it is short, or else the value rounded to a little more than `places`."""
    exact = numeral(number)
    if "/" not in exact and len(exact.partition(".")[2]) <= max(places, 6):
        return exact
    whole_digits = len(str(abs(int(number)))) if abs(number) >= 1 else 0
    context = Context(prec=max(4, whole_digits + max(places + 1, 2)))
    return "about " + format(context.divide(Decimal(number.numerator), Decimal(number.denominator)), "f")
