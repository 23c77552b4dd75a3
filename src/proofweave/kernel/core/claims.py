"""Finds the logic for a claim, and has it checked. What comes of it is only a proposal, until the gate admits it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from proofweave.kernel.core.basis import join
from proofweave.kernel.core.build import conjoin, negate
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Claim, Logic
from proofweave.kernel.core.outcome import Outcome, ancestry
from proofweave.kernel.core.refutations import Countermodel, has_veto, refuted
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Fact, Step
from proofweave.kernel.core.terms import (
    TRUE,
    App,
    AtMost,
    Term,
    Top,
    applications,
    conjuncts,
    is_atom,
    signature,
    unsigned,
)  # fmt: skip
from proofweave.kernel.core.world import World

_WORST_FIRST = ("contradicted", "conflict", "defeated", "unsupported", "tie", "unknown", "solver_error")
_UNDEFINED = "It divides by something that may be zero, or takes a root or power that may not exist."


class Proposal(NamedTuple):
    """A claim, or one conjunct of it, with the logic that checked it and what that made of it."""

    formula: Term
    logic: Logic
    outcome: Outcome


def propose(logics: Logics, step: Step, cited: Sequence[Fact]) -> list[Proposal]:
    """Raises `Undecided` if a question on which the outcome turns stays open."""
    sentence, facts = step.sentence, logics.world.facts
    claim = Claim(sentence.formula, step, cited)
    first = next((logic for logic in logics.known if logic.goes_first and logic.name == step.logic), None)
    if first and sentence.kind == "formula":
        outcome = first.check(logics, claim._replace(formula=conjoin((sentence.defined, sentence.formula))))
        if outcome.stands:
            return [Proposal(claim.formula, first, outcome)]
    guards: tuple[Fact, ...] = ()
    if sentence.defined is not TRUE:
        safe = facts.prove(sentence.defined, cited)
        if safe.uses is None:
            facts.note_countermodel(sentence.defined)
            trace = Countermodel(safe.countermodel, sentence.defined)
            return [
                Proposal(
                    claim.formula, logics.classical, Outcome("unsupported", sentence.logic, _UNDEFINED, trace=trace)
                )
            ]
        guards = safe.uses
    if sentence.kind != "formula":
        # A `let` needs no more. Whether a `possible` fits every logic is for the gate to find out.
        return [Proposal(claim.formula, logics.classical, Outcome("verified", sentence.logic, uses=guards))]
    proposals = _by_its_logic(logics, claim, step)
    last = proposals[-1]
    if guards and last.outcome.status == "verified":
        proposals[-1] = last._replace(outcome=replace(last.outcome, uses=(*last.outcome.uses, *guards)))
    return proposals


def _by_its_logic(logics: Logics, claim: Claim, step: Step) -> list[Proposal]:
    """The classical facts decide if they prove the claim, or refute it with a veto. No second logic is ever tried."""
    classical = logics.classical.check(logics, claim)
    if classical.status == "verified" and (logics.in_play or classical.basis.defeasible):
        classical = replace(classical, uses=_firmest(logics.world, claim, classical.uses))
    decided = classical.status == "verified" or has_veto(logics.world.problem, classical)
    if decided or not logics.in_play or (step.logic and not logics.route(claim.formula, step.logic)):
        return [Proposal(claim.formula, logics.classical, classical)]
    if classical.status == "contradicted":
        return [Proposal(claim.formula, logics.classical, _despite(logics, claim, step, classical))]
    proposals = _part_by_part(logics, claim, step, classical)
    if all(one.outcome.logic != "abduction" for one in proposals) and (
        broken := _breaking(logics.world, claim.formula)
    ):
        refutation = refuted(logics.world, step, broken, "lp")
        if all(one.outcome.stands for one in proposals) and not has_veto(logics.world.problem, refutation):
            refutation = _conflicting(refutation, together(proposals).logic)
        return [Proposal(claim.formula, logics.classical, refutation)]
    return proposals


def _firmest(world: World, claim: Claim, uses: tuple[Fact, ...]) -> tuple[Fact, ...]:
    """The firmest grounds for a proved claim: none for a tautology, else strict facts if they suffice, else `uses`.

    The firmer the grounds, the less can be set against the claim.
    """
    is_compound = not isinstance(unsigned(claim.formula), App | AtMost | Top)
    if is_compound and world.oracle.try_refuting([negate(claim.formula)]) is not None:
        return ()
    if any(fact.basis.defeasible and fact not in claim.cited for fact in uses):
        with suppress(Undecided):
            return world.facts.strictly(claim.formula, uses)
    return uses


def _part_by_part(logics: Logics, claim: Claim, step: Step, unproved: Outcome) -> list[Proposal]:
    cited = {fact.logic for fact in claim.cited if fact.origin == "premise"}
    proposals = []
    for part in conjuncts(claim.formula):
        uses, countermodel = logics.world.facts.prove(part, claim.cited)
        if uses is not None:
            proposals.append(Proposal(part, logics.classical, Outcome("verified", "", uses=uses)))
        elif logic := logics.route(part, step.logic, cited):
            proposals.append(Proposal(part, logic, _in_logic(logics, logic, part)))
        else:
            proposals.append(
                Proposal(part, logics.classical, replace(unproved, trace=Countermodel(countermodel, part)))
            )
    return proposals


def _in_logic(logics: Logics, logic: Logic, formula: Term) -> Outcome:
    outcome = logic.check(logics, Claim(formula))
    if outcome.status == "unsupported" and (opposite := logics.opposite(logic, formula)):
        return replace(opposite, status="contradicted", message="The opposite holds.", trace=outcome.trace)
    return outcome


def _despite(logics: Logics, claim: Claim, step: Step, refutation: Outcome) -> Outcome:
    """The outcome of a claim that is refuted without a veto.

    It is a conflict if the claim's own logic supports it, at least once the refuting formulas are left out. Otherwise
    the refutation stands.
    """
    logic = logics.route(claim.formula, step.logic)
    if logic and logic.holds(logics, claim.formula):
        return _conflicting(refutation, logic.name)
    # Atoms stay, and so do equations and comparisons: they say what the terms are.
    formulas = (fact for fact in ancestry(refutation.uses) if not is_atom(fact.term))
    opposed = {fact for fact in formulas if any(map(is_atom, applications(fact.term)))}
    unproved = replace(refutation, status="unsupported")
    outcome = together(_part_by_part(logics.over(logics.world.without(opposed)), claim, step, unproved))
    return _conflicting(refutation, outcome.logic) if outcome.stands and outcome.logic else refutation


def _conflicting(refutation: Outcome, logic: str) -> Outcome:
    message = f"The logic {logic} supports it, and {refutation.logic} its negation. {refutation.message}"
    return replace(refutation, status="conflict", logic=logic, message=message)


def _breaking(world: World, claim: Term) -> tuple[Fact, ...]:
    """A constraint without `not` that the claim would break, and the facts with which it would."""
    book = world.book
    constraints = {premise.fact for premise in book.strict_rules if not premise.sentence.rules[0].heads}
    if not constraints or book.vocabulary.keys().isdisjoint(signature(claim).symbols):
        return ()
    conflict = world.strictly_against(claim)
    return conflict if constraints.intersection(conflict) else ()


def together(proposals: Sequence[Proposal]) -> Outcome:
    """The outcome of a conjunction: its worst part, or else all that its parts rest on."""
    parts = [proposal.outcome for proposal in proposals]
    if len(parts) == 1:
        return parts[0]
    failed = [part for part in parts if part.status != "verified"]
    if failed:
        return min(failed, key=lambda part: _WORST_FIRST.index(part.status))
    return replace(
        next((part for part in parts if part.logic), parts[0]),
        uses=tuple(fact for part in parts for fact in part.uses),
        takes=join(part.takes for part in parts),
        commitments=tuple(formula for part in parts for formula in part.commitments),
        absent=tuple(atom for part in parts for atom in part.absent),
        confined=next((part.confined for part in parts if part.confined), ""),
    )
