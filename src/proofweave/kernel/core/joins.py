"""Reads a rule or a formula as a join between atoms: those that it concludes, and those that it only asks about."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import IntEnum

from proofweave.kernel.core.build import negate
from proofweave.kernel.core.occurrences import Occurrence, occurrence, occurrences_in
from proofweave.kernel.core.statements import Fact, Premise, Rule
from proofweave.kernel.core.terms import (
    INT,
    REAL,
    And,
    App,
    AtMost,
    Forall,
    Term,
    conjuncts,
    is_atom,
    prefix,
    subterms,
    unsigned,
)


class Resistance(IntEnum):
    """What may answer back if an atom is made true, directly or by way of what follows from it."""

    NONE = 0
    CLASSICAL = 1  # a formula, or a default for the opposite
    PROGRAM = 2  # a constraint, a cycle of rules or an observation: these see through `not` as well
    BEYOND_ALL = 3


@dataclass(eq=False, slots=True)
class Join:
    """It holds once its `conclusions` are made true, whatever its `conditions` are. With none, it resists them all.

    Attributes:
        guards: The positive atoms of a rule's body.
        needs: The resistance to a conclusion from which on it bears on its conditions. It then `is_resisted`.
    """

    owner: Premise | Fact
    conclusions: Sequence[Occurrence]
    conditions: Sequence[Occurrence]
    guards: Sequence[Occurrence] = ()
    needs: Resistance = Resistance.CLASSICAL
    is_resisted: bool = False


def of_rule(premise: Premise, rule: Rule, uncertain: Container[str]) -> Join:
    """No logic objects to a fact for what a default would make of it.

    Nor does a formula for what a rule with `not` would, unless that is `uncertain`, and so could rule out a chance.
    """
    heads = [atom for atom in map(unsigned, rule.heads) if isinstance(atom, App)]
    asked = [*rule.body, *rule.tests, *rule.defined, *(arg for head in heads for arg in head.args)]
    guards = [occurrence(atom, binds=True) for atom in rule.positive if isinstance(atom, App)]
    join = Join(premise, [occurrence(head, binds=True) for head in heads], occurrences_in(asked, binds=True), guards)
    if premise.sentence.kind == "default":
        join.needs = Resistance.BEYOND_ALL
    elif rule.negative and not any(head.symbol in uncertain for head in heads):
        join.needs = Resistance.PROGRAM
    return join


def of_formula(fact: Fact, formula: Term, uncertain: Container[str]) -> Join:
    """`forall x. a(x) -> b(x) and c(x)` concludes `b(x)` and `c(x)`. Of `a or b`, only `b` is taken as concluded.

    A compound formula does not conclude an atom that is `uncertain`: it restricts the chances.
    """
    body = prefix(formula)[1]
    binds = not any(isinstance(part, Forall) for part in subterms(body))
    ways = [negate(part) for part in conjuncts(negate(body))]
    way = next((way for way in reversed(ways) if all(map(is_atom, conjuncts(way)))), None)
    heads = [atom for atom in conjuncts(way) if is_atom(atom)] if way else []
    if not is_atom(formula) and any(head.symbol in uncertain for head in heads):
        way, heads = None, []
    asked = [*(other for other in ways if other is not way), *(arg for head in heads for arg in head.args)]
    return Join(fact, [occurrence(head, binds=binds) for head in heads], occurrences_in(asked, binds=binds))


def equation(formula: Term) -> tuple[App, Term] | None:
    """The two sides of `x = t`, where x is a plain quantity that t does not mention, and can take any value of t."""
    match formula:
        case And((AtMost(App() as left, right), AtMost() as back)) if back.args == (right, left):
            fits = left.sort == REAL or right.sort == INT
            is_apart = all(one.symbol != left.symbol for one in occurrences_in([right]))
            return (left, right) if fits and is_apart and occurrence(left).is_ground else None
    return None
