"""Which words of a sentence state conditions, and which state what follows from them."""

from collections.abc import Sequence

from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.formula import Literal
from proofweave.faithfulness.passage import Passage
from proofweave.text.words import BE, wordset

_NARROWING = wordset("with for to in who whose that which without during among at on from aged")
_POSTPOSED = wordset("under over above below after before within older younger beyond")
_VERBS = BE | wordset("must may can cannot should shall will do does")
_PREDICATES = _VERBS | {"has", "have"}
_RELATIVES = wordset("who whose that which")
_UNIVERSALS = wordset("all every each any anyone anybody anything everyone everybody everything whoever those people")
_PREPOSITIONS = wordset("by from of to for with in on at")


class Roles:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage

    def narrows(self, anchor: Anchor, floor: int = -1) -> bool:
        """Whether the words narrow down a noun, as in "patients with diabetes", and so state a condition."""
        keys = self.passage.keys
        start = max(floor + 1, self.passage.sentence(anchor.at).start, anchor.at - 5)
        before = keys[start : anchor.at]
        if anchor.numeric and keys[anchor.at] in _POSTPOSED and before and not {*before[-2:]} & (_VERBS | {"not"}):
            return floor < 0 or self.passage.tokens[anchor.at - 1].kind == "word"
        for n in reversed(range(len(before))):
            if before[n] in _RELATIVES:
                return not self._follows_relative(anchor, start + n)
            if before[n] in _NARROWING:
                return len(self.passage.content(range(start + n + 1, anchor.at))) <= anchor.numeric
            if before[n] == "," or (before[n] in _VERBS and not _RELATIVES & {*before[:n][-2:]}):
                break
        return False

    def _follows_relative(self, anchor: Anchor, pronoun: int) -> bool:
        """Whether the words are said of a subject whose relative clause has ended: "everyone who paid is admitted"."""
        passage, keys = self.passage, self.passage.keys
        sentence = passage.sentence(pronoun)
        own = [at for at in passage.content(range(pronoun + 1, anchor.at)) if not keys[at].endswith("ly")]
        own = [at for at in own if keys[at] not in ("never", "always", "often", "still", "already", "not")]
        if not own or keys[pronoun] == "whose" or {"and", "or"} & {*keys[own[0] : anchor.at]}:
            return False
        if _PREDICATES & {*keys[own[0] + 1 : anchor.at]}:
            return True
        return self._in_subject(pronoun) and not passage.content(range(anchor.tokens[-1] + 1, sentence.stop))

    def _in_subject(self, pronoun: int) -> bool:
        """Whether the token is a relative pronoun, and only the sentence's subject stands before it."""
        keys = self.passage.keys
        lead = keys[self.passage.sentence(pronoun).start : pronoun]
        if keys[pronoun] not in _RELATIVES or len(lead) not in (1, 2):
            return False
        if lead[0] in _UNIVERSALS | {"a", "an", "the", "no"}:
            return True
        return len(lead) == 1 and (keys[pronoun] != "that" or lead[0].endswith("s"))  # but "note that"

    def reverses_universal(self, anchors: list[Anchor]) -> bool:
        """Whether the formula concludes the subject of "all birds fly" from what is said of it."""
        passage, keys = self.passage, self.passage.keys
        first, *rest = anchors
        start = passage.sentence(first.at).start
        lead = {keys[at] for at in passage.content(range(start + 1, first.at))}
        quantified = keys[start] in _UNIVERSALS and lead <= {"people", "person"}
        narrowed = any(map(self._in_subject, range(start, first.at))) and self.narrows(first)
        return (
            (quantified or (narrowed and keys[start] != "the"))
            and not passage.zones
            and not passage.negations
            and not any(anchor.literal.negated or anchor.numeric or anchor.weak for anchor in anchors)
            and not first.literal.condition
            and bool(rest)
            and all(anchor.literal.condition and anchor.at > first.tokens[-1] for anchor in rest)
            and not _PREPOSITIONS & {*keys[first.tokens[-1] : rest[-1].at]}
            and not self.narrows(rest[-1])
        )

    def main(self, anchors: Sequence[Anchor]) -> Anchor:
        """The anchor that the words assert, the others being its subject or conditions."""
        return next((anchor for anchor in reversed(anchors) if not self.narrows(anchor)), anchors[0])

    def zone(self, anchor: Anchor) -> str:
        """The word that leads the clause of an anchor: if, iff, unless, only, must or none."""
        words = [zone.word for zone in self.passage.zones if anchor.tokens[-1] in zone.tokens]
        return next((word for word in reversed(words) if word != "must"), words[0] if words else "")

    def conditions(self, anchors: list[Anchor], unanchored: list[Literal]) -> tuple[set[Anchor], set[Anchor]]:
        """The anchors that the text makes conditions, and those whose role it states outright."""
        zones = {anchor: self.zone(anchor) for anchor in anchors}
        needed = {anchor for anchor in anchors if zones[anchor] == "only"}
        given = {anchor for anchor in anchors if zones[anchor] in ("if", "unless")}
        if not needed and not given:
            needed = {anchor for anchor in anchors if zones[anchor] == "must" and not self.narrows(anchor)}
            needed -= {anchor for anchor in anchors[1:] if self._is_purpose(anchor)}
        sentence = self.passage.sentence(anchors[0].at)
        if not needed and self.passage.keys[sentence.start] == "only" and not anchors[-1].at < sentence.start + 2:
            main = self.main(anchors)
            return {main}, {main} if len(anchors) > 1 and not unanchored else set()
        if needed:
            return set(anchors) - needed, needed
        rest = [anchor for anchor in anchors if anchor not in given]
        if not rest:
            return given, given
        main = self.main(rest)
        if self.narrows(main) and any(not literal.condition for literal in unanchored):
            return set(anchors), given
        between = range(rest[-2].at, rest[-1].at) if len(rest) > 1 else ()
        between = () if between and self.narrows(rest[-2]) else between
        links = ("or", "and") if given and not unanchored else ("or",)
        if any(self.passage.keys[at] in links and at not in self.passage.cued for at in between):
            subjects = {a for a in rest[:-2] if _PREDICATES & {*self.passage.keys[a.tokens[-1] : rest[-2].at]}}
            return given | subjects | {anchor for anchor in rest[:-2] if anchor.literal.negative}, given
        return set(anchors) - {main}, given

    def _is_purpose(self, anchor: Anchor) -> bool:
        """Whether the words say what a requirement is for: "must be 21 to be eligible"."""
        lead = [self.passage.key(anchor.at - n) for n in (3, 2, 1)]
        return lead[1:] == ["to", "be"] and lead[0] not in ("and", "or", ",", "need", "needs", "has", "have")
