"""A premise against each place at which its quote stands, with as much of the text around it as bears on it."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from proofweave.faithfulness.finding import FAITHFUL, Finding, assumption, gravest
from proofweave.faithfulness.grammar.lists import governs, has_a_condition
from proofweave.faithfulness.limits import MAX_CONTEXT, MAX_QUOTE
from proofweave.faithfulness.parts import parts_of
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.premises import Setting, compare_premise
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.surroundings import Surroundings, Wordstock
from proofweave.faithfulness.tables import check_table
from proofweave.syntax.tree import Statement
from proofweave.text.lines import Span, lines_of
from proofweave.text.outline import Outline
from proofweave.text.tokens import tokenize

if TYPE_CHECKING:
    from proofweave.faithfulness.evidence import Evidence

_TOO_LONG = assumption(f"The quote is over {MAX_QUOTE:,} characters. Quote only the words that the formula states.")
_LEANS_BACK = re.compile(
    r"\W*(?:however\W+|but )?(?:otherwise|if not\b|th(?:is|at|ese)\b.{0,40}\b(?:not apply|suspended|waived))", re.I
)
_SENTENCES_BACK = 6


def check_against_quote(statement: Statement, quote: str, evidence: "Evidence") -> Finding:
    """Where there is no evidence to look for the quote in."""
    if len(quote) > MAX_QUOTE:
        return _TOO_LONG
    return compare_premise(
        restated(statement, evidence.glossary), Passage(quote), Setting(Surroundings(Wordstock([quote])))
    )


def check_places(
    statement: Statement, evidence: "Evidence", places: Sequence[tuple[str, Span]], *, hedged: bool
) -> Finding:
    statement, findings = restated(statement, evidence.glossary), []
    for name, (start, end) in places[:20]:
        outline, (first, last) = evidence.outline(name), evidence.around(name, start, end)
        setting = Setting(_surroundings(evidence, name, first), lambda: evidence.units, hedged)
        if in_table := check_table(
            statement, outline, start, end, partial(compare_premise, statement, setting=setting)
        ):
            findings.append(in_table)
            continue
        if end - start > MAX_QUOTE:
            return _TOO_LONG
        if start - first > MAX_CONTEXT or last - end > MAX_CONTEXT:
            findings.append(assumption("The sentence around its quote is too long to read for what qualifies it."))
            continue
        extents = _extents(statement, outline, (first, last))
        own = [compare_premise(statement, Passage.within(outline, extents[0], (start, end)), setting)]
        if own[0].kind != "faithful":
            own += [
                compare_premise(statement, Passage.within(outline, one, (start, end)), setting) for one in extents[1:]
            ]
        finding = FAITHFUL if FAITHFUL in own else own[0]
        if finding.kind == "faithful" and start == first and last - end <= 2:
            return finding
        findings.append(finding)
    if FAITHFUL not in findings:
        return gravest(findings)
    # A bare name does not show which of the places it is about.
    findings = [finding for finding in findings if not finding.of_another]
    is_a_bare_fact = all(part.is_plain for part in parts_of(statement)) and not evidence.glossary
    if is_a_bare_fact and gravest(findings).kind == "unfaithful":
        return assumption(f"Its quote stands in several places, which differ. {gravest(findings).reason} Quote more.")
    return FAITHFUL


def _surroundings(evidence: "Evidence", name: str, start: int) -> Surroundings:
    outline = evidence.outline(name)
    at = bisect_right(outline.sentences, start, key=lambda span: span[0]) - 1
    before = [outline.text[a:b] for a, b in reversed(outline.sentences[max(0, at - _SENTENCES_BACK) : at])]
    above = [outline.text[a:b] for a, b in outline.at(start).governors]
    return Surroundings(evidence.stock, before, [*above, *_indented_under(outline.text, start)])


def _indented_under(text: str, start: int) -> list[str]:
    """The nearest line above that is indented less, as the name is above the fields of a record."""
    *above, own = lines_of(text[max(0, start - MAX_CONTEXT) : start + 1])
    return [line.text for line in reversed(above) if not line.is_blank and line.indent < own.indent][:1]


def _extents(statement: Statement, outline: Outline, sentences: Span) -> list[Span]:
    """The stretches in which the quote may be read. An item is read with its whole list, if the lead-in governs it."""
    first, last = sentences
    if first and _LEANS_BACK.match(outline.text, first):
        first = max(outline.at(first - 1).sentence[0], first - MAX_CONTEXT)
    leads = outline.at(last - 1).lead_ins[-1:] or _list_after(outline, last)
    if not leads:
        return [(first, last)]
    whole = (min(first, leads[0][0]), max(last, _end_of_list(outline, leads[0])))
    lead = [token.key for token in tokenize(outline.text[slice(*leads[0])][-MAX_CONTEXT:])]
    literals = [literal for part in parts_of(statement) for literal in part.literals]
    if all(literal.op == "=" and not literal.optional for literal in literals) and not has_a_condition(lead):
        return [(first, last)]
    if whole[1] - whole[0] > MAX_QUOTE:
        whole = (max(whole[0], first - MAX_QUOTE), last)
    return [whole] if governs(lead) or first <= leads[0][0] else [(first, last), whole]


def _list_after(outline: Outline, end: int) -> tuple[Span, ...]:
    """The lead-in that ends here, if a list follows it."""
    following = bisect_right(outline.sentences, end - 1, key=lambda span: span[0])
    leads = outline.at(outline.sentences[following][0]).lead_ins[-1:] if following < len(outline.sentences) else ()
    return tuple(lead for lead in leads if lead[1] == end and outline.text[end - 1] == ":")


def _end_of_list(outline: Outline, lead: Span) -> int:
    end = lead[1]
    for start, stop in outline.sentences[bisect_right(outline.sentences, lead[0], key=lambda span: span[0]) :][:200]:
        if lead not in outline.at(start).lead_ins:
            break
        end = stop
    return end
