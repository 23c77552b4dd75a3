"""The texts of a case, and the search for a quote in them. The comparison loads only once a quote is found."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from proofweave.cases.glossary import Glossary
from proofweave.faithfulness.finding import FAITHFUL, Finding, assumption
from proofweave.syntax.tree import Statement
from proofweave.text.outline import Outline
from proofweave.text.quotes import Searchable
from proofweave.text.translation import english_tokens

if TYPE_CHECKING:
    from proofweave.faithfulness.surroundings import Wordstock

NO_QUOTE = assumption("It has no quote from the evidence.")
UNQUOTED = ("int", "nat", "real", "interval", "abducible")


class Evidence:
    """The texts of a case by name, in which premises must find their quotes. The question is named `question`.

    The case's `statements` and its `answer` tell which words name its individuals.
    """

    def __init__(
        self,
        texts: Mapping[str, str],
        glossary: Glossary | None = None,
        statements: Iterable[Statement] = (),
        answer: str = "",
    ) -> None:
        self.texts, self.glossary = dict(texts), glossary or {}
        self._statements, self._answer = statements, answer
        self._searchable: dict[str, Searchable] = {}
        self._outlines: dict[str, Outline] = {}

    def check_premise(
        self, statement: Statement, quote: str | None, source: str | None = None, *, hedged: bool = False
    ) -> Finding:
        """Find the quote, and compare the premise with it, read within its sentence.

        `hedged` says that the premise's label already marks it as less than asserted, so its sentence may hedge.
        """
        if statement.kind in UNQUOTED:
            return FAITHFUL
        if not quote or not quote.strip():
            return NO_QUOTE
        places = self.places(quote)
        if not places:
            return assumption("Its quote does not stand in the evidence, as whole words and numbers.")
        others, places = places[0][0], [(name, place) for name, place in places if self._may_be(name, source)]
        if not places:
            return assumption(f"Its quote stands in `{others}`, not in its source `{source}`.")
        from proofweave.faithfulness.places import check_places

        return check_places(statement, self, places, hedged=hedged)

    def check_without(self, statement: Statement, quote: str) -> Finding:
        """Compare a premise with a quote that does not stand in the evidence."""
        if statement.kind in UNQUOTED:
            return FAITHFUL
        from proofweave.faithfulness.places import check_against_quote

        return check_against_quote(statement, quote, self) if quote.strip() else NO_QUOTE

    def places(self, quote: str) -> list[tuple[str, tuple[int, int]]]:
        """Each text in which the quote stands, with its offsets there."""
        return [(name, place) for name in self.texts for place in self._places(name, quote)]

    def holding(self, quote: str) -> list[str]:
        """The names of the texts in which `quote` stands."""
        return [name for name in self.texts if quote.strip() and self._places(name, quote)]

    def stands(self, quote: str | None, source: str | None) -> bool:
        """Whether `quote` stands in the evidence, and in its `source` if the texts have names of their own."""
        return any(self._may_be(name, source) for name in self.holding(quote or ""))

    def _may_be(self, name: str, source: str | None) -> bool:
        named = any(other != "question" and not other.startswith("evidence") for other in self.texts)
        return not (source and named) or source.casefold() in ("evidence", name.casefold())

    def numbers_of_sentences(self, name: str, span: tuple[int, int]) -> range:
        """The sentences that these characters touch, counted from 0."""
        first, last = (bisect_right(self.sentences(name), at, key=lambda one: one[0]) for at in (span[0], span[1] - 1))
        return range(max(0, first - 1), max(1, last))

    def _places(self, name: str, quote: str) -> list[tuple[int, int]]:
        if name not in self._searchable:
            self._searchable[name] = Searchable(self.texts[name])
        return self._searchable[name].places(quote)

    def outline(self, name: str) -> Outline:
        if name not in self._outlines:
            self._outlines[name] = Outline(self.texts[name])
        return self._outlines[name]

    def sentences(self, name: str) -> list[tuple[int, int]]:
        return self.outline(name).sentences

    def around(self, name: str, start: int, end: int) -> tuple[int, int]:
        """The sentences that hold the characters `start` to `end`."""
        spans = self.sentences(name)
        first, last = (spans[bisect_right(spans, at, key=lambda span: span[0]) - 1] for at in (start, end - 1))
        return first[0], last[1]

    @cached_property
    def stock(self) -> "Wordstock":
        from proofweave.faithfulness.surroundings import Wordstock

        evidence = [text for name, text in self.texts.items() if name != "question"]
        others = (self.texts.get("question", ""), self._answer)
        return Wordstock(evidence, others, self._statements, self.glossary)

    @cached_property
    def units(self) -> set[str]:
        from proofweave.text.numbers import find_mentions

        mentions = (mention for text in self.texts.values() for mention in find_mentions(english_tokens(text)))
        return {mention.measure.text for mention in mentions if mention.measure and not mention.optional}
