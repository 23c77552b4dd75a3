"""The ways to read one clause that has no "if": as facts, or as a rule from its subject to its predicate."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from proofweave.faithfulness import groups
from proofweave.faithfulness.lexicon import is_general, is_light, is_plural
from proofweave.faithfulness.phrases import AUXILIARIES, LINKS, NARROWING, PREPOSITIONS, RELATIVES, Phrasing, Unit
from proofweave.faithfulness.propositions import TRUE, Proposition, all_of, denial, implies
from proofweave.text.words import BE, is_negation, stem, wordset

_VERBS = frozenset(
    map(
        stem,
        wordset("get receive pay qualify need require apply earn cost cause cover become count take go pass incur owe"),
    )
)
_SUBJECTS = wordset("we you they he she")
_OPENS = wordset(", . ; : - then if when unless") | {""}
_NOT_BEFORE_A_VERB = PREPOSITIONS | wordset(
    "the a an his her its their your our my no any each every with without and or"
)
# Predicates that only say of their subject that it is there: "a fee applies to late returns" is about the fee.
_THERE_IS = frozenset(
    map(
        stem,
        wordset(
            "apply available offered granted awarded payable due required needed necessary mandatory essential "
            "precondition prerequisite condition requirement caused explained waived"
        ),
    )
)
_MAY_BE_THERE = frozenset(
    map(
        stem,
        wordset(
            "given allowed permitted prohibited forbidden banned contraindicated paid charged provided attached shown "
            "submitted obtained made issued added present found possible open sign symptom go recommended"
        ),
    )
)
_RULES_OUT = frozenset(map(stem, wordset("prohibited forbidden banned contraindicated waived refused")))


class Rule(NamedTuple):
    """With no condition, it is a fact."""

    condition: Proposition
    result: Proposition

    @property
    def proposition(self) -> Proposition:
        return implies(self.condition, self.result)

    def given(self, condition: Proposition) -> "Rule":
        return Rule(all_of((self.condition, condition)), self.result)


Reading = tuple[Rule, ...]


class _Roles(NamedTuple):
    """The units of a clause by role. `narrowing` are the conditions that follow the result."""

    subject: Sequence[Unit]
    result: Sequence[Unit]
    narrowing: Sequence[Unit]


def is_auxiliary(key: str) -> bool:
    return key in AUXILIARIES or key.endswith(("n't", "'ll", "'re", "'ve"))


def main_verb(phrasing: Phrasing, tokens: range) -> int | None:
    """The first verb that is not a relative clause's. Only auxiliaries and a few common verbs are known as verbs."""
    passage = phrasing.passage

    def is_common_verb(at: int) -> bool:
        key, before = passage.keys[at], passage.key(at - 1)
        is_finite = stem(key) in _VERBS and not key.endswith(("ed", "ing", "paid", "en", "age"))
        is_a_noun = (
            before in _NOT_BEFORE_A_VERB
            or before.endswith("'s")
            or (
                not key.endswith("s")
                and not is_plural(before)
                and not is_light(before)
                and passage.key(at - 2) in _NOT_BEFORE_A_VERB
            )
        )
        return is_finite and at > tokens.start and not is_a_noun

    opening = next((at for at in tokens if passage.keys[at] in _SUBJECTS and passage.key(at - 1) in _OPENS), None)
    if opening is not None and not any(is_auxiliary(passage.keys[at]) for at in range(tokens.start, opening)):
        return opening + 1 if opening + 1 in tokens else None
    for is_verb in (lambda at: is_auxiliary(passage.keys[at]) and phrasing.key(at), is_common_verb):
        awaited, in_relative = False, False
        for at in tokens:
            key, before = passage.keys[at], passage.key(at - 1)
            if key in RELATIVES and (at > tokens.start or key == "whoever"):
                following = passage.key(at + 1 + is_negation(passage.key(at + 1)))
                awaited, in_relative = key == "whose" or is_auxiliary(following) or is_light(following), True
            elif is_verb(at):
                goes_on = in_relative and (before in LINKS or before in RELATIVES) and not _closes_aside(phrasing, at)
                if not (awaited or goes_on or before == "to" or is_auxiliary(before) or before == "not"):
                    return at
                awaited = False
            elif awaited and before in RELATIVES - {"whose"} and not is_negation(key):
                awaited = False
    return None


def _closes_aside(phrasing: Phrasing, at: int) -> bool:
    keys = phrasing.passage.keys
    return keys[at - 1] == "," and not {"and", "or"} & set(keys[at : phrasing.passage.sentence(at).stop])


