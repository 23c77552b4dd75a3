"""Turns a typed statement's formulas into the kernel's terms. Numbers go to base units, and time to arithmetic."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from proofweave.kernel.core import build
from proofweave.kernel.core.build import ONE, ZERO, at_most, conjoin, equal, implies, less, negate, num
from proofweave.kernel.core.statements import CLASSICAL, Query
from proofweave.kernel.core.terms import (
    BOOL,
    INT,
    NUMERIC,
    OBJ,
    REAL,
    TRUE,
    And,
    App,
    Iff,
    Not,
    Num,
    Sort,
    Term,
    Top,
    Var,
    subterms,
)
from proofweave.syntax.sorts import RULE_KINDS, TIMES, Sorts, is_variable
from proofweave.syntax.tolerances import Reading
from proofweave.syntax.tree import ALLEN, COMPARISONS, Node, Statement, StatementError

MAX_EVENT = 20_000
MAX_PLACES = 100

Scope = Mapping[str, Term]
_HALF = num(Fraction(1, 2))


class Lowered(NamedTuple):
    """A term, and the condition under which it has a value."""

    term: Term
    defined: Term = TRUE


class Typing(NamedTuple):
    """What a case's statements have settled together. If `temporal`, `start`, `end` and `duration` are built in."""

    sorts: Sorts
    integers: Collection[str] = ()
    temporal: bool = False
    readings: Mapping[Node, Reading] = {}


def _negative(term: Term) -> Term:
    return build.times(build.MINUS_ONE, term)


def _magnitude(term: Term) -> Term:
    return build.choose(at_most(ZERO, term), term, _negative(term))


def _extreme(values: Sequence[Term], is_before: Callable[[Term, Term], Term]) -> Term:
    """The values meet in pairs, so that the term grows no deeper than it must."""
    queue = list(values)
    while len(queue) > 1:
        one, other, *rest = queue
        queue = [*rest, build.choose(is_before(one, other), one, other)]
    return queue[0]


def _remainder(top: Term, bottom: Term) -> Term:
    rest, unknown = (
        build.minus(top, build.times(bottom, build.floor(build.divide(top, bottom)))),
        build.divide(top, ZERO),
    )
    return build.choose(equal(bottom, ZERO), build.floor(unknown) if rest.sort == INT else unknown, rest)


def ends(interval: Term) -> tuple[Term, Term]:
    return App("start", REAL, (interval,)), App("end", REAL, (interval,))


def _allen(relation: str, first: Term, second: Term) -> Term:
    (a, b), (c, d) = ends(first), ends(second)
    conditions = {
        "before": [(less, b, c)],
        "after": [(less, d, a)],
        "meets": [(equal, b, c)],
        "overlaps": [(less, a, c), (less, c, b), (less, b, d)],
        "starts": [(equal, a, c), (less, b, d)],
        "during": [(less, c, a), (less, b, d)],
        "finishes": [(less, c, a), (equal, b, d)],
        "equals": [(equal, a, c), (equal, b, d)],
    }
    return conjoin(compare(one, other) for compare, one, other in conditions[relation])


# What each operation that needs nothing but its arguments comes to.
OPERATIONS: dict[str, Callable[..., Term]] = {
    "true": lambda: TRUE,
    "false": lambda: negate(TRUE),
    "not": negate,
    "and": lambda *parts: conjoin(parts),
    "or": lambda *parts: build.disjoin(parts),
    "->": implies,
    "<->": equal,
    "xor": lambda left, right: negate(equal(left, right)),
    "=": equal,
    "!=": lambda left, right: negate(equal(left, right)),
    "<": less,
    "<=": at_most,
    ">": lambda left, right: less(right, left),
    ">=": lambda left, right: at_most(right, left),
    "if": build.choose,
    "+": lambda *parts: build.add(parts),
    "-": build.minus,
    "*": build.times,
    "/": build.divide,
    "mod": _remainder,
    "^": build.power,
    "sqrt": lambda base: build.power(base, _HALF),
    "neg": _negative,
    "abs": _magnitude,
    "floor": build.floor,
    "ceil": lambda term: _negative(build.floor(_negative(term))),
    "count": lambda *parts: build.add(build.choose(part, ONE, ZERO) for part in parts),
    "min": lambda *parts: _extreme(parts, at_most),
    "max": lambda *parts: _extreme(parts, lambda one, other: at_most(other, one)),
    "add_months": build.add_months,
}

# Where each partial operation has a value.
DOMAINS: dict[str, Callable[..., Term]] = {
    "/": lambda _, bottom: negate(equal(bottom, ZERO)),
    "mod": lambda _, bottom: negate(equal(bottom, ZERO)),
    "^": build.power_is_defined,
    "sqrt": lambda base: build.power_is_defined(base, _HALF),
    "add_months": lambda _, months: equal(months, build.floor(months)),
}


def written_number(node: Node) -> Node | None:
    """The number or date that `node` is, apart from its sign."""
    node = node.args[0] if node.op == "neg" else node
    return node if node.op in ("number", "date") else None


