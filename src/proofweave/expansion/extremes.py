"""`least` and `greatest`. A whole number is sought by trial from a known bound. Any other is left to the proof."""

from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import TYPE_CHECKING

from proofweave.expansion.constants import NO, YES, compared, joined, negated, number, provided
from proofweave.expansion.tails import Tails
from proofweave.expansion.values import Value
from proofweave.kernel.core.limits import Undecided
from proofweave.syntax.tree import Node

if TYPE_CHECKING:
    from proofweave.expansion.evaluator import Evaluator, Scope

MAX_TRIED = 10_000
_GAP = 200  # after so many numbers fail, the last that did not is likely to be the greatest


def extreme(evaluator: "Evaluator", node: Node, scope: "Scope") -> Value:
    if (node.op, node.sort) == ("least", "nat"):
        start: int | None = 0
    else:
        start = Tails(evaluator, node, scope).start() if node.sort in ("int", "nat") else None
    if start is not None:
        numbers = (
            count(start) if node.op == "least" else range(start, -1, -1) if node.sort == "nat" else count(start, -1)
        )
        found = next((n for n, holds in _trials(evaluator, node, scope, numbers) if holds), None)
        if found is not None or (node.op, node.sort) == ("least", "nat"):
            return _described(evaluator, node, scope, None) if found is None else number(found, node.column)
    last, is_tried = None, node.op == "greatest" and node.sort in ("int", "nat")
    for n, holds in _trials(evaluator, node, scope, count()) if is_tried else ():
        last = n if holds else last
        if n - (last or 0) > _GAP:
            return _described(evaluator, node, scope, last)
    return _described(evaluator, node, scope, None)


def _trials(evaluator: "Evaluator", node: Node, scope: "Scope", numbers: Iterable[int]) -> Iterator[tuple[int, bool]]:
    """Whether each number meets the condition, for as long as that can be worked out."""
    tails, is_inexact = Tails(evaluator, node, scope), False
    for n in islice(numbers, MAX_TRIED // evaluator.repeats):
        evaluator.tick()
        if is_inexact and tails.rules_out(n):  # this way, its irrational values get no names
            yield n, False
            continue
        holds = evaluator.quietly(node.args[0], {**scope, node.text: number(n)})
        holds = holds if holds is YES or holds is NO else evaluator.resolved(holds)
        if evaluator.math.is_irrational(holds):
            holds, is_inexact = evaluator.math.by_bounds(holds), True
        if holds is not YES and holds is not NO:
            return
        yield n, holds is YES


def _described(evaluator: "Evaluator", node: Node, scope: "Scope", likely: int | None) -> Value:
    """A new name, with the axiom that it is the extreme if there is one. Such an axiom says nothing of other names.

    With a `likely` value, the name has a value only if that is the extreme, which is far easier to prove.
    """
    column, mark = node.column, evaluator.values.unfollowed

    def meets(term: Node) -> Node:
        return evaluator.formula(node.args[0], {**scope, node.text: term})

    def over(op: str, variable: Node, body: Node) -> Node:
        return Node(op, (body,), variable.text, column, sort=node.sort or "real")

    def is_beyond(term: Node, other: Node) -> Node:
        return compared("<=" if node.op == "least" else ">=", (term, other), column)

    def is_extreme(term: Node) -> Node:
        other = evaluator.variable(node)
        first = over("forall", other, joined("or", (negated(meets(other)), is_beyond(term, other))))
        return joined("and", (meets(term), first))

    name = Node("name", (), evaluator.values.fresh(node.op), column, fixed=True)
    term, x = Node("floor", (name,), "", column) if node.sort in ("int", "nat") else name, evaluator.variable(node)
    if likely is not None:
        condition, found = is_extreme(number(likely)), compared("=", (term, number(likely)), column)
    elif (node.op, node.sort) == ("least", "nat"):
        condition = meets(x)  # any natural numbers have a least
        found = joined("and", (meets(term), is_beyond(term, x), is_beyond(number(0), term)))
    else:
        condition, found = is_extreme(x), compared("=", (term, x), column)
    bound = {part.text for part in condition.walk() if part.op in ("forall", "exists")}
    if any(evaluator.is_variable(part) and part.text not in {*bound, x.text} for part in condition.walk()):
        raise Undecided(f"a `{node.op}` that depends on a variable must range over a collection")
    if missing := evaluator.values.missing(condition):
        if evaluator.values.unfollowed > mark:
            return evaluator.values.unknown(missing)
        evaluator.values.unknowns[name.text] = missing
    evaluator.axioms.append(over("forall", x, joined("or", (negated(condition), found))))
    return provided(term, over("exists", x, condition))
