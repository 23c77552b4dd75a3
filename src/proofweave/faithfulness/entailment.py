"""Whether a text says what a formula says: some reading of the text must entail it. If none does, why not."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from proofweave.faithfulness.alignment import Choice
from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.propositions import (
    FALSE,
    TRUE,
    All,
    Not,
    Proposition,
    all_of,
    any_of,
    denial,
    entails,
    occurrences,
    substituted,
)
from proofweave.faithfulness.reading import phrase
from proofweave.faithfulness.wording import wording
from proofweave.text.words import sounds_negative

_MAX_EXPLAINED = 6


def is_said(choice: Choice) -> bool:
    return _follows(choice, choice.formula, choice.readings)


def is_gainsaid(choice: Choice) -> bool:
    """Whether the text, however it is read, says the opposite."""
    if choice.part.is_plain:
        return bool(choice.readings) and all(entails(reading, denial(choice.formula)) for reading in choice.readings)
    return not is_said(choice) and _flipped(choice) is not None


def _follows(choice: Choice, formula: Proposition, readings: Iterable[Proposition]) -> bool:
    formula = _without_idle_results(choice, formula)
    return any(_bears_on(choice, formula, reading) and entails(reading, formula) for reading in readings)


def _without_idle_results(choice: Choice, formula: Proposition) -> Proposition:
    """A text need not say that a fee is 0 where it charges none: `if late then 25 else 0`."""
    branch, results = choice.part.branch, [one for one in choice.part.literals if not one.condition]
    is_default = branch is not None and (branch.op != "number" or branch.value in (0, 1))
    is_in_text = any(anchor.literal in results and _is_firm(anchor) for anchor in choice.anchors)
    return TRUE if is_default and not is_in_text and _is_else(choice) else formula


def _is_firm(anchor: Anchor) -> bool:
    return not anchor.guessed and not anchor.is_by_name


def _is_else(choice: Choice) -> bool:
    conditions = [one for one in choice.part.literals if one.condition]
    return bool(conditions) and conditions[-1].negated


def _bears_on(choice: Choice, formula: Proposition, reading: Proposition) -> bool:
    """Whether a rule is the text's own, and does not just hold because the text denies its condition."""
    if choice.part.is_plain or formula == TRUE:
        return True
    shared = {atom for atom, _ in set(occurrences(formula)) & set(occurrences(reading))}
    conditions, results = list[bool](), list[bool]()
    for anchor in choice.anchors:
        slot = choice.phrasing.slots[anchor]
        (conditions if anchor.literal.condition else results).append(slot.atom in shared)
        is_denied = anchor.literal.negated != anchor.opposite or any(
            slot.last in scope for scope in choice.phrasing.negations.values()
        )
        if slot.atom not in shared and is_denied and choice.part.branch is None:
            return False
    if (
        not conditions
        and any(literal.condition and literal.negated for literal in choice.unanchored)
        and choice.part.branch is None
    ):
        return False
    asked = [_signed(choice, anchor) for anchor in choice.anchors if anchor.literal.condition]
    if results and len(results) + len(conditions) > 1 and any(entails(reading, denial(one)) for one in asked):
        return choice.part.is_equivalence
    given = [_signed(choice, anchor) for anchor in choice.anchors if not anchor.literal.condition]
    if asked and given and (choice.part.branch is None or not _is_else(choice)) and entails(reading, all_of(given)):
        return False  # the text says the result of something else, or of everything
    if not results:
        results = [_is_adverse(literal) for literal in choice.unanchored if not literal.condition]
    return any(results) and (any(conditions) or not conditions or choice.part.branch is not None)


def _is_adverse(literal: Literal) -> bool:
    """Whether it only says that something is amiss, as `overdose(p)` does of a dose that the text forbids."""
    return literal.negated != any(map(sounds_negative, wording(literal.node).keys))


def why_not_said(choices: Sequence[Choice]) -> Finding:
    """The smallest change to the formula or the text that would make it follow, put as a finding."""
    choices = choices[:_MAX_EXPLAINED]
    for explain in (_left_out, _negated, _turned_round, _rejoined):
        for choice in choices:
            if finding := explain(choice):
                return finding if _is_sure(choice) else assumption(finding.reason)
    choice = choices[0]
    if asserted := [literal for literal in choice.unanchored if not literal.condition]:
        return unstated(asserted[0])
    passage = choice.phrasing.passage
    said = passage.words(passage.quoted.start, passage.quoted.stop)
    return assumption(f"Code could not read {said} so that the formula follows from it. Keep to its conditions.")


def unstated(literal: Literal) -> Finding:
    """A glossary says what a symbol means. A bare name only hints at it."""
    reason = f"The formula says that {phrase(literal.node, negated=literal.negated)}, and the text does not."
    return unfaithful(reason) if wording(literal.node).is_glossed else assumption(reason)


def _is_sure(choice: Choice) -> bool:
    return not any(anchor.guessed for anchor in choice.anchors)


