"""Saved logs, as a batch with one case for each call that the policy has a say in."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from proofweave.cases.from_json import JsonReader
from proofweave.cases.messages import CallId, Event, ToolCall, ToolResult, as_object, events_of
from proofweave.cases.model import Case, Policy, load
from proofweave.cases.read import Row, display_name, error_message, id_prefixes, open_input, printable
from proofweave.cases.source import MAX_RECORD, NOT_UTF8, LineError, RawRow, Source
from proofweave.cases.values import MARKING, quoted, read_arguments, read_result
from proofweave.errors import InputError
from proofweave.pipeline.gate.calls import Entry, case_fields, is_gated

_FIELDS = ("id", "messages", "metadata")


class _Calls(list[Entry]):
    """The calls so far. A batch knows a case again by the `repr` of its data, which for the last of a thousand calls
    would write out all the others once more, so a running hash of the log stands in for it."""

    def __init__(self, calls: list[Entry], digest: str) -> None:
        super().__init__(calls)
        self._digest = digest

    def __repr__(self) -> str:
        return f"<{len(self)} calls, sha256 {self._digest}>"


@dataclass
class Logs:
    """Iterating gives the rows of `files`. `tools` then holds the name of every tool that they call."""

    files: Sequence[str]
    policy: Policy
    tools: set[str] = field(default_factory=set)

    def __iter__(self) -> Iterator[Row]:
        for path, prefix in zip(self.files, id_prefixes(list(self.files)), strict=True):
            for n, raw in enumerate(_raw_logs(path), 1):
                yield from self._rows(raw, display_name(path), _own_id(raw.value) or f"{prefix}#{n}")

    def _rows(self, raw: RawRow, file: str, id: str) -> Iterator[Row]:
        try:
            events = events_of(_messages(raw))
            metadata = raw.value.get("metadata") if isinstance(raw.value, dict) else None
            for case in self._cases(id, events, metadata):
                yield Row(case.id, case, None, file, raw.line)
        except InputError as error:
            yield Row(id, None, error_message(file, raw, error), file, raw.line)

    def _cases(self, log: str, events: list[Event], metadata: object) -> Iterator[Case]:
        calls: list[Entry] = []
        latest: dict[CallId, int] = {}
        digest = hashlib.sha256()
        for event in events:
            if isinstance(event, ToolCall):
                arguments = read_arguments(event.arguments)
                digest.update(ascii((event.name, arguments)).encode())
                self.tools.add(event.name)
                if is_gated(self.policy, event.name):
                    earlier = _Calls(calls, digest.hexdigest())
                    fields = case_fields(f"{log}/{len(calls) + 1}", event.name, arguments, earlier)
                    yield load(Case, {**fields, "metadata": metadata})
                latest[event.id] = len(calls)
                calls.append({"name": event.name, "args": arguments.value})
            elif isinstance(event, ToolResult) and event.id is not None and (n := latest.get(event.id)) is not None:
                calls[n] = calls[n] | {"result": read_result(event.content), "ok": event.ok}
                digest.update(ascii((n, calls[n])).encode())


class _WholeValues(JsonReader):
    """Reads a list as one row, since it may be the messages of one log."""

    def rows(self) -> Iterator[RawRow]:
        while self._advance():
            yield self._row()


def _raw_logs(path: str) -> Iterator[RawRow]:
    """There is always a row: an empty file, or a fault that stops the reading, gives one with the error."""
    try:
        with open_input(path) as stream:
            source = Source(stream, MAX_RECORD)
            if "\0" in source.peek(0):
                raise LineError(1, NOT_UTF8)
            empty = True
            for raw in _WholeValues(source, MARKING).rows():
                empty = False
                yield from _members(raw)
            if empty:
                raise LineError(0, "it holds no logs")
    except LineError as error:
        yield RawRow(error.line, error=str(error))
    except OSError as error:
        yield RawRow(0, error=f"cannot be read: {error.strerror or error}")


def _members(raw: RawRow) -> list[RawRow]:
    """The logs in a list of logs, or else the row itself."""
    first = raw.value[0] if isinstance(raw.value, list) and raw.value else None
    if isinstance(first, list) or (isinstance(first, dict) and "messages" in first):
        return [RawRow(raw.line, log, hint=f" (in log {n} of the list)") for n, log in enumerate(raw.value, 1)]
    return [raw]


def _own_id(log: object) -> str | None:
    id = log.get("id") if isinstance(log, dict) else None
    return printable(str(id)) if isinstance(id, str | int) and str(id).strip() else None


def _messages(raw: RawRow) -> list[Any]:
    if raw.error:
        raise InputError(raw.error)
    if isinstance(raw.value, list):
        return raw.value
    log = as_object(raw.value, "a log that is not a list of messages")
    if unknown := [key for key in log if key not in _FIELDS]:
        raise InputError(f"unknown field {quoted(unknown[0])}. A log has `id`, `messages` and `metadata`, and no more")
    if not isinstance(log.get("id"), str | int | None):
        raise InputError("a log's `id` must be a text or a whole number")
    messages = log.get("messages")
    if not isinstance(messages, list):
        raise InputError("a log needs `messages`, a list")
    return messages
