"""Whether one number of a formula says what one mention says, in any form: 0.15 for "15%", 0.1 mg for "100 mcg"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from itertools import pairwise

from proofweave.faithfulness.formula import bare_value
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.reading import term
from proofweave.syntax.tree import Node, Unit
from proofweave.syntax.units import parse_unit
from proofweave.text.moments import DAY
from proofweave.text.numbers import Mention
from proofweave.text.scales import named_scale
from proofweave.text.units import PERIODS, SPELLINGS, Measure, kind_of, named_units
from proofweave.text.words import name_words, stem, wordset

_RISE = wordset(
    "more increase rise rose risen raise up higher grow grew grown growth gain tax vat tip interest markup surcharge "
    "add plus extra bonus above over greater larger older longer profit inflation fee premium appreciate faster"
)
_FALL = wordset(
    "less decrease fall fell fallen off discount down lower reduce reduction drop cut lose lost loss fewer below "
    "smaller younger shorter cheaper depreciate decline save sale rebate deduct minus shrink slower"
)
_RISES, _FALLS = frozenset(map(stem, _RISE)), frozenset(map(stem, _FALL))
_DEBTS = wordset("ow owe debt deficit")
_REMAINDERS = wordset("rest remaining left other others not non net after")
_PERCENT = wordset("percent pct percentage")
# Accounts bracket these, though each is a positive amount of its kind.
_OUTGOINGS = wordset("loss losses deficit expense expenses cost costs outflow paid spending spent used")
_INCOMINGS = wordset("profit income earnings gain result")


@dataclass(slots=True, eq=False)
class Number:
    """A number of a statement, and its place there.

    In `dose <= weight / 4`, the 4 has the division as its `parent`, `divides`, and has `dose` as its `opposite`. It is
    not `alone`, as it would be if it were the whole of its side.
    """

    node: Node
    negative: bool = False
    parent: Node | None = None
    divides: bool = False
    opposite: Node | None = None
    alone: bool = False

    @property
    def value(self) -> Fraction:
        value = self.node.value / 100 if self.percent else self.node.value
        return -value if self.negative else value

    @property
    def percent(self) -> bool:
        return self.node.unit is not None and self.node.unit.text == "%"

    @property
    def unit(self) -> Unit | None:
        return None if self.percent else self.node.unit

    @property
    def name(self) -> tuple[str, ...]:
        """The words of the name that it is compared with."""
        return name_words(self.opposite.text) if self.opposite and self.opposite.op == "name" else ()

    @property
    def operation(self) -> str:
        return self.parent.op if self.parent else ""

    @property
    def counted_in(self) -> Unit | None:
        """The unit of `value(x, [mg]) = 5`."""
        return self.opposite.unit if self.opposite and self.opposite.op == "value" else None

    def __str__(self) -> str:
        return ("-" if self.negative else "") + term(self.node)


class Equivalents:
    """`numbers` and `words` are all those of the statement."""

    def __init__(self, numbers: Sequence[Number], words: set[str], passage: Passage) -> None:
        self._numbers, self._words, self._passage = numbers, words, passage
        self._stems = {stem(passage.keys[at]) for at in passage.content(range(len(passage.keys)))}

    def same(self, number: Number, mention: Mention) -> bool:
        if number.node.op == "date":
            return self._same_moment(number.node.value, mention)
        if mention.kind in ("date", "clock"):
            return bool(number.value) and number.value in mention.parts
        if any(self._is_piece(number, piece, mention) for piece in mention.pieces):
            return True
        if self._is_a_loss(number, mention):
            mention = replace(mention, value=-mention.value)
        return any(
            self._same_amount(number, form) for form in (*_forms(number, mention), *self._dozens(number, mention))
        )

    def _dozens(self, number: Number, mention: Mention) -> list[Mention]:
        """The 5 of "5 dozen", for a formula that counts in dozens or multiplies by a name for one."""
        words = number.name if number.alone and number.name else self._words
        if self._passage.key(mention.end - 1) != "dozen" or {"dozen", "dozens"}.isdisjoint(words):
            return []
        count = mention.value / 12
        return [replace(mention, value=count, parts=[], kind="fraction" if count < 1 else "plain")]

    def _is_a_loss(self, number: Number, mention: Mention) -> bool:
        """Whether it is the -7 that "a loss of 7" makes of a result."""
        passage = self._passage
        is_of_a_loss = passage.key(mention.start - 1) == "of" and passage.key(mention.start - 2) in ("loss", "deficit")
        return is_of_a_loss and number.negative and mention.value > 0 and not _INCOMINGS.isdisjoint(number.name)

    def _same_amount(self, number: Number, mention: Mention) -> bool:
        measure = mention.measure
        if measure and _is_in_dollars(number, mention.value, measure):
            return True
        if number.operation == "add_months" and measure and measure.text == "year":
            return abs(number.value) == 12 * mention.value
        if number.unit:
            return self._same_quantity(number, number.unit, mention)
        if mention.kind == "percent":
            return _same_points(number, mention) if mention.points else self._same_share(number, mention.value)
        if number.percent and mention.kind == "plain" and mention.value > 1:
            return False
        if measure and not self._name_has_unit(number, measure):
            return self._in_named_unit(number, mention, measure)
        return self._same_bare(number, mention)

    def _same_bare(self, number: Number, mention: Mention) -> bool:
        value, is_fraction = number.value, mention.kind == "fraction"
        if value == mention.value:
            return not (number.divides and is_fraction)
        if self._is_part(number, mention):
            return True
        if number.alone and is_fraction and _PERCENT.intersection(number.name):
            return value == 100 * mention.value
        if value == -mention.value:
            return not number.alone or (value < 0 and self._is_shortfall(mention))
        if number.alone or mention.kind not in ("fraction", "times"):
            return False
        if value * mention.value == 1:  # "half" as `/ 2`
            return not mention.optional
        return is_fraction and self._is_changed_by(value, mention.value)

    def _is_shortfall(self, mention: Mention) -> bool:
        return self._passage.key(mention.start - 1) in ("-", "minus") or not self._stems.isdisjoint(_FALLS | _DEBTS)

    def _is_piece(self, number: Number, piece: Mention, whole: Mention) -> bool:
        """Whether the formula spells out "1 hour and 30 minutes", in a sum or under a name for each piece."""
        if number.alone:
            is_named = piece.measure is not None and piece.measure.parts[0] in named_units(number.name)[0]
            if not (is_named and {one.value for one in whole.pieces} <= {other.value for other in self._numbers}):
                return False
        return self.same(number, piece)

    def _is_part(self, number: Number, mention: Mention) -> bool:
        """Whether the formula spells the mention out in parts, as `3 * x / 4` does "three quarters"."""
        parts = mention.parts
        if number.alone or number.value not in parts:
            return False
        if len(parts) > 2 and sum(parts[:2]) == mention.value:  # "3 1/4" is a sum, and no product
            return number.value != parts[0] or number.operation in ("+", "-") or number.value in parts[2:3]
        if mention.kind != "fraction":
            return set(parts) <= {abs(other.value) for other in self._numbers} or len(parts) < 2
        if len(parts) < 2 or (number.value == parts[-1] and parts[-2] == 1):
            return True
        top, bottom = parts[-2:]
        present = {(other.value, other.divides) for other in self._numbers}
        is_crossed = {(top, False), (bottom, False)} <= present and not number.divides  # 4 * y = 3 * x
        return is_crossed or {(top, False), (bottom, True)} <= present

    def _same_share(self, number: Number, share: Fraction) -> bool:
        value = number.value
        if value == share or (value == -share and not number.alone):
            return True
        if number.percent:
            return not number.alone and self._is_changed_by(value, share)
        has_hundred = any(other.value == 100 for other in self._numbers)
        if value == 100 * share and number.alone:  # a bare 15 can only be 15%, but a bare 0.35 is 35%
            return not 0 < abs(value) < 1 or bool(_PERCENT.intersection(number.name))
        if value == 100 * share:
            return has_hundred or number.operation != "*"
        if value == 100 or (number.divides and value * share == 1):
            return not number.alone
        is_factor = not number.alone or bool({"factor", "multiplier"} & set(number.name))
        return (has_hundred and self._is_changed_by(value / 100, share)) or (
            is_factor and self._is_changed_by(value, share)
        )

    def _is_changed_by(self, factor: Fraction, share: Fraction) -> bool:
        """Whether `factor` is what results, or remains, after a change by `share`."""
        if factor == 1 + share:
            return not self._stems.isdisjoint(_RISES)
        return factor == 1 - share and bool(self._stems & _FALLS or self._words & _REMAINDERS)

    def _same_moment(self, seconds: Fraction, mention: Mention) -> bool:
        """The day and the time of day must both agree with the text, where it gives them."""
        days, time = divmod(seconds, DAY)
        if not 0 <= days < date.max.toordinal():
            return False
        dates = [one for one in self._passage.mentions if one.kind == "date"]
        clocks = [one for one in self._passage.mentions if one.kind == "clock"]
        same_dates = [one for one in dates if _is_day(one, date.fromordinal(int(days) + 1))]
        same_clocks = [one for one in clocks if one.value % DAY == time]
        needs_clock = time or (clocks and not dates)
        if (dates and not same_dates) or (needs_clock and not same_clocks):
            return False
        return mention in same_dates or mention in same_clocks

    def _same_quantity(self, number: Number, unit: Unit, mention: Mention) -> bool:
        value, stated = (number.value, mention.value) if number.alone else (abs(number.value), abs(mention.value))
        measure, amount = mention.measure, value * unit.factor + unit.offset
        if mention.kind == "percent":
            return False
        if measure is None:
            other = self._ambiguous_unit(mention, unit)
            if other is None:
                return value == stated and mention.kind != "times"
            return amount == stated * other.factor + other.offset
        for size in range(len(measure.parts), 0, -1):
            other = parse_unit("/".join(measure.parts[:size]))
            if other and other.dimension == unit.dimension:
                may_drop = all(_may_drop(number, part) for part in measure.parts[size:])
                return may_drop and amount == stated * other.factor + other.offset
        if parse_unit(measure.parts[0]) is None:
            return value == stated and stem(unit.text.lower()) == stem(self._passage.key(mention.end))
        # "The daily limit is 50 mg" as 50 mg/day: the sentence names the denominator elsewhere.
        rates = (parse_unit(f"{measure.text}/{part}") for part in self._denominators())
        return any(rate and rate.dimension == unit.dimension and amount == stated * rate.factor for rate in rates)

    def _ambiguous_unit(self, mention: Mention, unit: Unit) -> Unit | None:
        """The unit in a word such as "bar" or "K", which counts as one only where the formula has its dimension."""
        word = self._passage.tokens[mention.end].text if self._passage.key(mention.end) else ""
        other = parse_unit(word) if word.isalnum() and (word not in ("in", "A") or unit.text == word) else None
        return other if other and other.dimension == unit.dimension else None

    def _denominators(self) -> set[str]:
        keys = self._passage.keys
        led = (key for before, key in pairwise(keys) if before in ("per", "a", "an", "each", "every"))
        return {PERIODS[key] for key in keys if key in PERIODS} | {SPELLINGS[key] for key in led if key in SPELLINGS}

    def _name_has_unit(self, number: Number, measure: Measure) -> bool:
        """Whether a bare number's name, such as `limit_mg` or `weekly_pay`, agrees with the unit in the text."""
        if not number.alone:
            return True
        if number.counted_in:
            return self._same_quantity(number, number.counted_in, Mention(0, 0, number.value, measure=measure))
        for named, stated in zip(named_units(number.name), (measure.parts[:1], measure.parts[1:]), strict=True):
            kinds = set(map(kind_of, stated)) - {"other"}
            alike = {part for part in named if kind_of(part) in kinds}
            if alike and alike.isdisjoint(stated):
                return False
        return True

    def _in_named_unit(self, number: Number, mention: Mention, measure: Measure) -> bool:
        """Whether a bare number is the mention in the unit that its name gives: `days = 21` for "3 weeks"."""
        if number.counted_in:
            return self._same_quantity(number, number.counted_in, mention)
        source = parse_unit(measure.parts[0])
        for target in map(parse_unit, named_units(number.name)[0]):
            if source and target and source.dimension == target.dimension:
                return source.text != target.text and number.value * target.factor == mention.value * source.factor
        return False


