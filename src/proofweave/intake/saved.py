"""What the text checks found when a record was made. A replay keeps to it, unless the text says otherwise."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from proofweave.kernel.core.status import Fault

LAST = 1 << 41  # a position after every step


class Saved(NamedTuple):
    """`roles` are the premises', and `assumed_priorities` the ids of those whose `beats` had no support.

    If `is_narrowed`, the record has only those of the policy's rules that can bear on its case.
    """

    roles: Mapping[str, str]
    assumed_priorities: Collection[str] = ()
    failure: Mapping[str, Any] = {}
    is_narrowed: bool = False

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Saved":
        rows = record["premises"]
        assumed = {row["id"] for row in rows if row.get("assumed_priority")}
        return cls({row["id"]: row["role"] for row in rows}, assumed, record["failure"] or {}, "untouched" in record)

    def misstatement(self, with_text: Collection[str]) -> Fault | None:
        """The saved finding that one of the statements `with_text` misstates it. It claims nothing, and so is kept."""
        if self.failure.get("kind") == "unfaithful" and self.failure["at"] in with_text:
            return Fault(self.failure["at"], "unfaithful", str(self.failure["message"]))
        return None

    def omission(self, texts: Collection[str]) -> Fault | None:
        """The saved finding that a sentence of these texts was left unchecked."""
        failure = self.failure
        is_omission = failure.get("kind") == "unchecked" and failure.get("origin") in ("answer", "evidence")
        if is_omission and any(str(failure.get("text")) in text for text in texts):
            detail = {"origin": failure["origin"], "text": failure["text"]}
            return Fault(failure["at"], "unchecked", str(failure["message"]), LAST, detail)
        return None
