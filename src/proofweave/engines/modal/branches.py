"""The propositional half of a tableau: finds an open branch for some formulas, or says which of them clash.

One solver serves every world, so all its clauses must hold at every world. What it learns at one then helps at all.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from proofweave.engines.classical.clauses import Encoding
from proofweave.engines.classical.sat import Sat
from proofweave.kernel.core.limits import Fuel, Undecided
from proofweave.kernel.core.terms import And, Iff, Term, Top

Branch = dict[int, None]
"""Literals that are enough to make the formulas true, whatever values the others take."""


class Closed(NamedTuple):
    """These `assumptions` cannot all hold, by propagation on the clauses numbered in `reasons`."""

    assumptions: list[int]
    reasons: list[int]


class Branches(Sat):
    """A SAT solver that works under assumptions, and decides only what it needs to make them true.

    `needs` has, for a literal, another that must be made true wherever that one is on a branch. `defined` has the
    connective that each clause of Tseitin's encoding defines.
    """

    def __init__(self, fuel: Fuel) -> None:
        super().__init__(fuel)
        self.encoding = Encoding()
        self.needs: dict[int, int] = {}
        self.defined: dict[int, Term] = {}

    def literal(self, formula: Term) -> int:
        literal, pending = self.encoding.literal(formula), self.encoding.pending
        self.fuel.burn(1 + len(pending))
        for clause in pending:
            self.defined[self.add(clause)] = self.encoding.terms[abs(clause[0])]
        pending.clear()
        return literal

    def branch(self, assumptions: Sequence[int], cuts: Sequence[int] = ()) -> Branch | Closed:
        """Each of the `cuts` is on the branch too, or else its opposite is."""
        if self._marks:
            self._undo(0)
        while True:
            if not self.settle():
                raise Undecided("the theorems contradict each other")
            if (found := self._descend(assumptions, cuts)) is not None:
                return found

    def _descend(self, assumptions: Sequence[int], cuts: Sequence[int]) -> Branch | Closed | None:
        """None if a clause was learnt on the way, which takes some choices back."""
        for literal in assumptions:
            if -literal in self.true:
                return self._closed(literal)
            if not self._choose(literal):
                return None
        branch, stack = Branch(), [*reversed(cuts), *reversed(assumptions)]
        while stack:
            literal = stack.pop()
            if not self._choose(literal):
                return None
            literal = literal if literal in self.true else -literal
            if literal not in branch:
                self.fuel.burn()
                branch[literal] = None
                if (parts := self._justification(literal)) is None:
                    return None
                stack += reversed(parts)
        return branch

    def _choose(self, literal: int) -> bool:
        """Make a literal true, if it is open. False if that leads to a conflict."""
        if literal in self.true or -literal in self.true:
            return True
        learnt = len(self.clauses)
        self._decide(literal)
        return self.settle() and len(self.clauses) == learnt

    def _justification(self, literal: int) -> list[int] | None:
        """The parts that give a formula its value."""
        term = self.encoding.terms[abs(literal)]
        if not isinstance(term, And | Iff | Top):
            return [self.needs[literal]] if literal in self.needs else []
        parts = [self.encoding.literal(part) for part in term.args]
        if literal > 0 or isinstance(term, Iff):
            return parts
        false = next((part for part in parts if -part in self.true), 0)
        false = false or next(part for part in parts if part not in self.true)
        return [-false] if self._choose(-false) else None

    def _closed(self, failed: int) -> Closed:
        assumptions, reasons = [failed], list[int]()
        queue, seen = [abs(failed)], {abs(failed)}
        for variable in queue:
            if not self.level[variable]:
                reasons.append(-variable)
            elif (reason := self._reason[variable]) < 0:
                assumptions.append(variable if variable in self.true else -variable)
            else:
                reasons.append(reason)
                queue += (new := {abs(literal) for literal in self.clauses[reason]} - seen)
                seen |= new
        self.fuel.burn(len(seen))
        return Closed(assumptions, reasons)

    def support(self, reasons: Iterable[int]) -> list[int]:
        """The clauses that these rest on, in the order of their adding. As in `parents`, -n is the fixed variable n."""
        stack, seen = list(reasons), set[int]()
        while stack:
            if (item := stack.pop()) not in seen:
                seen.add(item)
                if item < 0:
                    reason = self._reason[-item]
                    stack += [reason, *(-abs(literal) for literal in self.clauses[reason])]
                else:
                    stack += self.parents.get(item, ())
        return sorted(item for item in seen if item >= 0)
