"""Quantities of individuals that have no name.

A logic gives `prob(p(x))` a value for each named individual. For any other it would be an unknown number, so that
`exists x. prob(p(x)) > 0.9` could stand beside `0.5::p(X)`. The facts must therefore have a model in which every
individual has its true values: a named one, or a new one of whom nothing is known.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from proofweave.kernel.core.basis import NO_BASIS
from proofweave.kernel.core.build import conjoin, disjoin, equal, forall
from proofweave.kernel.core.conflicts import as_facts
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Logic
from proofweave.kernel.core.relevance import Relevance
from proofweave.kernel.core.rulebook import Rulebook
from proofweave.kernel.core.statements import Fact, Premise, Sentence
from proofweave.kernel.core.terms import OBJ, App, Forall, Term, Var, leaves, prefix, subterms
from proofweave.kernel.core.values import equations, quantities
from proofweave.kernel.core.world import World

_NEWCOMERS = tuple(App(f"«someone {n}»", OBJ) for n in (1, 2, 3))


def confirm_values(premises_only: World, logics: Sequence[Logic], facts: Sequence[Fact]) -> None:
    """Raise `Undecided` unless `facts` can hold while the quantities in the premises have their true values."""
    book, queries = premises_only.book, premises_only.problem.queries
    asking = [one for one in book.all_premises if any(x.free and x.name in queries for x in one.sentence.parts)]
    if not (asking and book.premises):
        return
    has_functions = any(part.sort == OBJ and part.free for part in book.parts)
    if book.named and not has_functions and all(_is_universal(fact.term) for fact in facts):
        return  # any model can be cut down to the named individuals
    anyone = Var(-1, OBJ)
    named = [equal(anyone, one) for one in book.named]
    others = _newcomers(premises_only, logics, [premise.sentence for premise in asking], anyone)
    everyone = Fact("", forall(anyone, disjoin((*named, *others))), NO_BASIS, "fol", "supposed")
    world = premises_only.extended(facts[len(premises_only.given) :])
    if _presumes(world, asking) or Facts(world.oracle, [*as_facts(world), everyone]).clash() is not None:
        error = Undecided("they depend on a probability of an individual that has no name")
        error.about = tuple(premise.id for premise in asking)
        raise error


def _presumes(world: World, asking: Sequence[Premise]) -> bool:
    """Whether a default or a hypothesis was taken that such a value could overturn, as by an exception."""
    presumed = conjoin(fact.term for fact in world.given if fact.basis.defaults or fact.basis.hypotheses)
    symbols = Relevance(world).bearing_on(presumed)
    parts = (part for premise in asking for part in premise.sentence.parts)
    return any(part.free and part.name in world.problem.queries and part.symbol in symbols for part in parts)


def _is_universal(formula: Term) -> bool:
    """Whether it has no `exists`, however that is written."""
    return all(
        _is_universal(prefix(leaf)[1])
        if positive and isinstance(leaf, Forall)
        else not any(isinstance(part, Forall) for part in subterms(leaf))
        for leaf, positive in leaves(formula)
    )


def _newcomers(world: World, logics: Sequence[Logic], asking: Sequence[Sentence], anyone: Var) -> Iterator[Term]:
    """For each newcomer whose values can be found: that `anyone` is that one, with those values."""
    naming = Sentence("formula", "", conjoin(equal(anyone, one) for one in _NEWCOMERS))
    claims = [*(step.sentence for step in world.problem.claims), naming]
    book = Rulebook(world.book.all_premises, claims, world.problem.also_named)
    wider = World(world.problem, world.oracle, book, world.given)
    wanted = quantities(wider, logics, asking) if wider.conflict is None else {}
    for newcomer in _NEWCOMERS if wanted else ():
        with suppress(Undecided):
            values = [logic.value(wider, one) for one, logic in wanted.items() if newcomer in subterms(one)]
            taken = (formula for value in values for formula in value.commitments)
            yield conjoin((equal(anyone, newcomer), *(fact.term for fact in equations(values)), *taken))
