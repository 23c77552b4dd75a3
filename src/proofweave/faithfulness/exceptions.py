"""Sentences of the evidence that no premise covers, and that make an exception to a premise or correct it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from proofweave.faithfulness.anchors import Concordance, named
from proofweave.faithfulness.evidence import Evidence
from proofweave.faithfulness.lexicon import is_telling
from proofweave.faithfulness.limits import MAX_CONTEXT
from proofweave.faithfulness.parts import Literal, parts_of, variables_of
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node, Statement
from proofweave.text.lines import Span
from proofweave.text.words import sounds_negative, stem

_EXCEPTS = re.compile(
    r"\b(?:unless|except\w*|exempt\w*|exclu[ds]\w*|contraindicat\w*|no longer|(?:not|n['’]t|never) (?:apply|extend|count)"
    r"|overrid\w*|supersed\w*|revoked?|withdrawn|withheld|repealed|notwithstanding|suspend\w*|waived?|void\w*|forfeit\w*"
    r"|lapse\w*|cease\w*|disqualif\w*|only (?:if|when|where|while|applies|apply)|instead|lose[sd]?|lost)\b",
    re.IGNORECASE,
)
_CORRECTS = re.compile(
    r"\b(?:correction|corrected|erratum|actually|in fact|amend\w+|update[ds]?|revised|mistak\w+|error|typo|wrong(?:ly)?"
    r"|incorrect\w*|should (?:read|have)|turn(?:s|ed) out|retract\w*|overturn\w*|reversed|rescinded|cancell?ed"
    r"|(?:has|have|had) since|no longer|revoked|withdrawn|expired|lapsed|out of date|outdated|obsolete|addendum|scratch that|I meant?|superseded)\b",
    re.IGNORECASE,
)
_CHANGES = re.compile(
    r"\b(?:now|later|since then|subsequently|latest|repeat\w*|re-?(?:check|test|weigh|count|measur|calculat|assess)\w*"
    r"|(?:rose|risen|fell|fallen|dropped|raised|lowered|reduced|increased|decreased|changed|cut|moved|extended) to)\b",
    re.IGNORECASE,
)
_DENIES = re.compile(
    r"\b(?:not?|never|cannot|neither|ineligible|barred|prohibited|forbidden|banned)\b|n['’]t\b", re.IGNORECASE
)
_TURNS = re.compile(
    r"\W*(?:however|but|nevertheless|that said|even so|exception)\b|.{0,60}, (?:however|though)\b", re.IGNORECASE
)
_POINTS_BACK = re.compile(
    r"\b(?:th(?:is|at|ese|ose)|it|the above|the foregoing|such)\b|\W*(?:unless|except)\b"
    r"|.*\b(?:is|are) (?:an |the )?(?:\w+ )?(?:exempt|excluded|excepted|exception)\W*$",
    re.IGNORECASE,
)
_ENDS_IN_IT = re.compile(r"(?:\bnot|n['’]t|never) (?:\w+ ){0,3}(?:it|this|them|one|so)\W*$", re.IGNORECASE)
_REACH = 3  # sentences over which "this" still points to a premise


@dataclass(frozen=True, eq=False)
class Quoted:
    """A premise, already `restated`, with the text and the place of its quote."""

    id: str
    statement: Statement
    source: str
    span: Span
    quote: str

    @cached_property
    def literals(self) -> list[Literal]:
        return [literal for part in parts_of(self.statement) for literal in part.literals]

    @property
    def is_a_rule(self) -> bool:
        return any(literal.condition for literal in self.literals) or bool(variables_of(self.statement))

    @cached_property
    def results(self) -> list[Node]:
        """The symbols of which it asserts something."""
        asserted = (literal.node for literal in self.literals if not literal.condition)
        return [
            side for node in asserted for side in ([node] if node.op == "name" else node.args[:2]) if side.op == "name"
        ]

    @cached_property
    def topic(self) -> set[str]:
        """The roots of what it asserts. For a name that its quote does not have, the quote's last words stand in."""
        words = _roots(" ".join(word for node in self.results for word in wording(node).words))
        is_opaque = words.isdisjoint(_roots(self.quote)) and not any(wording(node).is_glossed for node in self.results)
        return _roots(" ".join(self.quote.split()[-4:])) if is_opaque else words

    @cached_property
    def individuals(self) -> set[str]:
        variables = variables_of(self.statement)
        arguments = (
            arg for node in self.results for arg in node.args if arg.op == "name" and arg.text not in variables
        )
        return _roots(" ".join(word for arg in arguments for word in wording(arg).words))


