"""One pass over the steps and the goal, on one set of premises."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from proofweave.kernel.core.basis import Basis, join
from proofweave.kernel.core.chain import Chain, Checked, Setting
from proofweave.kernel.core.outcome import roots
from proofweave.kernel.core.refutations import has_veto
from proofweave.kernel.core.statements import Premise, Step
from proofweave.kernel.core.status import Fault, FaultKind

Premises = Sequence[Premise]
Entailment = Literal["True", "False", "Unknown"] | None
END = 1 << 62


@dataclass(frozen=True)
class Run:
    """If `conflict` is not None, those premises contradict each other and no step was checked.

    `given_way` has the defeasible premises that were left out, each with a conflict that it is in. `undecided` has
    the ids of those that were left out because they could not be shown consistent.
    """

    premises: Premises = ()
    conflict: Premises | None = None
    checked: Sequence[Checked] = ()
    faults: Sequence[Fault] = ()
    refuted: bool = False
    entailment: Entailment = None
    given_way: Mapping[Premise, Premises] = field(default_factory=dict)
    undecided: Sequence[str] = ()

    @property
    def reach(self) -> int:
        """How far along the chain the first fault lies."""
        return -1 if self.conflict is not None else min((fault.position for fault in self.faults), default=END)

    @property
    def holds(self) -> bool:
        return self.reach == END

    @cached_property
    def basis(self) -> Basis:
        return join(checked.basis for checked in self.checked if checked.outcome.status == "verified")

    @property
    def slipped(self) -> bool:
        """Whether some step is refuted strictly, and on no assumption."""
        refuted = (checked.basis for checked in self.checked if checked.outcome.status == "contradicted")
        return any(basis.strict and not basis.assumptions for basis in refuted)

    @property
    def is_opposed(self) -> bool:
        """Whether it fails for more than a lack of premises."""
        kinds = {*(fault.kind for fault in self.faults), *(checked.outcome.kind for checked in self.checked)}
        return self.conflict is not None or not kinds.isdisjoint(("contradiction", "defeated", "conflict", "undecided"))

    @property
    def is_open_ended(self) -> bool:
        """Whether more premises could take back what was verified."""
        sentences = [premise.sentence for premise in self.premises] + [one.step.sentence for one in self.checked]
        return not self.basis.monotonic or any(one.queries or one.kind == "possible" for one in sentences)

    def blaming(self, at: str, kind: FaultKind, message: str, upto: int, **detail: object) -> "Run":
        """This run, with one new fault in place of all its faults before the position `upto`."""
        later = [fault for fault in self.faults if fault.position >= upto]
        return replace(self, faults=[Fault(at, kind, message, min(self.reach, upto), detail), *later])

    def in_doubt(self, at: str, kind: FaultKind, message: str) -> "Run":
        """This run with a fault added, because it would fail on another fair choice of premises."""
        return replace(self, entailment="Unknown").blaming(at, kind, message, 0)


class Runner:
    """Runs the problem on any set of its premises, each set once."""

    def __init__(self, setting: Setting, chain_type: type[Chain] = Chain) -> None:
        self.setting, self.problem, self._chain_type = setting, setting.problem, chain_type
        self._starts: dict[tuple[Premise, ...], Chain] = {}
        self._runs: dict[tuple[Premise, ...], Run] = {}

    def merged(self, *groups: Premises) -> list[Premise]:
        """The premises of all these groups, in the order of the case."""
        chosen = {premise for group in groups for premise in group}
        return [premise for premise in self.problem.premises if premise in chosen]

    def start(self, premises: Premises) -> Chain:
        if (key := tuple(premises)) not in self._starts:
            self._starts[key] = self._chain_type(self.setting, premises)
        return self._starts[key]

    def conflict(self, premises: Premises) -> list[Premise] | None:
        """Some of `premises` that contradict each other, if they do. They need not be the fewest."""
        found = self.start(premises).conflict
        if found is None:
            return None
        named = set(roots(found))
        core = [premise for premise in premises if premise.id in named]
        return core if self.start(core).conflict is not None else list(premises)

    def run(self, premises: Premises) -> Run:
        if (key := tuple(premises)) not in self._runs:
            conflict = self.conflict(premises)
            self._runs[key] = self._steps(premises) if conflict is None else Run(premises, conflict)
        return self._runs[key]

    def _steps(self, premises: Premises) -> Run:
        problem, chain = self.problem, self.start(premises).fork()
        checked = [chain.check(step) for step in problem.steps]
        if problem.goal is None:
            chain.confirm()
            return Run(premises, None, checked, _faults(checked))
        if problem.goal_is_last_step and _settles_the_goal(checked[-1]):
            goal = checked[-1]
        else:
            goal = chain.check(problem.goal, is_goal=True)
            if not problem.goal_is_last_step or checked[-1].outcome.confined:
                checked.append(goal)
        chain.confirm()
        faults, entailment = _faults(checked), self._entailment(premises, chain, problem.goal, goal)
        if entailment == "False" and not faults:
            entailment = "Unknown"  # a step has supplied what the premises alone take as absent
        return Run(premises, None, checked, faults, has_veto(problem, goal.outcome), entailment)

    def _entailment(self, premises: Premises, chain: Chain, goal: Step, found: Checked) -> Entailment:
        """The goal against the premises alone. The chain's own check serves if it used only what they entail."""
        problem, outcome = self.problem, found.outcome
        decisive = outcome.status in ("verified", "contradicted") and outcome.basis.strict
        unaided = not chain.has_grown or len(problem.steps) == (1 if problem.goal_is_last_step else 0)
        if not (decisive and outcome.basis.assurance != "judged") and (outcome.failure or not unaided):
            fresh = self.start(premises).fork()
            for step in problem.steps:
                if step.sentence.kind == "let":
                    fresh.check(replace(step, cites=(), bridge=""))
            outcome = fresh.check(replace(goal, cites=(), judged=False), is_goal=True).outcome
        if outcome.is_open or outcome.basis.assurance == "judged":
            return None
        return "True" if outcome.status == "verified" else "False" if outcome.status == "contradicted" else "Unknown"


def _settles_the_goal(last: Checked) -> bool:
    """Whether the last step's outcome is also that of its claim, taken as the goal."""
    return last.outcome.stands or not (last.outcome.failure or last.outcome.confined or last.step.bridge)


def _faults(checked: Sequence[Checked]) -> list[Fault]:
    return [
        Fault(one.step.id, kind, one.outcome.message, 2 * n + 1, one.outcome.detail)
        for n, one in enumerate(checked)
        if (kind := one.outcome.kind)
    ]
