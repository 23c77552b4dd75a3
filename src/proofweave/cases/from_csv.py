"""Rows from CSV or TSV, as spreadsheets save it."""

import csv
from collections.abc import Iterator, Mapping

from proofweave.cases.source import LineError, RawRow, Source, too_long
from proofweave.cases.tables import HEADER_WITHIN, NO_HEADER, columns_named, table_rows

DELIMITERS = ",;\t|"
BAD_QUOTE = 'a quoted cell is not closed, or has text after its closing quote. Inside a cell, write " as "".'


def find_header(source: Source, names: Mapping[str, str], within: int = HEADER_WITHIN) -> tuple[int, str] | None:
    """How many lines stand above the header, and its delimiter."""
    best, header = 0, None
    for n in range(within):
        text = source.peek(n)[:20_000]
        for delimiter in DELIMITERS:
            count = columns_named(next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), []), names)
            if count > best:
                best, header = count, (n, delimiter)
    return header


def csv_rows(source: Source, names: Mapping[str, str]) -> Iterator[RawRow]:
    """Yield each row below the header as {column: cell}. `names` is the `--map`, from field to column."""
    csv.field_size_limit(max(csv.field_size_limit(), source.limit))
    header = find_header(source, names)
    if header is None:
        if any(source.peek(n).strip() for n in range(HEADER_WITHIN)):
            raise LineError(1, NO_HEADER)
        return
    lines_above, delimiter = header
    for _ in range(lines_above):
        source.read()
    yield from table_rows(_cell_rows(source, delimiter), names)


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
        hint = f": the row has {len(cells)} cells. Put quotes around a cell that holds the delimiter"
        yield RawRow(start, [cell.strip() for cell in cells], hint=hint)
