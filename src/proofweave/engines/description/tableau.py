"""Decides ALC with general inclusions and facts about individuals: a tableau with global caching.

A successor is known by its label, the classes that it must be in. One node serves all who need that label, which makes
the search end and the model finite. When a node closes, each parent learns a clause, and chooses again.
"""

from collections import deque
from collections.abc import Sequence
from functools import cache

from proofweave.engines.classical.proposals import Witnesses
from proofweave.engines.description.nodes import Barred, Given, Need, Node
from proofweave.engines.description.shapes import Restriction, is_individual
from proofweave.engines.description.terminology import Terminology
from proofweave.kernel.certificates.model import Interpretation, Rows
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import OBJ, Forall, Term, is_atom, subterms


class Tableau:
    """`root` holds the `facts`. Every other node speaks of the one individual `someone`.

    `closed` has the nodes that no individual can meet, in the order found, each with the part of its label to blame.
    """

    def __init__(self, facts: Sequence[Term], axioms: Sequence[Forall], names: Witnesses, fuel: Fuel) -> None:
        self.names, self.someone, self._fuel = names, names.constant(OBJ), fuel
        self._axioms = Terminology(axioms)
        self._named = list(filter(is_individual, subterms(*facts)))
        self.root = Node(facts, self._named or [names.constant(OBJ)], self._axioms, names, fuel)
        self.closed: dict[Node, list[Term]] = {}
        self._filler = cache(self._said_of_someone)
        self._nodes: dict[frozenset[Term], Node] = {}
        self._successors: dict[Node, list[tuple[Need, Node]]] = {}  # of the nodes that have a branch
        self._parents: dict[Node, dict[Node, None]] = {}
        self._queue = deque([self.root])

    def _said_of_someone(self, role: Restriction) -> Term:
        return role.of(self.someone)

    def is_satisfiable(self) -> bool:
        while self._queue and self.root not in self.closed:
            node = self._queue.popleft()
            if node not in self._successors and node not in self.closed:
                self._expand(node)
        return self.root not in self.closed

    def _expand(self, node: Node) -> None:
        while node.solve():
            successors = [(need, self._node_for(need)) for need in node.needs()]
            if not self._learns(node, successors):
                self._successors[node] = successors
                for _, successor in successors:
                    self._parents[successor][node] = None
                    self._queue.append(successor)
                return
        self.closed[node] = [source.formula for source in node.core() if isinstance(source, Given)]
        for parent in self._parents.get(node, ()):
            if any(successor is node for _, successor in self._successors.get(parent, ())):
                del self._successors[parent]
                self._queue.append(parent)

    def _node_for(self, need: Need) -> Node:
        label = dict.fromkeys([negate(self._filler(need.role)), *(self._filler(role) for _, role in need.boxes)])
        self._fuel.burn(len(label))
        if (key := frozenset(label)) not in self._nodes:
            node = self._nodes[key] = Node(label, [self.someone], self._axioms, self.names, self._fuel)
            self._parents[node] = {}
        return self._nodes[key]

    def _learns(self, node: Node, successors: Sequence[tuple[Need, Node]]) -> bool:
        """Rule out each need that a closed node would have to meet, and say whether there was one."""
        hopeless = [(need, successor) for need, successor in successors if successor in self.closed]
        for need, successor in hopeless:
            blamed = set(self.closed[successor])
            boxes = [box for box, role in need.boxes if self._filler(role) in blamed]
            node.bar(Barred(need.failing, boxes, successor))
        return bool(hopeless)

    def model(self) -> Interpretation:
        """Each atom that is not true on a branch is false."""
        numbers = {(self.root, individual): n for n, individual in enumerate(self.root.individuals)}
        rows: dict[str, Rows] = {name.symbol: {(): numbers[self.root, name]} for name in self._named}
        nodes = [self.root]
        for node in nodes:
            for atom, holds in node.branch.items():
                if holds and is_atom(atom) and all(map(is_individual, atom.args)):
                    rows.setdefault(atom.symbol, {})[tuple(numbers[node, arg] for arg in atom.args)] = True
            for need, successor in self._successors[node]:
                if (successor, self.someone) not in numbers:
                    numbers[successor, self.someone] = len(numbers)
                    nodes.append(successor)
                link = numbers[node, need.role.subject], numbers[successor, self.someone]
                rows.setdefault(need.role.role, {})[link] = True
        return Interpretation(len(numbers), rows)
