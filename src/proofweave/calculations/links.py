"""Turns one link, such as `100 / 3 = $33.33`, into the closed claim that it makes.

A writer may mean several things by a link. If one reading holds, that reading is the claim. If none does, the claim is
all of them joined by `or`, so that the kernel refutes each.

Reading (example):
- Rounded or cut to the digits shown: `2 / 3 = 0.67`, `2 / 3 = 0.66`
- Rounded up, where the words say so: `10 / 3 = 4 buses, rounding up`
- After `≈` or "about": within 1%, or rounded to the zeros shown: `49 * 21 ≈ 1000`
- A rounded number that stands for its exact value: `0.33 * 900 = 300`
- A percentage as a share, as points or as a markup: `30 / 120 * 100 = 25%`, `$50 + 10% = $55`
- A percentage with no sign, where the words speak of a percentage or a score: `Her score is 18/20 = 90`
- An amount in brackets, as a loss: `$500 - $650 = ($150)`
- A fraction written without spaces, as one number: `6 ÷ 2/3 = 9`
- A change of unit, written or implied: `1 hour + 30 minutes = 90 minutes`, `4 * 25 = $1`
- Between metric and customary units, within 6%: `1 cup = 240 mL`
- A running total: `3 + 4 = 7 * 2 = 14`
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import product

from proofweave.calculations.doubts import is_algebra, is_informal
from proofweave.calculations.formulas import PLAIN, PRODUCT, Reading, decide, is_small, numeral, show, value, write
from proofweave.calculations.labels import BYTES, CUSTOMARY, TIMES
from proofweave.calculations.terms import Term
from proofweave.calculations.words import DOSES
from proofweave.text.units import EVERYDAY_FACTORS

_UNITS = Reading(units=True)
_REPEATING = re.compile(r"\d*\.\d*?(?:33|67|66|167|083|143)")
_MAX_READINGS = 60


@dataclass(slots=True)
class Work:
    """How many more characters of formulas may be worked out. A count, unlike a clock, gives one result anywhere."""

    left: int

    def spend(self, characters: int) -> bool:
        self.left -= characters
        return self.left > 0


@dataclass(frozen=True, slots=True)
class Link:
    """Two sides and the relation between them, with what the text around them allows."""

    lefts: list[Term]  # the ways to read each side, the literal one first
    relation: str
    rights: list[Term]
    rounds_up: bool  # the words around it speak of rounding up, or of needing whole things
    may_run_on: bool  # the result may be only the start of the right side
    carried: Mapping[str, Term]  # earlier rounded results, with their exact values
    percent: bool  # the words around it speak of a percentage or a score
    work: Work


@dataclass(frozen=True, slots=True)
class Claim:
    """A closed formula. If it does not hold, `expected` is the right value."""

    formula: str
    holds: bool
    expected: str | None = None


def claim_of(link: Link) -> Claim | None:
    """The link's claim; None if it has no exact value, or fails but may mean something that we cannot read."""
    labels = [*link.lefts[0].labels, *link.rights[0].labels]
    if not any(word.removesuffix("s") in DOSES for label in labels for word in label.text.split("/")[1:]):
        link = replace(link, lefts=[_without_doses(left) for left in link.lefts])
    left, right = link.lefts[0], link.rights[0]
    if not link.work.spend(len(write(left)) + len(write(right))):
        return None
    if not all(map(is_small, (*link.lefts, *link.rights))) or value(right) is None or is_algebra(left, right):
        return None
    return _root(link) if value(left) is None else _try_readings(link)


def _try_readings(link: Link) -> Claim | None:
    failed: dict[str, None] = {}
    for formula in _readings(link):
        if not link.work.spend(len(formula)):
            return None
        holds = None if formula in failed else decide(formula)
        if holds is True:
            return Claim(formula, holds=True)
        if holds is False:
            failed[formula] = None
        if len(failed) > _MAX_READINGS:
            return None
    formula, left, right = " or ".join(failed), link.lefts[0], link.rights[0]
    if not failed or not link.work.spend(len(formula)):
        return None
    if not _units_bind(left, right) and is_informal(left, link.relation, right):
        return None
    return Claim(formula, holds=False, expected=_expected(link)) if decide(formula) is False else None


