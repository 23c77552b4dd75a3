"""Propositional logic, just enough to ask whether the reading of a sentence entails a formula. An atom is a number."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

MAX_SPLITS = 2_000


@dataclass(frozen=True, slots=True)
class Not:
    part: "Proposition"


@dataclass(frozen=True, slots=True)
class All:
    parts: tuple["Proposition", ...]


Proposition = int | Not | All
TRUE = All(())
FALSE = Not(TRUE)


def denial(part: Proposition) -> Proposition:
    return part.part if isinstance(part, Not) else Not(part)


def all_of(parts: Iterable[Proposition]) -> Proposition:
    kept = tuple(part for part in parts if part != TRUE)
    if FALSE in kept:
        return FALSE
    return kept[0] if len(kept) == 1 else All(kept)


def any_of(parts: Iterable[Proposition]) -> Proposition:
    return denial(all_of(map(denial, parts)))


def implies(condition: Proposition, result: Proposition) -> Proposition:
    return any_of((denial(condition), result))


def occurrences(whole: Proposition, *, positive: bool = True) -> Iterator[tuple[int, bool]]:
    """Each atom, with whether it stands under an even number of negations."""
    match whole:
        case Not(part):
            yield from occurrences(part, positive=not positive)
        case All(parts):
            for part in parts:
                yield from occurrences(part, positive=positive)
        case _:
            yield whole, positive


def substituted(whole: Proposition, values: Mapping[int, Proposition]) -> Proposition:
    match whole:
        case Not(part):
            return denial(substituted(part, values))
        case All(parts):
            return all_of(substituted(part, values) for part in parts)
        case _:
            return values.get(whole, whole)


def entails(premise: Proposition, conclusion: Proposition) -> bool:
    """Whether the premise can hold, and the conclusion holds whenever it does. Past `MAX_SPLITS` the answer is no."""
    return _satisfiable(all_of((premise, denial(conclusion)))) is False and _satisfiable(premise) is True


def _satisfiable(whole: Proposition) -> bool | None:
    pending = [whole]
    for _ in range(MAX_SPLITS):
        if not pending:
            return False
        current = pending.pop()
        if current == TRUE:
            return True
        if current != FALSE:
            atom = _next_atom(current)
            pending += (substituted(current, {atom: value}) for value in (TRUE, FALSE))
    return None


def _next_atom(whole: Proposition) -> int:
    """One that stands nearest the top, since its value is the likeliest to be forced."""
    level = [whole]
    while True:
        level = [part.part if isinstance(part, Not) else part for part in level]
        for part in level:
            if isinstance(part, int):
                return part
        level = [inner for part in level if isinstance(part, All) for inner in part.parts]
