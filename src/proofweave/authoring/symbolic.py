"""Symbolic evaluation: expands a statement while the data that a case or a call will bring are still unknown."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from hashlib import blake2b
from typing import Any

from proofweave.cases.model import CALL_NAMES, Policy
from proofweave.expansion.constants import chosen, joined, number, provided
from proofweave.expansion.definitions import Definition, Symbol, symbol_of
from proofweave.expansion.evaluator import Evaluator, Scope
from proofweave.expansion.sizes import Sizes
from proofweave.expansion.store import Key, Place, Store
from proofweave.expansion.values import Range, Set, Value, Values, kind_of
from proofweave.faithfulness.reading import term as in_words
from proofweave.kernel.core.limits import Undecided
from proofweave.syntax.names import root
from proofweave.syntax.tree import Node, Statement, StatementError

LIST_LENGTHS = (1, 2, 0)
"""The lengths at which a list that a case supplies is tried, in search of an example."""
_OPAQUE = re.compile(r"(#[0-9a-f]{32})<([^>]*)>")


def is_opaque(name: str) -> bool:
    """Whether a constant stands for an expression that could not be written out, or for a part of one."""
    return name.startswith(("?#", "?has(#", "?len(#"))


def leaves(store: Store, place: Place) -> Iterator[tuple[str, tuple[str | None, object]]]:
    """Each part of some data, by its path. Values are exact, and an object or a list stands as its kind."""
    value = place.value
    if isinstance(value, Mapping) or place.is_list:
        yield place.path, ("list", len(value)) if place.is_list else ("object", None)
        keys: Sequence[Key] = range(len(value)) if place.is_list else sorted(map(str, value))
        for key in keys:
            yield from leaves(store, store.child(place, key))
    else:
        yield place.path, (kind_of(place), value)


class Unknowns(Values):
    """Makes a constant of each path that has no value yet. Versions of a policy that are compared share one.

    An expression that cannot be written out, such as a sum over an unknown list, becomes an *opaque* constant, named
    by all that its value depends on. With `rows`, each unknown list has that many items instead.

    An entry that a table lacks has no value. If `cautious` it is opaque, since a claim that holds for all its values
    is verified.
    """

    def __init__(self, rows: int | None, *, cautious: bool) -> None:
        super().__init__()
        self.rows, self.cautious = rows, cautious
        self.total: set[str] = set()  # the opaque values that are sure to exist
        self.places: dict[str, Place] = {}
        self.parents: dict[str, tuple[str, Key]] = {}
        self.lengths: dict[str, int] = {}
        self.open_keys: dict[str, str] = {}  # the constant whose text each stands for
        self.looked_up: dict[str, Place] = {}

    def term(self, value: Value, column: int) -> Node:
        if not isinstance(value, Place) or value.value is not None:
            return super().term(value, column)
        opaque = _OPAQUE.search(value.path)
        variables = [Node("name", (), name, column, fixed=True) for name in (opaque[2].split() if opaque else ())]
        self.places[name := "?" + _OPAQUE.sub(r"\1", value.path)] = value
        constant = Node("name", tuple(variables), name, column, fixed=True)
        # Adding 0 makes a length a number, also where it is only compared with another.
        node = Node("+", (constant, number(0)), "", column) if name.startswith("?len(") else constant
        if not opaque or opaque[1] in self.total:
            return node
        return provided(node, replace(constant, text=f"?{opaque[1]} exists"))

    def is_total(self, unknown: Place) -> bool:
        return unknown.path not in self._partial


class _OpenStore(Store):
    def __init__(self, names: Mapping[str, Any], unknowns: Unknowns) -> None:
        super().__init__(names, {})
        self._unknowns = unknowns

    def child(self, parent: Place, key: Key) -> Place:
        if not parent.missing:
            return super().child(parent, key)
        found = super().child(parent._replace(value=None), key)
        self._unknowns.parents[found.path] = parent.path, key
        return found


class Symbolic(Evaluator):
    """The verifier's evaluator, with open inputs."""

    def __init__(
        self, policy: Policy, definitions: Mapping[Symbol, Definition], unknowns: Unknowns, tick: Callable[[], object]
    ) -> None:
        names = {**dict.fromkeys(CALL_NAMES if policy.actions else ()), **policy.data}
        super().__init__(_OpenStore(names, unknowns), definitions, policy.inputs or (), tick, has_math=True)
        self.values = self.unknowns = unknowns
        self._sizes = Sizes(unknowns)
        self._walked: set[Node] = set()
        self._digests: dict[str, str] = {}

    def value(self, node: Node, scope: Scope) -> Value:
        if node.op in ("each", "some", "in"):
            self._walked.add(node.args[node.op == "in"])
        self._walked.update(part.args[0] for part in node.args if part.op == "for")
        try:
            found = self._by_open_key(node, scope) or super().value(node, scope)
        except Undecided:
            return self._opaque(node, scope, is_total=node.op == "index")
        if isinstance(found, Place) and found.path.startswith("unknown#"):
            return self._opaque(node, scope, is_total=self.unknowns.is_total(found))
        return found

    def container(self, node: Node, scope: Scope) -> Value:
        found, rows = super().container(node, scope), self.unknowns.rows
        if rows is not None and node in self._walked and isinstance(found, Place) and found.missing:
            return found._replace(value=[None] * self.unknowns.lengths.setdefault(found.path, rows))
        return found

    def name(self, name: str, node: Node) -> None:
        """One of an action's `with`. Where lists have `rows`, a look-up in one gets an item of its own."""
        value = self._looked_up(node, {}) or self.value(node, {})
        if isinstance(value, Place) and (opaque := _OPAQUE.match(value.path)):
            self.unknowns.total.add(own := f"#{_digest(opaque[1])}")  # with no value, it is merely unknown
            value = value._replace(path=value.path.replace(opaque[1], own))
        self.named[name] = value._replace(shown=name) if isinstance(value, Place) else value, set()

    def _looked_up(self, node: Node, scope: Scope) -> Value | None:
        rows, lengths = self.unknowns.rows, self.unknowns.lengths
        if rows is None or node.op != "aggregate" or node.text not in ("first", "last"):
            return None
        term, clause, *conditions = node.args
        items = super().container(clause.args[0], scope)
        if not (isinstance(items, Place) and items.missing) or any(part.op == "for" for part in conditions):
            return None
        key = self.meaning(node, scope)
        if key not in self.unknowns.looked_up:
            lengths[items.path] = lengths.get(items.path, rows) + 1
            self.unknowns.looked_up[key] = self.store.child(items, lengths[items.path] - 1)
        inner = {**scope, clause.text: self.unknowns.looked_up[key]}
        self.axioms += [self.formula(condition, inner) for condition in conditions]
        return self.value(term, inner)

    def _by_open_key(self, node: Node, scope: Scope) -> Value | None:
        """`fees[tier]` is `if tier = "gold" then fees["gold"] else ...`, provided that the table has the key."""
        is_asked = node.op == "name" and node.text == "has" and len(node.args) == 1
        chain = [node.args[0] if is_asked else node]
        if chain[0].op != "index":
            return None
        while chain[0].args[0].op == "index":
            chain.insert(0, chain[0].args[0])
        for n, link in enumerate(chain):
            table, key = self.container(link.args[0], scope), self.value(link.args[1], scope)
            if kind_of(key) or not isinstance(table, Place):
                continue
            if isinstance(table.value, Mapping) and table.value:
                rows = [(self.values.equal(key, k, node.column), _rekeyed(chain[n:], k)) for k in _keys(table.value)]
                if not is_asked:
                    return self._cases(node, rows, scope)
                has = (joined("and", (is_key, self.formula(replace(node, args=(x,)), scope))) for is_key, x in rows)
                return joined("or", has)
            if self.unknowns.rows is not None and table.missing and isinstance(key, Place):
                self.unknowns.open_keys[key.path] = self.values.term(key, node.column).text
                entry = _rekeyed(chain[n:], _quoted(key.path))
                return self.value(replace(node, args=(entry,)) if is_asked else entry, scope)
            break
        return None

    def _cases(self, node: Node, entries: Sequence[tuple[Node, Node]], scope: Scope) -> Node:
        try:
            cases = [(condition, self.term(entry, scope)) for condition, entry in entries]
        except StatementError:
            raise Undecided("the entries are lists or objects") from None

        def among(some: Sequence[tuple[Node, Node]]) -> Node:
            if len(some) == 1:
                return some[0][1]
            first, rest = some[: len(some) // 2], some[len(some) // 2 :]
            return chosen(joined("or", (condition for condition, _ in first)), among(first), among(rest))

        is_listed = joined("or", (condition for condition, _ in cases))
        if not self.unknowns.cautious:
            return provided(among(cases), is_listed)
        return chosen(is_listed, among(cases), self.values.term(self._opaque(node, scope, is_total=True), node.column))

    def _opaque(self, node: Node, scope: Scope, *, is_total: bool) -> Place:
        variables: list[str] = []
        name = f"#{self.meaning(node, scope, variables)}"
        self.unknowns.total.update([name] if is_total else [])
        path = f"{name}<{' '.join(variables)}>"
        return Place(path, in_words(node), None, (path,))

    def meaning(self, written: Node | Statement, scope: Scope, variables: list[str] | None = None) -> str:
        """A digest of an expression, with the definitions, data and named values that it reaches.

        Two expressions with one digest have one value, given the `variables`, which are noted in the order met.
        """
        met = [] if variables is None else variables

        def position(name: str) -> int:
            if name not in met:
                met.append(name)
            return met.index(name)

        def of_value(value: Value) -> object:
            if isinstance(value, Node):
                return _spelt(value, lambda name: position(name) if name in self.variables else name)
            if isinstance(value, Set | Range):
                return type(value).__name__, [of_value(x) for x in (value.members if isinstance(value, Set) else value)]
            if value.missing:
                return _OPAQUE.sub(lambda found: f"{found[1]}{[position(x) for x in found[2].split()]}", value.path)
            return self._digest_of(value)

        roots = [written] if isinstance(written, Node) else [*written.head, *written.body]
        parts: list[object] = [] if isinstance(written, Node) else [written.kind, len(written.head), written.chances]
        parts += [_spelt(node) for node in roots]
        names = [node for one in roots for node in one.walk() if node.op == "name"]
        for name in dict.fromkeys(spelling for node in names for spelling in (node.text, root(node.text))):
            if name in scope:
                parts.append((name, of_value(scope[name])))
        followed: set[Symbol] = set()
        for node in names:
            for symbol in (one for one in (symbol_of(node), (root(node.text), 0)) if one not in followed):
                followed.add(symbol)
                if definition := self.definitions.get(symbol):
                    parts.append((symbol, definition.parameters, _spelt(definition.body)))
                    names += [part for part in definition.body.walk() if part.op == "name"]
                if named := self.named.get(symbol[0]):
                    parts.append((symbol, of_value(named[0])))
                if symbol[0] in self.store.names:
                    parts.append((symbol, self._digest_of(self.store.root(symbol[0]))))
        return _digest(parts)

    def _digest_of(self, place: Place) -> str:
        if place.path not in self._digests:
            self._digests[place.path] = _digest([place.value if kind_of(place) else 0, *leaves(self.store, place)])
        return self._digests[place.path]


def _digest(parts: object) -> str:
    return blake2b(ascii(parts).encode(), digest_size=16).hexdigest()


def _spelt(node: Node, rename: Callable[[str], object] = str) -> object:
    """All of a node, apart from where it stands."""
    fields = node.op, rename(node.text), node.value, node.step, node.unit, node.sort, node.shared, node.spelt
    return fields, [_spelt(arg, rename) for arg in node.args]


def _quoted(text: str) -> Node:
    return Node("name", (), f'"{text}"', spelt=text, fixed=True)


def _keys(table: Mapping[Any, Any]) -> list[Node]:
    keys = [str(key) for key in table]
    if all(re.fullmatch("0|-?[1-9][0-9]{0,17}", key) for key in keys):
        return [number(Fraction(key)) for key in keys]
    return [_quoted(key) for key in keys]


def _rekeyed(chain: Sequence[Node], key: Node) -> Node:
    """A chain of indexes, with `key` in the place of its first."""
    node = replace(chain[0], args=(chain[0].args[0], key))
    for link in chain[1:]:
        node = replace(link, args=(node, link.args[1]))
    return node
