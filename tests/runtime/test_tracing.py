"""Spans, as OpenTelemetry's own SDK receives them."""

import asyncio
import json

import httpx
import pytest
from mock_server import MockServer, Reply

pytest.importorskip("opentelemetry.sdk")

from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from proofweave import Case, ModelError, ModelSpec, averify, verify
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.batch import run_batch
from proofweave.runtime.tracing import CAPTURE_TEXT

ROOT_OF_TWO = {"premises": ["x * x = 2", "x > 0"], "goal": "x < 2"}
PROSE = {"id": "zelda", "evidence": "Zelda has 7 pens.", "reasoning": ["Zelda has 7 pens."]}
PREMISES = Reply({"premises": [{"formula": "pens(zelda) = 7", "quote": "Zelda has 7 pens"}]})
STEPS = {"steps": [{"sentences": ["1.1"], "claim": "pens(zelda) = 7"}]}


@pytest.fixture
def spans(monkeypatch):
    """Gives the spans that ended inside one of the caller's."""
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "_TRACER_PROVIDER", provider)  # `set_tracer_provider` cannot be undone
    monkeypatch.delenv(CAPTURE_TEXT, raising=False)
    with provider.get_tracer("test").start_as_current_span("caller"):
        yield exporter.get_finished_spans


def paths(spans):
    """Each span's name after those of its ancestors. A span outside the caller's raises `KeyError`."""
    by_id, caller = {span.context.span_id: span for span in spans}, trace.get_current_span().get_span_context()

    def path(span):
        name, parent = span.name.removeprefix("proofweave."), span.parent.span_id
        return name if parent == caller.span_id else f"{path(by_id[parent])}/{name}"

    assert {span.context.trace_id for span in spans} == {caller.trace_id}
    return [path(span) for span in spans]


def test_each_stage_and_call_is_a_span_in_the_callers_trace(spans, tmp_path):
    with MockServer("broken", PREMISES, STEPS) as server:
        model = ModelSpec("mock", base_url=server.url, cache=tmp_path)
        record = asyncio.run(averify(PROSE, model=model, judge=False))
    assert paths(spans()) == [
        *["verify/formalize_evidence/chat mock"] * 2,
        "verify/formalize_evidence",
        "verify/formalize_reasoning/chat mock",
        "verify/formalize_reasoning",
        "verify/read",
        "verify/check",
        "verify",
    ]
    broken, call, *_, whole = spans()
    assert (broken.attributes["error.type"], broken.status.is_ok, call.status.is_ok) == ("ReplyError", False, True)
    assert call.kind is trace.SpanKind.CLIENT
    assert {key: value for key, value in call.attributes.items() if key.startswith("gen_ai.")} == {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "mock",
        "gen_ai.request.temperature": 0,
        "gen_ai.output.type": "json",
        "gen_ai.response.finish_reasons": ("stop",),
        "gen_ai.usage.input_tokens": record.model_calls[1]["input_tokens"],
        "gen_ai.usage.output_tokens": record.model_calls[1]["output_tokens"],
    }
    assert "http://{}:{}/v1".format(call.attributes["server.address"], call.attributes["server.port"]) == server.url
    assert whole.attributes["proofweave.status"] == "supported"
    verify(PROSE, model=model, judge=False)
    cached = spans()[9].attributes
    assert cached["proofweave.source"] == "cache" and "gen_ai.usage.input_tokens" not in cached


@pytest.mark.parametrize("setting", [None, "false", "NO_CONTENT", "true", "SPAN_ONLY"])
def test_users_text_is_sent_only_on_request(spans, monkeypatch, setting):
    if setting:
        monkeypatch.setenv(CAPTURE_TEXT, setting)
    verify({"id": "zelda", "premises": ["zelda = 1"], "steps": [{"id": "zelda1", "claim": "zelda = 2"}]})
    with MockServer(PREMISES, Reply("Zelda is unwelcome", status=403)) as server, pytest.raises(ModelError):
        verify(PROSE, model=ModelSpec("mock", base_url=server.url))
    wanted = setting in ("true", "SPAN_ONLY")
    assert any("zelda" in span.to_json().lower() for span in spans()) == wanted
    if wanted:
        call = next(span for span in spans() if span.name == "chat mock")
        for key, role in (("input", "user"), ("output", "assistant")):
            [message] = json.loads(call.attributes[f"gen_ai.{key}.messages"])
            assert message["role"] == role and "Zelda has 7 pens" in message["parts"][0]["content"]


@pytest.mark.parametrize(
    "options", [{}, {"jobs": 2, "threads": True}, {"jobs": 2}], ids=["inline", "threads", "processes"]
)
def test_a_batchs_spans_reach_the_caller_wherever_it_runs(spans, options):
    with run_batch([Case(id="zelda", **ROOT_OF_TWO)] * 2, Verifier(), fingerprint="", **options) as batch:
        assert [result.status for result in batch] == ["supported"] * 2
    found = paths(spans())
    assert set(found) == {"verify", "verify/read", "verify/check", "verify/check/z3"} and found.count("verify") == 2
    by_id = {span.context.span_id: span for span in spans()}
    for span in spans():
        parent = by_id.get(span.parent.span_id, span)
        assert parent.start_time <= span.start_time < span.end_time <= parent.end_time
        assert "zelda" not in span.to_json()


def test_an_http_request_joins_the_trace_of_its_traceparent(spans):
    pytest.importorskip("fastapi.telemetry")
    from proofweave.interfaces.http_server import create_app

    async def post():
        app = create_app(Service(Verifier()), token=None, jobs=1, queue=1, max_body=1000)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
            await client.post("/verify", json={"goal": "1 < 2"}, headers={"traceparent": f"00-{7:032x}-{1:016x}-01"})

    asyncio.run(post())
    assert [span.context.trace_id for span in spans() if span.name == "proofweave.verify"] == [7]
