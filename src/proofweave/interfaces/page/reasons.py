"""What opens under a sentence: each statement that stands for it, how it fared, and the words that decided it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from proofweave.explain.printing import in_decimals
from proofweave.records.model import CheckedStep, Failure, Record
from proofweave.report import wording
from proofweave.report.account import Account
from proofweave.report.grounds import Ground, failing_step
from proofweave.report.wording import Look

VERIFIED = Look("Verified", "good")
IN_DOUBT = Look("Formula in doubt", "open", "The fault is in the formula. The sentence itself may be right.")
FOLLOWS = Look("Not settled", "plain", "Its formula follows, but the check fails elsewhere, which may undo that.")

_MOST_GROUNDS = 12
_USABLE = ("given", "quoted", "policy", "granted", "judged")
_FAULTS_OF_ONE_STEP = ("contradiction", "invalid_inference", "defeated", "tie", "conflict", "circular")


class Citation(NamedTuple):
    """A premise or an earlier step, in its source's `words` if it has any, with its `part` in the verdict."""

    id: str
    words: str | None
    source: str
    formula: str
    part: str


class Reason(NamedTuple):
    """`at` is the id of a step or a premise. A written calculation has none."""

    at: str
    look: Look
    message: str = ""
    formula: str | None = None
    reading: str | None = None
    details: Sequence[tuple[str, str]] = ()
    lead: str = ""
    grounds: Sequence[Citation] = ()
    more_grounds: int = 0


class Reasons:
    """The reason for each statement of a record, which cites what that statement uses.

    What decided the verdict comes from the report's `account`. It is with the `failure`, or else with the `proof`.
    """

    def __init__(self, record: Record, account: Account) -> None:
        self._record, self._account = record, account
        self._premises = {row["id"]: row for row in record.premises}
        self.steps = {step.id: step for step in record.steps if step.claim}
        self._settled = self._settled_steps()
        self.failure = self._decided(self._of_failure(record.failure)) if record.failure else None
        self.proof = self._decided(Reason("", VERIFIED)) if record.supported else None

    def of(self, at: str) -> Reason | None:
        failure = self._record.failure
        if failure and failure.at == at and not failure.span and failure.kind != "unchecked":
            return self.failure
        if step := self.steps.get(at):
            details = _details(step.expected, step.countermodel, step.message)
            details += [("Note", warning) for warning in step.warnings]
            reason = Reason(at, self._look(step), step.message, step.claim, step.reading, details)
            return self._citing(reason, (Ground(name, "") for name in step.uses))
        if premise := self._premises.get(at):
            look = wording.look(wording.ROLES, premise["role"])
            reason = Reason(at, look, premise["reason"] or look.meaning, premise["formula"], premise["reading"])
            return self._citing(reason, [Ground(at, "")])
        return None

    def _look(self, step: CheckedStep) -> Look:
        if step.status != "verified":
            look = wording.look(wording.STEPS, step.status)
            return look._replace(name=look.name.capitalize())
        return VERIFIED if step.id in self._settled else FOLLOWS

    def _settled_steps(self) -> set[str]:
        """The verified steps that the failure cannot touch: they come before it, and use only what may be used."""
        failure = self._record.failure
        if failure is None:
            return set(self.steps)
        if failure.kind not in _FAULTS_OF_ONE_STEP or failure.span:
            return set()
        settled = {name for name, row in self._premises.items() if row["role"] in _USABLE}
        for step in self.steps.values():
            if step.id == failure.at:
                return settled
            if step.status == "verified" and not step.confined and settled.issuperset(step.uses):
                settled.add(step.id)
        return set()

    def _of_failure(self, failure: Failure) -> Reason:
        look = IN_DOUBT if failure.kind in wording.OF_THE_FORMULA else wording.GROUPS[self._record.status]
        if failure.span or failure.kind == "unchecked":  # then `at` names a passage of the text
            return Reason("", look, failure.message)
        step, premise = failing_step(self._record), self._premises.get(failure.at)
        if step and look is not IN_DOUBT and step.status not in ("verified", "unchecked"):
            look = self._look(step)
        details = _details(failure.expected, failure.countermodel, failure.message)
        details += [("The rule", failure.advice)] if failure.advice else []
        details += [("It needs", ", ".join(failure.missing))] if failure.missing else []
        details += [(path, value) for path, value in (failure.values or {}).items()][:_MOST_GROUNDS]
        reading = step.reading if step else premise["reading"] if premise else None
        return Reason(failure.at, look, failure.message, self._record.statements.get(failure.at), reading, details)

    def _decided(self, reason: Reason) -> Reason:
        lead, premises = self._account.grounds
        return self._citing(reason._replace(lead=lead), premises)

    def _citing(self, reason: Reason, grounds: Iterable[Ground]) -> Reason:
        cited = [found for ground in grounds if (found := self._citation(ground))]
        return reason._replace(grounds=cited[:_MOST_GROUNDS], more_grounds=len(cited[_MOST_GROUNDS:]))

    def _citation(self, ground: Ground) -> Citation | None:
        if premise := self._premises.get(ground.id):
            role = premise["role"]
            source = (premise["source"] or "") if role == "quoted" else wording.look(wording.ROLES, role).name
            part = "" if ground.part == source else ground.part
            return Citation(ground.id, premise["quote"], source, premise["formula"], part)
        step = self.steps.get(ground.id)
        return Citation(ground.id, step.text, "an earlier step", step.claim or "", "") if step else None


def _details(expected: str | None, countermodel: str | None, message: str) -> list[tuple[str, str]]:
    found = {"The right value": expected and in_decimals(expected), "Counterexample": countermodel}
    return [(label, text) for label, text in found.items() if text and text not in message]
