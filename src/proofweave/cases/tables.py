"""Rows from a table of prose cases, as people keep one in a spreadsheet."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from proofweave.cases.field_map import FIELDS, TELLING_FIELDS, apply_map, closest_field, root_of
from proofweave.cases.from_json import json_value
from proofweave.cases.source import LineError, RawRow
from proofweave.cases.table_asides import are_units, is_total_label, is_unitless
from proofweave.errors import InputError

HEADER_WITHIN = 30  # lines
COLUMNS = ("id", "question", "evidence", "answer", "reasoning", "goal", "hypothesis", "expect", "messages", "metadata")
NO_HEADER = (
    f"no header names any of the columns {', '.join(COLUMNS)}. For other names, use --map, as in --map question=problem"
)
_FIGURE = re.compile(r"\W{0,3}\d[\d\s.,:'%€$£-]*(?:[eE][-+]?\d+)?\)?")


def _normalized(name: str) -> str:
    """A column's name with letter case and spacing ignored: `Final_Answer` is `final answer`."""
    return re.sub(r"[\s_\ufeff\u200b-]+", " ", name[:200]).strip().casefold()


def _known_columns(names: Mapping[str, str]) -> dict[str, str]:
    """The fields of a case and the names that `--map` gives, each under its normalized form."""
    known = (*TELLING_FIELDS, "messages", *map(root_of, names.values()), *names.values())
    return {_normalized(name): name for name in known if name}


def columns_named(cells: Iterable[str | None], names: Mapping[str, str]) -> int:
    """How many of a case's fields a row names. The header is the row that names most."""
    return len({_normalized(cell) for cell in cells if cell} & _known_columns(names).keys())


def table_rows(rows: Iterator[RawRow], names: Mapping[str, str]) -> Iterator[RawRow]:
    """Yield each row below the header, which comes first, as {column: cell}. `names` is the `--map`.

    A cell is a text, or None if its value is not known.
    """
    known, header = _known_columns(names), next(rows)
    if header.error:
        raise LineError(header.line, header.error)

    def as_header(cells: Sequence[str | None]) -> list[str]:
        found = [known.get(_normalized(cell or ""), cell or "") for cell in cells]
        while found and not found[-1]:
            found.pop()
        return found

    named, is_first = as_header(header.value), True
    columns = named + [""] * (len(header.value) - len(named))
    _check_header(columns, names, header.line)
    for row in rows:
        if row.error:
            yield row
        elif as_header(row.value) not in (named, []) or None in row.value:
            aside = _aside(
                row.value, [names.get("id", "id") == column for column in columns], is_first=is_first and len(named) > 1
            )
            yield RawRow(row.line, skipped=aside) if aside else _by_name(row, columns, names)
            is_first = False


def _aside(cells: Sequence[str | None], are_ids: Sequence[bool], *, is_first: bool) -> str | None:
    """What the row is, if it is no case. An id such as `a` or `m` may also spell a unit, so it makes a case."""
    if None in cells:
        return None
    label, *others = filled = [cell for cell in cells if cell]
    if is_total_label(label) and all(_FIGURE.fullmatch(cell) or is_unitless(cell) for cell in others):
        return f"the `{label}` row"
    has_id = any(is_id and cell and not is_unitless(cell) for is_id, cell in zip(are_ids, cells, strict=False))
    if is_first and not has_id and are_units(filled):
        return "a row of units"
    return None


def _check_header(columns: list[str], names: Mapping[str, str], line: int) -> None:
    for column in {*COLUMNS, *names.values()} - {""}:
        if columns.count(column) > 1:
            raise LineError(line, f"the column `{column}` is given twice")
    try:
        fields = dict.fromkeys(filter(None, columns))
        roots = {field: name if name in fields else root_of(name) for field, name in names.items()}
        fields = apply_map(fields, roots) if names else fields
    except InputError as error:
        raise LineError(line, str(error)) from None
    for field in fields:
        if field not in FIELDS:
            meant = closest_field(field[:40])
            advice = f"Did you mean `{meant}`?" if meant else f"The columns are: {', '.join(COLUMNS)}."
            kept = next((name for name in fields if name in FIELDS), "id")
            raise LineError(line, f"unknown column `{field}`. {advice} To ignore others, add --map {kept}={kept}")
        if field not in COLUMNS:
            advice = f"Use YAML or JSON, or ignore the column with --map {field}="
            raise LineError(line, f"a table holds prose, and cannot hold `{field}`. {advice}")


def _by_name(row: RawRow, columns: list[str], names: Mapping[str, str]) -> RawRow:
    cells: list[str | None] = row.value
    named = [column for column in columns if column]
    if len(cells) == 1 and len(named) > 1:
        return RawRow(row.line, error=f"the row has one cell, but the header has {len(columns)}")
    for n, cell in enumerate(cells):
        is_named, is_row_number = n < len(columns) and columns[n], n == 0 and cell and cell.isdigit()
        if cell and not (is_named or is_row_number or (names and n < len(columns))):
            return RawRow(row.line, error=f"column {n + 1} holds text, but has no name in the header{row.hint}")
    padded = [*cells, *[""] * (len(columns) - len(cells))]
    try:
        return RawRow(
            row.line, {one: _value(one, cell, names) for one, cell in zip(columns, padded, strict=False) if one}
        )
    except InputError as error:
        return RawRow(row.line, error=str(error))


def _value(column: str, cell: str | None, names: Mapping[str, str]) -> Any:
    """A chat log, or a cell that `--map` reaches into, is JSON."""
    paths = [name for name in names.values() if column in (name, root_of(name))]
    if cell is None and (paths or (column in FIELDS and column not in names)):
        raise InputError(f"`{column}` holds an error, or a formula that was saved without its value")
    is_log = column == names.get("messages", "messages") and (paths or not names or (cell or "").startswith("[{"))
    if cell and (is_log or set(paths) - {column}):
        try:
            return json_value(cell)
        except InputError as error:
            raise InputError(f"`{column}` must hold JSON, and is {error}") from None
    return cell or None
