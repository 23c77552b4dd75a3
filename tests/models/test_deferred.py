import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from mock_server import Reply, answer_batch
from pydantic import BaseModel

from proofweave.errors import InputError
from proofweave.models import ModelError, ModelSpec, Pending, ask


class Said(BaseModel):
    f: str


def say(model, prompt="Say it.", **options):
    return ask(model, prompt, Said, stage="saying", **options).f


def defer(model, *arguments, **options):
    with pytest.raises(Pending, match="saying"):
        say(model, *arguments, **options)


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture
def out(tmp_path):
    (tmp_path / "replies.jsonl").touch()
    return tmp_path / "replies.jsonl"


@pytest.fixture
def model(tmp_path, out):
    return ModelSpec("openai:m", requests=tmp_path / "requests.jsonl", replies=out)


def test_a_round_trip(model, out):
    defer(model)
    [line] = lines(model.requests)
    assert (line["method"], line["url"], line["body"]["model"]) == ("POST", "/v1/chat/completions", "m")
    assert line["body"]["response_format"]["json_schema"]["schema"]["required"] == ["f"]
    answer_batch(model.requests, out, Reply({"f": "a"}, prompt_tokens=9))
    log = []
    assert say(ModelSpec("m", replies=out), log=log) == "a"
    assert (log[0].source, log[0].input_tokens) == ("deferred", 9)
    defer(ModelSpec("m", replies=out), "Another.")


def test_writers_that_share_a_file_repeat_no_request(model):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: defer(replace(model, concurrency=n % 3 + 1), sample=n % 10), range(60)))
    assert len({line["custom_id"] for line in lines(model.requests)}) == len(lines(model.requests)) == 10


@pytest.mark.parametrize("kept", [5, 100, -1])
def test_a_line_cut_by_a_kill_is_written_again(model, kept):
    defer(model)
    model.requests.write_bytes(model.requests.read_bytes()[:kept])
    defer(model)
    defer(model, "Another.")
    assert len(lines(model.requests)) == 2


def test_a_deleted_request_file_is_written_again(model):
    defer(model)
    model.requests.unlink()
    defer(model)
    assert len(lines(model.requests)) == 1


def test_another_kind_of_file_is_left_alone(model):
    model.requests.write_text("my notes")
    with pytest.raises(InputError, match="line 1: this is not a batch request"):
        say(model)
    assert model.requests.read_text() == "my notes"


@pytest.mark.parametrize(
    "first",
    ["broken", Reply({"f": "b"}, finish="length"), Reply("down", status=500), Reply("no temperature", status=400)],
)
def test_a_bad_reply_is_asked_for_in_the_next_round(model, out, first):
    for reply in (first, {"f": "a"}):
        defer(model)
        answer_batch(model.requests, out, reply)
        [line] = lines(model.requests)
        model.requests.unlink()
    assert say(model) == "a"
    assert ("temperature" in line["body"]) == (getattr(first, "status", 200) != 400)


def test_an_expired_request_is_asked_again(model, out):
    defer(model)
    expired = {"custom_id": lines(model.requests)[0]["custom_id"], "response": None, "error": {"code": "batch_expired"}}
    out.write_text(json.dumps(expired))
    with pytest.raises(Pending, match="batch_expired"):
        say(model)


def test_a_request_that_can_never_succeed_is_an_error(model, out):
    defer(model)
    answer_batch(model.requests, out, Reply("exceeds the context length", status=400))
    with pytest.raises(ModelError, match="context length") as raised:
        say(model)
    assert not isinstance(raised.value, Pending)


def test_replies_saved_on_windows(model, out):
    defer(model)
    answer_batch(model.requests, out, {"f": "a"})
    text = out.read_text()
    out.write_text(text + "\n", encoding="utf-8-sig", newline="\r\n")
    assert say(model) == "a"
    out.write_text(text, encoding="utf-16")
    with pytest.raises(InputError, match="UTF-8"):
        say(model)


def test_a_wrong_reply_file_is_named(model, out):
    defer(model)
    out.write_text("\n" + model.requests.read_text())
    with pytest.raises(InputError, match=r"replies.jsonl, line 2.*response"):
        say(model)
    out.unlink()
    with pytest.raises(InputError, match=r"replies.jsonl: cannot read"):
        say(model)


@pytest.mark.parametrize("finish", ["abort", "error"])
def test_a_reply_that_did_not_finish_is_not_used(model, out, finish):
    defer(model)
    answer_batch(model.requests, out, Reply({"f": "b"}, finish=finish))
    defer(model)
    assert finish in lines(model.requests)[1]["body"]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("status", "error", "cause"),
    [
        (400, {"error": {"message": "over the maximum context length", "code": 400}}, "context length"),
        (400, "the engine is dead", "no reply yet"),
        (500, "the engine is dead", "engine is dead"),
        (200, None, "no choices"),
    ],
)
def test_a_row_with_a_null_body_costs_only_its_own_question(model, out, status, error, cause):
    defer(model)
    defer(model, "Another.")
    answer_batch(model.requests, out, {"f": "a"})
    failed, answered = lines(out)
    failed |= {"response": {"status_code": status, "request_id": "vllm-batch-1", "body": None}, "error": error}
    out.write_text(f"{json.dumps(failed)}\n{json.dumps(answered)}\n")
    assert say(model, "Another.") == "a"
    with pytest.raises(ModelError, match=cause):
        say(model)


def test_the_request_after_the_50000th_starts_another_file(model):
    model.requests.write_text("".join(f'{{"custom_id": "pw-{n}", "method": "POST"}}\n' for n in range(49_999)))
    for _ in range(2):
        defer(model)
        with pytest.raises(Pending, match=r"it is in .*requests\.part2\.jsonl"):
            say(model, "Another.")
    assert [len(lines(path)) for path in sorted(model.requests.parent.glob("requests*"))] == [50_000, 1]


def test_no_file_of_requests_passes_the_size_limit(model, out, monkeypatch):
    monkeypatch.setattr("proofweave.models.request_files.MAX_BYTES", 1500)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: defer(replace(model, concurrency=n % 3 + 1), sample=n % 10), range(30)))
    parts = list(model.requests.parent.glob("requests*"))
    assert len(parts) > 2 and max(part.stat().st_size for part in parts) <= 1500
    assert sum(len(lines(part)) for part in parts) == 10
    for part in parts:
        answer_batch(part, out, {"f": "a"})
    assert [say(model, sample=n) for n in range(10)] == ["a"] * 10


@pytest.mark.parametrize(
    ("name", "reasons"),
    [("o3", True), ("o4-mini", True), ("gpt-5-mini", True), ("ft:o4-mini:acme::1", True), ("gpt-4o", False)],
)
def test_a_reasoning_model_is_sent_no_temperature(model, out, name, reasons):
    model = replace(model, name=f"openai:{name}", max_tokens=99)
    defer(model, sample=1)
    [line] = lines(model.requests)
    assert ("temperature" not in line["body"], line["body"]["max_completion_tokens"]) == (reasons, 99)
    answer_batch(model.requests, out, {"f": "a"})
    assert say(model, sample=1) == "a"
