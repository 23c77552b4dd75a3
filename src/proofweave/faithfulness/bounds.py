"""The words of a passage that compare, and the numbers that they make into bounds: "below 30", "65 or over"."""

import re
from bisect import bisect_left
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, NamedTuple

from proofweave.text.numbers import Mention
from proofweave.text.units import kind_of
from proofweave.text.words import BE, CLAUSE_ENDS, stem, wordset

if TYPE_CHECKING:
    from proofweave.faithfulness.passage import Passage

UPPER = wordset("max maximum maximal limit limited limits cap capped ceiling capacity budget upper allowance")
LOWER = wordset("min minimum minimal floor")
_MORE = "more|greater|higher|larger|bigger|longer|older|later|heavier|taller|faster"
_MORE += "|thicker|deeper|wider|hotter|warmer|further|farther|stronger|louder|dearer"
_LESS = "less|fewer|lower|smaller|shorter|younger|earlier|lighter|slower|cheaper"
_LESS += "|thinner|shallower|narrower|colder|cooler|closer|nearer|weaker|quieter|sooner"
_FIRM = (
    (rf"(?:{_MORE})(?: than)? or equal to|equal to or (?:{_MORE}) than|(?:at|on) or (?:above|over|after)", ">="),
    (rf"(?:{_LESS})(?: than)? or equal to|equal to or (?:{_LESS}) than|(?:at|on) or (?:below|under|before)", "<="),
    (r"at (?:the )?least|>=|(?:meets?|equals?|reach(?:es)?) or exceeds?", ">="),
    (r"at (?:the )?most|<=|up to(?: and including)?|within|(?:in|during) the (?:past|last|previous)", "<="),
    (rf"(?:{_MORE})(?: [a-z]+){{0,2}}? than|above|over|exceed(?:s|ed|ing)?|in excess of|beyond|>|surpass(?:es)?", ">"),
    (rf"(?:{_LESS})(?: [a-z]+){{0,2}}? than|below|under|beneath|short of|<", "<"),
    (r"!=|other than|different from|differs from", "!="),
)
_LOOSE = (
    ("before|prior to", "<"),
    ("after", ">"),
    ("until(?: (?:it|he|she|they|you) (?:is|are|turns?|reach(?:es)?))?|by|through", "<="),
    ("since|from|reach(?:es|ed|ing)?|upwards of", ">="),
)
_CUE = re.compile("(?<![^ ])(?:" + "|".join(f"({pattern})" for pattern, _ in (*_FIRM, *_LOOSE)) + ")(?![^ ])")
_TRAILING = re.compile(
    rf"(?:[a-z]+ ){{0,3}}?(?:(?:or|and) (?:({_MORE}|above|over|up|upwards?|after|better)|({_LESS}|below|under|before))"
    r"(?! than| \d)"
    r"|(at least|minimum)(?= ?$| [.,;])|(at most|max|maximum)(?= ?$| [.,;]))(?![^ ])"
)
# These may stand between a cue and its number.
_PADDING = wordset(
    "the a an age aged of about around approximately roughly just exactly total maximum minimum her his their its"
)
_CHANGES = frozenset(
    map(stem, wordset("rise rose risen increase grow grew go went change raise move jump fall fell drop"))
)
# After these, "over" may be a part of the verb: "carry over 5 days".
_TAKE_OVER = frozenset(map(stem, wordset("carry roll hand")))


class Cue(NamedTuple):
    """Words that compare, in tokens `start` to `end`.

    One that is not `firm`, such as "from" or "after", leaves strictness open and may only name a value.
    """

    start: int
    end: int
    op: str
    firm: bool = True


def find_cues(passage: "Passage") -> list[Cue]:
    offsets = list(accumulate((len(key) + 1 for key in passage.keys), initial=0))
    number_ends = {mention.stop for mention in passage.all_mentions if not mention.optional}
    cues = []
    for match in _CUE.finditer(" ".join(passage.keys)):
        start, end = bisect_left(offsets, match.start()), bisect_left(offsets, match.end())
        row, before = (match.lastindex or 1) - 1, passage.key(start - 1)
        is_difference = passage.keys[end - 1] == "than" and (start in number_ends or before == "times")  # "5 more than"
        is_particle = match[0] == "over" and stem(before) in _TAKE_OVER
        if is_difference or before in ("left", "->", "-") or (is_particle and passage.kind(end) == "word"):
            continue
        cues.append(Cue(start, end, (*_FIRM, *_LOOSE)[row][1], firm=row < len(_FIRM) and not is_particle))
    return cues


