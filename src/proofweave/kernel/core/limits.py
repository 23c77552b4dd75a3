"""Bounds on the kernel's own work, whatever a case or a record claims."""

from collections.abc import Callable

MAX_BITS = 200_000
_BETWEEN_LOOKS = 256


class Undecided(Exception):
    """A question cannot be settled. The message says why."""

    about: tuple[str, ...] = ()
    """The ids of the facts whose consistency it was, if it was that."""


class TooLarge(Undecided):
    """A computation passed its fixed size. This happens at the same point on every machine."""


class OutOfTime(Exception):
    """The wall-clock budget is spent. The message says on what."""


class BadCertificate(Exception):
    """A certificate does not show what it is offered for."""


MALFORMED = (BadCertificate, LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)
"""All that checking a damaged certificate can raise."""


class Fuel:
    """Counts work down from `amount`, and looks at the clock now and then. `what` names the work in messages."""

    __slots__ = ("amount", "expired", "left", "next_look", "what")

    def __init__(self, amount: int, what: str, expired: Callable[[], bool]) -> None:
        self.amount, self.what, self.expired = amount, what, expired
        self.left = amount
        self.next_look = max(amount - _BETWEEN_LOOKS, 0)

    def burn(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < self.next_look:
            if self.left < 0:
                raise TooLarge(f"{self.what} takes more than {self.amount:,} operations")
            if self.expired():
                raise OutOfTime(self.what)
            self.next_look = max(self.left - _BETWEEN_LOOKS, 0)
