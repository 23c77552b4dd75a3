"""`proofweave schema`."""

import json
from typing import Annotated, Any

import typer

from proofweave.errors import InputError


def case_schema() -> dict[str, Any]:
    """The JSON Schema of a case, with the shorthands that the reader takes."""
    from pydantic.json_schema import GenerateJsonSchema

    from proofweave.cases.model import Case, Premise, Step, _listed

    class WithShorthands(GenerateJsonSchema):
        def str_schema(self, schema: Any) -> dict[str, Any]:
            return {"type": ["string", "number"]}

        def function_before_schema(self, schema: Any) -> dict[str, Any]:
            found = super().function_before_schema(schema)
            return {"anyOf": [found, found["items"]]} if schema["function"]["function"] is _listed else found

        def field_title_should_be_set(self, schema: Any) -> bool:
            return False

    schema = Case.model_json_schema(schema_generator=WithShorthands)
    for shape, field in ((Premise, "formula"), (Step, "claim")):
        bare = {"type": "string", "description": f"Just the `{field}`."}
        schema["$defs"][shape.__name__] = {"anyOf": [schema["$defs"][shape.__name__], bare]}
    schema["properties"]["answer"]["anyOf"].append({"type": "boolean"})
    return {"$schema": WithShorthands.schema_dialect, **schema}


def command(
    guide: Annotated[bool, typer.Option("--guide", help="Print a one-page guide to writing a case instead.")] = False,
    record: Annotated[bool, typer.Option("--record", help="Print the JSON Schema of a record instead.")] = False,
) -> None:
    """Print the JSON Schema of a case or of a record or, with --guide, how to write a case."""
    if guide and record:
        raise InputError("--guide is about cases, so it cannot go with --record")
    if guide:
        from proofweave import formalize

        print(formalize.guide().rstrip())
    elif record:
        from proofweave.records.schema import record_schema

        print(json.dumps(record_schema(), indent=2))
    else:
        print(json.dumps(case_schema(), indent=2))
