"""The outcomes that the classical facts give a claim which fails."""

from collections.abc import Sequence
from typing import NamedTuple

from proofweave.kernel.certificates.model import Model
from proofweave.kernel.core.outcome import Outcome, listing, roots
from proofweave.kernel.core.statements import CLASSICAL, Fact, Problem, Step
from proofweave.kernel.core.terms import Term
from proofweave.kernel.core.world import World


class Countermodel(NamedTuple):
    """The trace of a formula that does not follow. The model is None if only a solver says that there is one."""

    model: Model | None
    formula: Term


class Refuted(NamedTuple):
    """The trace of a claim that these facts refute."""

    facts: Sequence[Fact]


class Clash(NamedTuple):
    """The trace of a claim whose commitments cannot hold together with these facts."""

    facts: Sequence[Fact]


def logic_of(step: Step, uses: Sequence[Fact]) -> str:
    """The logic that did the work in a classical proof or refutation."""
    if step.sentence.queries and any(fact.logic == "probability" for fact in uses):
        return "probability"
    if uses and all(fact.origin == "derived" and fact.logic == "lp" for fact in uses):
        return "lp"
    involved = (fact.logic for fact in uses if fact.origin != "step" and fact.logic in CLASSICAL)
    return max([step.sentence.logic, *involved], key=CLASSICAL.index)


def refuted(world: World, step: Step, uses: tuple[Fact, ...], logic: str = "") -> Outcome:
    names = world.problem.in_order(roots(uses))
    message = f"It is refuted by {listing(names)}." if names else "It is false in itself."
    return Outcome("contradicted", logic or logic_of(step, uses), message, uses, trace=Refuted(uses))


def has_veto(problem: Problem, outcome: Outcome) -> bool:
    """Whether it is a strict refutation, by a logic that the policy lets overrule the others."""
    return outcome.status == "contradicted" and overrules(problem, outcome)


def overrules(problem: Problem, outcome: Outcome) -> bool:
    return outcome.basis.strict and (problem.veto is None or outcome.logic in problem.veto)
