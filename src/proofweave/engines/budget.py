"""Shares one case's time among its questions."""

import time

from proofweave.kernel.core.limits import BadCertificate, Fuel, OutOfTime, Undecided
from proofweave.runtime.stages import expired

GAVE_UP = (Undecided, OutOfTime, RecursionError, BadCertificate)
"""All that a search raises when it cannot go on."""


class Budget:
    """A question gets only a share of the time that is left, so that a hard step leaves some for the rest.

    `deadline` is a reading of `time.monotonic()`. Moving it earlier stops the work that is under way.
    """

    def __init__(self, deadline: float) -> None:
        self.deadline = deadline

    def expired(self) -> bool:
        return expired(self.deadline)

    def share(self, part: float) -> float:
        """That part of the seconds that are left."""
        return max(self.deadline - time.monotonic(), 0.001) * part

    def fuel(self, amount: int, part: float) -> Fuel:
        """Fuel that also runs out after that part of the time."""
        end = time.monotonic() + self.share(part)
        return Fuel(amount, "the search", lambda: expired(min(end, self.deadline)))
