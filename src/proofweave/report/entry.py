"""A record with the result of its recheck: what a report may say about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from proofweave.cases.model import Case
from proofweave.records.decision import Decision
from proofweave.records.formats import FIRST_FORMAT
from proofweave.records.model import Failure, Recheck, Record
from proofweave.report.account import Account
from proofweave.report.first_format import in_current_layout
from proofweave.report.salvage import salvage, visible
from proofweave.report.wording import GROUPS, KINDS, OF_THE_FORMULA, REPLAYS, STATUSES, UNMET, Look, data_read

Replay = Callable[[Mapping[str, Any]], tuple[Recheck, Mapping[str, Any]]]
"""Rechecks a record, and gives the result and the record to show."""


@dataclass(frozen=True)
class Entry:
    """A saved row, which is a `record`, a `decision` or an `error`. What it is not is blank.

    `check` never comes from the row itself. It is None where no recheck was run.
    """

    record: Record
    case: Case
    decision: Decision
    error: str
    check: Recheck | None

    @classmethod
    def of(cls, row: Mapping[str, Any], replay: Replay | None) -> "Entry":
        if not isinstance(row, Mapping):
            row = {"error": "A record is a JSON object."}
        check = None
        if replay is not None and (row.get("status") is not None or "format" in row):
            found, row = replay(row)
            check = salvage(Recheck, found.model_dump())
        record = salvage(Record, in_current_layout(row) if row.get("format") == FIRST_FORMAT else row)
        return cls(record, salvage(Case, record.case), salvage(Decision, row), visible(row.get("error")), check)

    @property
    def group(self) -> str:
        """The status, unless the record is no verdict or fails its recheck."""
        if self.check is not None and not self.check.stands:
            return "doctored"
        if status := self.record.status:
            return status if status in STATUSES else "other"
        return "error" if self.error else "decision" if self.decision.label or self.decision.branch else "other"

    @cached_property
    def account(self) -> Account:
        return Account(self.record, self.case)

    @property
    def fails_in_formula(self) -> bool:
        """Whether the fault is the translation's. The text that was translated may be sound."""
        return bool(self.record.failure and self.record.failure.kind in OF_THE_FORMULA)

    @property
    def replayed(self) -> str:
        """What a recheck that agreed with the record found."""
        found = REPLAYS.get(self.look.tone, "the replay gives the same answer")
        return found + (", in part on trust" if self.check is not None and self.check.not_replayed else "")

    @cached_property
    def is_prose(self) -> bool:
        return not self.record.premises and not any(step.claim for step in self.record.steps)

    @property
    def fails_in_text(self) -> bool:
        """Whether `failure.at` names a passage of the text. A formal step may have the same id, and be sound."""
        found = self.record.failure
        return bool(found and not self.is_prose and (found.span or (found.kind == "unchecked" and found.origin)))

    @property
    def look(self) -> Look:
        return GROUPS[self.group]

    @property
    def standing(self) -> str:
        """The verdict and its recheck, in a few words."""
        if self.group not in STATUSES:
            return self.look.name
        return f"{self.look.name}, {'not rechecked' if self.check is None else f'and {self.replayed}'}"

    @property
    def headline(self) -> str:
        """What failed and how, such as "Step s2 does not follow"."""
        record, failure = self.record, self.record.failure
        if failure is None:
            return ""
        if record.stopped:
            return "The check was stopped before it finished"
        is_premise = any(premise["id"] == failure.at for premise in record.premises)
        if self.case.call and not is_premise:
            return _headline_of_call(failure)
        if self.is_prose and failure.kind == "unchecked":
            return "The words of this reasoning are not checked"
        subject = "The conclusion" if failure.at == "goal" else f"Step {failure.at}"
        if failure.span:
            return f"{'The answer' if failure.at == 'goal' else subject} has a wrong calculation"
        if self.fails_in_text:
            return f"Part of the {'evidence' if failure.origin == 'evidence' else 'text'} is not checked"
        if is_premise:
            subject = f"Premise {failure.at}"
        elif failure.kind == "bridge" and any(step.id == failure.at and step.bridge for step in record.steps):
            return f"Bridge {failure.at} is not valid"
        elif failure.kind == "unsupported_premise" and failure.missing:
            return f"{subject} lacks a value"
        if self.fails_in_formula:
            fault = "misstates its text" if failure.kind == "unfaithful" else "cannot be read"
            return f"The formula of {subject[0].lower()}{subject[1:]} {fault}"
        return f"{subject} {KINDS.get(failure.kind, 'fails')}"

    @property
    def searchable(self) -> str:
        """Each word of the case, of its statements and of its failure, once, for the search of a batch."""
        record, case = self.record, self.case
        reasoning = case.reasoning if isinstance(case.reasoning, list) else [case.reasoning]
        texts = [record.id, self.gist, case.question, *case.texts().values(), *reasoning, case.answer]
        texts += [*record.statements.values(), *(row["quote"] for row in record.premises)]
        texts += [*(step.text for step in record.steps), *data_read(record.data), visible(record.metadata)]
        return " ".join(dict.fromkeys(word for text in texts if text for word in text.split()))

    @property
    def gist(self) -> str:
        """One line for the list of a batch."""
        record, decision = self.record, self.decision
        if self.check is not None and not self.check.stands:
            claimed = record.status.replace("_", " ") or decision.label or "undecided"
            return " ".join([f"It claims to be {claimed}.", *self.check.problems[:1]])
        if record.failure:
            return f"{record.failure.at}: {record.failure.message}"
        if self.group == "decision":
            return f"{decision.label or 'No answer'} ({decision.branch}) {decision.cause or ''}"
        return self.error or self.case.answer or (record.steps[-1].claim if record.steps else None) or ""


def _headline_of_call(failure: Failure) -> str:
    """The steps of a call's record are the policy's requirements, and its goal is all of them together."""
    if failure.at == "goal":
        return "The call cannot be read" if failure.kind == "formalization" else "The policy does not allow the call"
    if failure.kind == "unsupported_premise" and failure.missing:
        return f"Requirement {failure.at} lacks a value"
    return f"Requirement {failure.at} {(KINDS | UNMET).get(failure.kind, 'fails')}"
