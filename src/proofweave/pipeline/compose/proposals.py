"""Gets candidates from models, and has prose candidates translated over one set of premises."""

from collections.abc import Sequence
from functools import partial

from pydantic import BaseModel

from proofweave.calculations import split_steps
from proofweave.cases.model import Candidate, Case, Policy
from proofweave.errors import InputError
from proofweave.formalize import Log, formalize_candidates
from proofweave.formalize.cases import MAX_CHARACTERS
from proofweave.models import Model, ModelError, Pending, ask, side_by_side

MAX_PROPOSALS = 32
_TASK = (
    "Reason from the material below, and from nothing else. Write `steps` in plain English, with one sentence and one "
    "inference each. Then give your conclusion as `answer`, in one sentence."
)


class _Proposal(BaseModel):
    steps: list[str]
    answer: str


def propose_candidates(
    case: Case, policy: Policy | None, models: Sequence[Model], samples: int, deadline: float, log: Log
) -> tuple[Case, list[str]]:
    """The case with a chain from each model, and a warning for each that gave none. If none did, that is an error."""
    if len(models) * samples > MAX_PROPOSALS:
        raise InputError(f"samples times models may be {MAX_PROPOSALS} at most, not {len(models) * samples}")
    rules = [rule for one in (policy, case.policy) if one for rule in (*one.premises, *one.invariants)]
    parts = {
        "Evidence": "\n".join(case.texts().values()),
        "Facts and rules": "\n".join(premise.formula for premise in (*case.premises, *rules)),
        "Question": case.question,
        "Work out whether this holds": case.answer or case.goal,
    }
    if not (case.question or case.answer or case.goal):
        raise InputError("there is nothing to ask the models: give a `question`, an `answer`, a `goal` or `candidates`")
    prompt = "\n\n".join([_TASK, *(f"{title}:\n{text}" for title, text in parts.items() if text)])
    if len(prompt) > MAX_CHARACTERS:
        raise InputError(f"it has {len(prompt):,} characters, and a model is given {MAX_CHARACTERS:,} at most")

    def propose(model: Model, sample: int) -> Candidate | ModelError:
        try:
            reply = ask(model, prompt, _Proposal, stage="propose", deadline=deadline, sample=sample, log=log.calls)
        except Pending:
            raise
        except ModelError as error:
            return error
        return Candidate(model=model.name, reasoning=reply.steps, answer=reply.answer)

    replies = side_by_side(
        partial(propose, model, sum(other.name == model.name for other in models[:n]) * samples + sample)
        for n, model in enumerate(models)
        for sample in range(samples)
    )
    errors = [reply for reply in replies if isinstance(reply, ModelError)]
    if len(errors) == len(replies):
        raise errors[0]
    candidates = [reply for reply in replies if isinstance(reply, Candidate)]
    return case.model_copy(update={"candidates": candidates}), [f"A model gave no chain: {error}" for error in errors]


def translate_candidates(case: Case, policy: Policy | None, model: Model, deadline: float, log: Log) -> Case:
    """The case with formulas for all its prose, if it has any that needs them."""
    candidates = [_with_answer(one) for one in case.candidates]
    has_prose = any(one.answer and not (one.steps or one.goal) for one in candidates)
    if not has_prose and (case.goal is not None or not case.answer):
        return case
    formal = formalize_candidates(
        case.model_copy(update={"candidates": candidates}), policy, model, deadline=deadline, log=log
    )
    if case.steps:
        formal = formal.model_copy(update={"steps": case.steps})
    gaps = formal.formalization.untranslated if formal.formalization else []
    if case.premises and case.evidence is None and not any(gap.asserts for gap in gaps):
        # The premises are the user's own, and the mark of a translation would have them need quotes.
        return formal.model_copy(update={"formalization": case.formalization})
    return formal


def _with_answer(candidate: Candidate) -> Candidate:
    """A prose candidate with its last step as its answer, if it gave none.

    Otherwise its conclusion would be whichever step happened to be translated last.
    """
    texts = candidate.reasoning
    if candidate.steps or candidate.goal or candidate.answer or not texts:
        return candidate
    *before, last = (split_steps(texts) if isinstance(texts, str) else texts) or [""]
    return candidate.model_copy(update={"reasoning": before, "answer": last})
