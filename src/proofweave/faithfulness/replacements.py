"""Numbers that a formula has replaced, swapped or added."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import prod

from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.formula import COLLECTED, bare_value, words_in
from proofweave.faithfulness.lexicon import is_plural, is_telling
from proofweave.faithfulness.numbers import Matching, Number
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.reading import term
from proofweave.text.numbers import Mention
from proofweave.text.units import EVERYDAY_FACTORS, named_units
from proofweave.text.words import is_negation, stem, wordset

_NOTHING = wordset("zero free empty nil exempt waived")
_PHRASE_ENDS = frozenset((",", ";", "and", "or", "but", "while", "whereas", "then", "plus"))
_CIRCUMSTANCES = wordset("after before for in over on during within per")
_PRESSURES = (wordset("systolic sbp"), wordset("diastolic dbp"))


def replaced(matching: Matching, number: Number, mention: Mention) -> Finding:
    """The finding that `number` stands where the text has `mention`."""
    said = f"The text says {matching.passage.show(mention)}"
    if mention.measure and mention.measure.text.startswith("delta_") and number.unit and number.unit.offset:
        return unfaithful(
            f"{said}, a change, but {number} is a temperature. Write a change in `{mention.measure.text}`."
        )
    if number.node.value == mention.value and mention.measure:
        name = f"`{number.opposite.text}` = " if not number.unit and number.opposite else ""
        return unfaithful(f"{said}, but the formula has {name}{number}: the unit differs.")
    if mention.points and abs(number.value) == mention.value:
        return unfaithful(f"{said}, which are added to a share, but the formula multiplies by {number}.")
    return unfaithful(f"{said}, but the formula has {number} in its place.")


def nearest(matching: Matching, number: Number) -> Mention:
    """The unused mention that `number` most likely stands for."""
    return min(matching.unused, key=lambda mention: abs(mention.value - number.node.value))


def misread(matching: Matching) -> Iterator[Finding]:
    """Each number of a premise that replaces one of its quote, or that the quote does not account for."""
    for number in matching.unmatched:
        if number.node.op == "number" and number.node.value in (0, 1) and not number.percent:
            yield from _zero_or_one(matching, number)
        elif matching.unused and not _is_conversion(matching, number) and not _is_derived(matching, number):
            yield replaced(matching, number, nearest(matching, number))
        else:
            yield assumption(f"The quote does not account for the number {number}.")
    yield from swaps(matching)
    for number in matching.numbers if matching.unused else ():
        yield from _used_twice(matching, number)
        yield from _given_to_another(matching, number)


def _is_derived(matching: Matching, number: Number) -> bool:
    """Whether the number is worked out from the quote's own, and not misread: their sum, product, count or rest."""
    passage = matching.passage
    values = [mention.value for mention in passage.mentions if not mention.optional]
    if number.alone and 1 < len(values) == len(matching.unused) <= 50:
        return number.value in (sum(values), prod(values)) or number.value == len(values) > 2
    may_be_rest = number.parent is None and (passage.negations or not any(map(passage.places, matching.words)))
    for mention in matching.unused:
        if may_be_rest and mention.kind == "percent" and number.value == 1 - mention.value:
            return True
        if passage.key(mention.start - 1) == "every" and not number.unit and number.value * mention.value == 24:
            return True  # "every 8 hours" is 3 times a day
    return False


def _is_conversion(matching: Matching, number: Number) -> bool:
    """Whether it is a factor such as the 7 of `days = 7 * weeks`."""
    if number.alone or number.unit or number.operation not in ("*", "/"):
        return False
    units = [mention.measure.parts[0] for mention in matching.unused if mention.measure]
    named, _ = named_units(sorted(matching.words - {"per"}))
    return any(unit in named and number.value in EVERYDAY_FACTORS.get(unit, (1000,)) for unit in units)


def _zero_or_one(matching: Matching, number: Number) -> Iterator[Finding]:
    """A text often leaves 0 and 1 unsaid, so they count as misread only where they displace one of its numbers."""
    passage = matching.passage
    keys = passage.keys[passage.quoted.start : passage.quoted.stop]
    if matching.unused and not _is_implied(passage, number) and not _only_shapes(matching, number):
        yield replaced(matching, number, nearest(matching, number))
    elif not matching.unused and number.unit and number.value and not {"a", "an", "each", "every", "per"} & set(keys):
        yield assumption(f"The quote does not account for the quantity {number}.")


def _is_implied(passage: Passage, number: Number) -> bool:
    """Whether the text has words for this 0 or 1: "no fee", "a ticket"."""
    if number.unit:
        return False
    if number.value == 0:
        return any(is_negation(passage.keys[at]) or passage.keys[at] in _NOTHING for at in passage.quoted)
    counted = (passage.key(at + n) for at in passage.quoted if passage.keys[at] in ("a", "an") for n in (1, 2))
    return number.value == 1 and number.alone and not set(map(stem, counted)).isdisjoint(map(stem, number.name))


def _only_shapes(matching: Matching, number: Number) -> bool:
    """Whether this 0 or 1 only gives the formula its shape, as in `1 / rate`, `x > 0` and `x - y = 0`."""
    if number.value == 1 and not number.unit and number.operation == "/" and not number.divides:
        return True
    if number.value == 0 and number.operation in ("<", "<=", ">", ">=") and any(matching.found.values()):
        return True
    return number.alone and number.opposite is not None and number.opposite.op not in ("name", *COLLECTED)


