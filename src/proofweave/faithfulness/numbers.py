"""Matching the numbers and units of a statement with those of its text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from proofweave.faithfulness import ranges
from proofweave.faithfulness.equivalents import Equivalents
from proofweave.faithfulness.equivalents import Number as Number
from proofweave.faithfulness.formula import RELATIONS, all_words, bare_value, numbers_in, written
from proofweave.faithfulness.passage import Passage
from proofweave.syntax.tree import Node, Statement
from proofweave.text.numbers import Mention

_TIMES_POWER = re.compile(r"[×x*] 10 (?:\^ )?(-? ?\d{1,2})")


def _numbers(statement: Statement) -> Iterator[Number]:
    yield from (Number(Node("number", value=chance, text=f"{float(chance):g}")) for chance in statement.chances)
    stack = [Number(node) for node in reversed((*statement.head, *statement.body))]
    while stack:
        place = stack.pop()
        node = place.node
        if node.op in ("number", "date"):
            yield place
        for n, arg in reversed(list(enumerate(node.args))):
            if node.op in RELATIONS and n < 2:
                stack.append(Number(arg, parent=node, opposite=node.args[1 - n], alone=True))
            elif node.op in ("set", "range"):
                stack.append(Number(arg, parent=node, alone=True))
            elif node.op == "neg":
                stack.append(replace(place, node=arg, negative=not place.negative))
            else:
                stack.append(Number(arg, parent=node, divides=node.op == "/" and n > 0, opposite=place.opposite))


class Matching:
    """Which mentions in the text account for each number of the statement.

    found       the mentions of each number, by its node
    used        the mentions that some number stands for
    named       those that a name holds, as `revenue_2025` does
    unused      those of the quote that are left over
    unmatched   the numbers that no mention accounts for
    """

    def __init__(self, statement: Statement, passage: Passage) -> None:
        self.statement, self.passage = statement, passage
        self.words = all_words(statement)
        self.numbers = list(_numbers(statement))
        self._same = Equivalents(self.numbers, self.words, passage).same
        self.found: dict[Node, list[Mention]] = {number.node: self._mentions_of(number) for number in self.numbers}
        self._match_terms()
        self._match_odds()
        self._match_powers_of_ten()
        self.used = {mention for mentions in self.found.values() for mention in mentions}
        self.named = self._in_names()
        self.unused = [m for m in passage.mentions if not (m.optional or m in self.used or m in self.named)]
        self._drop_idle_factors()
        self.unmatched = [n for n in self.numbers if not (self.found[n.node] or self._starts_count(n))]

    def _mentions_of(self, number: Number) -> list[Mention]:
        fitting = [mention for mention in self.passage.mentions if self._stands_for(number, mention)]
        return [mention for mention in fitting if mention.value == number.value] or fitting

    def _stands_for(self, number: Number, mention: Mention) -> bool:
        span = number.parent
        if span is None or span.op != "range":
            return self._same(number, mention)
        end = ranges.end_for(span, mention, self.passage, upper=written(span.args[1]) is number.node)
        return end is not None and self._same(number, replace(mention, value=end))

    def _in_names(self) -> set[Mention]:
        values = {Fraction(word) for word in self.words if word[0].isdecimal() and len(word) < 30}
        return {
            mention
            for mention in self.passage.all_mentions
            if self.passage.keys[mention.start] in self.words
            or (mention.kind != "times" and values & {mention.value, mention.value * 100})
        }

    def _drop_idle_factors(self) -> None:
        """Where "twice" goes unused, a word such as "third" in "the third day" accounts for no factor."""
        if any(mention.kind in ("times", "fraction") for mention in self.unused):
            for number in self.numbers:
                if number.operation == "*" and all(mention.optional for mention in self.found[number.node]):
                    self.found[number.node] = []

    def _starts_count(self, number: Number) -> bool:
        """Whether it is the 1 or 0 that a range starts from, where the text gives only the other end."""
        span = number.parent
        if span is None or span.op != "range" or span.args[0] is not number.node or number.value not in (0, 1):
            return False
        ends = [mention for part in numbers_in(span.args[1]) for mention in self.found[part]]
        return bool(ends) and not any(0 <= end.start - other.stop <= 4 for end in ends for other in self.unused)

    def _match_terms(self) -> None:
        """Let a term such as `3 / 4` or `3 * 7` stand for one mention."""
        by_node = {number.node: number for number in self.numbers}
        sides = {side for node in self.statement.walk() if node.op in RELATIONS for side in node.args[:2]}
        for node in self.statement.walk():
            if node.op not in ("+", "-", "*", "/") or (value := bare_value(node)) is None:
                continue
            parts = numbers_in(node)
            if any(by_node[part].unit for part in parts) or all(self.found[part] for part in parts):
                continue
            whole = Number(Node("number", value=value), opposite=by_node[parts[0]].opposite, alone=node in sides)
            fitting = [mention for mention in self.passage.mentions if self._same(whole, mention)]
            for part in parts:
                self.found[part] = self.found[part] or fitting

    def _match_odds(self) -> None:
        """Let a share stand for "1 in 4" or "nine out of ten"."""
        for part, whole in pairwise(self.passage.mentions):
            link = self.passage.keys[part.stop : whole.start]
            if len(link) < 5 and {"in", "out"} & set(link) and 0 < part.value < whole.value:
                for number in self.numbers:
                    tolerance = Fraction(1, 20) if number.operation == "~=" else 0
                    if abs(number.value * whole.value / part.value - 1) <= tolerance:
                        self.found[number.node] = self.found[number.node] or [part, whole]

    def _match_powers_of_ten(self) -> None:
        """Let 3000 stand for "3 × 10^3". The 3 alone fits too, as in a blood count, but not with the whole's unit."""
        for whole in self._powers_of_ten():
            pieces = [mention for mention in self.passage.mentions if whole.start <= mention.start < whole.end]
            for number in self.numbers:
                if number.alone and number.unit and whole.measure:
                    self.found[number.node] = [mention for mention in self.found[number.node] if mention not in pieces]
                if not self.found[number.node] and self._same(number, whole):
                    self.found[number.node] = pieces

    def _powers_of_ten(self) -> Iterator[Mention]:
        mentions = self.passage.mentions
        for n, first in enumerate(mentions):
            for last in mentions[n + 1 : n + 3]:
                power = _TIMES_POWER.fullmatch(" ".join(self.passage.keys[first.end : last.end]))
                if power and (last is mentions[n + 1] or self.passage.key(first.end + 2) == "^"):
                    value = first.value * Fraction(10) ** int(power[1].replace(" ", ""))
                    yield Mention(first.start, last.end, value, measure=last.measure)
