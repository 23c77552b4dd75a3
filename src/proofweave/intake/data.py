"""Whose data a case is checked with, and which of them may be read."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from proofweave.cases.model import CALL_NAMES, Case, Policy
from proofweave.errors import InputError
from proofweave.expansion.store import Store


class Given(NamedTuple):
    """The data of the policy in force, and those that the case brings."""

    policy: Mapping[str, Any]
    case: Mapping[str, Any]

    def readable(self, case: Case, policy: Policy) -> dict[str, Any]:
        if case.call:
            return {**self.policy, **{name: self.case.get(name) for name in CALL_NAMES}}
        allowed = policy.inputs if policy.inputs is not None else () if policy.require_quotes else self.case
        return {**{name: self.case[name] for name in allowed if name in self.case}, **self.policy}


def store_for(case: Case, policy: Policy, *, imposed: bool) -> Store:
    """The data that a case may read under the policy in force, none of them read yet."""
    return Store(given_data(case, policy if imposed else None).readable(case, policy), {})


def given_data(case: Case, operator: Policy | None) -> Given:
    """Under an operator's policy, the data in a case's own policy are the case's."""
    inline = case.policy.data if case.policy else {}
    trusted, brought = (operator.data, inline) if operator else (inline, {})
    for name in (*case.data, *brought):
        if name in trusted or (name in case.data and name in brought):
            raise InputError(f"data: `{name}` is a name in the policy's data, so the case cannot use it for its own")
    return Given(trusted, {**brought, **case.data})
