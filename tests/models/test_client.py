import asyncio
import errno
import json
import multiprocessing
import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Literal

import pytest
from mock_server import MockServer, Reply
from pydantic import BaseModel

from proofweave.errors import InputError
from proofweave.models import DeadlineError, ModelError, ModelSpec, ReplyError, ask
from proofweave.models.endpoint import locate

GOOD = {"f": "a"}
KEY = "sk-made-up-for-this-test"


class Said(BaseModel):
    f: str
    note: str | None = None


def say(model, prompt="Say it.", **options):
    return ask(model, prompt, Said, stage="saying", **options).f


@pytest.fixture(params=["mock", "anthropic:mock"])
def name(request):
    return request.param


def test_a_call_is_sent_and_logged(name):
    log = []
    with MockServer(Reply(GOOD, prompt_tokens=17)) as server:
        assert say(ModelSpec(name, base_url=server.url), system="Be brief.", log=log) == "a"
    [sent], [call] = server.requests, log
    assert (sent.prompt, sent.body["model"], sent.body["temperature"]) == ("Be brief.\nSay it.", "mock", 0)
    assert sent.schema["required"] == ["f", "note"]
    assert not {"top_p", "logprobs", "tools", "tool_choice"} & set(sent.body)
    assert not any(word in json.dumps(sent.schema) for word in ("$ref", "$defs", "anyOf"))
    assert (call.stage, call.source, call.input_tokens, call.output_tokens) == ("saying", "live", 17, 3)
    assert json.loads(json.dumps(call.dump())) == call.dump()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('<think>{"f": "draft"}</think>{"f": "a"}', "a"),
        ('Here:\n```json\n{"f": "a"}\n```', "a"),
        ('{"f": "x <think>y</think> z"}', "x <think>y</think> z"),
        (r'{"f": "\neg p"}', r"\neg p"),
    ],
)
def test_a_wrapped_reply_is_read_at_once(name, text, value):
    with MockServer(text) as server:
        assert say(ModelSpec(name, base_url=server.url)) == value
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('<think>{"f": "draft"}', "never closed"),
        ('{"f": "b"} {"f": "c"}', "different objects"),
        ('{"f": "b"', "not valid JSON"),
        (Reply(None, reasoning='{"f": "draft"}'), "reasoning but no content"),
        (Reply({"f": "b"}, finish="length"), "truncated"),
        (Reply({"f": "b"}, finish="content_filter"), "refused"),
    ],
)
def test_an_unusable_reply_is_asked_again_and_then_an_error(name, bad, cause):
    log = []
    with MockServer(bad, GOOD, bad) as server:
        model = ModelSpec(name, base_url=server.url)
        assert say(model) == "a"
        with pytest.raises(ReplyError, match=f"saying.*3 attempts.*{cause}"):
            say(model, log=log)
    assert cause in server.requests[1].prompt
    assert [(call.attempt, cause in call.error) for call in log] == [(1, True), (2, True), (3, True)]


@pytest.mark.parametrize("raw", [b"<html>a login page</html>", b"{}", b'{"choices": [], "content": null}'])
def test_a_body_that_is_no_completion_is_an_error(name, raw):
    with MockServer(Reply(raw=raw)) as server, pytest.raises(ModelError, match="saying"):
        say(ModelSpec(name, base_url=server.url))


@pytest.mark.parametrize(("words", "read"), [(12_000, 2048), (12_000, 3000), (2_100, 2048)])
def test_a_prompt_cut_to_fit_is_an_error(words, read):
    reply = Reply(GOOD, prompt_tokens=read)
    with MockServer(reply) as server, pytest.raises(ModelError, match=f"context size seems to be {read:,}"):
        say(ModelSpec("mock", base_url=server.url), "word " * words)


def test_a_prompt_that_happens_to_have_a_round_length_is_answered():
    with MockServer(Reply(GOOD, prompt_tokens=2048), Reply(GOOD, prompt_tokens=2140)) as server:
        assert say(ModelSpec("mock", base_url=server.url), "word " * 2040) == "a"


@pytest.mark.parametrize("message", ["temperature is not supported", "bad request"])
def test_a_refused_temperature_is_left_out_from_then_on(name, message):
    log = []
    with MockServer(lambda sent: Reply(message, status=400) if "temperature" in sent.body else GOOD) as server:
        model = ModelSpec(name, base_url=server.url)
        assert say(model) == "a"
        before = len(server.requests)
        assert say(model, log=log) == "a"
    assert len(server.requests) == before + 1
    assert any("temperature" in note for note in log[0].notes)


