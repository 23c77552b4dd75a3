"""Words that weaken a sentence, where the formula states it outright: "may", "most", "is suspected", "has applied"."""

from collections.abc import Iterator

from proofweave.faithfulness.alignment import Alignment, Choice
from proofweave.faithfulness.anchors import BREAKS, Anchor
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.lexicon import root
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.phrases import RELATIVES
from proofweave.faithfulness.wording import Wording, wording
from proofweave.text.words import wordset

CLAUSES = wordset("; but although though however whereas because")
_DOUBTS = wordset(
    "might possibly perhaps maybe probably probable likely unlikely suspected suspect suspects suspicion allegedly "
    "alleged reportedly supposedly presumably apparently unclear uncertain unconfirmed unproven doubt doubts doubtful "
    "rumored rumoured myth wrongly falsely mistakenly hypothetically"
)
# These hedge only what is said after them: "seems to", "claims that".
_REPORTS = wordset(
    "claim claims claimed believe believes believed think thinks thought hope hopes hoped wish wishes fear fears "
    "suggest suggests suggested allege alleges insists imagine seem seems appears"
)
_WISHES = wordset("plans planned planning intends intended wants wanted expects expected promised hoping")
_COMPLEMENTS = wordset("that to he she it they")
_HABITS = wordset(
    "usually typically normally generally often sometimes rarely seldom occasionally hardly mostly commonly frequently "
    "ordinarily tend tends"
)
_SOME = wordset("most some few many several certain majority selected half almost nearly")
# What has been asked for, or has ended, is not so now.
_NOT_YET = wordset(
    "applied applying requested requesting awaiting pending considering former formerly previously stopped"
)
_NO_LONGER = wordset("pending expired lapsed revoked withdrawn suspended")
_MAY = wordset("may can could might")
_LEAVES_OPEN = wordset("free entitled allowed permitted right option discretion encouraged advised invited welcome")
_MUST = wordset("must shall required obliged mandatory will")
_POSSIBLE = frozenset(
    map(
        root,
        _MAY
        | wordset("cannot can't allowed permitted entitled eligible able possible ok right risk suspected qualifies"),
    )
)


def hedges(alignment: Alignment, choice: Choice, known: set[int]) -> Iterator[Finding]:
    """Each hedge over something that a part asserts, unless the formula has the hedge among its own words."""
    passage = alignment.passage
    conditions = {at for grammar in choice.grammars for span in grammar.conditions for at in span}
    for anchor in choice.anchors:
        if anchor.literal.condition or anchor.literal.picks:
            continue
        slot, words = choice.phrasing.slots[anchor], _words_of(anchor)
        clause = passage.stretch(slot.atom, CLAUSES)
        for at in range(clause.start, passage.stretch(slot.last, CLAUSES | {"and", ","}).stop):
            if at in known or at in conditions or passage.key(at - 1) in RELATIVES or _is_apart(at, slot.atom, passage):
                continue
            if finding := _hedge(at, anchor, choice, words):
                yield finding


def _words_of(anchor: Anchor) -> set[str]:
    return {key for node in anchor.literal.node.walk() if node.op == "name" for key in wording(node).keys}


def _is_apart(at: int, head: int, passage: Passage) -> bool:
    """Whether another clause starts between the two: "flu is a possible cause, and it brings a fever"."""
    if passage.key(at + 1) == "that" or any(mention.start <= at < mention.end for mention in passage.all_mentions):
        return passage.key(at + 1) != "that"
    between = passage.keys[at:head]
    return "and" in between and (
        passage.keys[at] not in _SOME | _HABITS | _MAY or between[between.index("and") - 1] == ","
    )


