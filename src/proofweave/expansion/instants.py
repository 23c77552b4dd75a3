"""Instants: read from ISO 8601 texts, moved by months, and used as keys."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from fractions import Fraction
from functools import lru_cache

from proofweave.expansion.constants import parts
from proofweave.expansion.store import Place
from proofweave.kernel.core.build import DAY, add_months, num
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import Num
from proofweave.syntax.closed import is_closed, value_of
from proofweave.syntax.tree import ZONED, Node

_OFFSET = r"(?P<offset>Z|[-+]\d\d(?::?[0-5]\d)?)?"
_EXTENDED = re.compile(
    r"(?P<day>\d{4}-(?:\d\d-\d\d|W\d\d-\d))"
    rf"(?:(?:T| (?=\d\d:))(?P<time>\d\d(?::\d\d){{0,2}})(?:[.,](?P<part>\d{{1,30}}))?{_OFFSET})?",
    re.ASCII | re.IGNORECASE,
)
_BASIC = re.compile(  # with no time, eight digits are more likely an id
    rf"(?P<day>\d{{8}})T(?P<time>(?:\d\d){{1,3}})(?:[.,](?P<part>\d{{1,30}}))?{_OFFSET}", re.ASCII | re.IGNORECASE
)


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[Fraction, int | None] | None:
    """The seconds on the local clock, and those by which that is ahead of UTC, if the text says."""
    if not (found := _EXTENDED.fullmatch(text) or _BASIC.fullmatch(text)):
        return None
    try:
        day = datetime.fromisoformat(found["day"].upper()).toordinal() - 1
        offset = datetime.fromisoformat(f"2000-01-01T00:00{(found['offset'] or '').upper()}").utcoffset()
    except ValueError:
        return None
    fields = [int(field) for field in re.findall(r"\d\d", found["time"] or "00")]
    seconds = sum(field * 60 ** (2 - n) for n, field in enumerate(fields))
    time = seconds + Fraction(f"0.{found['part'] or 0}") * 60 ** (3 - len(fields))
    if time > DAY or any(field > 59 for field in fields[1:]):
        return None
    return day * DAY + time, None if offset is None else offset // timedelta(seconds=1)


def is_instant(text: str) -> bool:
    return _read(text) is not None


def instant(text: str, column: int) -> Node | None:
    """A date. If the text has an offset, the `value` is in UTC, and `step` keeps the offset."""
    if (found := _read(text)) is None:
        return None
    local, offset = found
    ahead = Fraction(offset or 0)
    return Node("date", (), "", column, local - ahead, ahead, sort="" if offset is None else ZONED, fixed=True)


def is_zoned(node: Node) -> bool:
    """Whether it is a known time with an offset."""
    return is_closed(node) and is_time(node) and any(part.sort == ZONED for part in parts(node))


def months_later(moment: Node, months: Fraction) -> Node | None:
    """`add_months` on a time with an offset. It goes by the calendar at that offset."""
    dates, seconds = [part for part in parts(moment) if part.op == "date"], value_of(moment)
    if not isinstance(seconds, Fraction) or len({(date.sort, date.step) for date in dates}) > 1:
        raise Undecided("months are added to a time that is worked out from several offsets")
    offset = dates[0].step
    found = add_months(num(seconds + offset), num(months))
    if not isinstance(found, Num):
        return None
    return Node("date", (), "", moment.column, found.value - offset, offset, sort=ZONED, fixed=True)


def _day_text(seconds: Fraction) -> str | None:
    """`2026-03-01`, if this is a day's midnight."""
    days, rest = divmod(seconds, DAY)
    return (
        None if rest or not 0 <= days < datetime.max.toordinal() else datetime.fromordinal(days + 1).date().isoformat()
    )


def date_key(table: Place, moment: Node, column: int) -> str:
    """The key that spells this instant, or else the one that would."""
    seconds, sorts = value_of(moment), {part.sort for part in parts(moment) if part.op == "date"}
    if not isinstance(seconds, Fraction):
        raise Undecided("the date in an index has no exact value")
    day, keys = None if ZONED in sorts else _day_text(seconds), table.value if isinstance(table.value, Mapping) else {}
    if day and keys.get(day) is not None:
        return day
    times = ((key, instant(key, column)) for key in keys if isinstance(key, str) and keys[key] is not None)
    if found := min(
        (key for key, time in times if time and (time.value, {time.sort}) == (seconds, sorts)), default=day
    ):
        return found
    raise Undecided(f"`{table.shown}` has no key for this time")


def is_time(node: Node) -> bool:
    """Whether it is an instant, and not the time between two."""
    if node.op in ("+", "-"):
        first, second = map(is_time, node.args)
        return first != second and (first or node.op == "+")
    return node.op in ("date", "add_months") or (node.op in ("min", "max") and is_time(node.args[0]))
