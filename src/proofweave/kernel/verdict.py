"""From a problem to its verdict. No other code gives a case its status."""

from typing import NamedTuple

from proofweave.kernel.core.basis import Assurance, meets, weakest
from proofweave.kernel.core.chain import Chain, Setting
from proofweave.kernel.core.doubt import run_despite
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.outcome import listing
from proofweave.kernel.core.refutations import has_veto
from proofweave.kernel.core.run import END, Entailment, Run, Runner
from proofweave.kernel.core.statements import GOAL, Problem
from proofweave.kernel.core.status import Fault, Status, status_of
from proofweave.kernel.core.terms import signature
from proofweave.kernel.core.weighing import Explainer, Judge
from proofweave.kernel.logics import LOGICS


class Verdict(NamedTuple):
    status: Status
    fault: Fault | None
    entailment: Entailment
    assurance: Assurance
    run: Run


def judge_of(problem: Problem, oracle: Oracle, explainer: Explainer, chain_type: type[Chain] = Chain) -> Judge:
    return Judge(Runner(Setting(problem, oracle, LOGICS, explainer), chain_type), explainer)


def derive(judge: Judge) -> Verdict:
    """`verify` and `recheck` both come here, and differ only in who answers the oracle."""
    problem = judge.problem
    if problem.module and not problem.module.serves(problem.sentences):
        return stopped("Rules of the policy that were left out may bear on the case.")
    try:
        run = judge.weigh()
    except Undecided as error:
        run = run_despite(judge.runner, error)
    # A premise that stands on an opinion may have done its work by silencing another, and so be in no basis.
    in_force = {premise.basis.assurance for premise in (*run.premises, *run.given_way)}
    assurance = weakest(judge.runner.setting.oracle.assurance, run.basis.assurance, *in_force)
    status, fault = status_of(_faults(problem, run), _is_refuted(problem, run), assurance, problem.min_assurance)
    if problem.shortfall:
        doubt = fault if status == "uncertain" else Fault(GOAL, "undecided", problem.shortfall)
        return Verdict("uncertain", doubt, None, assurance, run)
    if problem.disagreement and status != "uncertain":
        return Verdict("uncertain", Fault(GOAL, "undecided", problem.disagreement), None, assurance, run)
    return Verdict(status, fault, run.entailment if meets(assurance, problem.min_assurance) else None, assurance, run)


def stopped(message: str) -> Verdict:
    """The verdict on a case that could not be checked to the end. It claims nothing."""
    return Verdict("uncertain", Fault(GOAL, "undecided", message), None, "kernel", Run())


def _faults(problem: Problem, run: Run) -> list[Fault]:
    faults = [*run.faults, *(fault for fault in problem.caveats if fault.at in run.basis.premises), *problem.faults]
    if problem.are_requirements and _is_refuted(problem, run):
        faults = [fault for fault in faults if fault.kind == "contradiction"]
    elif problem.are_requirements:
        faults = [fault for fault in faults if fault.kind == "unsupported_premise"] or faults
    if problem.disagreement:
        faults.append(Fault(GOAL, "undecided", problem.disagreement, END))
    if run.conflict is not None:
        names = [premise.id for premise in run.conflict]
        message = f"The premises contradict each other: {listing(names)}. They support nothing."
        faults.append(Fault([*names, GOAL][0], "inconsistent_premises", message, 0, {"involves": names}))
    if faults:
        return faults
    if problem.goal is None or all(checked.step.sentence.kind == "let" for checked in run.checked):
        return [Fault(GOAL, "unchecked", "There is nothing to check.")]
    if _rests_on_names_alone(problem, run):
        return [Fault(GOAL, "unchecked", "The goal is about a value that a `let` sets, and no premise.")]
    return []


def _is_refuted(problem: Problem, run: Run) -> bool:
    """With no formal goal, prose is refuted by any false calculation in it, or by any refuted step."""
    if problem.are_requirements:
        return any(has_veto(problem, checked.outcome) for checked in run.checked)
    if problem.goal:
        return run.refuted
    return any(fault.kind == "contradiction" for fault in problem.faults) or (problem.translated and run.slipped)


def _rests_on_names_alone(problem: Problem, run: Run) -> bool:
    """`let dose = 9999` must not settle the goal `dose = 9999`, where there are premises to answer to."""
    if not (problem.premises or problem.module) or problem.goal_is_last_step:
        return False
    named, invented = set[str](), set[str]()
    for sentence in (step.sentence for step in problem.steps if step.sentence.kind == "let"):
        named.update(sentence.names)
        if invented.union(sentence.names).issuperset(signature(sentence.formula).names):
            invented.update(sentence.names)
    goal = run.checked[-1]
    return not (invented if goal.basis.premises else named).isdisjoint(signature(goal.step.sentence.formula).names)
