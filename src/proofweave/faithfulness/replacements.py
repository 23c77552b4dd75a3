"""Numbers that a formula has replaced, swapped or added."""

from collections.abc import Iterator
from itertools import pairwise
from math import prod

from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.formula import COLLECTED, bare_value, words_in
from proofweave.faithfulness.numbers import Matching, Number
from proofweave.faithfulness.reading import term
from proofweave.text import units as measures
from proofweave.text.numbers import Mention
from proofweave.text.words import is_negation, stem, wordset

_NOTHING = wordset("zero free empty nil exempt waived")
_CONVERSIONS = {
    "week": (7, 52), "day": (24, 7, 30, 365), "h": (60, 24, 3600), "min": (60,), "s": (60, 3600), "month": (12, 30, 4),
    "year": (12, 52, 365), "ft": (12, 3), "inch": (12,), "yard": (3, 36), "lb": (16,), "oz": (16,), "cent": (100,),
}  # fmt: skip
_PARTS = frozenset((",", ";", "and", "or", "but", "while", "whereas", "then"))
_CIRCUMSTANCES = wordset("after before for in over on during within per")
_PRESSURES = (wordset("systolic sbp"), wordset("diastolic dbp"))


def replaced(matching: Matching, number: Number, mention: Mention) -> Finding:
    said = matching.passage.show(mention)
    if number.node.value == mention.value and mention.measure:
        unit = f"`{number.opposite.text}` = " if not number.unit and number.opposite else ""
        return unfaithful(f"The text says {said}, but the formula has {unit}{number}: the unit differs.")
    return unfaithful(f"The text says {said}, but the formula has {number} in its place.")


def nearest(matching: Matching, number: Number) -> Mention:
    """The unused mention that `number` most likely stands for."""
    return min(matching.unused, key=lambda mention: abs(mention.value - number.node.value))


def misread(matching: Matching) -> Iterator[Finding]:
    """Each number of a premise that replaces one of its quote, or that the quote does not account for."""
    for number in matching.unmatched:
        if number.node.op == "number" and number.node.value in (0, 1) and not number.percent:
            yield from _zero_or_one(matching, number)
        elif matching.unused and not _conversion(matching, number) and not _derived(matching, number):
            yield replaced(matching, number, nearest(matching, number))
        else:
            yield assumption(f"The quote does not account for the number {number}.")
    yield from swaps(matching)
    yield from _repeats(matching)


def _derived(matching: Matching, number: Number) -> bool:
    """Whether the number is worked out from the quote's own, and not misread: their sum, product, count or rest."""
    passage = matching.passage
    values = [mention.value for mention in passage.mentions if not mention.optional]
    if number.alone and 1 < len(values) == len(matching.unused) <= 50:
        return number.value in (sum(values), prod(values)) or number.value == len(values) > 2
    turned = number.parent is None and (passage.negations or not any(map(passage.places, matching.words)))
    return any(
        (turned and m.kind == "percent" and number.value == 1 - m.value)
        or (passage.key(m.start - 1) == "every" and not number.unit and number.value * m.value == 24)
        for m in matching.unused
    )


def _conversion(matching: Matching, number: Number) -> bool:
    if number.alone or number.unit or number.parent is None or number.parent.op not in ("*", "/"):
        return False
    units = [mention.measure.parts[0] for mention in matching.unused if mention.measure]
    named = measures.named_units(sorted(matching.words - {"per"}))[0]
    return any(unit in named and number.value in _CONVERSIONS.get(unit, (1000,)) for unit in units)


def _zero_or_one(matching: Matching, number: Number) -> Iterator[Finding]:
    passage, parent = matching.passage, number.parent
    keys = passage.keys[passage.quoted.start : passage.quoted.stop]
    if not matching.unused:
        if number.unit and number.value and not {"a", "an", "each", "every", "per"} & set(keys):
            yield assumption(f"The quote does not account for the quantity {number}.")
        return
    if number.value == 0 and not number.unit and any(is_negation(key) or key in _NOTHING for key in keys):
        return
    if number.value == 1 and not number.unit:
        led = (passage.key(at + n) for at in passage.quoted if passage.keys[at] in ("a", "an") for n in (1, 2))
        if number.alone and {stem(word) for word in led} & set(map(stem, number.name)):
            return
        if parent and parent.op == "/" and not number.divides:
            return
    bounded = parent is not None and parent.op in ("<", "<=", ">", ">=") and number.value == 0
    others = any(matching.found[other.node] for other in matching.numbers)
    if (bounded and others) or (number.alone and number.opposite and number.opposite.op not in ("name", *COLLECTED)):
        return
    yield replaced(matching, number, nearest(matching, number))


