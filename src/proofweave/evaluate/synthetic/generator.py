"""Putting a synthetic case together: sound links, at most one fault, more links, then decoys."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import Any

from proofweave.errors import InputError
from proofweave.evaluate.gold import Example, Gold, split_of
from proofweave.evaluate.synthetic import (  # noqa: F401 (importing a module of faults registers them)
    decoys,
    faults_crossing,
    faults_inference,
    faults_premises,
    links,
)
from proofweave.evaluate.synthetic.draft import Draft, Part
from proofweave.evaluate.synthetic.fault import FAULTS, LOGICS, Fault, Planted
from proofweave.evaluate.synthetic.values import VALUES
from proofweave.evaluate.synthetic.writing import write

_REGIME_OF = {
    "fol": "rule",
    "lp": "rule",
    "probability": "uncertainty",
    "abduction": "abduction",
    "argumentation": "conflict",
    "smt": "constraint",
    "temporal": "constraint",
}
_FOUND_BEFORE_ANY_STEP = ("syntax", "faithfulness")


def generate(seed: int, index: int, *, faulty: bool | None = None, fault: str | None = None) -> Example:
    """The synthetic case with this seed and index. No other case need be made first.

    `faulty` asks for a faulty or a sound chain, and `fault` for one fault by its name in `FAULTS`. With neither,
    half of all cases are faulty. The options change the case but not its id.
    """
    if fault is not None and (fault not in FAULTS or faulty is False):
        cause = "a sound chain has no fault" if fault in FAULTS else f"the faults are: {', '.join(sorted(FAULTS))}"
        raise InputError(f"cannot plant `{fault}`: {cause}")
    name = f"synthetic-{seed}-{index}"
    rng = Random(name)
    # Both are always drawn, so that asking for a case's own fault by name gives that case again.
    coin, drawn = rng.random() < 0.5, _draw_fault(rng)
    if fault is None and (coin if faulty is None else faulty):
        fault = drawn
    chosen = FAULTS[fault] if fault else None
    logic = rng.choice(chosen.logics if chosen else LOGICS)
    mixed = chosen.mixed if chosen and chosen.mixed is not None else rng.random() < 0.3
    d = Draft(rng, logic, mixed=mixed)
    planted = _add_links(d, chosen)
    _add_decoys_and_goal(d, planted)
    case = write(d, name)
    known = _faulty_gold(d, chosen, planted) if chosen and planted else _sound_gold(d)
    regime = "mixed" if mixed else _REGIME_OF[logic]
    return Example(case, Gold(id=name, dataset="synthetic", source=name, split=split_of(name), regime=regime, **known))


def synthetic(seed: int, count: int, *, faulty: bool | None = None, fault: str | None = None) -> Iterator[Example]:
    """The first `count` synthetic cases of a seed. The options are those of `generate`."""
    return (generate(seed, index, faulty=faulty, fault=fault) for index in range(count))


def _draw_fault(rng: Random) -> str:
    """A random fault's name. One that can be planted in several logics has more forms, and is drawn more often."""
    names = sorted(FAULTS)
    return rng.choices(names, [6 if name == "wrong_value" else min(len(FAULTS[name].logics), 2) for name in names])[0]


def _add_links(d: Draft, chosen: Fault | None) -> Planted | None:
    """Add the sound links, and then plant the `chosen` fault if there is one. Returns where it is."""
    rng, main = d.rng, d.logic
    # A threshold conditions on all that is observed, and what abduction observes has no chance. So the two never meet.
    others = [logic for logic in LOGICS if logic != main and (main, logic) != ("probability", "abduction")]
    logics = [main]
    if d.mixed:
        logics += rng.sample(others, rng.randint(1, 3))
    if "abduction" not in logics and not (chosen and chosen.mechanism in ("bridges", "cross_check")):
        d.joint = Fraction(1)
    order = logics[1:] + rng.choices(logics, k=rng.randint(0, 2 if d.mixed else 4))
    if chosen is None:
        order.append(main)
    rng.shuffle(order)
    for logic in order:
        d.logic = logic
        rng.choice(links.LINKS[logic])(d)
        if d.mixed and d.shown_by is d.steps[-1] and d.coin(0.15):
            links.written_bridge(d)
    if chosen is None:
        return None
    d.logic = main
    planted = chosen.plant(d)
    if not chosen.last:
        _continue_after_fault(d, logics)
    return planted


