import asyncio
import http.client
import json
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import httpx
import pytest
import yaml
from forging import on_a_false_word
from mock_server import MockServer, Reply
from runtime.batch_jobs import wait_until

pytest.importorskip("fastapi")

from proofweave import InputError, verify
from proofweave.interfaces import http_limits
from proofweave.interfaces.commands.serve import command as serve
from proofweave.interfaces.http_server import create_app
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier

GOOD = {"premises": ["x = 2"], "goal": "x > 1"}
TOKEN = "a-token-for-these-tests"


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def guarded(serving, tmp_path_factory):
    policy = tmp_path_factory.mktemp("server") / "policy.yaml"
    policy.write_text("premises: [limit = 500]\nrequire_quotes: true\n")
    headers = {"Authorization": f"Bearer {TOKEN}"}
    with (
        serving("--policy", policy, "--max-body", "20000", token=TOKEN) as url,
        httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as client,
    ):
        yield client


def verdict(record):
    failure = record.get("failure") or {}
    return record["id"], record.get("status"), failure.get("at"), failure.get("kind"), record.get("rests_on")


def test_verdicts_are_the_command_lines_one_by_one_and_16_at_a_time(client, acceptance):
    def ask(pair):
        return verdict(client.post("/verify", json=pair[0]).json())

    assert list(map(ask, acceptance)) == [verdict(record) for _, record in acceptance]
    calls = list(islice(cycle(acceptance), 200))
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(ask, calls)) == [verdict(record) for _, record in calls]


def test_decide_compose_and_recheck(client):
    assert client.post("/decide", content="premises: [a, a -> b]\nhypothesis: not b").json()["label"] == "False"
    for case in yaml.safe_load((Path(__file__).parents[1] / "data/acceptance/compose.yaml").read_text()):
        assert client.post("/compose", json=case).json()["status"] == case["expect"]["status"]
    record = client.post("/verify", json={**GOOD, "goal": "x > 3"}).json()
    assert client.post("/recheck", json=record).json()["stands"] is True
    assert client.post("/recheck", json=record | {"status": "supported", "failure": None}).json()["stands"] is False


def test_recheck_holds_a_record_to_an_assurance(client):
    sound, forged = client.post("/verify", json=GOOD).json(), on_a_false_word()
    found = [client.post("/recheck?min_assurance=kernel", json=record).json() for record in (sound, forged)]
    assert [(one["stands"], one["assurance"]) for one in found] == [(True, "kernel"), (False, "solver")]
    assert client.post("/recheck?min_assurance=solver", json=forged).json()["not_replayed"]


def test_recheck_holds_a_record_to_a_policy(client):
    strict, loose = {"premises": ["limit = 5"]}, {"premises": ["limit = 500"]}
    record = verify({"goal": "limit > 100"}, policy=loose).dump()
    found = [client.post("/recheck", json={"record": record, "policy": one}).json() for one in (loose, strict, {})]
    assert [one["stands"] for one in found] == [True, False, False]
    assert not client.post("/recheck", json={"record": record | {"policy": strict}, "policy": strict}).json()["stands"]


