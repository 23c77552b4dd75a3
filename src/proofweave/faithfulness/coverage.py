"""Which statements cover each sentence of an answer, and what the sentence asserts beyond them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from proofweave.faithfulness.alignment import Alignment, Choice
from proofweave.faithfulness.anchors import Concordance
from proofweave.faithfulness.attribution import misattributed
from proofweave.faithfulness.boxes import misboxed
from proofweave.faithfulness.claims import VERDICT, asked
from proofweave.faithfulness.entailment import is_gainsaid
from proofweave.faithfulness.evidence import Evidence
from proofweave.faithfulness.formula import numbers_in
from proofweave.faithfulness.grammar.function_words import DETERMINERS, PREPOSITIONS, SUBJECT_PRONOUNS, is_auxiliary
from proofweave.faithfulness.grammar.phrasing import Phrasing
from proofweave.faithfulness.grammar.propositions import TRUE, entails, substituted
from proofweave.faithfulness.grammar.verbs import main_verb
from proofweave.faithfulness.hedges import is_stronger
from proofweave.faithfulness.lexicon import is_telling, meanings, root
from proofweave.faithfulness.limits import MAX_TEXT, excess
from proofweave.faithfulness.look_alikes import is_stated, other_quantity
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.parts import Literal, Part
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.surroundings import Surroundings
from proofweave.faithfulness.wording import is_glossed, wording
from proofweave.kernel.core.statements import GOAL
from proofweave.syntax.tree import Node, Statement
from proofweave.text.languages import ENGLISH
from proofweave.text.sentences import sentences
from proofweave.text.words import FILLER, wordset

# Words of courtesy, and words about the answer itself. Neither kind asserts anything of the case.
_TALK = wordset(
    "hello hi hey dear thanks thank welcome sorry apologise apologize unfortunately afraid glad happy good great news "
    "hope help helpful helps let know feel free ask question reach contact touch sure certainly course absolutely best "
    "regards wishes luck day morning afternoon need clarify clear assist enjoy congratulations answer final conclusion "
    "summary short based policy evidence information provided stated say show shown record note mean result overall "
    "total simply correct true false right reason explanation step details boxed approximately roughly around meet "
    "satisfy fulfil requirement condition criteria rule threshold limit apply check see"
)
_TALK_ROOTS = frozenset(map(root, _TALK))
_COURTESY = re.compile(
    r"(?:please |many |i |i'm |i am |we |we're )?(?:thanks?|hello|hi|dear|have an? \w+ (?:day|weekend|trip|evening)"
    r"|let (?:me|us) know|feel free to (?:ask|reach|contact|get in)|(?:sorry|apologi[sz]e) (?:for|to|about)"
    r"|hope (?:this|that|it) help|(?:happy|glad) to|take care|good luck|don't hesitate)"
)
_JOINTS = wordset(", ; and but so because since although though while whereas which then therefore plus as")
_SUBJECTS = SUBJECT_PRONOUNS | wordset("the his her its their there")
_EVERYONE = wordset("all every everyone everybody anyone")
_PARAPHRASE = 2  # words that a clause may have beyond those of the statement that covers it


class Covered(NamedTuple):
    """A sentence of the answer, and the ids of the statements that it is covered `by`.

    `gap` has words that it asserts and no statement covers.
    """

    text: str
    asserts: bool
    by: tuple[str, ...] = ()
    gap: str = ""


class _Source(NamedTuple):
    id: str
    statement: Statement
    is_premise: bool


def cover(
    answer: str,
    claims: Mapping[str, Statement],
    premises: Mapping[str, Statement],
    quotes: Mapping[str, str],
    evidence: Evidence,
    tick: Callable[[], object] = bool,
) -> list[Covered]:
    """Each sentence of the answer. `claims` are the goal and then the steps, and `quotes` those of the `premises`."""
    case = _Case(claims, premises, quotes, evidence)
    texts = [text for text in sentences(answer[:MAX_TEXT]) if any(map(str.isalnum, text))]
    found = []
    for n, text in enumerate(texts):
        before = [*reversed(texts[max(0, n - 3) : n]), case.question]
        found.append(_cover(text, case, Surroundings(evidence.stock, before, is_an_answer=True), tick))
    if sum(one.asserts for one in found) == 1 and _is_a_bare_verdict(texts[0]) and not case.goal_is_of_the_question():
        found[0] = Covered(texts[0], True, (), asked(case.question)[0])
    return found


def _is_a_bare_verdict(text: str) -> bool:
    verdict = VERDICT.match(text)
    return verdict is not None and not any(map(str.isalnum, text[verdict.end() :]))


def _vocabulary(text: str) -> set[str]:
    """The roots of its words, and its numbers."""
    passage = Passage(text[-MAX_TEXT:])
    return {*map(root, passage.keys), *(str(mention.value) for mention in passage.all_mentions)}


def _valued(source: _Source) -> list[Node]:
    """The parts of a statement that give numbers their standing: all of a premise, and a claim's equations."""
    statement = source.statement
    return [*statement.head, *statement.body] if source.is_premise else [n for n in statement.walk() if n.op == "="]


