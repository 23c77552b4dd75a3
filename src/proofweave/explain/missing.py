"""The facts that a claim lacks, found by chaining back from it through the premises as they are written.

With `forall p. tenure(p) >= 2 -> eligible(p)`, the claim `eligible(ann)` lacks `tenure(ann)`.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from proofweave.kernel.certificates.model import Model
from proofweave.kernel.core.build import conjoin, equal, negate, rewrite, substitute
from proofweave.kernel.core.limits import MALFORMED, Fuel, Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    FALSE,
    NUMERIC,
    OBJ,
    TRUE,
    And,
    App,
    AtMost,
    Forall,
    Iff,
    Not,
    Term,
    Var,
    applications,
    conjuncts,
    is_atom,
    subterms,
    unsigned,
)
from proofweave.kernel.core.world import World

_MAX_NAMED = 8
_MAX_FACTS = 200
_MAX_WORK = 400
_QUESTION = 40  # the work that one quick search counts as
_ANY = App("_", OBJ)

Needs = list[Term] | None
"""What would settle a formula in its favour: nothing if it holds already, and None if no way is seen."""


class _Way(NamedTuple):
    """A premise gives `head`, a literal, where `conditions` hold. Or `head` is a quantity, and it gives its `value`."""

    head: Term
    conditions: tuple[Term, ...]
    value: Term | None = None
    absent: tuple[Term, ...] = ()


def missing(world: World, claim: Term, model: Model | None = None, derived: Collection[Term] = ()) -> list[str]:
    """`model` is one of the facts, if there is one at hand, and `derived` are the atoms that the rules give."""
    if len(world.facts.about(claim)) + len(world.book.premises) > _MAX_FACTS:
        return []
    with suppress(Undecided, *MALFORMED):
        found = dict.fromkeys(_Search(world, claim, model, derived).needs(claim, ()) or ())
        is_circular = is_atom(unsigned(claim)) and unsigned(claim) in found
        is_made_up = any("#" in part.name for part in applications(*found))  # as is the value of a `least`
        if len(found) <= _MAX_NAMED and not (is_circular or is_made_up):
            return [world.show(rewrite(term, lambda part: _ANY if isinstance(part, Var) else part)) for term in found]
    return []


def _ways(formula: Term, conditions: tuple[Term, ...] = ()) -> Iterator[_Way]:
    """The last part of a disjunction is its conclusion, as `c` is of `a and b -> c`."""
    match formula:
        case Forall(_, body):
            yield from _ways(body, conditions)
        case And(parts):
            bounds = [part for part in parts if isinstance(part, AtMost)]
            for left, right in (one.args for n, one in enumerate(bounds) if AtMost(*one.args[::-1]) in bounds[n:]):
                quantity, value = (left, right) if isinstance(left, App) else (right, left)
                yield _Way(quantity, conditions, value)
            yield from (way for part in parts for way in _ways(part, conditions))
        case Not(And((*given, last))):
            yield from _ways(negate(last), (*conditions, *given))
        case Iff(left, right):
            head, body = (left, right) if is_atom(unsigned(left)) else (right, left)
            yield from (_Way(head, (*conditions, body)), _Way(negate(head), (*conditions, negate(body))))
        case _:
            yield _Way(formula, conditions)


def _match(pattern: Term, term: Term, binding: dict[int, Term]) -> bool:
    if isinstance(pattern, Var):
        return binding.setdefault(pattern.index, term) == term
    if not pattern.free or type(pattern) is not type(term) or len(pattern.args) != len(term.args):
        return pattern == term
    same = not (isinstance(pattern, App) and isinstance(term, App)) or pattern.name == term.name
    return same and all(_match(part, given, binding) for part, given in zip(pattern.args, term.args, strict=True))


def _all(parts: Iterable[Needs]) -> Needs:
    found: list[Term] = []
    for needs in parts:
        if needs is None:
            return None
        found += needs
    return found


def _any(options: Iterable[Needs]) -> Needs:
    found: list[Term] = []
    for needs in options:
        if needs == []:
            return []
        found += needs or ()
    return found or None


class _Search:
    """It raises `Undecided` once it has done more work than a hint is worth."""

    def __init__(self, world: World, claim: Term, model: Model | None, derived: Collection[Term]) -> None:
        self._world, self._claim, self._model = world, claim, model
        self._derived = dict.fromkeys((*world.atoms, *sorted(derived, key=lambda atom: atom.key)))
        self._fuel = Fuel(_MAX_WORK, "the search for what is missing", lambda: False)
        self._ways = [
            _Way(head, (*rule.positive, *rule.tests), absent=rule.negative)
            for rule in world.book.rules("rule")
            for head in rule.heads
        ]
        facts = world.facts.facts if self._ways else world.facts.about(claim)
        self._ways += [way for fact in facts for way in _ways(fact.term)]

    def needs(self, formula: Term, above: tuple[Term, ...]) -> Needs:
        """`above` are the goals that it is wanted for."""
        self._fuel.burn()
        if formula is TRUE or formula in self._derived or self._world.facts.stating(formula):
            return []
        if formula is FALSE or formula in above or self._world.facts.stating(negate(formula)):
            return None
        inner = unsigned(formula)
        if is_atom(inner):
            return self._of_literal(formula, above)
        if isinstance(inner, And) and not all(isinstance(part, AtMost) for part in inner.parts):
            if formula is inner:
                return _all(self.needs(part, above) for part in inner.parts)
            return _any(self.needs(negate(part), above) for part in inner.parts)
        return self._of_comparison(formula, above) if isinstance(conjuncts(inner)[0], AtMost) else None

    def _of_literal(self, literal: Term, above: tuple[Term, ...]) -> Needs:
        atom, ways = unsigned(literal), list(self._fitting(literal))
        if literal.free:
            return None if ways or self._is_closed(atom) else [atom]
        if self._follows(literal):
            return []
        if ways:
            return _any(self._along(way, (*above, literal)) for way in ways)
        return None if self._is_closed(atom) or self._follows(negate(literal)) else [atom]

    def _is_closed(self, atom: Term) -> bool:
        return isinstance(atom, App) and atom.name in self._world.book.closed

    def _of_comparison(self, formula: Term, above: tuple[Term, ...]) -> Needs:
        if not formula.free and self._follows(formula):
            return []
        if not formula.free and self._follows(negate(formula)):
            return None
        found = self._unknowns(formula, above)
        return found if found or formula.free else None

    def _unknowns(self, term: Term, above: tuple[Term, ...]) -> Needs:
        if any(isinstance(part, Forall) for part in subterms(term)):
            return None
        parts = [part for part in applications(term) if part.sort in (*NUMERIC, BOOL)]
        return _all(self._of_value(part, above) for part in parts if part not in above)

    def _of_value(self, term: App, above: tuple[Term, ...]) -> Needs:
        self._fuel.burn()
        if term.free or self._is_fixed(term):
            return [term] if term.free else []
        above = (*above, term)
        ways = (way for way in self._fitting(term) if way.value is not None)
        return _any(self._along(way, above) or None for way in ways) or [term]

    def _is_fixed(self, term: App) -> bool:
        if term.sort == BOOL:
            return self._follows(term) or self._follows(negate(term))
        values = [way.value for way in self._fitting(term) if way.value and not way.conditions]
        if any(not applications(value) for value in values):
            return True
        if self._model is None or not self._world.facts.mentions(term):
            return False
        return self._follows(equal(term, self._model.symbolic(term, {})))

    def _fitting(self, goal: Term) -> Iterator[_Way]:
        for way in self._ways:
            if _match(way.head, goal, binding := dict[int, Term]()):
                yield _bound(way, binding)

    def _along(self, way: _Way, above: tuple[Term, ...]) -> Needs:
        """A variable that the head leaves open takes its values from the known atoms, if there are any that fit."""
        self._fuel.burn()
        for pattern in (one for one in way.conditions if one.free and is_atom(one)):
            if bindings := list(self._known(pattern)):
                return _any(self._along(_bound(way, binding), above) for binding in bindings)
        if any(_match(atom, known, {}) for atom in way.absent for known in self._derived):
            return None
        needs = _all(self.needs(condition, above) for condition in _joined(way.conditions))
        return _all((needs, self._unknowns(way.value, above))) if way.value and needs is not None else needs

    def _known(self, pattern: Term) -> Iterator[dict[int, Term]]:
        stated = (way.head for way in self._ways if not (way.conditions or way.absent or way.head.free))
        for atom in dict.fromkeys((*stated, *self._derived)):
            if _match(pattern, atom, binding := dict[int, Term]()):
                yield binding

    def _follows(self, formula: Term) -> bool:
        """Whether a quick search proves it. The claim, its opposite and what fails in the model are known not to."""
        facts = self._world.facts
        if unsigned(formula) == unsigned(self._claim) or not (relevant := facts.about(formula)):
            return False
        if self._model and not self._model.value(formula, {}):
            return False
        self._fuel.burn(_QUESTION)
        return facts.oracle.try_refuting([*(fact.term for fact in relevant), negate(formula)]) is not None


def _bound(way: _Way, binding: dict[int, Term]) -> _Way:
    conditions, absent = (tuple(substitute(one, binding) for one in part) for part in (way.conditions, way.absent))
    return _Way(way.head, conditions, way.value and substitute(way.value, binding), absent)


def _joined(conditions: Sequence[Term]) -> list[Term]:
    """The conditions, with the ground bounds as one, since an equation is two of them."""
    bounds = [one for one in conditions if isinstance(one, AtMost) and not one.free]
    return [*(one for one in conditions if one not in bounds), conjoin(bounds)]
