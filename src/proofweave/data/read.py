"""From `--data NAME=FILE` to values."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from proofweave.cases import limits
from proofweave.cases.from_json import json_lines, json_value
from proofweave.cases.read import check_values, printable, warn_of_skipped
from proofweave.cases.source import NOT_UTF8, LineError
from proofweave.data.from_csv import csv_table
from proofweave.data.table import Row, objects
from proofweave.errors import InputError, require_extra

_YAML = (".yaml", ".yml")
_ENDINGS = (".json", ".jsonl", ".ndjson", *_YAML, ".csv", ".tsv", ".xlsx", ".xlsm", ".parquet")


def parse_names(options: Iterable[str]) -> dict[str, str]:
    """Turn options such as `fees=fees.csv` into {name: file}."""
    files: dict[str, str] = {}
    for option in options:
        name, _, file = option.partition("=")
        if not (name and file):
            raise InputError(f"--data {option}: write NAME=FILE, such as fees=fees.csv")
        if not name.isidentifier():
            raise InputError(f"--data {option}: a name has only letters, digits and `_`, and starts with no digit")
        if name in files:
            raise InputError(f"--data {option}: the name `{name}` is given twice")
        files[name] = file
    return files


def read_data(file: str | os.PathLike[str]) -> Any:
    """The value in a file, whose ending gives its format. An `InputError` names the file, the place and the cause."""
    place = os.fspath(file)
    try:
        return _read(Path(file).expanduser(), lambda part, what: warn_of_skipped(f"{place}, {part}", what))
    except OSError as error:
        cause = f"cannot be read: {error.strerror or error}"
    except LineError as error:
        place, cause = f"{place}, line {error.line}", str(error)
    except InputError as error:
        cause = str(error)
    raise InputError(printable(f"{place}: {cause}"))


def _read(path: Path, skip: Callable[[str, str], None]) -> Any:
    ending = path.suffix.lower()
    if ending not in _ENDINGS:
        raise InputError(f"a data file's name ends in one of {', '.join(_ENDINGS)}. Save it in one of those formats")
    limit = limits.MAX_YAML_BYTES if ending in _YAML else limits.MAX_BYTES
    if path.stat().st_size > limit:
        raise InputError(f"the file is larger than the limit of {limit:,} bytes")
    match ending:
        case ".xlsx" | ".xlsm":
            require_extra("tables", "openpyxl")
            return _excel_tables(path, skip)
        case ".parquet":
            require_extra("tables", "pyarrow")
            from proofweave.cases.from_parquet import parquet_table

            return parquet_table(path)
        case ".csv" | ".tsv":
            return csv_table(_text(path), lambda line, what: skip(f"line {line}", what))
        case ".yaml" | ".yml":
            from proofweave.cases.from_yaml import yaml_value

            return yaml_value(_text(path), limit)
        case _:
            value = json_value(_text(path)) if ending == ".json" else json_lines(_text(path))
            check_values([value], 0)
            return value


def _excel_tables(path: Path, skip: Callable[[str, str], None]) -> Any:
    """The rows of the only sheet that is not empty, or those of each such sheet by its name."""
    from proofweave.cases.from_excel import excel_sheets

    def table(title: str, rows: Iterable[Row]) -> Any:
        try:
            return objects(rows, lambda line, what: skip(f"sheet `{title}`, row {line}", what))
        except LineError as error:
            raise InputError(f"sheet `{title}`, row {error.line}: {error}") from None

    tables = {title: table(title, rows) for title, rows in excel_sheets(path).items()}
    return next(iter(tables.values())) if len(tables) == 1 else tables


def _text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise LineError(error.object.count(b"\n", 0, error.start) + 1, NOT_UTF8) from None
    if "\0" in text:
        raise LineError(text.count("\n", 0, text.index("\0")) + 1, NOT_UTF8)
    if not text or text.isspace():
        raise InputError("the file is empty")
    return text
