"""Looks for a model with very few individuals.

The general search invents a new one for each `exists`, and may never end.
"""

from collections.abc import Sequence

from proofweave.engines.classical.search import Effort, confirm, search
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.core.build import conjoin, disjoin, equal, rebuild, substitute
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import OBJ, App, Forall, Term, Var, subterms


def small_model(formulas: Sequence[Term], effort: Effort) -> Interpretation | None:
    if not any(isinstance(part, Var) and part.sort == OBJ for part in subterms(*formulas)):
        return None
    for size in 1, 2, 3:
        members = [App(f"!member{n}", OBJ) for n in range(size)]
        ground = [_over(formula, members, effort.fuel) for formula in formulas]
        things = [part for part in subterms(*ground) if part.sort == OBJ and not part.free]
        ground += [disjoin(equal(thing, member) for member in members) for thing in things]
        found = search(ground, effort)
        if isinstance(found, Interpretation):
            invented = {member.symbol for member in members}
            rows = {symbol: table for symbol, table in found.rows.items() if symbol not in invented}
            return confirm(formulas, Interpretation(found.size, rows, found.otherwise), effort)
    return None


def _over(term: Term, members: Sequence[Term], fuel: Fuel) -> Term:
    """`term`, with each quantifier over individuals written out."""
    fuel.burn(2)
    if isinstance(term, Forall) and term.variable.sort == OBJ:
        body = _over(term.body, members, fuel)
        fuel.burn(len(members) * sum(1 for _ in subterms(body)))
        return conjoin(substitute(body, {term.variable.index: member}) for member in members)
    return rebuild(term, [_over(arg, members, fuel) for arg in term.args]) if term.args else term
