"""The description logic ALC, with general inclusions and facts about individuals."""

from proofweave.kernel.core.statements import Fact
from proofweave.kernel.logics.classical import Classical


class Description(Classical):
    """Its statements are among the classical facts, in their standard translation, with first-order certificates."""

    name = "description"

    def crossing(self, fact: Fact) -> str | None:
        return "classes" if fact.basis.strict else None
