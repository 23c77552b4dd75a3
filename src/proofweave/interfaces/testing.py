"""For test suites."""

from proofweave.errors import InputError
from proofweave.interfaces.api import CaseLike, JudgeLike, ModelLike, PolicyLike, verify
from proofweave.records.model import Record
from proofweave.report.terminal import explain


def assert_supported(
    case: CaseLike | Record,
    *,
    policy: PolicyLike = None,
    model: ModelLike = None,
    judge: JudgeLike = None,
    timeout: float | None = None,
) -> Record:
    """The record of a supported case. Otherwise raise an `AssertionError` that explains the first bad step.

    `case` may be a record already. A case that cannot be read or run raises as in `verify`.
    """
    __tracebackhide__ = True  # pytest then points at the caller's line
    if isinstance(case, Record) and (policy, model, judge, timeout) != (None, None, None, None):
        raise InputError("a record is verified already, so `policy`, `model`, `judge` and `timeout` would do nothing")
    record = (
        case if isinstance(case, Record) else verify(case, policy=policy, model=model, judge=judge, timeout=timeout)
    )
    if not record.supported:
        raise AssertionError(explain(record))
    return record
