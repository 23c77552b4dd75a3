"""Modal logic in two ways that share nothing with a tableau: every small Kripke model, and elimination of types.

Both keep a set of models, or of types, as the bits of one number, so that a connective is one operation on all.
"""

from functools import cache, lru_cache, reduce
from itertools import product
from operator import and_, or_

from reference.statements import Atom, Box, Connect, Not, find

SYSTEMS = {"K": "", "KD": "D", "T": "DT", "S4": "DT4", "S5": "DT45", "KD45": "D45"}
MOST_MODELS = 2_000_000
_CONDITIONS = {  # of a relation, given as the set that each world sees
    "D": all,
    "T": lambda sees: all(world in seen for world, seen in enumerate(sees)),
    "4": lambda sees: all(sees[other] <= seen for seen in sees for other in seen),
    "5": lambda sees: all(seen <= sees[other] for seen in sees for other in seen),
}


def truth(formula, leaf, everything):
    """The bits at which a formula holds. `leaf` gives those of an atom or a box."""
    match formula:
        case Not(inner):
            return everything ^ truth(inner, leaf, everything)
        case Connect(op, left, right):
            one, other = truth(left, leaf, everything), truth(right, leaf, everything)
            if op in ("and", "or"):
                return one & other if op == "and" else one | other
            return (everything ^ one) | other if op == "->" else one ^ other ^ (everything if op == "<->" else 0)
    return leaf(formula)


def _digit(place, count, values):
    """Of `count` numbers from 0, those whose digit at a place is one of `values`. A place is its worth and its base."""
    worth, base = place
    period = "".join(("1" if value in values else "0") * worth for value in range(base))
    return int((period * (count // len(period)))[::-1], 2)


@cache
def relations(system, size):
    sets = [frozenset(world for world in range(size) if bits >> world & 1) for bits in range(1 << size)]
    tests = [_CONDITIONS[axiom] for axiom in SYSTEMS[system]]
    return [sees for sees in product(sets, repeat=size) if all(test(sees) for test in tests)]


@cache
def all_models(systems, atoms, size):
    """For each modality, the models in which one world sees another; and for each atom, where it holds."""
    choices = [relations(system, size) for system in systems]
    bases = [*map(len, choices), *[2] * (atoms * size)]
    count = reduce(int.__mul__, bases)
    if count > MOST_MODELS:
        return None
    places = [(reduce(int.__mul__, bases[:n], 1), base) for n, base in enumerate(bases)]
    edges = [
        [
            [_digit(place, count, {n for n, sees in enumerate(choice) if to in sees[at]}) for to in range(size)]
            for at in range(size)
        ]
        for place, choice in zip(places, choices, strict=False)
    ]
    values = [_digit(place, count, {1}) for place in places[len(choices) :]]
    return (1 << count) - 1, edges, [values[n * size : (n + 1) * size] for n in range(atoms)]


def has_small_model(formula, systems):
    """Whether it holds in some model of up to 4 worlds, or of as many as there are `MOST_MODELS` of."""
    modalities = sorted({(box.operator, box.agent) for box in find(Box, formula)}, key=lambda one: systems[one[0]])
    atoms, kinds = find(Atom, formula), tuple(systems[operator] for operator, _ in modalities)
    for size in range(1, 5):
        if (models := all_models(kinds, len(atoms), size)) is None:
            return False
        if _where(formula, models, atoms, modalities):
            return True
    return False


def _where(formula, models, atoms, modalities):
    everything, edges, values = models

    @cache
    def at(world, part):
        return truth(part, lambda leaf: of_leaf(world, leaf), everything)

    def of_leaf(world, leaf):
        if isinstance(leaf, Atom):
            return values[atoms.index(leaf)][world]
        seen = edges[modalities.index((leaf.operator, leaf.agent))][world]
        return reduce(and_, ((everything ^ sees) | at(other, leaf.formula) for other, sees in enumerate(seen)))

    return at(0, formula)


@cache
def _columns(width):
    return [_digit((1 << n, 2), 1 << width, {1}) for n in range(width)]


class Types:
    """A type gives a truth value to each of the `leaves`: the atoms and boxes within some formulas.

    Those that some world of some model has are found by striking out each that lacks a successor it needs (Pratt).
    A box whose operator is not in `systems` is an atom.
    """

    def __init__(self, leaves, systems):
        self.leaves, count = leaves, 1 << len(leaves)
        self._all = self.left = (1 << count) - 1
        self._bits = dict(zip(leaves, _columns(len(leaves)), strict=True))
        groups = {}
        for box in (leaf for leaf in leaves if isinstance(leaf, Box) and leaf.operator in systems):
            groups.setdefault((box.operator, box.agent), []).append(box)
            if "T" in SYSTEMS[systems[box.operator]]:
                self.left &= self.where(Connect("->", box, box.formula))
        needs = [need for (name, _), boxes in groups.items() for need in self._needs(boxes, SYSTEMS[systems[name]])]
        while doomed := self.left & reduce(or_, (types for types, wanted in needs if not wanted & self.left), 0):
            self.left ^= doomed

    def where(self, formula):
        return truth(formula, self._bits.__getitem__, self._all)

    def _needs(self, boxes, axioms):
        """Pairs of sets of types: each of the first needs a successor among the second."""
        ways = [(self.left, self._all, ())]  # for each choice of values: its types, their successors, the false bodies
        for box in boxes:
            own, body = self._bits[box], self.where(box.formula)
            if_true, if_false = body & own if "4" in axioms else body, ~own if "5" in axioms else self._all
            ways = [
                way
                for types, seen, false in ways
                for way in ((types & own, seen & if_true, false), (types & ~own, seen & if_false, (*false, body)))
                if way[0]
            ]
        for types, seen, false in ways:
            yield from ((types, seen & ~body) for body in false)
            if "D" in axioms:
                yield types, seen

    def admits(self, values):
        """Whether a world can give the leaves these values."""
        return bool(self.left >> sum(value << n for n, value in enumerate(values)) & 1)


@lru_cache(maxsize=200)
def types_of(leaves, systems):
    return Types(leaves, dict(systems))


def has_model(formula, systems):
    types = Types(find(Atom | Box, formula), systems)
    return bool(types.left & types.where(formula))
