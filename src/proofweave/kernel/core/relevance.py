"""Which predicates can bear on which. It errs toward too many."""

from collections.abc import Iterable

from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.terms import OBJ, Term, conjuncts, signature, unsigned
from proofweave.kernel.core.world import World

Edges = dict[str, list[tuple[str, ...]]]


class Relevance:
    """A formula, strict rule or constraint ties its symbols together. Any other rule leads from head to body."""

    def __init__(self, world: World) -> None:
        self._ties: Edges = {}
        self._leads: Edges = {}
        groups = [signature(part).symbols for fact in world.facts.facts for part in conjuncts(fact.term)]
        for premise in world.book.premises:
            sentence = premise.sentence
            symbols = tuple(part.symbol for part in sentence.parts if part.sort != OBJ)
            if sentence.kind == "rule" and not all(rule.heads and rule.negative for rule in sentence.rules):
                groups.append(symbols)
            for head in (head for rule in sentence.rules for head in rule.heads):
                self._leads.setdefault(symbol_of(unsigned(head)), []).append(symbols)
        if world.facts.equated:
            groups.append((*world.book.vocabulary, *(symbol for group in groups for symbol in group)))
        for group in groups:
            for symbol in dict.fromkeys(group):
                self._ties.setdefault(symbol, []).append(group)

    def tied_to(self, formula: Term) -> frozenset[str]:
        """The symbols whose atoms could contradict `formula`, through classical facts and strict rules."""
        return _reach(signature(formula).symbols, self._ties)

    def below(self, formula: Term) -> frozenset[str]:
        """The symbols that a derivation of `formula`, or of its opposite, could ask about."""
        return _reach(signature(formula).symbols, self._leads)

    def bearing_on(self, formula: Term) -> frozenset[str]:
        return _reach(signature(formula).symbols, self._ties, self._leads)


def _reach(symbols: Iterable[str], *tables: Edges) -> frozenset[str]:
    queue, found, followed = list(symbols), set[str](), set[int]()
    for symbol in queue:
        if symbol in found:
            continue
        found.add(symbol)
        for group in (group for edges in tables for group in edges.get(symbol, ())):
            if id(group) not in followed:
                followed.add(id(group))
                queue += group
    return frozenset(found)
