"""The ways to read one clause that has no "if" as a rule, from its subject to its predicate."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from proofweave.faithfulness.grammar.function_words import (
    AUXILIARIES,
    NARROWING,
    PREPOSITIONS,
    RELATIVES,
    is_participle,
)
from proofweave.faithfulness.grammar.groups import MAX_WAYS, free_choice, group
from proofweave.faithfulness.grammar.phrasing import Phrasing, Unit
from proofweave.faithfulness.grammar.propositions import TRUE, Proposition, all_of, denial, implies
from proofweave.faithfulness.grammar.units import units_of
from proofweave.faithfulness.grammar.verbs import (
    MAY_BE_THERE,
    THERE_IS,
    fronted_negation,
    is_predicate_denied,
    main_verb,
    predicate_stems,
)
from proofweave.faithfulness.lexicon import is_general, is_light, is_plural
from proofweave.text.words import BE, FILLER, stem

_NEVER_A_RESULT = NARROWING - {"with"}


class Rule(NamedTuple):
    """With `TRUE` as its condition, it is a fact."""

    condition: Proposition
    result: Proposition

    @property
    def proposition(self) -> Proposition:
        return implies(self.condition, self.result)

    def given(self, condition: Proposition) -> "Rule":
        return Rule(all_of((self.condition, condition)), self.result)


Reading = tuple[Rule, ...]


class _Roles(NamedTuple):
    """The units of a clause by role. `narrowing` are the conditions that follow the result: "... for members"."""

    subject: Sequence[Unit]
    result: Sequence[Unit]
    narrowing: Sequence[Unit] = ()


def rules(phrasing: Phrasing, tokens: range, *, is_conditional: bool = False) -> list[Reading]:
    """The clause `is_conditional` if another gives it a condition, so that its subject need not be one."""
    verb = main_verb(phrasing, tokens)
    clauses = [_Clause(phrasing, tokens, verb, is_conditional)]
    if verb is not None and THERE_IS.isdisjoint(map(stem, phrasing.passage.keys[tokens.start : tokens.stop])):
        clauses.append(_Clause(phrasing, tokens, None, is_conditional, is_second_try=True))
    found = (reading for clause in clauses for roles in clause.roles() for reading in clause.read(roles))
    return list(dict.fromkeys(islice(found, 4 * MAX_WAYS)))


class _Clause:
    """The word taken for the verb may be none, so there `is_second_try` without it, by the order of the units alone."""

    def __init__(
        self, phrasing: Phrasing, tokens: range, verb: int | None, is_conditional: bool, *, is_second_try: bool = False
    ) -> None:
        self._phrasing, self._tokens, self._is_conditional = phrasing, tokens, is_conditional
        self._keys, self._verb, self._is_second_try = phrasing.passage.keys, verb, is_second_try

    def roles(self) -> Iterator[_Roles]:
        return self._without_a_verb() if self._verb is None else self._around(self._verb)

    def _around(self, verb: int) -> Iterator[_Roles]:
        phrasing, tokens = self._phrasing, self._tokens
        subject = units_of(phrasing, range(tokens.start, verb), "subject")
        predicate = units_of(phrasing, range(verb, tokens.stop), "predicate")
        first = predicate[0] if predicate and predicate[0].anchor else None
        if self._defines() and predicate and not (first and not first.lead):
            yield _Roles(subject, [unit for unit in predicate if unit.anchor or unit.link] or predicate)
        elif self._describes(verb) and (said := [unit for unit in predicate if unit.anchor or unit.link == "or"]):
            yield _Roles(subject, said)
            return
        if first and not first.lead:
            yield from _after_the_result(subject, predicate)
            return
        words = predicate_stems(phrasing, verb, tokens)
        is_there = bool(words & THERE_IS) and not self._is_active(verb)
        if inverted := self._subject_as_result(verb, subject, predicate, is_there or bool(words & MAY_BE_THERE)):
            yield inverted
            if is_there:
                return
        if first and first.lead not in _NEVER_A_RESULT:
            yield from _after_the_result(subject, predicate)
        yield _Roles(subject, [phrasing.unknown(verb)], predicate)

    def _subject_as_result(
        self, verb: int, subject: Sequence[Unit], predicate: Sequence[Unit], says_it_is_there: bool
    ) -> _Roles | None:
        """The roles in "a $25 fee applies to late returns", where the fee is the result."""
        heads = [n for n, unit in enumerate(subject) if unit.anchor and unit.lead not in NARROWING]
        if not heads:
            return None
        comma = max((at for at in range(self._tokens.start, verb) if self._phrasing.key(at) == ","), default=-1)
        head = next((n for n in heads if subject[0].lead and subject[n].first > comma), heads[0])
        is_all_there_is = not any(unit.anchor for unit in predicate)
        if not (says_it_is_there or (is_all_there_is and (self._is_conditional or subject[head].is_an_amount))):
            return None
        end = next((n for n in range(head + 1, len(subject)) if subject[n].lead and not subject[n].link), len(subject))
        before, after = ([unit for unit in some if unit.anchor or unit.lead] for some in (subject[:head], predicate))
        return _Roles([*before, *subject[end:]], subject[head:end], after)

    def _describes(self, verb: int) -> bool:
        """Whether it is like "dogs are animals that bark", where the relative clause is no condition."""
        relative = next((at for at in range(verb + 1, verb + 6) if self._phrasing.key(at) in RELATIVES), None)
        is_a_copula = self._keys[verb] in BE | {"has", "have"}
        return relative is not None and is_a_copula and PREPOSITIONS.isdisjoint(self._keys[verb:relative])

    def _defines(self) -> bool:
        """Whether it is like "an adult is anyone aged 18 or over", which holds both ways."""
        if self._verb is None or self._keys[self._verb] not in BE:
            return False
        following = [key for key in self._keys[self._verb + 1 : self._verb + 4] if key not in ("a", "an", "any")]
        return bool(following) and (is_general(following[0]) or following[0] in ("one", "those"))

    def _is_active(self, verb: int) -> bool:
        """Whether it is like "drivers are required to" or "members apply for", where the subject is who acts."""
        following = self._keys[verb : verb + 5]
        said = " ".join(map(stem, following))
        if stem("apply") in said:
            return f"{stem('apply')} for" in said
        is_obliged = f"{stem('required')} to" in said and is_plural(self._phrasing.passage.key(verb - 1))
        return is_obliged or (BE - {"being"}).isdisjoint(following[:3])

    def _without_a_verb(self) -> Iterator[_Roles]:
        """The verb is a word that is not known as one, so any unit may open the predicate unless its place forbids."""
        phrasing, tokens = self._phrasing, self._tokens
        units = units_of(phrasing, tokens, "subject")
        anchored = [unit for unit in units if unit.anchor]
        for n, unit in enumerate(anchored):
            is_asserted = unit.anchor is not None and not unit.anchor.literal.condition
            if self._is_second_try and (not (n and is_asserted) or phrasing.key(unit.first - 1) in AUXILIARIES):
                continue
            if self._may_follow_the_subject(anchored[n - 1], unit) if n else self._may_lead(unit, anchored[1:]):
                start = self._start_of_predicate(unit)
                predicate = units_of(phrasing, range(start, tokens.stop), "predicate")
                own = next((m for m, one in enumerate(predicate) if one.atom == unit.atom), 0)
                subject = units_of(phrasing, range(tokens.start, start), "subject")
                yield from _after_the_result(subject, predicate[own:] or [unit])
        if not self._is_second_try:
            yield _Roles(units, [phrasing.unknown(tokens.stop - 1)])

    def _may_lead(self, unit: Unit, others: Sequence[Unit]) -> bool:
        """Whether the result may come first, as in "halve the dose in the elderly", and not in "birds fly"."""
        if not others:
            return True
        start = self._tokens.start
        opening = self._keys[start]
        is_a_verb = start in self._phrasing.own and not (is_plural(opening) or is_participle(opening))
        is_imperative = (is_a_verb and self._opens_an_object(start + 1)) or start in self._phrasing.negations
        has_a_subject = any(map(is_general, self._keys[start : unit.first]))
        is_a_class = is_plural(self._keys[unit.last]) and not (is_imperative or has_a_subject)
        rest_narrows = all(other.link or (other.lead and other.opens_phrase) for other in others)
        rest_narrows &= is_imperative or opening == "the" or not self._has_a_verb_between(unit, others[0])
        is_asked_for = not unit.lead or (unit.is_numeric and unit.lead not in NARROWING)
        is_a_bounded_class = (
            unit.is_numeric and not unit.is_an_amount and (has_a_subject or is_plural(self._keys[start]))
        )
        return rest_narrows and is_asked_for and not (is_a_class or is_a_bounded_class)

    def _opens_an_object(self, at: int) -> bool:
        key = self._phrasing.passage.key(at)
        return is_plural(key) or key in ("the", "a", "an", "any", "all", "every", "each") or at in self._phrasing.own

    def _may_follow_the_subject(self, previous: Unit, unit: Unit) -> bool:
        weighty = (
            key for key in reversed(self._keys[previous.last + 1 : unit.first]) if key in RELATIVES or not is_light(key)
        )
        if unit.link not in ("", ",") or next(weighty, "") in RELATIVES:  # "visitors who are students" goes on
            return False
        if not (unit.lead and unit.opens_phrase):
            return True
        is_next_word = unit.first == previous.last + 1 or self._phrasing.key(unit.first - 1) == ""
        follows_a_verb = self._has_a_verb_between(previous, unit) and unit.lead not in _NEVER_A_RESULT
        return follows_a_verb or (is_next_word and not unit.is_numeric and self._keys[unit.first - 1] != unit.lead)

    def _has_a_verb_between(self, one: Unit, other: Unit) -> bool:
        """Any word of substance may be the verb."""
        between = (self._phrasing.key(at) for at in range(one.last + 1, other.first))
        return any(key.isalpha() and not (key in FILLER or key in PREPOSITIONS or is_general(key)) for key in between)

    def _start_of_predicate(self, unit: Unit) -> int:
        """Just after the last word that must be the subject's, so that the verb and its negation come after."""
        keys, start, earliest = self._keys, unit.atom, self._tokens.start
        while start > earliest and keys[start - 1] != ",":
            if not (is_light(keys[start - 1]) or start - 1 in self._phrasing.negations):
                break
            start -= 1
        may_have_a_verb = start > earliest and (start < unit.atom or unit.is_numeric)
        if (
            may_have_a_verb
            and keys[start] not in AUXILIARIES
            and self._phrasing.loose([start - 1])
            and (start - 1 == earliest or not is_light(keys[start - 2]))
        ):
            return start - 1
        return start

    def read(self, roles: _Roles) -> Iterator[Reading]:
        """Share out the negations among the roles, and join the roles as "only" or its absence asks."""
        phrasing, tokens, verb, first = self._phrasing, self._tokens, self._verb, roles.result[0]
        opens = verb if verb is not None else self._start_of_predicate(first) if first.anchor else tokens.stop
        narrows = min((self._start_of_phrase(unit, opens) for unit in roles.narrowing), default=tokens.stop)
        is_inverted = verb is not None and first.last < verb
        before_verb = [*roles.subject, first] if is_inverted else roles.subject
        fronted = fronted_negation(phrasing, range(tokens.start, opens), before_verb)
        of_subject = [at for at in phrasing.negations_in(range(tokens.start, opens)) if at != fronted]
        of_result = of_subject if is_inverted else phrasing.negations_in(range(opens, narrows))
        is_denied = (fronted is not None) != (is_inverted and is_predicate_denied(phrasing, opens, tokens))
        for subject, result, narrowing in product(
            group(phrasing, roles.subject, of_subject, "and"),
            group(phrasing, roles.result, of_result, free_choice(phrasing, tokens)),
            group(phrasing, roles.narrowing, phrasing.negations_in(range(narrows, tokens.stop)), "and"),
        ):
            yield from self._directed(subject, denial(result) if is_denied else result, narrowing, opens, roles)

    def _directed(
        self, subject: Proposition, result: Proposition, narrowing: Proposition, verb: int, roles: _Roles
    ) -> Iterator[Reading]:
        phrasing = self._phrasing
        onlys = (at for at in self._tokens if phrasing.key(at) in ("only", "solely", "exclusively"))
        only = next((at for at in onlys if phrasing.passage.key(at - 1) != "not"), None)
        needs_subject = Rule(all_of((result, narrowing)), subject)
        needs_narrowing = Rule(all_of((subject, result)), narrowing)
        leads = only is not None and phrasing.passage.key(only - 1) in ("", ".", ",", ":", ";", "-", "but", "and")
        if only is not None and only < verb and leads and subject != TRUE:
            yield (needs_subject,)
        elif only is not None and narrowing != TRUE:
            yield (needs_narrowing,)
        else:
            yield (Rule(all_of((subject, narrowing)), result),)
            if self._defines() and subject != TRUE:
                yield Rule(subject, all_of((result, narrowing))), needs_subject
            if any(unit.is_numeric and self._keys[unit.first] == "up" for unit in roles.narrowing):
                yield (needs_narrowing,)  # "meals are paid up to $75" is also a cap

    def _start_of_phrase(self, unit: Unit, earliest: int) -> int:
        """At its preposition, or at the "no" of "no more than"."""
        leads = (at for at in reversed(range(earliest, unit.first + 1)) if self._keys[at] == unit.lead)
        start = next(leads, unit.first) if unit.opens_phrase else unit.first
        is_a_denied_bound = unit.is_numeric and start - 1 in self._phrasing.negations and start - 1 > earliest + 1
        return start - 1 if is_a_denied_bound else start


def _after_the_result(subject: Sequence[Unit], predicate: Sequence[Unit]) -> Iterator[_Roles]:
    """After the result, a phrase with "who", "with" or "for" narrows the rule. A number may also be part of it."""
    narrowly, widely = (_split(predicate, with_numbers=with_numbers) for with_numbers in (False, True))
    yield _Roles(subject, predicate[:narrowly], predicate[narrowly:])
    if widely != narrowly:
        yield _Roles(subject, predicate[:widely], predicate[widely:])


def _split(predicate: Sequence[Unit], *, with_numbers: bool) -> int:
    """How many of its units are the result."""
    for n, unit in enumerate(predicate[1:], 1):
        if unit.link:
            is_of_the_result = unit.link != "and" or unit.lead not in NARROWING
        else:
            is_asserted = unit.anchor is not None and not unit.anchor.literal.condition
            may_add = not unit.lead or (unit.is_numeric and unit.lead not in NARROWING)
            is_of_the_result = with_numbers and is_asserted and may_add
        if not is_of_the_result:
            return n
    return len(predicate)
