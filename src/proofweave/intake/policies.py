"""Combines an operator's policy with the one that a case brings, so that the case can only make it stricter."""

from typing import Any

from proofweave.cases.model import TRANSLATIONS, Policy
from proofweave.kernel.core.basis import ASSURANCES

LEAST_RULES = 16
"""A smaller policy is read whole with each case, which costs little more than to choose among its rules."""


class NeedsAllRules(Exception):
    """A case must be read with its whole policy."""


def is_large(policy: Policy) -> bool:
    return len(policy.premises) + len(policy.invariants) >= LEAST_RULES


def _common(ours: list[Any] | None, theirs: list[Any] | None) -> list[Any] | None:
    return theirs if ours is None else ours if theirs is None else [item for item in ours if item in theirs]


def policies(operator: Policy | None, own: Policy | None) -> list[Policy]:
    """The policies under each of which a case must be supported.

    A tighter filter on labels can hide an exception, and so bring about support. That is why the operator's policy is
    tried as it stands before the case's own settings are added to it.
    """
    if operator is None or own is None:
        return [operator or own or Policy()]
    confidences = [value for value in (operator.min_confidence, own.min_confidence) if value is not None]
    stated = own.dump()
    tighter = {
        "as_of": operator.as_of or own.as_of,
        "context": operator.context or own.context,
        "sources": _common(operator.sources, own.sources),
        "min_confidence": max(confidences, default=None),
        "modalities": _common(operator.modalities, own.modalities if "modalities" in stated else None),
        "require_quotes": operator.require_quotes or own.require_quotes,
        "probability_threshold": operator.probability_threshold
        and max(operator.probability_threshold, own.probability_threshold or 0),
        "min_assurance": min(operator.min_assurance, stated.get("min_assurance", "judged"), key=ASSURANCES.index),
        "min_translation": max(operator.min_translation, own.min_translation, key=TRANSLATIONS.index),
    }
    combined = operator.model_copy(update=tighter)
    return [operator] if combined.dump() == operator.dump() else [operator, combined]
