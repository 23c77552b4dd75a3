"""Verifies a case as it stands, with the engines and no model."""

import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cache, partial
from typing import Any

from proofweave.cases.model import Case, Policy
from proofweave.engines.dispatch import Engines
from proofweave.engines.prefetch import Prefetch
from proofweave.pipeline.derivation import Derivation
from proofweave.version import VERSION

_PACKAGES = {"z3": "z3-solver", "clingo": "clingo", "ProbLog": "problog"}
_ENGINES_SHARE = 0.9  # the rest of the time is for the kernel, to check what they found


@cache
def _version(engine: str) -> str | None:
    if engine == "Lean":
        from proofweave.engines.lean import find_lean

        return found[1] if (found := find_lean()) else None
    from importlib.metadata import version

    return version(_PACKAGES[engine])


def complete(derivation: Derivation, deadline: float) -> dict[str, Any]:
    """Run the engines on a derivation, and add the versions and timings to its record."""
    started = time.monotonic()
    engines = Engines(started + (deadline - started) * _ENGINES_SHARE)
    rehearse = partial(derivation.record, deadline=deadline) if len(derivation.case.steps) > 1 else None
    with closing(Prefetch(engines, rehearse)) as answer:
        record = derivation.record(answer, deadline)
    seconds = dict(engines.seconds)
    versions = {"proofweave": VERSION, "python": sys.version.split()[0]}
    used = {name: _version(name) for name in seconds if name != "search"}
    timings = {**derivation.timings, **seconds, "total": time.monotonic() - started}
    return record | {
        "versions": versions | used,
        "timings": {stage: round(value, 6) for stage, value in timings.items()},
    }


def verify_formal(
    case: Case,
    policy: Policy | None,
    deadline: float,
    opinions: Sequence[Mapping[str, Any]] = (),
    judgement: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """The record of a case. `policy` is the operator's, and `deadline` a reading of `time.monotonic()`."""
    return complete(Derivation(case, policy, opinions, judgement), deadline)
