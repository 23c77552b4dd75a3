"""The structure of a document: for any position, its sentence and the headings and lead-ins that govern it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from proofweave.text.languages import language_of
from proofweave.text.lines import BOLD_LEVEL, Line, Span, lines_of
from proofweave.text.scales import Frame, stated_scale
from proofweave.text.sentences import sentence_spans
from proofweave.text.tables import Table, find_tables
from proofweave.text.translation import english_tokens

_TITLE_LEVEL = BOLD_LEVEL + 1
_MAX_TITLE_WORDS = 8
_MAX_DEPTH = 12
_MAY_DECLARE = re.compile(
    r"thousand|mill?i|billion|lakh|crore|miles de|millones|tausend|tsd|mio|000s?\b|[$€£][mkb]", re.I
)
_OF_ALL_AMOUNTS = re.compile(
    r"\b(?:all|figures|amounts|values|numbers|cifras|importes|beträge|angaben|montants)\b|^\W*\(", re.I
)


@dataclass(frozen=True, slots=True)
class Place:
    """A sentence, with the `headings` above it and the `lead_ins` of the lists that it is in, outermost first.

    In "# Cover\\nWe do not pay for:\\n- floods", the sentence "- floods" has the heading "# Cover" and the lead-in
    "We do not pay for:". An item of a nested list also has the item above it as a lead-in.
    """

    sentence: Span
    headings: tuple[Span, ...] = ()
    lead_ins: tuple[Span, ...] = ()
    table: Table | None = None

    @property
    def governors(self) -> tuple[Span, ...]:
        """The headings and lead-ins, in the order of the text."""
        return tuple(sorted({*self.headings, *self.lead_ins}))


class Outline:
    """A text, read once for its sentences, lists, headings and tables."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.sentences = sentence_spans(text)

    def at(self, position: int) -> Place:
        """The place of the sentence that holds the character at `position`, or of the last one before it."""
        if not self.sentences:
            return Place((0, 0))
        sentence = self._sentence_at(position)
        line = bisect_right(self._lines, sentence[0], key=lambda line: line.start) - 1
        return Place(sentence, *self._governors[line], self.table_at(*sentence))

    def table_at(self, start: int, end: int) -> Table | None:
        """The first table that the characters `start` to `end` touch."""
        following = bisect_right(self.tables, start, key=lambda table: table.span[1])
        return next((table for table in self.tables[following : following + 1] if table.span[0] < end), None)

    def language_at(self, start: int, end: int) -> str:
        """The language of these characters. Where they do not show it, it is that of the whole text."""
        return language_of(self.text[start:end], default=self.language)

    def frame_at(self, position: int) -> Frame:
        """The scale that a heading, a lead-in or an earlier "All figures are in thousands" gives the numbers here."""
        place = self.at(position)
        for span, (scale, is_general) in reversed(self._declarations.items()):
            applies = is_general and span < place.sentence and set(self.at(span[0]).headings) <= set(place.headings)
            if applies or span in place.governors:
                return Frame(scale)
        return Frame()

    @cached_property
    def language(self) -> str:
        return language_of(self.text)

    @cached_property
    def _declarations(self) -> dict[Span, tuple[int, bool]]:
        """The sentences that declare a scale, each with whether it speaks for all that follows in its section."""
        found = {}
        captions = "\n".join(line for table in self.tables for line in table.caption)
        for start, end in self.sentences:
            sentence = self.text[start:end]
            if not _MAY_DECLARE.search(sentence) or self.table_at(start, end):
                continue
            if (scale := stated_scale(english_tokens(sentence, self.language_at(start, end)))) > 1:
                is_caption = sentence in captions and not re.search(r"\ball\b", sentence, re.I)
                found[start, end] = scale, bool(_OF_ALL_AMOUNTS.search(sentence)) and not is_caption
        return found

    @cached_property
    def tables(self) -> list[Table]:
        return find_tables(self.text)

    @cached_property
    def _lines(self) -> list[Line]:
        return lines_of(self.text)

    def _sentence_at(self, position: int) -> Span:
        return self.sentences[max(0, bisect_right(self.sentences, position, key=lambda span: span[0]) - 1)]

    @cached_property
    def _governors(self) -> list[tuple[tuple[Span, ...], tuple[Span, ...]]]:
        """The headings and the lead-ins of each line."""
        headings: list[tuple[int, Span]] = []  # each with its level
        leads: list[tuple[int, Span]] = []  # each with its indent, which is -1 for what is no list item
        found: list[tuple[tuple[Span, ...], tuple[Span, ...]]] = []
        previous, after_gap = Line("", 0), True  # the last line that is not blank, and whether a blank one followed
        for number, line in enumerate(self._lines):
            if line.is_blank or line.is_rule:
                found.append(((), ()))
                after_gap = after_gap or line.is_blank
                continue
            level = 0 if self.table_at(*line.span) else _level(line, after_gap, self._lines[number + 1 : number + 2])
            if level:
                headings, leads = [heading for heading in headings if heading[0] < level], []
            else:
                leads = self._leads(leads, previous, line, after_gap)[-_MAX_DEPTH:]
            found.append((tuple(span for _, span in headings), tuple(span for _, span in leads)))
            if level:
                headings.append((level, line.span))
            elif line.is_item:
                leads = [*leads, (line.indent, line.span)]
            previous, after_gap = line, False
        return found

    def _leads(
        self, leads: list[tuple[int, Span]], previous: Line, line: Line, after_gap: bool
    ) -> list[tuple[int, Span]]:
        """The lead-ins of `line`, given those that were open after the `previous` one."""
        in_list = any(indent >= 0 for indent, _ in leads)
        announces = previous.text.rstrip(" *_\t").endswith(":")
        if not (in_list or previous.is_blank) and (announces or line.is_item):
            return [(-1, self._sentence_at(previous.span[1] - 1))]
        if line.is_item:
            return self._leads_of_item(leads, previous, line, announces)
        if in_list:
            return leads if line.indent > leads[-1][0] or (not after_gap and line.text[0].islower()) else []
        return [] if after_gap else leads

    def _leads_of_item(
        self, leads: list[tuple[int, Span]], previous: Line, item: Line, announces: bool
    ) -> list[tuple[int, Span]]:
        # "1. We do not cover:" governs the dashes below it, though they are not indented.
        if announces and previous.is_item and _marker(previous) != _marker(item) and previous.indent >= item.indent:
            return [*leads[:-1], (-1, previous.span)]
        if len(leads) > 1 and leads[-2][0] < 0 and _marker(self._line_of(leads[-2][1])) == _marker(item):
            leads = leads[:-2]
        return [lead for lead in leads if lead[0] < item.indent]

    def _line_of(self, span: Span) -> Line:
        return self._lines[bisect_right(self._lines, span[0], key=lambda line: line.start) - 1]


def _marker(line: Line) -> str:
    """The style of a list item's mark: "1." and "2." share one, and so do "(a)" and "(b)"."""
    mark = line.text.split()[0] if line.is_item else ""
    return "".join(dict.fromkeys("1" if char.isdigit() else "a" if char.isalpha() else char for char in mark))


def _level(line: Line, after_gap: bool, following: Sequence[Line]) -> int:
    """The rank of a heading, or 0. A few words with no closing mark are one too, if they are set apart from what is
    above, or stand over an indented field such as "status: open"."""
    if line.heading_level:
        return line.heading_level
    words = line.text.split()
    if not following or line.is_item or len(words) > _MAX_TITLE_WORDS:
        return 0
    below = following[0]
    heads_a_record = below.indent > line.indent and ":" in below.text and not below.is_item
    is_title = words[0][0].isupper() and words[-1][-1].isalpha() and ":" not in line.text
    is_apart = after_gap and not below.text.lstrip()[:1].islower()
    return _TITLE_LEVEL if is_title and (is_apart or heads_a_record) else 0
