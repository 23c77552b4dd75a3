"""A statement as the parts that it asserts one by one, each a proposition over its atoms and comparisons."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from proofweave.faithfulness.formula import COLLECTED, RELATIONS, numbers_in
from proofweave.faithfulness.grammar.propositions import FALSE, TRUE, Proposition, all_of, any_of, denial, implies
from proofweave.faithfulness.restating import ONLY, SOME
from proofweave.syntax.tree import Node, Statement

_BINDERS = ("forall", "exists", "each", "some", "least", "greatest", "for")
_MAX_BRANCHES = 12


@dataclass(frozen=True, slots=True, eq=False)
class Literal:
    """An atom or comparison. `negated` counts the `not`s above it; `negative` also counts its being a condition."""

    node: Node
    negated: bool = False
    negative: bool = False
    optional: bool = False  # whether the statement can hold without it
    picks: bool = False  # whether it is in the filter of an aggregate, and so is not asserted

    @property
    def condition(self) -> bool:
        return self.negated != self.negative

    @property
    def op(self) -> str:
        return {"~=": "=", "before": "<", "after": ">"}.get(self.node.op, self.node.op)


@dataclass(eq=False)
class Part:
    """The atom n of `proposition` is `literals[n]`. `branch` is the value of an `if` that this part is the case of."""

    literals: list[Literal] = field(default_factory=list)
    proposition: Proposition = TRUE
    is_universal: bool = False
    is_existential: bool = False
    is_equivalence: bool = False
    branch: Node | None = None
    is_base_of_the_other: bool = False  # whether the other case is worked out from this one's value, as 70 / 2 is

    @property
    def has_conditions(self) -> bool:
        return any(literal.condition for literal in self.literals)

    @property
    def is_plain(self) -> bool:
        """Whether it asserts each of its literals outright."""
        return not any(literal.optional for literal in self.literals)

    @property
    def is_an_else(self) -> bool:
        conditions = [literal for literal in self.literals if literal.condition]
        return self.branch is not None and bool(conditions) and conditions[-1].negated

    @cached_property
    def names(self) -> list[Node]:
        return [node for literal in self.literals for node in literal.node.walk() if node.op == "name"]

    def add(self, at: Literal) -> Proposition:
        """Take in the literals of a formula, and give its proposition."""
        node = at.node
        if node.op == "not":
            return denial(self.add(replace(at, node=node.args[0], negated=not at.negated, negative=not at.negative)))
        if node.op == "->" and at.negated and not at.optional:  # not (a -> b) is a and not b
            return implies(self.add(Literal(node.args[0])), self.add(replace(at, node=node.args[1])))
        if node.op in ("->", "<->"):
            left = self.add(replace(at, node=node.args[0], optional=True, negative=not at.negative))
            right = self.add(replace(at, node=node.args[1], optional=True))
            self.is_equivalence |= node.op == "<->"
            return implies(left, right) if node.op == "->" else all_of((implies(left, right), implies(right, left)))
        if node.op in ("and", "or", "xor"):
            optional = at.optional or node.op == "xor" or (node.op == "or") != at.negative
            parts = [self.add(replace(at, node=arg, optional=optional)) for arg in node.args]
            return all_of(parts) if node.op == "and" else any_of(parts)  # a text's "or" may be the exclusive one
        if node.op in ("forall", "exists", "each", "some"):
            is_universal = (node.op in ("forall", "each")) != at.negative
            if not (self.is_universal and node.sort in (SOME, ONLY)):  # `restrictions` compares those of an axiom
                self.is_universal |= is_universal
                self.is_existential |= not is_universal
            return self.add(replace(at, node=node.args[-1]))
        if node.op in ("true", "false"):
            return TRUE if node.op == "true" else FALSE
        self.literals.append(at)
        return len(self.literals) - 1


def parts_of(statement: Statement) -> list[Part]:
    """The parts that the statement asserts, and then the filter of each aggregate in it."""
    return [*_asserted(statement), *_filters(statement)]


def variables_of(statement: Statement) -> set[str]:
    bound = {node.text for node in statement.walk() if node.op in _BINDERS}
    if statement.kind in ("rule", "default", "chance", "abducible"):
        terms = (arg for node in statement.walk() for arg in node.args if arg.op == "name" and not arg.args)
        bound |= {arg.text for arg in terms if type(arg) is Node and arg.spelt is None and not arg.text[0].islower()}
    return bound


def _asserted(statement: Statement) -> Iterator[Part]:
    if statement.kind in ("rule", "default", "chance"):
        body, is_general = _without_bindings(statement), bool(variables_of(statement))
        for head in statement.head:
            yield _rule(body, head, is_universal=is_general)
        if body and not statement.head:  # a constraint denies its last literal, given the others
            yield _rule(body[:-1], Node("not", body[-1:]), is_universal=is_general)
    elif statement.kind in ("formula", "let", "possible", "observed"):
        for node in statement.head:
            yield from _conjuncts(node)


def _without_bindings(statement: Statement) -> tuple[Node, ...]:
    """A rule's body, with `age(P, A), A >= 18` as the one comparison `age(P) >= 18`."""
    compared = {arg.text for node in statement.body if node.op in RELATIONS for arg in node.args if arg.op == "name"}
    compared &= variables_of(statement)
    bindings = {
        node.args[-1].text: node
        for node in statement.body
        if node.op == "name" and len(node.args) > 1 and node.args[-1].text in compared
    }
    return tuple(
        replace(node, args=tuple(bindings.get(arg.text, arg) for arg in node.args)) if node.op in RELATIONS else node
        for node in statement.body
        if node not in bindings.values()
    )


