"""The ways to read whole sentences, each as one proposition."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

from proofweave.faithfulness.grammar import lists
from proofweave.faithfulness.grammar.conditionals import Conditionals, Operator
from proofweave.faithfulness.grammar.coordination import Coordination
from proofweave.faithfulness.grammar.facts import conditions, facts
from proofweave.faithfulness.grammar.function_words import PREPOSITIONS, SUBJECT_PRONOUNS
from proofweave.faithfulness.grammar.phrasing import Phrasing
from proofweave.faithfulness.grammar.propositions import TRUE, Proposition, all_of, any_of, denial
from proofweave.faithfulness.grammar.rules import Reading, Rule, rules
from proofweave.faithfulness.grammar.verbs import main_verb
from proofweave.faithfulness.lexicon import is_plural, stems
from proofweave.text.words import stem, wordset

MAX_READINGS = 96

_APART = wordset("; but although though however whereas because since so therefore thus hence yet otherwise")
_OPEN_A_REASON = wordset("since because although though")
_MARKS = wordset(", . ! - * • : ; and then")
_ANAPHORS = wordset("this that these it they such")
_EXEMPTING = stems("exempt excluded excepted exception waived suspended")
_DEMANDS = wordset("must need needs require requires required requirements")


class Grammar:
    """With `as_rules` a clause is read as a rule about its subject, and otherwise as facts.

    With `defeasible`, an exception that the formula has no words for is passed over, since a default allows for it.
    Once it is read, `conditions` has the stretches that an "if" or its like governs.
    """

    def __init__(self, phrasing: Phrasing, *, as_rules: bool, defeasible: bool = False) -> None:
        self._phrasing, self._passage, self._keys = phrasing, phrasing.passage, phrasing.passage.keys
        self._as_rules, self._defeasible = as_rules, defeasible
        self._conditionals = Conditionals(phrasing, as_rules=as_rules)
        self._coordination = Coordination(phrasing, self._conditionals)
        self._clauses: dict[range, list[Reading]] = {}
        self.conditions: list[range] = []

    def readings(self) -> list[Proposition]:
        sentences, found = self._passage.sentences, list[Reading]()
        if listed := lists.list_of(self._passage):
            lead, items = listed
            found += self._listed(lead, items)
            sentences = [] if lists.governs(self._keys[lead.start : lead.stop]) else sentences
        if sentences:
            found += self._in_sequence([part for sentence in sentences for part in self._parts(sentence)])
        return list(dict.fromkeys(all_of(rule.proposition for rule in reading) for reading in found))

    def _parts(self, sentence: range) -> Iterator[range]:
        """The stretches that each say something of their own, or qualify the one before."""
        inside = {at for operator in self._conditionals.within(sentence) for at in range(operator.start, operator.end)}
        start = sentence.start
        for at in sentence:
            opens = self._phrasing.key(at) == "otherwise" and self._passage.key(at + 1) not in ("", ".", ";")
            if self._is_otherwise(at) and not opens:
                cut = next((n for n in reversed(range(start + 1, at)) if self._keys[n] in ("and", ",", "or")), start)
            else:
                cut = at if at > start and at not in inside and self._ends_a_part(range(start, at)) else start
            if cut > start:
                yield range(start, cut)
                start = cut
        yield range(start, sentence.stop)

    def _ends_a_part(self, before: range) -> bool:
        key, following = self._phrasing.key(before.stop), self._passage.key(before.stop + 1)
        if key == "," and self._keys[before.start] in _OPEN_A_REASON and following in SUBJECT_PRONOUNS:
            return True
        if key not in _APART or self._keys[before.stop - 1] == ",":
            return key in _APART
        if key in ("since", "so", "yet"):
            return following in _ANAPHORS | {"he", "she"}
        if key == "but" and self._as_rules:  # and not the "but" of "who are old but fit"
            return main_verb(self._phrasing, before) is not None and not self._conditionals.within(before)
        return True

    def _is_otherwise(self, at: int) -> bool:
        """Whether it speaks of the cases that are left: "for everyone else", "all others", "heavier ones"."""
        key, before, following = self._phrasing.key(at), self._passage.key(at - 1), self._passage.key(at + 1)
        if key == "else":
            return before not in ("nothing", "nobody", "one") and "than" not in self._keys[max(0, at - 3) : at]
        is_compared = self._passage.key(at).endswith("er") and following in ("one", "ones")
        is_the_rest = is_compared or (before == "all" and key in ("other", "others"))
        return key == "otherwise" or (is_the_rest and self._as_rules and bool(self._phrasing.anchored(range(at))))

    def _trimmed(self, tokens: range) -> range:
        start, stop = tokens.start, tokens.stop
        if len(tokens) > 3 and (self._keys[start], self._keys[start + 2]) == ("[", "]"):  # a tag, as "[4]"
            start += 3
        start = next((one.stop for one in self._passage.box_openers if one.start == start and one.stop < stop), start)
        while (
            start < stop
            and self._phrasing.key(start) in _MARKS | _APART
            and not self._passage.says(start, "so long as")
        ):
            start += 1
        while start < stop and self._keys[stop - 1] in _MARKS:
            stop -= 1
        return range(start, stop)

    def _in_sequence(self, parts: Sequence[range]) -> list[Reading]:
        found: list[Reading] = [()]
        last_otherwise = max(filter(self._is_otherwise, range(len(self._keys))), default=-1)
        for part in parts:
            if not (tokens := self._trimmed(part)):
                continue
            if found != [()] and (operator := self._qualifier(tokens)):
                found = self._qualified(found, operator, range(operator.end, tokens.stop))
            elif found != [()] and (excepted := self._excepted(tokens)):
                found = self._qualified(found, Operator(tokens.start, tokens.start, "unless"), excepted)
            elif any(map(self._is_otherwise, part)):
                found = [new for old in found for new in self._otherwise(old, tokens)]
            elif self._phrasing.anchored(tokens) or self._conditionals.within(tokens) or last_otherwise >= part.stop:
                found = _together(found, self._clause(tokens))
            del found[MAX_READINGS:]
        return found

    def _qualifier(self, tokens: range) -> Operator | None:
        """The operator of a part that only narrows the one before: "but only if ...", "This does not apply to ..."."""
        keys, phrasing = self._keys, self._phrasing
        operators = self._conditionals.within(tokens, follows_a_clause=True)
        if operators and operators[0].start == tokens.start:
            has_main_clause = self._conditionals.marked_main_clause(operators[0], tokens) is not None
            has_main_clause |= keys[tokens.start] == "if" and self._as_rules and len(phrasing.anchored(tokens)) > 1
            return None if has_main_clause else operators[0]
        if keys[tokens.start] == "not" and self._passage.key(tokens.start + 1) in PREPOSITIONS:
            return Operator(tokens.start, tokens.start + 1, "unless")
        for at in tokens if keys[tokens.start] in _ANAPHORS else ():
            if at in phrasing.heads:
                break
            if stem(keys[at]) in _EXEMPTING or (keys[at] in ("apply", "extend") and at - 1 in phrasing.negations):
                return Operator(tokens.start, next((one.end for one in operators if one.start > at), at + 1), "unless")
        return None

    def _excepted(self, tokens: range) -> range | None:
        """The subject of "trainees are the one exception", or of "trainees are excluded"."""
        verb = main_verb(self._phrasing, tokens)
        last = (
            tokens[-3]
            if len(tokens) > 3 and self._keys[tokens[-2]] in ("from", "to") and self._keys[tokens[-1]] in _ANAPHORS
            else tokens[-1]
        )
        if verb is None or stem(self._keys[last]) not in _EXEMPTING or self._phrasing.negations_in(range(verb, last)):
            return None
        return None if self._phrasing.anchored(range(verb, tokens.stop)) else range(tokens.start, verb)

    def _qualified(self, earlier: list[Reading], operator: Operator, tokens: range) -> list[Reading]:
        """Unlike an "unless", an exception in words of its own also says that the result fails there."""
        found = self._conditioned(earlier, operator, tokens)
        if operator.kind != "unless" or self._keys[operator.start] == "unless" or not self._phrasing.anchored(tokens):
            return found
        exception = conditions(self._phrasing, self._trimmed(tokens), is_exception=True)[-1]
        return [(*reading, *(Rule(exception, denial(rule.result)) for rule in reading[-1:])) for reading in found]

    def _otherwise(self, earlier: Reading, tokens: range) -> Iterator[Reading]:
        """It holds where no earlier condition does. With no anchor of its own, it denies the last result."""
        rest = denial(any_of(rule.condition for rule in earlier)) if earlier else self._phrasing.leftover(tokens).atom
        if not self._phrasing.anchored(tokens):
            own: list[Reading] = [tuple(Rule(TRUE, denial(rule.result)) for rule in earlier[-1:])]
        elif self._conditionals.within(tokens):
            own = self._clause(tokens)
        else:
            own = [*self._main(tokens), *self._facts(tokens)]
        return ((*earlier, *(rule.given(rest) for rule in reading)) for reading in own)

    def _clause(self, tokens: range) -> list[Reading]:
        tokens = self._trimmed(tokens)
        if tokens not in self._clauses:
            cuts = [
                cut for cut in islice(self._coordination.cuts(tokens), 4) if not self._adds_a_condition(cut, tokens)
            ]
            found = self._whole(tokens) if all(self._coordination.may_go_on(cut, tokens) for cut in cuts) else []
            for cut in cuts:
                found += _together(self._clause(range(tokens.start, cut)), self._clause(range(cut + 1, tokens.stop)))
            self._clauses[tokens] = found[:MAX_READINGS]
        return self._clauses[tokens]

    def _adds_a_condition(self, cut: int, tokens: range) -> bool:
        """Whether all that follows a comma is like "provided that it is dry", and so is no clause of its own."""
        rest = range(cut + 1, tokens.stop)
        first = next((one for one in self._conditionals.within(tokens) if one.start == rest.start), None)
        return (
            self._keys[cut] == "," and first is not None and self._conditionals.marked_main_clause(first, rest) is None
        )

    def _whole(self, tokens: range, *, is_conditional: bool = False) -> list[Reading]:
        """A leading condition governs all that follows. Of the others, the last is the outermost."""
        operators = self._conditionals.within(tokens)
        operators = operators[:1] + [one for one in operators[1:] if not self._repeats(one)]
        if not operators:
            return self._main(tokens, is_conditional=is_conditional)
        if operators[0].start > tokens.start:
            main = self._whole(self._trimmed(range(tokens.start, operators[-1].start)), is_conditional=True)
            return self._conditioned(main, operators[-1], range(operators[-1].end, tokens.stop))
        found: list[Reading] = []
        for start in self._conditionals.main_clauses(operators[0], tokens):
            rest = self._trimmed(range(start, tokens.stop))
            main = self._whole(rest, is_conditional=True) if rest else []
            found += self._conditioned(main, operators[0], range(operators[0].end, start))
        return found[:MAX_READINGS]

    def _repeats(self, operator: Operator) -> bool:
        """Whether it is the second of "if A or if B"."""
        return operator.kind == "if" and self._keys[operator.start - 1] in ("and", "or")

    def _main(self, tokens: range, *, is_conditional: bool = False) -> list[Reading]:
        if not tokens:
            return [()]
        if self._as_rules or self._is_generic(tokens):
            return rules(self._phrasing, tokens, is_conditional=is_conditional)
        return self._facts(tokens)

    def _facts(self, tokens: range) -> list[Reading]:
        return [(Rule(TRUE, fact),) for fact in facts(self._phrasing, tokens)]

    def _is_generic(self, tokens: range) -> bool:
        """Whether it is about "those who", and so no fact about anyone."""
        atoms = [one.at for one in self._phrasing.anchors if not one.numeric and one.literal.node.op == "name"]
        for at in tokens[1:]:
            if self._keys[at] in ("who", "whose") and not self._passage.asks(at):
                noun, determiner = self._keys[at - 1], self._passage.key(at - 2)
                if is_plural(noun) or noun in ("anyone", "everyone") or determiner in ("any", "every", "each"):
                    return max(atoms, default=-1) > at
        return False

    def _conditioned(self, readings: Iterable[Reading], operator: Operator, tokens: range) -> list[Reading]:
        tokens, is_exception = self._trimmed(tokens), operator.kind == "unless"
        self.conditions.append(range(operator.start, max(operator.end, tokens.stop)))
        if is_exception and self._defeasible and not self._phrasing.anchored(tokens):
            return list(readings)
        pairs = product(readings, conditions(self._phrasing, tokens, is_exception=is_exception))
        return [operator.applied(reading, condition) for reading, condition in islice(pairs, MAX_READINGS)]

    def _listed(self, lead: range, items: Sequence[range]) -> list[Reading]:
        """The items are the conditions of their lead-in, or what it demands."""
        phrasing, words = self._phrasing, self._keys[lead.start : lead.stop]
        lead = self._trimmed(lead)
        operators, together = self._conditionals.within(lead), lists.joined(phrasing, lead, items)
        if operators and operators[-1].start > lead.start:  # "You may enter if you:"
            operator, shared = operators[-1], range(operators[-1].end, lead.stop)
            also = conditions(phrasing, shared)[0] if phrasing.anchored(shared) else TRUE
            if also == TRUE and (phrasing.negations_in(shared) or "none" in words):
                together = [denial(one) for one in lists.joined(phrasing, lead, items, as_any=True)]
            main = self._whole(self._trimmed(range(lead.start, operator.start)), is_conditional=True)
            return [operator.applied(reading, all_of((also, one))) for reading in main for one in together]
        operator, main_clause = Operator(lead.start, lead.start, "if"), lead
        if operators and (start := self._conditionals.marked_main_clause(operators[0], lead)) is not None:
            if {"following", "these", "below"}.isdisjoint(self._keys[lead.start : start]):  # "If you cancel, you must:"
                demands: list[Reading] = [(Rule(TRUE, one),) for one in together]
                return self._conditioned(demands, operators[0], range(operators[0].end, start))
            operator, main_clause = operators[0], self._trimmed(range(start, lead.stop))
        demands = [(Rule(all_of(phrasing.anchored(lead)), one),) for one in together]
        if not (operators or _DEMANDS.isdisjoint(words)):  # "To qualify, you must:"
            return demands
        main = self._whole(main_clause, is_conditional=True)
        found = [operator.applied(reading, one) for reading in main for one in together]
        return found if lists.governs(words) else found + demands


def _together(first: Sequence[Reading], second: Sequence[Reading]) -> list[Reading]:
    return [(*one, *other) for one, other in islice(product(first, second or [()]), MAX_READINGS)]
