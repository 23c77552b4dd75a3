"""The exact value of a formula or term that holds no names."""

from fractions import Fraction

from proofweave.kernel.core.limits import TooLarge
from proofweave.kernel.core.terms import FALSE, TRUE, Num
from proofweave.syntax.dimensions import Dimensions
from proofweave.syntax.lower import Lowering, Typing
from proofweave.syntax.parser import parse
from proofweave.syntax.sorts import Sorts
from proofweave.syntax.tolerances import reading_of
from proofweave.syntax.tree import Node, Statement, StatementError


def is_closed(node: Node) -> bool:
    return not any(part.op in ("name", "forall", "exists", "prob") for part in node.walk())


def evaluate(text: str) -> bool | Fraction | None:
    """The value in base units, or None if there is no exact one. Raises `StatementError` for what cannot be typed."""
    statement = parse(text)
    if statement.kind != "formula" or not is_closed(statement.head[0]):
        raise StatementError("this is not made of numbers alone")
    return value_of(statement.head[0])


def value_of(closed: Node) -> bool | Fraction | None:
    statement, nodes = Statement("formula", "", (closed,)), list(closed.walk())
    sorts = Sorts(temporal=False)
    sorts.infer(statement.head[0])
    readings = {node: reading_of(node) for node in nodes if node.op == "~=" and len(node.args) == 3}
    try:
        if any(node.unit or node.op == "date" for node in nodes):
            has_scales = any(node.unit and node.unit.offset for node in nodes)
            dimensions = Dimensions(temporal=False, integers=set(), has_scales=has_scales)
            dimensions.add(statement)
            for _, check in dimensions.remaining_checks():
                check()
            readings |= dimensions.readings
        term, defined = Lowering(statement, Typing(sorts, readings=readings), claim=True).term(statement.head[0], {})
    except TooLarge:
        return None
    if defined is not TRUE:
        return None
    if term is TRUE or term is FALSE:
        return term is TRUE
    return term.value if isinstance(term, Num) else None
