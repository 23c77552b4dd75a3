"""Rows from JSON: one object, an array of them, or one after another, however they are laid out.

Each row is decoded by itself, so memory is flat and a broken row does not take the others with it.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from proofweave.cases.scalars import Unquoted, exact_decimal, exact_int
from proofweave.cases.source import TOO_DEEP, LineError, RawRow, Source, too_long
from proofweave.errors import InputError

_GAP = re.compile(r"[\s,\ufeff]*")  # joined files leave their byte-order marks between rows
_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[][{}]')
_NEXT_KEY = re.compile(r'[\s,]*("(?:[^"\\]++|\\.)*+")\s*:\s*')
_KEY_OR_CONSTANT = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[{}]|NaN|-?Infinity')
_LOOKALIKES = {
    "“”‘’": "JSON needs straight double quotes, not curly ones",
    "'": "JSON needs double quotes",
    "\u00a0\u202f": "there is a non-breaking space here; type a plain one",
    "/#": "JSON has no comments",
}


class _Unplaced(InputError):
    """A fault that one of the decoder's hooks found. They are not told where they are."""


def mapping_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise _Unplaced(f"the key `{key}` is given twice")
            seen.add(key)
    return mapping


def _refuse_constant(name: str) -> NoReturn:
    raise _Unplaced(f"`{name}` is not a JSON value")


# In a case, a number keeps the digits that were typed: 1.10 is not 1.1.
_AS_TYPED = json.JSONDecoder(
    object_pairs_hook=mapping_without_repeats, parse_constant=_refuse_constant, parse_float=Unquoted, parse_int=Unquoted
)
_AS_NUMBERS = json.JSONDecoder(object_pairs_hook=mapping_without_repeats, parse_constant=_refuse_constant)
_SKIPPING = json.JSONDecoder(parse_float=str, parse_int=str)
_AS_DATA = json.JSONDecoder(
    object_pairs_hook=mapping_without_repeats,
    parse_constant=_refuse_constant,
    parse_float=exact_decimal,
    parse_int=exact_int,
)


def json_rows(source: Source, *, numbers_as_text: bool = True) -> Iterator[RawRow]:
    """Yield each object of `source`."""
    return JsonReader(source, _AS_TYPED if numbers_as_text else _AS_NUMBERS).rows()


def json_value(text: str, line: int = 1) -> Any:
    """The one value in `text`, which starts at `line` of its file, with exact numbers. Raises `LineError`."""
    row = _decode(_AS_DATA, text, line, 0)
    if row.error:
        raise LineError(row.line, row.error)
    return row.value


def json_lines(text: str) -> list[Any]:
    """The value on each line that is not blank."""
    lines = enumerate(text.split("\n"), 1)
    return [json_value(line.lstrip("\ufeff"), n) for n, line in lines if line.strip()]


def member_span(text: str, *keys: str) -> slice | None:
    """Where a member's value stands in valid JSON, so that it can be read as written. Each key leads one level down."""
    span = slice(len(text) - len(text.lstrip()), None)
    for key in keys:
        if not text.startswith("{", span.start) or (member := dict(members(text, span.start)).get(key)) is None:
            return None
        span = member
    return span


def members(text: str, start: int) -> Iterator[tuple[str, slice]]:
    """Each key of the object at `start`, even a repeated one, and where its value stands."""
    end = start + 1
    while (found := _NEXT_KEY.match(text, end)) is not None:
        _, end = _SKIPPING.raw_decode(text, found.end())
        yield json.loads(found[1]), slice(found.end(), end)


