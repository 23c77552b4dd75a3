"""Holds a translation to its task: the sentences that a model passed over, and that may change the verdict.

Exceptions and corrections are found by `faithfulness.caveats`, for every case. The tests here can be stricter, since
they are put only to a model that was told to translate all that bears on the question.

Text with no formula (blocks):
- a heading or plan: if it has a number, a calculation or a word of conclusion. Labels ("Day 3:") and a plan's "for one
  horse" are no numbers
- a retracted sentence: unless it or one of the next four has words of retraction, or "however ... the correct total is"
- the rest of a sentence that was split, or a number in it that no formula holds: yes, connectives aside
- the question, when the conclusion does not use the names that it asks about: yes
- a sentence of the answer that says more than the goal, the steps and the premises: yes
- evidence that mentions what a rule's `not`, a default, a constraint, a chance or an explanation turns on: yes, even if
  the rest of its sentence is quoted
- evidence with a word of exception ("unless", "exempt", "no longer"): in a short text; in a longer one, if it names
  something on which the answer can depend
- a sentence of a short text with a negation or a condition, or with a number where the premises calculate: if it shares
  a word with the premises or the question, or refers back ("this", "she")
- anything that the model could not express: yes
- reasoning that the model did not account for; with no question, evidence too: yes

The short texts are the question, and the shortest texts of the evidence up to 1,500 characters in all. These tests come
on top of the search for exceptions and corrections that every case gets. They look for English words: an exception that
uses none of them, and that the model passes over, is listed but does not block.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from proofweave.cases.conversation import USER
from proofweave.cases.glossary import Glossary
from proofweave.cases.model import Untranslated
from proofweave.formalize.dependencies import needed_for, predicates, triggers
from proofweave.formalize.sentences import Sentence, Span, amounts, has_number, stated, stems, unstated
from proofweave.formalize.statements import names
from proofweave.syntax.tree import Statement

_EXCEPTION = re.compile(
    r"\b(?:unless|except\w*|exempt\w*|exclu[ds]\w*|contraindicat\w*|no longer|(?:not|n['’]t) apply|overrid\w*"
    r"|supersed\w*|revoked?|withdrawn|repealed|notwithstanding|provided that|only (?:if|when)|correction|erratum)\b",
    re.IGNORECASE,
)
_LIMIT = re.compile(
    r"\b(?:not?|never|none|neither|nor|cannot|without|but|however|only|if|must|instead|avoid\w*|forbid\w*|prohibit\w*)\b"
    r"|n['’]t",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(r"\b(?:it|its|this|that|these|those|they|their|s?he|his|her|such)\b", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\W*(?:this|that|these|those|such)\b", re.IGNORECASE)
_EXAMPLE_OR_CITATION = re.compile(r"\((?:i\.e\.|e\.g\.|for example).*\)|\b[A-Z][a-z]+(?: et al\.)?, (?:19|20)\d\d\b")
_NUMERIC = ("+", "-", "*", "/", "^", "<", "<=", ">", ">=")


@dataclass(frozen=True)
class Scope:
    """`in_part` names the long texts, most of whose sentences do not bear on the question.

    `unchosen` has the ids of the sentences of a document that
    stand outside the passages chosen for the question.
    """

    in_part: Collection[str] = ()
    unchosen: Collection[str] = ()


@dataclass(frozen=True)
class Quoted:
    """The statement of the premise `at`, and the place of its quote.

    `usable` is False if the verifier will set the statement aside. `ranks` is True if the quote gives its cost or
    precedence. Such a quote mentions the rule's terms, and states no fact about them.
    """

    at: str
    statement: Statement
    part: str
    span: Span
    usable: bool
    ranks: bool = False


@dataclass
class Content:
    """What a translation is about. `statements` are all its premises, and `question` is "" if there is none."""

    statements: Sequence[Statement]
    glossary: Glossary
    question: str
    asked: Statement | None = None

    def bears(self, statement: Statement) -> bool:
        """Whether what is asked can depend on this statement."""
        return not self.needed.isdisjoint(predicates([statement]))

    @cached_property
    def needed(self) -> set[str]:
        return needed_for(self.asked, self.statements)

    @cached_property
    def triggers(self) -> set[str]:
        return triggers(self.statements)

    @cached_property
    def topic(self) -> set[str]:
        return stems(*names(*self.statements), *(template.words for template in self.glossary.values()), self.question)

    @cached_property
    def calculates(self) -> bool:
        return any(node.op in _NUMERIC for statement in self.statements for node in statement.walk())

    @cached_property
    def numbers(self) -> set[Fraction]:
        """Those that the statements write, and those in the words for what is asked, as in "the 10-year risk"."""
        asked = [self.asked] if self.asked else []
        words = [template.words for (name, _), template in self.glossary.items() if name in names(*asked)]
        return stated([*self.statements, *asked]) | amounts(" ".join(words))

    def mentioned(self, symbols: Collection[str], sentence: Sentence, quoting: Sequence[Quoted]) -> str | None:
        """One of `symbols` that the sentence has, by its name or most of its entry, and no premise `quoting` it has."""
        words, translated = stems(sentence.text), names(*(one.statement for one in quoting))
        entries = {name: stems(template.words) for (name, _), template in self.glossary.items()}
        for name in sorted(set(symbols) - translated):
            own, entry = stems(name), entries.get(name, set())
            has_its_name = bool(own) and own <= words and not own <= stems(*translated)
            if has_its_name or (2 * len(entry & words) > len(entry) and not entry <= self._said_by(translated)):
                return name
        return None

    def _said_by(self, symbols: Collection[str]) -> set[str]:
        return stems(*symbols, *(template.words for (name, _), template in self.glossary.items() if name in symbols))


def left_out(
    sentences: Sequence[Sentence], quoted: Sequence[Quoted], content: Content, skipped: Mapping[str, str], scope: Scope
) -> Iterator[tuple[Sentence, Untranslated]]:
    """Each sentence that the premises miss, in whole or in a part that matters.

    `skipped` is the model's reason for a sentence that it left out. Where there is a question, it needs none.
    """
    for sentence in sentences:
        quoting = [one for one in quoted if one.part == sentence.part and sentence.touches(one.span)]
        why = skipped.get(sentence.id, "background" if content.question else None)
        at = "question" if sentence.part == "question" else "evidence"
        if reason := _why_it_matters(sentence, quoting, why, content, scope):
            yield sentence, Untranslated(at=at, text=sentence.text, asserts=True, reason=reason)
        elif not quoting and not _is_question(sentence, why) and sentence.id not in scope.unchosen:
            reason = "The model took it for background, and code found no sign against that."
            yield sentence, Untranslated(at=at, text=sentence.text, asserts=False, reason=reason)


def _is_question(sentence: Sentence, why: str | None) -> bool:
    return sentence.part in ("question", USER) and (sentence.text.endswith("?") or why == "question")


def _why_it_matters(
    sentence: Sentence, quoting: Sequence[Quoted], why: str | None, content: Content, scope: Scope
) -> str | None:
    """Why what the premises miss of a sentence may change the verdict, or None. `why` is the model's excuse."""
    text, is_quoted = sentence.text, any(one.usable for one in quoting)
    if _is_question(sentence, why):
        has_a_gap = not is_quoted and unstated(_EXAMPLE_OR_CITATION.sub(" ", text), content.numbers)
        return "It gives a number that no premise holds." if has_a_gap else None
    turning = content.triggers & content.needed if sentence.id in scope.unchosen else content.triggers
    if not any(one.ranks for one in quoting) and (trigger := content.mentioned(turning, sentence, quoting)):
        return f"It speaks of `{trigger}`, on which a rule turns, but no premise from it does."
    if is_quoted:
        return None
    if not quoting and why in (None, "inexpressible"):
        return "The model could not express it." if why else "No premise quotes it."
    is_short = sentence.part not in scope.in_part
    if (exception := _EXCEPTION.search(text)) and (is_short or content.mentioned(content.needed, sentence, ())):
        return f'Its "{exception[0]}" may mark an exception, and no usable premise quotes it.'
    is_beside_the_point = bool(quoting) and not any(content.bears(one.statement) for one in quoting)
    if is_short and not is_beside_the_point and _may_restrict(text, content):
        return "It has a number, a negation or a condition on the subject, and no usable premise quotes it."
    return None


def _may_restrict(text: str, content: Content) -> bool:
    """Whether a sentence is on the subject, and has a negation, a condition or a number that could be used."""
    counts = has_number(text) and (content.calculates or bool(_POINTS_BACK.match(text)))
    return (counts or bool(_LIMIT.search(text))) and bool(stems(text) & content.topic or _REFERS_BACK.search(text))
