"""The part that each token of a text plays in a calculation. What is not understood becomes `unread`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from proofweave.text.numerals import plain_digits
from proofweave.text.tokens import Token, scan
from proofweave.text.units import currency_named, unit_named

FORMULA = re.compile(
    r"\\\[(?:(?!\\\[).){1,3000}?\\\]|\\\((?:(?!\\\().){1,1000}?\\\)|\$\$.{1,3000}?\$\$|<<[^<>]{1,300}>>"
    r"|\\begin\{(\w{1,20}\*?)\}(?:(?!\\begin\{\1\}).){0,3000}?\\end\{\1\}",
    re.S,
)
CALCULATOR_MARK = re.compile(r"<<([^<>\n]{1,300})>>")


@dataclass(frozen=True, slots=True)
class Symbol:
    """`kind` is number, word, name, label, op, relation, open, close, percent, function, break or unread.

    A number's `text` is plain digits. It is `endless` if its digits go on, as in "0.777...". A relation `opens_line` if
    it carries a formula on from the line above.
    """

    kind: str
    text: str
    start: int
    end: int
    money: bool = False
    endless: bool = False
    opens_line: bool = False


# The kind of a mark or command that means one thing wherever it stands, by its token's key.
_KINDS = {
    key: kind
    for kind, keys in {
        "op": "* - + / ^ × ÷ ·",
        "relation": "= < > <= >= ≈",
        "percent": "%",
        "function": r"\frac \sqrt √",
        "open": "( [ {",
        "close": ") ] }",
        "break": r'. , ; : ! ? " “ ” 。 ✓ ✔ ✗ ✘ ❌ → ⇒ ⟹ ∴ \rightarrow \implies \longrightarrow \therefore',
        "line": r"\\ \[ \] \quad \qquad",
        "skip": r"\ \( \) \, \; \: \! \left \right \displaystyle \big \bigg \bigl \bigr \biggl \biggr & `",
    }.items()
    for key in keys.split()
}
# Notation that takes several tokens, or that depends on its neighbours. The first rule that fits wins.
_NOTATION = [
    ("bullet", r"^[ \t]*(?:[-*•–>]|\#{1,6}|\d{1,3}[.)]|\(\d{1,2}\)|\(?[a-h]\))[ \t]+(?![-+*/×÷=] )"),
    ("line", r"\n|\$\$|\\(?:begin|end)\{(?:align|aligned|equation|gather|split)\*?\}"),
    ("style", r"\\(?:text(?:bf|it|rm)?|math(?:rm|bf|it)|boxed|mbox|operatorname|underline)\s?\{"),
    ("money", r"\\\$"),
    ("unread", r"\d+(?::\d+)+|\.{2,}|\d{1,2}/\d{1,2}/(?:19|20)\d\d\b|=/=|\+/?-(?=\s)"),
    ("word", r"\d+(?:st|nd|rd|th)\b|[ie]\.[eg]\.|(?<=\d)-[^\W\d_]{2,}\b"),
    ("break", r"=>|-+>|—|(?<!\S)\|(?!\S)"),
    ("break", r"(?<=\s)-(?= \**[A-Z][^\n:=]{0,60}:)"),  # a bullet in a list that has lost its lines
    ("relation", r"==|~=|=\s?[~≈]|\b(?:is equal to|equals(?: to)?)\b"),
    ("op", r"(?<=[\d)])\*\*(?=-?\.?[\d(])|(?<=[\d)] )\*\*(?= ?-?\.?[\d(])|\\\*"),
    ("skip", r"\*{2,3}|__|\\ "),
    ("op", r"\b(?:times|plus|minus|divided by|multiplied by)\b(?=\s+\\?[-$€£(]?\.?\d)"),
    ("percent", r"\\%|\bper ?cent\b"),
    ("function", r"\bsqrt(?=\()"),
    ("word", r"(?:°|\^\{?\\circ\}?)\s?(?:[CF]\b)?"),
    ("unread", r"(?<=\d),(?=\d)|(?<=[\d)])!(?=\s*[-+*/=×)\\])|(?<=\d) ?:(?= ?\d+\s*=)|(?<=\d) :(?= \d)"),
]
_NOTATION_AT = re.compile("|".join(f"(?P<{kind}_{n}>{rule})" for n, (kind, rule) in enumerate(_NOTATION)), re.M).match
_NUMBER_END = re.compile(r"(?:(?<=\.\d{3})|(?<=\d{4}))(?P<dots>\.{3}|…)|(?P<exponent>[eE][-+]?\d{1,2}\b)")
_WORD_END = re.compile(r"(?:_\{[^{}]{1,30}\}{1,2}|_\w+|-[a-z]{2,}\b|['’][a-z]+\b)*")
_EMPHASIS = re.compile(r"(?<![^\s(])([*_])(?=[\w$])([^*_\n]{1,200})(?<=\S)\1(?![^\s.,;:)])")
_MEANINGS = {
    spelling: meaning
    for meaning, spellings in {
        "*": r"\*|×|·|times|multiplied by",
        "/": "÷|divided by",
        "-": "minus",
        "+": "plus",
        "^": "**",
        "=": "==|equals|equals to|is equal to",
        "~=": "≈|=~|= ~|=≈|= ≈",
        "frac": r"\frac",
        "sqrt": r"\sqrt|√",
    }.items()
    for spelling in spellings.split("|")
}


def symbols_of(text: str, start: int = 0, end: int | None = None, decimal_mark: str = ".") -> list[Symbol]:
    """The symbols of `text[start:end]`, with styling dropped and formulas joined across lines."""
    piece = _EMPHASIS.sub(lambda match: f" {match[2]} ", text[start:end])
    symbols = _join_lines(_attach_money(list(_without_styling(_classify(piece, decimal_mark)))))
    return [replace(one, start=one.start + start, end=one.end + start) for one in symbols] if start else symbols


def _classify(text: str, decimal_mark: str) -> Iterator[Symbol]:
    done = 0
    for token in scan(text):
        if token.start < done:
            if token.end > done and token.kind != "space":
                yield Symbol("unread", token.text, done, token.end)
            continue
        if notation := _NOTATION_AT(text, token.start):
            kind = (notation.lastgroup or "").partition("_")[0]
            meaning = notation[0] if kind == "word" else _MEANINGS.get(notation[0], notation[0])
            symbols = [Symbol(kind, meaning, *notation.span())]
        elif token.kind == "space":
            continue
        else:
            symbols = _number(token, text, decimal_mark) if token.kind == "number" else _other(token, text)
        done = symbols[-1].end
        yield from symbols


def _spelt_out(token: Token, *parts: str) -> list[Symbol]:
    return [Symbol("number" if part.isdigit() else "op", part, token.start, token.end) for part in parts]


def _number(token: Token, text: str, decimal_mark: str) -> list[Symbol]:
    if "/" in token.key:  # ½
        return _spelt_out(token, *token.key.partition("/"))
    digits = plain_digits(token.key, decimal_mark)
    has_decimal_comma = digits is not None and "." in digits and token.key.rfind(",") > token.key.rfind(".")
    if digits is None or (has_decimal_comma and decimal_mark == "."):  # in English, "3,5" may be two numbers
        return [Symbol("unread", token.text, token.start, token.end)]
    tail = _NUMBER_END.match(text, token.end)
    if tail is None or (tail["dots"] and "." not in digits):
        return [Symbol("number", digits, token.start, token.end)]
    return [Symbol("number", digits + (tail["exponent"] or ""), token.start, tail.end(), endless=bool(tail["dots"]))]


def _other(token: Token, text: str) -> list[Symbol]:
    if token.kind == "power" and re.fullmatch(r"-?\d+", token.key):
        return _spelt_out(token, "^", *filter(None, token.key.rpartition("-")))
    if token.kind == "word" and token.key[0] != "\\":
        return _word(token, text)
    kind = "money" if currency_named(token.key) else _KINDS.get(token.key, "unread")
    return [Symbol(kind, _MEANINGS.get(token.key, token.key), token.start, token.end)]


def _word(token: Token, text: str) -> list[Symbol]:
    """A word with its subscript or hyphens. One with digits, such as "H2O" or "x3", is read only if it is a unit."""
    if token.text[-1] in "²³":
        base = Symbol("word", token.text[:-1], token.start, token.end - 1)
        return [base, *_spelt_out(token._replace(start=base.end), "^", token.key[-1])]
    tail = _WORD_END.match(text, token.end)
    end = tail.end() if tail else token.end
    if (digit := re.search(r"\d", token.text)) and not unit_named(token.text):
        cut = token.start + digit.start()
        return [Symbol("word", text[token.start : cut], token.start, cut), Symbol("unread", text[cut:end], cut, end)]
    return [Symbol("word", text[token.start : end], token.start, end)]


def _without_styling(symbols: Iterator[Symbol]) -> Iterator[Symbol]:
    r"""Drop what only styles, as `\text{` and its `}` do. In a displayed formula, a leading "-" may be no bullet."""
    only_styles: list[bool] = []  # for each open brace
    is_displayed = False
    for symbol in symbols:
        if symbol.text in ("\\[", "\\]", "$$"):
            is_displayed = symbol.text == "\\[" or (symbol.text == "$$" and not is_displayed)
        if symbol.kind == "style" or symbol.text == "{":
            only_styles.append(symbol.kind == "style")
        if symbol.kind in ("skip", "style") or (symbol.text == "}" and only_styles and only_styles.pop()):
            continue
        yield (
            replace(symbol, kind="unread" if is_displayed else "break", text="•") if symbol.kind == "bullet" else symbol
        )


def _attach_money(symbols: list[Symbol]) -> list[Symbol]:
    """A currency sign marks its number. A dollar sign with no number is a LaTeX delimiter, which says nothing."""
    kept = []
    for index, symbol in enumerate(symbols):
        if symbol.kind == "number" and index and symbols[index - 1].kind == "money":
            kept.append(replace(symbol, start=symbols[index - 1].start, money=True))
        elif symbol.kind != "money":
            kept.append(symbol)
    return kept


def _join_lines(symbols: list[Symbol]) -> list[Symbol]:
    """A line's end is a break, unless an operator or relation shows that the formula goes on."""
    kept: list[Symbol] = []
    line_end = None
    for symbol in symbols:
        if symbol.kind == "line":
            line_end = line_end or symbol
            continue
        if line_end and kept:
            if symbol.kind == "op" and symbol.text != "-" and kept[-1].kind != "break":
                kept.append(replace(line_end, kind="unread"))  # column arithmetic, or a list with odd bullets
            elif kept[-1].kind not in ("op", "relation", "open") and symbol.kind not in ("relation", "close"):
                kept.append(replace(line_end, kind="break", text="\n"))
        kept.append(replace(symbol, opens_line=True) if line_end and symbol.kind == "relation" else symbol)
        line_end = None
    return kept
