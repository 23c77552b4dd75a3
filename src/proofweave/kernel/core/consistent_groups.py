"""The ways in which literals that may each hold can hold together."""

from collections.abc import Iterable, Iterator, Sequence

from proofweave.kernel.core.build import conjoin
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.outcome import blamed
from proofweave.kernel.core.relevance import Relevance
from proofweave.kernel.core.rules_as_formulas import as_formula
from proofweave.kernel.core.terms import (
    OBJ,
    Box,
    Eq,
    Forall,
    Not,
    Term,
    applications,
    conjuncts,
    prefix,
    signature,
    subterms,
    unsigned,
)  # fmt: skip
from proofweave.kernel.core.world import World

_MAX_NODES = 512

Subject = frozenset[Term]
"""The individuals that an atom or a quantity is about."""


def consistent_groups(world: World, literals: Iterable[Term]) -> Iterator[list[Term]]:
    """Largest sets of `literals` that the facts and strict rules allow: enough of them to show every consequence.

    For `a`, `b` and `c`, with the fact `not (a and b)`, they are `[b, c]` and `[a, c]`. Choices that cannot bear on one
    another, such as one for each person, are made side by side and not in every combination.
    """
    distinct = list(dict.fromkeys(literals))
    parts = _independent(world, distinct) if distinct and _clash(world, distinct) else [distinct]
    choices = list(filter(None, (list(_largest(world, part)) for part in parts)))
    for n in range(max(map(len, choices), default=0)):
        yield [literal for groups in choices for literal in groups[n % len(groups)]]


def _subjects(world: World, formula: Term) -> set[Subject]:
    parts = (part for part in applications(formula) if part.sort != OBJ)
    return {frozenset(world.representatives.term(arg).term for arg in one.args if arg.sort == OBJ) for one in parts}


def _is_local(world: World, formula: Term) -> bool:
    """Whether it is ground, or speaks of each individual alone, as `forall x. p(x) -> q(x)` does."""
    variables, body = prefix(formula)
    if any(isinstance(part, Eq | Forall | Box) for part in subterms(body)):
        return False
    return not variables or any(_subjects(world, body) == {frozenset([one])} for one in variables)


def _independent(world: World, literals: Sequence[Term]) -> list[list[Term]]:
    """The literals, in parts whose subjects no fact or strict rule connects."""
    tied = Relevance(world).tied_to(conjoin(literals))
    facts = [part for fact in world.facts.facts for part in conjuncts(fact.term) if not isinstance(unsigned(part), Eq)]
    rules = [as_formula(premise.sentence.rules[0]) for premise in world.book.strict_rules]
    formulas = [one for one in (*facts, *rules) if not tied.isdisjoint(signature(one).symbols)]
    if not all(_is_local(world, formula) for formula in formulas):
        return [list(literals)]
    connected: dict[Subject, frozenset[Subject]] = {}
    for formula in (*formulas, *literals):
        subjects = _subjects(world, formula)
        joined = frozenset(subjects).union(*(connected.get(subject, ()) for subject in subjects))
        connected.update(dict.fromkeys(joined, joined))
    parts: dict[frozenset[Subject], list[Term]] = {}
    for literal in literals:
        parts.setdefault(connected[_subjects(world, literal).pop()], []).append(literal)
    return list(parts.values())


def _largest(world: World, literals: Sequence[Term]) -> Iterator[list[Term]]:
    """Each largest consistent set, breadth first. Where a set holds a clash, each side of it is left out in turn."""
    queue, enough = [frozenset[Term]()], list[frozenset[Term]]()
    for left_out in queue:
        if len(queue) > _MAX_NODES + len(literals):
            raise Undecided("too many conclusions that exclude one another could bear on it")
        group = [literal for literal in literals if literal not in left_out]
        if not group or any(smaller <= left_out for smaller in enough):
            continue
        if clash := _clash(world, group):
            queue += [wider for literal in clash if (wider := left_out | {literal}) not in queue]
        else:
            enough.append(left_out)
            yield group


def _clash(world: World, group: list[Term]) -> list[Term]:
    """Some of these literals that cannot all hold, if there are any."""
    members = set(group)
    if denial := next((one for one in group if isinstance(one, Not) and one.formula in members), None):
        return [denial, denial.formula]
    conflict = world.strictly_against(*group)
    return (blamed(conflict, group) or group) if conflict else []
