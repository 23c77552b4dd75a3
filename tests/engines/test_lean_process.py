"""Finding Lean, and the life of its processes."""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from proofweave.engines.lean import find_lean, locate, process, prove, prover
from proofweave.engines.workers import WorkerFailed
from proofweave.kernel.certificates.obligations import LeanProof, Open, Theorem
from proofweave.kernel.core.build import ONE, add, less
from proofweave.kernel.core.terms import INT, REAL, App
from proofweave.runtime.pool import Pool

N, X = App("n", INT), App("x", REAL)
TRUE = Theorem((), less(N, add((N, ONE))), "")
FALSE = Theorem((), less(N, ONE), "")
SLOW = "theorem claim : True := by\n  sleep 600000\n  trivial"


def needs_lean(test):
    return pytest.mark.lean(pytest.mark.skipif(not find_lean(), reason="Lean is not installed")(test))


def later(seconds=120):
    return time.monotonic() + seconds


def output(answer):
    if isinstance(answer.certificate, Open):
        return "error" if answer.certificate.failed else "unknown"
    assert isinstance(answer.certificate, LeanProof)
    return "proved"


def test_without_lean_the_note_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PROOFWEAVE_LEAN", raising=False)
    answer = prove(TRUE, 5)
    assert (find_lean(), output(answer)) == (None, "unknown")
    assert "conda install" in answer.note
    monkeypatch.setenv("PROOFWEAVE_LEAN", str(tmp_path / "absent"))
    assert "PROOFWEAVE_LEAN is" in prove(TRUE, 5).note


@pytest.mark.skipif(os.name != "posix", reason="needs a shell script")
def test_exit_status_zero_proves_nothing(monkeypatch, tmp_path):
    (tmp_path / "lean").write_text("#!/bin/sh\nexit 0\n")
    (tmp_path / "lean").chmod(0o755)
    monkeypatch.setenv("PROOFWEAVE_LEAN", str(tmp_path))
    monkeypatch.setattr(process, "_pool", Pool(max_idle=1))
    assert (find_lean(), output(prove(TRUE, 60))) == (None, "error")


@needs_lean
def test_the_audit_and_the_fixed_environment():
    with process.borrowed(locate.toolchain(60), later()) as lean:

        def objection(source):
            return prover._objection(lean.check(source, later()))

        assert "sorryAx" in objection("theorem claim : False := by sorry")
        assert "axiom no" in objection("axiom no : False\ntheorem claim : False := no")
        assert "Unknown identifier" in objection("theorem claim : False := no")
        assert "axiom" in objection("theorem claim : 2 + 2 = 4 := by native_decide")
        assert "no theorem" in objection("#exit\ntheorem claim : False := by omega")
        assert objection("theorem claim : True := trivial") == ""


@needs_lean
def test_threads_get_their_own_answers(monkeypatch):
    monkeypatch.setattr(process, "_pool", Pool(max_idle=8, max_busy=2))
    with ThreadPoolExecutor(8) as pool:
        outputs = [output(answer) for answer in pool.map(prove, [TRUE, FALSE] * 8, [120] * 16)]
    assert outputs == ["proved", "unknown"] * 8
    assert len(process._pool.idle) <= 2
    process.stop_all()


@needs_lean
@pytest.mark.parametrize(("seconds", "memory", "cause"), [(0.2, 1 << 40, "out of time"), (120, 1, "of memory")])
def test_a_process_past_a_limit_is_killed(monkeypatch, seconds, memory, cause):
    assert output(prove(TRUE, 120)) == "proved"
    monkeypatch.setattr(process, "MEMORY_LIMIT", memory)
    with pytest.raises(WorkerFailed, match=cause), process.borrowed(locate.toolchain(60), later()) as lean:
        lean.check(SLOW, later(seconds))
    assert not psutil.pid_exists(lean.process.pid)


@needs_lean
def test_a_short_budget_leaves_the_process_to_finish_starting():
    process.stop_all()
    assert "starting" in prove(TRUE, 0.05).note
    first = list(process._pool.idle)
    assert output(prove(TRUE, 120)) == "proved"
    assert process._pool.idle == first != []


@needs_lean
def test_a_busy_lean_ends_with_its_killed_parent(tmp_path):
    script = (
        "import time; from proofweave.engines.lean import locate, process\n"
        "lean = process.Lean(locate.toolchain(60)); lean.check('', time.monotonic() + 120)\n"
        f"lean.send({json.dumps(SLOW).encode()!r}); time.sleep(0.3)\n"
        "print(lean.process.pid, flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=tmp_path) as parent:
        try:
            lean = psutil.Process(int(parent.stdout.readline()))
        finally:
            parent.kill()
    deadline = later(60)
    with pytest.raises(psutil.NoSuchProcess):
        while time.monotonic() < deadline:
            if lean.status() == psutil.STATUS_ZOMBIE:
                raise psutil.NoSuchProcess(lean.pid)
            time.sleep(0.05)
    assert not list(tmp_path.iterdir())


@needs_lean
def test_a_lake_project_brings_its_library(monkeypatch, tmp_path):
    """The library here only stands in for Mathlib: it shows that the project's names and tactics are reached."""
    lake = Path(find_lean()[0]).with_name("lake")
    monkeypatch.setenv("PROOFWEAVE_LEAN_PROJECT", str(tmp_path))
    assert "no lakefile" in prove(TRUE, 120).note
    (tmp_path / "lakefile.toml").write_text('name = "tiny"\n[[lean_lib]]\nname = "Mathlib"\n')
    (tmp_path / "Mathlib.lean").write_text('abbrev Real := Rat\nmacro "nlinarith" : tactic => `(tactic| grind)\n')
    subprocess.run([lake, "build", "Mathlib"], cwd=tmp_path, check=True, capture_output=True)
    answer = prove(Theorem((), less(X, add((X, ONE))), "nlinarith"), 120)
    process.stop_all()
    assert (output(answer), answer.note) == ("proved", "")
    assert answer.input.startswith("import Mathlib") and ": Real)" in answer.input and "(nlinarith)" in answer.input
