"""The commands, run in this process."""

import io
import json
import re
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from commands import run, saved  # noqa: F401
from mock_server import MockServer, Reply, answer_batch

from proofweave import ModelSpec
from proofweave.interfaces.commands import doctor

# ruff: noqa: F811
ROOT = Path(__file__).parents[2]
SOUND = {"premises": ["x = 2"], "goal": "x > 1"}
WRONG = {"premises": ["x = 2"], "goal": "x + 1 = 4"}
PROSE = {"id": "pens", "evidence": "Al has 7 pens.", "reasoning": ["Al has 7 pens."]}


def translate(received):
    if "objections" in received.schema["properties"]:
        return {"objections": []}
    if "premises" in received.schema["properties"]:
        return {"premises": [{"formula": "pens = 7", "quote": "Al has 7 pens"}]}
    return {"steps": [{"sentences": ["1.1"], "claim": "pens = 7"}]}


@pytest.mark.parametrize(("cases", "status"), [([SOUND], 0), ([SOUND, WRONG], 1), ([WRONG, {"gaol": "p"}], 2)])
def test_verify_prints_what_it_saves_and_exits_by_the_worst_row(run, cases, status):
    ran = run("verify", saved(*cases), "--json", "--out", "out.jsonl")
    assert ran.status == status and len(ran.rows) == len(cases)
    assert Path("out.jsonl").read_text() == ran.out and f"Exit status {status}" in ran.err


def test_a_malformed_line_costs_only_its_own_verdict(run):
    lines = [json.dumps(SOUND)] * 10
    lines[2] = '{"premises": ["x = 2", '
    Path("cases.jsonl").write_text("\n".join(lines))
    ran = run("verify", "cases.jsonl", "--json")
    assert [row.get("status") for row in ran.rows] == ["supported"] * 2 + [None] + ["supported"] * 7
    assert ran.status == 2 and "cases.jsonl, line 3" in ran.rows[2]["error"]
    assert "error: cases.jsonl, line 3" in run("verify", "cases.jsonl").err


def test_a_big_batch_gets_a_line_for_each_case(run, monkeypatch):
    file = saved(*[WRONG] * 11)
    assert len(run("verify", file).out.splitlines()) == 11
    assert run("verify", file, "--full").out.count("Expected") == 11
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(Path(file).read_bytes())))
    assert run("verify", "-").out.count("Expected") == 10


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["missing.yaml"], "missing.yaml: cannot be read"),
        (["--policy", "missing.yaml"], "missing.yaml: cannot be read"),
        (["--policy", "policy.json", "--out", "policy.json"], "policy.json"),
        (["--timeout", "0"], "timeout must be above 0"),
        (["--jobs", "0"], "--jobs must be"),
        (["--map", "problem=question"], "Did you mean question=problem"),
        (["--base-url", "http://127.0.0.1:1/v1"], "--base-url needs --model"),
        (["--model", "plain"], "give the server's base URL"),
        (["--model", "openai:a", "--model", "openai:b", "--requests", "ask.jsonl"], "once for each --model"),
    ],
)
def test_a_bad_option_names_its_cause(run, args, cause):
    saved({}, name="policy.json")
    ran = run("verify", saved(SOUND), *args)
    assert ran.status == 2 and cause in ran.err and "Traceback" not in ran.err
    assert Path("policy.json").read_text() == "{}\n"


def test_fields_can_have_other_names(run):
    file = saved({"output": {"text": "So 7 * 8 = 54."}})
    assert run("verify", file, "--map", "reasoning=output.text", "--json").rows[0]["failure"]["expected"] == "56"


def test_a_changed_limit_changes_the_verdict_despite_the_cache_and_saved_results(run):
    case = {"evidence": "The bill is 800.", "reasoning": ["The bill is payable."]}

    def reply(received):
        if "objections" in received.schema["properties"]:
            return {"objections": []}
        if "premises" in received.schema["properties"]:
            return {"premises": [{"formula": "bill = 800", "quote": "The bill is 800"}]}
        return {"steps": [{"sentences": ["1.1"], "claim": "payable"}]}

    def verdict(limit):
        saved({"premises": [f"payable <-> bill <= {limit}"]}, name="policy.json")
        model = ["--model", "mock", "--base-url", server.url, "--cache", "cache"]
        return run("verify", saved(case), "--policy", "policy.json", "--json", "--out", "out.jsonl", *model).rows[0]

    with MockServer(reply) as server:
        assert [verdict(limit)["status"] for limit in (1000, 500)] == ["supported", "contradicted"]
        again = verdict(1000)
    assert again["status"] == "supported" and {call["source"] for call in again["model_calls"]} == {"cache"}


def test_deferred_calls_finish_in_rounds_and_say_that_they_were_replayed(run):
    replies = []
    for turn in (1, 2, 3):
        ran = run("verify", saved(PROSE), "--model", "openai:m", "--requests", f"ask{turn}.jsonl", *replies)
        assert ran.status == 2 and f"ask{turn}.jsonl" in ran.err
        answer_batch(f"ask{turn}.jsonl", f"got{turn}.jsonl", translate)
        replies += ["--replies", f"got{turn}.jsonl"]
    ran = run("verify", saved(PROSE), "--model", "openai:m", *replies)
    assert ran.status == 0 and "3 of 3 calls replayed from a file" in ran.out


