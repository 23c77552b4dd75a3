"""Matching the numbers and units of a statement with those of its text."""

import itertools
import re
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction

from proofweave.faithfulness import ranges
from proofweave.faithfulness.formula import RELATIONS, all_words, bare_value, numbers_in, written
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.reading import term
from proofweave.syntax.tree import Node, Statement, Unit
from proofweave.syntax.units import parse_unit
from proofweave.text import units as measures
from proofweave.text.numbers import DAY, Mention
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


@dataclass(slots=True, eq=False)
class Number:
    """A number of the statement, and its place there."""

    node: Node
    negative: bool = False
    parent: Node | None = None
    divides: bool = False
    opposite: Node | None = None  # the other side of its comparison
    alone: bool = False  # whether it is the whole of its own side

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
        return name_words(self.opposite.text) if self.opposite and self.opposite.op == "name" else ()

    def __str__(self) -> str:
        return ("-" if self.negative else "") + term(self.node)


def _numbers(statement: Statement) -> list[Number]:
    found = [Number(Node("number", value=chance, text=f"{float(chance):g}")) for chance in statement.chances]
    stack = [Number(node) for node in reversed((*statement.head, *statement.body))]
    while stack:
        at = stack.pop()
        node = at.node
        if node.op in ("number", "date"):
            found.append(at)
        for n, arg in reversed(list(enumerate(node.args))):
            if node.op in RELATIONS and n < 2:
                stack.append(Number(arg, False, node, False, node.args[1 - n], True))
            elif node.op in ("set", "range"):
                stack.append(Number(arg, False, node, alone=True))
            elif node.op == "neg":
                stack.append(Number(arg, not at.negative, at.parent, at.divides, at.opposite, at.alone))
            else:
                stack.append(Number(arg, False, node, node.op == "/" and n > 0, at.opposite))
    return found


