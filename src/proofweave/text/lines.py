"""The lines of a text, and the marks that make one a list item or a heading."""

import re
from typing import NamedTuple

Span = tuple[int, int]

# "- ", "3. ", "(b) ", "iv) "
BULLET = re.compile(r"[ \t]*(?:[-*•◦▪‣·–+]|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|\d{1,3}\.|[a-h]\.)[ \t]+")
_MARKED_HEADING = re.compile(r" {0,3}(?:(#{1,6})[ \t]+\S.*|(\*\*|__)[^*_]{1,100}\2:?)\s*")
_RULE = re.compile(r"[ \t|+:]*[-=─━═_]{2}[-=─━═_ \t|+:┼\r]*|\|?(?: ?:?-+:? ?\|)+ ?:?-*:?\s*")
BOLD_LEVEL = 7  # a line in bold ranks below every Markdown heading


class Line(NamedTuple):
    """One line, without its line break. `start` is its offset in the text."""

    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def span(self) -> Span:
        """Its offsets, without the spaces around it."""
        return self.start + len(self.text) - len(self.text.lstrip()), self.start + len(self.text.rstrip())

    @property
    def indent(self) -> int:
        spaced = self.text.expandtabs(4)
        return len(spaced) - len(spaced.lstrip())

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    @property
    def is_item(self) -> bool:
        return bool(BULLET.match(self.text))

    @property
    def is_rule(self) -> bool:
        """Whether it is only a drawn line, such as `|---|---|`."""
        return len(self.text) < 1000 and bool(_RULE.fullmatch(self.text))

    @property
    def heading_level(self) -> int:
        """1 to 6 for a Markdown heading, `BOLD_LEVEL` for a line in bold, and otherwise 0."""
        marked = _MARKED_HEADING.fullmatch(self.text) if len(self.text) < 300 else None
        if not marked:
            return 0
        return len(marked[1]) if marked[1] else BOLD_LEVEL


def lines_of(text: str) -> list[Line]:
    lines, start = [], 0
    for line in text.split("\n"):
        lines.append(Line(line.removesuffix("\r"), start))
        start += len(line) + 1
    return lines
