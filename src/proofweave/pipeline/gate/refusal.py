"""The sentence that tells a model why its call was refused."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from proofweave.cases.model import Action, Policy
from proofweave.cases.values import quoted
from proofweave.report.text import excerpt

_MOST = 6  # values or missing paths in one sentence
_TOOL_NAMED = re.compile(r'\.name\s*==?\s*"([^"]+)"')
_ARGUMENT = re.compile(r"(?<![\w.])args(?:\.\w+)+")
_EARLIER_CALL = re.compile(r"calls\[\d+\]")
_NAME_OF_CALL = re.compile(r"calls\[\d+\]\.name")
_JSON_TEXT = re.compile(r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-f]{4})*"')
_LONG_NAME = re.compile(r"(\w{80})\w+")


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
    formula = next((one.formula for one in action.requires if one.id == failure["at"]), "")
    read = record.get("data", {}).get("read", {})
    if failure.get("missing"):
        details = list(dict.fromkeys(_to_find(path, action, read) for path in failure["missing"]))[:_MOST]
    else:
        details = list(_facts(failure, formula))
    if record["status"] != "contradicted" and not failure.get("missing"):
        details.append(f"the checker says {quoted(failure['message'], 240)}")
    return refused(tool, f"{rule} ({'; '.join(details)})" if details else rule)


def _facts(failure: Mapping[str, Any], formula: str) -> Iterator[str]:
    """The names of the calls that a search passed over would crowd out the values that matter."""
    values = [pair for pair in (failure.get("values") or {}).items() if not _NAME_OF_CALL.fullmatch(pair[0])]
    for path, value in values[:_MOST]:
        yield f"{_aggregate(path, formula) or _path(path)} is {_value(value)}"
    if failure.get("expected") is not None:
        yield f"the right value is {_value(failure['expected'])}"


def _aggregate(name: str, formula: str) -> str | None:
    """`the sum at column 15` written out, since the model does not see the formula."""
    found = re.fullmatch(r"the (\w+) at column (\d+)", name)
    if found and (rest := formula[int(found[2]) - 1 :]).startswith(found[1]):
        depth = 0
        for token in re.finditer(r'"[^"]*"|[()]', rest):
            depth += (token[0] == "(") - (token[0] == ")")
            if depth == 0:
                return f"`{excerpt(rest[: token.end()])}`"
    return None


def _path(path: str) -> str:
    """A path's keys may be anyone's text."""
    return _LONG_NAME.sub(r"\1...", _JSON_TEXT.sub(lambda key: _value(key[0]), path))


def _value(written: str) -> str:
    if _JSON_TEXT.fullmatch(written):
        return quoted(json.loads(written))
    return quoted(written.strip('"')) if '"' in written else excerpt(written, 80)


def _written_out(name: str, action: Action) -> str:
    """The term that `with` gives this name, followed by those of the earlier names in it."""
    wanted, terms = {name}, []
    for other, term in reversed(action.with_.items()):
        if other in wanted:
            terms.append(term)
            wanted.update(re.findall(r"(?<![\w.\"])\w+", term))
    return " ".join(terms)


def _to_find(path: str, action: Action, read: Mapping[str, Any]) -> str:
    """What would give a missing path its value."""
    root = re.split(r"[.\[]", path)[0]
    term = _written_out(root, action)
    if lacking := [one for one in _ARGUMENT.findall(term) if read.get(one, {}).get("absent")]:
        return f"{_path(lacking[0])} is missing from the call"
    tools: Sequence[str] = list(dict.fromkeys(_TOOL_NAMED.findall(term)))
    if (earlier := _EARLIER_CALL.match(path)) and (name := read.get(f"{earlier[0]}.name", {}).get("text")):
        tools = [name]
    shown = _path(path)
    if root == "args":
        return f"{shown} is missing from the call"
    return f"first look up {shown}" + (f" with {' or '.join(map(quoted, tools))}" if tools else "")
