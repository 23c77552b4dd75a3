"""When a step is checked within its part of the case, and the gate that stands for that part.

Only a step that is verified there counts. Any other is checked again on the whole case, which also says why it fails.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from proofweave.kernel.core.gate import Gate
from proofweave.kernel.core.parts import Part, Parts, can_split
from proofweave.kernel.core.rulebook import Rulebook
from proofweave.kernel.core.statements import Fact, Premise, Problem, Sentence
from proofweave.kernel.core.terms import Term
from proofweave.kernel.core.world import World

FEWEST_CLAIMS = 4
FEWEST_STATEMENTS = 24
LARGEST_PERCENT = 50  # of all the statements: a larger part saves nothing
_WHOLES_PER_REBUILD = 4


def is_worth_splitting(problem: Problem, book: Rulebook) -> bool:
    claims = len(problem.claims)
    is_long = claims >= FEWEST_CLAIMS and claims + len(book.all_premises) >= FEWEST_STATEMENTS
    return is_long and can_split(book, problem.semantics)


class Local(NamedTuple):
    """A gate on a `part` alone. It started with so many `facts` and `commitments`."""

    gate: Gate
    part: Part
    facts: int
    commitments: int


class Splitter:
    """Follows what a gate admits, and makes gates for its parts."""

    def __init__(self, gate: Gate) -> None:
        self._gate, self._whole = gate, gate.world
        self._facts = self._commitments = 0  # how many of the gate's are in the index
        self._spent = 0  # the size of the parts since the whole world was last up to date

    @cached_property
    def _index(self) -> Parts:
        return Parts(self._whole.book)

    @cached_property
    def _stating(self) -> dict[Fact, Premise]:
        return {premise.fact: premise for premise in self._whole.book.all_premises}

    def _parts(self) -> Parts:
        gate, parts = self._gate, self._index
        for fact in gate.facts[self._facts :]:
            parts.add(fact)
        for fact in gate.taken[self._commitments :]:
            parts.add(fact, is_commitment=True)
        self._facts, self._commitments = len(gate.facts), len(gate.taken)
        return parts

    @property
    def is_overdue(self) -> bool:
        """Whether the parts have cost so much that the whole world had better be brought up to date."""
        return self._spent > _WHOLES_PER_REBUILD * len(self._index.places) if self._spent else False

    def around(self, claim: Sentence, formulas: Sequence[Term]) -> Local | None:
        """The gate for the part of `formulas`, which are those of the claim, if they have a small one."""
        parts, gate = self._parts(), self._gate
        part = parts.around(formulas, len(parts.places) * LARGEST_PERCENT // 100)
        if part is None:
            return None
        self._spent = len(part.members) + (0 if gate.is_current else self._spent)
        members = sorted(part.members, key=parts.places.__getitem__)
        known = [one for one in members if isinstance(one, Fact)]
        taken = [fact for fact in known if gate.commitments.get(fact.term) is fact]
        facts = [fact for fact in known if gate.commitments.get(fact.term) is not fact]
        rules = [one for one in members if isinstance(one, Premise)]
        premises = [*rules, *(self._stating[fact] for fact in facts if fact in self._stating)]
        whole, named = self._whole, None if part.is_general else [*formulas, *(fact.term for fact in known)]
        world = World(whole.problem, whole.oracle, whole.book.part(premises, claim, named), facts)
        return Local(Gate(world, taken), part, len(facts), len(taken)) if world.conflict is None else None

    def merge(self, local: Local, relied_on: Iterable[Term] = ()) -> bool:
        """Admit all that a part's gate has, unless any of it reaches out of the part. Says whether it did.

        Nor may the part have a term whose value is open, as that could equal a term of another part.
        """
        facts, taken = local.gate.facts[local.facts :], local.gate.taken[local.commitments :]
        formulas = [*relied_on, *(fact.term for fact in (*facts, *taken))]
        if local.gate.world.representatives.loose or not self._index.holds_all_about(local.part, formulas):
            return False
        self._gate.adopt(facts, taken)
        return True
