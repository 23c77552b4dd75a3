"""Checks the two certificates of modal logic: a Kripke model, and a refutation that uses theorems of the logic.

The classical checkers see a box as an atom. What a box means is here, and holds only for an operator whose `Frame` is
in force. World 0 is the actual world, and is an ordinary model. At any other, each atom is true or false by itself.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from proofweave.kernel.certificates.model import Interpretation, Model
from proofweave.kernel.certificates.refutation import Clauses, Refutation, check_refutation
from proofweave.kernel.core.build import disjoin, equal, negate
from proofweave.kernel.core.limits import BadCertificate, Fuel, Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    FALSE,
    And,
    Box,
    Frame,
    Iff,
    Modality,
    Not,
    System,
    Term,
    Top,
    conjuncts,
    subterms,
    unsigned,
)

MAX_WORLDS = 20_000


class Condition(Flag):
    """What a system asks of the relation between worlds."""

    NONE = 0
    SERIAL = auto()
    REFLEXIVE = auto()
    TRANSITIVE = auto()
    EUCLIDEAN = auto()


SYSTEMS: dict[System, Condition] = {
    "K": Condition.NONE,
    "KD": Condition.SERIAL,
    "T": Condition.SERIAL | Condition.REFLEXIVE,
    "S4": Condition.SERIAL | Condition.REFLEXIVE | Condition.TRANSITIVE,
    "S5": Condition.SERIAL | Condition.REFLEXIVE | Condition.TRANSITIVE | Condition.EUCLIDEAN,
    "KD45": Condition.SERIAL | Condition.TRANSITIVE | Condition.EUCLIDEAN,
}


def frames_in(formulas: Iterable[Term]) -> list[Frame]:
    return [part for formula in formulas for part in conjuncts(formula) if isinstance(part, Frame)]


def conditions_of(frames: Iterable[Frame]) -> dict[str, Condition]:
    """By operator. Where several frames are in force for one, their conditions add up."""
    found: dict[str, Condition] = {}
    for frame in frames:
        found[frame.operator] = found.get(frame.operator, Condition.NONE) | SYSTEMS[frame.system]
    return found


def carried(box: Box, holds: bool, conditions: Condition) -> Iterator[Term]:
    """What is true at every successor of a world, if the box `holds` at that world, or if it fails there."""
    if holds:
        yield box.body
        if Condition.TRANSITIVE in conditions:
            yield box
    elif Condition.EUCLIDEAN in conditions:
        yield negate(box)


class ModalTheorem(NamedTuple):
    """A clause that holds at every world, by a `rule`.

    rule        terms               clause
    reflexive   □f                  □f → f
    serial      □false              not □false
    necessary   □g, and literals    the literals → □g, if what they carry to a successor gives g by unit propagation
    clause      literals            one of them holds, by unit propagation
    """

    rule: str
    terms: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class ModalRefutation:
    """`refutation` refutes the formulas together with the last of the `theorems`."""

    theorems: tuple[ModalTheorem, ...]
    refutation: Refutation


def check_modal_refutation(formulas: Sequence[Term], certificate: ModalRefutation, fuel: Fuel) -> None:
    """The formulas hold at the actual world alone, so no theorem may rest on them."""
    theorems, conditions = Clauses(fuel), conditions_of(frames_in(formulas))
    for part in subterms(*formulas):
        if part.sort == BOOL and not part.free:
            theorems.literal(part)
    clause: Sequence[Term] = ()
    for theorem in certificate.theorems:
        fuel.burn(1 + len(theorem.terms))
        clause = _clause(theorem, conditions, theorems)
        theorems.add([theorems.literal(part) for part in clause])
    check_refutation([*formulas, *([disjoin(clause)] if clause else ())], certificate.refutation, fuel)


def _clause(theorem: ModalTheorem, conditions: Mapping[str, Condition], earlier: Clauses) -> Sequence[Term]:
    def follows(clause: Iterable[Term]) -> bool:
        return earlier.imply([earlier.literal(part) for part in clause])

    if any(part.sort != BOOL or part.free for part in theorem.terms):
        raise BadCertificate("a theorem holds something other than a closed formula")
    match theorem.rule, theorem.terms:
        case "clause", terms if follows(terms):
            return terms
        case "reflexive", [Box() as box] if Condition.REFLEXIVE in conditions.get(box.operator, Condition.NONE):
            return negate(box), box.body
        case "serial", [Box() as box] if Condition.SERIAL in conditions.get(box.operator, Condition.NONE):
            if box.body is FALSE:
                return (negate(box),)
        case "necessary", [Box() as box, *literals] if box.operator in conditions:
            given, same_agents = _at_a_successor(box, literals, conditions[box.operator])
            if follows([box.body, *map(negate, given)]):
                return box, *map(negate, (*literals, *same_agents))
    raise BadCertificate("a theorem does not follow by its rule")


def _at_a_successor(box: Box, literals: Sequence[Term], conditions: Condition) -> tuple[list[Term], list[Term]]:
    """What the literals carry along the box's relation, and the equations under which that is their relation too."""
    given, same_agents = list[Term](), list[Term]()
    for literal in literals:
        other = unsigned(literal)
        if not isinstance(other, Box) or other.operator != box.operator or len(other.args) != len(box.args):
            raise BadCertificate("a theorem mixes operators")
        given += carried(other, literal is other, conditions)
        if box.agent and other.agent and box.agent != other.agent:
            same_agents.append(equal(box.agent, other.agent))
    return given, same_agents


