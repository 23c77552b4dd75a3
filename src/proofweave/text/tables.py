"""Tables written with bars, with tabs or in aligned columns, read cell by cell."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from proofweave.text.lines import BULLET, Line, Span, lines_of

MAX_COLUMNS = 200
_MAX_LABEL = 60  # characters of a line that titles a group of rows
_MAX_CAPTION = 300
_BAR = re.compile(r"(?<!\\)[|│]")
_COMMA = re.compile(",")
_TAB = re.compile(r"\t")
# Two spaces after a full stop end a sentence, and those after a currency sign only pad its number.
_SPACES = re.compile(r"(?<=[^\s.!?$€£]) {2,}(?=\S)|(?<=[.!?]) {3,}(?=\S)|(?<=[.!?]) {2}(?=[\d$(])")
_AMOUNT = re.compile(r"[\s*(<>≤≥~$€£¥₹+−-]*(?!(?:19|20)\d\d\b(?![.,]\d))\d")  # a number that is no year
_NOTE = re.compile(r"\s*(?:[*†‡¹²³(_]|(?:notes?|source|all|amounts|figures|values)\b)", re.IGNORECASE)


class Cell(NamedTuple):
    """The text of a cell, and its offsets in the document."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """A row of the body, with a cell for each column. `group` is the title above it, such as "Current assets".

    A row is `ragged` if its cells could not be set under the columns for sure.
    """

    cells: tuple[Cell, ...]
    span: Span
    header: str
    group: str
    ragged: bool


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """`columns` holds the header of each column, and `caption` the lines above the table and the notes below it."""

    span: Span
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    caption: tuple[str, ...]
    header_spans: tuple[Span, ...]


class _Split(NamedTuple):
    line: Line
    cells: list[Cell]


def find_tables(text: str) -> list[Table]:
    """The tables of a text, in order. One takes two or more lines that are divided in the same way."""
    lines, tables = lines_of(text), list[Table]()
    at = free = 0
    while at < len(lines):
        for split in (_at_bars, _at_tabs, _at_spaces, _at_commas):
            block = _block(lines, at, split)
            if _is_table(block, split):
                caption = (*_lines_above(lines[max(free, at - 8) : at]), *_notes(lines, at + len(block)))
                tables.append(_table(block, caption, aligned=split is _at_spaces))
                at = free = at + len(block)
                break
        else:
            at += max(1, len(block))
    return tables


def _cut(line: Line, divider: re.Pattern[str]) -> list[Cell]:
    cells, start = [], 0
    for end, following in [*(match.span() for match in divider.finditer(line.text)), (len(line.text), 0)]:
        piece = Line(line.text[start:end], line.start + start)
        first = piece.span[0]
        cells.append(Cell(piece.text.strip(), first, first + len(piece.text.strip())))
        start = following
    return cells if len(cells) <= MAX_COLUMNS else []


def _at_bars(line: Line) -> list[Cell]:
    cells = _cut(line, _BAR)
    if len(cells) < 2 or not (cells[0].text == cells[-1].text == "" or " | " in line.text or _is_packed(cells)):
        return []
    return cells[not cells[0].text : len(cells) - (not cells[-1].text)]


def _is_packed(cells: Sequence[Cell]) -> bool:
    """Whether the line is like `Plus|40|30`, and not a formula with `|x|` or `P(a|b)` in it."""
    return all(cell.text and "=" not in cell.text and cell.text.count("(") == cell.text.count(")") for cell in cells)


def _at_tabs(line: Line) -> list[Cell]:
    bullet = BULLET.match(line.text)
    return _cut(line, _TAB) if "\t" in line.text[bullet.end() if bullet else 0 :].strip() else []


def _at_spaces(line: Line) -> list[Cell]:
    bullet = BULLET.match(line.text)
    return _cut(line, _SPACES) if _SPACES.search(line.text, bullet.end() if bullet else 0) else []


def _at_commas(line: Line) -> list[Cell]:
    """A line of CSV has no space after a comma. "1,200" alone is a number."""
    cells = _cut(line, _COMMA) if ", " not in line.text and '"' not in line.text else []
    return cells if len(cells) > 1 and all(len(cell.text) <= _MAX_LABEL for cell in cells) else []


def _block(lines: Sequence[Line], start: int, split: Callable[[Line], list[Cell]]) -> list[_Split]:
    """The lines from `start` that `split` divides, with the rules and the titles of groups between them."""
    block: list[_Split] = []
    for at in range(start, len(lines)):
        line = lines[at]
        if line.is_rule and block:
            block.append(_Split(line, []))
        elif not line.is_rule and (cells := split(line)):
            block.append(_Split(line, cells))
        elif block and split in (_at_tabs, _at_spaces) and _titles_rows(line, lines[at + 1 : at + 2], split):
            block.append(_Split(line, [Cell(line.text.strip(), *line.span)]))
        else:
            break
    return block


def _titles_rows(line: Line, following: Sequence[Line], split: Callable[[Line], list[Cell]]) -> bool:
    """Whether it is a short line above a row of amounts. Above a row of headers, it is the next table's caption."""
    below = split(following[0]) if following else []
    return 0 < len(line.text.strip()) <= _MAX_LABEL and any(_AMOUNT.match(cell.text) for cell in below[1:])


