"""The texts of a case, and the search for a quote in them. The comparison loads only once a quote is found."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import cached_property

from proofweave.faithfulness.finding import FAITHFUL, Finding, assumption
from proofweave.syntax.tree import Statement
from proofweave.text.outline import Outline
from proofweave.text.quotes import Searchable
from proofweave.text.tokens import tokenize

NO_QUOTE = assumption("It has no quote from the evidence.")
UNQUOTED = ("int", "nat", "real", "interval", "abducible")


class Evidence:
    """The texts of a case by name, in which premises must find their quotes. The question is named `question`."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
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
        places = [(name, place) for name in self.texts for place in self._places(name, quote)]
        if not places:
            return assumption("Its quote does not stand in the evidence, as whole words and numbers.")
        others, places = places[0][0], [(name, place) for name, place in places if self._may_be(name, source)]
        if not places:
            return assumption(f"Its quote stands in `{others}`, not in its source `{source}`.")
        from proofweave.faithfulness.premises import check_places

        return check_places(statement, self, places, hedged=hedged)

    def holding(self, quote: str) -> list[str]:
        """The names of the texts in which `quote` stands."""
        return [name for name in self.texts if quote.strip() and self._places(name, quote)]

    def stands(self, quote: str | None, source: str | None) -> bool:
        """Whether `quote` stands in the evidence, and in its `source` if the texts have names of their own."""
        return any(self._may_be(name, source) for name in self.holding(quote or ""))

    def _may_be(self, name: str, source: str | None) -> bool:
        named = any(other != "question" and not other.startswith("evidence") for other in self.texts)
        return not (source and named) or source.casefold() in ("evidence", name.casefold())

    def uncovered(self, quotes: Iterable[str | None]) -> list[tuple[str, str]]:
        """The sentences that no quote touches, each with the name of its text."""
        wanted, left = {quote for quote in quotes if quote}, []
        for name, text in self.texts.items():
            spans, covered = self.sentences(name), set[int]()
            starts = [start for start, _ in spans]
            for start, end in (place for quote in wanted for place in self._places(name, quote)):
                covered.update(range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)))
            left += [(name, text[start:end]) for n, (start, end) in enumerate(spans) if n not in covered]
        return [(name, sentence) for name, sentence in left if any(map(str.isalnum, sentence))]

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
    def units(self) -> set[str]:
        from proofweave.text.numbers import find_mentions

        mentions = (mention for text in self.texts.values() for mention in find_mentions(tokenize(text)))
        return {mention.measure.text for mention in mentions if mention.measure and not mention.optional}
