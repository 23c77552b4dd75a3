"""Links that compute a value, rightly or with a slip if `wrong` is set. Each uses only its own premises."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from fractions import Fraction
from math import floor

from proofweave.evaluate.synthetic.draft import Draft, Part, decimal
from proofweave.evaluate.synthetic.words import UNITS

Worked = tuple[Part, str | None]
"""The step that slips, if asked to, and the right value where that is a bare number."""


def _claim(d: Draft, claim: str, logic: str, cites: list[Part], wrong: bool) -> Part:
    step = d.step(claim, logic, cites)
    step.refuted = wrong
    return step


def _error(d: Draft, wrong: bool) -> int:
    """The amount by which a stated value is off: 0 unless it is to be `wrong`."""
    return d.rng.choice((1, 2, 10, -1)) if wrong else 0


def running_total(d: Draft, wrong: bool) -> Worked:
    """Several operations in a row. Each is one-to-one, so a slip makes all the later values wrong too."""
    name, start = d.quantity(), d.rng.randint(12, 400)
    last, right, stated = d.amount(name, start), Fraction(start), Fraction(start)
    length = d.rng.randint(1, 3)
    slip, found = d.rng.randrange(length), []
    for place in range(length):
        n, following = d.rng.choice((2, 4, 5, 8, 20, 25)), d.quantity()
        operation, scale, shift = d.rng.choice(
            [
                (f"+ {n}", Fraction(1), n),
                (f"- {n}", Fraction(1), -n),
                (f"* {n}", Fraction(n), 0),
                (f"/ {n}", Fraction(1, n), 0),
                (f"* {n}%", Fraction(n, 100), 0),
            ]
        )
        working = f"{decimal(stated)} {operation} = " if d.coin(0.3) else ""
        right, stated = right * scale + shift, stated * scale + shift + _error(d, wrong and place == slip)
        cites = [last, d.premise(f"{following} = {name} {operation}")]
        last, name = _claim(d, f"{following} = {working}{decimal(stated)}", "smt", cites, stated != right), following
        found.append((last, decimal(right)))
    return found[slip]


def named_product(d: Draft, wrong: bool) -> Worked:
    """A product that a step names with `let`."""
    first, second, name = d.quantity(), d.quantity(), d.quantity()
    a, b = d.rng.randint(2, 60), d.rng.randint(2, 60)
    given = [d.amount(first, a), d.amount(second, b)]
    let = d.step(f"let {name} = {first} * {second}", "smt")
    return _claim(d, f"{name} = {a * b + _error(d, wrong)}", "smt", [let, *given], wrong), str(a * b)


def operators(d: Draft, wrong: bool) -> Worked:
    """One of the operators whose meaning programs disagree on. The slip is the other meaning."""
    name, a, b = d.quantity(), d.rng.randint(2, 40), d.rng.randint(3, 9)
    value, term, right, slip = d.rng.choice(
        [
            (a, f"-{name}^2", -a * a, a * a),
            (-(a * b + 1), f"{name} mod {b}", b - 1, -1),
            (4 * a + 1, f"round({name} / 2, 0)", 2 * a + 1, 2 * a),
            (-(2 * a + 1), f"round({name} / 2, 0)", -a - 1, -a),
            (-(a * b + 1), f"floor({name} / {b})", -a - 1, -a),
            (a * b + 1, f"ceil({name} / {b})", a + 1, a),
            (a, f"{name} + {b} * 2", a + b * 2, (a + b) * 2),
            (a, f"{name} - {b} - 2", a - b - 2, a - b + 2),
            (a, f"{name} * 2^3^2", a * 512, a * 64),
            (a, f"abs({name} - {a + b})", b, -b),
            (a, f"max({name}, {a + b}) - min({name}, 1)", a + b - 1, a - 1),
            (a, f"(if {name} > {a} then {b} else 1)", 1, b),
        ]
    )
    given = d.premise(f"{name} = {value}")
    return _claim(d, f"{term} = {slip if wrong else right}", "smt", [given], wrong), str(right)


def rounding(d: Draft, wrong: bool) -> Worked:
    """A quotient to two places."""
    name, top, bottom = d.quantity(), d.rng.randint(10, 500), d.rng.choice((3, 7, 9, 11, 13))
    cents = floor(Fraction(100 * top, bottom) + Fraction(1, 2)) + _error(d, wrong)
    return _claim(d, f"{name} / {bottom} ~= {cents // 100}.{cents % 100:02}", "smt", [d.amount(name, top)], wrong), None


def conversion(d: Draft, wrong: bool) -> Worked:
    """A rate times a time, stated in another unit. The slip keeps the number and changes the unit."""
    rate, span, total = d.quantity(), d.quantity(), d.quantity()
    (large, small, factor), per_hour, hours = d.rng.choice(UNITS), d.rng.randint(2, 90), d.rng.randint(2, 12)
    cites = [
        d.premise(f"{rate} = {per_hour} [{small}/h]"),
        d.amount(span, d.rng.choice((f"{hours} h", f"{hours * 3600} s"))),
        d.premise(f"{total} = {rate} * {span}"),
    ]
    value = decimal(Fraction(per_hour * hours, 1 if wrong else factor))
    return _claim(d, f"{total} = {value} {large}", "smt", cites, wrong), None


def bound(d: Draft, wrong: bool) -> Worked:
    """A bound that two inequalities force. The slip claims the other side of it."""
    x, y, scale, limit, least = d.quantity(), d.quantity(), *(d.rng.randint(2, 30) for _ in range(3))
    cites = [d.classical(f"{scale} * {x} + {y} <= {scale * limit + least}"), d.classical(f"{y} >= {least}")]
    return _claim(d, d.spell(f"{x} {'>' if wrong else '<='} {limit}"), "smt", cites, wrong), None


def _moment(when: datetime) -> str:
    return f"@{when:%Y-%m-%dT%H:%M}"


def schedule(d: Draft, wrong: bool) -> Worked:
    """The end of the second of two intervals that meet."""
    first, second, a, b = d.event(), d.event(), d.rng.randint(1, 30), d.rng.randint(2, 30)
    start = datetime(2026, 1, 1) + timedelta(minutes=15 * d.rng.randrange(100_000))
    cites = [
        d.premise(f"interval {first}, {second}"),
        d.premise(f"start({first}) = {_moment(start)}"),
        d.premise(f"duration({first}) = {a} h"),
        d.premise(f"{first} meets {second}"),
        d.premise(f"duration({second}) = {b} h"),
    ]
    end = start + timedelta(hours=a + b + _error(d, wrong))
    return _claim(d, f"end({second}) = {_moment(end)}", "temporal", cites, wrong), None


def calendar(d: Draft, wrong: bool) -> Worked:
    """The days in some months, leap years included."""
    name, months = d.event(), d.rng.randint(1, 14)
    start = date(d.rng.randint(2023, 2032), d.rng.randint(1, 12), d.rng.randint(1, 28))
    years, month = divmod(start.month - 1 + months, 12)
    days = (start.replace(year=start.year + years, month=month + 1) - start).days + _error(d, wrong)
    cites = [d.premise(f"{name} = @{start}")]
    return _claim(d, f"add_months({name}, {months}) - {name} = {days} day", "temporal", cites, wrong), None


def ordering(d: Draft, wrong: bool) -> Worked:
    """Two of Allen's relations that compose to `before`."""
    a, b, c = d.event(), d.event(), d.event()
    first = d.rng.choice(("before", "meets", "overlaps", "starts", "during", "finishes", "equals"))
    second = d.rng.choice(("before", "meets")) if first not in ("finishes", "equals") else "before"
    cites = [d.premise(f"interval {a}, {b}, {c}"), d.premise(f"{a} {first} {b}"), d.premise(f"{b} {second} {c}")]
    claims = (
        (f"{a} meets {c}", f"{c} before {a}", f"{a} during {c}") if wrong else (f"{a} before {c}", f"{c} after {a}")
    )
    return _claim(d, d.rng.choice(claims), "temporal", cites, wrong), None


