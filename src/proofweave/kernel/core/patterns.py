"""Prepares a rule to be matched against atoms that are written in representatives."""

from dataclasses import replace

from proofweave.kernel.core import build
from proofweave.kernel.core.equality import Representatives
from proofweave.kernel.core.grounding import Instance
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.statements import Premise, Rule
from proofweave.kernel.core.terms import OBJ, App, Term, Var


def matchable(premise: Premise, rule: Rule, representatives: Representatives) -> Instance:
    """The rule, with its positive atoms in representatives.

    Where an equation may give a term such as `mother(X)` another spelling, `sick(mother(X))` becomes `sick(Y)` and the
    test `Y = mother(X)`.
    """
    atoms = [representatives.formula(atom) for atom in rule.positive]
    if all(atom.term is written for atom, written in zip(atoms, rule.positive, strict=True)):
        return Instance(premise, rule)
    tests = list(rule.tests)
    lowest = min((index for term in rule.terms for index in term.free), default=0)

    def flattened(term: Term) -> Term:
        if not (isinstance(term, App) and term.free):
            return term
        if term.sort != OBJ or not representatives.may_merge(term):
            return build.rebuild(term, [flattened(arg) for arg in term.args])
        stand_in = Var(lowest - 1 - len(tests), OBJ)
        tests.append(build.equal(stand_in, term))
        return stand_in

    positive = tuple(flattened(atom.term) for atom in atoms)
    if not {index for atom in positive for index in atom.free}.issuperset(x for a in rule.positive for x in a.free):
        raise Undecided(f"{premise.id} takes apart a term that an equation may give another form")
    because = [fact for atom in atoms for fact in atom.because]
    return Instance(premise, replace(rule, positive=positive, tests=tuple(tests)), because)
