"""Abduction: every set of hypotheses is tried, and ranked by observations explained, cost and priority."""

from reference.logics import rules
from reference.programs import answer_sets, subsets
from reference.statements import Abducible, Compare, Rule, Variable, find
from reference.worlds import Silent


def hypotheses(view):
    """Each ground abducible that a rule or an observation mentions, with the best cost and priority declared."""
    bodies = tuple(premise.formula.body for premise in view.of(Rule))
    compares = any(isinstance(test.left, Variable) and test.op == "!=" for test in find(Compare, bodies))
    if compares and any(find(Variable, premise.formula) for premise in view.of(Abducible)):
        raise Silent  # `X != Y` may be met by a hypothesis about someone who has no name
    relevant = {atom for clause in view.rules for atom in clause.present | clause.absent}
    relevant |= set(map(view.canonical, view.observed))
    declared = {}
    for premise in view.of(Abducible):
        for atom in map(view.canonical, view.instances(premise.formula.head)):
            declared.setdefault(atom, []).append((premise.cost or 1, -(premise.label.priority or 0)))
    return {atom: min(prices) for atom, prices in declared.items() if atom in relevant}


def effects(clauses, atom):
    """The atom, and all that it could help to derive. None of these may explain it."""
    found = {atom}
    for _ in clauses:
        found |= {clause.head for clause in clauses if clause.present & found}
    return found


def explanations(view, clauses):
    """The rank, hypotheses and stable model of each explanation. The lowest rank is the best."""
    prices = hypotheses(view)
    observed = list(dict.fromkeys(map(view.canonical, view.observed)))
    view.check_observations()
    others = {atom: [other for other in observed if other not in effects(clauses, atom)] for atom in observed}
    apart = {atom: view.closure(view.given + others[atom]) for atom in observed}
    for chosen in subsets(prices):
        explained = sum(any(atom in model for model in answer_sets(clauses, apart[atom] | chosen)) for atom in observed)
        cost = sum(prices[atom][0] for atom in chosen)
        weakest = max((prices[atom][1] for atom in chosen), default=0)
        for model in answer_sets(clauses, view.known | chosen):
            yield (-explained, cost, weakest), chosen, model


def best(view):
    """The program, hypotheses and stable model of each best explanation that the classical facts allow."""
    found = []
    for clauses in map(view.rules_in, view.situations if view.of(Abducible) else []):
        lowest = None
        for rank, chosen, model in sorted(explanations(view, clauses), key=lambda explanation: explanation[0]):
            if lowest in (None, rank) and view.fits(chosen):
                lowest = rank
                found.append((clauses, chosen, model))
    return found


def outcomes(view):
    return [rules.outcome(view, clauses, view.known | chosen, model) for clauses, chosen, model in view.once(best)]


def prospects(view):
    return [chosen for _, chosen, _ in view.once(best) if chosen]


def limits(view):
    """None: what is not the best explanation is still possible."""
    return []
