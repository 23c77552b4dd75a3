"""Rows from a table of prose cases, as spreadsheets save it."""

import csv
import re
from collections.abc import Iterator, Mapping

from proofweave.cases.field_map import FIELDS, TELLING_FIELDS, apply_map, closest_field
from proofweave.cases.source import LineError, RawRow, Source, too_long
from proofweave.errors import InputError

HEADER_WITHIN = 30  # lines
DELIMITERS = ",;\t|"
BAD_QUOTE = 'a quoted cell is not closed, or has text after its closing quote. Inside a cell, write " as "".'
_COLUMNS = ("id", "question", "evidence", "answer", "reasoning", "goal", "hypothesis", "expect")


def _normalized(name: str) -> str:
    """A column's name with letter case and spacing ignored: `Final_Answer` is `final answer`."""
    return re.sub(r"[\s_\ufeff\u200b-]+", " ", name).strip().casefold()


def _known_columns(names: Mapping[str, str]) -> dict[str, str]:
    """The fields of a case and the names that `--map` gives, each under its normalized form."""
    return {_normalized(name): name for name in (*TELLING_FIELDS, *names.values()) if name}


def find_header(source: Source, names: Mapping[str, str], within: int = HEADER_WITHIN) -> tuple[int, str] | None:
    """How many lines stand above the header, and its delimiter. The header is the line that names most fields."""
    known = _known_columns(names)
    best, header = 0, None
    for n in range(within):
        text = source.peek(n)[:20_000]
        for delimiter in DELIMITERS:
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
            count = len({_normalized(cell) for cell in cells} & known.keys())
            if count > best:
                best, header = count, (n, delimiter)
    return header


def csv_rows(source: Source, names: Mapping[str, str]) -> Iterator[RawRow]:
    """Yield each row below the header as {column: cell}. `names` is the `--map`, from field to column."""
    csv.field_size_limit(max(csv.field_size_limit(), source.limit))
    header = find_header(source, names)
    if header is None:
        if any(source.peek(n).strip() for n in range(HEADER_WITHIN)):
            cause = f"no header names any of the columns {', '.join(_COLUMNS)}"
            raise LineError(1, f"{cause}. For other names, use --map, as in --map question=problem")
        return
    lines_above, delimiter = header
    for _ in range(lines_above):
        source.read()
    known = _known_columns(names)
    columns: list[str] = []
    for row in _cell_rows(source, delimiter):
        if not columns:
            if row.error:
                raise LineError(row.line, row.error)
            columns = [known.get(_normalized(cell), cell) for cell in row.value]
            _check_header(columns, names, row.line)
        elif row.error:
            yield row
        elif any(row.value) and [known.get(_normalized(cell[:200]), cell) for cell in row.value] != columns:
            yield _by_name(row, columns, bool(names))


def _cell_rows(source: Source, delimiter: str) -> Iterator[RawRow]:
    """Yield each row as a list of cells, with the line that it starts on."""
    start = size = 0

    def lines() -> Iterator[str]:
        nonlocal start, size
        while text := source.read():
            start, size = start or source.line, size + len(text)
            if size > source.limit:
                raise LineError(start, f"{too_long(source.limit)}, so the rest of the file was not read")
            yield text

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        start = size = 0
        try:
            cells = next(reader, None)
        except csv.Error:
            lost = f" Lines {start} to {source.line} were not read." if source.line > start else ""
            yield RawRow(start, error=BAD_QUOTE + lost)
            continue
        if cells is None:
            return
        yield RawRow(start, [cell.strip() for cell in cells])


def _check_header(columns: list[str], names: Mapping[str, str], line: int) -> None:
    read = {*_COLUMNS, *names.values()} - {""}
    for column in read:
        if columns.count(column) > 1:
            raise LineError(line, f"the column `{column}` is given twice")
    try:
        fields = dict.fromkeys(filter(None, columns))
        fields = apply_map(fields, names) if names else fields
    except InputError as error:
        raise LineError(line, str(error)) from None
    for field in fields:
        if field not in FIELDS:
            meant = closest_field(field[:40])
            advice = f"Did you mean `{meant}`?" if meant else f"The columns are: {', '.join(_COLUMNS)}."
            kept = next((name for name in fields if name in FIELDS), "id")
            raise LineError(line, f"unknown column `{field}`. {advice} To ignore others, add --map {kept}={kept}")
        if field not in _COLUMNS:
            advice = f"Use YAML or JSON, or ignore the column with --map {field}="
            raise LineError(line, f"a table holds prose, and cannot hold `{field}`. {advice}")


def _by_name(row: RawRow, columns: list[str], mapped: bool) -> RawRow:
    cells: list[str] = row.value
    if any(cells[len(columns) :]):
        cause = f"the row has {len(cells)} cells, but the header has {len(columns)}"
        return RawRow(row.line, error=f"{cause}. Put quotes around a cell that holds the delimiter")
    named_columns = [column for column in columns if column]
    if len(cells) == 1 and len(named_columns) > 1:
        return RawRow(row.line, error=f"the row has one cell, but the header has {len(columns)}")
    cells += [""] * (len(columns) - len(cells))
    for n, (column, cell) in enumerate(zip(columns, cells, strict=False)):
        is_row_number = n == 0 and cell.isdigit()
        if cell and not column and not mapped and not is_row_number:
            return RawRow(row.line, error=f"column {n + 1} holds text, but has no name in the header")
    return RawRow(row.line, {column: cell or None for column, cell in zip(columns, cells, strict=False) if column})
