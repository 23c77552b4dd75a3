"""Which names of a statement are free, and which are bound by a quantifier, an aggregate or a definition."""

from collections.abc import Iterator

from proofweave.syntax.tree import Node, Statement

BINDERS = ("forall", "exists", "each", "some", "for", "least", "greatest")
MATH = {
    "math.gcd": range(2, 101), "math.lcm": range(2, 101), "math.factorial": [1], "math.choose": [2],
    "math.prime": [1], "math.divides": [2], "math.pi": [0], "math.e": [0], "math.exp": [1], "math.ln": [1],
    "math.log": [2],
}  # fmt: skip
"""The built-in names, each with how many arguments it takes."""


def root(name: str) -> str:
    """`order`, for the path `order.total`."""
    return name.partition(".")[0]


def free_names(tree: Statement | Node) -> Iterator[Node]:
    """Each use of a free name. In `sum(i.price for i in cart)` that is `cart`. Keys and `math.*` are no such names."""
    roots, parameters = [tree] if isinstance(tree, Node) else [*tree.head, *tree.body], frozenset[str]()
    if isinstance(tree, Statement) and tree.kind == "define":
        parameters = frozenset(name for arg in tree.head[0].args for name in _with_paths(arg.text))
    stack = [(node, parameters) for node in reversed(roots)]
    while stack:
        node, bound = stack.pop()
        if node.op == "name" and node.text not in MATH and (node.args or not _is_bound(node.text, bound)):
            yield node
        stack += reversed(_scopes(node, bound))


def _is_bound(name: str, bound: frozenset[str]) -> bool:
    return name in bound or f"{root(name)}." in bound


def _with_paths(variable: str) -> set[str]:
    """A variable that may stand for data binds the paths that start at it. In `forall x. x.y = 1`, `x.y` is free."""
    return {variable, f"{variable}."}


def _scopes(node: Node, bound: frozenset[str]) -> list[tuple[Node, frozenset[str]]]:
    """The parts of a node, each with the variables that are bound in it."""
    if node.op == "aggregate":
        scopes = []
        for clause in node.args[1:]:
            scopes.append((clause, bound))
            bound = bound | _with_paths(clause.text) if clause.op == "for" else bound
        return [(node.args[0], bound), *scopes]
    if node.op in BINDERS and node.op != "for":
        own = _with_paths(node.text) if node.op in ("each", "some") else {node.text}
        return [*((collection, bound) for collection in node.args[:-1]), (node.args[-1], bound | own)]
    is_keyed = node.op == "index" and node.args[1].spelt is not None
    return [(arg, bound) for arg in (node.args[:1] if is_keyed else node.args)]
