"""A quote within its sentences, with the bounds, negations and conditions that they state."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from proofweave.text.numbers import Mention, find_mentions
from proofweave.text.sentences import sentence_spans
from proofweave.text.tokens import tokenize
from proofweave.text.units import kind_of
from proofweave.text.words import BE, DENIALS, FILLER, is_negation, senses, stem, wordset

_MORE = "more|greater|higher|larger|bigger|longer|older|later|heavier|taller|faster"
_LESS = "less|fewer|lower|smaller|shorter|younger|earlier|lighter|slower|cheaper"
# (pattern, comparison, whether it is firm: a loose one leaves strictness open and may only name the value)
_CUES = [
    (rf"(?:{_MORE})(?: than)? or equal to|equal to or (?:{_MORE}) than|(?:at|on) or (?:above|over|after)", ">=", True),
    (
        rf"(?:{_LESS})(?: than)? or equal to|equal to or (?:{_LESS}) than|(?:at|on) or (?:below|under|before)",
        "<=",
        True,
    ),
    (r"at (?:the )?least|>=|(?:meets?|equals?|reach(?:es)?) or exceeds?", ">=", True),
    (r"at (?:the )?most|<=|up to(?: and including)?|within", "<=", True),
    (
        rf"(?:{_MORE})(?: [a-z]+){{0,2}}? than|above|over|exceed(?:s|ed|ing)?|in excess of|beyond|>|surpass(?:es)?",
        ">",
        True,
    ),
    (rf"(?:{_LESS})(?: [a-z]+){{0,2}}? than|below|under|beneath|short of|<", "<", True),
    (r"!=|other than|different from|differs from", "!=", True),
    (r"before|prior to", "<", False),
    (r"after", ">", False),
    (r"until|by|through", "<=", False),
    (r"since|from|reach(?:es|ed)?", ">=", False),
]
_CUE = re.compile("(?<![^ ])(?:" + "|".join(f"({pattern})" for pattern, _, _ in _CUES) + ")(?![^ ])")
_TRAILING = re.compile(
    rf"(?:[a-z]+ ){{0,3}}?(?:(?:or|and) (?:({_MORE}|above|over|up|after)|({_LESS}|below|under|before))(?! than| \d)"
    r"|(at least|minimum)(?= ?$| [.,;])|(at most|max|maximum)(?= ?$| [.,;]))(?![^ ])"
)
UPPER = wordset("max maximum maximal limit limited limits cap capped ceiling capacity budget upper allowance")
LOWER = wordset("min minimum minimal floor")
_SKIPPED = wordset(
    "the a an age aged of about around approximately roughly just exactly total maximum minimum her his their its"
)
_IF = wordset("if when whenever provided providing assuming suppose supposing while where")
_STOPS = wordset(". ; ! ? but although though however whereas because since so therefore thus hence otherwise")
_ONLY = wordset("if when for in with to after before up below under above over at by during while on within where once")
_NEEDS = wordset("must requires require needs need")
_PHRASAL = wordset("without except excluding lacking")
_WHO = wordset("who that which")
_CHANGES = frozenset(
    map(stem, wordset("rise rose risen increase grow grew go went change raise move jump fall fell drop"))
)
_ASKS = wordset("calculate find compute determine how what")


class Cue(NamedTuple):
    """Words that compare, in tokens `start` to `end`."""

    start: int
    end: int
    op: str
    firm: bool = True


@dataclass(frozen=True, slots=True, eq=False)
class Negation:
    """A word that denies something in `scope`. As the subject, in "no bird swims", it denies what comes last."""

    at: int
    scope: range
    subject: bool = False


class Zone(NamedTuple):
    """A clause led by if, unless, only or must."""

    word: str
    tokens: range


class Passage:
    """Whole sentences, of which the characters `start` to `end` are quoted."""

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self.text, self.tokens = text, tokenize(text)
        self.keys = [token.key for token in self.tokens]
        starts = [token.start for token in self.tokens]
        self.quoted = range(bisect_left(starts, start), bisect_left(starts, len(text) if end is None else end))
        self.sentences = [range(bisect_left(starts, a), bisect_left(starts, b)) for a, b in sentence_spans(text)]
        self._sentence = [sentence for sentence in self.sentences for _ in sentence]
        self.all_mentions = find_mentions(self.tokens)
        self.mentions = [m for m in self.all_mentions if m.start < self.quoted.stop and m.end > self.quoted.start]

    def key(self, at: int) -> str:
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def words(self, start: int, end: int) -> str:
        """The tokens `start` to `end` as written, in quotation marks."""
        text = " ".join(self.text[self.tokens[start].start : self.tokens[max(start, end - 1)].end].split())
        return f'"{text[:120]}…"' if len(text) > 120 else f'"{text}"'

    def show(self, mention: Mention) -> str:
        return self.words(mention.start, mention.stop)

    def sentence(self, at: int) -> range:
        return self._sentence[at] if at < len(self._sentence) else range(len(self.keys))

    def stretch(self, at: int, stops: frozenset[str]) -> range:
        """The tokens around `at`, up to the nearest of `stops` within the sentence."""
        sentence, start, end = self.sentence(at), at, at + 1
        while start > max(sentence.start, at - 60) and self.keys[start - 1] not in stops:
            start -= 1
        while end < min(sentence.stop, at + 60) and self.keys[end] not in stops:
            end += 1
        return range(start, end)

    def content(self, tokens: range) -> list[int]:
        return [at for at in tokens if self.tokens[at].kind == "word" and self.keys[at] not in FILLER]

    def asks(self, at: int) -> bool:
        """Whether the sentence at `at` is a question or a task."""
        sentence = self.sentence(at)
        tasks = (n for n in sentence if self.keys[n] in _ASKS and (n == sentence.start or self.keys[n - 1] == ","))
        return "?" in self.keys[sentence.start : sentence.stop][-3:] or any(True for _ in tasks)

    @cached_property
    def index(self) -> dict[str, list[tuple[int, bool, bool]]]:
        """For each stem: where it stands, whether the word there denies it, and whether it is that word's own."""
        index: dict[str, list[tuple[int, bool, bool]]] = {}
        for at in self.content(range(len(self.keys))):
            free = self.keys[at + 1 : at + 3] == ["-", "free"]
            for n, (root, denied) in enumerate(senses(self.keys[at])):
                index.setdefault(root, []).append((at, denied != free, n == 0))
        return index

    def places(self, word: str) -> list[int]:
        return [at for at, _, own in self.index.get(stem(word), ()) if own]

    @cached_property
    def cues(self) -> list[Cue]:
        joined, offsets, offset = " ".join(self.keys), [], 0
        for key in self.keys:
            offsets.append(offset)
            offset += len(key) + 1
        ends = {mention.stop for mention in self.all_mentions if not mention.optional}
        cues = []
        for match in _CUE.finditer(joined):
            start, end = bisect_left(offsets, match.start()), bisect_left(offsets, match.end())
            _, op, firm = _CUES[(match.lastindex or 1) - 1]
            difference = self.keys[end - 1] == "than" and (start in ends or self.key(start - 1) == "times")
            if not difference and self.key(start - 1) not in ("left", "->", "-"):
                cues.append(Cue(start, end, op, firm))
        return cues

    @cached_property
    def bounds(self) -> dict[Mention, Cue]:
        """The numbers that the text gives as bounds."""
        ending = {cue.end: cue for cue in self.cues}
        bounds: dict[Mention, Cue] = {}
        mentions = [mention for mention in self.all_mentions if not mention.optional or mention.value == 1]
        for mention, following in zip(mentions, [*mentions[1:], None], strict=False):
            if mention in bounds:
                continue
            at = mention.start
            while at not in ending and at > mention.start - 5 and self.key(at - 1) in _SKIPPED:
                at -= 1
            cue, link = ending.get(at), self.keys[mention.stop : following.start] if following else []
            ranged = link in (["-"], ["to"], ["through"]) or (link == ["and"] and self.key(at - 1) == "between")
            changes = self.key(at - 1) == "from" and _CHANGES & set(map(stem, self.keys[max(0, at - 6) : at]))
            if changes:
                continue
            if following and ranged and following.value > mention.value and self.key(following.stop) != "=":
                firm = self.key(at - 1) == "between"
                bounds[mention] = Cue(mention.start, mention.start + 1, ">=", False)
                bounds[following] = Cue(following.start, following.start + 1, "<=", False)
                if firm:
                    self.ranges.update((mention, following))
                continue
            after = self.keys[mention.stop : min(mention.stop + 6, self.sentence(mention.start).stop)]
            trailing = _TRAILING.match(" ".join(after))
            if trailing and not (cue and cue.firm):
                end = mention.stop + len(trailing.group().split())
                if not following or following.start > end or self.key(end) in (",", "and"):
                    cue = Cue(mention.start, end, ">=" if trailing[1] or trailing[3] else "<=")
            elif (
                after[:1] == ["+"]
                and self.tokens[mention.stop].start == self.tokens[mention.stop - 1].end
                and (not following or (following.start > mention.stop + 1 and self.key(mention.stop + 1).isalpha()))
            ):
                cue = Cue(mention.start, mention.stop + 1, ">=")
            if cue and (cue := self._weighed(cue, mention)):
                bounds[mention] = cue
        return bounds

    @cached_property
    def cued(self) -> set[int]:
        """The tokens that are part of a comparison, as the "or" of "65 or over" is."""
        return {at for cue in (*self.cues, *self.bounds.values()) for at in range(cue.start, cue.end)}

    @cached_property
    def ranges(self) -> set[Mention]:
        """The ends of each "between ... and ...", once `bounds` has been read."""
        return set()

    def _weighed(self, cue: Cue, mention: Mention) -> Cue | None:
        word = self.keys[cue.start]
        if mention.kind in ("date", "clock"):
            return cue._replace(firm=cue.firm or word in ("before", "after", "prior", "by"))
        if word in ("by", "through", "since"):
            return None
        timed = mention.measure is not None and kind_of(mention.measure.parts[0]) == "time"
        aged = self.key(cue.start - 1) in BE | {"aged"} or {"old", "age"} & set(self.keys[cue.end : mention.stop + 2])
        return cue._replace(firm=False) if word == "over" and timed and not aged else cue

    def limit(self, mention: Mention) -> Cue | None:
        """The word that makes `mention` a limit, as in "the maximum dose is 25 mg"."""
        clause = self.stretch(mention.start, _STOPS | {",", "and"})
        earlier = [m.stop for m in self.all_mentions if m.stop <= mention.start and not m.optional]
        later = [at for at in range(mention.stop, mention.stop + 4) if at in clause]
        later = [] if any(cue.start in later for cue in self.cues) else later
        for at in [*reversed(range(max([clause.start, *earlier]), mention.start)), *later]:
            if self.keys[at] in UPPER | LOWER:
                return Cue(at, at + 1, ">=" if self.keys[at] in LOWER or self.key(at - 1) == "lower" else "<=")
        return None

    @cached_property
    def negations(self) -> list[Negation]:
        found: list[Negation] = []
        for at, key in enumerate(self.keys):
            following = self.key(at + 1)
            denies = key in DENIALS or (key, following) in (("negative", "for"), ("free", "of"), ("absence", "of"))
            denies |= key in ("excluded", "exempt", "barred", "prohibited") and following == "from"
            if self.key(at - 1) in BE and self._denies_subject(at):
                found.append(Negation(at, range(self.stretch(at, _STOPS | {",", "and"}).start, at)))
                continue
            denies |= key in ("fails", "failed", "refuses", "refused") and following == "to"
            if (key, following) in (("rather", "than"), ("other", "than"), ("instead", "of")):
                # They deny the next word alone: nothing marks where "rather than argue" ends and "Ann paid" begins.
                head = self.content(range(at + 2, min(at + 4, self.sentence(at).stop)))[:1]
                numeric = any(at < mention.start <= at + 4 for mention in self.all_mentions)
                if head and not numeric and self.key(at + 2) not in ("that", "this"):
                    found.append(Negation(at, range(at + 1, head[0] + 1)))
            if not (denies or is_negation(key)) or (key == "not" and following in ("only", "just")):
                continue
            if key == "denied" and (self.key(at - 1) in BE or is_negation(self.key(at - 1))):
                continue
            if (key == "nor" and found and at in found[-1].scope) or (key == "except" and following in _IF):
                continue
            if key == "no" and following in (",", ".", "!", "-", ";", ":", "") and self.key(at - 1) != ":":
                continue
            if key == "not" and self.key(at - 1) == "or" and "whether" in self.keys[max(0, at - 12) : at]:
                continue
            leads = at == self.sentence(at).start or self.key(at - 1) in (",", "then", "that", "so", ";")
            subject = key in ("no", "none", "nobody", "nothing", "neither", "noone") and leads
            subject |= leads and key == "not" and following in ("all", "every", "everyone")
            found.append(Negation(at, self._scope(at, subject), subject))
        return found

    def _denies_subject(self, at: int) -> bool:
        """Whether the word denies what came before it: "the test was negative", "sepsis was ruled out"."""
        ends = self.key(at + 1) in _STOPS | {"", ",", "and"}
        return (self.keys[at] in ("negative", "absent") and ends) or self.keys[at : at + 2] == ["ruled", "out"]

    def _scope(self, at: int, subject: bool) -> range:
        key, sentence = self.keys[at], self.sentence(at)
        if key == "non":
            return range(at + 1, min(at + 2 + (self.key(at + 1) == "-"), sentence.stop))
        if (
            self.key(at - 1) in (":", *BE)
            and self.key(at + 1) in ("", ".", ",", ";")
            and key in ("no", "none", "false")
        ):
            return range(self.stretch(at - 1, _STOPS | {","}).start, at)  # "Smoker: no"
        end = at + 1
        both = self.keys[end : end + 2] == ["true", "that"] or self.keys[end : end + 3] == ["the", "case", "that"]
        while end < min(sentence.stop, at + 40):
            word = self.keys[end]
            both |= word in ("both", "between")
            if word in _STOPS or word in ("if", "unless", "when", "then", "until", ")") or (word == "and" and not both):
                break
            if word == "," and not self._lists(end):
                break
            if key in _PHRASAL and word in BE | _NEEDS | {"may", "can", "get"} and self.key(end - 1) not in _WHO:
                break
            if is_negation(word) and word != "nor" and not subject and self.key(end - 1) == "or":
                break
            end += 1
        return range(at + 1, end)

    def _lists(self, comma: int) -> bool:
        """Whether this comma parts the items of a list that ends in "or", or opens an aside."""
        run = 0
        for at in range(comma + 1, min(comma + 24, self.sentence(comma).stop)):
            if self.keys[at] in ("or", "nor"):
                return True
            run = 0 if self.keys[at] == "," else run + 1
            if run > 3 or self.keys[at] in _STOPS or self.keys[at] in BE or is_negation(self.keys[at]):
                break
        return is_negation(self.key(comma - 1)) or (self.key(comma - 2) == "," and is_negation(self.key(comma - 3)))

    @cached_property
    def zones(self) -> list[Zone]:
        zones = []
        for at, key in enumerate(self.keys):
            before, following, sentence = self.key(at - 1), self.key(at + 1), self.sentence(at)
            leads = at == sentence.start
            if key in _IF or (key, before) in (("as", "long"), ("case", "in"), ("condition", "on")):
                if before in ("even", "as") or (key.startswith("provid") and following != "that" and before in BE):
                    continue
                if key in ("while", "where") and before != "only" and not (leads and key == "where"):
                    continue
                earlier = self.keys[max(sentence.start, at - 10) : at]
                word = "only" if "only" in earlier and "," not in earlier[earlier.index("only") :] else "if"
                if earlier[-3:] == ["if", "and", "only"] or self.keys[at + 1 : at + 3] == ["and", "only"]:
                    word = "iff"
            elif key == "unless" or (key == "except" and following in ("if", "when", "where")):
                word = "unless"
            elif key == "only" and following in _ONLY - _IF:
                word = "only"
            elif key in _NEEDS:
                word = "must"
            else:
                continue
            if before == "except":
                continue
            end = at + 1
            while end < min(sentence.stop, at + 60) and self.keys[end] not in _STOPS | {"then", "unless", "else"}:
                listed = self.key(end + 1) in ("and", "or") or self._goes_on(end)
                if (self.keys[end] == "," and not listed) or (self.keys[end] == "if" and word != "iff"):
                    break
                end += 1
            zones.append(Zone(word, range(at, self._main_clause(at, end) if word in ("if", "unless") else end)))
        return zones

    def _goes_on(self, comma: int) -> bool:
        """Whether a list of conditions goes on past this comma: "if A, B and C, then"."""
        rest = self.keys[comma + 1 : min(comma + 30, self.sentence(comma).stop)]
        if "," not in rest or "otherwise" in rest or "else" in rest or rest[0] == "then":
            return False
        return bool({"and", "or"} & set(rest[: rest.index(",") + 2])) and "if" not in rest

    def _main_clause(self, at: int, end: int) -> int:
        """Where a leading condition ends when no comma shows it: "If eGFR is below 30 the dose is ..."."""
        if at != self.sentence(at).start or self.key(end) == "then":
            return end
        if self.key(end) == "," and self.key(end + 1) not in ("otherwise", "else"):
            return end
        subjects = ("the", "he", "she", "it", "they", "you", "we")
        ends = (n for n in range(at + 3, end) if self.keys[n] in subjects and self.keys[n - 1] not in FILLER)
        return next(ends, end)
