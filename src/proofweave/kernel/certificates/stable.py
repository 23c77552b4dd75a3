"""Ground logic programs: the check of a stable model by its reduct, and a bounded search for a cheaper one."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from proofweave.kernel.core.limits import BadCertificate, Fuel
from proofweave.kernel.core.reachability import components
from proofweave.kernel.core.terms import Term

Cost = tuple[int, ...]
Level = tuple[tuple[int, int], ...]
Legend = tuple[tuple[int, Term], ...]


class Clause(NamedTuple):
    """A ground rule over atoms numbered from 1. A `head` of 0 makes a constraint, and `free` a choice rule."""

    head: int
    positive: tuple[int, ...] = ()
    negative: tuple[int, ...] = ()
    free: bool = False


@dataclass(frozen=True)
class Program:
    """`costs` has a level for each criterion, the weightiest first. A level gives atoms their positive weights.

    `atoms` says what the numbers stand for, where they stand for a term. No check reads it.
    """

    clauses: tuple[Clause, ...]
    costs: tuple[Level, ...] = ()
    atoms: Legend = ()

    @cached_property
    def _waiting(self) -> dict[int, list[int]]:
        waiting: dict[int, list[int]] = {}
        for index, clause in enumerate(self.clauses):
            for atom in clause.positive:
                waiting.setdefault(atom, []).append(index)
        return waiting

    def cost(self, model: Collection[int]) -> Cost:
        return tuple(sum(weight for atom, weight in level if atom in model) for level in self.costs)

    def derive(self, blocking: Collection[int], chosen: Collection[int], fuel: Fuel) -> dict[int, int]:
        """The least model of a reduct, with the clause that first gives each atom.

        A clause is left out if it negates an atom of `blocking`, or is free and its head is not `chosen`.
        """
        clauses, blocked = self.clauses, frozenset(blocking)
        fuel.burn(len(clauses))
        missing = [len(clause.positive) for clause in clauses]
        ready = [index for index, count in enumerate(missing) if not count]
        derived: dict[int, int] = {}
        for index in ready:
            head, _, negative, free = clauses[index]
            if head in derived or not blocked.isdisjoint(negative) or (free and head not in chosen):
                continue
            derived[head] = index
            for other in self._waiting.get(head, ()):
                missing[other] -= 1
                if not missing[other]:
                    ready.append(other)
        return derived

    def check_model(self, model: frozenset[int], fuel: Fuel) -> dict[int, int]:
        derived = self.derive(model, model, fuel)
        if 0 in derived or derived.keys() != model:
            raise BadCertificate("the model is not the least model of its reduct")
        return derived

    def bounds(self, fuel: Fuel) -> tuple[set[int], set[int]]:
        """The well-founded bounds: atoms that every stable model holds, and all that any may hold."""
        heads, lower = {clause.head for clause in self.clauses}, set[int]()
        while True:
            upper = set(self.derive(lower, heads, fuel))
            if (certain := set(self.derive(upper, (), fuel))) == lower:
                return lower, upper
            lower = certain

    def split(self, fuel: Fuel) -> tuple[set[int], list["Program"]]:
        """The atoms that every stable model holds, and programs for the open atoms, of which no two share one.

        The stable models are these atoms with one model of each program, and their costs add up.
        """
        lower, upper = self.bounds(fuel)
        if 0 in lower:
            return lower, [Program((Clause(0),))]
        clauses = [
            Clause(head, tuple(x for x in positive if x not in lower), tuple(x for x in negative if x in upper), free)
            for head, positive, negative, free in (self.clauses if upper != lower else ())
            if head not in lower and upper.issuperset(positive) and lower.isdisjoint(negative)
        ]
        atoms = [[atom for atom in (clause.head, *clause.positive, *clause.negative) if atom] for clause in clauses]
        leaders = components(atoms)
        parts: dict[int, list[Clause]] = {}
        for clause, (atom, *_) in zip(clauses, atoms, strict=True):
            parts.setdefault(leaders[atom], []).append(clause)
        costs: dict[int, list[list[tuple[int, int]]]] = {leader: [[] for _ in self.costs] for leader in parts}
        for rank, level in enumerate(self.costs):
            for atom, weight in level:
                if atom in leaders:
                    costs[leaders[atom]][rank].append((atom, weight))
        levels = {leader: tuple(tuple(level) for level in own if level) for leader, own in costs.items()}
        return lower, [Program(tuple(part), levels[leader]) for leader, part in parts.items()]

    def has_better_than(self, model: frozenset[int] | None, fuel: Fuel) -> bool:
        """Whether some stable model is cheaper than `model`, which is one. With None, whether there is any."""
        parts = self.split(fuel)[1]
        if model is None:
            return all(part.model_below(None, fuel) is not None for part in parts)
        return any(part.model_below(part.cost(model), fuel) is not None for part in parts if part.costs)

    def model_below(self, ceiling: Cost | None, fuel: Fuel) -> frozenset[int] | None:
        """A stable model that costs less than `ceiling`, or with no ceiling any, by branch and bound."""
        pivots = [clause.head for clause in self.clauses if clause.free]
        pivots += [atom for clause in self.clauses for atom in clause.negative]
        branches = [(set[int](), {clause.head for clause in self.clauses})]
        while branches:
            certain, possible = self._narrowed(*branches.pop(), fuel)
            if 0 in certain or not certain <= possible or (ceiling is not None and self.cost(certain) >= ceiling):
                continue
            undecided = possible - certain
            if ceiling and (dear := self._too_dear(certain, ceiling) & undecided):
                branches.append((certain, possible - dear))
                continue
            pivot = next((atom for atom in pivots if atom in undecided), None)
            if pivot is None:
                return frozenset(certain)
            branches += (certain | {pivot}, possible), (certain, possible - {pivot})
        return None

    def _narrowed(self, lower: set[int], upper: set[int], fuel: Fuel) -> tuple[set[int], set[int]]:
        """Closer bounds on the stable models that lie between these two sets."""
        while True:
            possible = self.derive(lower, upper, fuel).keys() & upper
            certain = lower | self.derive(possible, lower, fuel).keys()
            if certain == lower or not certain <= possible or 0 in certain:
                return certain, possible
            lower, upper = certain, possible

    def _too_dear(self, certain: set[int], ceiling: Cost) -> set[int]:
        """The atoms whose weight alone would take the cost to the ceiling."""
        cost = self.cost(certain)
        return {
            atom
            for rank, level in enumerate(self.costs)
            for atom, weight in level
            if (*cost[:rank], cost[rank] + weight, *cost[rank + 1 :]) >= ceiling
        }
