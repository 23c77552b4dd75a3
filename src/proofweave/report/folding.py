"""Makes a proof graph smaller, by folding what lies far from its failure, or from its conclusion."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from proofweave.report.graph import Edge, Graph, Node
from proofweave.report.text import counted
from proofweave.report.wording import Look, shortened


class Outline(NamedTuple):
    nodes: list[Node]
    edges: list[Edge]


def folded(graph: Graph, most: int | None) -> Outline:
    """At most `most` nodes stay. Each run of the other steps becomes one node, and so do the other premises."""
    if most is None or len(graph.nodes) <= most:
        return Outline(graph.nodes, graph.edges)
    kept = _nearest(graph, most)
    runs = [list(run) for is_kept, run in groupby(graph.chain, kept.__contains__) if not is_kept]
    runs.append([node for node in graph.premises if node not in kept])
    shown = {node: node for node in graph.nodes}
    for run in runs:
        if len(run) > 1:
            shown |= dict.fromkeys(run, _summary(run))
    kinds: dict[tuple[Node, Node], str] = {}
    for source, target, kind in graph.edges:
        kinds.setdefault((shown[source], shown[target]), kind if shown[target] is target else "uses")
    edges = [Edge(source, target, kind) for (source, target), kind in kinds.items() if source is not target]
    return Outline(list(dict.fromkeys(shown.values())), edges)


def _nearest(graph: Graph, most: int) -> set[Node]:
    """The failure, both ends of the chain and some of the deciding premises; then outwards from the first of them."""
    centre = [graph.failing] if graph.failing else graph.chain[-1:]
    found = dict.fromkeys([*centre, *graph.chain[-1:], *graph.chain[:1], *graph.deciding[: most // 4]])
    before = dict(zip(graph.chain[1:], graph.chain, strict=False))
    after = {earlier: later for later, earlier in before.items()}
    queue, seen = list(centre), set(centre)
    for node in queue:
        found[node] = None
        if len(found) >= most:
            break
        fresh = [*(edge.source for edge in node.edges), *(edge.target for edge in node.onward)]
        fresh += filter(None, (before.get(node), after.get(node)))
        queue += dict.fromkeys(end for end in fresh if end not in seen)
        seen.update(fresh)
    return set(found)


def _summary(run: list[Node]) -> Node:
    first, last = run[0], run[-1]
    looks = Counter(node.look.name for node in run)
    tones = {node.look.tone for node in run}
    tone = next(tone for tone in ("bad", "open", "plain", "good") if tone in tones)
    if first.premise:
        name, what = "other premises", counted(len(run), "premise")
    else:
        name = f"{shortened(first.id, 18)} to {shortened(last.id, 18)}"
        what = f"{len(run):,} steps and bridges" if any(node.bridge for node in run) else counted(len(run), "step")
    look = Look(", ".join(f"{count:,} {status}" for status, count in looks.most_common(4)), tone)
    return Node(first.key, name, f"{what}, folded", look, premise=first.premise)
