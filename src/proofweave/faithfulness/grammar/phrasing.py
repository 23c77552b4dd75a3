"""A passage under one choice of anchors: where each stands, and which words are left over."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.grammar.function_words import AUXILIARIES, LINKS, PREPOSITIONS
from proofweave.faithfulness.lexicon import is_general, is_telling
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.wording import is_glossed, wording
from proofweave.text.words import is_negation, wordset

_SEPARATORS = {*LINKS, *wordset("; : if when whenever unless where provided while once only then otherwise")}
_ENDS_OF_OBJECTS = wordset("; if unless when")


@dataclass(frozen=True, slots=True)
class Unit:
    """An atom of the text, in tokens `first` to `last`. It is a leftover if it has no anchor.

    An anchor's atom is the position of its head word. `link` joins the unit to the one before, and `lead` is the
    preposition or relative pronoun that opens its phrase.
    """

    atom: int
    first: int
    last: int
    anchor: Anchor | None = None
    link: str = ""
    lead: str = ""
    opens_phrase: bool = True

    @property
    def is_numeric(self) -> bool:
        return self.anchor is not None and self.anchor.numeric

    @property
    def is_an_amount(self) -> bool:
        return self.anchor is not None and self.anchor.numeric and self.anchor.literal.op == "="


class Phrasing:
    """`known` are the tokens that any word of the formula accounts for, and `arguments` those of its individuals.

    The formula `lacks_conditions` if it has some, and none is anchored. `leftovers` has the tokens of each
    leftover unit made so far, by its atom.
    """

    def __init__(
        self,
        passage: Passage,
        anchors: Sequence[Anchor] = (),
        known: Iterable[int] = (),
        arguments: Iterable[int] = (),
        *,
        lacks_conditions: bool = False,
    ) -> None:
        self.passage, self.anchors, self.arguments = passage, anchors, set(arguments)
        self.lacks_conditions = lacks_conditions
        self.own = {at for anchor in anchors for at in anchor.tokens}
        self.known = {*known, *self.own}
        self.taken = self._taken()
        self.leftovers: dict[int, range] = {}
        self.slots = {anchor: self._slot(anchor) for anchor in anchors}
        self.heads = {slot.atom: slot for slot in self.slots.values()}

    @cached_property
    def is_glossed(self) -> bool:
        """A glossed formula has all the words that it needs, so even one word left over may be a condition."""
        return any(is_glossed(anchor.literal.node) for anchor in self.anchors)

    @cached_property
    def negations(self) -> dict[int, range]:
        """The scope of each negation, but for one that is the very word of a symbol, as "avoid" may be."""
        return {one.at: one.scope for one in self.passage.negations if one.at not in self.own}

    def negations_in(self, tokens: range) -> list[int]:
        return [at for at in self.negations if at in tokens]

    def is_denied(self, at: int) -> bool:
        return any(at in scope for scope in self.negations.values())

    def key(self, at: int) -> str:
        """The word at this position, unless it is taken."""
        return "" if at in self.taken else self.passage.key(at)

    def anchored(self, tokens: range) -> list[int]:
        return [at for at in tokens if at in self.heads]

    def loose(self, tokens: Collection[int]) -> list[int]:
        """The words of substance among these that the formula does not account for."""
        words = (at for at in tokens if self.passage.tokens[at].kind == "word" and len(self.key(at)) > 1)
        return [at for at in words if at not in self.known and is_telling(self.passage.keys[at])]

    def leftover(self, tokens: range, at: int | None = None) -> Unit:
        """A unit for words that the formula does not have. Its atom is negative, and so is no anchor's."""
        atom = -1 - (tokens.start if at is None else at)
        self.leftovers[atom] = tokens
        return Unit(atom, tokens.start, tokens.stop - 1)

    def unknown(self, at: int) -> Unit:
        """A unit for a result that the formula does not speak of."""
        return Unit(-1 - len(self.passage.keys) - at, at, at)

    def _taken(self) -> set[int]:
        """The tokens that are no operators here: the "or" of "65 or over", and one that a template holds."""
        passage = self.passage
        cues = [*passage.bounds.values(), *(cue for cue in passage.cues if cue.firm and cue.op != "!=")]
        taken = {at for cue in cues for at in range(cue.start, cue.end) if passage.keys[at] not in PREPOSITIONS}
        taken.update(at for mention, cue in passage.bounds.items() for at in range(mention.stop, cue.end))
        for mention in passage.all_mentions:
            if passage.keys[mention.start] != "once":
                taken.update(range(mention.start, mention.stop))
        for anchor in self.anchors:
            if anchor.literal.node.op == "name" and not anchor.guessed:
                held = {key for key in wording(anchor.literal.node).keys if not is_negation(key)} - AUXILIARIES
                held |= {"until"} if "before" in held else set()
                taken.update(at for at in range(anchor.at, anchor.tokens[-1]) if passage.keys[at] in held)
        return taken

    def _slot(self, anchor: Anchor) -> Unit:
        """Where an anchor stands. With "hepatic" and "impairment" of "hepatic or renal impairment", at the first."""
        keys = self.passage.keys
        shared = {at for other in self.anchors if other.tokens != anchor.tokens for at in other.tokens}
        for other in self.anchors:
            names = (
                node
                for node in other.literal.node.walk()
                if other.numeric and other is not anchor and node.op == "name"
            )
            shared.update(at for name in names for word in wording(name).words for at in self.passage.places(word))
        runs = self._between_separators(sorted({*anchor.tokens, *self._objects(anchor)}))

        def fit(run: list[int]) -> tuple[bool, bool, int, int]:
            has_neighbour = run is not runs[0] and self._has_neighbour(run[0], -1)
            has_neighbour |= run is not runs[-1] and self._has_neighbour(run[-1], 1)
            telling = [at for at in run if at not in shared and is_telling(keys[at])]
            return bool(telling), not has_neighbour, sum(at in anchor.tokens for at in telling), run[0]

        run = max(runs, key=fit)
        words = [at for at in run if at in anchor.tokens] or run
        verb = max((at for at in range(words[0], words[-1]) if keys[at] in AUXILIARIES), default=-1)
        after_verb = [at for at in words if at > verb]
        head = next((at for at in after_verb if at not in shared and not is_general(keys[at])), after_verb[0])
        return Unit(head, run[0], run[-1], anchor)

    def _between_separators(self, positions: Sequence[int]) -> list[list[int]]:
        runs: list[list[int]] = []
        for at in positions:
            if runs and not any(self.key(between) in _SEPARATORS for between in range(runs[-1][-1], at)):
                runs[-1].append(at)
            else:
                runs.append([at])
        return runs

    def _objects(self, anchor: Anchor) -> Iterator[int]:
        """Its arguments that stand after it, each of which may be one item of a list."""
        if anchor.numeric or anchor.guessed:
            return
        later = range(anchor.tokens[-1], self.passage.stretch(anchor.at, _ENDS_OF_OBJECTS).stop)
        for word in {word for arg in anchor.literal.node.args if arg.op == "name" for word in wording(arg).words}:
            places = [at for at in self.passage.places(word) if at in self.arguments]
            if places and places[0] > anchor.at and places[0] in later:
                yield places[0]

    def _has_neighbour(self, at: int, step: int) -> bool:
        """Whether another word of substance stands between this one and the next separator."""
        at += step
        while self.passage.key(at) and self.key(at) not in _SEPARATORS:
            if is_telling(self.passage.keys[at]):
                return True
            at += step
        return False
