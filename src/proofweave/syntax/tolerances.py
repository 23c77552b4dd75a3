"""How the tolerance in `x ~= y within t` is read: as a share of y, or as an amount."""

from collections.abc import Iterable, Sequence
from typing import Literal

from proofweave.syntax.sorts import is_variable
from proofweave.syntax.tree import COMPARISONS, Node

Reading = Literal["share", "amount", "either"]


def _is_percent(node: Node) -> bool:
    return node.op == "number" and node.unit is not None and node.unit.text in ("%", "percent")


def _names(*nodes: Node) -> set[str]:
    return {part.text for node in nodes for part in node.walk() if part.op == "name"}


def has_names(node: Node) -> bool:
    return bool(_names(node))


def _has_share(node: Node, compared: set[str]) -> bool:
    """Whether it holds a figure such as 1% or 5 ppm, other than one that is taken of the `compared` names."""
    if node.op == "*" and (names := _names(node)) and names <= compared:
        return False
    if node.op == "number":
        return node.unit is not None and not node.unit.dimension and node.unit.factor < 1
    return any(_has_share(arg, compared) for arg in node.args)


def is_percentage(node: Node, *, as_written: bool = False) -> bool:
    """`1%`, `(1/2)%`, `1% / 2` and `max(1%, 2%)` are percentages. So is `2 * 1%`, though not `as_written`."""

    def scaled(percentage: Node, factor: Node) -> bool:
        is_plain = not (_has_share(factor, set()) or (has_names(factor) and not as_written))
        return is_plain and is_percentage(percentage, as_written=as_written)

    match node.op:
        case "*" if as_written:
            return node.args[1].text.startswith("1 [") and scaled(node.args[1], node.args[0])
        case "*":
            return scaled(*node.args) or scaled(*node.args[::-1])
        case "/":
            return scaled(*node.args)
        case "+" | "-" | "min" | "max" | "neg" | "abs" | "if":
            return all(is_percentage(arg, as_written=as_written) for arg in node.args[node.op == "if" :])
    return _is_percent(node)


def reading_of(near: Node, nodes: Sequence[Node] = ()) -> Reading:
    """`within 2 * 1%` may be 2% of the value or the amount 0.02, and so may a name that `nodes` tie to a share."""
    tolerance, compared = near.args[2], _names(*near.args[:2])
    if is_percentage(tolerance, as_written=True):
        return "share"
    names = _names(tolerance)
    if names and names <= compared and _has_share(tolerance, set()):
        return "amount"  # as in `x ~= y within 1% * y`
    return "either" if _has_share(tolerance, compared) or (names and names & _shares(nodes, compared)) else "amount"


def _shares(nodes: Iterable[Node], compared: set[str]) -> set[str]:
    """The names that a comparison or an atom ties to a share, as `tol = 1%` does, directly or through other names."""

    def passes_numbers(node: Node) -> bool:
        return node.op == "name" and any(arg.op != "name" or is_variable(arg) for arg in node.args)

    tying = (node for node in nodes if node.op in COMPARISONS or passes_numbers(node))
    ties = [(_names(node), _has_share(node, compared)) for node in tying]
    found = {name for names, has_share in ties if has_share for name in names}
    while more := {name for names, _ in ties if names & found for name in names} - found:
        found |= more
    return found
