"""The cells of a table, read with the units and scales of their headers, and whether one agrees with a formula."""

import re
from dataclasses import replace
from functools import cached_property, lru_cache

from proofweave.faithfulness.bands import Band, band_of
from proofweave.faithfulness.formula import COMPLEMENT, numbers_in, written
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.ranges import is_denied
from proofweave.faithfulness.table_labels import MAXIMUM, MINIMUM, Label, Words, labels_of, words_of
from proofweave.syntax.tree import Node, Statement
from proofweave.text.numbers import Mention
from proofweave.text.outline import Outline
from proofweave.text.scales import NO_FRAME, Frame, frame_of
from proofweave.text.tables import Row, Table
from proofweave.text.translation import english_tokens
from proofweave.text.units import kind_of, read_measure
from proofweave.text.words import FILLER, is_negation, stem, wordset

_YES = wordset("yes y true ✓ ✔ ✅ ☑ included covered available allowed permitted eligible")
_NO = wordset("no n false ✗ ✘ ❌ × none never excluded unavailable prohibited ineligible")
_NOTHING = wordset("free none nil waived - no")
LOW_END, HIGH_END = (
    frozenset(map(stem, text.split())) for text in ("minimum low lower from start", "maximum high upper end")
)
# A caption's scale is not meant for these.
_UNSCALED = re.compile(r"\bper (?:\w+ )?share\b|\b(?:eps|ratio|employees|headcount|number of|year founded)\b", re.I)
_AMOUNT = re.compile(r"(?<![\w.,])(?!(?:19|20)\d\d\b)\d")
_FOOTNOTE = re.compile(r"[^*]+[*†‡]+")
_MAX_LABEL = 60  # characters


class Grid:
    """A table, with a label for each row and column. The corner is the header of the first column."""

    def __init__(self, table: Table, outline: Outline) -> None:
        self.table, self._outline = table, outline
        self.language = outline.language_at(*table.span)
        self._cells: dict[tuple[int, int], Passage] = {}
        self._bands: dict[int, list[Band | None]] = {}

    @cached_property
    def caption_words(self) -> Words:
        headings = (self._outline.text[slice(*span)] for span in self._outline.at(self.table.span[0]).governors)
        return words_of(" ".join((*headings, *self.table.caption, self.table.columns[0])))

    @cached_property
    def rows(self) -> list[Label]:
        headers = ((row.header, words_of(" ".join((row.group, *self._descriptions(row))))) for row in self.table.rows)
        return labels_of(headers, words_of(self.table.columns[0]))

    @cached_property
    def columns(self) -> list[Label]:
        corner, *others = ((header, Words()) for header in self.table.columns)
        return [*labels_of([corner], Words()), *labels_of(others, Words())]

    @cached_property
    def vocabulary(self) -> Words:
        return self.caption_words.union(*(label.more for label in (*self.rows, *self.columns)))

    @staticmethod
    def _descriptions(row: Row) -> list[str]:
        """The cells that help to name a row, as "Adult" and "2025" do in `| Plus | Adult | 2025 | $40 |`."""
        texts = (cell.text for cell in row.cells[1:] if len(cell.text) <= _MAX_LABEL)
        return [text for text in texts if not _AMOUNT.search(text) and text.casefold() not in _YES | _NO]

    def text(self, row: int, column: int) -> str:
        return self.table.rows[row].cells[column].text if column else self.table.rows[row].header

    def where(self, row: int, column: int) -> str:
        headers = (self.table.rows[row].header, self.table.columns[column] if column else "")
        return " under ".join(f'"{header[:_MAX_LABEL]}"' for header in headers if header) or "that cell"

    def has_footnote(self, row: int, column: int) -> bool:
        marked = _FOOTNOTE.fullmatch(self.text(row, column))
        return bool(marked) and any(note[0] in "*†‡" and note[1:2] != "*" for note in self.table.caption)

    def has_amounts(self, column: int) -> bool:
        return any(self.cell(row, column).mentions for row in range(min(len(self.rows), 50)))

    def limit(self, row: int, column: int) -> str:
        """How the headers make a cell a limit: `<=` under "Maximum dose"; otherwise `=`."""
        words = self.columns[column].more | (words_of(self.table.rows[row].header) if column else Words())
        return "=" if (MAXIMUM in words) == (MINIMUM in words) else "<=" if MAXIMUM in words else ">="

    def bands(self, column: int) -> list[Band | None]:
        """The band of each cell of a column."""
        if column not in self._bands:
            cells = ((self.cell(row, column), self.limit(row, column)) for row in range(len(self.rows)))
            self._bands[column] = [None if column and is_prose(cell) else band_of(cell, op) for cell, op in cells]
        return self._bands[column]

    def header(self, column: int) -> Passage:
        """A column's header, as the value of what the corner names: "30 to 59" beside "eGFR (mL/min)"."""
        corner = self._frame(self.table.columns[0])
        frame = corner if corner.scale == 1 else NO_FRAME
        return Passage(self.table.columns[column], language=self.language, frame=frame)

    def cell(self, row: int, column: int) -> Passage:
        if (row, column) not in self._cells:
            text, frame = self.text(row, column), self._frame_of_cell(self.table.rows[row], column)
            self._cells[row, column] = Passage(text[:1000], language=self.language, frame=frame)
        return self._cells[row, column]

    def as_sentence(self, row: int, column: int) -> Passage:
        """A cell of prose after its headers, as in "Plus, Refund: allowed within 30 days"."""
        line = self.table.rows[row]
        headers = (line.group, self.table.columns[0], line.header if column else "", self.table.columns[column])
        lead = " ".join(dict.fromkeys(filter(None, headers))) + ": "
        frame = self._frame_of_cell(line, column)
        return Passage(lead + self.text(row, column), len(lead), language=self.language, frame=frame)

    def _frame(self, text: str) -> Frame:
        return _frame_of_header(text[:1000], self.language)

    def _frame_of_cell(self, row: Row, column: int) -> Frame:
        """The nearest unit and scale win: the row's, its group's, the column's, and then the caption's."""
        own = self._frame(self.table.columns[column])
        if not column:
            return own if own.scale == 1 else NO_FRAME
        outer = NO_FRAME if _UNSCALED.search(f"{row.group} {row.header} {self.table.columns[column]}") else self._outer
        frame = self._frame(row.header).within(self._frame(row.group).within(own.within(outer)))
        for cell in row.cells[column + 1 : column + 3]:  # | Sodium | 140 | mmol/L |
            tokens = english_tokens(cell.text, self.language)
            if (measure := read_measure(tokens, 0)) and measure.end == len(tokens) and len(cell.text) > 1:
                return Frame(1, measure.parts)
        return frame

    @cached_property
    def _outer(self) -> Frame:
        """The corner gives the whole table a scale or a currency. Any other unit is that of the first column."""
        frame = self._outline.frame_at(self.table.span[0])
        for line in self.table.caption:
            frame = self._frame(line).within(frame) if self._frame(line).unit != ("%",) or frame == NO_FRAME else frame
        corner = self._frame(self.table.columns[0])
        return corner.within(frame) if corner.scale > 1 or kind_of("/".join(corner.unit)) == "money" else frame


