"""What lies around a passage: the sentences before it, its headings, and the words and names of the whole case."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from proofweave.cases.glossary import Glossary
from proofweave.faithfulness.anchors import Concordance
from proofweave.faithfulness.lexicon import is_telling, root
from proofweave.faithfulness.limits import MAX_CONTEXT
from proofweave.faithfulness.parts import variables_of
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node, Statement
from proofweave.text.words import stem

_WORD = re.compile(r"[^\W_]+")
_WORD_AFTER_A_STOP = re.compile(r"([.!?:\n]\W{0,20})?\b([^\W_]+)")
_COMMON_ENDINGS = ("ing", "ed", "ly", "tion", "ment", "s")


class Wordstock:
    """The words of a case: of its `evidence`, of its `others` (the question and the answer) and of its formulas."""

    def __init__(
        self,
        evidence: Iterable[str],
        others: Iterable[str] = (),
        statements: Iterable[Statement] = (),
        glossary: Glossary | None = None,
    ) -> None:
        self._evidence, self._others = list(evidence), list(others)
        self._statements, self._glossary = statements, glossary

    @cached_property
    def _forms(self) -> Mapping[str, set[str]]:
        """How each word is written: "small", with a "capital", or with one where a sentence "opens"."""
        found: dict[str, set[str]] = {}
        for text in (*self._evidence, *self._others):
            for stop, word in set(_WORD_AFTER_A_STOP.findall("\n" + text)):
                form = "small" if not word[0].isupper() else "opens" if stop else "capital"
                found.setdefault(word.casefold(), set()).add(form)
        return found

    @cached_property
    def _stems(self) -> set[str]:
        return set(map(stem, self._forms))

    @cached_property
    def _roots_in_evidence(self) -> set[str]:
        return {root(word) for text in self._evidence for word in set(_WORD.findall(text.casefold()))}

    @cached_property
    def _individuals(self) -> set[str]:
        found = set[str]()
        for statement in (restated(one, self._glossary) for one in self._statements):
            variables = variables_of(statement)
            for arg in (arg for node in statement.walk() if node.op == "name" for arg in node.args):
                if arg.op == "name" and not arg.args and arg.text not in variables:
                    found.update(map(stem, wording(arg).words))
        return found

    def has(self, word: str) -> bool:
        return stem(word) in self._stems

    def is_in_evidence(self, word: str) -> bool:
        return root(word) in self._roots_in_evidence

    def names_an_individual(self, word: str) -> bool:
        """Whether it is a word of one of the formulas' individuals."""
        return stem(word) in self._individuals

    def is_a_name(self, word: str) -> bool:
        """Whether no text writes it small. One that only ever opens a sentence must not look like a common word."""
        forms = self._forms.get(word, {"small"})
        looks_common = word.endswith(_COMMON_ENDINGS) and "capital" not in forms
        return "small" not in forms and (not looks_common or self.names_an_individual(word))

    def speaks_of(self, individual: Node) -> bool:
        """Whether any text has a word of it. Of `p1`, nothing can be told."""
        return any(map(self.has, wording(individual).words))

    def has_in_evidence(self, individual: Node) -> bool:
        return all(map(self.is_in_evidence, wording(individual).words))

    def has_as_a_name(self, individual: Node) -> bool:
        sought = wording(individual)
        words = [word for word in sought.words if is_telling(word)]
        return bool(words) and sought.keys[0] != "the" and all(map(self.is_a_name, words))


@dataclass(frozen=True, eq=False)
class Surroundings:
    """`before` are the sentences that precede the passage, nearest first, and `above` its headings and lead-ins."""

    stock: Wordstock
    before: Sequence[str] = ()
    above: Sequence[str] = ()
    is_an_answer: bool = False

    def earlier(self) -> Iterator[Concordance]:
        return (Concordance(Passage(text[-MAX_CONTEXT:])) for text in self.before)

    @cached_property
    def governors(self) -> list[Concordance]:
        return [Concordance(Passage(text[-MAX_CONTEXT:])) for text in self.above]

    def words(self, *, sentences: int) -> set[str]:
        """Those of the headings and lead-ins, and of so many sentences before."""
        texts = (*self.above, *self.before[:sentences])
        return {word for text in texts for word in _WORD.findall(text[-MAX_CONTEXT:].casefold())}
