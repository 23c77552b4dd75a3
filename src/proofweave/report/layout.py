"""Lays a proof graph out in two columns: the chain runs down the right, and each premise stands beside its first use.

Horizontal positions are percentages, and vertical ones are pixels. So the drawing fits a phone or paper with no script,
and a long chain only grows taller. An edge that skips rows runs in a vertical lane beside the chain.
"""

import heapq
from dataclasses import dataclass, field
from typing import NamedTuple

from proofweave.report.graph import Edge, Graph, Node

_PREMISES_END, _CHAIN_START, _CHAIN_END, _WIDTH = 39.0, 49.0, 93.0, 100.0
_HEAD, _LINE, _MOST_LINES = 35, 17, 4
_PREMISE_GAP, _CHAIN_GAP, _BEND = 8, 26, 9


class Box(NamedTuple):
    node: Node
    left: float
    width: float
    top: int
    height: int
    lines: int

    @property
    def middle(self) -> float:
        return self.top + self.height / 2


@dataclass
class Layout:
    """A box for each node, and an SVG path for each edge.

    `arrows` gives, for each node, the kind of edge that arrives at each side. `idle` lists the premises that have no
    edge, which are not drawn.
    """

    boxes: dict[Node, Box] = field(default_factory=dict)
    paths: list[tuple[Edge, str]] = field(default_factory=list)
    arrows: dict[Node, dict[str, str]] = field(default_factory=dict)
    idle: list[Node] = field(default_factory=list)
    height: int = 0


def _size(node: Node) -> tuple[int, int]:
    """A node's height in pixels, and how many lines its formula gets. A longer formula is cut short."""
    if node.bridge and not node.step:
        return 48, 1
    lines = min(_MOST_LINES, 1 + len(node.formula) // (32 if node.premise else 36))
    rows = lines + 1 if node.bridge else lines  # a written bridge also names the logics that it joins
    return _HEAD + _LINE * rows, lines


def _place(graph: Graph, layout: Layout) -> dict[Node, Node]:
    """Fill in the boxes. Returns the node of the chain that each premise stands beside."""
    beside: dict[Node, Node] = {}
    left_free = right_free = 0
    for node in graph.chain:
        fresh = sorted({one for one, _, _ in node.edges if one.premise and one not in beside}, key=lambda one: one.key)
        stack = sum(_size(one)[0] + _PREMISE_GAP for one in fresh) - _PREMISE_GAP
        height, lines = _size(node)
        top = max(right_free, left_free + (stack - height) // 2) if fresh else right_free
        if fresh:
            left_free = max(left_free, top + (height - stack) // 2)
        for premise in fresh:
            layout.boxes[premise] = box = Box(premise, 0, _PREMISES_END, left_free, *_size(premise))
            beside[premise], left_free = node, left_free + box.height + _PREMISE_GAP
        layout.boxes[node] = Box(node, _CHAIN_START, _CHAIN_END - _CHAIN_START, top, height, lines)
        right_free = top + height + _CHAIN_GAP
    if not beside:
        layout.boxes = {node: box._replace(left=12, width=_CHAIN_END - 12) for node, box in layout.boxes.items()}
    layout.height = max((box.top + box.height for box in layout.boxes.values()), default=0)
    layout.idle = [premise for premise in graph.premises if premise not in beside]
    return beside


def _lanes(edges: list[Edge], boxes: dict[Node, Box], near: float, far: float) -> dict[Node, float]:
    """The horizontal position of a lane for each source of edges, between `near` and `far`.

    This is greedy interval partitioning: two sources share a lane only if their edges do not overlap vertically.
    """
    spans: dict[Node, tuple[float, float]] = {}
    for source, target, _ in edges:
        ends = (*spans.get(source, ()), boxes[source].middle, boxes[target].middle)
        spans[source] = min(ends), max(ends)
    busy: list[tuple[float, int]] = []
    lanes: dict[Node, int] = {}
    for source, (top, bottom) in sorted(spans.items(), key=lambda item: item[1]):
        lanes[source] = heapq.heappop(busy)[1] if busy and busy[0][0] < top else len(busy)
        heapq.heappush(busy, (bottom, lanes[source]))
    return {source: far + (near - far) * (lane + 1) / (len(busy) + 1) for source, lane in lanes.items()}


def _path_through_lane(x1: float, y1: float, lane: float, x2: float, y2: float) -> str:
    """An SVG path that runs across to the lane, along it and across again, with rounded corners."""
    bend = max(-_BEND, min(_BEND, (y2 - y1) / 2))
    before, after = (lane + max(-1.2, min(1.2, x - lane)) for x in (x1, x2))
    return (
        f"M{x1:g} {y1:g}H{before:.2f}Q{lane:.2f} {y1:g} {lane:.2f} {y1 + bend:g}"
        f"V{y2 - bend:g}Q{lane:.2f} {y2:g} {after:.2f} {y2:g}H{x2:g}"
    )


def lay_out(graph: Graph) -> Layout:
    layout = Layout()
    beside, boxes = _place(graph, layout), layout.boxes
    following = dict(zip(graph.chain, graph.chain[1:], strict=False))
    reused = [edge for edge in graph.edges if edge.source.premise and beside[edge.source] is not edge.target]
    skipping = [edge for edge in graph.edges if not edge.source.premise and following.get(edge.source) != edge.target]
    lanes = _lanes(reused, boxes, _CHAIN_START - 2, _PREMISES_END) | _lanes(skipping, boxes, _CHAIN_END + 1.5, _WIDTH)
    for edge in graph.edges:
        start, end = boxes[edge.source], boxes[edge.target]
        if beside.get(edge.source) is edge.target:
            side, turn = "left", (_PREMISES_END + _CHAIN_START) / 2 - 1
            path = f"M{_PREMISES_END:g} {start.middle:g}C{turn:g} {start.middle:g} {turn:g} {end.middle:g} "
            path += f"{_CHAIN_START - 1.5:g} {end.middle:g}H{_CHAIN_START:g}"
        elif edge.source.premise:
            side, path = (
                "left",
                _path_through_lane(_PREMISES_END, start.middle, lanes[edge.source], _CHAIN_START, end.middle),
            )
        elif following.get(edge.source) is edge.target:
            side, path = "top", f"M{end.left + end.width / 2:g} {start.top + start.height}V{end.top}"
        else:
            side, path = (
                "right",
                _path_through_lane(_CHAIN_END, start.middle + 9, lanes[edge.source], _CHAIN_END, end.middle),
            )
        layout.paths.append((edge, path))
        layout.arrows.setdefault(edge.target, {})[side] = edge.kind
    return layout
