"""Whether the documentation forbids `supported` for a case.

The judge is one-sided. It grants a claim on the most generous reading of each logic, and objects only on the most
cautious one, so a case with no objection need not be supported.
"""

from itertools import product

from reference import admission
from reference.cases import Premise, Step
from reference.logics import LOGICS, abduction, defaults, graphs, probability
from reference.statements import (
    Atom,
    Closed,
    Compare,
    Let,
    Not,
    Possible,
    Probability,
    Term,
    conjuncts,
    find,
    is_literal,
    opposite,
)
from reference.view import View
from reference.worlds import Silent, entails

NOTHING = frozenset()


class Objection(Exception):
    """Why a claim may not be verified."""


def suspected(view, logic):
    """The atoms that `logic` may not take as absent, because another gives reason to expect them."""
    found = set()
    for other in LOGICS:
        for atoms in view.once(other.prospects) if other is not logic else ():
            found |= view.closure([*sorted(atoms, key=str), *view.facts]) or atoms
    return found


def grounds(view, logic, part):
    """The sets of literals on which one logic could rest a claim: none if it cannot support it."""
    outcomes = view.once(logic.outcomes)
    symbols = {atom.symbol for atom in find(Atom, part)}
    target = view.canonical(part) if is_literal(part) else None
    if not outcomes or (target and not all(target in outcome for outcome in outcomes)):
        return set()
    blocked = set() if logic is graphs else set(map(Not, suspected(view, logic)))  # out is not the same as absent
    usable = [
        {literal: clear for literal, ways in outcome.items() if (clear := {w for w in ways if not w & blocked})}
        for outcome in outcomes
    ]
    if target:
        return set().union(*(o[target] for o in usable)) if all(target in o for o in usable) else set()
    relevant = [[literal for literal in o if find(Atom, literal)[0].symbol in symbols] for o in usable]
    return {NOTHING} if all(entails(literals + view.strict, part) for literals in relevant) else set()


def support(view, earlier, part):
    """The sets of literals on which any logic could rest a claim. `earlier` is the view without the chain's claims."""
    ways = set().union(*(grounds(view, logic, part) for logic in LOGICS))
    if not ways and view.stated:
        ways = grounds(earlier, abduction, part)
    if not ways:
        raise Objection("no logic supports it")
    if is_literal(part) and opposite(view.canonical(part)) in defaults.accepted(view):
        raise Objection("its opposite is accepted by default")
    return ways


def check_possible(view, formula):
    if not view.fits([formula]):
        raise Objection("the facts or the rules exclude it")
    for logic in LOGICS:
        for choices in logic.limits(view):
            open_choices = [choice for choice in choices if view.fits(choice)]
            if open_choices and not any(view.fits([formula, *choice]) for choice in open_choices):
                raise Objection("the chances or the attacks exclude it")


class Chain:
    """The claims that stand so far on one set of premises, and what they take for granted."""

    def __init__(self, case, premises, trusted):
        self.premises, self.threshold = premises, case.policy.probability_threshold
        self.trusted = trusted
        self.claims = (*(step.claim for step in case.steps), case.goal)
        self.aliases, self.stated, self.events, self.granted = [], [], [], {NOTHING}

    def view(self, stated, more=()):
        return View([*self.premises, *more], self.claims, (*self.aliases, *stated), self.trusted)

    def objection(self, step):
        """Why the step may not be verified. If there is no reason, it joins the chain."""
        try:
            for part in conjuncts(step.claim):
                self.add_or_keep_apart(part, step)
        except Objection as objection:
            return str(objection)
        return None

    def add_or_keep_apart(self, part, step):
        """A step, unlike the goal, may say "not derivable" of an atom that is not closed. That yields no fact."""
        try:
            self.add(part, step.bridge)
        except Objection:
            if step.id == "goal" or step.bridge or find(Let | Possible | Probability, part):
                raise
            closed = [Premise("", Closed(atom.symbol)) for atom in find(Atom, part)]
            view, earlier = (self.view(stated, closed) for stated in (self.stated, []))
            if view.known is None:
                raise
            self.grant(view, part, support(view, earlier, part))

    def add(self, part, bridge):
        view = self.view(self.stated)
        earlier = self.view([]) if self.stated else view
        if view.known is None or not admission.is_coherent(earlier):
            raise Objection("the premises are inconsistent")
        if isinstance(part, Let):
            self.aliases.append(Compare("=", part.name, part.value))
        elif isinstance(part, Possible):
            check_possible(view, part.formula)
        elif find(Probability, part):
            if not (probability.bears_out(earlier, part) or probability.bears_out(view, part)):
                raise Objection("the probability is another, or there is none")
        elif not view.follows(part):
            self.grant(view, part, self.ways(view, earlier, part, bridge))
            self.stated.append(part)

    def ways(self, view, earlier, part, bridge):
        if entails(view.strict, part):
            return {NOTHING}
        events = [*self.events, part]
        views = (earlier, self.view([claim for claim in self.stated if claim not in events]))
        if bridge and self.threshold and any(probability.reaches(one, events, self.threshold) for one in views):
            self.events = events
            return {NOTHING}
        return support(view, earlier, part)

    def grant(self, view, part, ways):
        together = {old | new for old, new in product(self.granted, ways)}
        together = {taken for taken in together if view.fits([part, *taken])}
        if not together:
            raise Objection("what the chain takes for granted does not fit the facts")
        self.granted = together


def first_objection(case, premises):
    """The first claim that stands on no set of these premises that may be used together, and why."""
    chains = [
        Chain(case, kept, trusted)
        for trusted in admission.trusted(case)
        for together in admission.compatible_sets(premises)
        for kept in admission.survivors(together, trusted)
    ]
    for step in (*case.steps, Step("goal", case.goal)):
        objections = [chain.objection(step) for chain in chains]
        if all(objections):
            return f"{step.id}: {objections[0] if objections else 'the premises are inconsistent'}"
    return None


def readings(case):
    """Lists of premises, on one of which a supported case must stand, with a note that says which they are."""
    premises = admission.in_force(case)
    yield [premises], ""
    own = [premise for premise in premises if premise not in case.policy.premises]
    if case.operator and any(premise != admission.unscoped(premise) for premise in own):
        rules = [premise for premise in premises if premise not in own]
        groups = admission.compatible_sets(premises)
        choices = [[*rules, *(admission.unscoped(one) for one in own if one in group)] for group in groups]
        yield choices, ", without the case's own contexts and periods"
    granted = admission.admissible(case)
    if granted != premises and not any(p.label.defeasible for p in granted):
        view = View(granted, ())
        if view.known is not None and admission.has_stable_model(view):
            yield [granted], ", once the assumptions are granted"


def check_sorts(premises):
    """Worlds keep statements and values apart, so they say nothing where the premises use one symbol as both."""
    statements = tuple(premise.formula for premise in premises)
    if {atom.symbol for atom in find(Atom, statements)} & {term.symbol for term in find(Term, statements)}:
        raise Silent


def objection(case):
    """Why the case may not be `supported`, or None. Raises `Silent` where the reference cannot tell."""
    check_sorts(admission.in_force(case))
    for choices, note in readings(case):
        found = [first_objection(case, premises) for premises in choices]
        if all(found):
            return found[0] + note
    return None
