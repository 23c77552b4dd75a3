"""The result that a step's text asserts, which its claim must neither replace nor drop."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.finding import Finding, unfaithful
from proofweave.faithfulness.formula import bare_value, numbers_in, words_in, written
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.stated_results import (
    PHRASE_ENDS,
    RELATIVE,
    Calculation,
    is_marked,
    likely_results,
    written_calculations,
)
from proofweave.syntax.tree import Node
from proofweave.syntax.units import parse_unit
from proofweave.text.numbers import Mention
from proofweave.text.words import wordset

_GAPS = RELATIVE | wordset("short over under above below away extra higher lower late early")


@dataclass(eq=False, slots=True)
class Equal:
    """Terms that a claim asserts to be equal: written numbers, and the rest."""

    numbers: list[Node] = field(default_factory=list)
    terms: list[Node] = field(default_factory=list)

    @property
    def names(self) -> list[Node]:
        return [side for side in self.terms if side.op == "name"]

    @property
    def values(self) -> list[Fraction]:
        """The values of those terms that hold only numbers."""
        return [value for side in self.terms if (value := bare_value(side)) is not None]


def wrong_results(alignment: Alignment, *, verdict: bool) -> Iterator[Finding]:
    """With `verdict`, the text gives the reasons for a Yes or a No."""
    claim = _Claim(alignment, verdict)
    for calculation in claim.calculations:
        yield from claim.against_calculation(calculation)
    if results := likely_results(alignment.passage, claim.calculations):
        yield from claim.against_results(results)


def _equalities(alignment: Alignment) -> list[Equal]:
    """The claim's equations, joined wherever they share a term."""
    groups: dict[str, Equal] = {}
    for equation in _equations(alignment):
        sides, group = equation.args[:2], Equal()
        for side in sides:
            (group.numbers if written(side) else group.terms).append(side)
        for earlier in dict.fromkeys(groups[key] for side in group.terms if (key := term(side)) in groups):
            group.numbers += earlier.numbers
            group.terms += earlier.terms
        groups.update((term(side), group) for side in group.terms)
        if not group.terms and _is_conversion(sides, alignment.matching):
            groups[term(equation)] = group
    return list(dict.fromkeys(groups.values()))


def _equations(alignment: Alignment) -> list[Node]:
    """The equations that the claim asserts. Alternatives count only in a rule, or where the text has them too."""
    literals = alignment.literals
    shapes = [term(literal.node) for literal in literals if literal.optional]
    has_options = "or" in alignment.passage.keys or any(literal.condition for literal in literals)
    options_count = has_options and len(set(shapes)) == len(shapes)
    asserted = (one for one in literals if not one.picks and (options_count or not one.optional))
    return [literal.node for literal in asserted if literal.op in ("=", "!=")]


def _is_conversion(sides: Sequence[Node], matching: Matching) -> bool:
    """Whether two numbers are two quantities of the text, as in "there are 3 feet in 1 yard"."""
    left, right = ({m for number in numbers_in(side) for m in matching.found[number]} for side in sides)
    return bool(left and right) and left != right and all(side.unit for side in sides)