def _is_table(block: Sequence[_Split], split: Callable[[Line], list[Cell]]) -> bool:
    rows = [cells for _, cells in block if len(cells) > 1]
    if len(rows) < 2:
        return False
    if split is _at_commas:
        return len({len(cells) for cells in rows}) == 1 and not any(cell.text[:1].isdigit() for cell in rows[0][:2])
    if split is not _at_spaces:
        return True
    # Stray double spaces do not line up, and the cells of a table do, on the left or on the right.
    lefts = Counter(cells[-1].start - line.start for line, cells in block if len(cells) > 1)
    rights = Counter(cells[-1].end - line.start for line, cells in block if len(cells) > 1)
    is_regular = len(rows) > 2 and len({len(cells) for cells in rows[1:]}) == 1 and len(rows[-1]) > 2
    return is_regular or max(*lefts.values(), *rights.values()) > 1 or any(not cells for _, cells in block)


def _table(block: Sequence[_Split], caption: tuple[str, ...], *, aligned: bool) -> Table:
    written = [split for split in block if split.cells]
    counts = Counter(len(cells) for _, cells in written[1:] if len(cells) > 1)
    width = max(len(written[0].cells), max(counts, key=lambda count: (counts[count], count), default=0))
    full = [split for split in written if len(split.cells) == width]
    placed = [
        _by_position(split, full) if aligned else _by_order(split, width, n == 0) for n, split in enumerate(written)
    ]
    depth = _header_depth(block, [cells for cells, _ in placed])
    columns = _columns([cells for cells, _ in placed[:depth]], width)
    headers_fit = all(fits for _, fits in placed[:depth])
    rows, group, header = [], "", ""
    for (line, _), (cells, fits) in zip(written[depth:], placed[depth:], strict=True):
        if cells[0].text and not any(cell.text for cell in cells[1:]):
            group = cells[0].text
        header = cells[0].text or header
        rows.append(Row(tuple(cells), line.span, header, group, ragged=not (fits and headers_fit)))
    span = block[0].line.span[0], block[-1].line.span[1]
    return Table(span, columns, tuple(rows), caption, tuple(line.span for line, _ in written[:depth]))


def _by_order(split: _Split, width: int, is_first: bool) -> tuple[list[Cell], bool]:
    """A cell for each column, and whether they fit. A first line that is one short lacks the corner."""
    line, cells = split
    blank = Cell("", line.start, line.start)
    if is_first and len(cells) == width - 1:
        return [blank, *cells], True
    if len(cells) > width:  # tabs that only pad, or a currency sign in a cell of its own
        cells = [cell for cell in cells if cell.text not in ("", "$", "€", "£")] or [blank]
    return (cells + [blank] * width)[: max(width, len(cells))], len(cells) in (1, width)


def _by_position(split: _Split, full: Sequence[_Split]) -> tuple[list[Cell], bool]:
    """The same for aligned columns, where a short row's cells go to the columns that they stand in."""
    line, cells = split
    width = len(full[0].cells)
    if len(cells) >= width or len(cells) == 1:
        return _by_order(split, width, is_first=False)
    placed, fits = [Cell("", line.start, line.start)] * width, True
    for cell in cells:
        start, end = cell.start - line.start, cell.end - line.start
        under = {
            column
            for other in full[:20]
            for column, above in enumerate(other.cells)
            if above.start - other.line.start < end and start < above.end - other.line.start
        }
        if not under or placed[min(under)].text:
            return _by_order(split, width, is_first=line.start < full[0].line.start)
        placed[min(under)] = cell
        fits = fits and (len(under) == 1 or not _AMOUNT.match(cell.text))
    return placed, fits


def _header_depth(block: Sequence[_Split], rows: Sequence[Sequence[Cell]]) -> int:
    """How many rows are headers: none in a bare list of names and values, and two under one that spans columns."""
    if len(rows[0]) == 2 and block[1].cells and rows[0][0].text and _AMOUNT.match(rows[0][1].text):
        return 0
    above = [cell.text for cell in rows[0][1:]]
    spans_columns = "" in above or len(set(above)) < len(above) or not rows[1][0].text
    below = [cell.text for cell in rows[1][1:]]
    return 2 if len(rows) > 2 and spans_columns and all(below) and not any(map(_AMOUNT.match, below)) else 1


def _columns(headers: Sequence[Sequence[Cell]], width: int) -> tuple[str, ...]:
    """The header of each column. In an upper row, a header also covers the blank cells to its right."""
    columns = [""] * width
    for row in headers:
        covering = ""
        for column, cell in enumerate(row[:width]):
            covering = cell.text or (covering if column > 1 and row is not headers[-1] else "")
            columns[column] = f"{columns[column]} {covering}".strip()
    return tuple(columns)


def _lines_above(above: Sequence[Line]) -> list[str]:
    """The last three lines before a table, back to its heading."""
    caption: list[str] = []
    for line in reversed(above):
        if not (line.is_blank or line.is_rule):
            caption.insert(0, line.text.strip()[-_MAX_CAPTION:])
        if len(caption) == 3 or 0 < line.heading_level <= 6:
            break
    return caption


def _notes(lines: Sequence[Line], end: int) -> Iterator[str]:
    """The footnotes below a table. A line that leads to another table is not one."""
    below = [line for line in lines[end : end + 6] if not line.is_blank]
    for line, following in zip(below, [*below[1:], Line("", 0)], strict=False):
        if not _NOTE.match(line.text) or line.heading_level or _at_bars(following) or _at_tabs(following):
            return
        yield line.text.strip()[:_MAX_CAPTION]
