"""The rows that people add to a table, and that are not among its items: units under the header, and totals."""

import re
from collections.abc import Iterable

_TOTAL = re.compile(r"(?:grand |sub-? ?)?totals?|sum|summe|gesamt|average|mean|count", re.IGNORECASE)
_NO_UNIT = ("-", "–", "—", "n/a", "unit", "units", "text", "string", "number", "date", "%", "#")


def is_total_label(cell: object) -> bool:
    return isinstance(cell, str) and bool(_TOTAL.fullmatch(cell.strip(":* ")))


def is_unitless(cell: str) -> bool:
    """Whether a cell is what stands in a row of units under a column that has none: `-`, `(text)`."""
    return _bare(cell).casefold() in _NO_UNIT


def are_units(cells: Iterable[object]) -> bool:
    """Whether each cell is a unit, such as `kg` or `[mg/dL]`, or stands in for one."""
    return all(isinstance(cell, str) and (is_unitless(cell) or _is_unit(_bare(cell))) for cell in cells)


def _bare(cell: str) -> str:
    return cell.strip("()[] ").removeprefix("in ")


def _is_unit(text: str) -> bool:
    from proofweave.syntax.units import parse_unit

    return 0 < len(text) <= 40 and not text[0].isdigit() and parse_unit(text) is not None