def _forms(number: Number, mention: Mention) -> list[Mention]:
    """The mention as the number's name counts it: `sales_millions` has 3.2 for "$3.2m", `loss` has 500 for "(500)"."""
    scale = named_scale(number.name) if number.alone and mention.kind == "plain" else 1
    forms = [mention]
    if scale > 1:
        forms = [replace(mention, value=mention.value / scale)]
        if mention.scale == 1 and not mention.parts:  # the text may leave the scale unsaid
            forms.append(mention)
    if mention.bracketed and _OUTGOINGS.intersection(number.name) and _INCOMINGS.isdisjoint(number.name):
        forms += [replace(form, value=-form.value) for form in forms]
    return forms


def _is_in_dollars(number: Number, value: Fraction, measure: Measure) -> bool:
    """Whether a bare 0.25 stands for "25 cents"."""
    is_bare = not number.unit and "cent" not in named_units(number.name)[0]
    return is_bare and measure.parts[0] == "cent" and number.value * 100 == value


def _same_points(number: Number, mention: Mention) -> bool:
    """Percentage points are added to a share. They are no factor, as in `old * (1 + 6%)`."""
    others = [bare_value(arg) for arg in number.parent.args if arg is not number.node] if number.parent else []
    is_factor = number.operation == "*" or (number.operation == "/" and others != [100])
    if is_factor or (number.operation in ("+", "-") and others in ([1], [100])):
        return False
    sizes = (1,) if number.percent else (1, 100, 10_000) if {"bp", "bps", "basis"} & set(number.name) else (1, 100)
    return any(abs(number.value) == abs(mention.value) * size for size in sizes)


def _is_day(mention: Mention, day: date) -> bool:
    readings = (mention.parts[n : n + 3] for n in range(0, len(mention.parts), 3))
    return any(parts[:2] == [day.day, day.month] and parts[2] in (0, day.year) for parts in readings)


def _may_drop(number: Number, denominator: str) -> bool:
    """Whether the formula may leave out a denominator: it is in the name, a factor, or just a period."""
    _, named = named_units(number.name)
    if denominator in named or kind_of(denominator) == "count" or number.operation == "*":
        return True
    is_period = kind_of(denominator) == "time" and denominator not in ("s", "min")
    return is_period and "time" not in map(kind_of, named)
