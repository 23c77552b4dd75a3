"""Sentences of the evidence that no premise covers, and that make an exception to a premise or correct it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from proofweave.faithfulness.anchors import Anchor, Concordance, named
from proofweave.faithfulness.evidence import Evidence
from proofweave.faithfulness.lexicon import is_telling
from proofweave.faithfulness.limits import MAX_CONTEXT
from proofweave.faithfulness.parts import Literal, parts_of, variables_of
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node, Statement
from proofweave.text.lines import Span
from proofweave.text.mentions import Mention
from proofweave.text.words import FILLER, stem


def _any_word(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


_EXCEPTS = _any_word(
    r"unless|except\w*|exempt\w*|exclu[ds]\w*|contraindicat\w*|no longer|\w*(?:not|n['’]t|never) (?:apply|extend|count)"
    r"|overrid\w*|supersed\w*|revoked?|withdrawn|withheld|repealed|notwithstanding|suspend\w*|waived?|void\w*"
    r"|forfeit\w*|lapse\w*|cease\w*|disqualif\w*|only (?:if|when|where|while|applies|apply)|instead|lose[sd]?|lost"
    r"|discontinu\w+|abolish\w+|scrapped|paused|nothing in this"
)
_CORRECTS = _any_word(
    r"correction|corrected|erratum|actually|in fact|amend\w+|update[ds]?|revised|mistak\w+|error|typo|wrong(?:ly)?"
    r"|incorrect\w*|should (?:read|have)|turn(?:s|ed) out|retract\w*|overturn\w*|reversed|rescinded|cancell?ed"
    r"|(?:has|have|had) since|no longer|revoked|withdrawn|expired|lapsed|out of date|outdated|obsolete|addendum"
    r"|replace[ds]|scratch that|I meant?|superseded|mis(?:read|spoke|heard|counted|typed|quoted|stated)"
)
_CHANGES = _any_word(
    r"now|later|since then|subsequently|latest|repeat\w*|re-?(?:check|test|weigh|count|measur|calculat|assess)\w*"
    r"|(?:rose|risen|fell|fallen|dropped|raised|lowered|reduced|increased|decreased|changed|cut|moved|extended) to"
)
_BARS = _any_word("ineligible|barred|prohibited|forbidden|banned")
_DENIES = _any_word(rf"not?|never|cannot|neither|\w+n['’]t|{_BARS.pattern}")
_PRONOUN = _any_word("s?he|his|her|its?|they|their")
_TURNS = re.compile(r"^\W*(?:however|but|nevertheless|that said|even so|exception)\b|, (?:however|though)\b", re.I)
_ANNOUNCES = re.compile(r"^\W*(?:update|correction|amendment|erratum|addendum|edit)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(
    r"\b(?:th(?:is|at|ese|ose)|it|the above|the foregoing|such|him|her|them|they)\b"
    r"|^\W*(?:unless|except|excludes?|not)\b"
    r"|\bthe (?:scheme|offer|policy|rule|benefit|program\w*|promotion|arrangement|provision|service|practice|perk)\b"
    r"|\b(?:the|an|one) (?:\w+ )?exceptions?\b"
    r"|\b(?:is|are) (?:an |the )?(?:\w+ )?(?:exempt|excluded|excepted|exception)\W*$",
    re.IGNORECASE,
)
_DENIES_IT = re.compile(r"(?:\bnot|n['’]t|never) (?:\w+ ){0,3}(?:it|this|them|one|so)\W*$", re.IGNORECASE)
_MARKS = (_EXCEPTS, _CORRECTS, _CHANGES, _DENIES, _TURNS)
_REACH = 3  # sentences over which "this" still points to a premise


class Caveat(NamedTuple):
    """A sentence that may change a premise, and what it does: "makes an exception to" or "corrects"."""

    premise: str
    sentence: str
    effect: str


def caveats(evidence: Evidence, statements: Mapping[str, Statement], quotes: Mapping[str, str]) -> Iterator[Caveat]:
    """`quotes` are those of the premises that can be used, by id."""
    premises = [
        _Quoted(at, statements[at], quote, name, span, evidence)
        for at, quote in quotes.items()
        for name, span in evidence.places(quote)
    ]
    for name, text in evidence.texts.items():
        own = [premise for premise in premises if premise.source == name]
        covered = {n for premise in own for n in premise.sentences}
        for n, (start, end) in enumerate(evidence.sentences(name) if name != "question" else ()):
            sentence = text[start:end]
            if n not in covered and not sentence.endswith("?") and any(mark.search(sentence) for mark in _MARKS):
                near = [premise for premise in own if n - _REACH <= premise.sentences[-1] < n]
                yield from _Uncovered(sentence, name, start, near).caveats(premises)


def _stems(text: str) -> set[str]:
    return {stem(word) for word in re.findall(r"[^\W\d_]{2,}", text.casefold()) if is_telling(word)}


def _counted(text: str) -> set[str]:
    """The words that follow its numbers, as "guests" does in "70 guests"."""
    return set(re.findall(r"\d ([^\W\d_]{3,})", text.casefold())) - FILLER


def _stems_of(names: Sequence[Node]) -> set[str]:
    return _stems(" ".join(word for name in names for word in wording(name).words))


@dataclass(frozen=True, eq=False)
class _Quoted:
    """A premise, with the name of the text and the place at which its quote stands."""

    id: str
    written: Statement
    quote: str
    source: str
    span: Span
    evidence: Evidence

    @cached_property
    def statement(self) -> Statement:
        return restated(self.written, self.evidence.glossary)

    @cached_property
    def sentences(self) -> range:
        return self.evidence.numbers_of_sentences(self.source, self.span)

    @cached_property
    def is_a_correction(self) -> bool:
        first, last = self.evidence.around(self.source, *self.span)
        return bool(_CORRECTS.search(self.evidence.texts[self.source], first, last))

    @property
    def has_a_footnote(self) -> bool:
        return bool(re.match(r"[^\n]{0,40}?[*†]", self.evidence.texts[self.source][self.span[1] : self.span[1] + 41]))

    @cached_property
    def literals(self) -> list[Literal]:
        return [literal for part in parts_of(self.statement) for literal in part.literals]

    @cached_property
    def is_a_rule(self) -> bool:
        return any(literal.condition for literal in self.literals) or bool(variables_of(self.statement))

    @cached_property
    def asserted(self) -> list[Node]:
        """The symbols of which it asserts something."""
        nodes = (literal.node for literal in self.literals if not literal.condition)
        return [one for node in nodes for one in ([node] if node.op == "name" else node.args[:2]) if one.op == "name"]

    @cached_property
    def topic(self) -> set[str]:
        """The stems of what it asserts. For a name that is not English, the quote's last words stand in."""
        words = _stems_of(self.asserted)
        is_opaque = words.isdisjoint(_stems(self.quote)) and not any(wording(one).is_glossed for one in self.asserted)
        return _stems(" ".join(self.quote.split()[-4:])) if is_opaque else words

    @cached_property
    def individuals(self) -> set[str]:
        variables = variables_of(self.statement)
        return _stems_of(
            [arg for one in self.asserted for arg in one.args if arg.op == "name" and arg.text not in variables]
        )

    @cached_property
    def numbers(self) -> list[Mention]:
        return [mention for mention in Passage(self.quote[:MAX_CONTEXT]).all_mentions if not mention.optional]

    def has_numbers_like(self, others: Sequence[Mention]) -> bool:
        """Whether it has no number, or one of the same kind as any of these: a percentage, or a plain one."""
        return not self.numbers or not {one.kind for one in self.numbers}.isdisjoint(one.kind for one in others)


