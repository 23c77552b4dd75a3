"""Evaluates an expression as far as data and definitions decide it. What is left is a node of the core language."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from proofweave.expansion import collections, extremes, mathematics
from proofweave.expansion.constants import (
    MIRRORED,
    NO,
    YES,
    calculated,
    chosen,
    compared,
    is_bare,
    is_partial,
    joined,
    negated,
    number,
    parts,
    spelling,
    truth,
)
from proofweave.expansion.definitions import Definition, Symbol, may_be_data, symbol_of
from proofweave.expansion.guesses import Guesses
from proofweave.expansion.instants import date_key, is_time, is_zoned, months_later
from proofweave.expansion.mathematics import Mathematics
from proofweave.expansion.sizes import Sizes
from proofweave.expansion.store import Key, Place, Store
from proofweave.expansion.values import Range, Set, Value, Values, equivalent, has_no_value, kind_of, misused
from proofweave.kernel.core.limits import TooLarge, Undecided
from proofweave.syntax.closed import is_closed, value_of
from proofweave.syntax.lower import written_number
from proofweave.syntax.names import MATH
from proofweave.syntax.tree import Node, StatementError

MAX_RECURSION = 20_000
_MAX_STACK = 8
_ARITHMETIC = (
    "+",
    "-",
    "*",
    "/",
    "^",
    "mod",
    "neg",
    "abs",
    "min",
    "max",
    "floor",
    "ceil",
    "sqrt",
    "round",
    "add_months",
)

Scope = Mapping[str, Value]
Call = tuple[Symbol, tuple[object, ...]]


class _Deeper(Exception):
    """A recursion needs this call first. It is made from the outermost one, so that Python's stack stays short."""

    def __init__(self, symbol: Symbol, args: Sequence[Value]) -> None:
        super().__init__()
        self.call = symbol, args


def _call(symbol: Symbol, args: Sequence[Value]) -> Call:
    def identity(value: Value) -> object:
        if isinstance(value, Node):
            return value.value if is_bare(value) else value
        return value.path if isinstance(value, Place) else object()

    return symbol, tuple(map(identity, args))


