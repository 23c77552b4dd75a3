import math
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from proofweave import inspect_scorer

inspect_ai = pytest.importorskip("inspect_ai")

from inspect_ai.dataset import Sample  # noqa: E402
from inspect_ai.model import ModelOutput, ModelUsage, get_model  # noqa: E402


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def evaluated(samples, folder):
    """The log of a model that echoes each sample's input."""

    def echo(messages, *_):
        output = ModelOutput.from_content("mockllm", messages[-1].text)
        output.usage = ModelUsage()  # otherwise the mock fetches a tokenizer to count with
        return output

    (log,) = inspect_ai.eval(
        inspect_ai.Task(samples, scorer=inspect_scorer()),
        model=get_model("mockllm/model", custom_outputs=echo),
        log_dir=str(folder),
        display="none",
        ctl_server=False,
    )
    return log


def test_in_a_real_evaluation_our_own_errors_are_unscored(tmp_path):
    task = {"premises": ["x = 7 * 8"], "goal": "x = {answer}"}
    samples = [
        Sample("Answer: 56", metadata=task),
        Sample("Answer: 54", metadata=task),
        Sample("I would rather not say.", metadata=task),
        Sample("steps: [2 + 2 = 4]\nanswer: 56", metadata={"case": task}),
        Sample("Answer: 56", metadata={**task, "premises": ["x = = 56"]}),
    ]
    log = evaluated(samples, tmp_path)
    assert log.status == "success", log.error
    *scored, broken = (next(iter(sample.scores.values())) for sample in log.samples)
    assert [score.value for score in scored] == ["C", "I", "I", "I"]
    assert scored[1].metadata["record"]["status"] == "contradicted"
    assert math.isnan(broken.value)
    assert "faulty at p1" in broken.explanation
    (result,) = log.results.scores
    assert (result.metrics["accuracy"].value, result.unscored_samples) == (0.25, 1)


def test_inspect_score_finds_the_scorer(tmp_path):
    """Installed as a wheel would be, since Inspect names a scorer by where its package lies."""
    root, packages = Path(__file__).parents[2], tmp_path / "site-packages"
    packages.mkdir()
    (packages / "proofweave").symlink_to(root / "src" / "proofweave")
    points = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]["inspect_ai"]
    (info := packages / "proofweave-0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: proofweave\nVersion: 0\n")
    (info / "entry_points.txt").write_text("[inspect_ai]\n" + "".join(f"{a} = {b}\n" for a, b in points.items()))
    (tmp_path / "policy.yaml").write_text("premises: [cap = 56]")
    env = os.environ | {"PYTHONPATH": str(packages)}

    def run(*arguments):
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def rescored(name, *options):
        run("-m", "inspect_ai._cli.main", "score", log, "--action", "overwrite", "--output-file", name, *options)
        return [sample.scores["supported"].value for sample in inspect_ai.log.read_eval_log(tmp_path / name).samples]

    reply, capped = "So the answer is 56.", {"goal": "cap = {answer}"}
    samples = [Sample(reply, target="56"), Sample(reply, target="54"), Sample(reply, metadata=capped)]
    log = evaluated(samples, tmp_path).location
    assert rescored("as-logged.eval") == ["C", "I", "I"]
    assert rescored("by-name.eval", "--scorer", "proofweave/supported", "-S", "policy=policy.yaml") == ["C", "I", "C"]