class _Uncovered:
    """A sentence at `start` of the text `source`. `near` are the premises quoted in the few sentences before it."""

    def __init__(self, text: str, source: str, start: int, near: Sequence[_Quoted]) -> None:
        self._text, self._source, self._start, self._near = text, source, start, near
        self._stems = _stems(text)
        self._excepts, self._corrects, self._changes, self._denies, self._turns = (
            bool(mark.search(text)) for mark in _MARKS
        )

    @cached_property
    def _words(self) -> Concordance:
        return Concordance(Passage(self._text[:MAX_CONTEXT]))

    @cached_property
    def _numbers(self) -> list[Mention]:
        return [
            mention for mention in self._words.passage.all_mentions if not mention.optional and mention.kind != "date"
        ]

    def caveats(self, premises: Sequence[_Quoted]) -> Iterator[Caveat]:
        for premise in premises:
            if self._is_a_correction_of(premise):
                yield Caveat(premise.id, self._text, "corrects")
            elif (
                self._is_an_exception_to_rule(premise) if premise.is_a_rule else self._is_an_exception_to_fact(premise)
            ):
                yield Caveat(premise.id, self._text, "makes an exception to")

    def _shares_the_topic(self, premise: _Quoted) -> bool:
        return not premise.topic.isdisjoint(self._stems)

    def _shares_most_of_the_topic(self, premise: _Quoted) -> bool:
        return 2 * len(premise.topic & self._stems) > len(premise.topic)

    def _follows(self, premise: _Quoted, among: Sequence[_Quoted]) -> bool:
        """Whether, of these, it is the premise quoted last before this sentence."""
        return premise in among and premise.span[1] == max(one.span[1] for one in among)

    def _points_to(self, premise: _Quoted) -> bool:
        """A "this" or a "however" means the last rule, or else the last premise."""
        if self._text.startswith(("*", "†")) and premise.has_a_footnote:
            return True
        rules = [one for one in self._near if one.is_a_rule]
        return (self._turns or bool(_POINTS_BACK.search(self._text))) and self._follows(premise, rules or self._near)

    def _is_an_exception_to_rule(self, rule: _Quoted) -> bool:
        if self._excepts or self._turns:
            if not (self._excepts or self._denies):
                return self._shares_most_of_the_topic(rule)
            return self._shares_the_topic(rule) or self._points_to(rule)
        is_of_its_result = self._denies and self._shares_the_topic(rule) and self._denies_the_result(rule)
        is_of_its_result |= bool(_DENIES_IT.search(self._text)) and self._points_to(rule)
        return is_of_its_result and not any(map(self._fails, (one for one in rule.literals if one.condition)))

    def _is_an_exception_to_fact(self, fact: _Quoted) -> bool:
        """A fact about no individual, such as a fee, is as good as a rule."""
        is_about_it = self._shares_the_topic(fact) and (not fact.individuals or bool(fact.individuals & self._stems))
        is_general = not fact.individuals or (len(fact.asserted) > 1 and any(one.op == "=" for one in fact.literals))
        if self._excepts and is_general and (is_about_it or self._points_to(fact)):
            return True
        return self._denies and is_about_it and self._denies_the_result(fact)

    def _denies_the_result(self, premise: _Quoted) -> bool:
        """Whether it denies the very thing that the premise affirms."""
        affirmed = (one for one in premise.literals if one.node.op == "name" and not (one.condition or one.negated))
        anchors = (anchor for one in affirmed for anchor in named(one, one.node, self._words))
        return any(len(one.missing) <= len(one.tokens) and self._is_denied(one) != one.opposite for one in anchors)

    def _is_denied(self, anchor: Anchor) -> bool:
        passage = self._words.passage
        is_barred = any(_BARS.match(key) for at, key in enumerate(passage.keys) if at not in anchor.tokens)
        return is_barred or any(
            one.subject or not set(anchor.tokens).isdisjoint(one.scope) for one in passage.negations
        )

    def _fails(self, condition: Literal) -> bool:
        """Whether it speaks of those who fail a condition of the rule, as "part-time staff" do "full-time staff"."""
        passage = self._words.passage
        if condition.node.op != "name":
            return bool(
                passage.bounds and self._words.all_places(one for one in condition.node.walk() if one.op == "name")
            )
        for anchor in named(condition, condition.node, self._words):
            is_denied = any(0 < anchor.at - one.at <= 3 for one in passage.negations if not one.subject)
            before = passage.key(anchor.at - 2 if passage.key(anchor.at - 1) == "-" else anchor.at - 1)
            if (is_denied != anchor.opposite) != condition.negated or (anchor.missing and is_telling(before)):
                return True
        return False

    def _is_a_correction_of(self, premise: _Quoted) -> bool:
        """A correction follows what it corrects. From another text, it does not overrule a correction."""
        is_stale = self._start < premise.span[0] if premise.source == self._source else premise.is_a_correction
        if not (self._corrects or self._changes) or is_stale:
            return False
        shares_the_topic = (
            self._shares_the_topic(premise) if self._corrects else self._shares_most_of_the_topic(premise)
        )
        if premise.is_a_rule:
            is_of_it = shares_the_topic or (self._corrects and not _stems(premise.quote).isdisjoint(self._stems))
            return (self._corrects and shares_the_topic) or (is_of_it and self._has_another_number(premise))
        facts = [
            one
            for one in self._near
            if not one.is_a_rule and (one.has_numbers_like(self._numbers) or not self._numbers)
        ]
        names_it, is_next = bool(premise.individuals & self._stems), self._follows(premise, facts)
        may_be_of_it = names_it or is_next or not premise.individuals or bool(_PRONOUN.search(self._text))
        if self._corrects and shares_the_topic and may_be_of_it:
            return True
        if any(literal.node.op != "name" for literal in premise.literals):
            counts_the_same = not _counted(premise.quote).isdisjoint(_counted(self._text))
            is_of_it = shares_the_topic or (self._corrects and (names_it or is_next or counts_the_same))
            return is_of_it and self._has_another_number(premise)
        is_announced = (names_it or is_next) and bool(_ANNOUNCES.search(self._text))
        return self._corrects and (is_announced or (is_next and bool(_POINTS_BACK.search(self._text))))

    def _has_another_number(self, premise: _Quoted) -> bool:
        """One that has no unit, or a unit that the quote has."""
        units = {mention.measure.parts[0] for mention in premise.numbers if mention.measure}
        values = {mention.value for mention in premise.numbers}
        others = (one for one in self._words.passage.all_mentions if not one.optional and one.value not in values)
        return any(one.measure is None or one.measure.parts[0] in units for one in others)
