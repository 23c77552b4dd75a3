"""A case as the kernel sees it: typed statements, their labels, and the policy."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from proofweave.kernel.core.basis import NO_BASIS, Assurance, Basis
from proofweave.kernel.core.build import substitute
from proofweave.kernel.core.status import Fault, FaultKind
from proofweave.kernel.core.terms import TRUE, App, Term, applications

if TYPE_CHECKING:
    from proofweave.kernel.core.locality import Module

Kind = Literal[
    "formula", "let", "possible", "int", "nat", "real", "distinct", "interval", "closed",
    "rule", "abducible", "observed", "chance", "default", "attack", "define", "modal",
]  # fmt: skip
FIRST_ORDER = ("fol", "smt", "temporal")
CLASSICAL = ("fol", "description", "smt", "temporal", "modal")
"""The logics whose statements are formulas among the classical facts. A proof is of the last one that it draws on."""
GOAL = "goal"


@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    """A formula that may be used, with what it rests on.

    It is stated by a premise or a step, `derived` from `parents` on the way, or `supposed` for the sake of a question.
    """

    id: str
    term: Term
    basis: Basis
    logic: str
    origin: Literal["premise", "step", "derived", "supposed"] = "derived"
    parents: tuple["Fact", ...] = ()


@dataclass(frozen=True)
class Rule:
    """A rule, constraint, chance, default or abducible. The head of a default may be negated.

    Its body has `positive` atoms, `negative` ones under `not`, and comparisons as `tests`. `defined` must hold for its
    terms to have values.
    """

    heads: tuple[Term, ...]
    positive: tuple[Term, ...] = ()
    negative: tuple[Term, ...] = ()
    tests: tuple[Term, ...] = ()
    defined: tuple[Term, ...] = ()
    chances: tuple[Fraction, ...] = ()

    @property
    def body(self) -> tuple[Term, ...]:
        """The atoms of the body, with or without `not`."""
        return self.positive + self.negative

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.heads + self.positive + self.negative + self.tests + self.defined

    def mapped(self, change: Callable[[Term], Term]) -> "Rule":
        groups = self.heads, self.positive, self.negative, self.tests, self.defined
        heads, positive, negative, tests, defined = (tuple(map(change, group)) for group in groups)
        return Rule(heads, positive, negative, tests, defined, self.chances)


@dataclass(frozen=True)
class Query:
    """`prob(event given condition)`, as a function `name` of the individuals in it. The nth of them is variable -n."""

    name: str
    event: Term
    condition: Term


@dataclass(frozen=True)
class Sentence:
    """A typed statement, in the `logic` that its words belong to.

    A claim must also show that it is `defined`: that it divides by no zero, and the like. It may take for granted what
    it `presupposes`: that the intervals which it relates start before they end. A premise's formula includes both.
    `names` are those that a declaration or a `let` is about, and `members` the two arguments of an attack.
    """

    kind: Kind
    text: str
    formula: Term = TRUE
    defined: Term = TRUE
    presupposes: tuple[Term, ...] = ()
    logic: str = "fol"
    rules: tuple[Rule, ...] = ()
    names: tuple[str, ...] = ()
    members: tuple[Term, ...] = ()
    queries: tuple[Query, ...] = ()

    @cached_property
    def parts(self) -> tuple[App, ...]:
        """Every application in the statement."""
        in_rules = [term for rule in self.rules for term in rule.terms]
        in_queries = [term for query in self.queries for term in (query.event, query.condition)]
        return tuple(applications(self.formula, *self.members, *in_rules, *in_queries))


@dataclass(frozen=True)
class Aside:
    """Why a premise may not be used. If it `threatens`, it is not known to be wrong, so a result must survive it."""

    kind: FaultKind
    reason: str
    threatens: bool


@dataclass(frozen=True, eq=False)
class Premise:
    """`distrust` is the place of its provenance in the policy's order. `operator` says that it is the policy's own."""

    id: str
    sentence: Sentence
    basis: Basis
    aside: Aside | None = None
    cost: Fraction = Fraction(1)
    beats: tuple[str, ...] = ()
    priority: int = 0
    distrust: int = 0
    operator: bool = False

    @cached_property
    def fact(self) -> Fact:
        return Fact(self.id, self.sentence.formula, self.basis, self.sentence.logic, "premise")


@dataclass(frozen=True, eq=False)
class Step:
    """A claim to check.

    Attributes:
        basis: Its own label, which joins those of what it rests on.
        barred: Why its own label is inadmissible, if it is.
        judged: Whether a model's opinion may let it stand where no logic can decide.
        lacks: The paths of unknown data that could bear on it.
        is_inexact: Whether a number that could bear on it is known only within bounds.
        undecided: Why its formula could not be written out, if it could not.
        left_out: The axioms of an ontology that are no premises, and could bear on it.
    """

    id: str
    sentence: Sentence
    basis: Basis = NO_BASIS
    cites: tuple[str, ...] = ()
    logic: str = ""
    bridge: str = ""
    preserves: str = "entailment"
    proof: str = ""
    barred: str = ""
    judged: bool = False
    lacks: tuple[str, ...] = ()
    is_inexact: bool = False
    undecided: str = ""
    left_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Problem:
    """All that a verdict depends on. `show` writes a term as it would be typed.

    `faults` were found in the text, outside the kernel, and can only make the verdict stricter. So were the
    `caveats`, each of which counts only if the proof uses the premise that it is at.

    The statements are `translated` if a model wrote them from prose, and `disagreement` says how independent
    translations differ. A `shortfall` says how the comparison with the text falls below the policy's
    `min_translation`. The policy is `imposed` if it is an operator's, and not the case's own.

    The `background` is true by the meaning of the words, such as bounds on π. The premises must be consistent with the
    names in `apart` differing. Steps that `are_requirements` are together the goal, and their order is no argument.

    With a `module`, the premises have only some of the policy's rules, and the others name what is in `also_named`.
    """

    premises: tuple[Premise, ...] = ()
    steps: tuple[Step, ...] = ()
    goal: Step | None = None
    show: Callable[[Term], str] = repr
    goal_is_last_step: bool = False
    threshold: Fraction | None = None
    veto: tuple[str, ...] | None = None
    semantics: str = "grounded"
    min_assurance: Assurance = "solver"
    imposed: bool = False
    faults: tuple[Fault, ...] = ()
    caveats: tuple[Fault, ...] = ()
    translated: bool = False
    disagreement: str = ""
    shortfall: str = ""
    background: tuple[Term, ...] = ()
    apart: tuple[Term, ...] = ()
    are_requirements: bool = False
    module: "Module | None" = None
    also_named: tuple[App, ...] = ()

    @cached_property
    def claims(self) -> tuple[Step, ...]:
        return (*self.steps, self.goal) if self.goal else self.steps

    @cached_property
    def sentences(self) -> dict[str, Sentence]:
        """Those of the premises and the claims, by their ids."""
        return {one.id: one.sentence for one in self.premises} | {one.id: one.sentence for one in self.claims}

    @cached_property
    def queries(self) -> dict[str, Query]:
        return {query.name: query for sentence in self.sentences.values() for query in sentence.queries}

    def events(self, quantity: Term) -> tuple[Term, Term]:
        """The event and the condition of a `prob(...)`."""
        query = self.queries[quantity.name if isinstance(quantity, App) else ""]
        values = {-n: arg for n, arg in enumerate(quantity.args, 1)}
        return substitute(query.event, values), substitute(query.condition, values)

    @cached_property
    def written_bridges(self) -> list[Step]:
        return [step for step in self.claims if step.bridge]

    @cached_property
    def places(self) -> dict[str, int]:
        """The place of each premise in the list, by its id."""
        return {premise.id: n for n, premise in enumerate(self.premises)}

    def in_order(self, ids: Iterable[str]) -> list[str]:
        """Premises as the case lists them, then steps as they come."""
        return sorted(ids, key=lambda name: self.places.get(name, len(self.places)))
