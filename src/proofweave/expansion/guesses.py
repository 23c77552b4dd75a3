"""Guesses a quantity's value from equations that are not sure to hold, or that must first be solved.

Nothing here is trusted: a claim that uses a guess has a value only if the guess is proved.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction

from proofweave.expansion.constants import conjuncts, is_bare, number, spelling
from proofweave.syntax.tree import Node

MAX_EQUATIONS = 200
_CONSTANT = ""

Form = dict[str, Fraction]
"""A sum of multiples of quantities, by their spelling."""


def _plus(one: Form, other: Form, factor: Fraction | int) -> Form:
    total = {key: one.get(key, 0) + factor * other.get(key, Fraction(0)) for key in one | other}
    return {key: value for key, value in total.items() if value}


def _linear(node: Node) -> Form:
    if is_bare(node):
        return _plus({}, {_CONSTANT: node.value}, 1)
    if node.op == "neg":
        return _plus({}, _linear(node.args[0]), -1)
    if node.op in ("+", "-", "="):
        return _plus(_linear(node.args[0]), _linear(node.args[1]), 1 if node.op == "+" else -1)
    if node.op in ("*", "/"):
        left, right = map(_linear, node.args)
        if right.keys() == {_CONSTANT}:
            return _plus({}, left, right[_CONSTANT] if node.op == "*" else 1 / right[_CONSTANT])
        if left.keys() == {_CONSTANT} and node.op == "*":
            return _plus({}, right, left[_CONSTANT])
    return {spelling(node): Fraction(1)}


class Guesses:
    def __init__(self, tick: Callable[[], object]) -> None:
        self._tick = tick
        self._formulas: list[Node] = []

    def note(self, expanded: Node) -> None:
        self._formulas.append(expanded.args[0] if expanded.op == "provided" else expanded)

    def of(self, name: Node) -> Iterator[Node]:
        """The terms that `name` is set to, and then the number that the linear equations make it."""
        key, equations = spelling(name), [x for one in self._formulas for x in conjuncts(one) if x.op == "="]
        for equation in equations:
            self._tick()
            for side, other in equation.args, equation.args[::-1]:
                if side.op == "name" and spelling(side) == key:
                    yield other
        if (value := self._solved(key, list(map(_linear, equations[-MAX_EQUATIONS:])))) is not None:
            yield number(value, name.column)

    def _solved(self, key: str, forms: list[Form]) -> Fraction | None:
        """By Gaussian elimination of every other quantity. Each form is 0."""
        while forms:
            self._tick()
            form = forms.pop()
            if pivot := next((other for other in form if other not in (key, _CONSTANT)), None):
                forms = [_plus(one, form, -one[pivot] / form[pivot]) if pivot in one else one for one in forms]
            elif key in form:
                return -form.get(_CONSTANT, Fraction(0)) / form[key]
        return None
