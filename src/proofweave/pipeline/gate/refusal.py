"""The sentence that tells a model why its call was refused."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from proofweave.cases.model import Action, Policy
from proofweave.pipeline.gate.values import quoted
from proofweave.report.text import excerpt

_MOST = 6  # values or missing paths in one sentence
_TOOL_NAMED = re.compile(r'\.name\s*==?\s*"([^"]+)"')
_EARLIER_CALL = re.compile(r"calls\[\d+\]")


def refused(tool: str, why: str) -> str:
    return f"The call of {quoted(tool)} is refused: {why}."


def unreadable(tool: str, cause: str) -> str:
    return refused(tool, f"its arguments must be one JSON object, but {cause}")


def refusal(record: Mapping[str, Any], policy: Policy) -> str:
    """The requirement's `message`, then the values that broke it, the right value, or what to look up first."""
    call, failure = record["case"]["call"], record["failure"]
    tool = call["name"]
    if call.get("unreadable"):
        return unreadable(tool, call["unreadable"])
    if tool not in policy.actions:
        return refused(tool, "the policy does not allow this tool")
    action = policy.actions[tool]
    rules = {rule.id: rule.message or f"the policy requires `{rule.formula}`" for rule in action.requires}
    rule = excerpt(rules.get(failure["at"], "it is not shown to meet the policy"), 1_000).removesuffix(".")
    read = record.get("data", {}).get("read", {})
    if failure.get("missing"):
        details = list(dict.fromkeys(_to_find(path, action, read) for path in failure["missing"]))[:_MOST]
    else:
        details = list(_facts(failure))
    if not details and record["status"] != "contradicted":
        details = [excerpt(failure["message"], 200).removesuffix(".")]
    return refused(tool, f"{rule} ({'; '.join(details)})" if details else rule)


def _facts(failure: Mapping[str, Any]) -> Iterator[str]:
    for path, value in list((failure.get("values") or {}).items())[:_MOST]:
        yield f"{excerpt(path, 120)} is {excerpt(value, 120)}"
    if failure.get("expected") is not None:
        yield f"the right value is {excerpt(failure['expected'], 120)}"


def _to_find(path: str, action: Action, read: Mapping[str, Any]) -> str:
    """What would give a missing path its value."""
    root = re.split(r"[.\[]", path)[0]
    tools: Sequence[str] = _TOOL_NAMED.findall(action.with_.get(root, ""))
    if (earlier := _EARLIER_CALL.match(path)) and (name := read.get(f"{earlier[0]}.name", {}).get("text")):
        tools = [name]
    shown = excerpt(path, 120)
    if root == "args":
        return f"{shown} is missing from the call"
    return f"first look up {shown}" + (f" with {' or '.join(map(quoted, tools))}" if tools else "")
