"""Where sentences start and end."""

import re
from collections.abc import Iterator
from itertools import pairwise

from proofweave.text.lines import Line, Span, lines_of
from proofweave.text.tables import find_tables

_STOP = re.compile(
    r"(?<![.!?])[.!?]+[\"'’”)\]*]*(?=\s|$)|[。！？]"
    r"|(?:(?<=[a-z]{3})|(?<=\d{4})|(?<=[)\"”]))\.(?=[A-Z][a-z]{2})"
)
_FIELD = re.compile(r"(?:[ \t]*[A-Z]|(?: {2,}|\t)[a-z])[\w ]{0,30}:")  # "Weight: 70 kg"
# A line such as "Special collections". One that ends in a short word wraps.
_TITLE_LINE = re.compile(r"[A-Z][\w'-]*(?: [\w'-]+){0,2}(?<!\b[a-z]{2})(?<!\b[a-z]{3})(?<!\ba)\s*")
# These never end a sentence, and nor does the number of a list item.
_TITLE = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Dra|Sra|Mme|Prof|St|Jr|Sr|vs|approx|Fig|Eq|Art|Sec|e\.g|i\.e|cf|bzw|ca|Nr|Mio|Mrd|Tsd"
    r"|z\. ?B)|(?:^|\n)\s*(?:\d{1,3}|[a-h]))$"
)
# These end one only before a capital.
_SHORT = re.compile(
    r"(?:\b(?:etc|incl|excl|max|min|no|oz|lbs?|ft|hrs?|tabs?|inc|ltd|co|rs)|\.[a-z]|\b[a-z])$", re.IGNORECASE
)
_INITIAL = re.compile(r"\b(?!(?:Plan|Vitamin|Drug) )[A-Z][a-z]+ [A-Z]$")


def sentence_spans(text: str) -> list[Span]:
    """The offsets of each sentence. A heading, a list item and a row of a table each start one."""
    spans = []
    for start, end, is_row in _blocks(text):
        cuts = [] if is_row else sentence_ends(text, start, end)
        pieces = (Line(text[first:last], first) for first, last in pairwise([start, *cuts, end]))
        spans += [piece.span for piece in pieces if not piece.is_blank]
    return spans


def sentences(text: str) -> list[str]:
    """The sentences of `text`, as written."""
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_ends(text: str, start: int, end: int) -> list[int]:
    """The offset after each mark in `text[start:end]` that ends a sentence."""
    ends: list[int] = []
    for stop in _STOP.finditer(text, start, end):
        before = text[max(ends[-1] if ends else start, stop.start() - 16) : stop.start()]
        if stop[0] != "." or not _abbreviates(before, text[stop.end() : stop.end() + 8].lstrip()[:1]):
            ends.append(stop.end())
    return ends


def _abbreviates(before: str, following: str) -> bool:
    """Whether a full stop belongs to the word `before` it. `following` is the next character that is no space."""
    if _TITLE.search(before) and (following.isalpha() or not before.strip().isdigit()):
        return True
    if following.isupper():
        return bool(_INITIAL.search(before))
    return bool(following and _SHORT.search(before))


def _blocks(text: str) -> Iterator[tuple[int, int, bool]]:
    """The stretches that no sentence runs out of, each with whether it is a line of a table."""
    lines = lines_of(text)
    tables = [table.span for table in reversed(find_tables(text))] if len(lines) > 1 else []
    start, previous, was_row = 0, lines[0], False
    for line in lines:
        while tables and tables[-1][1] < line.start:
            tables.pop()
        is_row = bool(tables) and tables[-1][0] <= line.end
        if is_row or was_row or _starts_block(previous, line):
            yield start, line.start, was_row
            start = line.start
        previous, was_row = line, is_row
    yield start, len(text), was_row


def _is_a_short_field(line: Line) -> bool:
    """Whether it is like "Weight: 70 kg", and so is no paragraph that wraps."""
    field = _FIELD.match(line.text)
    return field is not None and 0 < len(line.text[field.end() :].split()) <= 3


def _starts_block(previous: Line, line: Line) -> bool:
    if line.is_blank or line.is_item or _FIELD.match(line.text):
        return True
    if 0 < line.heading_level <= 6 or 0 < previous.heading_level <= 6:
        return True
    if _FIELD.match(previous.text) and line.indent < previous.indent:
        return True
    is_ended = previous.is_item or _is_a_short_field(previous) or bool(_TITLE_LINE.fullmatch(previous.text))
    return is_ended and line.indent <= previous.indent and line.text.lstrip()[:1].isupper()
