"""The guide and the prompts, which are files beside this one."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any

from proofweave.formalize.sketch import sketch


@cache
def _read(path: str) -> str:
    return files("proofweave.formalize").joinpath(path).read_text(encoding="utf-8")


def guide() -> str:
    """One page of Markdown from which a person or an agent can write a case."""
    return _read("guide.md")


def prompt(name: str, /, **values: str) -> str:
    return Template(_read(f"prompts/{name}.txt")).substitute(values).rstrip()


def data_note(data: Mapping[str, Any]) -> str:
    """A paragraph on the names and shapes of the data, to follow another. It is empty if there is no data."""
    return "\n\n" + prompt("data", shapes=sketch(data)) if data else ""


def system_prompt() -> str:
    """The translator's role, and the guide's part on statements. Code builds the rest of the case."""
    return prompt("system", statements=guide()[guide().index("## Statements") :])
