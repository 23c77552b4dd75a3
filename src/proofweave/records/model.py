"""The description of a record: what `verify` returns, what reports read, and what the JSON Schema is derived from.

A `Plain` field holds the record's own JSON, which is typed here and not validated. Each type allows further fields.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from proofweave.cases.model import Assurance, Case, Label, Policy
from proofweave.kernel.core.status import Status as Status
from proofweave.records.hints import Described, Plain
from proofweave.records.proof_types import Proof, Statement, Term


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True, defer_build=True)


class Rival(TypedDict):
    """The best explanation with the claim, or without it."""

    role: Literal["claim", "rival"]
    hypotheses: list[str]
    explains: list[str]
    leaves: list[str]
    cost: str


class World(TypedDict):
    """A world of a Kripke countermodel, the actual one first. `sees` has the indexes of its successors, by modality."""

    true: list[str]
    false: list[str]
    sees: dict[str, list[int]]


class Failure(_Part):
    """The first bad premise, step or bridge. `span` gives the characters at fault in the passage `origin`."""

    at: str
    kind: str
    message: str
    involves: list[str] | None = None
    expected: str | None = None
    countermodel: str | None = None
    worlds: Plain[Sequence[World]] = ()
    needs: Plain[Sequence[str]] = ()
    missing: Plain[Sequence[str]] = ()
    values: Plain[dict[str, str] | None] = None
    advice: str | None = None
    rivals: Plain[Sequence[Rival]] = ()
    logic: str | None = None
    text: str | None = None
    origin: str | None = None
    span: Plain[Sequence[int]] = ()


class RestsOn(_Part):
    premises: list[str]
    assumptions: list[str]
    closed_world: list[str]
    defaults: list[str]
    hypotheses: list[str]
    thresholds: list[str]
    data: Plain[Sequence[str]] = ()


class CheckedPremise(TypedDict):
    """A premise of the case or the policy. `role` says who vouches for it, or that it is set aside, for `reason`."""

    id: str
    formula: str
    reading: str | None
    terms: Statement | None
    quote: str | None
    source: str | None
    label: Annotated[dict[str, Any], Described(Label)] | None
    role: str
    reason: str
    assumed_priority: NotRequired[bool]


class Claim(TypedDict):
    """A sentence of the answer, the `steps` and `premises` that cover it, and any words left `uncovered`."""

    text: str
    status: Status | Literal["no_claim"]
    steps: list[str]
    premises: NotRequired[list[str]]
    uncovered: NotRequired[str]


class ResultLabel(TypedDict):
    """What the labels of all that a result rests on come to."""

    source: list[str]
    provenance: list[str]
    valid_from: str | None
    valid_until: str | None
    confidence: float | None
    modality: str
    defeasible: bool
    priority: int
    context: str | None


Derived = TypedDict("Derived", {"atom": str, "from": list[str], "absent": list[str]})


class Certificate(TypedDict, total=False):
    """A step's proofs and working. An unwritten bridge only names the `steps` that hold its proofs."""

    proofs: list[Proof]
    derivation: list[Derived]
    probability: str
    steps: list[str]


class Engine(TypedDict):
    name: str
    input: str
    output: str


class Argument(TypedDict):
    argument: str
    label: str
    attacked_by: list[str]


class Priority(TypedDict):
    """A default that prevailed over another, by its `beats` or by the `priority` of its label."""

    winner: str
    loser: str
    by: Literal["beats", "priority"]


class Calculation(TypedDict):
    """A written calculation, from `start` to `end` of a step's text. `whole` spells it out, where that is needed."""

    start: int
    end: int
    claim: str
    holds: bool
    whole: NotRequired[str]


class CheckedStep(_Part):
    """A step of prose has no `claim`. One that is `confined` holds only within its own logic."""

    id: str
    status: str
    logic: str | None
    claim: str | None
    message: str
    uses: list[str]
    warnings: list[str]
    kind: str | None = None
    reading: str | None = None
    terms: Plain[Statement | None] = None
    text: str | None = None
    origin: str | None = None
    model: str | None = None
    bridge: str | None = None
    label: Plain[ResultLabel | None] = None
    assurance: Assurance | None = None
    confined: bool = False
    cross_checks: Plain[dict[str, str] | None] = None
    expected: str | None = None
    countermodel: str | None = None
    worlds: Plain[Sequence[World]] = ()
    rivals: Plain[Sequence[Rival]] = ()
    arguments: Plain[Sequence[Argument]] = ()
    priorities: Plain[Sequence[Priority]] = ()
    calculations: Plain[Sequence[Calculation]] = ()
    certificate: Plain[Certificate | None] = None
    engine: Plain[Engine | None] = None


