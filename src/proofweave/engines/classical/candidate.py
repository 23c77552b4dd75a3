"""Builds a model from the search's current choices, and finds where it breaks equality or an operation's meaning."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from proofweave.engines.classical.irrational import corners, estimates
from proofweave.engines.classical.proposals import Proposal
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.model import Inexact, Interpretation, Rows, Value, exact_value
from proofweave.kernel.core.build import conjoin, equal, num
from proofweave.kernel.core.terms import (
    BOOL,
    OBJ,
    App,
    AtMost,
    Eq,
    Num,
    Partial,
    Product,
    Quotient,
    Sum,
    Term,
    conjuncts,
)

_ZERO = Fraction(0)
_SOMEONE = App("!some", OBJ)


class Candidate:
    """`relevant` lists atoms and terms, each after its parts. `numbers` gives the values that the simplex chose.

    `flaws` fills in the tables. They are `approximate` if a power in them is irrational.
    """

    def __init__(
        self, relevant: list[Term], holds: dict[str, bool], numbers: Mapping[str, Fraction], depths: Mapping[str, int]
    ) -> None:
        self.relevant, self.holds, self.depths = relevant, holds, depths
        self.values: dict[str, Value] = {}
        self.rows: dict[str, Rows] = {}
        self.otherwise: dict[str, Term] = {}
        self.individuals: list[Term] = []
        self.approximate = False
        self._numbers = numbers
        self._paths: dict[str, list[Term]] = {}
        self._first: dict[tuple[str, tuple[Value, ...]], Term] = {}
        self._flaws: list[Proposal] = []
        equals: dict[str, list[Term]] = {}
        for atom in relevant:
            if isinstance(atom, Eq) and holds[atom.key]:
                equals.setdefault(atom.left.key, []).append(atom.right)
                equals.setdefault(atom.right.key, []).append(atom.left)
        things = [term for term in relevant if term.sort == OBJ] or [_SOMEONE]
        for first in sorted(things, key=lambda term: depths.get(term.key, 0)):
            if first.key not in self._paths:
                self._add_individual(first, equals)

    def _add_individual(self, first: Term, equals: Mapping[str, list[Term]]) -> None:
        """One number for `first` and all that equal it, with the path of equations that leads to each."""
        self._paths[first.key], group = [first], [first]
        for term in group:
            self.values[term.key] = len(self.individuals)
            for other in equals.get(term.key, ()):
                if other.key not in self._paths:
                    self._paths[other.key] = [*self._paths[term.key], other]
                    group.append(other)
        self.individuals.append(first)

    def tables(self) -> Interpretation:
        """It shares the candidate's rows, so it sees any change to them."""
        return Interpretation(len(self.individuals), self.rows, self.otherwise)

    def flaws(self) -> list[Proposal]:
        values = self.values
        for term in self.relevant:
            if isinstance(term, App):
                if term.sort != OBJ:
                    values[term.key] = self.holds[term.key] if term.sort == BOOL else self._numbers.get(term.key, _ZERO)
                self._tabulate(term)
            elif isinstance(term, Eq):
                self._check_apart(term)
            elif term.sort not in (BOOL, OBJ):
                self._evaluate(term)
        return self._flaws

    def _tabulate(self, term: App | Partial) -> None:
        values, symbol = self.values, term.symbol
        given = tuple([values[arg.key] for arg in term.args])
        earlier = self._first.setdefault((symbol, given), term)
        if earlier is term:
            self.rows.setdefault(symbol, {})[given] = values[term.key]
        elif values[earlier.key] != values[term.key]:
            self._flaws.append(Proposal(Lemma("congruence", (term, *earlier.args)), term))

    def _check_apart(self, atom: Eq) -> None:
        if not self.holds[atom.key] and self.values[atom.left.key] == self.values[atom.right.key]:
            one, other = self._paths[atom.left.key], self._paths[atom.right.key]
            self._flaws.append(Proposal(Lemma("chain", (*one[::-1], *other[1:])), None))

    def _evaluate(self, term: Term) -> None:
        values = self.values
        if isinstance(term, Num):
            values[term.key] = term.value
        elif isinstance(term, Sum):
            values[term.key] = sum([values[part.key] for part in term.parts], _ZERO)
        elif isinstance(term, Product) and isinstance(term.left, Num):
            values[term.key] = term.left.value * values[term.right.key]
        else:
            values[term.key] = self._numbers.get(term.key, _ZERO)
            if isinstance(term, Product):
                self._flaws += self._product_flaws(term)
            elif isinstance(term, Partial):
                self._flaws += self._partial_flaws(term)

    def _product_flaws(self, term: Product) -> list[Proposal]:
        left, right = self.values[term.left.key], self.values[term.right.key]
        if left * right == self.values[term.key]:
            return []
        guesses = _at(term, num(left), term.right), _at(term, term.left, num(right))
        return [*guesses, *self._tangents(term.left, term.right, left, right)]

    def _partial_flaws(self, term: Partial) -> list[Proposal]:
        """Outside its domain, an operation gets a row as any function does."""
        left, right = term.args
        given = self.values[left.key], self.values[right.key]
        try:
            exact = exact_value(term, given)
        except Inexact:
            self.approximate = True
            if isinstance(left, Num) and isinstance(right, Num):
                return [Proposal(Lemma("root", (term, num(estimate))), term) for estimate in estimates(*given)]
            return [_at(term, *map(num, given))]
        if exact is None:
            self._tabulate(term)
        if exact is None or exact == self.values[term.key]:
            return []
        flaws = [_at(term, left, num(given[1])), _at(term, *map(num, given))]
        if isinstance(term, Quotient):
            flaws += Proposal(Lemma("definition", (term,)), term), *self._tangents(term, right, exact, given[1])
        return flaws

    def _tangents(self, left: Term, right: Term, near_left: Fraction, near_right: Fraction) -> Iterator[Proposal]:
        """An irrational factor never takes a guessed value, so its product is bounded by planes."""
        if self.approximate:
            for point in corners(near_left, near_right):
                yield Proposal(Lemma("tangent", (left, right, *point)), None)

    def equations(self) -> list[tuple[Term, Term]]:
        """The pairs of numbers that are taken as equal, each in both orders."""
        true = {
            (atom.left.key, atom.right.key): atom
            for atom in self.relevant
            if isinstance(atom, AtMost) and self.holds[atom.key]
        }
        return [(atom.left, atom.right) for pair, atom in true.items() if pair[::-1] in true]


def _at(term: Product | Partial, *args: Term) -> Proposal:
    """The value of `term` if its arguments are these, which is then worth trying."""
    lemma = Lemma("product", (*term.args, *args)) if isinstance(term, Product) else Lemma("congruence", (term, *args))
    return Proposal(lemma, term, hopes=conjuncts(conjoin(map(equal, term.args, args))), guess=True)
