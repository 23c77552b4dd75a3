"""`possible(f)`: a model of the facts and of f that no logic objects to.

Each objection is something that a logic supports. It is added to the facts, and another model is sought.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from proofweave.kernel.core.basis import Basis, join
from proofweave.kernel.core.build import conjoin, disjoin, equal, forall, negate, signed
from proofweave.kernel.core.conflicts import any_conflict
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.grounding import ANYONE, symbol_of
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Claim, Logic
from proofweave.kernel.core.negation_as_failure import demands, only, whole_predicate
from proofweave.kernel.core.outcome import Outcome, ancestry
from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.refutations import refuted
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.rules_as_formulas import as_formula
from proofweave.kernel.core.statements import Fact, Step
from proofweave.kernel.core.terms import OBJ, Forall, Term, Var, applications, is_atom, leaves, signature
from proofweave.kernel.core.unseen import refuse_unseen_rivals
from proofweave.kernel.core.witnesses import witnessed
from proofweave.kernel.core.world import World

_MAX_OBJECTIONS = 256
_NO_WITNESS = "it may need an individual or a number that the premises do not name"


def impossible(logics: Logics, step: Step) -> Outcome | None:
    """The refutation of the step's formula, unless it fits the premises of every logic."""
    world, formula = logics.world, step.sentence.formula
    if (conflict := any_conflict(world.assuming(formula))) is not None:
        return refuted(world, step, _firmest(world, formula, conflict))
    if not logics.in_play:
        return None
    ground = _ground(logics, formula)
    if outcome := _ruled_out(logics, step, ground):
        return outcome
    if _breaks_a_rule(world, ground):
        raise Undecided("it denies what a rule with `not` would conclude or require")
    limits = list(_within_reach(world, ground))
    if limits and (outcome := _ruled_out(logics, step, conjoin((ground, *limits)))):
        return outcome
    refuse_unseen_rivals(logics, [ground], counts_chances=False)
    return None


