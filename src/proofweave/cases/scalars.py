"""What an unquoted scalar means: the text that was typed in a case's own fields, and a JSON value under `data`."""

import re
from decimal import Decimal, InvalidOperation
from typing import Any

from proofweave.errors import InputError

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)((?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
_CONSTANTS = {"true": True, "false": False, "null": None}
_YAML_NULLS = ("~", "null", "Null", "NULL")
_LONGEST_INT = 600  # digits; Python may refuse to convert more


class Unquoted(str):
    """A scalar that had no quotes. Its meaning waits until its place is known, since a YAML alias can move it."""

    __slots__ = ()


def exact_int(text: str) -> int | Decimal:
    return int(text) if len(text) <= _LONGEST_INT else Decimal(text)


def exact_decimal(text: str) -> Decimal:
    try:
        return Decimal(text)
    except InvalidOperation:
        raise InputError(f"the exponent of `{text[:60]}` is too large. If it is text, write it in quotes") from None


def json_scalar(text: str) -> str | int | Decimal | bool | None:
    """The number, truth value or null that JSON reads in `text`, or else the text: `1.10` is a number, `012` not."""
    if found := _NUMBER.fullmatch(text):
        return exact_decimal(text) if found[1] else exact_int(text)
    return _CONSTANTS.get(text, text)


def as_data(value: Any) -> Any:
    """`value`, with each unquoted scalar read as JSON would."""
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_data(item) for item in value]
    return json_scalar(str(value)) if isinstance(value, Unquoted) else value


def as_typed(value: Any) -> Any:
    """`value`, with each unquoted scalar as its text, or None if it is one of YAML's nulls."""
    if isinstance(value, dict):
        return {key: as_typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_typed(item) for item in value]
    if isinstance(value, Unquoted):
        return None if value in _YAML_NULLS else str(value)
    return value


def resolved(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields of a case or a policy, with their scalars read."""
    return {key: _field(key, value) for key, value in fields.items()}


def _message(message: Any) -> Any:
    """A message is text, but for a tool's result that is written as an object."""
    if not isinstance(message, dict):
        return as_typed(message)
    return {key: as_data(item) if isinstance(item, dict) else as_typed(item) for key, item in message.items()}


def _field(key: str, value: Any) -> Any:
    if key == "metadata":
        return as_data(value)
    if key == "messages" and isinstance(value, list):
        return [_message(item) for item in value]
    if not isinstance(value, dict):
        return as_typed(value)
    if key == "policy":
        return resolved(value)
    return as_data(value) if key == "data" else as_typed(value)
