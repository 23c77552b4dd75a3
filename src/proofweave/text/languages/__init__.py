"""Which language a text is in, and what the reader knows of it.

Spanish, German and French each have a TOML file here, which gives the English for their negations, comparisons,
conditions, units and months. Another language takes another file, and no code.
"""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

ENGLISH = "en"
OTHER = "other"
_SAMPLE = 2_000  # characters
_WORD = re.compile(r"(?<![\\\w])[^\W\d_]+['’]?")


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    """The tables of one language. Its TOML file says what each field is for.

    `phrases` maps words, as in ("por", "ciento"), to the English for them: ("percent",).
    """

    code: str
    name: str
    decimal_mark: str
    phrases: Mapping[tuple[str, ...], tuple[str, ...]]
    alone: Mapping[str, tuple[str, ...]]
    concord: frozenset[str]
    pairs: Mapping[tuple[str, ...], str]
    elides: bool
    negates_last: bool


@cache
def _files() -> dict[str, dict[str, Any]]:
    found = sorted((file for file in files(__name__).iterdir() if file.name.endswith(".toml")), key=lambda f: f.name)
    return {file.name.removesuffix(".toml"): tomllib.loads(file.read_text("utf-8")) for file in found}


@cache
def language(code: str) -> Language | None:
    """The tables of a language other than English, or None if there are none."""
    data = _files().get(code, {})
    if "english" not in data:
        return None
    phrases = {
        tuple(phrase.casefold().split()): tuple(english.split())
        for table in data["english"].values()
        for english, written in table.items()
        for phrase in written.split(",")
    }
    return Language(
        code,
        data["name"],
        data["decimal_mark"],
        phrases,
        alone={word: (english,) for word, english in data.get("alone", {}).items()}
        | dict.fromkeys(data.get("particles", "").split(), ()),
        concord=frozenset(data.get("concord", "").split()),
        pairs={tuple(words.split()): english for words, english in data.get("pairs", {}).items()},
        elides=data.get("elides", False),
        negates_last=data.get("negates_last", False),
    )


@cache
def _markers() -> dict[str, list[str]]:
    """The languages that each common word belongs to."""
    markers: dict[str, list[str]] = {}
    for code, data in _files().items():
        lists = data["common"] if isinstance(data["common"], dict) else {code: data["common"]}
        for name, words in lists.items():
            for word in set(words.casefold().split()):
                markers.setdefault(word, []).append(name)
    return markers


def language_of(text: str, default: str = ENGLISH) -> str:
    """The code of a text's language: "en", "es", "de", "fr", or "other" for one that there are no tables for.

    It is told by the script and by the commonest words. Where those do not show it, as in "Total: 40", it is `default`.
    """
    votes = _votes(text[:_SAMPLE])
    most = max(votes.values(), default=0)
    leaders = sorted(code for code, count in votes.items() if count == most)
    known = [code for code in (default, ENGLISH, *leaders) if code in leaders and code in _files()]
    if not most:
        return default
    return known[0] if known else OTHER


@lru_cache(maxsize=512)
def _votes(text: str) -> Counter[str]:
    """How many of the text's words speak for each language."""
    words = list(_telling_words(unicodedata.normalize("NFC", text)))
    accented = sum(len(word) > 2 and word.islower() and not word.isascii() and _is_latin(word[0]) for word in words)
    found: dict[str, list[str]] = {}
    for word in words:
        key = word.casefold()
        codes = _markers().get(key) or _markers().get(key.rstrip("'"), [])
        if word.istitle() and len(word) > 2:  # "Cho" may be a name, and so shows no language that lacks tables
            codes = [code for code in codes if code in _files()]
        for code in codes:
            found.setdefault(code, []).append(key)
    votes = Counter({code: len(own) for code, own in found.items() if code == ENGLISH or accented or _is_sure(own)})
    # Some scripts leave no space between words.
    votes += Counter({OTHER: sum(1 + len(word) // 6 for word in words if len(word) > 1 and not _is_latin(word))})
    return votes or Counter({OTHER: int(accented > 1)})


def _telling_words(text: str) -> Iterator[str]:
    """The words that are no names, as "Los Angeles" and "MIT" are."""
    for match in _WORD.finditer(text):
        word = match[0].replace("’", "'")
        opens = text[: match.start()].rstrip(" \t\"'“«¿¡(*-•")[-1:] in ("", ".", "!", "?", ":", "\n", "|")
        if word.islower() or not _is_latin(word) or (opens and word.istitle() and len(word) > 1):
            yield word


def _is_sure(words: list[str]) -> bool:
    """Whether these words show a language by themselves. The "y" and "sin" of a formula do not, nor a lone "ng"."""
    telling = {word for word in words if len(word) > 1} - set(_files()[ENGLISH]["borrowed"].split())
    return bool(telling) and (len(set(words)) > 1 or any(len(word) > 2 for word in telling))


def _is_latin(word: str) -> bool:
    """Whether it has a Latin letter, as "μg" has."""
    return word.isascii() or any(unicodedata.name(letter, "").startswith("LATIN") for letter in word)
