"""Rivals that grounding cannot see, because the facts force their conditions without naming them.

With `exists x. p(x)`, the default `p(X) => e` has no instance. Yet it applies to someone, so `e` is not absent.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from proofweave.kernel.core.basis import NO_BASIS
from proofweave.kernel.core.build import conjoin, equal, negate, signed
from proofweave.kernel.core.conflicts import conflict_with
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.negation_as_failure import absences, demands, may_hide_atoms, whole_predicate
from proofweave.kernel.core.polarity import occurrences, threats
from proofweave.kernel.core.relevance import Relevance
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.rules_as_formulas import as_formula
from proofweave.kernel.core.statements import Fact, Kind, Premise, Rule
from proofweave.kernel.core.terms import Not, Term, conjuncts, is_atom, unsigned
from proofweave.kernel.core.world import World

_KINDS: tuple[Kind, ...] = ("rule", "default", "chance")


def refuse_unseen_rivals(logics: Logics, taken: Sequence[Term], *, counts_chances: bool) -> None:
    """Raise `Undecided` if the facts force a condition from which a rule, default or chance could contradict `taken`.

    Unless it `counts_chances`, only those that are certain do.
    """
    world, everything = logics.world, conjoin(taken)
    has_rivals = len(world.book.of_kind(*_KINDS)) > len(world.book.strict_rules)
    if not (has_rivals and world.linked and may_hide_atoms(world)):
        return
    patterns = demands(world, _threatening(world, everything), _KINDS)
    if not any(map(world.is_linked, patterns)):
        return
    rivals = logics.rivals(everything)
    unseen = absences(world, patterns, [*rivals.suspects(), *conjuncts(everything)])
    if not unseen or conflict_with(world, *taken) is not None:
        return
    likely = rivals.suspects() if counts_chances and conflict_with(world, *rivals.suspects()) is None else []
    if not (any(conflict_with(world, *some, *unseen) for some in (taken, likely)) or rivals.exclude(unseen)):
        return
    supposed = (Fact("", one, NO_BASIS, "fol", "supposed") for one in (*taken, *rivals.accepted()))
    rules = _at_their_boldest(world, patterns, counts_chances=counts_chances)
    if Facts(world.oracle, [*world.facts.facts, *supposed, *rules]).clash() is not None:
        raise Undecided("the classical premises imply that a rule, default or chance opposes it, but not which")


def _threatening(world: World, formula: Term) -> Iterator[Term]:
    """Patterns for the literals that could contradict the formula, directly or by way of facts and rules."""
    for atom, positive in occurrences(formula):
        if is_atom(atom):
            yield world.canonical(signed(whole_predicate(atom) if atom.free else atom, not positive))
    bearing, risks = Relevance(world).bearing_on(formula), threats(fact.term for fact in world.facts.facts)
    for head in (head for rule in world.book.rules(*_KINDS) for head in rule.heads):
        symbol, holds = symbol_of(unsigned(head)), not isinstance(head, Not)
        if symbol in bearing and (holds in risks.get(symbol, ()) or (holds and symbol in world.constrained)):
            yield signed(whole_predicate(unsigned(head)), holds)


def _at_their_boldest(world: World, patterns: Iterable[Term], *, counts_chances: bool) -> Iterator[Fact]:
    """The constraints and the rules for these literals, as formulas that know no exception and no chance to fail."""
    wanted = {(isinstance(one, Not), symbol_of(unsigned(one))) for one in patterns}
    for premise in world.book.of_kind(*_KINDS):
        for rule in premise.sentence.rules:
            heads = [head for head in rule.heads if (isinstance(head, Not), symbol_of(unsigned(head))) in wanted]
            is_doubtful = bool(rule.chances) and sum(rule.chances) < 1
            if not rule.heads:
                yield replace(premise.fact, term=as_formula(Rule((), rule.positive, rule.negative)))
            elif heads and (counts_chances or not is_doubtful):
                unheard = tuple(map(negate, _heard(world, premise, rule)))
                bold = Rule((conjoin(heads),), rule.positive, tests=unheard)
                yield replace(premise.fact, term=as_formula(bold))


def _heard(world: World, premise: Premise, rule: Rule) -> Iterator[Term]:
    """Equations that pick out the instances already settled: a default that was weighed, or a rule that is blocked."""
    written = [arg for atom in rule.positive for arg in atom.args]
    for instance in (one for one in world.ground.instances if one.premise is premise):
        is_weighed = instance.kind == "default" and all(atom in world.atoms for atom in instance.rule.positive)
        if is_weighed or any(atom in world.atoms for atom in instance.rule.negative):
            yield conjoin(map(equal, written, (arg for atom in instance.rule.positive for arg in atom.args)))
