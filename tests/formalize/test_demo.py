import shlex
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
WITHOUT_EXTRA = (
    "import runpy, sys; sys.modules.update(pydantic_ai=None, openai=None, anthropic=None); "
    "runpy.run_module('proofweave', run_name='__main__')"
)


def test_the_documented_demo_replays_with_no_key_and_no_extra(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    command = next(line for line in (ROOT / "docs/answers.md").read_text("utf-8").splitlines() if "--replies" in line)
    arguments = [sys.executable, "-c", WITHOUT_EXTRA, *shlex.split(command)[1:]]
    run = subprocess.run(arguments, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    cases = yaml.safe_load((ROOT / "examples/prose/cases.yaml").read_text("utf-8"))
    assert run.returncode == 1, run.stdout + run.stderr
    assert run.stdout.count("replayed from a file") == len(cases)
    for case in cases:
        verdict = run.stdout.partition(f"{case['id']}: ")[2].split()[0]
        assert verdict == case["expect"].get("status", verdict) != case["expect"].get("never")
