"""Refuses what a box may not hold, before expansion can work it out.

Data and comparisons are facts of the actual world. Worked out in place, `knows(ann, order.paid)` would become
`knows(ann, true)`, which always holds. So they may not reach a box, not even by way of a definition or its arguments.
"""

from collections.abc import Collection

from proofweave.expansion.definitions import Symbol, symbol_of
from proofweave.expansion.evaluator import Evaluator
from proofweave.syntax.names import BINDERS, root
from proofweave.syntax.tree import Node, Statement, StatementError

_CONNECTIVES = ("not", "and", "or", "xor", "->", "<->", "true", "false")
_IN_TERMS = ("name", "number", "date", "index", "neg", "+", "-", "*", "/", "^")
_HOLD_BOXES = ("formula", "possible", "observed", "let", "define")
_NAME_IT = "Name it by an atom, and tie the two by a premise outside the box."


class Boxes:
    """Walks a statement. Each walk gives the parameters that end up as formulas in a box."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._boxed: dict[tuple[Symbol, bool], set[str]] = {}

    def check(self, statement: Statement) -> None:
        parameters: Collection[str] = ()
        if statement.kind == "define":
            if statement.head[0].is_box:
                raise StatementError(f"`{statement.head[0].text}` is a modal operator, so it cannot be defined")
            parameters = [arg.text for arg in statement.head[0].args]
        elif statement.kind not in _HOLD_BOXES and (box := next((x for x in statement.walk() if x.is_box), None)):
            raise StatementError("a box stands only in a classical statement", box.column, _NAME_IT)
        for node in (*statement.head, *statement.body):
            self._walk(node, parameters, _variables(node), inside=False)

    def _walk(self, node: Node, parameters: Collection[str], variables: Collection[str], *, inside: bool) -> set[str]:
        found, boxed = set[str](), [inside and node.op in _CONNECTIVES] * len(node.args)
        is_local = not node.args and (root(node.text) in parameters or root(node.text) in variables)
        if node.is_box:
            if len(node.args) > 2:
                raise StatementError(f"`{node.text}` takes a statement, or an agent and a statement", node.column)
            boxed[-1] = True
        elif node.op == "name" and not is_local and symbol_of(node) in self._evaluator.definitions:
            boxed = self._through_definition(node, inside=inside)
        elif inside and node.op == "name" and is_local and node.text in parameters and node.text not in variables:
            return {node.text}
        elif inside and node.op not in _CONNECTIVES:
            self._require_atom(node, is_local=is_local)
        for arg, is_boxed in zip(node.args, boxed, strict=True):
            found |= self._walk(arg, parameters, variables, inside=is_boxed)
        return found

    def _through_definition(self, call: Node, *, inside: bool) -> list[bool]:
        """Which arguments end up in a box. For a recursive definition, the answer grows until it stays."""
        key, definition = (symbol_of(call), inside), self._evaluator.definitions[symbol_of(call)]
        if key not in self._boxed:
            known = self._boxed[key] = set()
            try:
                body, variables = definition.body, _variables(definition.body)
                while more := self._walk(body, definition.parameters, variables, inside=inside) - known:
                    known |= more
            except StatementError as error:
                raise StatementError(f"{error.cause}, by way of `{call.text}`", call.column, error.hint) from None
        return [name in self._boxed[key] for name in definition.parameters]

    def _require_atom(self, node: Node, *, is_local: bool) -> None:
        is_asked = node.text in ("has", "len") and len(node.args) == 1 and self._is_data(node.args[0])
        if node.op == "index" or (node.op == "name" and (is_local or is_asked or self._evaluator.gives_meaning(node))):
            raise StatementError("data and built-in tests say nothing inside a box", node.column, _NAME_IT)
        if node.op != "name" or any(part.op not in _IN_TERMS for part in node.walk()):
            raise StatementError("a box holds no quantifier or comparison", node.column, _NAME_IT)

    def _is_data(self, node: Node) -> bool:
        return node.op != "name" or "." in node.text or self._evaluator.gives_meaning(node)


def _variables(node: Node) -> set[str]:
    return {part.text for part in node.walk() if part.op in BINDERS}
