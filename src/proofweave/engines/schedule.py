"""Decides a long list of bounds on differences, such as `end(a) < start(b)`, by shortest paths.

The distances are a schedule that meets every bound, and a cycle of negative length is a Farkas sum. The search is
Goldberg and Radzik's, which takes one pass over a chain where the simplex method pivots once for each link.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from proofweave.engines.budget import GAVE_UP, Budget
from proofweave.engines.classical.attempts import Search
from proofweave.kernel.certificates.linear import bound_of
from proofweave.kernel.certificates.model import Interpretation, Rows
from proofweave.kernel.certificates.obligations import Answer
from proofweave.kernel.certificates.refutation import Inference, Refutation
from proofweave.kernel.core.build import ZERO, negate
from proofweave.kernel.core.limits import Fuel, Undecided
from proofweave.kernel.core.terms import OBJ, REAL, App, AtMost, Term, conjuncts, unsigned

FEWEST_FORMULAS = 8  # the general search is as fast on fewer

Length = tuple[Fraction, int]
"""A number, and so many times an amount that is positive but as small as need be."""


class _Edge(NamedTuple):
    """`target - source <= length`. It is `literal`, of the formula numbered `formula`, times `factor`."""

    source: Term
    target: Term
    length: Length
    literal: Term
    formula: int
    factor: Fraction


def takes(formulas: Sequence[Term]) -> bool:
    """Whether there are many formulas, and all are inequalities."""
    literals = (part for formula in formulas for part in conjuncts(formula))
    return len(formulas) >= FEWEST_FORMULAS and all(isinstance(unsigned(part), AtMost) for part in literals)


def decide(formulas: Sequence[Term], budget: Budget, classical: Search, amount: int) -> Answer | None:
    """The classical search decides if an inequality is no bound on a difference."""
    literals = [(n, part) for n, formula in enumerate(formulas) for part in conjuncts(formula)]
    with suppress(*GAVE_UP):
        fuel = budget.fuel(amount, 0.4)
        edges = [_edge(literal, n, fuel) for n, literal in literals]
        paths = _Paths(edges, fuel)
        return _refutation(cycle) if (cycle := paths.negative_cycle()) else _model(edges, paths.distances)
    return classical(formulas, budget)


def _is_unknown(term: Term) -> bool:
    return isinstance(term, App) and term.sort == REAL and all(arg.sort == OBJ and not arg.args for arg in term.args)


def _edge(literal: Term, formula: int, fuel: Fuel) -> _Edge:
    """A bound on one unknown is one on its difference from 0."""
    bound = bound_of(unsigned(literal), isinstance(literal, AtMost), fuel)
    sizes = {abs(Fraction(weight)) for weight in bound.weights.values()}
    ends = {weight > 0: bound.unknowns[key] for key, weight in bound.weights.items()}
    if len(sizes) != 1 or len(ends) != len(bound.weights) or not all(map(_is_unknown, bound.unknowns.values())):
        raise Undecided("an inequality is no bound on a difference")
    factor = 1 / sizes.pop()
    length = bound.limit * factor, -1 if bound.strict else 0
    return _Edge(ends.get(False, ZERO), ends.get(True, ZERO), length, literal, formula, factor)


class _Paths:
    def __init__(self, edges: Sequence[_Edge], fuel: Fuel) -> None:
        self._fuel = fuel
        self._leaving: dict[Term, list[_Edge]] = {end: [] for edge in edges for end in (edge.source, edge.target)}
        for edge in edges:
            self._leaving[edge.source].append(edge)
        self.distances: dict[Term, Length] = dict.fromkeys(self._leaving, (Fraction(0), 0))
        self._last: dict[Term, _Edge] = {}  # the edge by which each distance was last shortened

    def _along(self, edge: _Edge) -> Length:
        self._fuel.burn()
        amount, hairs = self.distances[edge.source]
        return amount + edge.length[0], hairs + edge.length[1]

    def negative_cycle(self) -> list[_Edge]:
        """Shortens the distances until they meet every bound, and then gives no cycle."""
        changed = list(self._leaving)
        while changed:
            shortened = {}
            for node in self._in_order(changed):
                for edge in self._leaving[node]:
                    if (length := self._along(edge)) < self.distances[edge.target]:
                        self.distances[edge.target] = length
                        self._last[edge.target] = shortened[edge.target] = edge
            changed = list(shortened)
            if cycle := self._cycle(changed):
                return cycle
        return []

    def _in_order(self, starts: Sequence[Term]) -> list[Term]:
        """The nodes whose distances may shorten next, each before those that it would pass the gain on to."""
        finished, seen = list[Term](), set[Term]()
        path: list[tuple[Term, Iterator[Term]]] = [(ZERO, iter(starts))]
        while path:
            node = next((node for node in path[-1][1] if node not in seen), None)
            if node is None:
                finished.append(path.pop()[0])
            else:
                seen.add(node)
                tight = [
                    edge.target for edge in self._leaving[node] if self._along(edge) <= self.distances[edge.target]
                ]
                path.append((node, iter(tight)))
        return finished[-2::-1]

    def _cycle(self, starts: Sequence[Term]) -> list[_Edge]:
        """A cycle among the edges that shortened the distances is a negative one."""
        walked: dict[Term, Term] = {}
        for start in starts:
            node = start
            while node in self._last and node not in walked:
                self._fuel.burn()
                walked[node], node = start, self._last[node].source
            if walked.get(node) is start:
                cycle = [self._last[node]]
                while cycle[-1].source != node:
                    cycle.append(self._last[cycle[-1].source])
                return cycle
        return []


def _refutation(cycle: Sequence[_Edge]) -> Answer:
    farkas = Inference(tuple(negate(edge.literal) for edge in cycle), tuple(edge.factor for edge in cycle))
    return Answer("search", Refutation((), (farkas,)), tuple(sorted({edge.formula for edge in cycle})))


def _model(edges: Sequence[_Edge], distances: dict[Term, Length]) -> Answer:
    hair = Fraction(1)
    for edge in edges:
        (start, before), (end, after), (limit, strict) = distances[edge.source], distances[edge.target], edge.length
        if (excess := after - before - strict) > 0:
            hair = min(hair, (limit - end + start) / excess)
    values = {node: amount + hairs * hair for node, (amount, hairs) in distances.items()}
    origin = values.get(ZERO, min(values.values()))
    rows: dict[str, Rows] = {}
    numbers: dict[Term, int] = {}
    for node, value in values.items():
        if isinstance(node, App):
            args = tuple(numbers.setdefault(arg, len(numbers)) for arg in node.args)
            rows.setdefault(node.symbol, {})[args] = value - origin
    rows |= {name.symbol: {(): number} for name, number in numbers.items() if isinstance(name, App)}
    return Answer("search", Interpretation(max(len(numbers), 1), rows))