def _without_doses(term: Term) -> Term:
    """In "2 tablets × 500 mg" the tablets are a plain count, and no unit."""
    label = replace(term.label, unit=None) if term.label and term.label.noun in DOSES else term.label
    return replace(term, args=tuple(map(_without_doses, term.args)), label=label)


def _readings(link: Link) -> Iterator[str]:
    """A closed formula for each thing that the link may mean, the likeliest first."""
    strict = _units_bind(link.lefts[0], link.rights[0])
    for left, right in product(_lefts(link), link.rights):
        if not strict:
            for of_left, of_right in product(_ways(left), _ways(right)):
                yield from _compare(write(left, of_left), link, right, of_right)
        if any(label.unit for label in left.labels):
            yield from _with_units(left, link, right)
        if link.relation in ("=", "~=") and not strict:
            yield from _converted(left, right)
        if link.relation in ("=", "~=") and link.percent and _may_lack_percent_sign(left, right):
            yield from _compare(f"{write(left, PLAIN, PRODUCT)} * 100", link, right, PLAIN)
        if link.relation in ("=", "~=") and link.may_run_on:
            yield from _running_total(left, link, right)


def _may_lack_percent_sign(left: Term, right: Term) -> bool:
    """Whether the right side could be a share in hundredths, as in "her score is 18/20 = 90"."""
    share = left.op == "/" or (left.op == "-" and left.args[0].digits == "1" and left.has("/"))
    counted = any(not re.match(r"per ?cent|pct|point|pt|score|mark|out\b|on\b", label.text) for label in right.labels)
    return share and bool(right.number) and not (counted or right.measures or left.has("%") or right.has("%"))


def _ways(term: Term) -> list[Reading]:
    """The ways to take its percentages and scales."""
    ways = [PLAIN]
    if term.has("%"):
        ways += [Reading("points"), Reading("markup")]
    if any(label.scale > 1 for label in term.labels):
        ways += [replace(way, scales=False) for way in ways]
    return ways


def _lefts(link: Link) -> Iterator[Term]:
    """The left side as written, then with the exact values of the rounded numbers in it."""
    yield from link.lefts
    left = link.lefts[0]
    exact = {}
    for digits in (term.digits for term in left.walk() if term.op == "number"):
        if digits in link.carried:
            exact[digits] = link.carried[digits]
        elif _REPEATING.fullmatch(digits):
            near = Fraction(digits).limit_denominator(12)
            if abs(near - Fraction(digits)) < _step(digits):
                exact[digits] = as_term(near)
    if exact and is_small(swapped := left.swap(exact)):
        yield swapped


def as_term(number: Fraction) -> Term:
    if number < 0:
        return Term("neg", (as_term(-number),))
    parts = tuple(Term("number", digits=part) for part in numeral(number).split("/"))
    return parts[0] if len(parts) == 1 else Term("/", parts)


def _step(digits: str) -> Fraction:
    """The worth of the last digit shown."""
    return Fraction(10) ** int(Decimal(digits).as_tuple().exponent)


def _compare(left: str, link: Link, right: Term, reading: Reading) -> Iterator[str]:
    """`left` against the right side: exactly, and then allowing for the digits shown."""
    written = write(right, reading)
    if link.relation not in ("=", "~="):
        yield f"{left} {link.relation} {written}"
        return
    yield f"{left} = {written}"
    shown = right.number or right.mantissa
    numbers = [shown] if shown else _new_decimals(link.lefts[0], right)
    if not numbers or (link.relation == "=" and not _may_be_rounded(link)):
        return
    if not link.work.spend(2 * len(numbers) * len(written)):
        return
    # Each number shown stands for a range. Moving them all the way that lowers the side gives its least value.
    ends: list[dict[str, Term]] = [{}, {}]
    for number in numbers:
        low, high = _range(number.digits, link)
        rising = decide(f"{write(right.swap({number.digits: high}), reading)} > {written}")
        ends[0][number.digits], ends[1][number.digits] = (low, high) if rising else (high, low)
    least, most = (write(right.swap(end), reading) for end in ends)
    yield f"{least} < {left} < {most}"
    if shown:  # a half may round away from zero
        yield f"{left} = {write(right.swap({shown.digits: _halfway(shown.digits)}), reading)}"


