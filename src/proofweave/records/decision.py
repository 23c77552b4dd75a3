"""What `decide` returns. It allows further fields, which docs/commands.md lists."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from proofweave.cases.model import Assurance
from proofweave.records.hints import Plain

DECISION_FORMAT = "proofweave-decision/1"


class Decision(BaseModel):
    """A three-way answer. `label` is None if there is no answer, and `cause` then says why."""

    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)

    format: str
    id: str
    hypothesis: str
    label: Literal["True", "False", "Unknown"] | None
    how: Literal["proved", "judged"] | None
    assurance: Assurance | None
    method: str
    branch: str
    calls: int
    cause: str | None
    model: Plain[str | None] = None
    record: Plain[dict[str, Any] | None] = None
    scenarios: Plain[dict[str, str | None] | None] = None
    gaps: Plain[Sequence[dict[str, Any]]] = ()
    metadata: Any = None

    def __bool__(self) -> bool:
        """`if decide(case):` passes only a "True" that was proved."""
        return self.label == "True" and self.how == "proved"

    def __repr__(self) -> str:
        return f"Decision(id={self.id!r}, label={self.label!r}, how={self.how!r}, branch={self.branch!r})"

    __str__ = __repr__

    def dump(self) -> dict[str, Any]:
        """The JSON form, as `--json` prints it."""
        return self.model_dump(exclude_unset=True)
