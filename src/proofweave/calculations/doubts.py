"""What looks like arithmetic and may be something else. A link is refuted only if none of these doubts applies.

Kind (examples):
- Not asserted: `Suppose 2 + 2 = 5`, a question, a denial, a quotation, a slip followed by "Wait, that's wrong"
- Not read whole: `half of 10 + 4 = 9`, `log(100) + 1 = 3`, `90 + 60 = 2 hours 30 minutes`
- Algebra: `2x + 3 = 11`; a name that was an unknown, or was given two values; a letter that no "let" or "where"
  declared
- Other arithmetic: clock times, ratios, ranges, remainders, other bases, modular arithmetic
- A value attached to a thing: `5 apples = $10`, `1/4 = 20 students`, `1 day = 8 hours`, `1 cm = 5 km`
- A rate times a count of intervals: `8 inches/4 years * 3 intervals = 24 inches`
- A line that may go on with an earlier formula: `= 720 * 24` below `6! * 4!, where 4! = 24`
- No exact value: division by zero; an operand such as `0.777...`; an irrational root inside a longer expression
- Too large, in one side: over 400 symbols, 300 numbers and operations, 24 nested brackets, 40 digits in a number, or
  about 1,000 digits in the result
- Too large, in one case: all after the first 50,000 characters, 500 links, 10,000 numbers and operations, or 60,000
  characters of formulas worked out
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction

from proofweave.calculations.chains import Chain
from proofweave.calculations.formulas import is_small, value
from proofweave.calculations.labels import Label
from proofweave.calculations.names import name_of
from proofweave.calculations.stance import Setting, tells_time
from proofweave.calculations.symbols import Symbol
from proofweave.calculations.terms import Term
from proofweave.calculations.words import ADJUSTING
from proofweave.text.units import EVERYDAY_FACTORS

_GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_VAGUE_TIMES = frozenset({"day", "week", "month", "year"})  # a working day has 8 hours
_ON_MAPS, _ON_LAND = frozenset({"in", "cm", "mm"}), frozenset({"mi", "km"})


@dataclass(frozen=True, slots=True)
class WrittenLink:
    """The link at `chain.relations[index]`, with the literal reading of each side."""

    chain: Chain
    index: int
    left: Term
    right: Term

    @property
    def relation(self) -> str:
        text = self.chain.relations[self.index].text
        return "=" if text == "is" else text

    @property
    def ours(self) -> list[Symbol]:
        return self.chain.sides[self.index]

    @property
    def theirs(self) -> list[Symbol]:
        return self.chain.sides[self.index + 1]

    @property
    def continues_name(self) -> bool:
        return self.index == 0 and bool(name_of(self.chain))


def _names(side: list[Symbol]) -> set[str]:
    return {symbol.text for symbol in side if symbol.kind == "name"}


def is_calculation(link: WrittenLink) -> bool:
    """Whether there is arithmetic here. "5 apples = $10" and "Day 2 = 3 * 4" only attach a value to a thing."""
    left, right = link.left, link.right
    if not left.number or link.continues_name or _names(link.ours):
        return True
    if link.relation not in ("=", "~=") or not right.number:
        return link.index > 0 or link.chain.opens_clause
    if left.labels:  # a conversion
        ours, theirs = (side.labels[0].unit if side.labels else None for side in (left, right))
        return bool(ours and theirs and ours.factor != theirs.factor)
    return left.has("%") != right.has("%") or link.index > 0


def may_be_no_slip(link: WrittenLink, setting: Setting, declared: Collection[str], *, has_scale: bool) -> bool:
    """Whether the way in which a failing link is written allows another meaning. `has_scale`: a map is spoken of."""
    left, right = link.left, link.right
    if _has_stale_name(link, declared) or any(symbol.endless for symbol in link.ours):
        return True
    if link.chain.relations[link.index].opens_line and setting.is_aside:  # it may go on with the formula before
        return True
    if any(tells_time(f"0 {label.text}") for label in (*left.labels, *right.labels)):
        return True
    if _is_pair(link.ours, "-"):
        return _is_range(link)
    if link.relation not in ("=", "~="):
        return _compares_unlike_things(link)
    if _names(link.ours):
        return False
    if left.labels and right.number and (left.number or (_is_fraction(link) and right.labels)):
        return has_scale or _is_loose_conversion(link)
    return bool(left.number) and _moves_on(link)


def _has_stale_name(link: WrittenLink, declared: Collection[str]) -> bool:
    """A name that was never declared may have a new meaning, and a letter may now be the unknown of an equation."""
    ours, theirs = (_names(side).difference(declared) for side in (link.ours, link.theirs))
    is_worked_out = bool(link.right.number) and all(len(name) > 1 for name in ours)
    return bool(theirs or (ours and not (link.continues_name or is_worked_out)))


def _is_pair(side: list[Symbol], op: str) -> bool:
    """Whether the side is two numbers joined by `op` with no spaces, as a range or a fraction is written."""
    parts = [symbol for symbol in side if symbol.kind not in ("label", "percent")]
    return len(parts) == 3 and parts[1].text == op and parts[0].end == parts[1].start == parts[2].start - 1


def _is_fraction(link: WrittenLink) -> bool:
    """Whether the left side is one number, such as "1/2 inch"."""
    return _is_pair(link.ours, "/") and (value(link.left) or 0) < 1


def _is_range(link: WrittenLink) -> bool:
    """As in "65-74 = 1 point" or "10-12 hours = 600-720 minutes". A difference that has lost its sign is none."""
    left, right = value(link.left) or 0, value(link.right) or 0
    if left < 0 <= right:
        is_scored = link.theirs[0].text == "+" or any(label.noun in ("point", "pt") for label in link.right.labels)
        return is_scored or bool(link.left.labels) or left != -right
    return _is_pair(link.theirs, "-") or (link.relation not in ("=", "~=") and _compares_unlike_things(link))


def _compares_unlike_things(link: WrittenLink) -> bool:
    """As in "2 cats > 3 dogs", or the blood pressures of "120/80 < 140/90"."""
    are_pressures = all(_is_pair(side, "/") and len(side[2].text) > 1 for side in (link.ours, link.theirs))
    ours, theirs = ({label.noun for label in side.labels if not label.unit} for side in (link.left, link.right))
    return are_pressures or ours != theirs or link.left.has("%") != link.right.has("%")


def _is_loose_conversion(link: WrittenLink) -> bool:
    """As in "1 day = 8 hours", "2 cups = 250 g" or "1 cm = 5 km"."""
    labels = link.left.labels + link.right.labels
    dimensions = {label.unit.dimension for label in labels if label.unit}
    is_map = link.left.measures & _ON_MAPS and link.right.measures & _ON_LAND and (value(link.right) or 0) >= 1
    is_vague = (link.left.measures | link.right.measures) & _VAGUE_TIMES
    if not link.left.number and len({label.noun for label in labels}) == 1:  # "3/4 hour = 0.7 hours" is a division
        return False
    return bool(is_map or is_vague) or len(dimensions) > 1 or not all(label.only_unit for label in labels)


def _moves_on(link: WrittenLink) -> bool:
    """Whether a lone number is followed by another quantity, as in "= 20% = 15 pupils" and "= 5 = $10"."""
    left, right, is_first = link.left, link.right, link.index == 0
    if not (left.number and right.number):
        return bool(left.labels) or left.has("%") or (is_first and not right.has("+", "-", "*", "^"))
    is_same_kind = not right.labels and left.number.money == right.number.money
    return not is_same_kind or (left.has("%") and (value(right) or 0) >= 1) or (is_first and right.has("%"))


def _letters(term: Term) -> list[Label]:
    """The labels of one letter, but for those on money, as in "$50k"."""
    labels = [part.label for part in term.walk() if part.label and not part.args[0].money]
    return [label for label in labels if len(label.text) == 1 and label.text.isalpha()]


def is_algebra(left: Term, right: Term) -> bool:
    """Whether a letter after a number is an unknown, as in "4s + 16 = 2s + 32", and no unit, as in "4 s + 2 s"."""
    letters = [*_letters(left), *_letters(right)]
    if any(not label.unit and not label.measures and label.scale == 1 for label in letters):
        return True
    if not _letters(left):
        return bool(letters) and not right.number
    return not all(part.labels for part in (*left.addends, *right.addends))


def is_informal(left: Term, relation: str, right: Term) -> bool:
    """Whether the terms of a failing link may be an estimate, a rate, or a tally of unlike things."""
    if relation == "~=" and not right.number and not right.mantissa:  # "49 * 21 ≈ 50 * 20"
        return True
    if any(ADJUSTING.intersection(label.text.lower().split()) for label in left.labels):
        return True  # "$100 + $20 including tax = $130"
    doubts = (_points_group_thousands, _tallies_unlike_things, _gives_a_shares_worth, _counts_intervals)
    return any(doubt(left, right) for doubt in doubts)


def _points_group_thousands(left: Term, right: Term) -> bool:
    """As in "1.500 + 700 = 2.200"."""
    dotted = [term.digits for side in (left, right) for term in side.walk() if _GROUPED.fullmatch(term.digits)]
    thousands = {digits: Term("number", digits=digits.replace(".", "")) for digits in dotted}
    ours, theirs = left.swap(thousands), right.swap(thousands)
    return bool(thousands) and is_small(ours) and is_small(theirs) and value(ours) == value(theirs)


def _nouns(term: Term) -> set[str]:
    return {label.noun for label in term.labels} or term.measures


def _tallies_unlike_things(left: Term, right: Term) -> bool:
    """As in "2 hours + 30 minutes = 2.5" and "2 cars + 3 bikes = 14 wheels"."""
    counted = [term for term in left.addends if term.number and (term.labels or term.number.money)]
    nouns, result = {term.labels[0].noun if term.labels else "USD" for term in counted}, _nouns(right)
    if not nouns:
        return False
    if len((nouns | result) & EVERYDAY_FACTORS.keys()) > 1:
        return True
    ours, theirs = value(left) or Fraction(0), value(right) or Fraction(0)
    return not nouns & result and (bool(result) or len(nouns) > 1) and not ours / 2 < theirs < ours * 2


def _gives_a_shares_worth(left: Term, right: Term) -> bool:
    """As in "1/4 of the tank = 18000 / 4" and "1/4 = 20 students"."""
    if any(label.text.startswith("of ") for label in left.labels) and left.has("/", "%") and not left.has("*"):
        return True
    if left.op != "/" or not all(arg.op == "number" and arg.digits.isdigit() for arg in left.args):
        return False
    share, is_amount = value(left) or Fraction(0), bool(_nouns(right)) or not right.number
    return 0 < share < 1 <= (value(right) or 0) and is_amount and left.args[1].digits == str(share.denominator)


def _counts_intervals(left: Term, right: Term) -> bool:
    """As in "8 inches/4 years * 3 intervals = 24 inches", where "4 years" names the interval and does not divide."""
    nouns = [label.noun for label in (*left.labels, *right.labels)]

    def undivided(term: Term) -> Term:
        divisor = term.args[1] if term.op == "/" else None
        if divisor and divisor.number and divisor.labels and nouns.count(divisor.labels[0].noun) == 1:
            return undivided(term.args[0])
        return replace(term, args=tuple(map(undivided, term.args)))

    return left.has("*") and undivided(left) != left and value(undivided(left)) == value(right)
