"""The cases under data/ with their records, and the records that a release wrote."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest
import yaml

from proofweave import compose, verify
from proofweave.engines.lean import find_lean

DATA = Path(__file__).parent / "data"
_FILES = [*sorted(DATA.glob("acceptance/*.yaml")), *sorted(DATA.glob("contract/*.yaml")), DATA / "soundness.yaml"]
CASES = {
    f"{path.relative_to(DATA).with_suffix('').as_posix()}/{case['id']}": case
    for path in _FILES
    for case in yaml.safe_load(path.read_text(encoding="utf-8"))
}
_ENDLESS = "too-hard-is-not-false"  # it is there to use up a solver's time


def each_case(*folders):
    """Gives the test the `name` of each case, in these folders or in all. Those for Lean are skipped without it."""
    for_lean = [pytest.mark.lean, pytest.mark.skipif(not find_lean(), reason="Lean is not installed")]
    names = [name for name in CASES if name.startswith(folders or "")]
    return pytest.mark.parametrize(
        "name", [pytest.param(name, marks=for_lean if name.startswith("acceptance/lean/") else ()) for name in names]
    )


@cache
def _saved(name):
    case = {key: value for key, value in CASES[name].items() if key not in ("expect", "operator")}
    run, timeout = compose if "candidates" in case else verify, 2 if case["id"] == _ENDLESS else None
    return json.dumps(run(case, policy=CASES[name].get("operator"), timeout=timeout).dump())


def record_of(name):
    """A fresh copy of the case's record, as it would be saved. Its `operator` is the policy in force."""
    return json.loads(_saved(name))


def read_released(path):
    saved = (DATA / "records" / path).read_bytes()
    return [json.loads(line) for line in (gzip.decompress(saved) if str(path).endswith(".gz") else saved).splitlines()]
