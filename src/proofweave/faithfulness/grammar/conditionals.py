"""The words that make one clause a condition of another: "if", "only if", "unless" and their kin."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from proofweave.faithfulness.grammar.function_words import PREPOSITIONS, RELATIVES, SUBJECT_PRONOUNS
from proofweave.faithfulness.grammar.phrasing import Phrasing
from proofweave.faithfulness.grammar.propositions import Proposition, all_of, denial
from proofweave.faithfulness.grammar.rules import Reading, Rule
from proofweave.faithfulness.grammar.units import units_of
from proofweave.faithfulness.grammar.verbs import main_verb
from proofweave.faithfulness.lexicon import is_light
from proofweave.text.words import BE, wordset

Kind = Literal["if", "only if", "iff", "unless"]


def _table(phrases: Mapping[Kind, str]) -> dict[tuple[str, ...], Kind]:
    return {tuple(phrase.split()): kind for kind, some in phrases.items() for phrase in some.split("|")}


_ALWAYS = _table(
    {
        "iff": "if and only if|when and only when|if , and only if|iff|exactly when|just in case|precisely when",
        "unless": "unless|except if|except when|except where|save where|but not if|but not when",
        "if": "if|whenever|provided that|providing that|as long as|so long as|on condition that|on the condition that"
        "|in the event that|in the event of|in case|assuming|supposing|suppose|as soon as"
        "|it is enough to|it suffices to|it is sufficient to",
    }
)
_AT_THE_START = _table({"unless": "not if|not when"})
# In a story, these tell where and when, and set no condition.
_IN_RULES = _table(
    {
        "iff": "means|is defined as|are defined as",
        "if": "where|wherever|while|once|subject to|every time|each time",
        "only if": "means that|implies|conditional on|conditional upon|contingent on|contingent upon|dependent on",
    }
)
_EXCEPTIONS = _table(
    {"unless": "except|excluding|other than|apart from|save for|save with|but not|with the exception of|until"}
)
_PERIODS = wordset("hour day night week fortnight month quarter year")
_PAST = wordset("was were had got went came did")
_NO_MAIN_CLAUSE = RELATIVES | wordset("and or but nor")


class Operator(NamedTuple):
    start: int
    end: int
    kind: Kind

    def applied(self, reading: Reading, condition: Proposition) -> Reading:
        if self.kind in ("if", "unless"):
            return tuple(rule.given(condition if self.kind == "if" else denial(condition)) for rule in reading)
        needs = tuple(Rule(all_of((rule.condition, rule.result)), condition) for rule in reading)
        return needs if self.kind == "only if" else (*needs, *(rule.given(condition) for rule in reading))


class Conditionals:
    """The operators of a passage, which is read `as_rules` or as facts. Those of a question set no condition."""

    def __init__(self, phrasing: Phrasing, *, as_rules: bool) -> None:
        self._phrasing, self._passage, self._keys = phrasing, phrasing.passage, phrasing.passage.keys
        self._as_rules = as_rules
        self._found: dict[tuple[range, bool], list[Operator]] = {}

    def within(self, tokens: range, *, follows_a_clause: bool = False) -> list[Operator]:
        if (tokens, follows_a_clause) not in self._found:
            found = self._found[tokens, follows_a_clause] = []
            for at in tokens:
                is_free = not found or at >= found[-1].end
                operator = self._at(at, tokens, follows_a_clause or bool(found)) if is_free else None
                if operator and not self._passage.asks(at):
                    found.append(operator)
        return self._found[tokens, follows_a_clause]

    def _at(self, at: int, tokens: range, follows_a_clause: bool) -> Operator | None:
        key, before = self._phrasing.key(at), self._passage.key(at - 1)
        if not key or before in ("even", "as", "-") or (key == "once" and self._is_a_count(at)):
            return None
        if key == "only":
            return None if before == "not" else self._only(at, tokens, follows_a_clause)
        operator = self._listed(_ALWAYS, at) or self._by_context(at, tokens)
        operator = operator or (self._listed(_IN_RULES, at) if self._as_rules else None)
        operator = operator or (self._listed(_AT_THE_START, at) if at == tokens.start else None)
        if operator and operator.kind == "if" and self._follows_only(at, tokens):
            return operator._replace(kind="only if")
        return operator or self._exception(at, tokens, follows_a_clause)

    def _is_a_count(self, at: int) -> bool:
        """Whether it is the "once" of "once daily" or "only once"."""
        following = self._passage.key(at + 1)
        is_a_rate = following in ("a", "an") and self._passage.key(at + 2) in _PERIODS
        return is_a_rate or following in ("per", "every", "each", "only", ".", ",", "") or following.endswith("ly")

    def _listed(self, table: Mapping[tuple[str, ...], Kind], at: int) -> Operator | None:
        phrases = (tuple(self._keys[at : at + length]) for length in (5, 4, 3, 2, 1))
        return next((Operator(at, at + len(phrase), table[phrase]) for phrase in phrases if phrase in table), None)

    def _by_context(self, at: int, tokens: range) -> Operator | None:
        """ "Provided" may be a verb, "when" may tell of the past, and "should" asks unless it opens a sentence."""
        before, following = self._passage.key(at - 1), self._passage.key(at + 1)
        match self._keys[at]:
            case "provided" | "providing":
                opens_a_clause = before in (",", "") or is_light(following)
                is_if = opens_a_clause and before not in BE and following not in PREPOSITIONS
            case "when":
                is_if = self._as_rules or not self._narrates(at, tokens)
            case "should":
                is_if = at == tokens.start and before in ("", ".", ";", ":", "-")
            case _:
                is_if = False
        return Operator(at, at + 1, "if") if is_if else None

    def _narrates(self, at: int, tokens: range) -> bool:
        clause = self._keys[at : tokens.stop]
        is_past = not _PAST.isdisjoint(self._keys[tokens.start : tokens.stop])
        is_past |= any(key.endswith("ed") for key in clause[2:5])
        return is_past and {"is", "are", "has", "have"}.isdisjoint(clause)

    def _only(self, at: int, tokens: range, follows_a_clause: bool) -> Operator | None:
        """In a rule, the "only" of "only for members" is read with the rest of its clause, and is no operator."""
        following = self._passage.key(at + 1)
        inner = self._at(at + 1, tokens, follows_a_clause) if at + 1 in tokens else None
        if inner or following in ("when", "while", "where", "once"):
            return Operator(at, inner.end if inner else at + 2, "only if")
        if at == tokens.start:
            governs = follows_a_clause
        else:
            governs = not self._as_rules and bool(self._phrasing.anchored(range(tokens.start, at)))
        return Operator(at, at + 1, "only if") if governs and following in PREPOSITIONS | {"with"} else None

    def _follows_only(self, at: int, tokens: range) -> bool:
        """ "Only" may stand far ahead of its "if": "You can only return it if ...". That of "only $5" does not."""
        for earlier in reversed(range(tokens.start + 1, at)):
            if self._phrasing.key(earlier) == "only" and self._keys[earlier - 1] != "not":
                return earlier + 1 not in self._phrasing.taken
        return False

    def _exception(self, at: int, tokens: range, follows_a_clause: bool) -> Operator | None:
        """ "Except" after the verb governs the whole clause. Before it, it is a word of the subject."""
        operator, phrasing = self._listed(_EXCEPTIONS, at), self._phrasing
        if operator is None or self._excepts_nothing(operator):
            return None
        before, after = range(tokens.start, at), range(operator.end, tokens.stop)
        if not before:
            return operator if follows_a_clause or "," in self._keys[at : tokens.stop] else None
        if not (self._as_rules or phrasing.anchored(before)):
            return None
        has_verb_after = main_verb(phrasing, after) is not None or len(phrasing.anchored(after)) > 1
        return None if main_verb(phrasing, before) is None and has_verb_after else operator

    def _excepts_nothing(self, operator: Operator) -> bool:
        """As "but not" in "red but not big" does, and an "until" that gives a date of the formula."""
        at = operator.start
        if self._keys[at] == "but":
            return self._passage.key(operator.end) not in PREPOSITIONS
        is_dated = any(anchor.numeric and anchor.at >= at for anchor in self._phrasing.anchors)
        return self._keys[at] == "until" and (is_dated or (at in self._passage.quoted and not self._as_rules))

    def marked_main_clause(self, operator: Operator, tokens: range) -> int | None:
        """Where the main clause starts after a leading condition, if "then" or a comma shows it."""
        phrasing, rest = self._phrasing, range(operator.end, tokens.stop)
        if then := next((at for at in rest if phrasing.key(at) == "then"), None):
            return then
        commas = [
            at for at in rest if phrasing.key(at) in (",", ":") and self._passage.key(at + 1) not in _NO_MAIN_CLAUSE
        ]
        for at, following in pairwise(commas):
            between, after = range(at, following), range(following, tokens.stop)
            ends_a_list = not {"and", "or"}.isdisjoint(self._keys[at:following]) and not self.within(between)
            if not (ends_a_list and (main_verb(phrasing, after) is not None or phrasing.anchored(after))):
                return at
        return commas[-1] if commas else None

    def main_clauses(self, operator: Operator, tokens: range) -> list[int]:
        """Where the main clause may start after a leading condition."""
        if (start := self.marked_main_clause(operator, tokens)) is not None:
            return [start]
        subjects = SUBJECT_PRONOUNS | {"the", "a", "an"}
        later = range(operator.end + 2, tokens.stop)
        starts = [at for at in later if self._keys[at] in subjects and not is_light(self._keys[at - 1])]
        return (starts or list(self._later_anchors(range(operator.end, tokens.stop))))[:4] or [tokens.stop]

    def _later_anchors(self, tokens: range) -> Iterator[int]:
        units = [unit for unit in units_of(self._phrasing, tokens) if unit.anchor and not unit.link]
        for unit in units[1:]:
            yield min([*self._phrasing.negations_in(range(unit.first - 3, unit.first)), unit.first])
