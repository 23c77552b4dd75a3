"""A premise against the table that it quotes.

Each fact of the premise must name a row and a column, by the words of their headers or by conditions that lie within
their bands. That cell must then agree with it. So `fee(family) = $20` fails if $20 stands elsewhere in the row.
"""

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from proofweave.faithfulness.bands import Band, allowed_by, band_of, holding
from proofweave.faithfulness.finding import FAITHFUL, Finding, assumption, gravest, unfaithful
from proofweave.faithfulness.formula import MAX_NODES, numbers_in
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.table_cells import (
    HIGH_END,
    LOW_END,
    Grid,
    grid_of,
    is_prose,
    numbers_given,
    truth_of,
    without_arguments,
)
from proofweave.faithfulness.table_facts import Fact, facts_of, variables_of
from proofweave.faithfulness.table_labels import (
    MAXIMUM,
    MINIMUM,
    UNIT_WORDS,
    Words,
    best_named,
    respelt,
    words_in_term,
    words_of,
)
from proofweave.syntax.tree import Node, Statement
from proofweave.syntax.units import parse_unit
from proofweave.text.outline import Outline
from proofweave.text.tables import Table

MAX_CELLS = 5_000
_NO_FACTS = assumption("A formula from a table must give each value by a fact or a rule.")


class Spot(NamedTuple):
    row: int
    column: int


def check_table(
    statement: Statement, outline: Outline, start: int, end: int, as_prose: Callable[[Passage], Finding]
) -> Finding | None:
    """Compare a restated premise with the table that its quote, `start` to `end`, is in. None if it is in none.

    A cell that holds a sentence goes to `as_prose`, after its headers.
    """
    table = outline.table_at(start, end)
    quoted = _quoted_cells(table, start, end) if table else []
    if table is None or not quoted:
        return None
    if len(table.rows) * len(table.columns) > MAX_CELLS:
        return assumption(f"Its table has over {MAX_CELLS:,} cells, too many to compare. Give it as `data`.")
    grid, rows = grid_of(table, outline), {spot.row for spot in quoted}
    if any(table.rows[row].ragged for row in rows):
        return assumption("The cells of its row do not line up with the table's headers.")
    facts = facts_of(statement) if len(list(statement.walk())) <= MAX_NODES else None
    if facts is None:
        sentences = {spot for spot in quoted if is_prose(grid.cell(*spot))}
        return _with_prose([] if sentences else [_NO_FACTS], sentences, grid, as_prose)
    variables = variables_of(statement)
    outcomes = [_Lookup(grid, fact, variables, rows).outcome() for fact in facts]
    findings = [outcome for outcome in outcomes if isinstance(outcome, Finding)]
    return _with_prose(findings, {outcome for outcome in outcomes if isinstance(outcome, Spot)}, grid, as_prose)


def _with_prose(
    findings: list[Finding], sentences: set[Spot], grid: Grid, as_prose: Callable[[Passage], Finding]
) -> Finding:
    if len(sentences) > 1 or (sentences and FAITHFUL in findings):
        findings.append(assumption("A cell that holds a sentence needs a premise of its own."))
    return gravest([*findings, *(as_prose(grid.as_sentence(*spot)) for spot in sentences if len(sentences) == 1)])


def _quoted_cells(table: Table, start: int, end: int) -> list[Spot]:
    """The cells that the quote touches. Fields such as "Age: 40 | Weight: 70 kg" name themselves, and are prose."""
    touched = {
        Spot(row, column): cell.text
        for row, line in enumerate(table.rows)
        if line.span[0] < end and start < line.span[1]
        for column, cell in enumerate(line.cells[: len(table.columns)])
        if cell.start < end and start < cell.end
    }
    return [] if all(": " in text[:40] for text in touched.values()) else list(touched)


class _Axis(NamedTuple):
    """Headers that may be bands: the cells of a `column`, or with none, the headers of the columns."""

    column: int | None
    title: Words
    bands: list[Band | None]


