"""The numbers that a text states, in digits or in words, each with its sign, scale and unit."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from proofweave.syntax.units import parse_unit
from proofweave.text.mentions import Cardinal, Cursor
from proofweave.text.mentions import Mention as Mention
from proofweave.text.moments import read_moment
from proofweave.text.numerals import value_of
from proofweave.text.scales import MONEY_SCALES, SCALES, Frame
from proofweave.text.tokens import Token
from proofweave.text.translation import english_tokens
from proofweave.text.units import SPELLINGS, Measure, currency_named, kind_of, read_measure
from proofweave.text.words import BE, stem, wordset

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
_HALVES = wordset("half halve halved halves halving halfway")
# Each phrase, with what it divides by and whether it is a difference of percentages.
_SHARES = {
    "percentage points": (100, True), "percentage point": (100, True), "% points": (100, True), "pp": (100, True),
    "basis points": (10_000, True), "basis point": (10_000, True), "bp": (10_000, True), "bps": (10_000, True),
    "%": (100, False), "percent": (100, False), "per cent": (100, False), "pct": (100, False), "‰": (1000, False),
}  # fmt: skip
_SUBUNITS = {"h": "min", "min": "s", "day": "h", "week": "day", "year": "month", "lb": "oz", "ft": "in", "USD": "cent"}
_LABELS = wordset("step day type stage grade phase section class level option plan group page rule item tier covid")
_ACCOUNTS = wordset("loss losses deficit profit income earnings cash balance equity net total ebitda result margin")
_CHANGES = frozenset(
    map(stem, wordset("rise rose risen increase decrease fall fell fallen drop change difference gain warm cool climb"))
)
_COMPARATIVES = wordset("warmer colder hotter cooler higher lower more less above below")
_ROUGHLY = wordset("about around roughly approximately nearly almost only just another at least most up to than")


def numbers_of(text: str, language: str | None = None) -> list[Fraction]:
    """The values that a text states, in order: 200000 and 0.15 for "₹2 lakh at 15%". Dates and times are left out."""
    mentions = find_mentions(english_tokens(text, language))
    return [mention.value for mention in mentions if not mention.optional and mention.kind not in ("date", "clock")]


def find_mentions(tokens: Sequence[Token]) -> list[Mention]:
    """Each number, date and time, in order."""
    found: list[Mention] = []
    reader, at = _Reader(tokens), 0
    while at < len(tokens):
        mention = read_moment(reader, at) or reader.in_brackets(at) or reader.quantity(at)
        if mention is None:
            at += 1
            continue
        adjoins = found and reader.keys[found[-1].stop : mention.start] in ([], ["and"])
        if adjoins and (compound := _compound(found[-1], mention)):
            found[-1] = compound
        else:
            found.append(mention)
        at = found[-1].stop
    for left, right in reversed(list(pairwise(found))):
        reader.complete_range(left, right)
    for mention in found:
        reader.mark_temperature_change(mention)
    return found


def put_in_frame(mention: Mention, frame: Frame, tokens: Sequence[Token]) -> None:
    """Give a number the scale and unit of its caption, unless it has its own."""
    keys = [token.key for token in tokens[mention.start : mention.end]]
    if mention.kind not in ("plain", "fraction") or mention.optional:
        return
    if frame.unit == ("%",) and not mention.measure:
        mention.kind, mention.value = "percent", mention.value / 100
        return
    own = mention.measure.parts if mention.measure else frame.unit
    kind = kind_of("/".join(own))
    is_amount = own == frame.unit or kind == "money" or (not frame.unit and kind != "time" and len(own) == 1)
    if is_amount and not any(key in SCALES or key in MONEY_SCALES for key in keys):
        mention.value, mention.scale = mention.value * frame.scale, frame.scale
        mention.parts = [mention.value / frame.scale, Fraction(frame.scale)] if frame.scale > 1 else mention.parts
    if frame.unit and not mention.measure:
        mention.measure = Measure(frame.unit, mention.end)


def is_year(mention: Mention, tokens: Sequence[Token]) -> bool:
    return mention.stop == mention.start + 1 and bool(re.fullmatch(r"(?:19|20)\d\d", tokens[mention.start].text))


def _compound(first: Mention, second: Mention) -> Mention | None:
    """One quantity in two units: "5 lb 8 oz", "1 hour and 30 minutes", "an hour and a half"."""
    if first.measure and not second.measure and second.value == Fraction(1, 2) and second.end - second.start == 2:
        return Mention(first.start, second.end, first.value + second.value, measure=first.measure, pieces=[first])
    if not first.measure or not second.measure or first.value.denominator > 1:
        return None
    large, small = parse_unit(first.measure.text), parse_unit(second.measure.parts[0])
    if not (large and small and _SUBUNITS.get(large.text) == small.text):
        return None
    rest = second.value * small.factor / large.factor
    measure = Measure((large.text, *second.measure.parts[1:]), second.stop)
    whole = Mention(first.start, second.end, first.value + rest, measure=measure, pieces=[first, second])
    return whole if 0 < rest < 1 else None


class _Reader(Cursor):
    def quantity(self, start: int) -> Mention | None:
        """The number that starts at `start`, with all that belongs to it."""
        prefix = self._sign_and_currency(start)
        if prefix is None:
            return None
        at, sign, currency = prefix
        mention = self._amount(at)
        if mention is None:
            return self._implied(at) if at == start else None
        if mention.kind == "times":
            return mention
        self._join_thousands(mention, currency)
        self._add_fraction(mention)
        if not self._apply_scales(mention, currency):
            self._apply_exponent(mention)
        mention.start, mention.value = start, mention.value * sign
        self._add_unit(mention, currency)
        if not mention.measure and mention.kind == "plain" and self._only_labels(mention):
            mention.optional = True
        return mention

    def _sign_and_currency(self, start: int) -> tuple[int, int, str] | None:
        """Where the digits start after "-$" or "Rs.", with the sign and the currency. None at the hyphen of "B-12"."""
        at, sign, currency = start, 1, ""
        follows_value = self.kind(start - 1) == "number" or self.key(start - 1) in (")", "%", "}")
        for _ in range(2):
            if self.key(at) == "-" and self.joined(at + 1) and not follows_value and sign == 1:
                if at == start and self.kind(start - 1) == "word" and self.joined(at):
                    return None
                sign, at = -1, at + 1
            elif not currency and (currency := currency_named(self.key(at))):
                at += 2 if self.says(at, "rs .") else 1
        if (
            at == start
            and self.key(at) in ("minus", "negative")
            and self.key(at - 1) in ("is", "was", "of", "to", "at")
        ):
            return at + 1, -1, ""
        return at, sign, currency

    def _implied(self, at: int) -> Mention | None:
        """The number in "both" or "an hour"."""
        if self.key(at) in _IMPLIED:
            return Mention(at, at + 1, Fraction(_IMPLIED[self.key(at)]), "times", optional=True)
        if self.key(at) in ("a", "an") and (measure := read_measure(self.tokens, at + 1)):
            return Mention(at, at + 1, Fraction(1), optional=True, measure=measure)
        return None

    def _amount(self, at: int) -> Mention | None:
        """A number with no sign, scale or unit."""
        key = self.key(at)
        if key in _TIMES:
            return Mention(at, at + 1, Fraction(_TIMES[key]), "times")
        if key in _HALVES:
            return self._half(at)
        if key in ("dozen", "lakh", "crore"):
            return Mention(at, at + 1, Fraction(SCALES[key]))
        if key == "\\frac" and self.keys[at + 1 : at + 7 : 3] == ["{", "{"] and self.key(at + 6) == "}":
            top, bottom = value_of(self.key(at + 2)), value_of(self.key(at + 5))
            if top is not None and bottom:
                return Mention(at, at + 7, top / bottom, "fraction", parts=[top, bottom])
        if key in ("a", "an") and (share := self.denominator(at + 1)):
            below, end = share
            is_loose = below != 2 and self.key(end) not in ("of", "as", "the", "more", "less", "off")  # "a third time"
            return Mention(at, end, Fraction(1, below), "fraction", optional=is_loose, parts=[Fraction(below)])
        cardinal = self.cardinal(at)
        return self._count_or_fraction(at, cardinal) if cardinal else None

    def _half(self, at: int) -> Mention | None:
        if self.key(at + 1) == "-" and self.key(at + 2) in ("life", "time", "brother", "sister"):
            return None
        has_article = self.key(at + 1) in ("a", "an") and (self.key(at + 2) in SPELLINGS or self.key(at + 2) in SCALES)
        return Mention(at, at + 1 + has_article, Fraction(1, 2), "fraction")

    def _count_or_fraction(self, at: int, cardinal: Cardinal) -> Mention:
        value, end, is_ordinal = cardinal
        if is_ordinal:
            return Mention(at, end, value, optional=True, parts=[1 / value] if value > 2 else [])
        if self.key(end) == "/" and (below := self.whole(end + 1)) and self.key(end + 2) != "/":
            if value > below and (below >= 10 or not self.joined(end)):  # a division, or a blood pressure
                return Mention(at, end, value)
            return Mention(at, end + 2, value / below, "fraction", parts=[value, Fraction(below)])
        share = self.denominator(end)
        if share and value < share[0] and (value == 1 or self.key(share[1] - 1).endswith("s")):
            return Mention(at, share[1], value / share[0], "fraction", parts=[value, Fraction(share[0])])
        if "/" in self.key(at):
            return Mention(at, end, value, "fraction", parts=[Fraction(value.numerator), Fraction(value.denominator)])
        return Mention(at, end, value, optional=self.key(at) == "one" and end == at + 1)

    def _join_thousands(self, mention: Mention, currency: str) -> None:
        """Take "12 000" and "12 500 litres" for one number. Bare "410 385" may be two."""
        end = mention.end
        while end < mention.end + 6 and re.fullmatch(r"\d{3}(?:\.\d+)?", self.key(end)):
            if self.tokens[end].start - self.tokens[end - 1].end != 1:
                break
            end += 1
        groups = self.keys[mention.start : end]
        if end == mention.end or not re.fullmatch(r"[1-9]\d{0,2}(?: \d{3})+(?:\.\d+)?", " ".join(groups)):
            return
        has_unit = currency or (self.key(end) != "-" and read_measure(self.tokens, end))
        if has_unit or any(group[0] == "0" for group in groups):
            mention.value, mention.end = value_of("".join(groups)) or mention.value, end

    def _add_fraction(self, mention: Mention) -> None:
        """Take in the rest of "2 1/2" and "two and a half", and the "of an" of "a quarter of an hour"."""
        end = mention.end
        if mention.kind == "fraction":
            mention.end += 2 if self._is_share_of_unit(end) else 0
            return
        if mention.value.denominator > 1 or self._half_again(end) or self.key(end) in ("a", "half"):
            return
        is_spelt = self.key(end) == "and" and self.key(end + 1) in ("a", "one")
        is_hyphened = self.key(end) == "-" and self.key(end + 2) == "/" and self.joined(end) and self.joined(end + 1)
        rest = self._amount(end + 1 if is_spelt or is_hyphened else end)
        if rest and rest.kind == "fraction" and rest.value < 1 and (not is_hyphened or self.key(rest.end) in SPELLINGS):
            mention.parts = [mention.value, rest.value, *rest.parts]
            mention.value, mention.end = mention.value + rest.value, rest.end

    def _is_share_of_unit(self, at: int) -> bool:
        word = self.key(at + 2)
        measures = word in SCALES or (word in SPELLINGS and kind_of(SPELLINGS[word]) != "count")
        return measures and self.key(at) == "of" and self.key(at + 1) in ("a", "an")

    def _half_again(self, at: int) -> Fraction:
        """What "and a half" at `at` adds to "a dozen" or "two million"."""
        scale = SCALES.get(self.key(at - 1), 0) if self.says(at, "and a half") else 0
        return Fraction(0 if scale == 100 else scale, 2)

    def _scale_at(self, at: int, currency: str) -> int:
        key = self.key(at)
        if key in SCALES:
            return SCALES[key]
        if key not in MONEY_SCALES:
            return 1
        on_money = bool(currency or currency_named(self.key(at + 1))) and (self.joined(at) or key not in ("l", "t"))
        is_marked = key == "k" or self.tokens[at].text == "M" or (key == "b" and "." in self.key(at - 1))
        is_marked = is_marked and not self._is_a_variable(at)
        return MONEY_SCALES[key] if on_money or key in ("cr", "grand") or (is_marked and self.joined(at)) else 1

    def _is_a_variable(self, at: int) -> bool:
        """Whether this letter also stands alone nearby, as in "1% more than B is 1.01B"."""
        near = range(max(1, at - 40), min(len(self.keys), at + 40))
        letter = self.tokens[at].text
        return any(self.tokens[n].text == letter and not self.joined(n) and self.kind(n - 1) != "number" for n in near)

    def _apply_scales(self, mention: Mention, currency: str) -> bool:
        """Take in "million", "bn" or "lakh crore", and say whether there was one."""
        start = mention.end
        while mention.end < start + 3:
            at = mention.end + (self.key(mention.end) == "-" and self.key(mention.end + 1) in SCALES)
            scale = self._scale_at(at, currency)
            if scale == 1 or (self.key(at) == "grand" and self.key(at + 1).isalpha() and not currency):
                break
            mention.parts = [mention.value, Fraction(scale)]
            mention.value, mention.kind, mention.optional, mention.end = mention.value * scale, "plain", False, at + 1
        if half := self._half_again(mention.end):
            mention.value, mention.end = mention.value + half, mention.end + 3
            mention.parts = [mention.value / (2 * half), 2 * half]
        return mention.end > start

    def _apply_exponent(self, mention: Mention) -> None:
        """Take in the end of "2e-3" or "10³"."""
        end, key = mention.end, self.key(mention.end)
        if not self.joined(end):
            return
        length = 3 if key == "e" else 1
        if power := re.fullmatch(r"e([-+]?\d{1,2})", "".join(self.keys[end : end + length])):
            mention.value, mention.end = mention.value * Fraction(10) ** int(power[1]), end + length
        elif self.kind(end) == "power" and re.fullmatch(r"-?\d{1,2}", key) and 0 < mention.value < 10**12:
            mention.parts = [mention.value, Fraction(key)]
            mention.value, mention.end = mention.value ** int(key), end + 1

    def _add_unit(self, mention: Mention, currency: str) -> None:
        end = mention.end
        start = end + (self.key(end) == "-")
        if phrase := next((phrase for phrase in _SHARES if self.says(start, phrase)), None):
            divisor, mention.points = _SHARES[phrase]
            mention.kind, mention.value, mention.optional = "percent", mention.value / divisor, False
            mention.end = start + len(phrase.split())
        elif not mention.optional or mention.value == 1:
            mention.measure = read_measure(self.tokens, end, currency)
            if mention.measure or self.key(end) in ("more", "less", "fewer"):
                mention.optional = False

    def _only_labels(self, mention: Mention) -> bool:
        """Whether the number names something, as in "step 2", or numbers a list item."""
        before = mention.start - 1
        if self.key(before) == "-" and self.joined(before):
            before -= 1
        is_listed = mention.start == 0 and self.key(mention.end) in (".", ")") and len(self.keys) > 3
        return is_listed or self.key(before) in _LABELS

    def in_brackets(self, start: int) -> Mention | None:
        """A negative amount as accounts write it: "$(1,200)", "was (1,200)". In "the fee ($25)" it is an aside."""
        currency = currency_named(self.key(start))
        opening = start + bool(currency)
        mention = self.quantity(opening + 1) if self.key(opening) == "(" else None
        if mention is None or mention.value <= 0 or self.key(mention.stop) != ")":
            return None
        if mention.kind not in ("plain", "percent") or self.kind(opening + 1) == "word":
            return None
        if mention.measure and kind_of(mention.measure.text) != "money":
            return None
        if not self._stands_as_amount(start, mention, currency):
            return None
        mention.start, mention.end, mention.bracketed = start, mention.stop + 1, True
        mention.value, mention.optional = -mention.value, False
        currency = mention.measure.text if mention.measure else currency
        self._apply_scales(mention, currency)
        if mention.kind == "plain":
            self._add_unit(mention, currency)
        return mention

    def _stands_as_amount(self, start: int, inner: Mention, currency: str) -> bool:
        before, after = self.key(start - 1), inner.stop + 1
        if self.key(after) in ("$", "+", "*", "×", "/", "^", "=") and self.kind(after + 1) != "number":
            return False  # a formula
        if currency or (before in ("", "|") and self.key(after) in ("", "|", "%")):
            return True
        in_accounts = not _ACCOUNTS.isdisjoint(self.keys[max(0, start - 12) : start])
        is_sum = bool(inner.measure) or "," in self.key(inner.start)
        if before in BE or before in (":", "of", "to", "at"):
            return in_accounts or is_sum
        follows_label = self.kind(start - 1) == "word" or before == ")"
        return in_accounts and is_sum and follows_label and self.kind(after) != "word" and self.key(after) != ","

    def complete_range(self, left: Mention, right: Mention) -> None:
        """In "2 to 3 million litres", the 2 has the scale and the unit of the 3."""
        link = " ".join(self.keys[left.stop : right.start])
        if link not in ("-", "to", "or", "/") and (link, self.key(left.start - 1)) != ("and", "between"):
            return
        if left.kind != "plain":
            return
        is_scaled = self.key(right.end - 1) in SCALES or self.key(right.end - 1) in MONEY_SCALES
        if link != "/" and is_scaled and len(right.parts) == 2 and not left.parts and 0 < left.value < right.parts[0]:
            left.value *= right.parts[1]
        if left.measure:
            return
        if right.measure and (link != "/" or right.measure.text == "mmHg"):
            left.measure = Measure(right.measure.parts, left.end)
        elif right.kind == "percent" and link != "/":
            left.kind, left.value, left.points = "percent", left.value / 100, right.points

    def mark_temperature_change(self, mention: Mention) -> None:
        """A rise of 9 °F is 5 K, while a temperature of 9 °F is 260 K."""
        if mention.measure is None or mention.measure.parts[0] not in ("degC", "degF"):
            return
        lead = [key for key in self.keys[max(0, mention.start - 4) : mention.start] if key != "of"]
        while lead and lead[-1] in _ROUGHLY and (lead[-1] not in ("to", "at") or lead[-2:] == ["up", "to"]):
            lead.pop()
        before, after = "".join(lead[-1:]), self.key(mention.stop)
        is_relative = after in _COMPARATIVES and self.key(mention.stop + 1) not in ("zero", "freezing")
        is_change = stem(before) in _CHANGES and before not in ("warm", "cool")
        if before == "by" or is_change or is_relative or stem(after) in _CHANGES or len(mention.measure.parts) > 1:
            first, *rest = mention.measure.parts
            mention.measure = Measure((f"delta_{first}", *rest), mention.measure.end)
