"""The words by which a formula names a row or a column."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from proofweave.faithfulness.passage import LOWER
from proofweave.syntax.tree import Node
from proofweave.text.scales import SCALES
from proofweave.text.units import SPELLINGS, kind_of
from proofweave.text.words import FILLER, is_negation, name_words, stem, wordset

Words = frozenset[str]

MAXIMUM, MINIMUM = "maximum", "minimum"
_SAME = {
    **dict.fromkeys(("max", "maximal", "limit", "cap", "ceiling", "allowance"), MAXIMUM),
    **dict.fromkeys(LOWER, MINIMUM),
    "first": "1",
    "second": "2",
    "third": "3",
    "fourth": "4",
    "yearly": "annual",
    "quarter": "q",
}
_GENERIC = wordset("value values amount amounts result results number details description") | frozenset(SCALES)
UNIT_WORDS = frozenset(stem(word) for word in SPELLINGS if len(word) > 1 and kind_of(SPELLINGS[word]) != "count")
_PRICES = frozenset(map(stem, wordset("price cost fee charge fare rate")))


def words_of(text: str) -> Words:
    """The stems of a label or name. "Non-member" has the one word "not member"."""
    found, is_denied = set(), False
    words = name_words(text)
    for n, word in enumerate(words):
        is_letter = word == "a" and (n == len(words) - 1 or bool(re.search(r"\w A\b|_a_", text)))  # "Zone A"
        is_the_month = word == "may" and bool(re.search(r"\bMay\b|_may\b|^may_", text))
        if is_negation(word) and n < len(words) - 1:
            is_denied = True
        elif is_letter or is_the_month or not (word in FILLER or word in _GENERIC):
            root = stem(_SAME.get(word, word)) if word.isalpha() else word
            found.add(f"not {root}" if is_denied else root)
            is_denied = False
    return frozenset(found or (word for word in words if word in FILLER))


def words_in_term(node: Node, variables: Collection[str]) -> Words:
    """The words of the names in a term, and the numbers among their arguments, as in `revenue(2025)`."""
    names = [part for part in node.walk() if part.op == "name" and part.text not in variables]
    numbers = (arg for name in names for arg in name.args if arg.op in ("number", "date"))
    return frozenset().union(*(words_of(part.spelt or part.text) for part in (*names, *numbers)))


def respelt(words: Iterable[str], vocabulary: Words) -> Words:
    """Each word as the table has it, where one abbreviates the other or both speak of a price."""
    found = set()
    for word in words:
        alike = {other for other in vocabulary if _abbreviates(*sorted((word, other), key=len))}
        if not alike and word in _PRICES:
            alike = set(vocabulary & _PRICES)
        found.add(alike.pop() if len(alike) == 1 and word not in vocabulary else word)
    return frozenset(found)


def _abbreviates(short: str, long: str) -> bool:
    return len(short) >= 3 and short.isalpha() and long.startswith(short) and not long.endswith(("less", "fre"))


class Label(NamedTuple):
    """A row's or column's header. `own` words are needed to name it in full, and `more` may help to tell it apart."""

    text: str
    own: Words
    more: Words

    def is_named(self, words: Words, *, exhaustive: bool) -> bool:
        """Whether `words` name it. If the table has all of the formula's words, `exhaustive`, a part is enough."""
        found = self.own & words
        head, of, _ = self.text.casefold().partition(" of ")
        if found == self.own or (exhaustive and not found and self.more & words):
            return True
        if of and words_of(head) - UNIT_WORDS and not words_of(head) & words:  # "sales" does not name "Cost of sales"
            return False
        return bool(found) and (exhaustive or len(found) > 2)


def labels_of(headers: Iterable[tuple[str, Words]], shared: Words) -> list[Label]:
    """Labels from headers, each with further words. What is in brackets, `shared`, or in all of them is not needed."""
    listed = [(text, words_of(re.sub(r"[(\[][^()\[\]]*[)\]]", " ", text)), more) for text, more in headers]
    if len(listed) > 1:
        shared |= frozenset.intersection(*(words for _, words, _ in listed))
    return [Label(text, words - shared or words, more | words_of(text)) for text, words, more in listed]


def best_named(labels: Mapping[int, Label], words: Words) -> list[int]:
    """The labels that no other matches better. Among equals, those that are named in full win."""
    matched = {n: label.more & words for n, label in labels.items()}
    distinct = set(matched.values())
    largest = {found for found in distinct if not any(found < other for other in distinct)}
    best = [n for n in labels if matched[n] in largest]
    return [n for n in best if labels[n].own <= words] or best
