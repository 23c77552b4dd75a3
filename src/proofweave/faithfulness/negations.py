"""The words of a passage that deny, and how far each reaches."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from proofweave.faithfulness.zones import IF_WORDS, NEEDS
from proofweave.text.words import BE, CLAUSE_ENDS, DENIALS, is_negation, wordset

if TYPE_CHECKING:
    from proofweave.faithfulness.passage import Passage

_DENYING_PHRASES = (
    "apart from", "negative for", "free of", "absence of", "excluded from", "exempt from", "barred from",
    "prohibited from", "fails to", "failed to", "refuses to", "refused to",
)  # fmt: skip
_CONTRASTS = ("rather than", "other than", "instead of")
_PREPOSITIONS = wordset("without except excluding lacking")
_VERBS = BE | NEEDS | {"may", "can", "get"}
_SCOPE_ENDS = CLAUSE_ENDS | wordset("if unless when then until )")
_PHRASE_ENDS = CLAUSE_ENDS | {",", "and"}
_LONGEST = 40  # tokens


@dataclass(frozen=True, slots=True, eq=False)
class Negation:
    """A word that denies something in `scope`. As the subject, in "no bird swims", it denies what comes last."""

    at: int
    scope: range
    subject: bool = False


def find_negations(passage: "Passage") -> list[Negation]:
    found: list[Negation] = []
    for at, key in enumerate(passage.keys):
        pair = f"{key} {passage.key(at + 1)}"
        if _denies_its_subject(passage, at):
            found.append(Negation(at, range(passage.stretch(at, _PHRASE_ENDS).start, at)))
        elif pair in _CONTRASTS:
            found += _contrast(passage, at)
        elif key == "nor" and found and at in found[-1].scope:
            continue
        elif (
            is_negation(key) or key in DENIALS or pair in _DENYING_PHRASES or _is_outside(passage, at)
        ) and not _denies_nothing(passage, at):
            is_subject = _is_subject(passage, at)
            found.append(Negation(at, _scope(passage, at, is_subject), is_subject))
    return found


def _is_outside(passage: "Passage", at: int) -> bool:
    """Whether it is the "outside" of "outside 19 to 21 mm"."""
    return passage.keys[at] == "outside" and any(at < mention.start <= at + 4 for mention in passage.bounds)


def _denies_its_subject(passage: "Passage", at: int) -> bool:
    """Whether the word denies what came before it: "the test was negative", "sepsis was ruled out"."""
    if passage.key(at - 1) not in BE:
        return False
    is_last = passage.key(at + 1) in _PHRASE_ENDS | {""}
    is_a_phrase = passage.says(at, "ruled out") or passage.says(at, "false for")
    return is_a_phrase or (passage.keys[at] in ("negative", "absent") and is_last)


def _contrast(passage: "Passage", at: int) -> list[Negation]:
    """A contrast denies the next word alone: nothing marks where "rather than argue" ends and "Ann paid" begins."""
    head = passage.content(range(at + 2, min(at + 4, passage.sentence(at).stop)))
    is_numeric = any(at < mention.start <= at + 4 for mention in passage.all_mentions)
    if not head or is_numeric or passage.key(at + 2) in ("that", "this"):
        return []
    return [Negation(at, range(at + 1, head[0] + 1))]


def _denies_nothing(passage: "Passage", at: int) -> bool:
    """Whether it is the word of "not only", "whether or not", "was denied", "except if" or the answer "No,"."""
    before, following = passage.key(at - 1), passage.key(at + 1)
    if at > passage.sentence(at).start and all(token.text.istitle() for token in passage.tokens[at : at + 2]):
        return following.isalpha() and before != ":"  # in a title: she sang "Never Again"
    match passage.keys[at]:
        case "not":
            is_open = before == "or" and "whether" in passage.keys[max(0, at - 12) : at]
            return is_open or following in ("only", "just")
        case "denied":
            return before in BE or is_negation(before)
        case "false":
            return following.isalpha() and following not in ("that", "and", "or", "if")
        case "without":
            return following in ("exception", "fail", "delay", "doubt", "question")
        case "except":
            return following in IF_WORDS
        case "no":
            return following in (",", ".", "!", "-", ";", ":", "") and before != ":"
    return False


def _is_subject(passage: "Passage", at: int) -> bool:
    if at != passage.sentence(at).start and passage.key(at - 1) not in (",", "then", "that", "so", ";"):
        return False
    if passage.keys[at] == "not":
        return passage.key(at + 1) in ("all", "every", "everyone")
    return passage.keys[at] in ("no", "none", "nobody", "nothing", "neither", "noone")


def _scope(passage: "Passage", at: int, is_subject: bool) -> range:
    key = passage.keys[at]
    if key == "non":
        return range(at + 1, min(at + (3 if passage.key(at + 1) == "-" else 2), passage.sentence(at).stop))
    is_value = passage.key(at - 1) in (":", *BE) and passage.key(at + 1) in ("", ".", ",", ";")
    if is_value and key in ("no", "none", "false"):  # "Smoker: no"
        return range(passage.stretch(at - 1, CLAUSE_ENDS | {","}).start, at)
    scope = range(at + 1, _scope_end(passage, at, is_subject))
    if passage.negates_last and not passage.content(scope):  # "Max raucht nicht"
        return range(passage.stretch(at, _PHRASE_ENDS | {"if"}).start, at)
    return scope


def _scope_end(passage: "Passage", at: int, is_subject: bool) -> int:
    limit = min(passage.sentence(at).stop, at + _LONGEST)
    spans_and = passage.says(at + 1, "true that") or passage.says(at + 1, "the case that")
    for end in range(at + 1, limit):
        word, before = passage.keys[end], passage.keys[end - 1]
        spans_and = spans_and or word in ("both", "between")
        if word in _SCOPE_ENDS or (word == "and" and not spans_and) or (word == "," and not _lists(passage, end)):
            return end
        if passage.keys[at] in _PREPOSITIONS and word in _VERBS and before not in ("who", "that", "which"):
            return end  # "guests without a ticket | must pay"
        if before == "or" and is_negation(word) and word != "nor" and not is_subject:
            return end
    return max(limit, at + 1)


def _lists(passage: "Passage", comma: int) -> bool:
    """Whether this comma parts the items of a list that ends in "or", or opens an aside."""
    item_length = 0
    for key in passage.keys[comma + 1 : min(comma + 24, passage.sentence(comma).stop)]:
        if key in ("or", "nor"):
            return True
        item_length = 0 if key == "," else item_length + 1
        if item_length > 3 or key in CLAUSE_ENDS or key in BE or is_negation(key):
            break
    closes_aside = passage.key(comma - 2) == "," and is_negation(passage.key(comma - 3))
    return closes_aside or is_negation(passage.key(comma - 1))