class _Case:
    """The statements that may cover a sentence, and the words that the case itself uses of them."""

    def __init__(
        self,
        claims: Mapping[str, Statement],
        premises: Mapping[str, Statement],
        quotes: Mapping[str, str],
        evidence: Evidence,
    ) -> None:
        statements = {**claims, **premises}
        self.sources = [_Source(at, restated(one, evidence.glossary), at in premises) for at, one in statements.items()]
        self.values = {number.value for one in self.sources for node in _valued(one) for number in numbers_in(node)}
        self.question = evidence.texts.get("question", "")
        self.asked = _vocabulary(self.question)
        self.guessed: set[tuple[str, str]] = set()  # the opaque names that already stand for some clause
        self._quoted: dict[str, set[str]] = {}
        for source in self.sources:
            words = _vocabulary(quotes[source.id]) if source.id in quotes else set()
            for name in {node.text for node in source.statement.walk() if node.op == "name"} if words else ():
                self._quoted.setdefault(name, set()).update(words)

    def quoted(self, names: Sequence[Node]) -> set[str]:
        """The words of the quotes of all premises in which these symbols stand."""
        return set[str]().union(*(self._quoted.get(name.text, ()) for name in names))

    def is_the_only_limit(self, bound: Node) -> bool:
        """Whether the case gives the number of this bound, and no premise bounds its quantity by a smaller one."""
        quantities, numbers = {side.text for side in bound.args if side.op == "name"}, numbers_in(bound)
        nodes = (node for one in self.sources if one.is_premise for node in one.statement.walk())
        others = (node.args[1] for node in nodes if node.op in ("<", "<=") and node.args[0].text in quantities)
        is_undercut = any(other.op == "number" and other.value < one.value for other in others for one in numbers)
        return not is_undercut and all(number.value in self.values for number in numbers)

    def goal_is_of_the_question(self) -> bool:
        """A bare Yes or No asserts what the question asks, so a glossed goal must have a word of it."""
        goal = self.sources[0].statement
        symbols = [node for node in goal.walk() if node.op == "name" and wording(node).is_glossed]
        predicates = set(symbols).difference(*(node.args for node in symbols))
        if "?" not in self.question or not predicates or any(map(numbers_in, goal.head)):
            return True
        return bool(Concordance(Passage(asked(self.question)[0])).all_places(predicates))


def _cover(text: str, case: _Case, around: Surroundings, tick: Callable[[], object]) -> Covered:
    verdict = VERDICT.match(text)
    passage = Passage(text[verdict.end() :] if verdict else text)
    if "?" in passage.keys[-3:] and not verdict:
        return Covered(text, asserts=False)
    sentence = _Sentence(passage, case, around)
    for source in case.sources:
        tick()
        sentence.lay(source)
    gaps = list(sentence.gaps())
    by = tuple(dict.fromkeys([*sentence.by, *([GOAL] if verdict or (sentence.is_a_name and not sentence.by) else [])]))
    if gaps:
        return Covered(text, True, by, passage.words(gaps[0].start, gaps[0].stop)[1:-1])
    return Covered(text, bool(by), by)


