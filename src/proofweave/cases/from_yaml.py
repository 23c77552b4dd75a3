"""Rows from YAML: one mapping, a list of them, or several documents.

Values are built from the parser's events, so every scalar stays the text that was typed, and `scalars` says what it
means. The file is first cut at its documents and top-level items, so memory is flat and a broken row does not take the
others with it.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from proofweave.cases import yaml_traps as traps
from proofweave.cases.scalars import Unquoted, as_data, as_typed
from proofweave.cases.source import MAX_ALIASES, MAX_NESTING, NOT_UTF8, TOO_DEEP, LineError, RawRow, Source, too_long

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MARKER = re.compile(r"\ufeff?(---|\.\.\.)(?=[ \t\n]|$)")
_ITEM = re.compile(r"( *)-(?=[ \t\n]|$)")
_BREAK = re.compile("[\n\x85\u2028\u2029]")
_DATA = "data\0"  # stands for the field of all that is data, which no key can be mistaken for
_DATA_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool")}
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "timestamp", "seq", "map")}


class _Anchor(NamedTuple):
    """The value that `&name` marks, and what each `*name` adds to a row's size and depth."""

    value: Any
    size: int
    height: int


class _Piece:
    """A document, or one item of a document that is a list: the text that is parsed at once."""

    def __init__(self, line: int, opens_document: bool) -> None:
        self.line = line
        self.opens_document = opens_document
        self.size = 0
        self.lines: list[str] = []

    def add(self, text: str, limit: int) -> None:
        """Text beyond `limit` characters is counted, but not kept."""
        self.size += len(text)
        if self.size <= limit:
            self.lines.append(text)


def yaml_value(text: str, limit: int) -> Any:
    """The one document in `text`, all of which is data. Raises `LineError`."""
    try:
        documents = _Builder(text, 1, {}, limit, None).rows()
    except LineError as error:
        raise LineError(error.line, f"{error}{traps.lookalike_hint(text, 1)}") from None
    if len(documents) != 1:
        line = documents[1][0] if documents else 1
        raise LineError(line, f"a data file holds one YAML document, and this has {len(documents)}")
    return as_data(documents[0][1])


def yaml_rows(source: Source, data_key: str = "data") -> Iterator[RawRow]:
    """Yield each document of `source`, or each item of a document that is a list. `data_key` holds a row's data."""
    anchors: dict[str, _Anchor] = {}
    for piece in _pieces(source):
        if piece.opens_document:
            anchors.clear()
        if piece.size > source.limit:
            yield RawRow(piece.line, error=too_long(source.limit))
            continue
        text = "".join(piece.lines)
        builder = _Builder(text, piece.line, anchors, source.limit, data_key)
        hint = traps.lookalike_hint(text, piece.line)
        try:
            rows = builder.rows()
        except LineError as error:
            yield RawRow(error.line, error=f"{error}{hint}")
        else:
            written = text, piece.line
            yield from (RawRow(line, value, hint=hint, written=written) for line, value in rows if not _is_null(value))


def _is_null(value: Any) -> bool:
    return not isinstance(value, dict | list) and as_typed(value) is None


def _pieces(source: Source) -> Iterator[_Piece]:
    """Cut the text at each `---` or `...`, and before each item of a document that is a list."""
    piece: _Piece | None = None
    item_indent: int | None = None  # None unless the document is a list
    opens_document = True
    while text := source.read():
        marker, item = _MARKER.match(text), _ITEM.match(text)
        indent = len(item[1]) if item else None
        if piece and (marker or (item and indent == item_indent)):
            yield piece
            piece, opens_document = None, False
        if marker:
            text, opens_document = text[marker.end() :], True
        if piece is None and _has_content(text):
            piece, item_indent = _Piece(source.line, opens_document), indent
        if piece:
            piece.add(text, source.limit)
        source.skip_line()
    if piece:
        yield piece


def _has_content(line: str) -> bool:
    """Whether a line is more than a blank, a comment or a directive."""
    return bool(line.strip()) and not line.lstrip().startswith("#") and not line.startswith(("%YAML", "%TAG"))


