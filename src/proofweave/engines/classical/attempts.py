"""How hard the built-in search tries. Each attempt gives None if it does not settle the question."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from proofweave.engines.budget import GAVE_UP, Budget
from proofweave.engines.classical.chase import chased
from proofweave.engines.classical.finite import small_model
from proofweave.engines.classical.search import Effort, Refuted, search
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.certificates.obligations import Answer, Open
from proofweave.kernel.certificates.recursion import without_definitions
from proofweave.kernel.core.terms import And, AtMost, Iff, Ite, Term, conjuncts, subterms, unsigned

Search = Callable[[Sequence[Term], Budget], Answer | None]

ENGINE = "search"
UNSETTLED = Answer(ENGINE, Open(), note="a quick search did not settle it")
_LEAST_CHOICES = 12
_FINITE_FUEL = 8_000_000


def quick(formulas: Sequence[Term], budget: Budget) -> Answer | None:
    return _by_its_kind(formulas, budget, 0)


def _has_many_choices(formulas: Sequence[Term]) -> bool:
    """Whether there are enough alternatives to outrun the general search, which starts afresh after each."""
    parts = [part for formula in formulas for part in conjuncts(formula)]
    choices = sum(isinstance(unsigned(part), And | Iff) for part in parts)
    if choices < _LEAST_CHOICES:
        choices += sum(isinstance(x, Ite) for x in subterms(*(x for x in parts if isinstance(unsigned(x), AtMost))))
    return choices >= _LEAST_CHOICES


def _by_its_kind(formulas: Sequence[Term], budget: Budget, most: int) -> Answer | None:
    """Where every unknown has few values, the search of finite problems may burn `most` fuel."""
    little, is_finite = 40_000 + 600 * len(formulas), False
    if _has_many_choices(formulas):
        from proofweave.engines.classical.finite_domains import FiniteSearch

        with suppress(*GAVE_UP):
            finite = FiniteSearch(formulas, budget.fuel(max(little, most), 0.2))
            is_finite = True
            return _answer(finite.solve(budget.fuel(max(little, most) if finite.is_small else little, 0.4)))
    return None if is_finite and not most else _general(formulas, budget)


def _general(formulas: Sequence[Term], budget: Budget) -> Answer | None:
    """No finite table satisfies a definition by recursion, so a model of the other formulas is looked for first."""
    rest = without_definitions(formulas)
    if len(rest) < len(formulas):
        answer = _shallow(rest, budget)
        if answer and isinstance(answer.certificate, Interpretation):
            return Answer(ENGINE, replace(answer.certificate, recursive=True))
    return _shallow(formulas, budget)


def moderate(formulas: Sequence[Term], budget: Budget) -> Answer | None:
    """All that is worth trying before an outside solver is started."""
    with suppress(*GAVE_UP):
        if model := chased(formulas, budget.fuel(20_000 + 100 * len(formulas), 0.3)):
            return Answer(ENGINE, model)
    if answer := _by_its_kind(formulas, budget, _FINITE_FUEL):
        return answer
    with suppress(*GAVE_UP):
        if model := small_model(formulas, Effort(budget.fuel(60_000 + 600 * len(formulas), 0.2), 3, 12)):
            return Answer(ENGINE, model)
    return None


def thorough(formulas: Sequence[Term], budget: Budget) -> Answer | None:
    return _attempt(formulas, Effort(budget.fuel(1_500_000, 0.4), 12, 40))


def _shallow(formulas: Sequence[Term], budget: Budget) -> Answer | None:
    return _attempt(formulas, Effort(budget.fuel(40_000 + 600 * len(formulas), 0.4), 3, 12))


def _attempt(formulas: Sequence[Term], effort: Effort) -> Answer | None:
    try:
        return _answer(search(formulas, effort))
    except GAVE_UP:
        return None


def _answer(found: Interpretation | Refuted) -> Answer:
    if isinstance(found, Interpretation):
        return Answer(ENGINE, found)
    return Answer(ENGINE, found.refutation, found.uses)
