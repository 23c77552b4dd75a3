"""The JSON Schema of a reply, in the plain form that every server takes."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

_DROPPED_KEYS = ("$defs", "$ref", "anyOf", "title", "default")


def flat_schema(reply: type[BaseModel]) -> Schema:
    """The schema of `reply` with no references or unions, every key required, and no other key allowed."""
    root = reply.model_json_schema()
    return _Flattener(reply.__name__, root.get("$defs", {})).flatten(root, ())


class _Flattener:
    def __init__(self, name: str, definitions: dict[str, Schema]) -> None:
        self.name = name
        self.definitions = definitions

    def flatten(self, node: Schema, enclosing: tuple[str, ...]) -> Schema:
        """`enclosing` names the definitions that `node` is inside, so that a cycle is caught."""
        flat = {key: value for key, value in node.items() if key not in _DROPPED_KEYS}
        if "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            if name in enclosing:
                raise self._not_flat(f"{name} contains itself")
            return self.flatten({**self.definitions[name], **flat}, (*enclosing, name))
        if "anyOf" in node or "oneOf" in node:
            return _nullable(self.flatten({**self._non_null_option(node), **flat}, enclosing))
        if "const" in flat:
            flat["enum"] = [flat.pop("const")]
        if "items" in flat:
            flat["items"] = self.flatten(flat["items"], enclosing)
        if flat.get("type") == "object":
            if "properties" not in flat:
                raise self._not_flat("use a list of objects in place of a dict")
            fields = {name: self.flatten(field, enclosing) for name, field in flat["properties"].items()}
            flat.update(properties=fields, required=list(fields), additionalProperties=False)
        return flat

    def _non_null_option(self, union: Schema) -> Schema:
        options: list[Schema] = [option for option in union.get("anyOf", []) if option != {"type": "null"}]
        if len(options) != 1:
            raise self._not_flat("a field may be one type, or one type or None")
        return options[0]

    def _not_flat(self, cause: str) -> TypeError:
        return TypeError(f"{self.name} is not flat: {cause}")


def _nullable(schema: Schema) -> Schema:
    nullable = {**schema, "type": [schema["type"], "null"]}
    if "enum" in schema:
        nullable["enum"] = [*schema["enum"], None]
    return nullable


def without_constraints(schema: Schema) -> Schema:
    """A flat schema without its limits on sizes and values, which hosted models may refuse."""
    return _without(schema, lambda _, key: key.startswith(("min", "max", "exclusive", "pattern", "format")))


def with_untyped_enums(schema: Schema) -> Schema:
    """A flat schema with no list of types beside an `enum`, which Anthropic refuses. The `enum` alone says as much."""
    return _without(schema, lambda node, key: key == "type" and "enum" in node and isinstance(node[key], list))


def _without(node: Schema, is_dropped: Callable[[Schema, str], bool]) -> Schema:
    kept = {key: value for key, value in node.items() if not is_dropped(node, key)}
    if "items" in kept:
        kept["items"] = _without(kept["items"], is_dropped)
    if "properties" in kept:
        kept["properties"] = {name: _without(field, is_dropped) for name, field in kept["properties"].items()}
    return kept
