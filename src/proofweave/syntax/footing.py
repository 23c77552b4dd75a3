"""Keeps a claim, or a premise that may not be in force, from changing what another statement means.

Sorts are inferred over the whole case, and mostly only rule readings out. But there are just two truth values, and
infinitely many numbers. So `f(a) != f(b)` says more of a predicate, and `forall x. x = a or p` of a number.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from proofweave.kernel.core.terms import BOOL, OBJ, REAL
from proofweave.syntax.sorts import Sorts
from proofweave.syntax.tree import Node, Statement, StatementError

Signs = tuple[bool, ...]
_BOTH: Signs = (True, False)


class Footing(NamedTuple):
    """Ids of statements. The `firm` premises are those among the `usable` that are in force in every proof."""

    usable: Collection[str]
    firm: Sequence[str]
    operators: Collection[str]
    claims: Collection[str]


def _equations(node: Node, signs: Signs) -> Iterator[tuple[Node, Signs]]:
    """Each `=` and `!=`, with whether it may assert that its sides are equal (True), and that they differ (False)."""
    opposite = tuple(not sign for sign in signs)
    if node.op in ("=", "!="):
        yield node, signs if node.op == "=" else opposite
    for position, arg in enumerate(node.args):
        if node.op == "not" or (node.op, position) == ("->", 0):
            yield from _equations(arg, opposite)
        else:
            yield from _equations(arg, signs if node.op in ("and", "or", "->", "forall", "exists") else _BOTH)


def _counting(statement: Statement, sorts: Sorts, *, is_claim: bool) -> Iterator[Node]:
    """The equations that tell truth values apart, and the quantifiers over numbers whose variable is equated."""
    signs = (True,) if statement.kind in ("formula", "observed") and not is_claim else _BOTH
    equated: set[str] = set()
    for node, asserted in (found for part in (*statement.head, *statement.body) for found in _equations(part, signs)):
        if False in asserted and sorts.of(node) == BOOL:
            yield node
        if True in asserted:
            equated.update(part.text for side in node.args for part in (side.walk() if side.op == "if" else [side]))
    binders = (node for node in statement.walk() if node.op in ("forall", "exists")) if equated else ()
    yield from (binder for binder in binders if binder.text in equated and sorts.of(binder) == REAL)


def borrowed_sorts(
    statements: Mapping[str, Statement], sorts: Sorts, footing: Footing
) -> Iterator[tuple[str, StatementError]]:
    """Each statement whose meaning turns on a sort that neither it nor the firm premises give.

    An operator's premise may lean only on the operator's. A claim may also lean on a `let`.
    """

    @cache
    def typed(ids: frozenset[str]) -> Sorts:
        return Sorts.of_all({at: statements[at] for at in statements if at in ids}, temporal=sorts.temporal)

    lets = [at for at in footing.claims if statements[at].kind == "let"]
    for at in (at for at in statements if at in footing.usable or at in footing.claims):
        for node in _counting(statements[at], sorts, is_claim=at in footing.claims):
            if Sorts.of_all({at: statements[at]}, temporal=sorts.temporal).of(node) != OBJ:
                continue
            base = [one for one in footing.firm if at not in footing.operators or one in footing.operators]
            if typed(frozenset([*base, *(lets if at in footing.claims else ()), at])).of(node) == OBJ:
                yield at, _borrowed(node, sorts.settled_by(node))


def _borrowed(node: Node, lender: str) -> StatementError:
    if node.op in ("forall", "exists"):
        cause = f"`{node.text}` ranges over individuals by the premises, and over numbers by {lender}"
        return StatementError(cause, node.column, f"For numbers, write `{node.text}: real`.")
    cause = f"`{node.op}` compares individuals by the premises, and statements by {lender}"
    return StatementError(cause, node.column, "For statements, write `<->` or `xor`.")
