"""The places in a passage at which each literal of a statement may stand."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from proofweave.faithfulness.anchors import BREAKS, MAX_OPTIONS, Anchor, Concordance, named
from proofweave.faithfulness.comparisons import compared
from proofweave.faithfulness.finding import Finding
from proofweave.faithfulness.formula import numbers_in
from proofweave.faithfulness.grammar.function_words import SUBJECT_PRONOUNS
from proofweave.faithfulness.lexicon import is_light, is_telling
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.reading import term
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node
from proofweave.text.words import FILLER, sounds_negative, stem, wordset

_CONCEDES = wordset("although though despite overrides beats outranks defeats whether")
_CONTRAST = re.compile(
    r"(?:unlike|except|other than|rather than|instead of|all but|but not|, not|apart from)"
    r"(?: for)?(?: the| mrs?| ms| dr| \.| (?:his|her|their|its) \w+)*$"
)
_MAX_GUESSES = 8


def options_for(literal: Literal, matching: Matching, words: Concordance, *, claim: bool) -> list[Anchor] | Finding:
    """Its anchors, or the finding that its comparison is not the text's."""
    node = literal.node
    if node.op == "name":
        found = named(literal, node, words)
        if claim and not literal.optional:  # "although birds normally fly" says nothing of this bird
            found = [anchor for anchor in found if not _is_conceded(anchor, words)]
        found = found or _by_last_argument(literal, words) or _by_its_verb(literal, matching.passage)
        return [_contrasted(anchor, words) for anchor in found] or _by_numbers(literal, matching)[:1]
    results = compared(literal, matching, claim=claim)
    if isinstance(results, Finding):
        return results
    if results:
        return [placed for anchor in results for placed in _placed(anchor, matching)]
    if literal.op in ("=", "!=") and (value := _value_of_a_property(node)) and (found := named(literal, value, words)):
        return found
    if any(side.op == "number" and not side.value for side in node.args[:2]) and literal.op == "=":
        nothing = (at for at in matching.passage.quoted if matching.passage.keys[at] in ("free", "waived", "exempt"))
        results = [Anchor(literal, (at,), numeric=True, is_by_name=True) for at in nothing][:2]
    return results + [
        either for anchor in _by_numbers(literal, matching) + _by_names(literal, words) for either in _either(anchor)
    ]


def _is_conceded(anchor: Anchor, words: Concordance) -> bool:
    clause = words.passage.stretch(anchor.at, BREAKS)
    is_of_it = any(at in clause for at in words.all_places(arg for arg in anchor.literal.node.args if arg.op == "name"))
    is_of_it |= not SUBJECT_PRONOUNS.isdisjoint(words.passage.keys[clause.start : anchor.at])
    return not is_of_it and not _CONCEDES.isdisjoint(words.passage.keys[clause.start : anchor.at])


def _contrasted(anchor: Anchor, words: Concordance) -> Anchor:
    """Of Bob, "all but Bob passed" and "Ann, unlike Bob, passed" say the opposite."""
    keys = words.passage.keys
    for arg in anchor.literal.node.args[:2]:
        places = words.all_places([arg]) if arg.op == "name" and not arg.args else set()
        leads = [" ".join(keys[max(0, at - 5) : at]) for at in places if at - 1 not in places]
        if leads and max(places) < anchor.at and all(_CONTRAST.search(lead) for lead in leads):
            return replace(anchor, opposite=not anchor.opposite)
    return anchor


def _by_its_verb(literal: Literal, passage: Passage) -> list[Anchor]:
    """ "She did not take it" has only the verb of "{x} took the photograph"."""
    sought = wording(literal.node)
    verbs = {stem(key) for key in sought.keys if key.isalpha() and key not in FILLER} if sought.is_glossed else set()
    places = (
        at for at in passage.quoted if stem(passage.keys[at]) in verbs and passage.key(at + 1) in ("it", "them", "one")
    )
    return [Anchor(literal, (at,), sought.denials % 2 == 1, missing=sought.words) for at in places][:1]


