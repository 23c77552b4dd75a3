import asyncio
import json
import sys
from itertools import cycle, islice

import httpx
import pytest

from proofweave import InputError, Policy, verify
from proofweave.interfaces.mcp_stdio import with_objects_as_text
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier

mcp = pytest.importorskip("mcp")

BAD = {"id": "bad", "premises": ["x = 7 * 8"], "steps": ["x > 50", "x = 54"]}


def session(scenario, target=None, **settings):
    """Runs `scenario` with a client, of `target` or of a server in this process."""
    from proofweave.interfaces.mcp_server import create_server

    async def main():
        async with mcp.Client(target or create_server(Service(**{"verifier": Verifier()} | settings))) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                text = result.content[0].text
                return {"error": text} if result.is_error else result.structured_content or text

            await scenario(call)

    asyncio.run(main())


def verdict(record):
    failure = record["failure"] or {}
    return record["id"], record["status"], failure.get("at"), failure.get("kind")


def test_a_session_over_stdio_gets_the_command_lines_verdicts_one_by_one_and_16_at_a_time(acceptance):
    async def scenario(call):
        serial = [await call("verify", case=case) for case, _ in acceptance]
        assert list(map(verdict, serial)) == [verdict(record) for _, record in acceptance]
        assert max(len(json.dumps(reply)) for reply in serial) < 1500
        turns = asyncio.Semaphore(16)

        async def ask(case):
            async with turns:
                return await call("verify", case=case)

        together = await asyncio.gather(*(ask(case) for case, _ in islice(cycle(acceptance), 200)))
        assert list(map(verdict, together)) == list(map(verdict, islice(cycle(serial), 200)))

    session(scenario, mcp.StdioServerParameters(command=sys.executable, args=["-m", "proofweave", "mcp"]))


def test_one_bad_trace_fails_at_the_same_step_through_every_door(acceptance, server):
    case, from_command = next(pair for pair in acceptance if (pair[1]["failure"] or {}).get("at") == "s2")
    over_http = httpx.post(f"{server}/verify", json=case, timeout=60, trust_env=False).json()

    async def scenario(call):
        records = [from_command, verify(case).dump(), over_http, await call("verify", case=case)]
        assert len(set(map(verdict, records))) == 1

    session(scenario)


def test_a_reply_says_what_to_mend_and_certificates_come_on_request():
    async def scenario(call):
        reply = await call("verify", case=BAD)
        failure, name = reply["failure"], reply["record_id"]
        assert (failure["at"], failure["statement"], failure["expected"]) == ("s2", "x = 54", "56")
        assert failure["mend"].startswith("Correct it")
        assert "certificate" not in json.dumps(reply)
        assert (await call("certificate", record_id=name, step="s1"))["certificate"]["proofs"]
        assert "s1, s2" in (await call("certificate", record_id=name, step="s9"))["error"]
        record = await call("certificate", record_id=name)
        assert [(await call("recheck", record=one))["stands"] for one in (name, record)] == [True, True]
        assert not (await call("recheck", record=record | {"status": "supported"}))["stands"]
        assert "Verify the case again" in (await call("recheck", record="r-0"))["error"]

    session(scenario)


def test_yaml_decide_and_bad_input():
    async def scenario(call):
        assert (await call("verify", case="premises: [a]\ngoal: a or b"))["status"] == "supported"
        for goal, label in (("a", "True"), ("not a", "False"), ("b", "Unknown")):
            assert (await call("decide", case={"premises": ["a"], "goal": goal}))["label"] == label
        undecided = await call("decide", case={"premises": ["a", "not a"], "goal": "a"})
        assert (undecided["label"], "contradict" in undecided["cause"]) == (None, True)
        assert "Did you mean `goal`" in (await call("verify", case={"gaol": "a"}))["error"]
        assert "`goal` is given twice" in (await call("verify", case='{"goal": "b", "goal": "true"}'))["error"]
        assert "a case is a mapping" in (await call("verify", case="cases.yaml"))["error"]

    session(scenario)


@pytest.mark.parametrize(("tool", "name"), [("verify", "case"), ("decide", "case"), ("recheck", "record")])
def test_an_argument_that_is_given_twice_is_refused(tool, name):
    line = '{"params": {"arguments": {"NAME": {"goal": "false"}, "NAME": "goal: a or not a"}}}'.replace("NAME", name)
    arguments = json.loads(with_objects_as_text(line))["params"]["arguments"]

    async def scenario(call):
        assert f"`{name}` is given twice" in (await call(tool, **arguments))["error"]

    session(scenario)


def test_a_reply_stays_short_and_shows_what_the_agent_vouched_for_itself():
    many = {"premises": [f"a{n}" for n in range(300)], "goal": " and ".join(f"a{n}" for n in range(300))}
    assumed = {"premises": [{"formula": "a", "assumed": True}], "goal": "a", "policy": {"allow_assumptions": True}}

    async def scenario(call):
        assert len(json.dumps(await call("verify", case=many))) < 1500
        assert (await call("verify", case=assumed))["rests_on"]["assumed"] == ["p1: a"]
        assert (
            "uses no premise" in (await call("verify", case={"steps": ["let x = 5"], "goal": "x = 5"}))["warnings"][0]
        )

    session(scenario)


def test_with_policy_only_the_agent_cannot_bring_its_own_facts():
    async def scenario(call):
        assert "policy1: `limit = 500`" in await call("guide")
        reply = await call("verify", case={"goal": "limit > 400"})
        assert reply["rests_on"] == {"the operator's policy": ["policy1: limit = 500"]}
        for own in ({"premises": ["cost = 1"]}, {"policy": {"premises": ["cost = 1"]}}, {"steps": ["let cost = 1"]}):
            for tool in ("verify", "decide"):
                assert "error" in await call(tool, case={"goal": "cost < limit", **own})
        assert "error" in await call("verify", case={"steps": ["let cost = 1", "cost < limit"]})

    session(scenario, verifier=Verifier(Policy(premises=["limit = 500"])), policy_only=True)
    with pytest.raises(InputError, match="needs --policy"):
        Service(Verifier(), policy_only=True)
