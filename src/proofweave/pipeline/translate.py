"""From prose to a record: one or more independent translations, each verified as any formal case is."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from proofweave.cases.model import Case, Policy, Untranslated
from proofweave.errors import InputError
from proofweave.formalize import Log, formalize_case
from proofweave.formalize.chain import RIVAL
from proofweave.models import Model, side_by_side
from proofweave.pipeline.formal import verify_formal
from proofweave.pipeline.written import passages
from proofweave.runtime.memory import Memory

MAX_READINGS = 32

Record = dict[str, Any]
_MISTRANSLATED = ("formalization", "unfaithful")
_PROVED = ("contradiction", "invalid_inference", "defeated")


def verify_prose(
    case: Case,
    policy: Policy | None,
    models: Sequence[Model],
    samples: int,
    deadline: float,
    memory: Memory | None = None,
) -> Record:
    """Translate `case` `samples` times with each model, and verify it. A model's failure raises `ModelError`."""
    if not 1 <= len(models) * samples <= MAX_READINGS:
        raise InputError(f"samples times models must be from 1 to {MAX_READINGS}, not {len(models) * samples}")
    # A model that is named twice would otherwise get its own cached reply as a second opinion.
    draws = [
        (model, sum(other.name == model.name for other in models[:n]) * samples + sample, Log())
        for n, model in enumerate(models)
        for sample in range(samples)
    ]
    cases = side_by_side(
        partial(formalize_case, case, policy, model, deadline=deadline, sample=sample, log=log, memory=memory)
        for model, sample, log in draws
    )
    readings = [_verify_reading(one, policy, deadline) for one in cases]
    chosen, record = next((pair for pair in readings if pair[1]["status"] != "translation_failure"), readings[0])
    shown = [
        {"model": model.name, "sample": sample, "status": found["status"], "failure": found["failure"]}
        | {key: value for key, value in one.dump().items() if key in ("premises", "steps", "goal")}
        for (model, sample, _), (one, found) in zip(draws, readings, strict=True)
    ]
    if len({reading["status"] for reading in shown}) > 1 and chosen.formalization:
        verdicts = "; ".join(f"{one['model']} (sample {one['sample']}): {one['status']}" for one in shown)
        marked = chosen.formalization.model_copy(update={"disagreement": verdicts})
        record = verify_formal(chosen.model_copy(update={"formalization": marked}), policy, deadline)
    if len({(reading["status"], (reading["failure"] or {}).get("at")) for reading in shown}) > 1:
        record["readings"] = shown
    whole = Log()
    for _, _, log in draws:
        whole.extend(log)
    return with_audit(record, whole)


def with_audit(record: Record, log: Log) -> Record:
    """The record with its translation's attempts, model calls and timings. `recheck` ignores them."""
    calls = [call.dump() for call in log.calls]
    return {**record, "attempts": log.attempts, "model_calls": calls, "timings": {**log.timings, **record["timings"]}}


def _verify_reading(case: Case, policy: Policy | None, deadline: float) -> tuple[Case, Record]:
    """Verify one translation, so that what the model added to it does not decide the verdict.

    If a generated rationale fails, the answer is tried without it. If the model added rival hypotheses, a supported
    answer must also stand without them. Returns the case that was used, and its record.
    """
    record = verify_formal(case, policy, deadline)
    if earlier := _error_before_the_doubt(case, record, policy, deadline):
        return earlier
    generated = case.formalization and case.formalization.generated_reasoning
    steps = [step for step in case.steps if step.origin or step.claim.lstrip().startswith("let ")]
    if generated and record["status"] != "supported" and steps != case.steps and time.monotonic() < deadline:
        # A slip in a generated rationale is no fault of the answer, which may follow without it.
        bare = _only(case, {part.id for part in case.premises} | {step.id for step in steps})
        if (found := verify_formal(bare, policy, deadline))["status"] == "supported":
            case, record = bare, found
    rivals = {premise.id for premise in case.premises if premise.id.startswith(RIVAL)}
    if rivals and record["status"] == "supported":
        # Rivals are there to compete. The answer has to stand without them too.
        alone = _only(case, ({part.id for part in case.premises} | {step.id for step in case.steps}) - rivals)
        if (found := verify_formal(alone, policy, deadline))["status"] != "supported":
            return alone, found
    return case, record


def _error_before_the_doubt(
    case: Case, record: Record, policy: Policy | None, deadline: float
) -> tuple[Case, Record] | None:
    """If a claim was not translated well, the case cut short before it, provided that what is left has a proved error.

    The text from that claim on is listed as untranslated.
    """
    ids, order = [*(step.id for step in case.steps), "goal"], [*passages(case), "goal"]
    failure = record["failure"] or {}
    if not case.formalization or failure.get("kind") not in _MISTRANSLATED or failure["at"] not in ids:
        return None
    cut = ids.index(failure["at"])
    reason = f"The translation is in doubt from {failure['at']} on: {failure['message']}"
    dropped = [(step.origin, step.text) for step in case.steps[cut:]] + [("answer", case.answer)]
    gaps = [Untranslated(at=at, text=text, reason=reason) for at, text in dropped if at and text]
    made = case.formalization.model_copy(update={"untranslated": [*case.formalization.untranslated, *gaps]})
    short = case.model_copy(update={"steps": case.steps[:cut], "goal": None, "formalization": made})
    found = verify_formal(short, policy, deadline)
    error = found["failure"] or {}
    if error.get("kind") in _MISTRANSLATED:
        return _error_before_the_doubt(short, found, policy, deadline) if error["at"] in ids[:cut] else None
    doubted = failure["origin"] if failure.get("origin") in order else "goal"
    is_earlier = error.get("at") in (*ids[:cut], *order[: order.index(doubted)])
    is_the_users = error.get("origin") is not None
    return (short, found) if error.get("kind") in _PROVED and is_earlier and is_the_users else None


def _only(case: Case, kept: set[str]) -> Case:
    """The case with only the `kept` premises and steps, and no citation of the others."""
    dropped = ({premise.id for premise in case.premises} | {step.id for step in case.steps}) - kept
    steps = [
        step.model_copy(
            update={
                "from_": [name for name in step.from_ if name not in dropped],
                "bridge": None if step.bridge in dropped else step.bridge,
            }
        )
        for step in case.steps
        if step.id in kept
    ]
    return case.model_copy(update={"premises": [one for one in case.premises if one.id in kept], "steps": steps})
