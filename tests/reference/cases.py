"""A case as a tree, and the mappings that `verify` takes for it."""

from __future__ import annotations

from dataclasses import replace

from reference.statements import tree


@tree
class Label:
    source: str | None = None
    valid_from: str | None = None
    valid_until: str | None = None
    confidence: float | None = None
    modality: str | None = None
    context: str | None = None
    defeasible: bool | None = None
    priority: int | None = None


@tree
class Premise:
    id: str
    formula: object
    source: str | None = None
    assumed: bool | None = None
    cost: int | None = None
    beats: tuple = ()
    label: Label = Label()


@tree
class Step:
    id: str
    claim: object
    logic: str | None = None
    bridge: str | None = None
    cites: tuple = ()


@tree
class Policy:
    premises: tuple = ()
    as_of: str | None = None
    context: str | None = None
    sources: tuple = ()
    min_confidence: float | None = None
    probability_threshold: float | None = None


@tree
class Case:
    """With `operator`, the policy is passed beside the case; otherwise it is the case's own."""

    premises: tuple
    goal: object
    steps: tuple = ()
    policy: Policy = Policy()
    operator: bool = False


def plain(value):
    """A part of a case as JSON values, without the fields that are not set."""
    if isinstance(value, tuple):
        return [plain(member) for member in value]
    if isinstance(value, Label | Premise | Step | Policy):
        fields = {"from" if name == "cites" else name: plain(getattr(value, name)) for name in value.__match_args__}
        return {name: field for name, field in fields.items() if field not in (None, [], {})}
    return str(value) if hasattr(value, "__match_args__") else value


def written(case):
    """The case's mapping. An operator's policy stands under `operator`, for the caller to pass separately."""
    fields = {
        "operator" if case.operator else "policy": plain(case.policy),
        "premises": plain(case.premises),
        "steps": plain(case.steps),
        "goal": plain(case.goal),
    }
    return {name: field for name, field in fields.items() if field}


def all_premises(case):
    return case.policy.premises + case.premises


def without(case, ids):
    """The case without these premises and steps, and without the references to them."""

    def others(names):
        return tuple(name for name in names if name not in ids)

    def kept(premises):
        return tuple(replace(premise, beats=others(premise.beats)) for premise in premises if premise.id not in ids)

    steps = tuple(
        replace(step, cites=others(step.cites), bridge=None if step.bridge in ids else step.bridge)
        for step in case.steps
        if step.id not in ids
    )
    policy = replace(case.policy, premises=kept(case.policy.premises))
    return replace(case, premises=kept(case.premises), steps=steps, policy=policy)
