"""Linear chains of a chosen length and mix of logics, as several models might write them."""

from random import Random
from typing import Any, NamedTuple

from proofweave.cases.model import Case
from proofweave.evaluate.gold import Example, Gold, split_of

# For each logic, the premises that lead from {a} to {b}. The last one is the rung itself.
_RUNGS = {
    "fol": ["forall x. {a}(x) -> {b}(x)"],
    "lp": ["{b}(X) :- {a}(X), not barred{n}(X)"],
    "smt": ["level{n} = 7", "{a}(ann) and level{n} > 3 -> {b}(ann)"],
    "argumentation": ["default {a}(X) => {b}(X)"],
    "temporal": ["interval u{n}, v{n}", "u{n} before v{n}", "{a}(ann) and end(u{n}) < start(v{n}) -> {b}(ann)"],
    "probability": ["0.9::luck{n}", "{a}(ann) and prob(luck{n}) > 0.5 -> {b}(ann)"],
    "abduction": ["abducible {b}(ann)", "observed sign{n}(ann)", "sign{n}(X) :- {a}(X), {b}(X)"],
}
LOGICS = tuple(_RUNGS)
FAULTS = {"no_rung": "certificates", "stale_rung": "label:time", "absence_crosses": "bridges"}
SLIP_RATE = 0.1


def ladder(rng: Random, *, logics: int, length: int, crossing: float, models: int, fault: str = "") -> dict[str, Any]:
    """A case that climbs from `stage0(ann)` to `stageN(ann)`, one rung a step, with one candidate for each model.

    A step changes logic with the chance `crossing`. The goal follows unless there is a `fault`, one of `FAULTS`.
    """
    pool = rng.sample(LOGICS, logics)
    broken = rng.randint(1, length) if fault else 0
    premises: list[dict[str, Any]] = [{"id": "s0", "formula": "stage0(ann)"}]
    steps: list[dict[str, Any]] = []
    logic, abduced = pool[0], False
    for n in range(1, length + 1):
        if n > 1 and logics > 1 and rng.random() < crossing:
            logic = rng.choice([other for other in pool if other != logic])
        if fault and n >= broken and logic == "abduction":
            # The first one's hypothesis would help to explain a second observation, and so bypass the fault.
            logic = "fol" if abduced else logic
            abduced = True
        rung = _rung(n, logic, fault if n == broken else "")
        premises += rung.premises
        steps += rung.steps
        logic = rung.logic
    goal = f"stage{length}(ann)"
    candidates = [_candidate(rng, model, steps, goal) for model in range(1, models + 1)]
    return {"premises": premises, "goal": goal, "candidates": candidates, "policy": {"as_of": "2026-01-01"}}


class _Rung(NamedTuple):
    logic: str
    premises: list[dict[str, Any]]
    steps: list[dict[str, Any]]


def _rung(n: int, logic: str, fault: str) -> _Rung:
    """The premises and steps that lead from stage n - 1 to stage n, with `fault` planted in them if one is given."""
    texts, label = _RUNGS[logic], None
    steps: list[dict[str, Any]] = []
    if fault == "stale_rung":
        label = {"valid_until": "2020-01-01"}
    elif fault:
        # The rung needs `barred` to be false. The rules show at most that nothing derives it.
        logic, texts = "fol", ["free{n}(X) :- {a}(X), not barred{n}(X)", "not barred{n}(ann) -> {b}(ann)"]
        if fault == "absence_crosses":
            steps.append({"id": f"t{n}", "claim": f"not barred{n}(ann)", "logic": "lp"})
    formulas = [text.format(a=f"stage{n - 1}", b=f"stage{n}", n=n) for text in texts]
    premises: list[dict[str, Any]] = [{"id": f"p{n}_{k}", "formula": formula} for k, formula in enumerate(formulas)]
    premises[-1]["label"] = label
    cited = [f"s{n - 1}", *(premise["id"] for premise in premises)]
    claim = f"prob(luck{n}) > 0.5 and stage{n}(ann)" if logic == "probability" else f"stage{n}(ann)"
    steps.append({"id": f"s{n}", "claim": claim, "from": cited, "logic": None if logic == "probability" else logic})
    return _Rung(logic, premises, steps)


def _candidate(rng: Random, model: int, right: list[dict[str, Any]], goal: str) -> dict[str, Any]:
    """One model's copy of the `right` steps. With the chance `SLIP_RATE`, a step claims what no premise speaks of.

    If the last step slips, the model answers with that claim.
    """
    slips = [rng.random() < SLIP_RATE for _ in right]
    steps = [
        {**step, "claim": f"guess{model}_{step['id']}(ann)", "logic": None} if slipped else step
        for step, slipped in zip(right, slips, strict=True)
    ]
    return {"model": f"model{model}", "steps": steps, "goal": steps[-1]["claim"] if slips[-1] else goal}


def with_candidates(seed: int, index: int) -> Example:
    """A synthetic case for `compose`, with three candidates. It is sound if the premises establish its goal."""
    name = f"candidates-{seed}-{index}"
    rng = Random(name)
    fault = rng.choice(list(FAULTS)) if rng.random() < 0.5 else ""
    case = ladder(rng, logics=rng.randint(2, 4), length=rng.randint(3, 6), crossing=0.5, models=3, fault=fault)
    gold = Gold(
        id=name,
        dataset="synthetic:candidates",
        source=name,
        split=split_of(name),
        label="faulty" if fault else "sound",
        regime="mixed",
        fault=fault or None,
        mechanism=FAULTS.get(fault),
    )
    return Example(Case.model_validate({"id": name, **case}), gold)
