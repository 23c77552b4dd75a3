"""Whether the words that were found for a glossed symbol are all of it, and not a look-alike.

"Rafael is a part-time employee" has a word of "{e} is a full-time employee", and does not state it.
"""

from collections.abc import Collection

from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.anchors import BREAKS, Anchor
from proofweave.faithfulness.lexicon import are_opposites, are_related, is_general, is_light, is_telling
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.phrases import NARROWING, PREPOSITIONS
from proofweave.faithfulness.wording import COMPOUNDING, Wording, wording
from proofweave.syntax.tree import Node
from proofweave.text.words import BE, wordset

_ANAPHORS = wordset("it them this that these those so one such both neither either")
_SAME_SENSE = (
    wordset("over above more exceeds"), wordset("under below less fewer"), wordset("who that which with whose"),
    wordset("before prior"), wordset("without no not"), wordset("after following since"), wordset("or nor"),
)  # fmt: skip
_NAMING = BE | wordset(": = of")


def is_stated(anchor: Anchor, alignment: Alignment, known: Collection[int], context: Collection[str]) -> bool:
    """`known` are the tokens that the formula accounts for. `context` has words that the text may take as said."""
    node = anchor.literal.node
    sought = wording(node)
    if node.op != "name":
        return not any(_has_two_meanings(wording(name), alignment) for name in node.walk() if name.op == "name")
    if not sought.is_glossed:
        return True
    if sought.is_compound and not _has_its_logic(anchor, sought, alignment):
        return False
    missing = [word for word in anchor.missing if not (is_general(word) or _is_in_arguments(word, node))]
    if not missing:
        return True
    if _is_replaced(anchor, sought, missing, alignment, known):
        return False
    if anchor.literal.negated and not (anchor.literal.optional or sought.denials):
        return True  # "no allergies" denies each of them
    return all(any(are_related(word, other) for other in context) or _is_a_sort(word, sought) for word in missing)


def _has_its_logic(anchor: Anchor, sought: Wording, alignment: Alignment) -> bool:
    """Whether the text has each number, "or", "unless" or "over" of the template, among the words found for it."""
    passage = alignment.passage
    near = range(max(0, anchor.at - 4), min(len(passage.keys), anchor.tokens[-1] + 5))
    keys = {passage.keys[at] for at in near}
    keys |= {str(mention.value) for mention in passage.all_mentions if mention.start in near}
    keys.update(*(same for same in _SAME_SENSE if not same.isdisjoint(keys)))
    return all(key in keys for key in sought.keys if key in COMPOUNDING - {"who", "whose"} or key[0].isdigit())


def _has_two_meanings(sought: Wording, alignment: Alignment) -> bool:
    """Whether a quantity is "how wide or tall" something is. "Profit or loss" is one quantity, with a sign."""
    keys = sought.keys
    choices = [(keys[at - 1], keys[at + 1]) for at in range(1, len(keys) - 1) if keys[at] == "or"]
    return (
        sought.is_glossed and "or" not in alignment.passage.keys and not all(are_opposites(*pair) for pair in choices)
    )


def _is_in_arguments(word: str, node: Node) -> bool:
    return any(are_related(word, other) for arg in node.args if arg.op == "name" for other in wording(arg).words)


def _is_a_sort(word: str, sought: Wording) -> bool:
    """Whether it is the "parcel" of "{x} is a parcel sent by air"."""
    at = sought.keys.index(word)
    following = "".join(sought.keys[at + 1 : at + 2])
    is_narrowed = following in PREPOSITIONS | NARROWING or following.endswith(("ed", "nt", "en", "ade"))
    return at > 1 and sought.keys[at - 1] in ("a", "an") and sought.keys[at - 2] in BE and is_narrowed


def _is_replaced(
    anchor: Anchor, sought: Wording, missing: Collection[str], alignment: Alignment, known: Collection[int]
) -> bool:
    """Whether another word stands where a missing one would: "sat the test" for "passed the test"."""
    keys = alignment.passage.keys
    for at in anchor.tokens:
        own = next((n for n, word in enumerate(sought.words) if are_related(word, keys[at])), None)
        for step in (-1, 1) if own is not None else ():
            if own is not None and 0 <= own + step < len(sought.words) and sought.words[own + step] in missing:
                if _has_a_stranger(at, step, alignment, known):
                    return True
    return False


