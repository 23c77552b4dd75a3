"""Which factor of a product has the unit, where the rules leave that open.

`dose * doses_a_day <= 100 mg` holds with the milligrams on either factor. The words for each symbol then decide, so
that an example reads `dose = 50 mg` and `doses_a_day = 2`. This only chooses how values are written.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import dropwhile, takewhile

from proofweave.cases.glossary import Glossary, Symbol
from proofweave.syntax.dimensions import Dimensions
from proofweave.text.units import named_units
from proofweave.text.words import name_words, wordset

_ARTICLES = wordset("the a an s")
_AFTER_THE_NOUN = wordset("a an per each every of in for on at to by that which")
_BARE = wordset("n num number count many times qty frequency factor multiplier ratio fraction share percent percentage")
_MEASURED = wordset(
    "amount price cost fee charge wage salary pay income earning saving sale weight mass volume length distance size"
)


class _Denotes(IntEnum):
    """From the likeliest to be a bare number to the least."""

    NUMBER = 0  # tablet_count
    THINGS = 1  # doses_a_day
    ANYTHING = 2
    AMOUNT = 3  # price, dose_mg
    AMOUNT_FOR_EACH = 4  # price_per_kg


def settle_units(dimensions: Dimensions, glossary: Glossary) -> None:
    """Take symbols as bare numbers, counts first, until none has an open dimension. Data holds bare numbers."""

    def rank(symbol: Symbol) -> tuple[bool, _Denotes]:
        readings = [glossary[symbol].words] if symbol in glossary else []
        said = (_denotes(name_words(text)) for text in (*readings, symbol[0]))
        return not symbol[0].startswith("?"), next((x for x in said if x != _Denotes.ANYTHING), _Denotes.ANYTHING)

    dimensions.take_as_bare(sorted((symbol for symbol in dimensions.symbols if "#" not in symbol[0]), key=rank))


def _denotes(words: Sequence[str]) -> _Denotes:
    """By the first noun phrase: "the number of doses" is a number, and "the cost of the tablets" an amount."""
    phrase = list(takewhile(lambda word: word not in _AFTER_THE_NOUN, dropwhile(_ARTICLES.__contains__, words)))
    if not _BARE.isdisjoint(phrase):
        return _Denotes.NUMBER
    is_measured = any(word.removesuffix("s") in _MEASURED for word in phrase)
    if not is_measured and any(map(_is_plural, phrase)):
        return _Denotes.THINGS
    if "per" in words:
        return _Denotes.AMOUNT_FOR_EACH
    return _Denotes.AMOUNT if is_measured or named_units(words)[0] else _Denotes.ANYTHING


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
