"""What the page's boxes hold. Each of its tabs sends one kind of draft."""

from typing import Any

from proofweave.authoring.writing import as_yaml
from proofweave.cases.from_json import json_value
from proofweave.cases.messages import as_object
from proofweave.cases.model import Case, DataOnly, Policy, Written, load
from proofweave.cases.read import check_values, read_policy_text
from proofweave.cases.source import LineError
from proofweave.cases.values import parse, read_arguments
from proofweave.errors import InputError
from proofweave.pipeline.gate.calls import Entry, case_fields
from proofweave.pipeline.gate.live import read_call


class TextDraft(Written):
    """A case in prose. A blank box is left out."""

    question: str = ""
    evidence: str = ""
    answer: str = ""
    reasoning: str = ""

    def fields(self) -> dict[str, str]:
        return {name: text.strip() for name, text in self if text.strip()}

    def as_file(self) -> str:
        return case_file(self.fields())


class FormalDraft(Written):
    """A whole case, in YAML or JSON."""

    case: str = ""

    def as_file(self) -> str:
        return self.case


class CallDraft(Written):
    """A call of `tool`. Its `args` and the earlier `calls` are JSON. `policy` counts only if the server has none."""

    tool: str = ""
    args: str = ""
    calls: str = ""
    policy: str = ""

    def name(self) -> str:
        if not self.tool.strip():
            raise InputError("give the tool's name first")
        return self.tool.strip()

    def arguments(self) -> str:
        return self.args.strip() or "{}"

    def history(self) -> list[Entry]:
        try:
            calls = json_value(self.calls) if self.calls.strip() else []
        except LineError as error:
            raise InputError(f"calls, line {error.line}: {error}") from None
        if not isinstance(calls, list):
            raise InputError('the earlier calls are a JSON list, such as [{"name": "get_order", "args": {}}]')
        return [read_call(call, n) for n, call in enumerate(calls)]

    def policy_under(self, operator: Policy | None) -> Policy:
        if operator is not None and not isinstance(operator, DataOnly):
            return operator
        if not self.policy.strip():
            raise InputError("give a policy with `actions` first")
        return read_policy_text(self.policy).with_data(operator.data if operator else {})

    def as_file(self) -> str:
        case = load(Case, case_fields("call", self.name(), read_arguments(self.arguments()), self.history()))
        own = {"policy": read_policy_text(self.policy).dump()} if self.policy.strip() else {}
        return case_file(case.dump() | own)


Draft = TextDraft | FormalDraft | CallDraft
TABS: dict[str, type[Draft]] = {"text": TextDraft, "formal": FormalDraft, "call": CallDraft}


def read_draft(body: str) -> Draft:
    """`body` is JSON: the name of a `tab`, and the `fields` on it."""
    sent = as_object(parse(body), "a draft")
    check_values(sent, 1)
    if (shape := TABS.get(str(sent.get("tab")))) is None:
        raise InputError(f"a draft's `tab` is one of: {', '.join(TABS)}")
    return load(shape, sent.get("fields", {}))


def case_file(fields: dict[str, Any]) -> str:
    return "\n".join(as_yaml(fields)) + "\n" if fields else ""
