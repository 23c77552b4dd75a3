"""Numbers the sentences of a text for a prompt, and finds their numbers and word stems."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from proofweave.syntax.tree import Statement
from proofweave.text.numbers import Mention, find_mentions
from proofweave.text.numerals import value_of
from proofweave.text.sentences import sentence_spans
from proofweave.text.translation import english_tokens

Span = tuple[int, int]

_NUMBERING = re.compile(r"^[\s#*_>(-]*\d{1,3}[.)](?=[\s*_]|$)|\bstep\s*\d{1,4}\b|(?-i:\b[A-Z]{3,}-\d+\b)", re.I | re.M)
_NO_AMOUNT = re.compile(r"\d+:\d\d|\d+(?:st|nd|rd|th)\b|\^\{?\d\}?|\b\d{4,}[A-Z]\b")
_NO_COUNT = re.compile(
    r"\b(?:(?:each|no|which|this|that|every|any) one|one by one|first|second(?!s)|an?|per|each|every"
    r"|(?<!\ba )(?<!one[ -])(?:third|fourth|fifth|sixth|seventh)|both|one(?= from the other)"
    r"|average|percent(?:age)?|pairs?"
    r"|(?<=into )(?:two|three|four|five)(?= (?:\w+ )?(?:parts|steps|stages|components)))\b",
    re.IGNORECASE,
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[^\W\d_]+")
_PLAIN_WORDS = """a an the of to in on at by for with from as is are was were be been has have had do does did and or
but so thus hence therefore then because since that which this it its we get gives giving means meaning also now
next finally first second lastly if i e text frac times boxed how what many much"""
_PLAIN = frozenset(_PLAIN_WORDS.split())


@dataclass(frozen=True)
class Sentence:
    """The characters `start` to `end` of the text named `part`. `id` is its number in the prompt, such as `2.3`."""

    id: str
    part: str
    start: int
    end: int
    text: str

    def touches(self, span: Span) -> bool:
        return span[0] < self.end and self.start < span[1]

    def outside(self, spans: Iterable[Span]) -> list[str]:
        """The pieces of the sentence that lie in none of `spans`."""
        pieces, at = [], 0
        for start, end in sorted(filter(self.touches, spans)):
            pieces.append(self.text[at : max(at, start - self.start)])
            at = max(at, end - self.start)
        return [piece.strip() for piece in (*pieces, self.text[at:]) if piece.strip()]


def number_sentences(texts: Mapping[str, str]) -> dict[str, Sentence]:
    """The sentences by id, where `2.3` is the third of the second text. Bare marks and list numbers are left out."""
    found = {}
    for n, (part, text) in enumerate(texts.items(), 1):
        spans = [(a, b) for a, b in sentence_spans(text) if any(map(str.isalnum, text[a:b]))]
        # A number that closes a text is a result, and one that leads to more is a list's numbering.
        spans = [span for span in spans if span == spans[-1] or not _NUMBERING.fullmatch(text[span[0] : span[1]])]
        for k, (start, end) in enumerate(spans, 1):
            found[f"{n}.{k}"] = Sentence(f"{n}.{k}", part, start, end, text[start:end])
    return found


def show_sentences(sentences: Iterable[Sentence], titles: Mapping[str, str]) -> str:
    """The sentences as a prompt shows them, one a line, under the titles of their texts."""
    lines, part = [], None
    for sentence in sentences:
        if sentence.part != part and sentence.part in titles:
            lines.append(f"({titles[sentence.part]})")
        part = sentence.part
        lines.append(f"[{sentence.id}] {' '.join(sentence.text.split())}")
    return "\n".join(lines)


def _unnumbered(text: str) -> str:
    """The text without numbering: "1.", "Step 2" or "CURB-65". A text that is only a number keeps it."""
    return text if re.fullmatch(r"\W*\d+\W*", text) else _NUMBERING.sub(" ", text)


def has_number(text: str) -> bool:
    """Whether the text holds a number, in digits or words, or the sign of a calculation. Numbering does not count."""
    text = _unnumbered(text)
    return bool(re.search(r"[\d=<>≈≠≤≥]", text) or find_mentions(english_tokens(_NO_COUNT.sub("the", text))))


def _in_digits(text: str) -> list[tuple[set[Fraction], Mention]]:
    """Each number that a text writes in digits: the values of its numerals, and what they come to."""
    tokens = english_tokens(_NO_AMOUNT.sub(" ", _unnumbered(text)))
    found = []
    for mention in find_mentions(tokens):
        inside = tokens[mention.start : mention.end]
        numerals = (value_of(token.key) for token in inside if token.kind == "number" and token.text[-1].isdigit())
        found.append(({value for value in numerals if value is not None}, mention))
    return found


def amounts(text: str) -> set[Fraction]:
    """The numbers that a text writes in digits."""
    return {value for numerals, _ in _in_digits(text) for value in numerals}


def stated(statements: Iterable[Statement]) -> set[Fraction]:
    """The numbers that the statements write, including digits inside names, units and dates."""
    digits = (found for statement in statements for found in re.findall(r"\d{0,30}\.?\d{1,30}", statement.text))
    return set(map(Fraction, digits))


def unstated(text: str, known: set[Fraction]) -> list[Fraction]:
    """The numbers of `text` that are not in `known`.

    Equivalent forms count as known: "15%" matches 0.15, "3/4" matches 0.75, and "2 million" matches 2000000.
    """
    scales = (1, 100, Fraction(1, 100)) if re.search(r"%|cent", text) else (1,)
    left = {value for numerals, mention in _in_digits(text) if abs(mention.value) not in known for value in numerals}
    return sorted(value for value in left if not any(value * scale in known for scale in scales))


def stems(*texts: str) -> set[str]:
    """The crude stems of the content words: both "is barred" and `barred_from` give `barr`."""
    words = (word.lower() for text in texts for word in _WORD.findall(text))
    return {re.sub(r"(?<=...)(?:ing|ed|es|s|e)$", "", word)[:6] for word in words if word not in _PLAIN}


def says_something(piece: str) -> bool:
    """Whether a piece of a sentence is more than marks, numbering and connectives."""
    return bool(stems(_NUMBERING.sub(" ", piece)) or re.search(r"\d", _unnumbered(piece)))
