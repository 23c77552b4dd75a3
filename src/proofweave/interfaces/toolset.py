"""The gate as a pydantic-ai toolset."""

from collections.abc import MutableMapping
from dataclasses import dataclass, field
from typing import Any

from proofweave.cases.values import read_arguments
from proofweave.errors import require_extra
from proofweave.pipeline.gate.live import Conversation, Gate

require_extra("models", "pydantic_ai")

from pydantic_ai import RunContext  # noqa: E402
from pydantic_ai.exceptions import ApprovalRequired, CallDeferred, ToolFailed  # noqa: E402
from pydantic_ai.messages import ModelResponse, ToolReturn  # noqa: E402
from pydantic_ai.tools import AgentDepsT  # noqa: E402
from pydantic_ai.toolsets import ToolsetTool, WrapperToolset  # noqa: E402


@dataclass
class GatedToolset(WrapperToolset[AgentDepsT]):
    """Runs a tool of `wrapped` only if `gate` allows the call. Otherwise the model is told why, as a failed result.

    `conversations` has a history for each `conversation_id`, so a run that goes on from another's messages also goes
    on from its calls. Delete an entry when its conversation is over.
    """

    gate: Gate
    conversations: MutableMapping[str | None, Conversation] = field(default_factory=dict, repr=False)
    _tools_seen: set[str] = field(default_factory=set, repr=False)

    async def get_tools(self, ctx: RunContext[AgentDepsT]) -> dict[str, ToolsetTool[AgentDepsT]]:
        tools = await super().get_tools(ctx)
        self._tools_seen.update(tools)
        self.gate.require_tools(self._tools_seen)
        return tools

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[AgentDepsT], tool: ToolsetTool[AgentDepsT]
    ) -> Any:
        conversation = self.conversations.setdefault(ctx.conversation_id or ctx.run_id, self.gate.conversation())
        verdict = await conversation.apropose(name, _to_check(tool_args, _as_sent(ctx), tool))
        if verdict.reason is not None:
            raise ToolFailed(verdict.reason)  # unlike `ModelRetry`, a second refusal does not end the run
        try:
            result = await super().call_tool(name, tool_args, ctx, tool)
        except ApprovalRequired:  # it has not run, and comes back here once it is approved
            conversation.withdraw(verdict)
            raise
        except CallDeferred:  # it runs elsewhere, so it counts, with no result
            raise
        except Exception as error:
            conversation.answer(verdict, f"{type(error).__name__}: {error}", ok=False)
            raise
        conversation.answer(verdict, result.return_value if isinstance(result, ToolReturn) else result)
        return result


def _as_sent(ctx: RunContext[Any]) -> object:
    """The arguments of the current call as the model wrote them."""
    response = next((message for message in reversed(ctx.messages) if isinstance(message, ModelResponse)), None)
    calls = response.tool_calls if response else []
    return next((call.args for call in calls if call.tool_call_id == ctx.tool_call_id), None) or {}


def _to_check(validated: dict[str, Any], sent: object, tool: ToolsetTool[Any]) -> object:
    """The values that the tool will get, in the shape that the model sees, unless what it sent is unreadable.

    For a function whose one parameter is a model, such as `refund(request: Refund)`, the model sees that one's fields.
    """
    written = read_arguments(sent)
    if written.unreadable:
        return sent
    if len(validated) == 1:
        [(parameter, value)] = validated.items()
        is_hidden = parameter not in tool.tool_def.parameters_json_schema.get("properties", {})
        if is_hidden and (parameter not in written.value or hasattr(value, "__dict__")):
            return value
    return validated