class Matching:
    """Which mentions in the text account for each number of the statement."""

    def __init__(self, statement: Statement, passage: Passage) -> None:
        self.statement, self.passage = statement, passage
        self.words = all_words(statement)
        self.numbers = _numbers(statement)
        self.found: dict[Node, list[Mention]] = {}
        self._stems = {stem(passage.keys[at]) for at in passage.content(range(len(passage.keys)))}
        for number in self.numbers:
            fits = [mention for mention in passage.mentions if self._stands_for(number, mention)]
            exact = [mention for mention in fits if mention.value == number.value]
            self.found[number.node] = exact or fits
        self._match_terms()
        self._match_odds()
        self._match_powers_of_ten()
        self.used = {mention for mentions in self.found.values() for mention in mentions}
        named = {Fraction(word) for word in self.words if word[0].isdecimal() and len(word) < 30}
        self.named = {m for m in passage.all_mentions if m.kind != "times" and named & {m.value, m.value * 100}}
        self.named |= {m for m in passage.all_mentions if passage.keys[m.start] in self.words}
        self.unused = [m for m in passage.mentions if not (m.optional or m in self.used or m in self.named)]
        if any(mention.kind in ("times", "fraction") for mention in self.unused):  # "third" is no factor beside "twice"
            for number in self.numbers:
                if number.parent and number.parent.op == "*" and all(m.optional for m in self.found[number.node]):
                    self.found[number.node] = []
        self.unmatched = [
            number for number in self.numbers if not (self.found[number.node] or self._counts_from(number))
        ]

    def _stands_for(self, number: Number, mention: Mention) -> bool:
        span = number.parent
        if span is None or span.op != "range":
            return self._fits(number, mention)
        end = ranges.end_for(span, mention, self.passage, upper=written(span.args[1]) is number.node)
        return end is not None and self._fits(number, replace(mention, value=end))

    def _counts_from(self, number: Number) -> bool:
        """Whether it is the 1 or 0 that a range starts from, where the text gives only the other end."""
        span = number.parent
        if span is None or span.op != "range" or span.args[0] is not number.node or number.value not in (0, 1):
            return False
        ends = [mention for part in numbers_in(span.args[1]) for mention in self.found[part]]
        return bool(ends) and not any(0 <= end.start - other.stop <= 4 for end in ends for other in self.unused)

    def _match_terms(self) -> None:
        """Let a term such as `3 / 4` or `3 * 7` stand for one mention."""
        by_node = {number.node: number for number in self.numbers}
        sides = [side for node in self.statement.walk() if node.op in RELATIONS for side in node.args[:2]]
        for node in self.statement.walk():
            if node.op not in ("+", "-", "*", "/") or (value := bare_value(node)) is None:
                continue
            inside = numbers_in(node)
            if any(by_node[part].unit for part in inside) or all(self.found[part] for part in inside):
                continue
            whole = Number(Node("number", value=value), opposite=by_node[inside[0]].opposite)
            whole.alone = any(side is node for side in sides)
            fits = [mention for mention in self.passage.mentions if self._fits(whole, mention)]
            for part in inside:
                self.found[part] = self.found[part] or fits

    def _match_odds(self) -> None:
        """Let a share stand for "1 in 4" or "nine out of ten"."""
        for part, whole in itertools.pairwise(self.passage.mentions):
            link = self.passage.keys[part.stop : whole.start]
            if len(link) < 5 and {"in", "out"} & set(link) and 0 < part.value < whole.value:
                for number in self.numbers:
                    rounds = number.parent is not None and number.parent.op == "~="
                    if abs(number.value * whole.value / part.value - 1) <= rounds / 20:
                        self.found[number.node] = self.found[number.node] or [part, whole]

    def _match_powers_of_ten(self) -> None:
        """Let 3000 stand for "3 × 10^3". The 3 alone fits too, as in a blood count, but not with the whole's unit."""
        mentions = self.passage.mentions
        for n, first in enumerate(mentions):
            for last in mentions[n + 1 : n + 3]:
                read = re.fullmatch(
                    r"[×x*] 10 (?:\^ )?(-? ?\d{1,2})", " ".join(self.passage.keys[first.end : last.end])
                )
                if read and (last is mentions[n + 1] or self.passage.key(first.end + 2) == "^"):
                    value = first.value * Fraction(10) ** int(read[1].replace(" ", ""))
                    whole = Mention(first.start, last.end, value, measure=last.measure)
                    pieces = [m for m in mentions if first.start <= m.start < last.end]
                    for number in self.numbers:
                        if number.alone and number.unit and last.measure:
                            self.found[number.node] = [m for m in self.found[number.node] if m not in pieces]
                        if not self.found[number.node] and self._fits(number, whole):
                            self.found[number.node] = pieces

    def _fits(self, number: Number, mention: Mention) -> bool:
        if number.node.op == "date":
            return self._same_moment(number.node.value, mention)
        value, named = number.value, measures.named_units(number.name)[0]
        for piece in mention.pieces:
            apart = not number.alone or (
                piece.measure is not None
                and piece.measure.parts[0] in named
                and all(any(other.value == each.value for other in self.numbers) for each in mention.pieces)
            )
            if apart and self._fits(number, piece):
                return True
        if (
            mention.measure
            and mention.measure.parts[0] == "cent"
            and not number.unit
            and "cent" not in named
            and value * 100 == mention.value
        ):
            return True
        if mention.kind in ("date", "clock"):
            return value in mention.parts and bool(value)
        if number.parent and number.parent.op == "add_months" and mention.measure and mention.measure.text == "year":
            return abs(value) == 12 * mention.value
        if number.unit:
            return self._same_quantity(number, number.unit, mention)
        if mention.kind == "percent":
            return self._same_share(number, mention)
        if number.percent and mention.kind == "plain" and mention.value > 1:
            return False
        if mention.measure and not self._same_named_unit(number, mention.measure):
            return self._converts(number, mention, mention.measure)
        if value == mention.value or self._is_part(number, mention):
            return not (number.divides and mention.kind == "fraction" and value == mention.value)
        if number.alone and mention.kind == "fraction" and {"percent", "pct"} & set(number.name):
            return value == 100 * mention.value
        if value == -mention.value:
            before = self.passage.key(mention.start - 1)
            return not number.alone or (
                value < 0
                and (
                    before in ("-", "minus")
                    or bool(self._stems & _FALLS or {"ow", "owe", "debt", "deficit"} & self._stems)
                )
            )
        if mention.kind in ("fraction", "times") and not number.alone:
            if value * mention.value == 1:
                return not mention.optional
            return mention.kind == "fraction" and self._changed(value, mention.value)
        return False

    def _is_part(self, number: Number, mention: Mention) -> bool:
        """Whether the formula spells the mention out in pieces, as `3 * x / 4` does "three quarters"."""
        if number.alone or number.value not in mention.parts:
            return False
        if mention.kind != "fraction" or len(mention.parts) < 2:
            return True
        top, bottom = mention.parts[-2:]
        if number.value == bottom and top == 1:
            return True
        present = {(other.value, other.divides) for other in self.numbers}
        crossed = {(top, False), (bottom, False)} <= present  # 4 * y = 3 * x
        return (crossed and not number.divides) or {(top, False), (bottom, True)} <= present

    def _same_share(self, number: Number, mention: Mention) -> bool:
        value = number.value
        if value == mention.value or (abs(value) == abs(mention.value) and not number.alone):
            return True
        if number.percent:
            return self._changed(value, mention.value) and not number.alone
        hundred = any(other.value == 100 for other in self.numbers)
        if value == 100 * mention.value:
            return number.alone or hundred or number.parent is None or number.parent.op != "*"
        if value == 100 or (number.divides and value * mention.value == 1):
            return not number.alone
        scaled = hundred and self._changed(value / 100, mention.value)
        loose = not number.alone or bool({"factor", "multiplier"} & set(number.name))
        return scaled or (loose and self._changed(value, mention.value))

    def _changed(self, factor: Fraction, share: Fraction) -> bool:
        """Whether `factor` is what remains, or results, after a change by `share`."""
        rises, falls = bool(self._stems & _RISES), bool(self._stems & _FALLS)
        if factor == 1 + share:
            return rises
        rest = {"rest", "remaining", "left", "other", "others", "not", "non", "net", "after"} & self.words
        return factor == 1 - share and (falls or bool(rest))

    def _same_moment(self, seconds: Fraction, mention: Mention) -> bool:
        days, time = divmod(seconds, DAY)
        if not 0 <= days < date.max.toordinal():
            return False
        day = date.fromordinal(int(days) + 1)
        dates = [m for m in self.passage.mentions if m.kind == "date"]
        clocks = [m for m in self.passage.mentions if m.kind == "clock"]

        def same_day(other: Mention) -> bool:
            readings = [other.parts[n : n + 3] for n in range(0, len(other.parts), 3)]
            return any(parts[:2] == [day.day, day.month] and parts[2] in (0, day.year) for parts in readings)

        if dates and not any(map(same_day, dates)):
            return False
        if not any(clock.value % DAY == time for clock in clocks) and (time or (clocks and not dates)):
            return False
        if mention.kind == "date":
            return same_day(mention)
        return mention.kind == "clock" and mention.value % DAY == time

    def _same_quantity(self, number: Number, unit: Unit, mention: Mention) -> bool:
        value = number.value if number.alone else abs(number.value)
        stated = mention.value if number.alone else abs(mention.value)
        if mention.kind == "percent":
            return False
        measure = mention.measure
        if measure is None:
            word = self.passage.words(mention.end, mention.end + 1)[1:-1] if self.passage.key(mention.end) else ""
            other = parse_unit(word) if word.isalnum() and (word not in ("in", "A") or unit.text == word) else None
            if other is None or other.dimension != unit.dimension:
                return value == stated and mention.kind != "times"
            return value * unit.factor + unit.offset == stated * other.factor + other.offset
        for size in range(len(measure.parts), 0, -1):
            other = parse_unit("/".join(measure.parts[:size]))
            if other is None or other.dimension != unit.dimension:
                continue
            if not all(self._may_drop(number, part) for part in measure.parts[size:]):
                return False
            return value * unit.factor + unit.offset == stated * other.factor + other.offset
        if parse_unit(measure.parts[0]) is None:
            return value == stated and stem(unit.text.lower()) == stem(self.passage.key(mention.end))
        # "The daily limit is 50 mg" as 50 mg/day: the sentence names the denominator elsewhere.
        for part in self._denominators():
            other = parse_unit(f"{measure.text}/{part}")
            if other and other.dimension == unit.dimension and value * unit.factor == stated * other.factor:
                return True
        return False

    def _denominators(self) -> set[str]:
        keys = self.passage.keys
        found = {measures.PERIODS[key] for key in keys if key in measures.PERIODS}
        led = (key for before, key in itertools.pairwise(keys) if before in ("per", "a", "an", "each", "every"))
        return found | {measures.SPELLINGS[key][0] for key in led if key in measures.SPELLINGS}

    def _may_drop(self, number: Number, part: str) -> bool:
        """Whether the formula may leave out a denominator: it is in the name, a factor, or just a period."""
        _, below = measures.named_units(number.name)
        if (
            part in below
            or measures.kind_of(part) == "count"
            or (number.parent is not None and number.parent.op == "*")
        ):
            return True
        if measures.kind_of(part) != "time":
            return False
        return not any(measures.kind_of(other) == "time" for other in below) and part not in ("s", "min")

    def _same_named_unit(self, number: Number, measure: measures.Measure) -> bool:
        """Whether a bare number's name, such as `limit_mg` or `weekly_pay`, agrees with the unit in the text."""
        if not number.alone:
            return True
        above, below = measures.named_units(number.name)
        if number.opposite and number.opposite.op == "value" and number.opposite.unit:
            return self._same_quantity(number, number.opposite.unit, Mention(0, 0, number.value, measure=measure))
        for named, stated in ((above, measure.parts[:1]), (below, measure.parts[1:])):
            kinds = {measures.kind_of(part) for part in stated} - {"other"}
            alike = {part for part in named if measures.kind_of(part) in kinds}
            if alike and not alike & set(stated):
                return False
        return True

    def _converts(self, number: Number, mention: Mention, measure: measures.Measure) -> bool:
        """Whether a bare number is the mention in the unit that its name gives: `days = 21` for "3 weeks"."""
        if number.opposite and number.opposite.op == "value" and number.opposite.unit:
            return self._same_quantity(number, number.opposite.unit, mention)
        source = parse_unit(measure.parts[0])
        for spelling in measures.named_units(number.name)[0]:
            if spelling == measure.parts[0]:
                return False
            if {spelling, measure.parts[0]} == {"cent", "USD"}:
                return number.value == mention.value * (100 if spelling == "cent" else Fraction(1, 100))
            target = parse_unit(spelling)
            if source and target and source.dimension == target.dimension:
                return number.value * target.factor == mention.value * source.factor
        return False