def _firmest(world: World, formula: Term, conflict: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """Strict facts that exclude the formula, if they are enough, and otherwise `conflict`."""
    if all(fact.basis.strict for fact in conflict):
        return conflict
    return world.without({fact for fact in world.given if not fact.basis.strict}).strictly_against(formula) or conflict


def _breaks_a_rule(world: World, formula: Term) -> bool:
    """A stable model satisfies each rule, read as a formula. So `a and not b and not c` breaks `c :- a, not b`."""
    rules = {premise: premise.sentence.rules[0] for premise in world.book.of_kind("rule")}
    if not any(rule.negative for rule in rules.values()):
        return False
    general = [replace(premise.fact, term=as_formula(rule)) for premise, rule in rules.items()]
    return Facts(world.oracle, [*world.assuming(formula).facts.facts, *general]).clash() is not None


def _ruled_out(logics: Logics, step: Step, ground: Term) -> Outcome | None:
    """The step's refutation, if the logics object to every model of `ground`.

    `ground` is the step's formula, or a stronger one. To rule out a stronger one proves nothing, and raises
    `Undecided`.
    """
    world, formula = logics.world, step.sentence.formula
    if ground != world.canonical(formula) and any_conflict(world.assuming(ground)) is not None:
        raise Undecided(_NO_WITNESS)
    objections: list[Fact] = []
    conditions = chain(_supplied_conditions(logics, ground), _constraints(world.assuming(ground)))
    while objection := next(conditions, None) or _objection(logics, ground, objections):
        objections.append(objection)
        conflict = any_conflict(world.extended(objections).assuming(ground))
        if conflict is not None and ground != world.canonical(formula):
            raise Undecided(_NO_WITNESS)
        if conflict is not None:
            outcome = refuted(world, step, conflict)
            involved = [fact for fact in ancestry(conflict) if fact in objections]
            return replace(outcome, logic=(involved or objections)[-1].logic)
        if len(objections) > _MAX_OBJECTIONS:
            raise Undecided("too many of the ways for it to hold had to be ruled out")
    return None


def _ground(logics: Logics, formula: Term) -> Term:
    """The formula, with named witnesses for what it says exists of the other logics' predicates."""
    world = logics.world

    def has_witness(part: Term) -> bool:
        existential = (leaf for leaf, positive in leaves(part) if isinstance(leaf, Forall) and not positive)
        return any(symbol in world.book.vocabulary for leaf in existential for symbol in signature(leaf).symbols)

    if not has_witness(formula):
        return world.canonical(formula)
    ground = witnessed(world, formula, ANYONE).term
    if has_witness(ground) or world.assuming(ground).conflict is not None:
        raise Undecided("what it says exists cannot be put to the rules")
    return ground


def _within_reach(world: World, formula: Term) -> Iterator[Term]:
    """Formulas that keep a model to the atoms and the probabilities that the logics can be asked about.

    Without them, an individual with no name could have a closed predicate, or any probability.
    """
    general = [part for part in applications(*_tied(world, formula)) if part.free]
    closed = (whole_predicate(part) for part in general if is_atom(part) and part.name in world.book.closed)
    for pattern in dict.fromkeys(closed):
        members = dict.fromkeys((*world.atoms, *world.ground.defining))
        yield only(pattern, (atom for atom in members if symbol_of(atom) == symbol_of(pattern)))
    if any(part.name in world.problem.queries for part in general):
        anyone = Var(0, OBJ)
        yield forall(anyone, disjoin(equal(anyone, one) for one in world.book.named))


def _tied(world: World, formula: Term) -> list[Term]:
    """The formula and the facts tied to it. A step that only repeats the premises ties nothing."""
    claims = {step.id for step in world.problem.claims if step.sentence.kind == "formula"}
    return [formula, *(one.term for one in world.facts.about(formula) if not (one.id in claims and one.basis.strict))]


def _at_stake(world: World, formula: Term) -> list[Term]:
    return [atom for part in _tied(world, formula) for atom, _ in occurrences(part) if is_atom(atom)]


def _by_logic(logics: Logics, atoms: Sequence[Term]) -> dict[Logic, list[Term]]:
    """For each logic, its ground atoms that these, which may have variables, could be."""
    world = logics.world
    atoms = list(map(world.canonical, atoms))
    mentioned = dict.fromkeys(atom for atom in atoms if not atom.free)
    loose = world.representatives.loose.keys()
    symbols = {symbol_of(atom) for atom in atoms if atom.free or not loose.isdisjoint(atom.args)}
    return {logic: logic.atoms(world, mentioned, symbols) for logic in logics.in_play}


def _supplied_conditions(logics: Logics, formula: Term) -> Iterator[Fact]:
    """Facts that other logics support, and that the rules for the formula's atoms have as conditions."""
    world = logics.world
    at_stake = _at_stake(world, formula)
    constrained = [atom for rule in world.book.rules("rule") if not rule.heads for atom in rule.positive]
    conditions = [atom for atom in demands(world, [*at_stake, *constrained], ["rule"]) if atom not in at_stake]
    for logic, atoms in _by_logic(logics, conditions).items():
        if "rule" not in logic.kinds:
            yield from filter(None, (_against(logics, logic, [negate(x)]) for x in atoms if x not in world.atoms))


def _constraints(world: World) -> Iterator[Fact]:
    """Each constraint that requires an atom which some logic may give, as a formula.

    As a fact it ties that atom to the claim, so that its logic is asked about it.
    """
    for instance in world.ground.of_kind("rule"):
        rule = instance.rule
        if not rule.heads and rule.negative and all(atom in world.ground.defining for atom in rule.negative):
            yield replace(instance.premise.fact, term=as_formula(rule))


def _objection(logics: Logics, formula: Term, earlier: Sequence[Fact]) -> Fact | None:
    """What some logic has against one model of the formula, the facts and the `earlier` objections."""
    world = logics.world
    objected = world.extended(earlier) if earlier else world
    assumed = objected.assuming(formula)
    at_stake = _at_stake(objected, formula)
    asked = _by_logic(logics, at_stake)
    ground = dict.fromkeys(world.canonical(atom) for atom in at_stake if not atom.free)
    inputs = [atom for atom in ground if symbol_of(atom) in world.book.vocabulary and world.book.may_lack_models]
    if not (any(asked.values()) or inputs):
        return None
    model = world.oracle.satisfiable([fact.term for fact in assumed.facts.facts]).model
    if model is None:
        raise Undecided("there is no model of it to put to the other logics")
    for logic, own in asked.items():
        scenario = [signed(atom, model.value(atom, {})) for atom in dict.fromkeys(own) if atom not in world.atoms]
        if objection := _against(logics, logic, scenario):
            return objection
    return _unstable(assumed, [signed(atom, model.value(atom, {})) for atom in inputs if atom not in assumed.atoms])


def _unstable(world: World, scenario: Sequence[Term]) -> Fact | None:
    """That these literals cannot all hold, if with them as facts the rules have no stable model."""
    if not any(map(is_atom, scenario)) or (conflict := world.assuming(*scenario).conflict) is None:
        return None
    formula = negate(conjoin(scenario))
    basis = join([Basis(closed_world=frozenset([world.show(formula)])), *(fact.basis for fact in conflict)])
    return Fact(world.show(formula), formula, basis, "lp", "derived", conflict)


def _against(logics: Logics, logic: Logic, scenario: list[Term]) -> Fact | None:
    """The logic's objection to a model: that some literals of `scenario` cannot all hold. None is named needlessly."""

    def denial(group: Sequence[Term]) -> Fact | None:
        formula = negate(conjoin(group))
        outcome = logic.check(logics, Claim(formula))
        if outcome.takes.closed_world:  # any other objection counts, even if a third logic is in conflict with it
            outcome = logics.dispute(logic, formula, outcome) or outcome
        if not outcome.stands:
            return None
        return Fact(logics.world.show(formula), formula, outcome.basis, logic.name, "derived", outcome.uses)

    if single := next(filter(None, (denial([literal]) for literal in scenario)), None):
        return single
    if len(scenario) < 2 or (found := denial(scenario)) is None:
        return None
    for literal in list(scenario):
        rest = [other for other in scenario if other is not literal]
        if smaller := denial(rest):
            scenario, found = rest, smaller
    return found
