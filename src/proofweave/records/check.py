"""What a record must hold to be a proof of its statements, whatever kernel wrote it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from proofweave.kernel.certificates.obligations import Theorem, denies
from proofweave.kernel.core.build import conjoin, implies, negate
from proofweave.kernel.core.limits import MALFORMED
from proofweave.kernel.core.oracle import Proof
from proofweave.kernel.core.statements import CLASSICAL, Problem, Sentence, Step
from proofweave.kernel.core.terms import TRUE, Term, conjuncts, is_atom, unsigned
from proofweave.records.certificates import formulas_of
from proofweave.records.statements import says
from proofweave.records.terms import TermReader


def misstated(record: Mapping[str, Any], problem: Problem, read: TermReader) -> Iterator[str]:
    """The saved statements whose terms are not what their text says."""
    for row in (*record["premises"], *record["steps"]):
        try:
            sentence = problem.sentences.get(row["id"])
            agrees = says(row["terms"], sentence, read) if sentence else row["terms"] is None
        except MALFORMED:
            agrees = False
        if not agrees:
            yield f"{row['id']}: its terms are not what its text says"


def unproved(record: Mapping[str, Any], problem: Problem, proofs: Mapping[str, Sequence[Proof]]) -> Iterator[str]:
    """The steps that lack the proof which their status calls for, and the premises that lack a model."""
    sentences = problem.sentences
    is_classical = all(one.logic in CLASSICAL and not one.queries for one in sentences.values())
    steps = {step.id: step for step in problem.claims}
    for row in (row for row in record["steps"] if row["id"] in steps and row["assurance"] != "judged"):
        step, own = steps[row["id"]], [proof for proof in proofs.get(row["id"], ()) if proof.confirmed]
        given = {formula for name in row["uses"] if name in sentences for formula in _forms(sentences[name])}
        given.update(problem.background)
        if not _is_proved(row, step, own, given.union(step.sentence.presupposes) if is_classical else None):
            yield f"{step.id}: it lacks the proof that it is {row['status']}"
    models = (proof for held in proofs.values() for proof in held if _is_model(proof))
    satisfied = {formula for proof in models for formula in formulas_of(proof.obligation)}
    used = set(record["rests_on"]["premises"])
    for premise in problem.premises:
        formula = premise.sentence.formula
        is_trivial = formula is TRUE or all(is_atom(unsigned(part)) for part in conjuncts(formula))
        if premise.id in used and not is_trivial and formula not in satisfied:
            yield f"{premise.id}: no model shows it consistent"


def in_conflict(problem: Problem, proofs: Sequence[Proof], names: Sequence[str]) -> bool:
    """Whether one of the proofs refutes the premises with these ids, and needs nothing else."""
    formulas = {premise.sentence.formula for premise in problem.premises if premise.id in names}
    refutations = (proof for proof in proofs if proof.confirmed and denies(proof.answer.certificate))
    return any(formulas.issuperset(formulas_of(proof.obligation)) for proof in refutations)


def _forms(sentence: Sentence) -> tuple[Term, Term]:
    """A step that was proved on what it presupposes is passed on as a conditional."""
    return sentence.formula, implies(conjoin(sentence.presupposes), sentence.formula)


def _is_model(proof: Proof) -> bool:
    certificate = proof.answer.certificate
    return proof.confirmed is not None and not denies(certificate) and not isinstance(proof.obligation, Theorem)


def _is_proved(row: Mapping[str, Any], step: Step, own: Sequence[Proof], given: set[Term] | None) -> bool:
    """`given` are the formulas that it may use, or None where other logics supply some."""
    sentence = step.sentence
    if sentence.kind != "formula" or step.preserves not in ("entailment", "satisfaction"):
        return True
    if given is None:
        return bool(own) or row["status"] != "verified"
    whole = conjoin((sentence.defined, sentence.formula))
    if row["status"] == "verified":
        return any(_refutes(proof, negate(claim), given) for proof in own for claim in (sentence.formula, whole))
    if row["status"] == "contradicted":
        return any(_refutes(proof, sentence.formula, given) for proof in own)
    if row["kind"] != "invalid_inference" or step.bridge:
        return True
    denials = {negate(claim) for claim in (sentence.formula, sentence.defined, whole)}
    return any(_is_model(proof) and not denials.isdisjoint(formulas_of(proof.obligation)) for proof in own)


def _refutes(proof: Proof, formula: Term, given: set[Term]) -> bool:
    obligation = proof.obligation
    if isinstance(obligation, Theorem):
        return negate(obligation.claim) == formula and given.issuperset(obligation.hypotheses)
    return denies(proof.answer.certificate) and all(one == formula or one in given for one in formulas_of(obligation))
