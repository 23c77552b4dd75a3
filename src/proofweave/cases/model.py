"""What users write: cases and policies."""

import difflib
from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    ValidationError,
    model_validator,
)

from proofweave.cases.conversation import Conversation, answered, unanswered
from proofweave.cases.glossary import glossary_of
from proofweave.cases.source import FieldError
from proofweave.cases.values import plain_json
from proofweave.errors import InputError

MAX_STEPS = 5_000
MAX_PREMISES = 200_000
MAX_CANDIDATES = 1_000
CALL_NAMES = ("args", "calls")
TRANSLATIONS = ("partial", "code", "model")
"""How well text and formulas were compared, from the weakest."""

Logic = Literal[
    "fol", "smt", "lp", "abduction", "probability", "argumentation", "temporal", "lean", "modal", "description"
]
Modality = Literal["asserted", "reported", "possible", "obliged", "permitted"]
Assurance = Literal["kernel", "lean", "solver", "judged"]
Translation = Literal["partial", "code", "model"]
Preserves = Literal["entailment", "satisfaction", "contradiction", "constraints"]


def _listed(value: Any) -> Any:
    """Let one item stand for a list of one: `from: p1` is `from: [p1]`."""
    return [value] if isinstance(value, str | int) else value


def _readable(entries: dict[str, str]) -> dict[str, str]:
    glossary_of(entries)
    return entries


def _json(value: Any) -> Any:
    try:
        return plain_json(value)
    except RecursionError:
        raise ValueError("it is nested too deep, or holds itself") from None


def _already_read(files: list[str]) -> list[str]:
    """`policy_from` puts the axioms in place of the names. No other policy, such as a request's, may open a file."""
    if files:
        raise ValueError(
            "only an operator's policy can name a file. Put it in one of its own, and pass that as --policy"
        )
    return files


def _asserted() -> list[Modality]:
    return ["asserted"]


Names = Annotated[list[str], BeforeValidator(_listed)]
Data = dict[str, Any]
"""Names for JSON values. They are not looked through here, since a proof reads only what it needs."""
Entries = Annotated[dict[str, str], AfterValidator(_readable)]
"""A glossary as it is written."""
Share = Annotated[float, Field(ge=0, le=1)]


@cache
def _fields_of(shape: type[BaseModel]) -> Mapping[str, object]:
    """Pydantic's own attribute is slow, and a policy asks for it once a rule."""
    return shape.model_fields


class Written(BaseModel):
    """The base of all that users write. An unknown field is an error, and a null field counts as left out."""

    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, populate_by_name=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, value: Any) -> Any:
        value = cls._expand(value)
        if not isinstance(value, dict | Mapping):
            return value
        fields = _fields_of(cls)
        for key in value:
            if key not in fields and not (key in ("from", "with") and f"{key}_" in fields):
                names = [name.rstrip("_") for name in fields]
                close = difflib.get_close_matches(str(key).lower(), names, 1)
                hint = f"Did you mean `{close[0]}`?" if close else f"The fields are: {', '.join(names)}."
                raise FieldError(f"unknown field `{key}`. {hint}", (key,))
        return {key: item for key, item in value.items() if item is not None}

    @classmethod
    def _expand(cls, value: Any) -> Any:
        """A hook for shorthands, such as a bare string for `{formula: ...}`."""
        return value

    def dump(self, *, without: str = "", data: bool = True) -> dict[str, Any]:
        """The JSON form, without the fields that hold their default.

        The values under `data` are the very objects that were given, so a number may be a `Decimal`. With
        `data=False` they are left out, also from a case's policy.
        """
        excluded: dict[str, Any] = {"policy": {"data"}, "data": True, without: True}
        form = self.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=excluded)
        for holder, part in ((self, form), (getattr(self, "policy", None), form.get("policy"))):
            if data and without != "data" and part is not None and (values := getattr(holder, "data", None)):
                part["data"] = dict(values)
        return form


class Label(Written):
    """Where a statement comes from, and when, where and how firmly it holds."""

    source: str | None = None
    provenance: Names = Field(default_factory=list)
    valid_from: date | None = None
    valid_until: date | None = None
    confidence: Share | None = None
    modality: Modality = "asserted"
    defeasible: bool = False
    priority: int = Field(default=0, ge=-(10**6), le=10**6)
    context: str | None = None

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.valid_from and self.valid_until and self.valid_from > self.valid_until:
            raise ValueError("valid_from is after valid_until")
        return self


