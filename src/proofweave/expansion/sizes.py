"""Keeps what is left open small enough to be walked. Shared parts count each time, as they do once written out."""

from proofweave.expansion.constants import is_partial, parts
from proofweave.expansion.values import Value, Values
from proofweave.kernel.core.limits import TooLarge
from proofweave.syntax.tree import Node

MAX_NODES = 200_000
MAX_DEPTH = 1_000
_FOLLOWED_DEPTH = 150
_FOLLOWED_NODES = 2_000
_FOLLOWED_SHARING = 20


class Sizes:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._known: dict[Node, tuple[int, int]] = {}

    def limited(self, node: Node) -> Value:
        """The node. One that needs unknown data, and is deep or mostly repeats itself, becomes one unknown."""
        size, depth = self._measured(node)
        is_large = size > _FOLLOWED_NODES or depth > _FOLLOWED_DEPTH
        if not (is_large and (missing := self._values.missing(node))):
            if size > MAX_NODES or depth > MAX_DEPTH:
                raise TooLarge(f"written out, a term may have {MAX_NODES:,} open parts, nested {MAX_DEPTH:,} deep")
            return node
        if depth > _FOLLOWED_DEPTH or size > min(MAX_NODES, _FOLLOWED_SHARING * sum(1 for _ in parts(node))):
            is_total = not (is_partial(node) or any(part.op == "provided" for part in parts(node)))
            return self._values.unknown(missing, is_total=is_total)
        return node

    def _measured(self, node: Node) -> tuple[int, int]:
        """Its parts and its depth."""
        known, stack = self._known, [node]
        while stack:
            if pending := [arg for arg in stack[-1].args if arg.args and arg not in known]:
                stack += pending
                continue
            top = stack.pop()
            inner = [known.get(arg, (1, 1)) for arg in top.args]
            known[top] = 1 + sum(size for size, _ in inner), 1 + max((depth for _, depth in inner), default=0)
        return known[node]
