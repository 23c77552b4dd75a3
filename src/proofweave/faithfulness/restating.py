"""A statement in the few forms that the text checks know. The result is only ever compared with text."""

from dataclasses import replace
from itertools import islice

from proofweave.cases.glossary import Glossary
from proofweave.faithfulness.formula import MAX_NODES, written
from proofweave.faithfulness.lexicon import is_telling
from proofweave.faithfulness.reading import Glossed, glossed, is_formula, is_path, term
from proofweave.faithfulness.unboxing import unboxed
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node, Statement

SOME, ONLY = "some", "only"


def restated(statement: Statement, glossary: Glossary | None = None) -> Statement:
    """A glossed name becomes the words of its entry, and a definition its equation or equivalence.

    A path becomes one name, and `x in {1, 2}` is `x = 1 or x = 2`. In a modal case, the result is `Unboxed`.
    """
    if next(islice(statement.walk(), MAX_NODES, None), None):
        return statement
    if glossary:
        statement = glossed(statement, glossary)
    if statement.kind == "define":
        sign = "<->" if is_formula(statement.body[0]) else "="
        body = Node(sign, (*statement.head, *statement.body))
        for parameter in statement.head[0].args:
            body = Node("forall", (body,), parameter.text)
        statement = replace(statement, kind="formula", head=(body,), body=())
    done: dict[Node, Node] = {}
    for node in reversed(list(statement.walk())):
        if node not in done:
            done[node] = _restated(node, tuple(done[arg] for arg in node.args))
            if statement.logic == "description":
                done[node] = _as_phrase(done[node])
    head, rest = (tuple(done[node] for node in part) for part in (statement.head, statement.body))
    statement = replace(statement, head=head, body=rest)
    return unboxed(statement) if statement.operators else statement


def _restated(node: Node, args: tuple[Node, ...]) -> Node:
    if isinstance(node, Glossed):
        return replace(node, args=args, text=node.text if node.is_box else node.template.words)
    if node.op == "index":
        return _path(*args)
    if node.op == "in":
        return _membership(*args) or replace(node, args=args)
    if node.op == "name" and node.text == "has" and len(args) == 1 and is_path(node.args[0]):
        return args[0]
    return replace(node, args=args, text=node.text.removeprefix("math."))


def _as_phrase(node: Node) -> Node:
    """`r only C` is no rule in a text, but a phrase like `r some C`. Its `sort` says which it was.

    A role such as `has` is not looked for, since no word of a text can be told to be it.
    """
    body = node.args[0] if node.op in ("forall", "exists") else node
    if (node.op, body.op) not in (("forall", "->"), ("exists", "and")):
        return node
    link, *filler = body.args
    if link.op != "name" or [arg.text for arg in link.args[1:]] != [node.text]:
        return node
    links = (link,) if any(map(is_telling, wording(link).words)) else ()
    if node.op == "forall" and filler[0].op in ("not", "false"):
        none = Node("and", (*links, *filler[0].args) or (link,))
        return Node("not", (replace(node, op="exists", args=(none,)),))
    return replace(node, op="exists", args=(Node("and", (*links, *filler)),), sort=SOME if body.op == "and" else ONLY)


def _path(whole: Node, key: Node) -> Node:
    """A position is kept in brackets, where it counts as no word or number. A computed key is an argument."""
    name, args = (whole.text, whole.args) if whole.op == "name" else ("", (whole,))
    if key.spelt is not None:
        return Node("name", args, f"{name}.{key.spelt}")
    return Node("name", args, f"{name}[{term(key)}]") if written(key) else Node("name", (*args, key), name)


def _membership(member: Node, collection: Node) -> Node | None:
    if collection.op == "name":
        return Node("name", (*collection.args, member), collection.text)
    if collection.op == "set" and collection.args:
        options = tuple(Node("=", (member, option)) for option in collection.args)
        return Node("or", options) if len(options) > 1 else options[0]
    return None