class Premise(Written):
    """A statement that the reasoning may start from."""

    id: str = ""
    formula: str
    source: str | None = None
    quote: str | None = None
    page: int | None = Field(default=None, ge=1, description="Where the quote stands, for a reader.")
    assumed: bool = False
    cost: float = Field(default=1, gt=0)
    beats: Names = Field(default_factory=list)
    label: Label | None = None

    @classmethod
    def _expand(cls, value: Any) -> Any:
        return {"formula": value} if isinstance(value, str) else value


class Step(Written):
    """One inference, or with `bridge`, a change of vocabulary."""

    id: str = ""
    claim: str
    from_: Names = Field(
        default_factory=list, validation_alias=AliasChoices("from", "from_"), serialization_alias="from"
    )
    logic: Logic | None = None
    text: str | None = None
    model: str | None = None
    label: Label | None = None
    bridge: str | None = None
    preserves: Preserves = "entailment"
    proof: str | None = None
    origin: str | None = Field(
        default=None, description="The step of `reasoning` that this one translates, such as s3."
    )

    @classmethod
    def _expand(cls, value: Any) -> Any:
        return {"claim": value} if isinstance(value, str) else value


Item = TypeVar("Item", Premise, Step, "Requirement")


def _numbered(items: list[Item], prefix: str) -> list[Item]:
    """Give each item that has no id one by its position: `p1`, `p2` and so on."""
    return [item if item.id else item.model_copy(update={"id": f"{prefix}{n}"}) for n, item in enumerate(items, 1)]


def _refuse_repeats(ids: list[str]) -> None:
    seen: set[str] = set()
    for name in ids:
        if name in seen:
            raise ValueError(f"the id `{name}` is used twice")
        seen.add(name)


class Requirement(Written):
    """A condition for an action. `message` is what the agent is told when it fails."""

    id: str = ""
    formula: str
    message: str | None = None

    @classmethod
    def _expand(cls, value: Any) -> Any:
        return {"formula": value} if isinstance(value, str) else value


class Action(Written):
    """When a tool may be called. `with` names values, in order, for the requirements to use."""

    with_: dict[str, str] = Field(
        default_factory=dict, validation_alias=AliasChoices("with", "with_"), serialization_alias="with"
    )
    requires: Annotated[list[Requirement], BeforeValidator(_listed)] = Field(default_factory=list, max_length=MAX_STEPS)

    @model_validator(mode="after")
    def _name_requirements(self) -> Self:
        self.requires = _numbered(self.requires, "r")
        _refuse_repeats([*(requirement.id for requirement in self.requires), "goal"])
        return self


class Call(Written):
    """Marks a case as a call of the tool `name`. Its `data` holds `args` and `calls`; the policy gives its steps."""

    name: str
    unreadable: str | None = Field(default=None, description="Why its arguments are not one JSON object.")


class LeftOut(Written):
    """An axiom of an ontology that is outside ALC. It is no premise, and no verdict may rest on its absence."""

    axiom: str
    names: Names = Field(default_factory=list, description="The classes, properties and individuals in it.")
    unless_empty: Names = Field(
        default_factory=list, description="It holds if all of these are empty, and there are any."
    )
    is_global: bool = Field(default=False, description="Whether it may bear on other names too, as an import may.")


