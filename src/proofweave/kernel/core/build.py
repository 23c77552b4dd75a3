"""Makes terms in normal form: whatever consists of numbers alone is computed exactly, and trivial parts are dropped.

The normal form is part of the record format (docs/format.md). Saved certificates depend on it, so it may gain
operations, but no rule for an existing one may change.
"""

import calendar
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import assert_never

from proofweave.kernel.core.limits import MAX_BITS, TooLarge
from proofweave.kernel.core.terms import (
    BOOL,
    FALSE,
    INT,
    NUMERIC,
    OBJ,
    TRUE,
    AddMonths,
    And,
    App,
    AtMost,
    Box,
    Eq,
    Floor,
    Forall,
    Frame,
    Iff,
    Ite,
    Not,
    Num,
    Power,
    Product,
    Quotient,
    Sum,
    Term,
    Top,
    Var,
    subterms,
)  # fmt: skip

DAY = 86400
_MAX_ROOT = 4096


def truth(value: bool) -> Term:
    return TRUE if value else FALSE


def bounded(value: Fraction | int) -> Fraction:
    if value.numerator.bit_length() + value.denominator.bit_length() > MAX_BITS:
        raise TooLarge(f"a number has more than {MAX_BITS:,} bits")
    return value if isinstance(value, Fraction) else Fraction(value)


def num(value: Fraction | int) -> Num:
    return Num(bounded(value))


ZERO, ONE, MINUS_ONE = num(0), num(1), num(-1)


def negate(formula: Term) -> Term:
    if isinstance(formula, Not):
        return formula.formula
    return FALSE if formula is TRUE else Not(formula)


def signed(formula: Term, holds: bool) -> Term:
    return formula if holds else negate(formula)


def conjoin(formulas: Iterable[Term]) -> Term:
    parts: dict[str, Term] = {}
    for formula in formulas:
        if formula is FALSE:
            return FALSE
        if isinstance(formula, And):
            parts.update((part.key, part) for part in formula.parts)
        elif formula is not TRUE:
            parts[formula.key] = formula
    if len(parts) > 1:
        return And(tuple(parts.values()))
    return next(iter(parts.values()), TRUE)


def disjoin(formulas: Iterable[Term]) -> Term:
    return negate(conjoin(map(negate, formulas)))


def implies(condition: Term, result: Term) -> Term:
    return negate(conjoin((condition, negate(result))))


def forall(variable: Var, body: Term) -> Term:
    """No sort is empty, so a variable that the body does not mention is dropped."""
    return Forall(variable, body) if variable.index in body.free else body


def at_most(left: Term, right: Term) -> Term:
    if isinstance(left, Num) and isinstance(right, Num):
        return truth(left.value <= right.value)
    return TRUE if left.key == right.key else AtMost(left, right)


def less(left: Term, right: Term) -> Term:
    return negate(at_most(right, left))


def equal(left: Term, right: Term) -> Term:
    """Of two numbers, two individuals or two formulas."""
    if left.sort in NUMERIC and right.sort in NUMERIC:
        return conjoin((at_most(left, right), at_most(right, left)))
    if left.sort != right.sort:
        raise TypeError(f"a {left.sort} cannot equal a {right.sort}")
    if left.key == right.key:
        return TRUE
    if left.sort == OBJ:
        return Eq(left, right) if left.key < right.key else Eq(right, left)
    for one, other in ((left, right), (right, left)):
        if one is TRUE or one is FALSE:
            return signed(other, one is TRUE)
    return Iff(left, right)


def add(terms: Iterable[Term]) -> Term:
    parts, constants = list[Term](), list[Num]()
    for term in terms:
        if isinstance(term, Num):
            constants.append(term)
        else:
            parts.append(term)
    constant = constants[0] if len(constants) == 1 else num(sum(term.value for term in constants))
    if constant.value or not parts:
        parts.append(constant)
    return parts[0] if len(parts) == 1 else Sum(tuple(parts))


def times(left: Term, right: Term) -> Term:
    if isinstance(right, Num):
        if isinstance(left, Num):
            return num(left.value * right.value)
        left, right = right, left
    if not isinstance(left, Num):
        return Product(left, right) if left.key < right.key else Product(right, left)
    if left.value == 0:
        return ZERO
    return right if left.value == 1 else Product(left, right)


def minus(left: Term, right: Term) -> Term:
    return add((left, times(MINUS_ONE, right)))


def divide(top: Term, bottom: Term) -> Term:
    if isinstance(bottom, Num) and bottom.value:
        return times(num(1 / bottom.value), top)
    return Quotient(top, bottom)


