"""Units as prose writes them. What each is worth stands in `syntax.units` alone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from proofweave.syntax.units import first_spelling, parse_unit, unit_names
from proofweave.text.tokens import Token
from proofweave.text.words import wordset

# Spellings that prose has and formulas lack. A ton is a unit of its own, since there are three.
_ALIASES = {
    "kg": "kgs kilo kilos", "g": "gm gms gramme grammes", "mg": "mgs", "dL": "decilitre decilitres", "week": "wks",
    "uL": "microliter microliters microlitre microlitres", "INR": "rs", "pence": "penny", "m^2": "m2 sqm",
    "ft^2": "sqft", "ton": "ton tons", "kB": "KB kilobyte kilobytes", "MB": "megabyte megabytes",
    "GB": "gigabyte gigabytes", "TB": "terabyte terabytes", "kbit": "Kb kilobit kilobits", "Mbit": "megabit megabits",
    "Gbit": "gigabit gigabits", "MB/s": "MBps", "GB/s": "GBps", "kW": "kilowatt kilowatts", "MW": "megawatt megawatts",
}  # fmt: skip
# After a number, these are more often something else than a unit.
_COMMON_WORDS = wordset("in % percent people degree degrees drop bar bit cell mole cal Pa K A U N J W V d")
_KINDS = {
    "mass": "kg", "volume": "L", "length": "m", "time": "s month", "money": "USD EUR GBP JPY CHF CAD AUD CNY INR",
    "count": "tablet capsule dose puff vial item person", "data": "bit",
}  # fmt: skip
_KIND_OF_DIMENSION = {
    unit.dimension: kind for kind, names in _KINDS.items() for name in names.split() if (unit := parse_unit(name))
}
_WRITTEN = {name: first_spelling(name) for name in unit_names() if name not in _COMMON_WORDS} | {
    alias: unit for unit, aliases in _ALIASES.items() for alias in aliases.split()
}
PERIODS = {
    "hourly": "h", "daily": "day", "weekly": "week", "monthly": "month", "yearly": "year", "annually": "year",
    "annual": "year",
}  # fmt: skip
# The factors by which people change a measure without saying so, as in "2 weeks, so 2 * 7".
EVERYDAY_FACTORS = {
    "s": (60, 3600), "min": (60, 1440), "h": (24, 60, 3600), "day": (7, 24, 30, 365), "week": (4, 7, 52),
    "month": (4, 12, 30), "year": (12, 52, 365), "decade": (10,), "century": (100,),
    "USD": (100,), "cent": (100,), "nickel": (5, 20), "dime": (10,), "quarter": (4, 25),
    "in": (12, 36), "ft": (3, 12, 5280), "yd": (3, 36), "mi": (1760, 5280), "mph": (60,),
    "mm": (10, 1000), "cm": (10, 100), "m": (100, 1000), "oz": (8, 16), "lb": (16, 100, 2000),
    "tsp": (3,), "tbsp": (3, 16), "cup": (8, 16), "pint": (2, 8, 16), "qt": (4, 32), "gal": (4, 8, 16, 128),
    **dict.fromkeys(("ton", "tonne"), (1000, 2000)),
    **dict.fromkeys(("km", "mcg", "mg", "g", "kg", "mL", "L"), (1000,)),
    **dict.fromkeys(("kB", "MB", "GB", "TB"), (1000, 1024)),
}  # fmt: skip


@lru_cache(maxsize=1024)
def kind_of(unit: str) -> str:
    """What a unit measures: mass, volume, length, time, money, count, data or other."""
    parsed = parse_unit("kg" if unit == "ton" else unit)
    return _KIND_OF_DIMENSION.get(parsed.dimension, "other") if parsed else "other"


def _without_case() -> dict[str, str]:
    """The spellings whose letter case does not matter. That of "Mb" and "MB" does."""
    units: dict[str, set[str]] = {}
    for spelling, unit in _WRITTEN.items():
        units.setdefault(spelling.casefold(), set()).add(unit)
    return {key: min(found) for key, found in units.items() if len(found) == 1} | {"mbps": "Mbps", "gbps": "Gbps"}


SPELLINGS = _without_case()


def unit_named(word: str) -> str | None:
    """The one spelling that stands for a word's unit: "h" for "Hours"."""
    return _WRITTEN.get(word) or SPELLINGS.get(word.casefold())


