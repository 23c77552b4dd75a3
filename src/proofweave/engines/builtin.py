"""The search that needs no outside engine, and so no other process."""

from collections.abc import Sequence
from typing import Literal, assert_never

from proofweave.engines import fragments, probability, rules
from proofweave.engines.budget import Budget
from proofweave.engines.classical import attempts
from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.obligations import (
    CIRCUIT_FUEL,
    SEARCH_FUEL,
    Answer,
    Obligation,
    Open,
    Satisfiable,
    Theorem,
)
from proofweave.kernel.certificates.stable import Program
from proofweave.kernel.core.terms import Term


def _without_z3(formulas: Sequence[Term], budget: Budget) -> Answer | None:
    return attempts.moderate(formulas, budget) or attempts.thorough(formulas, budget)


def search(obligation: Obligation, deadline: float, effort: Literal["quick", "full"] = "full") -> Answer:
    """An answer with a certificate, or an open one. A `quick` search makes only the first, cheapest attempt."""
    budget, full = Budget(deadline), effort == "full"
    match obligation:
        case Satisfiable(formulas):
            if not full or obligation.effort != "full":
                return fragments.quickly(formulas, budget) or attempts.UNSETTLED
            answer = fragments.decide(formulas, budget, _without_z3)
        case Program():
            answer = rules.search(obligation, budget, SEARCH_FUEL if full else rules.QUICK_FUEL)
        case Lottery():
            answer = probability.search(obligation, budget, CIRCUIT_FUEL if full else probability.QUICK_FUEL)
        case Theorem():
            return Answer("search", Open(), note="only Lean can prove it")
        case _:
            assert_never(obligation)
    return answer or Answer("search", Open(), note="the built-in search did not settle it")
