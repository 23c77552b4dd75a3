import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

ACCEPTANCE = Path(__file__).parents[1] / "data" / "acceptance"
COMMAND = [sys.executable, "-m", "proofweave"]


@pytest.fixture(scope="session")
def acceptance():
    """Each acceptance case, with the record that the command line gives it.

    For speed, Lean's cases are left out, and so is the one that is there to use up a solver's time.
    """
    files = [path for path in sorted(ACCEPTANCE.glob("*.yaml")) if path.stem != "lean"]
    cases = [case for path in files for case in yaml.safe_load(path.read_text("utf-8"))]
    cases = [case for case in cases if "operator" not in case]  # these need a server with a policy of their own
    lines = [json.dumps(case, default=str) for case in cases if case["id"] != "too-hard-is-not-false"]
    run = subprocess.run([*COMMAND, "verify", "--json", "-"], input="\n".join(lines).encode(), capture_output=True)
    return list(zip(map(json.loads, lines), map(json.loads, run.stdout.splitlines()), strict=True))


@pytest.fixture(scope="session")
def serving():
    """Runs `proofweave serve` on a free port of loopback, and gives its address."""

    @contextmanager
    def start(*options, token=None):
        env = {name: value for name, value in os.environ.items() if name != "PROOFWEAVE_TOKEN"}
        env |= {"PROOFWEAVE_TOKEN": token} if token else {}
        command = [*COMMAND, "serve", "--port", "0", *options]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=env) as process:
            try:
                line = process.stderr.readline()
                assert line.startswith("Serving on "), line + process.stderr.read()
                yield line.split()[-1]
            finally:
                process.terminate()

    pytest.importorskip("fastapi")
    return start


@pytest.fixture(scope="session")
def server(serving):
    with serving() as url:
        yield url
