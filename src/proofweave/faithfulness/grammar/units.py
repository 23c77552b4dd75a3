"""A stretch of text as units: each anchor, and each leftover phrase that may be a condition or an alternative.

In "staff who are over 60 or disabled", with an anchor on "over 60" alone, the units are that anchor and, linked to it
by "or", the leftover "disabled". "Staff" is no unit: it only says what the rule is about.
"""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from proofweave.faithfulness.grammar.function_words import (
    AUXILIARIES,
    DETERMINERS,
    LINKS,
    NARROWING,
    PREPOSITIONS,
    RELATIVES,
    is_adjective,
    is_participle,
)
from proofweave.faithfulness.grammar.phrasing import Phrasing, Unit
from proofweave.faithfulness.lexicon import is_general, is_light, is_plural
from proofweave.faithfulness.wording import wording
from proofweave.text.words import stem, wordset

Role = Literal["fact", "subject", "predicate", "condition"]

_ASIDES = wordset("even regardless irrespective whether including such like despite notwithstanding")
_RESTRICTS = wordset("only those who")
_CLOSES = wordset(")")
_OCCASIONS = wordset("weekday weekdays weekend weekends holiday holidays sundays saturdays business peak emergencies")
# Nouns that set some people apart from the others, and so narrow a rule even alone.
_GROUPS = frozenset(map(stem, wordset("adult child senior student member resident citizen minor intern manager")))


@dataclass(slots=True)
class _Phrase:
    """The words between two small words. An aside, as after ", who" or "even", narrows nothing."""

    tokens: list[int] = field(default_factory=list)
    link: str = ""
    lead: str = ""
    is_aside: bool = False


def units_of(phrasing: Phrasing, tokens: range, role: Role = "fact") -> list[Unit]:
    found: list[Unit] = []
    link, follows_skipped = "", False
    phrases = _phrases(phrasing, tokens)
    for phrase, following in pairwise([*phrases, _Phrase()]):
        units = [phrasing.heads[at] for at in phrase.tokens if at in phrasing.heads]
        # The "email" of "is told by phone or email" goes with the phone, which is no unit.
        joins_skipped = follows_skipped and not units and (phrase.link in ("or", ",") or len(phrase.tokens) == 1)
        if not (phrase.is_aside or (joins_skipped and phrase.link)):
            units += _Leftovers(phrasing, phrase, following, role, is_first=phrase is phrases[0]).units()
        link = "" if joins_skipped and not units else phrase.link or link
        for n, unit in enumerate(sorted(units, key=lambda unit: unit.atom if unit.anchor else unit.first)):
            found.append(replace(unit, link="" if n else link, lead=phrase.lead, opens_phrase=n == 0))
        link = "" if units else link
        follows_skipped = bool(found) and not units and (phrase.is_aside or bool(phrasing.loose(phrase.tokens)))
    return found


def _phrases(phrasing: Phrasing, tokens: range) -> list[_Phrase]:
    """What is in brackets is left out, but for its anchors, unless it restricts: "(members only)"."""
    passage, phrases, depth = phrasing.passage, [_Phrase()], 0
    for at in tokens:
        key, phrase, is_lead = phrasing.key(at), phrases[-1], _is_a_lead(phrasing, at)
        if key == "(" and not _RESTRICTS.isdisjoint(passage.keys[at : passage.stretch(at + 1, _CLOSES).stop]):
            phrases.append(_Phrase(lead="who"))
        elif key in ("(", ")"):
            depth = max(0, depth + (1 if key == "(" else -1))
        elif key in LINKS or is_lead or key in _ASIDES or key == ":":
            if any(not is_light(passage.keys[word]) or word in phrasing.heads for word in phrase.tokens):
                phrase = _Phrase(is_aside=phrase.is_aside and key not in (",", "and", "but"))
                phrases.append(phrase)
            phrase.link = LINKS.get(key, phrase.link)
            phrase.lead = key if is_lead and phrase.lead not in NARROWING else "" if key == "," else phrase.lead
            phrase.is_aside |= key in _ASIDES or (key in RELATIVES and passage.key(at - 1) == ",")
            if at in phrasing.heads:
                phrase.tokens.append(at)
        elif at in phrasing.heads or not depth:
            phrase.tokens.append(at)
    return [phrase for phrase in phrases if phrase.tokens]