def _left_out(choice: Choice) -> Finding | None:
    passage, leftovers = choice.phrasing.passage, choice.phrasing.leftovers
    for reading in choice.readings:
        signs = {atom: is_positive for atom, is_positive in occurrences(reading) if atom in leftovers}
        granted: dict[int, Proposition] = {atom: FALSE if is_positive else TRUE for atom, is_positive in signs.items()}
        for values in islice(_one_then_all(granted), 6):
            if _follows(choice, choice.formula, [substituted(reading, values)]):
                atom = next(iter(values))
                said = passage.words(leftovers[atom].start, leftovers[atom].stop)
                is_marked = any(
                    leftovers[atom].start in span for grammar in choice.grammars for span in grammar.conditions
                )
                if signs[atom] and not is_marked:
                    return assumption(f'The text also allows {said} ("or"), which the formula leaves out.')
                reason = f"The formula leaves out the condition {said}."
                return (
                    unfaithful(reason)
                    if choice.phrasing.is_glossed and not choice.part.is_plain
                    else assumption(reason)
                )
    return None


def _one_then_all(values: dict[int, Proposition]) -> Iterator[dict[int, Proposition]]:
    conditions = {atom: value for atom, value in values.items() if value == TRUE}
    yield from ({atom: value} for atom, value in islice(values.items(), 4))
    yield from (some for some in (conditions, values) if len(some) > 1)


def _flipped(choice: Choice) -> Anchor | None:
    """An anchor such that the formula would follow if the text said the opposite there."""
    flips = [[anchor] for anchor in choice.anchors]
    flips += [[anchor for anchor in choice.anchors if anchor.literal.condition == side] for side in (True, False)]
    for anchors in flips:
        values = {atom: denial(atom) for atom in (choice.phrasing.slots[anchor].atom for anchor in anchors)}
        if anchors and _follows(choice, substituted(choice.formula, values), choice.readings):
            return anchors[0]
    return None


def _negated(choice: Choice) -> Finding | None:
    anchor = _flipped(choice)
    if anchor is None:
        return None
    finding = gainsaid(choice, anchor)
    is_denied = any(choice.phrasing.slots[anchor].last in scope for scope in choice.phrasing.negations.values())
    return assumption(finding.reason) if anchor.weak and not is_denied and not anchor.opposite else finding


def gainsaid(choice: Choice, anchor: Anchor) -> Finding:
    passage, slot, literal = choice.phrasing.passage, choice.phrasing.slots[anchor], anchor.literal
    start = min((at for at, scope in choice.phrasing.negations.items() if slot.last in scope), default=slot.first)
    end = next(
        (m.stop for m in passage.all_mentions if anchor.numeric and slot.first <= m.start < slot.last + 6),
        slot.last + 1,
    )
    said, has = passage.words(min(start, slot.first), end), phrase(literal.node, negated=literal.negated)
    return unfaithful(f"The text says {said}, but the formula says the opposite there: {has}.")


def _turned_round(choice: Choice) -> Finding | None:
    conditions = [anchor for anchor in choice.anchors if anchor.literal.condition]
    results = [anchor for anchor in choice.anchors if not anchor.literal.condition]
    if not (conditions and results):
        return None
    if choice.part.is_equivalence:
        halves = choice.formula.parts if isinstance(choice.formula, All) else ()
        if any(_follows(choice, half, choice.readings) for half in halves):
            return assumption("The formula holds both ways (`<->`), but the text states only one direction.")
        return None
    for condition in conditions:
        one, other = (_signed(choice, anchor) for anchor in (condition, results[0]))
        rest = [_signed(choice, anchor) for anchor in (*conditions, *results[1:]) if anchor is not condition]
        converse = any_of((denial(all_of((other, *rest))), one))
        leftovers = dict.fromkeys(choice.phrasing.leftovers, TRUE)
        for reading in (substituted(reading, leftovers) for reading in choice.readings):
            if entails(reading, converse) and not entails(reading, one) and not entails(reading, denial(other)):
                said = choice.phrasing.passage.words(condition.at, condition.tokens[-1] + 1)
                return unfaithful(f"The rule runs the other way: in the text {said} is needed, and is not enough.")
    return None


def _signed(choice: Choice, anchor: Anchor) -> Proposition:
    atom = choice.atoms[anchor.literal]
    return denial(atom) if anchor.literal.negated else atom


def _rejoined(choice: Choice) -> Finding | None:
    """Whether each literal is as the text has it, so that only an "and" or an "or" can differ."""
    keys, atoms = choice.phrasing.passage.keys, set(occurrences(choice.formula))
    if choice.unanchored or len(choice.anchors) < 2 or ("or" not in keys and "and" not in keys and ":" not in keys):
        return None
    if any(atoms <= set(occurrences(reading)) for reading in choice.readings):
        is_joined = isinstance(choice.formula, All | Not)
        return (
            unfaithful('The formula joins its parts otherwise than the text does: see each "and" and "or".')
            if is_joined
            else None
        )
    return None
