"""A statement in the few forms that the text checks know. The result is only ever compared with text."""

from dataclasses import replace
from itertools import islice

from proofweave.faithfulness.formula import MAX_NODES, written
from proofweave.faithfulness.reading import is_formula, is_path, term
from proofweave.syntax.tree import Node, Statement


def restated(statement: Statement) -> Statement:
    """A definition becomes its equation or equivalence, a path one name, and `x in {1, 2}` is `x = 1 or x = 2`."""
    if statement.kind == "define":
        sign = "<->" if is_formula(statement.body[0]) else "="
        statement = Statement("formula", statement.text, (Node(sign, (*statement.head, *statement.body)),))
    nodes = list(islice(statement.walk(), MAX_NODES + 1))
    if len(nodes) > MAX_NODES or not any(node.op in ("index", "in") or "." in node.text for node in nodes):
        return statement
    done: dict[Node, Node] = {}
    for node in reversed(nodes):
        done[node] = _restated(node, tuple(done[arg] for arg in node.args))
    head, body = (tuple(done[node] for node in part) for part in (statement.head, statement.body))
    return replace(statement, head=head, body=body)


def _restated(node: Node, args: tuple[Node, ...]) -> Node:
    if node.op == "index":
        return _path(*args)
    if node.op == "in":
        return _membership(*args) or replace(node, args=args)
    if node.op == "name" and node.text == "has" and len(args) == 1 and is_path(node.args[0]):
        return args[0]
    return replace(node, args=args, text=node.text.removeprefix("math."))


def _path(whole: Node, key: Node) -> Node:
    """A position is kept in brackets, where it counts as no word or number. A computed key is an argument."""
    name, args = (whole.text, whole.args) if whole.op == "name" else ("", (whole,))
    if key.spelt is not None:
        return Node("name", args, f"{name}.{key.spelt}")
    return Node("name", args, f"{name}[{term(key)}]") if written(key) else Node("name", (*args, key), name)


def _membership(member: Node, collection: Node) -> Node | None:
    if collection.op == "name":
        return replace(collection, args=(*collection.args, member))
    if collection.op == "set" and collection.args:
        options = tuple(Node("=", (member, option)) for option in collection.args)
        return Node("or", options) if len(options) > 1 else options[0]
    return None
