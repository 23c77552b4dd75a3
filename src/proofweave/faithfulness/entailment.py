"""Whether a text says what a formula says: some reading of the text must entail it."""

from collections.abc import Iterable

from proofweave.faithfulness.alignment import Choice
from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.grammar.propositions import (
    Proposition,
    all_of,
    denial,
    entails,
    occurrences,
    substituted,
)
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.wording import wording
from proofweave.text.words import sounds_negative


def is_said(choice: Choice) -> bool:
    return follows(choice, choice.formula, choice.readings)


def is_gainsaid(choice: Choice) -> bool:
    """Whether the text, however it is read, says the opposite."""
    if choice.part.is_plain:
        return bool(choice.readings) and all(entails(reading, denial(choice.formula)) for reading in choice.readings)
    return not is_said(choice) and flipped(choice) is not None


def follows(choice: Choice, formula: Proposition, readings: Iterable[Proposition]) -> bool:
    is_plain = choice.part.is_plain
    return any(entails(one, formula) and (is_plain or _is_the_texts_rule(choice, formula, one)) for one in readings)


def flipped(choice: Choice) -> Anchor | None:
    """An anchor such that the formula would follow if the text said the opposite there."""
    for anchors in (*([anchor] for anchor in choice.anchors), choice.conditions, choice.results):
        values = {atom: denial(atom) for atom in (choice.phrasing.slots[anchor].atom for anchor in anchors)}
        if anchors and follows(choice, substituted(choice.formula, values), choice.readings):
            return anchors[0]
    return None


def is_a_fair_branch(choice: Choice) -> bool:
    """Whether one case of an `if` may stand, though the text does not spell it out.

    "The fee is $20, which students do not pay" gives neither the 0 nor who pays the 20. But a case must have the
    text's conditions, and must not take the amount that the text gives to the other case.
    """
    part, slots = choice.part, choice.phrasing.slots
    if not any(not (anchor.guessed or anchor.is_by_name) for anchor in choice.results):
        return part.is_an_else or (bool(choice.conditions) and part.branch is not None and not part.branch.value)
    if not part.is_an_else:
        return False
    turned = {slots[anchor].atom: denial(slots[anchor].atom) for anchor in choice.conditions}
    is_the_others = follows(choice, substituted(choice.formula, turned), choice.readings)
    return bool(choice.conditions) and (part.is_base_of_the_other or not is_the_others)


def _is_the_texts_rule(choice: Choice, formula: Proposition, reading: Proposition) -> bool:
    """Whether a rule follows for the text's own reason. "Ann is no nurse" entails any rule about nurse Ann."""
    part, slots = choice.part, choice.phrasing.slots
    alike = {atom for atom, _ in set(occurrences(formula)) & set(occurrences(reading))}
    unlike = [anchor for anchor in choice.anchors if slots[anchor].atom not in alike]
    if part.branch is None and any(_has_a_negation(choice, anchor) for anchor in unlike):
        return False
    if choice.results and choice.conditions:
        if any(entails(reading, denial(choice.signed(anchor))) for anchor in choice.conditions):
            return part.is_equivalence
        if not part.is_an_else and entails(reading, all_of(map(choice.signed, choice.results))):
            return False  # the text says the result of something else, or of everything
    if choice.conditions:
        has_its_condition = any(anchor not in unlike for anchor in choice.conditions)
    else:
        has_its_condition = not any(literal.condition and literal.negated for literal in choice.unanchored)
    if choice.results:
        has_its_result = any(anchor not in unlike for anchor in choice.results)
    else:
        has_its_result = any(_is_adverse(literal) for literal in choice.unanchored if not literal.condition)
    return has_its_result and (has_its_condition or part.branch is not None)


def _has_a_negation(choice: Choice, anchor: Anchor) -> bool:
    return anchor.literal.negated != anchor.opposite or choice.phrasing.is_denied(choice.phrasing.slots[anchor].last)


def _is_adverse(literal: Literal) -> bool:
    """Whether it only says that something is amiss, as `overdose(p)` does of a dose that the text forbids."""
    return literal.negated != any(map(sounds_negative, wording(literal.node).keys))
