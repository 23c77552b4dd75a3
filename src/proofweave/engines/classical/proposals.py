"""The lemmas that the search proposes, and the new constants that its witness lemmas need."""

from collections.abc import Iterator, Sequence
from itertools import count

from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.core.terms import App, Sort, Term, prefix, signature


class Proposal:
    """A lemma, with how the search should treat it.

    It matters only while the term that it is `about` does. `depth` counts the lemmas that its terms were built by,
    `hopes` are atoms to try as true first, and a `guess` tries a number blindly.
    """

    __slots__ = ("_formula", "about", "depth", "guess", "hopes", "lemma")

    def __init__(
        self, lemma: Lemma, about: Term | None, depth: int = 0, *, hopes: tuple[Term, ...] = (), guess: bool = False
    ) -> None:
        self.lemma, self.about, self.depth, self.hopes, self.guess = lemma, about, depth, hopes, guess
        self._formula: Term | None = None

    @property
    def formula(self) -> Term:
        if self._formula is None:
            self._formula = self.lemma.formula()
        return self._formula


class Witnesses:
    """Names new constants `!1`, `!2` and so on, passing over any name that `formulas` hold."""

    def __init__(self, formulas: Sequence[Term]) -> None:
        self._names = _unused_names(formulas)
        self._proposed: dict[str, Proposal] = {}

    def constant(self, sort: Sort) -> App:
        return App(next(self._names), sort)

    def proposal(self, formula: Term, depth: int) -> Proposal:
        """The witness lemma of a `forall`, which is always the same."""
        if formula.key not in self._proposed:
            constants = [self.constant(variable.sort) for variable in prefix(formula)[0]]
            self._proposed[formula.key] = Proposal(Lemma("witness", (formula, *constants)), formula, depth)
        return self._proposed[formula.key]

    def symbols(self) -> set[str]:
        """Those of the constants in the lemmas."""
        return {term.symbol for new in self._proposed.values() for term in new.lemma.terms if isinstance(term, App)}


def _unused_names(formulas: Sequence[Term]) -> Iterator[str]:
    taken = {name for formula in formulas for name in signature(formula).names}
    for number in count(1):
        if f"!{number}" not in taken:
            yield f"!{number}"