def currency_named(word: str) -> str:
    """The currency that a sign or code before a number names, such as "$" or "EUR"; or an empty string."""
    unit = unit_named(word) or ""
    return unit if unit in _KINDS["money"].split() and len(word) <= 3 and word.lower() != "yen" else ""


class Measure(NamedTuple):
    """A unit and its denominators, spelled for the unit table. `end` is the token after it."""

    parts: tuple[str, ...]
    end: int

    @property
    def text(self) -> str:
        return "/".join(self.parts)


def read_measure(tokens: Sequence[Token], at: int, currency: str = "") -> Measure | None:
    """The unit that starts at token `at`. With `currency`, only its denominators are still to be read."""
    ahead = [*tokens[at : at + 24], *[Token("", "", 0, 0)] * 8]
    first = (currency, 0) if currency else _simple_unit(ahead, int(ahead[0].key in ("-", "{")))
    if first is None:
        return None
    parts, length = [first[0]], first[1]
    while len(parts) < 4 and (below := _denominator(ahead, length, parts[0])):
        parts.append(below[0])
        length = below[1]
    return Measure(tuple(parts), at + length + (ahead[0].key == "{" and ahead[length].key == "}"))


def _denominator(tokens: Sequence[Token], at: int, above: str) -> tuple[str, int] | None:
    """The unit in "daily", "per kg" or "/1.73 m2", and the token after it."""
    key, following = tokens[at].key, tokens[at + 1].key
    if key in PERIODS:
        return PERIODS[key], at + 1
    if key not in ("/", "per", "a", "an", "each", "every"):
        return None
    if (key, following) == ("/", "d"):
        return "day", at + 2
    if key not in ("/", "per") or not following[:1].isdigit():
        return _simple_unit(tokens, at + 1)
    below = _simple_unit(tokens, at + 2)
    if below is None or below[0] == "USD" or kind_of(below[0]) == kind_of(above) == "time":
        return None
    return f"{following} {below[0]}", below[1]


def _simple_unit(tokens: Sequence[Token], at: int) -> tuple[str, int] | None:
    """A unit with no denominator, such as "kg", "square feet" or "° C", and the token after it."""
    key, second, third = (token.key for token in tokens[at : at + 3])
    if key in ("°", "degrees", "degree") and second in ("c", "f", "celsius", "fahrenheit"):
        return f"deg{second[0].upper()}", at + 2
    if (key, second) in (("mm", "hg"), ("fl", "oz"), ("fluid", "ounces")):
        return ("mmHg" if key == "mm" else "floz"), at + 2
    if key in ("square", "sq", "cubic") and second in SPELLINGS:
        return f"{SPELLINGS[second]}^{3 if key == 'cubic' else 2}", at + 2
    if key[-1:] in ("2", "3") and kind_of(SPELLINGS.get(key[:-1], "")) == "length":
        return f"{SPELLINGS[key[:-1]]}^{key[-1]}", at + 1
    unit = _WRITTEN.get(tokens[at].text) or SPELLINGS.get(key)
    if unit is None or (tokens[at].kind == "mark" and currency_named(key) and second[:1].isdigit()):
        return None
    return (f"{unit}^{third}", at + 3) if second == "^" and third in ("2", "3") else (unit, at + 1)


def named_units(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """The units in a name such as `hours_per_day`: those that it is counted in, and those that it is counted by."""
    above, below = [], []
    for n, word in enumerate(words):
        unit = SPELLINGS.get(word) if len(word) > 1 and word not in ("min", "unit", "units", "second") else None
        if word in PERIODS:
            below.append(PERIODS[word])
        elif unit is None or kind_of(unit) == "count":
            continue
        elif "per" in words[:n]:
            below.append(unit)
        elif word.endswith("s") or (kind_of(unit) != "time" and len(word) < 4 and word not in ("cup", "ton")):
            above.append(unit)
    return above, below
