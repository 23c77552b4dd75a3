"""Strict rules read as classical implications, to find the contradictions that grounding misses.

Rules see only ground facts, so `a or b` would slip past `:- a` and `:- b`. The reading never supports a claim, since a
rule does not license its contrapositive.
"""

from dataclasses import replace

from proofweave.kernel.core import build
from proofweave.kernel.core.facts import Facts, is_plain
from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.statements import Rule
from proofweave.kernel.core.terms import (
    NUMERIC,
    And,
    App,
    AtMost,
    Eq,
    Forall,
    Not,
    Term,
    Var,
    applications,
    conjuncts,
    is_atom,
    prefix,
    subterms,
    unsigned,
)  # fmt: skip
from proofweave.kernel.core.world import Conflict, World


def as_formula(rule: Rule) -> Term:
    """`forall x. q(x) and not r(x) -> p(x)`, for `p(X) :- q(X), not r(X)`."""
    body = (*rule.positive, *map(build.negate, rule.negative), *rule.defined, *rule.tests)
    formula = build.implies(build.conjoin(body), build.disjoin(rule.heads))
    for variable in [part for part in subterms(formula) if isinstance(part, Var)]:
        formula = build.forall(variable, formula)
    return formula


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


def any_conflict(world: World) -> Conflict:
    """The world's own conflict, or else a clash between its facts and its strict rules, read as formulas."""
    if world.conflict is not None or not world.book.premises:
        return world.conflict
    premises, facts = world.book.strict_rules, world.facts
    rules = [premise.sentence.rules[0] for premise in premises]
    # Only a constraint, or a conclusion that the classical facts speak of, can end in a contradiction.
    if all(rule.heads and isinstance(rule.heads[0], App) and not facts.mentions(rule.heads[0]) for rule in rules):
        return None
    reads_values = any(part.sort in NUMERIC for rule in rules for part in applications(*rule.tests, *rule.defined))
    reads_atoms = any(world.is_linked(atom) for rule in rules for atom in rule.positive)
    is_indefinite = reads_atoms and not all(is_definite(fact.term) for fact in facts.facts)
    if not (reads_values or is_indefinite or world.representatives.loose):
        return None
    general = [replace(premise.fact, term=as_formula(rule)) for premise, rule in zip(premises, rules, strict=True)]
    return Facts(world.oracle, [*facts.facts, *general]).clash()