def _hedge(at: int, anchor: Anchor, choice: Choice, words: set[str]) -> Finding | None:
    passage, is_rule = choice.phrasing.passage, not choice.part.is_plain or choice.part.is_universal
    key, following, said = passage.keys[at], passage.key(at + 1), passage.words(at, at + 1)
    if key in words:
        return None
    if _is_partial(at, choice) and not choice.part.is_existential and is_rule:
        return unfaithful(f"The text says only {passage.words(at, at + 2)}, but the formula speaks of all.")
    is_of_the_subject = (
        is_rule and at < anchor.at - 2 and not RELATIVES.isdisjoint(passage.keys[passage.sentence(at).start : at])
    )
    if key in _HABITS and not is_of_the_subject and (is_rule or not anchor.numeric or at not in passage.quoted):
        reason = f"The text says only {said}, but the formula says always."
        return unfaithful(reason) if is_rule else assumption(reason)
    if (
        key in _LEAVES_OPEN
        and not (_MUST - {"will"}).isdisjoint(words)
        and following == "to"
        and at < anchor.tokens[-1]
    ):
        return unfaithful(
            f"The text says only {passage.words(at, anchor.tokens[-1] + 1)}, but the formula makes it a duty."
        )
    if key in _MAY and at < anchor.tokens[-1] and _overstates(at, anchor, choice, words):
        reason = f"The text says only {passage.words(at, anchor.tokens[-1] + 1)}, and the formula drops the {said}."
        return unfaithful(reason) if wording(anchor.literal.node).is_glossed else assumption(reason)
    is_doubt = key in _DOUBTS or (key, following) == ("rule", "out") or _is_open(at, passage)
    is_a_wish = anchor.numeric and key in _WISHES
    is_doubt |= (
        key in _REPORTS | _WISHES
        and not is_a_wish
        and (following in _COMPLEMENTS or (at < passage.quoted.start and key != "claim" and at > 0))
    )
    is_doubt |= key in ("possible", "unknown") and (not anchor.numeric or at not in passage.quoted)
    if not (anchor.numeric or anchor.literal.negated or is_rule) and at in passage.stretch(anchor.at, BREAKS):
        is_doubt |= key in (_NOT_YET if at < anchor.at else _NO_LONGER)
    is_carried = not (_DOUBTS | {"may", "possible", "risk", "prob", "chance"}).isdisjoint(words)
    return (
        assumption(f"The sentence hedges with {said}, but the formula states a fact.")
        if is_doubt and not is_carried
        else None
    )


def _is_open(at: int, passage: Passage) -> bool:
    return passage.keys[at] == "whether" and "or" not in passage.keys[at : passage.sentence(at).stop]


def _is_partial(at: int, choice: Choice) -> bool:
    """Whether it is the "most" of "most patients" or "in most cases", or the "not" of "not all"."""
    passage = choice.phrasing.passage
    key, following = passage.keys[at], passage.key(at + 1)
    if key == "not" or key.endswith("n't"):
        return following in ("all", "every", "always", "everyone", "necessarily")
    if key not in _SOME or at in passage.cued:
        return False
    if key in ("almost", "nearly"):
        return following in ("all", "every", "always", "everyone")
    opens = passage.key(at - 1) in ("", ".", ",", ":", ";", "-", "only", "in", "for", "to", "but", "that")
    opens |= passage.key(at - 1) in ("a", "the") and (key in ("few", "majority"))
    return opens and not (key == "half" and any(anchor.numeric for anchor in choice.anchors))


def _overstates(at: int, anchor: Anchor, choice: Choice, words: set[str]) -> bool:
    """Whether the formula says that something is so, where the text says that it may be."""
    passage, sought = choice.phrasing.passage, wording(anchor.literal.node)
    is_denied = any(anchor.tokens[-1] in scope for scope in choice.phrasing.negations.values())
    if (
        is_denied
        or allows(words)
        or (passage.tokens[at].key == "may" and choice.phrasing.passage.text[passage.tokens[at].start] == "M")
    ):
        return False
    is_a_guess = passage.keys[at] != "can" and passage.key(at + 1) in ("have", "be") and choice.part.is_plain
    if anchor.numeric:
        return is_a_guess
    if any(
        passage.keys[n] in ("only", "who", "that")
        for n in range(passage.sentence(at).start, anchor.at)
        if n > at or passage.keys[n] == "only"
    ):
        return False
    return (
        is_a_guess
        or sought.is_glossed
        or not _MUST.isdisjoint(words)
        or (choice.part.is_plain and at not in passage.quoted)
    )


def allows(words: set[str]) -> bool:
    """Whether these words say that something may be, as "can" and "refundable" do."""
    return any(root(word) in _POSSIBLE or word.endswith(("able", "ible")) for word in words)


def is_stronger(passage: Passage, anchor: Anchor, sought: Wording) -> bool:
    """Whether the text says "must" or "will" where the template says only "may"."""
    before = set(passage.keys[passage.stretch(anchor.at, BREAKS).start : anchor.tokens[-1] + 1])
    is_only_possible = not _MAY.isdisjoint(sought.keys) and not anchor.literal.negated
    return is_only_possible and not allows(before) and not (_MUST | {"has", "have", "need", "needs"}).isdisjoint(before)
