"""Rules: what holds in every stable model, whichever way the open comparisons go."""

from reference.programs import absences, answer_sets
from reference.statements import Closed, Not, Rule


def outcome(view, clauses, atoms, model):
    """The atoms of a stable model, and the negation of each closed atom outside it."""
    closed = {premise.formula.symbol for premise in view.of(Closed)}
    derived = absences(clauses, atoms, model)
    found = {atom: {frozenset(map(Not, absent)) for absent in ways} for atom, ways in derived.items()}
    missing = [Not(atom) for atom in view.atoms if atom.symbol in closed and atom not in model]
    return found | {literal: {frozenset([literal])} for literal in missing}


def outcomes(view):
    if not view.of(Rule | Closed):
        return []
    programs = map(view.rules_in, view.situations)
    return [
        outcome(view, clauses, view.known, model) for clauses in programs for model in answer_sets(clauses, view.known)
    ]


def prospects(view):
    """None: a rule's `not` already looks at the other rules."""
    return []


def limits(view):
    """None beyond the rules without `not`, which count among the facts."""
    return []
