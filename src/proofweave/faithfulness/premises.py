"""A premise against its quote, read within its sentence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from proofweave.faithfulness.alignment import Alignment, Choice
from proofweave.faithfulness.entailment import gainsaid, is_gainsaid, is_said, unstated, why_not_said
from proofweave.faithfulness.finding import Finding, assumption, gravest, unfaithful
from proofweave.faithfulness.hedges import hedges
from proofweave.faithfulness.individuals import misattributed
from proofweave.faithfulness.lexicon import is_telling
from proofweave.faithfulness.limits import excess
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.operations import misused
from proofweave.faithfulness.order import crossed_variables, misordered
from proofweave.faithfulness.parts import Literal, Part
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.qualifiers import dropped, dropped_roughly, mixed_units
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.replacements import misread
from proofweave.faithfulness.stated import is_stated, other_quantity, refers_back
from proofweave.faithfulness.surroundings import Surroundings
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Statement
from proofweave.text.languages import ENGLISH
from proofweave.text.words import sounds_negative


@dataclass(frozen=True)
class Setting:
    """`units` gives all those of the evidence. The premise is `hedged` if its label marks it as less than asserted."""

    around: Surroundings
    units: Callable[[], set[str]] = set
    hedged: bool = False


def compare_premise(statement: Statement, passage: Passage, setting: Setting) -> Finding:
    """The statement is already `restated`."""
    if reason := excess(statement, passage):
        return assumption(reason)
    matching = Matching(statement, passage)
    alignment = Alignment(matching)
    findings = [*misread(matching), *alignment.findings, *misused(matching), *misordered(alignment)]
    if not any(finding.kind == "unfaithful" for finding in findings):
        findings += _Comparison(alignment, setting).findings()
    return gravest([*findings, *dropped(alignment), *mixed_units(alignment, setting.units)])


class _Comparison:
    """What a premise says beyond its numbers: of whom, on what conditions, and how surely."""

    def __init__(self, alignment: Alignment, setting: Setting) -> None:
        self._alignment, self._passage, self._setting = alignment, alignment.passage, setting
        statement = alignment.matching.statement
        is_a_chance = statement.kind == "chance" or any(node.op == "prob" for node in statement.walk())
        self._is_hedged = setting.hedged or is_a_chance or statement.kind in ("default", "possible")
        self._is_of_chances = is_a_chance and not statement.body
        self._is_english = self._passage.language == ENGLISH

    def findings(self) -> Iterator[Finding]:
        alignment = self._alignment
        if not self._is_hedged:
            yield from dropped_roughly(alignment)
        # The parts whose words are found come first, so that a guess takes only what they leave.
        parts = [part for part in alignment.parts if alignment.is_comparable(part)]
        for part in sorted(parts, key=lambda part: not all(alignment.options[one] for one in part.literals)):
            if self._is_read_in_full(part):
                yield from self._in_full(part)
            else:
                yield from self._for_negations(part)

    def _is_read_in_full(self, part: Part) -> bool:
        is_asserted = not part.literals[0].picks and not self._is_of_chances
        return self._is_english and is_asserted

    def _for_negations(self, part: Part) -> Iterator[Finding]:
        """Where the grammar is not known or does not apply, only a negation that differs is found."""
        passage = self._passage
        choices = list(self._alignment.choices(part, lambda _: not self._is_english, passage.quoted))
        if choices and choices[0].anchors and not self._is_of_chances and all(map(is_gainsaid, choices)):
            yield gainsaid(choices[0], choices[0].anchors[0])
        elif self._is_of_chances and self._alignment.matching.statement.kind == "chance":
            conditions = [
                span for one in choices[:1] if one.anchors and one.readings for span in one.grammars[0].conditions
            ]
            if conditions and not any(map(is_said, choices)):
                yield why_not_said(choices)
        elif not self._is_english and choices and not any(map(is_said, choices)):
            if part.is_plain and choices[0].anchors:
                yield why_not_said(choices)
            elif passage.negations and not any(_is_negative(literal) for literal in self._alignment.literals):
                said = passage.words(passage.negations[0].at, passage.negations[0].scope.stop)
                yield assumption(f"The text says {said}, but the formula has no such negation.")

    def _in_full(self, part: Part) -> Iterator[Finding]:
        alignment, around, known = self._alignment, self._setting.around, self._alignment.known(part)
        context = around.words(sentences=2 if refers_back(alignment) or not part.is_plain else 0)
        for literal in part.literals:
            found = alignment.options[literal]
            alignment.options[literal] = [
                one
                for one in found
                if is_stated(one, alignment, known, context)
                or (
                    literal.condition
                    and not wording(literal.node).is_compound
                    and is_stated(one, alignment, known, one.missing)
                )
            ]
            if label := other_quantity(literal, alignment, known, around.stock):
                said, name = self._passage.words(label.start, label.stop), term(literal.node.args[0])
                yield unfaithful(f"The text gives that number for {said}, but the formula gives it for {name}.")
        choices = list(
            alignment.choices(
                part, self._may_guess, self._passage.quoted if part.is_plain else range(len(self._passage.keys))
            )
        )
        if not choices:
            yield unstated(next(literal for literal in part.literals if not alignment.options[literal]))
            return
        fitting = (choice for choice in choices if self._fits(choice))
        objections = None
        for choice in fitting:
            own = list(self._objections(choice, known))
            if objections is None or not own:
                objections, alignment.chosen[part] = own, choice
            if not own:
                return
        yield from [why_not_said(choices)] if objections is None else objections

    def _may_guess(self, literal: Literal) -> bool:
        """A name that the evidence itself uses is English, and so must be found."""
        sought = wording(literal.node)
        if literal.node.op != "name":
            return True
        words = [word for word in sought.words if is_telling(word)]
        is_english = bool(words) and all(len(word) > 3 and word in self._setting.around.stock for word in words)
        return not sought.is_glossed and (literal.condition or not is_english or bool(self._alignment.options[literal]))

    def _fits(self, choice: Choice) -> bool:
        if choice.part.is_plain and not choice.anchors:
            return all(self._needs_no_words(literal) for literal in choice.unanchored)
        if is_said(choice):
            return True
        conditions = [span for grammar in choice.grammars for span in grammar.conditions]
        is_a_threshold = all(one.names_a_bound and any(one.at in span for span in conditions) for one in choice.anchors)
        return choice.part.is_plain and is_a_threshold

    def _needs_no_words(self, literal: Literal) -> bool:
        """An equation among bare names, such as `a = b + c`, has nothing to look for."""
        names = [node for node in literal.node.walk() if node.op == "name"]
        return literal.node.op != "name" and not any(wording(name).is_glossed for name in names)

    def _objections(self, choice: Choice, known: set[int]) -> Iterator[Finding]:
        for anchor in choice.anchors:
            yield from misattributed(self._alignment, anchor, self._setting.around)
        yield from crossed_variables(self._alignment, choice)
        if not self._is_hedged:
            yield from hedges(self._alignment, choice, known)


def _is_negative(literal: Literal) -> bool:
    is_a_bound = literal.op in ("<", "<=", ">", ">=", "!=") or any(
        one.op == "number" and not one.value for one in literal.node.args
    )
    return literal.negated or is_a_bound or any(map(sounds_negative, wording(literal.node).keys))