def _continue_after_fault(d: Draft, logics: list[str]) -> None:
    """Add up to two more links, so that the fault is not always in the last step."""
    # With its ground gone, a later hypothesis would be `defeated`, which outranks most faults.
    later = [logic for logic in logics if logic != "abduction"]
    if not later:
        return
    for logic in d.rng.choices(later, k=d.rng.randint(0, 2)):
        d.logic = logic
        d.rng.choice((links.plain, links.worked) if logic in VALUES else (links.plain,))(d)


def _add_decoys_and_goal(d: Draft, planted: Planted | None) -> None:
    if not d.premises:
        return
    for _ in range(d.rng.choice((0, 0, 1, 2, 4))):
        if "require_quotes" not in d.policy:
            decoys.add_idle_premise(d)
    if planted is None and d.coin(0.3):
        decoys.add_borderline_policy(d)
    elif not (planted and any(place in d.premises for place in (planted.at, *planted.also_at))):
        d.quoted |= d.coin(0.2)
    if d.steps and d.coin():
        goal = d.steps[-1].text
        if planted is None and d.shown_by is not d.steps[-1] and d.steps[-1].logic in ("smt", "temporal"):
            goal = f"({goal}) and {d.known}({d.who})"
        d.fields.setdefault("goal", goal)


def _validity(steps: list[Part]) -> tuple[dict[str, bool], dict[str, bool]]:
    """Gold that marks these steps as valid: first the ordinary steps, then those that are or use a bridge."""
    crossing = [
        step
        for step in steps
        if step.bridge or any(part.logic not in (None, step.logic) for part in step.fields.get("from", ()))
    ]
    return {step.id: True for step in steps if not step.bridge}, {step.id: True for step in crossing}


def _sound_gold(d: Draft) -> dict[str, Any]:
    steps, bridges = _validity(d.steps)
    return {"label": "sound", "status": "supported", "violation": False, "steps": steps, "bridges": bridges}


def _faulty_gold(d: Draft, chosen: Fault, planted: Planted) -> dict[str, Any]:
    """The fields of `Gold` for a chain with a planted fault."""
    places = [planted.at, *planted.also_at]
    at, *also_at = (place if isinstance(place, str) else place.id for place in places)
    bad = planted.at if isinstance(planted.at, Part) and planted.at in d.steps else None
    suspect = (n for n, step in enumerate(d.steps) if step in places or any(part in places for part in step.cites))
    end = next(suspect, len(d.steps) if at == "goal" else 0)
    steps, bridges = _validity(d.steps[:end])
    if chosen.mechanism in _FOUND_BEFORE_ANY_STEP or chosen.kind == "inconsistent_premises":
        steps, bridges = {}, {}
    elif bad and not bad.bridge and not also_at:
        steps[at] = False
    if chosen.kind == "bridge":
        bridges[at] = False
    return {
        "label": "faulty",
        "status": "contradicted" if d.steps and d.steps[-1].refuted else chosen.status,
        "at": at,
        "also_at": tuple(also_at),
        "kind": chosen.kind,
        "logic": bad.logic if bad and steps.get(at) is False else None,
        "bridge": at if chosen.kind == "bridge" else None,
        "expected": planted.expected,
        "violation": chosen.violation,
        "steps": steps,
        "bridges": bridges,
        "fault": chosen.name,
        "mechanism": chosen.mechanism,
    }
