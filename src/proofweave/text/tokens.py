"""The words, numbers and marks of a text."""

import re
import unicodedata
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?P<skip>\\(?:text|textbf|mathrm|mathbf|left|right|quad)\b|\\[,;!()\[\] ]|\\(?=[$%])|\*\*
        |[\u00ad\u200b-\u200f\ufeff])
    |(?P<number>\d{1,3}(?:\.\d{3})+,\d{1,2}(?![\d.,]\d|\d)
        |\d{1,3}(?:(?:,|\{,\}|[\u202f\u2009\u00a0])\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+(?![\d,]))?(?:\.\d+)*
        |(?<![\w.])\.\d+|[¼-¾⅐-⅞])
    |(?P<power>[⁻⁰¹²³⁴-⁹]+)
    |(?P<word>\\?[^\W\d_](?:[^\W_]|[\u0300-\u036f]|\u00ad|['’ʼ](?=[^\W\d_]))*)
    |(?P<mark><=|>=|!=|\.\.\.|[^\s"'‘’“”„«»`_])""",
    re.VERBOSE,
)
_SAME = {
    "’": "'", "ʼ": "'", "\u00ad": "", "‐": "-", "‑": "-", "‒": "-", "–": "-", "—": "-", "−": "-", "⁄": "/",
}  # fmt: skip
_PLAIN = str.maketrans(_SAME)
_SYMBOLS = {
    "≤": "<=", "⩽": "<=", "≦": "<=", "≥": ">=", "⩾": ">=", "≧": ">=", "≠": "!=", "\\le": "<=", "\\leq": "<=",
    "\\ge": ">=", "\\geq": ">=", "\\neq": "!=", "\\ne": "!=", "\\lt": "<", "\\gt": ">", "\\times": "×", "\\cdot": "×",
    "\\div": "÷", "\\approx": "≈", "\\dfrac": "\\frac", "\\tfrac": "\\frac",
}  # fmt: skip


class Token(NamedTuple):
    """A word, number or mark. `key` is its form without letter case and typography."""

    key: str
    kind: str
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(text):
        kind, key = match.lastgroup or "", match.group()
        if kind == "skip":
            continue
        if not key.isascii():
            key = unicodedata.normalize("NFKC", key.replace("\u00ad", "")).translate(_PLAIN)
        key = key.casefold()
        if key in _SYMBOLS:
            key, kind = _SYMBOLS[key], "mark"
        tokens.append(Token(key, kind, match.start(), match.end()))
    return tokens
