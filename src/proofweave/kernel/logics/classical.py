"""First-order logic with equality and arithmetic. Time is arithmetic on the ends of intervals.

Why it is sound. A refutation may use only the formulas in question and instances of nine schemas, which the kernel
writes out itself: instantiation, a witness, congruence, equal products, transitivity, the meaning of `if`, `floor` and
`/`, a split between whole numbers, a bound on a root, and a tangent plane. Each further clause is a Farkas sum or
follows by unit propagation. A model is checked by evaluating every formula in it. A quantifier over numbers, or a
comparison of irrational values, leaves a sentence of pure arithmetic with a refutation of its own. A function of one
whole number that is defined by its own earlier values is consistent by its form.
"""

from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Claim, Logic
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.refutations import Countermodel, logic_of, refuted
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import CLASSICAL


class Classical(Logic):
    """A claim is verified by a refutation of its negation, contradicted by one of itself, and else unsupported."""

    name = "fol"

    def check(self, logics: Logics, claim: Claim) -> Outcome:
        world, (formula, step, cited) = logics.world, claim
        if step is None:
            raise TypeError("the classical logic checks whole steps")
        try:
            uses, countermodel = world.facts.prove(formula, cited)
        except Undecided:
            if (against := world.facts.refute(formula, cited)) is None:
                raise
            return refuted(world, step, against)
        if uses is not None:
            return Outcome("verified", step.logic or logic_of(step, uses), uses=uses)
        if (against := world.facts.refute(formula, cited)) is not None:
            return refuted(world, step, against)
        world.facts.note_countermodel(formula)
        logic = (
            step.logic if step.logic in CLASSICAL else "probability" if step.sentence.queries else step.sentence.logic
        )
        message = "It does not follow from the premises and the earlier steps."
        return Outcome("unsupported", logic, message, trace=Countermodel(countermodel, formula))
