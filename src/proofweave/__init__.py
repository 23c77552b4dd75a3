"""Checks a language model's reasoning step by step, with certificates that replay."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from proofweave.errors import InputError, MissingExtraError, ProofweaveError
from proofweave.version import VERSION as __version__

if TYPE_CHECKING:
    from proofweave.cases.model import Case, Label, Policy, Premise, Step
    from proofweave.interfaces.answering import compose, decide
    from proofweave.interfaces.api import averify, recheck, verify
    from proofweave.interfaces.guard import aguard, guard
    from proofweave.interfaces.reward import Reward
    from proofweave.interfaces.scorer import inspect_scorer
    from proofweave.interfaces.task import Attempt
    from proofweave.interfaces.testing import assert_supported
    from proofweave.interfaces.verl_reward import compute_score
    from proofweave.models import Completion, Model, ModelError, ModelSpec, Request
    from proofweave.pipeline.gate.live import Gate, GateVerdict
    from proofweave.records.decision import Decision
    from proofweave.records.model import Failure, Recheck, Record
    from proofweave.runtime.stages import Cancelled, Watch

__all__ = [
    "Attempt",
    "Cancelled",
    "Case",
    "Completion",
    "Decision",
    "Failure",
    "Gate",
    "GateVerdict",
    "InputError",
    "Label",
    "MissingExtraError",
    "Model",
    "ModelError",
    "ModelSpec",
    "Policy",
    "Premise",
    "ProofweaveError",
    "Recheck",
    "Record",
    "Request",
    "Reward",
    "Step",
    "Watch",
    "__version__",
    "aguard",
    "assert_supported",
    "averify",
    "compose",
    "compute_score",
    "decide",
    "guard",
    "inspect_scorer",
    "recheck",
    "verify",
]

# Names load on first use, so that the kernel and the engines' worker processes import nothing that they do not need.
_HOMES = {
    "records.decision": ("Decision",),
    "cases.model": ("Case", "Label", "Policy", "Premise", "Step"),
    "records.model": ("Failure", "Recheck", "Record"),
    "interfaces.answering": ("compose", "decide"),
    "interfaces.api": ("averify", "recheck", "verify"),
    "interfaces.guard": ("aguard", "guard"),
    "interfaces.reward": ("Reward",),
    "interfaces.scorer": ("inspect_scorer",),
    "interfaces.task": ("Attempt",),
    "interfaces.testing": ("assert_supported",),
    "interfaces.verl_reward": ("compute_score",),
    "pipeline.gate.live": ("Gate", "GateVerdict"),
    "runtime.stages": ("Cancelled", "Watch"),
    "models": ("Completion", "Model", "ModelError", "ModelSpec", "Request"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"proofweave.{module}"), name)
        raise AttributeError(f"module 'proofweave' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
