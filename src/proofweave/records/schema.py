"""The JSON Schema of a record, derived from its types."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from proofweave.records.formats import FORMAT
from proofweave.records.model import Record
from proofweave.records.proof_types import ANSWERS

# A `Record` can be made without these, and a saved one is no proof without them.
_SAVED = {
    "Record": ("premises", "certificates", "terms", "case", "policy", "policy_from"),
    "CheckedStep": ("kind", "terms", "text", "label", "assurance", "certificate"),
}


class _OpenSchema(GenerateJsonSchema):
    """Any object may have fields that a later version adds."""

    def model_schema(self, schema: Any) -> dict[str, Any]:
        return {key: value for key, value in super().model_schema(schema).items() if key != "additionalProperties"}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _of_kind(field: str, *kinds: str) -> dict[str, Any]:
    return {"properties": {field: {"properties": {"kind": {"enum": list(kinds)}}}}}


def record_schema() -> dict[str, Any]:
    """It gives the form of each part. That references are in range, and that proofs check, is for `recheck` to say."""
    schema = Record.model_json_schema(schema_generator=_OpenSchema)
    shapes = {"Record": schema, **schema["$defs"]}
    for name, fields in _SAVED.items():
        shapes[name]["required"] += fields
    schema["properties"]["format"] = {"const": FORMAT}
    shapes["Proof"]["allOf"] = [
        {"if": _of_kind("obligation", asked), "then": _of_kind("certificate", *answers)}
        for asked, answers in ANSWERS.items()
    ]
    return {"$schema": _OpenSchema.schema_dialect, **schema}
