"""One record beside its gold: what the system said, and whether that was right."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from proofweave.errors import InputError
from proofweave.evaluate.gold import THREE_WAY, Gold

Record = Mapping[str, Any]
Outcome = Literal["accepted", "flagged", "abstained", "error"]

ESCALATED = ("uncertain", "translation_failure", "cross_logic_conflict", "error")
"""The statuses that leave a case to a person."""

_STEP_UNDECIDED = (None, "unknown", "solver_error", "unchecked")


def share(part: float, whole: float) -> float | None:
    """A rate, or None where there is nothing to count."""
    return part / whole if whole else None


def mean(values: Iterable[float]) -> float | None:
    """A mean, or None where there is nothing to count. Of truth values, it is the share that are true."""
    listed = list(values)
    return share(sum(listed), len(listed))


def _validity(statuses: set[str | None]) -> bool | None:
    """True if all of these steps were verified, False if one failed, and None if that was left open."""
    if statuses == {"verified"}:
        return True
    return False if statuses - {"verified", *_STEP_UNDECIDED} else None


@dataclass(frozen=True)
class Scored:
    """A record with the gold of its case."""

    gold: Gold
    record: Record

    @property
    def status(self) -> str:
        """The verdict, or `error` for an error row."""
        return "error" if self.record.get("error") is not None else self.record.get("status", "error")

    @property
    def failure(self) -> Record:
        """The record's failure; empty if it has none."""
        return self.record.get("failure") or {}

    @property
    def answer(self) -> str:
        """The three-way answer, from `decide` or from a verdict's `entailment`; else `undecided` or `error`."""
        if self.record.get("error") is not None:
            return "error"
        answer: str = self.record.get("label", self.record.get("entailment"))
        return answer if answer in THREE_WAY else "undecided"

    @property
    def outcome(self) -> Outcome:
        """What the verdict says of the reasoning.

        `uncertain`, and a failure to translate that is not a bad bridge, say nothing of it. They are abstentions,
        unless the gold names that very kind of failure as the case's fault.
        """
        kind = self.failure.get("kind")
        if self.status in ("supported", "error"):
            return "accepted" if self.status == "supported" else "error"
        silent = self.status == "uncertain" or (self.status == "translation_failure" and kind != "bridge")
        if silent and self.gold.fault and self.gold.kind is None and kind not in ("undecided", "unchecked"):
            silent = self.blamed not in self.gold.places  # A planted fault that has no one right kind.
        return "abstained" if silent and (kind is None or kind != self.gold.kind) else "flagged"

    @property
    def correct(self) -> bool:
        """Whether sound reasoning was accepted, or faulty reasoning flagged. An abstention or an error never is."""
        return self.outcome == ("flagged" if self.gold.faulty else "accepted")

    @property
    def blamed(self) -> str | None:
        """The place of the failure, in the user's numbering."""
        return self.failure.get("origin") or self.failure.get("at")

    @property
    def located(self) -> bool:
        """Whether the case was flagged at a place that the gold blames."""
        return self.outcome == "flagged" and self.blamed in self.gold.places

    @property
    def blamed_logic(self) -> str | None:
        """The logic that checked the step at which the case failed."""
        at = self.failure.get("at")
        return next((step.get("logic") for step in self.record.get("steps") or () if step["id"] == at), None)

    def step_validity(self) -> dict[str, bool | None]:
        """Whether each of the user's steps was found valid. One that became several is valid if they all are."""
        origins = {step.get("id"): step.get("origin") for step in (self.record.get("case") or {}).get("steps", ())}
        statuses: dict[str, set[str | None]] = {}
        for step in self.record.get("steps") or ():
            name = step.get("origin") or origins.get(step["id"]) or step["id"]
            statuses.setdefault(name, set()).add(step.get("status"))
        found = {name: _validity(seen) for name, seen in statuses.items()}
        if self.outcome == "flagged" and self.blamed:
            found[self.blamed] = False
        return found

    def bridge_validity(self) -> dict[str, bool | None]:
        """Whether each bridge was found valid: a written one by its id, any other by the step that uses it."""
        found: dict[str, bool | None] = {name: valid or None for name, valid in self.step_validity().items()}
        for bridge in self.record.get("bridges") or ():
            found[bridge["id"]] = {"valid": True, "invalid": False}.get(bridge.get("status"))
        if self.failure.get("kind") == "bridge" and self.blamed:
            found[self.gold.bridge if self.gold.bridge and self.located else self.blamed] = False
        return found


def score(golds: Iterable[Gold], records: Iterable[Record]) -> list[Scored]:
    """Pair golds and records by id, in the order of the golds. A case with no record counts as an error."""
    by_id: dict[str, Record] = {}
    for record in records:
        if record["id"] in by_id:
            raise InputError(f"there are two records with the id `{record['id']}`")
        by_id[record["id"]] = record
    return [Scored(gold, by_id.get(gold.id) or {"id": gold.id, "error": "no record"}) for gold in golds]
