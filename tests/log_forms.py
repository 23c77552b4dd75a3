"""Writes logs in OpenAI's chat form, and turns them into the other forms."""

import json


def calling(*calls):
    """An assistant's message. Each call is an id, a tool and its arguments, as a value or as JSON text."""
    written = [
        {"id": id, "type": "function", "function": {"name": name, "arguments": as_text(args)}}
        for id, name, args in calls
    ]
    return {"role": "assistant", "content": None, "tool_calls": written}


def answering(id, result):
    return {"role": "tool", "tool_call_id": id, "content": as_text(result)}


def as_text(value):
    return value if isinstance(value, str) else json.dumps(value)


def as_anthropic(messages):
    for message in messages:
        parts = [{"type": "text", "text": message["content"]}] if message["content"] else []
        if message["role"] == "tool":
            result = {"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": parts}
            yield {"role": "user", "content": [result]}
        elif message["role"] != "system":
            for call in message.get("tool_calls", ()):
                name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
                parts.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
            yield {"role": message["role"], "content": parts}


def as_responses(messages):
    for message in messages:
        if message["role"] == "tool":
            yield {"type": "function_call_output", "call_id": message["tool_call_id"], "output": message["content"]}
        elif message["content"]:
            kind = "output_text" if message["role"] == "assistant" else "input_text"
            yield {"type": "message", "role": message["role"], "content": [{"type": kind, "text": message["content"]}]}
        for call in message.get("tool_calls", ()):
            yield {"type": "reasoning", "id": "rs", "summary": []}
            yield {"type": "function_call", "id": "fc", "call_id": call["id"], **call["function"]}


FORMS = {"chat": iter, "anthropic": as_anthropic, "responses": as_responses}