class Evaluator:
    """`inputs` are further names at which a path may start. `tick` may raise to stop the work.

    Attributes:
        equations: For a quantity, the terms that statements set it to, each with that statement's id.
        used: The ids of the definitions and equations that have been relied on.
        named: An action's `with`: each value with the ids that it relies on, or None before it is worked out.
        guesses: Where else a quantity's value may be taken from, if it may.
        conditions: What a claim must prove for each guess or set-aside definition in `used`.
        unset: The inputs with no value that are paths even when they stand bare.
        awaits_lookups: Whether `first` or `last` of nothing is unknown, as a lookup that was never made is.
        axioms: What fixes the names that stand for extremes.
        refuted: For each comparison that came out false, the same with its sides worked out.
    """

    def __init__(
        self,
        store: Store,
        definitions: Mapping[Symbol, Definition],
        inputs: Collection[str],
        tick: Callable[[], object],
        *,
        has_math: bool,
    ) -> None:
        self.store, self.definitions, self.tick = store, definitions, tick
        self._inputs, self._has_math = inputs, has_math
        self.values, self.math = Values(), Mathematics()
        self.equations: dict[str, list[tuple[str, Node]]] = {}
        self.used: set[str] = set()
        self.named: dict[str, tuple[Value, set[str]] | None] = {}
        self.guesses: Guesses | None = None
        self.conditions: dict[str, Node] = {}
        self.unset: Collection[str] = ()
        self.awaits_lookups = False
        self.records = {name for (name, arity), one in definitions.items() if not arity and may_be_data(one.body)}
        self._sizes = Sizes(self.values)
        self._resolved: dict[str, tuple[Node, set[str]]] = {}
        self._unsettled: set[str] = set()
        self.axioms: list[Node] = []
        self.refuted: dict[Node, Node] = {}
        self.variables: set[str] = set()
        self.rule_variables: Collection[str] = ()
        self.repeats = 1  # how often the present expression is evaluated, by the sizes of the ranges around it
        self._results: dict[Call, tuple[Value, set[str]]] = {}
        self._depth = 0
        self._resolving: set[str] = set()

    def gives_meaning(self, name: Node) -> bool:
        """Whether a name is more than a symbol of the case's own."""
        if not (self.store.names or self.named or self.definitions or self._inputs or self.unset):
            return self.is_math(name)
        first, dot, _ = name.text.partition(".")
        is_path = (bool(dot) or not name.args) and (
            first in self.store.names
            or first in self.named
            or first in self.records
            or first in self.unset
            or bool(dot and first in self._inputs)
        )
        is_asked = name.text in ("has", "len") and len(name.args) == 1 and name.args[0].text in self._inputs
        return is_path or is_asked or symbol_of(name) in self.definitions or self.is_math(name)

    def is_math(self, name: Node) -> bool:
        return self._has_math and name.op == "name" and name.text in MATH

    def value(self, node: Node, scope: Scope) -> Value:
        handler = _HANDLERS.get(node.op)
        found = handler(self, node, scope) if handler else self._as_it_is(node, scope)
        return self._sizes.limited(found) if isinstance(found, Node) and found.args else found

    def term(self, node: Node, scope: Scope) -> Node:
        return self.values.term(self.value(node, scope), node.column)

    def amount(self, node: Node, scope: Scope) -> Node:
        return self.values.amount(self.value(node, scope), node.column)

    def formula(self, node: Node, scope: Scope) -> Node:
        return self.values.formula(self.value(node, scope), node.column)

    def quietly(self, node: Node, scope: Scope) -> Node:
        """A condition that only picks rows. Its values are not among those that decide a claim."""
        mark = len(self.values.seen)
        found = self.formula(node, scope)
        del self.values.seen[mark:]
        return found

    def settled(self, op: str, operands: Iterable[Node]) -> Node:
        """An `and` or an `or`. Where a false part settles an `and`, only its values count as seen."""

        def watched() -> Iterator[Node]:
            seen = self.values.seen
            start = mark = len(seen)
            for part in operands:
                if op == "and" and part is NO:
                    del seen[start:mark]
                mark = len(seen)
                yield part

        return joined(op, watched())

    def container(self, node: Node, scope: Scope) -> Value:
        """As `value`, where data are expected, so that a bare name among the inputs is a path."""
        if node.op == "name" and node.text in self._inputs and node.text not in scope and not self.gives_meaning(node):
            return self.value(node, scope) if node.args else self.store.root(node.text)
        return self.value(node, scope)

    def variable(self, binder: Node) -> Node:
        """A new variable, which can capture no name in an argument or a definition."""
        self.variables.add(name := self.values.fresh(binder.text))
        return Node("name", (), name, binder.column, fixed=True)

    def is_variable(self, node: Node) -> bool:
        return node.text in self.variables or (node.text in self.rule_variables and not (node.args or node.fixed))

    def bound(self, binder: Node, body: Node, scope: Scope, close: Callable[[Node, Node], Node]) -> Value:
        """A quantifier that is left to the proof. `close` makes it from its variable and its evaluated body."""
        variable, mark = self.variable(binder), self.values.unfollowed
        formula = self.formula(body, {**scope, binder.text: variable})
        if self.values.unfollowed > mark and (missing := self.values.missing(formula)):
            return self.values.unknown(missing, is_total=not is_partial(formula))
        return close(variable, formula)

    def resolved(self, node: Node) -> Node:
        """A term, with the quantities that equations set replaced by their values, and worked out if it can be."""
        if is_bare(node):
            return node
        if node.op == "name":
            return self._by_equation(node)
        if node.op in ("forall", "exists", "prob"):
            return node
        kept = node.args[-1:] if node.op == "~=" else ()  # digits and a tolerance mean what they do as written
        args = (*map(self.resolved, node.args[: len(node.args) - len(kept)]), *kept)
        found = calculated(node.op, args, node.column) if node.op in _ARITHMETIC else replace(node, args=args)
        return _worked_out(found)

    def _by_equation(self, name: Node) -> Node:
        if any(map(self.is_variable, parts(name))):
            return name
        for term in (name, replace(name, args=tuple(map(self.resolved, name.args)))) if name.args else (name,):
            key = spelling(term)
            if key not in self._resolved and key not in self._resolving and key not in self._unsettled:
                self._resolve(key, term)
            if key in self._resolved:
                found, used = self._resolved[key]
                self.used |= used
                return found
        return name

    def _resolve(self, key: str, name: Node) -> None:
        """Take the first equation that settles the name. Only what that one needs is relied on.

        A name that none settles is not tried again in this search, unless another is settled meanwhile.
        """
        outer = self.used
        self._resolving.add(key)
        try:
            guessed = (("", term) for term in (self.guesses.of(name) if self.guesses else ()))
            for at, other in chain(self.equations.get(key, ()), guessed):
                self.tick()
                self.used = set()
                found = self.resolved(self.term(other, {}) if at else other)
                if self._sizes.limited(found) is found and all(map(self._is_settled, parts(found))):
                    if not at:
                        self.conditions[at := self.values.fresh("guess")] = Node("=", (name, found), "", name.column)
                    self._resolved[key] = found, {at, *self.used}
                    self._unsettled.clear()
                    return
            self._unsettled.add(key)
        finally:
            self.used = outer
            self._resolving.discard(key)
            if not self._resolving:
                self._unsettled.clear()

    def _is_settled(self, node: Node) -> bool:
        known = self.math.bounds, self.values.unknowns, self.values.texts
        return node.op != "name" or node.spelt is not None or any(node.text in names for names in known)

    def _as_it_is(self, node: Node, scope: Scope) -> Value:
        return replace(node, args=tuple(self.term(arg, scope) for arg in node.args)) if node.args else node

    def _name(self, node: Node, scope: Scope) -> Value:
        if self.rule_variables and node.text not in scope and self.is_variable(node):
            return node
        if symbol_of(node) in self.definitions and (node.args or node.text not in scope):
            return self._defined(node, [self.value(arg, scope) for arg in node.args])
        if self.is_math(node):
            return self._mathematical(node, scope)
        if not node.args:
            return self._path(node, scope) or node
        owner, _, method = node.text.rpartition(".")
        if owner and node.spelt is None and isinstance(self._path(replace(node, text=owner, args=()), scope), Place):
            hint = "Data can be compared with `=`, `<` and `in`, and measured with `len`."
            raise StatementError(f"`{owner}` is data, and has no function `{method}`", node.column, hint)
        if node.text in ("has", "len") and len(node.args) == 1:
            subject = self.container(node.args[0], scope)
            if has_no_value(subject):
                return subject
            if isinstance(subject, Place):
                return self._has(subject) if node.text == "has" else self._length(subject, node.column)
            if any(one and one[0] is subject for one in self.named.values()):
                return self._of_computed(node, subject)
            return replace(node, args=(self.values.term(subject, node.column),))
        return self._as_it_is(node, scope)

    def _path(self, node: Node, scope: Scope) -> Value | None:
        if node.text in scope or node.spelt is not None:
            return scope.get(node.text)
        first, *fields = node.text.split(".")
        start = scope[first] if first in scope else self._named_value(first, node.column)
        if start is not None and not fields:
            return start
        if start is None and (first in self.store.names or first in self.unset or (fields and first in self._inputs)):
            start = self.store.root(first)
        if start is None or not isinstance(start, Place):
            return None if start is None else self._part_of_no_data(start, f"`{first}`", node.column)
        for field in fields:
            start = self.store.child(start, field)
        return start

    def _named_value(self, name: str, column: int) -> Value | None:
        """What `with` names, or the data that a definition does."""
        if name in self.named:
            if (found := self.named[name]) is None:
                raise StatementError(f"`{name}` is used before `with` gives it a value", column)
            self.used |= found[1]
            return found[0]
        if name not in self.records:
            return None
        value = self._defined(Node("name", (), name, column), ())
        return value if isinstance(value, Place) or has_no_value(value) or self.values.missing(value) else None

    def _of_computed(self, question: Node, value: Value) -> Value:
        """`has` or `len` of a `with` that is no part of the data."""
        if question.text == "len":
            raise misused(value, "a list", question.column)
        if isinstance(value, Node) and is_partial(value) and not (is_closed(value) and value_of(value) is not None):
            return self.values.unknown((question.args[0].text,), is_total=True)
        return YES

    def _part_of_no_data(self, start: Value, name: str, column: int) -> Value:
        if has_no_value(start):
            return self.values.nothing(column)
        if missing := self.values.missing(start):
            return self.values.unknown(missing, is_total=True)
        raise StatementError(f"{name} does not stand for data, so it has no fields or items", column)

    def _has(self, place: Place) -> Value:
        if place.value is None and not place.absent:
            return Place(f"has({place.path})", place.shown, None, place.missing)
        self.values.seen += [place] if place.absent else []
        return truth(place.value is not None)

    def _length(self, place: Place, column: int) -> Value:
        if place.value is None:
            return Place(f"len({place.path})", place.shown, None, place.missing)
        if not place.is_list:
            raise misused(place, "a list", column)
        return Place(f"len({place.path})", f"len({place.shown})", Fraction(len(place.value)))

    def _index(self, node: Node, scope: Scope) -> Value:
        base, key = self.container(node.args[0], scope), self.value(node.args[1], scope)
        if not isinstance(base, Place):
            return self._part_of_no_data(base, f"`{node.args[0].text}`" if node.args[0].text else "this", node.column)
        if has_no_value(key):
            return self.values.nothing(node.column)
        found = self._key(base, key, node.args[1].column)
        if isinstance(found, tuple):
            return self.values.unknown((*base.missing, *found), is_total=True)
        return self.store.child(base, found)

    def _key(self, base: Place, key: Value, column: int) -> Key | tuple[str, ...]:
        """A text or a whole number, or else the paths for want of which it is unknown."""
        if kind_of(key) == "text":
            return key.value if isinstance(key, Place) else (key.spelt or "") if isinstance(key, Node) else ""
        found = self.resolved(self.values.term(key, column))
        if missing := self.values.missing(found):
            return missing
        if found.spelt is not None or found.text in self.values.texts:
            text = str(self.values.texts[found.text].value) if found.spelt is None else found.spelt
            self.values.note_key(base, text, column)
            return text
        if is_closed(found) and is_time(found):
            return date_key(base, found, column)
        if not is_closed(found):
            raise Undecided("an index must be a text in quotes, data, or a number whose value is known")
        if not is_bare(found) or found.value.denominator > 1 or found.value.numerator.bit_length() > 60:
            raise misused(key, "a text or a whole number", column)
        return found.value.numerator

    def _defined(self, node: Node, args: Sequence[Value]) -> Value:
        symbol = symbol_of(node)
        try:
            if self.definitions[symbol].is_recursive:
                return self._recursion(symbol, args)
            return self._result(symbol, args)
        except StatementError as error:
            cause = (
                error.cause
                if " in the definition of " in error.cause
                else f"{error.cause} in the definition of `{node.text}`"
            )
            raise StatementError(cause, node.column, error.hint) from None

    def _result(self, symbol: Symbol, args: Sequence[Value]) -> Value:
        call, definition = _call(symbol, args), self.definitions[symbol]
        if call not in self._results:
            self.tick()
            outer, self.used = self.used, {definition.at}
            try:
                value = self.value(definition.body, dict(zip(definition.parameters, args, strict=True)))
                self._results[call] = value, self.used
            finally:
                self.used = outer
        value, used = self._results[call]
        self.used |= used
        return value

    def _recursion(self, symbol: Symbol, args: Sequence[Value]) -> Value:
        args = [self._as_known(arg) for arg in args]
        if any(map(has_no_value, args)):
            return self.values.nothing(0)
        if missing := self.values.missing(*args):
            return self.values.unknown(missing)
        if any(isinstance(arg, Node) and not is_closed(arg) and arg.spelt is None for arg in args):
            raise Undecided(f"`{symbol[0]}` is recursive, so the values of its arguments must be known")
        if self._depth >= _MAX_STACK and _call(symbol, args) not in self._results:
            raise _Deeper(symbol, args)
        self._depth += 1
        try:
            return self._result(symbol, args) if self._depth > 1 else self._outermost(symbol, args)
        finally:
            self._depth -= 1

    def _as_known(self, value: Value) -> Value:
        if isinstance(value, Place) and kind_of(value) == "number":
            return number(value.value)
        return self.resolved(value) if isinstance(value, Node) else value

    def _outermost(self, symbol: Symbol, args: Sequence[Value]) -> Value:
        pending = [(symbol, args)]
        while len(pending) * _MAX_STACK <= MAX_RECURSION:
            try:
                value = self._result(*pending[-1])
            except _Deeper as deeper:
                pending.append(deeper.call)
                continue
            pending.pop()
            if not pending:
                return value
        raise TooLarge(f"the recursion of `{symbol[0]}` goes deeper than about {MAX_RECURSION:,} calls")

    def _mathematical(self, node: Node, scope: Scope) -> Value:
        mathematics.check_arity(node)
        args = [self.amount(arg, scope) for arg in node.args]
        if node.text == "math.divides":
            return mathematics.divides(args[0], args[1], node.column)
        if any(map(has_no_value, args)):
            return self.values.nothing(node.column)
        args = [self.resolved(arg) for arg in args]
        if missing := self.values.missing(*args):
            return self.values.unknown(missing)
        return self.math.applied(node.text, args, node.column) or self.values.nothing(node.column)

    def _arithmetic(self, node: Node, scope: Scope) -> Value:
        args = self.values.amounts([self.value(arg, scope) for arg in node.args], node.column)
        if node.op == "add_months" and (missing := self.values.missing(args[0])):
            return self.values.unknown(missing, is_total=is_bare(args[1]) and args[1].value.denominator == 1)
        if node.op == "add_months" and is_zoned(args[0]):
            return self._months_later(*args)
        found = calculated(node.op, args, node.column)
        if found.op not in ("*", "/", "^", "sqrt") or not self.math.bounds:
            return found
        irrational = list(map(self.math.is_irrational, args))
        if all(irrational) or (found.op == "/" and irrational[1]) or (found.op == "^" and any(irrational)):
            return self.math.beyond_linear(replace(found, args=tuple(map(self.resolved, args)))) or found
        return found

    def _months_later(self, moment: Node, months: Node) -> Value:
        if missing := self.values.missing(months := self.resolved(months)):
            return self.values.unknown(missing)
        if not (is_bare(months) or has_no_value(months)):
            raise Undecided("the months that are added to a time with an offset must be a number whose value is known")
        return (is_bare(months) and months_later(moment, months.value)) or self.values.nothing(moment.column)

    def _comparison(self, node: Node, scope: Scope) -> Value:
        sides = [self.value(arg, scope) for arg in node.args]
        if node.op == "~=" and len(sides) == 2:
            if not written_number(node.args[1]):
                raise StatementError("`~=` needs a written number on its right", node.column, "Or add `within 1%`.")
            sides[1] = node.args[1]
        if node.op in ("=", "!="):
            found = self.values.equal(sides[0], sides[1], node.column)
            found = found if node.op == "=" else negated(found)
        else:
            found = compared(node.op, self.values.amounts(sides, node.column), node.column)
        if found is NO and "text" not in map(kind_of, sides) and "truth" not in map(kind_of, sides):
            self._note_refuted(node, sides)
        return found

    def _note_refuted(self, node: Node, sides: Sequence[Value]) -> None:
        """The side that is written out, or else is read from the data, is the stated one. It goes on the right."""
        mark = len(self.values.seen)
        args = self.values.amounts(sides, node.column)
        del self.values.seen[mark:]
        for n, side in enumerate(node.args[:2]):
            args[n] = side if written_number(side) else args[n]
        ranks = [
            (
                bool(written_number(written)),
                isinstance(side, Place),
                isinstance(side, Place) and side.path[:4] == "args",
            )
            for written, side in zip(node.args[:2], sides, strict=False)
        ]
        if node.op != "~=" and ranks[0] > ranks[1]:
            self.refuted[node] = Node(MIRRORED.get(node.op, node.op), tuple(args[::-1]), "", node.column)
        elif node.op in ("=", "~=") or ranks[1][0]:
            self.refuted[node] = Node(node.op, tuple(args), "", node.column)

    def _junction(self, node: Node, scope: Scope) -> Value:
        return self.settled(node.op, (self.formula(arg, scope) for arg in node.args))

    def _implication(self, node: Node, scope: Scope) -> Value:
        condition = self.formula(node.args[0], scope)
        return YES if condition is NO else joined("or", (negated(condition), self.formula(node.args[1], scope)))

    def _equivalence(self, node: Node, scope: Scope) -> Value:
        found = equivalent(self.formula(node.args[0], scope), self.formula(node.args[1], scope), node.column)
        return found if node.op == "<->" else negated(found)

    def _conditional(self, node: Node, scope: Scope) -> Value:
        condition = self.formula(node.args[0], scope)
        if condition is YES or condition is NO:
            return self.value(node.args[1 if condition is YES else 2], scope)
        return self.either(condition, self.value(node.args[1], scope), self.value(node.args[2], scope))

    def either(self, condition: Node, yes: Value, no: Value) -> Value:
        """One of two values, by a condition that is open. Only single values can be left to the proof."""
        if all(
            isinstance(one, Node) or (isinstance(one, Place) and (kind_of(one) or one.missing)) for one in (yes, no)
        ):
            return chosen(condition, self.values.term(yes, condition.column), self.values.term(no, condition.column))
        if missing := self.values.missing(condition):
            return self.values.unknown(missing)
        raise Undecided("the data alone must decide between lists or objects")

    def _quantifier(self, node: Node, scope: Scope) -> Value:
        def close(variable: Node, body: Node) -> Node:
            return body if body is YES or body is NO else replace(node, args=(body,), text=variable.text)

        return self.bound(node, node.args[0], scope, close)

    def _set(self, node: Node, scope: Scope) -> Value:
        members = [self.value(arg, scope) for arg in node.args]
        return self.values.nothing(node.column) if any(map(has_no_value, members)) else Set(members)

    def _count(self, node: Node, scope: Scope) -> Value:
        counted = [self.formula(arg, scope) for arg in node.args]
        if all(part is YES or part is NO for part in counted):
            return number(counted.count(YES), node.column)
        return replace(node, args=tuple(counted))