class _Sentence:
    """`_touched` are the tokens at which some statement stands, and `_accounted` all that have its words or numbers."""

    def __init__(self, passage: Passage, case: _Case, around: Surroundings) -> None:
        self._passage, self._keys, self._case, self._around = passage, passage.keys, case, around
        self._phrasing = Phrasing(passage)
        self._meanings = {meaning for key in passage.keys for meaning in meanings(key)}
        self._touched, self._accounted = set[int](), set[int]()
        self._familiar = set(case.asked)
        self._opaque: list[tuple[str, Literal]] = []
        self.by: list[str] = []

    @property
    def is_a_name(self) -> bool:
        """Whether it only names something of the statements, as "Paris." may."""
        words = [at for at, key in enumerate(self._keys) if is_telling(key)]
        return bool(words) and self._accounted.issuperset(words)

    def lay(self, source: _Source) -> None:
        """Mark what each part of a statement covers."""
        if not (source.id == GOAL or self._has_something_of(source.statement)) or excess(
            source.statement, self._passage
        ):
            return
        alignment = Alignment(Matching(source.statement, self._passage), claim=True)
        if any(misboxed(alignment, claim=True)):
            return
        if source.id == GOAL:
            sides = (side for one in alignment.literals if one.op == "=" and not one.negated for side in one.node.args)
            self._accounted |= alignment.words.all_places(filter(self._is_an_individual, sides))
        for part in filter(alignment.is_comparable, alignment.parts):
            known = alignment.known(part)
            choice = next((one for one in alignment.choices(part) if self._covers(alignment, one, known, source)), None)
            self._accounted |= alignment.words.all_places(
                arg for name in part.names for arg in name.args if arg.op == "name"
            )
            if choice and not self._is_a_loose_limit(choice, source):
                self._take(source, choice, known)
            if not source.is_premise:
                self._opaque += ((source.id, literal) for literal in _opaque_literals(part, choice, alignment))

    def _is_an_individual(self, node: Node) -> bool:
        return node.op == "name" and not node.args and self._around.stock.has_as_a_name(node)

    def _is_a_loose_limit(self, choice: Choice, source: _Source) -> bool:
        """ "Up to 30 mg" says that 30 is reached. `dose <= 30 mg` does not, and also follows from a limit of 20."""
        bounds = [one.literal for one in choice.anchors if one.numeric and self._passage.says(one.at, "up to")]
        limits = (one.node for one in bounds if one.op != "=" and not one.condition)
        return not source.is_premise and not all(map(self._case.is_the_only_limit, limits))

    def _has_something_of(self, statement: Statement) -> bool:
        words = (word for node in statement.walk() if node.op == "name" for word in wording(node).words)
        has_a_number = bool(self._passage.all_mentions) and any(map(numbers_in, statement.head))
        return has_a_number or any(not self._meanings.isdisjoint(meanings(word)) for word in words)

    def _covers(self, alignment: Alignment, choice: Choice, known: set[int], source: _Source) -> bool:
        """Whether the part stands in the sentence, and says as much as the sentence does there."""
        part = choice.part
        if not choice.anchors or (part.literals[0].picks and not self.by):
            return False
        individuals = [arg for name in part.names for arg in name.args if arg.op == "name" and not arg.args]
        is_of_a_few = any(len(alignment.words.of_each_word(one)) < len(one.words) for one in map(wording, individuals))
        if (part.is_existential or (is_of_a_few and not part.is_universal)) and not _EVERYONE.isdisjoint(self._keys):
            return False
        for anchor in choice.anchors:
            is_other = not is_stated(anchor, alignment, known, anchor.missing) or is_stronger(self._passage, anchor)
            is_other = is_other or other_quantity(anchor.literal, alignment, known, self._around.stock) is not None
            if (
                is_other
                or (source.is_premise and anchor.is_by_name)
                or any(misattributed(alignment, anchor, self._around))
            ):
                return False
        if part.is_plain:
            return not is_gainsaid(choice)
        readings = (substituted(reading, dict.fromkeys(choice.phrasing.leftovers, TRUE)) for reading in choice.readings)
        return not choice.unanchored and any(entails(choice.formula, reading) for reading in readings)

    def _take(self, source: _Source, choice: Choice, known: set[int]) -> None:
        tokens = {at for anchor in choice.anchors for at in anchor.tokens}
        if not (source.is_premise and tokens <= self._touched):
            self.by.append(source.id)
        self._touched |= tokens
        self._accounted |= known | tokens
        self._familiar |= self._case.quoted(choice.part.names)

    def gaps(self) -> Iterator[range]:
        """The clauses that assert more than the statements do."""
        for clause in self._clauses():
            numbers = (m for m in self._passage.all_mentions if m.start in clause and not m.optional)
            if any(m.start not in self._accounted and str(m.value) not in self._familiar for m in numbers) or (
                not _COURTESY.match(" ".join(self._keys[clause.start : clause.stop])) and self._says_more(clause)
            ):
                yield clause

    def _says_more(self, clause: range) -> bool:
        words = [
            at for at in self._phrasing.loose(clause) if at not in self._accounted and at not in self._passage.cued
        ]
        words = [at for at in words if root(self._keys[at].lstrip("\\")) not in _TALK_ROOTS]
        strange = [at for at in words if root(self._keys[at]) not in self._familiar]
        if not self._touched.isdisjoint(clause):
            is_wordy = len(strange) > _PARAPHRASE and self._passage.language == ENGLISH
            return is_wordy or any(map(self._is_one_more, words))
        is_a_noun_phrase = words == [clause[-1]] and not strange and words[0] - 1 in self._accounted
        is_a_noun_phrase &= self._passage.key(clause.stop) in (",", "and")
        if not words:  # "the damp comes from the chimney" has only individuals, and a verb too light to be loose
            named = [at for at in clause if at in self._accounted]
            between = [self._keys[at] for at in range(named[0], named[-1]) if at not in named] if named else []
            return (
                any(is_auxiliary(key) or (key.isalpha() and key not in FILLER) for key in between) and not self._opaque
            )
        if is_a_noun_phrase and main_verb(self._phrasing, clause) is None:
            return False
        return not self._guess({root(self._keys[at]) for at in words})

    def _is_one_more(self, at: int) -> bool:
        """Whether a word adds to a list of what is covered, as Greta does in "Linus and Greta passed"."""
        key, stock = self._keys[at], self._around.stock
        is_a_noun = stock.is_a_name(key) or (
            stock.is_in_evidence(key) and not key.removesuffix("'s").endswith(("ed", "s"))
        )
        link = at - 2 if self._passage.key(at - 1) in DETERMINERS | PREPOSITIONS else at - 1
        is_listed = self._passage.key(link) == "and" and link - 1 in self._accounted and self._keys[link - 1].isalpha()
        return is_a_noun and is_listed

    def _guess(self, roots: set[str]) -> bool:
        """A name such as `wfh` means what the quotes of its premises say. With none, it may mean any one clause."""
        case = self._case
        for source, literal in self._opaque:
            node = literal.node
            quoted = case.quoted([node] if node.op == "name" else [one for one in node.walk() if one.op == "name"])
            is_free = not quoted and (source, node.text) not in case.guessed
            if is_free or 2 * len(roots & (quoted | case.asked)) >= len(roots):
                case.guessed.add((source, node.text))
                self.by.append(source)
                return True
        return False

    def _clauses(self) -> list[range]:
        """A mere phrase, such as "for the surgery", belongs to the clause before it, or else to the one after."""
        cuts = [at for at in range(1, len(self._keys)) if self._phrasing.key(at) in _JOINTS]
        found: list[range] = []
        is_waiting = False
        for start, stop in zip([0, *(cut + 1 for cut in cuts)], [*cuts, len(self._keys)], strict=True):
            is_a_phrase = self._is_a_phrase(range(start, stop))
            if found and (is_waiting or is_a_phrase):
                found[-1] = range(found[-1].start, stop)
                is_waiting = is_waiting and is_a_phrase
            else:
                found.append(range(start, stop))
                is_waiting = is_a_phrase
        return [clause for clause in found if clause]

    def _is_a_phrase(self, tokens: range) -> bool:
        opening = self._passage.key(tokens.start)
        if self._passage.key(tokens.start - 1) == "as":
            return opening not in _SUBJECTS
        return opening in PREPOSITIONS | {"with"} and main_verb(self._phrasing, tokens) is None


def _opaque_literals(part: Part, choice: Choice | None, alignment: Alignment) -> list[Literal]:
    """The asserted literals with no glossary entry whose names the sentence lacks, in whole or in part."""
    if not part.is_plain or (choice and not any(anchor.weak for anchor in choice.anchors)):
        return []
    return [one for one in part.literals if not is_glossed(one.node) and (choice or not alignment.options[one])]
