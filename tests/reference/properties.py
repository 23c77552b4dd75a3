"""Changes to a case whose effect on the verdict is known without knowing the verdict.

Each takes a case and a random source, and gives the changed case, or None where it does not apply.
"""

from dataclasses import replace

from reference import admission
from reference.cases import Label, Premise, Step, all_premises, without
from reference.statements import (
    Atom,
    Box,
    Chance,
    Closed,
    Compare,
    Connect,
    Default,
    Modal,
    Not,
    Number,
    Possible,
    Quantify,
    Rule,
    Term,
    Variable,
    find,
    is_ground,
    opposite,
    rewrite,
    walk,
)

BUILT_IN = ("accepted", "start", "end")


def shuffled(case, rng):
    def mixed(premises):
        return tuple(rng.sample(premises, len(premises)))

    policy = replace(case.policy, premises=mixed(case.policy.premises))
    return replace(case, premises=mixed(case.premises), policy=policy)


def renamed(case, rng):
    """The case with new names, in another alphabetical order, for its symbols and ids."""
    old = [part.symbol for part in find(Atom | Term | Closed, case) if part.symbol not in BUILT_IN]
    old += [part.id for part in find(Premise | Step, case)]
    new = {name: f"{rng.choice('bdfgwz')}_{name}" for name in old}

    def rename(part):
        match part:
            case Atom() | Term() | Closed():
                return replace(part, symbol=new.get(part.symbol, part.symbol))
            case Premise():
                return replace(part, id=new[part.id], beats=tuple(map(new.get, part.beats)))
            case Step():
                return replace(
                    part, id=new[part.id], cites=tuple(map(new.get, part.cites)), bridge=new.get(part.bridge)
                )
        return part

    return rewrite(case, rename)


def with_idle_step(case, rng):
    atoms = [atom for atom in find(Atom, tuple(admission.in_force(case))) if is_ground(atom)]
    claim = rng.choice([Compare("<", Number(1), Number(2)), *(Connect("or", atom, Not(atom)) for atom in atoms)])
    position = rng.randint(0, len(case.steps))
    return replace(case, steps=(*case.steps[:position], Step("idle", claim), *case.steps[position:]))


def with_equal_term(case, rng):
    """The case with one argument swapped for a term that an unlabelled premise equates with it."""
    equalities = [
        (premise.formula.left, premise.formula.right)
        for premise in admission.in_force(case)
        if isinstance(premise.formula, Compare) and premise.formula.op == "=" and premise.label == Label()
    ]
    swaps = [
        (atom, replace(atom, args=tuple(new if arg == old else arg for arg in atom.args)))
        for pair in equalities
        for old, new in (pair, pair[::-1])
        for atom in find(Atom, case)
        if old in atom.args and old != new and atom not in find(Atom, tuple(find(Box, case)))
    ]
    if not swaps:
        return None
    before, after = rng.choice(swaps)
    places = [part for part in find(Premise | Step, case) if before in walk(part)]
    place = rng.choice([*places, case.goal] if before in walk(case.goal) else places)
    chances = [{head.symbol for head in chance.heads} for chance in find(Chance, place)]
    others = find(Chance, tuple(premise for premise in all_premises(case) if premise != place))
    if any(head.symbol in symbols for symbols in chances for other in others for head in other.heads):
        return None  # two chances for one event, under two names, are refused as ambiguous

    def swap(node):
        return rewrite(node, lambda part: after if part == before else part)

    if place is case.goal:
        return replace(case, goal=swap(case.goal))
    changed = rewrite(case, lambda part: swap(part) if part == place else part)
    # What restates an operator's premise is known by its spelling, before any equality is in force.
    ids = [[premise.id for premise in admission.admissible(one)] for one in (case, changed)]
    return changed if ids[0] == ids[1] else None


def without_set_aside(case, rng):
    kept = admission.in_force(case)
    ids = {premise.id for premise in all_premises(case) if premise not in kept}
    ids -= {premise.id for premise in all_premises(case) if find(Modal, premise)}  # its boxes could not be read
    return without(case, ids) if ids else None


def negated(case, rng):
    return None if isinstance(case.goal, Possible) else replace(case, goal=opposite(case.goal))


def with_unnamed_condition(case, rng):
    """The case with a fact hidden from grounding: `up` becomes `exists x. met(x)`, and `met(Who)` in each body.

    It applies to a fact that the case uses only as a condition of rules, defaults and chances.
    """
    someone, witness = Variable("x"), Atom("met", (Variable("Who"),))
    facts = [one for one in admission.in_force(case) if isinstance(one.formula, Atom) and one.label == Label()]
    for fact in rng.sample(facts, len(facts)):

        def hide(part, fact=fact):
            if isinstance(part, Rule | Default | Chance) and fact.formula in part.body:
                return replace(part, body=tuple(witness if one == fact.formula else one for one in part.body))
            return replace(part, formula=Quantify("exists", someone, Atom("met", (someone,)))) if part == fact else part

        changed = rewrite(case, hide)
        symbols = {part.symbol for part in find(Atom | Term | Closed, changed)}
        if witness in find(Atom, changed) and fact.formula.symbol not in (*symbols, *BUILT_IN):
            return changed
    return None


KEEP_THE_STATUS = (shuffled, renamed, with_idle_step, with_equal_term)
ON_SUPPORTED = (without_set_aside, negated)


def violation(change, before, after):
    """What is wrong with the two statuses, if anything: `support` is at stake, or only another `status`."""
    if change is without_set_aside:
        return "support" if before == "supported" != after else None
    if change is with_unnamed_condition:
        return "support" if before != "supported" == after else None
    if change is negated:
        return "support" if before == "supported" == after else None
    if before == after:
        return None
    return "support" if "supported" in (before, after) else "status"