def _worked_out(node: Node) -> Node:
    """A closed term as a bare number or a truth value, unless it has a dimension."""
    if not is_closed(node) or _has_a_dimension(node):
        return node
    found = value_of(node)
    return node if found is None else truth(found) if isinstance(found, bool) else number(found, node.column)


def _has_a_dimension(node: Node) -> bool:
    """`value(5 mg, [g])` has none."""
    if node.op == "value":
        return False
    return node.op == "date" or bool(node.unit and node.unit.dimension) or any(map(_has_a_dimension, node.args))


_HANDLERS: dict[str, Callable[[Evaluator, Node, Scope], Value]] = {
    "name": Evaluator._name,
    "index": Evaluator._index,
    "true": lambda *_: YES,
    "false": lambda *_: NO,
    "not": lambda evaluator, node, scope: negated(evaluator.formula(node.args[0], scope)),
    "and": Evaluator._junction,
    "or": Evaluator._junction,
    "->": Evaluator._implication,
    "<->": Evaluator._equivalence,
    "xor": Evaluator._equivalence,
    "if": Evaluator._conditional,
    "forall": Evaluator._quantifier,
    "exists": Evaluator._quantifier,
    "count": Evaluator._count,
    **dict.fromkeys(_ARITHMETIC, Evaluator._arithmetic),
    **dict.fromkeys(("=", "!=", "<", "<=", ">", ">=", "~="), Evaluator._comparison),
    "set": Evaluator._set,
    "range": lambda evaluator, node, scope: Range(*(evaluator.amount(arg, scope) for arg in node.args)),
    "in": collections.membership,
    "each": collections.quantified,
    "some": collections.quantified,
    "aggregate": collections.aggregate,
    "least": extremes.extreme,
    "greatest": extremes.extreme,
}
