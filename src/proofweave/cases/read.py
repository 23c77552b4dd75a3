"""Reading cases, policies and saved records from files, standard input and strings."""

import gzip
import io
import os
import re
import sys
import warnings
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TextIO

from proofweave.cases.field_map import apply_map
from proofweave.cases.formats import PROSE, ZSTD_MAGIC, Format, ending, text_format, why_not_read, why_not_text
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
    FieldError,
    LineError,
    RawRow,
    Source,
)
from proofweave.cases.tables import columns_named
from proofweave.errors import InputError, InputWarning, ProofweaveError, require_extra

File = str | os.PathLike[str]

_JSON_START = re.compile(r'\s*\[?\s*\{\s*["}]')
_SURROGATE = re.compile("[\ud800-\udfff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_FORMAL_FIELD = re.compile(r'^[- \t{"]*(?:premises|goal|hypothesis|messages)"?:', re.MULTILINE)
_MAX_MESSAGE = 1_000
_SAMPLE = 100  # rows that decide whether a text file holds cases


@dataclass(frozen=True, slots=True)
class Row:
    """One case of the input, or the reason why it could not be read."""

    id: str
    case: Case | None = None
    error: str | None = None  # names the file, the line and the cause
    file: str = ""
    line: int = 0
    progress: float | None = None  # the share of the input that has been read, if its size is known
    part: str = ""  # in a file without lines: the sheet and row, or the sample

    @property
    def place(self) -> str:
        return _place(self.file, self.line, self.part)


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

    `field_map` gives, for a field of a case, its name in the files; see `field_map.parse_map`. A row of a table
    that is no case, such as its totals, gives an `InputWarning`.
    """
    paths = [os.fspath(path) for path in ([files] if isinstance(files, str | os.PathLike) else files)]
    sizes = [os.path.getsize(path) if path != "-" and os.path.isfile(path) else 0 for path in paths]
    total, done = sum(sizes), 0
    for path, size, prefix in zip(paths, sizes, id_prefixes(paths), strict=True):
        for n, (raw, consumed) in enumerate(_cases_in(_file_rows(path, field_map or {}), display_name(path)), 1):
            is_known = size and consumed and not path.lower().endswith((".gz", ".zst"))
            progress = (done + min(consumed, size)) / total if is_known else None
            yield _row(raw, display_name(path), f"{prefix}#{n}", field_map, progress)
        done += size


def read_text(
    text: str, *, name: str = "input", format: Format | None = None, field_map: Mapping[str, str] | None = None
) -> Iterator[Row]:
    """Like `read_cases`, for a string. No file is ever opened. `format` is guessed if not given."""
    raws = _raw_rows(partial(_open_string, text), format, field_map or {}, "cases")
    for n, (raw, _) in enumerate(_cases_in(raws, name), 1):
        yield _row(raw, name, f"{name}#{n}", field_map, None)


def _cases_in(raws: Iterable[tuple[RawRow, int]], file: str) -> Iterator[tuple[RawRow, int]]:
    """The rows that are not skipped. There is always one: a file with no cases gives an error."""
    is_empty = True
    for raw, consumed in raws:
        if raw.skipped:
            warn_of_skipped(_place(file, raw.line, raw.part), raw.skipped)
        else:
            is_empty = False
            yield raw, consumed
    if is_empty:
        yield RawRow(0, error="it holds no cases"), MAX_FILE


def warn_of_skipped(place: str, what: str) -> None:
    warnings.warn(printable(f"{place}: {what} is skipped"), InputWarning, stacklevel=2)


def _file_rows(path: str, names: Mapping[str, str]) -> Iterator[tuple[RawRow, int]]:
    """Each row of a file, with the number of characters read so far, or 0 if that is not known."""
    try:
        if cause := why_not_read(path):
            os.stat(path)
            raise InputError(cause)
        if (raws := _binary_rows(Path(path), names)) is not None:
            yield from ((raw, 0) for raw in raws)
        elif ending(path) in PROSE and not names and (reasoning := _reasoning_in(path)):
            yield RawRow(0, {"reasoning": reasoning}), MAX_FILE
        else:
            yield from _raw_rows(partial(open_input, path), text_format(path), names, "cases")
    except ProofweaveError as error:
        yield RawRow(0, error=str(error)), MAX_FILE
    except OSError as error:
        yield RawRow(0, error=f"cannot be read: {error.strerror or error}"), MAX_FILE


def _binary_rows(path: Path, names: Mapping[str, str]) -> Iterator[RawRow] | None:
    """None for a file of text."""
    match path.suffix.lower():
        case ".xlsx" | ".xlsm":
            require_extra("tables", "openpyxl")
            from proofweave.cases.from_excel import excel_rows

            return excel_rows(path, names)
        case ".parquet":
            require_extra("tables", "pyarrow")
            from proofweave.cases.from_parquet import parquet_rows

            return parquet_rows(path, names)
        case ".eval":
            from proofweave.cases.from_inspect import inspect_rows

            return inspect_rows(path, names)
    return None


def _reasoning_in(path: str) -> str | None:
    """The text of a file that is prose: it has no formal field, and most of it does not read as cases."""
    if not os.path.isfile(path):  # a pipe cannot be read twice
        return None
    with open_input(path) as stream:
        text = stream.read(MAX_ROW + 1)
    if cause := why_not_text(text):
        raise InputError(cause)
    if len(text) > MAX_ROW or _JSON_START.match(text) or _FORMAL_FIELD.search(text):
        return None
    source = Source(io.StringIO(text))
    if _guess_format(source, {}) == "csv" and (header := find_header(source, {})):
        cells = source.peek(header[0]).replace('"', "").split(header[1])
        is_markdown = header[1] == "|" and not cells[0].strip()
        return None if columns_named(cells, {}) > 1 and not is_markdown else text.strip()  # "Answer" is a heading
    rows = list(islice(read_text(text), _SAMPLE))
    return None if 2 * sum(row.case is not None for row in rows) > len(rows) else text.strip()


def read_policy(file: File) -> Policy:
    """Read a policy from YAML or JSON, or raise `InputError`. Its keys may stand under one key, `policy`."""
    path = os.fspath(file)
    return _policy(partial(open_input, path), text_format(path), display_name(path), Path(path).parent)


def read_policy_text(text: str) -> Policy:
    """Like `read_policy`, for a string. No file is ever opened."""
    return _policy(partial(_open_string, text), None, "policy")


def _policy(
    opener: Callable[[], AbstractContextManager[TextIO]], format: Format | None, name: str, folder: Path | None = None
) -> Policy:
    raw, *others = (raw for raw, _ in islice(_raw_rows(opener, format, {}, "policy"), 2))
    try:
        value = resolved(_require_mapping(raw, "policy"))
        if others:
            raw = others[0]
            raise InputError(raw.error or "a policy file holds one mapping, and a second starts here")
        if list(value) != ["policy"]:
            return policy_from(value, folder)
        try:
            return policy_from(value["policy"], folder)
        except FieldError as error:
            raise FieldError(str(error), ("policy", *error.path)) from None
    except InputError as error:
        raise InputError(error_message(name, raw, error)) from None


def policy_from(value: object, folder: Path | None) -> Policy:
    """With a `folder`, the files that it names as its `ontology` are read from there. Without, it may name none."""
    if folder is None or not isinstance(value, Mapping) or not value.get("ontology"):
        return load(Policy, value)
    files = value["ontology"] if isinstance(value["ontology"], list | tuple) else [value["ontology"]]
    if not all(isinstance(file, str | os.PathLike) for file in files):
        raise FieldError("ontology: it is the name of an OWL file, or a list of such names", ("ontology",))
    if address := next((file for file in files if "://" in str(file)), None):
        message = f"ontology: nothing is fetched. Save {address} beside the policy, and name that file"
        raise FieldError(message, ("ontology",))
    own = load(Policy, {key: item for key, item in value.items() if key != "ontology"})
    require_extra("owl", "rdflib")
    from proofweave.cases.owl.files import with_ontology

    try:
        return load(Policy, with_ontology(own.dump(), [folder / file for file in files]))
    except InputError as error:
        raise FieldError(f"ontology: {error}", ("ontology",)) from None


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


def _place(file: str, line: int, part: str = "") -> str:
    return f"{file}, {printable(part)}" if part else f"{file}, line {line}" if line else file


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def error_message(file: str, raw: RawRow, cause: object) -> str:
    text = str(cause)
    if len(text) > _MAX_MESSAGE:
        text = f"{text[: _MAX_MESSAGE // 2]} ... {text[-_MAX_MESSAGE // 2 :]}"
    line = raw.line
    if isinstance(cause, FieldError) and raw.written:
        from proofweave.cases.field_lines import line_of_field

        line = line_of_field(*raw.written, raw.line, cause.path)
    return printable(f"{_place(file, line, raw.part)}: {text}{raw.hint}")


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
    """A file's text, unpacked if it is gzip or Zstandard, or standard input for `-`."""
    if path != "-" and os.path.getsize(path) > MAX_FILE:
        raise LineError(0, f"the file is larger than the limit of {MAX_FILE:,} bytes")
    with nullcontext(sys.stdin.buffer) if path == "-" else _open_unpacked(path) as binary:
        # Bytes that are not UTF-8 become surrogates, which spoil only the row that holds them.
        stream = io.TextIOWrapper(binary, encoding="utf-8-sig", errors="surrogateescape")
        try:
            yield stream
        finally:
            if not stream.closed:
                stream.detach()


@contextmanager
def _open_unpacked(path: str) -> Iterator[Any]:
    with open(path, "rb") as file:
        if file.peek(len(ZSTD_MAGIC)).startswith(ZSTD_MAGIC):
            from proofweave.cases.zstd import zstd

            try:
                yield zstd.ZstdFile(file)
            except (EOFError, zstd.ZstdError) as error:
                raise LineError(0, f"the Zstandard file is damaged or cut short: {error}") from None
            return
        try:
            yield gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise LineError(0, f"the gzip file is damaged or cut short: {error}") from None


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
            if cause := why_not_text(source.peek(0)):
                raise LineError(1, cause)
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
    id = as_typed(id) if isinstance(id, str) else str(id) if isinstance(id, int) else None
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
        return Row(id, None, error_message(file, raw, error), file, raw.line, progress, raw.part)
    return Row(case.id, case, None, file, raw.line, progress, raw.part)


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