def _rounded(node: Node, value: Term, places: Term = ZERO) -> Term:
    """Halves round away from zero."""
    if not isinstance(places, Num) or places.sort != INT or abs(places.value) > MAX_PLACES:
        raise StatementError(f"round takes a whole number of places, up to {MAX_PLACES}", node.args[-1].column)
    scale = num(Fraction(10) ** places.value.numerator)
    up, down = (build.floor(build.add((build.times(scale, side), _HALF))) for side in (value, _negative(value)))
    return build.divide(build.choose(at_most(ZERO, value), up, _negative(down)), scale)


def _rounds_to(node: Node, value: Term, target: Term) -> Term:
    """`value ~= target`: it rounds to the digits that the target shows."""
    written = written_number(node.args[1])
    if written is None or written.op == "date":
        raise StatementError("`~=` needs a written number on its right", node.column, "Or add `within 1%`.")
    reach = num(written.step * (written.unit.factor if written.unit else 1) / 2)
    sign = -written.value if node.args[1].op == "neg" else written.value
    above = (at_most if sign > 0 else less)(build.minus(target, reach), value)
    return conjoin((above, (at_most if sign < 0 else less)(value, build.add((target, reach)))))


def _within(value: Term, target: Term, reach: Term) -> Term:
    return conjoin((at_most(build.minus(target, reach), value), at_most(value, build.add((target, reach)))))


def _spelling(event: Term) -> str:
    """An event as text, with □ for each individual. Events that differ are spelt differently."""
    parts = ", ".join(map(_spelling, event.args))
    match event:
        case App():
            return f"{event.name}({parts})"
        case Num():
            return f"{event.value.numerator:x}/{event.value.denominator:x}"
        case Var():
            return "□"
    return {Not: "¬", And: "∧", Iff: "↔", Top: "⊤"}[type(event)] + f"({parts})"


