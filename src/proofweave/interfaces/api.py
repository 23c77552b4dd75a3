"""The Python functions."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from proofweave.cases.model import Assurance, Case, Policy, load
from proofweave.cases.read import policy_from
from proofweave.errors import InputError
from proofweave.records.decision import Decision
from proofweave.records.model import Recheck, Record
from proofweave.runtime.stages import to_thread

if TYPE_CHECKING:
    from proofweave.models import Model
    from proofweave.pipeline.judging import Choice

CaseLike: TypeAlias = Case | Mapping[str, Any]
PolicyLike: TypeAlias = Policy | Mapping[str, Any] | None
ModelLike: TypeAlias = "Model | str | Sequence[Model | str] | None"
JudgeLike: TypeAlias = "Model | str | Literal[False] | None"


def _refuse_text(what: str, value: object) -> None:
    if isinstance(value, str | bytes | PathLike):
        raise InputError(f"a {what} is a mapping, not a text or a file's name: load it first, as with yaml.safe_load")


def as_case(case: CaseLike) -> Case:
    _refuse_text("case", case)
    return load(Case, case)


def as_policy(policy: PolicyLike) -> Policy | None:
    _refuse_text("policy", policy)
    return None if policy is None else policy_from(policy, Path())


def as_models(model: ModelLike) -> tuple["Model", ...]:
    if model is None:
        return ()
    from proofweave.models import ModelSpec

    several = model if isinstance(model, Sequence) and not isinstance(model, str) else [model]
    return tuple(ModelSpec(one) if isinstance(one, str) else one for one in several)


def as_judge(judge: JudgeLike) -> "Choice":
    if isinstance(judge, str):
        from proofweave.models import ModelSpec
        from proofweave.pipeline.judging import named_judge

        return named_judge(judge, ModelSpec)
    if judge is None or judge is False or hasattr(judge, "complete"):
        return judge
    raise InputError(f'judge must be a model, "local" or "none", not {judge!r:.80}')


def verify(
    case: CaseLike,
    *,
    policy: PolicyLike = None,
    model: ModelLike = None,
    judge: JudgeLike = None,
    samples: int = 1,
    timeout: float | None = None,
    allow_assumptions: bool = False,
) -> Record:
    """Check a case. It is safe to call from any thread.

    Args:
        case: A `Case`, or a mapping with its fields.
        policy: The operator's policy, which the case cannot loosen.
        model: What formalizes a prose case: `PROVIDER:NAME`, a `Model`, or several that translate independently.
        judge: What compares each reading with its text, and can only object: a model, "local" or "none". By default
            it is the model that formalizes, if one does.
        samples: How many independent translations each model makes.
        timeout: Wall-clock seconds: 30 by default, or 600 with a model. Past them, the verdict is `uncertain`.
        allow_assumptions: Let premises without a quote be used. They are listed in `rests_on`.

    Raises:
        InputError: The case, the policy or an option is malformed.
        ProofweaveError: A model could not be reached or understood. That is never a verdict.
    """
    from proofweave.pipeline.verifier import Verifier

    verifier = Verifier(as_policy(policy), as_models(model), samples, timeout, allow_assumptions, judge=as_judge(judge))
    return Record.model_validate(verifier(as_case(case)))


async def averify(
    case: CaseLike,
    *,
    policy: PolicyLike = None,
    model: ModelLike = None,
    judge: JudgeLike = None,
    samples: int = 1,
    timeout: float | None = None,
    allow_assumptions: bool = False,
) -> Record:
    """`verify`, without blocking the event loop. Cancelling it stops the work."""
    return await to_thread(
        verify, case,
        policy=policy, model=model, judge=judge, samples=samples, timeout=timeout, allow_assumptions=allow_assumptions,
    )  # fmt: skip


def recheck(
    record: Record | Decision | Mapping[str, Any],
    *,
    rerun: bool = False,
    timeout: float = 60,
    policy: PolicyLike = None,
    min_assurance: Assurance | None = None,
) -> Recheck:
    """Replay a saved record's proofs and derive its verdict again, with no solver and no model.

    A record of format 1 is migrated first, which may run solvers. The result's `notes` then say so.

    Args:
        record: A `Record` or a `Decision`, or its JSON form.
        rerun: Also run the engines again, for what only they vouched for.
        timeout: Wall-clock seconds, whatever the record claims.
        policy: The operator's policy. A record that was made under any other does not stand.
        min_assurance: `kernel`, `lean`, `solver` or `judged`. A record that is weaker does not stand.

    Raises:
        InputError: This is not a record.
    """
    from proofweave.pipeline.replay import Audit, recheck_record

    saved = record.dump() if isinstance(record, Record | Decision) else record
    if not isinstance(saved, Mapping):
        raise InputError(f"a record is a mapping, not {type(saved).__name__}")
    return recheck_record(saved, Audit(rerun, timeout, as_policy(policy), min_assurance))
