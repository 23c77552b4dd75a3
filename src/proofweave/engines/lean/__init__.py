"""The Lean 4 engine. We write the statement and the tactics; Lean's kernel checks the proof; we audit its axioms."""

from proofweave.engines.lean.tactics import check_proof
from proofweave.kernel.certificates.obligations import Answer, Theorem

__all__ = ["check_proof", "find_lean", "prove"]


def prove(theorem: Theorem, seconds: float) -> Answer:
    """Answers with a `LeanProof`, or leaves it open, within `seconds`. Any thread may call."""
    from proofweave.engines.lean import prover

    return prover.prove(theorem, seconds)


def find_lean() -> tuple[str, str] | None:
    """The path and the version of the Lean that would be used, or None if there is none that runs."""
    from proofweave.engines.lean import locate

    return locate.find_lean()
