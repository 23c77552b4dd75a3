r"""What a final answer is worth. It is read whole or not at all: `2\frac{1}{2}` is 2.5, and `5!` is not read."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from proofweave.explain.printing import show_number
from proofweave.syntax.units import parse_unit
from proofweave.text.numbers import Mention, find_mentions
from proofweave.text.tokens import Token, tokenize
from proofweave.text.words import wordset

MAX_VALUE = 200  # characters
VERDICTS = {"yes": True, "true": True, "no": False, "false": False}

_STYLED = re.compile(
    r"\\(?:boxed|fbox|mbox|text(?:bf|it|rm|tt)?|math(?:rm|bf|it)|boldsymbol)\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
)
_SPACING = re.compile(r"\\[()\[\]]|\\displaystyle|\\(?=[$%])")
_WRAPPED = re.compile(r"(\$\$?|[*_`]{1,3}|\")(.+?)\1[.!]?", re.DOTALL)
_AS_READ = (
    (re.compile(r"^[^\W\d]\w*\s*=\s*|^\+(?=[\d.])"), ""),  # x = 41
    (re.compile(r"(\\[dt]?frac)\s*(\d)\s*(\d)"), r"\1{\2}{\3}"),
    (re.compile(r"^(\\[dt]?frac\{)-"), r"-\1"),
    (re.compile(r"(?<=\d)\s*(?:\\times|\\cdot|[×x*])\s*10\^\{?(-?\d{1,2})\}?"), r"e\1"),
    (re.compile(r"\^\{?\\circ\}?"), "°"),
    (re.compile(r"(?<=[a-z])\^\{(-?\d)\}"), r"^\1"),
    (re.compile(r"(?<=\d)(?:~| and (?=\d+/\d+$))"), " "),  # LaTeX's 5~mg; 1 and 1/3
)
# After a number, each of these makes it another number, or a bound.
_NOT_NOUNS = wordset("or and not no plus minus times factorial root power least most than over under max min maybe pi")


class Value(NamedTuple):
    """A number, with its unit as the unit table spells it, and any `nouns` for what it counts."""

    number: Fraction
    unit: str = ""
    nouns: tuple[str, ...] = ()

    @property
    def formula(self) -> str:
        unit, digits = f" [{self.unit}]" if self.unit else "", show_number(self.number)
        is_decimal = not ("/" in digits or "≈" in digits)
        return f"{digits}{unit}" if is_decimal else f"{self.number.numerator}{unit}/{self.number.denominator}"


def plain(answer: str) -> str:
    """An answer without the Markdown and LaTeX that only style it, and without its full stop."""
    answer, before = _SPACING.sub("", answer), ""
    while answer != before and len(answer) <= 10 * MAX_VALUE:
        before, answer = answer, _STYLED.sub(r" \1 ", answer).strip()
        wrapped = _WRAPPED.fullmatch(answer)
        answer = wrapped[2] if wrapped and wrapped[1] not in wrapped[2].lstrip("$") else answer
        answer = re.sub(r"^[*_`]+(?!\w*[*_`] )|[*_`]+$|(?<!\.)\.$|(?<=[^\W\d])!$|[✅✔✓☑]\ufe0f?", "", answer).strip()
    return " ".join(answer.split())


def read_value(answer: str) -> Value | None:
    """The one number that an answer is, or None if it is anything more or less."""
    text = plain(answer)
    if len(text) > MAX_VALUE:
        return None
    for pattern, replacement in _AS_READ:
        text = pattern.sub(replacement, text)
    tokens = tokenize(text)
    mentions = find_mentions(tokens)
    first = mentions[0] if mentions else None
    if first is None or first.start or first.bracketed or first.kind not in ("plain", "percent", "fraction"):
        return None
    if quotient := _quotient(mentions, tokens):
        first, mentions = quotient, mentions[1:]
    if first.stop == len(tokens):
        unit = first.measure.text if first.measure else ""
        return Value(first.value, unit) if not unit or parse_unit(unit) else Value(first.value, "", (unit,))
    if first.kind == "percent":
        return None
    if tokens[0].key[:1] in "-.0123456789" and parse_unit(unit := text[tokens[first.end - 1].end :].strip(" []")):
        return None if unit[0].isdigit() else Value(first.value, unit)
    nouns = tuple("degrees" if token.key == "°" else token.key for token in tokens[first.stop :])
    is_apart = tokens[first.stop].start > tokens[first.stop - 1].end or nouns == ("degrees",)
    are_nouns = len(nouns) <= 3 and all(len(noun) > 1 and noun.isalpha() and noun not in _NOT_NOUNS for noun in nouns)
    unit = first.measure.text if first.measure else ""
    return Value(first.value, unit, nouns) if is_apart and are_nouns and len(mentions) == 1 else None


def _quotient(mentions: Sequence[Mention], tokens: Sequence[Token]) -> Mention | None:
    """In prose, 120/80 may be two numbers. As an answer it is a fraction."""
    match mentions:
        case [top, bottom] if [token.key for token in tokens[top.end : bottom.start]] == ["/"]:
            is_pressure = bottom.measure is not None and bottom.measure.text == "mmHg"
            if top.kind == bottom.kind == "plain" and bottom.value and not (top.measure or is_pressure):
                return Mention(0, bottom.end, top.value / bottom.value, "fraction", measure=bottom.measure)
    return None


def agree(one: str, other: str) -> bool:
    """Whether two answers are the same. `0.5` agrees with `1/2`, `50 mg` with `0.05 g`, and `41` with `$41`."""
    first, second = read_value(one), read_value(other)
    if first is None or second is None:
        words = [plain(answer).casefold() for answer in (one, other)]
        return VERDICTS.get(words[0], words[0]) == VERDICTS.get(words[1], words[1])
    units = [unit for value in (first, second) if value.unit and (unit := parse_unit(value.unit))]
    if len(units) < 2:
        return first.number == second.number
    amounts = {
        (v.number * unit.factor + unit.offset, unit.dimension) for v, unit in zip((first, second), units, strict=True)
    }
    return len(amounts) == 1