class _Lookup:
    """The search for the cell that one fact speaks of."""

    def __init__(self, grid: Grid, fact: Fact, variables: set[str], quoted_rows: set[int]) -> None:
        self.grid, self.fact, self.variables, self.quoted_rows = grid, fact, variables, quoted_rows
        self.result = fact.result.node
        self.is_atom = self.result.op == "name"
        self.subject = self.result if self.is_atom else self.result.args[0]
        self.comparison = without_arguments(self.result)
        self.numbers = set() if self.is_atom else set(numbers_in(self.comparison.args[1]))
        self.words = self._naming_words()
        self.rows, self.columns = set(range(len(grid.rows))), set(range(len(grid.columns)))
        self.banded: set[int | None] = set()  # the axes that conditions have picked from
        self.shown = f"`{'not ' if fact.result.negated else ''}{term(self.result).removeprefix('(').removesuffix(')')}`"

    def _words(self, node: Node) -> Words:
        return respelt(words_in_term(node, self.variables), self.grid.vocabulary)

    def _naming_words(self) -> Words:
        words = set(self._words(self.subject))
        if self.numbers and self.result.op in ("<=", ">="):
            words.add(MAXIMUM if self.result.op == "<=" else MINIMUM)
        for node, negated in self.fact.conditions:
            if negated or node.op == "!=":
                words |= {f"not {word}" for word in self._words(node)}
            elif node.op == "name" or (node.op == "=" and node.args[1].op == "name"):
                words |= self._words(node)
        return frozenset(words)

    def outcome(self) -> Finding | Spot:
        """The finding, or the cell if that is prose."""
        if self.result.op == "in":
            return assumption("A formula from a table must give each end of a range by a comparison.")
        for subject, allowed in allowed_by(self.fact.conditions):
            if not self._narrow(subject, allowed):
                return unfaithful(f"The formula's condition on `{term(subject)}` fits none of the table's ranges.")
        rows = best_named({row: self.grid.rows[row] for row in sorted(self.rows)}, self.words)
        columns = self._best_columns(rows)
        spots = [Spot(*pair) for pair in product(rows, columns)]
        if not spots or not self._names(rows, columns) or self._names_other_row(rows):
            return self._unnamed()
        if len(spots) == 1 and is_prose(self.grid.cell(*spots[0])):
            return self._if_quoted(spots) or spots[0]
        return self._against(spots)

    def _narrow(self, subject: Node, allowed: Band) -> bool:
        """Keep the rows or columns whose band holds all that a condition allows. False if there are bands, and none."""
        is_variable = subject.text in self.variables  # A, in `age(P, A), A >= 18`
        words = self.words if is_variable else self._words(subject)
        axes = [axis for axis in self._axes() if any(band and band.measures_like(allowed) for band in axis.bands)]
        titled = [axis for axis in axes if axis.title & words]
        if not titled and allowed.unit:
            titled = [axis for axis in axes if any(band and band.unit for band in axis.bands)]
        for axis in titled:
            if found := holding(axis.bands, allowed):
                (self.columns if axis.column is None else self.rows).intersection_update(found)
                self.banded.add(axis.column)
                return True
        return not titled

    def _axes(self) -> Iterable[_Axis]:
        grid = self.grid
        for column, label in enumerate(grid.columns):
            if column not in self.banded:
                bands = grid.bands(column)
                yield _Axis(column, self._title(label.more if column else grid.caption_words, bands), bands)
        if None not in self.banded:
            bands = [None, *(band_of(grid.header(column)) for column in range(1, len(grid.columns)))]
            yield _Axis(None, self._title(grid.caption_words.union(*(c.more for c in grid.columns)), bands), bands)

    @staticmethod
    def _title(words: Words, bands: list[Band | None]) -> Words:
        """Bands in years are ages, and bands of years are years, though the table may not say so."""
        ages = any(band and band.unit and band.unit.text == "year" for band in bands)
        years = any(band and band.low == band.high and 1900 <= band.low[0] < 2100 for band in bands)
        return words | words_of("age" if ages else "year" if years else "")

    def _best_columns(self, rows: list[int]) -> list[int]:
        """The first column names the rows, so it is the last choice."""
        grid = self.grid
        able = [column for column in sorted(self.columns) if self._may_hold(rows, column)]
        named = [column for column in able if grid.columns[column].more & self.words]
        if self.is_atom and not any(named):  # `red(apple)`: the cell has the predicate's word
            own = respelt(words_of(self.result.text), grid.vocabulary)
            holding_it = [column for column in able if rows and words_of(grid.text(rows[0], column)) & own]
            if any(holding_it) or (holding_it and self.banded):
                return holding_it[-1:]
        others = [column for column in able if column]
        if named == [0] and (not others or grid.columns[0].own <= self._own_words):
            return named
        return best_named({column: grid.columns[column] for column in others}, self.words)

    @property
    def _own_words(self) -> Words:
        """The words of the function or predicate, without those of its arguments."""
        return self._words(without_arguments(self.subject))

    def _may_hold(self, rows: list[int], column: int) -> bool:
        """Whether a column is of the result's kind: it has amounts, and none in a unit of another dimension."""
        if not self.numbers or not rows:
            return True
        cell = self.grid.cell(rows[0], column)
        theirs = [parse_unit(mention.measure.parts[0]) for mention in cell.mentions if mention.measure]
        ours = {base for number in self.numbers if number.unit for base, _ in number.unit.dimension}
        is_other = ours and theirs and not any(unit is None or ours & dict(unit.dimension).keys() for unit in theirs)
        is_named = self.grid.columns[column].more & self.words or not self.grid.columns[column].own
        return bool(is_named or not is_other) and column not in self.banded and self.grid.has_amounts(column)

    def _names(self, rows: list[int], columns: list[int]) -> bool:
        """Whether the formula speaks of these rows and columns, and did not just fail to name any other."""
        grid, row, column = self.grid, self.grid.rows[rows[0]], self.grid.columns[columns[0]]
        is_all = self._own_words - UNIT_WORDS - LOW_END - HIGH_END <= row.more | column.more | grid.caption_words
        has_row = len(grid.rows) == 1 or bool(self.banded - {None}) or row.is_named(self.words, exhaustive=is_all)
        has_column = None in self.banded or column.is_named(self.words, exhaustive=is_all)
        is_only = len(columns) == 1 and is_all and not column.more & self.words
        return has_row and (has_column or (is_only and (self.is_atom or len(grid.columns) == 2)))

    def _names_other_row(self, rows: list[int]) -> bool:
        """Whether its conditions pick one row, and its words another."""
        named = {n for n, label in enumerate(self.grid.rows) if label.own and label.own <= self.words}
        return bool(named and self.banded - {None}) and named.isdisjoint(rows)

    def _unnamed(self) -> Finding:
        return assumption(
            f"{self.shown} does not say which cell of the table it is. Use the words of both its headers."
        )

    def _if_quoted(self, spots: list[Spot]) -> Finding | None:
        if self.quoted_rows.isdisjoint(spot.row for spot in spots):
            return assumption(f"{self.shown} is about {self.grid.where(*spots[0])}, but its quote is another row.")
        return None

    def _against(self, spots: list[Spot]) -> Finding:
        """All the cells that the fact may mean must agree with it."""
        agreements = [self._agrees(spot) for spot in spots]
        if all(agreement is False for agreement in agreements):
            spot = next((spot for spot in spots if spot.row in self.quoted_rows), spots[0])
            cell = self.grid.cell(*spot)
            said = cell.show(cell.mentions[0]) if cell.mentions and cell.mentions[0].scale > 1 else f'"{cell.text}"'
            return unfaithful(f"The table has {said} for {self.grid.where(*spot)}, but the formula has {self.shown}.")
        if not all(agreements):
            return self._unnamed()
        if left := self.numbers.difference(*map(self._given, spots)):
            return assumption(f"The table does not account for the number {min(map(term, left))}.")
        if noted := [spot for spot in spots if self.grid.has_footnote(*spot)]:
            return assumption(f"The cell for {self.grid.where(*noted[0])} has a footnote, which may qualify it.")
        return self._if_quoted(spots) or FAITHFUL

    def _given(self, spot: Spot) -> set[Node]:
        if not self.numbers:
            return set()
        return numbers_given(self.comparison, self.grid.cell(*spot), self.grid.limit(*spot))

    def _agrees(self, spot: Spot) -> bool | None:
        """None if the cell does not show it either way."""
        cell = self.grid.cell(*spot)
        if is_prose(cell) or not cell.keys:
            return None
        if self.numbers:
            return None if self.result.op == "!=" else bool(self._given(spot))
        if self.is_atom:
            truth = truth_of(cell, self.words | words_in_term(self.result, self.variables))
            return None if truth is None else truth != self.fact.result.negated
        value, own = words_in_term(self.result.args[1], self.variables), words_of(cell.text)
        if self.result.op != "=" or self.result.args[1].args or not value:
            return None
        value = respelt(value, own)
        return True if own <= value else None if own & value else False
