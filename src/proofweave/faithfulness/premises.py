"""A premise against its quote, read within its sentence."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from proofweave.faithfulness.conditions import crossed
from proofweave.faithfulness.context import dropped, mixed_units
from proofweave.faithfulness.evidence import NO_QUOTE, UNQUOTED, Evidence
from proofweave.faithfulness.finding import FAITHFUL, Finding, assumption, gravest
from proofweave.faithfulness.formula import clauses
from proofweave.faithfulness.limits import MAX_CONTEXT, MAX_QUOTE, excess
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.operations import misused
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.polarity import Alignment
from proofweave.faithfulness.replacements import misread
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.tables import check_table
from proofweave.syntax.tree import Statement
from proofweave.text.tokens import tokenize

_ITEM = re.compile(r"(?:[-*•]|\d{1,3}[.)])\s")
_TOO_LONG = assumption(f"The quote is over {MAX_QUOTE:,} characters. Quote only the words that the formula states.")


def check_premise_against(statement: Statement, quote: str) -> Finding:
    """Compare a premise with a quote that there is no evidence to look for in."""
    if statement.kind in UNQUOTED:
        return FAITHFUL
    if len(quote) > MAX_QUOTE:
        return _TOO_LONG
    return _check(restated(statement), Passage(quote), set) if tokenize(quote) else NO_QUOTE


def _check(statement: Statement, passage: Passage, units: Callable[[], set[str]], hedged: bool = False) -> Finding:
    if reason := excess(statement, passage):
        return assumption(reason)
    matching = Matching(statement, passage)
    alignment = Alignment(matching)
    return gravest(
        [
            *misread(matching),
            *alignment.findings,
            *misused(matching),
            *crossed(alignment),
            *(alignment.stray_negations(passage.quoted) if alignment.literals else ()),
            *dropped(alignment, hedged=hedged),
            *mixed_units(alignment, units),
        ]
    )


def check_places(
    statement: Statement, evidence: Evidence, places: list[tuple[str, tuple[int, int]]], *, hedged: bool
) -> Finding:
    """Compare a premise with each place at which its quote stands."""
    statement, findings = restated(statement), []
    as_prose = partial(_check, statement, units=lambda: evidence.units, hedged=hedged)
    for name, (start, end) in places[:20]:
        if in_table := check_table(statement, evidence.outline(name), start, end, as_prose):
            findings.append(in_table)
            continue
        first, last = evidence.around(name, start, end)
        if start - first > MAX_CONTEXT or last - end > MAX_CONTEXT:
            findings.append(assumption("The sentence around its quote is too long to read for what qualifies it."))
            continue
        if end - start > MAX_QUOTE:
            return _TOO_LONG
        passage = Passage.within(evidence.outline(name), (first, last), (start, end))
        finding = as_prose(passage)
        lead = _lead_in(evidence, name, first) if finding.kind == "faithful" else ""
        if lead and not any(part.optional or part.negated for clause in clauses(statement) for part in clause):
            finding = assumption(f'Its quote is an item under "{lead[:120]}", but the formula states a plain fact.')
        if finding.kind == "faithful" and start == first and last - end <= 2:
            return finding
        findings.append(finding)
    kinds = {finding.kind for finding in findings}
    if "faithful" not in kinds:
        return gravest(findings)
    if "unfaithful" in kinds:
        return assumption(f"Its quote stands in several places, which differ. {gravest(findings).reason} Quote more.")
    return FAITHFUL


def _lead_in(evidence: Evidence, name: str, start: int) -> str:
    """The line that introduces the list item at `start`, if it denies the items or makes them conditions."""
    text, spans = evidence.texts[name], evidence.sentences(name)
    at = bisect_right(spans, start, key=lambda span: span[0]) - 1
    for first, last in reversed(spans[max(0, at - 100) : at]) if _ITEM.match(text, start) else ():
        if not _ITEM.match(text, first) and text[last - 1] == ":":
            lead = Passage(text[max(first, last - MAX_CONTEXT) : last])
            return lead.text if lead.negations or any(zone.word != "must" for zone in lead.zones) else ""
    return ""
