"""What the sentence around a quote qualifies it with, and the formula leaves out."""

import itertools
from collections.abc import Callable, Iterator

from proofweave.faithfulness.conditions import CLAUSES, JOINS, dropped_conditions
from proofweave.faithfulness.finding import Finding, assumption
from proofweave.faithfulness.polarity import Alignment
from proofweave.text import units as measures
from proofweave.text.words import BE, wordset

_DOUBTS = wordset(
    "might possibly perhaps maybe probably probable likely unlikely suspected suspect suspects suspicion allegedly "
    "alleged reportedly supposedly presumably apparently unclear uncertain unknown unconfirmed unproven whether "
    "doubt doubts doubtful rumored rumoured myth wrongly falsely mistakenly hypothetically seems seem appears"
)
_HABITS = wordset("usually typically normally generally often sometimes rarely seldom occasionally hardly mostly")
_REPORTS = wordset(
    "claim claims claimed believe believes believed think thinks thought hope hopes hoped wish wishes fear fears "
    "suggest suggests suggested allege alleges insists possible imagine"
)
_ROUGHLY = wordset("about approximately roughly nearly almost around approx ~ ≈ circa")
_HEDGED_NAMES = _DOUBTS | _HABITS | _REPORTS | wordset("may can could allowed permitted ok eligible risk prob chance")
_ITEMS = wordset(", and or")


def dropped(alignment: Alignment, *, hedged: bool) -> Iterator[Finding]:
    """Each hedge, condition, bound, alternative or unit of the sentence that the statement does without."""
    if not alignment.literals:
        return
    yield from _cut_numbers(alignment)
    yield from _questions(alignment)
    if not hedged:
        yield from _hedges(alignment)
    yield from dropped_conditions(alignment)
    yield from _alternatives(alignment)
    yield from _widened(alignment)
    yield from _not_all(alignment)


def _not_all(alignment: Alignment) -> Iterator[Finding]:
    passage, nodes = alignment.passage, list(alignment.matching.statement.walk())
    partial = any(
        node.op in ("exists", "some") or (node.op == "not" and node.args[0].op in ("forall", "each")) for node in nodes
    )
    for negation in passage.negations if not partial and alignment.anchors else ():
        if passage.key(negation.at + 1) in ("all", "every", "always", "everyone", "necessarily") and any(
            anchor.at in negation.scope for anchor in alignment.anchors
        ):
            yield assumption(
                f"The text says only {passage.words(negation.at, negation.at + 2)}; the formula says more."
            )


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


def _hedges(alignment: Alignment) -> Iterator[Finding]:
    passage, matching, quoted = alignment.passage, alignment.matching, alignment.passage.quoted
    statement = matching.statement
    if statement.kind in ("chance", "default", "possible") or any(node.op == "prob" for node in statement.walk()):
        return
    for mention in matching.used:
        at = mention.start - 1
        if passage.key(at) in _ROUGHLY and at not in quoted and not any(n.op == "~=" for n in statement.walk()):
            yield assumption(f"The quote drops the hedge in {passage.words(at, mention.stop)}.")
    if matching.words & _HEDGED_NAMES & {*passage.keys} or matching.words & {"may", "possible", "suspected", "risk"}:
        return
    ruled = any(literal.condition for literal in alignment.literals)
    atoms = any(literal.node.op == "name" for literal in alignment.literals)
    start = passage.stretch(quoted.start, CLAUSES).start
    for at in range(start, passage.stretch(quoted.stop - 1, JOINS).stop):
        key, following = passage.keys[at], passage.key(at + 1)
        supposed = ruled and any(at in zone.tokens for zone in passage.zones if zone.word != "must")
        if supposed or (key in ("seem", "seems", "appears") and following not in ("to", "that")):
            continue
        if ruled and passage.key(at - 1) in ("who", "that", "which"):
            continue
        aside = ruled and key == "possible" and passage.keys[at + 2 : at + 4] == [",", "and"]
        if aside and all(anchor.literal.condition or anchor.at > at + 3 for anchor in alignment.anchors):
            continue  # "flu is a possible cause, and it brings a fever"
        apart = at < quoted.start and "and" in passage.keys[at : quoted.start + 1] and following != "that"
        if apart or any(mention.start <= at < mention.end for mention in passage.all_mentions):
            continue
        doubt = key in _DOUBTS or (key == "rule" and following == "out")
        doubt |= (
            key in ("may", "could")
            and not ruled
            and not matching.words & _HEDGED_NAMES
            and (following in ("have", "be") or (at not in quoted and atoms))
        )
        doubt |= key in _REPORTS and (following in ("that", "to", "he", "she", "it", "they") or key == "possible")
        doubt |= key in _HABITS or (key in ("most", "some", "few", "many") and at == start and ruled)
        doubt |= key in _REPORTS and at < quoted.start and key != "claim" and at > start
        if doubt and (at not in quoted or atoms or key not in _HABITS | {"unknown", "possible"}):
            if key == "whether" and "or" in passage.keys[at:] and "not" in passage.keys[at:]:
                continue
            yield assumption(f"The sentence hedges with {passage.words(at, at + 1)}, but the formula states a fact.")