def test_recheck_tells_standing_altered_and_unreadable_records_apart(run):
    sound, wrong = run("verify", saved(SOUND, WRONG), "--json").rows
    assert run("recheck", saved(sound, wrong)).status == 0
    forged = wrong | {"status": "supported"}
    ran = run("recheck", saved(sound, forged))
    assert ran.status == 1 and "does not stand" in ran.out and "the replay gives 'contradicted'" in ran.out
    ran = run("recheck", saved(SOUND, forged, sound), "--json")
    assert ran.status == 2 and [row.get("stands") for row in ran.rows] == [None, False, True]
    assert "line 1" in ran.rows[0]["error"]


def test_recheck_says_what_it_did_not_replay(run):
    run("verify", saved({"premises": ["x * x * x = 2"], "goal": "x < 2"}), "--out", "out.jsonl")
    ran = run("recheck", "out.jsonl")
    assert ran.status == 0 and "not replayed: z3's word" in ran.out and "--rerun" in ran.err
    ran = run("recheck", "out.jsonl", "--rerun")
    assert ran.status == 0 and "not replayed" not in ran.out + ran.err


@pytest.mark.parametrize(
    ("expect", "status", "words"),
    [
        ("contradicted", 0, "1 passed"),
        ({"never": "supported", "entailment": False, "at": "goal", "involves": "p1", "expected": 3}, 0, "1 passed"),
        ("supported", 1, "status is contradicted, not supported"),
        ({"never": "contradicted"}, 1, "status must not be contradicted"),
        ({"involves": ["p1", "p2"]}, 1, "involves is [p1], not [p1, p2]"),
        ({"at": None}, 1, "at is goal, not absent"),
        ("suported", 2, "'supported'"),
        ({"never": "suported"}, 2, "never"),
        ({"never": None}, 2, "never"),
        ({"staus": "supported"}, 2, "Did you mean `status`"),
        ({}, 2, "write a status"),
        (None, 2, "nothing was tested"),
    ],
)
def test_a_saved_test_holds_a_case_to_its_expect(run, expect, status, words):
    ran = run("test", saved(WRONG | {"expect": expect}))
    assert ran.status == status and words in ran.out + ran.err


def test_a_saved_test_with_candidates_is_composed(run):
    case = {"premises": ["p", "p -> q"], "candidates": [{"model": "m", "steps": ["q"], "goal": "q"}]}
    assert run("test", saved(case | {"expect": "supported"})).status == 0


def test_a_change_of_policy_fails_only_where_it_was_not_expected(run):
    old, new = (saved({"premises": [f"cap = {cap}"]}, name=f"{cap}.json") for cap in (1000, 500))
    file = saved({"goal": "200 < cap"}, {"goal": "800 < cap"}, {"goal": "800 < cap", "expect": "contradicted"})
    ran = run("test", file, "--policy", new, "--baseline", old, "--json")
    assert [(row["changed"], row["status"]) for row in ran.rows] == [
        (False, "passed"),
        (True, "failed"),
        (True, "passed"),
    ]
    assert ran.status == 1 and "changes 2 verdicts" in ran.err


EXAMPLES = [*ROOT.glob("examples/*.yaml"), *ROOT.glob("examples/*/cases.yaml")]
EXAMPLES = sorted(path for path in EXAMPLES if path.parent.name != "prose")


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_each_example_gets_its_expected_verdict_and_replays(run, path):
    policy = ["--policy", path.with_name("policy.yaml")] if path.name == "cases.yaml" else []
    ran = run("test", path, *policy)
    assert (ran.status, ran.out) == (0, "")
    run("verify", path, *policy, "--out", "out.jsonl")
    assert run("recheck", "out.jsonl").status == 0


def test_the_schema_takes_what_the_reader_takes(run):
    schema = json.loads(run("schema").out)
    jsonschema.Draft202012Validator.check_schema(schema)
    valid = jsonschema.Draft202012Validator(schema).is_valid
    short = {"id": 7, "answer": True, "premises": ["p"], "steps": ["p", {"claim": "p", "from": "p1"}]}
    assert valid(short | {"policy": {"premises": ["q"], "veto": "smt", "sources": "lab"}})
    assert valid(yaml.safe_load((ROOT / "examples/dose.yaml").read_text()))
    for bad in ({"premisses": []}, {"steps": [{"text": "no claim"}]}, {"steps": [{"claim": "p", "logic": "magic"}]}):
        assert not valid(bad)


def test_the_schema_of_a_record_takes_what_verify_prints(run):
    valid = jsonschema.Draft202012Validator(json.loads(run("schema", "--record").out)).is_valid
    assert [*map(valid, [*run("verify", saved(SOUND, WRONG), "--json").rows, SOUND])] == [True, True, False]
    assert run("schema", "--record", "--guide").status == 2


