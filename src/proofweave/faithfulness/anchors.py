"""The words of a text that an atom stands for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from proofweave.faithfulness.lexicon import is_light, is_telling, meanings
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.wording import Wording, wording
from proofweave.syntax.tree import Node
from proofweave.text.words import FILLER, wordset

MAX_OPTIONS = 4
_MAX_PLACES = 30
BREAKS = wordset(", ; and but or if unless then while whereas otherwise so")


@dataclass(frozen=True, slots=True, eq=False)
class Anchor:
    """A literal and its tokens. It is `opposite` if, without its `not`s, it is the negation of those words.

    `missing` are the words of its symbol that were not found. It is `guessed` if none was, and the tokens are just
    words that nothing else accounts for. An equation `is_by_name` if it stands at no number, and `names_a_bound` if
    it only gives a name to a limit of the text.
    """

    literal: Literal
    tokens: tuple[int, ...]
    opposite: bool = False
    numeric: bool = False
    missing: tuple[str, ...] = ()
    guessed: bool = False
    is_by_name: bool = False
    names_a_bound: bool = False

    @property
    def at(self) -> int:
        return self.tokens[0]

    @property
    def weak(self) -> bool:
        return self.guessed or bool(self.missing)


class Concordance:
    """Where each word, or one that means the same or the opposite, stands in a passage."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self._places: dict[str, list[tuple[int, bool]]] = {}
        for at, token in enumerate(passage.tokens):
            if token.kind != "mark" and (token.key not in FILLER or self._is_a_label(at)):
                is_free_of = passage.keys[at + 1 : at + 3] == ["-", "free"]
                for meaning, denied in meanings(token.key).items():
                    self._places.setdefault(meaning, []).append((at, denied != is_free_of))

    def _is_a_label(self, at: int) -> bool:
        """The A of "Plan A", the month of May and the IT desk are no small words."""
        return self.is_capitalised(at) and at != self.passage.sentence(at).start and self.passage.keys[at] != "i"

    def is_capitalised(self, at: int) -> bool:
        return self.passage.text[self.passage.tokens[at].start].isupper()

    def places(self, word: str, *, abbreviated: bool = False) -> dict[int, bool]:
        """Each place, with whether the word there is the opposite. `abbreviated` lets "amox" be amoxicillin."""
        found: dict[int, bool] = {}
        for meaning, denied in meanings(word).items():
            for at, denied_there in self._places.get(meaning, ())[:_MAX_PLACES]:
                found.setdefault(at, denied != denied_there)
        if not found and abbreviated and len(word) > 1:
            found = dict.fromkeys(self._spelt_out(word), False)
        return found

    def _spelt_out(self, word: str) -> Iterator[int]:
        keys, is_a_skeleton = self.passage.keys, bool(re.fullmatch(r"[b-df-hj-np-tv-xz]{2,4}", word))  # "pkg"
        for at, key in enumerate(keys):
            if (
                len(word) > 2 and is_telling(key) and len(key) > 3 and (key.startswith(word) or word.startswith(key))
            ) or (is_a_skeleton and is_telling(key) and re.match(".*".join(word), key)):
                yield at
        if (first := self._initials.find(word)) >= 0 and (len(word) > 2 or is_a_skeleton):
            yield from self._words[first : first + len(word)]

    @cached_property
    def _words(self) -> list[int]:
        return [at for at, token in enumerate(self.passage.tokens) if token.kind != "mark"]

    @cached_property
    def _initials(self) -> str:
        return "".join(self.passage.keys[at][0] for at in self._words)

    def all_places(self, names: Iterable[Node]) -> set[int]:
        """Every token that a word of these names accounts for."""
        wordings = {wording(name) for name in names}
        return {at for one in wordings for places in self.of_each_word(one).values() for at in places}

    def of_each_word(self, sought: Wording) -> dict[str, dict[int, bool]]:
        """The places of each word that is found. Two words may stand as their initials, as "PR" for "pull request"."""
        found = {word: self.places(word, abbreviated=not sought.is_glossed) for word in sought.words}
        initials = "".join(word[0] for word in sought.words)
        for at, token in enumerate(self.passage.tokens) if not all(found.values()) else ():
            first = initials.find(token.key) if len(token.key) > 1 else -1
            if first >= 0 and self.passage.text[token.start : token.end].isupper():
                found |= {word: {at: False} for word in sought.words[first : first + len(token.key)] if not found[word]}
        return {word: places for word, places in found.items() if places}


def named(literal: Literal, node: Node, words: Concordance, *, anywhere: bool = False) -> list[Anchor]:
    """The best places for the words of `node`: in the quote, whole, and near its arguments unless `anywhere`."""
    passage, sought = words.passage, wording(node)
    found = words.of_each_word(sought)
    if any(map(is_telling, sought.words)) and not any(map(is_telling, found)):
        return []
    denials = sought.denials + (literal.op == "!=")
    if sought.keys[-1:] == ("free",) and len(sought.words) > 1 and _means_without(sought, passage):
        denials += 1
        sought = replace(sought, words=sought.words[:-1])
        found.pop("free", None)
    arguments = words.all_places(part for arg in literal.node.args for part in arg.walk() if part.op == "name")
    scored: dict[tuple[int, ...], tuple[tuple[bool, int, int, int], Anchor]] = {}
    for seed in min(found.values(), key=len, default={}):
        nearest = {word: min(places, key=lambda at: _distance(seed, at, passage)) for word, places in found.items()}
        chosen = {word: at for word, at in nearest.items() if sought.is_glossed or abs(at - seed) <= 6 + len(found)}
        tokens, phrase = tuple(sorted({seed, *chosen.values()})), passage.stretch(seed, BREAKS)
        flips = sum({at: found[word][at] for word, at in chosen.items()}.values())
        missing = tuple(word for word in sought.words if word not in chosen and not is_light(word))
        beside = 0 if anywhere else sum(at in phrase for at in arguments - set(tokens))
        score = (any(at in passage.quoted for at in tokens), len(chosen), beside, sum(at in phrase for at in tokens))
        scored[tokens] = score, Anchor(literal, tokens, (denials + flips) % 2 == 1, missing=missing)
    best = max((score[:3] for score, _ in scored.values()), default=None)
    ranked = sorted(scored.values(), key=lambda one: (-one[0][3], one[1].at))
    return [anchor for score, anchor in ranked if score[:3] == best][:MAX_OPTIONS]


def _distance(seed: int, at: int, passage: Passage) -> tuple[bool, int]:
    return at not in passage.stretch(seed, BREAKS), abs(at - seed)


def _means_without(sought: Wording, passage: Passage) -> bool:
    """Whether `x_free` is "without x", as it is unless "free" is used for "at no cost"."""
    if sought.keys[-2] != "-" and (sought.is_glossed or "is" in sought.keys):
        return False
    return all(passage.key(at - 1) == "-" or passage.key(at + 1) in ("of", "from") for at in passage.places("free"))
