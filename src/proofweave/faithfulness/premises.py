"""A premise against its quote, read within its sentence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from proofweave.faithfulness.alignment import Alignment, Choice
from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.arguments import crossed_variables
from proofweave.faithfulness.attribution import misattributed
from proofweave.faithfulness.boxes import check_declaration, misboxed
from proofweave.faithfulness.diagnosis import gainsaid, unstated, why_not_said
from proofweave.faithfulness.entailment import is_a_fair_branch, is_gainsaid, is_said
from proofweave.faithfulness.finding import Finding, assumption, gravest, unfaithful
from proofweave.faithfulness.hedges import hedges
from proofweave.faithfulness.lexicon import is_telling
from proofweave.faithfulness.limits import excess
from proofweave.faithfulness.look_alikes import is_stated, other_quantity, refers_back
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.operations import misused
from proofweave.faithfulness.order import misordered
from proofweave.faithfulness.parts import Literal, Part
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.qualifiers import dropped, dropped_roughly, mixed_units
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.replacements import misread
from proofweave.faithfulness.restrictions import mistaken_restrictions
from proofweave.faithfulness.surroundings import Surroundings
from proofweave.faithfulness.wording import is_glossed, wording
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
    if statement.kind == "modal":
        return check_declaration(statement.head[0], passage)
    matching = Matching(statement, passage)
    alignment = Alignment(matching)
    findings = [*misread(matching), *alignment.findings, *misused(matching), *misordered(alignment)]
    findings += mistaken_restrictions(statement, passage)
    if not any(finding.kind == "unfaithful" for finding in findings):
        findings += _Comparison(alignment, setting).findings()
    if alignment.modal:
        names = filter(setting.around.stock.is_a_name, setting.around.words(sentences=1))
        findings[:0] = misboxed(alignment, before=list(filter(is_telling, names)))
    return gravest([*findings, *dropped(alignment), *mixed_units(alignment, setting.units)])


class _Comparison:
    """What a premise says beyond its numbers: of whom, on what conditions, and how surely."""

    def __init__(self, alignment: Alignment, setting: Setting) -> None:
        self._alignment, self._passage, self._around = alignment, alignment.passage, setting.around
        self._statement = statement = alignment.matching.statement
        self._is_a_chance = statement.kind == "chance" or any(node.op == "prob" for node in statement.walk())
        self._is_hedged = setting.hedged or self._is_a_chance or statement.kind in ("default", "possible")

    def findings(self) -> Iterator[Finding]:
        alignment = self._alignment
        if not self._is_hedged:
            yield from dropped_roughly(alignment)
        # The parts whose words are found come first, so that a guess takes only what they leave.
        parts = filter(alignment.is_comparable, alignment.parts)
        for part in sorted(parts, key=lambda part: not all(alignment.options[one] for one in part.literals)):
            if self._passage.language != ENGLISH:
                yield from self._in_another_language(part)
            elif self._is_a_chance and not self._statement.body:
                yield from self._as_a_chance(part)
            elif part.literals[0].picks:
                yield from _contraries(list(alignment.choices(part)))
            else:
                yield from self._in_full(part)

    def _in_another_language(self, part: Part) -> Iterator[Finding]:
        """Its grammar is not known, but its negations and its "if" are."""
        passage, choices = self._passage, list(self._alignment.choices(part, lambda _: True))
        if not choices or any(map(is_said, choices)):
            return
        yield from _contraries(choices)
        if part.is_plain and choices[0].anchors:
            yield why_not_said(choices)
        elif passage.negations and not any(map(_may_deny, self._alignment.literals)):
            said = passage.words(passage.negations[0].at, passage.negations[0].scope.stop)
            yield assumption(f"The text says {said}, but the formula has no such negation.")

    def _as_a_chance(self, part: Part) -> Iterator[Finding]:
        """A chance asserts nothing of its event, and may only lack a condition."""
        choices = [choice for choice in self._alignment.choices(part) if choice.anchors]
        has_a_condition = bool(choices) and any(map(choices[0].is_in_a_condition, range(len(self._passage.keys))))
        if self._statement.kind == "chance" and has_a_condition and not any(map(is_said, choices)):
            yield why_not_said(choices)

    def _in_full(self, part: Part) -> Iterator[Finding]:
        alignment, known = self._alignment, self._alignment.known(part)
        for literal in part.literals:
            alignment.options[literal] = [
                one for one in alignment.options[literal] if self._is_stated(one, part, known)
            ]
            if label := other_quantity(literal, alignment, known, self._around.stock):
                said, name = self._passage.words(label.start, label.stop), term(literal.node.args[0])
                yield unfaithful(f"The text gives that number for {said}, but the formula gives it for {name}.")
        within = self._passage.quoted if part.is_plain else range(len(self._passage.keys))
        choices = list(alignment.choices(part, self._may_guess, within))
        objections: list[list[Finding]] = []
        for choice in filter(_fits, choices):
            objections.append(list(self._objections(choice, known)))
            if not objections[-1]:
                alignment.chosen[part] = choice
                return
        if objections:
            yield from objections[0]
        elif choices:
            yield why_not_said(choices)
        else:
            yield unstated(next(literal for literal in part.literals if not alignment.options[literal]))

    def _is_stated(self, anchor: Anchor, part: Part, known: set[int]) -> bool:
        """A condition may have more words than the text's, since that only weakens the rule."""
        if anchor.literal.condition and not wording(anchor.literal.node).is_compound:
            return is_stated(anchor, self._alignment, known, anchor.missing)
        reach = 6 if refers_back(self._passage) else 0 if part.is_plain else 2
        context = self._around.words(sentences=reach)
        if not part.is_plain:  # "is shortlisted" may be short for "is shortlisted for the prize"
            context |= {word for word in wording(anchor.literal.node).complement if self._around.stock.has(word)}
        return is_stated(anchor, self._alignment, known, context)

    def _may_guess(self, literal: Literal) -> bool:
        """A name that the evidence itself uses is English, and so must be found if it is asserted."""
        if literal.node.op != "name":
            return True
        sought = wording(literal.node)
        words = [word for word in sought.words if is_telling(word)]
        is_english = bool(words) and all(len(word) > 3 and self._around.stock.is_in_evidence(word) for word in words)
        return not sought.is_glossed and (literal.condition or not is_english)

    def _objections(self, choice: Choice, known: set[int]) -> Iterator[Finding]:
        for anchor in choice.anchors:
            yield from misattributed(self._alignment, anchor, self._around)
        yield from crossed_variables(self._alignment, choice)
        if not self._is_hedged:
            yield from hedges(choice, known)


def _fits(choice: Choice) -> bool:
    """An equation among bare names has nothing to look for, and one that names a threshold asserts nothing of it."""
    if not choice.part.is_plain:
        return is_said(choice) or (choice.part.branch is not None and is_a_fair_branch(choice))
    if not choice.anchors:
        return all(literal.node.op != "name" and not is_glossed(literal.node) for literal in choice.unanchored)
    return is_said(choice) or all(one.names_a_bound and choice.is_in_a_condition(one.at) for one in choice.anchors)


def _contraries(choices: list[Choice]) -> Iterator[Finding]:
    if choices and choices[0].anchors and all(map(is_gainsaid, choices)):
        yield gainsaid(choices[0], choices[0].anchors[0])


def _may_deny(literal: Literal) -> bool:
    is_zero = any(arg.op == "number" and not arg.value for arg in literal.node.args)
    is_a_bound = literal.op in ("<", "<=", ">", ">=", "!=")
    return literal.negated or is_zero or is_a_bound or any(map(sounds_negative, wording(literal.node).keys))
