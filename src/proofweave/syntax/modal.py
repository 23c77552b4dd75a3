"""Marks the boxes of a case. Only a declaration such as `modal must: KD` tells `must(report)` from an atom."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from proofweave.syntax.tree import BOX, Node, Statement


def operators_in(statements: Iterable[Statement]) -> set[str]:
    return {statement.head[0].text for statement in statements if statement.kind == "modal"}


def with_boxes(statements: Mapping[str, Statement], operators: Collection[str] = ()) -> dict[str, Statement]:
    """The statements, with each application of an operator marked. They may declare more `operators` themselves."""
    if not (declared := {*operators, *operators_in(statements.values())}):
        return dict(statements)
    return {at: marked(statement, declared) for at, statement in statements.items()}


def marked(statement: Statement, operators: Collection[str]) -> Statement:
    """What holds no box stays the same object, and a node that is shared stays shared."""
    done: dict[Node, Node] = {}

    def visit(node: Node) -> Node:
        if node.args and node not in done:
            args, is_box = tuple(map(visit, node.args)), node.op == "name" and node.text in operators
            done[node] = (
                replace(node, args=args, sort=BOX if is_box else node.sort) if is_box or args != node.args else node
            )
        return done.get(node, node)

    head, body = tuple(map(visit, statement.head)), tuple(map(visit, statement.body))
    return statement if (head, body) == (statement.head, statement.body) else replace(statement, head=head, body=body)
