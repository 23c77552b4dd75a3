"""Comparing statements with the text that they come from, by code alone.

The checks load on first use, so that a case with no text does not wait for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from proofweave.faithfulness.reading import reading

if TYPE_CHECKING:
    from proofweave.faithfulness.claims import check_claim
    from proofweave.faithfulness.coverage import cover
    from proofweave.faithfulness.evidence import Evidence
    from proofweave.faithfulness.exceptions import caveats
    from proofweave.faithfulness.finding import Finding
    from proofweave.faithfulness.glossaries import glossary_faults
    from proofweave.faithfulness.priorities import gives_priority

__all__ = ["Evidence", "Finding", "caveats", "check_claim", "cover", "gives_priority", "glossary_faults", "reading"]

_MODULES = {
    "Evidence": "evidence",
    "Finding": "finding",
    "caveats": "exceptions",
    "check_claim": "claims",
    "cover": "coverage",
    "gives_priority": "priorities",
    "glossary_faults": "glossaries",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
