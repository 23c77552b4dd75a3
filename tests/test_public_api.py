"""What was released keeps working.

Each part of the product describes itself as lines under a name, and every line of `data/released_api.yaml` must still
be among them. So an addition passes, and a removal or a change fails. One line lists all that a caller must give,
which makes a new required parameter a change too.
"""

import asyncio
import dataclasses
import inspect
import json
from collections import defaultdict
from enum import EnumType
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
import typer
import yaml
from pydantic import BaseModel

import proofweave
from proofweave.interfaces import cli
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier

RELEASED = Path(__file__).parent / "data" / "released_api.yaml"
SPECIAL_METHODS = ("__bool__", "__call__")

# Between them, the records of these cases have every documented field but `stopped`.
CASES = [
    {
        "premises": ["staff(al)", "ok(P) :- staff(P), not barred(P)", "ok(al) -> pay = 1"],
        "steps": ["ok(al)", "pay = 1"],
    },
    {"premises": ["x > 3", "x < 2"], "goal": "x = 1"},
    {"premises": ["rain or snow"], "goal": "rain"},
    {"premises": ["abducible rain", "abducible leak", "wet :- rain", "wet :- leak", "observed wet"], "goal": "rain"},
    {"evidence": "Tom purrs.", "premises": ["cat", {"formula": "purrs(tom)", "quote": "Tom purrs"}], "goal": "cat"},
    {"reasoning": ["There are 7 * 8 = 54 eggs."]},
    {"premises": ["x = 2"], "steps": [{"claim": "x = 3", "text": "So x is 3."}]},
]


def requires(names):
    return f"requires {', '.join(sorted(names)) or 'nothing'}"


def parameters(function):
    """Such as `case (positional or keyword 1)` and `samples=1 (keyword-only)`."""
    found = [one for one in inspect.signature(function).parameters.values() if one.name not in ("self", "cls")]
    lines = ["is a coroutine"] if inspect.iscoroutinefunction(function) else []
    for place, one in enumerate(found, 1):
        default = "" if one.default is one.empty else f"={one.default!r}"
        position = f" {place}" if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD) else ""
        lines.append(f"{one.name}{default} ({one.kind.description}{position})")
    fixed = [one for one in found if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    return [*lines, requires(one.name for one in fixed if one.default is one.empty)]


def choices(schema):
    """The values that a JSON Schema lists, also within a union or an array."""
    parts = [*schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())]
    return [*schema.get("enum", ()), *(value for part in parts for value in choices(part))]


def model_fields(model):
    lines = []
    for name, field in model.model_fields.items():
        default = "" if field.is_required() else f"={field.get_default(call_default_factory=True)!r}"
        alias = f" (written {field.serialization_alias})" if field.serialization_alias else ""
        lines.append(f"{name}{default}{alias}")
    for name, schema in model.model_json_schema()["properties"].items():
        lines += [f"{name} may be {value}" for value in choices(schema)]
    return [*lines, requires(name for name, field in model.model_fields.items() if field.is_required())]


