"""Which statements cover each sentence of an answer, and what the sentence asserts beyond them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from proofweave.faithfulness.alignment import Alignment, Choice
from proofweave.faithfulness.anchors import Concordance
from proofweave.faithfulness.claims import VERDICT, asked
from proofweave.faithfulness.clauses import main_verb
from proofweave.faithfulness.entailment import is_gainsaid
from proofweave.faithfulness.evidence import Evidence
from proofweave.faithfulness.formula import numbers_in
from proofweave.faithfulness.hedges import is_stronger
from proofweave.faithfulness.individuals import misattributed
from proofweave.faithfulness.lexicon import is_telling, meanings, root
from proofweave.faithfulness.limits import MAX_TEXT, excess
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.phrases import PREPOSITIONS, Phrasing
from proofweave.faithfulness.propositions import TRUE, entails, substituted
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.stated import is_stated, other_quantity
from proofweave.faithfulness.surroundings import Surroundings, Wordstock
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Statement
from proofweave.text.languages import ENGLISH
from proofweave.text.sentences import sentences
from proofweave.text.words import wordset

# Words of courtesy, and words about the answer itself. Neither kind asserts anything of the case.
_TALK = frozenset(
    map(
        root,
        wordset(
            "hello hi hey dear thanks thank welcome sorry apologise apologize unfortunately afraid glad happy good great "
            "news hope help helpful helps let know feel free ask asking question questions reach reaching contact touch "
            "sure certainly course absolutely best regards wishes luck day morning afternoon need clarify clear "
            "assist assistance enjoy congratulations answer final conclusion summary short based according policy "
            "evidence information provided stated say says shown shows record records note means meaning result overall "
            "total simply indeed correct true false right reason explanation step steps details boxed approximately "
            "roughly around meets met satisfies satisfied fulfils requirement requirements required condition "
            "conditions criteria rule rules threshold limit applies apply check checked see"
        ),
    )
)
_COURTESY = re.compile(
    r"(?:please |many |i |i'm |i am |we |we're )?(?:thanks?|hello|hi|dear|have an? \w+ (?:day|weekend|trip|evening|time)"
    r"|let (?:me|us) know|feel free to (?:ask|reach|contact|get in)|(?:sorry|apologi[sz]e) (?:for|to|about)|hope (?:this|that|it) "
    r"|(?:happy|glad) to|take care|good luck|don't hesitate)\b"
)
_JOINTS = wordset(", ; and but so because since although though while whereas which then therefore plus as")
_TOLERATED = 2  # words beside a covered statement that are taken for paraphrase


class Source(NamedTuple):
    """A statement that may cover a sentence, already `restated`. A premise does so only by its own words."""

    id: str
    statement: Statement
    is_premise: bool = False


class Covered(NamedTuple):
    """A sentence of the answer. `gap` has the words that it asserts and no statement covers."""

    text: str
    asserts: bool
    by: tuple[str, ...] = ()
    gap: str = ""


def cover(
    answer: str,
    claims: Mapping[str, Statement],
    premises: Mapping[str, Statement],
    quotes: Mapping[str, str],
    evidence: Evidence,
    tick: Callable[[], object] = bool,
) -> list[Covered]:
    """Each sentence of the answer. `claims` are the goal and then the steps, and `quotes` those of the `premises`."""
    sources = [
        Source(at, restated(one, evidence.glossary), at in premises) for at, one in (*claims.items(), *premises.items())
    ]
    quoted: dict[str, set[str]] = {}
    for source in sources:
        if source.id in quotes:
            passage = Passage(quotes[source.id][:MAX_TEXT])
            words = {*map(root, passage.keys), *(str(mention.value) for mention in passage.all_mentions)}
            for name in {node.text for node in source.statement.walk() if node.op == "name"}:
                quoted.setdefault(name, set()).update(words)
    question = evidence.texts.get("question", "")
    return Answer(answer, question, sources, evidence.stock, lambda name: quoted.get(name, ()), tick).sentences()


@dataclass
class Answer:
    """`quoted` gives the words of the quotes in whose premises a symbol stands, by the symbol's restated name."""

    text: str
    question: str
    sources: Sequence[Source]
    stock: Wordstock
    quoted: Callable[[str], Collection[str]]
    tick: Callable[[], object] = bool
    _guessed: set[tuple[str, str]] = field(default_factory=set)

    def sentences(self) -> list[Covered]:
        texts = [text for text in sentences(self.text[:MAX_TEXT]) if any(map(str.isalnum, text))]
        found = [
            self._cover(text, [*reversed(texts[max(0, n - 3) : n]), self.question]) for n, text in enumerate(texts)
        ]
        if len(found) == 1 and found[0].by == ("goal",) and not self._speaks_to_the_question(found[0].text):
            return [found[0]._replace(by=(), gap=asked(self.question)[0])]
        return found

    @cached_property
    def asked_words(self) -> set[str]:
        passage = Passage(self.question[-MAX_TEXT:])
        return {root(key) for key in passage.keys} | {str(mention.value) for mention in passage.all_mentions}

    def _speaks_to_the_question(self, text: str) -> bool:
        """A bare Yes or No asserts what the question asks, so a glossed goal must have a word of it."""
        verdict, goal = VERDICT.match(text), self.sources[0].statement
        if not verdict or any(map(str.isalnum, text[verdict.end() :])) or "?" not in self.question:
            return True
        symbols = [node for node in goal.walk() if node.op == "name" and wording(node).is_glossed]
        arguments = {arg for node in symbols for arg in node.args}
        words = Concordance(Passage(asked(self.question)[0]))
        predicates = [node for node in symbols if node not in arguments]
        return not predicates or any(numbers_in(node) for node in goal.head) or bool(words.all_places(predicates))

    def _cover(self, text: str, before: Sequence[str]) -> Covered:
        verdict = VERDICT.match(text)
        passage = Passage(text[verdict.end() :] if verdict else text)
        if "?" in passage.keys[-3:] and not verdict:
            return Covered(text, asserts=False)
        sentence = _Sentence(self, passage, Surroundings(self.stock, before, is_an_answer=True))
        for source in self.sources:
            self.tick()
            if sentence.may_be_covered_by(source):
                sentence.lay(source)
        gaps = list(sentence.gaps(self._guessed))
        by = tuple(dict.fromkeys([*sentence.by, *(["goal"] if verdict else [])]))
        if gaps:
            return Covered(text, True, by, passage.words(gaps[0].start, gaps[0].stop)[1:-1])
        if not by and sentence.accounted:
            by = ("goal",) if sentence.is_a_name else ()
        return Covered(text, bool(by), by)


