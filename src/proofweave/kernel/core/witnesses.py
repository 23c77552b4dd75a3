"""A claim as the logics of ground atoms read it."""

from collections.abc import Sequence

from proofweave.kernel.core import build
from proofweave.kernel.core.equality import Rewritten
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.rulebook import individuals_in
from proofweave.kernel.core.terms import OBJ, And, Forall, Not, Term, applications, is_atom, leaves
from proofweave.kernel.core.world import World


def witnessed(world: World, formula: Term, *others: Term) -> Rewritten:
    """A formula that implies `formula`, in representatives, with each `exists` written out as a disjunction.

    The witnesses are the individuals of the premises, those of the claim itself, and `others`.
    """
    if any(isinstance(leaf, Forall) for leaf, _ in leaves(formula)):
        individuals = [*world.individuals(*individuals_in(applications(formula))), *others]
        formula = _written_out(formula, True, individuals, world.fuel())
    return world.representatives.formula(formula)


def _written_out(formula: Term, positive: bool, individuals: Sequence[Term], fuel: Fuel) -> Term:
    fuel.burn()
    match formula:
        case Forall(variable, body) if not positive and variable.sort == OBJ:
            cases = (build.substitute(body, {variable.index: individual}) for individual in individuals)
            return build.conjoin(_written_out(case, positive, individuals, fuel) for case in cases)
        case Not(inner):
            return build.negate(_written_out(inner, not positive, individuals, fuel))
        case And(parts):
            return build.conjoin(_written_out(part, positive, individuals, fuel) for part in parts)
    return formula


def literals(formula: Term) -> list[Term]:
    """The atoms that the connectives join, each with its sign."""
    return [build.signed(leaf, positive) for leaf, positive in leaves(formula) if is_atom(leaf)]
