"""What the names in all of a policy's statements mean for a case. Each answer is worked out once."""

from collections.abc import Collection, Mapping
from copy import copy
from functools import cached_property, lru_cache

from proofweave.intake.inputs import Inputs, limited, names_in
from proofweave.syntax.names import root
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Statement

parse_rule = lru_cache(maxsize=20_000)(parse)
_REMEMBERED = 32


class PolicyNames:
    def __init__(self, statements: Mapping[str, Statement], invariants: Collection[str]) -> None:
        self._statements, self._invariants = statements, invariants
        self._inputs: dict[object, Inputs] = {}
        self._limited: dict[object, set[str]] = {}

    @cached_property
    def not_whole(self) -> set[str]:
        """The names that it uses, and does not declare whole."""
        names = [(one.kind, node.text) for one in self._statements.values() for node in one.walk()]
        return {name for _, name in names} - {name for kind, name in names if kind in ("int", "nat")}

    @cached_property
    def symbols(self) -> set[tuple[str, int]]:
        readings = (reading for one in self._statements.values() for reading in (one, one.as_classes) if reading)
        return {(node.text, len(node.args)) for reading in readings for node in reading.walk()}

    @cached_property
    def roots(self) -> set[str]:
        return {root(name) for one in self._statements.values() for name in names_in(one)}

    def inputs(self, actions: tuple[Statement, ...], data: tuple[str, ...], inputs: tuple[str, ...]) -> Inputs:
        """A new `Inputs`, of these statements and those of the `actions`."""
        key = tuple(one.text for one in actions), data, inputs
        found = self._inputs.get(key) or Inputs([*self._statements.values(), *actions], data, inputs)
        self._inputs = {**(self._inputs if len(self._inputs) < _REMEMBERED else {}), key: found}
        fresh = copy(found)
        fresh.own, fresh.texts = set(found.own), set()
        return fresh

    def limited(self, given: frozenset[str]) -> set[str]:
        if (found := self._limited.get(given)) is None:
            rules = [one for at, one in self._statements.items() if at not in self._invariants]
            found = limited(rules, [one for at, one in self._statements.items() if at in self._invariants], given)
            self._limited = {**(self._limited if len(self._limited) < _REMEMBERED else {}), given: found}
        return found
