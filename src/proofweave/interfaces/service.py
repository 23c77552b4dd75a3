"""What the MCP and HTTP servers do for a caller. The settings are the operator's; a request brings only its case."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from itertools import islice
from typing import Any, Literal, TypeVar

from proofweave.cases.from_json import mapping_without_repeats, member_span
from proofweave.cases.model import CALL_NAMES, Assurance, Candidate, Case, Policy, load
from proofweave.cases.read import read_policy_text, read_text
from proofweave.errors import InputError
from proofweave.interfaces.task import defined_by_let
from proofweave.pipeline.replay import Audit, recheck_record, was_made_under
from proofweave.pipeline.verifier import Verifier, check_timeout

Action = Literal["verify", "decide", "compose"]
Job = TypeVar("Job", bound=Verifier)


@dataclass(frozen=True)
class Service:
    """With `policy_only`, the operator's policy holds all the premises, and a case may bring none.

    Data states facts as a premise does, so a case may then bring it only under the names in the policy's `inputs`.
    """

    verifier: Verifier
    policy_only: bool = False

    def __post_init__(self) -> None:
        if self.policy_only and self.verifier.policy is None:
            raise InputError("--policy-only needs --policy")
        if self.policy_only and self.verifier.models:
            raise InputError("--policy-only cannot go with --model, which would turn a case's text into premises")

    def budget(self, timeout: float | None) -> float:
        """A caller may ask for less time than the operator allows, and never for more."""
        return self.verifier.budget if timeout is None else min(check_timeout(timeout), self.verifier.budget)

    def run(self, action: Action, written: str | Mapping[str, Any], timeout: float | None = None) -> dict[str, Any]:
        """The record of one case, which is read just as a file would be."""
        case = self.read(written)
        if self.policy_only and case.call:
            raise InputError("leave out `call`: only the operator's premises may be used here")
        self._check_data(case.data)
        if action == "decide":
            from proofweave.pipeline.decide import Decider

            return self._job(Decider, timeout)(case)
        if action == "compose":
            from proofweave.pipeline.compose import Composer

            return self._job(Composer, timeout)(case)
        return self._job(Verifier, timeout)(case)

    def recheck(
        self, record: str | Mapping[str, Any], timeout: float | None = None, min_assurance: Assurance | None = None
    ) -> dict[str, Any]:
        """`record` may also be `{"record": ..., "policy": ...}`, to ask that it was made under that policy."""
        try:
            saved = json.loads(record, object_pairs_hook=mapping_without_repeats) if isinstance(record, str) else record
        except (ValueError, RecursionError) as error:
            raise InputError(f"the record is not JSON: {error}") from None
        wanted = None
        if isinstance(saved, Mapping) and set(saved) == {"record", "policy"}:
            saved, wanted = saved["record"], load(Policy, saved["policy"])
            if wanted.data and isinstance(record, str) and (span := member_span(record, "policy")):
                wanted = read_policy_text(record[span])  # `json.loads` has rounded its numbers
        if not isinstance(saved, Mapping):
            raise InputError("a record is one JSON object, as verify gave it")
        audit = Audit(False, self.budget(timeout), wanted, min_assurance)
        found = recheck_record(saved, audit).model_dump()
        if (policy := self.verifier.policy) is not None:
            # A record names its own policy, so a replay alone would let a caller choose a looser one.
            if not (is_ours := was_made_under(policy, saved)):
                found["problems"].append("the record was not made under this server's policy")
            elif policy.data and not found["problems"]:  # it also brings the values that it read
                found = recheck_record(saved, replace(audit, policy=policy)).model_dump()
            if self.policy_only and is_ours:
                made = saved.get("record", saved)
                of_call = CALL_NAMES if self.read(made["case"]).call else ()
                self._check_data(name for name in made.get("data", {}).get("case", ()) if name not in of_call)
        return found | {"stands": not found["problems"]}

    def _job(self, kind: type[Job], timeout: float | None) -> Job:
        settings: dict[str, Any] = {field.name: getattr(self.verifier, field.name) for field in fields(Verifier)}
        settings["timeout"] = self.budget(timeout)
        return kind(**settings)

    def _check_data(self, names: Iterable[str]) -> None:
        if not (self.policy_only and self.verifier.policy):
            return
        inputs = self.verifier.policy.inputs or []
        if (name := next((name for name in names if name not in inputs), None)) is not None:
            allowed = f"data only under {', '.join(inputs)}" if inputs else "none, since the policy lists no `inputs`"
            raise InputError(f"leave out the data `{name[:80]}`: here a case may bring {allowed}")

    def read(self, written: str | Mapping[str, Any]) -> Case:
        """The one case in `written`, if a caller may bring it."""
        text = written if isinstance(written, str) else json.dumps(written)
        row, *others = islice(read_text(text, name="case"), 2)
        if row.case is None or others:
            raise InputError(row.error or "send one case at a time")
        case = row.case
        if self.policy_only:
            if case.premises or case.policy:
                raise InputError("leave out `premises` and `policy`: only the operator's premises may be used here")
            chains: list[Case | Candidate] = [case, *case.candidates]
            steps = [step for chain in chains for step in chain.steps]
            goals = [one.goal or (one.steps[-1].claim if one.steps else "") for one in chains]
            stated = case.goal or case.hypothesis
            if name := defined_by_let(steps, [stated] if stated else goals):
                raise InputError(f"`let` may not define `{name}`, which the goal is about. Derive it instead")
        return case
