"""The `certificate` and `engine` of a step, and the record's own `certificates`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from proofweave.kernel.certificates.obligations import (
    LeanProof,
    Obligation,
    Open,
    Probabilities,
    Satisfiable,
    StableModel,
    Theorem,
    denies,
)
from proofweave.kernel.core.basis import Assurance, weakest
from proofweave.kernel.core.oracle import Proof
from proofweave.kernel.core.terms import Term
from proofweave.records.proofs import write_certificate, write_obligation
from proofweave.records.terms import TermWriter

Row = dict[str, Any]
_MOST_NAMED = 40


def assurance_of(proofs: Iterable[Proof]) -> Assurance:
    return weakest("kernel", *{proof.confirmed.assurance for proof in proofs if proof.confirmed})


def output_of(proof: Proof) -> str:
    """The answer in one word: `sat`, `unsat`, `value`, `proved`, `unknown` or `error`."""
    match certificate := proof.answer.certificate:
        case Open(failed):
            return "error" if failed else "unknown"
        case Probabilities():
            return "value"
        case LeanProof():
            return "proved"
        case StableModel(atoms):
            return "unsat" if atoms is None else "sat"
    return "unsat" if denies(certificate) else "sat"


def formulas_of(obligation: Obligation) -> Sequence[Term]:
    if isinstance(obligation, Theorem):
        return obligation.hypotheses
    return obligation.formulas if isinstance(obligation, Satisfiable) else ()


class ProofWriter:
    """Writes each proof where it was used. `names` gives the id of the statement that a formula is."""

    def __init__(self, names: Mapping[Term, str]) -> None:
        self.terms, self._names = TermWriter(), names
        self._rows: dict[Proof, Row] = {}

    def of_step(self, proofs: Sequence[Proof], **working: Any) -> Row:
        """That unchanged facts are consistent is asked again at each step, and is written only once."""
        kept = [
            proof for proof in proofs if _is_worth_keeping(proof) and not (proof in self._rows and _is_routine(proof))
        ]
        rows = [self._row(proof) for proof in kept]
        certificate = {"proofs": rows, **working} if rows or working else None
        if not rows:
            return {"certificate": certificate, "engine": None}
        last = next((row for row in reversed(rows) if row["engine"] != "search"), rows[-1])
        sent = last.get("input") or ", ".join(last["about"]) or f"the {last['obligation']['kind']}"
        return {"certificate": certificate, "engine": {"name": last["engine"], "input": sent, "output": last["output"]}}

    def others(self, proofs: Iterable[Proof]) -> list[Row]:
        """Those that no step holds."""
        return [self._row(proof) for proof in proofs if proof not in self._rows and _is_worth_keeping(proof)]

    def _row(self, proof: Proof) -> Row:
        if proof not in self._rows:
            answer, names = proof.answer, self._names
            about = [names[formula] for formula in formulas_of(proof.obligation)[:_MOST_NAMED] if formula in names]
            self._rows[proof] = {
                "obligation": write_obligation(proof.obligation, self.terms),
                "certificate": write_certificate(answer.certificate, self.terms),
                "assurance": proof.confirmed.assurance if proof.confirmed else None,
                "engine": answer.engine,
                "about": about,
                "output": output_of(proof),
                **{key: text for key, text in (("note", answer.note), ("input", answer.input)) if text},
            }
        return self._rows[proof]


def _is_routine(proof: Proof) -> bool:
    return isinstance(proof.obligation, Satisfiable) and proof.obligation.likely and output_of(proof) == "sat"


def _is_worth_keeping(proof: Proof) -> bool:
    """Nothing rests on a quick question that stayed open."""
    return bool(proof.confirmed) or not (
        isinstance(proof.obligation, Satisfiable) and proof.obligation.effort != "full"
    )
