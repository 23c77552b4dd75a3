"""Checks a draft, and says meanwhile how far it has come."""

import logging
from dataclasses import dataclass, replace
from typing import Any, assert_never

from proofweave.cases.model import Case
from proofweave.errors import InputError
from proofweave.interfaces.page.drafts import CallDraft, Draft, FormalDraft, TextDraft
from proofweave.interfaces.service import Action, Service
from proofweave.models import DeadlineError, ModelError, ReplyError
from proofweave.pipeline.gate.live import Gate
from proofweave.runtime.stages import Watch

Row = dict[str, Any]

_log = logging.getLogger("proofweave")
_STAGES = {
    "formalize_document": "The model is reading the evidence",
    "formalize_evidence": "The model is reading the evidence",
    "formalize_reasoning": "The model is translating the answer",
    "judge": "The judge is comparing the formulas with the text",
    "read": "Reading the formulas",
    "check": "Proving each step",
    "z3": "Searching for a proof, with z3",
    "clingo": "Applying the rules, with clingo",
    "ProbLog": "Working out probabilities, with ProbLog",
    "Lean": "Searching for a proof, with Lean",
    "recheck": "Replaying the certificates",
}
_TEXTS = ("id", "question", "evidence", "answer", "reasoning")


@dataclass(frozen=True)
class Outcome:
    """A `record`, and one of the text's written `calculations` alone. A `notice` says why it is less than was asked.

    For a tool call, `allowed` is the gate's word and `refusal` its sentence for the agent. There may be no record then.
    """

    record: Row | None
    calculations: Row | None = None
    notice: str = ""
    allowed: bool | None = None
    refusal: str | None = None


class Check:
    """One run of a draft. Another thread may read `stage` and `interim` while it goes on.

    The written calculations need no model, so they are checked first. They are the `interim` outcome while a model
    works, and the final one if it fails. They are never `supported`, so a failed judge lets nothing pass.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self.watch = Watch()
        self.interim: Outcome | None = None
        self._has_started = False

    @property
    def stage(self) -> str:
        if not self._has_started:
            return "Waiting for a turn"
        running = self.watch.stages
        other = "The model is giving its opinion" if "chat" in running else "Checking"
        return next((_STAGES[name] for name in reversed(running) if name in _STAGES), other)

    def run(self, draft: Draft) -> Outcome:
        self._has_started = True
        match draft:
            case TextDraft():
                if not (draft.answer.strip() or draft.reasoning.strip()):
                    raise InputError("paste an answer or its reasoning first")
                return self._verify(draft.fields())
            case FormalDraft():
                if not draft.case.strip():
                    raise InputError("write a case first, or choose an example")
                return self._verify(draft.case)
            case CallDraft():
                gate = Gate(draft.policy_under(self._service.verifier.policy), timeout=self._service.budget(None))
                verdict = gate.check(draft.name(), draft.arguments(), draft.history())
                return Outcome(verdict.dump()["record"], allowed=verdict.allowed, refusal=verdict.reason)
        assert_never(draft)

    def _verify(self, written: str | Row) -> Outcome:
        service = self._service
        case = service.read(written)
        action: Action = "compose" if case.candidates and not case.steps else "verify"
        if case.is_prose and action == "verify" and not service.verifier.uses_a_model:
            record = service.run(action, written)
            return Outcome(record, record)
        sums = self._calculations(case)
        if sums and case.is_prose and service.verifier.models:
            self.interim = Outcome(sums, sums, "So far, only the written calculations are checked.")
        try:
            return Outcome(service.run(action, written), sums)
        except ModelError as error:
            _log.warning("a check from the page got no help from its model: %s", error)
            if sums is None:
                raise ModelError(_in_plain_words(error)) from None
            return Outcome(sums, sums, f"{_in_plain_words(error)} Only the written calculations were checked.")

    def _calculations(self, case: Case) -> Row | None:
        if not (case.answer or case.reasoning):
            return None
        return without_models(self._service).run("verify", {name: getattr(case, name) for name in _TEXTS})


def without_models(service: Service) -> Service:
    return replace(service, verifier=replace(service.verifier, models=(), judge=None))


def _in_plain_words(error: ModelError) -> str:
    if isinstance(error, DeadlineError):
        return "The model did not answer in time."
    if isinstance(error, ReplyError):
        return "The model's replies could not be used."
    return "The model's server failed. Try again later."
