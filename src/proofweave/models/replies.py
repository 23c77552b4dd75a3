"""Parses a model's reply into a validated object. Nothing here guesses at a missing part."""

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from proofweave.models.interface import Completion, ReplyError

MAX_REPLY_CHARACTERS = 1_000_000

Reply = TypeVar("Reply", bound=BaseModel)

# Servers' words for a reply that the model ended itself. Any other, such as `abort` or `error`, may be cut off.
_FINISHED = ("stop", "end_turn", "stop_sequence", "eos", "eos_token")
_TRUNCATED = ("length", "max_tokens", "model_length")
# LaTeX commands that JSON would read as a newline or a tab followed by letters.
_LATEX = (
    "neg|neq|ne(?!\\.g)|not|notin|nexists|nleq|ngeq|nless|ngtr|nleqslant|ngeqslant|nmid|nsim|ncong|nequiv|nparallel"
    "|nsubseteq|nsupseteq|nrightarrow|nleftarrow|nleftrightarrow|nRightarrow|nLeftarrow|nLeftrightarrow|nvdash|nvDash"
    "|nabla|nu|ni|newline|times|text[a-z]*|tfrac|tbinom|to|top|theta|tau|tanh?|tilde|therefore|triangle[a-z]*|tag"
)
# Matches a JSON escape, or in group 1 a lone backslash that must be doubled, as in `\times` or `\forall`.
_ESCAPE = re.compile(rf'\\(?!(?:{_LATEX})(?![a-z])|[bfr][A-Za-z])(?:["\\/bfnrt]|u[0-9a-fA-F]{{4}})|(\\)')
_AMBIGUOUS_NEGATION = re.compile(r'["( ]\\n(?:eg|ot)[a-z]')
_THINK = "think|thinking|reasoning"
_TAG_OR_OBJECT = re.compile(
    rf"""<(?:{_THINK})>|\[THINK\]|(?P<close></(?:{_THINK})>|\[/THINK\])|(?P<object>\{{\s*["'}}])"""
)
_THINK_END = re.compile(rf"</(?:{_THINK})>|\[/THINK\]")


def read_reply(completion: Completion, schema: type[Reply]) -> tuple[Reply, tuple[str, ...]]:
    """The one object that `completion` holds, and notes on what was mended. Raises `ReplyError` otherwise."""
    if completion.finish.lower() in _TRUNCATED:
        raise ReplyError("the reply was truncated at the token limit")
    if completion.finish.lower() not in _FINISHED:
        raise ReplyError(f"the reply was refused or broken off (finish reason {completion.finish})")
    if not completion.text.strip():
        # A reasoning field holds drafts, so JSON found there may be one that the model went on to reject.
        raise ReplyError("the reply has reasoning but no content" if completion.reasoning else "the reply is empty")
    if len(completion.text) > MAX_REPLY_CHARACTERS:
        raise ReplyError(f"the reply is longer than {MAX_REPLY_CHARACTERS:,} characters")
    text = _ESCAPE.sub(lambda match: "\\\\" if match[1] else match[0], completion.text)
    found = _only_object(text)
    if _AMBIGUOUS_NEGATION.search(found):
        raise ReplyError("a single backslash in the reply could start either a new line or a negation")
    try:
        value = schema.model_validate_json(found)
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc'])) or 'reply'}: {fault['msg']}" for fault in error.errors()[:5]]
        raise ReplyError(f"the reply does not fit the schema ({'; '.join(faults)})") from None
    return value, () if found in completion.text else ("restored single backslashes",)


def _only_object(text: str) -> str:
    """The source of the one JSON object outside think blocks. Tags inside its strings are just text."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=_refuse_constant)
    objects: dict[str, str] = {}
    position = 0
    while mark := _TAG_OR_OBJECT.search(text, position):
        if mark["object"]:
            try:
                value, position = decoder.raw_decode(text, mark.start())
            except (ValueError, RecursionError) as error:
                # Some chat templates open the think block themselves, so this may be a draft.
                end = _THINK_END.search(text, mark.end())
                if end is None:
                    raise ReplyError(f"the reply is not valid JSON ({error})") from None
                position = end.start()
            else:
                objects[json.dumps(value, sort_keys=True)] = text[mark.start() : position]
        elif mark["close"]:
            objects.clear()
            position = mark.end()
        elif end := _THINK_END.search(text, mark.end()):
            position = end.end()
        else:
            raise ReplyError("the reply has a think block that is never closed")
    if len(objects) != 1:
        raise ReplyError(f"the reply holds {len(objects)} different objects" if objects else "the reply holds no JSON")
    return next(iter(objects.values()))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if any(value[key] != item for key, item in pairs):
        raise ValueError("a key has two values")
    return value


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")
