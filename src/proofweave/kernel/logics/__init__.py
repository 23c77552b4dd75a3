"""One file a logic, each behind the protocol of `core.logic`."""

from proofweave.kernel.core.logic import Logic
from proofweave.kernel.logics.abduction import Abduction
from proofweave.kernel.logics.classical import Classical
from proofweave.kernel.logics.defaults import Defaults
from proofweave.kernel.logics.description import Description
from proofweave.kernel.logics.graphs import Graphs
from proofweave.kernel.logics.lean import Lean
from proofweave.kernel.logics.modal import Modal
from proofweave.kernel.logics.probability import Probability
from proofweave.kernel.logics.rules import Rules

LOGICS: tuple[Logic, ...] = (
    Classical(), Modal(), Description(), Lean(), Rules(), Defaults(), Graphs(), Abduction(), Probability()
)  # fmt: skip
"""Of logics with the same interest in a claim, the earlier gets it. Each hears the contenders of the later ones."""
