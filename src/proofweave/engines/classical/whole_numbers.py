"""Reads inequalities as sums of whole unknowns.

A real unknown is whole if a formula makes it one of some whole terms, as `x = 1 or x = 2` and `cost = 3 * n` do. Then
`floor(x)` takes its place, and the refutation first proves that the two are equal.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from math import lcm
from typing import NamedTuple

from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.linear import Rational, bound_of
from proofweave.kernel.certificates.refutation import Inference
from proofweave.kernel.core import build
from proofweave.kernel.core.build import at_most, negate
from proofweave.kernel.core.limits import Fuel, Undecided
from proofweave.kernel.core.terms import INT, OBJ, And, App, AtMost, Floor, Ite, Not, Num, Term, conjuncts, unsigned

Terms = list[tuple[Term, int]]
_ANY_REAL = App("«a number»", "real")  # in a bound, it keeps the kernel from rounding


class NotFinite(Undecided):
    """The formulas speak of more than truth values and whole numbers."""


class Inequality(NamedTuple):
    """The whole unknowns in `terms`, times their weights, add up to at most `limit`.

    It is the kernel's bound times `scale`. `reals` are that bound's real unknowns, with their weights here.
    """

    terms: Terms
    limit: int
    scale: int
    reals: Terms


class _Choice(NamedTuple):
    """The formula with the index `source`, or a lemma, makes an unknown equal to one of the `cases`."""

    source: int | Lemma
    cases: list[Term]
    equations: list[Term]


def is_equation(formula: Term) -> bool:
    match formula:
        case And((AtMost(one, other), AtMost(left, right))):
            return one.key == right.key and other.key == left.key
    return False


class WholeNumbers:
    def __init__(self, formulas: Sequence[Term], fuel: Fuel) -> None:
        self._formulas, self._fuel = formulas, fuel
        self._inequalities: dict[str, Inequality] = {}
        self._floors: dict[str, Term | None] = {}
        self._reals: dict[str, tuple[Term, _Choice]] = {}  # by the keys of their floors, each after those that it needs
        self._linked: set[str] = set()

    def require_plain(self, term: App) -> None:
        """Its value must be free of every other's, so its arguments are numerals and names."""
        if not all(isinstance(arg, Num) or (arg.sort == OBJ and not arg.args) for arg in term.args):
            raise NotFinite

    def inequality(self, formula: Term) -> Inequality:
        """Its terms are in the same order as those of its negation and its converse."""
        if formula.key not in self._inequalities:
            weights, limit, is_strict, unknowns = bound_of(unsigned(formula), not isinstance(formula, Not), self._fuel)
            scale = lcm(*[weight.denominator for weight in weights.values()])
            written = [(unknowns[key], int(weight * scale)) for key, weight in sorted(weights.items())]
            reals = [pair for pair in written if pair[0].sort != INT]
            terms = [(self._whole(unknown), weight) for unknown, weight in written]
            most = -(-limit * scale // 1) - 1 if is_strict else limit * scale // 1
            self._inequalities[formula.key] = Inequality(_merged(terms) if reals else terms, int(most), scale, reals)
        return self._inequalities[formula.key]

    def linear(self, term: Term, sign: int) -> tuple[Terms, int]:
        """`sign * term` as whole unknowns and a constant."""
        parts, constant = self._parts(term)
        return [(self._whole(unknown), sign * weight) for unknown, weight in parts], sign * constant

    def _parts(self, term: Term) -> tuple[Terms, int]:
        if isinstance(term, Num):
            return [], _integer(term.value)
        weights, limit, _, unknowns = bound_of(AtMost(term, _ANY_REAL), True, self._fuel)
        return [(unknowns[key], _integer(w)) for key, w in weights.items() if key != _ANY_REAL.key], -_integer(limit)

    def written(self, unknown: Term) -> Term:
        """What a whole unknown stands for."""
        return self._reals[unknown.key][0] if unknown.key in self._reals else unknown

    def cases(self, unknown: Term) -> list[Term]:
        """Terms of which a whole unknown must equal one, if there are several such."""
        if unknown.key in self._reals:
            cases = self._reals[unknown.key][1].cases
            return cases if cases[1:] else []
        if isinstance(unknown, Ite):
            return [unknown.yes, unknown.no]
        numerals = (one.cases for one in self._alternatives.get(unknown.key, ()))
        return next((cases for cases in numerals if all(case.sort == INT and not case.args for case in cases)), [])

    @cached_property
    def _alternatives(self) -> dict[str, list[_Choice]]:
        """For each term, the disjunctions of equations that have it on one side."""
        found: dict[str, list[_Choice]] = {}
        for index, formula in enumerate(self._formulas):
            for part in conjuncts(formula):
                match part:
                    case Not(And((Not(), *_) as denials)):
                        _note(found, index, [negate(denial) for denial in denials])
        return found

    @cached_property
    def _equations(self) -> dict[str, list[_Choice]]:
        found: dict[str, list[_Choice]] = {}
        for index, formula in enumerate(self._formulas):
            parts = conjuncts(formula)
            for pair in pairwise(parts):
                if isinstance(pair[0], AtMost) and pair[0].args == pair[1].args[::-1]:
                    _note(found, index, [build.conjoin(pair)])
        return found

    def _whole(self, unknown: Term) -> Term:
        if isinstance(unknown, App):
            self.require_plain(unknown)
        elif not isinstance(unknown, Ite | Floor):
            raise NotFinite
        if unknown.sort == INT:
            return unknown
        if unknown.key not in self._floors:
            self._floors[unknown.key] = None
            try:
                self._floors[unknown.key] = self._floor_of(unknown)
            except NotFinite:
                del self._floors[unknown.key]
                raise
        if (floor := self._floors[unknown.key]) is None:
            raise NotFinite
        return floor

    def _floor_of(self, real: Term) -> Term:
        floor = build.floor(real)
        if isinstance(real, Ite):
            cases = [real.yes, real.no]
            choices = [_Choice(Lemma("definition", (real,)), cases, [build.equal(real, case) for case in cases])]
        else:
            choices = [*self._alternatives.get(real.key, ()), *self._equations.get(real.key, ())]
        for choice in choices:
            self._fuel.burn(10)
            with suppress(NotFinite):
                others = [one for case in choice.cases for one, _ in self.linear(case, 1)[0]]
                if floor in others and choice.cases != [floor]:
                    continue
                self._reals[floor.key] = real, choice
                return floor
        raise NotFinite

    def links(self, reals: Terms) -> list[tuple[Term, int]]:
        """What a Farkas sum needs, and how many times, to put floors in the place of real unknowns."""
        links = []
        for real, weight in reals:
            floor = self._whole(real)
            self._linked.add(floor.key)
            links.append((at_most(floor, real) if weight > 0 else at_most(real, floor), abs(weight)))
        return links

    def evidence(self) -> tuple[list[Inference], list[int | Lemma]]:
        """The inferences that prove the links which were asked for, and the formulas and lemmas that they use."""
        proofs, sources = list[list[Inference]](), list[int | Lemma]()
        for key, (real, choice) in reversed(self._reals.items()):
            if key in self._linked:
                proofs.append(list(self._proof_that_whole(real, choice)))
                sources += choice.source, Lemma("definition", (self._whole(real),))
        return [inference for proof in reversed(proofs) for inference in proof], sources

    def _proof_that_whole(self, real: Term, choice: _Choice) -> Iterator[Inference]:
        """If x is the whole S, then S < floor(x) + 1, so S is at most floor(x), and so is x."""
        floor = self._whole(real)
        above, claim = build.add((floor, build.ONE)), at_most(real, floor)
        for case, equation in zip(choice.cases, choice.equations, strict=True):
            if choice.cases == [floor]:
                break
            parts, constant = self._parts(case)
            multiples = [build.times(build.num(weight), self._whole(unknown)) for unknown, weight in parts]
            reaches = at_most(above, build.add((*multiples, build.num(constant))))
            for sign, clause in (
                (1, (negate(at_most(case, real)), at_most(above, real), negate(reaches))),
                (-1, (negate(at_most(real, case)), reaches, claim)),
            ):
                links = self.links([(unknown, sign * weight) for unknown, weight in parts if unknown.sort != INT])
                factors = (1, 1, 1, *[size for _, size in links])
                yield Inference((*clause, *[negate(link) for link, _ in links]), factors)
            yield Inference((negate(equation), claim))
        yield Inference((claim,))


def _integer(value: Rational) -> int:
    if value.denominator != 1:
        raise NotFinite
    return value.numerator


def _merged(terms: Terms) -> Terms:
    """`x` and `floor(x)` have become one unknown."""
    totals: dict[Term, int] = {}
    for unknown, weight in terms:
        totals[unknown] = totals.get(unknown, 0) + weight
    return [pair for pair in totals.items() if pair[1]]


def _note(found: dict[str, list[_Choice]], index: int, equations: list[Term]) -> None:
    if all(map(is_equation, equations)):
        pairs = [equation.args[0].args for equation in equations]
        for side in pairs[0]:
            if isinstance(side, App) and all(side in pair for pair in pairs):
                cases = [right if left == side else left for left, right in pairs]
                found.setdefault(side.key, []).append(_Choice(index, cases, equations))
