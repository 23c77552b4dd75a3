"""Sends formulas to the search that is made for their kind, if there is one, and otherwise to the classical search."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from proofweave.engines import schedule
from proofweave.engines.budget import Budget
from proofweave.engines.classical import attempts
from proofweave.engines.classical.attempts import Search
from proofweave.engines.description import search as description
from proofweave.engines.modal import search as modal
from proofweave.kernel.certificates.obligations import Answer
from proofweave.kernel.core.terms import Term


class Fragment(NamedTuple):
    """`takes` is asked about every question, so it must be cheap.

    `decide` is given the classical search to call on, and the most operations that it may spend itself. It gives None
    only if that search did, so that a stronger one is tried.
    """

    takes: Callable[[Sequence[Term]], bool]
    decide: Callable[[Sequence[Term], Budget, Search, int], Answer | None]


FRAGMENTS = (
    Fragment(modal.takes, modal.decide),
    Fragment(schedule.takes, schedule.decide),
    Fragment(description.takes, description.decide),
)
QUICK_FUEL, FULL_FUEL = 60_000, 10_000_000


def decide(formulas: Sequence[Term], budget: Budget, classical: Search, fuel: int = FULL_FUEL) -> Answer | None:
    return _among(FRAGMENTS, classical, fuel, formulas, budget)


def _among(
    fragments: Sequence[Fragment], classical: Search, fuel: int, formulas: Sequence[Term], budget: Budget
) -> Answer | None:
    """What a fragment leaves to the classical search is first offered to the later fragments."""
    for later, fragment in enumerate(fragments, 1):
        if fragment.takes(formulas):
            return fragment.decide(formulas, budget, partial(_among, fragments[later:], classical, fuel), fuel)
    return classical(formulas, budget)


def quickly(formulas: Sequence[Term], budget: Budget) -> Answer | None:
    return decide(formulas, budget, attempts.quick, QUICK_FUEL)