@pytest.mark.parametrize("message", ["response_format is not supported", "bad request"])
def test_without_structured_output_the_schema_goes_in_the_prompt(name, message):
    replies = iter([{"g": "wrong key"}, GOOD])
    with MockServer(lambda sent: Reply(message, status=400) if sent.schema else next(replies)) as server:
        assert say(ModelSpec(name, base_url=server.url)) == "a"
    assert '"required": ["f", "note"]' in server.requests[1].prompt
    assert server.requests[1].body["temperature"] == 0


def test_back_off_honours_retry_after(name):
    times = []

    def busy(_):
        times.append(time.monotonic())
        return Reply("slow down", status=429, headers={"Retry-After": 1}) if len(times) == 1 else GOOD

    with MockServer(busy) as server:
        assert say(ModelSpec(name, base_url=server.url)) == "a"
    assert times[1] - times[0] >= 1


@pytest.mark.parametrize(
    ("bad", "times"), [(Reply("down", status=500, headers={"Retry-After": 0.01}), 5), ("no JSON", 3)]
)
def test_a_failure_is_retried_on_the_next_run(tmp_path, name, bad, times):
    with MockServer(*[bad] * times, GOOD) as server:
        model = ModelSpec(name, base_url=server.url, cache=tmp_path)
        with pytest.raises(ModelError, match="saying"):
            say(model)
        assert say(model) == "a"


def test_a_server_that_fails_a_fifth_of_its_calls(name):
    busy = [Reply("busy", status=status, headers={"Retry-After": 0.01}) for status in (429, 500)]
    with MockServer(*[busy[0], *[GOOD] * 4, busy[1], *[GOOD] * 4] * 2) as server:
        assert [say(ModelSpec(name, base_url=server.url)) for _ in range(16)] == ["a"] * 16
    assert len(server.requests) == 20


def test_a_silent_server_meets_the_deadline_and_frees_its_slot(name):
    with MockServer(GOOD, Reply(hang=True), GOOD, Reply(hang=True)) as server:
        model = ModelSpec(name, base_url=server.url, concurrency=1)
        say(model)
        with pytest.raises(DeadlineError, match="saying"):
            say(model, deadline=time.monotonic() + 0.7)
        assert say(model, deadline=time.monotonic() + 30) == "a"
        with pytest.raises(DeadlineError, match="saying"):
            say(replace(model, timeout=0.1))


def test_threads_get_their_own_replies_within_the_limit():
    with MockServer(lambda sent: Reply({"f": sent.prompt}, delay=0.03)) as server, ThreadPoolExecutor(16) as pool:
        prompts = [str(number) for number in range(32)]
        said = pool.map(lambda prompt: say(ModelSpec("mock", base_url=server.url, concurrency=3), prompt), prompts)
        assert list(said) == prompts
    assert 1 < server.most_at_once <= 3


def test_inside_a_running_event_loop():
    async def task(model):
        return say(model)

    with MockServer(GOOD) as server, ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, task(ModelSpec("mock", base_url=server.url))).result() == "a"


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_in_a_forked_child_after_a_call():
    with MockServer(GOOD) as server:
        model = ModelSpec("mock", base_url=server.url)
        say(model)
        child = multiprocessing.get_context("fork").Process(
            target=lambda: say(model, deadline=time.monotonic() + 20), daemon=True
        )
        child.start()
        child.join(30)
    assert (child.exitcode, len(server.requests)) == (0, 2)


