"""Infers whether each symbol is a statement, an individual or a number. What nothing decides is an individual."""

from collections.abc import Mapping
from typing import Self

from proofweave.kernel.core.terms import BOOL, OBJ, REAL, Sort
from proofweave.syntax.tree import ALLEN, Node, Statement, StatementError

RULE_KINDS = ("rule", "chance", "default", "abducible")
TIMES = ("start", "end", "duration")
_WORDS: dict[Sort | None, str] = {BOOL: "a statement", OBJ: "an individual", REAL: "a number"}
_CONNECTIVES = frozenset(("not", "and", "or", "xor", "->", "<->", "true", "false"))
# The sort of an operation's arguments and that of its result, where they are not both numbers.
_SIGNATURES: dict[str, tuple[Sort, Sort]] = {
    **dict.fromkeys(_CONNECTIVES, (BOOL, BOOL)),
    **dict.fromkeys(ALLEN, (OBJ, BOOL)),
    **dict.fromkeys(("<", "<=", ">", ">=", "~="), (REAL, BOOL)),
    **dict.fromkeys(("count", "prob"), (BOOL, REAL)),
}


def is_variable(node: Node) -> bool:
    """In a rule, a capitalised argument is a variable."""
    return node.op == "name" and not (node.args or node.fixed) and (node.text[0].isupper() or node.text[0] == "_")


class Slot:
    """A sort that may still be open, as a node of a union-find forest. `place` is the statement that settled it.

    A `term` cannot be a statement.
    """

    __slots__ = ("parent", "place", "sort", "term")

    def __init__(self, sort: Sort | None = None, *, term: bool = False) -> None:
        self.parent: Slot | None = None
        self.sort, self.term, self.place = sort, term, ""

    def root(self) -> "Slot":
        slot = self
        while slot.parent:
            slot.parent = slot.parent.parent or slot.parent
            slot = slot.parent
        return slot


