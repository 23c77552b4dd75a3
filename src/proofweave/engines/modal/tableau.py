"""A tableau for several modalities at once. Where a world cannot have the successors it needs, it learns a theorem.

This is the method of KSAT and InKreSAT. A world of S4 that repeats an ancestor is that ancestor. The successors of a
world of S5 or KD45 form a cluster, whose members all agree with it on each box of that modality.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from proofweave.engines.modal.branches import Branch, Branches, Closed
from proofweave.kernel.certificates.kripke import Condition, ModalTheorem, carried
from proofweave.kernel.core.build import equal
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import FALSE, Box, Eq, Modality, Term, subterms

Group = frozenset[Modality]
"""Modalities with the same successors. It has one, unless two names of the actual world are one agent."""


class Cluster(NamedTuple):
    """Worlds that all see one another by a group of modalities, and so agree on the `literals` of its boxes."""

    group: Group
    literals: frozenset[int]


@dataclass(eq=False)
class World:
    """`successors` leaves out the group of the `cluster` in which it lies, if it lies in one."""

    branch: Branch = field(default_factory=dict)
    successors: dict[Modality, list["World"]] = field(default_factory=dict)
    cluster: Cluster | None = None
    is_finished: bool = False


class _Again(NamedTuple):
    """A world must choose its branch again, and decide these boxes too, since a successor needs them."""

    literals: list[int]


class Tableau:
    """`conditions` are those of the declared operators. A box of any other is an atom."""

    def __init__(self, conditions: Mapping[str, Condition], fuel: Fuel) -> None:
        self.conditions, self.solver = conditions, Branches(fuel)
        self.boxes: dict[int, Box] = {}
        self._theorems: dict[int, ModalTheorem] = {}
        self._known: dict[object, list[World]] = {}
        self._loops = 0

    def literal(self, formula: Term) -> int:
        """The number of a formula. Each new box gets the axiom of its system that speaks of one world alone."""
        solver, terms = self.solver, self.solver.encoding.terms
        known = len(terms)
        literal = solver.literal(formula)
        for number, box in enumerate(terms[known:], known):
            if isinstance(box, Box) and box.operator in self.conditions:
                self.boxes[number] = box
                if Condition.REFLEXIVE in self.conditions[box.operator]:
                    solver.needs[number] = solver.literal(box.body)
                    self._learn(ModalTheorem("reflexive", (box,)), [-number, solver.needs[number]])
                elif Condition.SERIAL in self.conditions[box.operator] and box.body is FALSE:
                    self._learn(ModalTheorem("serial", (box,)), [-number])
        return literal

    def formula(self, literal: int) -> Term:
        return self.solver.encoding.formula(literal)

    def _learn(self, theorem: ModalTheorem, clause: list[int], reasons: Sequence[int] = ()) -> None:
        number = self.solver.add(clause)
        self._theorems[number], self.solver.parents[number] = theorem, list(reasons)

    def actual_world(self, assumptions: Sequence[int], cuts: Iterable[int]) -> World | Closed:
        world = World()
        found = self._expand(world, assumptions, cuts)
        return found if isinstance(found, Closed) else world

    def _expand(self, world: World, assumptions: Sequence[int], wanted: Iterable[int] = ()) -> Closed | _Again | None:
        """Give the world a branch and successors, or say why it can have none."""
        cuts, (inside, agreed) = list(wanted), world.cluster or Cluster(Group(), frozenset())
        while True:
            branch = self.solver.branch(assumptions, cuts)
            if isinstance(branch, Closed):
                return branch
            literals = self._by_modality(branch)
            if new := [one for own in inside for one in literals.get(own, ()) if one not in agreed]:
                return _Again(new)
            world.branch, world.successors = branch, {}
            for group in self._groups(branch, [one for one in literals if one not in inside]):
                successors = self._successors(group, sorted(x for one in group for x in literals.get(one, ())))
                if isinstance(successors, _Again):
                    cuts += successors.literals
                    break
                world.successors.update(dict.fromkeys(group, successors))
            else:
                world.is_finished = True
                return None

    def _by_modality(self, branch: Branch) -> dict[Modality, list[int]]:
        found: dict[Modality, list[int]] = {}
        for literal in branch:
            if box := self.boxes.get(abs(literal)):
                found.setdefault(box.modality, []).append(literal)
        return found

    def _groups(self, branch: Branch, modalities: Sequence[Modality]) -> Iterable[Group]:
        """Agents are grouped where the branch makes each equal to every other."""
        terms = self.solver.encoding.terms
        equations = {term for literal in branch if literal > 0 and isinstance(term := terms[literal], Eq)}
        if not equations:
            return [frozenset([one]) for one in modalities]
        every = {box.modality for box in self.boxes.values()}

        def alike(one: Modality) -> Group:
            others = (x for x in every if x.operator == one.operator)
            return frozenset(
                [one, *(x for x in others if one.agent and x.agent and equal(one.agent, x.agent) in equations)]
            )

        groups = {one: alike(one) for one in modalities}
        return dict.fromkeys(
            group if all(alike(other) == group for other in group) else frozenset([one])
            for one, group in groups.items()
        )

    def _successors(self, group: Group, literals: list[int]) -> list[World] | _Again:
        """A successor for each box that fails. If one cannot be had, the parent must choose again."""
        sample = self.boxes[abs(literals[0])]
        conditions = self.conditions[sample.operator]
        if Condition.SERIAL in conditions and Condition.REFLEXIVE not in conditions and min(literals) > 0:
            literals = [-self.literal(Box(sample.operator, sample.agent, FALSE)), *literals]
        if len(group) > 1 and (twins := self._undecided_twins(group, literals)):
            return _Again(twins)
        sources: dict[int, int] = {}
        for literal in literals:
            for formula in carried(self.boxes[abs(literal)], literal > 0, conditions):
                sources.setdefault(self.literal(formula), literal)
        cluster = Cluster(group, frozenset(literals)) if Condition.EUCLIDEAN in conditions else None
        members: list[World] = []
        if cluster in self._known:
            return self._known[cluster]
        for failing in (-literal for literal in literals if literal < 0):
            denial = -self.literal(self.boxes[failing].body)
            if any(denial in member.branch for member in members if member.is_finished):
                continue
            found = self._world([denial, *sources], cluster)
            if isinstance(found, Closed):
                self._learn_necessity(failing, [sources[one] for one in found.assumptions if one != denial], found)
                return _Again([])
            if isinstance(found, _Again):
                return found
            members.append(found)
        if cluster:
            self._known[cluster] = members
        return members

    def _undecided_twins(self, group: Group, literals: list[int]) -> list[int]:
        """What holds under one name of an agent must be carried on under its other names too."""
        bodies = [self.boxes[literal].body for literal in literals if literal > 0]
        ordered = sorted(group, key=lambda modality: modality.agent.key if modality.agent else "")
        twins = sorted(self.literal(Box(*modality, body)) for modality in ordered for body in bodies)
        return [twin for twin in twins if twin not in literals and -twin not in literals]

    def _world(self, assumptions: list[int], cluster: Cluster | None) -> World | Closed | _Again:
        """Outside clusters, one world serves all who need the same, even before it is finished."""
        key, world = frozenset(assumptions), World(cluster=cluster)
        if cluster:
            return self._expand(world, assumptions) or world
        if known := self._known.get(key):
            self._loops += not known[0].is_finished
            return known[0]
        earlier, loops = len(self._known), self._loops
        self._known[key] = [world]
        if (failure := self._expand(world, assumptions)) is None:
            return world
        del self._known[key]
        while self._loops > loops and len(self._known) > earlier:  # these may have counted on the failed world
            self._known.popitem()
        return failure

    def _learn_necessity(self, number: int, literals: list[int], closed: Closed) -> None:
        box, literals = self.boxes[number], list(dict.fromkeys(literals))
        agents = dict.fromkeys(self.boxes[abs(literal)].agent for literal in literals)
        same = [self.literal(equal(box.agent, one)) for one in agents if one and box.agent and one != box.agent]
        theorem = ModalTheorem("necessary", (box, *map(self.formula, literals)))
        self._learn(theorem, [number, *(-literal for literal in (*literals, *same))], closed.reasons)

    def theorems(self, closed: Closed, formulas: Collection[Term]) -> Iterator[ModalTheorem]:
        """The last says that the assumptions cannot all hold. The checker defines the parts of `formulas` itself."""
        solver, parts = self.solver, set(subterms(*formulas))
        for number in solver.support(closed.reasons):
            if number in self._theorems:
                yield self._theorems[number]
            elif solver.defined.get(number) not in parts:
                yield ModalTheorem("clause", tuple(map(self.formula, solver.clauses[number])))
        yield ModalTheorem("clause", tuple(self.formula(-literal) for literal in closed.assumptions))