class _Builder:
    """Builds the values of one piece from the parser's events, within the limits on size, depth and aliases.

    With no `data_key`, each document is data as a whole, and one row even if it is a list.
    """

    def __init__(
        self, text: str, first_line: int, anchors: dict[str, _Anchor], limit: int, data_key: str | None
    ) -> None:
        self.data_key = data_key
        self.text = text
        self.lines = _BREAK.split(text)
        self.first_line = first_line
        self.anchors = anchors
        self.limit = limit
        self.size = self.aliases = self.deepest = 0
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)

    def rows(self) -> list[tuple[int, Any]]:
        rows: list[tuple[int, Any]] = []
        field = _DATA if self.data_key is None else ""
        try:
            for event in self.events:
                if isinstance(event, yaml.SequenceStartEvent) and field != _DATA:
                    rows += [(self._line(item), self._node(item, 1, "", False)) for item in self._children()]
                elif isinstance(event, yaml.NodeEvent):
                    rows.append((self._line(event), self._node(event, 1, field, False)))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except (yaml.YAMLError, UnicodeError):
            raise self._character_error() from None
        return rows

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> LineError:
        context, problem = error.context or "", error.problem or ""
        unclosed = "quoted scalar" in context or "simple key" in context
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        row, column = (min(mark.line, len(self.lines) - 1), mark.column) if mark else (0, 0)
        cause = traps.explain_syntax_error(context, problem, self.lines[row][column:])
        return LineError(self.first_line + row, f"not valid YAML at column {column + 1}: {cause}")

    def _character_error(self) -> LineError:
        """The error for the first character that YAML does not allow."""
        found = yaml.reader.Reader.NON_PRINTABLE.search(self.text)
        line = self.first_line + self.text.count("\n", 0, found.start() if found else 0)
        code = ord(found[0]) if found else 0xD800
        cause = NOT_UTF8 if 0xD800 <= code <= 0xDFFF else f"YAML does not allow the control character U+{code:04X}"
        return LineError(line, cause)

    def _line(self, event: Any) -> int:
        return self.first_line + int(event.start_mark.line)

    def _text_after(self, event: Any) -> str:
        """The start of what follows a scalar on its line."""
        row, column = event.end_mark.line, event.end_mark.column
        return self.lines[row][column : column + 80] if row < len(self.lines) else ""

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _count(self, event: Any, size: int, depth: int) -> None:
        """Count `size` more characters, at `depth`, against the limits."""
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_NESTING:
            raise LineError(self._line(event), TOO_DEEP)
        if self.size > self.limit:
            raise LineError(self._line(event), f"with its aliases written out, {too_long(self.limit)}")

    def _node(self, event: Any, depth: int, field: str, in_flow: bool) -> Any:
        """The value that starts at `event`, under the key `field`. `in_flow` means inside `[...]` or `{...}`."""
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag is not None and event.tag not in _CORE_TAGS:
            raise LineError(self._line(event), f"YAML reads a leading `!` as a tag and drops it. {traps.QUOTE_IT}")
        size, deepest, self.deepest = self.size, self.deepest, 0
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, len(event.value) + 1, depth - 1)
            value = self._scalar(event, field, in_flow)
        else:
            self._count(event, 1, depth)
            if isinstance(event, yaml.SequenceStartEvent):
                value = [self._node(item, depth + 1, field, bool(event.flow_style)) for item in self._children()]
            else:
                value = self._mapping(depth, field, bool(event.flow_style))
        if event.anchor is not None:
            self.anchors[event.anchor] = _Anchor(value, self.size - size, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            cause = f"YAML reads `*{event.anchor}` as an alias, but no `&{event.anchor}` ends before it"
            raise LineError(self._line(event), f"{cause}. If it is text, put it in quotes")
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise LineError(self._line(event), f"the row has more than the limit of {MAX_ALIASES:,} aliases")
        anchor = self.anchors[event.anchor]
        self._count(event, anchor.size, depth + anchor.height)
        return anchor.value

    def _scalar(self, event: Any, field: str, in_flow: bool) -> str | None:
        text: str = event.value
        if event.style or (event.tag and event.tag not in _DATA_TAGS):
            return text
        if field == _DATA or event.tag:
            return Unquoted(text) if text else None
        later_lines = self.lines[event.start_mark.line + 1 : event.end_mark.line + 1]
        cause = traps.misread_text(text, self._text_after(event), field, in_flow) or traps.joined_items(
            field, later_lines
        )
        if cause:
            raise LineError(self._line(event), cause)
        return Unquoted(text) if text else None

    def _mapping(self, depth: int, field: str, flow: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merges = False
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise LineError(self._line(event), f"a key must be a name. {traps.QUOTE_IT}")
            key = event.value
            self._count(event, len(key), depth)
            if key in mapping:
                raise LineError(self._line(event), f"the key `{key}` is given twice")
            if not event.style and (cause := traps.text_read_as_key(key, self._text_after(event), field, flow)):
                raise LineError(self._line(event), cause)
            mapping[key] = self._node(next(self.events), depth + 1, self._field(key, field, depth), flow)
            if key == "<<" and not (event.style and field == _DATA):
                merges = True
                mapping[key] = self._to_merge(event, mapping[key])
        for other in mapping.pop("<<") if merges else ():
            mapping = {**other, **mapping}
        return mapping

    def _to_merge(self, event: Any, value: Any) -> list[dict[str, Any]]:
        shared = value if isinstance(value, list) else [value]
        if not all(isinstance(other, dict) for other in shared):
            raise LineError(self._line(event), "`<<` merges only mappings")
        return shared

    def _field(self, key: str, parent: str, depth: int) -> str:
        """The field that a key's value belongs to. Under some fields, the keys are the user's own names."""
        if parent in (_DATA, "evidence", "with") or (key == "<<" and parent == "policy"):
            return parent
        is_top = depth == 1 or parent == "<<"
        is_data = key == "data" if parent == "policy" else is_top and key in (self.data_key, "metadata")
        return _DATA if is_data else key
