"""The original text of a case, with highlights on its quotes, its calculations and its faults."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from proofweave.report.entry import Entry
from proofweave.report.graph import Graph, Node

_MOST_MARKS = 300
_PLAIN = str.maketrans("‘’“”–—−", "''\"\"---")


class Mark(NamedTuple):
    """A highlight on the characters `start` to `end`.

    `kind` is `wrong`, `untranslated`, `holds` or `quote`. Where marks overlap, the first of these shows.
    """

    start: int
    end: int
    kind: str
    node: Node | None = None


class Piece(NamedTuple):
    text: str
    kind: str
    ends: list[Node]  # the premises whose quotes end here


class Passage(NamedTuple):
    name: str
    pieces: list[Piece]
    nodes: list[Node]
    fails: bool = False


def _pieces(text: str, marks: Iterable[Mark]) -> list[Piece]:
    """Cut `text` at both ends of every mark, so that each piece has one highlight or none."""
    kept = [mark for mark in marks if 0 <= mark.start < mark.end <= len(text)]
    kept = sorted(kept, key=lambda mark: ("wrong", "untranslated", "holds", "quote").index(mark.kind))[:_MOST_MARKS]
    cuts = sorted({0, len(text), *(mark.start for mark in kept), *(mark.end for mark in kept)})
    return [
        Piece(
            text[start:end],
            next((mark.kind for mark in kept if mark.start <= start < mark.end), ""),
            [mark.node for mark in kept if mark.node and mark.end == end],
        )
        for start, end in pairwise(cuts)
    ]


def _find(words: str, text: str) -> tuple[int, int]:
    """Where `words` stand in `text`, letter case, spacing and typographic marks aside; or an empty span."""
    if (start := text.find(words)) >= 0:
        return start, start + len(words)
    pattern = r"\s+".join(map(re.escape, words.translate(_PLAIN).split()))
    found = re.search(pattern, text.translate(_PLAIN), re.IGNORECASE) if len(words) < 2_000 else None
    return found.span() if found else (0, 0)


def _gaps(entry: Entry, at: str, text: str) -> list[Mark]:
    """Marks on the words of the passage `at` that assert something and were not translated."""
    made = entry.case.formalization
    gaps = [gap for gap in made.untranslated if gap.at == at and gap.asserts] if made else []
    return [Mark(*_find(gap.text, text), "untranslated") for gap in gaps[:_MOST_MARKS]]


def sources(entry: Entry, graph: Graph) -> list[Passage]:
    """The question and the evidence, with each premise's quote marked where it stands."""
    case, evidence, passages = entry.case, entry.case.texts(), []
    quoted = [(node, node.premise) for node in graph.premises if node.premise and node.quote]
    quoted = sorted(quoted, key=lambda pair: not pair[0].fails)[:_MOST_MARKS]
    texts = list(evidence.items())
    if case.question:
        texts.insert(0, ("question", case.question))
    for name, text in texts:
        marks = [
            Mark(*_find(node.quote, text), "wrong" if node.fails else "quote", node)
            for node, premise in quoted
            if premise["source"] == name or premise["source"] not in evidence
        ]
        marks += _gaps(entry, "question" if name == "question" else "evidence", text)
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
    return [_passage(entry, name, text, linked.get(name, [])) for name, text in texts.items()]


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


def _passage(entry: Entry, name: str, text: str, nodes: list[Node]) -> Passage:
    """One passage, with marks on its calculations, its untranslated words and the words at which the record fails."""
    title, failure = "answer" if name == "goal" else name, entry.record.failure
    calculations = [found for node in nodes if node.step for found in node.step.calculations]
    marks = [Mark(found["start"], found["end"], "holds" if found["holds"] else "wrong") for found in calculations]
    marks += _gaps(entry, title, text)
    fails = any(node.fails for node in nodes)
    if failure and entry.fails_in_text and (failure.origin or "").replace("answer", "goal") == name:
        fails = True
        if failure.span:
            marks.append(Mark(failure.span[0], failure.span[-1], "wrong"))
    return Passage(title, _pieces(text, marks), nodes, fails)
