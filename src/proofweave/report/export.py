"""Proof graphs as DOT and as Mermaid. Node names are numbers, so a record's text appears only in escaped labels."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from proofweave.report.entry import Entry, Replay
from proofweave.report.folding import Outline, folded
from proofweave.report.graph import Graph, Node
from proofweave.report.text import counted
from proofweave.report.wording import logic_name, shortened

_FILLS = {"good": "#e6f4ec", "bad": "#fdeceb", "open": "#fdf3d9", "plain": "#f4f5f7"}
_DOT_SHAPES = {"premise": "shape=note", "step": 'shape=box style="filled,rounded"', "bridge": "shape=hexagon"}
_DOT_EDGES = {
    "uses": "",
    "cites": ' [style=dotted label="cited"]',
    "repeats": ' [style=dotted label="repeated"]',
    "against": ' [arrowhead=tee label="refutes"]',
    "bridge": " [penwidth=3]",
    "broken": " [penwidth=3 style=dashed]",
}
_MERMAID_SHAPES = {"premise": '["{}"]', "step": '("{}")', "bridge": '{{{{"{}"}}}}'}
_MERMAID_EDGES = {
    "uses": "-->",
    "cites": "-.->|cited|",
    "repeats": "-.->|repeated|",
    "against": "--x|refutes|",
    "bridge": "==>",
    "broken": "==x",
}
# Mermaid draws no chart of over 50,000 characters or 500 edges. Some room is kept for the lines around the subgraphs.
_MERMAID_CHARACTERS, _MERMAID_MOST_EDGES, _MERMAID_RECORDS = 49_000, 499, 500
_FOLDINGS = (None, 100, 50, 24, 12)
# All that Mermaid could read as its own syntax, as HTML or as Markdown.
_MERMAID_SPECIAL = re.compile(r"[^\w ,.()=/'?\u00a1-\U0010ffff]|(?<![^\W_])_|_(?![^\W_])")


def _lines(node: Node) -> list[str]:
    head = " · ".join(filter(None, [shortened(node.name, 40), node.crossing or logic_name(node.logic)]))
    status = node.look.name if node.premise else f"{node.look.sign} {node.look.name}"
    return [head, *textwrap.wrap(shortened(node.formula, 240), 40), status + (" (fails here)" if node.fails else "")]


def _title(entry: Entry) -> str:
    return f"{shortened(entry.record.id, 80)}: {entry.standing}"


def _dot_text(*lines: str) -> str:
    escaped = (" ".join(line.split()).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(escaped) + '"'


def _mermaid_text(*lines: str) -> str:
    return "<br>".join(_MERMAID_SPECIAL.sub(lambda found: f"#{ord(found[0])};", line) for line in lines)


def render_dot(records: Iterable[Mapping[str, Any]], *, replay: Replay | None = None) -> str:
    """One Graphviz graph, with a cluster for each record."""
    out = ["digraph proof {", '  graph [fontname="Helvetica"]', '  edge [fontname="Helvetica" fontsize=10]']
    out.append('  node [fontname="Helvetica" fontsize=11 style=filled]')
    for number, record in enumerate(records):
        entry = Entry.of(record, replay)
        graph, name = Graph(entry), f"r{number}n"
        out += [f"  subgraph cluster_{number} {{", f"    label={_dot_text(_title(entry))}"]
        for node in graph.nodes:
            style = f'{_DOT_SHAPES[node.kind]} fillcolor="{_FILLS[node.look.tone]}"'
            if node.fails:
                style += " penwidth=3"
            out.append(f"    {name}{node.key} [label={_dot_text(*_lines(node))} {style}]")
        if not graph.nodes:
            out.append(f'    {name} [label="no steps" shape=plain style=""]')
        out += [f"    {name}{a.key} -> {name}{b.key}{_DOT_EDGES[kind]}" for a, b, kind in graph.edges]
        out.append("  }")
    return "\n".join([*out, "}", ""])


def _subgraph(number: int, title: str, outline: Outline) -> list[str]:
    name = f"r{number}n"
    out = [f'  subgraph r{number}["{_mermaid_text(title)}"]', "    direction TB"]
    for node in outline.nodes:
        shape = _MERMAID_SHAPES[node.kind].format(_mermaid_text(*_lines(node)))
        out.append(f"    {name}{node.key}{shape}:::{node.look.tone}")
    if not outline.nodes:
        out.append(f'    {name}["no steps"]:::plain')
    out += [f"    {name}{a.key} {_MERMAID_EDGES[kind]} {name}{b.key}" for a, b, kind in outline.edges]
    return [*out, "  end", f"  style r{number} fill:none,stroke:#889"]


def _fitting(graphs: Sequence[tuple[str, Graph]], most: int | None) -> list[list[str]]:
    """The subgraphs of as many records as fit within Mermaid's limits, each folded to `most` nodes."""
    found: list[list[str]] = []
    size = edges = 0
    for number, (title, graph) in enumerate(graphs):
        outline = folded(graph, most)
        lines = _subgraph(number, title, outline)
        size += len("\n".join(["", *lines]).encode("utf-16-le")) // 2  # as JavaScript counts
        edges += len(outline.edges)
        if size > _MERMAID_CHARACTERS or edges > _MERMAID_MOST_EDGES:
            break
        found.append(lines)
    return found


def render_mermaid(records: Iterable[Mapping[str, Any]], *, replay: Replay | None = None) -> str:
    """One Mermaid flowchart, with a subgraph for each record, that stays within Mermaid's default limits.

    Graphs are folded as far as that takes. If the records still do not fit, a last node counts those left out.
    """
    entries = (Entry.of(record, replay) for record in records)
    graphs = [(_title(entry), Graph(entry)) for entry in islice(entries, _MERMAID_RECORDS)]
    total = len(graphs) + sum(1 for _ in entries)
    for most in _FOLDINGS:
        if len(subgraphs := _fitting(graphs, most)) == len(graphs):
            break
    out = ["flowchart TB", *(line for lines in subgraphs for line in lines)]
    if left := total - len(subgraphs):
        note = _mermaid_text(
            f"Left out, to fit Mermaid: {counted(left, 'record')}.", "Choose some with --id, or use DOT."
        )
        out.append(f'  more["{note}"]:::open')
    out += [f"  classDef {tone} fill:{fill},stroke:#556,color:#111" for tone, fill in _FILLS.items()]
    return "\n".join([*out, ""])
