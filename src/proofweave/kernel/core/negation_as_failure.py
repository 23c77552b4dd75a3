"""Clark's completion: what "not derivable" takes for granted, as formulas that the classical facts can dispute.

For `p :- q(X)`, taking `p` as absent requires that `q` holds of nobody.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from proofweave.kernel.core import build
from proofweave.kernel.core.facts import is_plain
from proofweave.kernel.core.grounding import Instance, symbol_of
from proofweave.kernel.core.rules_as_formulas import is_definite
from proofweave.kernel.core.statements import Kind
from proofweave.kernel.core.terms import OBJ, REAL, Not, Term, Var, is_atom, unsigned
from proofweave.kernel.core.world import World


def _place(position: int, arg: Term) -> Var:
    return Var(position, OBJ if arg.sort == OBJ else REAL)


def whole_predicate(atom: Term) -> Term:
    """`p(x0, x1)`, for any atom of `p`."""
    return build.rebuild(atom, [_place(n, arg) for n, arg in enumerate(atom.args)])


def _pattern(atom: Term, known: Mapping[int, Term]) -> Term:
    """`atom`, with each argument that is not ground or a `known` variable made a variable of its own."""
    args = (known.get(arg.index, arg) if isinstance(arg, Var) else arg for arg in atom.args)
    return build.rebuild(atom, [_place(n, arg) if arg.free else arg for n, arg in enumerate(args)])


def _fits(pattern: Term, atom: Term) -> bool:
    return all(one.free or other.free or one == other for one, other in zip(pattern.args, atom.args, strict=True))


def _signed_symbol(literal: Term) -> tuple[bool, str]:
    return isinstance(literal, Not), symbol_of(unsigned(literal))


class _Definitions(dict[tuple[bool, str], list[tuple[Kind, Term, tuple[Term, ...]]]]):
    """For each signed predicate, the kind, the head and the body of each rule for it."""

    def __init__(self, world: World) -> None:
        for sentence in (premise.sentence for premise in world.book.premises):
            for rule in sentence.rules:
                for head in rule.heads:
                    self.setdefault(_signed_symbol(head), []).append((sentence.kind, unsigned(head), rule.body))


def demands(
    world: World, literals: Iterable[Term], kinds: Sequence[Kind], stop: Callable[[Term], object] | None = None
) -> list[Term]:
    """Patterns for `literals`, and for every atom that deriving them could ask about, grounded or not.

    An atom at which it is to `stop` is left out, with all that only it asks about.
    """
    defining = world.kept(_Definitions)
    queue, found, fuel = list(literals), dict[Term, None](), world.fuel()
    for pattern in queue:
        if pattern in found or (stop and stop(pattern)):
            continue
        found[pattern], wanted = None, unsigned(pattern)
        for kind, head, body in defining.get(_signed_symbol(pattern), ()):
            fuel.burn(5)
            if kind in kinds and _fits(world.canonical(head), wanted):
                pairs = zip(head.args, wanted.args, strict=True)
                known = {one.index: other for one, other in pairs if isinstance(one, Var) and not other.free}
                queue += [world.canonical(_pattern(atom, known)) for atom in body]
    return list(found)


def completion(world: World, patterns: Iterable[Term], true: Iterable[Term]) -> Iterator[Term]:
    """Formulas which say that, of the atoms that fit `patterns`, only the facts and those in `true` hold."""
    patterns, held = list(patterns), dict.fromkeys(true)
    by_symbol: dict[str, list[Term]] = {}
    for atom in held | world.atoms if any(pattern.free for pattern in patterns) else ():
        by_symbol.setdefault(symbol_of(atom), []).append(atom)
    for pattern in patterns:
        if pattern.free:
            members = [atom for atom in by_symbol.get(symbol_of(pattern), ()) if _fits(pattern, atom)]
        else:
            members = [pattern] if pattern in held or pattern in world.atoms else []
        yield from (atom for atom in members if atom not in world.atoms)
        if not pattern.free and not members:
            yield build.negate(pattern)
        elif pattern.free and world.is_linked(pattern):
            yield only(pattern, members, world.book.strangers)


def only(pattern: Term, members: Iterable[Term], strangers: Collection[Term] = ()) -> Term:
    """`forall x. p(x) -> x = a or x = b`, where `p(a)` and `p(b)` are the members. A stranger adds no member."""
    places = [(n, arg) for n, arg in enumerate(pattern.args) if isinstance(arg, Var)]
    named = (atom for atom in members if all(atom.args[n] not in strangers for n, _ in places))
    listed = (build.conjoin(build.equal(variable, atom.args[n]) for n, variable in places) for atom in named)
    formula = build.implies(pattern, build.disjoin(listed))
    for _, variable in reversed(places):
        formula = build.forall(variable, formula)
    return formula


def absences(world: World, patterns: Iterable[Term], supplied: Iterable[Term]) -> list[Term]:
    """Formulas which say that no atom fits `patterns`, but for the facts, `supplied`, and what rules make of them.

    If the classical facts contradict these, as `a or b` does `not a` and `not b`, they force an atom that grounding
    cannot see. Patterns that the classical facts could not decide are left out.
    """
    linked = list(filter(world.is_linked, patterns))
    if not linked:
        return []
    atoms = list(filter(is_atom, supplied))
    return [one for one in completion(world, linked, [*atoms, *world.derivable(atoms)]) if not is_atom(one)]


def may_hide_atoms(world: World) -> bool:
    """Whether the classical facts could force an atom that grounding cannot see."""
    heads = (head for premise in world.book.premises for rule in premise.sentence.rules for head in rule.heads)
    return not (all(map(is_plain, heads)) and all(is_definite(fact.term) for fact in world.facts.facts))


def negated(instances: Iterable[Instance]) -> list[Term]:
    """The atoms under `not` in the bodies of those instances that are alive."""
    return [atom for instance in instances if instance.alive for atom in instance.rule.negative]


def distinctions(instances: Iterable[Instance]) -> list[Term]:
    return [formula for instance in instances for formula in instance.distinct]


def closed_world(world: World, absent: Iterable[Term], instances: Sequence[Instance]) -> frozenset[str]:
    """The entries for `rests_on.closed_world`."""
    return frozenset(map(world.show, (*map(build.negate, absent), *distinctions(instances))))