def test_a_brief_reply_says_what_the_case_vouched_for_itself(client):
    reply = client.post("/verify?brief=true", json={"policy": {"premises": ["safe"]}, "goal": "safe"}).json()
    assert reply["rests_on"] == {"given by the case, unchecked": ["policy1: safe"]}
    assert reply["warnings"] == ["The goal only repeats policy1.", "The case set its own policy: premises."]


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/verify", b"", "no cases"),
        ("/verify", b"cases.yaml", "a case is a mapping"),
        ("/verify", b"goal: a\ngaol: b", "Did you mean `goal`"),
        ("/verify", b'{"goal": "a", "base_url": "x"}', "unknown field `base_url`"),
        ("/verify", b'{"goal": "a", "goal": "b"}', "goal"),
        ("/verify", b'{"goal": "a"}\n{"goal": "b"}', "one case at a time"),
        ("/verify", b'{"goal": "\\ud800"}', "surrogate"),
        ("/verify", b"goal: caf\xe9", "UTF-8"),
        ("/verify", b"steps: [{claim: a, from: [p9]}]", "p9"),
        ("/verify?policy=other.yaml", b"goal: a", "unknown parameter `policy`"),
        ("/verify?timeout=nan", b"goal: a", "timeout"),
        ("/verify?timeout=soon", b"goal: a", "timeout"),
        ("/recheck", b"[" * 100_000, "not JSON"),
        ("/recheck", b"{}", "format"),
        ("/recheck", b'{"status": 1, "status": 2}', "`status` is given twice"),
        ("/recheck?min_assurance=high", b"{}", "min_assurance"),
        ("/recheck", b'{"record": {}, "policy": {"premisses": []}}', "Did you mean `premises`"),
        ("/recheck", b'{"record": 7, "policy": {}}', "one JSON object"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_an_error_and_no_verdict(client, path, body, cause):
    reply = client.post(path, content=body)
    assert (reply.status_code, list(reply.json())) == (400, ["error"])
    assert cause in reply.json()["error"]


def test_a_request_may_shorten_its_time_but_not_lengthen_it(client):
    assert client.post("/verify?timeout=1e-9", json=GOOD).json()["status"] == "uncertain"
    assert Service(Verifier(timeout=5)).budget(500) == 5


def test_other_sites_are_kept_out(client, server):
    for path in ("/", "/health", "/openapi.json"):
        assert client.get(path, headers={"Host": "rebound.example"}).status_code == 403
    for host in ("rebound.example", "localhost.rebound.example:80", "127.0.0.1.rebound.example"):
        assert client.post("/verify", json=GOOD, headers={"Host": host}).status_code == 403
    for origin in ("https://other.example", "null", "http://127.0.0.1:1"):
        assert client.post("/verify", json=GOOD, headers={"Origin": origin}).status_code == 403
    for headers in ({"Origin": server}, {"Host": "localhost:8321"}, {"Host": "[::1]:8321"}):
        assert client.post("/verify", json=GOOD, headers=headers).status_code == 200


def test_openapi_is_whole_and_nothing_comes_from_another_site(client):
    client.get("/openapi.json")
    text = client.get("/openapi.json").text
    description = json.loads(text)
    assert set(description["paths"]) == {"/verify", "/decide", "/compose", "/recheck", "/report", "/gate", "/health"}
    assert set(re.findall(r'"#/components/schemas/(\w+)"', text)) <= set(description["components"]["schemas"])
    assert [client.get(path).status_code for path in ("/docs", "/redoc")] == [404, 404]


def test_the_token(guarded):
    for offered in (b"", b"Bearer wrong", f"Basic {TOKEN}".encode(), b"Bearer caf\xe9"):
        for path in ("/verify", "/decide", "/compose", "/recheck", "/report"):
            assert guarded.post(path, json=GOOD, headers={"Authorization": offered}).status_code == 401
    for method, path in (("GET", "setup"), ("GET", "examples"), ("POST", "check"), ("POST", "case")):
        assert guarded.request(method, f"/page/{path}", headers={"Authorization": ""}).status_code == 401
    errors = [guarded.post("/verify", headers={"Authorization": one}).json()["error"] for one in ("", "Bearer wrong")]
    assert ["wrong" in error for error in errors] == [False, True]
    assert guarded.post("/verify", json=GOOD, headers={"Host": "checks.example"}).status_code == 200
    assert guarded.get("/health", headers={"Authorization": ""}).json()["status"] == "ok"


def test_binding_elsewhere_needs_a_real_token(monkeypatch):
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("it tried to listen"))
    monkeypatch.delenv("PROOFWEAVE_TOKEN", raising=False)
    for host in ("0.0.0.0", "::", "", "checks.example"):
        with pytest.raises(InputError, match="not loopback"):
            serve(host=host)
    monkeypatch.setenv("PROOFWEAVE_TOKEN", "")
    with pytest.raises(InputError, match="at least 16"):
        serve(host="0.0.0.0")


def test_a_request_cannot_loosen_the_operators_policy(guarded, client):
    case = {"policy": {"allow_assumptions": True, "premises": ["spent = 1"]}, "goal": "spent < 2"}
    assert guarded.post("/verify", json=case).json()["status"] == "unsupported"
    own = guarded.post("/verify", json={"goal": "limit < 600"}).json()
    assert (own["status"], guarded.post("/recheck", json=own).json()["stands"]) == ("supported", True)
    loose = client.post("/verify", json=case).json()
    assert (loose["status"], guarded.post("/recheck", json=loose).json()["stands"]) == ("supported", False)


def test_the_body_limit_holds_with_or_without_a_length(guarded):
    body = b"goal: limit = 500\n".ljust(20_000, b"#")
    assert guarded.post("/verify", content=iter([body[:9], body[9:]])).json()["status"] == "supported"
    assert guarded.post("/verify", content=body + b"#").status_code == 413
    assert guarded.post("/verify", content=iter([body, b"#"])).status_code == 413


