"""Where "and" or a comma joins two whole clauses: "children pay $5 and adults pay $9"."""

from collections.abc import Iterator

from proofweave.faithfulness.grammar.conditionals import Conditionals
from proofweave.faithfulness.grammar.function_words import RELATIVES, SUBJECT_PRONOUNS, is_auxiliary
from proofweave.faithfulness.grammar.phrasing import Phrasing
from proofweave.faithfulness.grammar.verbs import main_verb
from proofweave.text.words import wordset

_SAME_SUBJECT = SUBJECT_PRONOUNS | wordset("your his her their its")


class Coordination:
    def __init__(self, phrasing: Phrasing, conditionals: Conditionals) -> None:
        self._phrasing, self._conditionals, self._keys = phrasing, conditionals, phrasing.passage.keys

    def cuts(self, tokens: range) -> Iterator[int]:
        for at in tokens[1:-1]:
            joins = self._phrasing.key(at) in ("and", ",", "while") and self._keys[at + 1] not in ("and", "or")
            if (
                joins
                and not self._phrasing.is_denied(at)
                and self._are_two(range(tokens.start, at), range(at + 1, tokens.stop))
            ):
                yield at

    def may_go_on(self, cut: int, tokens: range) -> bool:
        """Whether what follows may also belong to the clause before: "members pay less and their guests go free"."""
        refers_back = self._keys[cut + 1] in _SAME_SUBJECT | {"the"}
        return refers_back or bool(self._conditionals.within(range(tokens.start, cut)))

    def _are_two(self, left: range, right: range) -> bool:
        conditionals, keys = self._conditionals, self._keys
        ours, theirs = conditionals.within(left), conditionals.within(right)
        leads = bool(theirs) and theirs[0].start == right.start
        if ours and theirs and leads:  # "if A, B, and if C, D"
            return ours[0].start == left.start and conditionals.marked_main_clause(ours[0], left) is not None
        if ours and theirs:  # "B if A, and D if C"
            return ours[0].start > left.start and ours[-1].kind == theirs[0].kind
        own = range(right.start, theirs[0].start if theirs else right.stop)
        has_verb = main_verb(self._phrasing, own) not in (None, right.start)
        if ours:  # "B if A, and the D is free". With no comma, that would be a further condition.
            is_set_off = (
                keys[left.stop - 1 : left.stop + 1] == [",", "and"] and "," not in keys[ours[-1].end : left.stop - 1]
            )
            return ours[0].start > left.start and is_set_off and has_verb and keys[right.start] not in _SAME_SUBJECT
        if is_auxiliary(keys[right.start]) or keys[right.start] in RELATIVES or not self._is_complete(left, has_verb):
            return False
        if leads:
            return conditionals.marked_main_clause(theirs[0], right) is not None
        verb = main_verb(self._phrasing, left)
        ends_in_a_relative = not RELATIVES.isdisjoint(keys[left.start if verb is None else verb : left.stop])
        return self._is_parallel(left, right) or (has_verb and not ends_in_a_relative)

    def _is_complete(self, left: range, is_followed_by_a_verb: bool) -> bool:
        ends_in_a_number = any(m.stop == left.stop and not m.optional for m in self._phrasing.passage.all_mentions)
        is_followed_by_a_clause = self._keys[left.stop] == "and" and is_followed_by_a_verb
        return main_verb(self._phrasing, left) is not None or (ends_in_a_number and is_followed_by_a_clause)

    def _is_parallel(self, left: range, right: range) -> bool:
        """Whether the second leaves out its verb: "the fee is $5 for children and $9 for adults"."""
        passage = self._phrasing.passage
        amounts = [mention for mention in passage.all_mentions if not mention.optional]
        opening = [mention for mention in amounts if mention.start in right[:3]]
        has_amounts = any(mention.start in left for mention in amounts) and bool(opening)
        has_a_case = any(self._keys[at] in ("for", "in", "on", "to") for at in right)
        return has_amounts and has_a_case and not any(mention in passage.bounds for mention in opening)
