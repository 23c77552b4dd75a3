"""Units as prose writes them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from proofweave.syntax.units import unit_names
from proofweave.text.tokens import Token

# kind: spellings, the first of each group being the one that the unit table reads
_TABLE = {
    "mass": "kg kgs kilogram kilo|g gm gram|mg mgs milligram|mcg μg ug microgram|ng nanogram|lb lbs pound|oz ounce"
    "|tonne|ton",
    "volume": "L l liter litre|mL ml cc milliliter millilitre|dL dl deciliter decilitre|uL μl microliter|gallon gal"
    "|quart|pint|cup|teaspoon tsp|tablespoon tbsp",
    "length": "km kilometer kilometre|m meter metre|cm centimeter centimetre|mm millimeter millimetre|mile mi|yard yd"
    "|ft foot feet|inch inches",
    "time": "s sec secs second|ms millisecond|min mins minute|h hr hrs hour|day|week wk wks|month|year yr yrs",
    "money": "USD $ dollar|EUR € euro|GBP £|JPY ¥ yen|cent ¢",
    "count": "tablet tab tabs|capsule|dose|puff|vial|item|person",
    "other": "m^2 m2|mol|mmol|umol μmol|mEq meq|IU iu|unit|mmHg mmhg|kcal|kWh kwh|mph|degC celsius|degF fahrenheit",
}
_COMMON = ("in", "percent", "people", "degree", "degrees", "drop", "bar", "bit", "cell", "mole", "cal", "Pa")
SPELLINGS: dict[str, tuple[str, str]] = {}
for _kind, _groups in _TABLE.items():
    for _group in _groups.split("|"):
        for _word in _group.split():
            SPELLINGS[_word.lower()] = (_group.split()[0], _kind)
            if len(_word) > 3 or _word in ("day", "cup", "ton"):
                SPELLINGS.setdefault(_word.lower() + "s", (_group.split()[0], _kind))
# The other units of the table, but for those that are also common words, or differ from another only in letter case.
_folded = Counter(name.casefold() for name in unit_names())
for _word in unit_names():
    if _folded[_word.casefold()] == 1 and len(_word) > 1 and _word.isalnum() and _word not in _COMMON:
        SPELLINGS.setdefault(_word.casefold(), (_word, "other"))
PERIODS = {"hourly": "h", "daily": "day", "weekly": "week", "monthly": "month", "yearly": "year", "annually": "year"}
PERIODS["annual"] = "year"


class Measure(NamedTuple):
    """A unit and its denominators, spelled for the unit table. `end` is the token after it."""

    parts: tuple[str, ...]
    end: int

    @property
    def text(self) -> str:
        return "/".join(self.parts)


def kind_of(spelling: str) -> str:
    return SPELLINGS.get(spelling.lower(), ("", "other"))[1]


def read_measure(tokens: Sequence[Token], at: int, currency: str = "") -> Measure | None:
    """The unit that starts at token `at`. With `currency`, only its denominators are still to be read."""
    keys = [token.key for token in tokens[at : at + 20]] + [""] * 4
    n = 1 if keys[0] == "-" and keys[1] in SPELLINGS else 0
    first = (currency, 0) if currency else _one(keys, n)
    if first is None:
        return None
    parts, n = [first[0]], first[1]
    while len(parts) < 4 and n < len(keys) - 4:
        if keys[n] in PERIODS:
            parts.append(PERIODS[keys[n]])
            n += 1
            continue
        if keys[n] not in ("/", "per", "a", "an", "each", "every"):
            break
        scaled = keys[n] in ("/", "per") and keys[n + 1][:1].isdigit()
        below = ("day", n + 2) if keys[n : n + 2] == ["/", "d"] else _one(keys, n + 1 + scaled)
        if below is None or (scaled and (kind_of(below[0]) == kind_of(parts[0]) == "time" or below[0] == "USD")):
            break
        parts.append(f"{keys[n + 1]} {below[0]}" if scaled else below[0])
        n = below[1]
    return Measure(tuple(parts), at + n)


def _one(keys: list[str], n: int) -> tuple[str, int] | None:
    if keys[n] in ("°", "degrees", "degree") and keys[n + 1] in ("c", "f", "celsius", "fahrenheit"):
        return f"deg{keys[n + 1][0].upper()}", n + 2
    if keys[n] == "°c" or keys[n] == "°f":
        return f"deg{keys[n][1].upper()}", n + 1
    if keys[n : n + 2] == ["mm", "hg"]:
        return "mmHg", n + 2
    if keys[n] in ("square", "sq", "cubic") and keys[n + 1] in SPELLINGS:
        return f"{SPELLINGS[keys[n + 1]][0]}^{3 if keys[n] == 'cubic' else 2}", n + 2
    if keys[n][-1:] in ("2", "3") and kind_of(keys[n][:-1]) == "length":
        return f"{SPELLINGS[keys[n][:-1]][0]}^{keys[n][-1]}", n + 1
    if keys[n] not in SPELLINGS or (keys[n] in ("$", "€", "£", "¥") and keys[n + 1][:1].isdigit()):
        return None
    if keys[n + 1] == "^" and keys[n + 2] in ("2", "3"):
        return f"{SPELLINGS[keys[n]][0]}^{keys[n + 2]}", n + 3
    return SPELLINGS[keys[n]][0], n + 1


def named_units(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """The units in a name such as `hours_per_day`: those that it is counted in, and those that it is counted by."""
    above, below = [], []
    for n, word in enumerate(words):
        if word in PERIODS:
            below.append(PERIODS[word])
        elif word in SPELLINGS and len(word) > 1 and word not in ("min", "unit", "units", "second"):
            spelling, kind = SPELLINGS[word]
            if kind == "count":
                continue
            if "per" in words[:n]:
                below.append(spelling)
            elif word.endswith("s") or (kind != "time" and len(word) < 4 and word not in ("cup", "ton")):
                above.append(spelling)
    return above, below
