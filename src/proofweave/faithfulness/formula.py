"""A statement seen as clauses of signed literals, which is the shape in which it can be laid beside a text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from proofweave.syntax.tree import COMPARISONS, Node, Statement
from proofweave.text.words import FILLER, name_words

MAX_NODES = 1_000
COLLECTED = ("aggregate", "least", "greatest")
RELATIONS = (*COMPARISONS, "~=", "before", "after")
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}
COMPLEMENT = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "!=": "="}


@dataclass(frozen=True, slots=True, eq=False)
class Literal:
    """An atom or comparison. `negated` counts the `not`s above it; `negative` also counts its being a condition."""

    node: Node
    negated: bool = False
    negative: bool = False
    under: Node | None = None  # the outermost `not`
    optional: bool = False  # whether the statement can hold without it
    iff: bool = False
    branch: Node | None = None  # for the condition of a term `if`, its `then`
    joint: Node | None = None  # the nearest `and` or `or`
    tied: bool = False  # whether that joint asks for all of its parts, or is an `xor`, so that none can move alone
    picks: bool = False  # whether it is in a filter, and so is not asserted

    @property
    def condition(self) -> bool:
        return self.negated != self.negative

    @property
    def op(self) -> str:
        return {"~=": "=", "before": "<", "after": ">"}.get(self.node.op, self.node.op)


def clauses(statement: Statement) -> list[list[Literal]]:
    """The literals of each part that the statement asserts on its own, and then those of each filter in it."""
    return [*_asserted(statement), *_filters(statement)]


def _asserted(statement: Statement) -> list[list[Literal]]:
    if statement.kind in ("rule", "default", "chance"):
        ruled = bool(statement.body) or len(statement.head) > 1
        head = [found for node in statement.head for found in _literals(Literal(node, optional=ruled))]
        body = [found for node in statement.body for found in _literals(Literal(node, False, True, optional=True))]
        if not statement.head and body:  # a constraint denies its last literal, given the others
            body[-1] = replace(body[-1], negated=not body[-1].negated)
        return [body + head]
    if statement.kind not in ("formula", "let", "possible", "observed"):
        return []
    found, stack = [], list(reversed(statement.head))
    while stack:
        node = stack.pop()
        if node.op in ("and", "forall", "each"):
            stack.extend(reversed(node.args) if node.op == "and" else node.args[-1:])
        else:
            found.append(list(_literals(Literal(node))))
    return found


def _filters(statement: Statement) -> list[list[Literal]]:
    """What picks the members of each aggregate, or bounds each `least` and `greatest`."""
    picking = (node.args[node.op == "aggregate" :] for node in statement.walk() if node.op in COLLECTED)
    conditions = (condition for parts in picking for condition in parts if condition.op != "for")
    return [[replace(one, picks=True) for one in _literals(Literal(condition))] for condition in conditions]


def _literals(top: Literal) -> Iterator[Literal]:
    stack, seen = [top], set[Node]()
    while stack:
        at = stack.pop()
        node, below = at.node, []
        if node.op == "not":
            flipped = replace(at, negated=not at.negated, negative=not at.negative, under=at.under or node)
            below = [replace(flipped, node=node.args[0])]
        elif node.op == "->" and at.negated and not at.optional:  # not (a -> b) is a and not b
            below = [Literal(node.args[0]), replace(at, node=node.args[1])]
        elif node.op in ("->", "<->"):
            at = replace(at, optional=True, iff=at.iff or node.op == "<->", joint=None, tied=False)
            below = [replace(at, node=node.args[0], negative=not at.negative), replace(at, node=node.args[1])]
        elif node.op in ("and", "or", "xor"):
            optional = at.optional or node.op == "xor" or (node.op == "or") != at.negative
            tied = node.op == "xor" or (node.op == "and") != at.negative
            below = [replace(at, node=arg, optional=optional, joint=node, tied=tied) for arg in node.args]
        elif node.op in ("forall", "exists", "each", "some"):
            below = [replace(at, node=node.args[-1])]
        elif node.op not in ("true", "false"):
            branches = [part for part in node.walk() if part.op == "if"]
            if node.op != "if":
                yield replace(at, optional=at.optional or bool(branches))
            fresh = [part for part in branches[:20] if part not in seen]
            seen.update(fresh)
            below = [Literal(part.args[0], False, True, optional=True, branch=part.args[1]) for part in fresh]
        stack.extend(reversed(below))


def words_in(node: Node) -> list[str]:
    """The words of all names in a term that carry meaning."""
    names = (part.text for part in node.walk() if part.op == "name")
    return [word for name in names for word in name_words(name) if word not in FILLER and len(word) > 1]


def all_words(tree: Statement | Node) -> set[str]:
    return {word for node in tree.walk() if node.op == "name" for word in name_words(node.text)}


def numbers_in(node: Node) -> list[Node]:
    return [part for part in node.walk() if part.op in ("number", "date")]


def bare_value(node: Node, depth: int = 0) -> Fraction | None:
    """The value of a sum, product or quotient of numbers. Percentages are shares; other units are left out."""
    if node.op == "number":
        return node.value / 100 if node.unit and node.unit.text == "%" else node.value
    if node.op not in ("+", "-", "*", "/", "neg") or depth > 30:
        return None
    values = []
    for arg in node.args:
        value = bare_value(arg, depth + 1)
        if value is None:
            return None
        values.append(value)
    total = values[0]
    for value in values[1:]:
        if node.op == "/" and not value:
            return None
        total = (
            total + value
            if node.op == "+"
            else total - value
            if node.op == "-"
            else (total * value if node.op == "*" else total / value)
        )
    return -total if node.op == "neg" else total


def written(node: Node) -> Node | None:
    """The number that a side of a comparison consists of, sign aside."""
    node = node.args[0] if node.op == "neg" else node
    return node if node.op in ("number", "date") else None
