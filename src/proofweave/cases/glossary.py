"""A glossary: the words in which each symbol is read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

MAX_ENTRY = 500
_KEY = re.compile(r"\s*([^(),]+?)\s*(?:\(([^()]*)\))?\s*")
_PLACEHOLDER = re.compile(r"\{\s*([^{}]*?)\s*\}")

Symbol = tuple[str, int]
"""A name, and the number of its arguments."""


@dataclass(frozen=True, slots=True)
class Template:
    """Words, and the positions of the arguments among them. "{a} owes money to {b}" is (0, " owes money to ", 1)."""

    parts: tuple[str | int, ...]

    def filled(self, arguments: Sequence[str]) -> str:
        """An argument that the words leave out is shown after them."""
        text = "".join(arguments[part] if isinstance(part, int) else part for part in self.parts)
        left = [argument for n, argument in enumerate(arguments) if n not in self.parts]
        return f"{text} (for {', '.join(left)})" if left else text

    @property
    def words(self) -> str:
        return " ".join(word for part in self.parts if isinstance(part, str) for word in part.split())


Glossary = Mapping[Symbol, Template]


def glossary_of(entries: Mapping[str, str]) -> dict[Symbol, Template]:
    """Read entries such as `{"owes(a, b)": "{a} owes money to {b}"}`. Raises `ValueError` at a faulty one."""
    glossary: dict[Symbol, Template] = {}
    for key, words in entries.items():
        symbol, template = _entry(key, words)
        if glossary.setdefault(symbol, template) != template:
            raise ValueError(f"`{key}` gives `{symbol[0]}` a second meaning")
    return glossary


@lru_cache(maxsize=20_000)
def _entry(key: str, words: str) -> tuple[Symbol, Template]:
    if max(len(key), len(words)) > MAX_ENTRY:
        raise ValueError(f"the entry for `{key[:80]}` is over {MAX_ENTRY} characters")
    if not (written := _KEY.fullmatch(key)):
        raise ValueError(f"`{key}` is not a symbol; write it as `cap` or `owes(a, b)`")
    parameters = [name.strip() for name in written[2].split(",")] if written[2] and written[2].strip() else []
    if len(set(parameters)) < len(parameters):
        raise ValueError(f"`{key}` uses one name for two arguments")
    parts: list[str | int] = []
    for n, piece in enumerate(_PLACEHOLDER.split(" ".join(words.split()))):
        if n % 2 and piece not in parameters:
            raise ValueError(f"the entry for `{key}` has `{{{piece}}}`, which is not one of its arguments")
        if piece:
            parts.append(parameters.index(piece) if n % 2 else piece)
    template = Template(tuple(parts))
    if not any(map(str.isalnum, template.words)):
        raise ValueError(f"the entry for `{key}` has no words")
    return (written[1].strip("\"'"), len(parameters)), template
