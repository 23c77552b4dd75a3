"""Which defaults prevailed over which, and on whose word."""

from collections.abc import Iterator
from typing import NamedTuple

from proofweave import faithfulness
from proofweave.records.model import CheckedPremise, Priority
from proofweave.report.phrasebook import Phrasebook

_MOST = 20


class Win(NamedTuple):
    """`how` completes "p2 wins over p1 ...". `sentence` is the source's, and `cue` its words that give the priority."""

    winner: str
    loser: str
    how: str
    sentence: str = ""
    cue: str = ""


def wins(words: Phrasebook) -> list[Win]:
    rows = {(row["winner"], row["loser"]): row for step in words.record.steps for row in step.priorities}
    return list(_explained(words, list(rows.values())[:_MOST])) if rows else []


def _explained(words: Phrasebook, rows: list[Priority]) -> Iterator[Win]:
    premises, case = {row["id"]: row for row in words.record.premises}, words.case
    evidence = faithfulness.Evidence({**case.texts(), "question": case.question or ""}, words.glossary)
    for row in rows:
        ids = row["winner"], row["loser"]
        if not all(name in premises and name in words.statements for name in ids):
            continue
        winner, loser = (premises[name] for name in ids)
        if row["by"] == "priority":
            yield Win(*ids, f"by the `priority` of their labels, {_rank(winner)} against {_rank(loser)}")
        elif winner.get("assumed_priority"):
            yield Win(*ids, "by its `beats`, which is assumed: no words of the source give it that priority")
        elif winner["role"] == "policy":
            yield Win(*ids, "by its `beats`, which the policy sets")
        else:
            ours, theirs = ((words.statements[name], premises[name]["quote"] or "") for name in ids)
            if found := faithfulness.gives_priority(ours, theirs, evidence):
                yield Win(*ids, "by its `beats`", found.sentence.strip(), found.cue)
            else:
                yield Win(*ids, "by its `beats`, which is taken as given")


def _rank(premise: CheckedPremise) -> int:
    priority = (premise["label"] or {}).get("priority")
    return priority if isinstance(priority, int) and abs(priority) <= 10**6 else 0