def facts(phrasing: Phrasing, tokens: range, role: str = "") -> list[Proposition]:
    """The clause as what it says of particular things. With the `role` "condition", all its leftovers count."""
    passage, verb = phrasing.passage, main_verb(phrasing, tokens)
    negations = [at for at in phrasing.negations if at in tokens]
    either = "or" if not role and not {"may", "can"}.isdisjoint(passage.keys[tokens.start : tokens.stop]) else ""
    units = phrasing.units(tokens, role)
    if verb is None and len(units) > 1 and not units[-1].link:
        verb = units[-1].first if any(one.subject for one in passage.negations) else None
    if verb is None or not units:
        return groups.readings(phrasing, units, negations, either=either)
    subject, rest = [unit for unit in units if unit.last < verb], [unit for unit in units if unit.last >= verb]
    fronted = _fronted(phrasing, [at for at in negations if at < verb], subject)
    if fronted and any(not unit.is_leftover for unit in rest):  # "Neither Ann nor Bob is a member"
        others = [at for at in negations if at not in fronted]
        return [
            all_of((first, denial(second)))
            for first in groups.readings(phrasing, [unit for unit in subject if unit.anchor], [])
            for second in groups.readings(phrasing, rest, others)
        ]
    found = groups.readings(phrasing, units, negations, either=either)
    if subject and _is_denied(phrasing, verb, tokens) and not any(unit.anchor and not unit.lead for unit in rest):
        words = _predicate_words(phrasing, verb, tokens)  # "Consent was not given"
        later = [at for at in negations if at > verb][:1]
        others = groups.readings(phrasing, [*subject[1:], *rest], [at for at in negations if at not in later])
        denied = [all_of((denial(subject[0].atom), other)) for other in others]
        is_there = (not words or words <= _THERE_IS | _MAY_BE_THERE) and not subject[0].is_numeric
        return denied if is_there else found + denied * (not subject[0].is_numeric)
    return found


def _fronted(phrasing: Phrasing, negations: Sequence[int], subject: Sequence[Unit]) -> list[int]:
    """The negation that opens "No reptile has fur", and so denies the predicate."""
    passage = phrasing.passage
    opening = {one.at for one in passage.negations if one.subject}
    opening |= {at for at in negations if passage.keys[at] == "no" and not any(unit.first < at for unit in subject)}
    is_bound = {unit.first - 1 for unit in subject if unit.is_numeric and unit.first in passage.cued}
    return [at for at in negations[:1] if at in opening - is_bound and passage.key(at - 1) not in NARROWING]


def _predicate_words(phrasing: Phrasing, verb: int, tokens: range) -> set[str]:
    """The stems of the predicate, up to its first preposition."""
    keys = phrasing.passage.keys
    end = next(
        (at for at in range(verb, tokens.stop) if keys[at] in PREPOSITIONS | NARROWING | set(LINKS)), tokens.stop
    )
    return {stem(key) for key in keys[verb:end] if not is_light(key) or stem(key) in _MAY_BE_THERE}


def _is_denied(phrasing: Phrasing, verb: int, tokens: range) -> bool:
    is_negated = any(
        verb <= at <= verb + 2 for at in phrasing.negations if phrasing.passage.keys[at] not in ("no", "without")
    )
    return is_negated != bool(_predicate_words(phrasing, verb, tokens) & _RULES_OUT)


def rules(phrasing: Phrasing, tokens: range, *, is_conditional: bool = False) -> list[Reading]:
    """The clause as a rule. It `is_conditional` if another clause gives it a condition, so that it needs no other."""
    verb = main_verb(phrasing, tokens)
    splits = _without_verb(phrasing, tokens) if verb is None else _around(phrasing, tokens, verb, is_conditional)
    found = (reading for roles in splits for reading in _read(phrasing, tokens, verb, roles))
    return list(dict.fromkeys(islice(found, 4 * groups.MAX_WAYS)))


