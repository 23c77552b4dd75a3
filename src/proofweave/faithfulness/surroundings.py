"""What lies around a passage: the sentences before it, its headings, and the words and names of the whole case."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from proofweave.cases.glossary import Glossary
from proofweave.faithfulness.anchors import Concordance
from proofweave.faithfulness.lexicon import is_telling, root
from proofweave.faithfulness.parts import variables_of
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node, Statement
from proofweave.text.words import stem

_WORD = re.compile(r"([.!?:\n]\W*|^\W*)?\b([^\W_]+)")
_LONGEST = 1_500


def words_of_individuals(statements: Iterable[Statement], glossary: Glossary) -> Iterator[str]:
    for statement in (restated(one, glossary) for one in statements):
        variables = variables_of(statement)
        arguments = (arg for node in statement.walk() if node.op == "name" for arg in node.args)
        for arg in arguments:
            if arg.op == "name" and not arg.args and arg.text not in variables:
                yield from wording(arg).words


class Wordstock:
    """The words of a case's texts. `evidence` has the evidence, and `others` the question and the answer."""

    def __init__(self, evidence: Iterable[str], others: Iterable[str] = (), individuals: Iterable[str] = ()) -> None:
        self._evidence, self._others, self._individuals = list(evidence), list(others), individuals

    @cached_property
    def _forms(self) -> Mapping[str, set[str]]:
        """How each word is written: "small", with a "capital", or with one where a sentence "opens"."""
        found: dict[str, set[str]] = {}
        for text in (*self._evidence, *self._others):
            for opening, word in set(_WORD.findall(" \n" + text)):
                form = "small" if not word[0].isupper() else "opens" if opening else "capital"
                found.setdefault(word.casefold(), set()).add(form)
        return found

    @cached_property
    def stems(self) -> set[str]:
        return set(map(stem, self._forms))

    @cached_property
    def roots_in_evidence(self) -> set[str]:
        return {root(word.casefold()) for text in self._evidence for word in set(re.findall(r"[^\W_]+", text))}

    @cached_property
    def individuals(self) -> set[str]:
        return set(map(stem, self._individuals))

    def forms(self, word: str) -> Collection[str]:
        return self._forms.get(word, ())

    def __contains__(self, word: object) -> bool:
        """Whether the evidence has a word with the same root."""
        return isinstance(word, str) and root(word) in self.roots_in_evidence


@dataclass(frozen=True, eq=False)
class Surroundings:
    """`before` are the sentences that precede the passage, nearest first, and `above` its headings and lead-ins."""

    stock: Wordstock
    before: Sequence[str] = ()
    above: Sequence[str] = ()
    headings: Sequence[str] = ()  # all those of its document
    is_an_answer: bool = False

    def earlier(self) -> Iterator[Concordance]:
        return (Concordance(Passage(text[-_LONGEST:])) for text in self.before)

    @cached_property
    def governors(self) -> list[Concordance]:
        return [Concordance(Passage(text[-_LONGEST:])) for text in self.above]

    def words(self, *, sentences: int) -> set[str]:
        """Those of the headings and lead-ins, and of so many sentences before."""
        texts = (*self.above, *self.before[:sentences])
        return {word for text in texts for word in re.findall(r"[^\W_]+", text[-_LONGEST:].casefold())}

    def has(self, word: str) -> bool:
        return stem(word) in self.stock.stems

    def names(self, individual: Node) -> bool:
        """Whether any text speaks of it. Of `p1`, nothing can be told."""
        return any(map(self.has, wording(individual).words))

    def has_in_evidence(self, individual: Node) -> bool:
        return all(word in self.stock for word in wording(individual).words)

    def is_a_name(self, word: str) -> bool:
        forms = self.stock.forms(word)
        is_common = word.endswith(("ing", "ed", "ly", "tion", "ment", "s")) and "capital" not in forms
        return bool(forms) and "small" not in forms and not (is_common and stem(word) not in self.stock.individuals)

    def is_surely_a_name(self, word: str) -> bool:
        return self.is_a_name(word)

    def is_named(self, individual: Node) -> bool:
        """Whether all its words are a proper name."""
        sought = wording(individual)
        words = [word for word in sought.words if is_telling(word)]
        return bool(words) and sought.keys[0] != "the" and all(self.is_a_name(word) for word in words)

    def is_an_individual(self, word: str) -> bool:
        return stem(word) in self.stock.individuals

    def heads_a_section(self, individual: Node) -> bool:
        return True
