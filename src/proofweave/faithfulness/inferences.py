"""Turns passages and readings into the small questions that an entailment model can answer.

Such a model cannot weigh a whole rule against its sentence. It can tell whether the sentence, and the rule's condition
said of one of the case's individuals, give its conclusion. It cannot calculate or read a table: code does those.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from proofweave.faithfulness.pairs import Pair
from proofweave.faithfulness.reading import reading
from proofweave.syntax.names import free_names
from proofweave.syntax.tree import COMPARISONS, Node, Statement
from proofweave.text.sentences import sentences

MOST_FOR_A_PAIR = 12
_IN_WORDS = {"name", "number", "not", "and", "or", "xor", "->", "<->", *COMPARISONS}
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_YES_OR_NO = re.compile(r"^\W*(?:yes|no)\s*(?:[^\w\s]+\s*|$)", re.IGNORECASE)
_SHORTEST_CLAUSE = 3  # words; a shorter answer, such as a name, means nothing without its question


class Inference(NamedTuple):
    """If the reading is faithful, `premise` entails `hypothesis`. `otherwise` is the objection."""

    premise: str
    hypothesis: str
    otherwise: str


class Inferences:
    """What must hold if each of a case's `pairs` is faithful."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._pairs = pairs
        # For each argument of each symbol, an individual that stands there. The goal's comes last, and so is kept.
        self._individuals = {
            (node.text, place): argument
            for pair in pairs
            for node in pair.statement.walk()
            for place, argument in enumerate(node.args if node.op == "name" else ())
            if argument.op == "name" and not argument.args and argument.text not in _variables(pair.statement)
        }

    def of(self, pair: Pair) -> list[Inference]:
        if pair.in_table or pair.limits or not _is_english(pair):
            return []
        found = self._to_the_answer(pair) if pair.kind == "goal" else self._from_the_text(pair)
        plain = (one._replace(premise=_plain(one.premise), hypothesis=_plain(one.hypothesis)) for one in found)
        return [one for one in plain if _digits(one.hypothesis) <= _digits(one.premise)][:MOST_FOR_A_PAIR]

    def _from_the_text(self, pair: Pair) -> Iterator[Inference]:
        text = " ".join((*pair.context, *pair.passage))
        for conditions, conclusion in self._cases(pair):
            given = f"Given “{conditions}” the" if conditions else "The"
            yield Inference(f"{text} {conditions}".strip(), conclusion, f"{given} text does not say “{conclusion}”")

    def _to_the_answer(self, goal: Pair) -> Iterator[Inference]:
        """The goal, with the facts and the steps, must say all that the answer does."""
        if not _is_in_words(*goal.statement.head):
            return
        facts = [conclusion for pair in self._pairs for conditions, conclusion in self._cases(pair) if not conditions]
        for said in map(_capital, sentences(_YES_OR_NO.sub("", " ".join(goal.passage)))):
            if len(said.split()) >= _SHORTEST_CLAUSE and not said.endswith("?"):
                yield Inference(" ".join(dict.fromkeys(facts)), said, f"The answer also says “{said}”")

    def _cases(self, pair: Pair) -> Iterator[tuple[str, str]]:
        """Each way to meet the statement's conditions, with each of its conclusions. A fact has no conditions.

        `forall p. a(p) or b(p) -> c(p)` gives "Ann is a." with "Ann is c.", and "Ann is b." with "Ann is c."
        """
        statement, variables = pair.statement, _variables(pair.statement)
        instance = {
            argument.text: self._individuals[node.text, place]
            for node in statement.walk()
            for place, argument in enumerate(node.args)
            if argument.op == "name" and argument.text in variables and (node.text, place) in self._individuals
        }

        def words(node: Node, *, is_concluded: bool = False) -> str:
            kind = "default" if is_concluded and statement.kind == "default" else "formula"
            return _capital(reading(Statement(kind, "", (_substituted(node, instance),)), pair.glossary))

        for head in statement.head if variables == instance.keys() else ():
            for conditions, conclusion in _implications(head, statement.body):
                if _is_in_words(*conditions, conclusion):
                    yield " ".join(map(words, conditions)), words(conclusion, is_concluded=True)


def _is_english(pair: Pair) -> bool:
    """Whether it is a formula or a rule, and each of its predicates has a template."""
    applied = {(node.text, len(node.args)) for node in free_names(pair.statement) if node.args}
    return pair.statement.kind in ("formula", "rule", "default") and applied <= pair.glossary.keys()


def _is_in_words(*nodes: Node) -> bool:
    return all(part.op in _IN_WORDS for node in nodes for part in node.walk())


def _variables(statement: Statement) -> set[str]:
    if statement.kind == "formula":
        return {node.text for node in statement.walk() if node.op in ("forall", "exists")}
    return {node.text for node in free_names(statement) if not node.args and node.text[:1].isupper()}


def _substituted(node: Node, instance: dict[str, Node]) -> Node:
    if node.op == "name" and not node.args:
        return instance.get(node.text, node)
    return replace(node, args=tuple(_substituted(arg, instance) for arg in node.args))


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
