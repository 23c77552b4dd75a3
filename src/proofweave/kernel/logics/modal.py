"""Modal logic: K, T, KD, S4, S5 and KD45, with any number of operators and agents."""

from proofweave.kernel.core.statements import Fact
from proofweave.kernel.logics.classical import Classical


class Modal(Classical):
    """Its statements are among the classical facts, as formulas that hold at the actual world.

    So whatever asks those facts a question gets an answer that heeds the boxes. `certificates.kripke` checks it.
    """

    name = "modal"

    def crossing(self, fact: Fact) -> str | None:
        return "actual" if fact.basis.strict else None
