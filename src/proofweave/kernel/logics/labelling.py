"""Dung's semantics: the labellings of an attack graph, each found as a stable model and checked as one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from proofweave.kernel.certificates.stable import Clause, Program
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.terms import And, Not, Term

MAX_EXTENSIONS = 256

Attackers = Sequence[Sequence[int]]
"""For each argument by its number, those that attack it."""


class Mark(IntEnum):
    UNARGUED = 0
    OUT = 1
    UNDECIDED = 2
    IN = 3


class Labelling(NamedTuple):
    accepted: frozenset[int]
    rejected: frozenset[int]

    def mark(self, argument: int) -> Mark:
        return Mark.IN if argument in self.accepted else Mark.OUT if argument in self.rejected else Mark.UNDECIDED


def standing(formula: Term, of_literal: Callable[[Term], Mark]) -> Mark:
    """A conjunction stands as its weakest part does, and a disjunction as its strongest."""
    match formula:
        case And(parts):
            return min(standing(part, of_literal) for part in parts)
        case Not(And(parts)):
            return max(standing(negate(part), of_literal) for part in parts)
    return of_literal(formula)


def sceptically(marks: Iterable[Mark]) -> Mark:
    """The mark on which all labellings agree, if there is one."""
    found = set(marks)
    return found.pop() if len(found) == 1 else Mark.UNDECIDED


def labellings(oracle: Oracle, attackers: Attackers, semantics: str, unproved: Iterable[int] = ()) -> list[Labelling]:
    """The labellings under `grounded`, `preferred` or `stable` semantics.

    An `unproved` argument may exist or not. It can stand in the way of another, but nothing can rely on its defence.
    To that end it gets an attacker of its own, which is one of a pair that nothing decides.
    """
    graph, real = [list(others) for others in attackers], frozenset(range(len(attackers)))
    for argument in unproved:
        graph[argument].append(len(graph))
        graph += [len(graph) + 1], [len(graph)]
    found = _extensions(oracle, graph, semantics)
    return [Labelling(one.accepted & real, one.rejected & real) for one in found]


def _is_in(argument: int) -> int:
    return 3 * argument + 1


def _is_out(argument: int) -> int:
    return 3 * argument + 2


def _is_not_in(argument: int) -> int:
    return 3 * argument + 3


def _clauses(argument: int, attackers: Sequence[int], semantics: str) -> Iterator[Clause]:
    is_in, is_out = _is_in(argument), _is_out(argument)
    answered = tuple(map(_is_out, attackers))
    yield from (Clause(is_out, (_is_in(attacker),)) for attacker in attackers)
    if semantics == "grounded":
        yield Clause(is_in, answered)
    elif semantics == "stable":
        yield Clause(is_in, (), (is_out,))
    else:  # a complete labelling: an argument is in exactly if all its attackers are out
        yield from (Clause(is_in, free=True), Clause(_is_not_in(argument), (), (is_in,)))
        yield from (Clause(0, (is_in, is_out)), Clause(0, answered, (is_in,)))
        yield from (Clause(0, (is_in,), (out,)) for out in answered)


def _extensions(oracle: Oracle, attackers: Attackers, semantics: str) -> list[Labelling]:
    arguments = range(len(attackers))
    clauses = [clause for argument in arguments for clause in _clauses(argument, attackers[argument], semantics)]
    # The largest complete set that lies within none found so far is a new preferred extension.
    costs = (tuple((_is_not_in(a), 1) for a in arguments),) if semantics == "preferred" and attackers else ()
    found: list[Labelling] = []
    while (model := oracle.best_model(Program(tuple(clauses), costs))) is not None:
        accepted = frozenset(a for a in arguments if _is_in(a) in model)
        found.append(Labelling(accepted, frozenset(a for a in arguments if _is_out(a) in model)))
        if semantics == "grounded" or len(accepted) == len(attackers):
            break
        if len(found) > MAX_EXTENSIONS:
            raise Undecided(f"the arguments have more than {MAX_EXTENSIONS} {semantics} extensions")
        clauses.append(Clause(0, (), tuple(_is_in(a) for a in arguments if a not in accepted)))
    return found
