"""What a judge is shown: a statement's reading, and the passage that it should match."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from proofweave.cases.glossary import Glossary
from proofweave.cases.model import Label, Premise
from proofweave.faithfulness.reading import reading
from proofweave.syntax.tree import Statement
from proofweave.text.lines import Span
from proofweave.text.outline import Outline
from proofweave.text.quotes import Searchable
from proofweave.text.tokens import tokenize

_SENTENCES_BEFORE = 3
_LIMITS = ("modality", "valid_from", "valid_until", "confidence", "context")


@dataclass(frozen=True)
class Pair:
    """The statement `at`, and its `passage`: the sentences of a premise's quote, a step's text, or the answer.

    `context` is the text before the passage, without which its pronouns, list items or cells could not be understood.
    `place` orders the premises as the evidence does.
    """

    at: str
    kind: Literal["premise", "step", "goal"]
    statement: Statement
    glossary: Glossary
    passage: tuple[str, ...]
    context: tuple[str, ...] = ()
    place: tuple[int, int] = (0, 0)
    in_table: bool = False
    label: Label | None = None

    @property
    def limits(self) -> str:
        """What the label adds to the formula, such as "modality reported"."""
        fields = self.label.dump() if self.label else {}
        return ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in fields.items() if key in _LIMITS)

    @property
    def reading(self) -> str:
        words = reading(self.statement, self.glossary)
        return f"{words} ({self.limits})" if self.limits else words


class Quotes:
    """The texts of a case by name, in which the passage of each premise is found."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = {name: (Searchable(text), Outline(text)) for name, text in texts.items()}

    def pair(self, premise: Premise, statement: Statement, glossary: Glossary) -> Pair:
        """Of the places where the quote stands, the one most like the reading. With none, the quote itself."""
        bare = Pair(premise.id, "premise", statement, glossary, (premise.quote or "",), label=premise.label)
        words = _words(bare.reading)
        found = [
            _placed(bare, number, outline, span)
            for number, (name, (searchable, outline)) in enumerate(self._texts.items())
            if name == premise.source or premise.source not in self._texts
            for span in searchable.places(premise.quote or "")
        ]
        return max(found, key=lambda pair: _likeness(words, _words(" ".join(pair.passage))), default=bare)


def _placed(pair: Pair, number: int, outline: Outline, quote: Span) -> Pair:
    """The pair with the sentences of its `quote` as the passage, in the text of that `number`."""

    def lines(spans: Iterable[Span]) -> tuple[str, ...]:
        return tuple(" ".join(outline.text[start:end].split()) for start, end in sorted(spans))

    place = outline.at(quote[0])
    own = {span for span in outline.sentences if span[0] < quote[1] and quote[0] < span[1]}
    before = [span for span in outline.sentences if span[1] <= quote[0]][-_SENTENCES_BEFORE:]
    context = lines({*place.governors, *(place.table.header_spans if place.table else before)} - own)
    if place.table:
        context = (*place.table.caption, *context)
    return replace(pair, passage=lines(own), context=context, place=(number, quote[0]), in_table=bool(place.table))


def _likeness(ours: set[str], theirs: set[str]) -> tuple[int, int]:
    """Most words shared, and then fewest others."""
    return len(ours & theirs), -len(theirs - ours)


def _words(text: str) -> set[str]:
    return {token.key for token in tokenize(text)}
