"""Which words mean the same, which mean the opposite, and which mean too little to tell two statements apart."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

from proofweave.text.words import FILLER, is_negation, senses, stem, wordset


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


_DERIVED = re.compile(
    r"(?<=...)(?:[ai]bilit|[ai]bl|ication|ation|ition|ment|[ae]nc|[ae]nt|ness|ion|it|al|ur|iv|er|or)?[yi]?$"
)

# Words that a paraphrase adds or drops at will.
_LIGHT = FILLER | wordset(
    "get gets got getting receive receives received receiving give gives gave given hold holds held holding make makes "
    "made take takes took taken go goes went come comes came put become becomes became remains stays carry carries own "
    "owns what how much many when where whoever whatever whichever such some one ones other another same currently now "
    "already still just always ever again actually indeed fully duly prior further additional following follows least "
    "most into onto about out up off over under upon within during while after before since until through via between "
    "me us them itself themselves yourself himself herself yours it's i'm i've i'd we'll we're we've you'll you're "
    "you've they've there's let's yes please only too exactly amount number value level time date status case cases "
    "type kind being able ought might mr mrs ms miss dr here well like unless because therefore thus hence however "
    "although though otherwise else even together according regardless instead rather exception less more plus "
    "minus times taking making giving going apart despite circumstances"
)
# Nouns that say what a rule ranges over, and so narrow nothing.
_GENERAL = stems(
    "anyone anybody everyone everybody someone somebody anything everything something nobody person people individual "
    "thing item patient customer client employee staff worker applicant candidate user passenger claimant guest "
    "traveller traveler caller buyer company order request application claim"
)


@lru_cache(maxsize=16_384)
def root(word: str) -> str:
    """The stem less a suffix that derives one word from another: "approval" and "approved" share a root."""
    return stem(_DERIVED.sub("", stem(word), count=1))


@cache
def _thesaurus() -> dict[str, list[tuple[str, bool]]]:
    """For each stem, the lines that it is on, and whether it stands there as an opposite."""
    found: dict[str, list[tuple[str, bool]]] = {}
    lines = files(__package__).joinpath("thesaurus.txt").read_text("utf-8").splitlines()
    for line in lines[1:]:
        for side, words in enumerate(line.split("|")):
            for word in words.split():
                found.setdefault(stem(word), []).append((line, bool(side)))
    return found


def _regular(word: str) -> str:
    """A form that the stemmer can take: "owe" for "owed", "fireman" for "firemen" and "midwife" for "midwives"."""
    for ending, plain in (
        (r"^(?!ne|fe|se|ag)(..e)d$", r"\1"),
        ("^(us|su|ow)ing$", r"\1e"),
        ("(?<=..)men$", "man"),
        ("(?<=[wn]i)ves$", "fe"),
    ):
        word = re.sub(ending, plain, word)
    return word


@lru_cache(maxsize=16_384)
def meanings(word: str) -> Mapping[str, bool]:
    """What a word may speak of, each with whether it denies that. "Unsafe" affirms unsafe, and denies safe."""
    found: dict[str, bool] = {}
    for stemmed, denied in senses(_regular(word)):
        found.setdefault(stemmed, denied)
        found.setdefault(root(stemmed), denied)
        for line, opposite in _thesaurus().get(stemmed) or _thesaurus().get(root(stemmed), []):
            found.setdefault(line, denied != opposite)
    return found


def are_opposites(one: str, other: str) -> bool | None:
    """False for two words that mean the same, and None for two that are unrelated."""
    theirs = meanings(other)
    return next((denied != theirs[key] for key, denied in meanings(one).items() if key in theirs), None)


def are_related(one: str, other: str) -> bool:
    return not meanings(one).keys().isdisjoint(meanings(other))


def is_light(word: str) -> bool:
    return word in _LIGHT or is_negation(word) or not word[:1].isalnum()


def is_general(word: str) -> bool:
    return stem(word) in _GENERAL


def is_telling(word: str) -> bool:
    """Whether a word can tell one statement from another."""
    return not (is_light(word) or is_general(word))


def is_plural(word: str) -> bool:
    irregular = word in ("people", "children", "men", "women", "staff", "those", "personnel")
    return irregular or (word.endswith("s") and not word.endswith(("ss", "us", "is", "'s")) and not is_light(word))
