"""The `math.` names. A rational value is computed, and an irrational one becomes a name between two bounds."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from proofweave.expansion import irrationals
from proofweave.expansion.constants import calculated, compared, is_bare, joined, number, spelling, truth
from proofweave.expansion.irrationals import Bounds, bounds_of
from proofweave.kernel.core.limits import MAX_BITS, TooLarge, Undecided
from proofweave.syntax.names import MATH
from proofweave.syntax.tree import Node, StatementError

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
    """Only 0 is a multiple of 0."""

    def is_zero(node: Node) -> Node:
        return compared("=", (node, number(0)), column)

    def otherwise() -> Node:
        remainder = calculated("mod", (multiple, divisor), column)
        return joined("and", (compared("!=", (divisor, number(0)), column), is_zero(remainder)))

    if is_bare(divisor) and not divisor.value:
        return is_zero(multiple)
    return joined("or", (joined("and", (is_zero(divisor), is_zero(multiple))), otherwise()))


def _rational_logarithm(x: Fraction, base: Fraction, bounds: Bounds) -> Fraction | None:
    """If base^(p/q) is x, then q is less than the bits of the base."""
    size = max(base.numerator.bit_length(), base.denominator.bit_length())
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
        return bool(self.bounds) and any(part.text in self.bounds for part in node.walk())

    def beyond_linear(self, node: Node) -> Node | None:
        """A power, product or quotient of irrational values, as one name. No search could work it out from theirs."""
        if node.op == "^" and (power := self._inverses.get(("math.ln", node.args[0].text))):
            exponent = calculated("*", (power, node.args[1]), node.column)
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
        if (power := self._inverses.get(("math.ln", base.text))) and (natural := self._ln(x, column)):
            return calculated("/", (natural, power), column)
        if (bounds := irrationals.quotient(top, bottom)) is None:
            raise Undecided("the base of a logarithm is too near 1")
        exact = _rational_logarithm(x.value, base.value, bounds) if is_bare(x) and is_bare(base) else None
        if exact is not None:
            return number(exact, column)
        return self._named(f"math.log({spelling(x)}, {spelling(base)})", bounds, column)