class Caveat(NamedTuple):
    """A sentence that may change a premise, and what it does: "makes an exception to" or "corrects"."""

    premise: str
    sentence: str
    effect: str


def _roots(text: str) -> set[str]:
    return {stem(word) for word in re.findall(r"[^\W\d_]{2,}", text.casefold()) if is_telling(word)}


def caveats(evidence: Evidence, statements: Mapping[str, Statement], quotes: Mapping[str, str]) -> Iterator[Caveat]:
    """`quotes` are those of the premises that can be used, by id."""
    premises = [
        Quoted(at, restated(statements[at], evidence.glossary), name, span, quote)
        for at, quote in quotes.items()
        for name, span in evidence.places(quote)
    ]
    for name, text in evidence.texts.items():
        own = [one for one in premises if one.source == name]
        covered = {n for one in own for n in evidence.numbers_of_sentences(name, one.span)}
        for n, (start, end) in enumerate(evidence.sentences(name) if name != "question" else ()):
            sentence = text[start:end]
            is_marked = any(marker.search(sentence) for marker in (_EXCEPTS, _CORRECTS, _CHANGES, _DENIES, _TURNS))
            if n not in covered and is_marked and not sentence.endswith("?"):
                near = [one for one in own if n - _REACH <= evidence.numbers_of_sentences(name, one.span)[-1] < n]
                yield from _Uncovered(sentence, name, start, near, evidence).caveats(premises)


