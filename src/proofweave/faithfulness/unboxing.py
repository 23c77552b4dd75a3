"""A statement of a modal case with its boxes taken off, and kept beside the atoms that they held.

What is left is compared with the text as any statement is. The boxes are compared with its modal words.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from proofweave.faithfulness.modalities import Kind, kind_of
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node, Statement


class Layer(NamedTuple):
    """A box around an atom. With the `not`s before it moved inside, it `is_universal`, or else says "may".

    It `is_whether` if it stands for two boxes, one with the atom and one with its negation.
    """

    box: Node
    system: str
    is_universal: bool
    is_whether: bool = False

    @property
    def kind(self) -> Kind | None:
        return kind_of(wording(self.box).keys)

    @property
    def agent(self) -> Node | None:
        return self.box.args[0] if self.box.args[1:] else None

    @property
    def is_factive(self) -> bool:
        return self.is_universal and not self.is_whether and self.system in ("T", "S4", "S5")


@dataclass(frozen=True, slots=True)
class Unboxed(Statement):
    """`layers` has the boxes around each atom, the outermost first."""

    layers: Mapping[Node, tuple[Layer, ...]] = field(default_factory=dict, compare=False)


def unboxed(statement: Statement) -> Unboxed:
    layers: dict[Node, tuple[Layer, ...]] = {}
    systems = {operator.text: operator.sort for operator in statement.operators}

    def visit(node: Node, around: tuple[Layer, ...], *, positive: bool) -> Node:
        if box := _whether(node):
            is_known = node.op != "and"
            layer = Layer(box, systems[box.text], is_known == positive, is_whether=True)
            inner = visit(box.args[-1], (*around, layer), positive=positive)
            return inner if is_known else Node("not", (inner,))
        if node.is_box:
            return visit(node.args[-1], (*around, Layer(node, systems[node.text], positive)), positive=positive)
        if node.op == "name":
            layers[node] = around
            return node
        signs = [positive != (node.op == "not") or (node.op, n) == ("->", 0) for n in range(len(node.args))]
        args = tuple(visit(arg, around, positive=sign) for arg, sign in zip(node.args, signs, strict=True))
        return node if args == node.args else replace(node, args=args)

    head = tuple(visit(node, (), positive=True) for node in statement.head)
    return Unboxed(
        statement.kind,
        statement.text,
        head,
        statement.body,
        statement.chances,
        operators=statement.operators,
        layers=layers,
    )


def _whether(node: Node) -> Node | None:
    """`knows(a, p)`, if this is `knows(a, p) or knows(a, not p)`, or denies both of those."""
    parts = node.args if node.op in ("or", "xor", "and") else ()
    if node.op == "and":
        parts = tuple(part.args[0] if part.op == "not" else node for part in parts)
    if len(parts) != 2 or not all(part.is_box for part in parts):
        return None
    for box, other in (parts, parts[::-1]):
        if _shape(other) == _shape(replace(box, args=(*box.args[:-1], Node("not", box.args[-1:])))):
            return box if kind_of(wording(box).keys) == "knowledge" else None
    return None


def _shape(node: Node) -> list[tuple[str, str, int]]:
    return [(part.op, part.text, len(part.args)) for part in node.walk()]
