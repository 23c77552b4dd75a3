"""`r some C` and `r only C` against a text. Both are the phrase "r C" there, and one small word tells them apart."""

from collections.abc import Iterator

from proofweave.faithfulness.anchors import BREAKS, Concordance
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.restating import ONLY, SOME
from proofweave.syntax.tree import Node, Statement
from proofweave.text.languages import ENGLISH
from proofweave.text.words import wordset

_EXCLUSIVE = wordset("only solely exclusively entirely purely wholly")
_EVERY = wordset("all every each")
_UNIVERSAL = _EVERY | wordset("any whatever everything anything always nothing")
_EXISTENTIAL = wordset("a an some one")
_REACH = 4


def mistaken_restrictions(statement: Statement, passage: Passage) -> Iterator[Finding]:
    """The statement is already `restated`. Each finding holds wherever in the passage the class may stand."""
    restrictions = [node for node in statement.walk() if node.op == "exists" and node.sort in (SOME, ONLY)]
    if not restrictions or passage.language != ENGLISH:
        return
    words = Concordance(passage)
    for node in restrictions:
        filler = node.args[0].args[-1]
        places = words.all_places(_classes_of(filler, node.text)[:1])
        before = [passage.keys[max(at - _REACH, passage.stretch(at, BREAKS).start) : at] for at in sorted(places)]
        if not before:
            continue
        said = passage.words(min(places) - len(before[0]), min(places) + 1)
        if node.sort == SOME and all(_is_exclusive(keys) for keys in before):
            yield unfaithful(f"The text says {said}, which needs `only` (∀), but the formula has `some` (∃).")
        elif node.sort == SOME and all(not _EVERY.isdisjoint(keys[1:][-2:]) for keys in before):
            yield unfaithful(f"The text says {said}, but the formula has `some` (∃).")
        elif node.sort == SOME and filler.op == "not" and all("no" in keys[-2:] for keys in before):
            yield unfaithful(f"The text says {said}, but the formula asks only for one thing that is not so.")
        elif node.sort == ONLY and not any(_may_be_universal(passage, at) for at in places):
            is_some = all(_EXISTENTIAL.intersection(keys[-2:]) for keys in before)
            reason = f"The formula has `only` (∀), but the text says {said}, with no such word."
            yield unfaithful(reason) if is_some else assumption(reason)


def _classes_of(filler: Node, variable: str) -> list[Node]:
    return [node for node in filler.walk() if node.op == "name" and [arg.text for arg in node.args] == [variable]]


def _is_exclusive(before: list[str]) -> bool:
    """As in "only plants" and "only fresh plants", but not in "only if it has plants" or "only one plant"."""
    near = before[-2:]
    is_only = not _EXCLUSIVE.isdisjoint(near) and {"not", "if", "when", *_EXISTENTIAL}.isdisjoint(before[-3:])
    return is_only or near == ["nothing", "but"]


def _may_be_universal(passage: Passage, at: int) -> bool:
    """The word that opens a sentence is about its subject, unless a verb of being follows: "all that it has are"."""
    sentence = passage.sentence(at)
    keys = passage.keys[sentence.start : sentence.stop]
    is_predicate = not {"is", "are", "be"}.isdisjoint(passage.keys[max(sentence.start, at - 2) : at])
    near = range(max(sentence.start + 1, at - _REACH), min(at + 2, sentence.stop))
    has_only = any(passage.keys[n] in _EXCLUSIVE and passage.key(n + 1) not in ("if", "when") for n in near)
    return has_only or not _UNIVERSAL.isdisjoint(keys if is_predicate else keys[1:])
