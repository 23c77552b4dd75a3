"""Which premises are in force. Support must not hang on any choice among those that have as good a claim."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Protocol

from proofweave.kernel.core.chain import StepExplainer
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.repairs import Dilemma, dilemmas
from proofweave.kernel.core.run import Premises, Run, Runner
from proofweave.kernel.core.statements import Premise

MAX_GROUPS = 64
_TOO_MANY_GROUPS = "the premises span too many contexts and periods; set the policy's `context` or `as_of`"


class Explainer(StepExplainer, Protocol):
    """Says where the fault of a failing run lies. It is not trusted: see `_blamed`."""

    def least_conflict(self, runner: Runner, premises: Premises, conflict: Premises) -> Premises: ...

    def given_way(self, judge: "Judge", run: Run) -> Run: ...

    def mixed_labels(self, judge: "Judge", run: Run, premises: Premises) -> Run: ...

    def set_aside(self, judge: "Judge", run: Run) -> Run: ...


def _blamed(run: Run, explained: Run) -> Run:
    """An explanation may move a fault, or take back a refutation. It never removes the last fault or adds a claim."""
    weaker = explained.refuted <= run.refuted and explained.entailment in (run.entailment, "Unknown")
    return explained if weaker and not explained.holds else run


def label_groups(premises: Premises) -> list[Premises]:
    """The largest sets of premises that share a context and a day."""
    contexts: list[str | None] = [*sorted({name for premise in premises for name in premise.basis.contexts})]
    days = sorted({premise.basis.valid_from or date.min for premise in premises})
    if len(contexts) < 2 and all(premise.basis.holds_in(None, days[-1]) for premise in premises):
        return [premises]
    contexts = contexts or [None]
    if len(contexts) * len(days) > 16 * MAX_GROUPS:
        raise Undecided(_TOO_MANY_GROUPS)
    groups = ([one for one in premises if one.basis.holds_in(context, day)] for context in contexts for day in days)
    found = {frozenset(group): group for group in groups}
    largest: list[Premises] = [group for key, group in found.items() if not any(key < other for other in found)]
    if len(largest) > MAX_GROUPS:
        raise Undecided(_TOO_MANY_GROUPS)
    return largest


class Judge:
    """Chooses the premises to run the steps on, and tries a run that holds against the other fair choices.

    Choices arise from contexts and periods, from defeasible premises in conflict, and from premises that are set aside.
    """

    def __init__(self, runner: Runner, explainer: Explainer) -> None:
        self.runner, self.problem, self._explainer = runner, runner.problem, explainer

    def weigh(self) -> Run:
        """The run on the admissible premises, once it has been tried against those that were set aside."""
        admitted = [premise for premise in self.problem.premises if not premise.aside]
        run = self.examine(admitted)
        if run.conflict is not None:
            return replace(run, conflict=self._explainer.least_conflict(self.runner, run.premises, run.conflict))
        if len(admitted) == len(self.problem.premises):
            return run
        if not run.holds:
            return _blamed(run, self._explainer.set_aside(self, run))
        return self._against_threats(run, admitted)

    def examine(self, premises: Premises) -> Run:
        """The run in the best of the contexts and periods, which are never mixed."""
        runs = [self._in_group(group) for group in label_groups(premises)]
        if len(runs) == 1 or any(run.conflict is not None for run in runs):
            return min(runs, key=lambda run: run.reach)
        best = max(runs, key=lambda run: (run.reach, run.refuted))
        answers = {run.entailment for run in runs}
        if len(answers - {"Unknown"}) > 1:
            best = replace(best, entailment=None if None in answers else "Unknown", refuted=False)
        if not best.holds:
            return _blamed(best, self._explainer.mixed_labels(self, best, premises))
        doubts = (self._doubt(one, [*runs, *self._under_the_operator(one, premises)]) for one in runs if one.holds)
        return next(filter(None, doubts), best)

    def _under_the_operator(self, run: Run, premises: Premises) -> Iterator[Run]:
        """A case's own context or period cannot choose which of an operator's rules apply to it."""
        if self.problem.imposed:
            own = [premise for premise in (*run.premises, *run.given_way) if not premise.operator]
            for rules in label_groups([premise for premise in premises if premise.operator]):
                yield self._in_group(self.runner.merged(own, rules))

    def _doubt(self, best: Run, others: list[Run]) -> Run | None:
        """`best` with a fault added, if a premise of another context or period counts against it. Otherwise None.

        A run that fails only because it lacks a premise of `best` does not count.
        """
        needed = [premise for premise in best.premises if premise.id in best.basis.premises]
        for run in others:
            outside = [premise for premise in run.premises if premise not in best.premises]
            lacking = [premise for premise in needed if premise not in run.premises]
            if outside and not run.holds and (run.is_opposed or not lacking or self._holds_on_shared(best, run)):
                whose = "operator's" if outside[0].operator else "policy's"
                message = f"It fails where {outside[0].id} applies. Set the {whose} `context` or `as_of` to choose."
                return best.in_doubt([*lacking, *outside][0].id, "inadmissible_label", message)
        return None

    def _holds_on_shared(self, one: Run, other: Run) -> bool:
        """Whether the steps hold on the premises that two runs share. A basis may list more than is needed."""
        return self.runner.run([premise for premise in one.premises if premise in other.premises]).holds

    def giving_way(self, premises: Premises) -> tuple[list[Premise], list[Dilemma]]:
        """The premises that are kept, and the conflicts that cost the others their place.

        Defeasible premises are added rank by rank, the strongest first. All those of a rank that are in a least
        conflict give way.
        """
        kept = [premise for premise in premises if not premise.basis.defeasible]
        soft = [premise for premise in premises if premise.basis.defeasible]
        if not soft or self.runner.conflict(premises) is None:
            return list(premises), []
        found: list[Dilemma] = []
        for rank in sorted({(premise.operator, premise.priority) for premise in soft}, reverse=True):
            if self.runner.conflict(kept) is not None:
                break
            tier = [premise for premise in soft if (premise.operator, premise.priority) == rank]
            found += dilemmas(self.runner, kept, tier)
            losers = {premise for dilemma in found for premise in dilemma.losers}
            kept = self.runner.merged(kept, [premise for premise in tier if premise not in losers])
        return kept, found

    def _in_group(self, premises: Premises) -> Run:
        kept, found = self.giving_way(premises)
        run = self.runner.run(kept)
        if not found or run.conflict is not None:
            return run
        run = replace(run, given_way={loser: conflict for one in found for loser, conflict in one.losers.items()})
        if not run.holds:
            return _blamed(run, self._explainer.given_way(self, run))
        if not run.is_open_ended:
            return run
        # Two premises that cancel each other must not take an exception with them.
        options = (option for one in dilemmas(self.runner, kept, list(run.given_way)) for option in one.options)
        for option in filter(None, [*([loser] for loser in run.given_way), *options]):
            other = self.runner.run(self.runner.merged(kept, option))
            if other.conflict is None and not other.holds:
                name = option[0].id
                message = f"It fails if {name} is right, and nothing decides between {name} and its rivals."
                return run.in_doubt(other.faults[0].at, "tie", message)
        return run

    def _against_threats(self, run: Run, admitted: Premises) -> Run:
        """A result that more premises could take back must survive those that were set aside but may be true."""
        threats = [premise for premise in self.problem.premises if premise.aside and premise.aside.threatens]
        if not threats or (run.basis.strict and not run.is_open_ended):
            return run
        for extra in self._grantable(run, threats):
            if extra and self._overturns(run, admitted, extra):
                culprit = next((one for one in extra if not self._overturns(run, admitted, _but(extra, one))), extra[0])
                if culprit.aside:
                    message = f"{culprit.id} would overturn the result, and it is set aside: {culprit.aside.reason}."
                    return run.in_doubt(culprit.id, culprit.aside.kind, message)
        return run

    def _grantable(self, run: Run, threats: Premises) -> Iterator[Premises]:
        """Each threat alone, all together, and each largest set of them that is consistent with the premises."""
        yield from ([threat] for threat in threats)
        yield threats
        found = list(dilemmas(self.runner, run.premises, threats))
        losers = {premise for dilemma in found for premise in dilemma.losers}
        undisputed = [threat for threat in threats if threat not in losers]
        yield from ([*undisputed, *option] for dilemma in found for option in dilemma.options)

    def _overturns(self, run: Run, admitted: Premises, extra: Premises) -> bool:
        """Whether the result of `run` is lost once the `extra` premises are granted.

        If they contradict only premises that the result does not need, it is not.
        """
        other = self.examine(self.runner.merged(admitted, extra))
        if other.conflict is None:
            return not other.holds
        if run.basis.strict:
            return False
        unneeded = [one for one in run.premises if one.id not in run.basis.premises and not one.sentence.rules]
        return self.runner.conflict(self.runner.merged(unneeded, extra)) is None


def _but(premises: Premises, one: Premise) -> list[Premise]:
    return [premise for premise in premises if premise is not one]
