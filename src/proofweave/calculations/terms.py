"""The grammar of one side of a calculation, and the terms that it gives."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from proofweave.calculations.labels import Label, read_label
from proofweave.calculations.symbols import Symbol

MAX_SIDE = 400  # symbols
MAX_TERM = 300  # numbers and operations
MAX_DEPTH = 24
MAX_DIGITS = 40


@dataclass(frozen=True, slots=True)
class Term:
    """`op` is number, label, %, neg, sqrt or one of + - * / ^. A number has `digits`, and may be `money`."""

    op: str
    args: tuple["Term", ...] = ()
    digits: str = ""
    money: bool = False
    label: Label | None = None

    def walk(self) -> Iterator["Term"]:
        stack = [self]
        while stack:
            term = stack.pop()
            yield term
            stack.extend(reversed(term.args))

    @property
    def number(self) -> "Term | None":
        """The number, if the term is only that, with its sign, percent sign and label."""
        if self.op in ("neg", "%", "label"):
            return self.args[0].number
        return self if self.op == "number" else None

    @property
    def labels(self) -> list[Label]:
        return [term.label for term in self.walk() if term.label]

    @property
    def addends(self) -> list["Term"]:
        return [part for arg in self.args for part in arg.addends] if self.op in ("+", "-") else [self]

    @property
    def measures(self) -> set[str]:
        """The everyday measures that it names. A currency sign names dollars."""
        named = {measure for label in self.labels for measure in label.measures}
        return named | {"USD"} if any(term.money for term in self.walk()) else named

    @property
    def mantissa(self) -> "Term | None":
        """The 3.3 of 3.3 × 10^4."""
        powers = (term for term in self.args[1].walk() if term.op == "^") if self.op == "*" else ()
        return self.args[0].number if any(power.args[0].digits == "10" for power in powers) else None

    def has(self, *ops: str) -> bool:
        return any(term.op in ops for term in self.walk())

    def swap(self, digits: Mapping[str, "Term"]) -> "Term":
        """The term with each number that is a key of `digits` replaced."""
        if self.op == "number":
            return digits.get(self.digits, self)
        return replace(self, args=tuple(arg.swap(digits) for arg in self.args))


class _UnreadError(Exception):
    """The symbols are no term."""


class _Item(NamedTuple):
    """What the parser reads. `code` is number, name, label, a bracket, an operator, or & for "side by side"."""

    code: str
    symbol: Symbol | None = None


_OPEN, _CLOSE, _OVER = _Item("("), _Item(")"), _Item("/")
_CODES = {"number": "number", "name": "name", "label": "label", "open": "(", "close": ")", "percent": "%"}


def parse_side(symbols: list[Symbol], names: Mapping[str, Term]) -> list[Term]:
    """The ways to read a side, the literal one first: "6 / 2/3" has two. There are none if it cannot be read whole."""
    if not symbols or len(symbols) > MAX_SIDE or not all(_is_readable(symbol, names) for symbol in symbols):
        return []
    try:
        literal, bound = (_items(symbols, bind_fractions=bind) for bind in (False, True))
        terms = [_Parser(items, names).whole() for items in dict.fromkeys([literal, bound, _as_losses(literal)])]
    except _UnreadError:
        return []
    return [] if any(len(list(term.walk())) > MAX_TERM for term in terms) else list(dict.fromkeys(terms))


def _as_losses(items: tuple[_Item, ...]) -> tuple[_Item, ...]:
    """Accounts bracket a negative amount: "($150)", or "(150)" where that is the whole side."""
    is_alone = sum(item.code in ("number", "name", "frac", "sqrt") for item in items) == 1
    codes, found = [item.code for item in items], []
    for at, item in enumerate(items):
        found.append(item)
        if item.symbol and item.symbol.text == "(" and codes[at - 1 : at] != ["&"]:
            inside = list(takewhile(lambda code: code != ")", codes[at + 1 : at + 4]))
            number = items[at + 1].symbol if inside in (["number"], ["number", "label"], ["number", "%"]) else None
            if number and (number.money or is_alone):
                found.append(_Item("-"))
    return tuple(found)


def _is_readable(symbol: Symbol, names: Mapping[str, Term]) -> bool:
    if symbol.kind == "number":  # a leading zero marks a code, a time or another base
        return len(symbol.text) <= MAX_DIGITS and symbol.text.isascii() and not re.match(r"0\d", symbol.text)
    return symbol.text in names if symbol.kind == "name" else symbol.kind != "unread"


def _item(symbol: Symbol) -> _Item:
    return _Item(_CODES.get(symbol.kind, symbol.text), symbol)


def _items(symbols: list[Symbol], *, bind_fractions: bool) -> tuple[_Item, ...]:
    """The symbols with the brackets and products that they imply."""
    items: list[_Item] = []
    depth = index = 0
    fractions: list[int] = []  # the depths at which a \frac awaits its second group
    while index < len(symbols):
        if group := _group_at(symbols, index, bind_fractions):
            items += group[0]
            index = group[1]
            continue
        symbol, before = symbols[index], symbols[max(0, index - 1)]
        depth += (symbol.kind == "open") - (symbol.kind == "close")
        is_algebra = symbol.kind == "label" and before.end == symbol.start and not read_label(symbol.text).may_touch
        if depth > MAX_DEPTH or is_algebra:
            raise _UnreadError
        if symbol.text == "frac":
            fractions.append(depth)
        if (before.kind, symbol.kind) == ("close", "open") and fractions[-1:] == [depth - 1]:
            fractions.pop()
        elif symbol.kind in ("open", "function") and before.kind in ("number", "close"):
            items.append(_implied_product(items, before, symbol))
        items.append(_item(symbol))
        index += 1
    return tuple(items)


def _implied_product(items: list[_Item], before: Symbol, symbol: Symbol) -> _Item:
    """There is one in "2(3 + 4)". But "12 (3 * 4)" may be a remark, and "6/2(3)" is ambiguous."""
    is_remark = (before.kind, symbol.kind) == ("number", "open") and before.end < symbol.start
    if is_remark or symbol.text == "frac" or [item.code for item in items[-2:-1]] == ["/"]:
        raise _UnreadError
    return _Item("&")


def _group_at(symbols: list[Symbol], index: int, bind_fractions: bool) -> tuple[list[_Item], int] | None:
    """A mixed number, or with `bind_fractions` also "2/3" or "125 mg/5 mL", in brackets; and the symbol after it."""
    first = symbols[index]
    if first.kind == "number" and first.text.isdigit() and (fraction := _proper_fraction(symbols, index + 1)):
        above, below, end = fraction
        return [_OPEN, _item(first), _Item("+"), _item(symbols[above]), _OVER, _item(symbols[below]), _CLOSE], end
    length = 3 if _tight_fraction(symbols, index) else 5 if _strength(symbols, index) else 0
    if bind_fractions and length:
        return [_OPEN, *map(_item, symbols[index : index + length]), _CLOSE], index + length
    return None


def _tight_fraction(symbols: list[Symbol], index: int) -> bool:
    """Whether a fraction with no spaces, such as "2/3", is written at `index`."""
    parts = symbols[index : index + 4]
    return (
        [(symbol.kind, symbol.text == "/") for symbol in parts[:3]]
        == [("number", False), ("op", True), ("number", False)]
        and parts[2].start - parts[0].end <= 1
        and parts[-1].text != "^"
    )


def _strength(symbols: list[Symbol], index: int) -> bool:
    """Whether a rate such as "125 mg/5 mL" is written at `index`."""
    parts = symbols[index : index + 5]
    shaped = [symbol.kind for symbol in parts] == ["number", "label", "op", "number", "label"]
    return shaped and parts[2].text == "/" and parts[3].start - parts[1].end == 1


def _proper_fraction(symbols: list[Symbol], index: int) -> tuple[int, int, int] | None:
    """Where the numerator, the denominator and the end of a fraction such as 1/2 or \\frac{1}{2} at `index` are."""
    texts = [symbol.text for symbol in symbols[index : index + 7]]
    if _tight_fraction(symbols, index):
        found = index, index + 2, index + 3
    elif texts[:2] == ["frac", "{"] and texts[3:5] == ["}", "{"] and texts[6:] == ["}"]:
        found = index + 2, index + 5, index + 7
    else:
        return None
    above, below = symbols[found[0]].text, symbols[found[1]].text
    return found if above.isdecimal() and below.isdecimal() and int(above) < int(below) else None


class _Parser:
    """Precedence, from loosest: sums, products, signs, "of", juxtaposition (&), labels and %, powers."""

    def __init__(self, items: Sequence[_Item], names: Mapping[str, Term]) -> None:
        self.unread, self.names = [_Item(""), *reversed(items)], names

    def whole(self) -> Term:
        term = self.sum()
        if len(self.unread) > 1:
            raise _UnreadError
        return term

    def take(self, *codes: str) -> str:
        return self.unread.pop().code if self.unread[-1].code in codes else ""

    def symbol(self, code: str) -> Symbol | None:
        return self.unread.pop().symbol if self.unread[-1].code == code else None

    def sum(self) -> Term:
        term = self.product()
        while op := self.take("+", "-"):
            term = Term(op, (term, self.product()))
        return term

    def product(self) -> Term:
        term = self.signed()
        while op := self.take("*", "/"):
            term = Term(op, (term, self.signed()))
        return term

    def signed(self) -> Term:
        if sign := self.take("+", "-"):
            return Term("neg", (self.signed(),)) if sign == "-" else self.signed()
        return self.share()

    def share(self) -> Term:
        term = self.measured()
        while self.take("&"):
            term = Term("*", (term, self.measured()))
        return Term("*", (term, self.share())) if self.take("of") else term

    def measured(self) -> Term:
        term = self.power()
        while (label := self.symbol("label")) or self.take("%"):
            term = Term("label", (term,), label=read_label(label.text)) if label else Term("%", (term,))
        return term

    def power(self, *, signed: bool = False) -> Term:
        if signed and self.take("-"):
            return Term("neg", (self.power(signed=True),))
        term = self.atom()
        return Term("^", (term, self.power(signed=True))) if self.take("^") else term

    def atom(self) -> Term:
        if number := self.symbol("number"):
            return Term("number", digits=number.text, money=number.money)
        if name := self.symbol("name"):
            return self.names[name.text]
        if self.take("frac"):
            return Term("/", (self.group(), self.group()))
        return Term("sqrt", (self.atom(),)) if self.take("sqrt") else self.group()

    def group(self) -> Term:
        term = self.sum() if self.take("(") else None
        if term is None or not self.take(")"):
            raise _UnreadError
        return term
