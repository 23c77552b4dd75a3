"""Turns one link, such as `100 / 3 = $33.33`, into the closed claim that it makes.

A writer may mean several things by a link. If one reading holds, that reading is the claim. If none does, the claim is
all of them joined by `or`, so that the kernel refutes each.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import product

from proofweave.calculations.formulas import PLAIN, Reading, decide, is_small, numeral, show, value, write
from proofweave.calculations.measures import CUSTOMARY, FACTORS, TIMES, Label
from proofweave.calculations.terms import Term
from proofweave.calculations.words import ADJUSTING, DOSES

_UNITS = Reading(units=True)
_REPEATING = re.compile(r"\d*\.\d*?(?:33|67|66|167|083|143)")
_GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_MOST_READINGS = 60


@dataclass(slots=True)
class Work:
    """How many more characters of formulas may be worked out. A count, unlike a clock, gives one result anywhere."""

    left: int

    def spend(self, characters: int) -> bool:
        self.left -= characters
        return self.left > 0


@dataclass(frozen=True, slots=True)
class Link:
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
    if not all(is_small(term) for term in (*link.lefts, *link.rights)) or value(right) is None:
        return None
    if _is_algebra(left, right):
        return None
    if value(left) is None:
        return _root(link)
    failed: dict[str, None] = {}
    for formula in _readings(link):
        if not link.work.spend(len(formula)):
            return None
        holds = None if formula in failed else decide(formula)
        if holds is True:
            return Claim(formula, holds=True)
        if holds is False:
            failed[formula] = None
        if len(failed) > _MOST_READINGS:
            return None
    formula = " or ".join(failed)
    if not failed or not link.work.spend(len(formula)) or _is_informal(link) or decide(formula) is not False:
        return None
    return Claim(formula, holds=False, expected=_expected(link))


def _without_doses(term: Term) -> Term:
    """In "2 tablets × 500 mg" the tablets are a plain count, and no unit."""
    label = replace(term.label, unit=None) if term.label and term.label.noun in DOSES else term.label
    return replace(term, args=tuple(map(_without_doses, term.args)), label=label)


def _readings(link: Link) -> Iterator[str]:
    strict = _units_bind(link.lefts[0], link.rights[0])
    for left, right in product(_carry(link), link.rights):
        if not strict:
            for of_left, of_right in product(_ways(left), _ways(right)):
                yield from _compare(write(left, of_left), link, right, of_right)
        if any(label.unit for label in left.labels):
            yield from _with_units(left, link, right)
        if link.relation in ("=", "~=") and not strict:
            yield from _converted(left, right)
        if link.relation in ("=", "~=") and link.percent and _may_lack_percent_sign(left, right):
            yield from _compare(f"{write(left, PLAIN, 2)} * 100", link, right, PLAIN)
        if link.relation in ("=", "~=") and link.may_run_on:
            yield from _running_total(left, link, right)


def _may_lack_percent_sign(left: Term, right: Term) -> bool:
    """Could the right side be a share in hundredths, as in "her score is 18/20 = 90"?"""
    share = left.op == "/" or (left.op == "-" and left.args[0].digits == "1" and left.has("/"))
    counted = any(not re.match(r"per ?cent|pct|point|pt|score|mark|out\b|on\b", label.text) for label in right.labels)
    return share and bool(right.number) and not (counted or _measures(right) or left.has("%") or right.has("%"))


def _ways(term: Term) -> list[Reading]:
    ways = [PLAIN]
    if term.has("%"):
        ways += [Reading("points"), Reading("markup")]
    if any(label.scale > 1 for label in term.labels):
        ways += [replace(way, scales=False) for way in ways]
    return ways


def _carry(link: Link) -> Iterator[Term]:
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
    shown = right.number or _mantissa(right)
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


def _mantissa(term: Term) -> Term | None:
    """The 3.3 of 3.3 × 10^4."""
    scientific = term.op == "*" and any(part.op == "^" and part.args[0].digits == "10" for part in term.args[1].walk())
    return term.args[0].number if scientific else None


def _new_decimals(left: Term, right: Term) -> list[Term]:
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


def _measures(term: Term) -> set[str]:
    named = {measure for label in term.labels for measure in label.measures}
    return named | {"dollar"} if any(part.money for part in term.walk()) else named


def _bare_numbers(term: Term) -> list[Term]:
    if term.label and term.label.unit:
        return []
    return [term] if term.op == "number" else [number for arg in term.args for number in _bare_numbers(arg)]


def _units_bind(left: Term, right: Term) -> bool:
    """Are the units so fully written that the numbers cannot be read without them?"""
    labels = [*left.labels, *right.labels]
    if not all(any(label.unit for label in side.labels) for side in (left, right)) or _bare_numbers(right):
        return False
    if any(label.measures and not label.unit for label in labels):
        return False
    measures = _measures(left) | _measures(right)
    if any(len(TIMES.intersection(label.measures)) > 1 for label in labels):  # hours a day may be working hours
        return False
    if measures & {"month", "year"} and len(measures & TIMES) > 1:
        return False
    if decide(f"{write(left, _UNITS)} = {write(right, _UNITS)}") is None:
        return False
    if not (bare := _bare_numbers(left)):
        return True
    # A bare factor may be a conversion or a rate, as in "2 h * 60 = 120 min"; but not in "250 mcg * 2 = 500 mg".
    units = [label.unit for label in labels if label.unit]
    metric = not measures & (TIMES | CUSTOMARY)
    grows = all(unit.dimension == units[-1].dimension and unit.factor < units[-1].factor for unit in units[:-1])
    return metric and grows and not left.has("/", "^", "%") and all(Fraction(term.digits) >= 1 for term in bare)


def _with_units(left: Term, link: Link, right: Term) -> Iterator[str]:
    written = write(left, _UNITS)
    yield from _compare(written, link, right, _UNITS)
    units = {label.unit.factor for label in (*left.labels, *right.labels) if label.unit}
    if len(units) > 1 and (_measures(left) | _measures(right)) & CUSTOMARY and link.relation in ("=", "~="):
        measures = _measures(left) | _measures(right)
        if measures - CUSTOMARY - TIMES or any(name.endswith("byte") for name in measures):
            # A cup is 240 or 250 mL, and a kilobyte 1000 or 1024 bytes.
            yield f"0.94 * {write(right, _UNITS, 2)} <= {written} <= 1.06 * {write(right, _UNITS, 2)}"


def _converted(left: Term, right: Term) -> Iterator[str]:
    """A change of unit that is not written out, as in "4 * 25 = $1" or "3 pages/minute * 2 hours = 360 pages"."""
    ours, theirs = _measures(left), _measures(right)
    if len(ours | theirs) < 2 and not theirs - ours:
        return
    ratio = (value(right) or 0) / (value(left) or Fraction(1))
    for factor in sorted({factor for measure in ours | theirs for factor in FACTORS[measure]}):
        # Only a factor that comes close is worth stating.
        for op, change in (("*", Fraction(factor)), ("/", Fraction(1, factor))):
            if abs(ratio / change - 1) < Fraction(1, 50):
                written = f"{write(left, PLAIN, 2)} {op} {factor}"
                yield f"{written} = {write(right)}"
                if right.number and "." in right.number.digits:
                    yield f"abs({written} - {write(right, PLAIN, 2)}) < {numeral(_step(right.number.digits))}"


def _running_total(left: Term, link: Link, right: Term) -> Iterator[str]:
    """In "3 + 4 = 7 * 2 = 14" the first result is only the start of the next side."""
    while right.op in ("+", "-", "*", "/") and not right.number:
        right = right.args[0]
        if right.number and "." in right.number.digits:
            for way in _ways(right)[:2]:
                yield from _compare(write(left), link, right, way)
        elif right.number or (right.op == "/" and all(arg.number for arg in right.args)):
            yield from (f"{write(left)} = {write(right, way)}" for way in _ways(right)[:2])


def _letters(term: Term) -> list[Label]:
    """The labels of one letter, but for those on money, as in "$50k"."""
    labels = [part.label for part in term.walk() if part.label and not part.args[0].money]
    return [label for label in labels if len(label.text) == 1 and label.text.isalpha()]


def _is_algebra(left: Term, right: Term) -> bool:
    """Is a letter after a number an unknown, as in "4s + 16 = 2s + 32", and not a unit, as in "4 s + 2 s = 6 s"?"""
    letters = [*_letters(left), *_letters(right)]
    if any(not label.unit and not label.measures and label.scale == 1 for label in letters):
        return True
    if not _letters(left):
        return bool(letters) and not right.number
    return not all(part.labels for part in (*left.addends, *right.addends))


def _is_informal(link: Link) -> bool:
    """Might a link that fails as arithmetic say something else: a rate, a tally of unlike things, an estimate?"""
    left, right = link.lefts[0], link.rights[0]
    if _units_bind(left, right):
        return False
    if link.relation == "~=" and not right.number and not _mantissa(right):  # "49 * 21 ≈ 50 * 20"
        return True
    dotted = [term.digits for side in (left, right) for term in side.walk() if _GROUPED.fullmatch(term.digits)]
    thousands = {digits: Term("number", digits=digits.replace(".", "")) for digits in dotted}
    regrouped = [side.swap(thousands) for side in (left, right)]
    if thousands and all(map(is_small, regrouped)) and value(regrouped[0]) == value(regrouped[1]):
        return True  # "1.500 + 700 = 2.200"
    ours, theirs = value(left) or Fraction(0), value(right) or Fraction(0)
    result = {label.noun for label in right.labels} or _measures(right)
    terms = [term for term in left.addends if term.number and (term.labels or term.number.money)]
    nouns = {term.labels[0].noun if term.labels else "dollar" for term in terms}
    if len((nouns | result if nouns else nouns) & FACTORS.keys()) > 1:  # "2 hours + 30 minutes = 2.5"
        return True
    if nouns and not nouns & result and (result or len(nouns) > 1) and not ours / 2 < theirs < ours * 2:
        return True  # "2 cars + 3 bikes = 14 wheels"
    if any(ADJUSTING.intersection(label.text.lower().split()) for label in left.labels):
        return True  # "$100 + $20 including tax = $130"
    if any(label.text.startswith("of ") for label in left.labels) and left.has("/", "%") and not left.has("*"):
        return True  # "1/4 of the tank = 18000 / 4"
    # "1/4 = 20 students" tells how much a share is.
    share = left.op == "/" and all(arg.op == "number" and arg.digits.isdigit() for arg in left.args)
    amount = bool(result) or not right.number
    return share and 0 < ours < 1 <= theirs and amount and left.args[1].digits == str(ours.denominator)


def _places(number: Term | None) -> int:
    return len(number.digits.partition(".")[2]) if number else 0


def _expected(link: Link) -> str | None:
    """The value of the left side, in the form that the right side has."""
    left, right = link.lefts[-1], link.rights[0]
    found = value(left) if value(left) is not None else value(link.lefts[0])
    if found is None or link.relation not in ("=", "~="):
        return None
    places = _places(right.number)
    label = right.labels[0] if right.number and right.labels else None
    if _units_bind(left, right) and label and label.unit and (amount := value(left, _UNITS)) is not None:
        if found == value(right):  # the number is right, and the unit is not
            names = [name for part in left.labels if part.unit for name in part.unit.text.split("/")]
            for name in names:
                if decide(f"{write(left, _UNITS)} = {write(as_term(found), PLAIN, 2)} * 1 [{name}]") is True:
                    return f"{show(found, places)} {name}"
        return f"{show(amount / label.unit.factor, places)} {label.unit.text}"
    if right.number and right.has("%"):
        points = not left.has("%") and (found > 1 or any(term.digits == "100" for term in left.walk()))
        return show(found if points else found * 100, places) + "%"
    if label and label.scale >= 1000 and any(part.scale > 1 for part in left.labels):
        return f"{show(found / label.scale, places)} {label.text.split()[0]}"
    return show(found, places)
