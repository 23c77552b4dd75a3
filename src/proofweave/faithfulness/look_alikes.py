"""Whether the words that were found for a symbol are all of it, and not a look-alike.

"Rafael is a part-time employee" has a word of "{e} is a full-time employee", and does not state it.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise

from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.anchors import BREAKS, Anchor
from proofweave.faithfulness.grammar.function_words import NARROWING, PREPOSITIONS, is_participle
from proofweave.faithfulness.lexicon import are_opposites, are_related, is_general, is_light, is_plural, is_telling
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.surroundings import Wordstock
from proofweave.faithfulness.wording import COMPOUNDING, Wording, wording
from proofweave.syntax.tree import Node
from proofweave.text.words import BE, wordset

_ANAPHORS = wordset("it them this these those so such")
_ANAPHORS_IF_ALONE = wordset("that one both neither either")
_SAME_SENSE = (
    wordset("over above more exceeds"), wordset("under below less fewer"), wordset("before prior until"),
    wordset("without no not"), wordset("after following since"), wordset("or nor"),
)  # fmt: skip
_PERSONS = wordset("i you we he she they us me him her them")
_GIVES_A_VALUE = BE | wordset(": = of")


def is_stated(anchor: Anchor, alignment: Alignment, known: Collection[int], context: Collection[str]) -> bool:
    """`known` are the tokens that the formula accounts for. `context` has words that the text may take as said."""
    literal, passage = anchor.literal, alignment.passage
    if literal.node.op != "name":
        return not any(_has_two_meanings(wording(node), passage) for node in literal.node.walk() if node.op == "name")
    sought = wording(literal.node)
    if not sought.is_glossed:
        return True
    if sought.is_compound and not _has_its_logic(anchor, sought, passage):
        return False
    missing = [word for word in anchor.missing if not (is_general(word) or _is_in_an_argument(word, literal.node))]
    for at, step in _gaps(anchor.tokens, sought, missing, passage):
        is_its_sort = literal.condition and step > 0 and is_plural(passage.key(at + 1))  # "Masters runners"
        if not is_its_sort and _has_a_stranger(passage, at, step, known):
            return False
    if literal.negated and not (literal.optional or sought.denials):
        return True  # "no allergies" denies each of them
    missing = [word for word in missing if not word.endswith("'s")]
    missing = [word for word in missing if not _is_a_pronoun(word, sought, anchor, passage)]
    return all(_is_a_sort(word, sought) or any(are_related(word, other) for other in context) for word in missing)


def refers_back(passage: Passage) -> bool:
    """Whether the quote has an "it" or a "this", and so may leave words to the sentence before."""
    return any(
        passage.keys[at] in _ANAPHORS or (passage.keys[at] in _ANAPHORS_IF_ALONE and not passage.key(at + 1).isalpha())
        for at in passage.quoted[1:]
    )


def _has_its_logic(anchor: Anchor, sought: Wording, passage: Passage) -> bool:
    """Whether the text has each number, "or", "unless" or "over" of the template, among the words found for it."""
    near = range(max(0, anchor.at - 4), anchor.tokens[-1] + 5)
    keys = {*passage.keys[near.start : near.stop], *(str(m.value) for m in passage.all_mentions if m.start in near)}
    keys.update(*(same for same in _SAME_SENSE if not same.isdisjoint(keys)))
    return all(key in keys for key in sought.keys if key in COMPOUNDING - {"who", "whose"} or key[0].isdigit())


def _has_two_meanings(sought: Wording, passage: Passage) -> bool:
    """Whether a quantity is "how wide or tall" something is. "Profit or loss" is one quantity, with a sign."""
    keys = sought.keys
    choices = [(keys[at - 1], keys[at + 1]) for at in range(1, len(keys) - 1) if keys[at] == "or"]
    return sought.is_glossed and "or" not in passage.keys and not all(are_opposites(*pair) for pair in choices)


def _is_in_an_argument(word: str, node: Node) -> bool:
    return any(are_related(word, other) for arg in node.args if arg.op == "name" for other in wording(arg).words)


def _is_a_pronoun(word: str, sought: Wording, anchor: Anchor, passage: Passage) -> bool:
    """Whether a "you" or a "she" stands where the template has this word: "from you" for "from the shop"."""
    if word in sought.keys[:2]:
        clause = passage.stretch(anchor.at, BREAKS - {"and", "or"})
        return passage.keys[clause.start] in _PERSONS | {"it"} or not _PERSONS.isdisjoint(
            passage.keys[max(0, anchor.at - 3) : anchor.at]
        )
    lead = [key for key in sought.keys[: sought.keys.index(word)] if key != "the"][-1]
    after = passage.keys[anchor.tokens[-1] : anchor.tokens[-1] + 6]
    return lead in PREPOSITIONS and any(key == lead and following in _PERSONS for key, following in pairwise(after))


def _is_a_sort(word: str, sought: Wording) -> bool:
    """Whether it is the "parcel" of "{x} is a parcel sent by air"."""
    at = sought.keys.index(word)
    following = "".join(sought.keys[at + 1 : at + 2])
    is_narrowed = following in PREPOSITIONS | NARROWING or is_participle(following)
    return at > 1 and sought.keys[at - 1] in ("a", "an") and sought.keys[at - 2] in BE and is_narrowed


def _gaps(
    found: Collection[int], sought: Wording, missing: Collection[str], passage: Passage
) -> Iterator[tuple[int, int]]:
    """Each token found whose neighbour in the template is missing, with the side, -1 or 1, on which it would be."""
    for at in found:
        own = [n for n, word in enumerate(sought.words) if are_related(word, passage.keys[at])]
        for step in (-1, 1) if own else ():
            if 0 <= own[0] + step < len(sought.words) and sought.words[own[0] + step] in missing:
                yield at, step


def _has_a_stranger(passage: Passage, at: int, step: int, known: Collection[int]) -> bool:
    """Whether the next word of substance on that side is none of the formula's: the "sat" of "sat the test"."""
    phrase = passage.stretch(at, BREAKS)
    for other in range(at + step, at + 5 * step, step):
        if other not in phrase or other in known or any(m.start <= other < m.stop for m in passage.all_mentions):
            return False
        if is_telling(passage.keys[other]) and passage.keys[other] not in NARROWING:
            return True
    return False


