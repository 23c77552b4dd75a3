"""The Python functions that look for an answer, where `verify` checks a given one."""

from typing import Literal

from proofweave.interfaces.api import (
    CaseLike,
    JudgeLike,
    ModelLike,
    PolicyLike,
    as_case,
    as_judge,
    as_models,
    as_policy,
)
from proofweave.records.decision import Decision
from proofweave.records.model import Record


def decide(
    case: CaseLike,
    *,
    method: str = "auto",
    policy: PolicyLike = None,
    model: ModelLike = None,
    judge: JudgeLike = None,
    samples: int | Literal["matched"] | None = None,
    unknown_penalty: float = 0.5,
    timeout: float | None = None,
    allow_assumptions: bool = False,
) -> Decision:
    """Say whether the premises entail the hypothesis ("True"), its negation ("False") or neither ("Unknown").

    Args:
        case: Its `premises` (or `evidence`) and its `goal` (or `hypothesis`) are read, as formulas or as English.
        method: `solver` proves. `auto` proves what it can, and leaves the rest to `cgd-pd`. That, `cgd-pd-cautious`,
            `single`, `self-consistency`, `gate3` and `cgr3` only ask the model.
        policy: The operator's policy, which the case cannot loosen.
        model: What reads English and judges: `PROVIDER:NAME`, or a `Model`.
        judge: What compares each reading with its text, as in `verify`.
        samples: For `self-consistency`: how many, or "matched" for as many as CGD-PD takes calls.
        unknown_penalty: Any value above 0 warns the model against idle Unknowns.
        timeout: Wall-clock seconds: 30 by default, or 600 with a model.
        allow_assumptions: Let premises without a quote be used.

    Raises:
        InputError: The case or an option is malformed, or the case needs a model.
        ProofweaveError: The model could not be reached or understood. That is never "Unknown".
    """
    from proofweave.pipeline.decide import Decider

    decider = Decider(
        as_policy(policy), as_models(model), 1, timeout, allow_assumptions,
        method=method, votes=samples, unknown_penalty=unknown_penalty, judge=as_judge(judge),
    )  # fmt: skip
    return Decision.model_validate(decider(as_case(case)))


def compose(
    case: CaseLike,
    *,
    policy: PolicyLike = None,
    model: ModelLike = None,
    judge: JudgeLike = None,
    samples: int = 1,
    beam: int = 3,
    timeout: float | None = None,
    allow_assumptions: bool = False,
) -> Record:
    """Build one certified chain from the case's `candidates`. The record is that of `verify`, with a `composition`.

    Args:
        case: A `Case`, or a mapping with its fields.
        policy: The operator's policy, which the case cannot loosen.
        model: One or several. If there are no candidates, each is asked for a chain. The first translates prose.
        judge: What compares each reading with its text, as in `verify`.
        samples: How many chains each model is asked for.
        beam: How many chains may be grown for a goal, where claims exclude each other.
        timeout: Wall-clock seconds: 30 by default, or 600 with a model.
        allow_assumptions: Let premises without a quote be used. They are listed in `rests_on`.

    Raises:
        InputError: The case, the policy or an option is malformed.
        ProofweaveError: No model could be reached or understood. That is never a verdict.
    """
    from proofweave.pipeline.compose import Composer

    composer = Composer(
        as_policy(policy), as_models(model), samples, timeout, allow_assumptions, beam, judge=as_judge(judge)
    )
    return Record.model_validate(composer(as_case(case)))
