"""Puts questions to the engines through the kernel's oracle, and cases to the verifier, within one time limit."""

import time
from collections.abc import Sequence
from typing import Any

from proofweave.cases.model import Case, Policy
from proofweave.engines.dispatch import Engines
from proofweave.kernel.certificates.model import Model
from proofweave.kernel.core.basis import Assurance, weakest
from proofweave.kernel.core.limits import OutOfTime, Undecided
from proofweave.kernel.core.oracle import Finding
from proofweave.kernel.core.terms import FALSE, Term
from proofweave.pipeline.derivation import oracle_until
from proofweave.pipeline.formal import verify_formal

QUESTION_SECONDS = 20.0


class Prover:
    """Each method raises `Undecided` if its question stays open, and `OutOfTime` once `deadline` has passed.

    `assurance` is the weakest among the refutations so far.
    """

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self.assurance: Assurance = "kernel"

    def tick(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTime("analysing the policy")

    def _until(self) -> float:
        self.tick()
        return min(self._deadline, time.monotonic() + QUESTION_SECONDS)

    def _ask(self, formulas: Sequence[Term]) -> Finding:
        until = self._until()
        oracle = oracle_until(Engines(until), until)
        try:
            finding = oracle.satisfiable(formulas)
        except OutOfTime:
            self.tick()
            raise Undecided("it took too long") from None
        if not finding.possible:
            self.assurance = weakest(self.assurance, oracle.assurance)
        return finding

    def refutes(self, formulas: Sequence[Term]) -> bool:
        """Whether the formulas cannot all hold."""
        return FALSE in formulas or not self._ask(formulas).possible

    def model(self, formulas: Sequence[Term]) -> Model | None:
        """None if the formulas cannot all hold."""
        finding = self._ask(formulas)
        if finding.possible and finding.model is None:
            raise Undecided("the solver gave no exact values")
        return finding.model

    def core(self, formulas: Sequence[Term], given: Sequence[Term] = ()) -> list[int] | None:
        """The indexes of a least set of `formulas` that cannot hold with those `given`, or None if all can."""
        finding = self._ask([*formulas, *given])
        if finding.possible:
            return None
        needed = sorted(n for n in finding.uses if n < len(formulas))
        for n in list(needed):
            rest = [other for other in needed if other != n]
            if self.refutes([*(formulas[other] for other in rest), *given]):
                needed = rest
        return needed

    def record(self, case: Case, policy: Policy) -> dict[str, Any]:
        """The verifier's record. One that ran out of time says nothing about the policy."""
        record = verify_formal(case, policy, until := self._until())
        if time.monotonic() > until:
            self.tick()
            raise Undecided("verifying a case took too long")
        return record
