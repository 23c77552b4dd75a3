"""A small job whose cases say how it should behave, and a script that runs it."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from proofweave.cases.read import read_cases
from proofweave.runtime.batch import run_batch

TESTS = Path(__file__).parents[1]
ENV = {**os.environ, "PYTHONPATH": os.pathsep.join([str(TESTS), str(TESTS.parent / "src")])}


@dataclass
class Job:
    """Notes each call and each process that it starts in `folder`."""

    folder: Path

    def __call__(self, case):
        self.note("calls", case.id)
        self.note("pids", os.getpid())
        if case.question in ("crash", "hang"):
            nap = [sys.executable, "-c", "import time; time.sleep(60)"]
            self.note("pids", subprocess.Popen(nap, start_new_session=case.question == "hang").pid)
        match case.question:
            case "crash":
                os.kill(os.getpid(), signal.SIGKILL)
            case "hang":
                time.sleep(60)
            case "gate":
                self.note("gated", os.getpid())
                wait_until((self.folder / "open").exists)
            case "flaky" if not (self.folder / "open").exists():
                raise RuntimeError("not yet")
            case "child":
                child = multiprocessing.get_context("spawn").Process(target=int)
                child.start()
                child.join()
            case "print":
                print("noise", flush=True)
        return {"id": case.id, "status": case.answer or "supported", "echo": case.evidence}

    def note(self, name, value):
        with (self.folder / name).open("a") as file:
            print(value, file=file)

    def noted(self, name):
        path = self.folder / name
        return path.read_text().split() if path.exists() else []

    def left_no_process(self):
        return not any(alive(int(pid)) for pid in set(self.noted("pids")) - {str(os.getpid())})


def alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def write_cases(folder, count, **questions):
    path = folder / "cases.jsonl"
    cases = [{"id": f"c{n}", "question": questions.get(f"c{n}")} for n in range(count)]
    path.write_text("".join(json.dumps(case) + "\n" for case in cases))
    return path


def run(folder, fingerprint="f", job=None, **options):
    path = folder / "cases.jsonl"
    with run_batch(read_cases(path), job or Job(folder), fingerprint=fingerprint, inputs=[path], **options) as batch:
        return list(batch), batch.summary


def start(folder, setup="", **options):
    """Run the batch in a process of its own, which prints the lines."""
    code = (
        f"from runtime.batch_jobs import *\n{setup}\nfor r in run(Path({str(folder)!r}), **{options})[0]: print(r.line)"
    )
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", code], env=ENV, stdout=pipe, stderr=pipe, text=True)
