"""Type hints that tell pydantic more than Python's own can."""

from dataclasses import dataclass
from types import GenericAlias
from typing import Annotated, Any, TypeVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")


@dataclass(frozen=True)
class Described:
    """The value stays the JSON that it is, at no cost. Only a JSON Schema describes it, by its type or by `shape`."""

    shape: Any = None

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.any_schema(metadata={"shape": self.shape or source})

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        # Within a list, even a model that has not been built yet gives its schema.
        listed: Any = GenericAlias(list, schema["metadata"]["shape"])
        described: dict[str, Any] = handler(TypeAdapter(listed).core_schema)["items"]
        return described


Plain = Annotated[T, Described()]
"""A field that a model passes through, such as a list of `TypedDict`s."""


class Items:
    """A list that starts with items of the types `first`, and goes on with any number of `rest`, if that is given."""

    def __init__(self, *first: Any, rest: Any = None) -> None:
        self._first, self._rest = first, rest

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        items = [handler.generate_schema(shape) for shape in self._first]
        if self._rest is None:
            return core_schema.tuple_schema(items)
        return core_schema.tuple_schema([*items, handler.generate_schema(self._rest)], variadic_item_index=len(items))
