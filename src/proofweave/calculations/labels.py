"""The words after a number: a unit, a scale such as "million", or just the things counted."""

import re
from dataclasses import dataclass
from functools import lru_cache

from proofweave.syntax.tree import Unit
from proofweave.syntax.units import parse_unit
from proofweave.text.scales import MONEY_SCALES, SCALES
from proofweave.text.units import EVERYDAY_FACTORS, kind_of, unit_named

TIMES = frozenset(unit for unit in EVERYDAY_FACTORS if kind_of(unit) == "time")
BYTES = frozenset(unit for unit in EVERYDAY_FACTORS if kind_of(unit) == "data")
CUSTOMARY = BYTES | {"in", "ft", "yd", "mi", "mph", "oz", "lb", "ton", "tsp", "tbsp", "cup", "pint", "qt", "gal"}
# A link holds if it does so with its scales or without, so a word that only may be one can count here.
MULTIPLIERS = SCALES | {"dozens": 12, "hundreds": 100, "pair": 2, "pairs": 2, "tens": 10, "k": 1000}
# Every currency counts as dollars and cents, since only the step between the two matters.
_LIKE = {"EUR": "USD", "pence": "cent", "pennies": "cent", "c": "cent", "p": "cent", "centuries": "century"}
_LIKE |= {unit.lower(): unit for unit in BYTES}
_PER = re.compile(r"\s*/\s*|(?:^|\s+)(?:per|an?|each|every)\s+")


@dataclass(frozen=True, slots=True)
class Label:
    """The words after a number. For "thousand miles per hour":

    scale       1000
    noun        "mi": the first word that is no scale, as a unit or in the singular
    measures    ("mi", "h"): the everyday measures that it names
    unit        mi/h
    only_unit   true, since it has no further words
    """

    text: str
    scale: int
    noun: str
    measures: tuple[str, ...]
    unit: Unit | None
    only_unit: bool

    @property
    def may_touch(self) -> bool:
        """Whether it may stand against its number: "5mg" and "5apples" may, but "5xy" is algebra."""
        word = _PER.split(self.text)[0].partition(" ")[0]
        is_noun = len(word) > 3 and word.islower()
        return not word or bool(self.unit or _measure(word)) or self.scale > 1 or is_noun or word[0] == "°"


def _measure(word: str) -> str | None:
    word = word.partition("^")[0].lower()
    spellings = (word, unit_named(word) or "", word.removesuffix("s"))
    return next((name for one in spellings if (name := _LIKE.get(one, one)) in EVERYDAY_FACTORS), None)


@lru_cache(maxsize=4096)
def read_label(text: str) -> Label:
    words, scale = text.split(), 1
    while words and words[0].lower() in MULTIPLIERS:
        scale *= MULTIPLIERS[words.pop(0).lower()]
    if words in (["M"], ["B"]):
        scale *= MONEY_SCALES[words.pop().lower()]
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