class Policy(Written):
    """The operator's own rules, and what a proof may rest on."""

    premises: list[Premise] = Field(default_factory=list, max_length=MAX_PREMISES)
    invariants: list[Premise] = Field(default_factory=list, max_length=MAX_PREMISES)
    as_of: date | None = None
    context: str | None = None
    sources: Names | None = None
    min_confidence: Share | None = None
    modalities: Annotated[list[Modality], BeforeValidator(_listed)] = Field(default_factory=_asserted)
    require_quotes: bool = False
    allow_assumptions: bool = False
    probability_threshold: float | None = Field(default=None, gt=0, le=1)
    veto: Annotated[list[Logic], BeforeValidator(_listed)] | None = None
    min_assurance: Assurance = "solver"
    min_translation: Translation = "partial"
    semantics: Literal["grounded", "preferred", "stable"] = "grounded"
    provenance: Names = Field(
        default_factory=list, description="Provenances from the most trusted down, to rank equal explanations."
    )
    unique_names: bool = False
    inputs: Names | None = None
    data: Data = Field(default_factory=dict)
    glossary: Entries = Field(default_factory=dict)
    actions: dict[str, Action] = Field(default_factory=dict)
    other_actions: Literal["allow", "deny"] = "allow"
    ontology: Annotated[Names, AfterValidator(_already_read)] = Field(
        default_factory=list, description="OWL files, relative to the policy's file. Their axioms join its premises."
    )
    left_out: list[LeftOut] = Field(default_factory=list, description="The axioms of `ontology` that are outside ALC.")

    @model_validator(mode="after")
    def _name_rules(self) -> Self:
        self.premises = _numbered(self.premises, "policy")
        self.invariants = _numbered(self.invariants, "invariant")
        rules = [rule.id for rule in (*self.premises, *self.invariants)]
        _refuse_repeats(rules)
        for action in self.actions.values():
            _refuse_repeats([*rules, *(requirement.id for requirement in action.requires)])
        if self.actions and (taken := [name for name in CALL_NAMES if name in self.data]):
            raise ValueError(f"`{taken[0]}` comes from the log, so `data` cannot have that name")
        return self

    def with_data(self, data: Data) -> Self:
        """This policy with the operator's `data` added. No value is copied."""
        for name in data:
            if name in self.data:
                raise InputError(f"--data {name}: the policy's `data` has that name already")
            if self.actions and name in CALL_NAMES:
                raise InputError(f"--data {name}: `{name}` comes from the log, so data cannot have that name")
        return self.model_copy(update={"data": self.data | data})


class DataOnly(Policy):
    """The policy of an operator who gave data and no rules. A case's own policy takes its place, and gets the data."""


class Candidate(Written):
    """One model's chain, formal or in prose, for `compose`."""

    model: str = ""
    steps: list[Step] = Field(default_factory=list, max_length=MAX_STEPS)
    goal: str | None = None
    reasoning: str | list[str] | None = None
    answer: str | None = None

    @model_validator(mode="after")
    def _name_steps(self) -> Self:
        self.steps = _numbered(self.steps, "s")
        _refuse_repeats([step.id for step in self.steps])
        return self


class Untranslated(Written):
    """Text that the formalizer left without a formula."""

    at: str = Field(description="A step of `reasoning` such as s3, `answer`, `question` or `evidence`.")
    text: str
    asserts: bool = Field(default=True, description="Whether the text claims anything. If so, it stays to be checked.")
    reason: str = ""


class Formalization(Written):
    """Marks the formal part of a case as a model's translation. It can only make a verdict stricter."""

    model: str
    generated_reasoning: bool = False
    untranslated: list[Untranslated] = Field(default_factory=list)
    disagreement: str | None = Field(default=None, description="How independent translations differ in their verdicts.")


