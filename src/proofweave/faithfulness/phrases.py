"""A stretch of text as units: the words of each anchor, and each phrase that no anchor accounts for.

In "Staff who are over 60 or disabled", with an anchor on "over 60" alone, the units are that anchor and, linked to it
by "or", the leftover "disabled". Each unit is an atom, named by the position of one of its tokens.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.lexicon import is_general, is_light, is_plural, is_telling
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.wording import wording
from proofweave.text.words import BE, is_negation, stem, wordset

LINKS = {"and": "and", "but": "and", "plus": "and", "&": "and", "or": "or", "nor": "or", ",": ","}
RELATIVES = wordset("who whose which that whoever whom")
NARROWING = RELATIVES | wordset("with without except excluding lacking having")
PREPOSITIONS = wordset("for in to on at of by from among during within after before up under over above below upon")
AUXILIARIES = (BE - {"be", "been", "being"}) | wordset(
    "has have had do does did must may can cannot could shall should will would might"
)
_SEPARATORS = {*LINKS, *wordset("; : if when whenever unless where provided while once only then otherwise")}
_DETERMINERS = wordset("the this that these those his her its their my our your")
_OCCASIONS = wordset("weekday weekdays weekend weekends holiday holidays sundays saturdays business peak emergencies")
_GROUPS = frozenset(
    map(stem, wordset("adult child senior junior student member resident citizen pensioner minor intern manager"))
)
_PARTICIPLES = wordset("left sent made bought sold paid held kept lost found built given taken written stolen born")
_ADJECTIVE_ENDINGS = ("al", "ent", "ant", "ive", "ary", "ic", "ior", "ble", "ous", "ful", "less", "ly")
_ADJECTIVES = wordset(
    "new old young late early large small heavy long short high low private foreign overdue valid adult"
)
_ASIDES = wordset("even regardless irrespective whether including such like despite notwithstanding")


@dataclass(slots=True)
class Unit:
    """`link` joins it to the unit before, and `lead` is the preposition or relative pronoun that opens its phrase."""

    atom: int
    first: int
    last: int
    link: str = ""
    lead: str = ""
    opens_phrase: bool = True
    anchor: Anchor | None = None

    @property
    def is_leftover(self) -> bool:
        return self.anchor is None

    @property
    def is_numeric(self) -> bool:
        return self.anchor is not None and self.anchor.numeric


@dataclass(slots=True)
class _Phrase:
    tokens: list[int] = field(default_factory=list)
    link: str = ""
    lead: str = ""
    is_aside: bool = False


class Phrasing:
    """A passage, cut into units by one choice of anchors. `known` are all tokens that the formula's words account for.

    Where the formula `is_glossed`, it has the words that it needs, and so a single word left over can be a condition.
    """

    def __init__(
        self, passage: Passage, anchors: Sequence[Anchor], known: Collection[int], arguments: Collection[int]
    ) -> None:
        self.passage, self.anchors, self._arguments = passage, anchors, arguments
        self._own = {at for anchor in anchors for at in anchor.tokens}
        self._known = {*known, *self._own}
        symbols = (node for anchor in anchors for node in anchor.literal.node.walk() if node.op == "name")
        self.is_glossed = any(wording(node).is_glossed for node in symbols)
        self.taken = self._taken()
        self.leftovers: dict[int, range] = {}
        self.slots = {anchor: self._slot(anchor) for anchor in anchors}
        self._heads = {slot.atom: slot for slot in self.slots.values()}

    def _taken(self) -> set[int]:
        """The tokens that are no operators here, as the "or" of "65 or over", and one that a template holds."""
        passage = self.passage
        cues = [*passage.bounds.values(), *(cue for cue in passage.cues if cue.op != "!=")]
        taken = {at for cue in cues for at in range(cue.start, cue.end) if passage.keys[at] not in PREPOSITIONS}
        numbers = (mention for mention in passage.all_mentions if passage.keys[mention.start] != "once")
        taken |= {at for mention in numbers for at in range(mention.start, mention.stop)}
        for anchor in self.anchors:
            if anchor.literal.node.op == "name" and not anchor.guessed:
                keys = {key for key in wording(anchor.literal.node).keys if not is_negation(key)}
                taken |= {at for at in range(anchor.at, anchor.tokens[-1]) if passage.keys[at] in keys - AUXILIARIES}
        return taken

    def key(self, at: int) -> str:
        """The word at this position, unless it is taken."""
        return "" if at in self.taken else self.passage.key(at)

    @cached_property
    def negations(self) -> dict[int, range]:
        """The scope of each negation, but for one that is the very word of a symbol, as "avoid" may be."""
        return {one.at: one.scope for one in self.passage.negations if one.at not in self._own}

    def _slot(self, anchor: Anchor) -> Unit:
        """Where an anchor stands. Of "hepatic" and "impairment" in "hepatic or renal impairment", it is the first."""
        shared = {at for other in self.anchors if other.tokens != anchor.tokens for at in other.tokens}
        own = {*anchor.tokens, *self._objects(anchor)}
        groups: list[list[int]] = []
        for at in sorted(own):
            if groups and not any(self.key(between) in _SEPARATORS for between in range(groups[-1][-1], at)):
                groups[-1].append(at)
            else:
                groups.append([at])

        def fit(group: list[int]) -> tuple[bool, bool, int, int]:
            sides = [(group[0], -1)] * (group is not groups[0]) + [(group[-1], 1)] * (group is not groups[-1])
            is_alone = not any(self._has_a_neighbour(at, step) for at, step in sides)
            telling = [at for at in group if at not in shared and is_telling(self.passage.keys[at])]
            return bool(telling), is_alone, sum(at in anchor.tokens for at in telling), group[0]

        group = max(groups, key=fit)
        words = [at for at in group if at in anchor.tokens] or group
        verb = max((at for at in range(words[0], words[-1]) if self.passage.keys[at] in AUXILIARIES), default=-1)
        after = [at for at in words if at > verb]
        head = next((at for at in after if at not in shared and not is_general(self.passage.keys[at])), after[0])
        return Unit(head, group[0], group[-1], anchor=anchor)

    def _objects(self, anchor: Anchor) -> Iterator[int]:
        """Its arguments that stand after it, each of which may be one item of a list."""
        if anchor.numeric or anchor.guessed:
            return
        words = {word for arg in anchor.literal.node.args if arg.op == "name" for word in wording(arg).words}
        later = range(anchor.tokens[-1], self.passage.stretch(anchor.at, wordset("; if unless when")).stop)
        for word in words:
            places = [at for at in self.passage.places(word) if at in self._arguments]
            if places and all(at > anchor.at for at in places) and places[0] in later:
                yield places[0]

    def _has_a_neighbour(self, at: int, step: int) -> bool:
        """Whether another word of substance stands between this one and the next separator."""
        at += step
        while self.passage.key(at) and self.key(at) not in _SEPARATORS:
            if is_telling(self.passage.keys[at]):
                return True
            at += step
        return False

    def anchored(self, tokens: range) -> list[int]:
        return [at for at in tokens if at in self._heads]

    def loose(self, tokens: Collection[int]) -> list[int]:
        """The words of substance among these that the formula does not account for."""
        passage = self.passage
        words = (at for at in tokens if passage.tokens[at].kind == "word" and at not in self.taken)
        return [
            at for at in words if at not in self._known and is_telling(passage.keys[at]) and len(passage.keys[at]) > 1
        ]

    def is_foreign(self, tokens: range) -> bool:
        """Whether these tokens say something, and the formula accounts for none of them."""
        return bool(self.loose(tokens)) and self._known.isdisjoint(set(tokens) - set(self._arguments))

    def leftover(self, tokens: range, at: int | None = None) -> Unit:
        """A unit for words that the formula does not have."""
        atom = -1 - (tokens.start if at is None else at)
        self.leftovers[atom] = tokens
        return Unit(atom, tokens.start, tokens.stop - 1)

    def units(self, tokens: range, role: str = "") -> list[Unit]:
        """The units of a stretch, whose `role` in a rule is "subject", "predicate" or "condition"."""
        found: list[Unit] = []
        link, follows_skipped = "", False
        phrases = self._phrases(tokens)
        for phrase, following in pairwise([*phrases, _Phrase()]):
            units = [self._heads[at] for at in phrase.tokens if at in self._heads]
            units = [Unit(one.atom, one.first, one.last, anchor=one.anchor) for one in units]
            continues_skipped = follows_skipped and (phrase.link in ("or", ",") or len(phrase.tokens) == 1)
            if not (phrase.is_aside or (continues_skipped and phrase.link and not units)):
                units += self._leftover(phrase, following, units, role, is_first=phrase is phrases[0])
            link = "" if continues_skipped and not units else phrase.link or link
            for n, unit in enumerate(sorted(units, key=lambda unit: unit.atom if unit.anchor else unit.first)):
                unit.link, unit.lead, unit.opens_phrase = "" if n else link, phrase.lead, not n
                found.append(unit)
            link = "" if units else link
            follows_skipped = not units and bool(found) and (bool(self.loose(phrase.tokens)) or phrase.is_aside)
        return found

    def _phrases(self, tokens: range) -> list[_Phrase]:
        phrases, depth = [_Phrase()], 0
        for at in tokens:
            key, phrase = self.key(at), phrases[-1]
            is_lead = key in NARROWING or key in PREPOSITIONS or (key, self.passage.key(at + 1)) == ("other", "than")
            is_lead = is_lead and (key != "that" or self._is_relative(at))
            is_lead = is_lead and "-" not in (self.passage.key(at - 1), self.passage.key(at + 1))
            if key in ("(", ")"):
                depth = max(0, depth + (1 if key == "(" else -1))
            elif key in LINKS or is_lead or key in _ASIDES or key == ":":
                if any(not is_light(self.passage.keys[n]) or n in self._heads for n in phrase.tokens):
                    phrase = _Phrase(is_aside=phrase.is_aside and key != "," and key not in ("and", "but"))
                    phrases.append(phrase)
                phrase.link = LINKS.get(key, phrase.link)
                phrase.lead = key if is_lead and phrase.lead not in NARROWING else phrase.lead
                phrase.is_aside |= key in _ASIDES or (key in RELATIVES and self.passage.key(at - 1) == ",")
                phrase.tokens += [at] if at in self._heads else []
            elif at in self._heads or not depth:
                phrase.tokens.append(at)
        return [phrase for phrase in phrases if phrase.tokens]

    def _is_relative(self, at: int) -> bool:
        """Whether "that" opens a clause, and does not point, as in "that village"."""
        following = self.passage.key(at + 1)
        is_a_verb = is_light(following) or (following.endswith(("s", "ed")) and not following.endswith("'s"))
        return is_a_verb or is_plural(self.passage.key(at - 1)) or (not following.isalpha() and "'" not in following)

    def _runs_on(self, following: _Phrase) -> bool:
        """Whether the next phrase completes this one, as in "who have worked | for 5 years"."""
        units = [self._heads[at] for at in following.tokens if at in self._heads]
        if following.link or not units or following.lead in RELATIVES:
            return False
        return following.lead != "with" if units[0].is_numeric else not self.is_glossed

    def _leftover(
        self, phrase: _Phrase, following: _Phrase, units: list[Unit], role: str, *, is_first: bool
    ) -> list[Unit]:
        """What the phrase says beyond its anchors, if that may be a condition or an alternative."""
        span, loose = range(phrase.tokens[0], phrase.tokens[-1] + 1), self.loose(phrase.tokens)
        if role and (bound := self._unused_bound(span)) is not None:
            return [self.leftover(span, bound)]
        if not loose:
            return []
        if units or not self._own.isdisjoint(phrase.tokens):
            if "or" in (phrase.link, following.link) and not units:
                return [self.leftover(span)]
            return [self.leftover(span, at) for at in self._modifiers(loose, units, role, is_first=is_first)[:1]]
        if (
            (phrase.link or phrase.lead in RELATIVES)
            and self._runs_on(following)
            and self._is_a_verb_phrase(phrase, loose)
        ):
            return []
        if phrase.lead == "with" and role == "predicate" and not (self.is_glossed or self._follows_a_class(span.start)):
            return []
        if (
            phrase.link == "and"
            and len(phrase.tokens) == 1
            and is_plural(self.passage.keys[span.start])
            and not self.is_glossed
        ):
            return []  # `dining_hall` for "dining hall meals and recipes"
        is_head = role == "subject" and phrase.link == "," and not (phrase.lead or following.link)
        if is_head:
            is_needed = self._names_a_class(phrase, loose)
        elif phrase.link or following.link == "or" or phrase.lead in NARROWING:
            is_denied = any(span.start in scope for scope in self.negations.values())
            is_needed = bool(role) or is_denied or "or" in (phrase.link, following.link) or phrase.link == ","
        elif following.link and any(span.stop in scope for scope in self.negations.values()):
            is_needed = True  # "not both sick and late"
        elif phrase.lead:
            is_needed = self._narrows(phrase, loose, role)
        elif role == "subject":
            is_needed = self._names_a_class(phrase, loose)
        else:
            is_needed = role == "condition" and is_first and not following.lead and not self._is_a_subject(phrase)
        return [self.leftover(span)] if is_needed else []

    def _follows_a_class(self, start: int) -> bool:
        noun = self.passage.key(start - 2)
        return is_general(noun) or is_plural(noun)

    def _is_a_verb_phrase(self, phrase: _Phrase, loose: list[int]) -> bool:
        return len(loose) == 1 and not {"a", "an"} & {self.passage.keys[at] for at in phrase.tokens}

    def _unused_bound(self, tokens: range) -> int | None:
        for mention, cue in self.passage.bounds.items():
            is_bound = (cue.firm or mention in self.passage.ranges) and (mention.value, cue.op) != (1, ">=")
            if is_bound and mention.start in tokens and mention.start not in self._known:
                return mention.start
        return None

    def _modifiers(self, loose: list[int], units: list[Unit], role: str, *, is_first: bool) -> list[int]:
        """The "permanent" of "permanent employees", where the formula has employees alone."""
        named = {
            at
            for unit in units
            if unit.anchor and not (unit.is_numeric or unit.anchor.guessed)
            for at in unit.anchor.tokens
        }
        if not self.is_glossed or role not in ("subject", "condition"):
            return []
        keys = self.passage.keys
        before = [at for at in loose if at + 1 + (self.passage.key(at + 1) == "-") in named and "'" not in keys[at]]
        before = [at for at in before if not is_plural(keys[at]) and not _is_a_participle(keys[at + 1])]
        return [at for at in before if (role == "subject" and is_first) or self.passage.key(at - 1) in ("a", "an")]

    def _narrows(self, phrase: _Phrase, loose: list[int], role: str) -> bool:
        """Whether a prepositional phrase narrows a rule, as "in the design team" and "for new members" do."""
        keys = [self.passage.keys[at] for at in phrase.tokens]
        if not role or not self._known.isdisjoint(
            set(phrase.tokens) - {at for at in phrase.tokens if is_general(self.passage.keys[at])}
        ):
            return False
        if not _OCCASIONS.isdisjoint(keys):
            return True
        if role == "subject":
            return self.is_glossed and phrase.lead != "of" and (keys[0] not in _DETERMINERS or len(loose) > 1)
        is_a_class = keys[0] not in _DETERMINERS and is_plural(keys[-1]) and (len(loose) > 1 or is_general(keys[-1]))
        return role == "predicate" and self.is_glossed and phrase.lead in ("for", "to", "in", "among") and is_a_class

    def _names_a_class(self, phrase: _Phrase, loose: list[int]) -> bool:
        """Whether a subject is narrowed, as "overdue invoices" is. "Invoices" only says what a rule is about."""
        keys = self.passage.keys
        words = [at for at in phrase.tokens if keys[at].isalpha() and not is_light(keys[at])]
        if keys[phrase.tokens[0]] in _DETERMINERS or any("'" in keys[at] for at in phrase.tokens) or not words:
            return False
        if (
            stem(keys[words[-1]]) in _GROUPS
            and words[-1] in loose
            and not any(one.literal.condition for one in self.anchors)
        ):
            return True
        head = next((at for at in words if is_plural(keys[at])), words[-1])
        if not (self.is_glossed or is_general(keys[head])):
            return False
        before = [at for at in loose if at < head]
        is_narrowed = any(_is_an_adjective(keys[at]) or self.passage.key(at + 1) == "-" for at in before)
        return (
            is_narrowed
            or (bool(before) and is_general(keys[head]))
            or any(at > head and _is_a_participle(keys[at]) for at in loose)
        )

    def _is_a_subject(self, phrase: _Phrase) -> bool:
        return len(self.loose(phrase.tokens)) < 3 and AUXILIARIES.isdisjoint(
            self.passage.keys[at] for at in phrase.tokens
        )


def _is_a_participle(word: str) -> bool:
    return word.endswith(("ed", "ing")) or word in _PARTICIPLES


def _is_an_adjective(word: str) -> bool:
    return (_is_a_participle(word) and len(word) > 4) or word.endswith(_ADJECTIVE_ENDINGS) or word in _ADJECTIVES
