"""The proofs of a saved record. Each is checked by itself, and then answers any question that it happens to settle.

Proofs are found by what they prove, and never by how or when the kernel asked. What no saved proof settles goes to the
built-in search, whose answer the kernel checks like any other. So a later kernel may ask other questions.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from proofweave.engines import builtin
from proofweave.kernel.certificates.obligations import Answer, Obligation, Open, Satisfiable, Theorem, denies
from proofweave.kernel.core.limits import MALFORMED, BadCertificate, TooLarge
from proofweave.kernel.core.oracle import Oracle, Proof
from proofweave.kernel.core.terms import Term
from proofweave.records.proofs import read_proof
from proofweave.records.terms import TermReader

_LEFT_OPEN = Answer("none", Open(), note="the record leaves it open")
_NO_SHORTCUT = Answer("none", Open())


def open_steps(record: Mapping[str, Any]) -> set[str]:
    """The ids of the steps that a record leaves undecided, and "" if it leaves the premises' consistency so."""
    rows = record["steps"]
    found = {row["id"] for row in rows if row["status"] in ("unknown", "solver_error")}
    is_undecided = (record["failure"] or {}).get("kind") == "undecided"
    if record["entailment"] is None and is_undecided and all(row["id"] != "goal" for row in rows):
        found.add("goal")
    of_premises = is_undecided and (
        "involves" in record["failure"] or all(row["status"] == "unchecked" for row in rows)
    )
    return found | {""} if of_premises else found


class SavedProofs:
    """An answerer. `by_step` has the proofs that check, by the step that holds them, and "" for the record's own."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self.by_step: dict[str, list[Proof]] = {}
        self.problems: list[str] = []
        self.searched = 0
        self.holds_a_word = False
        self._left_open: Collection[str] = ()
        self._exact: dict[object, Proof] = {}
        self._refutations: dict[Term | None, list[Proof]] = {}
        self._models: dict[Term, list[Proof]] = {}

    def load(self, record: Mapping[str, Any], read: TermReader, oracle: Oracle) -> None:
        self._left_open = open_steps(record)
        held = [(row["id"], (row["certificate"] or {}).get("proofs", ())) for row in record["steps"]]
        for step, rows in [*held, ("", record["certificates"])]:
            for number, row in enumerate(rows, 1):
                oracle.tick("replaying the certificates")
                try:
                    self._add(step, _checked(row, read, oracle))
                    self.holds_a_word |= row["assurance"] == "solver"
                except (*MALFORMED, TooLarge) as error:
                    cause = error if isinstance(error, BadCertificate | TooLarge) else "it is malformed"
                    self.problems.append(f"{f'{step}, proof' if step else 'certificate'} {number}: {cause}")

    @property
    def proofs(self) -> list[Proof]:
        return [proof for proofs in self.by_step.values() for proof in proofs]

    def _add(self, step: str, proof: Proof) -> None:
        self.by_step.setdefault(step, []).append(proof)
        obligation = proof.obligation
        if isinstance(obligation, Satisfiable) and denies(proof.answer.certificate):
            self._refutations.setdefault(obligation.formulas[-1] if obligation.formulas else None, []).append(proof)
            return
        self._exact.setdefault(_content(obligation), proof)
        if isinstance(obligation, Satisfiable) and proof.confirmed:
            for formula in obligation.formulas:
                self._models.setdefault(formula, []).append(proof)

    def __call__(self, obligation: Obligation, step: str) -> Answer:
        if saved := next(self._settling(obligation, step), None):
            return saved
        if isinstance(obligation, Satisfiable) and obligation.effort == "shortcut":
            return _NO_SHORTCUT
        if step in self._left_open and not (isinstance(obligation, Satisfiable) and obligation.effort == "quick"):
            return _LEFT_OPEN
        answer = builtin.search(obligation, self._deadline)
        self.searched += not isinstance(answer.certificate, Open)
        return answer

    def _settling(self, obligation: Obligation, step: str) -> Iterator[Answer]:
        exact = self._exact.get(_content(obligation))
        if isinstance(obligation, Theorem):
            yield from self._theorems(obligation, step)
        if not isinstance(obligation, Satisfiable):
            yield from [exact.answer] if exact else ()
            return

        def serves(proof: Proof) -> bool:
            return obligation.effort == "full" or bool(proof.confirmed and proof.confirmed.assurance == "kernel")

        if exact and serves(exact):
            yield exact.answer
        yield from (_fitted(proof, obligation.formulas) for proof in self._refuting(obligation, step) if serves(proof))
        for proof in self._models.get(obligation.formulas[-1], ()) if obligation.formulas else ():
            if serves(proof) and obligation.effort == "full" and set(_formulas(proof)).issuperset(obligation.formulas):
                yield proof.answer

    def _refuting(self, obligation: Satisfiable, step: str) -> list[Proof]:
        """The refutations of some of the formulas, the step's own first."""
        asked = set(obligation.formulas)
        near = (proof for formula in obligation.formulas for proof in self._refutations.get(formula, ()))
        found, own = [proof for proof in near if asked.issuperset(_formulas(proof))], self.by_step.get(step, [])
        return sorted(found, key=lambda proof: own.index(proof) if proof in own else len(own))

    def _theorems(self, theorem: Theorem, step: str) -> Iterator[Answer]:
        for proof in self.by_step.get(step, ()):
            saved = proof.obligation
            if (
                isinstance(saved, Theorem)
                and saved.claim == theorem.claim
                and {*saved.hypotheses} <= {*theorem.hypotheses}
            ):
                yield proof.answer


def _checked(row: Mapping[str, Any], read: TermReader, oracle: Oracle) -> Proof:
    obligation, answer = read_proof(row, read)
    proof = oracle.confirm(obligation, answer)
    if proof.confirmed is None and not isinstance(answer.certificate, Open):
        raise BadCertificate(proof.answer.note)
    if row["assurance"] != (proof.confirmed.assurance if proof.confirmed else None) and row["assurance"] != "solver":
        raise BadCertificate("its assurance is not that of its certificate")
    return proof


def _formulas(proof: Proof) -> Sequence[Term]:
    return proof.obligation.formulas if isinstance(proof.obligation, Satisfiable) else ()


def _content(obligation: Obligation) -> object:
    return frozenset(obligation.formulas) if isinstance(obligation, Satisfiable) else obligation


def _fitted(proof: Proof, formulas: Sequence[Term]) -> Answer:
    """A refutation, pointed at where its formulas stand among these."""
    places = {formula: index for index, formula in reversed(list(enumerate(formulas)))}
    return proof.answer._replace(uses=tuple(places[formula] for formula in _formulas(proof)))
