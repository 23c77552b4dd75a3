"""Reads the words after a number: a unit, a scale such as "million", or just the things counted."""

import re
from dataclasses import dataclass
from functools import lru_cache

from proofweave.calculations.words import SCALES
from proofweave.syntax.tree import Unit
from proofweave.syntax.units import parse_unit

# Everyday measures, by their spellings, with the factors by which people change them without saying so.
_MEASURES = {
    "second sec s": (60, 3600),
    "minute min": (60, 1440),
    "hour hr h": (24, 60, 3600),
    "day": (7, 24, 30, 365),
    "week wk": (4, 7, 52),
    "month mo": (4, 12, 30),
    "year yr": (12, 52, 365),
    "decade": (10,),
    "century centuries": (100,),
    "dollar $ usd euro": (100,),
    "cent penny pennies pence c p": (100,),
    "nickel": (5, 20),
    "dime": (10,),
    "quarter": (4, 25),
    "inch inches in": (12, 36),
    "foot feet ft": (3, 12, 5280),
    "yard yd": (3, 36),
    "mile mi": (1760, 5280),
    "mph": (60,),
    "millimeter millimetre mm": (10, 1000),
    "centimeter centimetre cm": (10, 100),
    "meter metre m": (100, 1000),
    "kilometer kilometre km": (1000,),
    "ounce oz": (8, 16),
    "pound lb": (16, 100, 2000),
    "ton tonne": (1000, 2000),
    "microgram mcg µg μg ug": (1000,),
    "milligram mg": (1000,),
    "gram g": (1000,),
    "kilogram kilo kg": (1000,),
    "milliliter millilitre ml": (1000,),
    "liter litre l": (1000,),
    "teaspoon tsp": (3,),
    "tablespoon tbsp": (3, 16),
    "cup": (8, 16),
    "pint": (2, 8, 16),
    "quart": (4, 32),
    "gallon gal": (4, 8, 16, 128),
    "kilobyte kb": (1000, 1024),
    "megabyte mb": (1000, 1024),
    "gigabyte gb": (1000, 1024),
    "terabyte tb": (1000, 1024),
}
_NAMES = {word: spellings.split()[0] for spellings in _MEASURES for word in spellings.split()}
FACTORS = {spellings.split()[0]: factors for spellings, factors in _MEASURES.items()}
TIMES = frozenset({"second", "minute", "hour", "day", "week", "month", "year"})
CUSTOMARY = frozenset(
    {"inch", "foot", "yard", "mile", "mph", "ounce", "pound", "ton", "teaspoon", "tablespoon", "cup", "pint"}
    | {"quart", "gallon", "kilobyte", "megabyte", "gigabyte", "terabyte"}
)
_PER = re.compile(r"\s*/\s*|(?:^|\s+)(?:per|an?|each|every)\s+")


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    scale: int
    noun: str  # the first word that is no scale, in the singular
    measures: tuple[str, ...]  # the everyday measures named: ("mile", "hour")
    unit: Unit | None
    only_unit: bool

    @property
    def may_touch(self) -> bool:
        """May it stand against its number? "5mg" and "5apples" may; "5xy" is algebra."""
        word = _PER.split(self.text)[0].partition(" ")[0]
        noun = len(word) > 3 and word.islower()
        return not word or bool(self.unit or _measure(word)) or self.scale > 1 or noun or word[0] == "°"


def _measure(word: str) -> str | None:
    word = word.lower().partition("^")[0]
    return _NAMES.get(word) or (_NAMES.get(word.removesuffix("s")) if len(word) > 2 else None)


@lru_cache(maxsize=4096)
def read_label(text: str) -> Label:
    words, scale = text.split(), 1
    while words and words[0].lower() in SCALES:
        scale *= SCALES[words.pop(0).lower()]
    if len(words) == 1 and words[0] in ("M", "B"):
        scale *= 10**6 if words.pop() == "M" else 10**9
    if words[:1] == ["in"] and len(words) > 1:  # "12 in total"
        words = []
    parts = [part.split() for part in _PER.split(" ".join(words))]
    heads = [part[0] if part else "" for part in parts]
    measures = tuple(name for head in heads if (name := _measure(head)))
    unit = parse_unit("/".join(heads)) if all(heads) else None
    if unit and unit.offset:  # temperatures are converted by formula, on bare numbers
        unit = None
    noun = _measure(heads[0]) or heads[0].lower().removesuffix("s")
    return Label(text, scale, noun, measures, unit, all(len(part) == 1 for part in parts))
