"""The original text of a case, with highlights on its quotes, its calculations and its faults."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from proofweave.report.entry import Entry
from proofweave.report.graph import Graph, Node
from proofweave.report.wording import MISTRANSLATED, Look, cover_of_claim, look_of_claim
from proofweave.text.quotes import Searchable

_MOST_MARKS = 300
_KINDS = ("wrong", "untranslated", "holds", "sentence", "decides", "quote")
_UNTRANSLATED = Look("Not checked", "open")


class Mark(NamedTuple):
    """A highlight on the characters `start` to `end`. Where marks overlap, the first `kind` of `_KINDS` shows.

    A quote has the `nodes` of its premise. A sentence of the answer has a `look`, the `nodes` that cover it, and a
    `remark` on that.
    """

    start: int
    end: int
    kind: str
    nodes: tuple[Node, ...] = ()
    look: Look | None = None
    remark: str = ""


class Piece(NamedTuple):
    """A stretch of text with one highlight or none, the premises `quoted` from its start, and the marks it `ends`."""

    text: str
    mark: Mark | None
    quoted: list[Node]
    ends: list[Mark]


class Passage(NamedTuple):
    name: str
    pieces: list[Piece]
    nodes: list[Node]
    fails: bool = False

    @property
    def is_long(self) -> bool:
        """Whether it needs a box that scrolls."""
        return sum(len(piece.text) + 60 * piece.text.count("\n") for piece in self.pieces) > 900


def _pieces(text: str, marks: Iterable[Mark]) -> list[Piece]:
    """Cut `text` at both ends of every mark."""
    kept = [mark for mark in marks if 0 <= mark.start < mark.end <= len(text)]
    kept = sorted(kept, key=lambda mark: _KINDS.index(mark.kind))[:_MOST_MARKS]
    cuts = sorted({0, len(text), *(mark.start for mark in kept), *(mark.end for mark in kept)})
    return [
        Piece(
            text[start:end],
            next((mark for mark in kept if mark.start <= start < mark.end), None),
            [node for mark in kept if mark.start == start and not mark.look for node in mark.nodes],
            [mark for mark in kept if mark.end == end],
        )
        for start, end in pairwise(cuts)
    ]


def _find(words: str, text: str, start: int = 0) -> tuple[int, int]:
    """Where `words`, which were cut from `text`, stand in it; or an empty span."""
    place = text.find(words, start)
    return (place, place + len(words)) if place >= 0 else (0, 0)


class _Source:
    """A text in which quotes are found as the check found them: by whole words, so "5 mg" is not in "25 mg"."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _searchable(self) -> Searchable:
        return Searchable(self._text)

    def place(self, quote: str) -> tuple[int, int]:
        return next(iter(self._searchable.places(quote)), (0, 0))


def _gaps(entry: Entry, at: str, text: str) -> list[Mark]:
    """Marks on the words of the passage `at` that assert something and were not translated."""
    made = entry.case.formalization
    gaps = [gap for gap in made.untranslated if gap.at == at and gap.asserts] if made else []
    return [Mark(*_find(gap.text, text), "untranslated") for gap in gaps[:_MOST_MARKS]]


def sources(entry: Entry, graph: Graph) -> list[Passage]:
    """The question and the evidence, with each quote marked where it stands. A source is never marked as wrong."""
    case, evidence, failure = entry.case, entry.case.texts(), entry.record.failure
    deciding, passages = set(graph.deciding), []
    quoted = [(node, node.premise) for node in graph.premises if node.premise and node.quote]
    quoted = sorted(quoted, key=lambda pair: pair[0] not in deciding)[:_MOST_MARKS]
    texts = list(evidence.items())
    if case.question:
        texts.insert(0, ("question", case.question))
    for name, text in texts:
        source = _Source(text)
        marks = [
            Mark(*source.place(node.quote), "decides" if node in deciding else "quote", (node,))
            for node, premise in quoted
            if premise["source"] == name or premise["source"] not in evidence
        ]
        marks += _gaps(entry, "question" if name == "question" else "evidence", text)
        if failure and failure.origin == "evidence" and failure.text:
            marks.append(
                Mark(*_find(failure.text, text), "untranslated", look=_UNTRANSLATED, remark="it has no premise")
            )
        passages.append(Passage(name, _pieces(text, marks), []))
    return passages


