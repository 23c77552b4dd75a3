"""The words, numbers and marks of a text, whether it is plain, Markdown or LaTeX."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from proofweave.text.numerals import NUMERAL

_RAISED = "⁰¹²³⁴-⁹"
_LETTER = rf"[^\W\d_{_RAISED}¼-¾⅐-⅞]"
_TOKEN = re.compile(
    rf"""(?P<space>\n|[^\S\n]+)
    |(?P<markup>\\(?:text(?:bf|it|rm)?|math(?:rm|bf|it)|left|right|q?quad)(?![a-zA-Z])|\\[,;:!()\[\] \\]|\\(?=[$%])|\*\*
        |[\u00ad\u200b-\u200f\ufeff"'‘’“”„«»`_])
    |(?P<number>{NUMERAL})
    |(?P<power>[⁻{_RAISED}]+)
    |(?P<word>\\[a-zA-Z]+|(?:(?<=[\d)])|(?<=[\d)]\ ))[xX](?=\d)
        |{_LETTER}(?:{_LETTER}|[\d²³\u0300-\u036f\u00ad]|['’ʼ](?={_LETTER}))*)
    |(?P<mark><=|>=|!=|\.\.\.|.)""",
    re.VERBOSE,
)
_PLAIN = str.maketrans({"’": "'", "ʼ": "'", "⁄": "/", **dict.fromkeys("‐‑‒–—−", "-")})
_SYMBOLS = {
    spelling: symbol
    for symbol, spellings in {
        "<=": r"≤ ⩽ ≦ \le \leq",
        ">=": r"≥ ⩾ ≧ \ge \geq",
        "!=": r"≠ \neq \ne",
        "<": r"\lt",
        ">": r"\gt",
        "×": r"✕ ⋅ ∗ \times \cdot \ast",
        "÷": r"\div",
        "≈": r"≅ \approx",
        "\\frac": r"\dfrac \tfrac",
    }.items()
    for spelling in spellings.split()
}


class Token(NamedTuple):
    """A piece of text. Its `kind` is word, number, power (raised digits) or mark; `scan` adds space and markup.

    `key` is its form without letter case and typography, and `text` its form as written.
    """

    key: str
    kind: str
    start: int
    end: int
    text: str = ""


def scan(text: str) -> Iterator[Token]:
    """Every piece of the text, with the spaces, line breaks, quotation marks and styling that `tokenize` leaves out."""
    for match in _TOKEN.finditer(text):
        kind, key = match.lastgroup or "", match[0]
        if not key.isascii():
            key = unicodedata.normalize("NFKC", key.replace("\u00ad", "")).translate(_PLAIN)
        key = key.casefold()
        if key in _SYMBOLS:
            key, kind = _SYMBOLS[key], "mark"
        yield Token(key, kind, match.start(), match.end(), match[0])


def tokenize(text: str) -> list[Token]:
    """The tokens that carry meaning."""
    return [token for token in scan(text) if token.kind not in ("space", "markup")]
