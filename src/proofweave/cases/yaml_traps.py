"""Detects unquoted formulas and sentences that YAML would misread, and words the errors."""

import re

from proofweave.cases.source import TOO_DEEP

QUOTE_IT = "Put the whole text in quotes"

_FORMULAS = {"formula", "claim", "goal", "hypothesis", "premises", "steps", "invariants", "requires", "with"}
_TEXTS = _FORMULAS | {"question", "evidence", "answer", "reasoning", "quote", "text", "proof", "missing", "content"}
_LISTS_OF_TEXT = {"premises", "steps", "invariants", "requires", "reasoning"}

# A statement that may hold commas outside brackets: a rule, a default, a declaration, or a binder before its dot.
_TAKES_COMMAS = re.compile(
    r":-|^(default|int|nat|real|distinct|interval|closed|abducible|observed)\s|(\b(forall|exists|all)\s|[∀∃])\s*\w+$"
)
_NUMBER_SIGN = re.compile(r" #([^\s#]| of\b| \d+\s*([^\w\s]|$))")
_UNFINISHED = re.compile(r"([-+*/^=<>&|,(∧∨→¬]|\b(and|or|not))$")
_ODD_SPACE = re.compile(r"^[ -]*(?:\w+:)?[\u00a0\u202f]|^[ -]*\w+[\u00a0\u202f]:", re.MULTILINE)
_CURLY = re.compile(r"^[ -]*(?:\w+: +)?[“‘„]", re.MULTILINE)


def _shown(text: str) -> str:
    return f"`{text}`" if len(text) <= 60 else f"`...{text[-57:]}`"


def _has_open_bracket(text: str) -> bool:
    return text.count("(") > text.count(")")


def misread_text(text: str, after: str, field: str, in_flow: bool) -> str | None:
    """An error message if the unquoted `text` is not what its writer meant. `after` is the rest of its line.

    For example, `premises: [int n, k]` is split at the comma. `in_flow` means inside `[...]` or `{...}`.
    """
    if field not in _TEXTS:
        return None
    if cause := _cut_at_comment(text, after, field):
        return cause
    if in_flow and _is_cut_at_comma(text, after, field):
        return f"inside brackets, YAML splits the text at the comma after {_shown(text)}. {QUOTE_IT}"
    if field in _FORMULAS and text.startswith(("“", "‘", "„")):
        return f"{_shown(text)} is in curly quotes, which YAML keeps. Use straight ones"
    return None


def _cut_at_comment(text: str, after: str, field: str) -> str | None:
    """An error message if a `#` that YAML takes for a comment belongs to the text, as in `Order #12 is late`."""
    if not after.lstrip().startswith("#"):
        return None
    unfinished = field in _FORMULAS and (_has_open_bracket(text) or _UNFINISHED.search(text))
    if not unfinished and not _NUMBER_SIGN.match(after):
        return None
    where = f"after {_shown(text)}" if text else f"in `{field}`"
    other = "" if unfinished else ", or put two spaces before a real comment"
    return f"YAML drops all from ` #` {where} as a comment. {QUOTE_IT}{other}"


def _is_cut_at_comma(text: str, after: str, field: str) -> bool:
    """Whether the comma that follows belongs to the text, as in `1,000` or `likes(ann, bob)`."""
    following = after.lstrip()
    if not following.startswith(",") or following[1:].lstrip().startswith(("]", "}")):
        return False
    if text[-1:].isdigit() and re.match(r",\d", after):
        return True
    if re.match(r",\s*(\w+:\s|[{\"'])", following):  # a key, a mapping or a quoted text comes next
        return False
    return _has_open_bracket(text) or (field in _FORMULAS and bool(_TAKES_COMMAS.search(text)))


def joined_items(field: str, later_lines: list[str]) -> str | None:
    """An error message if an unquoted text continues over `later_lines` that look like items of a list."""
    if field in _LISTS_OF_TEXT and any(line.lstrip().startswith("- ") for line in later_lines):
        return "the `- ` below is indented further, so YAML joins it to this item. Line them up, or quote the text"
    return None


def text_read_as_key(key: str, after: str, field: str, in_flow: bool) -> str | None:
    """An error message if the unquoted `key` is really part of a text, as in `- Step 1: add them` under `reasoning`."""
    if in_flow and not after.lstrip().startswith(":"):
        return f"inside braces, YAML splits a text at each comma, and takes {_shown(key)} for a key. {QUOTE_IT}"
    if field == "reasoning" or (field in _LISTS_OF_TEXT and not re.fullmatch(r"[\w-]+|<<", key.strip())):
        return f"YAML takes {_shown(key)} for a key, because `: ` follows it. {QUOTE_IT}"
    return None


def explain_syntax_error(context: str, problem: str, rest: str) -> str:
    """The parser's complaint in plain words. `rest` is the line from the place that it names."""
    if "nesting depth" in problem:
        return TOO_DEEP
    if rest.startswith("\t") or "tab character" in problem:
        return "YAML is indented with spaces, not tabs"
    if "mapping values are not allowed" in problem:
        return f"a text with `: ` in it is read as a key. {QUOTE_IT}, or check the indentation"
    if "cannot start any token" in problem:
        return f"an unquoted text cannot start with `{rest[:1]}`. {QUOTE_IT}"
    if "escape" in problem or "hexdecimal" in problem:
        return "a backslash in double quotes starts an escape, and this one is not valid. Use single quotes"
    if "quoted scalar" in context:
        return "this quote is never closed"
    if "simple key" in context:
        return "expected `name: value`, with a space after the colon"
    if "flow" in context or "alias" in context:
        return f"{problem}. Inside brackets or braces, a text with any of `[ ] {{ }} , : ?` needs quotes"
    return f"{problem}. Check the indentation, and quote any text that starts with a symbol"


def lookalike_hint(text: str, first_line: int) -> str:
    """A hint to add to an error, if a non-breaking space or a curly quote stands where YAML needs a plain one."""
    if not text.isascii():
        for pattern, what in ((_ODD_SPACE, "a non-breaking space"), (_CURLY, "a curly quote")):
            if found := pattern.search(text):
                line = first_line + text.count("\n", 0, found.start())
                return f" (line {line} has {what}, where YAML needs a plain one)"
    return ""