class JsonReader:
    def __init__(self, source: Source, decoder: json.JSONDecoder) -> None:
        self.source = source
        self.decoder = decoder
        self.text = ""  # the current line, or a stretch of it
        self.position = 0
        self.in_array = False
        self.failed_line = 0

    def rows(self) -> Iterator[RawRow]:
        while self._advance():
            if self.text[self.position] == ("]" if self.in_array else "["):
                self.in_array = not self.in_array
                self.position += 1
            else:
                yield self._row()
        if self.in_array:
            yield RawRow(
                self.source.line, error="the file ends before the `]` that closes its list; it may be cut short"
            )

    def _advance(self) -> bool:
        """Skip to the next row or bracket, and load the rest of its line, up to the row limit. False at the end."""
        while True:
            gap = _GAP.match(self.text, self.position)
            self.position = gap.end() if gap else self.position
            left = len(self.text) - self.position
            if left and (self.text.endswith("\n") or left > self.source.limit):
                return True
            more = self.source.read()
            if not more:
                return left > 0
            self.text, self.position = self.text[self.position :] + more, 0

    def _row(self) -> RawRow:
        """Read one row: in place if it is valid and on one line, and otherwise by finding its end first."""
        line, start = self.source.line, self.position
        if line != self.failed_line:  # each failure costs a pass over the line, which may hold a whole file
            try:
                value, end = self.decoder.raw_decode(self.text, start)
            except (ValueError, RecursionError):
                self.failed_line = line
            else:
                if isinstance(value, dict) or self.in_array:
                    self.position = end
                    fits = end - start <= self.source.limit
                    return RawRow(line, value) if fits else RawRow(line, error=too_long(self.source.limit))
        text = self._take_row_text()
        if len(text) <= self.source.limit:
            return _decode(self.decoder, text, line, start)
        if self.in_array or self.source.line > line:
            raise LineError(line, f"{too_long(self.source.limit)}, so the rest of the file was not read")
        self.source.skip_line()
        self.text, self.position = "", 0
        return RawRow(line, error=too_long(self.source.limit))

    def _take_row_text(self) -> str:
        """Take the text of a row that is broken or spans lines: up to its closing bracket, or to the next row."""
        if self.text[self.position] not in "{[":
            rest, self.position = self.text[self.position :], len(self.text)
            return rest
        margin = self.position if self.position < 200 and not self.text[: self.position].strip(" \t[,") else -1
        # A `{` no further right than this row's own starts the next row, unless the text is not indented at all.
        is_indented = self.text[self.position + 1 : self.position + 200].strip() != ""
        parts: list[str] = []
        depth = size = 0
        while True:
            for token in _TOKEN.finditer(self.text, self.position):
                first = self.text[token.start()]
                depth += (first in "{[") - (first in "}]")
                if depth == 0:
                    parts.append(self.text[self.position : token.end()])
                    self.position = token.end()
                    return "".join(parts)
            parts.append(self.text[self.position :])
            size += len(parts[-1])
            if size > self.source.limit:
                return "".join(parts)
            self.text, self.position = self.source.read(), 0
            content = self.text.lstrip()
            indent = len(self.text) - len(content)
            expects_more = not is_indented and parts[-1].rstrip().endswith(("[", ",", ":"))
            if not self.text or (indent <= margin and content.startswith("{") and not expects_more):
                return "".join(parts)
            is_indented = is_indented or (bool(content) and indent > margin)


def _decode(decoder: json.JSONDecoder, text: str, line: int, column: int) -> RawRow:
    """Decode a row that starts at `line` and `column` of the file, or say in plain words why it is not JSON."""
    text = text.rstrip()
    try:
        return RawRow(line, decoder.decode(text), written=(text, line))
    except json.JSONDecodeError as error:
        found = text[error.pos : error.pos + 1]
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        cause = cause[0].lower() + cause[1:]
        if not found:
            cause = "the row ends before its brackets are closed"
        elif found in "}]" and text[: error.pos].rstrip().endswith(","):
            cause = f"there is a comma before `{found}`"
        else:
            cause = next((hint for marks, hint in _LOOKALIKES.items() if found in marks), cause)
        column = error.colno + (column if error.lineno == 1 else 0)
        return RawRow(line + error.lineno - 1, error=f"not valid JSON at column {column}: {cause}")
    except _Unplaced as error:
        return _placed(text, line, column) or RawRow(line, error=str(error))
    except InputError as error:
        return RawRow(line, error=str(error))
    except ValueError:
        return RawRow(line, error="a number has too many digits")
    except RecursionError:
        return RawRow(line, error=TOO_DEEP)


def _placed(text: str, line: int, column: int) -> RawRow | None:
    """The first repeated key, NaN or Infinity in `text`, with its place."""
    keys: list[set[str]] = []
    for token in _KEY_OR_CONSTANT.finditer(text):
        cause = ""
        if token[0] == "{":
            keys.append(set())
        elif token[0] == "}":
            keys.pop()
        elif token[2]:
            key = json.loads(token[1])
            cause = f"the key `{key}` is given twice" if key in keys[-1] else ""
            keys[-1].add(key)
        elif not token[1]:
            cause = f"`{token[0]}` is not a JSON value"
        if cause:
            lines_above = text.count("\n", 0, token.start())
            column = token.start() - text.rfind("\n", 0, token.start()) + (0 if lines_above else column)
            return RawRow(line + lines_above, error=f"{cause}, at column {column}")
    return None