def _around(phrasing: Phrasing, tokens: range, verb: int, is_conditional: bool) -> Iterator[_Roles]:
    subject = phrasing.units(range(tokens.start, verb), "subject")
    predicate = phrasing.units(range(verb, tokens.stop), "predicate")
    if (described := _description(phrasing, verb, predicate)) and not _defines(phrasing, verb):
        yield _Roles(subject, described, ())
        return
    if predicate and predicate[0].anchor and not predicate[0].lead:
        yield from _trailing(subject, predicate)
        return
    if predicate and _defines(phrasing, verb):
        yield _Roles(subject, _description(phrasing, verb, predicate) or predicate, ())
    words = _predicate_words(phrasing, verb, tokens)
    comma = max((at for at in range(tokens.start, verb) if phrasing.key(at) == ","), default=-1)
    heads = [n for n, unit in enumerate(subject) if unit.anchor and unit.lead not in NARROWING]
    head = next((n for n in heads if subject[n].first > comma and subject[0].lead), heads[0] if heads else None)
    is_bare = (
        not any(unit.anchor for unit in predicate)
        and head is not None
        and (is_conditional or _is_an_amount(subject[head]))
    )
    if head is not None and (is_bare or words & (_THERE_IS | _MAY_BE_THERE)):
        end = next((n for n in range(head + 1, len(subject)) if not subject[n].link and subject[n].lead), len(subject))
        before = [unit for unit in subject[:head] if unit.anchor or unit.lead]
        yield _Roles(
            [*before, *subject[end:]], subject[head:end], [unit for unit in predicate if unit.lead or unit.anchor]
        )
        if words & _THERE_IS and not _is_active(phrasing, verb):
            return
    if predicate and predicate[0].anchor and predicate[0].lead not in NARROWING - {"with"}:
        yield from _trailing(subject, predicate)
    yield _Roles(subject, [phrasing.leftover(range(verb, verb + 1))], predicate)


def _description(phrasing: Phrasing, verb: int, predicate: Sequence[Unit]) -> list[Unit]:
    """The predicate of "dogs are animals that bark", where the relative clause is what is said, and no condition."""
    keys = phrasing.passage.keys
    relative = next((at for at in range(verb + 1, verb + 6) if phrasing.key(at) in RELATIVES), None)
    if relative is None or keys[verb] not in BE | {"has", "have"} or not PREPOSITIONS.isdisjoint(keys[verb:relative]):
        return []
    return [unit for unit in predicate if unit.anchor or unit.link == "or" or (_defines(phrasing, verb) and unit.link)]


def _is_an_amount(unit: Unit) -> bool:
    return unit.anchor is not None and unit.anchor.numeric and unit.anchor.literal.op == "="


def _is_active(phrasing: Phrasing, verb: int) -> bool:
    """Whether it is "drivers are required to" or "members apply for", where the subject is the one who acts."""
    following = phrasing.passage.keys[verb : verb + 5]
    pairs = set(zip(map(stem, following), following[1:], strict=False))
    is_passive = not BE.isdisjoint(following[:3])
    return (
        (stem("apply"), "for") in pairs
        or not (is_passive or stem("apply") in map(stem, following))
        or ((stem("required"), "to") in pairs and is_plural(phrasing.passage.key(verb - 1)))
    )


def _trailing(subject: Sequence[Unit], predicate: Sequence[Unit]) -> Iterator[_Roles]:
    """After the result, a phrase with "who", "with" or "for" narrows the rule, and a number may belong to either."""
    seen = []
    for takes_numbers in (False, True):
        result, narrowing = [predicate[0]], list[Unit]()
        current = result
        for unit in predicate[1:]:
            if not unit.link:
                adds = (
                    unit.anchor is not None
                    and not unit.anchor.literal.condition
                    and unit.lead not in NARROWING
                    and current is result
                )
                current = result if adds and takes_numbers and (unit.is_numeric or not unit.lead) else narrowing
            elif unit.lead in NARROWING and unit.link == "and" and not narrowing:
                current = narrowing
            current.append(unit)
        if len(result) not in seen:
            seen.append(len(result))
            yield _Roles(subject, result, narrowing)


def _without_verb(phrasing: Phrasing, tokens: range) -> Iterator[_Roles]:
    """The verb is some word that is not known as one, so any unit may open the predicate unless its place forbids."""
    keys, units = phrasing.passage.keys, phrasing.units(tokens, "subject")
    anchored = [unit for unit in units if unit.anchor]
    for unit in anchored:
        if unit is anchored[0]:
            is_imperative = unit.first <= tokens.start + 1 and tokens.start in {
                *phrasing.negations,
                *(unit.anchor.tokens if unit.anchor and unit.last > tokens.start else ()),
            }
            has_a_subject = any(is_general(key) for key in keys[tokens.start : unit.first])
            is_named_first = unit.lead not in NARROWING and (
                is_imperative or has_a_subject or not is_plural(keys[unit.last])
            )
            can_open = len(anchored) == 1 or (
                is_named_first and all(one.lead and one.opens_phrase for one in anchored[1:] if not one.link)
            )
            can_open = can_open and (not unit.lead or unit.is_numeric or len(anchored) == 1)
        else:
            previous = anchored[anchored.index(unit) - 1]
            between = (phrasing.key(at) for at in range(previous.last + 1, unit.first))
            has_verb = any(key.isalpha() and not is_light(key) for key in between) and unit.lead not in NARROWING - {
                "with"
            }
            can_open = unit.link in ("", ",") and (not unit.opens_phrase or not unit.lead or has_verb)
        if can_open:
            start = _predicate_start(phrasing, tokens, unit)
            predicate = phrasing.units(range(start, tokens.stop), "predicate")
            predicate = predicate[next((n for n, one in enumerate(predicate) if one.atom == unit.atom), 0) :]
            yield from _trailing(phrasing.units(range(tokens.start, start), "subject"), predicate)
    yield _Roles(units, [phrasing.leftover(range(tokens.stop - 1, tokens.stop))], ())