def floor(term: Term) -> Term:
    if isinstance(term, Num):
        return num(term.value // 1)
    return term if term.sort == INT else Floor(term)


def power_is_defined(base: Term, exponent: Term) -> Term:
    """A negative base needs a whole exponent, and zero a positive one."""
    whole = TRUE if exponent.sort == INT else equal(exponent, floor(exponent))
    if isinstance(exponent, Num) and whole is TRUE:
        return TRUE if exponent.value > 0 else negate(equal(base, ZERO))
    positive = conjoin((at_most(ZERO, base), less(ZERO, exponent)))
    return disjoin((less(ZERO, base), positive, conjoin((less(base, ZERO), whole))))


def _whole_root(number: int, degree: int) -> int:
    """The greatest whole number whose power `degree` is at most `number`, by Newton's method."""
    if number < 2 or degree >= number.bit_length():
        return min(number, 1)
    root = 1 << -(-number.bit_length() // degree)
    while (better := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = better
    return int(root)


def _rational_power(base: Fraction, exponent: Fraction) -> Fraction | None:
    """None if the power is irrational, or too long to write."""
    (above, below), (top, bottom) = base.as_integer_ratio(), exponent.as_integer_ratio()
    size = above.bit_length() + below.bit_length() - 2
    if size * abs(top) >= MAX_BITS // 2 or bottom > _MAX_ROOT or (bottom > 1 and size >= _MAX_ROOT):
        return None
    root = base if bottom == 1 else Fraction(_whole_root(above, bottom), _whole_root(below, bottom))
    return root**top if root**bottom == base else None


def power(base: Term, exponent: Term) -> Term:
    if exponent == ONE:
        return base
    if isinstance(base, Num) and isinstance(exponent, Num) and power_is_defined(base, exponent) is TRUE:
        value = _rational_power(base.value, exponent.value)
        if value is not None:
            return num(value)
    return Power(base, exponent)


def choose(condition: Term, yes: Term, no: Term) -> Term:
    if condition is TRUE or condition is FALSE or yes.key == no.key:
        return no if condition is FALSE else yes
    if yes.sort == BOOL:
        return conjoin((implies(condition, yes), implies(negate(condition), no)))
    return Ite(condition, yes, no)


def add_months(moment: Term, months: Term) -> Term:
    """A day that the new month lacks becomes its last."""
    if isinstance(moment, Num) and isinstance(months, Num) and months.sort == INT:
        days, rest = divmod(moment.value, DAY)
        if 0 <= days < date.max.toordinal():
            start = date.fromordinal(days + 1)
            year, month = divmod(start.year * 12 + start.month - 1 + months.value.numerator, 12)
            if 1 <= year <= date.max.year:
                end = date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))
                return num((end.toordinal() - 1) * DAY + rest)
    return AddMonths(moment, months)


def box(operator: str, args: Sequence[Term]) -> Box:
    """`args` are the body, after the agent if there is one. Raises `ValueError` unless a box may hold them."""
    if [arg.sort for arg in args] not in ([BOOL], [OBJ, BOOL]):
        raise ValueError("a box takes a statement, or an agent and a statement")
    if any(isinstance(part, Var | Eq | AtMost | Ite | Frame) for part in subterms(*args)):
        raise ValueError("a box holds only ground atoms, connectives and boxes")
    return Box(operator, args[0] if args[1:] else None, args[-1])


def rebuild(term: Term, args: Sequence[Term]) -> Term:
    """The operation of `term`, on other arguments of the same sorts. A quantifier keeps its variable."""
    match term:
        case App():
            return App(term.name, term.sort, tuple(args))
        case Not():
            return negate(*args)
        case And():
            return conjoin(args)
        case AtMost():
            return at_most(*args)
        case Forall():
            return forall(term.variable, args[1])
        case Eq() | Iff():
            return equal(*args)
        case Sum():
            return add(args)
        case Product():
            return times(*args)
        case Ite():
            return choose(*args)
        case Floor():
            return floor(*args)
        case Quotient():
            return divide(*args)
        case Power():
            return power(*args)
        case AddMonths():
            return add_months(*args)
        case Box():
            return Box(term.operator, args[0] if term.agent else None, args[-1])
        case Top() | Var() | Num() | Frame():
            return term
        case _:
            assert_never(term)


def substitute(term: Term, values: Mapping[int, Term]) -> Term:
    """Put `values` for free variables, by their indexes. They must hold no variable that `term` binds."""
    done: dict[str, Term] = {}

    def visit(part: Term) -> Term:
        if part.free.isdisjoint(values):
            return part
        if isinstance(part, Var):
            return values[part.index]
        if part.key not in done:
            if isinstance(part, Forall) and part.variable.index in values:
                others = {index: value for index, value in values.items() if index != part.variable.index}
                done[part.key] = forall(part.variable, substitute(part.body, others))
            else:
                done[part.key] = rebuild(part, [visit(arg) for arg in part.args])
        return done[part.key]

    return visit(term)


def rewrite(term: Term, change: Callable[[Term], Term]) -> Term:
    """Apply `change` to each distinct part of `term`, innermost first."""
    done: dict[str, Term] = {}

    def visit(part: Term) -> Term:
        if part.key not in done:
            done[part.key] = change(rebuild(part, [visit(arg) for arg in part.args]) if part.args else part)
        return done[part.key]

    return visit(term)