def _alternatives(alignment: Alignment) -> Iterator[Finding]:
    """ "A or B" does not give A, and "if A and B" is not "if A or B"."""
    passage, inside = alignment.passage, alignment.passage.cued
    stops = {mention.start: mention.stop for mention in passage.all_mentions}
    for anchor in alignment.anchors:
        literal = anchor.literal
        if literal.optional or literal.picks or any(anchor.at in negation.scope for negation in passage.negations):
            continue
        end = stops.get(anchor.at, anchor.tokens[-1] + 1)
        before = anchor.at - 1 - (passage.key(anchor.at - 1) in ("a", "an", "the", "has", "is"))
        for at in (end, end + (passage.key(end) == ","), before):
            listed = (
                passage.key(at) == "or" and at not in inside and "may" not in passage.keys and "can" not in passage.keys
            )
            if listed and not (anchor.numeric and _restates(alignment, at)):
                yield assumption(
                    f'The text gives alternatives ("or"), but the formula asserts {passage.words(anchor.at, end)}.'
                )
    for clause in alignment.clauses:
        for one, two in itertools.pairwise(clause):
            joint = one.literal.joint
            words = {passage.keys[at] for at in range(one.at, two.at) if at not in inside} & _ITEMS - {","}
            zone = alignment.roles.zone(one)
            if joint is None or joint is not two.literal.joint or len(words) != 1 or zone != alignment.roles.zone(two):
                continue
            if any(a.literal.negated or (a.opposite and not a.numeric) for a in (one, two)):
                continue
            weaker = (
                joint.op == "or"
                and words == {"and"}
                and one.literal.condition
                and (
                    zone == "if"
                    or bool(
                        {"who", "with", "whose"} & set(passage.keys[max(0, one.at - 4) : one.at])
                        and "with" not in passage.keys[one.at : two.at]
                        and "who" not in passage.keys[one.at : two.at]
                    )
                    or (one.numeric and two.numeric and one.literal.node.args[0].text != two.literal.node.args[0].text)
                )
            )
            stronger = joint.op == "and" and words == {"or"} and not one.literal.condition
            if (weaker and zone not in ("must", "only")) or stronger:
                yield assumption(f'The text joins two parts with "{words.pop()}", but the formula has `{joint.op}`.')


def _widened(alignment: Alignment) -> Iterator[Finding]:
    """Two conditions of which the text asks for both, and the formula for either."""
    passage = alignment.passage
    for one, two in (pair for clause in alignment.clauses for pair in itertools.pairwise(clause)):
        joint = one.literal.joint
        if joint is None or joint is not two.literal.joint or not (one.literal.tied and one.literal.condition):
            continue
        between = [passage.keys[at] for at in range(one.tokens[-1], two.at) if at not in passage.cued]
        denies = any(one.at < negation.at < two.at for negation in passage.negations)
        links = ("who", "whose", "but", "nor", *(["and"] if denies and alignment.roles.zone(two) == "if" else []))
        link = next((word for word in between if word in links), None)
        if link and not {"or", "either", ",", ";"} & set(between) and (link != "who" or "and" not in between):
            yield assumption(f'The text asks for two things together ("{link}"), but the formula takes either one.')


def _restates(alignment: Alignment, at: int) -> bool:
    """Whether "or" gives the same amount in other terms: "50 kg, or 110 lb"."""
    near = [m for m in alignment.passage.all_mentions if at - 1 <= m.stop <= at or m.start == at + 1]
    units = {(m.kind, m.measure.parts[0] if m.measure else "") for m in near}
    return len(near) == 2 and len(units) == 2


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
