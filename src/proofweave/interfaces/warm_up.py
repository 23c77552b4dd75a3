"""Does before a server opens what its first requests would otherwise wait for: imports, engines and model clients."""

import time
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from typing import Any

from proofweave.engines import workers
from proofweave.engines.lean import find_lean
from proofweave.errors import ProofweaveError
from proofweave.interfaces.brief import brief
from proofweave.interfaces.service import Action, Service
from proofweave.models import ModelSpec
from proofweave.pipeline.verifier import Verifier
from proofweave.records.model import Record
from proofweave.report.html import render_html

LIMIT = 120.0  # seconds for each part

# Between them, they take each path that loads something on first use.
_TRIALS: tuple[tuple[Action, dict[str, Any]], ...] = (
    ("verify", {"premises": ["x * x = 2", "x > 0"], "steps": ["x < 2", "x > 2"]}),
    ("verify", {"premises": ["0.3::rain", "wet :- rain"], "goal": "prob(wet) > 0.2"}),
    ("verify", {"data": {"kg": [1, 2]}, "goal": "sum(n for n in kg) = 3"}),
    ("verify", {"question": "How many are 7 boxes of 8?", "reasoning": "7 * 8 = 54"}),
    (
        "verify",
        {
            "evidence": "The dose is five mg.",
            "premises": [{"formula": "dose = 5 mg", "quote": "The dose is five mg"}],
            "goal": "dose < 1 g",
        },
    ),
    ("decide", {"premises": ["a"], "goal": "a or b"}),
    ("compose", {"premises": ["a"], "goal": "a or b", "candidates": [{"model": "trial", "steps": ["a or b"]}]}),
)
_FOR_MODELS = (
    "pipeline.translate",
    "pipeline.opinions",
    "pipeline.compose.proposals",
    "formalize.judge",
    "faithfulness.local_judge",
)
_LEAN_TRIAL = {"steps": [{"claim": "forall n: nat. n + 1 > n", "logic": "lean"}]}


def warm_up(service: Service) -> list[str]:
    """Get ready to serve, and return a warning for each part that is not. No model is called."""
    warnings = list(_start_engines())
    plain = Service(Verifier(timeout=LIMIT))
    for action, case in _TRIALS:
        plain.run(action, case)
    if find_lean() and (failure := plain.run("verify", _LEAN_TRIAL)["failure"]):
        warnings.append(failure["message"])
    under_policy = Service(replace(service.verifier, models=(), judge=None))
    record = under_policy.run("verify", {"goal": "1 < 2"}, LIMIT)
    plain.recheck(record)
    brief(Record.model_validate(record))
    render_html([record])
    return [*warnings, *_connect_models(service.verifier)]


def _start_engines() -> Iterator[str]:
    deadline = time.monotonic() + LIMIT
    for engine in workers.ENGINES:
        try:
            workers.load(engine, deadline - time.monotonic())
        except workers.WorkerFailed as error:
            yield f"{engine.removesuffix('_worker')} did not start: {error}. Run: proofweave doctor"


def _connect_models(verifier: Verifier) -> Iterator[str]:
    if verifier.uses_a_model:
        for module in _FOR_MODELS:
            import_module(f"proofweave.{module}")
    for model in dict.fromkeys(one for one in (*verifier.models, verifier.judge) if isinstance(one, ModelSpec)):
        try:
            model.prepare()
        except ProofweaveError as error:  # its cache may still hold every reply that is needed
            yield f"{model.name} cannot be called: {error}"
