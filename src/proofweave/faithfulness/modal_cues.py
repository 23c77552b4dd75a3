"""The words of an English text that make a duty, a permission, knowledge or belief of something, and their reach."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from proofweave.faithfulness.grammar.function_words import AUXILIARIES, DETERMINERS, SUBJECT_PRONOUNS
from proofweave.faithfulness.modalities import WORDS, Kind
from proofweave.faithfulness.negations import Negation
from proofweave.faithfulness.passage import Passage
from proofweave.text.words import BE, is_negation, wordset

_MUST = wordset("must mustn't shall shan't should shouldn't ought")
_MAY = wordset("may can cannot can't")
_MUST_TO = wordset("has have had need needs duty obligation")
_REQUIRED = wordset("required obliged obligated obligatory mandatory compulsory requires require obliges")
_PERMITTED = wordset("allowed permitted permissible entitled allows permits")
_FORBIDDEN = wordset("forbidden prohibited banned forbids prohibits")
_KNOWS = WORDS["knowledge"] - {"k"} | wordset("unaware unknown")
_BELIEVES = wordset("believe believes believed think thinks thought convinced")
_ENDS = wordset("; . ? ! but because although whereas however so therefore then otherwise")
_CONDITIONS = wordset("if unless when whenever while provided once until")
_OPENERS = _ENDS | _CONDITIONS | wordset(", : that whether")
_LONGEST = 60  # tokens


class _Word(NamedTuple):
    kind: Kind | None
    is_universal: bool = True
    denies: bool = False


@dataclass(frozen=True, eq=False)
class ModalCue:
    """A word at `at` that governs `scope`. With no `kind`, it is a word of some operator's own.

    With the negations before it moved inside, it `is_universal` (must, knows) or not (may, need not, does not know).
    One that `denies`, as "forbidden" does, is a negation too.
    """

    at: int
    kind: Kind | None
    is_universal: bool
    denies: bool
    subject: range
    scope: range
    is_common: bool = False  # "it is common knowledge that" stands for any number of boxes
    is_whether: bool = False


def find_modal_cues(passage: Passage, own: Collection[int] = ()) -> list[ModalCue]:
    """In the order of the text. `own` are the places of the words of operators that have no kind."""
    words = {at: word for at in range(len(passage.keys)) if (word := _Word(None) if at in own else _word(passage, at))}
    return [_cue(passage, at, word, words) for at, word in words.items()]


def denials(passage: Passage, cues: Collection[ModalCue]) -> Iterator[Negation]:
    """The negations that these cues hold, and that the passage does not know of."""
    known = {negation.at for negation in passage.negations}
    return (Negation(cue.at, cue.scope) for cue in cues if cue.denies and cue.at not in known)


def _word(passage: Passage, at: int) -> _Word | None:
    key, following = passage.keys[at], passage.key(at + 1)
    is_the_month = passage.tokens[at].text == "May" and (at != passage.sentence(at).start or not passage.asks(at))
    is_predicate = following in ("to", "that", "from") or key.endswith("s") or _follows_be(passage, at)
    if key in _MUST or (key in _MUST_TO and following == "to") or (key in _REQUIRED and is_predicate):
        return _Word("duty")
    if key == "needn't" or (key == "need" and following == "not"):
        return _Word("duty")
    if (key in _MAY and not is_the_month) or (key in _PERMITTED and is_predicate) or passage.says(at, "free to"):
        return _Word("duty", is_universal=False)
    if key in _FORBIDDEN and is_predicate:
        return _Word("duty", denies=True)
    if key in _KNOWS and (key not in ("known", "unknown", "knowledge") or is_predicate):
        return _Word("knowledge", is_universal=not key.startswith("un"), denies=key.startswith("un"))
    if key in _BELIEVES:
        return _Word("belief")
    if key in ("necessarily", "possibly") or (key in ("necessary", "possible", "impossible") and is_predicate):
        return _Word("necessity", is_universal=not key.startswith("poss"), denies=key == "impossible")
    return None


def _follows_be(passage: Passage, at: int) -> bool:
    before = [key for key in passage.keys[max(0, at - 3) : at] if not (key in ("not", "never") or key.endswith("ly"))]
    return bool(before) and before[-1].removesuffix("n't") in BE


def _cue(passage: Passage, at: int, word: _Word, others: Collection[int]) -> ModalCue:
    key, following = passage.keys[at], passage.key(at + 1)
    outer = [one for one in passage.negations if one.at < at and at in one.scope and not (one.subject and key in _MUST)]
    is_denied_after = key in (*_MAY, "need", "needn't") and (is_negation(key) or following in ("not", "never"))
    subject, scope = _subject(passage, at), range(at + 1, _end(passage, at, word, others))
    if _follows_be(passage, at) and following not in ("to", "that", "from", "of", "whether"):
        scope = range(subject.start, scope.stop)  # "smoking is forbidden"
    return ModalCue(
        at,
        word.kind,
        word.is_universal == ((len(outer) + is_denied_after) % 2 == 0),
        word.denies,
        subject,
        scope,
        is_common=passage.key(at - 1) in ("common", "commonly"),
        is_whether=word.kind == "knowledge" and following in ("whether", "if"),
    )


def _subject(passage: Passage, at: int) -> range:
    """Back to the start of its clause. In "Must Ann sign?" and "known to Ann", the subject comes after."""
    start, sentence = at, passage.sentence(at)
    is_plural = passage.keys[at] in ("know", "believe", "think") and not is_negation(passage.key(at - 1))
    while start > max(sentence.start, at - _LONGEST) and passage.keys[start - 1] not in _OPENERS:
        is_a_new_clause = passage.keys[start - 1] in ("and", "or") and start < at
        if is_a_new_clause and not (is_plural or passage.key(start - 3) in (*_OPENERS, "", "both")):
            break
        start -= 1
    is_passive = passage.keys[at] == "known" and passage.key(at + 1) in ("to", "by")
    return range(at + 1, min(at + 4, sentence.stop)) if at == sentence.start or is_passive else range(start, at)


def _end(passage: Passage, at: int, word: _Word, others: Collection[int]) -> int:
    """What is known or believed may be a whole sentence. What must be done ends where another clause begins."""
    limit = min(passage.sentence(at).stop, at + _LONGEST)
    is_clausal = word.kind in ("knowledge", "belief") or passage.key(at + 1) == "that"
    holds_a_condition = is_clausal and not _CONDITIONS.isdisjoint(passage.keys[at + 1 : at + 3])
    for end in range(at + 2, limit):
        key = passage.keys[end]
        if holds_a_condition and key in (*_CONDITIONS, ",", "then"):
            continue
        if key in _ENDS or (key in _CONDITIONS and not is_clausal):
            return end
        if key in ("and", "or", ",") and not _goes_on(passage, end, others, is_clausal=is_clausal):
            return end
    return max(limit, at + 1)


def _goes_on(passage: Passage, link: int, cues: Collection[int], *, is_clausal: bool) -> bool:
    """Whether what follows "and", "or" or a comma is still governed: "must report and sign", "knows that p and q"."""
    start = link + 1 + (passage.key(link + 1) in ("and", "or"))
    first, phrase = passage.key(start), passage.stretch(min(start, len(passage.keys) - 1), _OPENERS | {"and", "or"})
    if first == "that":
        return is_clausal
    if any(at in cues for at in range(start, phrase.stop)):
        return False
    has_a_verb = not AUXILIARIES.isdisjoint(passage.keys[start : phrase.stop]) and first not in ("be", "have")
    is_a_name = first.isalpha() and passage.tokens[start].text[0].isupper()
    is_a_clause = has_a_verb or is_a_name or first in SUBJECT_PRONOUNS or first in DETERMINERS or first.endswith("ed")
    is_a_clause = is_a_clause or (first.endswith("s") and not first.endswith("ss"))
    return not is_a_clause or (is_clausal and passage.keys[link] != ",")
