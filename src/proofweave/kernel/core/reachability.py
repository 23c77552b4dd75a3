"""What can be reached along the edges of a graph."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reached(start: Iterable[Node], edges: Iterable[tuple[Node, Node]]) -> list[Node]:
    """`start` and all that it leads to, breadth first."""
    neighbours: dict[Node, list[Node]] = {}
    for source, target in edges:
        neighbours.setdefault(source, []).append(target)
    queue = list(start)
    for node in queue:
        queue += neighbours.pop(node, ())
    return list(dict.fromkeys(queue))
