"""A checker that takes some steps on their word. It is unsound on purpose, and only `eval` reaches it."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import cast

from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.chain import Chain
from proofweave.kernel.core.claims import Proposal
from proofweave.kernel.core.gate import Opinions, label_objection
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Problem, Step


@dataclass(frozen=True)
class Lenient(Problem):
    """`believed` steps are not checked, `unstated` ones cannot be, and no fault counts that only `without` finds."""

    believed: Collection[str] = ()
    unstated: Collection[str] = ()
    without: Collection[str] = ()

    def overlooks(self, outcome: Outcome) -> bool:
        if outcome.kind == "bridge":
            return "bridges" in self.without
        if outcome.kind in ("contradiction", "invalid_inference", "undecided"):
            return "certificates" in self.without
        explains = any(one["role"] == "claim" for one in outcome.detail.get("rivals", ()))
        return "counter-abduction" in self.without and outcome.kind in ("defeated", "tie") and explains


class Credulous(Chain):
    """Checks a `Lenient` problem."""

    @property
    def _problem(self) -> Lenient:
        return cast(Lenient, self.setting.problem)

    def propose(self, logics: Logics, step: Step) -> list[Proposal]:
        proposals = super().propose(logics, step)
        if "bridges" not in self._problem.without:
            return proposals
        return [one._replace(outcome=replace(one.outcome, confined="")) for one in proposals]

    def decide(self, step: Step, opinions: Opinions, *, is_goal: bool) -> Outcome:
        problem, citable, logic = self._problem, self.gate.citable, step.logic or step.sentence.logic
        cited = [name for name in (*step.cites, step.bridge) if name]
        # A premise that is set aside still fails the step that cites it: labels and quotes are other checks.
        grounded = all(name in citable or name in self.done for name in cited)
        if not (grounded and step.id in problem.believed):
            if step.id in problem.unstated:
                return Outcome("unknown", logic, "This system's logic cannot state it.")
            outcome = super().decide(step, opinions, is_goal=is_goal)
            if not (grounded and problem.overlooks(outcome)):
                return outcome
        uses = tuple(citable[name] for name in cited if name in citable)
        believed = Outcome("verified", logic, "It is taken on its word.", uses, Basis(assurance="judged"))
        if barred := label_objection(step, believed):
            return barred
        if step.sentence.kind != "possible":
            with suppress(Undecided):
                self.gate.enter(step, believed)  # if it clashes, it still passes, but later steps cannot use it
        return believed
