"""The distribution semantics: an event's probability is the exact weight of the worlds in which the rules derive it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.build import conjoin, substitute
from proofweave.kernel.core.encoding import Encoder
from proofweave.kernel.core.grounding import ANYONE, Instance, symbol_of
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.negation_as_failure import (
    absences,
    closed_world,
    completion,
    demands,
    distinctions,
    negated,
)
from proofweave.kernel.core.statements import Fact, Kind
from proofweave.kernel.core.terms import OBJ, App, Not, Term, Var, conjuncts, leaves
from proofweave.kernel.core.unique_names import coincidences, unique_names
from proofweave.kernel.core.world import World

KINDS: tuple[Kind, ...] = ("rule", "chance")
_HOW_MANY = "this probability depends on how many individuals there are; state each, or give the chance a body"


class Chance(NamedTuple):
    """`value` is None if the condition has probability 0. It also rests on all that the `earlier` values do."""

    value: Fraction | None
    uses: tuple[Fact, ...]
    takes: Basis
    commitments: tuple[Term, ...]
    earlier: tuple[Fact, ...]


def concluded_symbols(world: World) -> set[str]:
    return world.book.spoken_of(KINDS, denied=False)


def atoms_of(*formulas: Term) -> list[Term]:
    return [leaf for formula in formulas for leaf, _ in leaves(formula)]


def chance(
    world: World,
    event: Term,
    condition: Term,
    *,
    facts_are_evidence: bool = False,
    sums: tuple[Fraction, Fraction] | None = None,
    covering: Callable[[Term], Fact | None] | None = None,
) -> Chance:
    """The probability of `event` given `condition`, with what it rests on.

    A fact normally makes its atom certain. With `facts_are_evidence`, an atom that has chances keeps them, and the
    caller puts the fact in `condition`.

    The caller may have the `sums`: the chance of both, and that of the condition. Nothing need then be looked into
    below an atom that has a fact `covering` it: an earlier value that rests on all that, whose commitments were taken.
    """
    (event, about_event), (condition, about_condition) = map(world.representatives.formula, (event, condition))
    named = atoms_of(event, condition)
    atoms, instances = world.ground.cone(named, KINDS, covering)
    _refuse_the_indefinite(world, atoms, instances)
    certain = [atom for atom in atoms if is_certain(world, atom, facts_are_evidence=facts_are_evidence)]
    for atom in atoms_of(condition):
        if atom in world.ground.uncertain and atom in certain and _is_stated(world, atom):
            shown = world.show(atom)
            raise Undecided(
                f"`{shown}` is a fact as well as a condition; to keep its chances, write `observed {shown}`"
            )
    both, given = sums or world.oracle.chances(lottery(certain, instances, (conjoin((event, condition)), condition)))
    takes, commitments = _taken_for_granted(world, named, instances, covering)
    earlier = tuple(filter(None, map(covering, atoms))) if covering else ()
    uses = (*world.behind(certain, instances), *about_event, *about_condition)
    return Chance(both / given if given else None, uses, takes, commitments, earlier)


def _refuse_the_indefinite(world: World, atoms: Sequence[Term], instances: Sequence[Instance]) -> None:
    alive = [instance for instance in instances if instance.alive]
    if any(instance.unsettled for instance in alive):
        raise Undecided("the premises do not settle a comparison in a rule that this probability depends on")
    if any(ANYONE in atom.args for atom in atoms):
        raise Undecided(_HOW_MANY)
    _refuse_two_names(world, [instance for instance in alive if instance.kind == "chance"])


def _refuse_two_names(world: World, instances: Sequence[Instance]) -> None:
    """With `a = b`, it is unclear whether `0.5::f(a)` and `0.5::f(b)` are two coins, or one that is stated twice."""
    spellings: dict[object, list[tuple[Term, str]]] = {}
    for instance in instances:
        name, written = instance.premise.id, instance.premise.sentence.rules[0]
        for head, as_written in zip(instance.rule.heads, written.heads, strict=True):
            for term in (arg for atom in (as_written, *written.body) for arg in atom.args if not arg.free):
                key = head, frozenset(instance.rule.body), world.representatives.term(term).term
                for other, owner in spellings.setdefault(key, []):
                    if other != term and owner != name:
                        raise Undecided(f"{owner} and {name} give one event a chance under two names")
                spellings[key].append((term, name))


def is_certain(world: World, atom: Term, *, facts_are_evidence: bool = False) -> bool:
    """Whether an atom holds in every world. One that has chances keeps them if its fact is observed or presumed."""
    fact = world.atoms.get(atom)
    if fact is None or atom not in world.ground.uncertain:
        return fact is not None and not fact.basis.thresholds
    return not facts_are_evidence and fact.basis.monotonic and not fact.basis.observed


def _is_stated(world: World, atom: Term) -> bool:
    """Whether a premise states the atom, under this name or another."""
    parts = (part for fact in world.given if fact.origin == "premise" for part in conjuncts(fact.term))
    return any(symbol_of(part) == symbol_of(atom) and world.canonical(part) == atom for part in parts)


def lottery(certain: Sequence[Term], instances: Sequence[Instance], events: Sequence[Term]) -> Lottery:
    encoder, coins = Encoder(), list[tuple[int, Fraction]]()
    for atom in certain:
        encoder.add(encoder.number(atom))
    for instance in instances:
        if instance.alive and instance.kind == "rule":
            encoder.rule(instance)
        elif instance.alive:
            # Exclusive heads become independent coins: each is tossed for what the earlier ones have left.
            rule, earlier, left = instance.rule, list[int](), Fraction(1)
            for head, share in zip(rule.heads, rule.chances, strict=True):
                coins.append((coin := encoder.fresh(), share / left if left else left))
                positive, negative = map(encoder.number, rule.positive), map(encoder.number, rule.negative)
                encoder.add(encoder.number(head), [*positive, coin], [*negative, *earlier])
                earlier, left = [*earlier, coin], left - share
    targets = tuple(encoder.formula(event, encoder.number) for event in events)
    return Lottery(tuple(encoder.clauses), tuple(coins), targets, tuple(encoder.terms.items()))


def _taken_for_granted(
    world: World, named: Sequence[Term], instances: Sequence[Instance], covering: Callable[[Term], object] | None
) -> tuple[Basis, tuple[Term, ...]]:
    """The basis and the commitments of a probability.

    A condition that is no fact, and that no chance or rule can give, was counted as false. Later steps must leave it
    so.
    """
    concluded, uncertain = concluded_symbols(world), world.ground.uncertain
    demanded = demands(world, named, KINDS, covering)
    if any(_holds_of_anyone(world, pattern) for pattern in demanded):
        raise Undecided(_HOW_MANY)
    inputs = [
        one for one in demanded if (symbol_of(one) not in concluded if one.free else not _is_derivable(world, one))
    ]
    differences = unique_names(world, conjoin(named))
    if differences and (world.assuming(*differences).conflict is not None or any(coincidences(world, differences))):
        raise Undecided("this probability depends on which names are one individual, or which numbers are equal")
    commitments = (*completion(world, inputs, ()), *distinctions(instances), *differences)
    # The value is not strict if it counts on the absence of an atom that is merely open.
    absent = [atom for atom in negated(instances) if atom not in uncertain]
    absent += [atom for atom in inputs if not atom.free and _is_open(world, atom, concluded)]
    return Basis(
        closed_world=closed_world(world, (atom for atom in absent if atom not in world.atoms), instances),
        unstated=frozenset(world.show(formula) for formula in commitments if isinstance(formula, Not)),
    ), tuple(dict.fromkeys([*commitments, *absences(world, demanded, uncertain)]))


def _is_derivable(world: World, atom: Term) -> bool:
    return any(instance.alive and instance.kind in KINDS for instance in world.ground.defining.get(atom, ()))


def _holds_of_anyone(world: World, pattern: Term) -> bool:
    places = [arg for arg in pattern.args if isinstance(arg, Var)]
    if not places or any(place.sort != OBJ for place in places) or not world.is_linked(pattern):
        return False
    return bool(world.settle(substitute(pattern, {place.index: ANYONE for place in places}))[0])


def _is_open(world: World, atom: Term, concluded: set[str]) -> bool:
    """Whether a default or a hypothesis could supply `atom`, or nothing concludes or mentions its predicate."""
    unheard_of = isinstance(atom, App) and atom.symbol not in concluded and not world.facts.mentions(atom)
    return unheard_of or any(instance.alive for instance in world.ground.defining.get(atom, ()))
