"""Marks the boxes of a case. Only a declaration such as `modal must: KD` tells `must(report)` from an atom."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from proofweave.syntax.tree import BOX, Node, Statement


def operators_in(statements: Iterable[Statement]) -> tuple[Node, ...]:
    return tuple(statement.head[0] for statement in statements if statement.kind == "modal")


def with_boxes(statements: Mapping[str, Statement], beside: Iterable[Statement] = ()) -> dict[str, Statement]:
    """The statements, marked by their own declarations and by any among those `beside` them."""
    operators = operators_in((*statements.values(), *beside))
    return {at: marked(statement, operators) for at, statement in statements.items()}


def marked(statement: Statement, operators: tuple[Node, ...]) -> Statement:
    """The statement, with each application of an operator as a box. A node that is shared stays shared."""
    if not operators:
        return statement
    names, done = {operator.text for operator in operators}, dict[Node, Node]()

    def visit(node: Node) -> Node:
        if node.args and node not in done:
            is_box = node.op == "name" and node.text in names
            done[node] = replace(node, args=tuple(map(visit, node.args)), sort=BOX if is_box else node.sort)
        return done.get(node, node)

    head, body = tuple(map(visit, statement.head)), tuple(map(visit, statement.body))
    return replace(statement, head=head, body=body, operators=operators)
