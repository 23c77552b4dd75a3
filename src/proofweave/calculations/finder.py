"""Finds the calculations that a text asserts, and gives the closed claim of each link."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from proofweave.calculations.chains import Chain, find_chains
from proofweave.calculations.formulas import value, write
from proofweave.calculations.links import Claim, Link, Work, as_term, claim_of
from proofweave.calculations.names import Names, name_of
from proofweave.calculations.stance import (
    Setting,
    has_retraction,
    setting_of,
    speaks_of_percent,
    speaks_of_scale,
    tells_time,
    uses_other_arithmetic,
)
from proofweave.calculations.terms import Term, parse_side
from proofweave.calculations.tokens import MARK, Token, tokenize
from proofweave.runtime.stages import raise_if_cancelled

MOST_CHARACTERS = 50_000
MOST_LINKS = 500
MOST_SYMBOLS = 10_000  # numbers and operations in all, with names written out
MOST_WORK = 60_000  # characters of the formulas that are worked out, over all the readings tried


@dataclass(frozen=True, slots=True)
class Calculation:
    """One link of a written chain, at `steps[step][start:end]`.

    `claim` is a closed formula that is true exactly when the link is acceptable. If it is not, `expected` is the value
    of its left side; a comparison has none.
    """

    step: int
    start: int
    end: int
    claim: str
    expected: str | None


def find_calculations(steps: list[str], question: str = "") -> list[Calculation]:
    """The links that were read whole, in order. What is past the limits, or not surely asserted, is left out."""
    kept, room = [], MOST_CHARACTERS
    for step in steps:
        if len(step) > room:  # cut at the end of a line or sentence, never inside a calculation
            kept.append(step[: max(step.rfind("\n\n", 0, room), step.rfind(". ", 0, room), 0)])
            break
        kept.append(step)
        room -= len(step)
    return _Reader(kept, question[:MOST_CHARACTERS]).read()


@dataclass(slots=True)
class _Reader:
    steps: list[str]
    question: str
    names: Names = field(default_factory=Names)
    titles: set[str] = field(default_factory=set)
    carried: dict[str, Term] = field(default_factory=dict)
    found: list[tuple[Calculation, bool, str]] = field(default_factory=list)  # with its truth and its left side
    redone: dict[str, int] = field(default_factory=dict)  # how much was found when each left side was last done right
    budget: int = MOST_LINKS
    symbols: int = MOST_SYMBOLS
    work: Work = field(default_factory=lambda: Work(MOST_WORK))
    has_scale: bool = False
    asks_percent: bool = False

    def read(self) -> list[Calculation]:
        self.has_scale = any(map(speaks_of_scale, [self.question, *self.steps]))
        self.asks_percent = speaks_of_percent(self.question)
        other_arithmetic = uses_other_arithmetic(self.question)
        gap = ""
        for index, step in enumerate(self.steps):
            raise_if_cancelled()
            other_arithmetic = other_arithmetic or uses_other_arithmetic(step)
            following = self.steps[index + 1] if index + 1 < len(self.steps) else ""
            done = 0
            for chain, marked in self._chains(step):
                raise_if_cancelled()
                if self.budget <= 0 or self.symbols <= 0 or self.work.left <= 0:
                    break
                start, end = _span(chain, 0, len(chain.relations))
                setting = setting_of(step, start, end, following)
                self._chain(index, chain, setting, (gap + step[done:start])[-200:], marked, other_arithmetic)
                gap, done = "", max(done, end)
            gap = f"{gap}{step[done:]}\n"[-200:]
        return self._standing()

    def _chains(self, step: str) -> Iterator[tuple[Chain, bool]]:
        """The chains of the text, and those of its calculator marks, `<<2*3=6>>`, which are read apart."""
        visible = MARK.sub(lambda match: " " * len(match[0]), step)
        chains = [(chain, False) for chain in islice(find_chains(tokenize(visible), self.titles), MOST_LINKS)]
        for mark in islice(MARK.finditer(step), MOST_LINKS):
            chains += [(chain, True) for chain in find_chains(tokenize(step, *mark.span(1)), set())]
        yield from sorted(chains, key=lambda pair: pair[0].relations[0].start)

    def _chain(self, step: int, chain: Chain, setting: Setting, gap: str, marked: bool, other: bool) -> None:
        values, name = self.names.usable(chain), name_of(chain)
        sides: list[list[Term]] = []
        for side in chain.sides[: self.budget + 1]:
            sides.append(parse_side(side, values) if self.symbols > 0 else [])
            self.symbols -= sum(1 for term in sides[-1] for _ in term.walk())
        self.budget -= len(chain.relations)
        worked_out = bool(name and sides[1]) and self.names.is_worked_out_by(name, sides[1][0], setting.before, gap)
        if name:
            sides[0] = [self.names.values[name]] if worked_out else []
        asserted = setting.asserted
        percent = self.asks_percent or speaks_of_percent(f"{setting.before} {setting.after} {_words(chain)}")
        for index, relation in enumerate(chain.relations[: len(sides) - 1]):
            lefts, rights = sides[index], sides[index + 1]
            if not (lefts and rights) or not self._is_calculation(chain, index, lefts[0], rights[0]):
                continue
            kind = "=" if relation.text == "is" else relation.text
            kind = "~=" if kind == "=" and setting.rough and rights[0].number else kind
            final_fraction = index == len(chain.relations) - 1 and rights[0].op == "/"
            may_run_on = chain.sides[index + 1][0].kind != "open" and not final_fraction
            claim = claim_of(Link(lefts, kind, rights, setting.rounds_up, may_run_on, self.carried, percent, self.work))
            if not claim:
                continue
            if claim.holds:
                self.redone[write(lefts[0])] = len(self.found)
            if asserted and (claim.holds or not (other or self._is_doubtful(chain, index, lefts[0], rights[0]))):
                self._record(step, _span(chain, index, index + 1), claim, lefts[0], marked)
                if kind in ("=", "~=") and claim.holds:
                    self._carry(lefts[0], rights[0])
        if not marked and len(sides) == len(chain.sides):
            self.names.learn(chain, sides, setting.before, worked_out)

    def _is_calculation(self, chain: Chain, index: int, left: Term, right: Term) -> bool:
        """Is there arithmetic here? "5 apples = $10" and "Day 2 = 3 * 4" only attach a value to a thing."""
        if not left.number or (index == 0 and name_of(chain)) or any(t.kind == "name" for t in chain.sides[index]):
            return True
        starts_well = index > 0 or chain.opens_clause
        if chain.relations[index].text not in ("=", "~="):
            return starts_well
        if left.labels and right.number:  # a conversion
            ours, theirs = (side.labels[0].unit if side.labels else None for side in (left, right))
            return bool(ours and theirs and ours.factor != theirs.factor)
        if right.number:
            return left.has("%") != right.has("%") or index > 0
        return starts_well

    def _is_doubtful(self, chain: Chain, index: int, left: Term, right: Term) -> bool:
        """Could a link that fails be something other than a slip?"""
        ours, theirs = chain.sides[index], chain.sides[index + 1]
        used = [{token.text for token in side if token.kind == "name"} for side in (ours, theirs)]
        # A name that was never declared may have changed its meaning since it was given a value.
        continued = index == 0 and bool(name_of(chain))
        if used[1] - self.names.declared or (used[0] - self.names.declared and not (right.number or continued)):
            return True
        if any(tells_time(f"0 {label.text}") for label in (*left.labels, *right.labels)):
            return True
        if _is_pair(ours, "-") and (value(left) or 0) < 0 <= (value(right) or 0):
            # A range, as in "65-74 = 1 point", unless it is a difference that has lost its sign.
            scored = theirs[0].text == "+" or any(label.noun in ("point", "pt") for label in right.labels)
            return scored or bool(left.labels) or value(left) != -(value(right) or 0)
        if _is_pair(ours, "-") and _is_pair(theirs, "-"):  # "10-12 hours = 600-720 minutes"
            return True
        if chain.relations[index].text not in ("=", "~=", "is"):
            # "120/80 < 140/90" is a blood pressure, and "2 cats > 3 dogs" no arithmetic.
            pressures = all(_is_pair(side, "/") and len(side[2].text) > 1 for side in (ours, theirs))
            nouns = [{label.noun for label in side.labels if not label.unit} for side in (left, right)]
            return pressures or nouns[0] != nouns[1] or left.has("%") != right.has("%")
        if not left.number or used[0]:
            return False
        if left.labels and right.number:
            labels = left.labels + right.labels
            measures = {measure for label in labels for measure in label.measures}
            vague = measures & {"day", "week", "month", "year"}  # a working day has 8 hours
            clash = len({label.unit.dimension for label in labels if label.unit}) > 1
            return bool(self.has_scale or vague or clash or not all(label.only_unit for label in labels))
        if right.number:  # "= 20% = 15 pupils" and "= 5 = $10" go on to something else
            same_kind = not right.labels and left.number.money == right.number.money
            return not same_kind or (left.has("%") and (value(right) or 0) >= 1) or (index == 0 and right.has("%"))
        return bool(left.labels) or left.has("%") or (index == 0 and not right.has("+", "-", "*", "^"))

    def _record(self, step: int, span: tuple[int, int], claim: Claim, left: Term, marked: bool) -> None:
        last = self.found[-1][0] if self.found else None
        if not (marked and last and last.step == step and last.claim == claim.formula and last.end > span[0]):
            self.found.append((Calculation(step, *span, claim.formula, claim.expected), claim.holds, write(left)))

    def _carry(self, left: Term, right: Term) -> None:
        """Remember a rounded result: later steps may show it rounded, yet work with all its digits."""
        number, exact = right.number, value(left)
        if number and exact is not None and exact != value(right) and "." in number.digits:
            shown = value(number) or 0
            for scaled in (abs(exact), abs(exact) * 100):
                if abs(scaled - shown) < 1 and len(str(scaled)) < 80:
                    self.carried[number.digits] = as_term(scaled)

    def _standing(self) -> list[Calculation]:
        """Leave out the slips that the writer later owns up to and works out again."""
        last_doubt = max((index for index, step in enumerate(self.steps) if has_retraction(step)), default=-1)
        return [
            calculation
            for index, (calculation, holds, left) in enumerate(self.found)
            if holds or self.redone.get(left, 0) <= index or calculation.step > last_doubt
        ]


def _words(chain: Chain) -> str:
    return " ".join(token.text for side in chain.sides for token in side if token.kind == "label")


def _is_pair(side: list[Token], op: str) -> bool:
    """Is the side two numbers joined by `op` with no spaces, as a range or a reading is written?"""
    parts = [token for token in side if token.kind not in ("label", "percent")]
    return len(parts) == 3 and parts[1].text == op and parts[0].end == parts[1].start == parts[2].start - 1


def _span(chain: Chain, first: int, last: int) -> tuple[int, int]:
    ours, theirs = chain.sides[first], chain.sides[last]
    return (ours[0] if ours else chain.relations[first]).start, (
        theirs[-1] if theirs else chain.relations[last - 1]
    ).end
