"""What an expression comes to, and how data enter a formula: as numbers, truth values, texts, instants or unknowns."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from proofweave.expansion.constants import (
    LACKING,
    NO,
    YES,
    compared,
    is_outside_its_domain,
    number,
    parts,
    provided,
    truth,
)
from proofweave.expansion.instants import instant, is_instant
from proofweave.expansion.store import Place, decimal_text
from proofweave.syntax.tree import Node, StatementError

_STRAIGHT = str.maketrans("’“”", '\'""')


class Set(NamedTuple):
    members: Sequence["Value"]


class Range(NamedTuple):
    """The whole numbers from `low` to `high`."""

    low: Node
    high: Node


Value = Node | Place | Set | Range


def _text(value: Value) -> str | None:
    """The text that a value is, or that a quoted name spells."""
    if isinstance(value, Node):
        return value.spelt
    return value.value if isinstance(value, Place) and isinstance(value.value, str) else None


def has_no_value(value: Value) -> bool:
    """Whether it plainly needs a term such as the least of nothing, or 1/0."""
    stack, met = [value] if isinstance(value, Node) else [], set[Node]()
    while stack:
        node = stack.pop()
        if node.args and node.op not in ("if", "and", "or", "->") and node not in met:
            if (node.op == "provided" and node.args[1] is NO) or is_outside_its_domain(node):
                return True
            met.add(node)
            stack += node.args
    return False


def _is_computed_time(value: Value) -> bool:
    if not isinstance(value, Node) or value.op == "name":
        return False
    return value.op in ("+", "-", "add_months", "min", "max") or any(part.op == "date" for part in parts(value))


def kind_of(value: Value) -> str | None:
    """`text`, `number` or `truth`, where that is plain."""
    if isinstance(value, Node):
        if value.op == "name":
            return None if value.spelt is None else "text"
        return "truth" if value.op in ("true", "false") else "number" if value.op in ("number", "date") else None
    held = value.value if isinstance(value, Place) else None
    return {bool: "truth", Fraction: "number"}.get(type(held), "text" if isinstance(held, str) else None)


def shown(value: object) -> str:
    if isinstance(value, Fraction):
        return decimal_text(value)
    if isinstance(value, str):
        return json.dumps(value[:80] + "…" * (len(value) > 80), ensure_ascii=False)
    return "absent" if value is None else str(value).lower()


def misused(value: Value, wanted: str, column: int) -> StatementError:
    """The error for a value of the wrong kind. It names the path and the value."""
    if not isinstance(value, Place):
        what = "this is a single value" if isinstance(value, Node) else "this is a collection"
    elif kind := kind_of(value):
        what = f"`{value.shown}` is the {'truth value' if kind == 'truth' else kind} {shown(value.value)}"
    else:
        what = f"`{value.shown}` is {'a list' if value.is_list else 'an object'}"
    return StatementError(f"{what}, but {wanted} is needed here", column)


class Values:
    """Turns values into nodes.

    `unknowns` are the names that stand for what the data lack, each with the missing paths. `texts` are the names that
    stand for texts, each with a place where it was read, and `roots` the names of the data that hold each. `seen` are
    the places whose values have been used. `quoted` are the texts of the premises' quoted names. `spellings` has, for
    each quoted name in the case, the ways in which it is written.
    """

    def __init__(self) -> None:
        self.unknowns: dict[str, tuple[str, ...]] = {}
        self.texts: dict[str, Place] = {}
        self.seen: list[Place] = []
        self.quoted: Collection[str] = ()
        self.spellings: Mapping[str, Collection[str]] = {}
        self.roots: dict[str, set[str]] = {}
        self._matched: dict[str, Place] = {}
        self._partial: set[str] = set()
        self._made = Counter[str]()

    def fresh(self, stem: str) -> str:
        """A name that no statement can spell."""
        self._made[stem] += 1
        return f"{stem}#{self._made[stem]}"

    def unknown(self, missing: Sequence[str], *, is_total: bool = False) -> Place:
        """Something that depends on the `missing` paths in a way that is not followed.

        Unless it `is_total`, it may have no value for some of theirs, as the least of a list that may be empty.
        """
        name = self.fresh("unknown")
        if not is_total:
            self._partial.add(name)
        return Place(name, name, None, tuple(missing))

    @property
    def unfollowed(self) -> int:
        """How many values `unknown` has made. One made under a quantifier may differ with the variable."""
        return self._made["unknown"]

    def nothing(self, column: int) -> Node:
        """A term that has no value."""
        return provided(Node("name", (), self.fresh("nothing"), column, fixed=True), NO)

    def missing(self, *values: Value) -> tuple[str, ...]:
        found: dict[str, None] = {}
        for value in values:
            if isinstance(value, Place):
                found |= dict.fromkeys(value.missing)
            elif isinstance(value, Node) and self.unknowns:
                found.update((path, None) for node in parts(value) for path in self.unknowns.get(node.text, ()))
        return tuple(found)

    def term(self, value: Value, column: int) -> Node:
        """A single value of any kind. An ISO 8601 text is an instant, unless a premise has it as a quoted name."""
        if isinstance(value, Node):
            return value
        if not isinstance(value, Place):
            raise misused(value, "a single value", column)
        held = value.value
        if held is None:
            self.unknowns[name := f"?{value.path}"] = value.missing  # no statement can spell it, and so narrow it
            node = Node("name", (), name, column, fixed=True)
            if value.root not in self._partial:
                return node
            self.unknowns[has_value := f"?has({value.root})"] = value.missing
            return Node("provided", (node, Node("name", (), has_value, column, fixed=True)), "", column, sort=LACKING)
        self.seen.append(value)
        if isinstance(held, Fraction):
            return number(held, column)
        if isinstance(held, bool):
            return truth(held)
        if isinstance(held, str):
            return (held not in self.quoted and self._moment(value, column)) or self._individual(value, column)
        raise misused(value, "a single value", column)

    def _individual(self, place: Place, column: int) -> Node:
        """A text has the name of the quoted name that spells it. Failing that, it has one that is no quoted name's."""
        composed = normalize("NFC", place.value)
        name = f'"{composed.translate(_STRAIGHT)}"'
        spellings = self.spellings.get(name, ())
        if composed in spellings:
            if len(spellings) > 1:
                cause = f"{name} is written with both curly and straight marks, so `{place.shown}` may be either"
                raise StatementError(cause, column, "Spell it as the data do.")
            self._match(composed, place, column)
        elif spellings or name[1:-1] != place.value:
            name = f'"{place.value}"#'
        self.texts.setdefault(name, place)
        self.roots.setdefault(name, set()).add(place.root)
        return Node("name", (), name, column, fixed=True)

    def note_key(self, table: Place, key: str, column: int) -> None:
        """A key that a name is found to stand for is one of the table's texts."""
        if isinstance(table.value, Mapping) and table.value.get(key) is not None:
            self._individual(Place(table.path, table.shown, key), column)

    def _match(self, spelt: str, place: Place, column: int) -> None:
        """A statement's accents are composed as it is parsed. A quoted name may still be one text only."""
        other = self._matched.setdefault(spelt, place)
        if other.value != place.value:
            cause = f"`{other.shown}` and `{place.shown}` encode the accents of {shown(spelt)} differently"
            raise StatementError(f"{cause}, so the quoted name may be either", column)

    @staticmethod
    def _moment(value: Value, column: int) -> Node | None:
        return instant(text, column) if (text := _text(value)) else None

    def amount(self, value: Value, column: int) -> Node:
        """A number, a quantity or an instant."""
        if isinstance(value, Node):
            return value if value.spelt is None else self._moment(value, column) or value
        if isinstance(value, Place) and (moment := self._moment(value, column)):
            self.seen.append(value)
            return moment
        node = self.term(value, column)
        if isinstance(value, Place) and value.value is not None and node.op not in ("number", "date"):
            raise misused(value, "a number or an ISO 8601 time", column)
        return node

    def amounts(self, values: Sequence[Value], column: int) -> list[Node]:
        nodes = [self.amount(value, column) for value in values]
        dates = [(node, value) for node, value in zip(nodes, values, strict=True) if node.op == "date"]
        if len({node.sort for node, _ in dates}) > 1:
            zoned = next(value for node, value in dates if node.sort)
            plain = next(value for node, value in dates if not node.sort)
            one, other = (f"`{x.shown}`" if isinstance(x, Place) else "this time" for x in (zoned, plain))
            raise StatementError(f"{one} has an offset from UTC, and {other} has none", column)
        return nodes

    def formula(self, value: Value, column: int) -> Node:
        if isinstance(value, Place) and value.value is not None and not isinstance(value.value, bool):
            raise misused(value, "a truth value", column)
        return self.term(value, column)

    def equal(self, one: Value, other: Value, column: int) -> Node:
        texts = _text(one), _text(other)
        is_read = isinstance(one, Place) or isinstance(other, Place)
        if texts[0] is not None and texts[1] is not None and (is_read or texts[0] == texts[1]):
            if is_instant(texts[0]) and is_instant(texts[1]):
                return compared("=", self.amounts((one, other), column), column)
            self.seen += (value for value in (one, other) if isinstance(value, Place))
            return truth(self._is_one_text(one, other, column))
        kinds = {kind_of(one), kind_of(other)}
        if any(text and is_instant(text) and _is_computed_time(x) for text, x in zip(texts, (other, one), strict=True)):
            return compared("=", self.amounts((one, other), column), column)
        if "truth" in kinds:
            return equivalent(self.formula(one, column), self.formula(other, column), column)
        if "number" in kinds:
            self._refuse_number_for_text(one, other, column)
            return compared("=", self.amounts((one, other), column), column)
        return compared("=", (self.term(one, column), self.term(other, column)), column)

    def _is_one_text(self, one: Value, other: Value, column: int) -> bool:
        for read, written in (one, other), (other, one):
            if isinstance(read, Place) and isinstance(written, Node) and normalize("NFC", read.value) == written.spelt:
                self._match(written.spelt, read, column)
                return True
        return _text(one) == _text(other)

    @staticmethod
    def _refuse_number_for_text(one: Value, other: Value, column: int) -> None:
        for read, written in (one, other), (other, one):
            if isinstance(read, Place) and isinstance(written, Node) and written.spelt is not None:
                raise misused(read, "a text", column)


def equivalent(one: Node, other: Node, column: int) -> Node:
    return truth(one is other) if {one, other} <= {YES, NO} else Node("<->", (one, other), "", column)
