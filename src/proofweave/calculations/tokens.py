"""Turns plain text, Markdown and LaTeX into one stream of tokens. What is not understood becomes `unread`."""

import re
import unicodedata
from dataclasses import dataclass, replace

FORMULA = re.compile(
    r"\\\[(?:(?!\\\[).){1,3000}?\\\]|\\\((?:(?!\\\().){1,1000}?\\\)|\$\$.{1,3000}?\$\$|<<[^<>]{1,300}>>"
    r"|\\begin\{(\w{1,20}\*?)\}(?:(?!\\begin\{\1\}).){0,3000}?\\end\{\1\}",
    re.S,
)
MARK = re.compile(r"<<([^<>\n]{1,300})>>")


@dataclass(frozen=True, slots=True)
class Token:
    """`kind` is number, word, name, label, op, relation, open, close, percent, function, money, break or unread."""

    kind: str
    text: str
    start: int
    end: int
    money: bool = False


_GROUP = r"(?:,|\{,\}|\\,|,\\!|[\u202f\u2009\u00a0])"
_DECIMALS = r"(?:\.\d{3,}(?:\.{3}|…)|(?:\.\d+)?(?:[eE][-+]?\d{1,2}\b)?)"
_RULES = [
    ("bullet", r"^[ \t]*(?:[-*•–>]|\#{1,6}|\d{1,3}[.)]|\(\d{1,2}\)|\(?[a-h]\))[ \t]+(?![-+*/×÷=] )"),
    ("line", r"\n|\\\\|\\\[|\\\]|\$\$|\\(?:begin|end)\{(?:align|aligned|equation|gather|split)\*?\}|\\q?quad"),
    ("money", r"\\?\$|[€£¥₹]"),
    ("skip", r"[^\S\n]|\\[(),;:! ]|\\(?:left|right|[bB]igg?[lr]?|displaystyle)(?![a-zA-Z])|[&`]"),
    ("style", r"\\(?:text(?:bf|it|rm)?|math(?:rm|bf|it)|boxed|mbox|operatorname|underline)\s?\{"),
    ("unread", r"\d+(?::\d+)+|\d+(?:\.\d+){2,}|\.{2,}|\d{1,2}/\d{1,2}/(?:19|20)\d\d\b|!=|=/=|\+/?-(?=\s)"),
    ("word", r"\d+(?:st|nd|rd|th)\b|[ie]\.[eg]\.|(?<=\d)-[^\W\d_]{2,}"),
    ("number", rf"(?:\d{{1,3}}(?:{_GROUP}\d{{3}})+(?!\d)|\d+|(?<![\w.)])(?=\.\d)){_DECIMALS}"),
    ("vulgar", r"[¼-¾⅐-⅞]"),
    ("raised", r"⁻?[⁰¹²³⁴-⁹]+"),
    ("break", r"=>|-+>|[→⇒⟹∴]|\\(?:Rightarrow|rightarrow|implies|Longrightarrow|therefore)\b"),
    ("break", r"(?<=\s)-(?= \**[A-Z][^\n:=]{0,60}:)"),  # a bullet in a list that has lost its lines
    ("relation", r"<=|>=|==|~=|=\s?[~≈]|[=<>≤≥≈≅＝]|\\(?:approx|leq?|geq?|lt|gt)(?![a-zA-Z])"),
    ("relation", r"\b(?:is equal to|equals(?: to)?)\b"),
    ("op", r"(?<=[\d)])\*\*(?=-?\.?[\d(])|(?<=[\d)] )\*\*(?= ?-?\.?[\d(])"),
    ("skip", r"\*{2,3}|__"),
    ("op", r"\\?\*|[-+/^×÷·⋅∗−–⁄✕]|\\(?:times|cdot|div|ast)(?![a-zA-Z])"),
    ("op", r"\b(?:times|plus|minus|divided by|multiplied by)\b(?=\s+\\?[-$€£(]?\.?\d)"),
    ("percent", r"\\?%|\bper ?cent\b"),
    ("function", r"\\[dt]?frac|\\sqrt|√|\bsqrt(?=\()"),
    ("open", r"[(\[{]"),
    ("close", r"[)\]}]"),
    ("word", r"(?:°|\^\{?\\circ\}?)\s?[CF]?|[^\W\d_¹²³¼-¾]+(?:['’][a-z]+|_\{[^{}]{1,30}\}{1,2}|_\w+|-[a-z]{2,})*"),
    ("unread", r"(?<=\d),(?=\d)|(?<=[\d)])!(?=\s*[-+*/=×)\\])|(?<=\d) ?:(?= ?\d+\s*=)|(?<=\d) :(?= \d)"),
    ("break", r"[.,;:!?\"“”—。，：✓✔✗✘❌]|(?<!\S)\|(?!\S)"),
    ("unread", r"\\[a-zA-Z]+|."),
]
_SCANNER = re.compile("|".join(f"(?P<{kind}_{n}>{rule})" for n, (kind, rule) in enumerate(_RULES)), re.M)
_EMPHASIS = re.compile(r"(?<![^\s(])([*_])(?=[\w$])([^*_\n]{1,200})(?<=\S)\1(?![^\s.,;:)])")
_SPELLINGS = {
    spelling: meaning
    for meaning, spellings in {
        "*": r"\*|×|·|⋅|∗|✕|\times|\cdot|\ast|times|multiplied by",
        "/": r"÷|⁄|\div|divided by",
        "-": "−|–|minus",
        "+": "plus",
        "^": "**",
        "=": "==|＝|equals|equals to|is equal to",
        "~=": r"≈|≅|\approx|=~|= ~|=≈|= ≈",
        "<=": r"≤|\le|\leq",
        ">=": r"≥|\ge|\geq",
        "<": r"\lt",
        ">": r"\gt",
        "frac": r"\frac|\dfrac|\tfrac",
        "sqrt": r"\sqrt|√",
    }.items()
    for spelling in spellings.split("|")
}


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """The tokens of `text[start:end]`, with styling dropped and formulas joined across lines."""
    piece = _EMPHASIS.sub(lambda match: f" {match[2]} ", text[start:end])
    tokens: list[Token] = []
    styled: list[bool] = []  # for each open brace: does it only style its content?
    display = False
    for match in _SCANNER.finditer(piece):
        kind, word = (match.lastgroup or "").partition("_")[0], match[0]
        token = Token(
            kind, word if kind == "word" else _SPELLINGS.get(word, word), start + match.start(), start + match.end()
        )
        if word in ("\\[", "\\]", "$$"):
            display = word == "\\[" or (word == "$$" and not display)
        if kind == "style" or word == "{":
            styled.append(kind == "style")
        if kind in ("skip", "style") or (word == "}" and styled and styled.pop()):
            continue
        if kind == "bullet":
            tokens.append(replace(token, kind="unread" if display else "break", text="•"))
        elif kind == "number":
            tokens.append(replace(token, text=re.sub(_GROUP, "", word).rstrip(".…")))
        elif kind == "vulgar":
            above, below = unicodedata.normalize("NFKC", word).split("⁄")
            parts = [("number", above), ("op", "/"), ("number", below)]
            tokens += [replace(token, kind=kind, text=part) for kind, part in parts]
        elif kind == "raised":
            power = unicodedata.normalize("NFKC", word)
            parts = [("op", "^"), *[("op", "-")] * power.startswith("−"), ("number", power.lstrip("−"))]
            tokens += [replace(token, kind=kind, text=part) for kind, part in parts]
        else:
            tokens.append(token)
    return _join_lines(_attach_money(tokens))


def _attach_money(tokens: list[Token]) -> list[Token]:
    """A currency sign marks its number. A dollar sign with no number is a LaTeX delimiter, which says nothing."""
    kept = []
    for index, token in enumerate(tokens):
        if token.kind == "number" and index and tokens[index - 1].kind == "money":
            kept.append(replace(token, start=tokens[index - 1].start, money=True))
        elif token.kind != "money":
            kept.append(token)
    return kept


def _join_lines(tokens: list[Token]) -> list[Token]:
    """A line's end is a break, unless an operator or relation shows that the formula goes on."""
    kept: list[Token] = []
    pending = None
    for token in tokens:
        if token.kind == "line":
            pending = pending or token
            continue
        if pending and kept:
            last = kept[-1]
            if token.kind == "op" and token.text != "-" and last.kind != "break":
                kept.append(replace(pending, kind="unread"))  # column arithmetic, or a list with odd bullets
            elif last.kind not in ("op", "relation", "open") and token.kind not in ("relation", "close"):
                kept.append(replace(pending, kind="break", text="\n"))
        pending = None
        kept.append(token)
    return kept
