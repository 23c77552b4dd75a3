"""Whether a fact is put on the person or thing that the text says it of, and its arguments in the text's roles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.anchors import Anchor, Concordance
from proofweave.faithfulness.clauses import is_auxiliary
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.lexicon import is_general, is_light, is_telling
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.phrases import PREPOSITIONS, RELATIVES
from proofweave.faithfulness.reading import Glossed, term
from proofweave.faithfulness.surroundings import Surroundings
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node
from proofweave.text.words import BE, stem, wordset

_GENDERS = {
    **dict.fromkeys(wordset("he his him mr sir son father husband brother uncle man boy grandson nephew"), "he"),
    **dict.fromkeys(wordset("she her mrs ms miss daughter mother wife sister aunt woman girl niece"), "she"),
}
_TITLES = wordset("mr mrs ms miss dr")
_PRONOUNS = wordset("he she his her it its they their")
_KIN = frozenset(
    map(stem, {*_GENDERS, *wordset("partner spouse child colleague friend neighbour neighbor manager")} - _PRONOUNS)
)
_CLAUSE_BREAKS = wordset("; but while whereas although though because so however")
_COMMAS = wordset(", ( )")
_MUTUAL = frozenset(
    map(
        stem,
        wordset(
            "married sibling neighbour neighbor colleague friend partner related adjacent same equal met next interact share"
        ),
    )
)
_CALENDAR = wordset(
    "january february march april may june july august september october november december monday tuesday wednesday "
    "thursday friday saturday sunday"
)


@dataclass(frozen=True, eq=False)
class _Sentence:
    """The tokens of one sentence or clause, in which to look for people and things."""

    words: Concordance
    tokens: range
    around: Surroundings

    @property
    def passage(self) -> Passage:
        return self.words.passage

    def mentions(self, individual: Node) -> list[int]:
        """Where it is named. "The blue crate" does not name the green one, nor "Mrs Okafor" Mr Okafor."""
        sought = wording(individual)
        found = {
            word: [at for at in places if at in self.tokens] for word, places in self.words.of_each_word(sought).items()
        }
        labels = [key for key in sought.keys if len(key) == 1 and key.isalnum() and key != sought.keys[0]]
        missing = [word for word in (*sought.words, *labels) if not found.get(word) and not is_general(word)]
        places = sorted({at for some in found.values() for at in some})
        rarest = min(filter(None, found.values()), key=len, default=[])
        places = [at for at in places if any(abs(at - other) <= len(sought.keys) // 2 + 1 for other in rarest)]
        return [at for at in places if not self._is_a_look_alike(at, sought.keys, missing, places)]

    def _is_a_look_alike(self, at: int, keys: Sequence[str], missing: Sequence[str], own: Sequence[int]) -> bool:
        passage = self.passage
        title = next((key for key in keys if key in _TITLES), "")
        there = passage.key(at - 2) if passage.key(at - 1) == "." else passage.key(at - 1)
        if (
            title
            and there in _TITLES
            and _GENDERS.get(title, "") != _GENDERS.get(there, "")
            and "dr" not in (title, there)
        ):
            return True
        place = next((n for n, key in enumerate(keys) if stem(key) == stem(passage.keys[at])), None)
        if place is None:
            return False
        for step in (-1, 1):
            ours = keys[place + step] if 0 <= place + step < len(keys) else ""
            theirs = passage.key(at + step) if at + step in self.tokens else ""
            is_label = theirs[:1].isdigit() or (theirs[:1].isalpha() and self.words.is_capitalised(at + step))
            is_other = (
                (is_label or (step < 0 and is_telling(theirs or "a"))) and at + step not in own and theirs != ours
            )
            is_other = is_other and not theirs.endswith("'s") and (len(theirs) == 1 or not is_light(theirs))
            if ours in missing and is_other and not ours.endswith("'s") and self.around.has(ours):
                return True
        return False

    @cached_property
    def names(self) -> list[int]:
        """The proper names, by their last words: capitalised ones that the texts never write small."""
        passage = self.passage
        found = [
            at
            for at in self.tokens
            if passage.tokens[at].kind == "word"
            and self.words.is_capitalised(at)
            and is_telling(key := passage.keys[at].removesuffix("'s"))
            and key not in _CALENDAR
            and passage.key(at + 1) != "]"
            and self.around.is_a_name(key)
        ]
        return [at for at in found if at + 1 not in found]

    def is_beside_the_point(self, at: int, predicate: int) -> bool:
        """Whether the name only helps to tell who is meant: "Bob's sister", "Ann, who works with Bob,"."""
        keys = self.passage.keys
        if keys[at].endswith("'s") and any(stem(key) in _KIN for key in keys[at + 1 : at + 3]):
            return True
        phrase = self.passage.stretch(at, _COMMAS)
        is_set_off = self.passage.key(phrase.start - 1) in (",", "(") and self.passage.key(phrase.stop) in (",", ")")
        is_relative = keys[phrase.start] in RELATIVES or (
            any(stem(key) in _KIN for key in keys[phrase.start : at]) and keys[at - 1] == "of"
        )
        return is_set_off and is_relative and predicate not in phrase

    def gender(self, at: int) -> str:
        """By a title, or by a word such as the "daughter" of "his daughter Ada"."""
        before = [key for key in self.passage.keys[max(self.tokens.start, at - 4) : at] if key not in (".", ",")]
        return next((_GENDERS[key] for key in reversed(before[-2:]) if key in _GENDERS and key not in _PRONOUNS), "")

    @cached_property
    def pronoun(self) -> str:
        return next((self.passage.keys[at] for at in self.tokens if self.passage.keys[at] in _PRONOUNS), "")

    @cached_property
    def subject(self) -> range:
        """A definite noun phrase that opens it and ends at a verb or a comma, as in "The boiler was ..."."""
        keys = self.passage.keys
        start = next(
            (at for at in self.tokens if keys[at].isalpha() and keys[at] not in ("yes", "no", "but", "while")),
            self.tokens.stop,
        )
        if self.passage.key(start) != "the":
            return range(0)
        end = next(
            (
                at
                for at in range(start + 1, self.tokens.stop)
                if is_light(keys[at]) or (keys[at].endswith("ed") and at > start + 1)
            ),
            start,
        )
        return (
            range(start + 1, end)
            if is_auxiliary(keys[end]) or keys[end] in (",", "at", "$") or keys[end].endswith("ed")
            else range(0)
        )


def misattributed(alignment: Alignment, anchor: Anchor, around: Surroundings) -> Iterator[Finding]:
    """Each individual of an anchored literal that the text does not say it of."""
    node, passage = anchor.literal.node, alignment.passage
    owners = [node] if node.op == "name" else [side for side in node.args[:2] if side.op == "name"]
    sentence = _Sentence(alignment.words, passage.sentence(anchor.at), around)
    known = alignment.words.all_places(name for name in node.walk() if name.op == "name")
    for owner in owners:
        individuals = [arg for arg in owner.args if _is_individual(arg, alignment) and around.names(arg)]
        for individual in individuals:
            is_unsaid = isinstance(owner, Glossed) and owner.args.index(individual) not in owner.template.parts
            rival = _rival(
                individual,
                owner,
                anchor,
                sentence,
                known - set(sentence.names) | set(sentence.mentions(individual)) if is_unsaid else known,
            )
            if rival:
                reason = f"The text says this of {rival}, but the formula says it of {term(individual)}."
                yield unfaithful(reason) if isinstance(individual, Glossed) or sentence.names else assumption(reason)
        if len(individuals) > 1 and owner is node and not anchor.guessed:
            yield from _swapped(node, anchor, sentence)


def _is_individual(node: Node, alignment: Alignment) -> bool:
    return (
        node.op == "name"
        and not node.args
        and node.text not in alignment.variables
        and "." not in node.text.rstrip(".")[4:]
    )


def _rival(individual: Node, owner: Node, anchor: Anchor, sentence: _Sentence, known: set[int]) -> str:
    """The words of whoever the text says it of instead, or nothing."""
    passage, around = sentence.passage, sentence.around
    mentions = [at for at in sentence.mentions(individual) if not _is_aside(at, owner, anchor, sentence)]
    is_person = around.is_named(individual)
    rivals = (
        [at for at in sentence.names if at not in known and not sentence.is_beside_the_point(at, anchor.at)]
        if is_person
        else []
    )
    rivals = [at for at in rivals if _may_be_subject(at, sentence)]
    if mentions:
        if not _is_first(individual, owner):
            return ""
        nearer = _nearer(rivals, mentions, anchor, sentence)
        return _own_subject(mentions, anchor, sentence, known) if nearer is None else passage.words(nearer, nearer + 1)
    like = [at for at in sentence.words.all_places([individual]) if at in sentence.tokens]
    if like and (sentence.mentions(individual) or not sentence.pronoun or not is_person):
        subject = sentence.subject or range(
            max(sentence.tokens.start, like[0] - 1), min(like[0] + 2, sentence.tokens.stop)
        )
        return passage.words(rivals[0], rivals[0] + 1) if rivals else passage.words(subject.start, subject.stop)
    if not _is_first(individual, owner):
        return _other_object(individual, anchor, sentence, known, rivals)
    if sentence.pronoun and not any(at < anchor.at for at in rivals):
        return _antecedent(individual, sentence)
    if rivals:
        return passage.words(rivals[0], rivals[0] + 1)
    if order := next(
        (key for key in passage.keys[sentence.tokens.start : anchor.at] if key in ("former", "latter")), ""
    ):
        return "" if _is_in_order(individual, order, around) else f'"the {order}"'
    subject = [at for at in sentence.subject if at not in known and is_telling(passage.keys[at])]
    is_a_thing = not is_person and len(subject) == len(sentence.subject) > 0 and around.has_in_evidence(individual)
    if is_a_thing and (isinstance(individual, Glossed) or around.is_an_individual(passage.keys[subject[-1]])):
        return passage.words(subject[0], subject[-1] + 1)
    return _under_heading(individual, sentence)


def _is_in_order(individual: Node, order: str, around: Surroundings) -> bool:
    for words in islice(around.earlier(), 1):
        keys = words.passage.keys
        mentions = _Sentence(words, range(len(keys)), around).mentions(individual)
        link = next((at for at, key in enumerate(keys) if key in ("and", "or")), None)
        if link is not None and mentions:
            return (mentions[0] > link) == (order == "latter")
    return True


def _is_aside(at: int, owner: Node, anchor: Anchor, sentence: _Sentence) -> bool:
    is_meant = any(stem(word) in _KIN for word in wording(owner).words)
    return sentence.is_beside_the_point(at, anchor.at) and not is_meant


def _is_first(individual: Node, owner: Node) -> bool:
    """Whether it is the argument that the symbol is said of."""
    if not isinstance(owner, Glossed):
        return owner.args[0] is individual
    first = next((part for part in owner.template.parts if isinstance(part, int)), 0)
    return owner.args[first] is individual


def _may_be_subject(at: int, sentence: _Sentence) -> bool:
    """Whether a name is not that of a place or a product, as far as the word before it shows."""
    keys = sentence.passage.keys
    start = at
    while (
        start > sentence.tokens.start
        and (sentence.words.is_capitalised(start - 1) or keys[start - 1] == ".")
        and keys[start - 1] not in PREPOSITIONS | {"the"}
    ):
        start -= 1
    return sentence.passage.key(start - 1) not in (PREPOSITIONS - {"for", "of"}) | {"the", "a", "an", "with"}


def _nearer(rivals: Sequence[int], mentions: Sequence[int], anchor: Anchor, sentence: _Sentence) -> int | None:
    """A name that is the subject of the anchor's own clause, as Bob is in "Ann is 30 and Bob is 40"."""
    passage = sentence.passage
    clause = passage.stretch(anchor.at, _CLAUSE_BREAKS | {"and", ","})
    if any(at in clause for at in mentions):
        own = [at for at in mentions if at in clause]
        is_object = all(at > anchor.at or passage.key(at - 1) in ("with", "to", "by") for at in own)
        opens = [at for at in rivals if at in clause and at < min(*own, anchor.at) and at <= clause.start + 2]
        has_verb = bool(opens) and not anchor.numeric and passage.key(own[0] - 1) not in BE | {"of", "for", "that"}
        return (
            opens[0]
            if has_verb
            and is_object
            and len(anchor.literal.node.args) == 1
            and passage.key(own[0] - 1) not in ("by", "with")
            and own[0] > anchor.at + 2
            else None
        )
    before = [at for at in rivals if at < anchor.at and at <= clause.start + 2 and at in clause]
    is_listed = (
        bool(before)
        and any(0 < clause.start - at <= 4 for at in mentions)
        and not _has_verb(range(mentions[0], clause.start), sentence)
    )
    if before and not is_listed and not _PRONOUNS & {passage.keys[at] for at in clause}:
        return before[0]
    return None