def other_quantity(literal: Literal, alignment: Alignment, known: Collection[int], stock: Wordstock) -> range | None:
    """The words by which the text names a number, if they are not those of the quantity that the formula gives it to.

    That is so only if the evidence has the quantity's own word elsewhere. Then "outgoings" is not its "income".
    """
    anchors, passage = alignment.options.get(literal), alignment.passage
    names = [side for side in literal.node.args[:2] if side.op == "name"]
    if literal.op != "=" or literal.optional or len(names) != 1 or not anchors or anchors[0].is_by_name:
        return None
    sought = wording(names[0])
    found = alignment.words.of_each_word(sought)
    missing = [word for word in sought.words if word not in found and is_telling(word) and stock.is_in_evidence(word)]
    if not missing or (not sought.is_glossed and len(missing) < len(sought.words)):
        return None
    places = {at for some in found.values() for at in some}

    def is_of_another(number: int) -> bool:
        label = _label(passage, number)
        strangers = [at for at in label if at not in known and _is_a_common_noun(alignment, at)]
        if places:
            gaps = _gaps(places.intersection(label), sought, missing, passage)
            return bool(strangers) and any(_has_a_stranger(passage, at, step, known) for at, step in gaps)
        stop = next((mention.stop for mention in passage.all_mentions if mention.start == number), number + 1)
        return bool(strangers) and (sought.is_glossed or not passage.key(stop).isalpha())

    return _label(passage, anchors[0].at) if all(is_of_another(anchor.at) for anchor in anchors) else None


def _label(passage: Passage, number: int) -> range:
    """The words that name a number: "monthly income: 3,400", "her monthly income is 3,400", or "beam 2 m" in a list."""
    is_linked = passage.key(number - 1) in _GIVES_A_VALUE
    start = stop = number - 1 if is_linked else number
    joins = ("of", "on", "for", "the") if is_linked and passage.keys[stop] != "of" else ()
    while passage.key(start - 1).isalpha() and (
        passage.keys[start - 1] in joins or not is_light(passage.keys[start - 1])
    ):
        start -= 1
    is_in_a_list = stop - start == 1 and passage.key(start - 1) in (":", ",", ";", "-")
    return (
        range(start, stop)
        if is_linked or (is_in_a_list and not passage.keys[start].endswith(("s", "ed")))
        else range(0)
    )


def _is_a_common_noun(alignment: Alignment, at: int) -> bool:
    """And not the Ann of "Ann is 30"."""
    is_a_subject = alignment.words.is_capitalised(at) and alignment.passage.key(at + 1) in BE
    return is_telling(alignment.passage.keys[at]) and not is_a_subject
