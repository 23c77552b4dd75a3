"""What happens in a list of messages: OpenAI's chat messages or Responses items, or Anthropic's.

Calls and results come only from their own fields, never from a message's text. A form that is not known is an error,
since to pass over it would report a log as clean whose calls were never seen.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from proofweave.cases.values import TEXT_PARTS, Ambiguous, quoted, text_of
from proofweave.errors import InputError

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_OTHER_ITEMS = (
    "reasoning", "item_reference", "compaction", "mcp_list_tools", "mcp_approval_request", "mcp_approval_response",
)  # fmt: skip
_FAILED = ("error", "failed", "incomplete")

CallId = str | int | tuple[str, str] | None
"""The legacy `function_call` has no id, and goes by `("function", NAME)`."""


class ToolCall(NamedTuple):
    id: CallId
    name: str
    arguments: object


class ToolResult(NamedTuple):
    id: CallId
    content: object
    ok: bool


class Said(NamedTuple):
    """The words of one message, without any thinking. An assistant's empty reply is one too."""

    role: str
    text: str


Event = Said | ToolCall | ToolResult


def events_of(messages: Sequence[Any]) -> list[Event]:
    """The words, calls and results in order. Raises an `InputError` that names the message at fault."""
    events: list[Event] = []
    for n, message in enumerate(messages, 1):
        try:
            fields = as_object(message, "it")
            events += _of_message(fields) if "role" in fields else _of_item(fields)
        except InputError as error:
            raise InputError(f"message {n}: {error}") from None
    return events


def as_object(value: object, what: str) -> dict[str, Any]:
    if isinstance(value, Ambiguous):
        raise InputError(value.fault)
    if isinstance(value, BaseModel):  # as the providers' own clients return them
        return value.model_dump(exclude_none=True)
    if not isinstance(value, dict):
        raise InputError(f"{what} must be a JSON object")
    return value


def _of_message(message: dict[str, Any]) -> Iterator[Event]:
    role, content = message["role"], message.get("content")
    if role not in _ROLES or "parts" in message:
        found = "`parts`" if role in _ROLES else f"the role {quoted(str(role))}"
        form = f"a `role` ({', '.join(_ROLES)}) and `content`"
        raise InputError(f"this is not OpenAI's or Anthropic's form: {form}. It has {found}")
    blocks: list[dict[str, Any]] = []
    if role == "tool":
        yield _result(_id(message, "tool_call_id"), content, message)
    elif role == "function":
        yield _result(("function", _name(message)), content, message)
    else:
        blocks = _blocks(content or message.get("refusal") or content)
    in_blocks, calls = [event for block in blocks for event in _of_block(block, role)], list(_chat_calls(message))
    if calls:
        _require_role("a tool call", role, "assistant")
    text = _words(blocks)
    yield from in_blocks
    if text.strip() or (role == "assistant" and not in_blocks and not calls):
        yield Said(role, text)
    yield from calls


def _blocks(content: object) -> list[dict[str, Any]]:
    if not isinstance(content, str | list | None):
        raise InputError("`content` must be a text or a list of parts")
    parts = [content] if isinstance(content, str) else content or []
    return [
        {"type": "text", "text": part} if isinstance(part, str) else as_object(part, "a part of `content`")
        for part in parts
    ]


def _words(blocks: list[dict[str, Any]]) -> str:
    """Anthropic cuts a text wherever a citation starts or ends, so such blocks run together."""
    texts = [text for text in map(_text_in, blocks) if isinstance(text, str)]
    is_cut = any(isinstance(block.get("citations"), list) and block["citations"] for block in blocks)
    return ("" if is_cut else "\n\n").join(texts)


def _text_in(block: dict[str, Any]) -> object:
    match block:
        case {"type": kind, "text": text} if kind in TEXT_PARTS:
            return text
        case {"type": "refusal", "refusal": text} | {"type": "document", "source": {"type": "text", "data": text}}:
            return text
        case {"type": "search_result", "content": list(parts)}:
            return _words(_blocks(parts))
    return None


