"""The types of a record's terms, statements and proofs, as docs/format.md gives them."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from proofweave.kernel.core.statements import Kind
from proofweave.kernel.core.terms import Sort, System
from proofweave.records.hints import Items

Reference = Annotated[int, Field(ge=0)]
"""The index of a row of `terms`."""
Number = TypeAliasType("Number", Annotated[str, Field(pattern=r"^-?[0-9]+(/[1-9][0-9]*)?$")])
Positive = Annotated[int, Field(ge=1)]
"""An atom of a program, or a weight."""
Name = Annotated[str, Field(min_length=1)]
Binary = Literal["iff", "forall", "eq", "le", "*", "/", "^", "add_months"]

Term = TypeAliasType(
    "Term",
    Annotated[list[Any], Items(Literal["app"], Name, Sort, rest=Reference)]
    | Annotated[list[Any], Items(Literal["not", "floor"], Reference)]
    | Annotated[list[Any], Items(Literal["and", "+"], rest=Reference)]
    | Annotated[list[Any], Items(Binary, Reference, Reference)]
    | Annotated[list[Any], Items(Literal["ite"], Reference, Reference, Reference)]
    | Annotated[list[Any], Items(Literal["num"], Number)]
    | Annotated[list[Any], Items(Literal["var"], int, Literal["obj", "int", "real"])]
    | Annotated[list[Any], Items(Literal["box"], Name, Reference)]
    | Annotated[list[Any], Items(Literal["box"], Name, Reference, Reference)]
    | Annotated[list[Any], Items(Literal["frame"], Name, System)]
    | Annotated[list[Any], Items(Literal["true"])],
)


class Rule(TypedDict, total=False):
    heads: list[Reference]
    positive: list[Reference]
    negative: list[Reference]
    tests: list[Reference]
    defined: list[Reference]
    chances: list[Number]


class Query(TypedDict):
    """A `prob(...)`, and the `name` of the function that stands for it."""

    name: str
    event: Reference
    condition: Reference


class Statement(TypedDict):
    """A premise or a claim as terms."""

    kind: Kind
    formula: Reference
    defined: NotRequired[Reference]
    presupposes: NotRequired[list[Reference]]
    names: NotRequired[list[str]]
    rules: NotRequired[list[Rule]]
    members: NotRequired[tuple[Reference, Reference]]
    queries: NotRequired[list[Query]]


GroundRule = TypeAliasType("GroundRule", tuple[Annotated[int, Field(ge=0)], list[Positive], list[Positive], bool])


class Formulas(TypedDict):
    """Can they all hold?"""

    kind: Literal["formulas"]
    formulas: list[Reference]


class Program(TypedDict):
    """Which is a cheapest stable model?"""

    kind: Literal["program"]
    rules: list[GroundRule]
    costs: list[list[tuple[Positive, Positive]]]
    atoms: list[tuple[Positive, Reference]]


class Lottery(TypedDict):
    """How probable is each target?"""

    kind: Literal["lottery"]
    rules: list[GroundRule]
    chances: list[tuple[Positive, Number]]
    targets: list[Positive]
    atoms: list[tuple[Positive, Reference]]


class Theorem(TypedDict):
    """Does the claim follow?"""

    kind: Literal["theorem"]
    hypotheses: list[Reference]
    claim: Reference
    tactics: str


Lemma = TypeAliasType(
    "Lemma",
    Annotated[list[Any], Items(Literal["instance", "witness", "congruence", "chain"], Reference, rest=Reference)]
    | Annotated[list[Any], Items(Literal["definition"], Reference)]
    | Annotated[list[Any], Items(Literal["split", "root"], Reference, Reference)]
    | Annotated[list[Any], Items(Literal["product", "tangent"], Reference, Reference, Reference, Reference)],
)


class Inference(TypedDict):
    clause: list[Reference]
    farkas: NotRequired[list[Number]]


class Refutation(TypedDict):
    """The formulas cannot all hold."""

    kind: Literal["refutation"]
    lemmas: list[Lemma]
    inferences: list[Inference]


class SettledByRefutation(TypedDict):
    sentence: Reference
    holds: bool
    refutation: Refutation


class SettledByCounterexample(TypedDict):
    sentence: Reference
    holds: Literal[False]
    counterexample: Number


class _Tables(TypedDict):
    tables: dict[str, list[Annotated[list[bool | Number], Field(min_length=1)]]]
    otherwise: NotRequired[dict[str, Reference]]
    settled: NotRequired[list[SettledByRefutation | SettledByCounterexample]]
    recursive: NotRequired[bool]


class Model(_Tables):
    """The formulas can all hold. A row of a table has a symbol's arguments, and then its value."""

    kind: Literal["model"]
    size: Annotated[int, Field(ge=1, le=100_000)]


class LargeModel(_Tables):
    """A model that may have more individuals."""

    kind: Literal["large model"]
    size: Annotated[int, Field(ge=1, le=1_000_000)]


ModalTheorem = TypeAliasType(
    "ModalTheorem",
    Annotated[list[Any], Items(Literal["reflexive", "serial"], Reference)]
    | Annotated[list[Any], Items(Literal["necessary", "clause"], Reference, rest=Reference)],
)


class ModalRefutation(TypedDict):
    """The formulas cannot all hold, given the last of the theorems."""

    kind: Literal["modal refutation"]
    theorems: list[ModalTheorem]
    refutation: Refutation


class Relation(TypedDict):
    """For each world, the worlds that it sees."""

    operator: Name
    agent: Reference | None
    successors: list[list[Annotated[int, Field(ge=0)]]]


class KripkeModel(TypedDict):
    """The formulas can all hold at world 0, which is the `actual` model. Each world lists its true atoms."""

    kind: Literal["kripke model"]
    actual: Model
    frames: list[Reference]
    worlds: Annotated[list[list[Reference]], Field(min_length=1, max_length=20_000)]
    relations: list[Relation]


class Word(TypedDict):
    """A solver's unchecked answer."""

    kind: Literal["word"]
    satisfiable: bool


class StableModel(TypedDict):
    """A cheapest one. If `atoms` is null, there is none."""

    kind: Literal["stable model"]
    atoms: list[Positive] | None


class Probabilities(TypedDict):
    kind: Literal["probabilities"]
    values: list[Number]


class LeanWord(TypedDict):
    kind: Literal["lean"]
    axioms: list[Literal["propext", "Quot.sound", "Classical.choice"]]
    tactic: str


class Open(TypedDict):
    """It shows nothing. `failed` says whether an engine broke down."""

    kind: Literal["open"]
    failed: bool


ANSWERS = {
    "formulas": ("refutation", "model", "large model", "modal refutation", "kripke model", "word", "open"),
    "program": ("stable model", "open"),
    "lottery": ("probabilities", "open"),
    "theorem": ("lean", "open"),
}
"""The kinds of certificate for each kind of obligation."""


class Proof(TypedDict):
    """An obligation with its certificate. The fields after `assurance` are for readers only."""

    obligation: Formulas | Program | Lottery | Theorem
    certificate: (
        Refutation
        | Model
        | LargeModel
        | ModalRefutation
        | KripkeModel
        | Word
        | StableModel
        | Probabilities
        | LeanWord
        | Open
    )
    assurance: Literal["kernel", "lean", "solver"] | None
    engine: NotRequired[str]
    about: NotRequired[list[str]]
    output: NotRequired[str]
    note: NotRequired[str]
    input: NotRequired[str]
