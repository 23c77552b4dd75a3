"""A claim put to a ground program, as rules and abduction both do."""

from collections.abc import Sequence
from typing import NamedTuple

from proofweave.kernel.core.encoding import Encoder
from proofweave.kernel.core.negation_as_failure import whole_predicate
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import App, Term, is_atom, leaves
from proofweave.kernel.core.witnesses import witnessed
from proofweave.kernel.core.world import World


class Derivation(NamedTuple):
    """The trace of a result: a stable model, as the clause that derives each atom, and the atoms that were claimed."""

    encoder: Encoder
    model: dict[int, int]
    atoms: Sequence[Term]


class ProgramQuery:
    """`atoms` are the claim's atoms that belong to the program, and `denied` those of them that it negates.

    The rest of it is left to the classical facts. `uses` gathers the facts that this takes.
    """

    def __init__(self, world: World, formula: Term) -> None:
        self.world = world
        self.formula, because = witnessed(world, formula)
        self.uses: list[Fact] = list(because)
        own = [(leaf, positive) for leaf, positive in leaves(self.formula) if is_atom(leaf) and self._is_own(leaf)]
        self.atoms: list[App] = [leaf for leaf, _ in own]
        self.denied: list[App] = [leaf for leaf, positive in own if not positive]

    def _is_own(self, leaf: Term) -> bool:
        return is_atom(leaf) and leaf.symbol in self.world.book.vocabulary

    @property
    def demanded(self) -> list[Term]:
        """What must be complete for its denials to hold. `closed p` speaks of all of p."""
        return [*self.denied, *(whole_predicate(atom) for atom in self.denied if atom.name in self.world.book.closed)]

    def encode(self, encoder: Encoder) -> tuple[int, int]:
        """Two atoms: the claim, and that it fails. A part that the classical facts leave open counts against both."""

        def leaf(part: Term) -> int:
            if self._is_own(part):
                return encoder.number(part)
            value, uses = self.world.settle(part)
            self.uses += uses
            number = encoder.number(part, "classical")
            return number if value is False else encoder.add(number, free=value is None)

        holds = encoder.formula(self.formula, leaf)
        return holds, encoder.add(encoder.fresh(), (), [holds])

    def confinement(self) -> str:
        """Why the claim may not leave its logic: it takes an atom as false only because nothing derives it."""
        for atom in self.denied:
            if closing := self.world.book.closed.get(atom.name):
                self.uses.append(closing.fact)
                continue
            value, uses = self.world.settle(atom)
            if value is not False:
                shown = self.world.cite(atom)
                return f"{shown} cannot be derived, which does not make it false; no premise says `closed {atom.name}`"
            self.uses += uses
        return ""
