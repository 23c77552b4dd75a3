"""Rules read as classical implications, and the formulas of which grounding sees all."""

from collections.abc import Collection

from proofweave.kernel.core import build
from proofweave.kernel.core.facts import is_plain
from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.statements import Rule
from proofweave.kernel.core.terms import (
    And,
    App,
    AtMost,
    Eq,
    Forall,
    Not,
    Term,
    Var,
    conjuncts,
    is_atom,
    prefix,
    subterms,
    unsigned,
)  # fmt: skip


def body_of(rule: Rule) -> Term:
    return build.conjoin((*rule.positive, *map(build.negate, rule.negative), *rule.defined, *rule.tests))


def for_all(formula: Term, but: Collection[int] = ()) -> Term:
    """The formula for all values of its variables, `but` for those with these indexes."""
    for variable in [part for part in subterms(formula) if isinstance(part, Var) and part.index not in but]:
        formula = build.forall(variable, formula)
    return formula


def as_formula(rule: Rule) -> Term:
    """`forall x. q(x) and not r(x) -> p(x)`, for `p(X) :- q(X), not r(X)`."""
    return for_all(build.implies(body_of(rule), build.disjoin(rule.heads)))


def _alternatives(formula: Term, positive: bool = True) -> int:
    """How many ways to make `formula` true it may leave to choose from, where denying an atom does not count.

    This is 1 for `a -> b`, and 2 for `a or b` and `x > 3 -> b`. What is hard to count, such as an `exists`, gets 2.
    """
    match formula:
        case Not(inner):
            return _alternatives(inner, not positive)
        case And(parts):
            counts = [_alternatives(part, positive) for part in parts]
            return max(counts) if positive else sum(counts)
        case Forall(_, body):
            return _alternatives(body, positive) * (1 if positive else 2)
        case App() if is_plain(formula):
            return 1 if positive else 0
        case AtMost() if not any(occurrences(formula)):
            return 1
    return 2


def is_definite(formula: Term) -> bool:
    """Whether `formula` is a Horn clause without functions, so that grounding finds every atom that it forces."""
    for part in conjuncts(formula):
        if isinstance(unsigned(part), Eq) or not any(occurrences(part)):
            continue
        variables, body = prefix(part)
        guarded = {index for guard in conjuncts(build.negate(body)) if is_atom(guard) for index in guard.free}
        if _alternatives(body) > (1 if guarded.issuperset(variable.index for variable in variables) else 0):
            return False
    return True
