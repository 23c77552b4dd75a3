"""Numbers in digits: how they are written, and what they are worth."""

import re
from fractions import Fraction

MAX_DIGITS = 400

# Between thousands: a comma, also as LaTeX writes it; or a mark that can mean nothing else, such as a thin space.
_COMMA = r"(?:,\\!|,|\{,\})"
_THIN = r"(?:\\[,;: ]|\\thinspace ?|[\u202f\u2009\u00a0'’])"
_REPEATING = r"\d+\.\d*\\(?:overline|bar)\{\d+\}"
NUMERAL = "|".join(
    (
        _REPEATING,
        r"\d{1,3}(?:\.\d{3})+,\d+(?![\d.,]\d|\d)",  # 1.250,50
        r"\d{1,2}(?:,\d\d){1,8},\d{3}(?!\d|,\d)(?:\.\d+)?",  # 1,85,000
        rf"\d{{1,3}}(?:{_THIN}\d{{3}})+(?!\d)(?:[.,]\d+(?!\d|,\d))?",
        rf"\d{{1,3}}(?:{_COMMA}\d{{3}})+(?!\d)(?:\.\d+)?",
        r"\d+(?:\.\d+|(?:,|\{,\})\d+(?!\d|,\d))?(?:\.\d+)*",
        r"(?<![\w.)])\.\d+",
        r"[¼-¾⅐-⅞]",
    )
)
_COMMAS_GROUP = re.compile(r"[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?")
_POINTS_GROUP = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_PLAIN = re.compile(r"\d+(?:\.\d+)?|\.\d+")


def plain_digits(numeral: str, decimal_mark: str = ".") -> str | None:
    """The numeral with no separators and a decimal point: "1200.50" for "1,200.50". None for one such as "1.2.3".

    `decimal_mark` is that of the text's language. It settles only what can be read both ways, as "1,250" can.
    """
    digits = re.sub(_COMMA, ",", re.sub(_THIN, " ", numeral))
    if _POINTS_GROUP.fullmatch(digits) and (decimal_mark == "," or "," in digits):
        digits = digits.replace(".", "")
    elif _COMMAS_GROUP.fullmatch(digits) and (decimal_mark == "." or "." in digits or digits.count(",") > 1):
        digits = digits.replace(",", "")
    digits = digits.replace(" ", "").replace(",", ".")
    return digits if len(digits) <= MAX_DIGITS and _PLAIN.fullmatch(digits) else None


def value_of(numeral: str) -> Fraction | None:
    r"""The exact value of a number token's key, such as "1,200", "1/2" or "0.\overline{3}"; None if it has none."""
    if len(numeral) > MAX_DIGITS:
        return None
    if re.fullmatch(r"\d+/[1-9]\d*", numeral):
        return Fraction(numeral)
    if re.fullmatch(_REPEATING, numeral):
        fixed, period = numeral.partition("\\")[0], numeral[:-1].partition("{")[2]
        places = len(fixed.partition(".")[2])
        return Fraction(fixed + "0") + Fraction(int(period), (10 ** len(period) - 1) * 10**places)
    digits = plain_digits(numeral)
    return None if digits is None else Fraction(digits)
