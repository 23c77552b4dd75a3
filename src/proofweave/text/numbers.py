"""The numbers that a text states, in digits or in words."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from functools import lru_cache

from proofweave.text.tokens import Token
from proofweave.text.units import SPELLINGS, Measure, kind_of, read_measure
from proofweave.text.words import wordset

DAY = 86_400
_MONTH_NAMES = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES, 1) for form in (name, name[:3])} | {"sept": 9}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_MONEY_SCALES = {"k": 10**3, "m": 10**6, "bn": 10**9, "b": 10**9}
_TIMES = {
    "twice": 2, "double": 2, "doubled": 2, "doubles": 2, "doubling": 2, "thrice": 3, "triple": 3, "tripled": 3,
    "triples": 3, "quadruple": 4, "quadrupled": 4, "quadruples": 4, "twofold": 2, "threefold": 3, "tenfold": 10,
}  # fmt: skip
# Words that can account for a number, but that a formula is free to leave out.
_IMPLIED: dict[str, int | Fraction] = {
    "once": 1, "single": 1, "both": 2, "pair": 2, "pairs": 2, "couple": 2, "twins": 2, "square": 2, "squared": 2,
    "cube": 3, "cubed": 3, "decade": 10, "century": 100, "fortnight": 14, "dozens": 12, "bid": 2, "tid": 3, "qid": 4,
    "percent": 100, "percentage": 100, "round": Fraction(1, 2), "rounded": Fraction(1, 2), "average": 2, "trio": 3,
}  # fmt: skip
_NUMBER_WORD = re.compile(
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|hundred|thousand|million|billion|first|second|third|fifth"
    r"|eighth|ninth|twelfth)(?:th)?"
)
_SUBUNITS = {
    ("h", "min"): 60, ("min", "s"): 60, ("day", "h"): 24, ("week", "day"): 7, ("year", "month"): 12, ("lb", "oz"): 16,
    ("ft", "inch"): 12, ("USD", "cent"): 100,
}  # fmt: skip
_LABELS = wordset("step day type stage grade phase section class level option plan group page rule item tier covid")


@dataclass(eq=False, slots=True)
class Mention:
    """A number in tokens `start` to `end`. Its kind is plain, percent, fraction, times, date or clock."""

    start: int
    end: int
    value: Fraction
    kind: str = "plain"
    optional: bool = False
    parts: list[Fraction] = field(default_factory=list)
    measure: Measure | None = None
    pieces: list["Mention"] = field(default_factory=list)

    @property
    def stop(self) -> int:
        """The token after the number and its unit."""
        return max(self.end, self.measure.end) if self.measure else self.end


def find_mentions(tokens: Sequence[Token]) -> list[Mention]:
    found: list[Mention] = []
    reader, at = _Reader(tokens), 0
    while at < len(tokens):
        mention = reader.moment(at) or reader.quantity(at)
        if mention and found and reader.keys[found[-1].stop : mention.start] in ([], ["and"]):
            mention = _compound(found[-1], mention) or mention
            if mention.pieces:
                found.pop()
        if mention:
            found.append(mention)
        at = mention.stop if mention else at + 1
    for left, right in reversed(list(itertools.pairwise(found))):
        between = reader.keys[left.stop : right.start]
        ranged = between in (["-"], ["to"], ["or"], ["/"]) or (
            between == ["and"] and reader.key(left.start - 1) == "between"
        )
        if ranged and left.kind == "plain" and not left.measure:
            if right.measure and (between != ["/"] or right.measure.text == "mmHg"):
                left.measure = Measure(right.measure.parts, left.end)
            elif right.kind == "percent" and between != ["/"]:
                left.kind, left.value = "percent", left.value / 100
    return found


def _compound(first: Mention, second: Mention) -> Mention | None:
    """One quantity in two units: "5 lb 8 oz", "1 hour and 30 minutes", "an hour and a half"."""
    if first.measure and not second.measure and second.value == Fraction(1, 2) and second.end - second.start == 2:
        return Mention(first.start, second.end, first.value + second.value, measure=first.measure, pieces=[first])
    if not first.measure or not second.measure or len(first.measure.parts) > 1 or first.value.denominator > 1:
        return None
    ratio = _SUBUNITS.get((first.measure.parts[0], second.measure.parts[0]))
    if ratio is None or not 0 < second.value < ratio:
        return None
    measure = Measure((first.measure.parts[0], *second.measure.parts[1:]), second.stop)
    return Mention(first.start, second.end, first.value + second.value / ratio, measure=measure, pieces=[first, second])


@lru_cache(maxsize=1024)
def _in_digits(words: str) -> str:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    return str(alpha2digit(words, "en", 0))


def _digits(key: str) -> Fraction | None:
    if re.fullmatch(r"\d{1,3}(\.\d{3})+,\d+", key):
        key = key.replace(".", "").replace(",", ".")
    key = key.replace("{,}", ",").replace(" ", ",")
    key = key.replace(",", "" if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", key) else ".")
    try:
        return Fraction(key) if len(key) < 400 else None
    except (ValueError, ZeroDivisionError):
        return None


class _Reader:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens, self.keys = tokens, [token.key for token in tokens]

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def joined(self, at: int) -> bool:
        """Whether no space stands before token `at`."""
        return 0 < at < len(self.tokens) and self.tokens[at - 1].end == self.tokens[at].start

    def whole(self, at: int) -> int | None:
        key = self.key(at)
        return int(key) if key.isdecimal() and len(key) < 10 else None

    def cardinal(self, at: int) -> tuple[Fraction, int, bool] | None:
        """The value that starts at `at`, the token after it, and whether it is an ordinal."""
        if at >= len(self.tokens):
            return None
        if self.tokens[at].kind == "number":
            value = _digits(self.keys[at])
            ordinal = self.joined(at + 1) and self.key(at + 1) in ("st", "nd", "rd", "th")
            return None if value is None else (value, at + 1 + ordinal, ordinal)
        if not _NUMBER_WORD.fullmatch(self.keys[at]):
            return None
        best, words = None, []
        for end in range(at, min(at + 24, len(self.keys))):
            if self.keys[end] in ("and", "point", "-"):
                words += [self.keys[end]] if self.keys[end] != "-" else []
                continue
            if not _NUMBER_WORD.fullmatch(self.keys[end]):
                break
            words.append(self.keys[end])
            read = re.fullmatch(r"(\d+(?:\.\d+)?)(st|nd|rd|th)?", _in_digits(" ".join(words)))
            if read:
                best = (Fraction(read[1]), end + 1, bool(read[2]))
        return best

    def share(self, at: int) -> tuple[int, int] | None:
        """The denominator that "half", "thirds" or "-fifth" names at `at`, and the token after it."""
        at += self.key(at) == "-"
        word = self.key(at)
        if word in ("half", "halves", "quarter", "quarters"):
            return (2 if word[0] == "h" else 4), at + 1
        word = word.removesuffix("s")
        if _NUMBER_WORD.fullmatch(word) and word.endswith(("th", "third")):
            read = re.fullmatch(r"(\d+)(?:rd|th)", _in_digits(word))
            return (int(read[1]), at + 1) if read else None
        return None

    def amount(self, at: int) -> Mention | None:
        key = self.key(at)
        if key in _TIMES:
            return Mention(at, at + 1, Fraction(_TIMES[key]), "times")
        if key in ("half", "halve", "halved", "halves", "halving", "halfway"):
            if self.key(at + 1) == "-" and self.key(at + 2) in ("life", "time", "brother", "sister"):
                return None
            article = self.key(at + 1) in ("a", "an") and self.key(at + 2) in SPELLINGS | _SCALES
            return Mention(at, at + 1 + article, Fraction(1, 2), "fraction")
        if key == "dozen":
            return Mention(at, at + 1, Fraction(12))
        if key == "\\frac" and self.keys[at + 1 : at + 7 : 3] == ["{", "{"] and self.key(at + 6) == "}":
            top, bottom = _digits(self.key(at + 2)), _digits(self.key(at + 5))
            if top is not None and bottom:
                return Mention(at, at + 7, top / bottom, "fraction", parts=[top, bottom])
        if key in ("a", "an") and (share := self.share(at + 1)):
            loose = self.key(share[1]) not in ("of", "as", "the", "more", "less", "off") and share[0] != 2
            parts = [Fraction(share[0])]
            return Mention(at, share[1], Fraction(1, share[0]), "fraction", optional=loose, parts=parts)
        read = self.cardinal(at)
        if read is None:
            return None
        value, end, ordinal = read
        if ordinal:
            return Mention(at, end, value, optional=True, parts=[1 / value] if value > 2 else [])
        if self.key(end) == "/" and (below := self.whole(end + 1)) and self.key(end + 2) != "/":
            if value > below and (below >= 10 or not self.joined(end)):  # a division, or a blood pressure
                return Mention(at, end, value)
            return Mention(at, end + 2, value / below, "fraction", parts=[value, Fraction(below)])
        share = self.share(end)
        if share and value < share[0] and (value == 1 or self.key(share[1] - 1).endswith("s")):
            return Mention(at, share[1], value / share[0], "fraction", parts=[value, Fraction(share[0])])
        if "/" in key:
            return Mention(at, end, value, "fraction", parts=[Fraction(value.numerator), Fraction(value.denominator)])
        return Mention(at, end, value, optional=key == "one" and end == at + 1)

    def quantity(self, at: int) -> Mention | None:
        start, sign, currency = at, 1, ""
        for _ in range(2):
            before = self.tokens[start - 1] if start else None
            operand = before is not None and (before.kind == "number" or before.key in (")", "%", "}"))
            if self.key(at) == "-" and self.joined(at + 1) and not operand and sign == 1:
                if at == start and before and before.kind == "word" and self.joined(at):
                    return None
                sign, at = -1, at + 1
            elif self.key(at) in ("$", "€", "£", "¥", "usd", "eur", "gbp") and not currency:
                currency, at = SPELLINGS[self.key(at)][0], at + 1
        if (
            at == start
            and self.key(at) in ("minus", "negative")
            and self.key(at - 1) in ("is", "was", "of", "to", "at")
        ):
            sign, at = -1, at + 1
        mention = self.amount(at)
        if mention is None:
            if at == start and self.key(at) in _IMPLIED:
                return Mention(at, at + 1, Fraction(_IMPLIED[self.key(at)]), "times", optional=True)
            if at == start and self.key(at) in ("a", "an") and (measure := read_measure(self.tokens, at + 1)):
                return Mention(at, at + 1, Fraction(1), optional=True, measure=measure)
            return None
        if mention.kind == "times":
            return mention
        if mention.kind == "fraction" and self.is_share_of_unit(mention.end):
            mention.end += 2
        self.extend(mention, currency)
        mention.start, mention.value = start, mention.value * sign
        end = mention.end
        percent = 1 if self.key(end) in ("%", "percent", "pct") else 2 * (self.keys[end : end + 2] == ["per", "cent"])
        if percent:
            mention.kind, mention.value, mention.end = "percent", mention.value / 100, end + percent
            mention.optional = False
        elif not (mention.optional and mention.value != 1):
            mention.measure = read_measure(self.tokens, end, currency)
            mention.optional &= mention.measure is None and self.key(end) not in ("more", "less", "fewer")
        label = self.key(start - 2) if self.key(start - 1) == "-" and self.joined(start - 1) else self.key(start - 1)
        listed = start == 0 and self.key(end) in (".", ")") and len(self.keys) > 3
        if not mention.measure and mention.kind == "plain" and (label in _LABELS or listed):
            mention.optional = True
        return mention

    def is_share_of_unit(self, at: int) -> bool:
        """Whether "of an hour" or "of a million" starts at `at`."""
        word = self.key(at + 2)
        measures = word in _SCALES or (word in SPELLINGS and kind_of(word) != "count")
        return measures and self.key(at) == "of" and self.key(at + 1) in ("a", "an")

    def half_again(self, at: int) -> Fraction:
        """What "and a half" at `at` adds to "a dozen" or "two million"."""
        scaled = self.key(at - 1) in _SCALES.keys() - {"hundred"} and self.keys[at : at + 3] == ["and", "a", "half"]
        return Fraction(_SCALES[self.key(at - 1)] if scaled else 0, 2)

    def extend(self, mention: Mention, currency: str) -> None:
        """Take in what continues a number: "and a half", "1/2", "million", "e-3", a raised power."""
        end = mention.end
        if mention.kind == "plain" and mention.value.denominator == 1 and not self.half_again(end):
            rest = self.amount(end + (self.key(end) == "and"))
            written = self.key(end) != "and" or self.key(end + 1) in ("a", "one")
            if rest and rest.kind == "fraction" and rest.value < 1 and written and self.key(end) not in ("a", "half"):
                mention.parts = [mention.value, rest.value, *rest.parts]
                mention.value, end = mention.value + rest.value, rest.end
        word = self.key(end)
        scale = _SCALES.get(word) or (
            _MONEY_SCALES.get(word) if self.joined(end) and (currency or word == "k") else None
        )
        if scale:
            mention.parts = [mention.value, Fraction(scale)] if word == "dozen" else []
            mention.value, mention.kind, mention.optional, end = mention.value * scale, "plain", False, end + 1
        elif self.joined(end):
            power = "".join(self.keys[end : end + 3]) if word == "e" else word
            if re.fullmatch(r"e[-+]?\d{1,2}", power):
                mention.value, end = mention.value * Fraction(10) ** int(power[1:]), end + (3 if word == "e" else 1)
            elif self.tokens[end].kind == "power" and re.fullmatch(r"-?\d{1,2}", word) and mention.value:
                mention.parts = [mention.value, Fraction(word)]
                mention.value, end = mention.value ** int(word), end + 1
        if half := self.half_again(end):
            mention.value, end = mention.value + half, end + 3
            mention.parts = [mention.value / (2 * half), 2 * half]
        mention.end = end

    def clock(self, at: int) -> tuple[int, int] | None:
        """The seconds since midnight that start at `at`, and the token after them."""
        if self.key(at) in ("noon", "midday", "midnight"):
            return (0 if self.key(at) == "midnight" else DAY // 2), at + 1
        hour, minute, end = self.whole(at), 0, at + 1
        if hour is None or hour > 24:
            return None
        if self.key(end) == ":" and len(self.key(end + 1)) == 2 and self.joined(end + 1):
            minute, end = self.whole(end + 1) or 0, end + 2
        dotted = self.keys[end : end + 3] in (["a", ".", "m"], ["p", ".", "m"])
        if dotted or self.key(end) in ("am", "pm"):
            hour, end = hour % 12 + 12 * (self.key(end)[0] == "p"), end + (3 if dotted else 1)
        return (hour * 3600 + minute * 60, end) if end > at + 1 and minute < 60 else None

    def moment(self, at: int) -> Mention | None:
        """A date or a time of day. The `parts` of a date are day, month and year, or 0 for no year."""
        clock = self.clock(at)
        if clock:
            parts = [Fraction(n) for n in (clock[0] // 3600, clock[0] // 3600 % 12, clock[0] // 60 % 60)]
            return Mention(at, clock[1], Fraction(clock[0]), "clock", parts=[*parts, Fraction(clock[0], 3600)])
        first, second, third = (self.whole(at + n) for n in (0, 2, 4))
        if first and second and third and self.key(at + 1) == self.key(at + 3) and self.key(at + 1) in ("-", "/"):
            if first > 999:
                return _date(at, at + 5, third, second, first)
            if third > 999:  # Day first or month first: `parts` keeps both numbers, and either order matches.
                read = _date(at, at + 5, first, second, third) or _date(at, at + 5, second, first, third)
                if read and first <= 12 and second <= 12:
                    read.parts += [Fraction(second), Fraction(first), Fraction(third)]
                return read
        if self.key(at) in _MONTHS:
            month, day = _MONTHS[self.key(at)], self.cardinal(at + 1 + (self.key(at + 1) in (".", "the")))
            if day is None:
                return None
            end = day[1]
        else:
            day = self.cardinal(at)
            if day is None:
                return None
            end = day[1] + (self.key(day[1]) == "of") + 1
            month = _MONTHS.get(self.key(end - 1), 0)
            if self.key(end - 1) == "may" and self.key(end).isalpha() and self.key(end) not in ("at", "and", "to"):
                return None
        after = end + (self.key(end) == ",")
        year = self.whole(after) or 0
        if year < 1000:
            year, after = 0, end - 1
        return _date(at, after + 1, int(day[0]), month, year) if day[0].denominator == 1 else None


def _date(start: int, end: int, day: int, month: int, year: int) -> Mention | None:
    try:
        days = date(year or 2000, month, day).toordinal() - 1
    except (ValueError, OverflowError):
        return None
    return Mention(start, end, Fraction(days * DAY), "date", parts=[Fraction(day), Fraction(month), Fraction(year)])
