"""The one mechanism behind the solvers' workers, Lean and a batch's workers."""

import os
import signal
import subprocess
import sys
import threading
import time

import pytest
from runtime.batch_jobs import ENV, alive, wait_until

from proofweave.runtime.pool import Pool
from proofweave.runtime.worker import OutOfTime, Worker, WorkerFailed, environment_without_keys

ECHO = "import sys\nfor line in sys.stdin: print(line, end='', flush=True)"
DEAF = "import time; time.sleep(600)"


def later(seconds=60):
    return time.monotonic() + seconds


def printed_by(code):
    return subprocess.check_output([sys.executable, "-c", code], env=ENV, text=True, timeout=120).strip()


@pytest.fixture
def start():
    started = []

    def start(code=ECHO, **options):
        started.append(Worker([sys.executable, "-c", code], environment_without_keys(), **options))
        return started[-1]

    yield start
    for worker in started:
        worker.stop()


def test_messages_larger_than_a_pipe_arrive_whole_and_in_order(start):
    worker, messages = start(), [b"a" * 3_000_000, b"", b"b" * 200_000, b"c"]
    for message in messages:
        worker.send(message)
    assert [worker.receive(later()) for _ in messages] == messages


def test_the_deadline_holds_while_the_worker_does_not_read(start):
    worker = start(DEAF)
    worker.send(b"a" * 3_000_000)
    with pytest.raises(OutOfTime):
        worker.receive(later(0.1))


def test_an_unwanted_reply_is_not_waited_for(start):
    with pytest.raises(OutOfTime):
        start(DEAF).receive(float("inf"), unwanted=lambda: True)


def test_a_torn_line_is_no_message(start):
    worker = start("print('whole'); print('torn', end=''); raise SystemExit(3)")
    assert [worker.receive(later()), worker.receive(later()), worker.unread_output()] == [b"whole", None, b"torn"]
    worker.stop(grace=60)
    assert worker.exit_reason() == "exit status 3"


def test_a_death_shows_though_a_descendant_holds_the_pipe(start):
    worker = start("import os, time\nif pid := os.fork(): print(pid)\nelse: time.sleep(600)")
    descendant = int(worker.receive(later()))
    assert worker.receive(later()) is None
    worker.stop()
    wait_until(lambda: not alive(descendant))


def test_keys_stay_behind(start, monkeypatch):
    for name in ("SOME_KEY", "SOME_TOKEN", "SOME_SETTING"):
        monkeypatch.setenv(name, "x")
    worker = start("import os; print(*(name for name in os.environ if name.startswith('SOME_')))")
    assert worker.receive(later()) == b"SOME_SETTING"


def test_a_warm_call_starts_no_thread(start, monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    with Pool(max_idle=1).borrow(start, later()) as worker:
        worker.send(b"a")
        assert worker.receive(later()) == b"a"


def test_a_worker_is_reused_until_it_is_worn_out_or_does_not_suit(start):
    pool, used = Pool(max_idle=1, max_messages=2), []
    for suits in (True, True, True, False):
        with pool.borrow(start, later(), lambda _, suits=suits: suits) as worker:
            worker.send(b"")
            used.append(worker)
    assert [used.index(worker) for worker in used] == [0, 0, 2, 3]
    assert [worker.is_alive() for worker in used] == [False, False, False, True]


def test_a_borrower_waits_for_a_place_only_until_its_deadline(start):
    pool = Pool(max_idle=1, max_busy=1)
    with pool.borrow(start, later()) as first, pytest.raises(OutOfTime), pool.borrow(start, later(0.05)):
        pass
    with pool.borrow(start, later()) as second:
        assert second is first


def test_a_program_that_cannot_start_is_a_crash(tmp_path):
    missing = Pool(max_idle=1).borrow(lambda: Worker([str(tmp_path / "absent")], {}), later())
    with pytest.raises(WorkerFailed, match="could not be started") as failure, missing:
        pass
    assert failure.value.crashed


def test_a_forked_child_neither_uses_nor_stops_its_parents_workers():
    code = f"""
import os, sys, time
from proofweave.runtime.pool import Pool
from proofweave.runtime.worker import Worker
pool = Pool(max_idle=1)
def ask():
    with pool.borrow(lambda: Worker([sys.executable, "-c", {ECHO!r}], os.environ), 0) as worker:
        worker.send(b"a")
        assert worker.receive(time.monotonic() + 60) == b"a"
        return worker.process.pid
first = ask()
if os.fork() == 0:
    sys.exit(ask() == first)
print(os.wait()[1], ask() == first)
"""
    assert printed_by(code) == "0 True"


@pytest.mark.parametrize(
    "work",
    [
        f"connect().send(b'busy')\n{DEAF}",
        f"import psutil, sys\nsys.platform = 'win32'\nconnect().send(b'busy')\n{DEAF}",
        "import ctypes\nparent = connect()\nwith time_limit(2): parent.send(b'busy'), ctypes.PyDLL(None).sleep(600)",
    ],
    ids=["asleep", "as on Windows", "holding the GIL"],
)
def test_a_busy_python_worker_ends_with_its_killed_parent(tmp_path, work):
    busy = f"from proofweave.runtime.child import connect, time_limit\n{work}"
    (tmp_path / "busy.py").write_text(busy)
    code = f"""
import os, sys, time
from proofweave.runtime.worker import python_worker
sys.path.append({str(tmp_path)!r})
worker = python_worker("busy", os.environ)
assert worker.receive(time.monotonic() + 60) == b"busy"
print(worker.process.pid, flush=True)
time.sleep(600)
"""
    with subprocess.Popen([sys.executable, "-c", code], env=ENV, stdout=subprocess.PIPE) as parent:
        try:
            pid = int(parent.stdout.readline())
        finally:
            os.kill(parent.pid, signal.SIGKILL)
    wait_until(lambda: not alive(pid))


def test_the_pool_imports_nothing_heavy():
    code = "import sys, proofweave.engines.workers, proofweave.engines.child\n"
    assert printed_by(code + "print({'pydantic', 'psutil', 'multiprocessing'} & set(sys.modules))") == "set()"


def test_without_process_groups_a_launchers_child_is_measured_and_stopped(start, monkeypatch):
    monkeypatch.setattr("proofweave.runtime.worker.HAS_GROUPS", False)
    monkeypatch.setattr("proofweave.runtime.worker.kill_group", lambda _: None)
    hungry = f"import os; print(os.getpid(), flush=True); held = b'x' * (100 << 20); {DEAF}"
    worker = start(f"import subprocess, sys; subprocess.run([sys.executable, '-c', {hungry!r}])")
    pid = int(worker.receive(later()))
    with pytest.raises(WorkerFailed, match="more than 80 MB"):
        worker.receive(later(), memory_limit=80 << 20)
    worker.stop()
    wait_until(lambda: not alive(pid))
