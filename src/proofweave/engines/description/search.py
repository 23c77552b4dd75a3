"""Decides formulas of ALC by the tableau. Where others are mixed in, the classical search may have to finish."""

from collections.abc import Sequence
from contextlib import suppress

from proofweave.engines.budget import GAVE_UP, Budget
from proofweave.engines.classical.attempts import ENGINE, Search
from proofweave.engines.classical.proposals import Witnesses
from proofweave.engines.classical.search import Effort, confirm
from proofweave.engines.description.proofs import refutation_of
from proofweave.engines.description.shapes import has_restriction, is_axiom, is_covered
from proofweave.engines.description.tableau import Tableau
from proofweave.kernel.certificates.obligations import Answer
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.locality import Index, Valuation
from proofweave.kernel.core.statements import Sentence
from proofweave.kernel.core.terms import Forall, Term, conjuncts, signature

_MANY_AXIOMS = 40
_FUEL_EACH = 300


def takes(formulas: Sequence[Term]) -> bool:
    """Those with a role under an axiom, on which instantiation may never end, and large terminologies."""
    axioms = [formula for formula in formulas if isinstance(formula, Forall) and is_axiom(formula)]
    return len(axioms) >= _MANY_AXIOMS or any(map(has_restriction, axioms))


def decide(formulas: Sequence[Term], budget: Budget, classical: Search, fuel: int) -> Answer | None:
    kept = _module(formulas) if len(formulas) >= _MANY_AXIOMS else range(len(formulas))
    module, answer = [formulas[index] for index in kept], None
    with suppress(*GAVE_UP):
        answer = by_tableau(module, budget.fuel(fuel + _FUEL_EACH * len(module), 0.6))
    answer = answer or classical(module, budget)
    return answer and answer._replace(uses=tuple(kept[index] for index in answer.uses))


def _module(formulas: Sequence[Term]) -> list[int]:
    """The indexes of all but the axioms that hold if the classes and roles which only they mention are empty.

    A model has no table for what its formulas do not mention, so one of the module is one of them all.
    """
    axioms = {str(n): Sentence("formula", "", one) for n, one in enumerate(formulas) if is_axiom(one)}
    names = {name for one in formulas if not is_axiom(one) for name in signature(one).names}
    kept = Index(axioms, [Valuation((), {})]).module(names).kept
    return [n for n in range(len(formulas)) if str(n) in kept or str(n) not in axioms]


def by_tableau(formulas: Sequence[Term], fuel: Fuel) -> Answer:
    """Raises `Undecided` if the fuel is spent, or the model found breaks a formula that is outside ALC."""
    parts = {part: index for index, formula in reversed(list(enumerate(formulas))) for part in conjuncts(formula)}
    ordered = sorted(parts, key=parts.__getitem__)
    axioms = [part for part in ordered if isinstance(part, Forall) and is_axiom(part)]
    facts = [part for part in ordered if not is_axiom(part)]
    tableau = Tableau(facts, axioms, Witnesses(formulas), fuel)
    if not tableau.is_satisfiable():
        refutation, used = refutation_of(tableau)
        return Answer(ENGINE, refutation, tuple(sorted({parts[part] for part in used})))
    model = tableau.model()
    return Answer(ENGINE, model if all(map(is_covered, facts)) else confirm(formulas, model, Effort(fuel, 3, 12)))
