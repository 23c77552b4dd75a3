"""The protocol that every logic follows. The rest of the kernel knows the logics only through it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.statements import Fact, Kind, Sentence, Step
from proofweave.kernel.core.terms import Not, Term, unsigned
from proofweave.kernel.core.world import World

if TYPE_CHECKING:
    from proofweave.kernel.core.routing import Logics


class Claim(NamedTuple):
    """A formula to check. If it is a step's own claim, it comes with that step and the facts that it cites."""

    formula: Term
    step: Step | None = None
    cited: Sequence[Fact] = ()


class Interest(IntEnum):
    """How far a logic's premises bear on a literal. A claim goes to the logic with the most interest in it."""

    NONE = 0
    MENTIONS = 1  # it has a premise about the predicate
    OPPOSES = 2  # it could conclude the opposite
    CLOSES = 3  # it decides every atom of the predicate
    CONCLUDES = 4  # it could conclude this very literal


class Contenders(NamedTuple):
    """What a logic may bring about, whether or not a step says so.

    An `accepted` literal could become a fact of the chain. A `likely` one only has a chance.
    """

    accepted: Sequence[Term] = ()
    likely: Sequence[Term] = ()


class Value(NamedTuple):
    """The value that a logic gives a quantity, as an equation, or else why there is none."""

    fact: Fact | None
    commitments: tuple[Term, ...] = ()
    why_none: str = ""


class Logic(ABC):
    """A logic proposes outcomes, and objects to those of others. It admits nothing: only the gate does."""

    name: str
    """What a step's `logic` calls it."""

    kinds: tuple[Kind, ...] = ()
    """The kinds of statement that are its own. With none among the premises, it is asked only if a step names it."""

    proves_claims = True
    """If false, it is asked for its opinion, but no claim is sent to it."""

    goes_first = False
    """Whether a step that names it is put to it before the classical facts."""

    @abstractmethod
    def check(self, logics: "Logics", claim: Claim) -> Outcome:
        """Turn the claim into obligations, put them to the oracle, and say what the result takes for granted."""

    def interest(self, logics: "Logics", literal: Term) -> Interest:
        """By default, this is read off the heads of its rules."""
        if symbol_of(unsigned(literal)) not in logics.world.book.vocabulary:
            return Interest.NONE
        if logics.could_conclude(self.kinds[0], literal):
            return Interest.CONCLUDES
        if logics.could_conclude(self.kinds[0], negate(literal)):
            return Interest.OPPOSES
        spoken = logics.world.book.spoken_of(self.kinds, denied=isinstance(literal, Not))
        return Interest.MENTIONS if symbol_of(unsigned(literal)) in spoken else Interest.NONE

    def holds(self, logics: "Logics", formula: Term) -> bool:
        """Its opinion on a formula. It is asked about each claim of another logic, and about the negation."""
        return logics.standing(self, formula) is not None

    def confines(self, world: World, formula: Term) -> bool:
        """Whether the formula, were it verified, could not leave this logic. That spares checking it for an opinion."""
        return False

    def has_weighed(self, world: World, basis: Basis) -> bool:
        """Whether a result on this basis has already met its objections, so that it need not be asked again."""
        return False

    def contenders(self, world: World, hearsay: Sequence[Term], symbols: Collection[str]) -> Contenders:
        """What it might conclude, at least about `symbols`. `hearsay` are the atoms that other logics accept."""
        return Contenders()

    def atoms(self, world: World, mentioned: Collection[Term], symbols: Collection[str]) -> list[Term]:
        """The atoms on which it is to be asked about a `possible` claim.

        Of the atoms that it could decide, these are the ones that are `mentioned`, or whose symbol is in `symbols`.
        """
        heads = map(unsigned, world.ground.heads("rule", *self.kinds))
        return [atom for atom in heads if atom in mentioned or symbol_of(atom) in symbols]

    def quantities(self, world: World, sentence: Sentence) -> Iterable[Term]:
        """The numbers in a sentence whose values it supplies."""
        return ()

    def value(self, world: World, quantity: Term) -> Value:
        return Value(None)

    def bridge(self, world: World, premises_only: World, step: Step, source: Fact) -> Outcome | None:
        """Check a written bridge that is no change of vocabulary, if it is of a kind that this logic knows."""
        return None

    def crossing(self, fact: Fact) -> str | None:
        """The schema of the bridge by which a result of its own leaves it, if that is not a strict one."""
        return None