def find_bounds(passage: "Passage") -> dict[Mention, Cue]:
    ending = {cue.end: cue for cue in passage.cues}
    bounds: dict[Mention, Cue] = {}
    mentions = [mention for mention in passage.all_mentions if not mention.optional or mention.value == 1]
    for mention, following in pairwise([*mentions, None]):
        if mention is None or mention in bounds:
            continue
        at = mention.start
        while at not in ending and at > mention.start - 5 and passage.key(at - 1) in _PADDING:
            at -= 1
        lead = passage.key(at - 1)
        if lead == "from" and not _CHANGES.isdisjoint(map(stem, passage.keys[max(0, at - 6) : at])):
            continue  # "rose from 5 to 8"
        if following and _is_range(passage, mention, following, lead):
            bounds[mention] = Cue(mention.start, mention.start + 1, ">=", firm=False)
            bounds[following] = Cue(following.start, following.start + 1, "<=", firm=False)
        elif cue := _bound(passage, mention, following, ending.get(at)):
            bounds[mention] = cue
    return bounds


def between_ends(passage: "Passage") -> set[Mention]:
    """The ends of each "between ... and ..."."""
    ends: set[Mention] = set()
    for (low, cue), (high, _) in pairwise(passage.bounds.items()):
        lead = [key for key in passage.keys[max(0, low.start - 6) : low.start] if key not in _PADDING]
        if cue == Cue(low.start, low.start + 1, ">=", firm=False) and lead[-1:] == ["between"]:
            ends |= {low, high}
    return ends


def _is_range(passage: "Passage", low: Mention, high: Mention, lead: str) -> bool:
    link = " ".join(passage.keys[low.stop : high.start])
    is_linked = link in ("-", "to", "through") or (lead, link) == ("between", "and")
    return is_linked and high.value > low.value and passage.key(high.stop) != "="


def _bound(passage: "Passage", mention: Mention, following: Mention | None, leading: Cue | None) -> Cue | None:
    """The cue of one number: the `leading` one, or one after it, as in "65 or over" and "65+"."""
    cue = leading
    after = passage.keys[mention.stop : min(mention.stop + 6, passage.sentence(mention.start).stop)]
    next_start = following.start if following else len(passage.keys) + 9
    if (trailing := _TRAILING.match(" ".join(after))) and not (leading and leading.firm):
        end = mention.stop + len(trailing[0].split())
        if next_start > end or passage.key(end) in (",", "and"):
            cue = Cue(mention.start, end, ">=" if trailing[1] or trailing[3] else "<=")
    elif after[:1] == ["+"] and passage.joined(mention.stop):
        is_sum = following and not (next_start > mention.stop + 1 and passage.key(mention.stop + 1).isalpha())
        if not is_sum:
            cue = Cue(mention.start, mention.stop + 1, ">=")
    return cue and _as_used(passage, cue, mention)


def _as_used(passage: "Passage", cue: Cue, mention: Mention) -> Cue | None:
    """What a cue is worth before this number: "by" bounds only a date, and "over 5 days" may be a duration."""
    word = passage.keys[cue.start]
    if mention.kind in ("date", "clock"):
        return cue._replace(firm=cue.firm or word in ("before", "after", "prior", "by"))
    if word in ("by", "through", "since"):
        return None
    is_time = mention.measure is not None and kind_of(mention.measure.parts[0]) == "time"
    is_age = passage.key(cue.start - 1) in BE | {"aged"} or {"old", "age"} & {*passage.keys[cue.end : mention.stop + 2]}
    return cue._replace(firm=False) if word == "over" and is_time and not is_age else cue


def limit_word(passage: "Passage", mention: Mention) -> Cue | None:
    clause = passage.stretch(mention.start, CLAUSE_ENDS | {",", "and"})
    earlier = [other.stop for other in passage.all_mentions if other.stop <= mention.start and not other.optional]
    later = [at for at in range(mention.stop, mention.stop + 4) if at in clause]
    if any(cue.start in later for cue in passage.cues):
        later = []
    for at in [*reversed(range(max([clause.start, *earlier]), mention.start)), *later]:
        if passage.keys[at] in UPPER | LOWER:
            return Cue(at, at + 1, ">=" if passage.keys[at] in LOWER or passage.key(at - 1) == "lower" else "<=")
    return None
