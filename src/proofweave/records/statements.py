"""A statement as terms, in the form in which a record holds it beside its text."""

from collections.abc import Callable, Mapping
from typing import Any

from proofweave.kernel.core.statements import Rule, Sentence
from proofweave.kernel.core.terms import TRUE, Term
from proofweave.records.terms import TermReader, write_number

Row = dict[str, Any]
_SINGLE = ("formula", "defined", "event", "condition")
_SEVERAL = ("presupposes", "members", "heads", "positive", "negative", "tests", "defined")


def statement_row(sentence: Sentence, write: Callable[[Term], Any]) -> Row:
    """What is empty or plain `true` is left out, but for the formula."""
    row: Row = {
        "defined": sentence.defined is not TRUE and write(sentence.defined),
        "presupposes": [*map(write, sentence.presupposes)],
        "rules": [_rule_row(rule, write) for rule in sentence.rules],
        "names": list(sentence.names),
        "members": [*map(write, sentence.members)],
        "queries": [
            {"name": q.name, "event": write(q.event), "condition": write(q.condition)} for q in sentence.queries
        ],
    }
    filled = {key: value for key, value in row.items() if value is not False and value != []}
    return {"kind": sentence.kind, "formula": write(sentence.formula), **filled}


def _rule_row(rule: Rule, write: Callable[[Term], Any]) -> Row:
    groups = {
        "heads": rule.heads,
        "positive": rule.positive,
        "negative": rule.negative,
        "tests": rule.tests,
        "defined": rule.defined,
    }
    row: Row = {key: [*map(write, terms)] for key, terms in groups.items() if terms}
    return row | ({"chances": [*map(write_number, rule.chances)]} if rule.chances else {})


def says(row: Mapping[str, Any], sentence: Sentence, read: TermReader) -> bool:
    """Whether a saved statement is this sentence."""
    return bool(_with_terms(row, read) == statement_row(sentence, lambda term: term))


def _with_terms(row: Mapping[str, Any], read: TermReader) -> Row:
    found: Row = {}
    for key, value in row.items():
        if key in ("rules", "queries"):
            found[key] = [_with_terms(part, read) for part in value]
        elif key in _SEVERAL and isinstance(value, list):
            found[key] = list(read.all(value))
        else:
            found[key] = read(value) if key in _SINGLE else value
    return found
