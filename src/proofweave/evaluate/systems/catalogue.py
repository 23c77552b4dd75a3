"""Every system by name."""

import difflib
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Literal, NamedTuple

from proofweave.errors import InputError
from proofweave.evaluate.systems.recipe import LABELS, Recipe
from proofweave.evaluate.systems.weakened import Voting, Weakened
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.result import Job

_BARE = Recipe(without=(*LABELS, "quotes", "bridges"))
_ALONE = ("lp", "lp-ic", "asp", "plp", "alp", "argumentation", "fol", "smt", "temporal", "modal", "description")
_LOGICS = {name: replace(_BARE, languages=(name,), foreign="believe") for name in _ALONE}
_BASELINES = {
    "single-pcr": Recipe(without=LABELS, languages=("smt", "temporal", "modal", "asp", "plp", "alp", "argumentation")),
    "validllp": Recipe(without=("bridges",), languages=("any-rule",), foreign="believe"),
    "logic-lm": replace(_BARE, languages=("smt", "lp-ic"), goal_only=True),
    "linc": replace(_BARE, languages=("fol",), classical=True, goal_only=True),
    "faithful-cot": replace(_BARE, languages=("lp", "smt")),
    "safe": replace(_BARE, languages=("smt",), classical=True, lean=True),
}
_ABLATIONS = {
    "no-provenance": Recipe(without=("provenance",)),
    "no-uncertainty": Recipe(without=("uncertainty",)),
    "no-time": Recipe(without=("time",)),
    "no-defeasibility": Recipe(without=("defeasibility",)),
    "no-certificates": Recipe(without=("certificates",)),
    "no-bridges": Recipe(without=("bridges",)),
    "no-counter-abduction": Recipe(without=("counter-abduction",)),
    "single-target": Recipe(languages=("temporal",), classical=True),
    "no-modality": Recipe(without=("modality",)),
    "no-context": Recipe(without=("context",)),
    "no-quotes": Recipe(without=("quotes",)),
}
RECIPES = _LOGICS | _BASELINES | _ABLATIONS
DECODERS = ("single", "cgd-pd", "cgd-pd-cautious", "self-consistency", "self-consistency-matched", "gate3", "cgr3")
STRATEGIES = ("best-single", "voting", "recompose", "recompose-certificates", "compose")
GROUPS = {
    "logics": ("full", *_LOGICS),
    "baselines": ("full", *(name for name in _BASELINES if name != "safe")),
    "ablations": ("full", *_ABLATIONS),
    "decoders": DECODERS,
    "strategies": STRATEGIES,
}


class System(NamedTuple):
    """A system that `eval` can measure.

    `job` turns a case into a record, and can be pickled. `waits` is True if it mostly waits for a model, so that
    threads suit it.
    """

    name: str
    job: Job
    fingerprint: str
    budget: float
    waits: bool
    task: Literal["verify", "judge", "decide", "compose"]


def names() -> list[str]:
    return ["full", *RECIPES, "self-judge", "solver", "auto", *DECODERS, *STRATEGIES]


def expand(wanted: Sequence[str]) -> list[str]:
    """The names of the systems in `wanted`, each once. An item is a name, a group, or several joined by commas."""
    found = [one for text in wanted for name in text.split(",") for one in GROUPS.get(name.strip(), [name.strip()])]
    for name in found:
        if name not in names():
            close = difflib.get_close_matches(name, [*names(), *GROUPS], 1)
            listed = f"The systems are: {', '.join(names())}. The groups are: {', '.join(GROUPS)}."
            raise InputError(f"unknown system `{name}`. {f'Did you mean `{close[0]}`?' if close else listed}")
    return list(dict.fromkeys(found))


def build(name: str, verifier: Verifier) -> System:
    """A system with the policy, models and limits of `verifier`."""
    settings = {part.name: getattr(verifier, part.name) for part in fields(Verifier)}
    if not verifier.models and name in ("self-judge", *DECODERS):
        raise InputError(f"the system `{name}` asks a model, so it needs --model")
    job: Verifier
    task: Literal["verify", "judge", "decide", "compose"] = "verify"
    if name == "full":
        job = verifier
    elif name in RECIPES:
        if RECIPES[name].lean:
            _require_lean(name)
        job = (Voting if name == "linc" else Weakened)(**settings, name=name, recipe=RECIPES[name])
    elif name == "self-judge":
        from proofweave.evaluate.systems.judgement import SelfJudge

        job, task = SelfJudge(**settings), "judge"
    elif name in STRATEGIES:
        from proofweave.evaluate.systems.composition import Strategy

        job, task = Strategy(**settings, name=name), "compose"
    else:
        from proofweave.evaluate.systems.deciding import Deciding

        if name == "self-consistency-matched":
            settings["votes"] = "matched"
        elif name == "self-consistency" and verifier.samples > 1:
            settings["votes"] = verifier.samples
        job, task = Deciding(**settings, method=name.removesuffix("-matched")), "decide"
    return System(name, job, f"{name} {job.fingerprint}", job.budget, bool(verifier.models), task)


def _require_lean(name: str) -> None:
    from proofweave.engines.lean import find_lean

    if find_lean() is None:
        raise InputError(f"the system `{name}` proves each step in Lean 4, which was not found. See docs/design.md")
