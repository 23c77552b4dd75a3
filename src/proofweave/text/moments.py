"""Dates and times of day. Their values are in seconds, as those of a formula are."""

from datetime import date
from fractions import Fraction

from proofweave.text.mentions import Cursor, Mention

DAY = 86_400
_MONTH_NAMES = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES, 1) for form in (name, name[:3])} | {"sept": 9}


def read_moment(cursor: Cursor, at: int) -> Mention | None:
    """The date or time that starts at `at`. The `parts` of a date are day, month and year, or 0 for no year."""
    return _clock(cursor, at) or _date_in_digits(cursor, at) or _date_in_words(cursor, at)


def _clock(cursor: Cursor, at: int) -> Mention | None:
    if cursor.key(at) in ("noon", "midday", "midnight"):
        return _time(at, at + 1, 0 if cursor.key(at) == "midnight" else 12, 0)
    hour, minute, end = cursor.whole(at), 0, at + 1
    if hour is None or hour > 24:
        return None
    if cursor.key(end) == ":" and len(cursor.key(end + 1)) == 2 and cursor.joined(end + 1):
        minute, end = cursor.whole(end + 1) or 0, end + 2
    dotted = cursor.says(end, "a . m") or cursor.says(end, "p . m")
    if dotted or cursor.key(end) in ("am", "pm"):
        hour, end = hour % 12 + (12 if cursor.key(end)[0] == "p" else 0), end + (3 if dotted else 1)
    return _time(at, end, hour, minute) if end > at + 1 and minute < 60 else None


def _time(start: int, end: int, hour: int, minute: int) -> Mention:
    parts = [Fraction(hour), Fraction(hour % 12), Fraction(minute), hour + Fraction(minute, 60)]
    return Mention(start, end, Fraction(hour * 3600 + minute * 60), "clock", parts=parts)


def _date_in_digits(cursor: Cursor, at: int) -> Mention | None:
    """2026-03-01, 1.3.2026 or 03/01/2026. The last can be read in either order, so its `parts` hold both."""
    dotted = cursor.key(at).split(".")
    if [part.isdecimal() and len(part) < 5 for part in dotted] == [True] * 3 and len(dotted[2]) == 4:
        return _date(at, at + 1, *map(int, dotted))
    first, second, third = (cursor.whole(at + n) for n in (0, 2, 4))
    if not (first and second and third and cursor.key(at + 1) == cursor.key(at + 3) in ("-", "/")):
        return None
    if first > 999:
        return _date(at, at + 5, third, second, first)
    day_first, month_first = _date(at, at + 5, first, second, third), _date(at, at + 5, second, first, third)
    if day_first and month_first:
        day_first.parts += month_first.parts
    return (day_first or month_first) if third > 999 else None


def _date_in_words(cursor: Cursor, at: int) -> Mention | None:
    month = _MONTHS.get(cursor.key(at))
    day = cursor.cardinal(at + 1 + (cursor.key(at + 1) in (".", "the")) if month else at)
    if day is None or day.value.denominator > 1:
        return None
    end = day.end
    if month is None:
        end += 2 if cursor.key(end) == "of" else 1
        month = _MONTHS.get(cursor.key(end - 1), 0)
        if cursor.key(end - 1) == "may" and cursor.key(end).isalpha() and cursor.key(end) not in ("at", "and", "to"):
            return None  # "3 may leave"
    after = end + (cursor.key(end) == ",")
    year = cursor.whole(after) or 0
    return _date(at, after + 1, int(day.value), month, year) if year > 999 else _date(at, end, int(day.value), month, 0)


def _date(start: int, end: int, day: int, month: int, year: int) -> Mention | None:
    try:
        days = date(year or 2000, month, day).toordinal() - 1
    except (ValueError, OverflowError):
        return None
    return Mention(start, end, Fraction(days * DAY), "date", parts=[Fraction(day), Fraction(month), Fraction(year)])
