"""A record with the result of its recheck: what a report may say about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from proofweave.records.model import Recheck
from proofweave.report.saved import Saved, text
from proofweave.report.wording import GROUPS, KINDS, STATUSES, Look

Replay = Callable[[Mapping[str, Any]], tuple[Recheck, Mapping[str, Any]]]
"""Rechecks a record, and gives the result and the record to show."""


@dataclass(frozen=True)
class Entry:
    """`check` never comes from the record itself. It is None where no recheck was run."""

    record: Saved
    check: Recheck | None = None

    @classmethod
    def of(cls, record: Mapping[str, Any], replay: Replay | None) -> "Entry":
        if not isinstance(record, Mapping):
            return cls(Saved(error="A record is a JSON object."))
        if replay is None or (record.get("status") is None and "format" not in record):
            return cls(Saved.model_validate(record))
        check, shown = replay(record)
        visible = {key: [text(line) for line in getattr(check, key)] for key in ("problems", "not_replayed")}
        return cls(Saved.model_validate(shown), check.model_copy(update=visible))

    @property
    def group(self) -> str:
        """The status, unless the record is no verdict or fails its recheck."""
        record = self.record
        if self.check is not None and not self.check.stands:
            return "doctored"
        if record.status:
            return record.status if record.status in STATUSES else "other"
        return "error" if record.error else "decision" if record.label or record.branch else "other"

    @property
    def look(self) -> Look:
        return GROUPS[self.group]

    @property
    def standing(self) -> str:
        """The verdict and its recheck, in a few words."""
        if self.group not in STATUSES:
            return self.look.name
        return f"{self.look.name}, {'not rechecked' if self.check is None else 'rechecked'}"

    @property
    def headline(self) -> str:
        """What failed and how, such as "Step s2 does not follow"."""
        record, failure = self.record, self.record.failure
        if failure is None:
            return ""
        if record.stopped:
            return "The check was stopped before it finished"
        if record.is_prose and failure.kind == "unchecked":
            return "The words of this reasoning are not checked"
        subject = "The conclusion" if failure.at == "goal" else f"Step {failure.at}"
        if failure.span:
            return f"{'The answer' if failure.at == 'goal' else subject} has a wrong calculation"
        if record.fails_in_text:
            return "Part of the text is not checked"
        if any(premise.id == failure.at for premise in record.premises):
            subject = f"Premise {failure.at}"
        elif failure.kind == "bridge" and any(step.id == failure.at and step.bridge for step in record.steps):
            return f"Bridge {failure.at} is not valid"
        return f"{subject} {KINDS.get(failure.kind, 'fails')}"

    @property
    def gist(self) -> str:
        """One line for the list of a batch."""
        record = self.record
        if self.check is not None and not self.check.stands:
            return " ".join(
                [f"It claims to be {record.status.replace('_', ' ') or record.label}.", *self.check.problems[:1]]
            )
        if record.failure:
            return f"{record.failure.at}: {record.failure.message}"
        if self.group == "decision":
            return f"{record.label or 'No answer'} ({record.branch}) {record.cause}"
        return record.error or record.case.answer or (record.steps[-1].claim if record.steps else "")
