"""A scorer for Inspect AI."""

from typing import TYPE_CHECKING

from proofweave.errors import require_extra
from proofweave.interfaces.api import JudgeLike, ModelLike, PolicyLike, as_policy

if TYPE_CHECKING:
    from inspect_ai.scorer import Scorer


def inspect_scorer(
    *, policy: PolicyLike = None, model: ModelLike = None, judge: JudgeLike = None, timeout: float | None = None
) -> "Scorer":
    """Correct for a supported answer with no padding. The task is in each sample's metadata, or else its target.

    A faulty task, a formalizer that fails and a check that cannot be decided are unscored, not wrong.
    """
    require_extra("inspect", "inspect_ai")
    from proofweave.interfaces.inspect_extension import supported

    operator = as_policy(policy)
    return supported(policy=operator and operator.dump(), model=model, timeout=timeout, judge=judge)
