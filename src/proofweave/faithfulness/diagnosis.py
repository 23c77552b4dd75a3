"""Why a formula does not follow from its text: the smallest change to either that would make it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from proofweave.faithfulness.alignment import Choice
from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.entailment import flipped, follows
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.grammar.propositions import (
    FALSE,
    TRUE,
    All,
    Proposition,
    all_of,
    denial,
    entails,
    implies,
    occurrences,
    substituted,
)
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.reading import phrase
from proofweave.faithfulness.wording import wording

_MAX_CHOICES = 6


def why_not_said(choices: Sequence[Choice]) -> Finding:
    """It is `unfaithful` only where no word was guessed."""
    for explain in (_left_out, _negated, _turned_round, _rejoined):
        for choice in choices[:_MAX_CHOICES]:
            if finding := explain(choice):
                return assumption(finding.reason) if any(anchor.guessed for anchor in choice.anchors) else finding
    if asserted := [literal for literal in choices[0].unanchored if not literal.condition]:
        return unstated(asserted[0])
    passage = choices[0].phrasing.passage
    said = passage.words(passage.quoted.start, passage.quoted.stop)
    return assumption(f"Code could not read {said} so that the formula follows from it. Keep to its conditions.")


def unstated(literal: Literal) -> Finding:
    """A glossary says what a symbol means. A bare name only hints at it."""
    reason = f"The formula says that {phrase(literal.node, negated=literal.negated)}, and the text does not."
    return unfaithful(reason, of_another=True) if wording(literal.node).is_glossed else assumption(reason)


def gainsaid(choice: Choice, anchor: Anchor) -> Finding:
    passage, slot, literal = choice.phrasing.passage, choice.phrasing.slots[anchor], anchor.literal
    start = min([slot.first, *(at for at, scope in choice.phrasing.negations.items() if slot.last in scope)])
    numbers = (mention for mention in passage.all_mentions if slot.first <= mention.start < slot.last + 6)
    end = next((mention.stop for mention in numbers if anchor.numeric), slot.last + 1)
    has = phrase(literal.node, negated=literal.negated)
    return unfaithful(f"The text says {passage.words(start, end)}, but the formula says the opposite there: {has}.")


def _left_out(choice: Choice) -> Finding | None:
    """A leftover condition that is granted, or a leftover alternative that is struck out."""
    passage, leftovers = choice.phrasing.passage, choice.phrasing.leftovers
    for reading in choice.readings:
        granted = {
            atom: FALSE if is_positive else TRUE for atom, is_positive in occurrences(reading) if atom in leftovers
        }
        for values in _one_then_all(granted):
            if follows(choice, choice.formula, [substituted(reading, values)]):
                atom, value = next(iter(values.items()))
                said = passage.words(leftovers[atom].start, leftovers[atom].stop)
                if value == FALSE and not choice.is_in_a_condition(leftovers[atom].start):
                    return assumption(f'The text also allows {said} ("or"), which the formula leaves out.')
                reason = f"The formula leaves out the condition {said}."
                is_sure = choice.phrasing.is_glossed and not choice.part.is_plain
                return unfaithful(reason, of_another=not choice.conditions) if is_sure else assumption(reason)
    return None


def _one_then_all(values: Mapping[int, Proposition]) -> Iterator[Mapping[int, Proposition]]:
    yield from ({atom: value} for atom, value in islice(values.items(), 4))
    conditions: Mapping[int, Proposition] = {atom: value for atom, value in values.items() if value == TRUE}
    yield from (some for some in (conditions, values) if len(some) > 1)


def _negated(choice: Choice) -> Finding | None:
    if (anchor := flipped(choice)) is None:
        return None
    finding = gainsaid(choice, anchor)
    is_sure = not anchor.weak or anchor.opposite or choice.phrasing.is_denied(choice.phrasing.slots[anchor].last)
    return finding if is_sure else assumption(finding.reason)


def _turned_round(choice: Choice) -> Finding | None:
    if not (choice.conditions and choice.results):
        return None
    if choice.part.is_equivalence:
        halves = choice.formula.parts if isinstance(choice.formula, All) else ()
        is_half = any(follows(choice, half, choice.readings) for half in halves)
        return assumption("The formula holds both ways (`<->`), but the text states only one.") if is_half else None
    granted = dict.fromkeys(choice.phrasing.leftovers, TRUE)
    readings, result = [substituted(reading, granted) for reading in choice.readings], choice.signed(choice.results[0])
    for anchor in choice.conditions:
        needed = choice.signed(anchor)
        converse = implies(all_of(choice.signed(other) for other in choice.anchors if other is not anchor), needed)
        if any(
            entails(one, converse) and not entails(one, needed) and not entails(one, denial(result)) for one in readings
        ):
            needs = phrase(anchor.literal.node, negated=anchor.literal.negated)
            return unfaithful(
                f"The rule runs the other way: the text makes it necessary, and not enough, that {needs}."
            )
    return None


def _rejoined(choice: Choice) -> Finding | None:
    """If each literal is as the text has it, only an "and" or an "or" can differ."""
    has_links = not {"and", "or", ":"}.isdisjoint(choice.phrasing.passage.keys)
    if choice.unanchored or len(choice.anchors) < 2 or not has_links:
        return None
    if any(set(occurrences(choice.formula)) <= set(occurrences(reading)) for reading in choice.readings):
        return unfaithful('The formula joins its parts otherwise than the text does: see each "and" and "or".')
    return None
