"""The grammar of one side of a calculation, and the terms that it gives."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from proofweave.calculations.measures import Label, read_label
from proofweave.calculations.tokens import Token

MOST_TOKENS = 400
MOST_DEPTH = 24
MOST_DIGITS = 40


@dataclass(frozen=True, slots=True)
class Term:
    """`op` is number, label, %, neg, sqrt or one of + - * / ^."""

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

    def has(self, *ops: str) -> bool:
        return any(term.op in ops for term in self.walk())

    def swap(self, digits: Mapping[str, "Term"]) -> "Term":
        """The term with each number that is a key of `digits` replaced."""
        if self.op == "number":
            return digits.get(self.digits, self)
        return replace(self, args=tuple(arg.swap(digits) for arg in self.args))


class _UnreadError(Exception):
    """The tokens are no term."""


def parse_side(tokens: list[Token], names: Mapping[str, Term]) -> list[Term]:
    """The ways to read a side, the literal one first: "6 / 2/3" has two. There are none if it cannot be read whole."""
    if not tokens or len(tokens) > MOST_TOKENS or not all(_readable(token, names) for token in tokens):
        return []
    terms: list[Term] = []
    encodings = [_encode(tokens, bind_fractions) for bind_fractions in (False, True)]
    for codes in dict.fromkeys([*encodings, encodings[0] and _as_losses(encodings[0], tokens)]):
        if codes is None:
            return []
        try:
            term = _Parser(codes, tokens, names).whole()
        except _UnreadError:
            return []
        if sum(1 for _ in term.walk()) > MOST_TOKENS * 3 // 4:
            return []
        terms.append(term)
    return list(dict.fromkeys(terms))


def _as_losses(codes: str, tokens: list[Token]) -> str:
    """Accounts bracket a negative amount: "($150)", or "(150)" where that is the whole side."""

    def negate(match: re.Match[str]) -> str:
        at = int(match[1])
        alone = sum(token.kind in ("number", "name", "function") for token in tokens) == 1
        return f"( - {match[0]} )" if tokens[at - 1].text == "(" and (tokens[at].money or alone) else match[0]

    return re.sub(r"(?<!& )\( n(\d+)(?: l\d+| %)? \)", negate, codes)


def _readable(token: Token, names: Mapping[str, Term]) -> bool:
    if token.kind == "number":  # a leading zero marks a code, a time or another base
        return len(token.text) <= MOST_DIGITS and token.text.isascii() and not re.match(r"0\d", token.text)
    return token.text in names if token.kind == "name" else token.kind != "unread"


def _encode(tokens: list[Token], bind_fractions: bool) -> str | None:
    codes: list[str] = []
    depth = index = 0
    fractions: list[int] = []  # the depths at which a \frac awaits its second group
    while index < len(tokens):
        token = tokens[index]
        before = tokens[index - 1] if index else token
        depth += (token.kind == "open") - (token.kind == "close")
        if depth > MOST_DEPTH:
            return None
        if token.kind == "number" and (mixed := _proper_fraction(tokens, index + 1)) and token.text.isdigit():
            codes.append(f"( n{index} + n{mixed[0]} / n{mixed[1]} )")
            index = mixed[2]
            continue
        if bind_fractions and _tight_fraction(tokens, index):
            codes.append(f"( n{index} / n{index + 2} )")
            index += 3
            continue
        if bind_fractions and _strength(tokens, index):
            codes.append(f"( n{index} l{index + 1} / n{index + 3} l{index + 4} )")
            index += 5
            continue
        if token.text == "frac":
            fractions.append(depth)
        if token.kind == "open" and before.kind == "close" and fractions[-1:] == [depth - 1]:
            fractions.pop()
        elif index and token.kind in ("open", "function") and before.kind in ("number", "close"):
            # "2(3 + 4)" is a product. "12 (3 * 4)" may be a remark, and "6/2(3)" is ambiguous.
            remark = token.kind == "open" and before.kind == "number" and before.end < token.start
            if remark or token.text == "frac" or "/" in codes[-2:-1]:
                return None
            codes.append("&")
        if token.kind == "label" and before.end == token.start and not read_label(token.text).may_touch:
            return None
        kinds = {"number": f"n{index}", "name": f"v{index}", "label": f"l{index}", "open": "(", "close": ")"}
        codes.append("%" if token.kind == "percent" else kinds.get(token.kind, token.text))
        index += 1
    return " ".join(codes)


def _tight_fraction(tokens: list[Token], index: int) -> bool:
    parts = tokens[index : index + 4]
    return (
        [(token.kind, token.text == "/") for token in parts[:3]] == [("number", False), ("op", True), ("number", False)]
        and parts[2].start - parts[0].end <= 1
        and parts[-1].text != "^"
    )


def _strength(tokens: list[Token], index: int) -> bool:
    """Is a rate such as "125 mg/5 mL" written at `index`?"""
    parts = tokens[index : index + 5]
    shaped = [token.kind for token in parts] == ["number", "label", "op", "number", "label"]
    return shaped and parts[2].text == "/" and parts[3].start - parts[1].end == 1


def _proper_fraction(tokens: list[Token], index: int) -> tuple[int, int, int] | None:
    """Where the numerator, the denominator and the end of a fraction such as 1/2 or \\frac{1}{2} at `index` are."""
    texts = [token.text for token in tokens[index : index + 7]]
    if _tight_fraction(tokens, index):
        found = index, index + 2, index + 3
    elif texts[:2] == ["frac", "{"] and texts[3:5] == ["}", "{"] and texts[6:] == ["}"]:
        found = index + 2, index + 5, index + 7
    else:
        return None
    above, below = tokens[found[0]].text, tokens[found[1]].text
    return found if above.isdecimal() and below.isdecimal() and int(above) < int(below) else None


class _Parser:
    """Precedence, from loosest: sums, products, signs, "of", juxtaposition (&), labels and %, powers.

    It reads one short code for each token: n3 is "token 3, a number", v a name and l a label.
    """

    def __init__(self, codes: str, tokens: list[Token], names: Mapping[str, Term]) -> None:
        self.left, self.tokens, self.names = ["", *reversed(codes.split())], tokens, names

    def whole(self) -> Term:
        term = self.sum()
        if self.left != [""]:
            raise _UnreadError
        return term

    def take(self, *codes: str) -> str:
        return self.left.pop() if self.left[-1] in codes else ""

    def token(self, kind: str) -> Token | None:
        code = self.left[-1]
        return self.tokens[int(self.left.pop()[1:])] if code[:1] == kind and code[1:].isdecimal() else None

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
        while (label := self.token("l")) or self.take("%"):
            term = Term("label", (term,), label=read_label(label.text)) if label else Term("%", (term,))
        return term

    def power(self, *, signed: bool = False) -> Term:
        if signed and self.take("-"):
            return Term("neg", (self.power(signed=True),))
        term = self.atom()
        return Term("^", (term, self.power(signed=True))) if self.take("^") else term

    def atom(self) -> Term:
        if number := self.token("n"):
            return Term("number", digits=number.text, money=number.money)
        if name := self.token("v"):
            return self.names[name.text]
        if self.take("frac"):
            return Term("/", (self.group(), self.group()))
        return Term("sqrt", (self.atom(),)) if self.take("sqrt") else self.group()

    def group(self) -> Term:
        term = self.sum() if self.take("(") else None
        if term is None or not self.take(")"):
            raise _UnreadError
        return term
