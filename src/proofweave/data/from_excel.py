"""Tables from an Excel workbook: the values that were saved in it, and never a formula's text."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

import openpyxl

from proofweave.cases.source import LineError
from proofweave.data.limits import check_cells, check_unpacked
from proofweave.data.table import Row, objects
from proofweave.errors import InputError

_NEVER_CALCULATED = re.compile(rb"fullCalcOnLoad=[\"'](1|true)")


def excel_tables(path: Path) -> Any:
    """The rows of the only sheet that is not empty, or those of each such sheet by its name."""
    try:
        with ExitStack() as stack, warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and features that it skips
            tables = _Workbook(path, stack).tables()
    except (InputError, OSError):
        raise
    except Exception as error:  # a damaged file can fail anywhere in the zip and XML readers
        raise InputError(f"this is not an .xlsx workbook, or it is damaged or has a password: {error}") from None
    if not tables:
        raise InputError("every sheet is empty")
    return next(iter(tables.values())) if len(tables) == 1 else tables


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

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        tables = {}
        for sheet in self._open(data_only=False).worksheets:
            try:
                table = objects(self._rows(sheet))
            except LineError as error:
                raise InputError(f"sheet `{sheet.title}`, row {error.line}: {error}") from None
            if table is not None:
                tables[sheet.title] = table
        return tables

    def _rows(self, sheet: Any) -> Iterator[Row]:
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
            return None if cell.data_type == "e" else text.strip()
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
