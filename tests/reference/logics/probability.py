"""Probability: one coin for each ground chance, and a sum over every way that the coins can fall."""

from fractions import Fraction
from itertools import product
from math import prod

from reference.programs import least_model, stable_models
from reference.statements import Atom, Chance, Not, Number, Probability, Rule, find, rewrite
from reference.worlds import Silent, World

MAX_WORLDS = 300


def coins(view, situation):
    """For each ground chance that could apply, its sides: a chance and the clauses that it adds."""
    found = []
    for premise in view.of(Chance):
        for chance in view.instances(premise.formula):
            clauses = [view.clause(head, chance.body) for head in chance.heads]
            if clauses[0] and clauses[0].tests <= situation:
                found.append(dict(zip(enumerate(clauses), map(Fraction, chance.chances), strict=True)))
    reach = least_model(view.rules + [clause for coin in found for _, clause in coin], view.known)
    return [
        [(chance, [clause]) for (_, clause), chance in coin.items()] + [(1 - sum(coin.values()), [])]
        for coin in found
        if all(clause.present <= reach for _, clause in coin)
    ]


def worlds(view, situation, atoms):
    """The chance and the stable models of each fall of the coins that can happen, with `atoms` certain."""
    tossed = [[side for side in coin if side[0] > 0] for coin in coins(view, situation)]
    if prod(map(len, tossed)) > MAX_WORLDS:
        raise Silent
    return [
        (
            prod(chance for chance, _ in fall),
            stable_models(view.rules_in(situation) + [clause for _, clauses in fall for clause in clauses], atoms),
        )
        for fall in product(*tossed)
    ]


def uncertain(view):
    """The atoms that depend on a coin."""
    sides = (side for situation in view.situations for coin in coins(view, situation) for side in coin)
    atoms = {clause.head for _, clauses in sides for clause in clauses}
    for _ in view.rules:
        atoms |= {clause.head for clause in view.rules if (clause.present | clause.absent) & atoms}
    return atoms


def certain(view):
    """The atoms that are facts for `prob`. An observed atom keeps its chances, if it has any."""
    view.check_observations()
    return view.closure(view.given + [a for a in view.observed if view.canonical(a) not in view.once(uncertain)])


def ground_heads(view, premise):
    return [ground for head in premise.formula.heads for ground in view.instances(head)]


class Fall(World):
    """The world in which exactly the atoms of a model are true."""

    def __init__(self, view, model):
        super().__init__()
        self.view, self.model = view, model

    def holds(self, formula, bound=None):
        return self.view.canonical(formula) in self.model if isinstance(formula, Atom) else super().holds(formula)


def value(view, table, events, conditions):
    """The chance of all the events given all the conditions, or None where there is none."""
    if not all(models for _, models in table):
        raise Silent  # an atom depends on its own negation, perhaps one that has no bearing on the events
    falls = [(chance, [Fall(view, model) for model in models]) for chance, models in table]
    formulas = [*events, *conditions]
    if any(len({tuple(map(fall.holds, formulas)) for fall in alike}) != 1 for _, alike in falls):
        return None
    if any(all(None in model for model in models) for _, models in table):
        return None
    given = [(chance, alike[0]) for chance, alike in falls if all(map(alike[0].holds, conditions))]
    met = sum(chance for chance, fall in given if all(map(fall.holds, events)))
    return Fraction(met) / sum(chance for chance, _ in given) if given else None


def reading(view, atoms):
    """The worlds in each situation, apart from a situation that the constraints rule out whatever the coins do."""
    found = [worlds(view, situation, atoms) for situation in view.situations]
    return [table for table in found if any(None not in model for _, models in table for model in models)] or found


def tables(view):
    """Each reading of which facts are certain."""
    unobserved = view.known - (set(map(view.canonical, view.observed)) & view.once(uncertain))
    return [reading(view, atoms) for atoms in dict.fromkeys([certain(view), view.closure(view.given), unobserved])]


def with_values(view, table, claim):
    """The claim with a number for each `prob`, or None if one has no value."""
    values = {
        term: value(view, table, [term.event], [term.given] if term.given else []) for term in find(Probability, claim)
    }
    if None in values.values():
        return None
    return rewrite(claim, lambda part: Number(values[part]) if part in values else part)


def bears_out(view, claim):
    """Whether a claim about `prob` is true."""
    readings = ([with_values(view, table, claim) for table in one] for one in view.once(tables))
    return any(all(valued and view.follows(valued) for valued in one) for one in readings)


def reaches(view, events, threshold):
    """Whether the events jointly reach the threshold, given what is observed and stated of the uncertain atoms."""

    def joint(table):
        varying = {atom for _, models in table for model in models for atom in model} & view.once(uncertain)
        literals = [literal for atom in varying for literal in (atom, Not(atom)) if view.follows(literal)]
        return value(view, [(chance, [m - {None} for m in models]) for chance, models in table], events, literals) or 0

    least = Fraction(str(threshold))
    readings = [*view.once(tables), reading(view, view.known - view.once(uncertain))]
    return any(all(joint(table) >= least for table in one) for one in readings)


def models(view):
    falls = (fall for table in view.once(tables)[0] for fall in table) if view.of(Chance) else ()
    return list(dict.fromkeys(model for _, found in falls for model in found if None not in model))


def outcomes(view):
    """The atoms of each world. Short of a written bridge, only what holds in all of them is a fact."""
    return [{atom: {frozenset()} for atom in model} for model in view.once(models)]


def prospects(view):
    """The atoms of each world that owe something to a chance."""
    if not view.of(Chance):
        return []
    programs = map(view.rules_in, view.situations)
    anyway = {atom for clauses in programs for model in stable_models(clauses, view.known) for atom in model}
    return [model - anyway for model in view.once(models) if model - anyway]


def limits(view):
    """How the atoms can fall that only chances with no body define, with all that is observed taken as true."""
    chances = view.of(Chance)
    derived = {rule.head.symbol for rule in find(Rule, view.statements) if rule.head}
    derived |= {head.symbol for premise in chances if premise.formula.body for head in premise.formula.heads}
    heads = {view.canonical(head) for premise in chances for head in ground_heads(view, premise)}
    tossed = {head for head in heads if head.symbol not in derived and head not in view.known}
    if not tossed:
        return []
    found = (model for table in reading(view, view.known) for _, alike in table for model in alike if None not in model)
    return [list({frozenset(atom if atom in model else Not(atom) for atom in tossed) for model in found})]
