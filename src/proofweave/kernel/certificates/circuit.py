"""The exact probability of atoms in a stratified program over independent choices, by binary decision diagrams."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from proofweave.kernel.certificates.stable import Clause, Legend
from proofweave.kernel.core.limits import Fuel, Undecided

_LEAF = 1 << 62


@dataclass(frozen=True)
class Lottery:
    """What is the chance of each of `targets`, if each atom of `chances` is true with its chance, independently?"""

    clauses: tuple[Clause, ...]
    chances: tuple[tuple[int, Fraction], ...]
    targets: tuple[int, ...]
    atoms: Legend = ()

    def _relevant(self) -> list[Clause]:
        """The clauses that the targets depend on, deepest first."""
        defining: dict[int, list[Clause]] = {}
        for clause in self.clauses:
            defining.setdefault(clause.head, []).append(clause)

        def below(atom: int) -> Iterator[int]:
            return (part for clause in defining.get(atom, ()) for part in (*clause.positive, *clause.negative))

        ordered, seen, stack = list[Clause](), set[int](), [(0, iter(self.targets))]
        while stack:
            atom = next((atom for atom in stack[-1][1] if atom not in seen), None)
            if atom is None:
                ordered += defining.get(stack.pop()[0], ())
            else:
                seen.add(atom)
                stack.append((atom, below(atom)))
        return ordered

    def strata(self, fuel: Fuel) -> list[list[Clause]]:
        """The clauses that the targets depend on, in layers that negate only earlier layers."""
        clauses, level, changed = self._relevant(), dict[int, int](), True
        while changed:
            changed = False
            fuel.burn(len(clauses))
            for head, positive, negative, _ in clauses:
                least = max([0, *(level.get(x, 0) for x in positive), *(level.get(x, 0) + 1 for x in negative)])
                if least > len(clauses):
                    raise Undecided("an atom depends on its own negation, so it has no one probability")
                if least > level.get(head, 0):
                    level[head], changed = least, True
        layers: dict[int, list[Clause]] = {}
        for clause in clauses:
            layers.setdefault(level.get(clause.head, 0), []).append(clause)
        return [layers[number] for number in sorted(layers)]

    def probabilities(self, fuel: Fuel) -> tuple[Fraction, ...]:
        diagrams = _Diagrams(dict(self.chances), fuel)
        for layer in self.strata(fuel):
            changed = True
            while changed:
                fuel.burn(len(layer))
                changed = any([diagrams.apply(clause) for clause in layer])  # noqa: C419 (every clause is applied)
        return diagrams.weights([diagrams.where(atom) for atom in self.targets])


class _Diagrams:
    """For each atom, the worlds in which it is derived.

    Node 0 is no world and node 1 all. Any other is (variable, node if false, node if true).
    """

    def __init__(self, chances: dict[int, Fraction], fuel: Fuel) -> None:
        self._chances, self._fuel = chances, fuel
        self._nodes = [(_LEAF, 0, 0), (_LEAF, 1, 1)]
        self._known: dict[tuple[int, int, int], int] = {}
        self._chosen: dict[tuple[int, int, int], int] = {}
        self._worlds: dict[int, int] = {}
        self._variables: list[Fraction] = []

    def where(self, atom: int) -> int:
        if atom in self._chances and atom not in self._worlds:
            # Later choices go on top, so that a long chain or a wide `or` grows by one node at a time.
            self._worlds[atom] = self._node(-len(self._variables), 0, 1)
            self._variables.append(self._chances[atom])
        return self._worlds.get(atom, 0)

    def apply(self, clause: Clause) -> bool:
        """Add the worlds in which the body holds to those of the head, and say whether any was new."""
        body = 1
        for atom in clause.negative:
            body = self._choose(self.where(atom), 0, body)
        for atom in clause.positive:
            body = self._choose(self.where(atom), body, 0)
        before = self.where(clause.head)
        self._worlds[clause.head] = self._choose(body, 1, before)
        return self._worlds[clause.head] != before

    def weights(self, roots: Sequence[int]) -> tuple[Fraction, ...]:
        needed = set(roots)
        for number in range(max(roots), 1, -1):
            if number in needed:
                needed.update(self._nodes[number][1:])
        weights = {0: Fraction(0), 1: Fraction(1)}
        for number in sorted(needed - {0, 1}):
            variable, low, high = self._nodes[number]
            weights[number] = weights[low] + self._variables[-variable] * (weights[high] - weights[low])
            self._fuel.burn(2 + (weights[number].denominator.bit_length() >> 9))
        return tuple(weights[root] for root in roots)

    def _node(self, variable: int, low: int, high: int) -> int:
        if low == high:
            return low
        number = self._known.setdefault((variable, low, high), len(self._nodes))
        if number == len(self._nodes):
            self._nodes.append((variable, low, high))
        return number

    def _choose(self, test: int, yes: int, no: int) -> int:
        """If-then-else on sets of worlds."""
        if test < 2 or yes == no:
            return yes if test else no
        if (yes, no) == (1, 0):
            return test
        key = test, yes, no
        if key not in self._chosen:
            self._fuel.burn()
            parts = [self._nodes[part] for part in key]
            top = min(parts)[0]
            low, high = ([p[side] if p[0] == top else n for n, p in zip(key, parts, strict=True)] for side in (1, 2))
            self._chosen[key] = self._node(top, self._choose(*low), self._choose(*high))
        return self._chosen[key]
