"""What a quote or a formula cuts from its sentence: part of a number, a unit, a bound, or the question mark."""

from collections.abc import Callable, Iterator

from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.finding import Finding, assumption
from proofweave.faithfulness.hedges import CLAUSES
from proofweave.text import units as measures
from proofweave.text.words import BE, wordset

_ROUGHLY = wordset("about approximately roughly nearly almost around approx ~ ≈ circa")


def dropped(alignment: Alignment) -> Iterator[Finding]:
    if alignment.literals:
        yield from _cut_numbers(alignment)
        yield from _questions(alignment)
        yield from _bounds(alignment)


def dropped_roughly(alignment: Alignment) -> Iterator[Finding]:
    """The "about" of "about 70 kg", where the quote starts after it."""
    passage, matching = alignment.passage, alignment.matching
    if not any(node.op == "~=" for node in matching.statement.walk()):
        for mention in matching.used:
            if passage.key(at := mention.start - 1) in _ROUGHLY and at not in passage.quoted:
                yield assumption(f"The quote drops the hedge in {passage.words(at, mention.stop)}.")


def _bounds(alignment: Alignment) -> Iterator[Finding]:
    """A plain fact, from a clause that holds only within a bound: "patients over 65 get 20% off"."""
    passage, matching = alignment.passage, alignment.matching
    if any(literal.optional for literal in alignment.literals):
        return
    places = [anchor.at for anchor in alignment.anchors] or [passage.quoted.start, passage.quoted.stop - 1]
    for mention in passage.firm_bounds:
        cue = passage.bounds[mention]
        if mention in matching.used | matching.named or passage.asks(mention.start):
            continue
        clause = passage.stretch(mention.start, CLAUSES | {"and"})
        is_aside = any(passage.keys[at : at + 2] == [",", "who"] for at in range(max(0, cue.start - 4), cue.start))
        is_named = any(passage.places(word)[:1] == [cue.start - 1] for word in matching.words)  # "children under 12"
        is_a_further_bound = any(used in passage.bounds for used in matching.used) and mention.start in passage.quoted
        is_a_further_bound &= "," in passage.keys[max(*places, cue.start - 3) : cue.start]
        if any(at in clause for at in places) and not (is_aside or is_named or is_a_further_bound):
            said = passage.words(min(cue.start, mention.start), max(cue.end, mention.stop))
            yield assumption(f"The sentence has the bound {said}, which the formula leaves out.")


def _cut_numbers(alignment: Alignment) -> Iterator[Finding]:
    passage, matching = alignment.passage, alignment.matching
    for number in matching.numbers:
        mentions = matching.found[number.node]
        for mention in mentions if len(mentions) == 1 else ():
            start = mention.start + (passage.keys[mention.start] in ("$", "€", "£", "a", "an"))
            if start < passage.quoted.start or mention.end > passage.quoted.stop:
                yield assumption(f"The quote cuts {passage.show(mention)} short.")
            elif mention.measure and passage.quoted.stop < mention.stop and not number.unit:
                if mention.end < passage.quoted.stop and len(_timeless(mention.measure.text)) == 1:
                    continue
                if (
                    mention.measure.parts[0] not in ("USD", "EUR", "GBP")
                    and measures.kind_of(mention.measure.parts[0]) != "count"
                ):
                    yield assumption(f"The quote drops the unit of {passage.show(mention)}.")


def _questions(alignment: Alignment) -> Iterator[Finding]:
    """A question asserts nothing, though it may give quantities and conditions to work from."""
    passage = alignment.passage
    at = passage.quoted.start
    sentence = passage.sentence(at)
    if "?" not in passage.keys[sentence.start : sentence.stop][-3:]:
        return
    given = [zone.tokens for zone in passage.zones if zone.word == "if"]
    if any(at in zone and passage.quoted.stop <= zone.stop + 1 for zone in given):
        return
    openers = BE | wordset("do does did can could should will would has have may must")
    starts = (n for n in sentence if n == sentence.start or passage.keys[n - 1] in (",", ":"))
    asked = next((n for n in starts if passage.keys[n].removesuffix("n't") in openers), None)
    if asked is not None and passage.quoted.stop <= asked:
        return
    for literal in alignment.literals:
        anchors = [anchor for anchor in alignment.anchors if anchor.literal is literal]
        if anchors and all(any(anchor.at in zone for zone in given) for anchor in anchors):
            continue
        last = any(m.stop >= sentence.stop - 1 for a in anchors for m in passage.mentions if m.start == a.at)
        stated = literal.op == "=" and (asked is None or (anchors and not (last and passage.keys[asked] in BE)))
        if not stated and (asked is not None or not anchors):
            said = passage.words(sentence.start, sentence.stop)
            yield assumption(f"The quote comes from a question, which asserts nothing: {said}")


def _timeless(unit: str) -> list[str]:
    """The parts of a unit, less the periods and counts that it is taken per."""
    first, *rest = unit.split("/")
    return [first, *(part for part in rest if measures.kind_of(part) not in ("time", "count"))]


def mixed_units(alignment: Alignment, elsewhere: Callable[[], set[str]]) -> Iterator[Finding]:
    """A bare number whose unit matters, since the evidence measures the same kind of thing in another."""
    for number in alignment.matching.numbers:
        mentions = alignment.matching.found[number.node]
        if number.unit or not number.alone or not mentions or not all(mention.measure for mention in mentions):
            continue
        measure = mentions[0].measure
        if measure is None or number.opposite is None or number.opposite.op != "name":
            continue
        kind = measures.kind_of(measure.parts[0])
        own = _timeless(measure.text)
        rivals = sorted(u for u in elsewhere() if measures.kind_of(u.split("/")[0]) == kind and _timeless(u) != own)
        rivals = [unit for unit in rivals if len(_timeless(unit)) == len(own) or "per" not in number.name]
        if rivals and kind not in ("time", "count", "other") and not measures.named_units(number.name)[0]:
            said = alignment.passage.show(mentions[0])
            yield assumption(f"The formula drops the unit of {said}, and the evidence also uses {rivals[0]}.")
