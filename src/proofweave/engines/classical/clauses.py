"""Tseitin's encoding of formulas as clauses, in which a quantified formula is an atom."""

from proofweave.kernel.core.build import signed
from proofweave.kernel.core.terms import TRUE, And, Forall, Iff, Not, Term, Top


class Encoding:
    """Numbers terms from 1, each after its parts. `pending` has the clauses that define the newest connectives."""

    def __init__(self) -> None:
        self.terms: list[Term] = [TRUE]
        self.numbers: dict[str, int] = {}
        self.pending: list[list[int]] = []

    def literal(self, term: Term) -> int:
        if isinstance(term, Not):
            return -self.literal(term.formula)
        if number := self.numbers.get(term.key):
            return number
        parts = [] if isinstance(term, Forall) else [self.literal(arg) for arg in term.args]
        self.numbers[term.key] = number = len(self.terms)
        self.terms.append(term)
        if isinstance(term, (And, Top)):
            self.pending += [[-number, part] for part in parts]
            self.pending.append([number, *[-part for part in parts]])
        elif isinstance(term, Iff):
            one, other = parts
            self.pending += [-number, -one, other], [-number, one, -other], [number, one, other], [number, -one, -other]
        return number

    def formula(self, literal: int) -> Term:
        return signed(self.terms[abs(literal)], literal > 0)
