"""The MCP server. The calling agent writes the formulas, so it needs no model of its own."""

import hashlib
import json
from collections import OrderedDict
from collections.abc import Callable
from typing import Annotated, Any

import anyio
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from proofweave.errors import ProofweaveError
from proofweave.formalize import guide as case_guide
from proofweave.formalize.sketch import sketch
from proofweave.interfaces.brief import brief
from proofweave.interfaces.feedback import clip
from proofweave.interfaces.mcp_stdio import WRITTEN
from proofweave.interfaces.service import Service
from proofweave.records.decision import Decision
from proofweave.records.model import Record
from proofweave.runtime.stages import to_thread
from proofweave.version import VERSION

AT_ONCE = 4
MAX_KEPT = 32_000_000  # characters of recent records

_MARK = "\ufeff"
_INSTRUCTIONS = (
    "Proofweave checks reasoning step by step. Call `guide` once, write your reasoning as a case, and call `verify`. "
    "Only the status `supported` is a pass, and it means that the goal follows from what `rests_on` lists. "
    "If a step fails, mend the reasoning or change your answer. Never invent a premise to make it pass."
)
_POLICY_ONLY = "Here a case may have no `premises` and no `policy`. Write only `steps` and a `goal`."

WrittenCase = Annotated[
    dict[str, Any] | str,
    Field(
        description="One case, as an object or as YAML. For example: "
        '{"premises": ["man(al)", "forall x. man(x) -> mortal(x)"], "goal": "mortal(al)"}'
    ),
]


class _Records:
    """A bounded cache of the latest records, so that a caller can refer to one by id. Used only from the event loop."""

    def __init__(self) -> None:
        self._kept, self._size = OrderedDict[str, str](), 0

    def keep(self, record: dict[str, Any]) -> str:
        text = json.dumps(record)
        same_each_time = {key: value for key, value in record.items() if key in ("case", "status", "failure")}
        name = "r-" + hashlib.sha256(json.dumps(same_each_time).encode()).hexdigest()[:16]
        self._size += len(text) - len(self._kept.pop(name, ""))
        self._kept[name] = text
        while self._size > MAX_KEPT and len(self._kept) > 1:
            self._size -= len(self._kept.popitem(last=False)[1])
        return name

    def get(self, name: str) -> dict[str, Any]:
        if name not in self._kept:
            raise ToolError(f"no record `{clip(name)}` is kept. Verify the case again, and use its `record_id`")
        record: dict[str, Any] = json.loads(self._kept[name])
        return record


def _guide(service: Service) -> str:
    parts, policy = [case_guide()], service.verifier.policy
    if policy is not None:
        rules = [f"- {rule.id}: `{rule.formula}`" for rule in (*policy.premises, *policy.invariants)]
        settings = policy.model_copy(update={"premises": [], "invariants": [], "data": {}}).dump()
        parts.append("## The operator's policy\n\nIt applies to every case, and a case cannot loosen it.")
        if rules:
            parts.append("Use the names of its premises, and cite them by id:\n\n" + "\n".join(rules))
        if policy.data:
            parts.append(f"Read its data by paths. The shapes are:\n\n{sketch(policy.data)}")
        if settings:
            parts.append(f"Its settings: {json.dumps(settings)}")
    if service.policy_only:
        parts.append(_POLICY_ONLY)
    return "\n\n".join(parts)


class _Server(MCPServer):
    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        """The SDK would parse a text that is JSON, but not after a byte-order mark, which our reader skips."""
        marked = {key: _MARK + text.lstrip(_MARK) for key in WRITTEN if isinstance(text := arguments.get(key), str)}
        return await super().call_tool(name, arguments | marked, context)


def create_server(service: Service) -> MCPServer:
    server = _Server("proofweave", instructions=_INSTRUCTIONS, version=VERSION, log_level="WARNING")
    records, limiter = _Records(), anyio.CapacityLimiter(AT_ONCE)
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False))

    async def work(job: Callable[..., dict[str, Any]], *args: Any) -> dict[str, Any]:
        try:
            async with limiter:
                return await to_thread(job, *args)
        except ProofweaveError as error:
            raise ToolError(f"{error}\nThis is not a verdict. Mend the input, and call again.") from None

    @server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False), structured_output=False)
    def guide() -> str:
        """How to write a case, and the operator's rules. Read it before the first `verify`."""
        return _guide(service)

    @tool
    async def verify(case: WrittenCase) -> dict[str, Any]:
        """Check a case. Gives the status, the first bad step and how to mend it, and what it rests on."""
        record = await work(service.run, "verify", case)
        return brief(Record.model_validate(record)) | {"record_id": records.keep(record)}

    @tool
    async def decide(case: WrittenCase) -> dict[str, Any]:
        """Whether a case's `goal` is True, False or Unknown, given its `premises`. If it is null, `cause` says why."""
        return _decision(Decision.model_validate(await work(service.run, "decide", case)), records)

    @tool
    async def certificate(
        record_id: Annotated[str, Field(description="From `verify` or `decide`.")],
        step: Annotated[str, Field(description="A step's or bridge's id. Leave it out for the whole record.")] = "",
    ) -> dict[str, Any]:
        """The proof behind a verdict. It can be long, so ask only to audit a step or to save the record."""
        record = records.get(record_id)
        rows = {row["id"]: row for row in (*record["bridges"], *record["steps"])}
        if step and step not in rows:
            raise ToolError(clip(f"the record has no step `{step}`. It has: {', '.join(rows)}"))
        return rows[step] if step else record

    @tool
    async def recheck(
        record: Annotated[dict[str, Any] | str, Field(description="A whole saved record, or a `record_id`.")],
    ) -> dict[str, Any]:
        """Replay a record with no solver. `stands` is whether its status is right, even a failing one."""
        if isinstance(record, str):
            text = record.removeprefix(_MARK)
            record = text if text.lstrip().startswith("{") else records.get(text)
        return await work(service.recheck, record)

    return server


def _decision(decided: Decision, records: _Records) -> dict[str, Any]:
    record = decided.record or {}
    proof = brief(Record.model_validate(record))
    reply = {
        "cause": decided.cause and clip(decided.cause),
        "scenarios": {side: clip(text) for side, text in (decided.scenarios or {}).items() if text},
        **{key: proof.get(key) for key in ("goal", "assurance", "rests_on", "warnings")},
        "record_id": records.keep(record),
    }
    return {"id": proof["id"], "label": decided.label} | {key: value for key, value in reply.items() if value}
