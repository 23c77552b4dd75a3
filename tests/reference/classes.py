"""Gives a random case some axioms of description logic over its own predicates, so that they meet every other logic."""

from dataclasses import replace

from reference.cases import Label, Premise
from reference.statements import Atom, Connect, Inclusion, Not, Quantify, Variable, find, is_ground
from reference.vocabulary import SIGNATURES, A

X, Y = Variable("x"), Variable("y")


def with_classes(case, rng):
    """An axiom may be defeasible or assumed, and the goal may become one."""
    used = [atom for atom in find(Atom, case) if SIGNATURES.get(atom.symbol) == ("thing",)]
    names = [*dict.fromkeys([*(atom.symbol for atom in used), "p", "q"])][:3]

    def literal(variable):
        atom = Atom(rng.choice(names), (variable,))
        return Not(atom) if rng.random() < 0.25 else atom

    def any_class():
        roll = rng.random()
        if roll < 0.3:
            quantifier, op = rng.choice([("exists", "and"), ("forall", "->")])
            return Quantify(quantifier, Y, Connect(op, Atom("near", (X, Y)), literal(Y)))
        return Connect(rng.choice(["and", "or"]), literal(X), literal(X)) if roll < 0.5 else literal(X)

    def axiom():
        op = "<->" if rng.random() < 0.15 else "->"
        return Inclusion(Quantify("forall", X, Connect(op, any_class(), any_class())), rng.random() < 0.5)

    premises = [
        Premise(f"d{n}", axiom(), assumed=roll < 0.1 or None, label=Label(defeasible=roll > 0.9 or None))
        for n, roll in enumerate(rng.random() for _ in range(rng.choice([1, 2])))
    ]
    things = [atom.args[0] for atom in used if is_ground(atom)] or [A]
    if rng.random() < 0.5:
        premises.append(Premise("d2", Atom("near", tuple(rng.choices(things, k=2)))))
    roll = rng.random()
    goal = axiom() if roll < 0.1 else literal(rng.choice(things)) if roll < 0.25 else case.goal
    return replace(case, premises=(*case.premises, *premises), goal=goal)
