"""A scorer for Inspect AI."""

from functools import cache
from typing import TYPE_CHECKING, Any

from proofweave.errors import ProofweaveError, require_extra
from proofweave.interfaces.api import JudgeLike, ModelLike, PolicyLike, as_judge, as_models, as_policy
from proofweave.interfaces.reward import grade, task_of
from proofweave.interfaces.task import Task
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.stages import to_thread

if TYPE_CHECKING:
    from inspect_ai.scorer import Scorer


def inspect_scorer(
    *, policy: PolicyLike = None, model: ModelLike = None, judge: JudgeLike = None, timeout: float | None = None
) -> "Scorer":
    """Correct for a supported answer with no padding. The task is in each sample's metadata.

    A faulty task, a formalizer that fails and a check that cannot be decided are unscored, not wrong.
    """
    require_extra("inspect", "inspect_ai")
    operator = as_policy(policy)
    made: Scorer = _registered()(policy=operator and operator.dump(), model=model, timeout=timeout, judge=judge)
    return made


@cache
def _registered() -> Any:
    from inspect_ai.scorer import CORRECT, INCORRECT, Score, Target, accuracy, scorer, stderr
    from inspect_ai.solver import TaskState

    @scorer(metrics=[accuracy(), stderr()])
    def supported(policy: PolicyLike, model: ModelLike, timeout: float | None, judge: JudgeLike = None) -> "Scorer":
        verifier = Verifier(as_policy(policy), as_models(model), timeout=timeout, judge=as_judge(judge))

        async def score(state: TaskState, target: Target) -> Score:
            try:
                task = Task(task_of(state.metadata, state.input_text), verifier)
                attempt, steps, fault = await to_thread(grade, task, state.output.completion)
            except ProofweaveError as error:
                return Score.unscored(explanation=str(error))
            record = attempt.record
            metadata = {"steps": steps, "record": None if record is None else record.dump()}
            if record is not None and record.failure and record.failure.kind == "undecided":
                return Score.unscored(answer=attempt.answer, explanation=fault, metadata=metadata)
            value = CORRECT if fault is None else INCORRECT
            return Score(value=value, answer=attempt.answer, explanation=fault, metadata=metadata)

        return score

    return supported
