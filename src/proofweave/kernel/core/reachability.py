"""What can be reached along the edges of a graph, and which nodes hang together."""

from collections.abc import Hashable, Iterable, Sequence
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


def components(groups: Iterable[Sequence[Node]]) -> dict[Node, Node]:
    """A leader for each node. Two have the same one if a chain of overlapping groups joins them."""
    holding: dict[Node, list[Sequence[Node]]] = {}
    for group in groups:
        holding.setdefault(group[0], []).append(group)
        for node in group[1:]:
            holding.setdefault(node, []).append(group[:1])
    leaders: dict[Node, Node] = {}
    for leader in holding:
        queue = [leader]
        for node in queue:
            if node not in leaders:
                leaders[node] = leader
                queue += [other for group in holding[node] for other in group]
    return leaders
