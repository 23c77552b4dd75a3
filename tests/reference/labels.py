"""Random labels and policies for a generated case, and attempts to get round an operator's policy."""

from dataclasses import replace

from reference.cases import Label, Premise
from reference.statements import FORMULAS, Abducible, Atom, Chance, Closed, Declare, Default, find, is_ground

CONTEXTS = ("adult", "child")
SOURCES = ("guide", "guide", "guide", "forum")
PERIODS = ((None, "2020-12-31"), ("2021-01-01", None), ("2020-12-31", "2021-06-30"))


def relabel(premise, **fields):
    return replace(premise, label=replace(premise.label, **fields))


def priorities(premise, rng):
    ranked = isinstance(premise.formula, Default | Abducible) or premise.label.defeasible
    return relabel(premise, priority=rng.randint(1, 3)) if ranked else premise


def defeasible(premise, rng):
    chance = 0.85 if isinstance(premise.formula, Atom) else 0.3
    classical = isinstance(premise.formula, FORMULAS) and not isinstance(premise.formula, Declare)
    return relabel(premise, defeasible=True) if classical and rng.random() < chance else premise


def contexts(premise, rng):
    return relabel(premise, context=rng.choice(CONTEXTS)) if rng.random() < 0.4 else premise


def periods(premise, rng):
    first, last = rng.choice(PERIODS)
    return relabel(premise, valid_from=first, valid_until=last) if rng.random() < 0.4 else premise


def sources(premise, rng):
    own, labelled = rng.choice([(True, False), (False, True), (True, True)])
    premise = replace(premise, source=rng.choice(SOURCES) if own else None)
    return relabel(premise, source=rng.choice(SOURCES) if labelled else None)


def doubts(premise, rng):
    if rng.random() < 0.3:
        return relabel(premise, **rng.choice([{"confidence": 0.4}, {"confidence": 0.9}, {"modality": "reported"}]))
    return premise


def assumptions(premise, rng):
    return replace(premise, assumed=True) if rng.random() < 0.25 else premise


LABELLERS = {  # the share of cases that get each, and the limits that a policy may then set
    defeasible: (0.1, [{}]),
    priorities: (0.25, [{}]),
    contexts: (0.08, [{}, {}, {"context": "adult"}]),
    periods: (0.06, [{}, {"as_of": "2020-12-31"}, {"as_of": "2021-01-01"}]),
    sources: (0.05, [{"sources": ("guide",)}]),
    doubts: (0.05, [{}, {"min_confidence": 0.5}]),
    assumptions: (0.08, [{}]),
}


def evasion(rules, rng):
    """A premise that restates one of the policy's on better terms, or redefines one of its symbols."""
    rule = rng.choice(rules)
    ranked = [premise for premise in rules if isinstance(premise.formula, Abducible | Default | Chance)]
    atoms = [atom for atom in find(Atom, tuple(rules)) if is_ground(atom)]
    if atoms and rng.random() < (0.3 if ranked else 0.8):
        atom = rng.choice(atoms)
        return Premise("own", rng.choice([Closed(atom.symbol), Abducible(atom), Chance(("0.9",), (atom,))]))
    formula = rng.choice(ranked or [rule]).formula
    return Premise("own", formula, label=Label(priority=rng.choice([None, 9])))


def with_policy(case, rng):
    """The case with most of its general premises moved to a policy, which is often an operator's."""
    moved = [
        premise
        for premise in case.premises
        if not premise.assumed and rng.random() < (0.15 if isinstance(premise.formula, Atom) else 0.8)
    ]
    ids = {premise.id for premise in moved}
    rules = tuple(replace(rule, beats=tuple(name for name in rule.beats if name in ids)) for rule in moved)
    own = [premise for premise in case.premises if premise.id not in ids]
    if rules and rng.random() < 0.6:
        own.append(evasion(rules, rng))
    policy = replace(case.policy, premises=rules)
    return replace(case, premises=tuple(own), policy=policy, operator=bool(rules) and rng.random() < 0.8)


def with_labels(case, rng):
    for labeller, (share, limits) in LABELLERS.items():
        if rng.random() < share:
            premises = tuple(labeller(premise, rng) for premise in case.premises)
            case = replace(case, premises=premises, policy=replace(case.policy, **rng.choice(limits)))
    if any(step.bridge for step in case.steps):
        case = replace(case, policy=replace(case.policy, probability_threshold=rng.choice([0.5, 0.85, 0.85, None])))
    return with_policy(case, rng) if rng.random() < (0.4 if find(Abducible, case) else 0.15) else case
