"""Capture-avoiding renaming, for when two candidates give one name different meanings with `let`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, product
from string import ascii_lowercase

from proofweave.syntax.names import BINDERS, free_names
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement


def names_in(statements: Iterable[Statement]) -> set[str]:
    """Every name, bound variables included."""
    nodes = (node for statement in statements for node in statement.walk())
    return {node.text for node in nodes if node.op in ("name", *BINDERS)}


def defined_by(statement: Statement) -> str | None:
    """The name that a `let` defines, or None for any other statement."""
    return statement.head[0].args[0].text if statement.kind == "let" else None


def constants(statement: Statement) -> list[Node]:
    """The occurrences of free names with no arguments, from right to left. For a `let`, only those in its term."""
    roots = statement.head[0].args[1:] if statement.kind == "let" else statement.head
    found = {node.column: node for root in roots for node in free_names(root) if not node.args}
    return [found[column] for column in sorted(found, reverse=True)]


def renamed(statement: Statement, names: Mapping[str, str], defines: str | None = None) -> Statement:
    """`statement` with its constants renamed by `names`. For a `let`, `defines` replaces the name that it defines."""
    changes = [(node, names.get(node.text, node.text)) for node in constants(statement)]
    if defines:
        changes.append((statement.head[0].args[0], defines))
    text = statement.text
    for node, name in changes:
        if name != node.text:
            text = text[: node.column] + name + text[node.column + len(node.text) :]
    return statement if text == statement.text else parse(text)


def variants(name: str) -> Iterator[str]:
    """Fresh names for `pay`: `pay_b`, `pay_c` and so on.

    They have no digits, which would read as numbers when a claim is compared with its text.
    """
    stem, end = (name[:-1], '"') if name.endswith('"') else (name.rstrip("'"), "")
    for size in count(1):
        for letters in product(ascii_lowercase[1:], repeat=size):
            yield f"{stem}_{''.join(letters)}{end}"
