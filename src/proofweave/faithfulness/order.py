"""Roles that only the order of the words gives: "respectively", "from 180 to 240", "the gross less the tare"."""

import itertools
from collections.abc import Iterator

from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.finding import Finding, unfaithful
from proofweave.faithfulness.numbers import Number
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node
from proofweave.text.words import BE, wordset

_EARLIER = wordset("old before previous prior initial original former earlier start starting")
_LATER = wordset("new after final current now later end ending")
_TAKES_AWAY = {"-": wordset("less minus - −"), "/": wordset("divided / ÷")}


def misordered(alignment: Alignment) -> Iterator[Finding]:
    numbers = [one for one in alignment.matching.numbers if one.alone and one.opposite and one.opposite.op == "name"]
    numbers = [one for one in numbers if len(alignment.matching.found[one.node]) == 1]
    yield from _respectively(alignment, numbers)
    yield from _from_and_to(alignment, numbers)
    yield from _operands(alignment)


def _place(node: Node, other: Node, alignment: Alignment) -> int | None:
    """The last place of a word that tells one term from the other."""
    ours, theirs = (
        alignment.words.all_places(part for part in one.walk() if part.op == "name") for one in (node, other)
    )
    return max(ours - theirs, default=None)


def _respectively(alignment: Alignment, numbers: list[Number]) -> Iterator[Finding]:
    found = alignment.matching.found
    for one, two in itertools.pairwise(numbers) if "respectively" in alignment.passage.keys else ():
        if one.opposite and two.opposite:
            first, second = _place(one.opposite, two.opposite, alignment), _place(two.opposite, one.opposite, alignment)
            if (
                first is not None
                and second is not None
                and (first < second) != (found[one.node][0].start < found[two.node][0].start)
            ):
                yield unfaithful(f'The text says "respectively", so it gives {two} for {term(one.opposite)}.')


def _from_and_to(alignment: Alignment, numbers: list[Number]) -> Iterator[Finding]:
    passage = alignment.passage
    leads = {passage.key(mention.start - 1) for mention in passage.all_mentions}
    for number in numbers if {"from", "to"} <= leads else ():
        mention, words = alignment.matching.found[number.node][0], set(wording(number.opposite or number.node).keys)
        lead = passage.key(mention.start - 1)
        fitting, other = (_EARLIER, _LATER) if lead == "from" else (_LATER, _EARLIER)
        if lead in ("from", "to") and words & other and not words & fitting:
            said = passage.words(mention.start - 1, mention.stop)
            yield unfaithful(
                f"The text says {said}, but the formula gives that for {term(number.opposite or number.node)}."
            )


def _operands(alignment: Alignment) -> Iterator[Finding]:
    passage = alignment.passage
    for node in alignment.matching.statement.walk():
        if node.op in _TAKES_AWAY and len(node.args) == 2:
            left, right = _place(*node.args[:2], alignment), _place(node.args[1], node.args[0], alignment)
            between = passage.keys[right + 1 : left] if left is not None and right is not None else []
            signs = [at for at, key in enumerate(between) if key in _TAKES_AWAY[node.op]]
            is_a_hyphen = bool(signs) and between[signs[0]] == "-" and " - " not in passage.text
            if len(between) <= 10 and signs and not is_a_hyphen and "than" not in between and BE.isdisjoint(between):
                yield unfaithful(f"The formula has {term(node)}, and the text has those two the other way round.")
