"""The ways to read a passage as logic, given where the formula's atoms stand in it.

It is a shallow grammar, of the words that join clauses. Where English is ambiguous it gives each reading.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise, product
from typing import Literal, NamedTuple

from proofweave.faithfulness import clauses, groups
from proofweave.faithfulness.clauses import Reading, Rule, is_auxiliary, main_verb
from proofweave.faithfulness.lexicon import is_light, is_plural
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.phrases import PREPOSITIONS, RELATIVES, Phrasing
from proofweave.faithfulness.propositions import TRUE, Proposition, all_of, any_of, denial
from proofweave.text.lines import BULLET, lines_of
from proofweave.text.words import BE, stem, wordset

MAX_READINGS = 96
Kind = Literal["if", "only if", "iff", "unless"]

_CONDITIONALS: dict[Kind, str] = {
    "iff": "if and only if, when and only when, if , and only if, iff, exactly when, just in case, precisely when",
    "unless": "unless, except if, except when, except where, save where, but not if, but not when, not if, not when",
    "if": "if, whenever, provided that, providing that, as long as, so long as, on condition that, on the condition that, "
    "in the event that, in the event of, in case, assuming, supposing, suppose, as soon as",
}
_IN_RULES: dict[Kind, str] = {
    "iff": "means, is defined as, are defined as",
    "if": "where, wherever, while, once, subject to, conditional on, contingent on, every time, each time",
}
_EXCEPTING = "except, excluding, other than, apart from, save for, but not, with the exception of, until"
_APART = wordset("; but although though however whereas because since so therefore thus hence yet otherwise")
_EXEMPTING = frozenset(map(stem, wordset("exempt excluded excepted exception waived suspended")))
_ANAPHORS = wordset("this that these it they such")
_DEFINITE = wordset("you he she they it we your his her their its the")
_PAST = wordset("was were had got went came did")


def _phrases(table: str) -> list[tuple[str, ...]]:
    return [tuple(phrase.split()) for phrase in table.replace(" , ", " \0 ").split(", ")]


_OPERATORS = [
    (tuple("," if word == "\0" else word for word in phrase), kind, table is _IN_RULES)
    for table in (_CONDITIONALS, _IN_RULES)
    for kind, phrases in table.items()
    for phrase in _phrases(phrases)
]
_EXCEPTIONS = _phrases(_EXCEPTING)


class Operator(NamedTuple):
    start: int
    end: int
    kind: Kind


class Grammar:
    """With `as_rules` a clause is read as a rule about its subject, and otherwise as facts.

    With `defeasible`, an exception that the formula has no words for is passed over, since a default allows for it.
    """

    def __init__(self, phrasing: Phrasing, *, as_rules: bool, defeasible: bool = False) -> None:
        self._phrasing, self._passage, self._keys = phrasing, phrasing.passage, phrasing.passage.keys
        self._as_rules, self._defeasible = as_rules, defeasible
        self._clauses: dict[range, list[Reading]] = {}
        self.conditions: list[range] = []  # the stretches that an operator makes a condition

    def readings(self) -> list[Proposition]:
        sentences = self._passage.sentences
        found: list[Reading] = []
        if items := items_of(self._passage):
            lead = next(sentence for sentence in reversed(sentences) if sentence.stop <= items[0].start)
            found += self._listed(lead, items)
            if governs(self._keys[lead.start : lead.stop]):
                sentences = []
        if sentences:
            found += self._in_sequence([part for sentence in sentences for part in self._parts(sentence)])
        return list(dict.fromkeys(all_of(rule.proposition for rule in reading) for reading in found))

    def _parts(self, sentence: range) -> Iterator[range]:
        """The stretches that each say something of their own."""
        start, inside = sentence.start, {at for one in self._operators(sentence) for at in range(one.start, one.end)}
        for at in sentence:
            key = self._phrasing.key(at)
            if self._is_otherwise(at) and (key != "otherwise" or self._passage.key(at + 1) in ("", ".", ";")):
                cut = next((n for n in reversed(range(start + 1, at)) if self._keys[n] in ("and", ",", "or")), start)
                yield range(start, cut)
                start = cut
            elif key in _APART and at > start and at not in inside and self._ends_a_part(range(start, at), sentence):
                yield range(start, at)
                start = at
        yield range(start, sentence.stop)

    def _is_otherwise(self, at: int) -> bool:
        """Whether it speaks of the cases that are left: "for everyone else", "all others", "heavier ones"."""
        key, before, following = self._phrasing.key(at), self._passage.key(at - 1), self._passage.key(at + 1)
        if key == "else":
            return before not in ("nothing", "nobody", "one") and "than" not in self._keys[max(0, at - 3) : at]
        is_the_rest = (key.endswith("er") and following in ("one", "ones")) or (before, key) in (
            ("all", "other"),
            ("all", "others"),
        )
        return key == "otherwise" or (is_the_rest and self._as_rules and bool(self._phrasing.anchored(range(at))))

    def _ends_a_part(self, before: range, sentence: range) -> bool:
        key, following = self._keys[before.stop], self._passage.key(before.stop + 1)
        if (
            key in ("since", "so", "yet")
            and self._keys[before.stop - 1] != ","
            and following not in _ANAPHORS | {"he", "she"}
        ):
            return False
        if key != "but" or self._keys[before.stop - 1] == "," or not self._as_rules:
            return True
        return main_verb(self._phrasing, before) is not None and not self._operators(before)

    def _in_sequence(self, parts: Sequence[range]) -> list[Reading]:
        found: list[Reading] = [()]
        for part in parts:
            tokens = self._trimmed(part)
            has_anchors = bool(self._phrasing.anchored(tokens))
            if not tokens:
                continue
            if found != [()] and (operator := self._qualifies(tokens)):
                found = self._qualified(found, operator, range(operator.end, tokens.stop))
            elif any(map(self._is_otherwise, part)):
                found = [new for old in found for new in self._otherwise(old, tokens)]
            elif (
                has_anchors
                or self._operators(tokens)
                or any(map(self._is_otherwise, range(part.stop, len(self._keys))))
            ):
                found = _together(found, self._clause(tokens))
            found = found[:MAX_READINGS]
        return found

    def _qualified(self, earlier: list[Reading], operator: Operator, tokens: range) -> list[Reading]:
        """Unlike an "unless", an exception in words of its own also says that the result fails there."""
        found = self._conditioned(earlier, operator, tokens)
        if operator.kind != "unless" or self._keys[operator.start] == "unless" or not self._phrasing.anchored(tokens):
            return found
        exception = self._condition(self._trimmed(tokens), is_exception=True)[-1]
        return [(*reading, *(Rule(exception, denial(rule.result)) for rule in reading[-1:])) for reading in found]

    def _trimmed(self, tokens: range) -> range:
        start, stop = tokens.start, tokens.stop
        start += 3 if len(tokens) > 3 and self._keys[start : start + 3 : 2] == ["[", "]"] else 0  # a tag, as "[4]"
        edges = {*_APART, ",", ".", "!", "-", "*", "•", "and", "then", ":"}
        while start < stop and self._phrasing.key(start) in edges:
            start += 1
        while start < stop and self._keys[stop - 1] in edges - _APART | {";"}:
            stop -= 1
        return range(start, stop)

    def _qualifies(self, tokens: range) -> Operator | None:
        """The operator of a part that only narrows the one before: "but only if ...", "This does not apply to ..."."""
        keys, phrasing = self._keys, self._phrasing
        operators = self._operators(tokens, after_a_clause=True)
        if operators and operators[0].start == tokens.start and self._main_after(operators[0], tokens) is None:
            return (
                operators[0]
                if operators[0].kind != "if"
                or keys[tokens.start] != "if"
                or not self._as_rules
                or len(phrasing.anchored(tokens)) < 2
                else None
            )
        if keys[tokens.start] == "not" and self._passage.key(tokens.start + 1) in PREPOSITIONS:
            return Operator(tokens.start, tokens.start + 1, "unless")
        for at in tokens:
            is_lifted = stem(keys[at]) in ("apply", "extend") and at - 1 in phrasing.negations
            if (is_lifted or stem(keys[at]) in _EXEMPTING) and not phrasing.anchored(range(at, at + 1)):
                if keys[tokens.start] in _ANAPHORS and not phrasing.anchored(range(tokens.start, at)):
                    rest = next((one.end for one in operators if one.start > at), at + 1)
                    return Operator(tokens.start, rest, "unless")
        return None

    def _otherwise(self, earlier: Reading, tokens: range) -> Iterator[Reading]:
        """ "Otherwise" holds where no earlier condition does. With nothing of its own, it denies the last result."""
        rest = denial(any_of(rule.condition for rule in earlier)) if earlier else self._phrasing.leftover(tokens).atom
        if not self._phrasing.anchored(tokens):
            yield (*earlier, *(Rule(rest, denial(rule.result)) for rule in earlier[-1:]))
            return
        operators = self._operators(tokens)
        own = self._clause(tokens) if operators else self._main(tokens)
        own += [] if operators else [(Rule(TRUE, fact),) for fact in clauses.facts(self._phrasing, tokens)]
        yield from ((*earlier, *(rule.given(rest) for rule in reading)) for reading in own)

    def _operators(self, tokens: range, *, after_a_clause: bool = False) -> list[Operator]:
        found: list[Operator] = []
        for at in tokens:
            if found and at < found[-1].end:
                continue
            operator = self._operator_at(at, tokens, after_a_clause or bool(found))
            if operator and not self._passage.asks(at):
                found.append(operator)
        return found

    def _operator_at(self, at: int, tokens: range, after_a_clause: bool) -> Operator | None:
        keys, phrasing = self._keys, self._phrasing
        key, before, following = phrasing.key(at), self._passage.key(at - 1), self._passage.key(at + 1)
        if not key or before in ("even", "as", "-"):
            return None
        if key == "only" and before != "not":
            inner = self._operator_at(at + 1, tokens, after_a_clause) if at + 1 in tokens else None
            if inner or following in ("when", "while", "where", "once"):
                return Operator(at, inner.end if inner else at + 2, "only if")
            has_main = bool(phrasing.anchored(range(tokens.start, at))) or (after_a_clause and at == tokens.start)
            is_a_phrase = following in PREPOSITIONS | {"with"}
            return (
                Operator(at, at + 1, "only if")
                if is_a_phrase and has_main and (at == tokens.start or not self._as_rules)
                else None
            )
        for phrase, kind, in_rules in _OPERATORS:
            if phrase[0] == key and tuple(keys[at : at + len(phrase)]) == phrase and (self._as_rules or not in_rules):
                if phrase[0] != "not" or at == tokens.start:
                    return Operator(at, at + len(phrase), self._floated(at, tokens) if kind == "if" else kind)
        is_provided = (
            key in ("provided", "providing") and before not in BE and (before in (",", "") or is_light(following))
        )
        if (is_provided and following not in PREPOSITIONS) or (key == "when" and not self._narrates(at, tokens)):
            return Operator(at, at + 1, self._floated(at, tokens))
        if key == "should" and at == tokens.start and "," in keys[at : tokens.stop]:
            return Operator(at, at + 1, "if")
        return self._exception_at(at, tokens, after_a_clause)

    def _floated(self, at: int, tokens: range) -> Kind:
        """ "Only" may stand far ahead of its "if": "You can only return it if ..."."""
        for earlier in reversed(range(tokens.start + 1, at)):
            if self._phrasing.key(earlier) == "only" and self._keys[earlier - 1] != "not":
                return "if" if earlier + 1 in self._phrasing.taken else "only if"
        return "if"

    def _narrates(self, at: int, tokens: range) -> bool:
        """Whether "when" tells of the past, and so sets no condition."""
        keys = self._keys[at : tokens.stop]
        is_past = not _PAST.isdisjoint(self._keys[tokens.start : tokens.stop]) or any(
            key.endswith("ed") for key in keys[2:5]
        )
        return not self._as_rules and is_past and {"is", "are", "has", "have"}.isdisjoint(keys)

    def _exception_at(self, at: int, tokens: range, after_a_clause: bool) -> Operator | None:
        """ "Except" after the verb governs the whole clause. Before it, it is a word of the subject."""
        phrase = next((one for one in _EXCEPTIONS if tuple(self._keys[at : at + len(one)]) == one), None)
        if phrase is None:
            return None
        phrasing, before, after = self._phrasing, range(tokens.start, at), range(at + len(phrase), tokens.stop)
        if phrase == ("but", "not") and self._passage.key(after.start) not in PREPOSITIONS:
            return None
        if phrase == ("until",) and (
            any(one.numeric and one.at >= at for one in phrasing.anchors)
            or (at in self._passage.quoted and not self._as_rules)
        ):
            return None
        if not before or (not phrasing.anchored(before) and not self._as_rules):
            return (
                Operator(at, after.start, "unless")
                if not before and (after_a_clause or "," in self._keys[at : tokens.stop])
                else None
            )
        in_subject = main_verb(phrasing, before) is None and (
            main_verb(phrasing, after) is not None or len(phrasing.anchored(after)) > 1
        )
        return None if in_subject else Operator(at, after.start, "unless")

    def _clause(self, tokens: range) -> list[Reading]:
        tokens = self._trimmed(tokens)
        if tokens not in self._clauses:
            self._clauses[tokens] = []
            cuts = list(islice(self._cuts(tokens), 4))
            found = self._whole(tokens) if all(self._may_go_on(cut, tokens) for cut in cuts) else []
            for cut in cuts:
                found += _together(self._clause(range(tokens.start, cut)), self._clause(range(cut + 1, tokens.stop)))
            self._clauses[tokens] = found[:MAX_READINGS]
        return self._clauses[tokens]

    def _may_go_on(self, cut: int, tokens: range) -> bool:
        """Whether what follows may also belong to the clause before: "members pay less and their guests go free"."""
        return self._keys[cut + 1] in _DEFINITE or bool(self._operators(range(tokens.start, cut)))

    def _whole(self, tokens: range, *, is_conditional: bool = False) -> list[Reading]:
        operators = [one for one in self._operators(tokens) if not self._continues(one, tokens)]
        if not operators:
            return self._main(tokens, is_conditional=is_conditional)
        if operators[0].start == tokens.start:
            found = []
            for start in self._main_starts(operators[0], tokens):
                main = self._trimmed(range(start, tokens.stop))
                readings = self._whole(main, is_conditional=True) if main else []
                found += self._conditioned(readings, operators[0], range(operators[0].end, start))
            return found[:MAX_READINGS]
        last = operators[-1]
        main = self._whole(self._trimmed(range(tokens.start, last.start)), is_conditional=True)
        return self._conditioned(main, last, range(last.end, tokens.stop))

    def _continues(self, operator: Operator, tokens: range) -> bool:
        """Whether it only repeats the one before: "if A or if B"."""
        is_linked = operator.start > tokens.start and self._keys[operator.start - 1] in ("and", "or")
        return is_linked and operator.kind == "if" and bool(self._operators(range(tokens.start, operator.start)))

    def _main(self, tokens: range, *, is_conditional: bool = False) -> list[Reading]:
        if not tokens:
            return [()]
        if self._as_rules or self._is_generic(tokens):
            return clauses.rules(self._phrasing, tokens, is_conditional=is_conditional)
        return [(Rule(TRUE, fact),) for fact in clauses.facts(self._phrasing, tokens)]

    def _is_generic(self, tokens: range) -> bool:
        """Whether it is about "those who", and so no fact about anyone."""
        for at in tokens[1:]:
            noun = self._keys[at - 1]
            is_anyone = (
                is_plural(noun)
                or noun in ("anyone", "everyone")
                or self._passage.key(at - 2) in ("any", "every", "each")
            )
            if self._keys[at] in ("who", "whose") and is_anyone and not self._passage.asks(at):
                named = [one for one in self._phrasing.anchors if not one.numeric and one.literal.node.op == "name"]
                return any(one.at > at for one in named)
        return False

    def _main_after(self, operator: Operator, tokens: range) -> int | None:
        """Where the main clause starts after a leading condition, if "then" or a comma shows it."""
        keys, rest = self._keys, range(operator.end, tokens.stop)
        if then := next((at for at in rest if self._phrasing.key(at) == "then"), None):
            return then
        commas = [at for at in rest if self._phrasing.key(at) in (",", ":")]
        openers = [at for at in commas if self._passage.key(at + 1) not in {"and", "or", "but", "nor", *RELATIVES}]
        for at, following in zip(openers, [*openers[1:], None], strict=False):
            is_an_item = (
                following is not None
                and not {"and", "or"}.isdisjoint(keys[at:following])
                and not self._operators(range(at, following))
            )
            if not is_an_item or (
                main_verb(self._phrasing, range(following or at, tokens.stop)) is None
                and not self._phrasing.anchored(range(following or at, tokens.stop))
            ):
                return at
        return None

    def _main_starts(self, operator: Operator, tokens: range) -> list[int]:
        if (start := self._main_after(operator, tokens)) is not None:
            return [start]
        subjects = wordset("the he she it they you we a an")
        starts = [
            at
            for at in range(operator.end + 2, tokens.stop)
            if self._keys[at] in subjects and not is_light(self._keys[at - 1])
        ]
        heads = [
            unit.first
            for unit in self._phrasing.units(range(operator.end, tokens.stop))
            if not unit.link and unit.anchor
        ]
        return (starts or [self._before_negation(at) for at in heads[1:]])[:4] or [tokens.stop]

    def _before_negation(self, at: int) -> int:
        return min(
            (start for start, scope in self._phrasing.negations.items() if at in scope and at - start <= 3), default=at
        )

    def _conditioned(self, readings: Iterable[Reading], operator: Operator, tokens: range) -> list[Reading]:
        tokens = self._trimmed(tokens)
        self.conditions.append(range(operator.start, max(operator.end, tokens.stop)))
        if operator.kind == "unless" and self._defeasible and not self._phrasing.anchored(tokens):
            return list(readings)
        conditions = self._condition(tokens, is_exception=operator.kind == "unless")
        pairs = islice(product(readings, conditions), MAX_READINGS)
        return [_under(reading, operator.kind, condition) for reading, condition in pairs]

    def _condition(self, tokens: range, *, is_exception: bool = False) -> list[Proposition]:
        phrasing = self._phrasing
        found = clauses.facts(phrasing, tokens, "condition")
        if is_exception and main_verb(phrasing, tokens) is None:  # "except interns and contractors"
            negations = [at for at in phrasing.negations if at in tokens]
            found += groups.readings(phrasing, phrasing.units(tokens, "condition"), negations, either="and")
        if found == [TRUE] and (phrasing.is_foreign(tokens) or (is_exception and tokens)):
            return [phrasing.leftover(tokens).atom]
        return found

    def _cuts(self, tokens: range) -> Iterator[int]:
        """Where a clause may be two: "children pay $5 and adults pay $9"."""
        phrasing = self._phrasing
        for at in tokens[1:-1]:
            key = phrasing.key(at)
            if key not in ("and", ",", "while") or self._keys[at + 1] in ("and", "or"):
                continue
            left, right = range(tokens.start, at), range(at + 1, tokens.stop)
            if self._are_two(left, right) and not any(at in scope for scope in phrasing.negations.values()):
                yield at

    def _are_two(self, left: range, right: range) -> bool:
        phrasing, keys = self._phrasing, self._keys
        ours, theirs = self._operators(left), self._operators(right)
        has_subject = not (is_auxiliary(keys[right.start]) or keys[right.start] in RELATIVES)
        body = range(right.start, theirs[0].start if theirs else right.stop)
        has_verb = main_verb(phrasing, body) not in (None, right.start)
        if ours and theirs:
            if theirs[0].start == right.start:
                return ours[0].start == left.start and self._main_after(ours[0], left) is not None
            return ours[-1].kind == theirs[0].kind and ours[0].start > left.start
        if ours:
            is_set_off = (
                keys[right.start - 2 : right.start] == [",", "and"] and "," not in keys[ours[-1].end : left.stop - 1]
            )
            is_new = keys[right.start] not in _DEFINITE - {"the"}
            return ours[0].start > left.start and is_set_off and has_verb and is_new
        amounts = [m for m in self._passage.all_mentions if not m.optional]
        is_parallel = any(m.start in left for m in amounts) and any(
            right.start <= m.start <= right.start + 2 for m in amounts
        )
        is_complete = main_verb(phrasing, left) is not None or (
            keys[left.stop] == "and" and any(m.stop == left.stop for m in amounts) and has_verb
        )
        is_parallel = (
            is_parallel
            and any(keys[at] in ("for", "in", "on", "to") for at in right)
            and not any(m in self._passage.bounds for m in amounts if m.start <= right.start + 2 and m.start in right)
        )
        is_a_rule = bool(theirs) and theirs[0].start == right.start and self._main_after(theirs[0], right) is not None
        follows_relative = any(key in RELATIVES for key in keys[(main_verb(phrasing, left) or left.start) : left.stop])
        return is_complete and has_subject and (is_parallel or (has_verb and not follows_relative) or is_a_rule)

    def _listed(self, lead: range, items: Sequence[range]) -> list[Reading]:
        """A lead-in, with its items as its conditions or as what it demands."""
        keys, phrasing = self._keys[lead.start : lead.stop], self._phrasing
        operators = self._operators(lead)
        main = self._trimmed(range(lead.start, operators[-1].start if operators else lead.stop))
        readings = self._whole(main, is_conditional=True)
        ways = [self._condition(self._trimmed(item)) for item in items]
        joined = [join(way) for join in self._joins(keys, items) for way in islice(product(*ways), 4)]
        if operators:
            shared = self._trimmed(range(operators[-1].end, lead.stop))
            extra = self._condition(shared)[0] if phrasing.anchored(shared) else TRUE
            if any(at in shared for at in phrasing.negations) and extra == TRUE:
                joined = [denial(any_of(way)) for way in islice(product(*ways), 4)]
            return [
                _under(one, operators[-1].kind, all_of((extra, condition))) for one in readings for condition in joined
            ]
        demands = [
            (Rule(all_of(map(_if_anchored, one)), items_hold),)
            for one in self._demanding(main)
            for items_hold in joined
        ]
        if not _DEMANDS.isdisjoint(keys):
            return demands
        found = [_under(one, "if", condition) for one in readings for condition in joined]
        return found if governs(keys) else found + demands

    def _demanding(self, main: range) -> list[list[Proposition]]:
        """In "To qualify, you must:", whatever the formula has words for is the condition."""
        units = [unit for unit in self._phrasing.units(main) if unit.anchor]
        return [[unit.atom for unit in units]]

    def _joins(
        self, lead: Sequence[str], items: Sequence[range]
    ) -> list[Callable[[Iterable[Proposition]], Proposition]]:
        ends = {self._keys[at] for item in items for at in (item.stop - 1, min(item.start + 1, item.stop - 1))}
        if "or" in ends or not {"any", "either", "one"}.isdisjoint(lead):
            return [any_of]
        if "and" in ends or not {"all", "both", "each", "every"}.isdisjoint(lead):
            return [all_of]
        return [all_of, any_of]


_DEMANDS = wordset("must need needs require requires required requirements")


def _if_anchored(one: Proposition) -> Proposition:
    return one


def items_of(passage: Passage) -> list[range]:
    """The tokens of each item, without its mark, if the passage is a lead-in and its list."""
    starts, items = [token.start for token in passage.tokens], list[range]()
    for line in lines_of(passage.text)[1:]:
        stop = bisect_left(starts, line.end)
        if mark := BULLET.match(line.text):
            items.append(range(bisect_left(starts, line.start + mark.end()), stop))
        elif items and line.indent:
            items[-1] = range(items[-1].start, stop)
    has_lead_in = bool(items) and not BULLET.match(passage.text) and passage.sentences[0].stop <= items[0].start
    return [item for item in items if item] if has_lead_in else []


def governs(lead: Sequence[str]) -> bool:
    """Whether a lead-in makes conditions of its items or denies them, so that no item is a fact."""
    pairs = set(pairwise(lead))
    counts = any((word, "of") in pairs for word in ("any", "all", "one", "both", "either", "none"))
    denies = any(key in ("not", "never", "cannot", "excluded", "exclusions") or key.endswith("n't") for key in lead)
    return counts or denies or not {"if", "unless", "when", "where", "provided", "except"}.isdisjoint(lead)


def _under(reading: Reading, kind: Kind, condition: Proposition) -> Reading:
    if kind in ("if", "unless"):
        return tuple(rule.given(condition if kind == "if" else denial(condition)) for rule in reading)
    needs = tuple(Rule(all_of((rule.condition, rule.result)), condition) for rule in reading)
    return needs if kind == "only if" else (*needs, *_under(reading, "if", condition))


def _together(first: Sequence[Reading], second: Sequence[Reading]) -> list[Reading]:
    return [(*one, *other) for one, other in islice(product(first, second or [()]), MAX_READINGS)]