def _own_subject(mentions: Sequence[int], anchor: Anchor, sentence: _Sentence, known: set[int]) -> str:
    """The subject of the anchor's own clause, if the individual is in another: "the van is new but the car is old"."""
    passage = sentence.passage
    clause = _Sentence(sentence.words, passage.stretch(anchor.at, _CLAUSE_BREAKS | {"and", ","}), sentence.around)
    subject = clause.subject
    is_another = bool(subject) and all(at not in known and is_telling(passage.keys[at]) for at in subject)
    theirs = passage.stretch(mentions[0], _CLAUSE_BREAKS | {"and", ","})
    is_a_clause = passage.key(theirs.start) == "the" and mentions[0] - theirs.start <= 2 and len(theirs) > 3
    if is_another and is_a_clause and not clause.pronoun and not any(at in clause.tokens for at in mentions):
        return passage.words(subject.start, subject.stop)
    return ""


def _has_verb(tokens: range, sentence: _Sentence) -> bool:
    keys = sentence.passage.keys
    return any(
        is_auxiliary(keys[at]) or (not is_light(keys[at]) and not sentence.words.is_capitalised(at))
        for at in tokens[1:]
    )


def _other_object(individual: Node, anchor: Anchor, sentence: _Sentence, known: set[int], rivals: Sequence[int]) -> str:
    """The word that follows the predicate where this argument would: "allergic to peanuts"."""
    passage = sentence.passage
    if not isinstance(anchor.literal.node, Glossed) or anchor.numeric:
        return ""
    phrase = passage.stretch(anchor.tokens[-1], _CLAUSE_BREAKS | {",", "and"})
    following = [at for at in range(anchor.tokens[-1] + 1, phrase.stop) if passage.tokens[at].kind == "word"][:3]
    if any(passage.keys[at] in _PRONOUNS | {"him", "them", "this"} for at in following):
        return ""
    keys = wording(anchor.literal.node).keys
    slot = (
        keys.index(f"{{{anchor.literal.node.args.index(individual)}}}")
        if f"{{{anchor.literal.node.args.index(individual)}}}" in keys
        else len(keys)
    )
    lead = keys[slot - 1] if keys[slot - 1] in PREPOSITIONS | {"with"} else ""
    other = next((at for at in following if is_telling(passage.keys[at])), None)
    if other is None or other in known:
        return ""
    between = set(passage.keys[anchor.tokens[-1] + 1 : other]) & (PREPOSITIONS | {"with"})
    return passage.words(other, other + 1) if between == {lead} - {""} else ""