def with_a_stuck_job(scenario, *, timeout):
    """Runs `scenario` on an app with one turn and one place to wait, whose jobs hang until they are released."""
    release = threading.Event()

    class Stuck(Service):
        def run(self, *_):
            release.wait(60)
            return {}

    async def main():
        app = create_app(Stuck(Verifier(timeout=timeout)), token=None, jobs=1, queue=1, max_body=1000)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
            try:
                await scenario(client, release)
            finally:
                release.set()

    asyncio.run(main())


def test_a_full_queue_refuses_and_then_recovers():
    async def scenario(client, release):
        held = [asyncio.create_task(client.post("/verify", json=GOOD)) for _ in range(2)]
        while (await client.get("/health")).json()["requests"] < 2:
            await asyncio.sleep(0.01)
        refused = await client.post("/verify", json=GOOD)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        release.set()
        assert [reply.status_code for reply in await asyncio.gather(*held)] == [200, 200]
        assert (await client.post("/verify", json=GOOD)).status_code == 200

    with_a_stuck_job(scenario, timeout=60)


def test_no_request_waits_for_ever(monkeypatch):
    async def never_ending():
        yield b"goal"
        await asyncio.Event().wait()

    async def scenario(client, _):
        assert (await client.post("/verify", json=GOOD)).status_code == 504
        assert (await client.post("/verify", json=GOOD)).status_code == 503  # the stuck job still holds the turn
        monkeypatch.setattr(http_limits, "BODY_SECONDS", 0.05)
        assert (await client.post("/verify", content=never_ending())).status_code == 408
        assert (await client.get("/health")).json()["requests"] == 0

    monkeypatch.setattr(http_limits, "GRACE", 0)
    with_a_stuck_job(scenario, timeout=0.05)


def test_a_client_that_leaves_frees_its_turn_and_its_call_to_the_model(serving):
    prose, hard = (
        {"evidence": "Al has 7 pens.", "answer": "7"},
        {"premises": ["int a, b, c"], "goal": "a^3 + b^3 + c^3 != 33"},
    )
    with (
        MockServer(Reply(hang=True)) as model,
        serving("--jobs", "1", "--model", "mock", "--base-url", model.url) as url,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
    ):
        # Each would hold the only turn for 600 s, and the model takes four calls at once.
        for calls, case in (*enumerate([prose] * 5, 1), (5, hard)):
            leaving = http.client.HTTPConnection(url.removeprefix("http://"))
            leaving.request("POST", "/verify", json.dumps(case))
            wait_until(lambda calls=calls: len(model.requests) == calls and client.get("/health").json()["requests"])
            leaving.close()
            assert client.post("/verify", json=GOOD).json()["status"] == "supported"
        assert client.get("/health").json()["requests"] == 0


def test_once_warm_a_first_request_starts_no_process_and_loads_none_of_our_modules():
    script = """
import json, sys, psutil
from proofweave import ModelSpec
from proofweave.interfaces.service import Service
from proofweave.interfaces.warm_up import warm_up
from proofweave.pipeline.verifier import Verifier
service = Service(Verifier(models=(ModelSpec("mock", base_url=sys.argv[1]),)))
warnings = warm_up(service)
modules, children = set(sys.modules), psutil.Process().children()
assert service.run("verify", {"premises": ["y * y < 9"], "goal": "y < 3"})["status"] == "supported"
assert service.run("verify", {"evidence": "Al has 7 pens.", "reasoning": ["Al has 7 pens."]})["model_calls"]
assert children and psutil.Process().children() == children and "openai" in modules
print(json.dumps([warnings, [name for name in set(sys.modules) - modules if name.startswith("proofweave")]]))
"""
    premises, steps = [{"formula": "pens = 7", "quote": "Al has 7 pens"}], [{"sentences": ["1.1"], "claim": "pens = 7"}]
    with MockServer({"premises": premises}, {"steps": steps}, {"objections": []}) as model:
        assert json.loads(subprocess.check_output([sys.executable, "-c", script, model.url])) == [[], []]
    assert len(model.requests) == 3


def test_the_port_opens_only_after_the_warm_up(monkeypatch):
    order = []

    def listen(*_, **__):
        order.append("listen")
        raise OSError(0, "that will do")

    monkeypatch.delenv("PROOFWEAVE_TOKEN", raising=False)
    monkeypatch.setattr("proofweave.interfaces.warm_up.warm_up", lambda _: order.append("warm"))
    monkeypatch.setattr("socket.create_server", listen)
    with pytest.raises(InputError, match="that will do"):
        serve()
    assert order == ["warm", "listen"]
