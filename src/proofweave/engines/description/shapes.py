"""Recognises the formulas that are the standard translation of ALC, however they were written."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeGuard

from proofweave.kernel.core.build import conjoin, negate, substitute
from proofweave.kernel.core.terms import OBJ, And, App, Forall, Iff, Not, Term, Top, Var, conjuncts, is_atom, leaves


class Restriction(NamedTuple):
    """`∀role.C`, said of `subject`. `filler` is C, said of `variable`. Where it is false, `∃role.¬C` holds."""

    role: str
    subject: Term
    variable: Var
    filler: Term

    def of(self, successor: Term) -> Term:
        return substitute(self.filler, {self.variable.index: successor})


def is_individual(term: Term) -> TypeGuard[App]:
    return isinstance(term, App) and term.sort == OBJ and not term.args


@lru_cache(maxsize=100_000)
def restriction(formula: Term) -> Restriction | None:
    if not (isinstance(formula, Forall) and formula.variable.sort == OBJ):
        return None
    link, *rest = conjuncts(negate(formula.body))
    if not is_atom(link) or len(link.args) != 2 or link.args[1] != formula.variable:
        return None
    subject, filler = link.args[0], negate(conjoin(rest))
    is_plain = is_individual(subject) or (isinstance(subject, Var) and subject.index != formula.variable.index)
    fits = is_plain and subject.sort == OBJ and _is_class(filler, formula.variable)
    return Restriction(link.symbol, subject, formula.variable, filler) if fits else None


def _is_class(formula: Term, subject: Term) -> bool:
    if isinstance(formula, Not | And | Iff | Top):
        return all(_is_class(part, subject) for part in formula.args)
    if is_atom(formula):
        return formula.args == (subject,)
    return (found := restriction(formula)) is not None and found.subject == subject


@lru_cache(maxsize=100_000)
def is_axiom(formula: Term) -> bool:
    """Whether it says that everything is in some class."""
    return isinstance(formula, Forall) and formula.variable.sort == OBJ and _is_class(formula.body, formula.variable)


@lru_cache(maxsize=100_000)
def has_restriction(axiom: Forall) -> bool:
    return any(restriction(leaf) for leaf, _ in leaves(axiom.body))


def is_covered(fact: Term) -> bool:
    """Whether the tableau knows all that it means: it is about named individuals, or it denies an axiom."""
    return all(
        restriction(leaf) or (is_atom(leaf) and all(map(is_individual, leaf.args))) or (is_axiom(leaf) and not sign)
        for leaf, sign in leaves(fact)
    )


def instance(axiom: Forall, individual: Term) -> Term:
    return substitute(axiom.body, {axiom.variable.index: individual})


def occupied(formula: Term, *, positive: bool) -> Iterator[str]:
    """The classes that its subject may have to be in, and the roles that it may need a successor by, for a class to
    hold of it. If not `positive`, for the class to fail."""
    for leaf, sign in leaves(formula, positive):
        if found := restriction(leaf):
            if not sign:
                yield found.role
        elif sign and isinstance(leaf, App):
            yield leaf.symbol


def value_if_empty(formula: Term, may_be_occupied: Callable[[str], bool]) -> bool | None:
    """The value of a class at an individual that has none of the other classes and roles, if that settles it."""
    match formula:
        case Not(inner):
            return None if (value := value_if_empty(inner, may_be_occupied)) is None else not value
        case And() | Top():
            values = {value_if_empty(part, may_be_occupied) for part in formula.args}
            return False if False in values else None if None in values else True
        case Iff(left, right):
            one, other = value_if_empty(left, may_be_occupied), value_if_empty(right, may_be_occupied)
            return None if one is None or other is None else one == other
        case App():
            return None if may_be_occupied(formula.symbol) else False
    return None if (found := restriction(formula)) is None or may_be_occupied(found.role) else True