def _chat_calls(message: dict[str, Any]) -> Iterator[ToolCall]:
    if message.get("function_call") is not None:
        function = as_object(message["function_call"], "`function_call`")
        yield ToolCall(("function", _name(function)), _name(function), function.get("arguments"))
    calls = message.get("tool_calls")
    if not isinstance(calls, list | None):
        raise InputError("`tool_calls` must be a list")
    for item in calls or ():
        call = as_object(item, "a tool call")
        kind, field = ("custom", "input") if call.get("type") == "custom" else ("function", "arguments")
        function = as_object(call.get(kind), f"a tool call's `{kind}`")
        yield ToolCall(_optional_id(call, "id"), _name(function), function.get(field))


def _of_block(block: dict[str, Any], role: str) -> Iterator[Event]:
    """Anthropic's blocks. A tool that the provider runs has its result in the assistant's own message."""
    kind = block.get("type")
    if not isinstance(kind, str):
        raise InputError("a part of `content` has no `type`")
    if kind in ("tool_use", "server_tool_use", "mcp_tool_use"):
        _require_role(f"a `{kind}`", role, "assistant")
        yield ToolCall(_optional_id(block, "id"), _name(block), _object_only(block.get("input")))
    elif kind == "tool_result" or kind.endswith("_tool_result"):
        _require_role("this result", role, "user" if kind == "tool_result" else "assistant")
        yield _result(_id(block, "tool_use_id"), block.get("content"), block)
    elif "tool" in kind or "call" in kind:
        raise InputError(f"a part of type {quoted(kind)} is not in OpenAI's or Anthropic's form")


def _object_only(given: object) -> object:
    """Anthropic's `input` is the value itself, so a text there is not an object, whatever it spells."""
    return None if isinstance(given, str) else given


def _of_item(item: dict[str, Any]) -> Iterator[Event]:
    """A Responses item that is not a message. A built-in tool goes by its type, without `_call`."""
    kind = item.get("type")
    if not isinstance(kind, str):
        raise InputError("it has neither a `role` nor a `type`")
    id = _optional_id(item, "call_id" if "call_id" in item else "id")
    if kind in ("function_call", "mcp_call", "custom_tool_call"):
        yield ToolCall(id, _name(item), item.get("input" if kind == "custom_tool_call" else "arguments"))
        if kind == "mcp_call" and (item.get("output") is not None or item.get("error")):
            yield _result(id, item.get("error") or item["output"], item)
    elif kind.endswith("_call"):
        yield ToolCall(id, kind.removesuffix("_call"), item.get("action") or item.get("operation") or {})
    elif kind.endswith("_call_output"):
        yield _result(_id(item, "call_id" if "call_id" in item else "id"), item.get("output"), item)
    elif kind not in _OTHER_ITEMS:
        raise InputError(f"an item of type {quoted(kind)} with no `role` is not in OpenAI's or Anthropic's form")


def _result(id: CallId, content: object, holder: dict[str, Any]) -> ToolResult:
    if isinstance(content, list) and all(isinstance(part, dict) and "type" in part for part in content):
        content = text_of([as_object(part, "a part") for part in content])
    failed = holder.get("is_error") or holder.get("error") or holder.get("status") in _FAILED
    return ToolResult(id, "" if content is None else content, not failed)


def _require_role(what: str, role: str, wanted: str) -> None:
    if role != wanted:
        raise InputError(f"{what} belongs in a message of the role `{wanted}`, not `{role}`")


def _name(fields: dict[str, Any]) -> str:
    name = fields.get("name")
    if not isinstance(name, str) or not name:
        raise InputError("the tool's `name` is missing")
    return name


def _optional_id(fields: dict[str, Any], key: str) -> CallId:
    return None if fields.get(key) is None else _id(fields, key)


def _id(fields: dict[str, Any], key: str) -> CallId:
    id = fields.get(key)
    if not isinstance(id, str | int) or isinstance(id, bool):
        raise InputError(f"`{key}` must be a text that identifies the call")
    return id