def _halfway(digits: str) -> Term:
    return as_term(Fraction(digits) - _step(digits) / 2)


def _new_decimals(left: Term, right: Term) -> list[Term]:
    """The decimals of the right side that the left lacks, and that so may be rounded."""
    old = {term.digits for term in left.walk()}
    new = {term.digits: term for term in right.walk() if "." in term.digits and term.digits not in old}
    return list(new.values())


def _may_be_rounded(link: Link) -> bool:
    """Sums and products of whole numbers are never rounded."""
    left = link.lefts[0]
    right = link.rights[0]
    whole = all(term.digits.isdigit() for term in left.walk() if term.op == "number") and not left.has("/", "%", "^")
    units = {label.unit.factor for label in (*left.labels, *right.labels) if label.unit}
    return not whole or not right.number or len(units) > 1 or any(label.scale > 1 for label in right.labels)


def _range(digits: str, link: Link) -> tuple[Term, Term]:
    """The open range of the values that may be shown as `digits`, by rounding or by cutting."""
    number, step = Fraction(digits), _step(digits)
    below, above = step / 2, step
    if len(digits.strip("0.")) > 14:  # a float's last digits are noise
        below = above = max(step, number / 10**13)
    if link.rounds_up:
        below = above
    if link.relation == "~=":
        zeros = len(digits) - len(digits.rstrip("0")) if digits.isdigit() else 0
        below = above = max(step, number / 100, min(Fraction(10**zeros, 2), number / 5) * bool(zeros))
    return as_term(number - below), as_term(number + above)


def _root(link: Link) -> Claim | None:
    """`sqrt(2) = 1.414` has no exact value, but its square has."""
    left, right = link.lefts[0], link.rights[0]
    number, plain = right.number, not right.has("neg", "%") and all(label.scale == 1 for label in right.labels)
    square = value(left.args[0]) if left.op == "sqrt" and not left.labels else None
    if square is None or square < 0 or not number or not plain or link.relation not in ("=", "~="):
        return None
    low, high = _range(number.digits, link)
    formula = f"{write(left.args[0])} < {write(high)}^2"
    formula = formula if low.op == "neg" else f"{write(low)}^2 <= {formula}"
    holds = decide(formula)
    if not isinstance(holds, bool):
        return None
    root = (Decimal(square.numerator) / square.denominator).sqrt()
    return Claim(formula, holds, None if holds else show(Fraction(root), _places(number)))


def _bare_numbers(term: Term) -> list[Term]:
    if term.label and term.label.unit:
        return []
    return [term] if term.op == "number" else [number for arg in term.args for number in _bare_numbers(arg)]


def _units_bind(left: Term, right: Term) -> bool:
    """Whether the units are so fully written that the numbers cannot be read without them."""
    labels = [*left.labels, *right.labels]
    if not all(any(label.unit for label in side.labels) for side in (left, right)) or _bare_numbers(right):
        return False
    if any(label.measures and not label.unit for label in labels) or _has_vague_time(left, right):
        return False
    if decide(f"{write(left, _UNITS)} = {write(right, _UNITS)}") is None:
        return False
    return not _bare_numbers(left) or _factors_only_count(left, right)


def _has_vague_time(left: Term, right: Term) -> bool:
    """Hours a day may be working hours, and a month has no fixed number of days."""
    times = (left.measures | right.measures) & TIMES
    is_rate = any(len(TIMES.intersection(label.measures)) > 1 for label in (*left.labels, *right.labels))
    return is_rate or (len(times) > 1 and bool(times & {"month", "year"}))


def _factors_only_count(left: Term, right: Term) -> bool:
    """A bare factor may be a conversion or a rate, as in "2 h * 60 = 120 min"; but not in "250 mcg * 2 = 500 mg"."""
    *units, result = [label.unit for label in (*left.labels, *right.labels) if label.unit]
    is_metric = not (left.measures | right.measures) & (TIMES | CUSTOMARY)
    grows = all(unit.dimension == result.dimension and unit.factor < result.factor for unit in units)
    multiplies = not left.has("/", "^", "%") and all(Fraction(term.digits) >= 1 for term in _bare_numbers(left))
    return is_metric and grows and multiplies