def _antecedent(individual: Node, sentence: _Sentence) -> str:
    """Whom "he" or "she" means, if that is someone else: the first who fits, in the last sentence to name anyone."""
    gender, around = _GENDERS.get(sentence.pronoun, ""), sentence.around
    own = next((_GENDERS[key] for key in wording(individual).keys if key in _GENDERS), "")
    if gender and own and own != gender and not around.is_an_answer:
        return f'"{sentence.pronoun}"'
    for words in around.earlier():
        earlier = _Sentence(words, range(len(words.passage.keys)), around)
        mentions = earlier.mentions(individual)
        if not gender:
            if mentions or (not earlier.subject and not earlier.pronoun):
                return ""
            if earlier.subject:
                is_other = any(around.is_an_individual(words.passage.keys[at]) for at in earlier.subject) or bool(
                    words.all_places([individual])
                )
                return words.passage.words(earlier.subject.start, earlier.subject.stop) if is_other else ""
            continue
        people = [at for at in earlier.names if earlier.gender(at) in ("", gender) and _may_be_a_person(at, earlier)]
        people.sort(key=lambda at: earlier.gender(at) != gender)
        if not around.is_named(individual) or any(earlier.gender(at) == gender for at in mentions):
            return ""
        if (
            earlier.pronoun in _GENDERS
            and _GENDERS[earlier.pronoun] == gender
            and earlier.passage.keys[0] == earlier.pronoun
        ):
            continue
        if people:
            is_theirs = (
                people[0] in mentions
                or any(0 < people[0] - at <= 2 for at in mentions)
                or (around.is_an_answer and bool(mentions))
            )
            return "" if is_theirs else words.passage.words(people[0], people[0] + 1)
    return ""


