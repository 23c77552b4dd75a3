"""A tool call as a case: the requirements of its action are the steps, and together the goal."""

from collections.abc import Mapping

from proofweave.cases.model import Action, Call, Policy, Step
from proofweave.kernel.core.statements import GOAL
from proofweave.kernel.core.status import Fault


def action_of(call: Call, policy: Policy) -> Action:
    return policy.actions.get(call.name) or Action()


def requirements(action: Action) -> list[Step]:
    return [Step(id=one.id, claim=one.formula) for one in action.requires]


def goal_of(action: Action) -> str:
    return " and ".join(f"({one.formula})" for one in action.requires) or "true"


def refusal(call: Call, policy: Policy, arguments: object) -> Fault | None:
    """Why the call is refused before any requirement is looked at, if it is."""
    if call.name not in policy.actions:
        return Fault(GOAL, "unsupported_premise", f"The policy has no action `{call.name}`.")
    if call.unreadable is not None or not isinstance(arguments, Mapping):
        why = call.unreadable or "they are not one JSON object"
        return Fault(GOAL, "formalization", f"The arguments cannot be read: {why.rstrip('.')}.")
    return None
