"""A lead-in and the items of its list."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, product

from proofweave.faithfulness.grammar.facts import conditions
from proofweave.faithfulness.grammar.phrasing import Phrasing
from proofweave.faithfulness.grammar.propositions import Proposition, all_of, any_of
from proofweave.faithfulness.passage import Passage
from proofweave.text.lines import BULLET, lines_of
from proofweave.text.words import wordset

_COUNTS = wordset("any all one both either none")
_CONDITIONS = wordset("if unless when where provided except")
_DENIALS = wordset("not never cannot excluded exclusions")
_MARKS = wordset(", . ; and or")


def list_of(passage: Passage) -> tuple[range, list[range]] | None:
    """The tokens of a lead-in and of each item, if the passage is a list."""
    return _bulleted(passage) or _in_one_sentence(passage)


def _bulleted(passage: Passage) -> tuple[range, list[range]] | None:
    starts, items = [token.start for token in passage.tokens], list[range]()
    for line in lines_of(passage.text)[1:]:
        stop = bisect_left(starts, line.end)
        if mark := BULLET.match(line.text):
            items.append(range(bisect_left(starts, line.start + mark.end()), stop))
        elif items and line.indent:
            items[-1] = range(items[-1].start, stop)
    items = [item for item in items if item]
    leads = [sentence for sentence in passage.sentences if items and sentence.stop <= items[0].start]
    return (leads[-1], items) if leads and not BULLET.match(passage.text) else None


def _in_one_sentence(passage: Passage) -> tuple[range, list[range]] | None:
    """ "... if any of these holds: a clean record; a placement"."""
    keys = passage.keys
    colon = next((at for at, key in enumerate(keys) if key == ":" and governs(keys[:at])), None)
    if colon is None or len(passage.sentences) > 1:
        return None
    ends = [colon, *(at for at in range(colon, len(keys)) if keys[at] == ";"), len(keys)]
    items = [range(start + 1, stop) for start, stop in pairwise(ends) if start + 1 < stop]
    return (range(colon + 1), items) if len(items) > 1 else None


def governs(lead: Sequence[str]) -> bool:
    """Whether a lead-in makes conditions of its items or denies them, so that no item is a fact."""
    counts = any(word in _COUNTS and following == "of" for word, following in pairwise(lead))
    denies = any(word in _DENIALS or word.endswith("n't") for word in lead)
    return counts or denies or has_a_condition(lead)


def has_a_condition(lead: Iterable[str]) -> bool:
    return not _CONDITIONS.isdisjoint(lead)


def joined(phrasing: Phrasing, lead: range, items: Sequence[range], *, as_any: bool = False) -> list[Proposition]:
    """The items together. If nothing says whether all must hold or any one, each is a reading."""
    keys = phrasing.passage.keys
    words = {*keys[lead.start : lead.stop]}
    links = {keys[at] for item in items for at in (item.stop - 1, item.start)}
    if as_any or "or" in links or words & {"any", "either", "one", "none"}:
        joins = [any_of]
    elif "and" in links or words & {"all", "both", "each", "every"}:
        joins = [all_of]
    else:
        joins = [all_of, any_of]
    ways = [conditions(phrasing, _without_marks(keys, item)) for item in items]
    return [join(way) for join in joins for way in islice(product(*ways), 4)]


def _without_marks(keys: Sequence[str], item: range) -> range:
    kept = [at for at in item if keys[at] not in _MARKS]
    return range(kept[0], kept[-1] + 1) if kept else range(0)
