"""Interval arithmetic on whole numbers, to show that all those beyond some number fail a condition.

From 10 up, `2^n` is at least 1024, so none of them meets `2^n < 1000`.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import comb, factorial, floor
from typing import TYPE_CHECKING, NamedTuple

from proofweave.expansion.constants import MIRRORED, NO, YES
from proofweave.expansion.definitions import symbol_of
from proofweave.expansion.irrationals import Bounds, bounds_of, exp, ln
from proofweave.expansion.mathematics import check_arity
from proofweave.expansion.values import kind_of
from proofweave.syntax.names import free_names
from proofweave.syntax.tree import Node

if TYPE_CHECKING:
    from proofweave.expansion.evaluator import Evaluator, Scope

_FAR = 1 << 64
_LARGEST = 1_000  # a greater exponent or factorial is bounded below by this one's
_ZERO, _ONE, _HUGE = Fraction(0), Fraction(1), Fraction(1 << 1024)


class Span(NamedTuple):
    """From `low` to `high`, both included. None is no bound."""

    low: Fraction | None = None
    high: Fraction | None = None

    def starts_at(self, least: int) -> bool:
        return self.low is not None and self.low >= least


def _negative(x: Span) -> Span:
    return Span(None if x.high is None else -x.high, None if x.low is None else -x.low)


def _plus(x: Span, y: Span) -> Span:
    return Span(*(None if a is None or b is None else a + b for a, b in zip(x, y, strict=True)))


def _times(x: Span, y: Span) -> Span:
    for one, other in (x, y), (y, x):
        if not one.starts_at(0) and _negative(one).starts_at(0):
            return _negative(_times(_negative(one), other))
    if x.low is None or y.low is None or x.low < 0 or y.low < 0:
        return Span()
    return Span(x.low * y.low, None if x.high is None or y.high is None else x.high * y.high)


def _quotient(x: Span, y: Span) -> Span:
    if y.low is None or y.low <= 0:
        return Span()
    return _times(x, Span(_ZERO if y.high is None else 1 / y.high, 1 / y.low))


def _power(x: Span, y: Span) -> Span:
    if y.low is not None and y.low == y.high and y.low.denominator == 1 and 0 < y.low <= _LARGEST:
        degree = y.low.numerator
        if x.starts_at(0) or degree % 2:
            return Span(*(None if end is None else end**degree for end in x))
        return _power(_negative(x), y) if _negative(x).starts_at(0) else Span(_ZERO)
    if x.low is None or x.low <= 0:
        return Span()
    if x.low < 1:
        is_below_one = x.high is not None and x.high <= 1
        return _power(_quotient(Span(_ONE, _ONE), x), _negative(y)) if is_below_one else Span(_ZERO)
    low, high = _ZERO, None
    if y.low is not None and y.low >= 0:
        low = x.low ** min(floor(y.low), _LARGEST)
    if y.high is not None and y.high <= 0:
        high = x.low ** -min(floor(-y.high), _LARGEST)
    elif y.high is not None and y.high <= _LARGEST and x.high is not None:
        high = x.high ** -floor(-y.high)
    return Span(low, high)


def _factorial(x: Span) -> Span:
    return Span(Fraction(factorial(min(floor(x.low or 0), _LARGEST)))) if x.starts_at(0) else Span()


def _choose(n: Span, k: Span) -> Span:
    if not (n.starts_at(0) and k.starts_at(0) and k.low == k.high and (k.low or 0) <= _LARGEST):
        return Span()
    return Span(Fraction(comb(floor(n.low or 0), floor(k.low or 0))))


def _exp(x: Span) -> Span:
    low = _ZERO if x.low is None or x.low < -_LARGEST else exp(Bounds(*[min(x.low, Fraction(_LARGEST))] * 2)).low
    high = None if x.high is None or x.high > _LARGEST else exp(Bounds(*[max(x.high, Fraction(-_LARGEST))] * 2)).high
    return Span(low, high)


def _ln(x: Span) -> Span:
    low, high = (None if end is None else ln(Bounds(end, end)) for end in x)
    return Span(low.low, high.high if high else None) if low else Span()


_OPERATIONS: dict[str, Callable[..., Span]] = {
    "+": _plus,
    "-": lambda x, y: _plus(x, _negative(y)),
    "neg": _negative,
    "*": _times,
    "/": _quotient,
    "^": _power,
    "mod": lambda x, y: x if x.starts_at(0) and _is_below(x, y, strictly=True) else Span(),
    "math.factorial": _factorial,
    "math.choose": _choose,
    "math.exp": _exp,
    "math.ln": _ln,
    "math.log": lambda x, base: _quotient(_ln(x), _ln(base)),
}


def _is_below(x: Span, y: Span, *, strictly: bool) -> bool:
    return x.high is not None and y.low is not None and (x.high < y.low if strictly else x.high <= y.low)


class Tails:
    """Bounds the whole numbers that meet the condition of a `least` or a `greatest`."""

    def __init__(self, evaluator: "Evaluator", binder: Node, scope: "Scope") -> None:
        self._evaluator, self._binder, self._scope = evaluator, binder, scope

    def start(self) -> int | None:
        """A number such that none above it meets the condition of a `greatest`, or none below it that of a `least`."""
        sign = 1 if self._binder.op == "greatest" else -1

        def all_fail_beyond(n: int) -> bool:
            self._evaluator.tick()
            span = Span(Fraction(n + 1))
            spans = {self._binder.text: span if sign > 0 else _negative(span)}
            return self._is_never(True, self._binder.args[0], spans, self._scope)

        low, high = -_FAR, _FAR
        if not all_fail_beyond(high):
            return None
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (low, middle) if all_fail_beyond(middle) else (middle, high)
        return sign * high

    def rules_out(self, n: int) -> bool:
        spans = {self._binder.text: Span(Fraction(n), Fraction(n))}
        return self._is_never(True, self._binder.args[0], spans, self._scope)

    def _unfolded(self, node: Node, spans: Mapping[str, Span], scope: "Scope") -> tuple[Node, dict[str, Span]] | None:
        """The body of a definition that is applied here, with spans for its parameters."""
        definition = self._evaluator.definitions.get(symbol_of(node)) if node.op == "name" and node.args else None
        if definition is None or definition.is_recursive:
            return None
        self._evaluator.tick()
        self._evaluator.used.add(definition.at)
        pairs = zip(definition.parameters, node.args, strict=True)
        return definition.body, {name: self._span(arg, spans, scope) for name, arg in pairs}

    def _is_never(self, holds: bool, node: Node, spans: Mapping[str, Span], scope: "Scope") -> bool:
        """Whether the formula has the truth value `holds` nowhere within the spans."""
        if not _varies(node, spans):
            return self._evaluator.resolved(self._evaluator.quietly(node, scope)) is (NO if holds else YES)
        if node.op == "not":
            return self._is_never(not holds, node.args[0], spans, scope)
        if node.op in ("and", "or"):
            settles = any if (node.op == "and") == holds else all
            return settles(self._is_never(holds, arg, spans, scope) for arg in node.args)
        if unfolded := self._unfolded(node, spans, scope):
            return self._is_never(holds, *unfolded, {})
        return self._is_atom_never(holds, node, spans, scope)

    def _is_atom_never(self, holds: bool, node: Node, spans: Mapping[str, Span], scope: "Scope") -> bool:
        op = node.text if self._evaluator.is_math(node) else node.op
        if op not in (*MIRRORED, "=", "!=", "math.prime", "math.divides"):
            return False
        if self._evaluator.is_math(node):
            check_arity(node)
        sides = [self._span(arg, spans, scope) for arg in node.args]
        x, y = sides[0], sides[-1]
        if op == "math.prime":
            return holds and _is_below(x, Span(Fraction(2)), strictly=True)
        if op == "math.divides":
            return holds and y.starts_at(1) and any(_is_below(y, d, strictly=True) for d in (x, _negative(x)))
        if op in ("=", "!="):
            return holds == (op == "=") and (_is_below(x, y, strictly=True) or _is_below(y, x, strictly=True))
        less, more = (x, y) if op[0] == "<" else (y, x)
        if holds:
            return _is_below(more, less, strictly=len(op) == 2)
        return _is_below(less, more, strictly=len(op) == 1)

    def _span(self, node: Node, spans: Mapping[str, Span], scope: "Scope") -> Span:
        evaluator = self._evaluator
        if not _varies(node, spans):
            value = evaluator.value(node, scope)
            is_number = kind_of(value) == "number" or isinstance(value, Node)
            known = evaluator.resolved(evaluator.values.term(value, node.column)) if is_number else None
            return Span(*((known and bounds_of(known, evaluator.math.bounds)) or ()))
        if node.op == "name" and not node.args:
            return spans.get(node.text, Span())
        if unfolded := self._unfolded(node, spans, scope):
            return self._span(*unfolded, {})
        operation = _OPERATIONS.get(node.text if evaluator.is_math(node) else node.op)
        if evaluator.is_math(node):
            check_arity(node)
        args = [self._span(arg, spans, scope) for arg in node.args] if operation else []
        return operation(*map(_short, args)) if operation else Span()


def _short(x: Span) -> Span:
    """A span that holds this one, and whose ends have few digits."""

    def at_most(end: Fraction | None) -> Fraction | None:
        if end is None or end < -_HUGE:
            return None
        return min(end, _HUGE) if end.denominator <= _HUGE else Fraction(floor(min(end, _HUGE) * _HUGE), _HUGE)

    high = at_most(_negative(x).low)
    return Span(at_most(x.low), None if high is None else -high)


def _varies(node: Node, spans: Mapping[str, Span]) -> bool:
    return any(not name.args and name.text.partition(".")[0] in spans for name in free_names(node))
