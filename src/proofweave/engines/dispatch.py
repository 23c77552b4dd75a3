"""Sends each of the kernel's obligations to the engine for it, within one case's time."""

import time
from typing import assert_never

from proofweave.engines import fragments, probability, rules
from proofweave.engines.budget import Budget
from proofweave.engines.classical import attempts
from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.obligations import Answer, Obligation, Open, Satisfiable, Theorem
from proofweave.kernel.certificates.stable import Program
from proofweave.runtime.stages import stage

_OUTSIDE = {Satisfiable: "z3", Program: "clingo", Lottery: "ProbLog", Theorem: "Lean"}


class Engines(Budget):
    """Tries the built-in search first, then an outside engine. `seconds` has the time of each engine that answered."""

    def __init__(self, deadline: float) -> None:
        super().__init__(deadline)
        self.seconds: dict[str, float] = {}

    def __call__(self, obligation: Obligation, step: str = "") -> Answer:
        return self.at_once(obligation) or self.at_length(obligation)

    def at_once(self, obligation: Obligation) -> Answer | None:
        """The answer, unless it needs an outside engine."""
        started = time.perf_counter()
        match obligation:
            case Satisfiable(formulas, "full"):
                answer = fragments.decide(formulas, self, attempts.moderate)
            case Satisfiable(formulas):
                answer = fragments.quickly(formulas, self) or attempts.UNSETTLED
            case Program():
                answer = rules.search(obligation, self)
            case Lottery():
                answer = probability.search(obligation, self)
            case Theorem():
                answer = None
            case _:
                assert_never(obligation)
        return answer and self._timed(answer, started)

    def at_length(self, obligation: Obligation) -> Answer:
        """The answer of the outside engine for this kind of obligation. Any thread may call."""
        started = time.perf_counter()
        with stage(_OUTSIDE[type(obligation)]) as running:
            answer = self._outside(obligation)
            if isinstance(answer.certificate, Open) and answer.certificate.failed:
                running.error, running.outage = "EngineFailed", True
        return self._timed(answer, started)

    def _outside(self, obligation: Obligation) -> Answer:
        match obligation:
            case Satisfiable(formulas):
                from proofweave.engines import smt

                return fragments.decide(formulas, self, smt.decide) or attempts.UNSETTLED
            case Program():
                return rules.ask_clingo(obligation, self)
            case Lottery():
                return probability.ask_problog(obligation, self)
            case Theorem():
                from proofweave.engines.lean import prove

                return prove(obligation, self.share(0.8))
            case _:
                assert_never(obligation)

    def _timed(self, answer: Answer, started: float) -> Answer:
        self.seconds[answer.engine] = self.seconds.get(answer.engine, 0) + time.perf_counter() - started
        return answer
