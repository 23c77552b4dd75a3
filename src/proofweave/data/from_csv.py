"""A table from CSV or TSV, as spreadsheets save it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from proofweave.cases.from_csv import BAD_QUOTE, DELIMITERS
from proofweave.cases.scalars import json_scalar
from proofweave.cases.source import MAX_ROW, LineError
from proofweave.data.table import OnSkip, Row, objects
from proofweave.errors import InputError

_DECLARED = re.compile(r"sep=([,;\t|])\n")  # Excel's own way to name the delimiter
_DECIMAL_COMMA = re.compile(r"-?[\d.]+,\d+")
_THOUSANDS_POINT = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


class _Values(dict[str, Any]):
    """The value of each cell's text. Most texts recur, and are then neither read nor stored again."""

    def __missing__(self, text: str) -> Any:
        value = self[text] = json_scalar(text.strip().lstrip("\ufeff"))
        return value


def csv_table(text: str, skip: OnSkip) -> list[dict[str, Any]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW))
    if declared := _DECLARED.match(text):
        text = text[declared.end() - 1 :]
    delimiter, values = declared[1] if declared else _delimiter(text[:100_000]), _Values()
    table = objects(_rows(text, delimiter, values), skip)
    if table is None:
        raise InputError("the file has no header")
    if delimiter != ",":
        _refuse_two_meanings(text, values)
    return table


def _reader(text: str, delimiter: str) -> Any:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)


def _delimiter(head: str) -> str:
    """The one that splits the most of the first rows into the same number of cells. A comma, if none splits two."""

    def fit(delimiter: str) -> tuple[int, int]:
        widths: list[int] = []
        with suppress(csv.Error):
            for cells in islice(filter(None, _reader(head, delimiter)), 50):
                widths.append(len(cells))
        split = Counter(width for width in widths if width > 1)
        if split.total() < 2 and widths[:1] == [1]:
            return 0, 0
        return max(((count, width) for width, count in split.items()), default=(0, 0))

    return max(DELIMITERS, key=fit)


def _rows(text: str, delimiter: str, values: _Values) -> Iterator[Row]:
    reader, line, is_wide = _reader(text, delimiter), 1, False
    try:
        for cells in reader:
            if len(cells) > 1:
                is_wide = is_wide or sum(map(bool, cells)) > 1
            elif is_wide and cells and cells[0].strip():
                raise InputError("the row has one cell, but the table has several columns. If it is a note, delete it")
            yield line, [values[cell] for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise LineError(line, BAD_QUOTE) from None
    except InputError as error:
        raise LineError(line, str(error)) from None


def _refuse_two_meanings(text: str, values: _Values) -> None:
    """Where other cells are written like `2,5`, `1.234` probably means 1234."""
    comma = next((cell for cell in values if "," in cell and _DECIMAL_COMMA.fullmatch(cell)), None)
    if comma and (point := next(filter(_THOUSANDS_POINT.fullmatch, values), None)):
        cause = f"`{point}` may mean {point.replace('.', '')}, since `{comma}` has a decimal comma"
        line = text.count("\n", 0, text.index(point)) + 1
        raise LineError(line, f"{cause}. Save the numbers with a decimal point, and no thousands separator")
