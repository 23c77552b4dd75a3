"""Checks that some formulas cannot all hold.

The formulas and the lemmas become clauses (Tseitin's encoding), with each quantified formula as an atom. Each inference
then adds a clause, by a Farkas sum or by reverse unit propagation, until propagation alone finds a contradiction.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.linear import Rational, bound_of, check_farkas
from proofweave.kernel.core.limits import BadCertificate, Fuel
from proofweave.kernel.core.terms import BOOL, And, App, Iff, Not, Term, Top, signature, unsigned


class Inference(NamedTuple):
    """One of the formulas in `clause` holds. With `farkas`, their negations times these numbers add up to nonsense."""

    clause: tuple[Term, ...]
    farkas: tuple[Rational, ...] | None = None


@dataclass(frozen=True, eq=False)
class Refutation:
    lemmas: tuple[Lemma, ...]
    inferences: tuple[Inference, ...]


class Clauses:
    """Clauses over numbered formulas, and the literals that unit propagation makes true.

    A clause is watched at its first two literals, and looked at only when one of those becomes false.
    """

    def __init__(self, fuel: Fuel) -> None:
        self.refuted = False
        self._fuel = fuel
        self._numbers: dict[str, int] = {}
        self._true: set[int] = set()
        self._watching: dict[int, list[list[int]]] = {}

    def literal(self, formula: Term) -> int:
        """The number of a formula. The first time, a connective is defined by clauses."""
        if isinstance(formula, Not):
            return -self.literal(formula.formula)
        if number := self._numbers.get(formula.key):
            return number
        self._fuel.burn()
        number = self._numbers[formula.key] = len(self._numbers) + 1
        if isinstance(formula, And | Top):
            parts = [self.literal(part) for part in formula.args]
            for part in parts:
                self.add([-number, part])
            self.add([number, *[-part for part in parts]])
        elif isinstance(formula, Iff):
            one, other = self.literal(formula.left), self.literal(formula.right)
            for sign in 1, -1:
                self.add([-number, sign * one, -sign * other])
                self.add([number, sign * one, sign * other])
        return number

    def add(self, clause: list[int]) -> None:
        if self.refuted or not self._true.isdisjoint(clause):
            return
        undecided = list({literal for literal in clause if -literal not in self._true})
        if len(undecided) < 2:
            self.refuted = not undecided or self._leads_to_conflict(undecided, [])
            return
        for literal in undecided[:2]:
            self._watching.setdefault(literal, []).append(undecided)

    def imply(self, clause: list[int]) -> bool:
        """Whether denying every literal of `clause` propagates to a conflict."""
        assigned: list[int] = []
        found = self.refuted or self._leads_to_conflict([-literal for literal in clause], assigned)
        self._true.difference_update(assigned)
        return found

    def _leads_to_conflict(self, queue: list[int], assigned: list[int]) -> bool:
        true = self._true
        for literal in queue:
            if -literal in true:
                return True
            if literal not in true:
                true.add(literal)
                assigned.append(literal)
                if self._watching.get(-literal):
                    self._move_watches(-literal, queue)
        return False

    def _move_watches(self, false: int, queue: list[int]) -> None:
        """Each clause that watches `false` is true, or finds a spare literal, or else needs its other watch."""
        true, watching = self._true, self._watching
        clauses, kept = watching[false], []
        self._fuel.burn(len(clauses))
        for clause in clauses:
            other = clause[1] if clause[0] == false else clause[0]
            if other in true:
                kept.append(clause)
                continue
            for spare in clause:
                if -spare not in true and spare != other:
                    clause[clause.index(spare)] = false
                    clause[0], clause[1] = other, spare
                    watching.setdefault(spare, []).append(clause)
                    break
            else:
                queue.append(other)
                kept.append(clause)
        watching[false] = kept


def _check_witnesses_are_new(formulas: Sequence[Term], lemmas: Sequence[Lemma]) -> None:
    """A witness may not be named in a formula, in an earlier witness lemma, or elsewhere in its own."""
    witnesses = [lemma.terms for lemma in lemmas if lemma.schema == "witness"]
    if not witnesses:
        return
    taken = {name for formula in formulas for name in signature(formula).names}
    for formula, *constants in witnesses:
        taken.update(signature(formula).names)
        for constant in constants:
            if not isinstance(constant, App) or constant.name in taken:
                raise BadCertificate("a witness is not a new name")
            taken.add(constant.name)


def check_refutation(formulas: Sequence[Term], refutation: Refutation, fuel: Fuel) -> None:
    _check_witnesses_are_new(formulas, refutation.lemmas)
    clauses = Clauses(fuel)
    for formula in formulas:
        clauses.add([clauses.literal(formula)])
    for lemma in refutation.lemmas:
        fuel.burn(20)
        clauses.add([clauses.literal(lemma.formula())])
    for clause, farkas in refutation.inferences:
        fuel.burn(1 + len(clause))
        if any(part.sort != BOOL or part.free for part in clause):
            raise BadCertificate("a clause holds something other than a closed formula")
        literals = [clauses.literal(part) for part in clause]
        if farkas is not None:
            bounds = [bound_of(unsigned(part), isinstance(part, Not), fuel) for part in clause]
            check_farkas(zip(bounds, farkas, strict=True), fuel)
        elif not clauses.imply(literals):
            raise BadCertificate("a clause does not follow by unit propagation")
        clauses.add(literals)
    if not clauses.refuted:
        raise BadCertificate("the refutation reaches no contradiction")
