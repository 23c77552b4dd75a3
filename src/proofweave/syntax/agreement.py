"""Whether a case that was typed with only some rules of a policy would be typed the same with all of them."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from proofweave.kernel.core.terms import OBJ, Sort
from proofweave.syntax.dimensions import Dimensions
from proofweave.syntax.sorts import Slot
from proofweave.syntax.tolerances import has_names
from proofweave.syntax.tree import Node, StatementError
from proofweave.syntax.vocabulary import Vocabulary, doubtful_units


def _nodes(vocabulary: Vocabulary) -> Iterator[Node]:
    return (node for nodes in vocabulary.nodes.values() for node in nodes)


def _sorts(symbols: Sequence[tuple[Slot, ...]]) -> set[tuple[Sort, ...]]:
    return {tuple(slot.root().sort or OBJ for slot in slots) for slots in symbols}


def _names(vocabulary: Vocabulary) -> set[str]:
    return {node.text for node in _nodes(vocabulary) if node.op in ("name", "forall", "exists")}


def _doubtful(vocabulary: Vocabulary) -> set[str]:
    return {part for _, part in doubtful_units(_nodes(vocabulary))} if vocabulary.dimensions else set()


class Typed:
    """Rules that have been typed by themselves. They say nothing of times or tolerances. A case never changes them."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._sorts = {name: _sorts(symbols) for name, symbols in vocabulary.sorts.named.items()}
        self._names, self._doubtful = _names(vocabulary), _doubtful(vocabulary)

    @cached_property
    def _dimensions(self) -> Dimensions | None:
        """Rules without a unit have them too: `level > 5` makes `level` a bare number. None if they clash."""
        if self._vocabulary.dimensions:
            return self._vocabulary.dimensions
        found = Dimensions(temporal=False, integers=self._vocabulary.whole_names, has_scales=False)
        try:
            for statement in self._vocabulary.statements.values():
                found.add(statement)
        except StatementError:
            return None
        return found

    def join(self, part: Vocabulary) -> bool:
        """Whether `part` agrees with these rules. If so, it is given the dimensions of both together.

        Sorts are inferred by unification, so two typings that agree on the symbols which they share are one typing.
        """
        for name, symbols in part.sorts.named.items():
            if not self._sorts.get(name, set()) <= _sorts(symbols):
                return False
        lets = (one.head[0].args[0].text for one in part.statements.values() if one.kind == "let")
        if not self._names.isdisjoint(lets) or not self._names.isdisjoint(_doubtful(part)):
            return False
        if self._doubtful and not self._doubtful.isdisjoint(_names(part)):
            return False
        if any(node.op == "~=" and any(map(has_names, node.args[2:])) for node in _nodes(part)):
            return False
        return not (part.dimensions or self._vocabulary.dimensions) or self._join_dimensions(part)

    def _join_dimensions(self, part: Vocabulary) -> bool:
        known = self._dimensions
        if known is None or known.has_scales or (part.dimensions and part.dimensions.has_scales):
            return False
        if not self._names.isdisjoint(part.whole_names - self._vocabulary.whole_names):
            return False
        try:
            both = known.extended(part.statements, temporal=part.sorts.temporal, integers=part.whole_names)
        except StatementError:
            return False
        if both.readings != (part.dimensions.readings if part.dimensions else {}):
            return False
        part.dimensions = both
        return True
