"""Tables from an Excel workbook: the values that were saved in it, and never a formula's text."""

import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from datetime import date, datetime, time, timedelta
from decimal import Context, Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from proofweave.cases.limits import check_cells, check_unpacked
from proofweave.cases.source import LineError, RawRow
from proofweave.cases.tables import HEADER_WITHIN, NO_HEADER, columns_named, table_rows
from proofweave.errors import InputError

Cells = tuple[int, list[Any]]
"""A row's number from 1, and its cells. An empty cell is the empty text, and one with no known value is None."""

_NEVER_CALCULATED = re.compile(rb"fullCalcOnLoad=[\"'](1|true)")
_DIGITS = Context(prec=15)  # as many as Excel shows


def excel_sheets(path: Path) -> dict[str, list[Cells]]:
    """The rows of each sheet that is not empty, by its name."""
    try:
        with ExitStack() as stack, warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and features that it skips
            sheets = _Workbook(path, stack).sheets()
    except (InputError, OSError):
        raise
    except Exception as error:  # a damaged file can fail anywhere in the zip and XML readers
        raise InputError(f"this is not an .xlsx workbook, or it is damaged or has a password: {error}") from None
    if not sheets:
        raise InputError("every sheet is empty")
    return sheets


def excel_rows(path: Path, names: Mapping[str, str]) -> Iterator[RawRow]:
    """The cases of every sheet that has a header. `names` is the `--map`."""
    sheets = {title: _as_texts(rows) for title, rows in excel_sheets(path).items()}
    counts = {
        title: [columns_named(row.value, names) for row in rows[:HEADER_WITHIN]] for title, rows in sheets.items()
    }
    if not any(map(any, counts.values())):
        raise InputError(NO_HEADER)
    for title, rows in sheets.items():
        if not (most := max(counts[title])):
            yield RawRow(0, part=f"sheet `{title}`", skipped="a sheet with no header of cases")
            continue
        try:
            for row in table_rows(iter(rows[counts[title].index(most) :]), names):
                yield row._replace(part=f"sheet `{title}`, row {row.line}")
        except LineError as error:
            yield RawRow(error.line, error=str(error), part=f"sheet `{title}`, row {error.line}")


def _as_texts(rows: list[Cells]) -> list[RawRow]:
    """The rows, all as wide as the widest."""

    def text(cell: Any) -> str | None:
        if isinstance(cell, Decimal):
            return format(cell.normalize(_DIGITS), "f")
        return cell if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell)

    width = max(len(cells) for _, cells in rows)
    check_cells(width * len(rows))
    return [RawRow(line, [*map(text, cells), *[""] * (width - len(cells))]) for line, cells in rows]


class _Workbook:
    """openpyxl gives either formulas or their saved values, so a sheet with formulas is read a second time."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self._path, self._stack, self._cells = path, stack, 0
        with zipfile.ZipFile(path) as archive:
            check_unpacked(sum(part.file_size for part in archive.infolist()))
            books = [name for name in archive.namelist() if name.endswith("workbook.xml")]
            # XlsxWriter, and so pandas, saves 0 for every formula, and asks Excel to calculate them on loading.
            self._zero_is_placeholder = any(_NEVER_CALCULATED.search(archive.read(name)) for name in books)

    def _open(self, *, data_only: bool) -> Any:
        book = openpyxl.load_workbook(self._path, read_only=True, data_only=data_only, keep_links=False)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # the size that a sheet declares can be too small
        return self._stack.enter_context(closing(book))

    @cached_property
    def _saved(self) -> Any:
        return self._open(data_only=True)

    def sheets(self) -> dict[str, list[Cells]]:
        sheets = {sheet.title: list(self._rows(sheet)) for sheet in self._open(data_only=False).worksheets}
        return {title: rows for title, rows in sheets.items() if any(set(cells) - {""} for _, cells in rows)}

    def _rows(self, sheet: Any) -> Iterator[Cells]:
        saved_rows = None
        for line, cells in enumerate(sheet.iter_rows(), 1):
            self._cells += len(cells) or 1
            check_cells(self._cells)
            if saved_rows is None and any(cell.data_type == "f" for cell in cells):
                saved_rows = self._saved[sheet.title].iter_rows(min_row=line)
            saved = cells if saved_rows is None else next(saved_rows)
            pairs = zip(cells, saved, strict=True)
            yield line, [self._result(value) if cell.data_type == "f" else _value(cell) for cell, value in pairs]

    def _result(self, saved: Any) -> Any:
        """What a formula gave, or None if that was not saved."""
        if saved.value is None:
            return "" if saved.data_type == "str" else None
        is_zero = saved.value in (0, time(), timedelta())
        return None if is_zero and self._zero_is_placeholder else _value(saved)


def _value(cell: Any) -> Any:
    match cell.value:
        case None:
            return ""
        case str(text):
            return None if cell.data_type == "e" else unescape(text).replace("\r\n", "\n").strip()
        case float(number):
            return Decimal(repr(number))
        case datetime() as moment if moment.time() == time():
            return moment.date().isoformat()
        case date() | time() as moment:
            return moment.isoformat()
        case timedelta() as span:
            return f"PT{span.total_seconds():.15g}S"
        case other:
            return other
