"""Metrics for answers of True, False or Unknown."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from proofweave.errors import InputError
from proofweave.evaluate.gold import THREE_WAY
from proofweave.evaluate.scoring import Scored, mean

ANSWERS = (*THREE_WAY, "undecided", "error")
_DECISIVE = ("True", "False")


def three_way_metrics(rows: Sequence[Scored]) -> dict[str, Any]:
    """Rates from 0 to 1, or None with nothing to count. An error or an undecided case is wrong, and is not Unknown.

    `confusion` holds counts by gold label, then by answer. `calls` is the mean over the records that give it.
    """
    if stray := next((row.gold for row in rows if row.gold.label not in THREE_WAY), None):
        raise InputError(f"{stray.row or stray.id}: the label is `{stray.label}`, and not True, False or Unknown")
    pairs = [(row.gold.label, row.answer) for row in rows]
    counts = Counter[tuple[str, str]](pairs)
    confusion = {gold: {answer: counts[gold, answer] for answer in ANSWERS} for gold in THREE_WAY}
    branches: dict[str, dict[str, int]] = {}
    for row in rows:
        if row.record.get("branch") is not None:
            tally = branches.setdefault(row.record["branch"], {"cases": 0, "correct": 0})
            tally["cases"] += 1
            if row.answer == row.gold.label:
                tally["correct"] += 1
    return {
        "cases": len(pairs),
        "errors": sum(answer == "error" for _, answer in pairs),
        "undecided": sum(answer == "undecided" for _, answer in pairs),
        "accuracy": mean(gold == answer for gold, answer in pairs),
        "unknown_rate": mean(answer == "Unknown" for _, answer in pairs),
        "epistemic_unknown_rate": mean(answer == "Unknown" for gold, answer in pairs if gold in _DECISIVE),
        "coverage": mean(answer in _DECISIVE for _, answer in pairs),
        "false_accept_rate": mean(answer == "True" for gold, answer in pairs if gold != "True"),
        "answered_accuracy": mean(gold == answer for gold, answer in pairs if answer in _DECISIVE),
        "gold_unknown_kept": mean(answer == "Unknown" for gold, answer in pairs if gold == "Unknown"),
        "gold_unknown_to_true": confusion["Unknown"]["True"],
        "gold_unknown_to_false": confusion["Unknown"]["False"],
        "calls": mean(row.record["calls"] for row in rows if "calls" in row.record),
        "branches": dict(sorted(branches.items())),
        "confusion": confusion,
    }
