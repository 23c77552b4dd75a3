"""The words and numbers in a formula."""

from fractions import Fraction

from proofweave.syntax.tree import COMPARISONS, Node, Statement
from proofweave.text.words import FILLER, name_words

MAX_NODES = 1_000
COLLECTED = ("aggregate", "least", "greatest")
RELATIONS = (*COMPARISONS, "~=", "before", "after")
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}
COMPLEMENT = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}


def words_in(node: Node) -> list[str]:
    """The words of all names in a term that carry meaning."""
    names = (part.text for part in node.walk() if part.op == "name")
    return [word for name in names for word in name_words(name) if word not in FILLER and len(word) > 1]


def all_words(tree: Statement | Node) -> set[str]:
    return {word for node in tree.walk() if node.op == "name" for word in name_words(node.text)}


def numbers_in(node: Node) -> list[Node]:
    return [part for part in node.walk() if part.op in ("number", "date")]


def bare_value(node: Node, depth: int = 0) -> Fraction | None:
    """The value of a sum, product or quotient of numbers. Percentages are shares; other units are left out."""
    if node.op == "number":
        return node.value / 100 if node.unit and node.unit.text == "%" else node.value
    if node.op not in ("+", "-", "*", "/", "neg") or depth > 30:
        return None
    values = []
    for arg in node.args:
        value = bare_value(arg, depth + 1)
        if value is None:
            return None
        values.append(value)
    total = values[0]
    for value in values[1:]:
        if node.op == "/" and not value:
            return None
        total = (
            total + value
            if node.op == "+"
            else total - value
            if node.op == "-"
            else (total * value if node.op == "*" else total / value)
        )
    return -total if node.op == "neg" else total


def written(node: Node) -> Node | None:
    """The number that a side of a comparison consists of, sign aside."""
    node = node.args[0] if node.op == "neg" else node
    return node if node.op in ("number", "date") else None