def _with_units(left: Term, link: Link, right: Term) -> Iterator[str]:
    written = write(left, _UNITS)
    yield from _compare(written, link, right, _UNITS)
    units = {label.unit.factor for label in (*left.labels, *right.labels) if label.unit}
    if len(units) > 1 and (left.measures | right.measures) & CUSTOMARY and link.relation in ("=", "~="):
        measures = left.measures | right.measures
        if measures - CUSTOMARY - TIMES or measures & BYTES:
            # A cup is 240 or 250 mL, and a kilobyte 1000 or 1024 bytes.
            yield f"0.94 * {write(right, _UNITS, PRODUCT)} <= {written} <= 1.06 * {write(right, _UNITS, PRODUCT)}"


def _converted(left: Term, right: Term) -> Iterator[str]:
    """A change of unit that is not written out, as in "4 * 25 = $1" or "3 pages/minute * 2 hours = 360 pages"."""
    ours, theirs = left.measures, right.measures
    if len(ours | theirs) < 2 and not theirs - ours:
        return
    ratio = (value(right) or 0) / (value(left) or Fraction(1))
    for factor in sorted({factor for measure in ours | theirs for factor in EVERYDAY_FACTORS[measure]}):
        # Only a factor that comes close is worth stating.
        for op, change in (("*", Fraction(factor)), ("/", Fraction(1, factor))):
            if abs(ratio / change - 1) < Fraction(1, 50):
                written = f"{write(left, PLAIN, PRODUCT)} {op} {factor}"
                yield f"{written} = {write(right)}"
                if right.number and "." in right.number.digits:
                    yield f"abs({written} - {write(right, PLAIN, PRODUCT)}) < {numeral(_step(right.number.digits))}"


def _running_total(left: Term, link: Link, right: Term) -> Iterator[str]:
    """In "3 + 4 = 7 * 2 = 14" the first result is only the start of the next side."""
    while right.op in ("+", "-", "*", "/") and not right.number:
        right = right.args[0]
        if right.number and "." in right.number.digits:
            for way in _ways(right)[:2]:
                yield from _compare(write(left), link, right, way)
        elif right.number or (right.op == "/" and all(arg.number for arg in right.args)):
            yield from (f"{write(left)} = {write(right, way)}" for way in _ways(right)[:2])


def _places(number: Term | None) -> int:
    return len(number.digits.partition(".")[2]) if number else 0


def _expected(link: Link) -> str | None:
    """The value of the left side, in the form that the right side has."""
    left, right = link.lefts[-1], link.rights[0]
    found = value(left) if value(left) is not None else value(link.lefts[0])
    if found is None or link.relation not in ("=", "~="):
        return None
    places = _places(right.number)
    if not right.number:
        return show(found, places)
    if right.labels and (quantity := _expected_quantity(left, right, found)):
        return quantity
    if right.has("%"):
        is_in_points = not left.has("%") and (found > 1 or any(term.digits == "100" for term in left.walk()))
        return show(found if is_in_points else found * 100, places) + "%"
    if right.labels and right.labels[0].scale >= 1000 and any(label.scale > 1 for label in left.labels):
        return f"{show(found / right.labels[0].scale, places)} {right.labels[0].text.split()[0]}"
    return show(found, places)


def _expected_quantity(left: Term, right: Term, bare: Fraction) -> str | None:
    """The left side in the right side's unit. Where only the unit is wrong, it is in the unit that fits the number."""
    unit, amount, places = right.labels[0].unit, value(left, _UNITS), _places(right.number)
    if unit is None or amount is None or not _units_bind(left, right):
        return None
    names = [name for label in left.labels if label.unit for name in label.unit.text.split("/")]
    for name in names if bare == value(right) else ():
        if decide(f"{write(left, _UNITS)} = {write(as_term(bare), PLAIN, PRODUCT)} * 1 [{name}]") is True:
            return f"{show(bare, places)} {name}"
    return f"{show(amount / unit.factor, places)} {unit.text}"