def _used_twice(matching: Matching, number: Number) -> Iterator[Finding]:
    """One mention that stands for two numbers of a sum, while another goes unused: `2 + 2` for "2 and 4"."""
    mentions = matching.found[number.node]
    if mentions and number.parent and bare_value(number.parent) is not None:
        beside = [other for other in matching.numbers if other.opposite is number.opposite and not other.alone]
        if sum(matching.found[other.node] == mentions for other in beside) > len(mentions):
            yield replaced(matching, number, nearest(matching, number))


def _given_to_another(matching: Matching, number: Number) -> Iterator[Finding]:
    """A name that has another's number, while its own goes unused: `kids = 2` for "2 adults and 4 kids"."""
    passage, mentions, name = matching.passage, matching.found[number.node], number.opposite
    if (
        not (number.alone and mentions)
        or name is None
        or name.op != "name"
        or {"otherwise", "respectively"} & set(passage.keys)
    ):
        return
    if any(mention in passage.bounds or passage.limit(mention) for mention in mentions):
        return
    others = [other.opposite for other in matching.numbers if other.opposite and other.opposite is not name]
    own = _attached(passage, set(words_in(name)).difference(*map(words_in, others)))
    if own and own <= set(matching.unused) and not _stands_near(passage, number, mentions):
        said = passage.show(min(own, key=lambda mention: mention.start))
        yield unfaithful(f"The text gives {said} for `{term(name)}`, but the formula has {number}.")


def _stands_near(passage: Passage, number: Number, mentions: list[Mention]) -> bool:
    """Whether a word of the number's name is in the phrase of one of these mentions."""
    stems = set(map(stem, number.name))
    phrases = (passage.stretch(mention.start, _PHRASE_ENDS) for mention in mentions)
    return any(stem(passage.keys[at]) in stems for phrase in phrases for at in passage.content(phrase))


def _attached(passage: Passage, words: set[str]) -> set[Mention]:
    """The mentions that the text ties to these words."""
    places = {at for word in words for at in passage.places(word)[:20] if at in passage.quoted}
    return {mention for at in places for mention in _attached_at(passage, at)}


def _attached_at(passage: Passage, at: int) -> list[Mention]:
    """The number that the word at `at` is the unit of, else the only one in its phrase, else the one beside it."""
    phrase = passage.stretch(at, _PHRASE_ENDS)
    inside = [mention for mention in passage.mentions if mention.start in phrase and not mention.optional]
    measured = [mention for mention in inside if mention.end == at < mention.stop]
    if measured and passage.key(at - 1) not in ("per", "/", "a", "an", "each", "every"):
        return measured
    return inside if len(inside) < 2 else _beside(passage, at, inside)


def _beside(passage: Passage, at: int, mentions: list[Mention]) -> list[Mention]:
    """The word's number in "40 tables with 4 legs" or "weight 70 height 180"."""
    before = [mention for mention in mentions if mention.stop == at]
    after = [mention for mention in mentions if 0 < mention.start - at <= 4]
    if after and passage.key(after[0].start - 1) in _CIRCUMSTANCES:
        return []  # "the balance after 5 years is $900" ties the word to neither for sure
    is_linked = passage.key(at - 1) in ("-", "of", "in")  # "500 g of flour", "46 in spring"
    is_linked |= is_plural(passage.key(at)) and is_telling(passage.key(at - 1))  # "100 dishwasher pods"
    if linked := [mention for mention in mentions if mention.stop == at - 1 and is_linked]:
        return linked
    return [] if before and after else before or after[:1]


def _swapped_pressures(matching: Matching) -> Iterator[Finding]:
    """A blood pressure is written systolic first."""
    passage = matching.passage
    pairs = [(a, b) for a, b in pairwise(passage.mentions) if passage.keys[a.end : b.start] in (["/"], ["over"])]
    for number in matching.numbers if pairs else ():
        roles = [n for n, words in enumerate(_PRESSURES) if words & set(number.name)]
        found = set(matching.found[number.node])
        if number.alone and len(roles) == 1 and found and found <= {pair[1 - roles[0]] for pair in pairs}:
            yield replaced(matching, number, next(pair[roles[0]] for pair in pairs if pair[1 - roles[0]] in found))


def swaps(matching: Matching) -> Iterator[Finding]:
    """Two numbers, each of which stands where the text puts the other."""
    yield from _swapped_pressures(matching)
    named = [
        (number, number.opposite)
        for number in matching.numbers
        if number.alone and number.opposite and number.opposite.op == "name" and matching.found[number.node]
    ]
    for (one, first), (two, second) in (
        combinations(named[:40], 2) if "respectively" not in matching.passage.keys else ()
    ):
        if one.value == two.value:
            continue
        words_one, words_two = set(words_in(first)), set(words_in(second))
        for_one = _attached(matching.passage, words_one - words_two)
        for_two = _attached(matching.passage, words_two - words_one)
        has_one, has_two = set(matching.found[one.node]), set(matching.found[two.node])
        if (has_one & for_two or has_two & for_one) and not (has_one & for_one or has_two & for_two):
            yield unfaithful(
                f"The numbers {one} and {two} are swapped: the text gives {two} for `{term(first)}` "
                f"and {one} for `{term(second)}`."
            )
