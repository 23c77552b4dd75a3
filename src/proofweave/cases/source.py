"""What the readers of every format share: the limits, the text being read, and a row before it is validated."""

from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple, TextIO

from proofweave.errors import InputError

MAX_FILE = 64 * 10**9  # bytes in a file, or characters in a stream
MAX_ROW = 8 * 10**6  # characters in one case or policy, with its YAML aliases written out
MAX_RECORD = 128 * 10**6  # characters in one saved record
MAX_NESTING = 32
MAX_ALIASES = 50_000  # in one case

TOO_DEEP = f"lists and mappings are nested more than {MAX_NESTING} deep"
NOT_UTF8 = "this is not UTF-8 text. Save the file with the encoding UTF-8"


def too_long(limit: int) -> str:
    return f"the row is longer than the limit of {limit:,} characters"


class RawRow(NamedTuple):
    """One row as plain values, or why it could not be read. `hint` is added to any later error about it.

    `part` takes the place of the line in a file that has none. `skipped` says what the row is, if it is no case.
    `written` is the text that holds the row, with the line where that starts, so that a fault can be placed in it.
    """

    line: int
    value: Any = None
    error: str | None = None
    hint: str = ""
    part: str = ""
    skipped: str | None = None
    written: tuple[str, int] | None = None


class LineError(InputError):
    """A fault at a known line."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class FieldError(InputError):
    """A fault in the field that `path` leads to, as in `("steps", 1, "claim")`."""

    def __init__(self, message: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(message)
        self.path = path


def refuse_repeated_columns(names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name in seen:
            raise InputError(f"the column `{name[:80]}` is given twice")
        seen.add(name)


class Source:
    """A text, read a line at a time. A line longer than `limit` comes in several pieces."""

    def __init__(self, stream: TextIO, limit: int = MAX_ROW) -> None:
        self.limit = limit
        self.line = 0  # where the last piece began
        self.consumed = 0
        self._stream = stream
        self._ahead: deque[str] = deque()
        self._line_ended = True

    def _fetch(self) -> str:
        return self._stream.readline(self.limit + 1)

    def peek(self, n: int) -> str:
        """The piece `n` places ahead, from 0, which is left to be read. Empty past the end."""
        while len(self._ahead) <= n:
            if sum(map(len, self._ahead)) > self.limit or not (piece := self._fetch()):
                return ""
            self._ahead.append(piece)
        return self._ahead[n]

    def read(self) -> str:
        """The next piece. Empty at the end."""
        piece = self._ahead.popleft() if self._ahead else self._fetch()
        if piece:
            self.line += self._line_ended
            self._line_ended = piece.endswith("\n")
            self.consumed += len(piece)
            if self.consumed > MAX_FILE:
                raise LineError(self.line, f"the input is longer than the limit of {MAX_FILE:,} characters")
        return piece

    def skip_line(self) -> None:
        """Pass over what is left of a long line."""
        while not self._line_ended and self.read():
            pass
