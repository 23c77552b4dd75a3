"""Finds the calculations that a text asserts, and gives the closed claim of each link."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from proofweave.calculations.chains import Chain, find_chains
from proofweave.calculations.doubts import WrittenLink, is_calculation, may_be_no_slip
from proofweave.calculations.formulas import Reading, value, write
from proofweave.calculations.links import Claim, Link, Work, as_term, claim_of
from proofweave.calculations.names import Names, name_of
from proofweave.calculations.stance import (
    Setting,
    has_retraction,
    setting_of,
    speaks_of_percent,
    speaks_of_scale,
    uses_other_arithmetic,
)
from proofweave.calculations.symbols import CALCULATOR_MARK, symbols_of
from proofweave.calculations.terms import Term, parse_side
from proofweave.runtime.stages import raise_if_cancelled
from proofweave.text.languages import language, language_of

MAX_CHARACTERS = 50_000
MAX_LINKS = 500
MAX_SYMBOLS = 10_000  # numbers and operations in all, with names written out
MAX_WORK = 60_000  # characters of the formulas that are worked out, over all the readings tried
_WITH_UNITS = Reading(units=True)


@dataclass(frozen=True, slots=True)
class Calculation:
    """One link of a written chain, at `steps[step][start:end]`.

    `claim` is a closed formula that is true exactly when the link is acceptable. If it is not, `expected` is the value
    of its left side; a comparison has none. `plain` is the link in plain notation, with the values of its names put in.
    """

    step: int
    start: int
    end: int
    claim: str
    expected: str | None
    plain: str


class Found(NamedTuple):
    """The links of a text, and how many of its characters lay past the limits and were not read."""

    calculations: list[Calculation]
    unread: int


def find_calculations(steps: list[str], question: str = "") -> list[Calculation]:
    """The links that were read whole, in order. What is past the limits, or not surely asserted, is left out."""
    return read_calculations(steps, question).calculations


def read_calculations(steps: list[str], question: str = "") -> Found:
    kept, room = [], MAX_CHARACTERS
    for step in steps:
        if len(step) > room:  # cut at the end of a paragraph or sentence, never inside a calculation
            kept.append(step[: max(step.rfind("\n\n", 0, room), step.rfind(". ", 0, room), 0)])
            break
        kept.append(step)
        room -= len(step)
    reader = _Reader(kept, question[:MAX_CHARACTERS])
    read = reader.read()
    return Found(reader.standing(), sum(map(len, steps)) - read)


class _Checked(NamedTuple):
    calculation: Calculation
    holds: bool
    left: str  # its left side, as a formula


class _Context(NamedTuple):
    """Where a chain stands. `gap` is the text since the last one, and `is_marked` says that it is like `<<2*3=6>>`."""

    step: int
    setting: Setting
    gap: str
    is_marked: bool


@dataclass(slots=True)
class _Reader:
    steps: list[str]
    question: str
    names: Names = field(default_factory=Names)
    titles: set[str] = field(default_factory=set)
    rounded: dict[str, Term] = field(default_factory=dict)  # results as shown, with their exact values
    checked: list[_Checked] = field(default_factory=list)
    redone: dict[str, int] = field(default_factory=dict)  # how many were checked when a left side was last done right
    links_left: int = MAX_LINKS
    symbols_left: int = MAX_SYMBOLS
    work: Work = field(default_factory=lambda: Work(MAX_WORK))
    decimal_mark: str = "."
    has_scale: bool = False
    asks_percent: bool = False
    other_arithmetic: bool = False

    def read(self) -> int:
        """Check the steps until a limit is reached, and give the number of characters read."""
        tables = language(language_of(" ".join([self.question[:500], *self.steps])))
        self.decimal_mark = tables.decimal_mark if tables else "."
        self.has_scale = any(map(speaks_of_scale, [self.question, *self.steps]))
        self.asks_percent = speaks_of_percent(self.question)
        self.other_arithmetic = uses_other_arithmetic(self.question)
        gap, read = "", 0
        for index, (step, following) in enumerate(zip(self.steps, [*self.steps[1:], ""], strict=False)):
            raise_if_cancelled()
            self.other_arithmetic = self.other_arithmetic or uses_other_arithmetic(step)
            done = 0
            for chain, is_marked in self._chains(step):
                raise_if_cancelled()
                start, end = _span(chain, 0, len(chain.relations))
                setting = setting_of(step, start, end, following)
                stopped_at = self._check_chain(
                    chain, _Context(index, setting, (gap + step[done:start])[-200:], is_marked)
                )
                if stopped_at is not None:
                    return read + stopped_at
                gap, done = "", max(done, end)
            gap, read = f"{gap}{step[done:]}\n"[-200:], read + len(step)
        return read

    def _chains(self, step: str) -> Iterator[tuple[Chain, bool]]:
        """The chains of the text, and those of its calculator marks, which are read apart."""
        visible = symbols_of(CALCULATOR_MARK.sub(lambda mark: " " * len(mark[0]), step), decimal_mark=self.decimal_mark)
        chains = [(chain, False) for chain in islice(find_chains(visible, self.titles), MAX_LINKS + 1)]
        for mark in islice(CALCULATOR_MARK.finditer(step), MAX_LINKS + 1):
            chains += [(chain, True) for chain in find_chains(symbols_of(step, *mark.span(1)), set())]
        yield from sorted(chains, key=lambda pair: pair[0].relations[0].start)

    def _check_chain(self, chain: Chain, context: _Context) -> int | None:
        """Check each link, and learn the chain's name. If a limit cuts that short, give the offset that was reached."""
        values, name = self.names.usable(chain), name_of(chain)
        sides: list[list[Term]] = []
        for side in chain.sides[: self.links_left + 1]:
            if self.symbols_left > 0:
                sides.append(parse_side(side, values))
                self.symbols_left -= sum(1 for term in sides[-1] for _ in term.walk())
        self.links_left -= len(sides[1:])
        lead, results = context.setting.before, sides[1] if len(sides) > 1 else []
        worked_out = bool(name and results) and self.names.is_worked_out_by(name, results[0], lead, context.gap)
        if name and sides:
            sides[0] = [self.names.values[name]] if worked_out else []
        for index in range(len(chain.relations)):
            if index + 1 < len(sides) and sides[index] and sides[index + 1]:
                self._check_link(chain, index, sides[index], sides[index + 1], context)
            if index + 1 >= len(sides) or self.work.left <= 0:
                return _span(chain, index, index + 1)[0]
        if not context.is_marked:
            self.names.learn(chain, sides, lead, worked_out)
        return None

    def _check_link(self, chain: Chain, index: int, lefts: list[Term], rights: list[Term], context: _Context) -> None:
        written, setting = WrittenLink(chain, index, lefts[0], rights[0]), context.setting
        if not is_calculation(written):
            return
        link = self._link(written, lefts, rights, setting)
        claim = claim_of(link)
        if claim is None:
            return
        if claim.holds:
            self.redone[write(written.left)] = len(self.checked)
        elif self.other_arithmetic or may_be_no_slip(written, setting, self.names.declared, has_scale=self.has_scale):
            return
        if setting.asserted:
            self._record(_span(chain, index, index + 1), claim, written, context)
            if link.relation in ("=", "~=") and claim.holds:
                self._remember_rounding(written.left, written.right)

    def _link(self, written: WrittenLink, lefts: list[Term], rights: list[Term], setting: Setting) -> Link:
        chain, relation = written.chain, written.relation
        if relation == "=" and setting.rough and written.right.number:
            relation = "~="
        ends_in_fraction = written.index == len(chain.relations) - 1 and written.right.op == "/"
        may_run_on = written.theirs[0].kind != "open" and not ends_in_fraction
        labels = " ".join(symbol.text for side in chain.sides for symbol in side if symbol.kind == "label")
        percent = self.asks_percent or speaks_of_percent(f"{setting.before} {setting.after} {labels}")
        return Link(lefts, relation, rights, setting.rounds_up, may_run_on, self.rounded, percent, self.work)

    def _record(self, span: tuple[int, int], claim: Claim, written: WrittenLink, context: _Context) -> None:
        """A calculator mark that repeats the text around it counts once."""
        last = self.checked[-1].calculation if self.checked and context.is_marked else None
        if not (last and (last.step, last.claim) == (context.step, claim.formula) and last.end > span[0]):
            plain = f"{write(written.left, _WITH_UNITS)} {written.relation} {write(written.right, _WITH_UNITS)}"
            calculation = Calculation(context.step, *span, claim.formula, claim.expected, plain)
            self.checked.append(_Checked(calculation, claim.holds, write(written.left)))

    def _remember_rounding(self, left: Term, right: Term) -> None:
        """Later steps may show a result rounded, yet work with all its digits."""
        number, exact = right.number, value(left)
        if number and exact is not None and exact != value(right) and "." in number.digits:
            shown = value(number) or 0
            for scaled in (abs(exact), abs(exact) * 100):
                if abs(scaled - shown) < 1 and len(str(scaled)) < 80:
                    self.rounded[number.digits] = as_term(scaled)

    def standing(self) -> list[Calculation]:
        """Leave out the slips that the writer later owns up to and works out again."""
        last_doubt = max((index for index, step in enumerate(self.steps) if has_retraction(step)), default=-1)
        return [
            calculation
            for index, (calculation, holds, left) in enumerate(self.checked)
            if holds or self.redone.get(left, 0) <= index or calculation.step > last_doubt
        ]


def _span(chain: Chain, first: int, last: int) -> tuple[int, int]:
    """The offsets from the side `first` to the side `last`. A side that was not seen whole has none of its own."""
    opening = chain.sides[first][0] if chain.sides[first] else chain.relations[first]
    closing = chain.sides[last][-1] if chain.sides[last] else chain.relations[last - 1]
    return opening.start, closing.end