class Sorts:
    """The sorts of a whole case. Statements are added in order, and the first clash is an error."""

    def __init__(self, *, temporal: bool) -> None:
        self.temporal = temporal
        self.symbols: dict[tuple[str, int], tuple[Slot, ...]] = {}
        self.named: dict[str, list[tuple[Slot, ...]]] = {}  # the same symbols, by name alone
        self._nodes: dict[Node, Slot] = {}
        self._place = ""
        self._rule = False

    @classmethod
    def of_all(cls, statements: Mapping[str, Statement], *, temporal: bool) -> Self:
        sorts = cls(temporal=temporal)
        for at, statement in statements.items():
            sorts.add(statement, at)
        for at, statement in statements.items():
            sorts.declare(statement, at)
        return sorts

    def of(self, node: Node) -> Sort:
        """The sort of a name, of the variable that a quantifier binds, or of the two sides of `=` or `!=`."""
        return self._nodes[node].root().sort or OBJ

    def settled_by(self, node: Node) -> str:
        """The first statement that gave a sort to this node, or to something of the same sort."""
        return self._nodes[node].root().place

    def add(self, statement: Statement, place: str) -> None:
        self._place, self._rule = place, statement.kind in RULE_KINDS
        scope: dict[str, Slot] = {}
        if statement.kind == "distinct":
            common = Slot(term=True)
            for node in statement.head:
                self._merge(self._infer(node, scope), common, node)
        elif statement.kind in ("interval", "attack"):
            for node in statement.head:
                self._expect(node, OBJ, scope)
        elif statement.kind == "let":
            self._merge(self._infer(statement.head[0].args[0], scope), Slot(term=True), statement.head[0].args[0])
            self._expect(statement.head[0], BOOL, scope)
        elif statement.kind not in ("int", "nat", "real", "closed", "modal"):
            for node in (*statement.head, *statement.body):
                self._expect(node, BOOL, scope)

    def infer(self, node: Node) -> None:
        """Check a formula or a term that stands alone."""
        self._infer(node, {})

    def declare(self, statement: Statement, place: str) -> None:
        """If this is an `int`, `nat` or `real`, make every symbol of its names a number."""
        self._place = place
        for node in statement.head if statement.kind in ("int", "nat", "real") else ():
            for slots in self.named.get(node.text, ()):
                self._merge(slots[0], Slot(REAL), node)

    def _merge(self, one: Slot, other: Slot, node: Node) -> None:
        one, other = one.root(), other.root()
        if one is other:
            return
        if (one.sort and other.sort and one.sort != other.sort) or (
            BOOL in (one.sort, other.sort) and (one.term or other.term)
        ):
            raise self._clash(one, other, node)
        if other.sort and not one.sort:
            one.sort, one.place = other.sort, other.place or self._place
        one.term, other.parent = one.term or other.term, one

    def _clash(self, found: Slot, wanted: Slot, node: Node) -> StatementError:
        what = f"`{node.text}`" if node.op in ("name", "number") else "this"
        where = f" in {found.place}" if found.place and found.place != self._place else ""
        is_, needed = (_WORDS.get(slot.sort, "an individual or a number") for slot in (found, wanted))
        hint = {"^": "`^` is a power; for a conjunction, write `and`.", "-": "A name cannot hold a hyphen."}.get(
            node.op, ""
        )
        if found.sort == BOOL and wanted.term and not hint:
            hint = "To apply a name to a statement, declare it, as in `modal must: KD`."
        return StatementError(f"{what} is {is_}{where}, but {needed} is needed here", node.column, hint)

    def _expect(self, node: Node, sort: Sort, scope: dict[str, Slot]) -> None:
        if sort == BOOL and node.op in _CONNECTIVES:
            for arg in node.args:
                self._expect(arg, BOOL, scope)
            return
        found = self._infer(node, scope, argument=sort != BOOL)
        if found.root().sort != sort:
            self._merge(found, Slot(sort), node)

    def _infer(self, node: Node, scope: dict[str, Slot], *, argument: bool = True) -> Slot:
        op, args = node.op, node.args
        if op == "name":
            self._nodes[node] = slot = self._name(node, scope, argument=argument)
            return slot
        if op in ("forall", "exists"):
            self._nodes[node] = slot = Slot(REAL if node.sort and not node.shared else None, term=True)
            self._expect(args[0], BOOL, {**scope, node.text: slot})
            return Slot(BOOL)
        if op == "provided":
            self._expect(args[1], BOOL, scope)
            return self._infer(args[0], scope)
        if op in ("=", "!=", "if"):
            if op == "if":
                self._expect(args[0], BOOL, scope)
            self._nodes[node] = first = self._infer(args[-2], scope)
            self._merge(self._infer(args[-1], scope), first, args[-1])
            return first if op == "if" else Slot(BOOL)
        if op in ALLEN and any(part.op == "date" for part in args):
            raise StatementError(f"`{op}` relates intervals", node.column, "Compare dates with <, = and >.")
        takes, gives = _SIGNATURES.get(op, (REAL, REAL))
        for arg in args:
            self._expect(arg, takes, scope)
        return Slot(gives)

    def _name(self, node: Node, scope: dict[str, Slot], *, argument: bool) -> Slot:
        name, args = node.text, node.args
        if node.is_box:
            for agent in args[:-1]:
                self._expect(agent, OBJ, scope)
            self._expect(args[-1], BOOL, scope)
            return Slot(BOOL)
        if not args:
            if name in scope:
                return scope[name]
            if self._rule and argument and is_variable(node):
                return Slot(term=True) if name == "_" else scope.setdefault(name, Slot(term=True))
        slots = self.symbols.get((name, len(args)))
        if slots is None:
            timed = self.temporal and name in TIMES and len(args) == 1
            slots = (Slot(REAL), Slot(OBJ)) if timed else (Slot(), *(Slot(term=True) for _ in args))
            self.symbols[name, len(args)] = slots
            self.named.setdefault(name, []).append(slots)
        for arg, slot in zip(args, slots[1:], strict=True):
            self._merge(self._infer(arg, scope), slot, arg)
        return slots[0]
