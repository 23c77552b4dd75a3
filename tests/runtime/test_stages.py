"""Following and cancelling a check. Each case here would run for minutes, so a test that ends has stopped it."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from mock_server import MockServer, Reply
from runtime.batch_jobs import wait_until

from proofweave import Cancelled, Case, ModelSpec, Watch, aguard, averify, compose, decide, recheck, verify
from proofweave.engines import workers
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.batch import run_batch
from proofweave.runtime.memory import Memory
from proofweave.runtime.pool import Pool
from proofweave.runtime.worker import Worker

EASY = {"premises": ["x = 2"], "goal": "x > 1"}
HARD = {"premises": ["int a, b, c"], "goal": "a^3 + b^3 + c^3 != 33"}
PROSE = {"evidence": "Al has 7 pens.", "reasoning": ["Al has 7 pens."]}
PREMISES = {"premises": [{"formula": "pens = 7", "quote": "Al has 7 pens"}]}
STEPS = {"steps": [{"sentences": ["1.1"], "claim": "pens = 7"}]}


@pytest.fixture(autouse=True)
def no_engine_is_left():
    workers.stop_all()
    before = set(psutil.Process().children())
    yield
    wait_until(lambda: set(psutil.Process().children()) <= before)


def test_a_listener_hears_each_stage_start_and_end():
    heard = []
    watch = Watch(lambda stage: heard.append(("/" if stage.ended else "") + stage.name))
    with MockServer(PREMISES, STEPS, {"objections": []}) as server:
        assert watch.run(verify, PROSE, model=ModelSpec("mock", base_url=server.url))
    verify(EASY)
    assert " ".join(heard) == (
        "verify formalize_evidence chat /chat /formalize_evidence formalize_reasoning chat /chat /formalize_reasoning "
        "read /read check /check judge chat /chat /judge /verify"
    )
    assert watch.stages == []


@pytest.mark.parametrize("command", [verify, decide, compose])
def test_a_solver_is_stopped_from_another_thread(command):
    watch = Watch()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(watch.run, command, HARD | {"candidates": [{"steps": [HARD["goal"]]}]}, timeout=600)
        wait_until(lambda: running.done() or watch.stages[-1:] == ["z3"])
        assert watch.stages[0] == command.__name__
        watch.cancel()
        assert isinstance(running.exception(60), Cancelled)


@pytest.mark.parametrize("name", ["read", "check"])
@pytest.mark.parametrize("command", [verify, recheck])
def test_cancelled_work_has_no_verdict(name, command):
    watch = Watch(lambda stage: stage.name == name and watch.cancel())
    given = EASY if command is verify else verify(EASY)
    with pytest.raises(Cancelled):
        watch.run(command, given)


async def cancel_when(condition, work):
    with Watch() as watch:
        task = asyncio.create_task(work)
    await asyncio.to_thread(wait_until, lambda: condition(watch.stages))
    task.cancel()
    await asyncio.wait([task])
    await asyncio.to_thread(wait_until, lambda: not watch.stages)
    assert task.cancelled()


def test_cancelling_averify_stops_the_solver():
    asyncio.run(cancel_when(lambda stages: "z3" in stages, averify(HARD, timeout=600)))


@pytest.mark.parametrize("name", ["mock", "anthropic:mock"])
@pytest.mark.parametrize(
    "stall", [Reply(hang=True), Reply("later", status=429, headers={"Retry-After": 59})], ids=["silent", "backing off"]
)
def test_cancelling_averify_frees_the_models_slot(name, stall):
    with MockServer(stall, PREMISES, STEPS) as server:
        model = ModelSpec(name, base_url=server.url, concurrency=1)
        asyncio.run(cancel_when(lambda _: server.requests, averify(PROSE, model=model)))
        assert verify(PROSE, model=model, judge=False, timeout=30)
    assert len(server.requests) == 3


def test_a_users_own_model_is_not_waited_for_or_asked_again():
    asked, release = [], threading.Event()

    class Slow:
        name = "slow"

        def complete(self, request):
            asked.append(request)
            release.wait(600)
            return json.dumps(PREMISES)

    asyncio.run(cancel_when(lambda _: len(asked) == 2, averify(PROSE, model=Slow(), samples=2)))
    release.set()
    assert len(asked) == 2


def test_cancelling_aguard_stops_the_check():
    async def generate(_):
        return "Answer: Yes"

    asyncio.run(cancel_when(lambda stages: "z3" in stages, aguard(generate, HARD, timeout=600)))


def test_cancelling_an_mcp_call_stops_the_solver():
    pytest.importorskip("mcp")
    from proofweave.interfaces.mcp_server import create_server

    server = create_server(Service(Verifier(timeout=600)))
    asyncio.run(cancel_when(lambda stages: "z3" in stages, server.call_tool("verify", {"case": HARD})))


def test_the_wait_for_another_cases_translation_is_cancelled():
    memory, watch = Memory(), Watch()
    threading.Timer(0.1, watch.cancel).start()
    with watch, pytest.raises(Cancelled):
        memory.recall("handbook", lambda: memory.recall("handbook", str))
    assert memory.recall("handbook", lambda: "rules") == "rules"


def test_the_wait_for_a_busy_engine_is_cancelled():
    watch = Watch()
    threading.Timer(0.1, watch.cancel).start()
    with watch, pytest.raises(Cancelled), Pool(max_idle=0, max_busy=0).borrow(Worker, float("inf")):
        pytest.fail("there is no worker to lend")


@pytest.mark.parametrize(
    "options", [{}, {"jobs": 2, "threads": True}, {"jobs": 2}], ids=["inline", "threads", "processes"]
)
def test_a_cancelled_batch_keeps_only_what_had_finished(tmp_path, options):
    out, cases = tmp_path / "out.jsonl", [Case(**EASY), Case(**HARD)]
    with (
        pytest.raises(Cancelled),
        Watch() as watch,
        run_batch(cases, Verifier(timeout=600), fingerprint="", out=out, **options) as batch,
    ):
        for _ in batch:
            threading.Timer(0.2, watch.cancel).start()
    assert [json.loads(line)["status"] for line in out.read_text().splitlines()] == ["supported"]
