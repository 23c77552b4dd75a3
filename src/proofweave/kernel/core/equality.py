"""One representative for all the terms that the classical facts make equal.

Rules, defaults, chances and graphs match terms by their spelling. So every atom is rewritten before they see it: with
`amount = 50` and `ann = a2`, the atom `dose(a2, amount)` reaches them as `dose(ann, 50)`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from proofweave.kernel.core import build
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.limits import MALFORMED, Undecided
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import BOOL, OBJ, And, App, Forall, Iff, Not, Num, Term


class Rewritten(NamedTuple):
    """A term in representatives, and the facts that make it equal to the original."""

    term: Term
    because: tuple[Fact, ...] = ()


class Representatives:
    """A number stands for all terms of its value. Among other terms, the first to be met stands for the rest.

    `individuals` gives those that are to be met first. A representative is *loose* if further facts could make it equal
    to another.
    """

    def __init__(self, facts: Facts, individuals: Callable[[], Iterable[Term]]) -> None:
        self._facts, self._individuals = facts, individuals
        self._found: dict[Term, Rewritten] = {}
        self.loose: dict[Term, None] = {}

    def over(self, facts: Facts) -> "Representatives":
        """The same choices, for a copy of the facts."""
        twin = Representatives(facts, self._individuals)
        twin._found, twin.loose = dict(self._found), dict(self.loose)
        return twin

    @property
    def in_use(self) -> bool:
        """Whether any term has had to be looked into."""
        return bool(self._found)

    @cached_property
    def _equated_names(self) -> set[str] | None:
        """The names of the terms that an equation may merge. None if, through a variable, that may be any."""
        sides = self._facts.equated
        if all(isinstance(side, App) for side in sides):
            return {side.name for side in sides if isinstance(side, App)}
        return None

    def may_merge(self, term: Term) -> bool:
        """Whether a term could equal one that is spelt otherwise, even with other arguments."""
        if isinstance(term, App) and term.sort == OBJ:
            return self._equated_names is None or term.name in self._equated_names
        return not isinstance(term, Num)

    def formula(self, formula: Term) -> Rewritten:
        """Rewrites the ground arguments of each atom. Comparisons are left to the classical facts."""
        if not isinstance(formula, Not | And | Iff | Forall | App):
            return Rewritten(formula)
        if isinstance(formula, App) and all(self._is_final(arg) for arg in formula.args):
            return Rewritten(formula)
        return self._by_parts(formula)

    def term(self, term: Term) -> Rewritten:
        if self._is_final(term):
            return Rewritten(term)
        if term.free:
            return self._by_parts(term) if isinstance(term, App) else Rewritten(term)
        if not self._found:
            self._found[build.ZERO] = Rewritten(build.ZERO)
            for individual in self._individuals():
                self.term(individual)
        if term not in self._found:
            self._found[term] = self._look_into(term)
        return self._found[term]

    def _is_final(self, term: Term) -> bool:
        return not term.args and (bool(term.free) or not self.may_merge(term))

    def _by_parts(self, term: Term) -> Rewritten:
        parts = [self.formula(arg) if arg.sort == BOOL else self.term(arg) for arg in term.args]
        because = tuple(dict.fromkeys(fact for part in parts for fact in part.because))
        return Rewritten(build.rebuild(term, [part.term for part in parts]), because)

    def _look_into(self, term: Term) -> Rewritten:
        inner = self._by_parts(term) if isinstance(term, App) else Rewritten(term)
        if not self.may_merge(inner.term) or inner.term in self.loose:
            return inner
        for other in self._candidates(inner.term):
            uses = self._facts.prove(build.equal(inner.term, other)).uses
            if uses is not None:
                return Rewritten(other, (*inner.because, *uses))
        self.loose[inner.term] = None
        return inner

    def _candidates(self, term: Term) -> Iterator[Term]:
        """The representatives that `term` might be proved equal to."""
        alike = [other for other in self.loose if (other.sort == OBJ) == (term.sort == OBJ)]
        if term.sort != OBJ:
            yield from self._likely_value(term)
        elif not isinstance(term, App):
            yield from (self.term(branch).term for branch in term.args[1:])
        elif not self._facts.mentions(term):
            del alike[1:]  # a name of which nothing is said equals another only if all individuals are one
        yield from alike

    def _likely_value(self, term: Term) -> list[Term]:
        """If the facts force a value on `term`, it has that value in every model."""
        uses, model = self._facts.prove(build.equal(term, build.ZERO))
        if uses is not None:
            return [build.ZERO]
        with suppress(Undecided, *MALFORMED):
            if model:
                return [build.num(model.value(term, {}))]
        return []
