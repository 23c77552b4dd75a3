"""Terminal output. Text from a user or a model goes through `as_text`, so that it cannot inject escape codes."""

import os
import re
import sys
from typing import TextIO

from proofweave.cases.escaping import BREAK
from proofweave.cases.escaping import as_text as as_text
from proofweave.cases.escaping import excerpt as excerpt

GOOD, BAD, OPEN, BOLD, FAINT = "1;32", "1;31", "1;33", "1", "2"

_COLOUR = re.compile("\x1b\\[[0-9;]*m")


def paint(text: str, style: str) -> str:
    """`text` in a colour, which `show` takes off again where it is not wanted."""
    return f"\x1b[{style}m{text}\x1b[0m"


def plain(text: str) -> str:
    """`text` without the colours that `paint` added."""
    return _COLOUR.sub("", text)


def show(text: str, stream: TextIO | None = None) -> None:
    """Print `text`, with its colours only on a terminal, and never under NO_COLOR."""
    stream = stream or sys.stdout
    coloured = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    print(text if coloured else plain(text), file=stream, flush=True)


def show_error(message: object) -> None:
    show(f"{paint('error', BAD)}: {as_text(message)}", sys.stderr)


def show_warning(message: object) -> None:
    show(f"{paint('warning', OPEN)}: {as_text(message)}", sys.stderr)


def counted(count: int, noun: str) -> str:
    """A count with its noun: `1 step`, `1,200 steps`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def underlined(text: str, start: int, end: int, room: int) -> tuple[str, str]:
    """As much of `text` around `start:end` as fits in `room` characters, and a line of carets under that part."""
    from rich.cells import cell_len

    text = BREAK.sub(" ", text)
    first, last = 0, len(text)
    if last > room:
        room -= 6
        end = min(end, start + room)
        first = max(0, min(start - (room - (end - start)) // 2, last - room))
        last = first + room
    before, part, after = as_text(text[first:start]), as_text(text[start:end]), as_text(text[end:last])
    if first > 0:
        before = "..." + before
    if last < len(text):
        after += "..."
    return before + part + after, " " * cell_len(before) + "^" * max(cell_len(part), 1)
