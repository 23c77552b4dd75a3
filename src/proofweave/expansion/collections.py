"""Membership, bounded quantifiers and aggregates, over sets, ranges and lists."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil, floor
from typing import TYPE_CHECKING

from proofweave.expansion.constants import (
    NO,
    YES,
    calculated,
    chosen,
    compared,
    in_pairs,
    is_bare,
    is_whole,
    joined,
    negated,
    number,
    provided,
)
from proofweave.expansion.store import Place
from proofweave.expansion.values import Range, Set, Value, has_no_value, kind_of, misused
from proofweave.kernel.core.limits import TooLarge, Undecided
from proofweave.syntax.tree import Node, StatementError

if TYPE_CHECKING:
    from proofweave.expansion.evaluator import Evaluator, Scope

MAX_RANGE = 200_000
MAX_LIST = 2_000_000
MAX_OPEN_EXTREMES = 200

Row = tuple[Node, "Scope"]
"""The condition under which a member counts, and the scope that names it."""


class _Lacking(Exception):
    """A collection is unknown for want of the paths that are its arguments. With none, it has no value at all."""

    def instead(self, evaluator: "Evaluator", column: int, *, is_total: bool = True) -> Value:
        return evaluator.values.unknown(self.args, is_total=is_total) if self.args else evaluator.values.nothing(column)


class _OpenRange(Undecided):
    def __init__(self) -> None:
        super().__init__("the ends of a range must be bare numbers whose values are known")


def _whole_numbers(evaluator: "Evaluator", collection: Range) -> range:
    low, high = map(evaluator.resolved, collection)
    if has_no_value(low) or has_no_value(high):
        raise _Lacking
    if missing := evaluator.values.missing(low, high):
        raise _Lacking(*missing)
    if not (is_bare(low) and is_bare(high)):
        raise _OpenRange
    if (high.value - low.value + 1) * evaluator.repeats > MAX_RANGE:
        raise TooLarge(f"a range, times the ranges around it, may have {MAX_RANGE:,} members")
    return range(ceil(low.value), floor(high.value) + 1)


@contextmanager
def _members(
    evaluator: "Evaluator", collection: Value, column: int, *, backward: bool = False
) -> Iterator[Iterable[Value]]:
    """The members, each read only when it is reached."""
    step, repeats = -1 if backward else 1, evaluator.repeats
    try:
        if isinstance(collection, Range):
            numbers = _whole_numbers(evaluator, collection)
            evaluator.repeats *= max(len(numbers), 1)
            yield map(number, numbers[::step])
        elif isinstance(collection, Set):
            yield collection.members[::step]
        else:
            place = _as_list(evaluator, collection, column)
            yield (evaluator.store.child(place, index) for index in range(len(place.value))[::step])
    finally:
        evaluator.repeats = repeats


def _as_list(evaluator: "Evaluator", collection: Node | Place, column: int) -> Place:
    if has_no_value(collection):
        raise _Lacking
    if isinstance(collection, Node) and (missing := evaluator.values.missing(collection)):
        raise _Lacking(*missing)  # as `if` leaves it, between two lists that are both absent
    if isinstance(collection, Node):
        hint = "A collection is a set, a range, or a list in `data`."
        raise StatementError(f"{f'`{collection.text}`' if collection.text else 'this'} is no collection", column, hint)
    if collection.value is None:
        raise _Lacking(*collection.missing)
    if not collection.is_list:
        raise misused(collection, "a list", column)
    if len(collection.value) > MAX_LIST:
        raise TooLarge(f"a list that is walked may have {MAX_LIST:,} items")
    return collection


def _within(member: Node, collection: Range, column: int) -> Node:
    return joined(
        "and", (compared("<=", pair, column) for pair in ((collection.low, member), (member, collection.high)))
    )


def _is_same(evaluator: "Evaluator", one: Value, other: Value, column: int) -> Node:
    """As `=`, but a collection may mix kinds, and members of different kinds differ."""
    kinds = {kind_of(one), kind_of(other)}
    is_time = any(isinstance(value, Node) and value.op == "date" for value in (one, other))
    return NO if len(kinds - {None}) > 1 and not is_time else evaluator.values.equal(one, other, column)


def membership(evaluator: "Evaluator", node: Node, scope: "Scope") -> Value:
    member, collection = evaluator.value(node.args[0], scope), evaluator.container(node.args[1], scope)
    column, values = node.column, evaluator.values
    if has_no_value(member):
        return values.nothing(column)
    if isinstance(collection, Range):
        amount = values.amount(member, column)
        return joined("and", (is_whole(amount), _within(amount, collection, column)))
    others: list[Value] = []

    def matches(members: Iterable[Value]) -> Iterator[Node]:
        for other in members:
            evaluator.tick()
            others.append(other)
            yield _is_same(evaluator, member, other, column)

    try:
        with _members(evaluator, collection, node.args[1].column) as members:
            found = joined("or", matches(members))
    except _Lacking as lacking:
        return lacking.instead(evaluator, column)
    if found is NO and others and kind_of(member) not in map(kind_of, others):
        values.equal(member, others[0], column)  # the text "9" among numbers is a clash, and no mere stranger
    return found


def quantified(evaluator: "Evaluator", node: Node, scope: "Scope") -> Value:
    collection, body = evaluator.container(node.args[0], scope), node.args[1]

    def cases(members: Iterable[Value]) -> Iterator[Node]:
        for member in members:
            evaluator.tick()
            yield evaluator.formula(body, {**scope, node.text: member})

    try:
        if isinstance(collection, Range) and not _has_known_ends(evaluator, collection):
            return _over_whole_numbers(evaluator, node, collection, scope)
        with _members(evaluator, collection, node.args[0].column) as members:
            mark = len(evaluator.values.seen)
            found = evaluator.settled("and" if node.op == "each" else "or", cases(members))
        if node.op == "some" and found is NO:
            del evaluator.values.seen[mark:]  # no one row is to blame
        return found
    except _Lacking as lacking:
        return lacking.instead(evaluator, node.column)


def _has_known_ends(evaluator: "Evaluator", collection: Range) -> bool:
    try:
        _whole_numbers(evaluator, collection)
    except _OpenRange:
        return False
    return True


def _over_whole_numbers(evaluator: "Evaluator", node: Node, collection: Range, scope: "Scope") -> Value:
    op, joint = ("forall", "->") if node.op == "each" else ("exists", "and")

    def close(variable: Node, body: Node) -> Node:
        guarded = Node(joint, (_within(variable, collection, node.column), body), "", node.column)
        return Node(op, (guarded,), variable.text, node.column, sort="int")

    return evaluator.bound(node, node.args[1], scope, close)


def _once_each(evaluator: "Evaluator", members: Iterable[Value], column: int) -> Iterator[tuple[Node, Value]]:
    """The members of a set, each with the condition that it equals no earlier one."""
    earlier: list[Value] = []
    for member in members:
        evaluator.tick()
        yield negated(joined("or", (_is_same(evaluator, member, other, column) for other in earlier))), member
        earlier.append(member)


def _rows(evaluator: "Evaluator", clauses: Sequence[Node], row: Row, kind: str) -> Iterator[Row]:
    """The rows that the conditions do not rule out. For `last`, they come from the end."""
    condition, scope = row
    if condition is NO or not clauses:
        yield from () if condition is NO else [row]
        return
    clause, rest = clauses[0], clauses[1:]
    if clause.op != "for":
        yield from _rows(evaluator, rest, (joined("and", (condition, evaluator.quietly(clause, scope))), scope), kind)
        return
    collection = evaluator.container(clause.args[0], scope)
    with _members(evaluator, collection, clause.args[0].column, backward=kind == "last") as members:
        is_counted = isinstance(collection, Set) and kind in ("sum", "count", "mean")
        for is_new, member in (
            _once_each(evaluator, members, clause.column) if is_counted else ((YES, x) for x in members)
        ):
            evaluator.tick()
            both = condition if is_new is YES else joined("and", (condition, is_new))
            yield from _rows(evaluator, rest, (both, {**scope, clause.text: member}), kind)


def aggregate(evaluator: "Evaluator", node: Node, scope: "Scope") -> Value:
    """A number that is worked out whole counts as seen, in place of the rows that went into it."""
    mark = len(evaluator.values.seen)
    found = _aggregate(evaluator, node, scope)
    if isinstance(found, Node) and is_bare(found) and evaluator.store.read:
        evaluator.values.seen[mark:] = [Place("", f"the {node.text} at column {node.column + 1}", found.value)]
    return found


def _aggregate(evaluator: "Evaluator", node: Node, scope: "Scope") -> Value:
    kind, term, column, repeats = node.text, node.args[0], node.column, evaluator.repeats
    rows = _rows(evaluator, node.args[1:], (YES, scope), kind)
    try:
        if kind in ("first", "last"):
            return _first(evaluator, kind, term, rows)
        if kind == "count":
            return _total([(condition, number(1)) for condition, _ in rows], column)
        found = [(condition, evaluator.amount(term, inner)) for condition, inner in rows]
    except _Lacking as lacking:
        return lacking.instead(evaluator, node.column, is_total=kind in ("sum", "count"))
    finally:
        evaluator.repeats = repeats
    if kind == "sum":
        return _total(found, column)
    if not found:
        return evaluator.values.nothing(column)
    if kind == "mean":
        size = _total([(condition, number(1)) for condition, _ in found], column)
        return calculated("/", (_total(found, column), size), column)
    return _extreme(kind, found, column)


def _total(rows: Sequence[tuple[Node, Node]], column: int) -> Node:
    terms = [chosen(condition, term, number(0)) for condition, term in rows]
    return in_pairs("+", terms, column) if terms else number(0, column)


def _extreme(kind: str, rows: Sequence[tuple[Node, Node]], column: int) -> Node:
    """A row that may not count is replaced by the first that does."""
    sure = [term for condition, term in rows if condition is YES]
    open_rows = [row for row in rows if row[0] is not YES]
    if len(open_rows) > MAX_OPEN_EXTREMES and not sure:
        raise TooLarge(f"`{kind}` takes {MAX_OPEN_EXTREMES} rows whose conditions are open")
    stand_in = sure[0] if sure else open_rows[-1][1]
    for condition, term in () if sure else open_rows[:-1]:
        stand_in = chosen(condition, term, stand_in)
    found = in_pairs(kind, [*sure, *(chosen(condition, term, stand_in) for condition, term in open_rows)], column)
    return provided(found, joined("or", (condition for condition, _ in rows)))


def _first(evaluator: "Evaluator", kind: str, term: Node, rows: Iterable[Row]) -> Value:
    candidates: list[tuple[Node, Value]] = []
    for condition, scope in rows:
        if missing := evaluator.values.missing(condition):
            return evaluator.values.unknown(missing)
        candidates.append((condition, evaluator.value(term, scope)))
        if condition is YES:
            break
    if not candidates and evaluator.awaits_lookups:
        return evaluator.values.unknown((f"{kind}(...)",))
    if not candidates:
        return evaluator.values.nothing(term.column)
    found = candidates[-1][1]
    for condition, value in reversed(candidates[:-1]):
        found = evaluator.either(condition, value, found)
    if candidates[-1][0] is YES:
        return found
    return provided(evaluator.values.term(found, term.column), joined("or", (one for one, _ in candidates)))
