"""The questions that the kernel puts, the certificates that answer them, and the one function that checks the pair."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.kripke import KripkeModel, ModalRefutation, Worlds, check_modal_refutation
from proofweave.kernel.certificates.model import Interpretation, Model, check_model, check_true
from proofweave.kernel.certificates.refutation import Refutation, check_refutation
from proofweave.kernel.certificates.stable import Program
from proofweave.kernel.core.basis import Assurance
from proofweave.kernel.core.limits import BadCertificate, Fuel, TooLarge
from proofweave.kernel.core.terms import Term

REPLAY_FUEL = 10_000_000
SEARCH_FUEL = 3_000_000
CIRCUIT_FUEL = 400_000
LEAN_AXIOMS = frozenset(("propext", "Quot.sound", "Classical.choice"))


@dataclass(frozen=True)
class Satisfiable:
    """Can these formulas all hold?

    A `quick` question may be left open, and takes no answer without a certificate. A `shortcut` is a quick one in
    which only a refutation is of use. `likely` is a hint that the answer should be yes.
    """

    formulas: tuple[Term, ...]
    effort: Literal["shortcut", "quick", "full"] = "full"
    likely: bool = False


@dataclass(frozen=True)
class Theorem:
    """Does Lean prove `claim` from `hypotheses`? `proof` holds the user's tactics, if any."""

    hypotheses: tuple[Term, ...]
    claim: Term
    proof: str = ""


Obligation: TypeAlias = Satisfiable | Program | Lottery | Theorem


@dataclass(frozen=True, eq=False)
class SolversWord:
    """A solver says whether the formulas can all hold, and gives no certificate."""

    satisfiable: bool


@dataclass(frozen=True, eq=False)
class StableModel:
    """A cheapest stable model. If `atoms` is None, the program has none."""

    atoms: frozenset[int] | None


@dataclass(frozen=True, eq=False)
class Probabilities:
    values: tuple[Fraction, ...]


@dataclass(frozen=True, eq=False)
class LeanProof:
    """Lean accepted a proof by `tactic`, which rests on `axioms`."""

    axioms: tuple[str, ...]
    tactic: str = ""


@dataclass(frozen=True, eq=False)
class Open:
    """No answer. If `failed`, the engine crashed or its certificate was refused; otherwise it gave up."""

    failed: bool = False


Certificate: TypeAlias = (
    Refutation
    | Interpretation
    | ModalRefutation
    | KripkeModel
    | SolversWord
    | StableModel
    | Probabilities
    | LeanProof
    | Open
)


class Answer(NamedTuple):
    """What an engine or a saved record offers. None of it is believed.

    Where formulas cannot all hold, `uses` are the indexes of those that the certificate is about. `input` is what an
    outside engine was sent, for the record only.
    """

    engine: str
    certificate: Certificate
    uses: tuple[int, ...] = ()
    note: str = ""
    input: str = ""


class Confirmed(NamedTuple):
    """How far a certificate could be checked, and the model that it gives, of formulas or of a program."""

    assurance: Assurance
    model: Model | None = None
    derivation: dict[int, int] | None = None


def denies(certificate: Certificate) -> bool:
    """Whether it says that some formulas cannot all hold."""
    if isinstance(certificate, SolversWord):
        return not certificate.satisfiable
    return isinstance(certificate, Refutation | ModalRefutation)


def check(obligation: Obligation, certificate: Certificate, expired: Callable[[], bool]) -> Confirmed:
    """Raises one of `MALFORMED`, or `Undecided`, unless the certificate answers the obligation."""
    fuel = Fuel(REPLAY_FUEL, "replaying a certificate", expired)
    match obligation, certificate:
        case Satisfiable(formulas), Refutation() as refutation:
            check_refutation(formulas, refutation, fuel)
            return Confirmed("kernel")
        case Satisfiable(formulas), Interpretation() as interpretation:
            return Confirmed("kernel", check_model(formulas, interpretation, fuel))
        case Satisfiable(formulas), ModalRefutation() as modal:
            check_modal_refutation(formulas, modal, fuel)
            return Confirmed("kernel")
        case Satisfiable(formulas), KripkeModel(actual) as structure:
            return Confirmed("kernel", check_true(formulas, Worlds(structure, fuel), recursive=actual.recursive))
        case Satisfiable(effort="full"), SolversWord():
            return Confirmed("solver")
        case Program() as program, StableModel(atoms):
            derivation = None if atoms is None else program.check_model(atoms, fuel)
            return Confirmed(_check_cheapest(program, atoms, expired), derivation=derivation)
        case Lottery() as lottery, Probabilities(values):
            return Confirmed(_check_sum(lottery, values, expired))
        case Theorem(), LeanProof(axioms):
            if not LEAN_AXIOMS.issuperset(axioms):
                raise BadCertificate("the proof uses an axiom that is not allowed")
            return Confirmed("lean")
    raise BadCertificate("it is of the wrong kind")


def _check_cheapest(program: Program, model: frozenset[int] | None, expired: Callable[[], bool]) -> Assurance:
    if model is not None and not program.costs:
        return "kernel"
    try:
        missed = program.has_better_than(model, Fuel(SEARCH_FUEL, "searching for stable models", expired))
    except TooLarge:
        return "solver"
    if missed:
        raise BadCertificate("there is a stable model that the engine missed")
    return "kernel"


def _check_sum(lottery: Lottery, values: tuple[Fraction, ...], expired: Callable[[], bool]) -> Assurance:
    if len(values) != len(lottery.targets) or not all(0 <= value <= 1 for value in values):
        raise BadCertificate("it does not give one probability for each event")
    try:
        exact = lottery.probabilities(Fuel(CIRCUIT_FUEL, "summing over the worlds", expired))
    except (TooLarge, RecursionError):
        return "solver"
    if exact != values:
        raise BadCertificate("the exact sum over worlds differs")
    return "kernel"