@dataclass(frozen=True, eq=False)
class KripkeModel:
    """`actual` is world 0, and `worlds` has the atoms that are true at each world.

    A box whose operator has none of the `frames` counts as an atom, and only such boxes are listed for world 0.
    `relations` give the successors of each world.
    """

    actual: Interpretation
    frames: tuple[Frame, ...]
    worlds: tuple[frozenset[Term], ...]
    relations: Mapping[Modality, Sequence[frozenset[int]]]


class Worlds(Model):
    """Evaluates terms at the actual world of a Kripke model. Making one checks the conditions on its relations."""

    def __init__(self, structure: KripkeModel, fuel: Fuel) -> None:
        super().__init__(structure.actual, structure.actual.settled.__getitem__, fuel)
        if not 1 <= len(structure.worlds) <= MAX_WORLDS:
            raise BadCertificate(f"a Kripke model has from 1 to {MAX_WORLDS:,} worlds")
        self.structure, self.conditions = structure, conditions_of(structure.frames)
        self._everywhere = frozenset(range(len(structure.worlds)))
        self._where: dict[Term, frozenset[int]] = {}
        outlooks: dict[tuple[str, int], frozenset[int]] = {}
        for (operator, agent), successors in structure.relations.items():
            self._check_relation(successors, self.conditions[operator])
            if agent and outlooks.setdefault((operator, self.value(agent, {})), successors[0]) != successors[0]:
                raise BadCertificate("two names of one agent see different worlds")

    def _check_relation(self, successors: Sequence[frozenset[int]], conditions: Condition) -> None:
        if len(successors) != len(self._everywhere) or not all(seen <= self._everywhere for seen in successors):
            raise BadCertificate("a relation is not one between the worlds")
        if Condition.REFLEXIVE in conditions and not all(world in seen for world, seen in enumerate(successors)):
            raise BadCertificate("a relation is not reflexive")
        for seen in set(successors):
            self.fuel.burn(1 + len(seen) + len(seen) ** 2 // 100)
            if Condition.SERIAL in conditions and not seen:
                raise BadCertificate("a relation is not serial")
            if Condition.TRANSITIVE in conditions and not all(successors[world] <= seen for world in seen):
                raise BadCertificate("a relation is not transitive")
            if Condition.EUCLIDEAN in conditions and not all(seen <= successors[world] for world in seen):
                raise BadCertificate("a relation is not Euclidean")

    def modal_value(self, formula: Box | Frame) -> bool:
        return formula in self.structure.frames if isinstance(formula, Frame) else 0 in self.where(formula)

    def where(self, formula: Term) -> frozenset[int]:
        """The worlds at which a formula holds. It is one that a box may hold."""
        if formula not in self._where:
            self.fuel.burn(1 + len(self._everywhere) // 10)
            self._where[formula] = self._extension(formula)
        return self._where[formula]

    def _extension(self, formula: Term) -> frozenset[int]:
        match formula:
            case Not(inner):
                return self._everywhere - self.where(inner)
            case And() | Top():
                return self._everywhere.intersection(*map(self.where, formula.args))
            case Iff(left, right):
                return self._everywhere - (self.where(left) ^ self.where(right))
            case Box() if formula.operator in self.conditions:
                if formula.modality not in self.structure.relations:
                    raise Undecided(f"the model has no relation for `{formula.operator}`")
                inside, successors = self.where(formula.body), self.structure.relations[formula.modality]
                return frozenset(world for world, seen in enumerate(successors) if seen <= inside)
        listed = frozenset(world for world, atoms in enumerate(self.structure.worlds) if formula in atoms)
        if isinstance(formula, Box):
            return listed
        return listed | {0} if self.value(formula, {}) else listed - {0}
