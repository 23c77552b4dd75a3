"""Defaults: every argument is built, and the grounded extension is bounded from both sides.

The documentation does not settle every attack, so each is *sure* or merely *arguable*. The most that could be accepted
answers its sure attackers by any attack; the least answers all its attackers by sure ones.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

from reference.programs import answer_sets, subsets
from reference.statements import Abducible, Atom, Chance, Default, Not, opposite
from reference.worlds import Silent, entailed

MAX_ARGUMENTS = 40


class Argument(NamedTuple):
    """`last` holds the premises of its last defaults, and `links` each conclusion on the way with its own `last`."""

    conclusion: object
    last: frozenset = frozenset()
    links: frozenset = frozenset()


def inferences(view, situation, rules):
    """Each ground default and rule, as its premise (None for a rule), conditions and conclusion."""
    found = [(None, rule.present, rule.head) for rule in rules if rule.head]
    for premise in view.of(Default):
        for default in view.instances(premise.formula):
            clause = view.clause(default.head, default.body)
            if clause and clause.tests <= situation:
                found.append((premise, clause.present | set(map(Not, clause.absent)), clause.head))
    return found


def extend(premise, conclusion, parts):
    last = frozenset([premise]) if premise else frozenset().union(*(part.last for part in parts))
    links = frozenset().union(*(part.links for part in parts))
    return Argument(conclusion, last, links | {(conclusion, last)}) if last else Argument(conclusion)


def arguments(view, steps, model):
    """The arguments that use a default, do not go round in a circle, and conclude nothing that the facts refute."""
    literals = {literal for _, conditions, _ in steps for literal in conditions}
    negative = entailed(view.facts, [literal for literal in literals if isinstance(literal, Not)])
    refuted = {head for head in {head for _, _, head in steps} if not view.fits([head])}
    found = {Argument(literal) for literal in (*model, *negative)}
    while len(found) <= MAX_ARGUMENTS:
        built = {
            extend(premise, head, parts)
            for premise, conditions, head in steps
            for parts in product(*([a for a in found if a.conclusion == condition] for condition in conditions))
            if head not in refuted and not any(head == link for part in parts for link, _ in part.links)
        }
        if built <= found:
            return [argument for argument in found if argument.last]
        found |= built
    raise Silent


def beats(view, winner, loser):
    beaten = set(winner.beats)
    for _ in view.premises:
        beaten |= {name for premise in view.premises if premise.id in beaten for name in premise.beats}
    return loser.id in beaten


def weaker(view, one, other):
    """Whether one default is the weaker of two, or None where that is arguable."""
    if (one.id in view.trusted) != (other.id in view.trusted):
        return False if one.id in view.trusted else ranked_below(view, one, other) or None
    return ranked_below(view, one, other)


def ranked_below(view, one, other):
    below, above = beats(view, other, one), beats(view, one, other)
    if below or above:
        return None if below and above else below
    mine, theirs = one.label.priority, other.label.priority
    if (mine is None) != (theirs is None):
        return None if mine is None else False
    return (mine or 0) < (theirs or 0)


def attacks(view, found):
    """The sure attacks, and all the attacks, as the attackers of each argument."""
    clash = cache(lambda one, other: one == opposite(other) or (one != other and not view.fits([one, other])))
    sure, every = ({argument: set() for argument in found} for _ in range(2))
    for attacker, target in product(found, found):
        for conclusion, last in target.links:
            if not clash(attacker.conclusion, conclusion):
                continue
            verdicts = {weaker(view, mine, theirs) for mine in attacker.last for theirs in last}
            if verdicts != {True}:
                every[target].add(attacker)
            if verdicts == {False}:
                sure[target].add(attacker)
    return sure, every


def grounded(threats, answers):
    """The least set that holds each argument whose every threat one of its members answers."""
    accepted = set()
    while new := {a for a in threats if all(answers[threat] & accepted for threat in threats[a])} - accepted:
        accepted |= new
    return {argument.conclusion for argument in accepted}


def models(view, situation):
    """The stable models of the rules. Whether another logic can save rules that have none is left open."""
    rules = view.rules_in(situation)
    found = answer_sets(rules, view.known)
    heads = {head for _, _, head in inferences(view, situation, []) if isinstance(head, Atom)}
    for premise in view.of(Abducible | Chance) if not found else ():
        supplied = premise.formula.heads if isinstance(premise.formula, Chance) else [premise.formula.head]
        heads |= {view.canonical(atom) for head in supplied for atom in view.instances(head)}
    if not found and any(answer_sets(rules, view.known | chosen) for chosen in subsets(heads)):
        raise Silent
    return found


def bounds(view):
    """The least and the most that is accepted, in each situation and stable model."""
    found = []
    for situation in view.situations if view.of(Default) else []:
        for model in models(view, situation):
            rules = [rule for rule in view.rules_in(situation) if not rule.absent & model]
            sure, every = attacks(view, arguments(view, inferences(view, situation, rules), model))
            found.append((grounded(every, sure), grounded(sure, every)))
    return found


def outcomes(view):
    return [{literal: {frozenset()} for literal in most} for _, most in view.once(bounds)]


def accepted(view):
    """The literals that are accepted beyond doubt, also among the arguments that start from the facts alone."""
    if not view.once(bounds):
        return set()
    proved = arguments(view, inferences(view, frozenset(), view.strict_rules), view.known)
    sure, every = attacks(view, proved)
    return grounded(every, sure).intersection(*(least for least, _ in view.once(bounds)))


def prospects(view):
    atoms = frozenset(literal for literal in accepted(view) if isinstance(literal, Atom))
    return [atoms] if atoms else []


def limits(view):
    """None: an exception to a default is still possible."""
    return []
