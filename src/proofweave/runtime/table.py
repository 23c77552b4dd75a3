"""Results as CSV, with every cell safe to open in a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

_FAILURE = ("at", "kind", "message", "expected")
_FIELDS = ("entailment", "assurance", "label", "error")
COLUMNS = ("id", "status", *(f"failure_{name}" for name in _FAILURE), *_FIELDS)

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one, whatever the quotes.
_FORMULA = re.compile(r"(^|[;\t\n])(?=[ \"\u00a0]*[-=+@＝＋－＠])")


def _cell(value: Any) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    text = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub(r"\1'", text)


def _line(values: Iterable[Any]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerow(map(_cell, values))
    return text.getvalue()


HEADER = _line(COLUMNS)


def table_line(record: Mapping[str, Any]) -> str:
    failure = record.get("failure") or {}
    return _line([record.get("id"), record.get("status"), *map(failure.get, _FAILURE), *map(record.get, _FIELDS)])
