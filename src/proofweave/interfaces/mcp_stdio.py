"""Standard input for the MCP server, on which the `data` of a case or a policy stays exact.

The SDK reads every number as a float, and keeps the last of two equal keys. So an argument with `data` is turned into
the text that the client wrote before the SDK sees it, and is then read as a file would be.
"""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from proofweave.cases.from_json import member_span

NOT_JSON = "\ufeff"  # the SDK also parses a text that is JSON, but not after this mark, which our reader skips


def with_data_as_text(line: str) -> str:
    """One message, with its `case` or `record` as a text if that may have `data`. What is not JSON is left as it is."""
    for argument in ("case", "record") if "data" in line else ():
        try:
            span = member_span(line, "params", "arguments", argument)
        except (ValueError, RecursionError):
            return line
        if span is None or line[span.start] not in '{"':
            continue
        written = line[span] if line[span.start] == "{" else json.loads(line[span])
        if '"data"' in written and not written.startswith(NOT_JSON):
            line = line[: span.start] + json.dumps(NOT_JSON + written) + line[span.stop :]
    return line


class _Messages(io.RawIOBase):
    def __init__(self, wire: IO[bytes]) -> None:
        self._wire, self._unread = wire, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._unread.readinto(buffer):
            return count
        self._unread = io.BytesIO(with_data_as_text(self._wire.readline().decode(errors="replace")).encode())
        return self._unread.readinto(buffer)


@contextmanager
def exact_stdin() -> Iterator[None]:
    original = sys.stdin
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Messages(original.buffer)), encoding="utf-8")
    try:
        yield
    finally:
        sys.stdin = original
