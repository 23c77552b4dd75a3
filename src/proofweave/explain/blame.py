"""Where the fault of a failing run lies, if a premise that was left out would have let it get further."""

from dataclasses import replace

from proofweave.explain.conflicts import least_conflict, shrunk
from proofweave.kernel.core.outcome import listing
from proofweave.kernel.core.repairs import dilemmas
from proofweave.kernel.core.run import Premises, Run, Runner
from proofweave.kernel.core.statements import GOAL, Premise
from proofweave.kernel.core.status import OPEN
from proofweave.kernel.core.weighing import Judge

_MAX_ALTERNATIVES = 64


def _consistent(runner: Runner, premises: Premises, spare: Premises) -> list[Premise]:
    """`premises` without as many of `spare`, last first, as it takes to end their conflicts, if that can."""
    kept = list(premises)
    while conflict := runner.conflict(kept):
        least = least_conflict(runner, kept, conflict)
        culprit = next((premise for premise in reversed(spare) if premise in least), None)
        if culprit is None:
            break
        kept.remove(culprit)
    return kept


def _first_failure(run: Run) -> str:
    return next(fault.at for fault in run.faults if fault.position == run.reach)


def why_it_gives_way(premise: Premise, conflict: Premises) -> str:
    return f"it gives way to {listing(other.id for other in conflict if other is not premise) or 'itself'}"


def given_way(judge: Judge, run: Run) -> Run:
    """`defeated`, if the step needs defeasible premises that gave way."""
    runner, losers = judge.runner, list(run.given_way)
    for wanted in [*([loser] for loser in losers), losers][-_MAX_ALTERNATIVES:]:
        reach = max((runner.run(premises).reach for premises in _restoring(runner, run.premises, wanted)), default=-1)
        if reach > run.reach:
            conflict = least_conflict(runner, runner.problem.premises, run.given_way[wanted[0]])
            message = f"It needs {wanted[0].id}, which is defeasible, and {why_it_gives_way(wanted[0], conflict)}."
            involves = sorted({wanted[0].id, *(premise.id for premise in conflict)})
            return run.blaming(_first_failure(run), "defeated", message, reach, involves=involves)
    return run


def _restoring(runner: Runner, kept: Premises, wanted: Premises) -> list[Premises]:
    """The ways to have `wanted` back, at the cost of whichever of the `kept` premises stand against them."""
    if runner.conflict(wanted) is not None:
        return []
    found = list(dilemmas(runner, wanted, kept))
    losers = {premise for dilemma in found for premise in dilemma.losers}
    rest = [premise for premise in kept if premise not in losers]
    options = [option for dilemma in found for option in dilemma.options][:_MAX_ALTERNATIVES]
    return [runner.merged(wanted, rest, option) for option in options or [[]]]


def mixed_labels(judge: Judge, run: Run, premises: Premises) -> Run:
    """`inadmissible_label`, if the step needs premises of different contexts or periods."""
    runner = judge.runner

    def reach(chosen: Premises) -> int:
        mixing = runner.run(chosen)
        return replace(mixing, faults=[fault for fault in mixing.faults if fault.kind != "inadmissible_label"]).reach

    others = [premise for premise in premises if premise not in run.premises and premise not in run.given_way]
    mixed = _consistent(runner, runner.merged(run.premises, others), others)
    extra = [premise for premise in others if premise in mixed]
    if not extra or reach(mixed) <= run.reach:
        return run
    needed = shrunk(extra, lambda rest: reach(runner.merged(run.premises, rest)) > run.reach) or extra
    message = f"{needed[0].id} shares no context or period with the other premises that the step needs."
    return run.blaming(needed[0].id, "inadmissible_label", message, reach(mixed))


class SetAside:
    """Blames the premise that a failing step needs. A step that fails even with the assumptions granted comes first."""

    def __init__(self, judge: Judge, run: Run) -> None:
        premises = judge.problem.premises
        self._judge, self._run = judge, run
        self._admitted = [premise for premise in premises if not premise.aside]
        self._assumptions = [one for one in premises if one.aside and one.aside.kind == "unsupported_premise"]
        self._barred = [one for one in premises if one.aside and one.aside.kind == "inadmissible_label"]

    def _with(self, extra: Premises) -> Run:
        return self._judge.examine(self._judge.runner.merged(self._admitted, extra))

    def _granting(self, extra: Premises) -> tuple[Run, list[Premise]]:
        """The run with as many of `extra` as are consistent, and those."""
        granted = list(extra)
        while (run := self._with(granted)).conflict is not None:
            least = least_conflict(self._judge.runner, run.premises, run.conflict)
            culprit = next((premise for premise in reversed(granted) if premise in least), None)
            if culprit is None:
                break
            granted.remove(culprit)
        return run, granted

    def blamed(self) -> Run:
        run = self._run
        wide, granted = self._granting(self._assumptions) if self._assumptions else (run, [])
        if wide.holds:
            return self._needing(wide, granted, run.reach)
        furthest = max(wide.reach, run.reach)
        for barred in (self._barred, self._barred[::-1]) if self._barred else ():
            wider, more = self._granting([*self._assumptions, *barred])
            if wider.reach > furthest:
                return self._needing(wider, more, furthest)
            if not run.refuted and (mixed := [one for one in wider.faults if one.kind == "inadmissible_label"]):
                return replace(run, faults=[*mixed, *run.faults])
        if wide.reach >= run.reach and any(fault.kind not in OPEN for fault in wide.faults):
            refuted = run.refuted and wide.entailment == "False"
            return replace(wide, refuted=refuted, entailment=run.entailment if refuted == run.refuted else "Unknown")
        return self._needing(wide, granted, run.reach) if wide.reach > run.reach else run

    def _needing(self, wide: Run, granted: Premises, reach: int) -> Run:
        """`wide` gets past `reach` with `granted`. The first of them that it needs for that is to blame."""
        run = self._run
        used = [premise for premise in granted if premise.id in wide.basis.premises]
        enough = used if self._with(used).reach >= wide.reach else granted
        needs = shrunk(enough, lambda rest: self._with(rest).reach >= wide.reach)
        first = shrunk(needs, lambda rest: self._with(rest).reach > reach) or needs
        culprit = next((one for one in first if reach == run.reach or one in self._barred), next(iter(first), None))
        if culprit is None or culprit.aside is None:
            return run
        step = _first_failure(run)
        subject = "The goal" if step == GOAL else step
        message = f"{subject} needs {culprit.id}, which is set aside: {culprit.aside.reason}."
        detail = {"needs": [premise.id for premise in needs]} if wide.holds else {}
        if run.entailment == "False" and wide.entailment != "False":
            run = replace(run, refuted=False, entailment="Unknown")
        return run.blaming(culprit.id, culprit.aside.kind, message, wide.reach, **detail)
