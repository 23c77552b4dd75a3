"""What a model may write. There is no field for a policy, a source, a priority or a verdict."""

from typing import Annotated, Any, Literal, TypeVar, cast, get_args

from pydantic import BaseModel, BeforeValidator, Field

from proofweave.cases.model import Logic, Modality

LARGEST_BOUND = 50

Reply = TypeVar("Reply", bound=BaseModel)

# The schema is part of each request, so a logic added here would orphan every saved reply.
# The others are known by their statements.
NamedLogic = Literal["fol", "smt", "lp", "abduction", "probability", "argumentation", "temporal", "lean"]


def _unless_routed(logic: object) -> object:
    return None if logic in get_args(Logic) and logic not in get_args(NamedLogic) else logic


class LabelReply(BaseModel):
    modality: Modality | None = None
    valid_from: str | None = Field(None, description="YYYY-MM-DD")
    valid_until: str | None = Field(None, description="YYYY-MM-DD")
    confidence: float | None = None
    context: str | None = None


class RankReply(BaseModel):
    cost: float | None = None
    beats: list[str] = []
    quote: str = ""


class PremiseReply(BaseModel):
    id: str = ""
    quote: str | None = None
    formula: str
    label: LabelReply | None = None
    rank: RankReply | None = None


class EntryReply(BaseModel):
    symbol: str
    means: str


class SkippedEvidence(BaseModel):
    sentence: str
    why: Literal["question", "background", "inexpressible"]


class EvidenceReply(BaseModel):
    premises: list[PremiseReply]
    glossary: list[EntryReply] = []
    asked: str | None = None
    skipped: list[SkippedEvidence] = []


class StepReply(BaseModel):
    id: str = ""
    sentences: list[str] = []
    words: str | None = None
    claim: str
    uses: list[str] = []
    bridge: str | None = None
    logic: Annotated[NamedLogic | None, BeforeValidator(_unless_routed)] = None
    modality: Modality | None = None


class SkippedReasoning(BaseModel):
    sentence: str
    why: Literal["no_claim", "retracted", "inexpressible"]


class AssumptionReply(BaseModel):
    id: str = ""
    formula: str


class ChainReply(BaseModel):
    steps: list[StepReply]
    skipped: list[SkippedReasoning] = []
    goal: str | None = None
    assumptions: list[AssumptionReply] = []
    rivals: list[str] = []
    glossary: list[EntryReply] = []


class TableReply(BaseModel):
    name: str
    header: list[str] = []
    fields: list[str]
    rows: list[list[str]]


class QuotedReply(BaseModel):
    quote: str
    formula: str


class ExampleReply(BaseModel):
    facts: list[QuotedReply]
    claim: QuotedReply


class SkippedPolicy(BaseModel):
    sentence: str
    why: Literal["background", "inexpressible"]


class PolicyReply(BaseModel):
    tables: list[TableReply] = []
    premises: list[PremiseReply]
    glossary: list[EntryReply] = []
    inputs: list[str] = []
    examples: list[ExampleReply] = []
    skipped: list[SkippedPolicy] = []


def bounded(schema: type[Reply], text: str) -> type[Reply]:
    """`schema`, with a `maxItems` on each list in proportion to the length of `text`.

    Without it, small models repeat an item without end. A long text gets no bound.
    """
    most = 1 + max(2, len(text.split()) // 2)

    def limit(found: dict[str, Any]) -> None:
        for field in found["properties"].values():
            if field.get("type") == "array":
                field["maxItems"] = most

    body = {"model_config": {"json_schema_extra": limit}, "__module__": __name__}
    return cast(type[Reply], type(schema.__name__, (schema,), body)) if most <= LARGEST_BOUND else schema
