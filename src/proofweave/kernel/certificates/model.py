"""Checks that some formulas can all hold, by evaluating them in a model.

A quantifier over numbers cannot be tried case by case. The model's tables are written into it, which leaves a sentence
of pure arithmetic, and the certificate settles that sentence. So it does for a comparison of irrational values.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, assert_never

from proofweave.kernel.certificates.recursion import without_definitions
from proofweave.kernel.certificates.refutation import Refutation, check_refutation
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import BadCertificate, Fuel, Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    FALSE,
    INT,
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
    Partial,
    Power,
    Product,
    Quotient,
    Sort,
    Sum,
    Term,
    Top,
    Var,
    conjuncts,
    prefix,
    subterms,
)  # fmt: skip

MAX_INDIVIDUALS = 1_000_000
_FEW_INDIVIDUALS = 8

Value = Any  # a bool, an individual's number, or a Fraction
Values = dict[int, Value]
Rows = dict[tuple[Value, ...], Value]


class Settlement(NamedTuple):
    """Whether a sentence of arithmetic holds. The evidence is a counterexample, or refutes the opposite."""

    holds: bool
    evidence: Refutation | Fraction


@dataclass(frozen=True, eq=False)
class Interpretation:
    """A model with `size` individuals, numbered from 0.

    A symbol has the value that its `rows` give. Elsewhere it has that of its term in `otherwise`, whose variable n is
    argument n, or else it is false or 0. If `recursive`, the formulas that define a function by recursion are left out.
    """

    size: int
    rows: Mapping[str, Rows]
    otherwise: Mapping[str, Term] = field(default_factory=dict)
    settled: Mapping[Term, Settlement] = field(default_factory=dict)
    recursive: bool = False


class _Level(NamedTuple):
    """A variable of a `forall`, and its values. A failure needs all the `parts`; those `due` can be tested here."""

    variable: Var
    candidates: Sequence[Value]
    due: Sequence[Term]
    parts: Sequence[Term]


class Inexact(Undecided):
    """A value is irrational, or too long to write."""


def constant(value: Value) -> Term:
    return build.truth(value) if isinstance(value, bool) else build.num(value)


def exact_value(term: Partial, values: Sequence[Value]) -> Fraction | None:
    """A partial operation on numbers: None outside its domain, and `Inexact` for a power with no exact value."""
    left, right = map(build.num, values)
    result = build.rebuild(term, (left, right))
    if isinstance(result, Num):
        return result.value
    if isinstance(term, Power) and build.power_is_defined(left, right) is TRUE:
        raise Inexact("a power has no exact value of a size that can be written")
    return None


class Model:
    """Evaluates terms in an interpretation. `settle` gives the settlement of a sentence, which is then checked."""

    def __init__(self, interpretation: Interpretation, settle: Callable[[Term], Settlement], fuel: Fuel) -> None:
        self.size, self.rows, self.otherwise = interpretation.size, interpretation.rows, interpretation.otherwise
        self.settle, self.fuel = settle, fuel
        self._closed: dict[str, Value] = {}
        self.indexes: dict[str, dict[tuple[int, ...], dict[tuple[Value, ...], list[int]]]] = {}

    def value(self, term: Term, values: Values) -> Value:
        """The value of `term`, where its free variables have `values`."""
        if isinstance(term, Var):
            return values[term.index]
        if isinstance(term, Not):
            return not self.value(term.formula, values)
        if term.free:
            return self._compute(term, values)
        if term.key not in self._closed:
            self._closed[term.key] = self._compute(term, values)
        return self._closed[term.key]

    def _compute(self, term: Term, values: Values) -> Value:
        self.fuel.burn()
        value = self.value
        match term:
            case App():
                return self._look_up(term, tuple([value(arg, values) for arg in term.args]))
            case And() | Top():
                return all(value(part, values) for part in term.args)
            case Num():
                return term.value
            case AtMost():
                return self._compare(term, values)
            case Forall():
                return self._holds_of_all(term, values)
            case Eq() | Iff():
                return value(term.left, values) == value(term.right, values)
            case Sum():
                return build.bounded(sum([value(part, values) for part in term.parts]))
            case Product():
                return build.bounded(value(term.left, values) * value(term.right, values))
            case Floor():
                return Fraction(value(term.term, values) // 1)
            case Ite():
                return value(term.yes if value(term.condition, values) else term.no, values)
            case Quotient() | Power() | AddMonths():
                given = tuple(value(arg, values) for arg in term.args)
                exact = exact_value(term, given)
                return self._look_up(term, given) if exact is None else exact
            case Box() | Frame():
                return self.modal_value(term)
            case Var() | Not():
                return value(term, values)
            case _:
                assert_never(term)

    def modal_value(self, formula: Box | Frame) -> bool:
        raise Undecided("a modal formula needs a Kripke model")

    def symbolic(self, term: Term, values: Values) -> Term:
        """The value of a number as a term without symbols, for when it may be irrational."""
        with suppress(Inexact):
            return constant(self.value(term, values))
        if isinstance(term, App):
            return self._otherwise(term, [constant(self.value(arg, values)) for arg in term.args])
        return build.rebuild(term, [self.symbolic(arg, values) for arg in term.args])

    def _compare(self, atom: AtMost, values: Values) -> bool:
        try:
            return bool(self.value(atom.left, values) <= self.value(atom.right, values))
        except Inexact:
            sentence = build.at_most(self.symbolic(atom.left, values), self.symbolic(atom.right, values))
        if sentence is TRUE:
            return True
        holds, evidence = self.settle(sentence)
        self._check_refutes(build.signed(sentence, not holds), evidence)
        return holds

    def _check_refutes(self, sentence: Term, evidence: Refutation | Fraction) -> None:
        if not isinstance(evidence, Refutation):
            raise BadCertificate("a sentence of arithmetic lacks its refutation")
        check_refutation([sentence], evidence, self.fuel)

    def _look_up(self, term: App | Partial, given: tuple[Value, ...]) -> Value:
        symbol = term.symbol
        found = self.rows[symbol].get(given) if symbol in self.rows else None
        if found is None:
            if symbol not in self.otherwise:
                return False if term.sort == BOOL else 0
            found = self.value(self._otherwise(term, [constant(part) for part in given]), {})
        return self._checked(found, term.sort)

    def _checked(self, value: Value, sort: Sort) -> Value:
        if sort == BOOL and isinstance(value, bool):
            return value
        whole = sort not in (INT, OBJ) or value.denominator == 1
        if isinstance(value, bool) != (sort == BOOL) or not whole or (sort == OBJ and not 0 <= value < self.size):
            raise BadCertificate("a table holds a value of the wrong sort")
        return value

    def _otherwise(self, term: App | Partial, args: Sequence[Term]) -> Term:
        """The value outside the table. It may use only the arguments, and must be of the right sort for all of them."""
        if term.symbol not in self.otherwise:
            return FALSE if term.sort == BOOL else build.ZERO
        template = self.otherwise[term.symbol]
        for part in subterms(template):
            self.fuel.burn()
            if isinstance(part, App | Forall) or (isinstance(part, Var) and not _is_argument(part, args)):
                raise BadCertificate("an `otherwise` term mentions more than its arguments")
        result = build.substitute(template, dict(enumerate(args)))
        self._check_branches(result, term.sort)
        return result

    def _check_branches(self, term: Term, sort: Sort) -> None:
        branches = [term]
        for branch in branches:
            self.fuel.burn()
            if isinstance(branch, Ite):
                branches += branch.yes, branch.no
            elif isinstance(branch, Num):
                self._checked(branch.value, sort)
            elif sort == OBJ or branch.sort not in ((INT, REAL) if sort == REAL else (sort,)):
                raise BadCertificate("an `otherwise` term has the wrong sort")

    def violations(
        self, variables: Sequence[Var], body: Term, values: Values, ranges: Sequence[Sequence[Value]]
    ) -> Iterator[Values]:
        """The values of `variables` at which `body` fails. Each part is tested as soon as its variables have values."""
        parts = conjuncts(build.negate(body))
        if len(variables) == 1:
            levels = [_Level(variables[0], ranges[0], parts, parts)]
        else:
            due: list[list[Term]] = [[] for _ in variables]
            for part in parts:
                due[max((n for n, one in enumerate(variables) if one.index in part.free), default=0)].append(part)
            levels = [_Level(*level, parts) for level in zip(variables, ranges, due, strict=True)]
        return self._extend(dict(values), levels)

    def _extend(self, values: Values, levels: list[_Level]) -> Iterator[Values]:
        (variable, candidates, due, _), *later = levels
        if variable.sort == OBJ and self.size > _FEW_INDIVIDUALS:
            candidates = min(self._joins(levels, values), key=len, default=candidates)
        for candidate in candidates:
            values[variable.index] = candidate
            self.fuel.burn()
            for part in due:
                if not self.value(part, values):
                    break
            else:
                if later:
                    yield from self._extend(values, later)
                else:
                    yield values

    def _joins(self, levels: list[_Level], values: Values) -> Iterator[list[int]]:
        """For each atom that a failure needs, the only individuals at which the next variable can make it true."""
        variable, unset = levels[0].variable, {level.variable.index for level in levels}
        for atom in levels[0].parts:
            if isinstance(atom, App) and variable in atom.args and atom.symbol not in self.otherwise:
                known = [n for n, arg in enumerate(atom.args) if arg.sort == OBJ and unset.isdisjoint(arg.free)]
                index = self._index(atom.symbol, (*known, atom.args.index(variable)))
                yield index.get(tuple([self.value(atom.args[n], values) for n in known]), [])

    def _index(self, symbol: str, places: tuple[int, ...]) -> dict[tuple[Value, ...], list[int]]:
        """The individuals in the last of these places of a table's true rows, by what stands in the others."""
        indexes = self.indexes.setdefault(symbol, {})
        if places not in indexes:
            found: dict[tuple[Value, ...], set[int]] = {}
            for row, value in self.rows.get(symbol, {}).items():
                self.fuel.burn()
                if (
                    value
                    and len(row) > max(places)
                    and (last := row[places[-1]]) == int(last)
                    and 0 <= last < self.size
                ):
                    found.setdefault(tuple([row[n] for n in places[:-1]]), set()).add(int(last))
            indexes[places] = {key: sorted(individuals) for key, individuals in found.items()}
        return indexes[places]

    def _holds_of_all(self, formula: Forall, values: Values) -> bool:
        if formula.variable.sort != OBJ:
            return self.counterexample(formula, values) is None
        variables, _ = prefix(formula)
        count = next((n for n, variable in enumerate(variables) if variable.sort != OBJ), len(variables))
        failures = self.violations(*prefix(formula, count), values, [range(self.size)] * count)
        return next(failures, None) is None

    def counterexample(self, formula: Forall, values: Values) -> Fraction | None:
        """A number at which a `forall` over numbers fails, if it does."""
        variable = formula.variable
        rest = self._residue(formula.body, _without(values, variable))
        if not rest.free:
            return None if self.value(rest, {}) else Fraction(0)
        sentence = build.forall(variable, rest)
        holds, evidence = self.settle(sentence)
        if holds:
            self._check_refutes(build.negate(sentence), evidence)
            return None
        if not isinstance(evidence, Fraction) or self.value(
            rest, {variable.index: self._checked(evidence, variable.sort)}
        ):
            raise BadCertificate("a counterexample is none")
        return evidence

    def _residue(self, term: Term, values: Values) -> Term:
        """`term` with every symbol replaced by its table, and individuals by their numbers."""
        self.fuel.burn(5)
        if term.free <= values.keys():
            return constant(self.value(term, values))
        match term:
            case Forall(variable, body) if variable.sort == OBJ:
                return build.conjoin(self._residue(body, {**values, variable.index: n}) for n in range(self.size))
            case Forall(variable, body):
                return build.forall(variable, self._residue(body, _without(values, variable)))
            case App():
                return self._table_as_term(term, [self._residue(arg, values) for arg in term.args])
        return build.rebuild(term, [self._residue(arg, values) for arg in term.args])

    def _table_as_term(self, term: App, args: Sequence[Term]) -> Term:
        result = self._otherwise(term, args)
        for row, value in self.rows.get(term.symbol, {}).items():
            self.fuel.burn(5)
            if value or term.symbol in self.otherwise:
                here = build.conjoin(build.equal(arg, constant(part)) for arg, part in zip(args, row, strict=True))
                result = build.choose(here, constant(self._checked(value, term.sort)), result)
        return result


def _is_argument(variable: Var, args: Sequence[Term]) -> bool:
    return variable.sort == REAL and 0 <= variable.index < len(args)


def _without(values: Values, variable: Var) -> Values:
    return {index: value for index, value in values.items() if index != variable.index}


def check_model(formulas: Sequence[Term], interpretation: Interpretation, fuel: Fuel) -> Model | None:
    """The model, to evaluate more terms in. None if it needs recursions to be run to become one."""
    model = Model(interpretation, interpretation.settled.__getitem__, fuel)
    return check_true(formulas, model, recursive=interpretation.recursive)


def check_true(formulas: Sequence[Term], model: Model, *, recursive: bool) -> Model | None:
    if not 1 <= model.size <= MAX_INDIVIDUALS:
        raise BadCertificate(f"a model has from 1 to {MAX_INDIVIDUALS:,} individuals")
    for formula in without_definitions(formulas) if recursive else formulas:
        if not model.value(formula, {}):
            raise BadCertificate("a formula is false in the model")
    return None if recursive else model