class CheckedBridge(_Part):
    """A use of the result `source` in another logic, or as the goal."""

    id: str
    status: Literal["valid", "invalid", "uncertain"]
    source: str
    target: str
    message: str
    from_logic: str | None = None
    logic: str | None = None
    formula: str = ""
    mapping: str = ""
    preserves: str = ""
    condition: str = ""
    label: Plain[ResultLabel | None] = None
    certificate: Plain[Certificate | None] = None
    engine: Plain[Engine | None] = None


class Cell(TypedDict, total=False):
    """What was found at a path. It has one of these fields."""

    number: str
    text: str
    truth: bool
    length: int
    object: bool
    absent: bool
    unreadable: bool


class DataRead(TypedDict):
    """The names in the case's data and in the policy's, and what was read of them, by path."""

    case: list[str]
    policy: list[str]
    read: dict[str, Cell]


class Coverage(TypedDict):
    """How many of the text's characters lie in calculations that were checked, and how many past the limits."""

    characters: int
    checked: int
    calculations: int
    unread: NotRequired[int]


class Refused(TypedDict):
    model: str
    step: str
    claim: str
    reason: str


class CandidateAnswer(TypedDict):
    models: list[str]
    goal: str
    status: Status


class Composition(TypedDict):
    """How `compose` made the chain."""

    models: list[str]
    beam: int
    chains: int
    joins_examined: int
    complete: bool
    refused: list[Refused]
    answers: NotRequired[list[CandidateAnswer]]
    conflict: NotRequired[list[CandidateAnswer] | None]


class Opinion(TypedDict):
    """A model's judgement of the premise, step or text `at`."""

    at: str
    label: str | None
    model: NotRequired[str]


class JudgedReading(TypedDict):
    """What the judge was shown of the statement `at`, and its objection, if it had one."""

    at: str
    statement: str
    passage: str
    reading: str
    objection: str | None


class Judgement(TypedDict):
    judge: str
    replies: list[JudgedReading]


class WrittenStatement(TypedDict, total=False):
    id: str
    formula: str
    claim: str


class ReadingFault(TypedDict):
    at: str
    kind: str
    message: str


class Reading(TypedDict):
    """One of several independent translations that differ in their verdicts."""

    model: str
    sample: int
    status: Status
    failure: ReadingFault | None
    premises: NotRequired[list[WrittenStatement]]
    steps: NotRequired[list[WrittenStatement]]
    goal: NotRequired[str]


class ReplyFault(TypedDict):
    message: str


class Reply(TypedDict):
    """One reply of the translating model, with what was wrong with it."""

    stage: str
    errors: list[ReplyFault]


class ModelCall(TypedDict):
    source: str


Migration = TypedDict("Migration", {"from": str, "status": str | None, "stood": bool, "by": str, "engines": list[str]})


class Record(_Part):
    """A verdict, with all that is needed to replay it."""

    format: str
    id: str
    status: Status
    failure: Failure | None
    entailment: Literal["True", "False", "Unknown"] | None
    assurance: Assurance | None
    translation: Literal["none", "partial", "code", "model"]
    rests_on: RestsOn
    steps: list[CheckedStep]
    bridges: list[CheckedBridge]
    warnings: list[str]
    premises: Plain[Sequence[CheckedPremise]] = ()
    claims: Plain[Sequence[Claim]] = ()
    certificates: Plain[Sequence[Proof]] = ()
    terms: Plain[Sequence[Term]] = ()
    background: Plain[Sequence[int]] = ()
    data: Plain[DataRead | None] = None
    untouched: int = 0
    stopped: bool = False
    coverage: Plain[Coverage | None] = None
    case: Annotated[dict[str, Any], Described(Case)] = Field(default_factory=dict)
    policy: Annotated[dict[str, Any], Described(Policy)] = Field(default_factory=dict)
    policy_from: Literal["case", "operator"] = "case"
    versions: Plain[dict[str, str | None]] = Field(default_factory=dict)
    timings: Plain[dict[str, float]] = Field(default_factory=dict)
    composition: Plain[Composition | None] = None
    opinions: Plain[Sequence[Opinion]] = ()
    judgement: Plain[Judgement | None] = None
    readings: Plain[Sequence[Reading]] = ()
    attempts: Plain[Sequence[Reply]] = ()
    model_calls: Plain[Sequence[ModelCall]] = ()
    migrated: Plain[Migration | None] = None
    metadata: Any = None

    @property
    def supported(self) -> bool:
        return self.status == "supported"

    @property
    def statements(self) -> dict[str, str]:
        """The formula of each premise and the claim of each formal step, by id."""
        claims = {step.id: step.claim for step in self.steps if step.claim is not None}
        return {premise["id"]: premise["formula"] for premise in self.premises} | claims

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
