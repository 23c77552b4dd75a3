import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from proofweave.interfaces.mcp_proxy import Relay

mcp = pytest.importorskip("mcp")

SHOP = [sys.executable, str(Path(__file__).with_name("shop_server.py"))]
ORDER = {"status": "delivered", "total": 60}


def proxy(policy, server=SHOP):
    return [sys.executable, "-m", "proofweave", "mcp", "--gate", str(policy), "--", *server]


def request(id, name, arguments):
    message = {"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    return json.dumps(message)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_between_a_real_client_and_a_real_server(policy_file, mode):
    command, *args = proxy(policy_file)
    progress = []

    async def note(done, total, message):
        progress.append(done)

    async def main():
        target = mcp.StdioServerParameters(command=command, args=args, env=dict(os.environ))
        async with mcp.Client(target, mode=mode) as client:

            def refund(amount, id="A1"):
                return client.call_tool("refund", {"id": id, "amount": amount}, progress_callback=note)

            assert [tool.name for tool in (await client.list_tools()).tools] == ["get_order", "refund", "crash"]
            assert (await client.get_prompt("greeting", {"name": "Al"})).messages[0].content.text == "Hello, Al."
            early = await refund(1)
            assert early.is_error
            assert "get_order" in early.content[0].text
            assert (await client.call_tool("get_order", {"id": "B2"})).is_error
            assert (await refund(1, id="B2")).is_error
            await client.call_tool("get_order", {"id": "A1"})
            assert sorted(one.is_error for one in await asyncio.gather(refund(40), refund(40))) == [False, True]
            assert (await client.read_resource("shop://paid")).contents[0].text == "[40.0]"

    asyncio.run(main())
    assert progress == [1]


def test_it_does_not_start_with_a_misspelt_action_or_no_server(policy_file, tmp_path):
    (tmp_path / "policy.yaml").write_text("actions: {refnd: {requires: [args.amount > 0]}}")
    for command, cause in [
        (proxy(tmp_path / "policy.yaml"), "names no tool: `refnd` (did you mean `refund`?)"),
        (proxy(policy_file, [str(tmp_path / "absent")]), "cannot list the tools"),
        (proxy(policy_file, []), "--gate POLICY -- COMMAND"),
    ]:
        run = subprocess.run(command, input="", capture_output=True, text=True)
        assert (run.returncode, run.stdout) == (2, "")
        assert cause in run.stderr


def test_it_ends_with_the_server(policy_file):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(proxy(policy_file), text=True, bufsize=1, **pipes) as process:
        print(json.dumps({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": hello}), file=process.stdin)
        assert "shop" in process.stdout.readline()
        print(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}), file=process.stdin)
        print(request(1, "crash", {}), file=process.stdin)
        assert process.wait(60) == 2
        assert "the server ended with status 3" in process.stderr.read()


class Wire:
    """A relay that has passed on one lookup, with what reaches either side from then on."""

    def __init__(self, gate, result=None):
        self.server, self.client, self.conversation = [], [], gate.conversation()
        self.relay = Relay(self.conversation, self.server.append, self.client.append)
        self.send(request(1, "get_order", {"id": "A1"}))
        self.reply(1, result=result or {"content": [], "structuredContent": ORDER})
        self.server.clear()
        self.client.clear()

    def send(self, line):
        self.relay.from_client(line.encode() + b"\n")

    def reply(self, id, **outcome):
        self.relay.from_server(json.dumps({"jsonrpc": "2.0", "id": id, **outcome}).encode())


REFUND = request(2, "refund", {"id": "A1", "amount": 1})


def test_the_server_gets_the_very_arguments_on_one_line(gate):
    wire = Wire(gate)
    line = REFUND.replace('"amount": 1', '"amount":\r0.10000000000000000001, "note": "é\u2028"')
    wire.send(line)
    assert wire.server == [line.replace("\r", " ").replace("\u2028", "\\u2028").encode()]


@pytest.mark.parametrize(
    "line",
    [
        REFUND[:-1],
        f"[{REFUND}]",
        REFUND.replace('"id": 2, ', ""),
        REFUND.replace('"amount": 1', '"amount": 99, "amount": 1'),
        REFUND.replace('"amount": 1', '"amount": 1, "Amount": 99'),
        REFUND.replace('"name": "refund"', '"name": "refund", "name": "get_order"'),
        REFUND.replace('"method"', '"Method"'),
        request(2, "refund", '{"id": "A1", "amount": 1}'),
    ],
)
def test_what_could_be_read_two_ways_never_reaches_the_server(gate, line):
    wire = Wire(gate)
    wire.send(line)
    [reply] = map(json.loads, wire.client)
    assert wire.server == []
    assert "error" in reply or reply["result"]["isError"]


def test_a_response_is_bound_to_its_own_request(gate):
    wire = Wire(gate)
    wire.send('{"jsonrpc": "2.0", "id": 2, "method": "ping"}')
    wire.send(REFUND)
    assert "in use" in wire.client[0].decode()
    wire.send(request(3, "get_order", {"id": "B2"}))
    wire.reply(3, method="roots/list")
    wire.reply("3", result={"content": []})
    assert "ok" not in wire.conversation.calls[-1]
    wire.reply(3, error={"code": -32603, "message": "down"})
    assert wire.conversation.calls[-1]["ok"] is False


def test_a_call_that_is_sent_back_for_more_input_counts_once(gate):
    wire = Wire(gate)
    wire.send(request(2, "refund", {"id": "A1", "amount": 60}))
    wire.reply(2, result={"resultType": "input_required", "requestState": "s"})
    wire.send(request(3, "refund", {"id": "A1", "amount": 60}))
    assert len(wire.server) == 2


@pytest.mark.parametrize(
    ("text", "structured", "value"),
    [
        ("[1]", None, [1]),
        ("An order.", ORDER, ORDER),
        ("1", {"result": [1]}, [1]),
        ('{"result": 1}', {"result": 1}, {"result": 1}),
    ],
)
def test_a_results_value(gate, text, structured, value):
    wire = Wire(gate, {"content": [{"type": "text", "text": text}], "structuredContent": structured})
    assert wire.conversation.calls[0]["result"] == value
