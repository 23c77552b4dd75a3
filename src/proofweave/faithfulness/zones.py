"""The clauses of a passage that state a condition or a requirement."""

from typing import TYPE_CHECKING, NamedTuple

from proofweave.text.words import BE, CLAUSE_ENDS, FILLER, wordset

if TYPE_CHECKING:
    from proofweave.faithfulness.passage import Passage

IF_WORDS = wordset("if when whenever provided providing assuming suppose supposing while where")
NEEDS = wordset("must requires require needs need")
_IF_PHRASES = (("long", "as"), ("in", "case"), ("on", "condition"))
_AFTER_ONLY = wordset("for in with to after before up below under above over at by during on within once")
_SUBJECTS = wordset("the he she it they you we")
_LONGEST = 60  # tokens


class Zone(NamedTuple):
    """A clause, and the `word` that leads it: if, iff, unless, only or must."""

    word: str
    tokens: range


def find_zones(passage: "Passage") -> list[Zone]:
    zones, read = [], 0
    for at in range(len(passage.keys)):
        if at < read:
            continue
        if passage.says(at, f"{passage.keys[at]} , and only {passage.keys[at]} ,") and passage.keys[at] in IF_WORDS:
            read = at + 6  # the commas of "if, and only if," end no clause
            zones.append(Zone("iff", range(read - 1, _clause_end(passage, read - 1, "iff"))))
        elif passage.key(at - 1) != "except" and (word := _leading_word(passage, at)):
            end = _clause_end(passage, at, word)
            zones.append(Zone(word, range(at, _main_clause(passage, at, end) if word in ("if", "unless") else end)))
    return zones


def _leading_word(passage: "Passage", at: int) -> str:
    """The kind of zone that starts at `at`, or an empty string."""
    before, key, following = passage.key(at - 1), passage.keys[at], passage.key(at + 1)
    if key in IF_WORDS or (before, key) in _IF_PHRASES:
        return _direction(passage, at) if _is_conditional(passage, at) else ""
    if key == "unless" or (key == "except" and following in ("if", "when", "where")):
        return "unless"
    if key == "only" and following in _AFTER_ONLY:
        return "only"
    return "must" if key in NEEDS else ""


def _is_conditional(passage: "Passage", at: int) -> bool:
    """Whether a word like "if" leads a condition, as it does not in "even if" or "lunch is provided"."""
    before, key = passage.key(at - 1), passage.keys[at]
    if before in ("even", "as") or (key.startswith("provid") and passage.key(at + 1) != "that" and before in BE):
        return False
    return key not in ("while", "where") or before == "only" or (key == "where" and at == passage.sentence(at).start)


def _direction(passage: "Passage", at: int) -> str:
    earlier = passage.keys[max(passage.sentence(at).start, at - 10) : at]
    if earlier[-3:] == ["if", "and", "only"] or passage.says(at + 1, "and only"):
        return "iff"
    return "only" if "only" in earlier and "," not in earlier[earlier.index("only") :] else "if"


def _clause_end(passage: "Passage", at: int, word: str) -> int:
    limit = min(passage.sentence(at).stop, at + _LONGEST)
    for end in range(at + 1, limit):
        key = passage.keys[end]
        if key in CLAUSE_ENDS or key in ("then", "unless", "else") or (key == "if" and word != "iff"):
            return end
        if key == "," and not _list_goes_on(passage, end):
            return end
    return max(limit, at + 1)


def _list_goes_on(passage: "Passage", comma: int) -> bool:
    """Whether a list of conditions goes on past this comma: "if A, B and C, then"."""
    if passage.key(comma + 1) in ("and", "or"):
        return True
    rest = passage.keys[comma + 1 : min(comma + 30, passage.sentence(comma).stop)]
    if "," not in rest or rest[0] == "then" or {"otherwise", "else", "if"} & set(rest):
        return False
    return bool({"and", "or"} & set(rest[: rest.index(",") + 2]))


def _main_clause(passage: "Passage", at: int, end: int) -> int:
    """Where a leading condition ends when no comma shows it: "If eGFR is below 30 the dose is ..."."""
    if at != passage.sentence(at).start or passage.key(end) == "then":
        return end
    if passage.key(end) == "," and passage.key(end + 1) not in ("otherwise", "else"):
        return end
    keys = passage.keys
    return next((n for n in range(at + 3, end) if keys[n] in _SUBJECTS and keys[n - 1] not in FILLER), end)