def test_the_case_in_the_guide_is_supported(run):
    Path("case.yaml").write_text(re.search(r"```yaml\n(.*?)```", run("schema", "--guide").out, re.DOTALL)[1])
    assert run("verify", "case.yaml").status == 0


def test_a_drafted_policy_can_be_used_and_is_never_overwritten(run):
    Path("guide.txt").write_bytes("\ufeffThe dose is at most 25 mg.\r\n".encode())
    with MockServer({"premises": [{"formula": "dose <= 25 mg", "quote": "The dose is at most 25 mg"}]}) as server:
        draft = ["policy", "draft", "guide.txt", "--model", "mock", "--base-url", server.url]
        assert run(*draft, "--out", "policy.yaml").status == 0
        assert run(*draft).out == Path("policy.yaml").read_text()
        assert "policy.yaml exists" in run(*draft, "--out", "policy.yaml").err
        Path("guide.txt").write_bytes("The dose".encode("utf-16"))
        assert "not UTF-8 text" in run(*draft).err
        assert len(server.requests) == 2
    assert run("verify", saved({"goal": "dose < 30 mg"}), "--policy", "policy.yaml").status == 0


def test_doctor_finds_what_is_broken_and_shows_no_key(run, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key")
    monkeypatch.setenv("PROOFWEAVE_LEAN", "no-such-lean")
    monkeypatch.setattr(doctor, "_ENGINES", {"clingo": "clingo", "gone": "no_such_module"})
    ran = run("doctor", "--json")
    states = {row["name"]: row["state"] for row in ran.rows}
    assert [states[name] for name in ("clingo", "trial", "gone", "Lean")] == ["ok", "ok", "broken", "broken"]
    assert ran.status == 1 and "models" in states and "made-up-key" not in ran.out


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"premises": [', "no usable reply in 3 attempts"),
        (Reply("busy", status=429, headers={"Retry-After": 0.01}), "HTTP 429"),
        (Reply(hang=True), "no reply before the deadline"),
    ],
    ids=["broken", "busy", "silent"],
)
def test_a_failing_model_gives_an_error_row_that_is_retried_on_resume(run, bad, cause):
    with MockServer(bad) as server:
        ModelSpec("mock", base_url=server.url).prepare()
        model = ["--model", "mock", "--base-url", server.url, "--timeout", 3]
        command = ["verify", saved(PROSE), "--json", "--out", "out.jsonl", *model]
        ran = run(*command)
        assert ran.status == 2 and "status" not in ran.rows[0]
        assert re.search(f"formalize_evidence: mock: .*{cause}", ran.rows[0]["error"])
        server.replies = [translate]
        assert run(*command).status == 0


def test_an_opinion_that_an_outage_prevented_is_asked_for_on_resume(run):
    case = {"evidence": "Al is here.", "premises": [{"formula": "here(al)", "assumed": True}], "goal": "here(al)"}
    case["policy"] = {"min_assurance": "judged"}
    with MockServer(Reply("down", status=503, headers={"Retry-After": 0.01})) as server:
        command = ["verify", saved(case), "--json", "--out", "out.jsonl", "--model", "mock", "--base-url", server.url]
        assert run(*command).rows[0]["retry"]
        server.replies = [lambda sent: {"label": "False" if "not" in sent.prompt.splitlines()[-1] else "True"}]
        assert "retry" not in run(*command).rows[0]
        assert "1 came from an earlier run" in run(*command).err


@pytest.mark.parametrize("name", ["mock", "anthropic:mock"])
def test_the_schemas_that_we_send_are_flat(run, name):
    with MockServer(translate) as server:
        assert run("verify", saved(PROSE), "--model", name, "--base-url", server.url).status == 0
    sent = json.dumps([request.schema for request in server.requests])
    assert not re.search(r"\$ref|\$defs|anyOf|oneOf|allOf", sent)
    # Anthropic takes at most 16 fields with a list of types.
    assert all(json.dumps(request.schema).count('"type": [') <= 16 for request in server.requests)


def test_a_flag_turns_structured_output_off(run):
    replies = (
        {"premises": [{"formula": "pens = 7", "quote": "Al has 7 pens"}]},
        {"steps": [{"sentences": ["1.1"], "claim": "pens = 7"}]},
        {"objections": []},
    )
    with MockServer(*replies) as server:
        ran = run("verify", saved(PROSE), "--model", "mock", "--base-url", server.url, "--no-structured-output")
    assert ran.status == 0
    assert [(sent.schema, "JSON Schema" in sent.prompt) for sent in server.requests] == [(None, True)] * 3
    assert "needs --model" in run("verify", saved(SOUND), "--no-structured-output").err


@pytest.mark.parametrize(
    ("platform", "limited"),
    [("linux", []), ("darwin", ["memory cap", "tests"]), ("win32", ["memory cap", "workers", "tests"])],
)
def test_doctor_names_what_a_platform_lacks(platform, limited):
    assert [found.name for found in doctor.platform_limits(platform) if found.state == "limited"] == limited