class Lowering:
    """Notes on the way the statement's `logic`, the `intervals` that it relates, and its probability `queries`."""

    def __init__(self, statement: Statement, typing: Typing, *, claim: bool) -> None:
        self._typing, self._is_claim, self._is_rule = typing, claim, statement.kind in RULE_KINDS
        self.logic = "fol"
        self.intervals: list[Term] = []
        self.queries: list[Query] = []
        self._depth = 0
        self._text, self._gaps = statement.text, count(1)
        self._variables: dict[object, Var] = {}

    def _note(self, logic: str) -> None:
        self.logic = max(self.logic, logic, key=CLASSICAL.index)

    def variable(self, name: object, sort: Sort) -> Var:
        """A rule's variable. They are numbered in the order in which they are met."""
        return self._variables.setdefault(name, Var(-1 - len(self._variables), sort))

    def asserted(self, node: Node, *, positive: bool = True) -> Term:
        """A premise that asserts a comparison also asserts that its terms have values."""
        op, args = node.op, node.args
        if op in ("and", "or"):
            return OPERATIONS[op](*(self.asserted(arg, positive=positive) for arg in args))
        if op in ("not", "->"):
            first = self.asserted(args[0], positive=not positive)
            return negate(first) if op == "not" else implies(first, self.asserted(args[1], positive=positive))
        formula, defined = self.term(node, {})
        return conjoin((defined, formula)) if positive and op in (*COMPARISONS, "~=") else formula

    def term(self, node: Node, scope: Scope) -> Lowered:
        op = node.op
        if op == "name" and not node.args and node.text in scope:
            return Lowered(scope[node.text])
        if op in ("forall", "exists"):
            return self._quantified(node, scope)
        if node.is_box:
            return self._box(node, scope)
        if op == "prob":
            return Lowered(self._probability(node, scope))
        parts = [self.term(arg, scope) for arg in node.args] if node.args else []
        term, own = self._operation(node, [part.term for part in parts])
        if op in ("date", "add_months"):
            self._note("temporal")
        elif term.sort in NUMERIC:
            self._note("smt")
        if own is TRUE and all([part.defined is TRUE for part in parts]):  # noqa: C419 (a list is quicker)
            return Lowered(term)
        return Lowered(term, conjoin((*_guarded(op, parts), own)))

    def _operation(self, node: Node, values: list[Term]) -> Lowered:
        op, unit = node.op, node.unit
        if op == "name":
            return Lowered(self._name(node, values))
        if op == "provided":
            return Lowered(self._provided(*values), values[1])
        if op in OPERATIONS:
            return Lowered(OPERATIONS[op](*values), DOMAINS[op](*values) if op in DOMAINS else TRUE)
        if op in ("number", "date"):
            return Lowered(num(node.value * unit.factor + unit.offset if unit else node.value))
        if op == "value" and unit:
            return Lowered(build.divide(build.minus(values[0], num(unit.offset)), num(unit.factor)))
        if op == "round":
            return Lowered(_rounded(node, *values))
        if op == "~=":
            return self._near(node, *values) if len(values) == 3 else Lowered(_rounds_to(node, *values))
        if op in ALLEN:
            self._note("temporal")
            self.intervals += values
            return Lowered(_allen(op, *values))
        raise StatementError(f"`{op}` has no meaning here", node.column)

    def _box(self, node: Node, scope: Scope) -> Lowered:
        parts = [self.term(arg, scope) for arg in node.args]
        self._note("modal")
        if any(part.defined is not TRUE for part in parts):
            raise StatementError("a term in a box may have no value", node.column)
        try:
            return Lowered(build.box(node.text, [part.term for part in parts]))
        except ValueError as error:
            hint = "Write it out for each individual, as `forall x in {ann, bob}.` before the box does."
            raise StatementError(str(error), node.column, hint) from None

    def _provided(self, term: Term, condition: Term) -> Term:
        """A claim must prove the condition. In a premise, the term has some unknown value where that fails."""
        if self._is_claim or condition is TRUE:
            return term
        free = term.free | condition.free
        variables = tuple(part for part in subterms(term, condition) if isinstance(part, Var) and part.index in free)
        unknown = App(f"nothing#{next(self._gaps)} in {self._text}", term.sort, variables)
        return build.choose(condition, term, unknown)

    def _near(self, node: Node, value: Term, target: Term, tolerance: Term) -> Lowered:
        """A claim whose tolerance may be a share or an amount has a meaning only where it makes no difference."""
        as_share = _within(value, target, build.times(tolerance, _magnitude(target)))
        as_amount, reading = _within(value, target, tolerance), self._typing.readings[node]
        if reading == "either" and not self._is_claim:
            hint = "For a share, write `within (2 * 0.5)%`; for an amount, leave the percentage out."
            raise StatementError("this tolerance may be a share of the value or an amount", node.args[2].column, hint)
        if reading == "either":
            return Lowered(as_share, equal(as_share, as_amount))
        return Lowered(as_share if reading == "share" else as_amount)

    def _name(self, node: Node, values: list[Term]) -> Term:
        name, sort = node.text, self._typing.sorts.of(node)
        if self._is_rule and sort != BOOL and is_variable(node):
            return self.variable(node if name == "_" else name, sort)
        if self._typing.temporal and name in TIMES and len(values) == 1:
            self._note("temporal")
            self.intervals += [value for value in values if value.free]
            start, end = ends(values[0])
            return start if name == "start" else end if name == "end" else build.minus(end, start)
        return App(name, INT if sort == REAL and name in self._typing.integers else sort, tuple(values))

    def _quantified(self, node: Node, scope: Scope) -> Lowered:
        sort = self._typing.sorts.of(node)
        if sort == REAL:
            self._note("smt")
        variable = Var(self._depth, INT if sort == REAL and node.sort in ("int", "nat") else sort)
        self._depth += 1
        body, needs = self.term(node.args[0], {**scope, node.text: variable})
        self._depth -= 1
        guard = at_most(ZERO, variable) if variable.sort == INT and node.sort == "nat" else TRUE

        def always(formula: Term) -> Term:
            return build.forall(variable, formula if guard is TRUE else implies(guard, formula))

        return Lowered(always(body) if node.op == "forall" else negate(always(negate(body))), always(needs))

    def _probability(self, node: Node, scope: Scope) -> Term:
        """A probability is a function of the individuals and named numbers in it, so a premise can quantify."""
        arguments: list[Term] = []
        visits = count()

        def abstract(term: Term) -> Term:
            if next(visits) > MAX_EVENT:  # each nested `if` doubles the event
                raise StatementError("this event is too large", node.column, "Name its parts by rules.")
            if term.sort == OBJ or (term.sort != BOOL and not term.free and not isinstance(term, Num)):
                arguments.append(term)
                return Var(-len(arguments), term.sort)
            if not isinstance(term, Not | And | Iff | Top | Num) and not (isinstance(term, App) and term.sort == BOOL):
                hint = "Name the event by a rule."
                raise StatementError("prob takes atoms joined by not, and, or", node.column, hint)
            return build.rebuild(term, [abstract(arg) for arg in term.args])

        event, condition = (*(abstract(self.term(arg, scope).term) for arg in node.args), TRUE)[:2]
        query = Query(f"prob({_spelling(event)} | {_spelling(condition)})", event, condition)
        self.queries.append(query)
        self._note("smt")
        return App(query.name, REAL, tuple(arguments))


def _guarded(op: str, parts: Sequence[Lowered]) -> list[Term]:
    """What the arguments need to have values. They are read from left to right, so `x != 0 and 1 / x > 2` has one."""
    terms, needs = [part.term for part in parts], [part.defined for part in parts]
    if op == "if":
        return [needs[0], implies(terms[0], needs[1]), implies(negate(terms[0]), needs[2])]
    if op in ("and", "or", "->"):
        before = [negate(term) for term in terms] if op == "or" else terms
        return [implies(conjoin(before[:n]), need) for n, need in enumerate(needs) if need is not TRUE]
    return needs
