"""A statement as facts that one cell of a table could each give, with the conditions that pick the cell."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from proofweave.faithfulness.formula import COMPLEMENT, MIRRORED, numbers_in, written
from proofweave.syntax.tree import Node, Statement

MAX_FACTS = 100
_MAX_DEPTH = 60


class Condition(NamedTuple):
    """An atom or comparison. A comparison is never `negated`, and has any number on its right."""

    node: Node
    negated: bool = False


class Fact(NamedTuple):
    """`egfr < 30 -> dose = 25 mg` has the result `dose = 25 mg` and one condition."""

    result: Condition
    conditions: tuple[Condition, ...]


class _ShapeError(Exception):
    """The formula is no conjunction of facts and rules."""


def facts_of(statement: Statement) -> list[Fact] | None:
    """None for a statement that offers alternatives, or is too large."""
    heads = statement.head
    if statement.chances:
        chances = (Node("number", value=chance, text=f"{float(chance):g}") for chance in statement.chances)
        heads = tuple(Node("=", pair) for pair in zip(heads, chances, strict=False))
    whole = Node("->", (Node("and", statement.body), Node("and", heads)))
    try:
        facts = list(islice(_facts(whole, (), negated=False, depth=0), MAX_FACTS + 1))
    except _ShapeError:
        return None
    return facts if 0 < len(facts) <= MAX_FACTS else None


def variables_of(statement: Statement) -> set[str]:
    bound = {node.text for node in statement.walk() if node.op in ("forall", "each")}
    names = (node.text for node in statement.walk() if node.op == "name" and not node.args and statement.body)
    return bound | {name for name in names if name[:1].isupper() and " " not in name}


def _facts(node: Node, conditions: tuple[Condition, ...], *, negated: bool, depth: int) -> Iterator[Fact]:
    if depth > _MAX_DEPTH:
        raise _ShapeError
    if node.op == "not":
        parts = [(node.args[0], conditions)]
        negated = not negated
    elif node.op == ("or" if negated else "and"):
        parts = [(arg, conditions) for arg in node.args]
    elif node.op in ("forall", "each") and not negated:
        parts = [(node.args[-1], conditions)]
    elif node.op == "->" and not negated:
        parts = [(node.args[1], conditions + case) for case in _cases(node.args[0], negated=False)]
    elif node.op == "=" and node.args[1].op == "if":
        test, *values = node.args[1].args
        parts = [
            (Node("=", (node.args[0], value)), conditions + case)
            for value, is_else in zip(values, (False, True), strict=True)
            for case in _cases(test, negated=is_else)
        ]
    else:
        yield Fact(_literal(node, negated), conditions)
        return
    for part, given in parts:
        yield from _facts(part, given, negated=negated, depth=depth + 1)


def _cases(node: Node, *, negated: bool, depth: int = 0) -> list[tuple[Condition, ...]]:
    """A condition in disjunctive normal form."""
    if depth > _MAX_DEPTH:
        raise _ShapeError
    if node.op == "not":
        return _cases(node.args[0], negated=not negated, depth=depth + 1)
    if node.op not in ("and", "or"):
        return [(_literal(node, negated),)]
    parts = [_cases(arg, negated=negated, depth=depth + 1) for arg in node.args]
    if (node.op == "or") != negated:
        return [case for cases in parts for case in cases]
    return [sum(chosen, ()) for chosen in islice(product(*parts), MAX_FACTS + 1)]


def _literal(node: Node, negated: bool) -> Condition:
    """The atom `fee(plus, 40)` is taken as `fee(plus) = 40`, unless the number is a year."""
    if node.op == "name":
        last = written(node.args[-1]) if node.args else None
        if last is None or (not last.unit and 1900 <= last.value < 2100):
            return Condition(node, negated)
        node = Node("=", (replace(node, args=node.args[:-1]), node.args[-1]))
    if node.op == "in" and node.args[1].op == "range":
        return Condition(node, negated)
    op = "=" if node.op == "~=" and len(node.args) == 2 else node.op
    if op not in MIRRORED:
        raise _ShapeError
    left, right = node.args
    if written(left) or (left.op != "name" and numbers_in(left) and right.op == "name"):
        left, right, op = right, left, MIRRORED[op]
    return Condition(Node(COMPLEMENT[op] if negated else op, (left, right)))
