"""The one path from a case to its record. Every door calls a `Verifier`."""

import json
import math
import time
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from proofweave.cases.digest import data_digest
from proofweave.cases.model import Case, DataOnly, Policy
from proofweave.errors import InputError
from proofweave.pipeline.formal import verify_formal
from proofweave.pipeline.judging import Choice, Hearing
from proofweave.pipeline.staged import staged
from proofweave.runtime.memory import Memory
from proofweave.version import VERSION

if TYPE_CHECKING:
    from proofweave.models import Model

TIMEOUT = 30.0
TIMEOUT_WITH_MODEL = 600.0
MAX_TIMEOUT = 86_400.0
MAX_SAMPLES = 20


def check_timeout(timeout: float) -> float:
    if not (math.isfinite(timeout) and 0 < timeout <= MAX_TIMEOUT):
        raise InputError(f"the timeout must be above 0 and at most {MAX_TIMEOUT:,.0f} seconds, not {timeout}")
    return timeout


@dataclass(frozen=True)
class Verifier:
    """The settings of a run. Calling it on a case gives the record; it pickles if its models do.

    Its `memory` keeps the translations of documents from one case to the next.
    """

    policy: Policy | None = None
    models: tuple["Model", ...] = ()
    samples: int = 1
    timeout: float | None = None
    allow_assumptions: bool = False
    judge: "Choice" = field(default=None, kw_only=True)
    memory: Memory = field(default_factory=Memory, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        check_timeout(self.budget)
        if not 1 <= self.samples <= MAX_SAMPLES:
            raise InputError(f"samples must be from 1 to {MAX_SAMPLES}, not {self.samples}")

    @property
    def budget(self) -> float:
        """The wall-clock seconds for one case."""
        return (TIMEOUT_WITH_MODEL if self.uses_a_model else TIMEOUT) if self.timeout is None else self.timeout

    @property
    def uses_a_model(self) -> bool:
        return bool(self.models or self.judge)

    def hearing(self, deadline: float, *, formalized: bool) -> Hearing:
        """Unless a judge is named or turned off, a case that is `formalized` is judged by the first model."""
        if self.judge is None and formalized and self.models:
            return Hearing(self.models[0], deadline, required=False)
        return Hearing(self.judge, deadline)

    @property
    def fingerprint(self) -> str:
        """Every setting that can change a record."""
        models = [[model.name, getattr(model, "base_url", None)] for model in self.models]
        policy = None if self.policy is None else self.policy.dump(data=False)
        if self.policy and self.policy.data:
            policy = {**(policy or {}), "data": [type(self.policy).__name__, data_digest(self.policy.data)]}
        settings = [type(self).__name__, VERSION, policy, models, self.samples, self.budget, self.allow_assumptions]
        judge = self.judge and [self.judge.name, getattr(self.judge, "base_url", None)]
        return json.dumps(settings if judge is None else [*settings, judge])

    def prepared(self, case: Case) -> tuple[Case, Policy | None]:
        """The case and the operator's policy. Data and allowing assumptions change whichever policy is in force."""
        policy = self.policy
        if isinstance(policy, DataOnly) and case.policy:
            case, policy = case.model_copy(update={"policy": case.policy.with_data(policy.data)}), None
        if not self.allow_assumptions:
            return case, policy
        lenient = (policy or case.policy or Policy()).model_copy(update={"allow_assumptions": True})
        return (case, lenient) if policy else (case.model_copy(update={"policy": lenient}), None)

    def upgraded(self, record: dict[str, Any]) -> dict[str, Any]:
        """A saved result in the current format. If its verdict was wrong, it is now put right."""
        from proofweave.pipeline.replay import Audit, is_outdated, replay

        return replay(record, Audit(timeout=self.budget))[1] if is_outdated(record) else record

    @staged("verify")
    def __call__(self, case: Case) -> dict[str, Any]:
        deadline = time.monotonic() + self.budget
        case, policy = self.prepared(case)
        return self.hearing(deadline, formalized=case.is_prose).of(partial(self._verify, deadline), case, policy)

    def _verify(self, deadline: float, case: Case, policy: Policy | None) -> dict[str, Any]:
        if self.models and case.is_prose:
            from proofweave.pipeline.translate import verify_prose

            record = verify_prose(case, policy, self.models, self.samples, deadline, self.memory)
        else:
            record = verify_formal(case, policy, deadline)
        if self.models and record["failure"]:
            from proofweave.pipeline.opinions import with_opinions

            return with_opinions(record, case, policy, self.models[0], deadline)
        return record
