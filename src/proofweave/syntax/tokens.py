"""Splits a statement into words, operators, numbers with their units, and dates."""

import difflib
import re
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

from proofweave.syntax.tree import ALLEN, Node, StatementError, Unit
from proofweave.syntax.units import parse_unit, unit_names

MAX_DIGITS = 400
MAX_EXPONENT = 1000

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_NOT_LETTERS = f"{_RAISED}¼-¾⅐-⅞"
_PART = rf"(?:[^\W{_NOT_LETTERS}]|[\u0300-\u036f\u0900-\u0dff])"
WORD = rf"[^\W\d{_NOT_LETTERS}]{_PART}*"
_TAIL = rf"(?:[.'’]{_PART}+)*"
_SPELLINGS = {
    "<->": "<-> <=> ↔ ⟷ ⇔ ⟺ ≡", "->": "-> --> → ⟶ ⟹ ⊃", "=>": "=> ==> ⇒", "and": "&& & ∧ /\\", "or": "|| | ∨ \\/",
    "xor": "⊕ ⊻", "not": "~ ¬ ! \\+", "forall": "∀", "exists": "∃", "=": "= == =:=", "!=": "!= ≠ \\= \\== =\\= <>",
    "<=": "<= ≤ =< ⩽", ">=": ">= ≥ ⩾", "~=": "~= ≈", "*": "* × · ⋅", "/": "/ ÷", "-": "- − –", "^": "^ **",
    "true": "⊤", "false": "⊥", "(": "( （", ")": ") ）", ",": ", ，",
    **{sign: sign for sign in ("<", ">", "+", ";", ".", ":", "::", ":-", "[", "]", "{", "}", "..", "∈", "√")},
    **{sign: sign for sign in "⊑⊓⊔"},
}  # fmt: skip
_OPERATORS = {spelling: kind for kind, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_KEYWORDS = {
    **{word: word for word in ("not", "and", "or", "xor", "forall", "exists", "if", "then", "else", "mod")},
    **{word.upper(): word for word in ("not", "and", "or", "xor")},
    "true": "true",
    "false": "false",
    "True": "true",
    "False": "false",
}
_TOKEN = re.compile(
    rf"""\s*(?:(?P<name>{WORD}{_TAIL}'*|["“][^"“”\n]{{0,200}}["”])
    |(?P<number>(?P<money>[$€£¥₹])?(?P<digits>[0-9]+(?:_[0-9]{{3}})*(?:\.[0-9]+)?|\.[0-9]+)(?:[eE](?P<power>[-+]?[0-9]+))?)
    |(?P<operator>{"|".join(map(re.escape, sorted(_OPERATORS, key=len, reverse=True)))})
    |(?P<raised>[{_RAISED}]+)|(?P<date>@)|(?P<end>\Z)|(?P<other>.))""",
    re.VERBOSE,
)
_MARKS = frozenset("(),")  # the commonest tokens, which start no longer one
_DATE = re.compile(r"@([0-9]{4}-[0-9]{2}-[0-9]{2}(?:[T ][0-9]{2}:[0-9]{2}(?::[0-9]{2})?)?)(?![\w:]|[-+][0-9]{2}:)")
_UNIT_PART = r"(?:1\.73\s*m(?:\^?2|²)|[°º] ?[CF]|[℃℉%¢€£]|[^\W\d]\w*(?:\^-?[0-9](?![0-9.]))?)(?![\w(])"
_BARE_UNIT = re.compile(rf"\s*({_UNIT_PART}(?:/{_UNIT_PART})*)")
_BRACKETED_UNIT = re.compile(r"\s*\[([^\[\]]{1,80})\]")
_SOFT_KEYWORDS = ("in", "for", "within", "given", *ALLEN)
_COLLECTION = re.compile(rf"\s*(?:[{{(0-9]|(?!(?:{'|'.join((*_KEYWORDS, *_SOFT_KEYWORDS))})(?!{_PART})){WORD})")
_DIGIT_NAME = re.compile(rf"[0-9.]+{_PART}{{2,}}{_TAIL}(?=\s*[,)])")
_HINTS = {
    "%": "For a remainder, write `mod`.",
    "\\": "LaTeX is not read in a formula.",
}


@dataclass(slots=True)
class Token:
    """`kind` is an operator's or keyword's usual spelling (`and` for `∧`), or a class such as `name` or `number`.

    `node` is the value of a number, a date or a superscript.
    """

    kind: str
    text: str
    start: int
    end: int
    node: Node | None = None


def scan(text: str, at: int) -> Token:
    """The token that begins at or after `at`."""
    if (mark := text[at : at + 1]) in _MARKS:
        return Token(mark, mark, at, at + 1)
    found = _TOKEN.match(text, at)
    if found is None or found.lastgroup is None:
        raise StatementError("this cannot be read", at)
    kind = found.lastgroup
    word, start, end = found[kind], found.start(kind), found.end()
    if kind == "name":
        name = word if word.isascii() else word.replace("’", "'").replace("“", '"').replace("”", '"')
        return Token(_KEYWORDS.get(word, "name"), name, start, end)
    if kind == "operator":
        return Token(_OPERATORS[word], word, start, end)
    if kind == "number":
        return _number(text, found)
    if kind == "date":
        return _date(text, start)
    if kind == "raised" and len(word) < 4:
        digits = "".join(str(_RAISED.index(digit)) for digit in word)
        return Token(kind, word, start, end, Node("number", (), digits, start, Fraction(digits)))
    if kind == "end":
        return Token(kind, "", start, end)
    raise StatementError(f"the character {word[0]!r} has no meaning here", start, _HINTS.get(word, ""))


def scan_unit(text: str, at: int) -> tuple[Unit, int] | None:
    """The unit that begins at `at`, if there is one, and where it ends. Before a collection, `in` is no inch."""
    if found := _BRACKETED_UNIT.match(text, at):
        if unit := parse_unit(found[1]):
            return unit, found.end()
        close = difflib.get_close_matches(found[1], unit_names(), 1)
        hint = f"Did you mean `{close[0]}`?" if close else "Leave out a unit that only names what is counted."
        raise StatementError(f"`{found[1]}` is not a known unit", found.start(1), hint)
    if found := _BARE_UNIT.match(text, at):
        if found[1] == "in" and _COLLECTION.match(text, found.end()):
            return None
        parts = found[1].split("/")
        for count in range(min(len(parts), 8), 0, -1):
            if unit := parse_unit(spelt := "/".join(parts[:count])):
                return unit, found.start(1) + len(spelt)
    return None


def _number(text: str, found: re.Match[str]) -> Token:
    """A number with its currency or unit, as in `$5/h` or `25 mg`; or a name that starts with a digit, as `2nd`."""
    start, end = found.start("number"), found.end()
    digits, power = found["digits"].replace("_", ""), found["power"] or "0"
    if len(digits) > MAX_DIGITS or len(power) > 5 or abs(int(power)) > MAX_EXPONENT:
        raise StatementError(f"a number may have {MAX_DIGITS} digits and an exponent up to {MAX_EXPONENT}", start)
    if len(digits) == 4 and re.match(r"-[01][0-9]-[0-3][0-9](?![0-9])", text[end : end + 7]):
        raise StatementError("this would be a subtraction", start, "A date starts with @, as in @2026-03-01.")
    if re.match(r"\s+%\s*-|\.[0-9]", text[end : end + 20]):
        raise StatementError("this number can be read in two ways", start, "For a remainder, write `mod`.")
    unit = parse_unit(found["money"]) if found["money"] else None
    if unit:
        per = _BARE_UNIT.match(text, end + 1) if text[end : end + 1] == "/" else None
        if per and per.start(1) == end + 1 and (rate := parse_unit(f"{unit.text}/{per[1]}")):
            unit, end = rate, per.end()
    elif after := scan_unit(text, end):
        unit, end = after
    elif text[end : end + 1].isalpha() and (name := _DIGIT_NAME.match(text, start)):
        return Token("digit name", name[0], start, name.end())
    whole, _, decimals = digits.partition(".")
    places = int(power) - len(decimals)
    step = Fraction(10**places) if places >= 0 else Fraction(1, 10**-places)
    value = Fraction(int(whole + decimals) * step.numerator, step.denominator)
    return Token("number", text[start:end], start, end, Node("number", (), text[start:end], start, value, step, unit))


def _date(text: str, start: int) -> Token:
    found = _DATE.match(text, start)
    if not found:
        raise StatementError("this is not a date", start, "Write @2026-03-01 or @2026-03-01T08:00, with no time zone.")
    try:
        since = datetime.fromisoformat(found[1]) - datetime.min
    except ValueError as error:
        raise StatementError(f"there is no such date: {error}", start) from None
    node = Node("date", (), found[0], start, Fraction(since.days * 86400 + since.seconds))
    return Token("number", found[0], start, found.end(), node)
