"""The guide and the prompts, which are files beside this one."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any

from proofweave.formalize.sketch import sketch
from proofweave.syntax.tree import Statement
from proofweave.text.languages import ENGLISH, language_of

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Each topic of the syntax, with the kinds of statement that belong to it and the words of a text that may need it.
_TOPICS = {
    "rules": (("rule", "closed"), r"unless|except|exempt|on record|complete list|provided that"),
    "defaults": (("default", "attack"), r"normally|usually|typically|generally|ordinarily|as a rule|default|argument"),
    "explanations": (("abducible", "observed"), r"explain|explanation|causes?\b|hypothes"),
    "chances": (("chance",), r"probab|chance|likel|odds|random"),
    "modal": (
        ("modal",),
        r"know(?:s|n)? (?:that|whether)|knew|believe|aware|common knowledge|obligat|obliged|dut(?:y|ies)\b|ought"
        r"|forbidden|prohibited|permitted|need not|necessarily",
    ),
    "classes": (
        ("description",),
        r"(?:kind|type|class|form|categor[yi])e?s? of|sub(?:class|type|categor)|classif|ontolog|taxonom",
    ),
    "time": (
        ("interval",),
        rf"\d\d?:\d\d|\d{{4}}-\d\d|\d+/\d+/\d{{4}}|{_MONTH}\.? \d|\d\w{{0,2}} (?:of )?{_MONTH},? \d|overlap",
    ),
    "mathematics": (
        ("define", "int", "nat"),
        r"integer|whole number|prime|divis|multiple of|factors? of|factorial|fewest|smallest|largest|greatest"
        r"|logarithm|ln\b|log\b|exp\b|pi\b|π|circle|ways\b",
    ),
}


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
    return f"\n\n{prompt('data', shapes=sketch(data))}\n{prompt('syntax/paths')}" if data else ""


def syntax_notes(text: str, statements: Iterable[Statement]) -> str:
    """The topics of the syntax, beyond the system prompt's, that `statements` use or that `text` may need.

    The cues are English words, so a text in another language gets every topic.
    """
    kinds, is_english = {statement.logic or statement.kind for statement in statements}, language_of(text) == ENGLISH
    needed = [
        topic
        for topic, (own_kinds, cues) in _TOPICS.items()
        if not is_english or kinds.intersection(own_kinds) or re.search(rf"\b(?:{cues})", text, re.IGNORECASE)
    ]
    return "".join(f"\n\n{prompt(f'syntax/{topic}')}" for topic in needed)