def _repeats(matching: Matching) -> Iterator[Finding]:
    """One mention used for two numbers while another goes unused: `a = 2 and b = 2` for "2 a and 4 b"."""
    keys = matching.passage.keys
    for number in matching.numbers if matching.unused else ():
        mentions = matching.found[number.node]
        inside = [other for other in matching.numbers if other.opposite is number.opposite and not other.alone]
        side = number.parent is not None and bare_value(number.parent) is not None
        if side and mentions and sum(matching.found[other.node] == mentions for other in inside) > len(mentions):
            yield replaced(matching, number, nearest(matching, number))
        bound = any(mention in matching.passage.bounds or matching.passage.limit(mention) for mention in mentions)
        named = number.opposite is not None and number.opposite.op == "name"  # a sum has no number of its own
        if number.alone and number.opposite and named and mentions and not bound and "otherwise" not in keys:
            own = _attached(matching, set(words_in(number.opposite)) - _shared(matching, number))
            if own and own <= set(matching.unused) and not _near(matching, number, mentions):
                said = matching.passage.show(min(own, key=lambda mention: mention.start))
                yield unfaithful(f"The text gives {said} for `{term(number.opposite)}`, but the formula has {number}.")


def _shared(matching: Matching, number: Number) -> set[str]:
    others = [n.opposite for n in matching.numbers if n.opposite and n.opposite is not number.opposite]
    return {word for other in others for word in words_in(other)}


def _near(matching: Matching, number: Number, mentions: list[Mention]) -> bool:
    stems = set(map(stem, number.name))
    parts = (matching.passage.stretch(mention.start, _PARTS) for mention in mentions)
    return any(stem(matching.passage.keys[at]) in stems for part in parts for at in matching.passage.content(part))


def _attached(matching: Matching, words: set[str]) -> set[Mention]:
    """The mentions that the text ties to these words: each the only number in the phrase around one of them."""
    tied = set()
    for at in {at for word in words for at in matching.passage.places(word)[:20] if at in matching.passage.quoted}:
        part = matching.passage.stretch(at, _PARTS)
        inside = [m for m in matching.passage.mentions if m.start in part and not m.optional]
        rated = matching.passage.key(at - 1) in ("per", "/", "a", "an", "each", "every")
        if own := [m for m in inside if m.end == at < m.stop and not rated]:  # the word is the number's unit
            inside = own
        elif len(inside) > 1:  # "40 tables with 4 legs", "weight 70 height 180"
            before = [m for m in inside if m.stop == at]
            after = [m for m in inside if 0 < m.start - at <= 4]
            if after and matching.passage.key(after[0].start - 1) in _CIRCUMSTANCES:
                continue  # "the balance after 5 years is $900" ties the word to neither for sure
            joined = [m for m in inside if m.stop == at - 1 and matching.passage.key(at - 1) == "-"]
            inside = joined if joined else before if before and not after else after[:1] if after and not before else []
        tied.update(inside)
    return tied


def _pressures(matching: Matching) -> Iterator[Finding]:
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
    yield from _pressures(matching)
    placed = [n for n in matching.numbers if n.opposite and n.opposite.op == "name" and matching.found[n.node]][:40]
    for n, one in enumerate(placed):
        for two in placed[n + 1 :]:
            if one.opposite is None or two.opposite is None or one.value == two.value:
                continue
            first, second = set(words_in(one.opposite)), set(words_in(two.opposite))
            for_one, for_two = _attached(matching, first - second), _attached(matching, second - first)
            has_one, has_two = set(matching.found[one.node]), set(matching.found[two.node])
            if has_one & for_one or has_two & for_two or not (one.alone and two.alone):
                continue
            if has_one & for_two or has_two & for_one:
                yield unfaithful(
                    f"The numbers {one} and {two} are swapped: the text gives {two} for `{term(one.opposite)}` "
                    f"and {one} for `{term(two.opposite)}`."
                )
