"""What an expression comes to, and how data enter a formula: as numbers, truth values, texts, instants or unknowns."""

import json
import re
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from proofweave.expansion.constants import NO, YES, compared, is_bare, number, provided, truth
from proofweave.expansion.store import Place, decimal_text
from proofweave.syntax.tree import ZONED, Node, StatementError

_ISO = re.compile(
    r"([0-9]{4}-[0-9]{2}-[0-9]{2}(?:[T ][0-9]{2}:[0-9]{2}(?::[0-9]{2})?)?)(?:(?<=:..:..)[.,]([0-9]{1,30}))?"
    r"((?<![-]..)(?:Z|[-+][0-9]{2}(?::?[0-9]{2})?))?"
)
_STRAIGHT = str.maketrans("’“”", '\'""')


class Set(NamedTuple):
    members: Sequence["Value"]


class Range(NamedTuple):
    """The whole numbers from `low` to `high`."""

    low: Node
    high: Node


Value = Node | Place | Set | Range


@lru_cache(maxsize=4096)
def _instant(text: str) -> tuple[Fraction, str] | None:
    """The seconds of an ISO 8601 text, and ZONED if it has an offset."""
    found = _ISO.fullmatch(text)
    if not found:
        return None
    try:
        moment = datetime.fromisoformat(found[1] + (found[3] or ""))
    except ValueError:
        return None
    offset, since = moment.utcoffset(), moment.replace(tzinfo=None) - datetime.min
    since -= offset or since * 0
    return since.days * 86400 + since.seconds + Fraction(f"0.{found[2] or 0}"), "" if offset is None else ZONED


def _text(value: Value) -> str | None:
    """The text that a value is, or that a quoted name spells."""
    if isinstance(value, Node):
        return value.spelt
    return value.value if isinstance(value, Place) and isinstance(value.value, str) else None


def has_no_value(value: Value) -> bool:
    """Whether it plainly needs a term such as the least of nothing, or 1/0."""
    if not isinstance(value, Node) or value.op in ("if", "and", "or", "->"):
        return False
    is_undefined = value.op == "provided" and value.args[1] is NO
    by_zero = value.op in ("/", "mod") and is_bare(value.args[1]) and not value.args[1].value
    return is_undefined or by_zero or any(map(has_no_value, value.args))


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
    stand for texts, each with a place where it was read. `seen` are the places whose values have been used.
    """

    def __init__(self) -> None:
        self.unknowns: dict[str, tuple[str, ...]] = {}
        self.texts: dict[str, Place] = {}
        self.seen: list[Place] = []
        self.quoted: Collection[str] = ()
        self._made = Counter[str]()

    def fresh(self, stem: str) -> str:
        """A name that no statement can spell."""
        self._made[stem] += 1
        return f"{stem}#{self._made[stem]}"

    def unknown(self, missing: Sequence[str]) -> Place:
        """Something that depends on the `missing` paths in a way that is not followed."""
        name = self.fresh("unknown")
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
                found.update((path, None) for node in value.walk() for path in self.unknowns.get(node.text, ()))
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
            return Node("name", (), name, column, fixed=True)
        self.seen.append(value)
        if isinstance(held, Fraction):
            return number(held, column)
        if isinstance(held, bool):
            return truth(held)
        if isinstance(held, str):
            return (held not in self.quoted and self._moment(value, column)) or self._individual(value, column)
        raise misused(value, "a single value", column)

    def _individual(self, place: Place, column: int) -> Node:
        name = f'"{normalize("NFC", place.value).translate(_STRAIGHT)}"'
        while self.texts.setdefault(name, place).value != place.value:
            name += "#"
        return Node("name", (), name, column, fixed=True)

    @staticmethod
    def _moment(value: Value, column: int) -> Node | None:
        instant = _instant(text) if (text := _text(value)) else None
        return Node("date", (), "", column, instant[0], sort=instant[1], fixed=True) if instant else None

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
            if _instant(texts[0]) and _instant(texts[1]):
                return compared("=", self.amounts((one, other), column), column)
            self.seen += (value for value in (one, other) if isinstance(value, Place))
            # A statement's accents are composed as it is parsed. Two texts of the data are compared as they are.
            is_quoted = isinstance(one, Node) or isinstance(other, Node)
            return truth(
                normalize("NFC", texts[0]) == normalize("NFC", texts[1]) if is_quoted else texts[0] == texts[1]
            )
        kinds = {kind_of(one), kind_of(other)}
        if "truth" in kinds:
            return equivalent(self.formula(one, column), self.formula(other, column), column)
        if "number" in kinds:
            self._refuse_number_for_text(one, other, column)
            return compared("=", self.amounts((one, other), column), column)
        return compared("=", (self.term(one, column), self.term(other, column)), column)

    @staticmethod
    def _refuse_number_for_text(one: Value, other: Value, column: int) -> None:
        for read, written in (one, other), (other, one):
            if isinstance(read, Place) and isinstance(written, Node) and written.spelt is not None:
                raise misused(read, "a text", column)


def equivalent(one: Node, other: Node, column: int) -> Node:
    return truth(one is other) if {one, other} <= {YES, NO} else Node("<->", (one, other), "", column)
