"""Which way an atom or an equation occurs in a formula."""

from collections.abc import Iterable, Iterator

from proofweave.kernel.core.terms import (
    EQUALITY,
    And,
    App,
    Eq,
    Forall,
    Not,
    Term,
    conjuncts,
    is_atom,
    signature,
    subterms,
)


def occurrences(formula: Term, positive: bool = True) -> Iterator[tuple[App | Eq, bool]]:
    """Each atom and equation with its polarity, also under quantifiers. Under `iff` or inside a term it has both."""
    match formula:
        case Not(inner):
            yield from occurrences(inner, not positive)
        case And(parts):
            for part in parts:
                yield from occurrences(part, positive)
        case Forall(_, body):
            yield from occurrences(body, positive)
        case App() | Eq():
            yield formula, positive
            yield from _both_ways(*formula.args)
        case _:
            yield from _both_ways(formula)


def _both_ways(*terms: Term) -> Iterator[tuple[App | Eq, bool]]:
    for part in subterms(*terms):
        if isinstance(part, Eq) or is_atom(part):
            yield from ((part, True), (part, False))


def equates(formula: Term) -> bool:
    """Whether it could make two individuals one."""
    if EQUALITY not in signature(formula).symbols:
        return False
    return any(positive and isinstance(atom, Eq) for atom, positive in occurrences(formula))


def threats(formulas: Iterable[Term]) -> dict[str, dict[bool, None]]:
    """For each predicate, the truth values by which its atoms could make one of `formulas` fail.

    For `storm -> closed`, that is `storm` being true and `closed` being false. Bare atoms are facts, and are left out.
    """
    found: dict[str, dict[bool, None]] = {}
    for part in (part for formula in formulas for part in conjuncts(formula) if not is_atom(part)):
        for atom, positive in occurrences(part):
            if isinstance(atom, App):
                found.setdefault(atom.symbol, {})[not positive] = None
    return found