def members(cls):
    """The public members that the package gives a class, without those that it inherits from a library."""
    own = [base for base in reversed(cls.__mro__) if base.__module__.startswith("proofweave")]
    names = [name for base in own for name in vars(base) if not name.startswith("_") or name in SPECIAL_METHODS]
    names += [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    return {name: getattr(cls, name, None) for name in names if name != "model_config"}


def class_surface(name, cls):
    if issubclass(cls, BaseException):
        lines = [f"is caught as {base.__name__}" for base in cls.__mro__[1:-2]]
    elif issubclass(cls, BaseModel):
        lines = model_fields(cls)
    else:
        lines = [] if cls is proofweave.Model else parameters(cls)  # a protocol has no constructor
    found = members(cls)
    methods = {f"{name}.{key}": parameters(member) for key, member in found.items() if inspect.isroutine(member)}
    return {name: lines + [f"has {key}" for key, member in found.items() if not inspect.isroutine(member)], **methods}


def python():
    surface = {"__all__": list(proofweave.__all__)}
    for name in proofweave.__all__:
        exported = getattr(proofweave, name)
        if inspect.isclass(exported):
            surface |= class_surface(name, exported)
        elif callable(exported):
            surface[name] = parameters(exported)
    return surface


def command_surface(name, command):
    """Such as `argument 1, many` and `--beam VALUE, default 3`. An argument's name is not part of a command line."""
    lines, required = [], []
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    for one in command.params:
        flags = [f"argument {arguments.index(one) + 1}"] if one in arguments else [*one.opts, *one.secondary_opts]
        takes = "" if one in arguments or one.is_flag else " VALUE"
        many = ", many" if one.multiple or one.nargs == -1 else ""
        default = "" if one.default is None or one.default is False else f", default {one.default}"
        lines += [f"{flag}{takes}{many}{default}" for flag in flags]
        kind = one.type_descriptor.annotation
        lines += [f"{flags[0]} may be {member.value}" for member in kind] if isinstance(kind, EnumType) else []
        required += flags[:1] if one.required else []
    surface = {name: [*lines, requires(required)]}
    for word, subcommand in getattr(command, "commands", {}).items():
        surface |= command_surface(f"{name} {word}", subcommand)
    return surface


def commands():
    """Takes the application from `main`, just before it would run."""
    with (
        patch.object(typer.Typer, "__call__", autospec=True) as run,
        patch("sys.argv", ["proofweave"]),
        patch("gc.set_threshold"),
        patch("gc.freeze"),
    ):
        cli.main()
    return command_surface("proofweave", typer.main.get_command(run.call_args.args[0]))


def http():
    pytest.importorskip("fastapi")
    from fastapi.testclient import TestClient

    from proofweave.interfaces.http_server import create_app

    app = create_app(Service(Verifier()), token=None, jobs=1, queue=1, max_body=1_000)
    with TestClient(app, base_url="http://127.0.0.1") as client:
        pages = {path: client.get(path) for path in ("/", "/openapi.json")}  # the description leaves these out
    surface = {
        f"GET {path}": [f"gives {page.headers['content-type']}"] for path, page in pages.items() if page.is_success
    }
    for path, methods in pages["/openapi.json"].json()["paths"].items():
        for method, route in methods.items():
            query = [one for one in route.get("parameters", ()) if one["in"] == "query"]
            surface[f"{method.upper()} {path}"] = [
                *(f"?{one['name']}{json_default(one['schema'])}" for one in query),
                *(f"takes {kind}" for kind in route.get("requestBody", {}).get("content", ())),
                *(f"gives {kind}" for kind in route["responses"]["200"]["content"]),
                requires(one["name"] for one in query if one["required"]),
            ]
    return surface


def json_default(schema):
    return "" if schema.get("default") is None else f"={json.dumps(schema['default'])}"


def mcp_tools():
    mcp = pytest.importorskip("mcp")
    from proofweave.interfaces.mcp_server import create_server

    async def schemas():
        async with mcp.Client(create_server(Service(Verifier()))) as client:
            return {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}

    return {
        tool: [
            *(f"{name}{json_default(one)}" for name, one in schema["properties"].items()),
            requires(schema.get("required", ())),
        ]
        for tool, schema in asyncio.run(schemas()).items()
    }


def record_fields():
    records = [*map(proofweave.verify, CASES), proofweave.verify(CASES[0], timeout=1e-9)]
    surface = defaultdict(list)
    for record in (record.dump() for record in records):
        surface["record"] += record
        for name, value in record.items():
            rows = value if isinstance(value, list) else [value]
            surface[name] += [key for row in rows if isinstance(row, dict) for key in row]
    return surface


PARTS = {part.__name__: cache(part) for part in (python, commands, http, mcp_tools, record_fields)}
PINNED = yaml.safe_load(RELEASED.read_text(encoding="utf-8"))


@pytest.mark.parametrize(("part", "name"), [(part, name) for part in PARTS for name in PINNED[part]])
def test_what_was_released_is_still_there(part, name):
    surface = PARTS[part]()
    assert name in surface
    assert [line for line in PINNED[part][name] if line not in surface[name]] == []