def _is_a_lead(phrasing: Phrasing, at: int) -> bool:
    key, before, following = phrasing.key(at), phrasing.passage.key(at - 1), phrasing.passage.key(at + 1)
    if "-" in (before, following):
        return False
    if key == "that":  # and not the pointing one of "that village"
        is_a_verb = is_light(following) or (following.endswith(("s", "ed")) and not following.endswith("'s"))
        return is_a_verb or is_plural(before) or following[:1].isdigit()
    return key in NARROWING or key in PREPOSITIONS or (key, following) in (("other", "than"), ("apart", "from"))


class _Leftovers:
    """What one phrase says beyond its anchors, where that bears on what follows from the text."""

    def __init__(self, phrasing: Phrasing, phrase: _Phrase, following: _Phrase, role: Role, *, is_first: bool) -> None:
        self._phrasing, self._phrase, self._following = phrasing, phrase, following
        self._role, self._is_first = role, is_first
        self._passage, self._span = phrasing.passage, range(phrase.tokens[0], phrase.tokens[-1] + 1)
        self._keys = [self._passage.keys[at] for at in phrase.tokens]
        self._loose = phrasing.loose(phrase.tokens)
        self._is_an_alternative = "or" in (phrase.link, following.link)

    def units(self) -> list[Unit]:
        phrasing = self._phrasing
        if self._role != "fact" and (bound := self._unused_bound()) is not None:
            return [phrasing.leftover(self._span, bound)]
        if not self._loose:
            return []
        if phrasing.anchored(self._span):
            return [phrasing.leftover(self._span, at) for at in (*self._modifiers(), *self._reduced_clause())][:1]
        counts = self._is_an_alternative if self._is_touched() else self._counts() and not self._is_part_of_an_anchor()
        return [phrasing.leftover(self._span)] if counts else []

    def _is_touched(self) -> bool:
        """Whether some anchor has a word of it. That a result has one does not keep it from being a condition."""
        phrasing, tokens = self._phrasing, self._phrase.tokens
        owners = [anchor for anchor in phrasing.anchors if not set(anchor.tokens).isdisjoint(tokens)]
        if self._role == "condition":
            return any(anchor.literal.condition or not anchor.literal.optional for anchor in owners)
        known = [at for at in tokens if at in phrasing.known and at not in phrasing.arguments]
        is_mostly_known = self._role == "predicate" and not self._phrase.link and len(known) >= len(self._loose)
        return bool(owners) or is_mostly_known

    def _counts(self) -> bool:
        phrase, following, role = self._phrase, self._following, self._role
        if role == "subject" and following.link == "," and not (phrase.lead or phrase.link) and self._is_first:
            return self._names_a_class() or (self._phrasing.is_glossed and any(map(is_participle, self._keys)))
        if role == "subject" and phrase.link == "," and not (phrase.lead or following.link):
            return self._names_a_class()  # after a phrase that was put first: "To enter, a student ..."
        if phrase.link or following.link == "or" or phrase.lead in NARROWING:
            is_denied = self._phrasing.is_denied(self._span.start)
            return role != "fact" or is_denied or self._is_an_alternative or phrase.link == ","
        if following.link and self._phrasing.is_denied(self._span.stop):
            return True  # "not both sick and late"
        if phrase.lead:
            return self._narrows()
        if role == "subject":
            return self._names_a_class()
        is_a_clause = len(self._loose) > 2 or not AUXILIARIES.isdisjoint(self._keys)
        return role == "condition" and self._is_first and not following.lead and is_a_clause

    def _is_part_of_an_anchor(self) -> bool:
        """Whether an anchor beside it stands for it too. A bare name, having few words, stands for more."""
        phrase = self._phrase
        is_one_verb = len(self._loose) == 1 and {"a", "an"}.isdisjoint(self._keys)
        if (phrase.link or phrase.lead in RELATIVES) and is_one_verb and self._runs_on():
            return True
        if self._phrasing.is_glossed:
            return False
        if phrase.lead == "with" and self._role == "predicate":  # "eat with friends", and not "for adults with asthma"
            noun = self._passage.key(self._span.start - 2)
            return not (is_general(noun) or is_plural(noun))
        return phrase.link == "and" and len(self._keys) == 1 and is_plural(self._keys[0])

    def _runs_on(self) -> bool:
        """Whether the next phrase completes this one, as in "who have worked | for 5 years"."""
        following, heads = self._following, self._phrasing.heads
        units = [heads[at] for at in following.tokens if at in heads]
        if following.link or following.lead in RELATIVES or not units:
            return False
        return following.lead != "with" if units[0].is_numeric else not self._phrasing.is_glossed

    def _unused_bound(self) -> int | None:
        bounds = (mention.start for mention in self._passage.firm_bounds)
        return next((at for at in bounds if at in self._span and at not in self._phrasing.known), None)

    def _modifiers(self) -> list[int]:
        """The "permanent" of "permanent employees", where the formula has employees alone."""
        passage = self._passage
        if not self._phrasing.is_glossed or self._role not in ("subject", "condition"):
            return []
        anchors = (anchor for anchor in self._phrasing.anchors if not (anchor.numeric or anchor.guessed))
        nouns = {at for anchor in anchors for at in anchor.tokens if not is_participle(passage.keys[at])}
        found = []
        for at in self._loose:
            if is_plural(passage.key(at - 1)):
                continue  # the "taking" of "patients taking aspirin"
            following = at + 2 if passage.key(at + 1) == "-" else at + 1
            is_in_place = (self._role == "subject" and not self._phrase.lead) or passage.key(at - 1) in ("a", "an")
            if (
                following in nouns
                and following in self._span
                and is_in_place
                and "'" not in passage.keys[at]
                and not is_plural(passage.keys[at])
            ):
                found.append(at)
        return found

    def _reduced_clause(self) -> list[int]:
        """The "using" of "couriers using their own van", which is "who use" for short."""
        keys, last = self._passage.keys, max(self._phrasing.own.intersection(self._span), default=self._span.stop)
        after = [at for at in self._loose if at > last]
        is_one = self._role == "subject" and len(after) > 1 and after[0] == last + 1 and is_participle(keys[after[0]])
        return after[:1] if is_one and is_plural(keys[last]) else []

    def _narrows(self) -> bool:
        """Whether a prepositional phrase narrows a rule, as "in the design team" and "for new members" do."""
        phrasing, keys, lead = self._phrasing, self._keys, self._phrase.lead
        is_known = any(at in phrasing.known and not is_general(self._passage.keys[at]) for at in self._phrase.tokens)
        if self._role == "fact" or is_known or (len(self._loose) == 1 and self._leads_an_argument(lead)):
            return False
        if not _OCCASIONS.isdisjoint(keys):
            return True
        if not phrasing.is_glossed:
            return False
        is_definite, is_long = keys[0] in DETERMINERS | {"other"}, len(self._loose) > 1
        if self._role == "subject":
            return lead != "of" and (not is_definite or (is_long and lead not in ("to", "under", "by", "from")))
        is_a_class = not is_definite and is_plural(keys[-1]) and (is_long or is_general(keys[-1]))
        return self._role == "predicate" and lead in ("for", "to", "in", "among") and is_a_class

    def _leads_an_argument(self, lead: str) -> bool:
        """Whether a template has this preposition before an argument, as "{a} lends to {b}" has for "to a friend"."""
        wordings = (wording(anchor.literal.node) for anchor in self._phrasing.anchors if anchor.at < self._span.start)
        return any(key == lead and following[0] == "{" for one in wordings for key, following in pairwise(one.keys))

    def _names_a_class(self) -> bool:
        """Whether a subject is narrowed, as "overdue invoices" is. "Invoices" only says what a rule is about."""
        keys, phrasing = self._passage.keys, self._phrasing
        words = [at for at in self._phrase.tokens if keys[at].isalpha() and not is_light(keys[at])]
        if not words or self._keys[0] in DETERMINERS or any("'" in key for key in self._keys):
            return False
        nouns = [at for at in words if not is_participle(keys[at])] or words
        head = next((at for at in nouns if is_plural(keys[at])), nouns[-1])
        if head in self._loose and not any(anchor.literal.condition for anchor in phrasing.anchors):
            return phrasing.lacks_conditions or stem(keys[head]) in _GROUPS or self._is_narrowed(head)
        return self._is_narrowed(head)

    def _is_narrowed(self, head: int) -> bool:
        keys, phrasing = self._passage.keys, self._phrasing
        before, after = [at for at in self._loose if at < head], [at for at in self._loose if at > head]
        is_reduced_clause = any(is_participle(keys[at]) for at in after)
        if is_general(keys[head]) and (
            is_plural(keys[head]) or not any(one.literal.condition for one in phrasing.anchors)
        ):
            return bool(before) or is_reduced_clause
        has_adjective = any(is_adjective(keys[at]) or keys[at + 1] == "-" for at in before)
        return (phrasing.is_glossed or is_general(keys[head])) and (has_adjective or is_reduced_clause)