@lru_cache(maxsize=256)
def _frame_of_header(text: str, language: str) -> Frame:
    return frame_of(english_tokens(text, language))


@lru_cache(maxsize=4)
def grid_of(table: Table, outline: Outline) -> Grid:
    """The premises of a case share the reading of each table."""
    return Grid(table, outline)


def is_prose(cell: Passage) -> bool:
    """Whether a cell says more than one value, as "$40 for members" does and "up to 40 seats" does not."""
    taken = cell.cued.union(*(range(mention.start, mention.stop) for mention in cell.all_mentions))
    rest = [at for at in range(len(cell.keys)) if at not in taken and cell.kind(at) == "word"]
    amounts = [mention for mention in cell.mentions if not mention.optional]
    if not amounts:
        return len(rest) > 3 or bool(cell.zones)
    if len(amounts) > 1 and not all(mention in cell.bounds for mention in amounts):
        return bool(rest)
    rest = [at for at in rest if not (cell.bounds and cell.keys[at] in ("to", "between", "and", "no", "not"))]
    is_noun = (at > amounts[0].start and cell.keys[at] not in FILLER | {"only"} for at in rest)
    return len(rest) > 2 or not all(is_noun) or any(is_negation(cell.keys[at]) for at in rest)


def without_arguments(node: Node) -> Node:
    """The comparison with bare names, since the 2025 of `revenue(2025)` is no value of a cell."""
    return replace(node, args=() if node.op == "name" else tuple(map(without_arguments, node.args)))


def numbers_given(comparison: Node, cell: Passage, limit: str) -> set[Node]:
    """The numbers of a comparison that the cell gives, with the same bound. `limit` is what its headers make of it."""
    value = comparison.args[1]
    if not cell.mentions:
        is_zero = comparison.op == "=" and value.op == "number" and not value.value
        return {value} if is_zero and cell.key(0) in _NOTHING else set()
    found = Matching(Statement("formula", "", (comparison,)), cell).found
    return {
        number
        for number in numbers_in(value)
        if any(_same_bound(comparison, mention, cell, limit) for mention in found[number])
    }


def _same_bound(comparison: Node, mention: Mention, cell: Passage, limit: str) -> bool:
    cue = cell.bounds.get(mention)
    if cue is None:
        return comparison.op in ("=", limit)
    op = COMPLEMENT[cue.op] if is_denied(mention, cell) else cue.op
    if comparison.op != "=" or not written(comparison.args[1]):
        return comparison.op == op
    names_the_end = words_of(comparison.args[0].text) & (HIGH_END if op[0] == "<" else LOW_END)
    return bool(names_the_end) or "threshold" in comparison.args[0].text


def truth_of(cell: Passage, words: Words) -> bool | None:
    """Whether a cell affirms or denies the atom with these words: "Yes", "Not covered", or one of the words itself."""
    keys = [key for key in cell.keys if key not in (".", "*", "\ufe0f")]
    is_denial = len(keys) > 1 and is_negation(keys[0])
    said = " ".join(keys[1:] if is_denial else keys).removeprefix("- ")
    if said in _YES | _NO:
        return (said in _YES) != is_denial
    own = words_of(cell.text)
    if own and own <= words:
        return True
    return False if is_denial and words_of(said) <= words else None
