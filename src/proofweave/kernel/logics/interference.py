"""Finds a world that the chances allow and the other premises forbid. If there is one, the chances do not tell all."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import product

from proofweave.kernel.core.build import conjoin, disjoin, negate, signed
from proofweave.kernel.core.conflicts import conflict_with
from proofweave.kernel.core.grounding import ANYONE, symbol_of
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.outcome import blamed, listing, roots
from proofweave.kernel.core.polarity import threats
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import Term, conjuncts, unsigned
from proofweave.kernel.core.world import World

_MAX_TRIES = 256


def risks(world: World, aside: Iterable[Fact]) -> dict[str, dict[bool, None]]:
    """For each predicate, the truth values by which it could break a classical premise or a constraint."""
    ignored = set(aside)
    found = threats(fact.term for fact in world.given if fact not in ignored)
    for constraint in (instance.rule for instance in world.ground.of_kind("rule") if not instance.rule.heads):
        for atom in constraint.positive:
            found.setdefault(symbol_of(atom), {})[True] = None
        for atom in constraint.negative:
            found.setdefault(symbol_of(atom), {})[False] = None
    return found


def _misfit(world: World, state: Iterable[Term], premises: Iterable[str]) -> Undecided:
    return Undecided(
        f"the chances allow {listing(map(world.cite, state))}, which does not fit {listing(premises)}. "
        "Write what was seen as `observed`, and a dependence as a rule"
    )


def _refuse_broken_constraints(world: World, uncertain: set[Term], is_possible: Callable[[Term], bool]) -> None:
    """A constraint reads `not` as the chances do, and a comparison that the premises leave open may hold."""
    bodies = {
        conjoin((*one.rule.positive, *map(negate, one.rule.negative))): one.premise.id
        for one in world.ground.of_kind("rule")
        if one.alive and not one.rule.heads and ANYONE not in one.values and not uncertain.isdisjoint(one.rule.body)
    }
    if bodies and is_possible(disjoin(bodies)):
        body = next(filter(is_possible, bodies))
        raise _misfit(world, conjuncts(body), [bodies[body]])


def refuse_interference(
    world: World,
    aside: Collection[Fact],
    taken: Sequence[Term],
    uncertain: Sequence[Term],
    is_possible: Callable[[Term], bool],
) -> None:
    """Raise `Undecided` if the facts and what is `taken` rule out a state of the `uncertain` atoms that `is_possible`.

    The facts in `aside` are left out. Only the worst case is tried for each atom, unless it has probability 0.
    """
    risky = risks(world, aside)
    if not any(symbol_of(atom) in risky for atom in uncertain):
        return
    plain = world.without(aside) if aside else world
    _refuse_broken_constraints(plain, set(uncertain), is_possible)
    if taken and plain.assuming(*taken).conflict is None:
        plain = plain.assuming(*taken)
    worst = {
        atom: [signed(atom, value) for value in risky[symbol_of(atom)]]
        for atom in uncertain
        if symbol_of(atom) in risky and atom not in plain.atoms
    }
    pending = [worst]

    def states() -> Iterator[tuple[dict[Term, list[Term]], tuple[Term, ...]]]:
        return ((choices, state) for choices in pending for state in product(*choices.values()))

    for tries, (choices, state) in enumerate(states()):
        if tries >= _MAX_TRIES:
            raise Undecided("too many uncertain atoms are also bound by classical premises or constraints")
        if (conflict := conflict_with(plain, *state)) is None:
            continue
        core = blamed(conflict, state) or list(state)
        if is_possible(conjoin(core)):
            raise _misfit(world, core, roots(conflict))
        unflipped = (one for one in core if choices[unsigned(one)] == worst[unsigned(one)] == [one])
        pending += [choices | {unsigned(one): [negate(one)]} for one in unflipped]
