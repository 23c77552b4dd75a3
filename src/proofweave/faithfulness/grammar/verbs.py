"""The main verb of a clause, and what kind of thing its predicate says."""

from collections.abc import Callable, Sequence

from proofweave.faithfulness.grammar.function_words import (
    LINKS,
    NARROWING,
    PREPOSITIONS,
    RELATIVES,
    SUBJECT_PRONOUNS,
    is_auxiliary,
)
from proofweave.faithfulness.grammar.phrasing import Phrasing, Unit
from proofweave.faithfulness.lexicon import is_light, is_plural, stems
from proofweave.text.words import is_negation, stem, wordset

# Predicates that only say that their subject is there: "a fee applies to late returns" is about the fee.
THERE_IS = stems(
    "apply available offered granted awarded payable due required needed necessary mandatory essential precondition "
    "prerequisite condition requirement caused explained waived"
)
# These do so in "a refund is given to members", and not in "members are given a refund".
MAY_BE_THERE = stems(
    "given allowed permitted prohibited forbidden banned contraindicated paid charged provided attached shown "
    "submitted obtained made issued added present found possible open sign symptom go recommended"
)
_RULES_OUT = stems("prohibited forbidden banned contraindicated waived refused")
_COMMON_VERBS = stems("get receive pay qualify need require apply earn cost cause cover become count take go pass owe")
_BEFORE_A_NOUN = PREPOSITIONS | wordset("the a an his her its their your our my no any each every with without and or")
_BEFORE_A_SUBJECT = wordset(", . ; : - then if when unless") | {""}


def main_verb(phrasing: Phrasing, tokens: range) -> int | None:
    """The first verb that is no relative clause's: the word after "we", an auxiliary, or one of a few common verbs."""
    passage = phrasing.passage
    for at in tokens:
        if is_auxiliary(passage.keys[at]):
            break
        if passage.keys[at] in SUBJECT_PRONOUNS - {"it"} and passage.key(at - 1) in _BEFORE_A_SUBJECT:
            return at + 1 if at + 1 in tokens else None
    auxiliary = _first_outside_relatives(phrasing, tokens, lambda at: _is_a_helper(phrasing, at))
    if auxiliary is not None:
        return auxiliary
    return _first_outside_relatives(phrasing, tokens, lambda at: at > tokens.start and _is_a_common_verb(phrasing, at))


def _is_a_helper(phrasing: Phrasing, at: int) -> bool:
    """Whether it is an auxiliary, and not the noun of "a will"."""
    return is_auxiliary(phrasing.key(at)) and phrasing.passage.key(at - 1) not in ("a", "the", "your", "their")


def _is_a_common_verb(phrasing: Phrasing, at: int) -> bool:
    passage = phrasing.passage
    key, before = passage.keys[at], passage.key(at - 1)
    if stem(key) not in _COMMON_VERBS or key.endswith(("ed", "ing", "paid", "en", "age")):
        return False
    agrees = (key.endswith("s") and not key.endswith("ss")) or is_plural(before) or is_light(before)
    is_in_a_compound = not agrees and passage.key(at - 2) in _BEFORE_A_NOUN  # "a parking pass"
    return not (before in _BEFORE_A_NOUN or before.endswith("'s") or is_in_a_compound)


def _first_outside_relatives(phrasing: Phrasing, tokens: range, is_verb: Callable[[int], bool]) -> int | None:
    passage = phrasing.passage
    in_relative = awaits_its_verb = False
    for at in tokens:
        key, before = passage.keys[at], passage.key(at - 1)
        if key in RELATIVES and (at > tokens.start or key in ("whoever", "whatever")):
            following = passage.key(at + 2 if is_negation(passage.key(at + 1)) else at + 1)
            in_relative, awaits_its_verb = True, key == "whose" or is_auxiliary(following) or is_light(following)
        elif is_verb(at):
            goes_on = in_relative and (before in LINKS or before in RELATIVES) and not _closes_an_aside(phrasing, at)
            if not (awaits_its_verb or goes_on or before in ("to", "not") or is_auxiliary(before)):
                return at
            awaits_its_verb = False
        elif is_auxiliary(key) or (before in RELATIVES - {"whose"} and not is_negation(key)):
            awaits_its_verb = False
    return None


def _closes_an_aside(phrasing: Phrasing, at: int) -> bool:
    keys = phrasing.passage.keys
    return keys[at - 1] == "," and {"and", "or"}.isdisjoint(keys[at : phrasing.passage.sentence(at).stop])


def predicate_stems(phrasing: Phrasing, verb: int, tokens: range) -> set[str]:
    """Those of the predicate's words, up to its first preposition."""
    found = set()
    for key in phrasing.passage.keys[verb : tokens.stop]:
        if key in PREPOSITIONS or key in NARROWING or key in LINKS:
            break
        if not is_light(key) or stem(key) in MAY_BE_THERE:
            found.add(stem(key))
    return found


def is_predicate_denied(phrasing: Phrasing, verb: int, tokens: range) -> bool:
    """Whether it is like "is not allowed" or "is banned"."""
    near = phrasing.negations_in(range(verb, verb + 3))
    is_negated = any(phrasing.passage.keys[at] not in ("no", "without") for at in near)
    return is_negated == _RULES_OUT.isdisjoint(predicate_stems(phrasing, verb, tokens))


def fronted_negation(phrasing: Phrasing, before_verb: range, subject: Sequence[Unit]) -> int | None:
    """The negation that opens "No reptile has fur", and so denies the predicate. That of "no more than" does not."""
    passage = phrasing.passage
    for at in phrasing.negations_in(before_verb)[:1]:
        opens = any(one.subject and one.at == at for one in passage.negations)
        opens |= passage.keys[at] == "no" and not any(unit.first < at for unit in subject)
        is_of_a_bound = at + 1 in passage.cued and any(unit.is_numeric and unit.first == at + 1 for unit in subject)
        if opens and not is_of_a_bound and NARROWING.isdisjoint(passage.keys[max(before_verb.start, at - 3) : at]):
            return at
    return None
