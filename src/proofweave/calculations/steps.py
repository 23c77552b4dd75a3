"""Splits a reasoning text into steps."""

import re
from collections.abc import Iterator
from itertools import pairwise

from proofweave.calculations.symbols import FORMULA
from proofweave.text.sentences import sentence_ends

_HEADINGS = (
    re.compile(r"(?:^[ \t#*_>-]{0,12}|(?<=[.:!?] )\*{0,2})step[ \t]*(\d{1,4})\**(?:[.:)]|[ \t]*[-–—]|$)", re.I | re.M),
    re.compile(r"^[ \t]{0,2}(?:#{1,6} )?[*_(]{0,2}(\d{1,4})[.)][*_]{0,2}[ \t]+(?=\S)", re.M),
)
_PARAGRAPH, _LINE = re.compile(r"\n[ \t\r]*\n"), re.compile(r"\n")
_BARE_NUMBER = re.compile(r"(?:^\s*\d+|\.\.)\.$")
_UNFINISHED = re.compile(r"(?:[=+×÷/(≈:]|\s[-*−]|:\*\*)\s*$")
_CONTINUATION = re.compile(r"\s*(?:\\\[\s*|\$\$\s*)?(?:[=≈×÷)]|\+ ?[\d$(])")


def split_steps(text: str) -> list[str]:
    """Split at "Step n" or list numbers, else at paragraphs, lines or sentences. No word is lost, no formula cut."""
    # Formulas are masked, so that nothing inside one can look like the start of a step.
    masked = FORMULA.sub(lambda match: match[0][:3] + "\0" * (len(match[0]) - 3), text)
    for heading in _HEADINGS:
        matches = list(heading.finditer(masked))
        if len(matches) > 1 and any(int(b[1]) == int(a[1]) + 1 for a, b in pairwise(matches)):
            cuts = [match.start() for match in matches]
            # An introduction joins the first step, so that "Step 2" is s2.
            return _pieces(text, cuts[1:])
    for gaps in _gaps(masked):
        cuts = [end for start, end in gaps if _may_cut(masked, start, end)]
        if len(pieces := _pieces(text, cuts)) > 1:
            return pieces
    return _pieces(text, [])


def _gaps(text: str) -> Iterator[list[tuple[int, int]]]:
    """The gaps between paragraphs, then those between lines, then those between sentences."""
    for gap in _PARAGRAPH, _LINE:
        yield [match.span() for match in gap.finditer(text)]
    yield [(end, end) for end in sentence_ends(text, 0, len(text)) if not text[end : end + 8].lstrip()[:1].islower()]


def _may_cut(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 40) : start]
    return not (_BARE_NUMBER.search(before) or _UNFINISHED.search(before) or _CONTINUATION.match(text[end : end + 40]))


def _pieces(text: str, cuts: list[int]) -> list[str]:
    pieces = (text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)]))
    return [piece for piece in pieces if piece]
