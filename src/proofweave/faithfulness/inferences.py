"""Turns passages and readings into the small questions that an entailment model can answer.

Such a model cannot weigh a whole rule against its sentence. It can tell whether the sentence and one case of the
rule's condition give its conclusion. It cannot calculate or read a table, so those are left to code.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from proofweave.cases.glossary import Template
from proofweave.faithfulness.pairs import Pair
from proofweave.faithfulness.reading import reading
from proofweave.syntax.names import free_names
from proofweave.syntax.tree import COMPARISONS, Node, Statement
from proofweave.text.sentences import sentences

MOST_FOR_A_PAIR = 12
_IN_WORDS = {"name", "number", "not", "and", "or", "xor", "->", "<->", "forall", "exists", *COMPARISONS}
_VARIABLES = "XYZUVW"
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_YES_OR_NO = re.compile(r"^\W*(?:yes|no)\s*(?:[^\w\s]+\s*|$)", re.IGNORECASE)
_SHORTEST_CLAUSE = 3  # words; a shorter answer, such as a name, means nothing without its question


class Inference(NamedTuple):
    """If the reading is faithful, `premise` entails `hypothesis`. `otherwise` is the objection."""

    premise: str
    hypothesis: str
    otherwise: str


def inferences(pair: Pair, earlier: Sequence[Pair]) -> list[Inference]:
    """What must hold if `pair` is faithful. `earlier` are the pairs before it, whose facts an answer may repeat."""
    if pair.in_table or pair.limits or not _is_in_words(pair):
        return []
    found = [*_from_the_text(pair), *(_to_the_answer(pair, earlier) if pair.kind == "goal" else ())]
    plain = (one._replace(premise=_plain(one.premise), hypothesis=_plain(one.hypothesis)) for one in found)
    return [one for one in plain if _digits(one.hypothesis) <= _digits(one.premise)][:MOST_FOR_A_PAIR]


def _is_in_words(pair: Pair) -> bool:
    """Whether it is a formula or a rule whose reading is English: each predicate has a template."""
    statement = pair.statement
    applied = {(node.text, len(node.args)) for node in free_names(statement) if node.args}
    return statement.kind in ("formula", "rule", "default") and applied <= pair.glossary.keys()


def _from_the_text(pair: Pair) -> Iterator[Inference]:
    text = " ".join((*pair.context, *pair.passage))
    if pair.kind == "goal" and not _assertions(pair):
        return
    for conditions, conclusion in _cases(pair):
        if conditions:
            yield Inference(
                f"{text} {conditions}", conclusion, f"Given “{conditions}” the text does not say “{conclusion}”"
            )
        else:
            yield Inference(text, conclusion, f"The text does not say “{conclusion}”")


def _to_the_answer(goal: Pair, earlier: Sequence[Pair]) -> Iterator[Inference]:
    """The goal, with the facts and steps before it, must say all that the answer does."""
    if not all(node.op in _IN_WORDS for node in goal.statement.walk()):
        return
    facts = [conclusion for pair in (*earlier, goal) for conditions, conclusion in _cases(pair) if not conditions]
    for said in _assertions(goal):
        yield Inference(" ".join(dict.fromkeys(facts)), said, f"The answer also says “{said}”")


def _assertions(goal: Pair) -> list[str]:
    said = sentences(_YES_OR_NO.sub("", " ".join(goal.passage)))
    return [_capital(one) for one in said if len(one.split()) >= _SHORTEST_CLAUSE and not one.endswith("?")]


def _cases(pair: Pair) -> Iterator[tuple[str, str]]:
    """Each way to meet the statement's conditions, with each of its conclusions, in words. A fact has no conditions.

    `forall p. a(p) or b(p) -> c(p)` gives "X is a." with "X is c.", and "X is b." with "X is c."
    """
    statement = pair.statement
    bound = dict.fromkeys(node.text for node in statement.walk() if node.op == "forall")
    glossary = {**pair.glossary, **{(name, 0): Template((x,)) for name, x in zip(bound, _VARIABLES, strict=False)}}

    def words(node: Node) -> str:
        return _capital(reading(Statement("formula", "", (node,)), glossary))

    for head in statement.head:
        for conditions, conclusion in _implications(head, statement.body):
            if all(part.op in _IN_WORDS for node in (*conditions, conclusion) for part in node.walk()):
                usual = replace(statement, head=(conclusion,), body=())
                said = reading(usual, glossary) if statement.kind == "default" else words(conclusion)
                yield " ".join(map(words, conditions)), said


def _implications(node: Node, conditions: tuple[Node, ...]) -> Iterator[tuple[tuple[Node, ...], Node]]:
    match node.op, node.args:
        case (("forall" | "and"), parts):
            for part in parts:
                yield from _implications(part, conditions)
        case "->", (condition, conclusion):
            for way in condition.args if condition.op == "or" else (condition,):
                yield from _implications(conclusion, (*conditions, *(way.args if way.op == "and" else (way,))))
        case "<->", (left, right):
            yield from _implications(Node("->", (right, left)), conditions)
        case _:
            yield conditions, node


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _plain(text: str) -> str:
    return _THOUSANDS.sub("", text)


def _digits(text: str) -> set[str]:
    """The numbers as they are spelt. The model takes "2 million" and 2000000 to differ."""
    return set(_DIGITS.findall(text))