def _predicate_start(phrasing: Phrasing, tokens: range, unit: Unit) -> int:
    """Just after the last word that must be the subject's, which leaves the verb and its negation to the predicate."""
    keys, start = phrasing.passage.keys, unit.atom
    while (
        start > tokens.start
        and (is_light(keys[start - 1]) or start - 1 in phrasing.negations)
        and keys[start - 1] != ","
    ):
        start -= 1
    if start > tokens.start and phrasing.loose([start - 1]) and (start < unit.atom or unit.is_numeric):
        is_verb = start - 1 == tokens.start or not is_light(keys[start - 2])
        start -= is_verb
    return start


def _read(phrasing: Phrasing, tokens: range, verb: int | None, roles: _Roles) -> Iterator[Reading]:
    passage, keys = phrasing.passage, phrasing.passage.keys
    negations = [at for at in phrasing.negations if at in tokens]
    is_inverted = verb is not None and roles.result[0].last < verb
    opens = (
        verb
        if verb is not None
        else _predicate_start(phrasing, tokens, roles.result[0])
        if roles.result[0].anchor
        else tokens.stop
    )
    fronted = _fronted(
        phrasing,
        [at for at in negations if at < opens],
        [*roles.subject, *roles.result][: len(roles.subject) + is_inverted],
    )
    narrows = min((_opening(phrasing, unit, opens) for unit in roles.narrowing), default=tokens.stop)
    of_subject = [at for at in negations if at < opens and at not in fronted]
    of_result = [at for at in negations if opens <= at < narrows]
    of_narrowing = [at for at in negations if at >= narrows]
    is_denied = bool(fronted)
    if verb is not None and is_inverted:
        is_denied, of_result = is_denied != _is_denied(phrasing, verb, tokens), of_subject
    may = "or" if not {"may", "can"}.isdisjoint(keys[tokens.start : tokens.stop]) else ""
    choices = product(
        groups.readings(phrasing, roles.subject, of_subject, either="and"),
        groups.readings(phrasing, roles.result, of_result, either=may),
        groups.readings(phrasing, roles.narrowing, of_narrowing, either="and"),
    )
    only = next(
        (at for at in tokens if phrasing.key(at) in ("only", "solely", "exclusively") and passage.key(at - 1) != "not"),
        None,
    )
    for subject, result, narrowing in choices:
        stated = denial(result) if is_denied else result
        rule = Rule(all_of((subject, narrowing)), stated)
        if only is not None and only < opens and subject != TRUE:
            yield (Rule(all_of((stated, narrowing)), subject),)
        elif only is not None and narrowing != TRUE:
            yield (Rule(all_of((subject, stated)), narrowing),)
        else:
            yield (rule,)
            if _defines(phrasing, verb) and rule.condition != TRUE:
                yield Rule(subject, all_of((stated, narrowing))), Rule(all_of((stated, narrowing)), subject)
            if any(unit.is_numeric and keys[unit.first] == "up" for unit in roles.narrowing):
                yield (Rule(all_of((subject, stated)), narrowing),)


def _opening(phrasing: Phrasing, unit: Unit, earliest: int) -> int:
    """Where the phrase of a unit starts: at its preposition, or at the "no" of "no more than"."""
    keys = phrasing.passage.keys
    leads = (at for at in reversed(range(earliest, unit.first + 1)) if keys[at] == unit.lead)
    start = next(leads, unit.first) if unit.opens_phrase else unit.first
    return start - (start - 1 in phrasing.negations and start - 1 > earliest + 1 and unit.is_numeric)


def _defines(phrasing: Phrasing, verb: int | None) -> bool:
    """Whether it is "an adult is anyone aged 18 or over", which holds both ways."""
    if verb is None or phrasing.passage.keys[verb] not in BE:
        return False
    following = [key for key in phrasing.passage.keys[verb + 1 : verb + 4] if key not in ("a", "an", "any")]
    return bool(following) and (is_general(following[0]) or following[0] in ("one", "those"))
