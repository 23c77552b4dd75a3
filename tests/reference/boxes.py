"""Gives a random case a modal operator, so that boxes meet every other logic."""

from dataclasses import replace

from reference.cases import Label, Premise
from reference.kripke import SYSTEMS
from reference.statements import Atom, Box, Connect, Modal, Not, find, is_ground, walk


def is_boxable(formula):
    kinds = (type(part).__name__ for part in walk(formula))
    return isinstance(formula, Atom | Not | Connect) and {*kinds} <= {"Atom", "Not", "Connect", "Term", "Number"}


def with_boxes(case, rng):
    """Some premises are put in a box, or come to follow from one. The declaration may be set aside."""
    agents = rng.choice([[None], ["ann"], ["ann", "bob"]])

    def boxed(formula):
        box = Box("nec", rng.choice(agents), formula)
        return rng.choices(
            [box, Box("nec", rng.choice(agents), box), Not(replace(box, formula=Not(formula)))], [5, 1, 1]
        )[0]

    premises = [
        replace(premise, formula=boxed(premise.formula))
        if is_boxable(premise.formula) and rng.random() < 0.5
        else premise
        for premise in case.premises
    ]
    atoms = [atom for atom in find(Atom, case) if is_ground(atom) and is_boxable(atom)] or [Atom("ok")]
    one, other = (rng.choice([atom, atom, Not(atom)]) for atom in rng.choices(atoms, k=2))
    more = rng.choice([[boxed(one)], [boxed(Connect("or", one, other))], [Connect("->", boxed(one), other)], []])
    premises += [Premise("m1", formula) for formula in more]
    declaration, roll = Premise("m0", Modal("nec", rng.choice([*SYSTEMS, "T", "S5"]))), rng.random()
    premises.append(replace(declaration, assumed=roll < 0.1 or None, label=Label(defeasible=roll > 0.9 or None)))
    goal = boxed(case.goal) if is_boxable(case.goal) and rng.random() < 0.3 else case.goal
    return replace(case, premises=tuple(premises), goal=goal)
