"""How the tolerance in `x ~= y within t` is read: as a share of y, or as an amount."""

from collections.abc import Collection, Iterable
from typing import Literal

from proofweave.syntax.tree import COMPARISONS, Node

Reading = Literal["share", "amount", "either"]


def _is_percent(node: Node) -> bool:
    return node.op == "number" and node.unit is not None and node.unit.text in ("%", "percent")


def _has_percent(node: Node) -> bool:
    return any(map(_is_percent, node.walk()))


def _names(*nodes: Node) -> set[str]:
    return {part.text for node in nodes for part in node.walk() if part.op == "name"}


def has_names(node: Node) -> bool:
    return bool(_names(node))


def _is_share(node: Node) -> bool:
    """`1%`, `(1/2)%`, `1% / 2` and `max(1%, 2%)` are percentages, however they are computed."""
    match node.op:
        case "*":
            return node.args[1].text.startswith("1 [") and _is_percent(node.args[1]) and not _has_percent(node.args[0])
        case "/":
            return _is_share(node.args[0]) and not _has_percent(node.args[1])
        case "+" | "-" | "min" | "max" | "neg" | "abs":
            return all(map(_is_share, node.args))
        case "if":
            return all(map(_is_share, node.args[1:]))
    return _is_percent(node)


def reading_of(near: Node, percentages: Collection[str] = ()) -> Reading:
    """`within 2 * 1%` may be 2% of the value or the amount 0.02, and so may a name that is among the `percentages`."""
    tolerance = near.args[2]
    if _is_share(tolerance):
        return "share"
    names = _names(tolerance)
    if names and names <= _names(*near.args[:2]) and _has_percent(tolerance):
        return "amount"  # as in `x ~= y within 1% * y`
    return "either" if _has_percent(tolerance) or not names.isdisjoint(percentages) else "amount"


def percentage_names(nodes: Iterable[Node]) -> set[str]:
    """The names that some comparison ties to a percentage, as `tol = 1%` does, directly or through other names."""
    comparisons = [(_names(node), _has_percent(node)) for node in nodes if node.op in COMPARISONS]
    found = {name for names, has_percent in comparisons if has_percent for name in names}
    while more := {name for names, _ in comparisons if names & found for name in names} - found:
        found |= more
    return found
