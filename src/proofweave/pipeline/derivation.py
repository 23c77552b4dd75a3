"""Derives the verdict on a case, with whoever answers the kernel's questions, and has it written as a record.

`verify` lets engines answer, and `recheck` the proofs of a saved record.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from proofweave.cases.file_names import file_name_warnings
from proofweave.cases.model import TRANSLATIONS, Case, Policy
from proofweave.expansion.store import Store, cells
from proofweave.intake.data import given_data
from proofweave.intake.policies import NeedsAllRules, is_large, policies
from proofweave.intake.saved import Saved
from proofweave.intake.statements import Intake
from proofweave.kernel.core.limits import OutOfTime, Undecided
from proofweave.kernel.core.oracle import Answerer, Oracle
from proofweave.kernel.core.outcome import listing
from proofweave.kernel.core.statements import Problem
from proofweave.kernel.core.status import Fault
from proofweave.kernel.core.weighing import Explainer
from proofweave.kernel.verdict import Verdict, derive, judge_of, stopped
from proofweave.pipeline.written import Calculations, gaps
from proofweave.records.write import RecordWriter, translation
from proofweave.runtime.stages import expired, stage

Row = dict[str, Any]


class Derived(NamedTuple):
    """A verdict, with the reading of the case that it is on. `sums` is None if the check was stopped."""

    intake: Intake
    verdict: Verdict
    sums: Calculations | None


def oracle_until(answer: Answerer, deadline: float) -> Oracle:
    return Oracle(answer, partial(expired, deadline))


class Derivation:
    """`policy` is the operator's. `opinions` are a model's, each with an id `at` and a `label`.

    `judgement` holds a judge's replies on the readings, as a record does.
    """

    def __init__(
        self,
        case: Case,
        policy: Policy | None,
        opinions: Sequence[Mapping[str, Any]] = (),
        judgement: Mapping[str, Any] | None = None,
    ) -> None:
        self.case, self.policy, self.opinions, self.judgement = case, policy, opinions, judgement
        self.timings = {"read": 0.0, "check": 0.0}
        self.saved: Saved | None = None
        self.data, self.has_math = given_data(case, policy), True
        self._read: dict[str, Any] = {}
        self._policies = policies(policy, case.policy)

    def judge(self, problem: Problem, oracle: Oracle, explainer: Explainer) -> Verdict:
        return derive(judge_of(problem, oracle, explainer))

    def record(self, answer: Answerer, deadline: float) -> Row:
        oracle = oracle_until(answer, deadline)
        return self.write(self.derive(oracle), oracle)

    def derive(self, oracle: Oracle) -> Derived:
        """The verdict under the first policy that does not support the case, or else under the last."""
        try:
            for policy in self._policies:
                derived = self._under(policy, oracle)
                if derived.verdict.status != "supported":
                    break
        except OutOfTime as error:
            return self.stopped(f"The time for this case ran out while {error}.")
        except Undecided as error:
            return self.stopped(f"The case is too large to check: {error}.")
        except RecursionError:
            return self.stopped("The case is too large to check: it nests too deeply.")
        return derived

    def stopped(self, message: str) -> Derived:
        return Derived(self._intake(self._policies[0]), stopped(message), None)

    def unfinished(self, activity: str) -> Row:
        """The record of a case whose time ran out during an `activity` outside the kernel."""
        return self.write(self.stopped(f"The time for this case ran out while {activity}."), None)

    def read(self) -> Intake:
        """The statements and their glossary, with nothing proved."""
        intake = self._intake(self._policies[0])
        intake.read()
        return intake

    @property
    def _vouched(self) -> set[str]:
        return {opinion["at"] for opinion in self.opinions if opinion["label"] == "True"}

    def _store(self, policy: Policy) -> Store:
        return Store(self.data.readable(self.case, policy), self._read)

    def _intake(self, policy: Policy) -> Intake:
        return Intake(self.case, policy, self._store(policy), imposed=self.policy is not None, vouched=self._vouched)

    def _under(self, policy: Policy, oracle: Oracle) -> Derived:
        """Under the rules that can bear on the case, if the policy is large. A record is replayed as it was made."""
        tick = partial(oracle.tick, "reading the statements")
        if not self.case.is_prose and (self.saved.is_narrowed if self.saved else is_large(policy)):
            from proofweave.intake.narrowed import NarrowedIntake

            store, wanted = self._store(policy), self.saved.roles if self.saved else ()
            started, proofs, read = time.perf_counter(), dict(oracle.proofs), dict(self._read)
            with suppress(NeedsAllRules):
                narrowed = NarrowedIntake(
                    self.case,
                    policy,
                    store,
                    imposed=self.policy is not None,
                    vouched=self._vouched,
                    wanted=wanted,
                    tick=tick,
                )
                derived = self._checked(narrowed, oracle, tick, started)
                # What is unknown may be tied to a step by any rule. Only a strict proof holds whatever it is.
                run = derived.verdict.run
                if not narrowed.has_gaps or (run.holds and run.basis.strict and not run.is_open_ended):
                    return derived
            oracle.proofs, self._read = proofs, read
        return self._checked(self._intake(policy), oracle, tick, time.perf_counter())

    def _checked(self, intake: Intake, oracle: Oracle, tick: Callable[[], object], started: float) -> Derived:
        if not self.case.is_prose:
            with stage("read"):
                intake.read(tick, self.saved, has_math=self.has_math)
        if intake.problem and (objections := self._objections()):
            intake.problem, intake.faults = None, objections
        read = time.perf_counter()
        with stage("check"):
            sums = Calculations(self.case, oracle)
            verdict = self.judge(self._problem(intake, sums), oracle, intake.explainer)
        self.timings["read"] += read - started
        self.timings["check"] += time.perf_counter() - read
        return Derived(intake, verdict, sums)

    def _problem(self, intake: Intake, sums: Calculations) -> Problem:
        """The statements, if they could be read, with all that was found in the text."""
        case, problem, made = self.case, intake.problem, self.case.formalization
        if case.is_prose:
            faults = (*sums.faults[:1], *gaps(case, ()), sums.only_calculations())
            return Problem(faults=faults, shortfall=self._shortfall(intake, sums))
        if problem is None:
            return Problem(faults=tuple(intake.faults))
        unchecked = gaps(case, intake.vouched)
        if problem.goal and len(unchecked) < len(gaps(case, ())):
            goal = replace(problem.goal, basis=problem.goal.basis._replace(assurance="judged"))
            problem = replace(problem, goal=goal, goal_is_last_step=False)
        disagreement = (made and made.disagreement) or ""
        problem = replace(problem, translated=bool(made), disagreement=disagreement)
        faults = (*problem.faults, *sums.faults, *unchecked)
        return replace(problem, faults=faults, shortfall=self._shortfall(intake, sums))

    def _objections(self) -> list[Fault]:
        """The faults that the judge found, in the order in which it saw the statements."""
        if self.judgement is None:
            return []
        name, objected = self.judgement["judge"], (row for row in self.judgement["replies"] if row["objection"])
        return [
            Fault(row["at"], "unfaithful", f"The judge {name} objects to “{row['reading']}” {row['objection']}")
            for row in objected
        ]

    def _translation(self, intake: Intake, sums: Calculations | None) -> str:
        """How text and formulas were compared. A judge adds to a comparison by code, and cannot make up for one."""
        level = translation(intake, sums.passages if sums else ())
        return "model" if level == "code" and self.judgement else level

    def _shortfall(self, intake: Intake, sums: Calculations) -> str:
        """Why the comparison is less than the policy asks for, or "" if it is not."""
        level, least = self._translation(intake, sums), intake.policy.min_translation
        if level == "none" or TRANSLATIONS.index(level) >= TRANSLATIONS.index(least):
            return ""
        advice = " Name a judge, as with --judge." if level == "code" else ""
        return f"The translation is `{level}`, and the policy asks for `{least}` or better.{advice}"

    def write(self, derived: Derived, oracle: Oracle | None, *, with_proofs: bool = True) -> Row:
        intake, verdict, sums = derived
        writer = RecordWriter(intake, verdict, with_proofs=with_proofs)
        try:
            if sums and oracle:
                record: Row = writer.record(sums.passages, oracle.proofs)
            else:
                record = writer.record((), ()) | {"stopped": True}
        except RecursionError:
            return self.write(self.stopped("The case is too large to check: it nests too deeply."), oracle)
        record |= {"warnings": [*file_name_warnings(self.case), *record["warnings"]]}
        if sums and sums.passages:
            record["coverage"] = sums.coverage
            record["warnings"] += sums.warnings
        if intake.untouched:
            record["untouched"] = intake.untouched
        if self.opinions:
            record["opinions"] = list(self.opinions)
        if self.judgement:
            record |= {"translation": self._translation(intake, sums), "judgement": self.judgement}
        if any(self.data) or self._read:
            self._add_data(record, intake.policy)
        if self.case.metadata is not None:
            record["metadata"] = self.case.metadata
        policy_from = "case" if self.policy is None else "operator"
        return record | {
            "case": self.case.dump(without="expect", data=False),
            "policy": self._policies[0].dump(data=False),
            "policy_from": policy_from,
        }

    def _add_data(self, record: Row, policy: Policy) -> None:
        read, readable = cells(self._read), self.data.readable(self.case, policy)
        record["data"] = {"case": list(self.data.case), "policy": list(self.data.policy), "read": read}
        record["rests_on"]["data"] = [path for path, cell in read.items() if "object" not in cell]
        if unread := [f"`{name}`" for name in self.data.case if name not in readable]:
            record["warnings"].append(
                f"The case's data {listing(unread)} is not among the policy's `inputs`, so it is not read."
            )
