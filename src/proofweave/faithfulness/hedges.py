"""Words that weaken a sentence which the formula states outright: "may", "most", "is suspected", "has applied for"."""

from collections.abc import Collection, Iterator

from proofweave.faithfulness.alignment import Choice
from proofweave.faithfulness.anchors import BREAKS, Anchor
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.grammar.function_words import RELATIVES, is_auxiliary
from proofweave.faithfulness.lexicon import root
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.wording import wording
from proofweave.text.words import wordset

CLAUSES = wordset("; but although though however whereas because")

_SOME = wordset("most some few many several certain majority selected half")
_SHARES = wordset("handful number minority portion proportion couple lot share fraction bulk subset selection")
_ALL = wordset("all every always everyone necessarily")
_BEFORE_A_QUANTIFIER = wordset(". , : ; - only in for to but that") | {""}
_HABITS = wordset(
    "usually typically normally generally often sometimes rarely seldom occasionally hardly mostly commonly frequently "
    "ordinarily tend tends"
)
_MAY = wordset("may can could might")
_MUST = wordset("must shall required obliged mandatory")
_LEAVES_OPEN = wordset("free entitled allowed permitted right option discretion encouraged advised invited welcome")
_POSSIBLE = frozenset(
    map(root, _MAY | wordset("cannot allowed permitted entitled able ok right risk suspected qualifies"))
)
_DOUBTS = wordset(
    "might possibly perhaps maybe probably probable likely unlikely suspected suspect suspects suspicion allegedly "
    "alleged reportedly supposedly presumably apparently unclear uncertain unconfirmed unproven doubt doubts doubtful "
    "rumored rumoured myth wrongly falsely mistakenly hypothetically"
)
# These hedge only what is said after them: "seems to", "claims that", "plans to".
_REPORTS = wordset(
    "claim claims claimed believe believes believed think thinks thought hope hopes hoped wish wishes fear fears "
    "suggest suggests suggested allege alleges insists imagine seem seems appears"
)
_WISHES = wordset("plans planned planning intends intended wants wanted expects expected promised hoping")
_COMPLEMENTS = wordset("that to he she it they")
# What has only been asked for, or has ended, is not so now.
_NOT_NOW_IF_BEFORE = wordset(
    "applied applying requested awaiting pending considering former formerly previously stopped"
)
_TO_COME = wordset("due scheduled yet about going set")
_NOT_NOW_IF_AFTER = wordset("pending expired lapsed revoked withdrawn suspended")


def hedges(choice: Choice, known: Collection[int]) -> Iterator[Finding]:
    """Each hedge over something that a part asserts, unless the formula has the hedge among its own words."""
    for anchor in choice.results:
        assertion = _Assertion(choice, anchor)
        for at in assertion.words_that_bear_on_it():
            if at not in known and (
                finding := assertion.generalises(at) or assertion.overstates(at) or assertion.settles(at)
            ):
                yield finding


