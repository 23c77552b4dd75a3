"""Dung graphs under grounded semantics. An argument rests on the defenders that get it in."""

from reference.programs import subsets
from reference.statements import Atom, Attack, Not


def edges(view):
    """Each attack, between the atoms `accepted(x)` of its two arguments."""
    attacks = [premise.formula for premise in view.of(Attack)]
    return {tuple(view.canonical(Atom("accepted", (x,))) for x in (a.attacker, a.target)) for a in attacks}


def grounded(attacks, among):
    """The grounded extension, if only the arguments in `among` may be accepted."""
    accepted = set()
    for _ in among:
        out = {target for attacker, target in attacks if attacker in accepted}
        accepted = {one for one in among if all(attacker in out for attacker, target in attacks if target == one)}
    return accepted


def labelling(view):
    """What is in and what is out, each with the sets of labels that it may rest on."""
    attacks, found = edges(view), {}
    for defence in subsets({argument for attack in attacks for argument in attack}):
        if grounded(attacks, defence) == defence:
            rests_on = defence | {Not(attacker) for attacker, target in attacks if target in defence}
            for literal in defence | {Not(target) for attacker, target in attacks if attacker in defence}:
                found.setdefault(literal, set()).add(rests_on)
    return found


def outcomes(view):
    return [view.once(labelling)] if view.of(Attack) else []


def prospects(view):
    accepted = frozenset(literal for literal in view.once(labelling) if isinstance(literal, Atom))
    return [accepted] if accepted else []


def limits(view):
    return [[frozenset(view.once(labelling))]] if view.of(Attack) else []
