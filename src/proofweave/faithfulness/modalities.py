"""What a modal operator speaks of, as far as its name or its glossary entry tells."""

from collections.abc import Iterable
from typing import Literal

from proofweave.text.words import wordset

Kind = Literal["duty", "knowledge", "belief", "necessity"]

WORDS: dict[Kind, frozenset[str]] = {
    "duty": wordset(
        "o must shall ought should obliged obligated obligatory obligation obligations required requires requirement "
        "requirements mandatory duty duties"
    ),
    "knowledge": wordset("k know knows knew known knowledge aware"),
    "belief": wordset("b believe believes believed belief beliefs think thinks thought"),
    "necessity": wordset("box nec necessary necessarily necessity"),
}


def kind_of(words: Iterable[str]) -> Kind | None:
    """None for an operator such as `intends` or `not_known`, which stands only for its own words."""
    words = list(words)
    if any(word in ("not", "no", "never") or word.endswith("n't") for word in words):
        return None
    return next(
        (kind for word in words for kind in WORDS if word in WORDS[kind] and (word[1:] or words == [word])), None
    )
