"""Reads saved JSON by its declared type. Any field may be missing, ill-typed or hostile, and none is an error."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from typing_extensions import is_typeddict

from proofweave.records.model import Cell

Shape = TypeVar("Shape", bound=BaseModel)
Reader = Callable[[Any], Any]

# Control codes, the marks that reorder text, and halves of surrogate pairs.
_UNSEEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(value: object) -> str:
    """Any value as visible text. A string keeps its length, so that spans still point at the same words."""
    if value is None:
        return ""
    if not isinstance(value, str):
        try:
            value = json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
        except (RecursionError, ValueError):
            return "(too large to show)"
    return _UNSEEN.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", value)


def salvage(shape: type[Shape], value: object) -> Shape:
    """What can be made of `value`: each text is `visible`, and what is missing or unusable is blank.

    A text that should be one of a few, such as a status, is kept whatever it says. A value whose type is `Any` or has
    several forms, such as a certificate, is left as it is, and must go through `visible` before it is shown.
    """
    found: Shape = _reader(shape)(value)
    return found


def _kept(value: object) -> object:
    return value


def _items(value: object) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


def _fields(value: object) -> Mapping[Any, Any]:
    return value if isinstance(value, Mapping) else {}


_SCALARS: dict[object, Reader] = {
    str: visible,
    bool: lambda value: value is True,
    int: lambda value: value if isinstance(value, int) and abs(value) < 1 << 60 else 0,
}


@cache
def _reader(shape: Any) -> Reader:
    origin, args = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _reader(args[0])
    if origin is Literal:
        return visible
    if origin in (Union, UnionType):
        return _union_reader(args)
    if origin in (list, Sequence):
        return _list_reader(args[0])
    if origin is dict:
        read = _reader(args[1])
        return lambda value: {visible(key): read(item) for key, item in _fields(value).items()}
    if is_typeddict(shape):
        readers = {key: _reader(hint) for key, hint in get_type_hints(shape).items()}
        return _row_reader(readers, fills=shape is not Cell)
    return _model_reader(shape) if _is_model(shape) else _SCALARS.get(shape, _kept)


def _is_model(shape: Any) -> bool:
    return isinstance(shape, type) and issubclass(shape, BaseModel)


def _row_reader(readers: Mapping[str, Reader], *, fills: bool) -> Reader:
    """Without `fills`, a missing field stays so, since which one is there tells the row's kind."""
    return lambda value: {
        key: read(_fields(value).get(key)) for key, read in readers.items() if fills or key in _fields(value)
    }


def _list_reader(shape: Any) -> Reader:
    read, of_rows = _reader(shape), is_typeddict(shape) or _is_model(shape)
    return lambda value: [read(item) for item in _items(value) if not of_rows or isinstance(item, Mapping)]


def _union_reader(members: Sequence[Any]) -> Reader:
    """It goes by whether the value is a list, a mapping or neither, where that tells the members apart."""
    shapes = [member for member in members if member is not NoneType]
    if all(get_origin(shape) is Literal for shape in shapes):
        shapes = shapes[:1]
    readers = {get_origin(shape): _reader(shape) for shape in shapes}
    if len(readers) < len(shapes):
        return _kept
    first = _reader(shapes[0])
    return lambda value: None if value is None and NoneType in members else readers.get(type(value), first)(value)


def _model_reader(model: type[BaseModel]) -> Reader:
    hints: dict[str, Any] = {name: field.annotation for name, field in model.model_fields.items()}
    fields = [
        (name, field.serialization_alias or name, _reader(hints[name]), field.is_required())
        for name, field in model.model_fields.items()
    ]

    def read_model(value: object) -> BaseModel:
        row = _fields(value)
        found = {name: read(row.get(key)) for name, key, read, required in fields if required or key in row}
        return model.model_construct(**found)

    return read_model