class _Assertion:
    """One literal that a formula asserts. Each check takes a token, and gives a finding if the formula ignores it."""

    def __init__(self, choice: Choice, anchor: Anchor) -> None:
        self._choice, self._anchor, self._passage = choice, anchor, choice.phrasing.passage
        self._keys, self._slot = self._passage.keys, choice.phrasing.slots[anchor]
        self._is_a_rule = not choice.part.is_plain or choice.part.is_universal
        self._words = {key for node in anchor.literal.node.walk() if node.op == "name" for key in wording(node).keys}

    def words_that_bear_on_it(self) -> Iterator[int]:
        passage, slot = self._passage, self._slot
        start, stop = passage.stretch(slot.atom, CLAUSES).start, passage.stretch(slot.last, CLAUSES | {"and", ","}).stop
        numbers = {at for mention in passage.all_mentions for at in range(mention.start, mention.end)}
        for at in range(start, stop):
            is_of_a_condition = (
                self._choice.is_in_a_condition(at)
                or self._choice.is_in_a_condition(slot.atom)
                or passage.key(at - 1) in RELATIVES
            )
            if not (
                is_of_a_condition or at in numbers or self._keys[at] in self._words or self._is_of_another_clause(at)
            ):
                yield at

    def _is_of_another_clause(self, at: int) -> bool:
        """As in "flu is a possible cause, and it brings a fever". A "most" or a "may" reaches past a plain "and"."""
        between = self._keys[at : self._slot.atom]
        if "and" not in between or self._passage.key(at + 1) == "that":
            return False
        return self._keys[at] not in _SOME | _HABITS | _MAY or between[between.index("and") - 1] == ","

    def generalises(self, at: int) -> Finding | None:
        """ "Most" or "usually", where the formula has all and always."""
        passage, anchor = self._passage, self._anchor
        if self._is_a_rule and not self._choice.part.is_existential and self._is_partial(at):
            return unfaithful(f"The text says only {passage.words(at, at + 2)}, but the formula speaks of all.")
        if self._keys[at] not in _HABITS:
            return None
        reason = f"The text says only {passage.words(at, at + 1)}, but the formula says always."
        if not self._is_a_rule:
            return None if anchor.numeric and at in passage.quoted else assumption(reason)
        is_in_a_relative = at < anchor.at - 2 and not RELATIVES.isdisjoint(self._keys[passage.sentence(at).start : at])
        return None if is_in_a_relative else unfaithful(reason)

    def _is_partial(self, at: int) -> bool:
        key, before, following = self._keys[at], self._passage.key(at - 1), self._passage.key(at + 1)
        if key in ("not", "almost", "nearly") or key.endswith("n't"):
            return following in _ALL
        if following == "of" and key in _SHARES and before in ("a", "the"):
            return not self._choice.is_in_a_condition(at) and at < self._slot.first and not self._anchor.numeric
        opens = before in _BEFORE_A_QUANTIFIER or (before, key) in (
            ("a", "few"),
            ("a", "majority"),
            ("the", "majority"),
        )
        return key in _SOME and opens and at not in self._passage.cued

    def overstates(self, at: int) -> Finding | None:
        """ "May" or "is free to", where the formula has "must" or "does"."""
        passage, last = self._passage, self._anchor.tokens[-1]
        is_a_duty = not _MUST.isdisjoint(self._words)
        is_left_open = is_a_duty and self._keys[at] in _LEAVES_OPEN and passage.key(at + 1) == "to"
        if at >= last or not (is_left_open or self._drops_a_may(at)):
            return None
        reason = f"The text says only {passage.words(at, last + 1)}, and the formula says more."
        return unfaithful(reason) if wording(self._anchor.literal.node).is_glossed else assumption(reason)

    def _drops_a_may(self, at: int) -> bool:
        passage, anchor, is_plain = self._passage, self._anchor, self._choice.part.is_plain
        is_the_month = passage.text.startswith("May", passage.tokens[at].start)
        if (
            self._keys[at] not in _MAY
            or is_the_month
            or _allows(self._words)
            or self._choice.phrasing.is_denied(anchor.tokens[-1])
        ):
            return False
        is_a_guess = is_plain and self._keys[at] != "can" and passage.key(at + 1) in ("have", "be")
        is_needed = "only" in self._keys[passage.sentence(at).start : anchor.at]  # "can enter only with a key"
        if anchor.numeric or is_needed or not {"who", "that"}.isdisjoint(self._keys[at : anchor.at]):
            return anchor.numeric and is_a_guess
        # A bare name such as `enter` may well mean "may enter".
        is_sure = wording(anchor.literal.node).is_glossed or not (_MUST | {"will"}).isdisjoint(self._words)
        return is_a_guess or is_sure or (is_plain and at not in passage.quoted)

    def settles(self, at: int) -> Finding | None:
        """A doubt, a report or a wish, where the formula has a fact."""
        is_carried = not (_DOUBTS | {"may", "possible", "risk", "prob", "chance"}).isdisjoint(self._words)
        if is_carried or not (self._is_a_doubt(at) or self._is_not_now(at)):
            return None
        return assumption(f"The sentence hedges with {self._passage.words(at, at + 1)}, but the formula states a fact.")

    def _is_a_doubt(self, at: int) -> bool:
        passage, key, is_numeric = self._passage, self._keys[at], self._anchor.numeric
        if key in _REPORTS or (key in _WISHES and not is_numeric):
            is_cut_off = 0 < at < passage.quoted.start and key != "claim"
            return is_cut_off or passage.key(at + 1) in _COMPLEMENTS
        if key in ("possible", "unknown"):
            return not is_numeric or at not in passage.quoted
        if key == "whether":
            return "or" not in self._keys[at : passage.sentence(at).stop]
        return key in _DOUBTS or passage.says(at, "rule out")

    def _is_not_now(self, at: int) -> bool:
        anchor = self._anchor
        if (
            anchor.numeric
            or anchor.literal.negated
            or self._is_a_rule
            or at not in self._passage.stretch(anchor.at, BREAKS)
        ):
            return False
        key, following = self._keys[at], self._passage.key(at + 1)
        if at > anchor.at:
            return key in _NOT_NOW_IF_AFTER
        is_done = not {"been", "was", "were"}.isdisjoint(self._words)
        is_to_come = (key in _TO_COME and following == "to") or (is_done and key == "will")
        return is_to_come or (key in _NOT_NOW_IF_BEFORE and not is_auxiliary(following))


def _allows(words: Collection[str]) -> bool:
    """Whether these words say that something may be, as "can" and "refundable" do."""
    return any(root(word) in _POSSIBLE or word.endswith(("able", "ible")) for word in words)


def is_stronger(passage: Passage, anchor: Anchor) -> bool:
    """Whether the text says "must" or "will" where the symbol says only "may"."""
    said = passage.keys[passage.stretch(anchor.at, BREAKS).start : anchor.tokens[-1] + 1]
    is_only_possible = not _MAY.isdisjoint(wording(anchor.literal.node).keys) and not anchor.literal.negated
    return is_only_possible and not _allows(said) and not (_MUST | wordset("will has have need needs")).isdisjoint(said)
