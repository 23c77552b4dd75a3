"""The atoms and quantities that a statement mentions, and an index that finds the statements which mention one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar, assert_never

from proofweave.kernel.core.terms import (
    EQUALITY,
    OBJ,
    AddMonths,
    And,
    App,
    AtMost,
    Box,
    Eq,
    Floor,
    Forall,
    Frame,
    Iff,
    Ite,
    Not,
    Num,
    Power,
    Product,
    Quotient,
    Sum,
    Term,
    Top,
    Var,
    subterms,
)

Owner = TypeVar("Owner")


class Occurrence(NamedTuple):
    """A predicate or a numeric function, with its arguments.

    An argument is the key of a name or a number, the index of a variable, or None for one that could be anything.
    """

    symbol: str
    args: tuple[str | int | None, ...]

    @property
    def is_ground(self) -> bool:
        return all(isinstance(arg, str) for arg in self.args)

    def bound(self, binding: Mapping[int, str]) -> "Occurrence":
        """With a value for each variable, or else None."""
        return Occurrence(self.symbol, tuple([binding.get(arg) if isinstance(arg, int) else arg for arg in self.args]))

    def match(self, wanted: "Occurrence") -> dict[int, str] | None:
        """The values that its variables need for it to be one of the atoms `wanted`. None if it cannot be."""
        binding: dict[int, str] = {}
        for own, other in zip(self.args, wanted.args, strict=True):
            if own is None or not isinstance(other, str):
                continue
            if other != (binding.setdefault(own, other) if isinstance(own, int) else own):
                return None
        return binding


def _argument(term: Term, *, binds: bool) -> str | int | None:
    if isinstance(term, Var):
        return term.index if binds else None
    return term.key if isinstance(term, Num) or (term.sort == OBJ and not term.args) else None


def occurrence(term: App, *, binds: bool = False) -> Occurrence:
    """Unless it `binds`, a variable is as good as any term."""
    return Occurrence(term.symbol, tuple([_argument(arg, binds=binds) for arg in term.args]))


def occurrences_in(terms: Iterable[Term], *, binds: bool = False) -> list[Occurrence]:
    """Those of all atoms, quantities, equations and operations that a model interprets.

    An equation occurs both ways round. Boxes and frames all count as one atom, since each may bear on any other.
    """
    found = []
    for part in subterms(*terms):
        match part:
            case App():
                found += [] if part.sort == OBJ else [occurrence(part, binds=binds)]
            case Not() | And() | Top() | Iff() | Forall() | Var():
                pass  # logic means the same in every model
            case Num() | AtMost() | Sum() | Product() | Floor() | Ite():
                pass  # and so does arithmetic
            case Eq():
                sides = tuple(_argument(arg, binds=binds) for arg in part.args)
                found += Occurrence(EQUALITY, sides), Occurrence(EQUALITY, sides[::-1])
            case Quotient() | Power() | AddMonths() | Box() | Frame():
                found.append(Occurrence(part.symbol, ()))
            case _:
                assert_never(part)
    return found


class OccurrenceIndex(Generic[Owner]):
    """Occurrences with their owners, by symbol and by each argument."""

    def __init__(self) -> None:
        self._lists: dict[object, list[tuple[Occurrence, Owner]]] = {}

    def add(self, occurrences: Iterable[Occurrence], owner: Owner) -> None:
        for one in occurrences:
            self._lists.setdefault(one.symbol, []).append(entry := (one, owner))
            for place, arg in enumerate(one.args):
                self._lists.setdefault((one.symbol, place, arg if isinstance(arg, str) else None), []).append(entry)

    def matching(self, wanted: Occurrence) -> Iterator[tuple[Owner, dict[int, str]]]:
        """Each owner of an occurrence that could be one of those `wanted`, with the binding that makes it so."""
        symbol, lists = wanted.symbol, self._lists
        if symbol not in lists:
            return
        shortest: Sequence[list[tuple[Occurrence, Owner]]] = [lists[symbol]]
        for place, arg in enumerate(wanted.args):
            if arg is not None:
                fitting = [lists.get((symbol, place, arg), []), lists.get((symbol, place, None), [])]
                if sum(map(len, fitting)) < sum(map(len, shortest)):
                    shortest = fitting
        for entries in shortest:
            for one, owner in entries:
                if (binding := one.match(wanted)) is not None:
                    yield owner, binding
