"""Finds a cheapest stable model of a ground program: by branch and bound if it is small, or else with clingo."""

from collections.abc import Sequence

from proofweave.engines.budget import GAVE_UP, Budget
from proofweave.engines.outside import MAX_SHOWN_INPUT, consult
from proofweave.kernel.certificates.obligations import Answer, Open, StableModel
from proofweave.kernel.certificates.stable import Clause, Program
from proofweave.kernel.core.limits import Fuel

QUICK_FUEL = 200_000


def search(program: Program, budget: Budget, amount: int = QUICK_FUEL) -> Answer | None:
    """None if it takes more than `amount` of fuel."""
    fuel = budget.fuel(amount, 0.4)
    try:
        atoms, parts = program.split(fuel)
        for part in parts:
            if (best := _cheapest(part, fuel)) is None:
                return Answer("search", StableModel(None))
            atoms |= best
    except GAVE_UP:
        return None
    return Answer("search", StableModel(frozenset(atoms)))


def _cheapest(program: Program, fuel: Fuel) -> frozenset[int] | None:
    best = program.model_below(None, fuel)
    while best is not None and program.costs:
        cheaper = program.model_below(program.cost(best), fuel)
        if cheaper is None:
            break
        best = cheaper
    return best


def ask_clingo(program: Program, budget: Budget) -> Answer:
    if any(sum(weight for _, weight in level) >= 1 << 31 for level in program.costs):
        return Answer("clingo", Open(), note="the costs span more digits than clingo can compare")
    task = {"clauses": program.clauses, "costs": program.costs}
    return consult("clingo", task, listing(program.clauses), budget, 0.5, _read)


def _read(atoms: list[int] | None) -> Answer:
    return Answer("clingo", StableModel(None if atoms is None else frozenset(atoms)))


def listing(clauses: Sequence[Clause]) -> str:
    """A ground program as text, for the record only."""
    return " ".join(map(_rule, clauses[: MAX_SHOWN_INPUT // 4]))


def _rule(clause: Clause) -> str:
    body = ", ".join([*(f"a{atom}" for atom in clause.positive), *(f"not a{atom}" for atom in clause.negative)])
    if not clause.head:
        return f" :- {body}."
    head = f"{{a{clause.head}}}" if clause.free else f"a{clause.head}"
    return f"{head} :- {body}." if body else f"{head}."