class _Sentence:
    """`touched` are the tokens at which some statement stands, and `accounted` all that have its words or numbers."""

    def __init__(self, answer: Answer, passage: Passage, around: Surroundings) -> None:
        self._answer, self._passage, self._around = answer, passage, around
        self._meanings = {meaning for key in passage.keys for meaning in meanings(key)}
        self.touched: set[int] = set()
        self.accounted: set[int] = set()
        self.by: list[str] = []
        self._nearby = set(answer.asked_words)
        self._unplaced: list[tuple[str, Literal]] = []

    @property
    def is_a_name(self) -> bool:
        """Whether it only names something of the goal, as "Paris." may."""
        words = [at for at, key in enumerate(self._passage.keys) if is_telling(key)]
        return bool(words) and self.accounted.issuperset(words)

    def may_be_covered_by(self, source: Source) -> bool:
        names = [node for node in source.statement.walk() if node.op == "name"]
        has_a_word = any(
            not self._meanings.isdisjoint(meanings(word)) for name in names for word in wording(name).words
        )
        has_a_number = bool(self._passage.all_mentions) and any(numbers_in(node) for node in source.statement.head)
        return (has_a_word or has_a_number or source.id == "goal") and not excess(source.statement, self._passage)

    def lay(self, source: Source) -> None:
        alignment = Alignment(Matching(source.statement, self._passage), claim=True)
        for part in filter(alignment.is_comparable, alignment.parts):
            known = alignment.known(part)
            choices = alignment.choices(part, lambda _: False, range(0))
            choice = next((one for one in choices if self._is_covered(alignment, one, known, source)), None)
            arguments = [arg for name in part.names for arg in name.args if arg.op == "name"]
            self.accounted |= alignment.words.all_places(arguments)
            if choice:
                self._take(source, choice, known)
            elif not source.is_premise:
                self.accounted |= {
                    at for at in known if self._passage.tokens[at].kind == "number" and not part.is_plain
                }
            if not source.is_premise and part.is_plain and (not choice or any(one.weak for one in choice.anchors)):
                unglossed = (
                    one
                    for one in part.literals
                    if not any(wording(n).is_glossed for n in one.node.walk() if n.op == "name")
                )
                self._unplaced += ((source.id, one) for one in unglossed if choice or not alignment.options[one])

    def _take(self, source: Source, choice: Choice, known: set[int]) -> None:
        tokens = {at for anchor in choice.anchors for at in anchor.tokens}
        if not source.is_premise or not tokens <= self.touched:
            self.by += [source.id] if source.id not in self.by else []
        self.touched |= tokens
        self.accounted |= known | tokens
        self._nearby.update(*(self._answer.quoted(name.text) for name in choice.part.names))

    def _is_covered(self, alignment: Alignment, choice: Choice, known: set[int], source: Source) -> bool:
        """Whether the part stands in the sentence, and says as much as the sentence does there."""
        if not choice.anchors or (choice.part.literals[0].picks and not self.by):
            return False
        for anchor in choice.anchors:
            if not is_stated(anchor, alignment, known, anchor.missing) or (source.is_premise and anchor.is_by_name):
                return False
            if is_stronger(self._passage, anchor, wording(anchor.literal.node)):
                return False
            if other_quantity(anchor.literal, alignment, known, self._around.stock):
                return False
            if any(misattributed(alignment, anchor, self._around)):
                return False
        if choice.part.is_existential and not {"all", "every", "each"}.isdisjoint(self._passage.keys):
            return False
        if choice.part.is_plain:
            return not is_gainsaid(choice)
        return not choice.unanchored and _says_as_much(choice)

    def gaps(self, guessed: set[tuple[str, str]]) -> Iterator[range]:
        """The clauses that assert more than the statements do. `guessed` are the opaque names already placed."""
        passage = self._passage
        for clause in self._clauses():
            words = [at for at in clause if self._is_loose(at)]
            numbers = [m for m in passage.all_mentions if m.start in clause and not m.optional]
            numbers = [m for m in numbers if m.start not in self.accounted and str(m.value) not in self._nearby]
            strange = [at for at in words if root(passage.keys[at]) not in self._nearby]
            if not numbers and _COURTESY.match(" ".join(passage.keys[clause.start : clause.stop])):
                continue
            if not self.touched.isdisjoint(clause):
                is_open = (
                    bool(numbers)
                    or any(map(self._is_one_more, words))
                    or (len(strange) > _TOLERATED and passage.language == ENGLISH)
                )
            else:
                is_aside = (
                    len(words) == 1 and not strange and words[0] - 1 in self.accounted and not self._has_a_verb(clause)
                )
                is_open = bool(numbers or (words and not is_aside)) and not self._guess(
                    words, guessed, has_numbers=bool(numbers)
                )
            if is_open:
                yield clause

    def _has_a_verb(self, clause: range) -> bool:
        return main_verb(Phrasing(self._passage, (), (), ()), clause) is not None

    def _is_one_more(self, at: int) -> bool:
        """Whether a word adds to a list of what is covered, as Greta does in "Linus and Greta passed"."""
        passage = self._passage
        is_a_noun = passage.keys[at] in self._around.stock and not passage.keys[at].endswith(("ed", "s"))
        is_a_name = self._around.is_a_name(passage.keys[at])
        return (
            (is_a_noun or is_a_name)
            and passage.key(at - 1) == "and"
            and at - 2 in self.accounted
            and passage.tokens[at - 2].kind == "word"
        )

    def _is_loose(self, at: int) -> bool:
        passage = self._passage
        in_a_number = any(mention.start <= at < mention.stop for mention in passage.all_mentions) or at in passage.cued
        is_a_word = passage.tokens[at].kind == "word" and is_telling(passage.keys[at]) and len(passage.keys[at]) > 1
        return is_a_word and not (at in self.accounted or in_a_number or root(passage.keys[at].lstrip("\\")) in _TALK)

    def _guess(self, words: Sequence[int], guessed: set[tuple[str, str]], *, has_numbers: bool) -> bool:
        """A name such as `wfh` means what the quotes that it stands in say. With no quote, it may mean any one clause."""
        roots = {root(self._passage.keys[at]) for at in words}
        for source, literal in self._unplaced if not has_numbers else ():
            names = [literal.node] if literal.node.op == "name" else [n for n in literal.node.walk() if n.op == "name"]
            quoted = set[str]().union(*(self._answer.quoted(name.text) for name in names))
            is_free = not quoted and (source, literal.node.text) not in guessed
            if is_free or 2 * len(roots & (quoted | self._answer.asked_words)) >= len(roots):
                guessed.add((source, literal.node.text))
                self.by += [source] if source not in self.by else []
                return True
        return False

    def _clauses(self) -> list[range]:
        """A stretch that opens with a preposition, or that is one word before a comma, belongs to its neighbour."""
        passage, phrasing = self._passage, Phrasing(self._passage, (), (), ())
        cuts = [at for at in range(1, len(passage.keys)) if phrasing.key(at) in _JOINTS]
        found: list[range] = []
        is_hanging = False
        for start, stop in zip([0, *cuts], [*cuts, len(passage.keys)], strict=True):
            opening = passage.key(start + (start in cuts))
            is_a_phrase = opening in PREPOSITIONS | {"with"} and main_verb(phrasing, range(start, stop)) is None
            is_a_phrase |= passage.key(start) == "as" and opening not in wordset(
                "he she it they you the his her its their there"
            )
            if found and (is_hanging or is_a_phrase):
                found[-1] = range(found[-1].start, stop)
                is_hanging = is_hanging and is_a_phrase
            else:
                found.append(range(start + (start in cuts), stop))
                is_hanging = is_a_phrase
        return [clause for clause in found if clause]


def _says_as_much(choice: Choice) -> bool:
    readings, leftovers = choice.readings, dict.fromkeys(choice.phrasing.leftovers, TRUE)
    return any(entails(choice.formula, substituted(reading, leftovers)) for reading in readings)
