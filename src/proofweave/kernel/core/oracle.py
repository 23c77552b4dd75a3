"""The only door between the kernel and the engines.

The kernel states each obligation. Whoever answers it, an engine or a saved record, is not believed: a certificate is
replayed here, and an answer without one lowers the assurance of the verdict.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.model import Model
from proofweave.kernel.certificates.obligations import (
    CIRCUIT_FUEL,
    REPLAY_FUEL,
    Answer,
    Certificate,
    Confirmed,
    Obligation,
    Open,
    Probabilities,
    Satisfiable,
    Theorem,
    check,
    denies,
)  # fmt: skip
from proofweave.kernel.certificates.stable import Program
from proofweave.kernel.core.basis import Assurance, weakest
from proofweave.kernel.core.limits import MALFORMED, BadCertificate, Fuel, OutOfTime, Undecided
from proofweave.kernel.core.terms import Term

Answerer = Callable[[Obligation, str], Answer]
"""Answers an obligation. It is also told the id of the step that is being checked, or "" between steps."""


@dataclass(frozen=True, eq=False)
class Proof:
    """An obligation with its answer, as a record saves it. `confirmed` is None if the obligation is left open.

    Where formulas cannot all hold, the obligation has only those that the certificate uses.
    """

    obligation: Obligation
    answer: Answer
    confirmed: Confirmed | None


class Finding(NamedTuple):
    """Whether formulas can all hold; None if that is left open. If they cannot, `uses` index those in conflict."""

    possible: bool | None
    proof: Proof
    uses: tuple[int, ...] = ()

    @property
    def model(self) -> Model | None:
        return self.proof.confirmed.model if self.proof.confirmed else None


class EngineFailed(Undecided):
    """An engine crashed, or gave a certificate that does not check."""


class Oracle:
    """Asks, checks and remembers. `proofs` has every answer that was used, and `log` those of the present step."""

    def __init__(self, answer: Answerer, expired: Callable[[], bool]) -> None:
        self._answer, self._expired = answer, expired
        self._asked: dict[Obligation, Proof] = {}
        self._checked: dict[Certificate, tuple[Obligation, Confirmed]] = {}
        self._step = ""
        self.proofs: dict[Proof, None] = {}
        self.log: dict[Proof, None] = {}

    @property
    def assurance(self) -> Assurance:
        """The weakest of all the answers so far."""
        return weakest("kernel", *{proof.confirmed.assurance for proof in self.proofs if proof.confirmed})

    def tick(self, what: str) -> None:
        if self._expired():
            raise OutOfTime(what)

    def fuel(self, amount: int, what: str) -> Fuel:
        return Fuel(amount, what, self._expired)

    @contextmanager
    def checking(self, step: str) -> Iterator[dict[Proof, None]]:
        """Gives the log of what is asked within the block."""
        outer = self._step, self.log
        self._step, self.log = step, {}
        try:
            yield self.log
        finally:
            self._step, self.log = outer

    def confirm(self, obligation: Obligation, answer: Answer) -> Proof:
        """Check an answer. One that does not check becomes an open one, which says why."""
        certificate = answer.certificate
        if isinstance(certificate, Open):
            return Proof(obligation, answer, None)
        try:
            about = obligation
            if isinstance(obligation, Satisfiable) and denies(certificate):
                if min(answer.uses, default=0) < 0:
                    raise BadCertificate("an index is out of range")
                about = replace(obligation, formulas=tuple(obligation.formulas[index] for index in answer.uses))
            if certificate not in self._checked or not _covers(self._checked[certificate], about):
                self._checked[certificate] = about, check(about, certificate, self._expired)
            return Proof(about, answer, self._checked[certificate][1])
        except (*MALFORMED, Undecided) as error:
            cause = error if isinstance(error, BadCertificate | Undecided) else "it is malformed"
            note = f"the certificate was refused: {cause}"
            return Proof(obligation, Answer(answer.engine, Open(failed=True), (), note, answer.input), None)

    def _ask(self, obligation: Obligation) -> Proof:
        self.tick("checking the steps")
        proof = self._asked.get(obligation)
        if proof is None:
            proof = self._asked[obligation] = self.confirm(obligation, self._answer(obligation, self._step))
        return proof

    def note(self, proof: Proof) -> None:
        """Keep a proof for the record."""
        self.proofs[proof] = self.log[proof] = None

    def _settled(self, obligation: Obligation) -> tuple[Proof, Confirmed]:
        proof = self._ask(obligation)
        self.note(proof)
        if proof.confirmed is None:
            failed = isinstance(proof.answer.certificate, Open) and proof.answer.certificate.failed
            raise (EngineFailed if failed else Undecided)(proof.answer.note)
        return proof, proof.confirmed

    def satisfiable(self, formulas: Sequence[Term], *, likely: bool = False) -> Finding:
        """Raises `Undecided` if the question stays open."""
        return _finding(self._settled(Satisfiable(tuple(formulas), "full", likely))[0])

    def quickly(self, formulas: Sequence[Term]) -> Finding:
        """Like `satisfiable`, with little effort and no solver. The question may stay open."""
        self.note(proof := self._ask(Satisfiable(tuple(formulas), "quick")))
        return _finding(proof)

    def try_refuting(self, formulas: Sequence[Term]) -> Finding | None:
        """A shortcut. If it finds no refutation, nothing rests on it, so nothing is kept."""
        finding = _finding(self._ask(Satisfiable(tuple(formulas), "shortcut")))
        if finding.possible is not False:
            return None
        self.note(finding.proof)
        return finding

    def best_model(self, program: Program) -> dict[int, int] | None:
        """A cheapest stable model, as the clause that derives each atom, or None if there is none."""
        return self._settled(program)[1].derivation

    def chances(self, lottery: Lottery) -> tuple[Fraction, ...]:
        lottery.strata(self.fuel(REPLAY_FUEL, "ordering the rules"))
        certificate = self._settled(lottery)[0].answer.certificate
        return certificate.values if isinstance(certificate, Probabilities) else ()

    def try_summing(self, lottery: Lottery) -> tuple[Fraction, ...] | None:
        """A shortcut: the kernel's own sum, with no engine. None if that fails, and then nothing is kept."""
        try:
            values = lottery.probabilities(self.fuel(CIRCUIT_FUEL, "summing over the worlds"))
        except (Undecided, RecursionError):
            return None
        self.note(Proof(lottery, Answer("search", Probabilities(values)), Confirmed("kernel")))
        return values

    def prove(self, theorem: Theorem) -> None:
        """Raises `Undecided` unless Lean proves it. The kernel cannot replay Lean's proof."""
        self._settled(theorem)


def _covers(checked: tuple[Obligation, Confirmed], wanted: Obligation) -> bool:
    """Whether a certificate that was replayed for one obligation thereby answers another."""
    done, confirmed = checked
    if isinstance(done, Satisfiable) and isinstance(wanted, Satisfiable) and confirmed.assurance == "kernel":
        return done.formulas == wanted.formulas
    return done == wanted


def _finding(proof: Proof) -> Finding:
    if proof.confirmed is None:
        return Finding(None, proof)
    return Finding(not denies(proof.answer.certificate), proof, proof.answer.uses)
