"""Finds the line of a field in YAML or JSON. The text is parsed again, so only a row with a fault pays for it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def line_of_field(text: str, first_line: int, row_line: int, path: Sequence[str | int]) -> int:
    """The line of the last part of `path` that is written in the row at `row_line`. `text` starts at `first_line`."""
    line, events = row_line, yaml.parse(text, _LOADER)
    with suppress(yaml.YAMLError, UnicodeError):  # a little JSON is not YAML
        rows = (event for event in events if isinstance(event, yaml.MappingStartEvent))
        node = next((row for row in rows if first_line + _line(row) == row_line), None)
        for part in path:
            if (member := _member(node, part, events)) is None:
                break
            line, node = first_line + _line(member[0]), member[1]
    return line


def _line(event: Any) -> int:
    return int(event.start_mark.line)


def _member(node: Any, part: str | int, events: Iterator[Any]) -> tuple[Any, Any] | None:
    """The events that start a member of `node` and its value. In a list they are the same."""
    if not isinstance(node, yaml.CollectionStartEvent):
        return None
    is_mapping = isinstance(node, yaml.MappingStartEvent)
    for index in count():
        if isinstance(start := next(events), yaml.CollectionEndEvent):
            break
        value = next(events) if is_mapping else start
        if part == (start.value if is_mapping else index):
            return start, value
        _skip(value, events)
    return None


def _skip(node: Any, events: Iterator[Any]) -> None:
    depth = int(isinstance(node, yaml.CollectionStartEvent))
    while depth:
        event = next(events)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