def _has_a_stranger(at: int, step: int, alignment: Alignment, known: Collection[int]) -> bool:
    passage = alignment.passage
    phrase = passage.stretch(at, BREAKS)
    for other in range(at + step, at + 5 * step, step):
        if other not in phrase or other in known:
            return False
        if passage.tokens[other].kind != "mark" and is_telling(passage.keys[other]):
            return True
    return False


def refers_back(alignment: Alignment) -> bool:
    """Whether the quote has an "it" or a "this", and so may leave words to the sentence before."""
    passage = alignment.passage
    return any(passage.keys[at] in _ANAPHORS and not _leads_a_noun(at, alignment) for at in passage.quoted[1:])


def _leads_a_noun(at: int, alignment: Alignment) -> bool:
    passage = alignment.passage
    return passage.keys[at] in ("that", "one", "both", "neither", "either") and bool(passage.key(at + 1).isalpha())


def other_quantity(
    literal: Literal, alignment: Alignment, known: Collection[int], elsewhere: Collection[str]
) -> range | None:
    """The words by which the text names a number, if they are not those of the quantity that the formula gives it to.

    That is so only if the quantity's own word stands `elsewhere`: then "outgoings" is no other way to say "income".
    """
    passage, anchors = alignment.passage, alignment.options.get(literal, [])
    sides = [side for side in literal.node.args[:2] if side.op == "name"]
    if literal.op != "=" or literal.optional or len(sides) != 1 or not anchors or anchors[0].is_by_name:
        return None
    sought = wording(sides[0])
    found = alignment.words.of_each_word(sought)
    missing = [word for word in sought.words if word not in found and is_telling(word) and word in elsewhere]
    if not missing or (not sought.is_glossed and len(missing) < len(sought.words)):
        return None
    labels = [_label(anchor.at, alignment) for anchor in anchors]
    strangers = [[at for at in label if at not in known and _is_a_noun(at, alignment)] for label in labels]
    is_nameless = not any(at in label for label in labels for places in found.values() for at in places)
    replaces = all(some and (is_nameless or _stands_beside(some, found, missing, sought)) for some in strangers)
    ends = {mention.start: mention.stop for mention in passage.all_mentions}
    is_all_said = all(not passage.key(ends.get(anchor.at, anchor.at + 1)).isalpha() for anchor in anchors)
    return labels[0] if replaces and (not is_nameless or (not found and (is_all_said or sought.is_glossed))) else None


def _label(number: int, alignment: Alignment) -> range:
    """The "monthly income" of "monthly income: 3,400" or "her monthly income is 3,400"."""
    keys, end = alignment.passage.keys, number - 1
    is_bare = end >= 0 and keys[end] not in _NAMING  # "beam 2 m"
    start = end = end + is_bare
    while start > 0 and (keys[start - 1] == "total" or (keys[start - 1].isalpha() and not is_light(keys[start - 1]))):
        start -= 1
    is_a_heading = (
        end - start == 1
        and alignment.passage.key(start - 1) in (":", ",", ";", "-")
        and not keys[start].endswith(("s", "ed"))
    )
    return range(start, end) if is_a_heading or not is_bare else range(0)


def _is_a_noun(at: int, alignment: Alignment) -> bool:
    passage = alignment.passage
    return is_telling(passage.keys[at]) and not (alignment.words.is_capitalised(at) and passage.key(at + 1) in BE)


def _stands_beside(
    strangers: list[int], found: dict[str, dict[int, bool]], missing: list[str], sought: Wording
) -> bool:
    for word, places in found.items():
        own = sought.words.index(word)
        for step in (-1, 1):
            is_missing = 0 <= own + step < len(sought.words) and sought.words[own + step] in missing
            if is_missing and any(at + step in strangers for at in places):
                return True
    return False
