"""Chooses how much of the evidence a model translates. The choice depends on the question, and never on the answer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import log

from proofweave.formalize.sentences import Sentence, stems

WHOLE = 1_500
"""The shortest texts, up to this many characters in all, are taken to be about the question throughout."""
DOCUMENT = 8_000
"""Of a text this long, a model sees only the passages that code chooses."""
PASSAGE = 800
_SHARE_OF_BEST = 0.6
_RARE = 2  # a word that stands in this few passages selects them all


def texts_in_part(texts: Mapping[str, str]) -> set[str]:
    """The names of the texts of which only a part is expected to bear on the question."""
    if "question" not in texts:
        return set()
    total, found = 0, set()
    for name in sorted(texts.keys() - {"question"}, key=lambda name: (len(texts[name]), name)):
        total += len(texts[name])
        if total > WHOLE:
            found.add(name)
    return found


def choose_passages(text: str, sentences: Sequence[Sentence], question: str, facts: str) -> list[Sentence]:
    """The sentences of those passages of a document that bear on `question`, or all of them if none seems to.

    Passages are ranked by the inverse document frequency of the words that they share with the question. The `facts`,
    which are the case's shorter texts, count half. Exceptions that stand elsewhere are found later, from the premises.
    """
    passages = list(_passages(text, sentences))
    words = [stems(*(sentence.text for sentence in passage)) for passage in passages]
    frequency = Counter(word for some in words for word in some)
    asked = stems(question)
    weights = dict.fromkeys(stems(facts), 0.5) | dict.fromkeys(asked, 1.0)
    scores = [
        sum(weights[word] * log(len(passages) / frequency[word]) for word in sorted(some & weights.keys()))
        for some in words
    ]
    enough = _SHARE_OF_BEST * max(scores, default=0)
    rare = {word for word in asked if frequency[word] <= _RARE}
    chosen = (
        passage for passage, some, score in zip(passages, words, scores, strict=True) if score >= enough or some & rare
    )
    return [sentence for passage in chosen for sentence in passage]


def _passages(text: str, sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    """Paragraphs. A short one, such as a heading, joins the next, and a long one is cut, though not inside a list."""
    passage: list[Sentence] = []
    for sentence in sentences:
        if passage:
            size, gap = passage[-1].end - passage[0].start, text[passage[-1].end : sentence.start]
            continues = passage[-1].text.endswith((":", ";", ",")) or sentence.text.startswith(("-", "* ", "•", "|"))
            if not continues and size > (PASSAGE // 8 if gap.count("\n") > 1 else PASSAGE):
                yield passage
                passage = []
        passage.append(sentence)
    if passage:
        yield passage
