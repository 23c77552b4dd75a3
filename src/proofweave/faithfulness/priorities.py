"""Whether the evidence lets one default win over another."""

import re
from typing import NamedTuple

from proofweave.faithfulness.anchors import Concordance
from proofweave.faithfulness.evidence import Evidence
from proofweave.faithfulness.limits import MAX_CONTEXT
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.restating import restated
from proofweave.syntax.tree import Statement

Quoted = tuple[Statement, str]

_PREVAILS = re.compile(
    r"\b(?:overrid\w+|overrul\w+|outrank\w*|outweigh\w*|supersed\w+|prevail\w*|precedence|priority|beats?|wins?|trumps?"
    r"|even (?:if|when|where|though|so|for|those)|regardless|despite|notwithstanding|nevertheless|however|instead|but"
    r"|except\w*|exempt\w*|whatever|no matter|in (?:all|any) cases?|always|never|still)\b",
    re.IGNORECASE,
)
_GIVES_WAY = re.compile(
    r"\b(?:normally|usually|typically|generally|ordinarily|in general|as a rule|by default|most|mostly|standard)\b",
    re.IGNORECASE,
)
_EXCEPTS = re.compile(r"\b(?:unless|except|other than|subject to|save)\b(.*)", re.IGNORECASE | re.DOTALL)


class Precedence(NamedTuple):
    """A sentence of the evidence, and the words in it that let one default win."""

    sentence: str
    cue: str


def gives_priority(winner: Quoted, loser: Quoted, evidence: Evidence) -> Precedence | None:
    """It does if the winner's sentence says so, or the loser's alone is hedged, or makes the winner its exception."""
    ours, theirs = _sentence(winner[1], evidence), _sentence(loser[1], evidence)
    if prevails := _PREVAILS.search(ours):
        is_turn = ours == theirs and prevails[0].lower() in ("but", "however", "except", "instead")
        return None if is_turn and ours.find(winner[1]) < ours.find(loser[1]) else Precedence(ours, prevails[0])
    if (hedge := _GIVES_WAY.search(theirs)) and not _GIVES_WAY.search(ours):
        return Precedence(theirs, hedge[0])
    exception = _EXCEPTS.search(theirs)
    conditions = [node for node in restated(winner[0], evidence.glossary).body if node.op == "name"]
    if exception and Concordance(Passage(exception[1])).all_places(conditions):
        return Precedence(theirs, exception[0].rstrip(". "))
    return None


def _sentence(quote: str, evidence: Evidence) -> str:
    for name, span in evidence.places(quote)[:1]:
        first, last = evidence.around(name, *span)
        return evidence.texts[name][max(first, span[0] - MAX_CONTEXT) : min(last, span[1] + MAX_CONTEXT)]
    return ""
