"""The people and things that a sentence speaks of."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from proofweave.faithfulness.anchors import Concordance
from proofweave.faithfulness.grammar.function_words import PREPOSITIONS, RELATIVES, is_auxiliary
from proofweave.faithfulness.lexicon import is_general, is_light, is_telling, stems
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.surroundings import Wordstock
from proofweave.faithfulness.wording import Wording, wording
from proofweave.syntax.tree import Node
from proofweave.text.words import stem, wordset

GENDERS = {
    **dict.fromkeys(wordset("he his him mr sir son father husband brother uncle man boy grandson nephew"), "he"),
    **dict.fromkeys(wordset("she her mrs ms miss daughter mother wife sister aunt woman girl niece"), "she"),
}
_OF_ANY = wordset("a an any each every")
TITLES = wordset("mr mrs ms miss dr")
PRONOUNS = wordset("he she his her it its they their")
KIN = stems(
    "son father husband brother uncle grandson nephew daughter mother wife sister aunt niece partner spouse child "
    "colleague friend neighbour neighbor manager"
)
_CALENDAR = wordset(
    "january february march april may june july august september october november december monday tuesday wednesday "
    "thursday friday saturday sunday"
)
_SETS_OFF = wordset(", ( )")
_BEFORE_A_PLACE = (PREPOSITIONS - {"for", "of"}) | wordset("the a an with")


@dataclass(frozen=True, eq=False)
class Sentence:
    """The tokens of one sentence, or of one of its clauses."""

    words: Concordance
    tokens: range
    stock: Wordstock

    @classmethod
    def whole(cls, words: Concordance, stock: Wordstock) -> "Sentence":
        return cls(words, range(len(words.passage.keys)), stock)

    @property
    def passage(self) -> Passage:
        return self.words.passage

    def clause(self, at: int, breaks: frozenset[str]) -> "Sentence":
        return Sentence(self.words, self.passage.stretch(at, breaks), self.stock)

    def said(self, tokens: int | range) -> str:
        tokens = range(tokens, tokens + 1) if isinstance(tokens, int) else tokens
        return self.passage.words(tokens.start, tokens.stop)

    def words_of(self, individual: Node) -> list[int]:
        """Where any of its words stands, even as part of another name."""
        return sorted(at for at in self.words.all_places([individual]) if at in self.tokens)

    def mentions(self, individual: Node) -> list[int]:
        """Where it is named. "The blue crate" does not name the green one, nor "Mrs Okafor" Mr Okafor."""
        sought = wording(individual)
        found = {
            word: set(places).intersection(self.tokens) for word, places in self.words.of_each_word(sought).items()
        }
        letters = [key for key in sought.keys[1:] if len(key) == 1 and key.isalnum()]
        missing = [word for word in (*sought.words, *letters) if not found.get(word) and not is_general(word)]
        rarest, reach = min(filter(None, found.values()), key=len, default=set()), len(sought.keys) // 2 + 1
        places = [at for at in self.words_of(individual) if any(abs(at - other) <= reach for other in rarest)]
        if any(map(self.stock.is_in_evidence, missing)):
            places = [at for at in places if not self._names_a_kind(at)]
        return [
            at
            for at in places
            if not self._has_another_title(at, sought) and not self._is_qualified_otherwise(at, sought, missing, places)
        ]

    def _names_a_kind(self, at: int) -> bool:
        """Whether it is like the "pump" of "a pump that leaks", which does not name Pump North."""
        return self.passage.key(at - 1) in _OF_ANY and self.passage.key(at + 1) in RELATIVES | {"with", "without"}

    def _has_another_title(self, at: int, sought: Wording) -> bool:
        ours = next((key for key in sought.keys if key in TITLES), "")
        theirs = self.passage.key(at - 2 if self.passage.key(at - 1) == "." else at - 1)
        return theirs in TITLES and {GENDERS.get(ours), GENDERS.get(theirs)} == {"he", "she"}

    def _is_qualified_otherwise(self, at: int, sought: Wording, missing: Collection[str], own: Sequence[int]) -> bool:
        """Whether another word stands beside this one where a missing word of the name would."""
        keys = sought.keys
        place = next((n for n, key in enumerate(keys) if stem(key) == stem(self.passage.keys[at])), None)
        for step in (-1, 1):
            if place is None or not 0 <= place + step < len(keys) or at + step not in self.tokens or at + step in own:
                continue
            ours, theirs = keys[place + step], self.passage.keys[at + step]
            if ours not in missing or ours == theirs or "'" in ours + theirs or not self.stock.has(ours):
                continue
            is_a_label = theirs[0].isdigit() or self.words.is_capitalised(at + step)
            if (is_a_label and len(theirs) == 1) or (is_telling(theirs) and (is_a_label or step < 0)):
                return True
        return False

    @cached_property
    def names(self) -> list[int]:
        """The proper names, each by its last word."""
        found = [at for at in self.tokens if self.words.is_capitalised(at) and self._is_a_name(at)]
        return [at for at in found if at + 1 not in found]

    def _is_a_name(self, at: int) -> bool:
        key = self.passage.keys[at].removesuffix("'s")
        is_a_tag = self.passage.key(at + 1) == "]"
        return is_telling(key) and key not in _CALENDAR and not is_a_tag and self.stock.is_a_name(key)

    def may_be_a_person(self, at: int) -> bool:
        """Whether a name is not that of a place or a product, as far as the word before it shows."""
        keys, start = self.passage.keys, at
        while start > self.tokens.start and keys[start - 1] not in PREPOSITIONS | {"the"}:
            if not (self.words.is_capitalised(start - 1) or keys[start - 1] == "."):
                break
            start -= 1
        return self.passage.key(start - 1) not in _BEFORE_A_PLACE

    def only_identifies(self, at: int, predicate: int) -> bool:
        """Whether the name only helps to tell who is meant: "Bob's sister", "Ann, who works with Bob,"."""
        passage, keys = self.passage, self.passage.keys
        if keys[at].endswith("'s") and any(stem(key) in KIN for key in keys[at + 1 : at + 3]):
            return True
        aside = passage.stretch(at, _SETS_OFF)
        is_set_off = passage.key(aside.start - 1) in _SETS_OFF and passage.key(aside.stop) in _SETS_OFF
        is_in_apposition = "of" in keys[aside.start : at] and keys[aside.start] in ("a", "an", "the")
        return is_set_off and predicate not in aside and (keys[aside.start] in RELATIVES or is_in_apposition)

    def gender(self, at: int) -> str:
        """By a title, or by a word such as the "daughter" of "his daughter Ada"."""
        before = [key for key in self.passage.keys[max(self.tokens.start, at - 4) : at] if key not in (".", ",")]
        return next((GENDERS[key] for key in reversed(before[-2:]) if key in GENDERS and key not in PRONOUNS), "")

    @cached_property
    def pronoun(self) -> str:
        return next((self.passage.keys[at] for at in self.tokens if self.passage.keys[at] in PRONOUNS), "")

    def _may_end_a_subject(self, at: int) -> bool:
        """Whether an object or a preposition follows, as it does the "hangs" of "the rug hangs in the hall"."""
        following = self.passage.key(at + 1)
        opens_more = (
            following in PREPOSITIONS - {"of"} or following in ("the", "a", "an", "$") or following[:1].isdigit()
        )
        return self.passage.keys[at].endswith("ed") or opens_more

    @cached_property
    def definite_subject(self) -> range:
        """The noun phrase after an opening "the", if a verb or a comma ends it: "The old boiler was ..."."""
        keys = self.passage.keys
        words = (at for at in self.tokens if keys[at].isalpha() and keys[at] not in ("yes", "no", "but", "while"))
        article = next(words, None)
        if article is None or keys[article] != "the":
            return range(0)
        for end in range(article + 1, self.tokens.stop):
            is_a_verb = is_auxiliary(keys[end]) or (
                keys[end].endswith(("ed", "s")) and end > article + 1 and self._may_end_a_subject(end)
            )
            if is_a_verb or keys[end] in (",", "at", "$"):
                return range(article + 1, end)
            if is_light(keys[end]):
                break
        return range(0)