def chance(d: Draft, wrong: bool) -> Worked:
    """A probability in closed form. The slip is the usual fallacy, which for these numbers never gives the same."""
    subject = f"({d.who})" if d.coin() else ""
    a, b, c = (name + subject for name in d.qualities(3))
    p, q, r = (Fraction(d.rng.randint(low, high), 100) for low, high in ((1, 30), (60, 69), (31, 55)))
    P, Q, R = decimal(p), decimal(q), decimal(r)
    test = [f"{P}::{a}", f"{Q}::{b} :- {a}", f"{R}::{b} :- not {a}"]
    program, query, right, slip = d.rng.choice(
        [
            (test, f"{a} given {b}", p * q / (p * q + (1 - p) * r), q),
            (test, b, p * q + (1 - p) * r, p * q),
            ([f"{P}::{a}", f"{Q}::{b}", f"{c} :- {a}", f"{c} :- {b}"], c, p + q - p * q, p + q),
            ([f"{P}::{a}", f"{b} :- {a}", f"{c} :- {a}"], f"{b} and {c}", p, p * p),
            ([f"{P}::{a}; {Q}::{b}"], f"{a} or {b}", p + q, p + q - p * q),
            ([f"{P}::{a}", f"{Q}::{b} :- {a}", f"{R}::{c} :- {b}"], c, p * q * r, q * r),
            ([f"{P}::{a}", f"{Q}::{b}"], f"{b} and not {a}", q * (1 - p), q),
        ]
    )
    cites, stated = [d.premise(line) for line in program], slip if wrong else right
    if d.coin(0.25):
        cut = Fraction(floor(right * 100) + 1, 100)
        return _claim(d, f"prob({query}) {'>=' if wrong else '<'} {decimal(cut)}", "probability", cites, wrong), None
    written = decimal(stated) if 10**6 % stated.denominator == 0 else str(stated)
    return _claim(d, f"prob({query}) = {written}", "probability", cites, wrong), None


VALUES: dict[str, list[Callable[[Draft, bool], Worked]]] = {
    "smt": [running_total, running_total, named_product, operators, rounding, conversion, bound],
    "temporal": [schedule, calendar, ordering],
    "probability": [chance],
}
