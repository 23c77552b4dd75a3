"""Modal logic: K, T, KD, S4, S5 and KD45, with any number of operators and agents.

Why it is sound. Boxes are among the classical facts, as atoms, so every logic's questions heed them. A refutation may
add theorems of the system, which the kernel derives from no premise. A model is checked for the conditions on its
relations, and then evaluated. The search is complete within its limits of work, but for two equal names of an agent in
S4, where it may be `undecided`.
"""

from proofweave.kernel.core.statements import Fact
from proofweave.kernel.logics.classical import Classical


class Modal(Classical):
    """Its statements are among the classical facts, as formulas that hold at the actual world.

    So whatever asks those facts a question gets an answer that heeds the boxes. `certificates.kripke` checks it.
    """

    name = "modal"

    def crossing(self, fact: Fact) -> str | None:
        return "actual" if fact.basis.strict else None
