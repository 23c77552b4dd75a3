"""Rows from an Inspect AI log: each sample's conversation, with its input, output, target and metadata."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proofweave.cases.source import LineError, RawRow
from proofweave.errors import require_extra

if TYPE_CHECKING:
    from inspect_ai.log import EvalSample
    from inspect_ai.model import ChatMessage


def inspect_rows(path: Path, names: Mapping[str, str]) -> Iterator[RawRow]:
    """`input`, `output` and `target` are there only for `names`, the `--map`, to reach."""
    require_extra("inspect", "inspect_ai")
    from inspect_ai.log import read_eval_log, read_eval_log_samples

    try:
        header = read_eval_log(path, header_only=True, format="eval")
        if header.status != "success":
            yield RawRow(0, error=f"the evaluation's status is `{header.status}`, so samples may be missing")
        samples = read_eval_log_samples(path, False, "core", "eval", exclude_fields={"events", "store"})
        for sample in samples:
            yield _row(sample, has_epochs=(header.eval.config.epochs or 1) > 1, is_mapped=bool(names))
    except OSError:
        raise
    except Exception as error:  # a damaged log can fail anywhere in Inspect's readers
        cause = re.sub(r"\s+", " ", str(error))
        raise LineError(0, f"this is not an Inspect log, or it is damaged: {cause}") from None


def _row(sample: "EvalSample", *, has_epochs: bool, is_mapped: bool) -> RawRow:
    id = f"{sample.id}/{sample.epoch}" if has_epochs else str(sample.id)
    if sample.error:
        return RawRow(0, {"id": id}, f"it failed in the evaluation: {sample.error.message}", part=f"sample {id}")
    row: dict[str, Any] = {"id": id, "messages": chat_messages(sample.messages), "metadata": sample.metadata or None}
    if is_mapped:
        given = sample.input if isinstance(sample.input, str) else chat_messages(sample.input)
        row |= {"input": given, "output": sample.output.completion, "target": sample.target}
    return RawRow(0, row, part=f"sample {id}")


def chat_messages(messages: Iterable["ChatMessage"]) -> list[dict[str, Any]]:
    """Inspect's messages in OpenAI's form."""
    return list(map(_message, messages))


def _message(message: "ChatMessage") -> dict[str, Any]:
    written: dict[str, Any] = {"role": message.role, "content": message.text}
    if message.role == "tool":
        content = message.error.message if message.error else message.text
        written |= {"tool_call_id": message.tool_call_id or "", "content": content}
    elif message.role == "assistant" and message.tool_calls:
        calls = message.tool_calls
        written["tool_calls"] = [
            {"id": one.id, "function": {"name": one.function, "arguments": one.arguments}} for one in calls
        ]
    return written
