"""Reduces a failing case, one small change at a time, while it still fails."""

from dataclasses import replace

from reference.cases import Label, Policy, Premise, Step, without
from reference.statements import (
    Atom,
    Chance,
    Connect,
    Default,
    Let,
    Rule,
    Variable,
    find,
    rewrite,
)

OPTIONS = {
    Label: Label.__match_args__,
    Premise: ("source", "assumed", "cost", "beats"),
    Step: ("logic", "cites"),
    Policy: ("as_of", "context", "sources", "min_confidence", "probability_threshold"),
}


def is_safe(statement):
    """Whether it is still a statement of its kind, with each variable in a positive body atom."""
    bound = [arg for atom in statement.body if isinstance(atom, Atom) for arg in atom.args]
    has_body = statement.body or not isinstance(statement, Rule)
    return has_body and all(variable in bound for variable in find(Variable, statement))


def simpler(part):
    """The trees that could stand for this one and say less."""
    for field in OPTIONS.get(type(part), ()):
        if getattr(part, field):
            yield replace(part, **{field: () if isinstance(getattr(part, field), tuple) else None})
    if isinstance(part, Connect):
        yield from (part.left, part.right)
    if isinstance(part, Rule | Default | Chance):
        shorter = (replace(part, body=part.body[:n] + part.body[n + 1 :]) for n in range(len(part.body)))
        yield from filter(is_safe, shorter)
    if isinstance(part, Chance) and len(part.heads) > 1:
        yield from (
            Chance((chance,), (head,), part.body) for chance, head in zip(part.chances, part.heads, strict=True)
        )


def smaller(case):
    for part in find(Step, case) + find(Premise, case):
        yield without(case, {part.id})
    for position, step in enumerate(case.steps):
        if not isinstance(step.claim, Let) and (step.claim != case.goal or step is not case.steps[-1]):
            yield replace(case, steps=case.steps[: position + 1], goal=step.claim)
    if case.policy.premises:
        policy = replace(case.policy, premises=())
        yield replace(case, premises=case.policy.premises + case.premises, policy=policy, operator=False)
    for part in find(object, case):
        for other in simpler(part):
            yield rewrite(case, lambda node, part=part, other=other: other if node == part else node)


def shrink(case, fails):
    """A case that `fails`, as none that is one change smaller does."""
    while (next_case := next(filter(fails, smaller(case)), None)) is not None:
        case = next_case
    return case