def _by_last_argument(literal: Literal, words: Concordance) -> list[Anchor]:
    """`has(ann, cough)` stands where the cough does."""
    node = literal.node
    sought = wording(node)
    if len(node.args) < 2 or node.args[-1].op != "name" or (sought.is_glossed and not all(map(is_light, sought.words))):
        return []
    found = named(literal, node.args[-1], words)
    if sought.is_glossed and sought.words:  # "owns" may be written "has", and not "rents"
        known = words.all_places(node.args)
        found = [one for one in found if not _follows_a_telling_word(one.tokens[0], known, words.passage)]
    is_denied, missing = sought.denials % 2 == 1, () if sought.is_glossed else sought.words
    anchors = [replace(one, opposite=one.opposite != is_denied, missing=missing) for one in found]
    return anchors + [
        replace(one, opposite=not one.opposite) for one in anchors if any(map(sounds_negative, sought.words))
    ]


def _follows_a_telling_word(at: int, known: Collection[int], passage: Passage) -> bool:
    before = at - 2 if passage.key(at - 1) in FILLER else at - 1
    return before - 1 in known and before not in known and is_telling(passage.key(before))


def _value_of_a_property(node: Node) -> Node | None:
    """The `red` of `colour(car) = red`."""
    left, right = node.args[:2]
    is_property = bool(left.args) or "." in left.text or right.spelt is not None
    return right if is_property and right.op == "name" and not right.args else None


def _by_numbers(literal: Literal, matching: Matching) -> list[Anchor]:
    mentions = (mention for number in numbers_in(literal.node) for mention in matching.found.get(number, ()))
    starts = dict.fromkeys(mention.start for mention in mentions)
    return [Anchor(literal, (start,), numeric=True) for start in starts][:2]


def _by_names(literal: Literal, words: Concordance) -> list[Anchor]:
    """An equation or a comparison stands where the first of its quantities that is found does."""
    quantities = (node for node in literal.node.walk() if node.op == "name")
    found = next(filter(None, (named(literal, node, words) for node in quantities)), [])
    return [Anchor(literal, anchor.tokens, numeric=True, is_by_name=True) for anchor in found[:2]]


def _placed(anchor: Anchor, matching: Matching) -> list[Anchor]:
    """`max_dose = 4 g` stands at the 4 of "at most 4 g", and as well at that of "not over 4 g"."""
    if anchor.tokens:
        return [anchor]
    found = _by_numbers(anchor.literal, matching)[:1]
    return [replace(either, names_a_bound=True) for one in found for either in _either(one)]


def _either(anchor: Anchor) -> tuple[Anchor, Anchor]:
    return anchor, replace(anchor, opposite=not anchor.opposite)


def in_order(literals: Sequence[Literal], words: Concordance) -> dict[Literal, Anchor]:
    """An atom that the formula repeats as often as the text does, with the place that has the same rank."""
    repeats: dict[str, list[Literal]] = {}
    for literal in literals:
        if literal.node.op == "name":
            repeats.setdefault(term(literal.node), []).append(literal)
    paired: dict[Literal, Anchor] = {}
    for same in repeats.values():
        if len(same) > 1 and len(found := named(same[0], same[0].node, words, anywhere=True)) == len(same):
            found.sort(key=lambda anchor: anchor.at)
            paired |= {literal: replace(anchor, literal=literal) for literal, anchor in zip(same, found, strict=True)}
    return paired


def guesses(literal: Literal, passage: Passage, tokens: range, known: Collection[int]) -> list[Anchor]:
    """A name that is not English, such as `wfh`, may stand for any run of words that nothing else accounts for."""
    sought = wording(literal.node)
    found: list[Anchor] = []
    for run in list(_runs(passage, tokens, known))[:_MAX_GUESSES]:
        anchor = Anchor(literal, run, sought.denials % 2 == 1, numeric=literal.node.op != "name", guessed=True)
        is_unclear = anchor.numeric or any(map(sounds_negative, (*sought.words, *(passage.keys[at] for at in run))))
        found += _either(anchor) if is_unclear else [anchor]
    return found[: MAX_OPTIONS * 3]


def _runs(passage: Passage, tokens: range, known: Collection[int]) -> Iterator[tuple[int, ...]]:
    run: list[int] = []
    skipped = {one.at for one in passage.negations} | passage.cued
    skipped |= {at for mention in passage.all_mentions for at in range(mention.start, mention.stop)}
    for at in tokens:
        key = passage.keys[at]
        if passage.tokens[at].kind == "word" and not (is_light(key) or at in known or at in skipped):
            run.append(at)
        elif run and key != "-":
            yield tuple(run)
            run = []
    if run:
        yield tuple(run)
