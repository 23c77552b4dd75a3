"""What `verify` returns. Each type allows further fields, which docs/records.md lists."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from proofweave.cases.model import Assurance
from proofweave.kernel.core.status import Status as Status

FORMAT = "proofweave/2"
FIRST_FORMAT = "proofweave/1"


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)


class Failure(_Part):
    """The first bad premise, step or bridge."""

    at: str
    kind: str
    message: str
    involves: list[str] | None = None
    expected: str | None = None
    countermodel: str | None = None


class RestsOn(_Part):
    premises: list[str]
    assumptions: list[str]
    closed_world: list[str]
    defaults: list[str]
    hypotheses: list[str]
    thresholds: list[str]


class CheckedStep(_Part):
    id: str
    status: str
    logic: str | None
    claim: str | None
    message: str
    uses: list[str]
    warnings: list[str]


class CheckedBridge(_Part):
    id: str
    status: Literal["valid", "invalid", "uncertain"]
    source: str
    target: str
    message: str


class Record(_Part):
    """A verdict, with all that is needed to replay it."""

    format: str
    id: str
    status: Status
    failure: Failure | None
    entailment: Literal["True", "False", "Unknown"] | None
    assurance: Assurance | None
    translation: Literal["none", "code", "model"]
    rests_on: RestsOn
    steps: list[CheckedStep]
    bridges: list[CheckedBridge]
    warnings: list[str]

    @property
    def supported(self) -> bool:
        return self.status == "supported"

    def __bool__(self) -> bool:
        """`if verify(case):` passes only what is supported."""
        return self.supported

    def __repr__(self) -> str:
        return f"Record(id={self.id!r}, status={self.status!r}, failure={self.failure!r})"

    __str__ = __repr__

    def dump(self) -> dict[str, Any]:
        """The JSON form, as `--json` prints it."""
        return self.model_dump(exclude_unset=True)


class Recheck(BaseModel):
    """Whether a saved verdict `stands`, and at what `assurance`, which is None if it does not or nothing was checked.

    `not_replayed` lists what rests on a solver's, Lean's or a model's word. `notes` say what had to be done beyond a
    replay, such as a migration.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    stands: bool
    status: str | None
    problems: list[str]
    not_replayed: list[str]
    assurance: Assurance | None = None
    notes: list[str] = []

    def __bool__(self) -> bool:
        return self.stands
