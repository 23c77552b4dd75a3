"""A statement's label, as the kernel's basis."""

from fractions import Fraction

from proofweave.cases.model import Label, Policy
from proofweave.kernel.core.admission import Admission
from proofweave.kernel.core.basis import NO_BASIS, Basis


def exact(number: float) -> Fraction:
    """The decimal that was typed, not the binary fraction nearest to it."""
    return Fraction(repr(number))


def just(name: str | None) -> frozenset[str]:
    return frozenset(() if name is None else (name,))


def labelled(name: str, label: Label | None) -> Basis:
    if label is None:
        return NO_BASIS
    return Basis(
        defeasible=just(name if label.defeasible else None),
        sources=just(label.source),
        provenance=frozenset(label.provenance),
        modalities=just(label.modality),
        contexts=just(label.context),
        valid_from=label.valid_from,
        valid_until=label.valid_until,
        confidence=None if label.confidence is None else exact(label.confidence),
        priority=label.priority or None,
    )


def admission(policy: Policy) -> Admission:
    return Admission(
        policy.as_of,
        policy.context,
        None if policy.sources is None else frozenset(policy.sources),
        None if policy.min_confidence is None else exact(policy.min_confidence),
        frozenset(policy.modalities),
    )