class _Claim:
    def __init__(self, alignment: Alignment, is_verdict: bool) -> None:
        self.alignment, self.is_verdict = alignment, is_verdict
        self.matching, self.passage, self.literals = alignment.matching, alignment.passage, alignment.literals
        self.calculations, self.groups = written_calculations(self.passage), _equalities(alignment)
        # Values that the claim gives to something, and that the text does not mention.
        self.foreign = [(group, one) for group in self.groups for one in group.numbers if not self._in_text(one)]

    def _states(self, nodes: Iterable[Node], value: Fraction) -> bool:
        """Whether a number in these terms stands for a mention of `value`."""
        numbers = (number for node in nodes for number in numbers_in(node))
        return any(mention.value == value for number in numbers for mention in self.matching.found[number])

    def _in_text(self, side: Node) -> bool:
        return all(self.matching.found[number] for number in numbers_in(side))

    def against_calculation(self, calculation: Calculation) -> Iterator[Finding]:
        """A claim may not mend the text's slip, nor leave it out."""
        value = calculation.result.value
        said = self.passage.words(calculation.operands[0].start, calculation.result.stop)
        for group in self.groups:
            repeats = any(_repeats(side, calculation) for side in group.terms)
            if repeats and group.numbers and not self._states(group.numbers, value):
                yield unfaithful(f"The text says {said}, but the formula has {term(group.numbers[0])} as the result.")
        sides = (side for literal in self.literals for side in literal.node.args[:2] if written(side))
        is_stated = self._states(sides, value) or any(value in group.values for group in self.groups)
        if not (calculation.plainly_right or is_stated):
            yield unfaithful(f"The text says {said}, but the formula does not state that result.")

    def against_results(self, results: list[Mention]) -> Iterator[Finding]:
        """The claim must hold the likeliest result, or else another, and nothing foreign."""
        result, given = results[0], [number for group in self.groups for number in group.numbers]
        if not self.foreign and any(self._states(given, m.value) for m in results if m.value != result.value):
            return
        holders = [
            group
            for group in self.groups
            if self._states(group.numbers, result.value) or (not group.numbers and result.value in group.values)
        ]
        for fault in self._misplaced(result, holders) if holders else self._missing(result):
            yield unfaithful(f"The text asserts {self.passage.show(result)}, but the formula {fault}.")

    def _misplaced(self, result: Mention, holders: list[Equal]) -> Iterator[str]:
        """The faults of a claim whose equations hold the result."""
        yield from (f"also gives it as {term(number)}" for group, number in self.foreign if group in holders)
        rivals = [group for group, _ in self.foreign if group not in holders]
        if not any(self._is_about_the_text(group, rivals, result) for group in holders):
            yield f"gives {term(self.foreign[-1][1])} as the result" if self.foreign else "states it of something else"

    def _missing(self, result: Mention) -> Iterator[str]:
        """The fault of a claim in which no equation holds the result."""
        has_values = any(group.numbers or group.values for group in self.groups)
        is_used, is_bound = self._uses(result, has_values), result in self.passage.bounds
        only_picks = self._states((literal.node for literal in self.literals if literal.picks), result.value)
        is_cancelled = is_marked(self.passage, result) and any(not (n.value or n.alone) for n in self.matching.numbers)
        if self.foreign and (only_picks or not (is_used and is_bound)):
            yield f"has {term(self.foreign[-1][1])} in its place"
        elif (is_used or self._is_spelt_out(result)) and not is_cancelled:
            return
        elif self.calculations or (has_values and not is_bound) or self._is_all_it_says(result):
            yield "does not state it"

    def _is_spelt_out(self, result: Mention) -> bool:
        """Whether one side of an equation adds up its pieces, as `34 * 7 + 3` does "34 weeks and 3 days"."""
        units = [unit for piece in result.pieces if piece.measure and (unit := parse_unit(piece.measure.parts[0]))]
        return bool(units) and any(
            result.value * units[0].factor / units[-1].factor in one.values for one in self.groups
        )

    def _uses(self, result: Mention, has_values: bool) -> bool:
        """Whether the result stands in a place that counts. Inside some equation's sum, a marked one does not."""
        uses = [number for number in self.matching.numbers if self._states([number.node], result.value)]
        if is_marked(self.passage, result):
            uses = [n for n in uses if n.operation not in ("", "=", "!=", "~=") and (n.alone or not has_values)]
        return bool(uses) or any(mention.value == result.value for mention in self.matching.named)

    def _is_all_it_says(self, result: Mention) -> bool:
        """Whether the number is what the text has to say, and not the ground for a bound or a judgement."""
        passage, marked = self.passage, is_marked(self.passage, result)
        has_words = any(not anchor.numeric for anchor in self.alignment.anchors)
        if self.is_verdict or passage.cues or passage.negations or has_words:
            return False
        is_short = len(passage.content(range(len(passage.keys)))) <= 4
        if any(literal.op == "=" for literal in self.literals):
            return marked or (is_short and not self.matching.used)
        is_last = len(passage.content(range(result.stop, len(passage.keys)))) <= 1
        has_atom = any(literal.node.op == "name" for literal in self.literals)
        return is_last and (marked or len(passage.keys) < 4) and (is_short or not has_atom)

    def _is_about_the_text(self, group: Equal, rivals: list[Equal], result: Mention) -> bool:
        """Whether the equation that holds the result is about what the text is about, and not a harmless extra."""
        own = {word for side in group.terms for word in words_in(side)}
        others = {word for rival in rivals for side in rival.names for word in words_in(side)}
        if group.names:
            return self._is_best_named(own, others, result)
        if any(map(self._is_from_text, group.terms)) and not (own and own <= others):
            return True
        if rivals or any(calculation.result is result for calculation in self.calculations):
            return False
        is_gap = self.passage.key(result.stop) in _GAPS  # "$3 short of the minimum" is a difference
        return is_gap or not any(map(_is_shifted_name, group.terms))

    def _is_best_named(self, own: set[str], others: set[str], result: Mention) -> bool:
        """Whether the words around the result fit the name with the words `own` as well as any rival's."""
        phrase = self.passage.stretch(result.start, PHRASE_ENDS | {"and"})
        near = {word for word in own ^ others if any(at in phrase for at in self.passage.places(word))}
        return bool(near & own) or not (near & others or {"total", "answer", "result"} & (others - own))

    def _is_from_text(self, side: Node) -> bool:
        """Whether each number of a term stands in the text in its own right, and not just as a piece of the result."""
        if bare_value(side) is None:
            return self._in_text(side)
        stated = {value for m in self.passage.mentions for value in (m.value, m.value * 100, *m.parts)} | {1, 100}
        return all(number.value in stated for number in numbers_in(side))


def _repeats(side: Node, calculation: Calculation) -> bool:
    """Whether a term has just the numbers and signs of the calculation."""
    return (
        bare_value(side) is not None
        and sorted(part.value for part in numbers_in(side)) == sorted(m.value for m in calculation.operands)
        and {part.op for part in side.walk()} - {"number"} == set(calculation.signs)
    )


def _is_shifted_name(side: Node) -> bool:
    """Whether it is like `total + 2`."""
    is_simple = len(side.args) == 2 and all(arg.op in ("name", "number") for arg in side.args)
    return side.op in ("+", "-") and is_simple and len(numbers_in(side)) == 1
