"""Finds the instances of quantifiers that the current model gets wrong."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice

from proofweave.engines.classical.candidate import Candidate
from proofweave.engines.classical.proposals import Proposal, Witnesses
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.linear import bound_of
from proofweave.kernel.certificates.model import Model, Value, Values
from proofweave.kernel.core.build import MINUS_ONE, ONE, add, divide, floor, negate, num, times
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import (
    INT,
    NUMERIC,
    OBJ,
    App,
    AtMost,
    Forall,
    Not,
    Term,
    Var,
    applications,
    conjuncts,
    prefix,
    subterms,
)

_PER_ROUND = 200


def quantifier_lemmas(candidate: Candidate, model: Model, stated: set[str], witnesses: Witnesses) -> list[Proposal]:
    """The lemmas that use the oldest terms. Taking these first keeps the search fair."""
    found: list[Proposal] = []
    for formula in candidate.relevant:
        if not isinstance(formula, Forall):
            continue
        if candidate.holds[formula.key]:
            found += _instances(formula, candidate, model)
        else:
            new = witnesses.proposal(formula, candidate.depths.get(formula.key, 0))
            if new.formula.key not in stated and _needs_witness(formula, candidate, model):
                found.append(new)
    for depth in sorted({new.depth for new in found}):
        if fresh := [new for new in found if new.depth == depth and new.formula.key not in stated]:
            return fresh
    return found


def _needs_witness(formula: Forall, candidate: Candidate, model: Model) -> bool:
    """A witness that the model has by chance is put off, which keeps models small, unless the case asks for it."""
    numeric = any(variable.sort != OBJ for variable in prefix(formula)[0])
    return numeric or formula.key not in candidate.depths or model.value(formula, {})


def _instances(formula: Forall, candidate: Candidate, model: Model) -> Iterator[Proposal]:
    depths = candidate.depths
    for values, guess in _counterexamples(formula, candidate, model):
        deepest = max([depths.get(term.key, 0) for term in (formula, *values)])
        yield Proposal(Lemma("instance", (formula, *values)), formula, deepest, guess=guess)


def _counterexamples(formula: Forall, candidate: Candidate, model: Model) -> Iterator[tuple[list[Term], bool]]:
    """Terms for the first variables at which the formula fails, and whether they are only a guess."""
    variables, body = prefix(formula)
    names: list[dict[Value, Term]] = [
        dict(enumerate(candidate.individuals)) if variable.sort == OBJ else _numbers(variable, body, candidate, model)
        for variable in variables
    ]
    numeric, missed = any(variable.sort != OBJ for variable in variables), True
    most, mended = max(_PER_ROUND, len(candidate.relevant)), set[str]()
    for values in islice(model.violations(variables, body, {}, [list(terms) for terms in names]), most):
        missed = False
        if not numeric:
            mended.update(_mend(body, values, candidate))
        yield [terms[values[variable.index]] for variable, terms in zip(variables, names, strict=True)], False
    for symbol in mended:
        model.indexes.pop(symbol, None)
    if numeric and missed:
        if formula.variable.sort == OBJ:
            for values in model.violations([formula.variable], formula.body, {}, [list(names[0])]):
                yield [names[0][values[formula.variable.index]]], False
        elif (number := model.counterexample(formula, {})) is not None:
            yield [num(number)], True


def _mend(body: Term, values: Values, candidate: Candidate) -> Iterator[str]:
    """Make the sole conclusion of a failed instance true, so that a chain of implications takes one round.

    It yields the symbol whose table it changes.
    """
    heads = [part.formula for part in conjuncts(negate(body)) if isinstance(part, Not)]
    if len(heads) == 1 and isinstance(head := heads[0], App):
        row = tuple([values[arg.index] for arg in head.args if isinstance(arg, Var)])
        if len(row) == len(head.args):
            candidate.rows.setdefault(head.symbol, {})[row] = True
            yield head.symbol


def _numbers(variable: Var, body: Term, candidate: Candidate, model: Model) -> dict[Value, Term]:
    """Terms worth trying for a numeric variable, by value: known arguments, and points at and around its bounds."""
    symbols = {part.symbol for part in applications(body) if variable.index in part.free}
    known = [term for term in candidate.relevant if isinstance(term, App) and term.symbol in symbols]
    tried = [arg for term in known for arg in term.args if arg.sort in NUMERIC]
    edges = list(dict.fromkeys(_edges(variable, body, model.fuel)))[:8]
    if variable.sort == INT:
        tried, edges = [floor(term) for term in tried], [floor(edge) for edge in edges]
    else:
        edges += [divide(add(pair), num(2)) for pair in combinations(edges[:4], 2)]
    tried += edges
    if not symbols:
        tried += [add((edge, step)) for edge in edges for step in (ONE, MINUS_ONE)]
    return {model.value(term, {}): term for term in reversed(tried)}


def _edges(variable: Var, body: Term, fuel: Fuel) -> Iterator[Term]:
    """The values of `variable` at which a linear comparison in `body` changes."""
    for atom in subterms(body):
        if isinstance(atom, AtMost) and atom.free == variable.free:
            weights, limit, _, unknowns = bound_of(atom, True, fuel)
            own = Fraction(weights.get(variable.key, 0))
            weights = {key: weight for key, weight in weights.items() if key != variable.key}
            if own and not any(unknowns[key].free for key in weights):
                others = [times(num(-weight / own), unknowns[key]) for key, weight in weights.items()]
                yield add((*others, num(limit / own)))
