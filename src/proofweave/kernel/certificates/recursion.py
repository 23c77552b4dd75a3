"""Recognises definitions by recursion, which no finite table can satisfy and which never cause a contradiction.

An example is `forall n: int. n >= 1 -> f(n) = f(n - 1) + 2`, where other formulas mention only `f(0)`.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from proofweave.kernel.core.build import equal, negate
from proofweave.kernel.core.terms import (
    INT,
    REAL,
    App,
    AtMost,
    Forall,
    Not,
    Num,
    Sum,
    Term,
    Var,
    applications,
    conjuncts,
    subterms,
)

_MAX_TRIED = 50


def _offset(term: Term, variable: Var) -> Fraction | None:
    """The whole number k, if `term` is `variable + k`."""
    match term:
        case Sum((first, Num(offset))) if first == variable and term.sort == INT:
            return offset
    return Fraction(0) if term == variable else None


def _arguments(function: App, *formulas: Term) -> list[Term]:
    return [part.args[0] for part in applications(*formulas) if part.symbol == function.symbol]


def _lower_bounds(guards: Sequence[Term], variable: Var) -> Iterator[Fraction]:
    for guard in guards:
        match guard:
            case AtMost(Num(least), bounded) if bounded == variable:
                yield least
            case Not(AtMost(bounded, Num(below))) if bounded == variable:
                yield Fraction(below // 1 + 1)


def _defines(formula: Forall, others: Sequence[Term]) -> bool:
    """Whether `formula` defines `f(n + k)` by earlier values of f, for all n from some start.

    The `others` may mention f only at numbers below those that it defines.
    """
    variable, (*guards, denial) = formula.variable, conjuncts(negate(formula.body))
    start = max(_lower_bounds(guards, variable), default=None)
    match conjuncts(negate(denial))[0]:
        case AtMost(App(args=(argument,)) as function, value) if negate(denial) == equal(function, value):
            step = _offset(argument, variable)
        case _:
            return False
    if start is None or step is None or (function.sort, value.sort) == (INT, REAL):
        return False
    if any(isinstance(part, Forall) and part.variable == variable for part in subterms(value, *guards)):
        return False
    offsets = (_offset(arg, variable) for arg in _arguments(function, value, *guards))
    if any(offset is None or offset >= step for offset in offsets):
        return False
    return all(isinstance(arg, Num) and arg.value < start + step for arg in _arguments(function, *others))


def without_definitions(formulas: Sequence[Term]) -> list[Term]:
    """Any model of the result becomes one of all `formulas` when the recursions are run."""
    kept = list(formulas)
    for formula in reversed(formulas[-_MAX_TRIED:]):
        if isinstance(formula, Forall) and formula.variable.sort == INT:
            others = [other for other in kept if other.key != formula.key]
            if _defines(formula, others):
                kept = others
    return kept