def _may_be_a_person(at: int, sentence: _Sentence) -> bool:
    return bool(sentence.gender(at)) or (
        _may_be_subject(at, sentence) and sentence.around.is_surely_a_name(sentence.passage.keys[at].removesuffix("'s"))
    )


def _under_heading(individual: Node, sentence: _Sentence) -> str:
    """A line such as "income: 3,400" is about whoever its heading names."""
    around = sentence.around
    for words in reversed(around.governors):
        heading = _Sentence(words, range(len(words.passage.keys)), around)
        if heading.mentions(individual):
            return ""
        is_like = bool(words.all_places([individual]))
        if around.has_in_evidence(individual) and (
            is_like or (heading.names and around.is_named(individual) and around.heads_a_section(individual))
        ):
            return words.passage.words(0, len(words.passage.keys))
    return ""


def _swapped(node: Node, anchor: Anchor, sentence: _Sentence) -> Iterator[Finding]:
    """Compare who acts, and who follows "to" or "from", in the text and in the template."""
    sought, keys = wording(node), sentence.passage.keys
    if any(stem(word) in _MUTUAL for word in sought.words) or (anchor.opposite and not sought.denials):
        return
    if not sought.is_glossed and not all(sentence.around.is_named(arg) for arg in node.args):
        return
    template = (
        sought.keys if sought.is_glossed else ("{0}", *sought.keys, *(f"{{{n}}}" for n in range(1, len(node.args))))
    )
    clause = _Sentence(sentence.words, sentence.passage.stretch(anchor.at, _CLAUSE_BREAKS), sentence.around)
    places = {
        n: [at for at in clause.mentions(arg) if at not in anchor.tokens]
        for n, arg in enumerate(node.args)
        if arg.op == "name" and f"{{{n}}}" in template
    }
    shared = {at for n, some in places.items() for m, others in places.items() if n != m for at in some if at in others}
    nearest = {
        n: min(set(some) - shared, key=lambda at: abs(at - anchor.at))
        for n, some in places.items()
        if set(some) - shared
    }
    if len(nearest) < 2:
        return
    theirs = {n: _marker(keys, at, clause.tokens.start) for n, at in sorted(nearest.items(), key=lambda pair: pair[1])}
    ours = {n: _marker(template, at, 0) for at, key in enumerate(template) for n in nearest if key == f"{{{n}}}"}
    first, second = sorted(nearest.values())[:2]
    if "and" in keys[first:second] and second - first <= 3:
        return
    if not sought.is_glossed and not {"", "by", "to"}.issuperset(theirs.values()):
        return  # a bare name does not show the order of its arguments
    if _differ(ours, theirs, is_same_word=any(stem(keys[at]) in map(stem, sought.words) for at in anchor.tokens)):
        one, other = (term(node.args[n]) for n in list(nearest)[:2])
        reason = f"The formula has {one} and {other} in each other's roles."
        yield unfaithful(reason) if sought.is_glossed else assumption(reason)


