"""Decides which evidence was left out, and whether that may have changed the verdict."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from proofweave.cases.conversation import USER
from proofweave.cases.model import Untranslated
from proofweave.formalize.sentences import Sentence, Span, has_number, stated, stems, unstated
from proofweave.formalize.statements import names
from proofweave.syntax.tree import Statement

_EXCEPTION = re.compile(
    r"\b(?:unless|except\w*|however|exempt\w*|exclu[ds]\w*|contraindicat\w*|no longer|(?:not|n['’]t) apply|overrid\w*"
    r"|supersed\w*|revoked?|withdrawn|repealed|notwithstanding|provided that|only (?:if|when)|correction|erratum)\b",
    re.IGNORECASE,
)
_LIMIT = re.compile(
    r"\b(?:not?|never|none|neither|nor|cannot|without|but|only|if|must|instead|avoid\w*|forbid\w*|prohibit\w*)\b|n['’]t",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(r"\b(?:it|its|this|that|these|those|they|their|s?he|his|her|such)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Quoted:
    """A statement and the place of its quote.

    `usable` is False if the verifier will set the statement aside. `ranks` is True if the quote gives its cost or
    precedence. Such a quote mentions the rule's terms, and states no fact about them.
    """

    statement: Statement
    part: str
    span: Span
    usable: bool
    ranks: bool = False


class _Content:
    """What a case is about, as far as code can tell: its word stems, its trigger predicates and its numbers."""

    def __init__(self, sentences: Sequence[Sentence], statements: Sequence[Statement]) -> None:
        self.topic = stems(*names(*statements), *(s.text for s in sentences if s.text.endswith("?")))
        self.triggers = {name: words for name in sorted(_triggers(statements)) if (words := stems(name))}
        self.numbers = stated(statements)

    def missed_trigger(self, sentence: Sentence, quoting: Sequence[Quoted]) -> str | None:
        """A trigger predicate that the sentence mentions, and that none of the premises `quoting` it does."""
        if any(one.ranks for one in quoting):
            return None
        words, translated = stems(sentence.text), stems(*names(*(one.statement for one in quoting)))
        missed = (name for name, needed in self.triggers.items() if needed <= words and not needed <= translated)
        return next(missed, None)

    def may_restrict(self, text: str) -> bool:
        """Whether a sentence is on the topic, and has a number, a negation or a condition."""
        related = stems(text) & self.topic or _REFERS_BACK.search(text)
        return bool(related and (has_number(text) or _LIMIT.search(text)))


def left_out(
    sentences: Sequence[Sentence], quoted: Sequence[Quoted], statements: Sequence[Statement], skipped: Mapping[str, str]
) -> Iterator[tuple[Sentence, Untranslated]]:
    """Each sentence that the premises miss, in whole or in a part that matters.

    `skipped` is the model's reason for each sentence that it left out.
    """
    content = _Content(sentences, statements)
    for sentence in sentences:
        quoting = [one for one in quoted if one.part == sentence.part and sentence.touches(one.span)]
        at = "question" if sentence.part == "question" else "evidence"
        if reason := _why_it_matters(sentence, quoting, skipped.get(sentence.id), content):
            yield sentence, Untranslated(at=at, text=sentence.text, asserts=True, reason=reason)
        elif not quoting and not _is_question(sentence, skipped.get(sentence.id)):
            reason = "The model took it for background, and code found no sign against that."
            yield sentence, Untranslated(at=at, text=sentence.text, asserts=False, reason=reason)


def _is_question(sentence: Sentence, why: str | None) -> bool:
    return sentence.part in ("question", USER) and (sentence.text.endswith("?") or why == "question")


def _why_it_matters(sentence: Sentence, quoting: Sequence[Quoted], why: str | None, content: _Content) -> str | None:
    """Why what the premises miss of a sentence may change the verdict, or None. `why` is the model's excuse."""
    asks = _is_question(sentence, why)
    usable = [one.span for one in quoting if one.usable]
    if not asks and (trigger := content.missed_trigger(sentence, quoting)):
        return f"It speaks of `{trigger}`, on which a rule turns, but no premise from it does."
    if exception := _EXCEPTION.search(" ".join(sentence.outside(usable))):
        return f'Its "{exception[0]}" may mark an exception, and no usable premise quotes it.'
    if usable:
        return None
    if asks:
        return "It gives a number that no premise holds." if unstated(sentence.text, content.numbers) else None
    if not quoting and why != "background":
        return "The model could not express it." if why == "inexpressible" else "No premise quotes it."
    if content.may_restrict(sentence.text):
        return "It has a number, a negation or a condition on the subject, and no usable premise quotes it."
    return None


def _triggers(statements: Sequence[Statement]) -> set[str]:
    """The predicates on which the reasoning is non-monotonic: one more fact about them could overturn a result.

    For `ok(P) :- staff(P), not barred(P)`, they are `barred` and every predicate from which rules derive it.
    """
    rules = [statement for statement in statements if statement.kind in ("rule", "default", "chance")]
    explains = any(statement.kind in ("abducible", "chance") for statement in statements)
    found = set[str]()
    for rule in rules:
        atoms = [(node.op == "not", node.args[0] if node.op == "not" else node) for node in rule.body]
        every = rule.kind != "rule" or not rule.head
        found |= {atom.text for negated, atom in atoms if atom.op == "name" and (negated or every)}
        if explains:
            found |= {head.text for head in rule.head if head.op == "name"}
    while True:
        feeding = (rule for rule in rules if any(head.text in found for head in rule.head))
        more = {node.text for rule in feeding for node in rule.body if node.op == "name"}
        more |= names(*(one for one in statements if one.kind == "define" and one.head[0].text in found))
        if more <= found:
            return found
        found |= more
