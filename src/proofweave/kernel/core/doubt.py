"""What can still be said of the steps when the premises cannot be shown consistent. It is never support."""

from collections.abc import Collection
from dataclasses import replace

from proofweave.kernel.core.chain import Checked
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.outcome import Outcome, listing
from proofweave.kernel.core.run import Premises, Run, Runner
from proofweave.kernel.core.statements import CLASSICAL, GOAL, Premise
from proofweave.kernel.core.status import Fault
from proofweave.kernel.core.terms import Forall, subterms

_MONOTONIC = (*CLASSICAL, "lp", "lean")


def run_despite(runner: Runner, error: Undecided) -> Run:
    """The run without the premises that `error` is about, and with only the outcomes that those could not change."""
    kept, hard, cause = [one for one in runner.problem.premises if not one.aside], list[Premise](), error
    while more := _suspects(kept, cause):
        kept, hard = [premise for premise in kept if premise not in more], runner.merged(hard, [*more])
        try:
            return _weakened(runner.run(_firm(kept)), [premise.id for premise in hard], error)
        except Undecided as again:
            cause = again
    return Run(faults=[Fault(GOAL, "undecided", f"The premises could not be shown consistent: {error}.")])


def _suspects(premises: Premises, error: Undecided) -> set[Premise]:
    """Of the formulas in question, those with a quantifier go first. With none in question, the rules are too hard."""
    asked = {premise for premise in premises if premise.id in error.about}
    general = {one for one in asked if any(isinstance(part, Forall) for part in subterms(one.sentence.formula))}
    return general or asked or {premise for premise in premises if premise.sentence.rules}


def _firm(premises: Premises) -> Premises:
    """Those that cannot give way and, if there is a choice of context or period, hold in all."""
    scopes = {
        (one.basis.contexts, one.basis.valid_from, one.basis.valid_until) for one in premises if one.basis.is_scoped
    }
    return [one for one in premises if not (one.basis.defeasible or (one.basis.is_scoped and len(scopes) > 1))]


def _weakened(run: Run, hard: list[str], error: Undecided) -> Run:
    if run.conflict is not None:
        return run
    doubt = f"The premises could not be shown consistent with {listing(hard)} among them"
    checked, left_open = list[Checked](), set[str]()
    for one in run.checked:
        if not _is_final(one, left_open):
            left_open.add(one.step.id)
            outcome = Outcome("unknown", one.outcome.logic, f"{doubt}, and the others do not settle it.")
            one = replace(one, outcome=outcome, basis=one.step.basis, sources=[], opinions={})
        checked.append(one)
    faults = [Fault(GOAL, "undecided", f"{doubt}: {error}.", 0, {"involves": hard})]
    faults += [fault for fault in run.faults if fault.at not in left_open]
    refuted = run.refuted and checked[-1].outcome.status == "contradicted"
    return Run(run.premises, None, checked, faults, refuted, undecided=hard)


def _is_final(one: Checked, left_open: Collection[str]) -> bool:
    """Whether it is a strict proof or refutation, which no further premise can take back."""
    step, outcome = one.step, one.outcome
    return (
        outcome.status in ("verified", "contradicted")
        and outcome.basis.strict
        and outcome.logic in _MONOTONIC
        and not (step.bridge or step.sentence.queries or step.sentence.kind == "possible")
        and all(fact.logic in _MONOTONIC and fact.id not in left_open for fact in one.sources)
    )
