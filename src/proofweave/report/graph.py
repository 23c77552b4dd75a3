"""The proof graph of a record, which the page draws and the exports write."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from proofweave.records.model import CheckedBridge, CheckedPremise, CheckedStep
from proofweave.report.entry import Entry
from proofweave.report.wording import BRIDGES, CONFINED, ROLES, STEPS, SUMS_HOLD, Look, logic_name, look


@dataclass(eq=False)
class Node:
    """A premise, a step or a bridge. A written bridge is both a step and a bridge. Ids may repeat; `key` does not."""

    key: int
    id: str
    formula: str
    look: Look
    premise: CheckedPremise | None = None
    step: CheckedStep | None = None
    bridge: CheckedBridge | None = None
    fails: bool = False
    covers: str = ""  # for the goal, those sentences of the answer that it stands for
    edges: list["Edge"] = field(default_factory=list, repr=False)  # those that lead into it
    onward: list["Edge"] = field(default_factory=list, repr=False)  # those that lead out of it

    @property
    def kind(self) -> str:
        if self.premise:
            return "premise"
        return "bridge" if self.bridge else "step"

    @property
    def name(self) -> str:
        """Its id, unless it is a bridge that nobody wrote, whose id is made up."""
        return "bridge" if self.bridge and not self.step else self.id

    @property
    def logic(self) -> str:
        return (self.step.logic if self.step else None) or ""

    @property
    def quote(self) -> str:
        """The words that the formula stands for."""
        if self.premise:
            return self.premise["quote"] or ""
        return self.covers or (self.step.text if self.step else None) or ""

    @property
    def reading(self) -> str:
        reading = (self.premise["reading"] if self.premise else self.step.reading if self.step else None) or ""
        return "T" + reading[1:] if reading.startswith("the ") else reading

    @property
    def crossing(self) -> str:
        """The logics that a bridge joins, as in `Rules → Classical`."""
        if self.bridge is None:
            return ""
        start, end = logic_name(self.bridge.from_logic), logic_name(self.bridge.logic)
        return f"{start} → {end}" if start != end else start


class Edge(NamedTuple):
    """An arrow from a node to one that depends on it.

    `kind` is `uses` (the proof uses the source), `against` (the source refutes the target), `bridge` or `broken` (a
    valid or an invalid bridge), `cites` (an unverified step only names the source), or `repeats` (the goal has the same
    claim and outcome as the last step).
    """

    source: Node
    target: Node
    kind: str


class Graph:
    """The premises, steps and bridges of one record, and the edges between them.

    `chain` holds the steps in order, each after the bridges that lead into it. `failing` is the node at which the
    record fails, and `deciding` are the premises that decided the verdict. `words` reads its formulas.
    """

    def __init__(self, entry: Entry) -> None:
        record, self.words = entry.record, entry.account.words
        self.nodes: list[Node] = []
        self.edges: list[Edge] = []
        self.chain: list[Node] = []
        self.premises = [self._add(row["id"], row["formula"], look(ROLES, row["role"]), row) for row in record.premises]
        steps = [self._add(row.id, row.claim or row.text or "", _step_look(row), row) for row in record.steps]
        self.named = {node.id: node for node in reversed(self.nodes)}
        if goal := self.named.get("goal"):
            goal.covers = " ".join(claim["text"] for claim in record.claims if "goal" in claim["steps"])
        into: dict[str, list[Node]] = {}
        for row in record.bridges:
            if (written := self.named.get(row.id)) and written.step and written.step.bridge:
                written.bridge, written.look = row, look(BRIDGES, row.status)
            else:
                node = self._add(row.id, row.formula, look(BRIDGES, row.status), row)
                into.setdefault(_target(row), []).append(node)
        cited = {step.id: step.from_ for step in entry.case.steps}
        for node, step in zip(steps, record.steps, strict=True):
            self._chain_step(node, step, into.pop(node.id, []), cited.get(node.id, []))
        for node in (node for rest in into.values() for node in rest):
            self._chain_bridge(node)
        self.failing = self.named.get(record.failure.at) if record.failure and not entry.fails_in_text else None
        if record.failure and (record.stopped or (entry.is_prose and record.failure.kind == "unchecked")):
            self.failing = None
        if self.failing:
            self.failing.fails = True
        self.deciding = self.find(ground.id for ground in entry.account.grounds.premises)
        if entry.group == "doctored":
            for node in self.nodes:
                node.look = Look(f"claimed: {node.look.name}", "plain")

    def find(self, names: Iterable[str]) -> list[Node]:
        return [self.named[name] for name in dict.fromkeys(names) if name in self.named]

    def ends(self, node: Node) -> tuple[list[Node], list[Node]]:
        """What a bridge leads from, and to. An atom that no step states is given by the premises that it rests on."""
        if node.bridge is None:
            return [], []
        if node.step:
            return self.find([node.bridge.source]), [edge.target for edge in node.onward]
        targets = self.find([_target(node.bridge)])
        premises = (name for target in targets if target.step for name in target.step.uses)
        return self.find([node.bridge.source]) or [one for one in self.find(premises) if one.premise], targets

    def _add(self, name: str, formula: str, shown: Look, row: CheckedPremise | CheckedStep | CheckedBridge) -> Node:
        node = Node(len(self.nodes), name, formula, shown)
        if isinstance(row, CheckedStep):
            node.step = row
        elif isinstance(row, CheckedBridge):
            node.bridge = row
        else:
            node.premise = row
        self.nodes.append(node)
        return node

    def _link(self, source: Node | None, target: Node, kind: str) -> None:
        if source and source is not target:
            self.edges.append(Edge(source, target, kind))
            target.edges.append(self.edges[-1])
            source.onward.append(self.edges[-1])

    def _chain_bridge(self, node: Node) -> str:
        """Append an unwritten bridge to the chain, and return the id of its source."""
        source = node.bridge.source if node.bridge else ""
        self.chain.append(node)
        self._link(self.named.get(source), node, _crossing_kind(node))
        return source

    def _chain_step(self, node: Node, step: CheckedStep, bridges: list[Node], cites: list[str]) -> None:
        """Append a step to the chain, after its unwritten `bridges`, and add the edges that lead into it."""
        done = {self._chain_bridge(bridge) for bridge in bridges}
        last = self.chain[-1] if self.chain else None
        self.chain.append(node)
        if step.id == "goal" and last and last.step and _same_finding(last.step, step):
            self._link(last, node, "repeats")
            return
        for bridge in bridges:
            self._link(bridge, node, _crossing_kind(bridge))
        kinds = {} if step.status == "verified" else dict.fromkeys(cites, "cites")
        kinds |= dict.fromkeys(step.uses, "against" if step.status == "contradicted" else "uses")
        if step.bridge:
            kinds[step.bridge] = _crossing_kind(node)
        for name, kind in kinds.items():
            if name not in done:
                self._link(self.named.get(name), node, kind)


def _step_look(step: CheckedStep) -> Look:
    """How to show a step's status.

    A step that holds only in its own logic gets no tick. `not allergic(ann)` may be verified only as "not derivable",
    and a tick would read as "Ann is not allergic".
    """
    if step.status == "verified" and step.confined:
        return CONFINED
    return SUMS_HOLD if step.status == "unchecked" and step.calculations else look(STEPS, step.status)


def _target(bridge: CheckedBridge) -> str:
    """The step that it leads into. There is none where it takes the last step out of its logic, as the conclusion."""
    return "" if bridge.source == bridge.target else bridge.target


def _same_finding(one: CheckedStep, other: CheckedStep) -> bool:
    return (one.claim, one.status, set(one.uses)) == (other.claim, other.status, set(other.uses))


def _crossing_kind(node: Node) -> str:
    return "bridge" if node.bridge and node.bridge.status == "valid" else "broken"
