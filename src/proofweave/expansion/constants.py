"""Constants as nodes, and operations on nodes that are carried out where their arguments are known."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from proofweave.kernel.core.build import num
from proofweave.kernel.core.limits import MAX_BITS, TooLarge
from proofweave.kernel.core.terms import FALSE, TRUE, Num
from proofweave.syntax.closed import is_closed, value_of
from proofweave.syntax.lower import DOMAINS, OPERATIONS
from proofweave.syntax.tree import Node

YES, NO = Node("true"), Node("false")
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_ARITHMETIC: dict[str, Callable[..., Fraction]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "neg": operator.neg, "abs": abs,
}  # fmt: skip
_ORDER: dict[str, Callable[[Fraction, Fraction], bool]] = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_PARTIAL = frozenset((*DOMAINS, "provided"))
LACKING = "lacking"
"""The `sort` of a `provided` that is open only for want of data, as the least of a list that is absent."""


def parts(*nodes: Node) -> Iterator[Node]:
    """As `Node.walk`, but a part that is shared comes once. The results of definitions are shared."""
    stack, met = list(reversed(nodes)), set[Node]()
    while stack:
        if (node := stack.pop()) not in met:
            met.add(node)
            yield node
            stack += reversed(node.args)


def conjuncts(node: Node) -> Iterator[Node]:
    if node.op == "and":
        yield from (part for arg in node.args for part in conjuncts(arg))
    else:
        yield node


def is_partial(node: Node) -> bool:
    """Whether it may have no value, for another cause than a lack of data."""
    return any(part.op in _PARTIAL and part.sort != LACKING for part in parts(node))


def is_outside_its_domain(node: Node) -> bool:
    """As `x / 0` and `sqrt(-1)` are."""
    if node.op in ("/", "mod"):
        return is_bare(node.args[1]) and not node.args[1].value
    is_known = node.op in ("^", "sqrt") and all(map(is_bare, node.args))
    return is_known and DOMAINS[node.op](*(num(arg.value) for arg in node.args)) is FALSE


def number(value: Fraction | int, column: int = 0) -> Node:
    """A bare number that was computed, not written."""
    if value.numerator.bit_length() + value.denominator.bit_length() > MAX_BITS:
        raise TooLarge(f"a number has more than {MAX_BITS:,} bits")
    return Node("number", (), "", column, value if isinstance(value, Fraction) else Fraction(value), fixed=True)


def truth(value: bool) -> Node:
    return YES if value else NO


def is_bare(node: Node) -> bool:
    """Only numbers with no unit are computed with. Even a `%` must stay, since it marks a tolerance as a share."""
    return node.op == "number" and node.unit is None


def calculated(op: str, args: Sequence[Node], column: int) -> Node:
    """An operation on numbers. Outside its domain it stays as it is, and has no value."""
    if op in OPERATIONS and all(map(is_bare, args)):
        values = [arg.value for arg in args]
        if op in _ARITHMETIC:
            return number(_ARITHMETIC[op](*values), column)
        if op == "mod" and values[1]:
            return number(values[0] % values[1], column)
        terms = [num(value) for value in values]
        if (op not in DOMAINS or DOMAINS[op](*terms) is TRUE) and isinstance(found := OPERATIONS[op](*terms), Num):
            return number(found.value, column)
    return Node(op, tuple(args), "", column)


def compared(op: str, args: Sequence[Node], column: int) -> Node:
    if op in _ORDER:
        left, right = args
        if (is_bare(left) and is_bare(right)) or (left.op == right.op == "date" and left.sort == right.sort):
            return truth(_ORDER[op](left.value, right.value))
    node = Node(op, tuple(args), "", column)
    found = value_of(node) if is_closed(node) else None
    return node if found is None else truth(bool(found))


def is_whole(node: Node) -> Node:
    return compared("=", (node, calculated("floor", (node,), node.column)), node.column)


def negated(node: Node) -> Node:
    return truth(node is NO) if node is YES or node is NO else Node("not", (node,), "", node.column)


def joined(op: str, operands: Iterable[Node]) -> Node:
    """An `and` or an `or`. It takes no more parts once one settles it, but keeps those that may have no value."""
    decisive, left = truth(op == "or"), list[Node]()
    for part in operands:
        if part is decisive:
            left = list(filter(is_partial, left))
            return Node(op, (*left, part), "", left[0].column) if left else part
        if part is not YES and part is not NO:
            left.append(part)
    if len(left) > 1:
        return Node(op, tuple(left), "", left[0].column)
    return left[0] if left else negated(decisive)


def chosen(condition: Node, yes: Node, no: Node) -> Node:
    if condition is YES or condition is NO:
        return yes if condition is YES else no
    return Node("if", (condition, yes, no), "", condition.column)


def in_pairs(op: str, terms: Sequence[Node], column: int) -> Node:
    """`+`, `min` or `max` of one or more terms, as a tree that is no deeper than it must be."""
    while len(terms) > 1:
        pairs = [calculated(op, terms[n : n + 2], column) for n in range(0, len(terms) - 1, 2)]
        terms = [*pairs, *terms[2 * len(pairs) :]]
    return terms[0]


def provided(term: Node, condition: Node) -> Node:
    return term if condition is YES else Node("provided", (term, condition), "", term.column)


def spelling(node: Node) -> str:
    """A term as text. Terms that differ are spelt differently."""
    if is_bare(node) or node.op == "date":
        sign, bottom = "@" + node.sort if node.op == "date" else "", node.value.denominator
        form = "d" if max(node.value.numerator.bit_length(), bottom.bit_length()) < 1000 else "#x"
        return f"{sign}{node.value.numerator:{form}}" + (f"/{bottom:{form}}" if bottom > 1 else "")
    head = node.text if node.op in ("name", "number") else f"{node.op}{node.text}{node.sort}"
    head += f"[{node.unit.text}]" if node.op == "value" and node.unit else ""
    return f"{head}({', '.join(map(spelling, node.args))})" if node.args else head
