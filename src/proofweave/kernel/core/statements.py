"""A case as the kernel sees it: typed statements, their labels, and the policy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from proofweave.kernel.basis import Basis
from proofweave.kernel.status import Fault
from proofweave.kernel.terms import TRUE, Term, subterms

CLASSICAL = ("fol", "smt", "temporal")
_LOGICS = {
    "rule": "lp", "closed": "lp", "abducible": "abduction", "chance": "probability",
    "default": "argumentation", "attack": "argumentation",
}  # fmt: skip


@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    """Something that may be used. `origin` is "premise", "step", "axiom", or "derived" from `parents` on the way."""

    id: str
    term: Term
    basis: Basis
    logic: str
    origin: str = "derived"
    parents: tuple["Fact", ...] = ()


@dataclass(frozen=True)
class Rule:
    """A rule, constraint, chance, default or abducible. The head of a default may be negated."""

    heads: tuple[Term, ...]
    positive: tuple[Term, ...] = ()
    negative: tuple[Term, ...] = ()
    tests: tuple[Term, ...] = ()
    chances: tuple[Fraction, ...] = ()


@dataclass(frozen=True)
class Query:
    """`prob(event given condition)`, as a function `name` of the individuals in it, which are `parameters`."""

    name: str
    parameters: tuple[Term, ...]
    event: Term
    condition: Term


@dataclass(frozen=True)
class Figure:
    """One comparison of a claim with a value that it states. `show` writes a number the way that value was written."""

    formula: Term
    quantity: Term
    equated: bool
    show: Callable[[Term], str]


@dataclass(frozen=True)
class Sentence:
    """A typed statement. `defined` says that it divides by no zero, and the like."""

    kind: str
    text: str
    formula: Term = TRUE
    defined: Term = TRUE
    logic: str = "fol"
    rules: tuple[Rule, ...] = ()
    names: tuple[str, ...] = ()
    queries: tuple[Query, ...] = ()
    figures: tuple[Figure, ...] = ()

    @cached_property
    def parts(self) -> tuple[Term, ...]:
        """Every application in the statement."""
        inside = [term for rule in self.rules for term in (*rule.heads, *rule.positive, *rule.negative, *rule.tests)]
        inside += [term for query in self.queries for term in (query.event, query.condition)]
        return tuple(term for term in subterms(self.formula, *inside) if term.op == "app")


@dataclass(frozen=True, eq=False)
class Premise:
    """`aside` is "", `unsupported_premise` or `inadmissible_label`, and `reason` says why."""

    id: str
    sentence: Sentence
    basis: Basis
    aside: str = ""
    reason: str = ""
    cost: Fraction = Fraction(1)
    beats: tuple[str, ...] = ()
    priority: int = 0
    distrust: int = 0
    operator: bool = False

    @cached_property
    def fact(self) -> Fact:
        logic = _LOGICS.get(self.sentence.kind, self.sentence.logic)
        return Fact(self.id, self.sentence.formula, self.basis, logic, "premise")


@dataclass(frozen=True, eq=False)
class Step:
    """`basis` is what the claim brings by itself. `aside` says why its own label is inadmissible."""

    id: str
    sentence: Sentence
    basis: Basis = field(default_factory=Basis)
    cites: tuple[str, ...] = ()
    logic: str = ""
    bridge: str = ""
    preserves: str = "entailment"
    proof: str = ""
    aside: str = ""
    judged: bool = False


@dataclass(frozen=True)
class Problem:
    """All that a verdict depends on. `show` writes a term for a reader, and `amount` one of its values.

    `faults` were found outside the kernel, in the text. They can only make the verdict stricter.
    """

    premises: tuple[Premise, ...]
    steps: tuple[Step, ...]
    goal: Step | None
    show: Callable[[Term], str]
    amount: Callable[[Term, Fraction], str]
    goal_is_last_step: bool = False
    axioms: Mapping[str, Term] = field(default_factory=dict)
    threshold: Fraction | None = None
    veto: tuple[str, ...] | None = None
    semantics: str = "grounded"
    min_assurance: str = "solver"
    faults: tuple[Fault, ...] = ()
