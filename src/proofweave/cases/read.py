"""Reading cases, policies and saved records from files, standard input and strings."""

import io
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TextIO

from proofweave.cases.field_map import apply_map
from proofweave.cases.from_csv import csv_rows, find_header
from proofweave.cases.from_json import json_rows
from proofweave.cases.model import Case, Policy, load
from proofweave.cases.scalars import as_typed, resolved
from proofweave.cases.source import (
    MAX_FILE,
    MAX_NESTING,
    MAX_RECORD,
    MAX_ROW,
    NOT_UTF8,
    TOO_DEEP,
    LineError,
    RawRow,
    Source,
)
from proofweave.errors import InputError

Format = Literal["yaml", "json", "csv"]
File = str | os.PathLike[str]

_FORMATS: dict[str, Format] = {
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
}
_JSON_START = re.compile(r'\s*\[?\s*\{\s*["}]')
_SURROGATE = re.compile("[\ud800-\udfff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_MAX_MESSAGE = 1_000


@dataclass(frozen=True, slots=True)
class Row:
    """One case of the input, or the reason why it could not be read."""

    id: str
    case: Case | None = None
    error: str | None = None  # names the file, the line and the cause
    file: str = ""
    line: int = 0
    progress: float | None = None  # the share of the input that has been read, if its size is known

    @property
    def place(self) -> str:
        return _place(self.file, self.line)


@dataclass(frozen=True, slots=True)
class SavedRow:
    """One saved record, or the reason why it could not be read."""

    id: str
    record: dict[str, Any] | None = None
    error: str | None = None
    file: str = ""
    line: int = 0


def read_cases(files: File | Iterable[File], *, field_map: Mapping[str, str] | None = None) -> Iterator[Row]:
    """Stream the cases of `files`, where `-` is standard input. Whatever cannot be read gives a row with an error.

    `field_map` gives, for a field of a case, its name in the files; see `field_map.parse_map`.
    """
    paths = [os.fspath(path) for path in ([files] if isinstance(files, str | os.PathLike) else files)]
    sizes = [os.path.getsize(path) if path != "-" and os.path.isfile(path) else 0 for path in paths]
    total, done = sum(sizes), 0
    for path, size, prefix in zip(paths, sizes, id_prefixes(paths), strict=True):
        raws = _raw_rows(partial(open_input, path), _FORMATS.get(Path(path).suffix.lower()), field_map or {}, "cases")
        for n, (raw, consumed) in enumerate(raws, 1):
            progress = (done + min(consumed, size)) / total if size else None
            yield _row(raw, display_name(path), f"{prefix}#{n}", field_map, progress)
        done += size


def read_text(
    text: str, *, name: str = "input", format: Format | None = None, field_map: Mapping[str, str] | None = None
) -> Iterator[Row]:
    """Like `read_cases`, for a string. No file is ever opened. `format` is guessed if not given."""
    raws = _raw_rows(partial(_open_string, text), format, field_map or {}, "cases")
    for n, (raw, _) in enumerate(raws, 1):
        yield _row(raw, name, f"{name}#{n}", field_map, None)


def read_policy(file: File) -> Policy:
    """Read a policy from YAML or JSON, or raise `InputError`. Its keys may stand under one key, `policy`."""
    path = os.fspath(file)
    return _policy(partial(open_input, path), _FORMATS.get(Path(path).suffix.lower()), display_name(path))


def read_policy_text(text: str) -> Policy:
    """Like `read_policy`, for a string."""
    return _policy(partial(_open_string, text), None, "policy")


def _policy(opener: Callable[[], AbstractContextManager[TextIO]], format: Format | None, name: str) -> Policy:
    raw, *others = (raw for raw, _ in islice(_raw_rows(opener, format, {}, "policy"), 2))
    try:
        value = resolved(_require_mapping(raw, "policy"))
        if others:
            raw = others[0]
            raise InputError(raw.error or "a policy file holds one mapping, and a second starts here")
        return load(Policy, value["policy"] if list(value) == ["policy"] else value)
    except InputError as error:
        raise InputError(error_message(name, raw, error)) from None


def read_records(file: File) -> Iterator[SavedRow]:
    """Stream the records saved in JSON Lines, or in one JSON object or array, as plain values.

    A saved error row comes back as a record like any other.
    """
    path = os.fspath(file)
    name = display_name(path)
    for n, (raw, _) in enumerate(_raw_rows(partial(open_input, path), "json", {}, "records"), 1):
        id = _own_id(raw.value, "id") or f"{Path(name).name}#{n}"
        if isinstance(raw.value, dict):
            yield SavedRow(id, raw.value, None, name, raw.line)
        else:
            yield SavedRow(id, None, error_message(name, raw, raw.error or "a record is a JSON object"), name, raw.line)


def display_name(path: str) -> str:
    return "stdin" if path == "-" else printable(path)


def _place(file: str, line: int) -> str:
    return f"{file}, line {line}" if line else file


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def error_message(file: str, raw: RawRow, cause: object) -> str:
    text = str(cause)
    if len(text) > _MAX_MESSAGE:
        text = f"{text[: _MAX_MESSAGE // 2]} ... {text[-_MAX_MESSAGE // 2 :]}"
    return printable(f"{_place(file, raw.line)}: {text}{raw.hint}")


def id_prefixes(paths: list[str]) -> Iterator[str]:
    """A distinct prefix for each file's default ids: its name, or its path if two files have the same name."""
    names = Counter(Path(display_name(path)).name for path in paths)
    seen: Counter[str] = Counter()
    for path in map(display_name, paths):
        prefix = Path(path).name if names[Path(path).name] == 1 else path
        seen[prefix] += 1
        yield prefix if seen[prefix] == 1 else f"{prefix}({seen[prefix]})"


def _open_string(text: str) -> AbstractContextManager[TextIO]:
    return nullcontext(io.StringIO(text.removeprefix("\ufeff"), newline=None))


@contextmanager
def open_input(path: str) -> Iterator[TextIO]:
    if path != "-" and os.path.getsize(path) > MAX_FILE:
        raise LineError(0, f"the file is larger than the limit of {MAX_FILE:,} bytes")
    with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as binary:
        # Bytes that are not UTF-8 become surrogates, which spoil only the row that holds them.
        stream = io.TextIOWrapper(binary, encoding="utf-8-sig", errors="surrogateescape")
        try:
            yield stream
        finally:
            if not stream.closed:
                stream.detach()


def _raw_rows(
    opener: Callable[[], AbstractContextManager[TextIO]],
    format: Format | None,
    names: Mapping[str, str],
    what: Literal["cases", "policy", "records"],
) -> Iterator[tuple[RawRow, int]]:
    """Yield each row with the number of characters read so far.

    There is always a row: an empty file, or a fault that stops the reading, gives a last one with the error.
    """
    try:
        with opener() as stream:
            source = Source(stream, MAX_RECORD if what == "records" else MAX_ROW)
            if "\0" in source.peek(0):
                raise LineError(1, NOT_UTF8)
            if source.peek(0).startswith("```"):
                raise LineError(1, "the text is inside a Markdown code fence. Remove the two ``` lines")
            match format or _guess_format(source, names):
                case "json":
                    raws = json_rows(source, numbers_as_text=what != "records")
                case "csv":
                    raws = csv_rows(source, names)
                case _:
                    from proofweave.cases.from_yaml import yaml_rows

                    raws = yaml_rows(source, names.get("data") or "data")
            empty = True
            for raw in raws:
                empty = False
                yield raw, source.consumed
            if empty:
                raise LineError(0, f"it holds no {what}")
    except LineError as error:
        yield RawRow(error.line, error=str(error)), MAX_FILE
    except OSError as error:
        yield RawRow(0, error=f"cannot be read: {error.strerror or error}"), MAX_FILE


def _guess_format(source: Source, names: Mapping[str, str]) -> Format:
    """Guess from as few lines as possible, since standard input may be slow to give more."""
    head, n = "", 0
    while n < 100 and not head.strip("[{ \t\n"):
        head, n = head + source.peek(n)[:1000], n + 1
    if _JSON_START.match(head):
        return "json"
    if re.match(r"\s*([-#%\[{]|[^,;\t\n]*:(\s|$))", head):
        return "yaml"
    if find_header(source, names):
        return "csv"
    return "json" if _JSON_START.match(source.peek(n)) else "yaml"  # JSON Lines with a broken first line


def _own_id(value: Any, key: str) -> str | None:
    """The id that a row gives itself, if it is usable, even when the rest of the row is not."""
    id = value.get(key) if isinstance(value, dict) else None
    id = as_typed(id) if isinstance(id, str) else None
    return printable(id[:_MAX_MESSAGE]) if isinstance(id, str) and id.strip() else None


def _row(raw: RawRow, file: str, default_id: str, names: Mapping[str, str] | None, progress: float | None) -> Row:
    try:
        value = _require_mapping(raw, "case")
        value = resolved(apply_map(value, names) if names else value)
        if value.get("id") is None or (isinstance(value["id"], str) and not value["id"].strip()):
            value["id"] = default_id
        if isinstance(value.get("answer"), bool):
            value["answer"] = str(value["answer"]).lower()
        case = load(Case, value)
    except InputError as error:
        id = _own_id(raw.value, (names or {}).get("id", "id")) or default_id
        return Row(id, None, error_message(file, raw, error), file, raw.line, progress)
    return Row(case.id, case, None, file, raw.line, progress)


def _require_mapping(raw: RawRow, what: str) -> dict[str, Any]:
    if raw.error:
        raise InputError(raw.error)
    if not isinstance(raw.value, dict):
        found = "a list" if isinstance(raw.value, list) else f"`{str(raw.value)[:60]}`"
        example = "goal" if what == "case" else "premises"
        raise InputError(f"a {what} is a mapping with fields such as `{example}`, but this is {found}")
    check_values(raw.value, 1)
    return raw.value


def check_values(container: dict[str, Any] | list[Any], depth: int) -> None:
    """Refuse values that are nested too deep, and texts that are not valid Unicode."""
    if depth > MAX_NESTING:
        raise InputError(TOO_DEEP)
    for item in (*container, *container.values()) if isinstance(container, dict) else container:
        if isinstance(item, str):
            if not item.isascii() and (found := _SURROGATE.search(item)):
                near = item[max(found.start() - 20, 0) : found.end()]
                undecoded = "\udc80" <= found[0] <= "\udcff"
                raise InputError(f"at `{near}`: {NOT_UTF8 if undecoded else 'this is half of a surrogate pair'}")
        elif isinstance(item, dict | list):
            check_values(item, depth + 1)
