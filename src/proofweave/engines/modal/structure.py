"""Reads a Kripke model off a finished tableau."""

from collections.abc import Iterable, Sequence

from proofweave.engines.modal.tableau import Tableau, World
from proofweave.kernel.certificates.kripke import MAX_WORLDS, Condition, KripkeModel
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.core.limits import Fuel, TooLarge
from proofweave.kernel.core.terms import App, Box, Frame, Modality, Term


def kripke_model(
    tableau: Tableau, root: World, actual: Interpretation, frames: Iterable[Frame], equals: Iterable[Sequence[Modality]]
) -> KripkeModel:
    """`equals` are the pairs of modalities whose agents are one individual."""
    worlds, numbers = [root], {root: 0}
    for world in worlds:
        for successor in (one for successors in world.successors.values() for one in successors):
            if numbers.setdefault(successor, len(worlds)) == len(worlds):
                worlds.append(successor)
    if len(worlds) > MAX_WORLDS:
        raise TooLarge(f"a Kripke model would need more than {MAX_WORLDS:,} worlds")
    fuel, relations = tableau.solver.fuel, dict[Modality, list[frozenset[int]]]()
    for modality in dict.fromkeys(box.modality for box in tableau.boxes.values()):
        edges = [frozenset(numbers[one] for one in world.successors.get(modality, ())) for world in worlds]
        relations[modality] = _closed(edges, tableau.conditions[modality.operator], fuel)
    for one, other in equals:
        # In S4, each name has successors of its own beyond the shared ones.
        first, second = relations[one], relations[other]
        while first[0] != second[0]:
            first[0] = second[0] = first[0] | second[0]
            first[:], second[:] = _transitive(first, fuel), _transitive(second, fuel)
    atoms = [frozenset(_true_atoms(tableau, world, is_actual=world is root)) for world in worlds]
    return KripkeModel(actual, tuple(dict.fromkeys(frames)), tuple(atoms), relations)


def _true_atoms(tableau: Tableau, world: World, *, is_actual: bool) -> Iterable[Term]:
    terms = (tableau.formula(literal) for literal in world.branch if literal > 0 and literal not in tableau.boxes)
    return (term for term in terms if isinstance(term, Box) or (isinstance(term, App) and not is_actual))


def _closed(edges: list[frozenset[int]], conditions: Condition, fuel: Fuel) -> list[frozenset[int]]:
    """The least relation with these edges that meets the conditions. A world that needs no successor sees itself."""
    fuel.burn(len(edges))
    if Condition.EUCLIDEAN in conditions:
        edges = _clusters(edges, with_parents=Condition.REFLEXIVE in conditions)
    if Condition.SERIAL in conditions:
        is_reflexive = Condition.REFLEXIVE in conditions
        edges = [seen | {world} if is_reflexive or not seen else seen for world, seen in enumerate(edges)]
    return (
        _transitive(edges, fuel)
        if Condition.TRANSITIVE in conditions and Condition.EUCLIDEAN not in conditions
        else edges
    )


def _clusters(edges: list[frozenset[int]], *, with_parents: bool) -> list[frozenset[int]]:
    """The members of a cluster see one another. In S5, the worlds that see a cluster are in it."""
    parents: dict[frozenset[int], list[int]] = {}
    for world, members in enumerate(edges):
        if members:
            parents.setdefault(members, []).append(world)
    closed = list(edges)
    for members, seeing in parents.items():
        cluster = members.union(seeing) if with_parents else members
        for world in cluster:
            closed[world] = cluster
    return closed


def _transitive(edges: Sequence[frozenset[int]], fuel: Fuel) -> list[frozenset[int]]:
    closed = []
    for seen in edges:
        reached, frontier = set(seen), set(seen)
        while frontier:
            fuel.burn(len(frontier))
            frontier = set[int]().union(*(edges[world] for world in frontier)) - reached
            reached |= frontier
        closed.append(frozenset(reached))
    return closed
