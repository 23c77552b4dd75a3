"""Words that multiply a number, beside it ("2 lakh") or at a distance ("in thousands", above a table)."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from proofweave.text.tokens import Token
from proofweave.text.units import currency_named, read_measure

_WORDS = {
    12: "dozen", 100: "hundred", 10**3: "thousand thousands", 10**5: "lakh lakhs lac lacs",
    10**6: "million millions mn mln mio", 10**7: "crore crores", 10**9: "billion billions bn bln",
    10**12: "trillion trillions tn trn",
}  # fmt: skip
SCALES = {word: scale for scale, words in _WORDS.items() for word in words.split()}
# These are scales only on money: "$5m" is five million, and "5m" five metres.
MONEY_SCALES = {
    "k": 10**3, "grand": 10**3, "l": 10**5, "m": 10**6, "mm": 10**6, "mil": 10**6, "cr": 10**7, "b": 10**9, "t": 10**12,
}  # fmt: skip
_BEFORE_DECLARATION = ("", "(", ",", "are", "amounts", "figures", "expressed", "stated", "shown", "given", "reported")
_THOUSANDS = ("000", "000s")


class Frame(NamedTuple):
    """What a caption or header says of the numbers under it. `unit` is spelled for the unit table, or is "%"."""

    scale: int = 1
    unit: tuple[str, ...] = ()

    def within(self, outer: "Frame") -> "Frame":
        """This frame, completed by an outer one. A unit of its own, as in "Margin (%)", keeps the outer scale off."""
        if self.unit and self.unit != outer.unit and (outer.unit or not currency_named(self.unit[0])):
            return self
        return Frame(self.scale if self.scale > 1 else outer.scale, self.unit or outer.unit)


NO_FRAME = Frame()


def named_scale(words: Sequence[str]) -> int:
    """The scale in the words of a name, such as `sales_millions` or `pay_k`, or 1. `cost_per_thousand` has none."""
    for before, word in pairwise(["", *words]):
        is_counted = before in ("per", "a") or (before[:1].isdigit() and not word.endswith("s") and len(before) != 4)
        if SCALES.get(word, 1) >= 1000 and not is_counted:
            return SCALES[word]
    is_money = len(words) > 1 and (words[-1] == "k" or currency_named(words[-2]))
    return MONEY_SCALES.get(words[-1], 1) if is_money else 1


def stated_scale(tokens: Sequence[Token]) -> int:
    """The scale that "in thousands", "($m)" or "£'000" declares, or 1."""
    keys = ["", "", *(token.key for token in tokens), "", ""]
    for earlier, before, key, after in zip(keys, keys[1:], keys[2:], keys[3:], strict=False):
        on_money = bool(currency_named(before)) and not earlier[:1].isdigit()
        if key in _THOUSANDS and (on_money or before in ("(", "in")):
            return 1000
        if on_money and key in MONEY_SCALES and not after[:1].isdigit():
            return MONEY_SCALES[key]
        if SCALES.get(key, 1) >= 1000 and (on_money or _declares(earlier, before, after)):
            return SCALES[key]
    return 1


def _declares(earlier: str, before: str, after: str) -> bool:
    """Whether a scale word says how amounts are written, as it does not in "in thousands of homes"."""
    if earlier[:1].isdigit() and before != "(":  # "1 in thousands", "5 $ million"
        return before == "in" and len(earlier) == 4 and after != "of"
    if before in ("", "(", ",") and (after in (")", "") or currency_named(after)):
        return True
    if before == "in":
        return after != "of" or earlier in _BEFORE_DECLARATION
    return before == "(" and after == "of"


def frame_of(tokens: Sequence[Token]) -> Frame:
    """The scale and unit of a header or caption, as in "Weight (kg)", "Margin, %" or "$ in millions"."""
    scale = stated_scale(tokens)
    for at, token in enumerate(tokens):
        before = tokens[at - 1].key if at else ""
        beside_number = before[:1].isdigit() or any(
            t.key[:1].isdigit() and t.key[0] != "0" for t in tokens[at + 1 :][:1]
        )
        if token.key in ("%", "percent") and not before[:1].isdigit():
            return Frame(1, ("%",))
        if (currency := currency_named(token.key)) and not beside_number:
            return Frame(scale, (currency,))
        if before in ("(", "[", ",", "in", "of") and (measure := read_measure(tokens, at)):
            closed = measure.end >= len(tokens) or tokens[measure.end].key in (")", "]", ",", ".", ":")
            if closed and (before != "of" or scale > 1):
                return Frame(scale, measure.parts)
    return Frame(scale)
