"""A tool call as a case, and which calls a policy has a say in."""

import difflib
from collections.abc import Collection
from typing import Any

from proofweave.cases.model import Policy
from proofweave.cases.values import Arguments
from proofweave.errors import InputError
from proofweave.report.text import as_text

Entry = dict[str, Any]
"""A member of `calls`. An answer replaces it and never changes it, so the cases of later calls can share it."""


def require_actions(policy: Policy | None) -> Policy:
    if policy is None or not (policy.actions or policy.other_actions == "deny"):
        raise InputError("a gate needs a policy with `actions`; without them it would allow every call")
    return policy


def is_gated(policy: Policy, tool: str) -> bool:
    return tool in policy.actions or policy.other_actions == "deny"


def case_fields(id: str, tool: str, arguments: Arguments, calls: list[Entry]) -> dict[str, Any]:
    call = {"name": tool, "unreadable": arguments.unreadable}
    return {"id": id, "call": call, "data": {"args": arguments.value, "calls": calls}}


def unmatched_actions(policy: Policy, tools: Collection[str]) -> list[str]:
    """Each action that is none of `tools`, for a message, with the tool that may have been meant."""
    others = [tool for tool in tools if tool not in policy.actions]
    found = []
    for action in policy.actions:
        if action not in tools:
            close = difflib.get_close_matches(action, others, 1, cutoff=0.8)
            found.append(as_text(f"`{action}`" + (f" (did you mean `{close[0]}`?)" if close else "")))
    return found
