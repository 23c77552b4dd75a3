"""Least sets: of premises in conflict, or of premises that a step needs."""

from collections.abc import Callable
from contextlib import suppress

from proofweave.kernel.core.basis import join
from proofweave.kernel.core.build import rewrite
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.run import Premises, Runner
from proofweave.kernel.core.statements import Premise
from proofweave.kernel.core.terms import INT, REAL, App, Term

_MAX_SHRUNK = 60


def shrunk(items: Premises, enough: Callable[[list[Premise]], bool]) -> list[Premise]:
    """Drop, one by one from the last, each item without which the rest are still `enough`."""
    kept = list(items)
    for item in reversed(items[-_MAX_SHRUNK:]):
        rest = [other for other in kept if other is not item]
        with suppress(Undecided):
            if enough(rest):
                kept = rest
    return kept


def least_conflict(runner: Runner, premises: Premises, conflict: Premises) -> list[Premise]:
    """A least part of a conflict among `premises`. An `int` declaration is in it only if whole numbers matter."""
    core = shrunk(conflict, lambda rest: runner.start(rest).conflict is not None)
    declared = join(premise.basis for premise in core).premises - {premise.id for premise in core}
    if declared and len(core) <= _MAX_SHRUNK:
        relaxed = [rewrite(premise.sentence.formula, _as_real) for premise in core]
        if runner.setting.oracle.quickly(relaxed).possible is not False:
            return [premise for premise in premises if premise in core or premise.id in declared]
    return core


def _as_real(term: Term) -> Term:
    return App(term.name, REAL, term.args) if isinstance(term, App) and term.sort == INT else term
