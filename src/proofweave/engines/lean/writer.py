"""Writes terms in Lean's syntax, with every symbol renamed and every numeral typed.

The rule that keeps this sound: whatever the symbols and the unknown values stand for over the real numbers, the
parameters declared here can be chosen so that each written term has the value of the term that it came from.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import lcm
from typing import assert_never

from proofweave.engines.lean.bounds import Bounds
from proofweave.kernel.core.build import ZERO, at_most, negate
from proofweave.kernel.core.terms import (
    BOOL,
    INT,
    NUMERIC,
    OBJ,
    REAL,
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
    Sort,
    Sum,
    Term,
    Top,
    Var,
    applications,
    conjuncts,
)

MAX_PARTS = 20_000
MAX_LENGTH = 100_000
MAX_DEPTH = 150
MAX_POWER = 256


class Unstatable(Exception):
    """A formula cannot be written for Lean. The message says why."""


@dataclass(frozen=True)
class Scope:
    """`naturals` are the keys of the integer variables and constants that Lean knows as `Nat`."""

    bounds: Bounds = field(default_factory=Bounds)
    naturals: frozenset[str] = frozenset()

    def given(self, facts: Iterable[Term]) -> "Scope":
        return replace(self, bounds=self.bounds.given(facts))


def guards(quantified: Forall) -> tuple[Term, ...]:
    """The parts of a `forall`'s counterexample: its conditions, and the denial of its conclusion."""
    return conjuncts(negate(quantified.body))


def is_natural(quantified: Forall) -> bool:
    variable = quantified.variable
    return variable.sort == INT and Bounds().given(guards(quantified)).at_least(variable, 0)


def _signature(term: App) -> tuple[str, ...]:
    return (term.name, term.sort, *(REAL if arg.sort in NUMERIC else arg.sort for arg in term.args))


def _numeral(value: int, kind: str) -> str:
    if value.bit_length() > MAX_LENGTH:
        raise Unstatable("a number is too large")
    digits = str(abs(value)) if value.bit_length() < 4096 else hex(abs(value))
    return f"({'-' if value < 0 else ''}{digits} : {kind})"


def _over_one(fractions: list[tuple[str, int]], kind: str) -> tuple[list[str], int]:
    """Numerators over one positive denominator."""
    below = lcm(*(own for _, own in fractions))
    return [text if own == below else f"({_numeral(below // own, kind)} * {text})" for text, own in fractions], below