def _texts(entry: Entry) -> dict[str, str]:
    if entry.is_prose and entry.record.steps:
        return {step.id: step.text or "" for step in entry.record.steps}
    reasoning = entry.case.reasoning
    if isinstance(reasoning, str) and reasoning:
        from proofweave.calculations import split_steps

        reasoning = split_steps(reasoning)
    return {f"s{n}": text for n, text in enumerate(reasoning or (), 1)}


def reasoning(entry: Entry, graph: Graph) -> list[Passage]:
    """The steps of the reasoning and then the answer, each with the formal steps that translate it."""
    texts, linked = _align(entry, graph)
    if entry.case.answer:
        texts["goal"] = entry.case.answer
    return [_passage(entry, graph, name, text, linked.get(name, [])) for name, text in texts.items()]


def _align(entry: Entry, graph: Graph) -> tuple[dict[str, str], dict[str, list[Node]]]:
    """The text of each passage of the reasoning, and the steps that translate it, both by the passage's id.

    In a case with no `reasoning`, a step's own `text` becomes a passage.
    """
    texts = _texts(entry)
    steps = [(node, node.step) for node in graph.chain if node.step]
    named = {text.strip(): name for name, text in texts.items()}
    # A shared id alone says that a step belongs to a passage only where the writer listed both, one for one.
    paired = isinstance(entry.case.reasoning, list) and list(texts) == [s.id for _, s in steps if s.id != "goal"]
    linked: dict[str, list[Node]] = {}
    for node, step in steps:
        name = step.origin or named.get(node.quote.strip(), "")
        if entry.is_prose or step.id == "goal" or (paired and not name):
            name = step.id
        elif step.text and not name:
            name = next((name for name, text in texts.items() if step.text in text), "")
            if not name and not entry.case.reasoning:
                name, texts[step.id] = step.id, step.text
        linked.setdefault("goal" if name == "answer" else name, []).append(node)
    return texts, linked


def _passage(entry: Entry, graph: Graph, name: str, text: str, nodes: list[Node]) -> Passage:
    """One passage, with marks on its calculations, its untranslated words and the words at which the record fails."""
    title, failure = "answer" if name == "goal" else name, entry.record.failure
    calculations = [found for node in nodes if node.step for found in node.step.calculations]
    marks = [Mark(found["start"], found["end"], "holds" if found["holds"] else "wrong") for found in calculations]
    marks += _gaps(entry, title, text)
    fails = any(node.fails for node in nodes) and not entry.fails_in_formula
    if has_sentences := name == "goal" and bool(entry.record.claims):
        marks += _sentences(entry, graph, text)
        nodes, fails = [], False
    if failure and (failure.origin or "").replace("answer", "goal") == name:
        if failure.span:
            marks.append(Mark(failure.span[0], failure.span[-1], "wrong"))
        fails = fails or (entry.fails_in_text and bool(failure.span or not has_sentences))
    return Passage(title, _pieces(text, marks), nodes, fails)


def _sentences(entry: Entry, graph: Graph, answer: str) -> Iterator[Mark]:
    """A mark on each sentence of the answer, with its own verdict, and on any of its words that nothing covers."""
    done = 0
    for claim in entry.record.claims[:_MOST_MARKS]:
        start, end = _find(claim["text"], answer, done)
        look, done = look_of_claim(claim["status"]), max(done, end)
        if entry.group == "doctored":
            look = Look(f"claimed: {look.name.lower()}", "plain")
        elif entry.fails_in_formula and claim["status"] == "translation_failure":
            look = MISTRANSLATED
        nodes = graph.find([*claim["steps"], *claim.get("premises", ())])
        uncovered = claim.get("uncovered")
        remark = "nothing covers it" if uncovered == claim["text"] else cover_of_claim(claim) if uncovered else ""
        yield Mark(start, end, "sentence", tuple(nodes), look, remark)
        if uncovered and end:
            yield Mark(*_find(uncovered, answer[:end], start), "untranslated")
