"""The reward, with the signature that verl calls."""

import warnings
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from proofweave.cases.read import read_policy
from proofweave.errors import ProofweaveError
from proofweave.interfaces.api import as_judge, as_models
from proofweave.interfaces.reward import grade, task_of
from proofweave.interfaces.task import Task
from proofweave.pipeline.verifier import Verifier


def compute_score(
    data_source: object,
    solution_str: str,
    ground_truth: object = None,
    extra_info: Mapping[str, Any] | None = None,
    *,
    policy: str | None = None,
    model: str | None = None,
    judge: str | None = None,
    timeout: float | None = None,
    **_: object,
) -> float:
    """1 for a supported answer with no padding, else 0.

    verl takes no other result, so a faulty row, or a formalizer that fails, gives 0 and a warning.

    Args:
        data_source: Names the row's data set in a warning.
        solution_str: The completion.
        ground_truth: The right answer, for a task that has no `goal`; or the task itself, as a mapping or JSON.
        extra_info: May hold the task, as `case` or as `question`, `evidence`, `premises`, `goal` and `policy`.
        policy: The file of the operator's policy.
        model: What formalizes the tasks that have neither a `goal` nor a right answer.
        judge: What compares each reading with its text, as in `verify`.
        timeout: Wall-clock seconds for the completion. One that outlasts them earns 0.
    """
    verifier = _verifier(policy, model, judge, timeout)
    row = {name: _plain(value) for name, value in (extra_info or {}).items()}
    if isinstance(ground_truth, Mapping) or str(ground_truth).lstrip().startswith('{"'):
        row["case"] = _plain(ground_truth)
    try:
        task = Task(task_of(row, right_answer=_plain(ground_truth)), verifier)
        return float(grade(task, solution_str).fault is None)
    except ProofweaveError as error:
        warnings.warn(f"a row of {data_source} is scored 0: {error}", RuntimeWarning, stacklevel=2)
        return 0.0


@lru_cache(maxsize=8)
def _verifier(policy: str | None, model: str | None, judge: str | None, timeout: float | None) -> Verifier:
    operator = None if policy is None else read_policy(policy)
    return Verifier(operator, as_models(model), timeout=timeout, judge=as_judge(judge))


def _plain(value: Any) -> Any:
    """A row that came from Parquet through pandas has NumPy's arrays for lists."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value
