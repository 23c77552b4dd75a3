"""Decides which evidence was left out, and whether that may have changed the verdict."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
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
_POINTS_BACK = re.compile(r"\W*(?:it|this|that|these|those|such|but|yet|otherwise)\b", re.IGNORECASE)
_FEW = 8


@dataclass(frozen=True)
class Scope:
    """`in_part` names the texts that need not be translated whole. `unchosen` has the ids of the sentences of a
    document that stand outside the passages chosen for the question.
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


class _Content:
    """What a case is about, as far as code can tell: its word stems, its trigger predicates and its numbers."""

    def __init__(
        self, sentences: Sequence[Sentence], statements: Sequence[Statement], asked: Statement | None, scope: Scope
    ) -> None:
        self.scope = scope
        self.topic = stems(*names(*statements), *(s.text for s in sentences if s.text.endswith("?")))
        self.triggers = {name: words for name in sorted(_triggers(statements)) if (words := stems(name))}
        self.numbers = stated(statements)
        self._symbols = _predicates(statements)
        self._needed = _needed_for(asked, statements) if asked else self._symbols
        counts = Counter(word for sentence in sentences for word in stems(sentence.text))
        self._common = {word for word, count in counts.items() if count > max(_FEW, len(sentences) // 10)}

    def missed_trigger(self, sentence: Sentence, quoting: Sequence[Quoted]) -> str | None:
        """A trigger predicate that the sentence mentions, and that none of the premises `quoting` it does."""
        if any(one.ranks for one in quoting):
            return None
        words, translated = stems(sentence.text), stems(*names(*(one.statement for one in quoting)))
        missed = (name for name, needed in self.triggers.items() if needed <= words and not needed <= translated)
        return next((name for name in missed if name in self._symbols_for(sentence)), None)

    def may_restrict(self, sentence: Sentence, *, follows_a_quote: bool) -> bool:
        """Whether a sentence is on the subject, and has a number, a negation or a condition.

        In a text that is translated whole, any shared word puts it on the subject. In a longer one, where most
        sentences share some word, it must name a predicate or a quantity, or point back at a quoted sentence.
        """
        text = sentence.text
        limits, counts = bool(_LIMIT.search(text)), has_number(text)
        if sentence.part not in self.scope.in_part:
            return (limits or counts) and bool(stems(text) & self.topic or _REFERS_BACK.search(text))
        if follows_a_quote and _POINTS_BACK.match(text):
            return limits or counts
        share = self.share_named(sentence)
        return (limits and share >= 1 / 2) or (counts and share == 1)

    def share_named(self, sentence: Sentence) -> float:
        """The largest share of one symbol's words that the sentence holds.

        A word that stands all over the text, such as "employee" in a handbook, names nothing by itself.
        """
        words, symbols = stems(sentence.text), map(stems, self._symbols_for(sentence))
        return max((len(own & words) / len(own) for own in symbols if own & words - self._common), default=0)

    def _symbols_for(self, sentence: Sentence) -> set[str]:
        """A passage that was not chosen is held only against what the question's answer can depend on."""
        return self._needed if sentence.id in self.scope.unchosen else self._symbols


def left_out(
    sentences: Sequence[Sentence],
    quoted: Sequence[Quoted],
    statements: Sequence[Statement],
    skipped: Mapping[str, str],
    asked: Statement | None,
    scope: Scope,
) -> Iterator[tuple[Sentence, Untranslated]]:
    """Each sentence that the premises miss, in whole or in a part that matters.

    `skipped` is the model's reason for each sentence that it left out. In a text that is translated in part, a
    sentence with no reason counts as background.
    """
    content = _Content(sentences, [*statements, *filter(None, [asked])], asked, scope)
    follows_a_quote = False
    for sentence in sentences:
        quoting = [one for one in quoted if one.part == sentence.part and sentence.touches(one.span)]
        why = skipped.get(sentence.id, "background" if sentence.part in scope.in_part else None)
        at = "question" if sentence.part == "question" else "evidence"
        if reason := _why_it_matters(sentence, quoting, why, content, follows_a_quote=follows_a_quote):
            yield sentence, Untranslated(at=at, text=sentence.text, asserts=True, reason=reason)
        elif not quoting and not _is_question(sentence, why) and sentence.id not in scope.unchosen:
            reason = "The model took it for background, and code found no sign against that."
            yield sentence, Untranslated(at=at, text=sentence.text, asserts=False, reason=reason)
        follows_a_quote = bool(quoting)


def _is_question(sentence: Sentence, why: str | None) -> bool:
    return sentence.part in ("question", USER) and (sentence.text.endswith("?") or why == "question")


def _why_it_matters(
    sentence: Sentence, quoting: Sequence[Quoted], why: str | None, content: _Content, *, follows_a_quote: bool
) -> str | None:
    """Why what the premises miss of a sentence may change the verdict, or None. `why` is the model's excuse."""
    asks = _is_question(sentence, why)
    usable = [one.span for one in quoting if one.usable]
    if not asks and (trigger := content.missed_trigger(sentence, quoting)):
        return f"It speaks of `{trigger}`, on which a rule turns, but no premise from it does."
    if exception := _EXCEPTION.search(" ".join(sentence.outside(usable))):
        is_near = quoting or follows_a_quote or sentence.part not in content.scope.in_part
        if is_near or content.share_named(sentence):
            return f'Its "{exception[0]}" may mark an exception, and no usable premise quotes it.'
    if usable:
        return None
    if asks:
        return "It gives a number that no premise holds." if unstated(sentence.text, content.numbers) else None
    if not quoting and why != "background":
        return "The model could not express it." if why == "inexpressible" else "No premise quotes it."
    if content.may_restrict(sentence, follows_a_quote=follows_a_quote):
        return "It has a number, a negation or a condition on the subject, and no usable premise quotes it."
    return None


def _predicates(statements: Sequence[Statement]) -> set[str]:
    """The symbols other than individuals: `owes` and `cap`, but not `bob`, in `owes(bob) < cap`."""
    nodes = [node for statement in statements for node in statement.walk() if node.op == "name"]
    return names(*statements) - {arg.text for node in nodes for arg in node.args if not arg.args}


def _needed_for(asked: Statement, statements: Sequence[Statement]) -> set[str]:
    """The predicates and quantities from which `asked` could be derived, by chaining backwards through the rules."""
    links = [(_concluded(statement), _predicates([statement])) for statement in statements]
    found = _predicates([asked])
    while more := {name for concluded, used in links if concluded & found for name in used} - found:
        found |= more
    return found


def _concluded(statement: Statement) -> set[str]:
    """The names in a rule's head or an implication's consequent. A statement of another form may settle all its own."""
    if statement.kind != "formula":
        return names(*statement.head) or names(statement)
    node = statement.head[0]
    while node.op in ("forall", "->"):
        node = node.args[-1]
    return names(node)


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
