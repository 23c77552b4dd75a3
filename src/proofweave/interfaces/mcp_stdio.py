"""Standard input for the MCP server, on which a case or a record stays as it was written.

The SDK reads every number as a float, and keeps the last of two equal keys. So these arguments are turned into the text
that the client wrote before the SDK sees them, and are then read as a file would be.
"""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from proofweave.cases.from_json import member_span, members

WRITTEN = ("case", "record")


def with_objects_as_text(line: str) -> str:
    """One message, with a text in place of each `WRITTEN` argument. What is not JSON is left as it is.

    One that is given twice gets the text of all the arguments, which the reader refuses for its repeated key.
    """
    for name in WRITTEN:
        try:
            arguments = member_span(line, "params", "arguments")
            if arguments is None or line[arguments.start] != "{":
                return line
            spans = [span for key, span in members(line, arguments.start) if key == name]
        except (ValueError, RecursionError):
            return line
        if spans and (text := line[arguments if spans[1:] else spans[0]]).startswith("{"):
            line = line[: spans[-1].start] + json.dumps(text) + line[spans[-1].stop :]
    return line


class _Messages(io.RawIOBase):
    def __init__(self, wire: IO[bytes]) -> None:
        self._wire, self._unread = wire, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._unread.readinto(buffer):
            return count
        self._unread = io.BytesIO(with_objects_as_text(self._wire.readline().decode(errors="replace")).encode())
        return self._unread.readinto(buffer)


@contextmanager
def exact_stdin() -> Iterator[None]:
    original = sys.stdin
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Messages(original.buffer)), encoding="utf-8")
    try:
        yield
    finally:
        sys.stdin = original
