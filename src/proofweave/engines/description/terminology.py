"""The general axioms, indexed so that an individual meets only those that it could break (lazy unfolding)."""

from collections.abc import Collection, Iterable
from functools import cache

from proofweave.engines.description.shapes import instance, occupied, value_if_empty
from proofweave.kernel.core.terms import Forall


class Terminology:
    """An axiom such as `A ⊓ ∃r.B ⊑ C` is dormant at an individual until that is in A and has an r-successor.

    Those in `always`, such as `⊤ ⊑ A ⊔ B`, never are.
    """

    def __init__(self, axioms: Iterable[Forall]) -> None:
        self.always: list[Forall] = []
        self.instance = cache(instance)
        self._watching: dict[str, list[Forall]] = {}
        self._told: dict[str, list[str]] = {}
        for axiom in axioms:
            if _is_awake(axiom, ()):
                self.always.append(axiom)
                continue
            for symbol in dict.fromkeys(occupied(axiom.body, positive=False)):
                self._watching.setdefault(symbol, []).append(axiom)

    def woken(self, symbol: str, awake: Collection[str]) -> list[Forall]:
        """The axioms that may fail once `symbol` has joined the classes and roles that are `awake`."""
        return [axiom for axiom in self._watching.get(symbol, ()) if _is_awake(axiom, awake)]

    def told(self, symbol: str) -> list[str]:
        """The classes and roles that `symbol` alone may bring with it, as A does B and r by `A ⊑ B ⊓ ∃r.C`."""
        if symbol not in self._told:
            axioms = self.woken(symbol, (symbol,))
            self._told[symbol] = [other for axiom in axioms for other in occupied(axiom.body, positive=True)]
        return self._told[symbol]


def _is_awake(axiom: Forall, awake: Collection[str]) -> bool:
    return not value_if_empty(axiom.body, awake.__contains__)
