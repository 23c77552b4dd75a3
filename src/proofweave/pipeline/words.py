"""What only a solver or Lean vouched for, and whether anything can be found against it."""

from collections.abc import Collection, Iterator

from proofweave.engines import builtin
from proofweave.kernel.certificates.obligations import Answer, Open, Probabilities, StableModel
from proofweave.kernel.certificates.stable import Program
from proofweave.kernel.core.oracle import Oracle, Proof
from proofweave.kernel.core.statements import Problem
from proofweave.records.certificates import formulas_of, output_of


class Words:
    """The answers that a replay used without a certificate that the kernel could check."""

    def __init__(self, oracle: Oracle, problem: Problem, deadline: float) -> None:
        self._oracle, self._problem, self._deadline = oracle, problem, deadline
        self.not_replayed: list[str] = []

    def disputed(self, *, rerun: bool, already_asked: Collection[str]) -> Iterator[str]:
        """With `rerun`, each word is put to its engine. Otherwise it goes to a quick search, which may disprove it."""
        for proof in self._oracle.proofs:
            if proof.confirmed is None or proof.confirmed.assurance == "kernel":
                continue
            if proof.answer.engine in already_asked:
                continue
            word = f"{proof.answer.engine}'s word on {self._subject(proof)}"
            again = self._oracle.confirm(proof.obligation, self._ask(proof, rerun=rerun))
            if not rerun and again.confirmed is None:
                self.not_replayed.append(word)
            elif not _agree(proof, again):
                yield f"{word} was not confirmed: {again.answer.note or f'the answer is {output_of(again)}'}"

    def _ask(self, proof: Proof, *, rerun: bool) -> Answer:
        if not rerun:
            return builtin.search(proof.obligation, self._deadline, "quick")
        from proofweave.engines.dispatch import Engines

        return Engines(self._deadline)(proof.obligation)

    def _subject(self, proof: Proof) -> str:
        formulas = set(formulas_of(proof.obligation))
        names = [name for name, sentence in self._problem.sentences.items() if sentence.formula in formulas]
        return ", ".join(names[-6:]) or "the claim"


def _agree(saved: Proof, again: Proof) -> bool:
    """Beyond the bare answer, a probability must be the same, and a stable model as cheap."""
    match saved.answer.certificate, again.answer.certificate, saved.obligation:
        case _, Open(), _:
            return False
        case Probabilities(one), Probabilities(other), _:
            return one == other
        case StableModel(frozenset() as atoms), StableModel(frozenset() as others), Program() as program:
            return program.cost(atoms) == program.cost(others)
    return output_of(saved) == output_of(again)
