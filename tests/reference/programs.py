"""Ground normal logic programs, and their stable models by the definition."""

from itertools import chain, combinations
from typing import NamedTuple

from reference.worlds import Silent

MAX_CHOICES = 8


class Clause(NamedTuple):
    """`head :- present, not absent, tests`. The tests are comparisons that the facts leave open."""

    head: object
    present: frozenset = frozenset()
    absent: frozenset = frozenset()
    tests: frozenset = frozenset()


def subsets(items):
    items = sorted(items, key=str)
    if len(items) > MAX_CHOICES:
        raise Silent
    return [frozenset(chosen) for chosen in chain(*(combinations(items, n) for n in range(len(items) + 1)))]


def least_model(clauses, atoms=()):
    """What the clauses derive from the atoms if every `not` succeeds. A broken constraint derives None."""
    model = set(atoms)
    while new := {clause.head for clause in clauses if clause.present <= model} - model:
        model |= new
    return frozenset(model)


def stable_models(clauses, atoms):
    """Each set that is the least model of its own reduct. One that breaks a constraint holds None."""
    negated = {atom for clause in clauses for atom in clause.absent}
    certain = negated & set(atoms)
    models = []
    for guess in subsets((negated & least_model(clauses, atoms)) - certain):
        model = least_model([clause for clause in clauses if not clause.absent & (guess | certain)], atoms)
        if model & negated == guess | certain:
            models.append(model)
    return models


def answer_sets(clauses, atoms):
    return [model for model in stable_models(clauses, atoms) if None not in model]


def absences(clauses, atoms, model):
    """For each atom of a stable model, the least sets of atoms that a derivation of it takes as absent."""
    ways = {atom: {frozenset()} for atom in atoms}
    applied = [clause for clause in clauses if clause.present <= model and not clause.absent & model]
    for _ in applied:
        for clause in applied:
            found = {clause.absent}
            for atom in clause.present:
                found = {taken | more for taken in found for more in ways.get(atom, ())}
            found |= ways.get(clause.head, set())
            ways[clause.head] = {taken for taken in found if not any(other < taken for other in found)}
    return ways