class Case(Written):
    """A piece of reasoning to check, in prose, in formulas or both."""

    id: str = "case"
    question: str | None = None
    evidence: str | list[str] | dict[str, str] | None = None
    answer: str | None = None
    reasoning: str | list[str] | None = None
    messages: list[Any] | None = Field(
        default=None,
        exclude=True,
        description="A chat log in OpenAI's or Anthropic's form. It gives the `evidence`, `question` and `answer`.",
    )
    metadata: Annotated[Any, AfterValidator(_json)] = Field(default=None, description="Copied to the record, unread.")
    premises: list[Premise] = Field(default_factory=list, max_length=MAX_PREMISES)
    steps: list[Step] = Field(default_factory=list, max_length=MAX_STEPS)
    goal: str | None = None
    hypothesis: str | None = Field(default=None, description="For `decide`: another name for `goal`.")
    data: Data = Field(default_factory=dict)
    glossary: Entries = Field(
        default_factory=dict, description='Each symbol in words: {"owes(a, b)": "{a} owes money to {b}"}.'
    )
    call: Call | None = None
    policy: Policy | None = None
    candidates: list[Candidate] = Field(default_factory=list, max_length=MAX_CANDIDATES)
    formalization: Formalization | None = None
    expect: Any = None
    _cues: tuple[tuple[str, str], ...] = PrivateAttr(())

    @classmethod
    def _expand(cls, value: Any) -> Any:
        if isinstance(value, Mapping) and isinstance(value.get("steps"), str):
            raise ValueError("`steps` is a list of formulas; prose goes under `reasoning`")
        if isinstance(value, Mapping) and "role" in value and "content" in value:
            raise ValueError("this is one message of a chat. Put the whole list under `messages`")
        return value

    @model_validator(mode="after")
    def _read_messages(self) -> Self:
        """A case's own `answer` is the reply to a log that still awaits one. Only what was read is ever saved."""
        if self.messages is None:
            return self
        chat = answered(self.messages)
        if self.answer is not None and self.answer.strip() != chat.reply:
            if chat.reply is not None and not chat.goes_on:
                raise ValueError("`answer` is not the last reply in `messages`; give one of them")
            chat = unanswered(self.messages)
        told = self.within(chat)
        self.evidence, self.question, self._cues = told.evidence, told.question, told.cues
        self.answer = chat.reply if self.answer is None else self.answer
        return self

    @model_validator(mode="after")
    def _name_parts(self) -> Self:
        self.premises = _numbered(self.premises, "p")
        self.steps = _numbered(self.steps, "s")
        _refuse_repeats([part.id for part in self.premises] + [part.id for part in self.steps])
        if self.call and not self._has_no_statements:
            raise ValueError("a `call` takes its steps from the policy, and has no premises, steps or goal of its own")
        if self.goal is not None and self.hypothesis not in (None, self.goal):
            raise ValueError("`goal` and `hypothesis` differ; give one of them")
        return self

    @property
    def is_prose(self) -> bool:
        """Whether the case has no formal part."""
        return self._has_no_statements and not self.call

    @property
    def _has_no_statements(self) -> bool:
        return not (self.premises or self.steps) and self.goal is None and self.hypothesis is None

    def texts(self) -> dict[str, str]:
        """The evidence by name. Unnamed texts are `evidence`, or `evidence1`, `evidence2` and so on."""
        if isinstance(self.evidence, list):
            return {f"evidence{n}": text for n, text in enumerate(self.evidence, 1)}
        return {"evidence": self.evidence} if isinstance(self.evidence, str) else dict(self.evidence or {})

    @property
    def cues(self) -> tuple[tuple[str, str], ...]:
        """What an assistant asked, with each answer of the user's. They help to translate, and prove nothing."""
        return self._cues

    def within(self, chat: Conversation) -> Self:
        """This case with a conversation's evidence and, if it has none of its own, its question."""
        case = self.with_evidence(chat.evidence)
        case.question, case._cues = chat.question if self.question is None else self.question, chat.cues
        return case

    def with_evidence(self, texts: Mapping[str, str]) -> Self:
        """This case with more evidence. Even if that is none, its premises then need quotes."""
        own = self.texts()
        if taken := [name for name, text in texts.items() if own.get(name, text) != text]:
            raise InputError(f"two texts of the evidence are named `{taken[0]}`; rename the one under `evidence`")
        return self.model_copy(update={"evidence": own | dict(texts)})


Shape = TypeVar("Shape", bound=BaseModel)


def load(shape: type[Shape], value: object) -> Shape:
    """Validate `value`, raising an `InputError` that names the field at fault."""
    if isinstance(value, shape):
        return value
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        first = max(error.errors(include_url=False, include_input=False), key=lambda found: len(found["loc"]))
        path = tuple(part for part in first["loc"] if "[" not in str(part) and part != "str")
        place = ", ".join(f"item {part + 1}" if isinstance(part, int) else part for part in path)
        cause = first["msg"].removeprefix("Value error, ")
        cause += "; write it as 2026-03-01" if first["type"].startswith("date") else ""
        inner = first.get("ctx", {}).get("error")
        path += inner.path if isinstance(inner, FieldError) else ()
        raise FieldError(f"{place or shape.__name__.lower()}: {cause}", path) from None