def test_a_cached_rerun_in_another_process_needs_no_server_and_no_client(tmp_path):
    with MockServer("broken", GOOD) as server:
        model = ModelSpec("mock", base_url=server.url, cache=tmp_path / "cache")
        say(model)
    deferred = ModelSpec("mock", requests=tmp_path / "requests.jsonl")
    script = """
import pickle, sys, pydantic
from proofweave.models import Pending, ask
class Said(pydantic.BaseModel):
    f: str
    note: str | None = None
cached, deferred = pickle.load(sys.stdin.buffer)
print(ask(cached, "Say it.", Said, stage="s").f)
try:
    ask(deferred, "Say it.", Said, stage="s")
except Pending:
    print({"pydantic_ai", "openai"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps((model, deferred)), capture_output=True)
    assert done.stdout.split() == [b"a", b"set()"], done.stderr


def test_the_cache_tells_apart_all_that_affects_a_reply(tmp_path):
    class Other(BaseModel):
        f: str

    with MockServer(GOOD) as server, MockServer(GOOD) as second:
        model = ModelSpec("mock", base_url=server.url, cache=tmp_path)
        changes = [{"name": "other"}, {"max_tokens": 9}, {"structured": False}, {"base_url": second.url}]
        for _ in range(2):
            for options in [{}, {"prompt": "b"}, {"system": "b"}, {"sample": 1}, {"sample": 2}, {"temperature": 0.7}]:
                say(model, **options)
            for change in changes:
                say(replace(model, **change))
            ask(model, "Say it.", Other, stage="other")
        assert (len(server.requests), len(second.requests)) == (10, 1)
        for entry in tmp_path.rglob("*.json"):
            entry.write_text('{"te')
        assert say(model) == "a"


@pytest.mark.parametrize("name", ["mock", "openai:mock", "anthropic:mock"])
def test_a_providers_key_goes_to_no_other_server(monkeypatch, name):
    for variable in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(variable, KEY)
    with MockServer(GOOD) as server:
        say(ModelSpec(name, base_url=server.url))
        if ":" in name:
            monkeypatch.setenv(f"{name.split(':')[0].upper()}_BASE_URL", server.url)
            assert locate(name, None).url in server.url
            say(ModelSpec(name))
    assert KEY not in repr(server.requests)


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_hosted_model_takes_its_providers_key(monkeypatch, provider):
    variable = f"{provider.upper()}_API_KEY"
    with pytest.raises(ModelError, match=f"set {variable}"):
        locate(f"{provider}:m", None).key()
    monkeypatch.setenv(variable, KEY + "\n")
    assert locate(f"{provider}:m", None).key() == KEY


def test_a_key_that_the_server_repeats_is_written_nowhere(monkeypatch, tmp_path, name):
    monkeypatch.setenv("PROOFWEAVE_API_KEY", KEY)
    log = []
    with MockServer(Reply(f"bad key {KEY}", status=401), {"f": KEY}) as server:
        model = ModelSpec(name, base_url=server.url, cache=tmp_path)
        with pytest.raises(ModelError, match=r"401.*Check PROOFWEAVE_API_KEY") as raised:
            say(model, log=log)
        say(model, log=log)
    assert KEY in repr(server.requests[0].headers)
    [entry] = tmp_path.rglob("*.json")
    assert KEY not in repr([traceback.format_exception(raised.value), log, entry.read_text(), pickle.dumps(model)])


def test_a_redirect_is_not_followed(name):
    with MockServer(GOOD) as other:
        moved = Reply("moved", status=307, headers={"Location": other.url + "/messages"})
        with MockServer(moved) as server, pytest.raises(ModelError, match="moved"):
            say(ModelSpec(name, base_url=server.url))
    assert other.requests == []


def test_names_and_addresses_as_people_type_them():
    with MockServer(GOOD) as server:
        for url in (server.url + "/", server.url + "/chat/completions"):
            say(ModelSpec("qwen3:8b", base_url=url))
        with pytest.raises(ModelError, match="end in /v1"):
            say(ModelSpec("qwen3:8b", base_url=server.url.removesuffix("/v1")))
    assert [sent.body["model"] for sent in server.requests] == ["qwen3:8b"] * 2


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("gpt", {}, "openai:NAME"),
        ("openai:", {}, "name is missing"),
        ("m", {"base_url": "localhost:11434"}, "must look like"),
        ("m", {"base_url": f"http://me:{KEY}@127.0.0.1/v1"}, "password"),
        ("openai:m", {"concurrency": 0}, "concurrency"),
        ("m", {"requests": "a", "replies": "a"}, "separate files"),
    ],
)
def test_bad_settings(name, options, cause):
    with pytest.raises(InputError, match=cause) as raised:
        ModelSpec(name, **options)
    assert KEY not in str(raised.value)


class Mine:
    name = "mine"

    def __init__(self, complete):
        self.complete = complete


def test_a_users_own_model():
    assert say(Mine(lambda request: json.dumps({"f": request.messages(with_schema=False)[0]["content"]}))) == "Say it."
    with pytest.raises(ModelError, match="saying: mine: ZeroDivisionError"):
        say(Mine(lambda _: 1 / 0))
    with pytest.raises(ModelError, match="not NoneType"):
        say(Mine(lambda _: None))
    release = threading.Event()
    with pytest.raises(DeadlineError, match="saying"):
        say(Mine(lambda _: release.wait()), deadline=time.monotonic() + 0.05)
    release.set()


def as_ollama(context, count_tokens):
    """Keeps half of its context when a prompt does not fit."""

    def reply(sent):
        tokens = count_tokens(sent.prompt)
        return Reply(GOOD, prompt_tokens=tokens if tokens <= context else context // 2 + 2)

    return reply


@pytest.mark.parametrize(
    ("context", "prompt", "count_tokens"),
    [
        (4096, "word " * 4200, lambda text: len(text.split())),
        (4096, "123456789 " * 420, len),
        (4096, "每天的剂量不得超过限额。" * 350, len),
        (6000, "123456789 " * 610, len),
        (40960, "123456789 " * 4100, len),
    ],
    ids=["words", "digits", "chinese", "6000", "40960"],
)
def test_a_prompt_cut_to_half_the_context_is_an_error(context, prompt, count_tokens):
    with MockServer(as_ollama(context, count_tokens)) as server:
        model = ModelSpec("mock", base_url=server.url)
        assert say(model, prompt[: len(prompt) * 9 // 10]) == "a"
        with pytest.raises(ModelError, match=f"only {context // 2 + 2:,} tokens.*size seems to be {context:,}"):
            say(model, prompt)


def test_a_second_attempt_that_no_longer_fits_is_an_error():
    replies = Reply("broken", prompt_tokens=4000), Reply(GOOD, prompt_tokens=2050)
    with MockServer(*replies) as server, pytest.raises(ModelError, match="size seems to be 4,096"):
        say(ModelSpec("mock", base_url=server.url), "123456789 " * 400)


def test_a_whole_prompt_of_half_a_context_is_answered():
    with MockServer(as_ollama(8192, len)) as server:
        assert say(ModelSpec("mock", base_url=server.url), "1" * 2050) == "a"


@pytest.mark.parametrize("finish", ["abort", "error", "pause_turn", "a_new_reason"])
def test_a_reply_that_did_not_finish_is_never_used(name, finish):
    with MockServer(Reply(GOOD, finish=finish)) as server, pytest.raises(ReplyError, match=f"finish reason {finish}"):
        say(ModelSpec(name, base_url=server.url))


@pytest.mark.parametrize("finish", [None, "eos", "eos_token", "STOP"])
def test_other_words_for_a_finished_reply(finish):
    with MockServer(Reply(GOOD, finish=finish)) as server:
        assert say(ModelSpec("mock", base_url=server.url)) == "a"


def test_anthropic_enforces_a_schema_with_an_optional_choice():
    class Step(BaseModel):
        logic: Literal["fol", "smt"] | None

    class Chain(BaseModel):
        steps: list[Step]

    def reply(sent):
        logic = sent.schema["properties"]["steps"]["items"]["properties"]["logic"]
        if isinstance(logic.get("type"), list):
            return Reply("Invalid schema: Enum value 'fol' does not match declared type", status=400)
        return {"steps": [{"logic": choice} for choice in logic["enum"]]}

    with MockServer(reply) as server:
        chain = ask(ModelSpec("anthropic:mock", base_url=server.url), "Say it.", Chain, stage="saying")
    assert ([step.logic for step in chain.steps], len(server.requests)) == (["fol", "smt", None], 1)


def test_azures_reasoning_models_get_the_limit_under_its_other_name():
    def reply(sent):
        if "max_tokens" in sent.body:
            return Reply("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", status=400)
        return Reply("Unsupported value: 'temperature'", status=400) if "temperature" in sent.body else GOOD

    with MockServer(reply) as server:
        model = ModelSpec("my-deployment", base_url=server.url, max_tokens=99)
        assert [say(model), say(model)] == ["a", "a"]
    assert [sent.body.get("max_completion_tokens") for sent in server.requests] == [None, 99, 99, 99]
    assert all(sent.schema for sent in server.requests)


def fails_with(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_cache_that_cannot_be_written_costs_no_call_and_is_still_read(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with MockServer(GOOD) as server:
        model = ModelSpec("mock", base_url=server.url, cache=tmp_path)
        say(model)
        with pytest.raises(InputError, match="the cache"):
            say(replace(model, cache=tmp_path / "file" / "cache"))
        monkeypatch.setattr("tempfile.TemporaryFile", fails_with(errno.EROFS))  # permissions do not bind root
        assert say(model) == "a"
        with pytest.raises(InputError, match="cannot write to the cache: Read-only"):
            say(model, "Another.")
    assert len(server.requests) == 1


def test_a_reply_is_used_though_the_disk_fills_before_it_is_cached(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("pathlib.Path.replace", fails_with(errno.ENOSPC))
    with MockServer(GOOD) as server:
        assert [say(ModelSpec("mock", base_url=server.url, cache=tmp_path), prompt) for prompt in "xy"] == ["a", "a"]
    assert caplog.text.count("No space left") == 1
    assert not list(tmp_path.rglob("*.tmp"))
