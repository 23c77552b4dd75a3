"""The gate as a proxy in front of an MCP server on standard input and output.

It relays JSON-RPC lines and understands only `tools/call`, so all else passes through, in any revision of MCP.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, Any

from proofweave.cases.messages import as_object
from proofweave.cases.values import MARKING, Ambiguous, parse, quoted, read_result, text_of
from proofweave.errors import InputError, ProofweaveError
from proofweave.pipeline.gate.live import Conversation, Gate, GateVerdict

START_SECONDS = 120.0  # a server may have to install itself first
STOP_SECONDS = 2.0
_INVALID_REQUEST = -32600
_MEMBERS = ("jsonrpc", "id", "method", "params", "result", "error")


def run_proxy(gate: Gate, command: Sequence[str]) -> None:
    """Serve until the client or the server ends."""
    gate.require_tools(_tools_of(command))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        if server.stdin is None or server.stdout is None:
            raise ProofweaveError("the server has no pipes")
        relay = Relay(gate.conversation(), _writer(server.stdin), _writer(sys.stdout.buffer))
        client_left = threading.Event()
        threading.Thread(target=_read_client, args=(relay, server, client_left), daemon=True).start()
        try:
            for line in server.stdout:
                relay.from_server(line)
        finally:
            _stop(server)
    if server.returncode and not client_left.is_set():
        raise ProofweaveError(f"the server ended with status {server.returncode}")


def _tools_of(command: Sequence[str]) -> list[str]:
    """Start the server once by itself to list its tools, since a session's first request settles its protocol."""
    from mcp import Client, StdioServerParameters

    async def ask() -> list[str]:
        server = StdioServerParameters(command=command[0], args=list(command[1:]), env=dict(os.environ))
        async with asyncio.timeout(START_SECONDS), Client(server) as client:
            pages = [await client.list_tools()]
            while pages[-1].next_cursor:
                pages.append(await client.list_tools(cursor=pages[-1].next_cursor))
            return [tool.name for page in pages for tool in page.tools]

    try:
        return asyncio.run(ask())
    except Exception as error:
        cause = error
        while isinstance(cause, ExceptionGroup):
            cause = cause.exceptions[0]
        raise InputError(f"cannot list the tools of `{command[0]}`: {str(cause) or type(cause).__name__}") from None


def _writer(stream: IO[bytes]) -> Callable[[bytes], None]:
    lock = threading.Lock()

    def write(line: bytes) -> None:
        with lock:
            stream.write(line.rstrip(b"\n") + b"\n")
            stream.flush()

    return write


def _read_client(relay: "Relay", server: "subprocess.Popen[bytes]", left: threading.Event) -> None:
    # Python cannot exit while a thread waits on `sys.stdin` itself.
    try:
        with suppress(OSError, ValueError), open(sys.stdin.fileno(), "rb", closefd=False) as client:
            for line in client:
                relay.from_client(line)
            left.set()
    finally:
        _stop(server)


def _stop(server: "subprocess.Popen[bytes]") -> None:
    """As MCP prescribes: close its input, then terminate it, then kill it."""
    if server.stdin:
        with suppress(OSError):
            server.stdin.close()
    for end in (server.terminate, server.kill):
        try:
            server.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            end()


class Relay:
    """Passes lines between a client and a server, and keeps the history of the calls among them."""

    def __init__(
        self, conversation: Conversation, to_server: Callable[[bytes], None], to_client: Callable[[bytes], None]
    ) -> None:
        self._conversation = conversation
        self._to_server = to_server
        self._to_client = to_client
        self._open: dict[str | int, GateVerdict | None] = {}  # the requests not yet answered; a verdict marks a call

    def from_client(self, line: bytes) -> None:
        """What the proxy cannot read with certainty might be a call, so it goes no further."""
        if not line.strip():
            return
        id = None
        try:
            message = as_object(parse(line, MARKING), "a message")
            id = message.get("id") if "method" in message and _is_id(message.get("id")) else None
            verdict = self._admit(message, id)
        except InputError as error:
            self._reply(id, error={"code": _INVALID_REQUEST, "message": str(error)})
            return
        if verdict is not None and not verdict.allowed:
            content = [{"type": "text", "text": verdict.reason}]
            self._reply(id, result={"content": content, "isError": True, "resultType": "complete"})
            return
        if id is not None:
            self._open[id] = verdict
        self._to_server(_one_line(line))

    def from_server(self, line: bytes) -> None:
        """A result is recorded before the client sees it, so that the next call can rest on it."""
        with suppress(InputError):
            message = as_object(parse(line, MARKING), "a message")
            is_reply = "method" not in message and _is_id(message.get("id"))
            if is_reply and (call := self._open.pop(message["id"], None)) is not None:
                self._record(call, message)
        self._to_client(line)

    def _admit(self, message: dict[str, Any], id: str | int | None) -> GateVerdict | None:
        """The verdict on a message that is a call."""
        _refuse_other_case(message, _MEMBERS)
        if id in self._open:
            raise InputError("this `id` is in use by a request that has not been answered")
        if not isinstance(message.get("method", ""), str):
            raise InputError("`method` must be a text")
        if message.get("method") != "tools/call":
            return None
        params = as_object(message.get("params"), "`params`")
        _refuse_other_case(params, ("name", "arguments"))
        if id is None or not isinstance(params.get("name"), str):
            raise InputError("`tools/call` needs an `id`, and the tool's `name`")
        arguments = {} if params.get("arguments") is None else params["arguments"]
        if not isinstance(arguments, dict):
            return self._conversation.propose(params["name"], None)
        if len({key.casefold() for key in arguments}) < len(arguments):
            raise InputError("two arguments differ only in letter case, and some servers would take one for the other")
        return self._conversation.propose(params["name"], arguments)

    def _record(self, call: GateVerdict, response: dict[str, Any]) -> None:
        if response.get("error") is not None:
            self._conversation.answer(call, response["error"], ok=False)
            return
        result = as_object(response.get("result"), "a result")
        if result.get("resultType") == "input_required":  # the client makes the call again, with what was asked for
            self._conversation.withdraw(call)
        elif "content" in result or "structuredContent" in result:  # a task's handle is no answer
            self._conversation.answer(call, _value_of(result), ok=not result.get("isError"))

    def _reply(self, id: str | int | None, **outcome: object) -> None:
        self._to_client(json.dumps({"jsonrpc": "2.0", "id": id, **outcome}).encode())


def _is_id(value: object) -> bool:
    return isinstance(value, str | int) and not isinstance(value, bool)


def _refuse_other_case(fields: dict[str, Any], names: Sequence[str]) -> None:
    """Some JSON readers, such as Go's, would take `Arguments` for `arguments`."""
    for key in fields:
        if key not in names and key.casefold() in names:
            raise InputError(f"the key {quoted(key)} must be in lower case")


def _one_line(line: bytes) -> bytes:
    """The same JSON, digit for digit, with no character that a server might take for the end of a line."""
    text = line.decode().strip().replace("\r", " ")
    return re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text).encode()


def _value_of(result: dict[str, Any]) -> object:
    """A result's structured content, or else its text. The Python SDK puts a list or a scalar under `result`."""
    content, structured = result.get("content"), result.get("structuredContent")
    parts = [as_object(part, "a part") for part in content] if isinstance(content, list) else []
    text = text_of(parts)
    if structured is None or isinstance(structured, Ambiguous):
        return text
    if isinstance(structured, dict) and list(structured) == ["result"] and read_result(text) != structured:
        return structured["result"]
    return structured
