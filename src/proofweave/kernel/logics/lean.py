"""Mathematics in Lean: a classical claim, for a step that names this logic."""

from contextlib import suppress

from proofweave.kernel.certificates.obligations import Theorem
from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Claim, Logic
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.routing import Logics


class Lean(Logic):
    """A claim with a countermodel is `unsupported` here, and the classical logic then says why."""

    name = "lean"
    goes_first = True

    def check(self, logics: Logics, claim: Claim) -> Outcome:
        facts, oracle, (formula, step, cited) = logics.world.facts, logics.world.oracle, claim
        does_not_follow = Outcome("unsupported", self.name)
        if facts.known_countermodel(formula):
            return does_not_follow
        if oracle.quickly([*(fact.term for fact in facts.about(formula)), negate(formula)]).possible:
            return does_not_follow
        uses = tuple(dict.fromkeys([*cited, *facts.near(formula, 2)]))
        try:
            oracle.prove(Theorem(tuple(fact.term for fact in uses), formula, step.proof if step else ""))
        except Undecided:
            with suppress(Undecided):
                if facts.prove(formula, cited).uses is None:
                    return does_not_follow
            raise
        return Outcome("verified", self.name, uses=uses, takes=Basis(assurance="lean"))
