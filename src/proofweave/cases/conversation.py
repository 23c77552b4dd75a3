"""A chat log as the parts of a case: what the assistant was told, what it was asked, and what it replied."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from proofweave.cases.messages import CallId, Event, Said, ToolCall, ToolResult, events_of
from proofweave.cases.values import plain_json

USER = "user"
_BETWEEN_TURNS = "\n\n"
_QUESTION = re.compile(r"(?:[^.!?？\n]|\.(?=\S))*[?？]")
_CUE_WITHIN = 600  # characters from the end of a reply


class Conversation(NamedTuple):
    """`evidence` has a text for each source: `system`, `user`, and `tool.NAME` for the results of each tool.

    `question` is what the user has said since the previous reply. `goes_on` is whether anything follows `reply`.
    `cues` pair what an earlier reply asked with the user's answer, since "Three years" says little by itself.
    """

    evidence: dict[str, str]
    question: str | None
    cues: tuple[tuple[str, str], ...] = ()
    reply: str | None = None
    goes_on: bool = False


def answered(messages: Sequence[Any]) -> Conversation:
    """The conversation up to its last reply. The reply cannot have rested on what came later, so that is left out."""
    events = events_of(messages)
    end = max((n for n, event in enumerate(events, 1) if _is_reply(event)), default=0)
    if not end:
        return _told(events)
    start = end - 1
    while start and _is_reply(events[start - 1]):
        start -= 1
    parts = (without_thinking(event.text) for event in events[start:end] if isinstance(event, Said))
    return _told(events[:start])._replace(reply=_BETWEEN_TURNS.join(parts).strip(), goes_on=end < len(events))


def unanswered(messages: Sequence[Any]) -> Conversation:
    """The whole conversation, as the setting of a reply that is yet to come."""
    return _told(events_of(messages))


def without_thinking(reply: str) -> str:
    """A reply without the `<think>` block that opens it. If the block is never closed, nothing is left."""
    return reply.partition("</think>")[2].strip() if reply.lstrip().startswith("<think>") else reply


def _is_reply(event: Event) -> bool:
    return isinstance(event, Said) and event.role == "assistant"


def _told(events: Sequence[Event]) -> Conversation:
    texts, tools = defaultdict[str, list[str]](list), dict[CallId, str]()
    asked, was_answered = list[str](), False
    cues, cue = list[tuple[str, str]](), ""
    for event in events:
        match event:
            case Said("assistant", text):
                cue, was_answered = "".join(_QUESTION.findall(without_thinking(text)[-_CUE_WITHIN:])).strip(), True
            case Said("user", text):
                if cue and was_answered:
                    cues.append((cue, text))
                asked, was_answered = [text] if was_answered else [*asked, text], False
                texts[USER].append(text)
            case Said(_, text):
                texts["system"].append(text)
            case ToolCall(id, name, _):
                tools[id] = f"tool.{name}"
            case ToolResult(id, content, _):
                text = content if isinstance(content, str) else json.dumps(plain_json(content), ensure_ascii=False)
                texts[tools.get(id, "tool")].append(text)
    evidence = {name: _BETWEEN_TURNS.join(parts) for name, parts in texts.items() if any(map(str.strip, parts))}
    return Conversation(evidence, _BETWEEN_TURNS.join(asked) or None, tuple(cues))
