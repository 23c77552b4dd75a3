"""Writes terms as SMT-LIB for z3, with every symbol renamed."""

from collections.abc import Sequence
from fractions import Fraction
from typing import assert_never

from proofweave.kernel.core.build import num, power_is_defined, times
from proofweave.kernel.core.limits import Fuel, TooLarge, Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    INT,
    OBJ,
    REAL,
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
    Partial,
    Power,
    Product,
    Quotient,
    Sort,
    Sum,
    Term,
    Top,
    Var,
    applications,
)

_SORTS = {BOOL: "Bool", OBJ: "Thing", INT: "Int", REAL: "Real"}
_MAX_POWER = 64
_MAX_BITS = 13_000  # z3 ignores its timeout while it builds a huge constant


def _digits(number: int) -> str:
    if number.bit_length() > _MAX_BITS:
        raise TooLarge("a number is too long for z3")
    return str(number)


def _number(value: Fraction, sort: Sort) -> str:
    top, bottom = _digits(abs(value.numerator)), _digits(value.denominator)
    size = top if sort == INT else f"{top}.0" if bottom == "1" else f"(/ {top}.0 {bottom}.0)"
    return f"(- {size})" if value < 0 else size


class Script:
    """`exact` is false if some operation was left uninterpreted, so that only "unsat" can be believed."""

    def __init__(self, formulas: Sequence[Term], fuel: Fuel) -> None:
        self.symbols: dict[str, str] = {}
        self.exact = True
        self._fuel = fuel
        self._lines = ["(declare-sort Thing 0)"]
        self._names: dict[str, str] = {}
        self._variables: dict[str, str] = {}
        self._real_places = {
            (part.symbol, n) for part in applications(*formulas) for n, arg in enumerate(part.args) if arg.sort == REAL
        }
        for index, formula in enumerate(formulas):
            body = self._write(formula)
            self._lines.append(f"(define-fun b{index} () Bool {body})")
        self.text = "\n".join(self._lines)

    def _function(self, symbol: str, sorts: Sequence[Sort], result: Sort) -> str:
        if symbol not in self.symbols:
            self.symbols[symbol] = name = f"f{len(self.symbols)}"
            self._lines.append(f"(declare-fun {name} ({' '.join(_SORTS[sort] for sort in sorts)}) {_SORTS[result]})")
        return self.symbols[symbol]

    def _as(self, term: Term, sort: Sort) -> str:
        if isinstance(term, Num):
            return _number(term.value, sort)
        return f"(to_real {self._write(term)})" if (term.sort, sort) == (INT, REAL) else self._write(term)

    def _write(self, term: Term) -> str:
        """A large closed term gets a name, so that sharing is kept."""
        if term.key in self._names:
            return self._names[term.key]
        text = self._expression(term)
        self._fuel.burn(1 + len(text) // 20)
        if len(text) > 200 and not term.free:
            name = f"t{len(self._lines)}"
            self._lines.append(f"(define-fun {name} () {_SORTS[term.sort]} {text})")
            text = name
        self._names[term.key] = text
        return text

    def _expression(self, term: Term) -> str:
        match term:
            case Top():
                return "true"
            case Num():
                return _number(term.value, term.sort)
            case Var():
                return self._variables.setdefault(term.key, f"v{len(self._variables)}")
            case App():
                return self._application(term)
            case Forall(variable, body):
                return f"(forall (({self._write(variable)} {_SORTS[variable.sort]})) {self._write(body)})"
            case Not(formula):
                return f"(not {self._write(formula)})"
            case And(parts):
                return self._conjunction(parts)
            case Iff(left, right) | Eq(left, right):
                return f"(= {self._write(left)} {self._write(right)})"
            case AtMost():
                return self._arithmetic("<=", term.args)
            case Sum():
                return self._arithmetic("+", term.args)
            case Product():
                return self._arithmetic("*", term.args)
            case Ite(condition, yes, no):
                return f"(ite {self._write(condition)} {self._as(yes, term.sort)} {self._as(no, term.sort)})"
            case Floor(inner):
                return self._floor(inner)
            case Quotient():
                undefined, top, bottom = self._unknown(term), self._as(term.top, REAL), self._as(term.bottom, REAL)
                return f"(ite (= {bottom} 0.0) {undefined} (/ {top} {bottom}))"
            case Power(_, Num(exponent)):
                return self._power(term, exponent)
            case Power() | AddMonths():
                self.exact = False
                return self._unknown(term)
            case Box() | Frame():
                raise Undecided("z3 knows no modal logic")
            case _:
                assert_never(term)

    def _arithmetic(self, sign: str, args: Sequence[Term]) -> str:
        sort: Sort = INT if all(arg.sort == INT for arg in args) else REAL
        return f"({sign} {' '.join(self._as(arg, sort) for arg in args)})"

    def _conjunction(self, parts: Sequence[Term]) -> str:
        """Two opposite bounds are written as an equation, by which z3 recognises a function's definition."""
        bounds = {(part.left.key, part.right.key) for part in parts if isinstance(part, AtMost)}
        texts = []
        for part in parts:
            if not isinstance(part, AtMost) or (part.right.key, part.left.key) not in bounds:
                texts.append(self._write(part))
            elif part.left.key < part.right.key:
                texts.append(self._arithmetic("=", part.args))
        return f"(and {' '.join(texts)})" if texts[1:] else texts[0]

    def _floor(self, term: Term) -> str:
        match term:
            case Product(Num(factor), whole) if whole.sort == INT:
                return f"(div {self._as(times(num(factor.numerator), whole), INT)} {_digits(factor.denominator)})"
        return f"(to_int {self._write(term)})"

    def _application(self, term: App) -> str:
        sorts = [REAL if (term.symbol, n) in self._real_places else arg.sort for n, arg in enumerate(term.args)]
        name = self._function(term.symbol, sorts, term.sort)
        return f"({name} {' '.join(map(self._as, term.args, sorts))})" if sorts else name

    def _unknown(self, term: Partial) -> str:
        """The operation as a function about which z3 knows nothing."""
        name = self._function(term.symbol, (REAL, REAL), REAL)
        applied = f"({name} {' '.join(self._as(arg, REAL) for arg in term.args)})"
        return f"(to_int {applied})" if term.sort == INT else applied

    def _power(self, term: Power, exponent: Fraction) -> str:
        top, bottom = exponent.as_integer_ratio()
        if abs(top) > _MAX_POWER or bottom > _MAX_POWER or (bottom > 1 and term.free):
            self.exact = False
            return self._unknown(term)
        written = self._as(term.base, term.sort)
        raised = "1.0" if not top else written if abs(top) == 1 else f"(* {' '.join([written] * abs(top))})"
        raised = f"(/ 1.0 {raised})" if top < 0 else raised
        if bottom == 1 and top > 0:
            return raised
        defined = self._write(power_is_defined(term.base, term.exponent))
        if bottom > 1:
            root = f"r{len(self._lines)}"
            meaning = f"(and (>= {root} 0.0) (= (* {' '.join([root] * bottom)}) {raised}))"
            self._lines.append(f"(declare-const {root} Real)(assert (=> {defined} {meaning}))")
            raised = root
        return raised if defined == "true" else f"(ite {defined} {raised} {self._unknown(term)})"
