"""A quote within its sentences, with the numbers, bounds, negations and conditions that they state."""

from bisect import bisect_left
from functools import cached_property

from proofweave.faithfulness.bounds import LOWER, UPPER, Cue, between_ends, find_bounds, find_cues, limit_word
from proofweave.faithfulness.negations import Negation, find_negations
from proofweave.faithfulness.zones import Zone, find_zones
from proofweave.text import languages
from proofweave.text.mentions import Cursor, Mention
from proofweave.text.numbers import find_mentions, is_year, put_in_frame
from proofweave.text.outline import Outline
from proofweave.text.scales import NO_FRAME, Frame, stated_scale
from proofweave.text.sentences import sentence_spans
from proofweave.text.translation import english_tokens
from proofweave.text.units import kind_of
from proofweave.text.words import FILLER, senses, stem, wordset

__all__ = ["LOWER", "UPPER", "Cue", "Negation", "Passage", "Zone"]

_ASKS = wordset("calculate find compute determine how what")
_LONGEST_STRETCH = 60  # tokens on either side


class Passage(Cursor):
    """Whole sentences, of which the characters `start` to `end` are quoted. Positions count tokens.

    In Spanish, German and French, the `keys` of numbers, negations, comparisons and units are English. `frame` is what
    a caption or heading says of the numbers. `mentions` are those of the quote, and `all_mentions` those of the whole.
    """

    def __init__(
        self, text: str, start: int = 0, end: int | None = None, *, language: str = "", frame: Frame = NO_FRAME
    ) -> None:
        self.text, self.language = text, language or languages.language_of(text)
        super().__init__(english_tokens(text, self.language))
        starts = [token.start for token in self.tokens]
        self.quoted = range(bisect_left(starts, start), bisect_left(starts, len(text) if end is None else end))
        self.sentences = [range(bisect_left(starts, a), bisect_left(starts, b)) for a, b in sentence_spans(text)]
        self._sentence = [sentence for sentence in self.sentences for _ in sentence]
        self.all_mentions = find_mentions(self.tokens)
        self.mentions = [m for m in self.all_mentions if m.start < self.quoted.stop and m.end > self.quoted.start]
        self.box_openers: list[range] = []  # as "Ann knows that", where the formula has a box for it
        self._apply_frames(frame)

    @classmethod
    def within(cls, outline: Outline, around: tuple[int, int], quote: tuple[int, int]) -> "Passage":
        """The sentences `around` a quote, read with the language and the scale of their document."""
        first, last = around
        language, frame = outline.language_at(first, last), outline.frame_at(first)
        return cls(outline.text[first:last], quote[0] - first, quote[1] - first, language=language, frame=frame)

    def _apply_frames(self, outer: Frame) -> None:
        """Scale the amounts of each sentence. Where it has sums of money, only those are meant."""
        by_sentence: dict[range, list[Mention]] = {}
        for mention in self.all_mentions:
            by_sentence.setdefault(self.sentence(mention.start), []).append(mention)
        for sentence, mentions in by_sentence.items():
            frame = Frame(stated_scale(self.tokens[sentence.start : sentence.stop])).within(outer)
            money = [m for m in mentions if m.measure and kind_of(m.measure.parts[0]) == "money"]
            for mention in (money or mentions) if frame != NO_FRAME else ():
                if len(self.keys) == 1 or not is_year(mention, self.tokens):
                    put_in_frame(mention, frame, self.tokens)

    @property
    def negates_last(self) -> bool:
        """Whether its language may put a negation after what it denies."""
        tables = languages.language(self.language)
        return tables is not None and tables.negates_last

    def words(self, start: int, end: int) -> str:
        """The tokens `start` to `end` as written, in quotation marks."""
        text = " ".join(self.text[self.tokens[start].start : self.tokens[max(start, end - 1)].end].split())
        return f'"{text[:120]}…"' if len(text) > 120 else f'"{text}"'

    def show(self, mention: Mention) -> str:
        """A number as written, and the scale that a caption gives it."""
        said = self.words(mention.start, mention.stop)
        return said if mention.scale == 1 else f"{said} in units of {mention.scale:,}"

    def sentence(self, at: int) -> range:
        return self._sentence[at] if at < len(self._sentence) else range(len(self.keys))

    def stretch(self, at: int, stops: frozenset[str]) -> range:
        """The tokens around `at`, up to the nearest of `stops` within the sentence."""
        sentence, start, end = self.sentence(at), at, at + 1
        while start > max(sentence.start, at - _LONGEST_STRETCH) and self.keys[start - 1] not in stops:
            start -= 1
        while end < min(sentence.stop, at + _LONGEST_STRETCH) and self.keys[end] not in stops:
            end += 1
        return range(start, end)

    def content(self, tokens: range) -> list[int]:
        """The words among `tokens` that are more than grammar."""
        return [at for at in tokens if self.tokens[at].kind == "word" and self.keys[at] not in FILLER]

    def asks(self, at: int) -> bool:
        """Whether the sentence at `at` is a question or a task."""
        sentence = self.sentence(at)
        is_task = any(self.keys[n] in _ASKS and (n == sentence.start or self.keys[n - 1] == ",") for n in sentence)
        return is_task or "?" in self.keys[sentence.start : sentence.stop][-3:]

    @cached_property
    def index(self) -> dict[str, list[tuple[int, bool, bool]]]:
        """For each stem: where it stands, whether the word there denies it, and whether it is that word's own.

        A word that was put into English is also found as it was written.
        """
        index: dict[str, list[tuple[int, bool, bool]]] = {}
        for at in self.content(range(len(self.keys))):
            is_free = self.says(at + 1, "- free")
            for n, (root, denied) in enumerate(senses(self.keys[at])):
                index.setdefault(root, []).append((at, denied != is_free, n == 0))
            starts_phrase = at == 0 or self.tokens[at - 1].start < self.tokens[at].start
            if self.language != languages.ENGLISH and starts_phrase:
                for word in set(self.tokens[at].text.casefold().split()) - {self.keys[at]}:
                    index.setdefault(stem(word), []).append((at, False, True))
        return index

    def places(self, word: str) -> list[int]:
        """Where a word stands, in any inflection."""
        return [at for at, _, own in self.index.get(stem(word), ()) if own]

    @cached_property
    def cues(self) -> list[Cue]:
        """The words that compare."""
        return find_cues(self)

    @cached_property
    def bounds(self) -> dict[Mention, Cue]:
        """The numbers that the text gives as bounds."""
        return find_bounds(self)

    @cached_property
    def cued(self) -> set[int]:
        """The tokens that are part of a comparison, as the "or" of "65 or over" is."""
        return {at for cue in (*self.cues, *self.bounds.values()) for at in range(cue.start, cue.end)}

    @cached_property
    def ranges(self) -> set[Mention]:
        """The ends of each "between ... and ..."."""
        return between_ends(self)

    @cached_property
    def firm_bounds(self) -> list[Mention]:
        """The numbers that are surely bounds. The one of "at least one" only says that there is some."""
        firm = (mention for mention, cue in self.bounds.items() if cue.firm or mention in self.ranges)
        return [mention for mention in firm if not (mention.value == 1 and self.bounds[mention].op == ">=")]

    def limit(self, mention: Mention) -> Cue | None:
        """The word that makes `mention` a limit, as in "the maximum dose is 25 mg"."""
        return limit_word(self, mention)

    @cached_property
    def negations(self) -> list[Negation]:
        return find_negations(self)

    @cached_property
    def zones(self) -> list[Zone]:
        """The clauses led by if, unless, only or must."""
        return find_zones(self)
