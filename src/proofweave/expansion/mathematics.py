"""The `math.` names. A rational value is computed, and an irrational one becomes a name between two bounds."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from proofweave.expansion import irrationals
from proofweave.expansion.constants import (
    calculated,
    compared,
    is_bare,
    is_whole,
    joined,
    negated,
    number,
    parts,
    provided,
    spelling,
    truth,
)
from proofweave.expansion.irrationals import Bounds, bounds_of
from proofweave.kernel.core.limits import MAX_BITS, TooLarge, Undecided
from proofweave.syntax.names import MATH
from proofweave.syntax.tree import COMPARISONS, Node, StatementError

MAX_FACTORIAL = 10_000
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_MAX_PRIME = 3 * 10**24  # below this, no composite number passes the Miller-Rabin test for all of _WITNESSES
_ZERO = Bounds(Fraction(0), Fraction(0))


def check_arity(node: Node) -> None:
    if len(node.args) not in (wanted := MATH[node.text]):
        hint = "For the natural logarithm, write `math.ln`." if node.text == "math.log" else ""
        raise StatementError(
            f"`{node.text}` takes {wanted[0]} arguments" + " or more" * (len(wanted) > 1), node.column, hint
        )


def _is_prime(n: int) -> bool:
    if n < 2 or any(n % small == 0 for small in _WITNESSES):
        return n in _WITNESSES
    if n > _MAX_PRIME:
        raise TooLarge("math.prime takes numbers of up to 24 digits")
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return all(
        pow(base, odd, n) == 1 or any(pow(base, odd << k, n) == n - 1 for k in range(twos)) for base in _WITNESSES
    )


def _factorial(n: int) -> int | None:
    if n > MAX_FACTORIAL:
        raise TooLarge(f"math.factorial takes numbers up to {MAX_FACTORIAL:,}")
    return math.factorial(n) if n >= 0 else None


def _choose(n: int, k: int) -> int | None:
    if min(k, n - k) * n.bit_length() > MAX_BITS:
        raise TooLarge(f"math.choose would have more than {MAX_BITS:,} bits")
    return None if n < 0 or k < 0 else math.comb(n, k)


_OF_WHOLE_NUMBERS: dict[str, Callable[..., int | bool | None]] = {
    "math.gcd": math.gcd,
    "math.lcm": math.lcm,
    "math.factorial": _factorial,
    "math.choose": _choose,
    "math.prime": _is_prime,
}


def divides(divisor: Node, multiple: Node, column: int) -> Node:
    """Only 0 is a multiple of 0. Like `math.gcd`, it has a value for whole numbers only."""

    def is_zero(node: Node) -> Node:
        return compared("=", (node, number(0)), column)

    def otherwise() -> Node:
        remainder = calculated("mod", (multiple, divisor), column)
        return joined("and", (compared("!=", (divisor, number(0)), column), is_zero(remainder)))

    if is_bare(divisor) and not divisor.value:
        holds = is_zero(multiple)
    else:
        holds = joined("or", (joined("and", (is_zero(divisor), is_zero(multiple))), otherwise()))
    are_whole = joined("and", (is_whole(divisor), is_whole(multiple)))
    return provided(joined("and", (are_whole, holds)), are_whole)


def _as_root(node: Node) -> tuple[Fraction, int] | None:
    """The r and k for which a positive number is the k-th root of r. For `2 * sqrt(2)` they are 8 and 2."""
    if is_bare(node):
        return (node.value, 1) if node.value > 0 else None
    base = _as_root(node.args[0]) if node.op in ("sqrt", "^", "*", "/") else None
    if base is None:
        return None
    (r, k), last = base, node.args[-1]
    if node.op == "sqrt":
        return r, 2 * k
    if node.op == "^":
        is_small = is_bare(last) and abs(last.value.numerator) * _bits(r) <= MAX_BITS
        return (r**last.value.numerator, k * last.value.denominator) if is_small else None
    if (other := _as_root(last)) is None or _bits(r) * other[1] + _bits(other[0]) * k > MAX_BITS:
        return None
    return r ** other[1] * other[0] ** (k if node.op == "*" else -k), k * other[1]


def _bits(x: Fraction) -> int:
    return max(x.numerator.bit_length(), x.denominator.bit_length())


def _rational_logarithm(x: Fraction, base: Fraction) -> Fraction | None:
    """If base^(p/q) is x, then q is less than the bits of the base."""
    top, bottom, size = irrationals.ln(Bounds(x, x)), irrationals.ln(Bounds(base, base)), _bits(base)
    if not (bounds := top and bottom and irrationals.quotient(top, bottom)):
        return None
    guess = bounds.low.limit_denominator(min(size, 1000))
    if not bounds.low <= guess <= bounds.high or abs(guess.numerator) * size > 8 * MAX_BITS:
        return None
    return guess if base**guess.numerator == x**guess.denominator else None


class Mathematics:
    """`bounds` are those of the irrational values that have been named. A function gives None where it has no value."""

    def __init__(self) -> None:
        self.bounds: dict[str, Bounds] = {}
        self._inverses: dict[tuple[str, str], Node] = {}

    def applied(self, name: str, args: Sequence[Node], column: int) -> Node | None:
        """The arguments have no names but those in `bounds`."""
        if name in _OF_WHOLE_NUMBERS:
            if not all(map(is_bare, args)):
                raise Undecided(f"{name} takes whole numbers whose values are known")
            if any(arg.value.denominator > 1 for arg in args):
                return None
            found = _OF_WHOLE_NUMBERS[name](*(arg.value.numerator for arg in args))
            return None if found is None else truth(found) if isinstance(found, bool) else number(found, column)
        if name == "math.pi":
            return self._named(name, irrationals.pi(), column)
        if name == "math.log":
            return self._logarithm(args[0], args[1], column)
        if name == "math.ln":
            return self._ln(args[0], column)
        return self._exp(args[0] if args else number(1), column)

    def is_irrational(self, node: Node) -> bool:
        return bool(self.bounds) and any(part.text in self.bounds for part in parts(node))

    def by_bounds(self, formula: Node) -> Node:
        """The formula, with each comparison decided whose sides have bounds that lie apart."""
        if formula.op == "not":
            return negated(self.by_bounds(formula.args[0]))
        if formula.op in ("and", "or"):
            return joined(formula.op, map(self.by_bounds, formula.args))
        if formula.op in COMPARISONS:
            left, right = (bounds_of(side, self.bounds) for side in formula.args)
            if left and right and (left.high < right.low or right.high < left.low):
                return compared(formula.op, (number(left.low), number(right.low)), formula.column)
        return formula

    def beyond_linear(self, node: Node) -> Node | None:
        """A power, product or quotient of irrational values, as one name. No search could work it out from theirs."""
        if node.op in ("^", "sqrt") and (power := self._inverses.get(("math.ln", node.args[0].text))):
            exponent = calculated("*", (power, (*node.args, number(Fraction(1, 2)))[1]), node.column)
            return self._exp(exponent, node.column) if bounds_of(exponent, self.bounds) else None
        bounds = bounds_of(node, self.bounds)
        return self._named(spelling(node), bounds, node.column) if bounds else None

    def _named(self, name: str, bounds: Bounds, column: int) -> Node:
        self.bounds[name] = bounds
        return Node("name", (), name, column, fixed=True)

    def _of(self, node: Node) -> Bounds:
        if (bounds := bounds_of(node, self.bounds)) is None:
            raise Undecided("an exponential or a logarithm takes a bare number whose value is known")
        return bounds

    def _exp(self, x: Node, column: int) -> Node:
        if (bounds := self._of(x)) == _ZERO:
            return number(1, column)
        if inverse := self._inverses.get(("math.exp", x.text)):
            return inverse
        found = self._named(f"math.exp({spelling(x)})", irrationals.exp(bounds), column)
        self._inverses["math.ln", found.text] = x
        return found

    def _natural_logarithm(self, x: Node) -> Bounds | None:
        bounds = self._of(x)
        if bounds.low <= 0 < bounds.high:
            raise Undecided("the argument of a logarithm is too near 0")
        return irrationals.ln(bounds)

    def _ln(self, x: Node, column: int) -> Node | None:
        if inverse := self._inverses.get(("math.ln", x.text)):
            return inverse
        if (bounds := self._natural_logarithm(x)) is None or bounds == _ZERO:
            return bounds and number(0, column)
        found = self._named(f"math.ln({spelling(x)})", bounds, column)
        self._inverses["math.exp", found.text] = x
        return found

    def _logarithm(self, x: Node, base: Node, column: int) -> Node | None:
        top, bottom = self._natural_logarithm(x), self._natural_logarithm(base)
        if top is None or bottom is None or bottom == _ZERO:
            return None
        if (of := _as_root(x)) and (to := _as_root(base)):
            if to[0] == 1:
                return None
            if (exact := _rational_logarithm(of[0], to[0])) is not None:
                return number(exact * to[1] / of[1], column)
        if (power := self._inverses.get(("math.ln", base.text))) and (natural := self._ln(x, column)):
            return calculated("/", (natural, power), column)
        if (bounds := irrationals.quotient(top, bottom)) is None:
            raise Undecided("the base of a logarithm is too near 1")
        return self._named(f"math.log({spelling(x)}, {spelling(base)})", bounds, column)
