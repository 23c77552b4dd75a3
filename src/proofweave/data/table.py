"""From the rows of a CSV file or a sheet to a list of objects by header.

A list is whole, so a row that is lost or made up can change a verdict. Where a layout has two readings, it is refused.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain
from math import isclose
from typing import Any

from proofweave.cases.limits import check_cells
from proofweave.cases.source import LineError, refuse_repeated_columns
from proofweave.cases.table_asides import are_units, is_total_label, is_unitless
from proofweave.errors import InputError

Row = tuple[int, Sequence[Any]]
"""A row's number from 1, and its cells. An empty cell is the empty text, and one with no known value is None."""
OnSkip = Callable[[int, str], None]
"""Is told the number of a row that is left out, and what that row is."""


def objects(rows: Iterable[Row], skip: OnSkip) -> list[dict[str, Any]] | None:
    """An object for each row below the header, without its empty cells. None if all the rows are empty."""
    header, body = _split(iter(rows))
    if header is None:
        return None
    names = _names(header)
    width, unnamed, is_narrow = len(names), "" in names, sum(map(bool, names)) == 1
    found: list[dict[str, Any]] = []
    gap = first = last = 0
    for line, cells in body:
        if not any(cells) and not _filled(cells):
            gap = gap or line
            continue
        if gap:
            _check_after_gap((line, cells), gap, is_narrow=is_narrow)
            gap = 0
        if unnamed or len(cells) > width:
            _check_unnamed((line, cells), names, header[0])
        if cells != header[1]:  # joined files repeat their header
            pairs = zip(names, cells, strict=False)
            found.append({name: cell for name, cell in pairs if name and (cell or cell not in ("", None))})
            check_cells(len(found) * width)
            first, last = first or line, line
    if len(found) > 1 and not is_narrow and _holds_units(found[0], found[1:]):
        skip(first, "a row of units")
        del found[0]
    if len(found) > 1 and not is_narrow and _is_total(last, found[-1], found[:-1]):
        skip(last, f"the `{next(iter(found.pop().values()))}` row")
    return found


def _filled(cells: Sequence[Any]) -> int:
    return len(cells) - cells.count("")


def _split(rows: Iterator[Row]) -> tuple[Row | None, Iterator[Row]]:
    """The header, and the rows below it. A title is rows of one cell, with an empty row between it and the header."""
    above: list[Row] = []
    for row in rows:
        filled = _filled(row[1])
        if filled > 1 and (not above or not _filled(above[-1][1])):
            return row, rows
        if filled or above:
            above.append(row)
        if filled > 1:
            break
    return (above[0] if above else None), chain(above[1:], rows)


def _names(header: Row) -> list[str]:
    line, cells = header
    if None in cells:
        raise LineError(line, f"the header of column {cells.index(None) + 1} has no value")
    names = [str(cell).lower() if isinstance(cell, bool) else str(cell) for cell in cells]
    while not names[-1]:
        names.pop()
    try:
        refuse_repeated_columns(filter(None, names))
    except InputError as error:
        raise LineError(line, str(error)) from None
    return names


def _check_after_gap(row: Row, gap: int, *, is_narrow: bool) -> None:
    line, cells = row
    if is_narrow:
        cause = "in a table of one column, an empty row may be a gap or a missing value"
        raise LineError(gap, f"{cause}. Delete it and any title above the header, or add a column of ids")
    if _filled(cells) == 1:
        raise LineError(line, "one cell after an empty row looks like a note. Delete the note, or the empty row")


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | Decimal) and not isinstance(cell, bool)


def _holds_units(first: dict[str, Any], rest: list[dict[str, Any]]) -> bool:
    """Whether a row has nothing but units, at least one of them, and each above a column of numbers."""
    if not are_units(first.values()):
        return False
    measured = [name for name, cell in first.items() if cell == "%" or not is_unitless(cell)]
    return bool(measured) and all(_is_number(row[name]) for row in rest for name in measured if name in row)


def _is_total(line: int, last: dict[str, Any], rest: list[dict[str, Any]]) -> bool:
    """Whether a row is labelled as a total and adds up. If it does not add up, it may be an item of that name."""
    (_, label), *others = last.items() or [("", None)]
    if not is_total_label(label):
        return False
    if others and all(_adds_up(cell, [row[name] for row in rest if name in row]) for name, cell in others):
        return True
    if "total" in str(label).casefold():
        raise LineError(
            line, f"a sum would count the `{label}` row with the others. Delete it, or rename it to keep it"
        )
    return False


def _adds_up(total: Any, column: list[Any]) -> bool:
    """A spreadsheet adds in floating point."""
    if not all(map(_is_number, (total, *column))):
        return False
    return isclose(float(Decimal(total)), sum(float(Decimal(cell)) for cell in column), rel_tol=1e-12)


def _check_unnamed(row: Row, names: list[str], header_line: int) -> None:
    """Refuse a value that has no header, but for the row numbers that pandas and R put in the first column."""
    line, cells = row
    for n, cell in enumerate(cells):
        is_named = n < len(names) and names[n]
        if not is_named and cell != "" and not (n == 0 and type(cell) is int):
            raise LineError(
                line,
                f"column {n + 1} has a value, but no name in the header (row {header_line}). Name the column, "
                "quote any cell that holds the delimiter, and leave an empty row under a title",
            )
