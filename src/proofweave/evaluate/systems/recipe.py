"""What a baseline or an ablation leaves out of the full verifier."""

from dataclasses import dataclass
from typing import Literal

from proofweave.cases.model import Case, Label, Policy, Premise, Step

Part = Literal[
    "provenance", "uncertainty", "time", "defeasibility", "modality", "context",
    "quotes", "certificates", "bridges", "counter-abduction",
]  # fmt: skip

# For each dimension of a label: its fields, and the keys of the policy that limit them.
_DIMENSIONS: dict[Part, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "provenance": (("source", "provenance"), ("sources", "provenance")),
    "uncertainty": (("confidence",), ("min_confidence",)),
    "time": (("valid_from", "valid_until"), ("as_of",)),
    "defeasibility": (("defeasible", "priority"), ()),
    "modality": (("modality",), ("modalities",)),
    "context": (("context",), ("context",)),
}
LABELS = tuple(_DIMENSIONS)


@dataclass(frozen=True)
class Recipe:
    """A weakened verifier. The default leaves nothing out."""

    without: tuple[Part, ...] = ()
    languages: tuple[str, ...] = ()
    """Keys of `languages.LANGUAGES`. Each case is checked in the one that can state most of its premises."""
    foreign: Literal["fail", "believe"] = "fail"
    """What becomes of a step that belongs to another logic."""
    classical: bool = False
    """Whether rules and defaults are read as classical implications."""
    goal_only: bool = False
    lean: bool = False

    def policy(self, policy: Policy | None) -> Policy | None:
        """The policy without the limits that this system does not know."""
        if policy is None:
            return None
        keys = [key for part in self.without if part in _DIMENSIONS for key in _DIMENSIONS[part][1]]
        if "quotes" in self.without:
            keys.append("require_quotes")
        return policy.model_copy(
            update={key: getattr(Policy(), key) for key in keys}
            | {key: [self._premise(rule) for rule in getattr(policy, key)] for key in ("premises", "invariants")}
        )

    def case(self, case: Case) -> Case:
        """The case without the labels and the texts that this system does not read."""
        update = {
            "premises": [self._premise(premise) for premise in case.premises],
            "steps": [self._step(step) for step in case.steps],
            "policy": self.policy(case.policy),
        }
        if "quotes" in self.without:
            update |= dict.fromkeys(("evidence", "reasoning", "formalization"))
            if case.goal is not None or case.hypothesis is not None:
                update["answer"] = None
        return case.model_copy(update=update)

    def _label(self, label: Label | None) -> Label | None:
        fields = [field for part in self.without if part in _DIMENSIONS for field in _DIMENSIONS[part][0]]
        return label and label.model_copy(update={field: getattr(Label(), field) for field in fields})

    def _premise(self, premise: Premise) -> Premise:
        unquoted = {"quote": None, "assumed": False} if "quotes" in self.without else {}
        return premise.model_copy(update={"label": self._label(premise.label), **unquoted})

    def _step(self, step: Step) -> Step:
        untold = {"text": None} if "quotes" in self.without else {}
        return step.model_copy(update={"label": self._label(step.label), **untold})