def _marker(keys: Sequence[str], at: int, earliest: int) -> str:
    """The preposition before a name, with "of" for a possessive."""
    if keys[at].endswith("'s") or tuple(keys[at + 1 : at + 2]) == ("s",):
        return "of"
    for before in reversed(range(max(earliest, at - 3), at)):
        if keys[before] in PREPOSITIONS | {"with", "than"}:
            return keys[before]
        if keys[before] not in _TITLES | {"the", "."} and (
            is_light(keys[before]) or keys[before] in RELATIVES or before < at - 1
        ):
            break
    return ""


def _differ(ours: dict[int, str], theirs: dict[int, str], *, is_same_word: bool) -> bool:
    """Each maps an argument to its preposition, in the order of the words."""
    for marker in (set(ours.values()) & set(theirs.values())) - {""}:
        with_it = [{n for n, one in side.items() if one == marker} for side in (ours, theirs)]
        if len(with_it[0]) == len(with_it[1]) == 1:
            return with_it[0] != with_it[1]
    agents = [
        next((n for marker in ("by", "") for n, one in side.items() if one == marker), None) for side in (ours, theirs)
    ]
    return (
        None not in agents
        and agents[0] != agents[1]
        and (is_same_word or "from" not in {*ours.values(), *theirs.values()})
    )
