"""Searches puzzles, schedules and assignments: formulas over truth values and whole numbers.

A formula may also speak of all individuals, and is then written out for each that has a name.

The certificate is an ordinary one. Each bound that the search narrowed is a Farkas sum, and each clause that it learnt
follows by unit propagation. Only those on which the contradiction rests are written out.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, product

from proofweave.engines.classical.bounds import BoundsSat, Row
from proofweave.engines.classical.search import Refuted
from proofweave.engines.classical.whole_numbers import NotFinite, WholeNumbers, is_equation
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.model import Interpretation, Rows, Value
from proofweave.kernel.certificates.refutation import Inference, Refutation
from proofweave.kernel.core import build
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import (
    BOOL,
    OBJ,
    And,
    App,
    AtMost,
    Floor,
    Forall,
    Iff,
    Ite,
    Num,
    Term,
    Top,
    applications,
    conjuncts,
    prefix,
    unsigned,
)

_MOST_INSTANCES = 1_000
_WIDEST_TABLE = 40
_WIDEST_DOMAIN = 2_000


class FiniteSearch:
    """Making one raises `NotFinite` if the formulas are of another kind.

    A formula is encoded only in the signs in which it occurs, so a false literal may stand for a true formula.
    """

    def __init__(self, formulas: Sequence[Term], fuel: Fuel) -> None:
        self._formulas, self._individuals = formulas, dict[Term, int]()
        self._sat, self._numbers = BoundsSat(fuel), WholeNumbers(formulas, fuel)
        self._variables: dict[str, int] = {}
        self._terms: dict[int, Term] = {}
        self._encoded: set[int] = set()
        self._sides: dict[str, int] = {}
        self._unknowns: list[Term] = []
        self._values: dict[tuple[int, int], int] = {}
        self._pairs: dict[int, tuple[int, int]] = {}  # the two bounds that a value's literal stands for
        self._denied_equations: list[tuple[int, And]] = []
        self._sources: dict[int, int | Lemma] = {}
        self._single_bounds: dict[int, Row] = {}
        self._exclusions: dict[int, tuple[int, list[int], tuple[int, ...]]] = {}
        for index, formula in enumerate(formulas):
            self._require(formula, index)
        defined = 0
        while defined < len(self._unknowns) or self._denied_equations:
            defined = self._define_unknowns(defined)
            self._encode_denied_equations()

    @property
    def is_small(self) -> bool:
        """Whether every unknown has few values, so that the search is sure to end."""
        widths = (self._range(side) for side in self._sides.values())
        return self._sat.has_failed or all(one is not None and not one[_WIDEST_DOMAIN:] for one in widths)

    def solve(self, fuel: Fuel) -> Interpretation | Refuted:
        self._sat.fuel = fuel
        return self._model() if self._sat.solve() else self._refutation()

    def _require(self, formula: Term, source: int | Lemma) -> None:
        for part in conjuncts(formula):
            if isinstance(part, Forall) and isinstance(source, int):
                self._write_out(part)
            self._sources[self._sat.add([self._literal(part)])] = source

    def _write_out(self, formula: Forall) -> None:
        variables, variable = prefix(formula)[0], self._signed_variable(formula)
        if not self._individuals:
            names = [part for part in applications(*self._formulas) if part.sort == OBJ]
            self._individuals = {name: number for number, name in enumerate(names)}
        if not self._individuals or any(one.args for one in self._individuals) or {x.sort for x in variables} != {OBJ}:
            raise NotFinite
        if len(self._individuals) ** len(variables) > _MOST_INSTANCES:
            raise NotFinite
        self._encoded.update((variable, -variable))
        for values in product(self._individuals, repeat=len(variables)):
            self._sat.fuel.burn(50)
            lemma = Lemma("instance", (formula, *values))
            self._require(lemma.formula(), lemma)

    def _signed_variable(self, formula: Term) -> int:
        atom = unsigned(formula)
        if atom.key not in self._variables:
            self._sat.fuel.burn(3)
            self._variables[atom.key] = variable = self._sat.variable()
            self._terms[variable] = atom
        return self._variables[atom.key] if atom is formula else -self._variables[atom.key]

    def _literal(self, formula: Term) -> int:
        """A literal that implies the formula."""
        literal, atom = self._signed_variable(formula), unsigned(formula)
        if literal in self._encoded:
            return literal
        self._encoded.add(literal)
        self._sat.phase[abs(literal)] = literal < 0
        match atom:
            case AtMost():
                self._add_inequality(self._row(formula, literal))
            case And() if literal < 0 and is_equation(atom):
                self._denied_equations.append((literal, atom))
                self._row(build.negate(atom.parts[0]))
            case And() | Top() if literal > 0:
                for part in atom.args:
                    self._sat.add([-literal, self._literal(part)])
            case And() | Top():
                self._deny(literal, atom)
            case Iff(left, right):
                right = build.signed(right, literal > 0)
                for one, other in (build.negate(left), right), (left, build.negate(right)):
                    self._sat.add([-literal, self._literal(one), self._literal(other)])
            case App():
                self._sat.phase[abs(literal)] = False
                self._numbers.require_plain(atom)
            case _:
                raise NotFinite
        return literal

    def _deny(self, literal: int, conjunction: Term) -> None:
        self._sat.add([-literal, *[self._literal(build.negate(part)) for part in conjunction.args]])

    def _row(self, formula: Term, guard: int = 0) -> Row:
        """With no `guard`, the row only serves to be read."""
        inequality = self._numbers.inequality(formula)
        sides = [self._side(unknown) + (weight < 0) for unknown, weight in inequality.terms]
        return Row(guard, sides, [abs(weight) for _, weight in inequality.terms], inequality.limit)

    def _side(self, unknown: Term) -> int:
        if unknown.key not in self._sides:
            self._sides[unknown.key] = self._sat.unknown()
            self._unknowns.append(unknown)
        return self._sides[unknown.key]

    def _add_inequality(self, row: Row) -> None:
        if len(row.sides) == 1:
            bound = self._sat.at_least(row.sides[0] ^ 1, -(row.limit // row.weights[0]))
            self._single_bounds[self._sat.add([-row.guard, bound])] = row
        else:
            self._sat.add_row(row)

    def _define_unknowns(self, done: int) -> int:
        """State what each new `if` and `floor` means, and bound each unknown that is one of several terms."""
        first = done
        while done < len(self._unknowns):
            unknown, done = self._unknowns[done], done + 1
            if isinstance(written := self._numbers.written(unknown), Ite | Floor):
                lemma = Lemma("definition", (written,))
                self._require(lemma.formula(), lemma)
        self._sat.settle()
        for unknown in reversed(self._unknowns[first:]):
            for sign in (1, -1) if (cases := self._numbers.cases(unknown)) else ():
                ends = [end for case in cases if (end := self._least(case, sign)) is not None]
                side = self._side(unknown) + (sign < 0)
                known = self._sat.least[side]
                if len(ends) == len(cases) and (known is None or known < min(ends)):
                    self._sat.try_to_prove(self._sat.at_least(side, min(ends)))
        return done

    def _least(self, term: Term, sign: int) -> int | None:
        """The least value of `sign * term` that the bounds allow."""
        terms, total = self._numbers.linear(term, sign)
        for unknown, weight in terms:
            if (value := self._sat.least[self._side(unknown) + (weight < 0)]) is None:
                return None
            total += abs(weight) * value
        return total

    def _range(self, side: int) -> range | None:
        low, minus_high = self._sat.least[side], self._sat.least[side ^ 1]
        return None if low is None or minus_high is None else range(low, 1 - minus_high)

    def _encode_denied_equations(self) -> None:
        """`x != y` excludes each value from being taken twice, which also makes holes within bounds."""
        equations, self._denied_equations = self._denied_equations, []
        tables = []
        for literal, equation in equations:
            rows = [self._row(build.negate(part)) for part in equation.parts]
            ranges = [one for side in rows[0].sides if (one := self._range(side)) and not one[_WIDEST_TABLE:]]
            if len(ranges) == len(rows[0].sides) in (1, 2) and rows[0].limit + rows[1].limit == -2:
                tables.append((literal, rows[0], ranges))
            else:
                self._deny(literal, equation)
        for literal, row, ranges in sorted(tables, key=lambda table: min(map(len, table[2]))):
            self._sat.fuel.burn(2 * len(ranges[0]))
            for values in _solutions(row, ranges):
                taken = [self._value(side, value) for side, value in zip(row.sides, values, strict=True)]
                if self._sat.true.isdisjoint(clause := [-literal, *[-one for one in taken]]):
                    self._exclusions[self._sat.add(clause)] = literal, row.sides, values
        self._sat.settle()

    def _value(self, side: int, value: int) -> int:
        """The literal which says that a side has this value."""
        key = (side ^ 1, -value) if side & 1 else (side, value)
        if key not in self._values:
            sat = self._sat
            low, high = sat.at_least(side, value), sat.at_least(side ^ 1, -value)
            self._values[key] = new = sat.variable()
            self._pairs[new] = low, high
            for clause in [-new, low], [-new, high], [new, -low, -high]:
                sat.add(clause)
            sat.phase[new] = True
        return self._values[key]

    def _model(self) -> Interpretation:
        rows, individuals = dict[str, Rows](), self._individuals
        truths = ((atom, True) for variable, atom in self._terms.items() if variable in self._sat.true)
        amounts = ((self._numbers.written(one), self._sat.least[self._sides[one.key]]) for one in self._unknowns)
        entries: Iterator[tuple[Term, Value]] = chain(truths, amounts)
        for term, value in entries:
            if isinstance(term, App):
                given = tuple(
                    arg.value if isinstance(arg, Num) else individuals.setdefault(arg, len(individuals))
                    for arg in term.args
                )
                rows.setdefault(term.symbol, {})[given] = value if term.sort == BOOL else Fraction(value)
        rows |= {symbol_of(name): {(): number} for name, number in individuals.items()}
        return Interpretation(max(len(individuals), 1), rows)

    def _formula(self, literal: int) -> Term:
        if literal not in self._terms:
            if literal < 0:
                self._terms[literal] = build.negate(self._formula(-literal))
            elif literal in self._pairs:
                self._terms[literal] = build.conjoin(map(self._formula, self._pairs[literal]))
            else:
                side, value = self._sat.bounds[literal]
                self._terms[literal] = build.at_most(build.num(value), self._unknowns[side >> 1])
        return self._terms[literal]

    def _farkas(self, formula: Term, bounds: Sequence[int]) -> Inference:
        """That an inequality fails, or one of the `bounds` holds, each of which is on one of its unknowns."""
        inequality = self._numbers.inequality(formula)
        links = self._numbers.links(inequality.reals)
        clause = (build.negate(formula), *map(self._formula, bounds), *[build.negate(link) for link, _ in links])
        factors = (inequality.scale, *[abs(weight) for _, weight in inequality.terms], *[size for _, size in links])
        return Inference(clause, factors)

    def _inferences(self, number: int) -> Iterator[Inference]:
        sat = self._sat
        if row := sat.sums.get(number):
            yield self._farkas(self._formula(row.guard), sat.clauses[number][1:])
        elif row := self._single_bounds.get(number):
            yield self._farkas(self._formula(row.guard), [one for one in sat.clauses[number] if one != -row.guard])
        elif number in sat.orders:
            yield Inference(tuple(map(self._formula, sat.clauses[number])), (1, 1))
        elif number in sat.parents or number in self._exclusions:
            if number in self._exclusions:
                literal, sides, values = self._exclusions[number]
                for flip, part in enumerate(self._formula(-literal).args):
                    taken = zip(sides, values, strict=True)
                    bounds = [-sat.at_least(side ^ flip, -value if flip else value) for side, value in taken]
                    yield self._farkas(build.negate(part), bounds)
            yield Inference(tuple(map(self._formula, sat.clauses[number])))

    def _refutation(self) -> Refuted:
        core = self._sat.core()
        inferences = [inference for number in core for inference in self._inferences(number)]
        wholeness, sources = self._numbers.evidence()
        sources = list(dict.fromkeys([*(self._sources[one] for one in core if one in self._sources), *sources]))
        lemmas = tuple(source for source in sources if isinstance(source, Lemma))
        uses = sorted(source for source in sources if isinstance(source, int))
        return Refuted(Refutation(lemmas, (*wholeness, *inferences)), tuple(uses))


def _solutions(denial: Row, ranges: Sequence[range]) -> Iterator[tuple[int, ...]]:
    """The values of one or two sides at which an equation holds. `denial` says that their sum is less."""
    total, first, last = denial.limit + 1, denial.weights[0], denial.weights[-1]
    for values in [(value,) for value in ranges[0]] if len(ranges) == 2 else [()]:
        other, rest = divmod(total - first * sum(values), last)
        if not rest and other in ranges[-1]:
            yield (*values, other)
