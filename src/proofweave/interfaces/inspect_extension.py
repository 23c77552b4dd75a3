"""What Inspect AI loads through its entry point: the scorer `proofweave/supported`."""

import os
from typing import Any

from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import TaskState

from proofweave.cases.from_inspect import chat_messages
from proofweave.cases.read import read_policy
from proofweave.errors import ProofweaveError
from proofweave.interfaces.api import JudgeLike, ModelLike, PolicyLike, as_judge, as_models, as_policy
from proofweave.interfaces.reward import grade, task_of
from proofweave.interfaces.task import Task
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.stages import to_thread


def _as_logged(**options: Any) -> Scorer:
    """A log names its scorer without the package. Options that are not ours send Inspect on to the task's own file."""
    if not {"policy", "model", "timeout"} <= options.keys():
        raise ValueError("this log's scorer `supported` is not Proofweave's")
    return supported(**options)


_as_logged.__module__ = "proofweave-log"  # Inspect prefixes the name of whatever it finds in an installed package
scorer(metrics=[accuracy(), stderr()], name="supported")(_as_logged)


@scorer(metrics=[accuracy(), stderr()])
def supported(
    policy: PolicyLike | str = None, model: ModelLike = None, timeout: float | None = None, judge: JudgeLike = None
) -> Scorer:
    """Correct for a supported answer with no padding. `policy` may be a file's name, as `-S policy=FILE` gives it."""
    operator = read_policy(policy) if isinstance(policy, str | os.PathLike) else as_policy(policy)
    verifier = Verifier(operator, as_models(model), timeout=timeout, judge=as_judge(judge))

    async def score(state: TaskState, target: Target) -> Score:
        try:
            prompt = state.input if isinstance(state.input, str) else chat_messages(state.input)
            right_answer = target.text if len(target) == 1 and not verifier.models else None
            task = Task(task_of(state.metadata, prompt, right_answer), verifier)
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
