"""Checks that definitions define something: they form no cycle, and each recursion comes to an end."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from proofweave.expansion.constants import MIRRORED
from proofweave.syntax.names import BINDERS, free_names, root
from proofweave.syntax.sorts import is_variable
from proofweave.syntax.tree import Node, Statement, StatementError

Symbol = tuple[str, int]
_RECURSION_HINT = "Guard it as in `if n <= 1 then 1 else n * f(n - 1)`."


class Definition(NamedTuple):
    at: str
    parameters: tuple[str, ...]
    body: Node
    is_recursive: bool


class BadDefinition(Exception):
    def __init__(self, at: str, error: StatementError) -> None:
        super().__init__(at)
        self.at, self.error = at, error


def symbol_of(node: Node) -> Symbol:
    return node.text, len(node.args)


def may_be_data(body: Node) -> bool:
    """Whether a name that is defined so may have fields, as after `define row = first(r for r in rows)`."""
    return body.op in ("name", "index", "if") or (body.op == "aggregate" and body.text in ("first", "last"))


def symbols_used(nodes: Iterable[Node], defined: Container[Symbol], with_fields: Container[str]) -> Iterator[Symbol]:
    """The defined symbols among these names, and those `with_fields` at which a path starts."""
    for node in nodes:
        if symbol_of(node) in defined:
            yield symbol_of(node)
        elif not node.args and root(node.text) in with_fields:
            yield root(node.text), 0


def _is_literal(node: Node) -> bool:
    node = node.args[0] if node.op == "neg" else node
    return node.op == "number" and node.unit is None


def _bounded(condition: Node, holds: bool) -> set[str]:
    """The names that lie above a fixed bound where the condition `holds`, or where it does not."""
    if condition.op == "not":
        return _bounded(condition.args[0], not holds)
    if condition.op in ("and", "or"):
        parts = [_bounded(part, holds) for part in condition.args]
        return set.union(*parts) if (condition.op == "and") == holds else set.intersection(*parts)
    if condition.op not in MIRRORED:
        return set()
    (name, bound), op = condition.args, condition.op
    if _is_literal(name):
        name, bound, op = bound, name, MIRRORED[op]
    is_above = op.startswith(">") == holds
    return {name.text} if is_above and name.op == "name" and not name.args and _is_literal(bound) else set()


def _guards(node: Node, position: int) -> Iterator[tuple[Node, bool]]:
    """What is known where this argument is reached."""
    if node.op in ("if", "->") and position:
        yield node.args[0], position == 1
    elif node.op in ("and", "or"):
        yield from ((earlier, node.op == "and") for earlier in node.args[:position])


def _falls(argument: Node, parameter: str) -> bool:
    if argument.op != "-":
        return False
    name, step = argument.args
    is_whole = step.op == "number" and step.unit is None and step.value >= 1 and step.value.denominator == 1
    return is_whole and name.op == "name" and symbol_of(name) == (parameter, 0)


def _falling(node: Node, head: Node, bounded: set[str], hidden: set[str]) -> Iterator[set[str]]:
    """For each call of `head`, the parameters that fall in it and are bounded there."""
    if node.op == "name" and symbol_of(node) == symbol_of(head):
        pairs = zip(node.args, head.args, strict=True)
        yield {own.text for arg, own in pairs if _falls(arg, own.text)} & bounded - hidden
    binders: Sequence[Node] = node.args[1:] if node.op == "aggregate" else [node]
    hidden = hidden | {one.text for one in binders if one.op in BINDERS}
    for position, arg in enumerate(node.args):
        known = bounded.union(*(_bounded(*guard) for guard in _guards(node, position)))
        yield from _falling(arg, head, known, hidden)


def _fixed(node: Node) -> Node:
    """The body, such that a capitalised name in it does not become a variable where a rule uses the definition."""
    return replace(node, args=tuple(map(_fixed, node.args)), fixed=node.fixed or is_variable(node))


def definitions_of(statements: Mapping[str, Statement]) -> dict[Symbol, Definition]:
    """Raises `BadDefinition` for a cycle, or for a recursion that may not end."""
    owners = {symbol_of(statement.head[0]): at for at, statement in statements.items()}
    found, calls = dict[Symbol, Definition](), dict[str, list[str]]()
    records = {name for (name, arity), at in owners.items() if not arity and may_be_data(statements[at].body[0])}
    for symbol, at in owners.items():
        (head,), (body,) = statements[at].head, statements[at].body
        called = [owners[name] for name in symbols_used(list(free_names(statements[at]))[1:], owners, records)]
        if at in called and not (head.args and set.intersection(*_falling(body, head, set(), set()))):
            cause = f"`{head.text}` calls itself, and nothing shows that an argument falls to a fixed bound"
            raise BadDefinition(at, StatementError(cause, head.column, _RECURSION_HINT))
        calls[at] = [other for other in called if other != at]
        found[symbol] = Definition(at, tuple(arg.text for arg in head.args), _fixed(body), at in called)
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        names = ", ".join(f"`{statements[at].head[0].text}`" for at in error.args[1][:-1][:8])
        raise BadDefinition(error.args[1][0], StatementError(f"{names} are defined by one another")) from None
    return found


def as_formula(definition: Statement) -> Statement:
    """`forall x. f(x) = body`. That is how a definition counts if it may not be in force."""
    (head,), (body,) = definition.head, definition.body
    formula = Node("=", (head, body), "", head.column)
    for parameter in head.args:
        formula = Node("forall", (formula,), parameter.text, parameter.column)
    return Statement("formula", definition.text, (formula,))