def _fitting(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Unstatable("it is too large")
    return text


class Writer:
    """Collects the `parameters` that the written formulas need, and the `laws` that pin the built-in ones down."""

    def __init__(self, formulas: Iterable[Term], reals: str) -> None:
        self.parameters: dict[str, str] = {}
        self.laws: dict[str, str] = {}
        self.reals = reals
        self._types = {BOOL: "Prop", OBJ: "Thing", INT: "Int", REAL: reals}
        self._names: dict[object, str] = {}
        self._left = MAX_PARTS
        # A function takes integers in the places where it is only ever given integers.
        self._real_places = {
            (_signature(term), place)
            for term in applications(*formulas)
            for place, arg in enumerate(term.args)
            if arg.sort == REAL
        }

    def write(self, formula: Term, scope: Scope) -> str:
        if formula.free:
            raise Unstatable("it has a free variable")
        self._left = MAX_PARTS
        level = [formula]
        for _ in range(MAX_DEPTH):
            level = list({arg.key: arg for term in level for arg in term.args}.values())
        try:
            if not level:
                return _fitting(self._formula(formula, scope))
        except RecursionError:
            pass
        raise Unstatable("it is nested too deeply")

    def number(self, term: Term, scope: Scope, *, real: bool) -> str:
        """A numeric part of a formula, for use in a hint."""
        self._left = MAX_PARTS
        return self._as(term, REAL if real else term.sort, scope)

    def name(self, term: Var | App) -> str:
        """A quantifier's variable is `x0`, `x1` and so on, by its depth."""
        if isinstance(term, Var):
            return f"x{term.index}"
        return self._names.setdefault(_signature(term), f"f{len(self._names)}")

    def _count(self) -> None:
        self._left -= 1
        if self._left < 0:
            raise Unstatable("it is too large")

    def _formula(self, term: Term, scope: Scope) -> str:
        self._count()
        match term:
            case Top():
                return "True"
            case Not(denied):
                return self._denial(denied, scope)
            case And(parts):
                return _joined(" ∧ ", self._parts(parts, scope))
            case Iff(left, right):
                return f"({self._formula(left, scope)} ↔ {self._formula(right, scope)})"
            case Eq(left, right):
                return f"({self._as(left, OBJ, scope)} = {self._as(right, OBJ, scope)})"
            case AtMost(left, right):
                return self._compare("≤", left, right, scope=scope)
            case Forall():
                binder, parts, scope = self._bind(term, scope)
                return f"(∀ {binder}, {self._implication(parts, scope)})"
            case App() | Var():
                return self._application(term, scope)
            case Box() | Frame():
                raise Unstatable("it is of modal logic")
            case Num() | Sum() | Product() | Floor() | Ite() | Quotient() | Power() | AddMonths():
                raise Unstatable("a value stands in place of a formula")
            case _:
                assert_never(term)

    def _denial(self, term: Term, scope: Scope) -> str:
        match term:
            case AtMost(left, right):
                return self._compare("<", right, left, scope=scope)
            case And(parts):
                return self._implication(parts, scope)
            case Forall():
                binder, parts, scope = self._bind(term, scope)
                return f"(∃ {binder}, {_joined(' ∧ ', self._parts(parts, scope))})"
        return "False" if term is TRUE else f"(¬ {self._formula(term, scope)})"

    def _bind(self, term: Forall, scope: Scope) -> tuple[str, tuple[Term, ...], Scope]:
        variable, parts = term.variable, guards(term)
        bounds, kind = scope.bounds.without(variable), self._types[variable.sort]
        naturals = scope.naturals - {variable.key}
        if is_natural(term):
            guard = at_most(ZERO, variable)
            bounds, kind, naturals = bounds.given([guard]), "Nat", naturals | {variable.key}
            parts = tuple(part for part in parts if part.key != guard.key) or (TRUE,)
        return f"({self.name(variable)} : {kind})", parts, Scope(bounds, naturals)

    def _parts(self, parts: tuple[Term, ...], scope: Scope, *, deny_last: bool = False) -> list[str]:
        """Conjuncts, with two opposite inequalities as one equation. Each matters only where the others hold."""
        scope = scope.given(parts)
        pairs = {(part.left.key, part.right.key) for part in parts if isinstance(part, AtMost)}
        merged: dict[object, tuple[Term, bool]] = {}
        for part in parts:
            equation = isinstance(part, AtMost) and (part.right.key, part.left.key) in pairs
            merged.setdefault(frozenset(arg.key for arg in part.args) if equation else part.key, (part, equation))
        written = []
        for place, (part, equation) in enumerate(merged.values(), 1):
            denied = deny_last and place == len(merged)
            if equation:
                written.append(self._compare("≠" if denied else "=", *part.args, scope=scope))
            else:
                written.append(self._formula(negate(part) if denied else part, scope))
        return written

    def _implication(self, parts: tuple[Term, ...], scope: Scope) -> str:
        """Not all of `parts` hold."""
        return _joined(" → ", self._parts(parts, scope, deny_last=True))

    def _compare(self, sign: str, *sides: Term, scope: Scope) -> str:
        if (cleared := self._common(sides, scope)) is not None:
            return _joined(f" {sign} ", cleared[0])
        return _joined(f" {sign} ", _over_one([self._cleared(side, scope) for side in sides], self.reals)[0])

    def _cleared(self, term: Term, scope: Scope) -> tuple[str, int]:
        """A real and the positive number that it is to be divided by: `grind` is weak on fractional coefficients."""
        if isinstance(term, Num):
            return _numeral(term.value.numerator, self.reals), term.value.denominator
        if not isinstance(term, Sum | Product):
            return self._real(term, scope), 1
        self._count()
        parts = [self._cleared(arg, scope) for arg in term.args]
        if isinstance(term, Product):
            return _joined(" * ", [text for text, _ in parts]), parts[0][1] * parts[1][1]
        texts, below = _over_one(parts, self.reals)
        return _joined(" + ", texts), below

    def _as(self, term: Term, sort: Sort, scope: Scope) -> str:
        if sort in NUMERIC:
            return self._integer(term, scope) if sort == INT else self._real(term, scope)
        if sort == BOOL:
            return self._formula(term, scope)
        self._count()
        if isinstance(term, Ite):
            return self._choice(term, [self._as(arg, sort, scope) for arg in (term.yes, term.no)], scope)
        if isinstance(term, App | Var):
            return self._application(term, scope)
        raise Unstatable("something else stands in place of an individual")

    def _choice(self, term: Ite, branches: list[str], scope: Scope) -> str:
        return _fitting(f"(if {self._formula(term.condition, scope)} then {branches[0]} else {branches[1]})")

    def _application(self, term: App | Var, scope: Scope) -> str:
        name, natural, args = self.name(term), term.key in scope.naturals, list[str]()
        if isinstance(term, App):
            signature = _signature(term)
            sorts = [REAL if (signature, n) in self._real_places else arg.sort for n, arg in enumerate(term.args)]
            self.parameters[name] = "Nat" if natural else " → ".join(self._types[sort] for sort in (*sorts, term.sort))
            args = [self._as(arg, sort, scope) for arg, sort in zip(term.args, sorts, strict=True)]
        return f"(Nat.cast {name} : Int)" if natural else _joined(" ", [name, *args])

    def _unknown(self, name: str, args: list[str], *sorts: Sort) -> str:
        """A function about which Lean knows nothing but its laws, if it has any."""
        self.parameters[name] = " → ".join(self._types[sort] for sort in sorts)
        return _joined(" ", [name, *args])

    def _integer(self, term: Term, scope: Scope) -> str:
        match self._fraction(term, scope):
            case (text, 1):
                return text
        raise Unstatable(f"a power is above {MAX_POWER}")

    def _common(self, terms: Iterable[Term], scope: Scope) -> tuple[list[str], int] | None:
        fractions = []
        for term in terms:
            if (fraction := self._fraction(term, scope)) is None:
                return None
            fractions.append(fraction)
        return _over_one(fractions, "Int")

    def _fraction(self, term: Term, scope: Scope) -> tuple[str, int] | None:
        """An `Int` and the positive number that it is to be divided by, or None if the term needs real numbers."""
        self._count()
        match term:
            case Num(value):
                return _numeral(value.numerator, "Int"), value.denominator
            case App() | Var() if term.sort == INT:
                return self._application(term, scope), 1
            case Sum(parts) if cleared := self._common(parts, scope):
                return _joined(" + ", cleared[0]), cleared[1]
            case Ite(_, yes, no) if cleared := self._common((yes, no), scope):
                return self._choice(term, cleared[0], scope), cleared[1]
            case Product(a, b) if (left := self._fraction(a, scope)) and (right := self._fraction(b, scope)):
                return _joined(" * ", [left[0], right[0]]), left[1] * right[1]
            case Power() if (exponent := self._exponent(term, scope)) and (base := self._fraction(term.base, scope)):
                if base[1] == 1:
                    return f"({base[0]} ^ {exponent})", 1
                if isinstance(term.exponent, Num) and term.exponent.value > 0 and base[1].bit_length() < 256:
                    return f"({base[0]} ^ {exponent})", base[1] ** term.exponent.value.numerator
            case Floor(inner):
                return self._floor(inner, scope), 1
        return None

    def _floor(self, term: Term, scope: Scope) -> str:
        # Lean's `/` on `Int` rounds down if the divisor is positive, and `Int.fdiv` always does.
        if fraction := self._fraction(term, scope):
            return f"({fraction[0]} / {_numeral(fraction[1], 'Int')})"
        if isinstance(term, Quotient) and all(arg.sort == INT for arg in term.args):
            above, below = (self._integer(arg, scope) for arg in term.args)
            if scope.bounds.at_least(term.bottom, 1):
                return f"({above} / {below})"
            otherwise = self._unknown("floor_over_zero", [above], INT, INT)
            return _fitting(f"(if {below} = (0 : Int) then {otherwise} else Int.fdiv {above} {below})")
        whole = f"(Int.cast (floor_of a) : {self.reals})"
        self.laws["floor_law"] = f"∀ (a : {self.reals}), {whole} ≤ a ∧ a < {whole} + 1"
        return self._unknown("floor_of", [self._real(term, scope)], REAL, INT)

    def _exponent(self, power: Power, scope: Scope) -> str | None:
        """The exponent as a `Nat`, if it plainly is one and the power cannot be 0^0."""
        base, exponent = power.args
        bounds = scope.bounds
        if exponent.sort != INT or (isinstance(exponent, Num) and exponent.value > MAX_POWER):
            return None
        if bounds.at_least(exponent, 1) or (bounds.at_least(exponent, 0) and bounds.is_nonzero(base)):
            return self._natural(exponent, scope)
        return None

    def _natural(self, term: Term, scope: Scope) -> str:
        """For a term that is not negative."""
        self._count()
        if isinstance(term, Num):
            return _numeral(term.value.numerator, "Nat")
        if isinstance(term, Sum | Product) and all(scope.bounds.at_least(arg, 0) for arg in term.args):
            return _joined(" + " if isinstance(term, Sum) else " * ", [self._natural(arg, scope) for arg in term.args])
        written = self._integer(term, scope)
        if isinstance(term, App | Var) and term.key in scope.naturals:
            return self.name(term)
        return f"(Int.toNat {written})"

    def _real(self, term: Term, scope: Scope) -> str:
        self._count()
        match term:
            case Num(value):
                above, below = (_numeral(part, self.reals) for part in value.as_integer_ratio())
                return above if term.sort == INT else f"({above} / {below})"
            case Sum(parts):
                return _joined(" + ", [self._real(part, scope) for part in parts])
            case Product():
                return _joined(" * ", [self._real(factor, scope) for factor in term.args])
            case Ite(_, yes, no):
                return self._choice(term, [self._real(yes, scope), self._real(no, scope)], scope)
            case Quotient():
                return self._quotient(term, scope)
            case Power():
                return self._power(term, scope)
            case AddMonths():
                return self._unknown("add_months", [self._real(arg, scope) for arg in term.args], REAL, REAL, REAL)
            case App() | Var() if term.sort != INT:
                return self._application(term, scope)
            case App() | Var() | Floor():
                return f"(Int.cast {self._integer(term, scope)} : {self.reals})"
            case Top() | Not() | And() | Iff() | Forall() | Eq() | AtMost() | Box() | Frame():
                raise Unstatable("a formula stands in place of a number")
            case _:
                assert_never(term)

    def _quotient(self, term: Quotient, scope: Scope) -> str:
        above, below = self._real(term.top, scope), self._real(term.bottom, scope)
        if scope.bounds.is_nonzero(term.bottom):
            return f"({above} / {below})"
        otherwise = self._unknown("over_zero", [above], REAL, REAL)
        return _fitting(f"(if {below} = (0 : {self.reals}) then {otherwise} else {above} / {below})")

    def _power(self, term: Power, scope: Scope) -> str:
        base, exponent = self._real(term.base, scope), term.exponent
        if natural := self._exponent(term, scope):
            return f"({base} ^ {natural})"
        top, bottom = exponent.value.as_integer_ratio() if isinstance(exponent, Num) else (0, 1)
        if top > 0 and bottom > 1 and max(top, bottom) <= MAX_POWER:
            root = f"root_{top}_{bottom}"
            law = f"0 ≤ {root} a ∧ {root} a ^ ({bottom} : Nat) = a ^ ({top} : Nat)"
            self.laws[f"{root}_law"] = f"∀ (a : {self.reals}), 0 ≤ a → {law}"
            return self._unknown(root, [base], REAL, REAL)
        otherwise = self._unknown("power_of", [base, self._real(exponent, scope)], REAL, REAL, REAL)
        if exponent.sort != INT or abs(top) > MAX_POWER:
            return otherwise
        if isinstance(exponent, Num):
            plain = f"((1 : {self.reals}) / {base} ^ {_numeral(-top, 'Nat')})"
        elif scope.bounds.at_least(exponent, 0):
            plain = f"({base} ^ {self._natural(exponent, scope)})"
        else:
            plain = f"({base} ^ {self._integer(exponent, scope)})"
        if scope.bounds.is_nonzero(term.base):
            return plain
        undefined = f"{base} = (0 : {self.reals}) ∧ {self._integer(exponent, scope)} ≤ (0 : Int)"
        return _fitting(f"(if {undefined} then {otherwise} else {plain})")


def _joined(separator: str, parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else _fitting(f"({separator.join(parts)})")