@dataclass(eq=False)
class _Uncovered:
    """`near` are the premises quoted in the few sentences before it."""

    text: str
    source: str
    start: int
    near: Sequence[Quoted]
    evidence: Evidence

    @cached_property
    def _roots(self) -> set[str]:
        return _roots(self.text)

    @cached_property
    def _words(self) -> Concordance:
        return Concordance(Passage(self.text[:MAX_CONTEXT]))

    def caveats(self, premises: Sequence[Quoted]) -> Iterator[Caveat]:
        for premise in premises:
            if self._corrects(premise):
                yield Caveat(premise.id, self.text, "corrects")
            elif self._excepts(premise):
                yield Caveat(premise.id, self.text, "makes an exception to")

    def _is_pointed_at(self, premise: Quoted) -> bool:
        """Whether "this" or "however" can mean it: it is the last one quoted, or the last rule."""
        if not (_POINTS_BACK.search(self.text) or _TURNS.match(self.text)):
            return False
        ends = [
            max((one.span[1] for one in some), default=-1)
            for some in (self.near, [one for one in self.near if one.is_a_rule])
        ]
        return premise in self.near and (premise.span[1] == ends[1] or (premise.span[1] == ends[0] and ends[1] < 0))

    def _excepts(self, premise: Quoted) -> bool:
        shares_the_topic = not premise.topic.isdisjoint(self._roots)
        is_marked, is_denial = bool(_EXCEPTS.search(self.text)), bool(_DENIES.search(self.text))
        if not premise.is_a_rule:
            is_about_it = shares_the_topic and (
                not premise.individuals or not premise.individuals.isdisjoint(self._roots)
            )
            is_formula = (
                any(one.op == "=" and len(premise.results) > 1 for one in premise.literals) or not premise.individuals
            )
            return (is_marked and is_formula and (is_about_it or self._is_pointed_at(premise))) or (
                is_denial and is_about_it and self._denies(premise)
            )
        if is_marked or _TURNS.match(self.text):
            return shares_the_topic or ((is_marked or is_denial) and self._is_pointed_at(premise))
        if not is_denial or self._is_the_other_case(premise):
            return False
        return (shares_the_topic and self._denies(premise)) or (
            bool(_ENDS_IN_IT.search(self.text)) and self._is_pointed_at(premise)
        )

    def _denies(self, premise: Quoted) -> bool:
        """Whether it denies the very thing that the premise affirms."""
        passage = self._words.passage
        for literal in premise.literals:
            if literal.condition or literal.negated or literal.node.op != "name":
                continue
            for anchor in named(literal, literal.node, self._words):
                is_denied = any(
                    one.subject or any(at in one.scope for at in anchor.tokens) for one in passage.negations
                )
                is_denied = is_denied or any(
                    sounds_negative(key)
                    for at, key in enumerate(passage.keys)
                    if at not in anchor.tokens and key.startswith(("inel", "barr", "prohib", "forb", "bann"))
                )
                if len(anchor.missing) <= len(anchor.tokens) and is_denied != anchor.opposite:
                    return True
        return False

    def _is_the_other_case(self, premise: Quoted) -> bool:
        """Whether it speaks of those who fail the rule's own condition, as "part-time staff" do of "full-time staff"."""
        passage = self._words.passage
        for literal in premise.literals:
            if literal.condition and literal.node.op != "name":
                quantities = [node for node in literal.node.walk() if node.op == "name"]
                if passage.bounds and self._words.all_places(quantities):
                    return True
            for anchor in (
                named(literal, literal.node, self._words) if literal.condition and literal.node.op == "name" else ()
            ):
                is_denied = any(
                    anchor.at in one.scope and anchor.at - one.at <= 3 for one in passage.negations if not one.subject
                )
                is_look_alike = bool(anchor.missing) and is_telling(
                    passage.key(anchor.at - 1 - (passage.key(anchor.at - 1) == "-")) or "a"
                )
                if (is_denied != anchor.opposite) != literal.negated or is_look_alike:
                    return True
        return False

    def _corrects(self, premise: Quoted) -> bool:
        """A correction follows what it corrects, and is not itself overruled by a premise that quotes a correction."""
        is_marked = bool(_CORRECTS.search(self.text))
        is_earlier = premise.source == self.source and self.start < premise.span[0]
        first, last = self.evidence.around(premise.source, *premise.span)
        is_the_correction = bool(_CORRECTS.search(self.evidence.texts[premise.source][first:last]))
        if (
            not (is_marked or _CHANGES.search(self.text))
            or is_earlier
            or (is_the_correction and premise.source != self.source)
        ):
            return False
        has_a_number = any(not mention.optional for mention in self._words.passage.all_mentions)
        shares_the_topic = not premise.topic.isdisjoint(self._roots)
        if premise.is_a_rule:
            return (is_marked and shares_the_topic) or (
                has_a_number
                and self._has_its_unit(premise)
                and (is_marked or shares_the_topic)
                and not _roots(premise.quote).isdisjoint(self._roots)
            )
        is_of_it = not premise.individuals.isdisjoint(self._roots)
        is_next = premise in self.near and premise.span[1] == max(one.span[1] for one in self.near)
        is_of_another = (
            bool(premise.individuals)
            and not is_of_it
            and not is_next
            and not re.search(r"\b(?:s?he|his|her|its?|they|their)\b", self.text, re.I)
        )
        if any(literal.node.op != "name" for literal in premise.literals):
            is_of_its_kind = has_a_number and self._has_its_unit(premise)
            return (is_of_its_kind and (shares_the_topic or (is_marked and (is_of_it or is_next)))) or (
                is_marked and shares_the_topic and not is_of_another
            )
        is_outright = bool(re.match(r"\W*(?:update|correction|amendment|erratum)\b", self.text, re.IGNORECASE))
        return is_marked and (
            (shares_the_topic and not is_of_another)
            or (is_of_it and is_outright)
            or (is_next and bool(_POINTS_BACK.search(self.text)))
        )

    def _has_its_unit(self, premise: Quoted) -> bool:
        """Whether it has another number of a kind that the quote has."""
        theirs = [mention for mention in Passage(premise.quote).all_mentions if not mention.optional]
        kinds = {(mention.kind, mention.measure and mention.measure.parts[0]) for mention in theirs}
        others = (
            one for one in self._words.passage.all_mentions if one.value not in {mention.value for mention in theirs}
        )
        return any(
            not one.optional and ((one.kind, one.measure and one.measure.parts[0]) in kinds or not one.measure)
            for one in others
        )
