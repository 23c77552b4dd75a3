"""Turns ground instances into a program over numbered atoms, which is all that an engine sees."""

from collections.abc import Callable, Iterable, Sequence

from proofweave.kernel.certificates.stable import Clause, Program
from proofweave.kernel.core.grounding import Instance
from proofweave.kernel.core.terms import And, Iff, Not, Term, Top


class Encoder:
    """Builds a ground program. One atom may have several copies, told apart by a tag. `terms` has the originals."""

    def __init__(self) -> None:
        self.clauses: list[Clause] = []
        self.terms: dict[int, Term] = {}
        self._numbers: dict[tuple[object, str], int] = {}
        self._count = 0

    def fresh(self) -> int:
        self._count += 1
        return self._count

    def number(self, atom: Term, copy: object = None) -> int:
        number = self._numbers.get((copy, atom.key))
        if number is None:
            number = self._numbers[copy, atom.key] = self.fresh()
            if copy is None:
                self.terms[number] = atom
        return number

    def atoms(self, numbers: Iterable[int]) -> list[Term]:
        """The original atoms among `numbers`."""
        return [self.terms[number] for number in numbers if number in self.terms]

    def add(self, head: int, positive: Iterable[int] = (), negative: Iterable[int] = (), *, free: bool = False) -> int:
        self.clauses.append(Clause(head, tuple(dict.fromkeys(positive)), tuple(dict.fromkeys(negative)), free))
        return head

    def rule(self, instance: Instance) -> None:
        """An unsettled test may go either way."""
        rule, number = instance.rule, self.number
        tests = [self.add(number(test, "test"), free=True) for test in instance.unsettled]
        head = number(rule.heads[0]) if rule.heads else 0
        self.add(head, [*map(number, rule.positive), *tests], map(number, rule.negative))

    def formula(self, formula: Term, leaf: Callable[[Term], int]) -> int:
        """A new atom that holds exactly when `formula` does. `leaf` numbers what the connectives join."""
        if not isinstance(formula, Not | And | Iff | Top):
            return leaf(formula)
        parts = [self.formula(part, leaf) for part in formula.args]
        if isinstance(formula, Not):
            return self.add(self.fresh(), (), parts)
        both = self.add(self.fresh(), parts)
        return self.add(both, (), parts) if isinstance(formula, Iff) else both

    def program(self, *extra: Clause, costs: Sequence[Sequence[tuple[int, int]]] = ()) -> Program:
        levels = tuple(tuple(level) for level in costs if level)
        return Program((*self.clauses, *extra), levels, tuple(self.terms.items()))