def _rule(conditions: tuple[Node, ...], result: Node, *, is_universal: bool, branch: Node | None = None) -> Part:
    part = Part(is_universal=is_universal, branch=branch)
    part.proposition = part.add(Literal(Node("->", (Node("and", conditions), result)) if conditions else result))
    return part


def _conjuncts(whole: Node) -> Iterator[Part]:
    """`a -> x = (if c then 1 else 2)` has two: `a and c -> x = 1`, and `a and not c -> x = 2`."""
    pending: list[tuple[tuple[Node, ...], Node, bool, Node | None]] = [((), whole, False, None)]
    branches, bases = 0, set[Node]()
    while pending:
        conditions, node, is_universal, branch = pending.pop()
        if node.op in ("forall", "each"):
            pending.append((conditions, node.args[-1], True, branch))
        elif node.op == "and" and not conditions:
            pending += ((conditions, arg, is_universal, branch) for arg in reversed(node.args))
        elif node.op == "->" and _first_if(node.args[1]):
            pending.append(((*conditions, node.args[0]), node.args[1], is_universal, branch))
        elif (choice := _first_if(node)) and branches < _MAX_BRANCHES:
            branches += 1
            test, then, otherwise = choice.args
            if otherwise.op == "number" and then.args and otherwise.value in {one.value for one in numbers_in(then)}:
                bases.add(otherwise)
            for condition, value in ((Node("not", (test,)), otherwise), (test, then)):
                pending.append(((*conditions, condition), _with(node, choice, value), is_universal, value))
        else:
            part = _rule(conditions, node, is_universal=is_universal, branch=branch)
            part.is_base_of_the_other = branch in bases
            yield part


def _first_if(node: Node) -> Node | None:
    """The first `if` that is not inside an aggregate, whose variables it might use."""
    if node.op == "if":
        return node
    return None if node.op in COLLECTED else next(filter(None, map(_first_if, node.args)), None)


def _with(node: Node, old: Node, new: Node) -> Node:
    if node is old:
        return new
    args = tuple(_with(arg, old, new) for arg in node.args)
    return node if args == node.args else replace(node, args=args)


def _filters(statement: Statement) -> Iterator[Part]:
    for node in statement.walk():
        for condition in node.args[node.op == "aggregate" :] if node.op in COLLECTED else ():
            if condition.op != "for":
                part = Part()
                part.proposition = part.add(Literal(condition, picks=True))
                yield part
