"""What a result rests on, and its label, as a record gives them."""

from collections.abc import Mapping
from typing import Any

from proofweave.kernel.core.basis import Basis

Row = dict[str, Any]


def rests_on(basis: Basis, order: Mapping[str, int]) -> Row:
    """Premises come in the `order` of the case."""
    lists = {
        "premises": basis.premises,
        "assumptions": basis.assumptions,
        "closed_world": basis.closed_world | basis.unstated,
        "defaults": basis.defaults,
        "hypotheses": basis.hypotheses,
        "thresholds": basis.thresholds,
    }
    return {key: sorted(names, key=lambda name: (order.get(name, -1), name)) for key, names in lists.items()}


def label(basis: Basis) -> Row:
    return {
        "source": sorted(basis.sources),
        "provenance": sorted(basis.provenance),
        "valid_from": basis.valid_from and basis.valid_from.isoformat(),
        "valid_until": basis.valid_until and basis.valid_until.isoformat(),
        "confidence": None if basis.confidence is None else float(basis.confidence),
        "modality": min(basis.modalities - {"asserted"}, default="asserted"),
        "defeasible": not basis.strict,
        "priority": basis.priority or 0,
        "context": min(basis.contexts, default=None),
    }
