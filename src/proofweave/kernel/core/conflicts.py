"""The contradictions between the facts and the rules that grounding misses.

Rules see only ground facts, so `a or b` would slip past `:- a` and `:- b`, and `exists x. p(x) and not q(x)` past
`:- p(X), not q(X)`. Here the rules are read as formulas that any stable model satisfies. The reading never supports a
claim, since a rule does not license its contrapositive.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from proofweave.kernel.core.build import conjoin, disjoin, equal, implies, negate, substitute
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.negation_as_failure import whole_predicate
from proofweave.kernel.core.polarity import occurrences, threats
from proofweave.kernel.core.rules_as_formulas import as_formula, body_of, for_all, is_definite
from proofweave.kernel.core.statements import Fact, Rule
from proofweave.kernel.core.terms import NUMERIC, App, Term, Var, applications, conjuncts, is_atom
from proofweave.kernel.core.world import Conflict, World


def any_conflict(world: World) -> Conflict:
    """The world's own conflict, or else a clash between its facts and its rules, read as formulas."""
    if world.conflict is not None or not world.book.premises:
        return world.conflict
    may_be_missed = _strict_rules_may_be_missed(world) or _Restrictions(world).may_be_missed()
    conflict = Facts(world.oracle, as_facts(world)).clash() if may_be_missed else None
    return _through_a_refuted_conclusion(world) if conflict is None else conflict


def _through_a_refuted_conclusion(world: World) -> Conflict:
    """With `ok :- not barred` and `not ok`, the chain may not take `barred` as false: the rule would give `ok`.

    The facts may overrule such a rule by themselves, so only a clash that the chain adds counts.
    """
    rules = {one: rule for one in world.book.of_kind("rule") if (rule := one.sentence.rules[0]).negative and rule.heads}
    facts = world.facts.facts
    stated = [fact for fact in facts if fact.origin != "step"] if rules else []
    deniable = {symbol_of(atom) for fact in stated for atom, positive in occurrences(fact.term) if not positive}
    formulas = [
        replace(one.fact, term=as_formula(rule)) for one, rule in rules.items() if symbol_of(rule.heads[0]) in deniable
    ]
    if not formulas or len(stated) == len(facts):
        return None
    conflict = Facts(world.oracle, [*facts, *formulas]).clash()
    return conflict if conflict is not None and Facts(world.oracle, [*stated, *formulas]).clash() is None else None


def conflict_with(world: World, *formulas: Term) -> Conflict:
    """What excludes the formulas, whether or not grounding sees it."""
    return world.assuming(*formulas).kept(any_conflict)


def as_facts(world: World) -> list[Fact]:
    """The facts, and the rules as formulas."""
    strict = (replace(one.fact, term=as_formula(one.sentence.rules[0])) for one in world.book.strict_rules)
    restrictions = _Restrictions(world)
    return [*world.facts.facts, *strict, *(restrictions.facts() if restrictions.may_be_missed() else ())]


def _strict_rules_may_be_missed(world: World) -> bool:
    rules, facts = [premise.sentence.rules[0] for premise in world.book.strict_rules], world.facts
    # Only a constraint, or a conclusion that the classical facts speak of, can end in a contradiction.
    if all(rule.heads and isinstance(rule.heads[0], App) and not facts.mentions(rule.heads[0]) for rule in rules):
        return False
    reads_values = any(part.sort in NUMERIC for rule in rules for part in applications(*rule.tests, *rule.defined))
    reads_atoms = any(world.is_linked(atom) for rule in rules for atom in rule.positive)
    is_indefinite = reads_atoms and not all(is_definite(fact.term) for fact in facts.facts)
    return reads_values or is_indefinite or bool(world.representatives.loose)


class _Restrictions:
    """The rules that can leave no stable model, if a `not` is among them, with Clark's completion of what it denies.

    What a rule with `not` concludes is no classical fact. So its predicate `ok` has a twin here, `«ok»`, which holds of
    what is in the stable model.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._rules = {premise: premise.sentence.rules[0] for premise in world.book.restrictive}

    @cached_property
    def _denied(self) -> set[str]:
        """The predicates under a `not`, and all that they depend on."""
        return self._world.book.below(symbol_of(atom) for rule in self._rules.values() for atom in rule.negative)

    @cached_property
    def _supplied(self) -> set[str]:
        return self._world.book.spoken_of(("default", "chance", "abducible"), denied=False)

    @cached_property
    def _twinned(self) -> set[str]:
        heads = (head for rule in self._rules.values() if rule.negative for head in rule.heads)
        return self._world.book.above(map(symbol_of, heads))

    def may_be_missed(self) -> bool:
        """Whether the facts leave open which instances apply, or may deny an atom that another logic was to supply."""
        world = self._world
        if not self._rules:
            return False
        linked = [atom for rule in self._rules.values() for atom in rule.body if world.is_linked(atom)]
        if world.representatives.loose or not all(is_definite(one.term) for one in world.facts.about(conjoin(linked))):
            return True
        if any(one.unsettled and one.premise in self._rules for one in world.ground.of_kind("rule")):
            return True
        risks = threats(fact.term for fact in world.facts.facts)
        return any(True in risks.get(symbol, ()) for symbol in self._denied & self._supplied)

    def facts(self) -> Iterator[Fact]:
        """Each is credited to a rule that calls for it."""
        seen: set[str] = set()
        for premise, rule in self._rules.items():
            formulas = [as_formula(rule.mapped(self._in_model))]
            for atom in (*rule.heads, *rule.body):
                if symbol_of(atom) not in seen:
                    seen.add(symbol_of(atom))
                    formulas += self._bounds(whole_predicate(atom))
            yield from (replace(premise.fact, term=formula) for formula in formulas)

    def _in_model(self, term: Term) -> Term:
        return replace(term, name=f"«{term.name}»") if is_atom(term) and term.symbol in self._twinned else term

    def _bounds(self, pattern: Term) -> Iterator[Term]:
        """A stable model has what the facts give of a predicate, and beyond that only what a rule derives."""
        in_model, symbol = self._in_model(pattern), symbol_of(pattern)
        if in_model != pattern:
            yield for_all(implies(pattern, in_model))
        if symbol in self._denied and (given := self._given(pattern)) != in_model:
            rules = (rule for rule in self._rules.values() if rule.heads and symbol_of(rule.heads[0]) == symbol)
            ways = (_deriving(pattern, rule.mapped(self._in_model)) for rule in rules)
            yield for_all(implies(in_model, disjoin((given, *ways))))

    def _given(self, pattern: Term) -> Term:
        """Where it may hold without a rule: at the stated atoms, or anywhere if a formula or a logic may give it."""
        symbol, stated = symbol_of(pattern), list[Term]()
        if symbol in self._supplied:
            return pattern
        for part in (part for fact in self._world.facts.about(pattern) for part in conjuncts(fact.term)):
            if symbol_of(part) == symbol:
                stated.append(conjoin(map(equal, pattern.args, part.args)))
            elif any(positive and symbol_of(atom) == symbol for atom, positive in occurrences(part)):
                return pattern
        return disjoin(stated)


def _deriving(pattern: Term, rule: Rule) -> Term:
    """`exists y. r(x0, y)`, for the pattern `q(x0)` and the rule `q(X) :- r(X, Y)`."""
    pairs = list(zip(pattern.args, rule.heads[0].args, strict=True))
    places = {arg.index: place for place, arg in pairs if isinstance(arg, Var)}
    applies = substitute(conjoin((*(equal(*pair) for pair in pairs), body_of(rule))), places)
    return negate(for_all(negate(applies), but=pattern.free))
