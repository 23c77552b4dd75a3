"""Turns passages and readings into the small questions that an entailment model can answer.

They are about plain facts. Such a model doubts a faithful rule nearly as often as a misstated one, and it cannot
calculate or read a table, so those are left to code.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proofweave.faithfulness.pairs import Pair
from proofweave.faithfulness.reading import reading
from proofweave.syntax.tree import COMPARISONS, Node, Statement
from proofweave.text.sentences import sentences

_IN_WORDS = {"name", "number", "not", "and", "or", "xor", *COMPARISONS}
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_YES_OR_NO = re.compile(r"^\W*(?:yes|no)\s*(?:[^\w\s]+\s*|$)", re.IGNORECASE)
_SHORTEST_CLAUSE = 3  # words; a shorter answer, such as a name, means nothing without its question


class Inference(NamedTuple):
    """If the reading is faithful, `premise` entails `hypothesis`. `otherwise` is the objection."""

    premise: str
    hypothesis: str
    otherwise: str


def inferences(pair: Pair, pairs: Sequence[Pair]) -> list[Inference]:
    """What must hold if `pair`, one of a case's `pairs`, is faithful.

    Nothing is asked of a step. Its text leans on what came before ("So none is needed"), and its claim spells that out.
    """
    if pair.kind == "step":
        return []
    found = _to_the_answer(pair, pairs) if pair.kind == "goal" else _from_the_text(pair)
    plain = (one._replace(premise=_plain(one.premise), hypothesis=_plain(one.hypothesis)) for one in found)
    return [one for one in plain if _digits(one.hypothesis) <= _digits(one.premise)]


def _from_the_text(pair: Pair) -> Iterator[Inference]:
    for fact in () if pair.in_table else _facts(pair):
        yield Inference(" ".join((*pair.context, *pair.passage)), fact, f"The text does not say “{fact}”")


def _to_the_answer(goal: Pair, pairs: Sequence[Pair]) -> Iterator[Inference]:
    """The goal, with the other facts, must say all that the answer does."""
    if len(_facts(goal)) < len(_conjuncts(goal.statement.head[0])):
        return
    facts = " ".join(dict.fromkeys(fact for pair in pairs for fact in _facts(pair)))
    for said in map(_capital, sentences(_YES_OR_NO.sub("", " ".join(goal.passage)))):
        if len(said.split()) >= _SHORTEST_CLAUSE and not said.endswith("?"):
            yield Inference(facts, said, f"The answer also says “{said}”")


def _facts(pair: Pair) -> list[str]:
    """The readings of the statement's conjuncts, where they are plain English."""

    def is_english(node: Node) -> bool:
        return node.op in _IN_WORDS and (node.op != "name" or (node.text, len(node.args)) in pair.glossary)

    if pair.statement.kind != "formula" or pair.limits:
        return []
    plain = (part for part in _conjuncts(pair.statement.head[0]) if all(map(is_english, part.walk())))
    return [_capital(reading(Statement("formula", "", (part,)), pair.glossary)) for part in plain]


def _conjuncts(node: Node) -> list[Node]:
    return [part for arg in node.args for part in _conjuncts(arg)] if node.op == "and" else [node]


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _plain(text: str) -> str:
    return _THOUSANDS.sub("", text)


def _digits(text: str) -> set[str]:
    """The numbers as they are spelt. The model takes "2 million" and 2000000 to differ."""
    return set(_DIGITS.findall(text))
