"""What messages carry, such as the arguments and results of tool calls, as exact JSON values."""

import dataclasses
import json
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from proofweave.cases.escaping import excerpt
from proofweave.cases.scalars import exact_decimal
from proofweave.errors import InputError

TEXT_PARTS = ("text", "input_text", "output_text")


class Ambiguous(dict[str, Any]):
    """A JSON object that repeats a key. Readers differ on which value counts, so none may be relied on."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        self.fault = f"the key {quoted(key)} is given twice"


def quoted(text: str, most: int = 80) -> str:
    """Someone else's text for a message: short, on one line, and in quotes that it cannot close."""
    return json.dumps(excerpt(text, most), ensure_ascii=False)


def _marked(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    return mapping if len(mapping) == len(pairs) else Ambiguous(pairs)


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = _marked(pairs)
    if isinstance(mapping, Ambiguous):
        raise InputError(mapping.fault)
    return mapping


def _refuse_constant(name: str) -> NoReturn:
    raise InputError(f"`{name}` is not a JSON value")


MARKING = json.JSONDecoder(object_pairs_hook=_marked, parse_constant=_refuse_constant, parse_float=exact_decimal)
"""For a text that has arguments within it: a repeated key spoils only the object that has it, as an `Ambiguous`."""
_STRICT = json.JSONDecoder(object_pairs_hook=_unambiguous, parse_constant=_refuse_constant, parse_float=exact_decimal)


def parse(text: str | bytes, decoder: json.JSONDecoder = _STRICT) -> Any:
    """The value of a JSON text, with exact numbers. Raises `InputError`."""
    try:
        return decoder.decode(text if isinstance(text, str) else text.decode())
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"the text is not valid JSON at character {error.pos + 1}") from None
    except UnicodeDecodeError:
        raise InputError("the text is not UTF-8") from None
    except ValueError:
        raise InputError("a number has too many digits") from None
    except RecursionError:
        raise InputError("the value is nested too deep") from None


def snapshot(value: object) -> Any:
    """A copy of a Python value as JSON would hold it, which later changes to the original do not reach."""
    try:
        return _copy(value)
    except RecursionError:
        raise InputError("the value is nested too deep") from None


def _copy(value: object) -> Any:
    match value:
        case Enum():
            return _copy(value.value)
        case None | str() | int() | Fraction():
            return value
        case float() | Decimal():
            if not (value.is_finite() if isinstance(value, Decimal) else math.isfinite(value)):
                _refuse_constant(str(value))
            return value
        case Ambiguous():
            raise InputError(value.fault)
        case Mapping():
            return _unambiguous([(str(_copy(key)), _copy(item)) for key, item in value.items()])
        case list() | tuple() | set() | frozenset():
            return [_copy(item) for item in value]
    return _copy(_simplified(value))


def _simplified(value: object) -> object:
    """Models and dataclasses are taken apart in Python's terms, since their JSON form makes a `Decimal` a text."""
    if isinstance(value, BaseModel):
        return value.model_dump(by_alias=True)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    try:
        if not hasattr(value, "__next__"):  # to read an iterator would use it up
            return to_jsonable_python(value)
    except ValueError:
        pass
    raise InputError(f"a {type(value).__name__} is not a JSON value")


def plain_json(value: object) -> Any:
    """Any value as `json.dumps` takes it. A NaN is null, and what JSON has no form for is its text."""
    match value:
        case None | bool() | int():
            return value
        case float():
            return value if math.isfinite(value) else None
        case Decimal():
            return float(value) if value.is_finite() and Decimal(repr(float(value))) == value else str(value)
        case Mapping():
            return {str(key): plain_json(item) for key, item in value.items()}
        case list() | tuple():
            return [plain_json(item) for item in value]
    return to_jsonable_python(value, bytes_mode="base64", inf_nan_mode="null", fallback=str)


class Arguments(NamedTuple):
    """A call's arguments. If they are `unreadable`, `value` is a text, so that every field of it is unknown."""

    value: Any
    unreadable: str | None = None


def read_arguments(given: object) -> Arguments:
    """Arguments given as a JSON text or as a value."""
    try:
        value = parse(given) if isinstance(given, str | bytes) else snapshot(given)
        if not isinstance(value, dict):
            raise InputError("they are not an object")
    except InputError as error:
        return Arguments(given if isinstance(given, str) else "unreadable", str(error))
    return Arguments(value)


def read_result(given: object) -> Any:
    """A result given as a text, which is parsed if it is JSON, or as a value. What is not JSON is a text."""
    try:
        return parse(given) if isinstance(given, str) else snapshot(given)
    except InputError as error:
        return given if isinstance(given, str) else f"unreadable: {error}"


def text_of(parts: Sequence[Mapping[str, Any]]) -> str:
    """The text of a list of content parts. They run together only to make a JSON object or list: 1 and 2 are not 12."""
    texts = [part["text"] for part in parts if part.get("type") in TEXT_PARTS and isinstance(part.get("text"), str)]
    whole = "".join(texts)
    return whole if len(texts) < 2 or isinstance(read_result(whole), dict | list) else "\n".join(texts)
