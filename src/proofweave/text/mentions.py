"""A number that a text states, and the tokens that it is read from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from proofweave.text.numerals import value_of
from proofweave.text.tokens import Token
from proofweave.text.units import Measure

_NUMBER_WORD = re.compile(
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|hundred|thousand|million|billion|first|second|third|fifth"
    r"|eighth|ninth|twelfth)(?:th)?"
)
_LONGEST_NUMBER = 24  # words


@dataclass(eq=False, slots=True)
class Mention:
    """A number in tokens `start` to `end`, followed by its `measure`. The value of "15%" is 0.15.

    kind        plain, percent, fraction, times ("twice"), date or clock
    optional    a formula may leave it out, as it may the 2 of "step 2" or of "both"
    parts       the numbers that it is written with: 3 and 4 for "three quarters"
    pieces      the quantities that it adds up: those of "1 hour and 30 minutes"
    scale       what a caption multiplied it by
    points      it is a difference of percentages, as "6 percentage points" is
    bracketed   it is negative because accounts put it in brackets
    """

    start: int
    end: int
    value: Fraction
    kind: str = "plain"
    optional: bool = False
    parts: list[Fraction] = field(default_factory=list)
    measure: Measure | None = None
    pieces: list["Mention"] = field(default_factory=list)
    scale: int = 1
    points: bool = False
    bracketed: bool = False

    @property
    def stop(self) -> int:
        """The token after the number and its unit."""
        return max(self.end, self.measure.end) if self.measure else self.end


class Cardinal(NamedTuple):
    """A number in digits or words with nothing added, and the token after it."""

    value: Fraction
    end: int
    is_ordinal: bool


class Cursor:
    """Tokens, read by position. Past either end there are only empty keys."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens, self.keys = tokens, [token.key for token in tokens]

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def kind(self, at: int) -> str:
        return self.tokens[at].kind if 0 <= at < len(self.keys) else ""

    def says(self, at: int, phrase: str) -> bool:
        words = phrase.split()
        return at >= 0 and self.keys[at : at + len(words)] == words

    def joined(self, at: int) -> bool:
        """Whether no space stands before token `at`."""
        return 0 < at < len(self.tokens) and self.tokens[at - 1].end == self.tokens[at].start

    def whole(self, at: int) -> int | None:
        key = self.key(at)
        return int(key) if self.kind(at) == "number" and key.isdecimal() and len(key) < 10 else None

    def cardinal(self, at: int) -> Cardinal | None:
        if self.kind(at) == "number":
            value = value_of(self.keys[at])
            is_ordinal = self.joined(at + 1) and self.key(at + 1) in ("st", "nd", "rd", "th")
            return None if value is None else Cardinal(value, at + 1 + is_ordinal, is_ordinal)
        if not _NUMBER_WORD.fullmatch(self.key(at)):
            return None
        longest, words = None, []
        for end, key in enumerate(self.keys[at : at + _LONGEST_NUMBER], at + 1):
            if key in ("and", "point"):
                words.append(key)
            elif _NUMBER_WORD.fullmatch(key):
                words.append(key)
                if read := re.fullmatch(r"(\d+(?:\.\d+)?)(st|nd|rd|th)?", _in_digits(" ".join(words))):
                    longest = Cardinal(Fraction(read[1]), end, bool(read[2]))
            elif key != "-":
                break
        return longest

    def denominator(self, at: int) -> tuple[int, int] | None:
        """The number that "half", "thirds" or "-fifth" divides by, and the token after it."""
        at += self.key(at) == "-"
        word = self.key(at)
        if word in ("half", "halves", "quarter", "quarters"):
            return (2 if word[0] == "h" else 4), at + 1
        word = word.removesuffix("s")
        if _NUMBER_WORD.fullmatch(word) and word.endswith(("th", "third")):
            read = re.fullmatch(r"([1-9]\d*)(?:rd|th)", _in_digits(word))
            return (int(read[1]), at + 1) if read else None
        return None


@lru_cache(maxsize=1024)
def _in_digits(words: str) -> str:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    return str(alpha2digit(words, "en", 0))
