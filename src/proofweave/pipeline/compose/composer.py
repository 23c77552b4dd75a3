"""The path from a case with candidates to its record."""

import json
import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from proofweave.cases.model import Candidate, Case, Policy
from proofweave.errors import InputError
from proofweave.pipeline.compose.answers import choose
from proofweave.pipeline.compose.chains import Chains, Goal, Result
from proofweave.pipeline.compose.pool import Pool
from proofweave.pipeline.staged import staged
from proofweave.pipeline.verifier import Verifier

BEAM = 3
MAX_BEAM = 100

Record = dict[str, Any]
_SEARCH_SHARE = 0.6  # the rest of the time is for verifying the chain as a whole
_ASKING_SHARE = 0.4


@dataclass(frozen=True)
class Composer(Verifier):
    """Builds one certified chain from a case's candidates, by beam search.

    `beam` is how many chains may be grown for a goal. If the case has no candidates, each of `models` is asked for one.
    """

    beam: int = BEAM

    def __post_init__(self) -> None:
        super().__post_init__()
        if type(self.beam) is not int or not 1 <= self.beam <= MAX_BEAM:
            raise InputError(f"the beam must be from 1 to {MAX_BEAM}, not {self.beam!r}")

    @property
    def fingerprint(self) -> str:
        return json.dumps([super().fingerprint, self.beam])

    @staged("compose")
    def __call__(self, case: Case) -> Record:
        if case.call:
            raise InputError("a `call` takes its steps from the policy, so there is nothing to compose. Use verify")
        deadline = time.monotonic() + self.budget
        case, policy = self.prepared(case)
        chains: list[Case | Candidate] = [case, *case.candidates]
        has_prose = any((one.reasoning or one.answer) and not (one.steps or one.goal) for one in chains)
        hearing = self.hearing(deadline, formalized=has_prose or not case.candidates)
        return hearing.of(partial(self._gather, deadline), case, policy)

    def _gather(self, deadline: float, case: Case, policy: Policy | None) -> Record:
        """Get the candidates, in formulas, and compose them."""
        goal = case.hypothesis if case.goal is None else case.goal
        # The case's own reasoning is one more chain to draw on, and no part of the result.
        own = [Candidate(model="case", reasoning=case.reasoning)] if case.reasoning and not case.steps else []
        asks = not case.candidates
        changes = {"goal": goal, "hypothesis": None, "reasoning": None, "candidates": [*case.candidates, *own]}
        case = case.model_copy(update=changes)
        if not self.models:
            return self._compose(case, policy, deadline, [])
        from proofweave.formalize import Log
        from proofweave.pipeline.compose.proposals import propose_candidates, translate_candidates
        from proofweave.pipeline.translate import with_audit

        log, warnings = Log(), list[str]()
        if asks:
            case, warnings = propose_candidates(
                case, policy, self.models, self.samples, time.monotonic() + self.budget * _ASKING_SHARE, log
            )
            case = case.model_copy(update={"candidates": [*case.candidates, *own]})
        case = translate_candidates(case, policy, self.models[0], deadline, log)
        return with_audit(self._compose(case, policy, deadline, warnings), log)

    def _compose(self, case: Case, policy: Policy | None, deadline: float, warnings: list[str]) -> Record:
        started = time.monotonic()
        search_deadline = started + (deadline - started) * _SEARCH_SHARE
        pool = Pool(case, policy, search_deadline)
        chains = Chains(pool, policy, self.beam, search_deadline, deadline)
        if case.goal is None and case.answer is None and pool.answers:
            result, choice = choose(chains)
        else:
            result, choice = chains.reach(Goal(case.goal, case.answer)), {}
        search, record = chains.search, result.record
        complete = bool(search and search.complete)
        if search and not complete:
            warnings.append("The search did not finish, so a claim that would stand may be missing.")
        if not pool.offers:
            warnings.append("There were no candidates to compose.")
        composition = {
            "models": list(dict.fromkeys(offer.model for offer in pool.offers)),
            "beam": self.beam,
            "chains": chains.grown,
            "joins_examined": search.joins if search else 0,
            "complete": complete,
            "refused": _refused(chains, result),
            **choice,
        }
        timings = {**record["timings"], "compose": round(time.monotonic() - started, 6)}
        return record | {"composition": composition, "warnings": [*record["warnings"], *warnings], "timings": timings}


def _refused(chains: Chains, result: Result) -> list[Record]:
    """Each claim that does not stand in the chain that was grown, under the id that its candidate gave it."""
    search, grown, rows = chains.search, result.grown, []
    for offer in chains.pool.offers:
        reason = offer.reason
        if not reason and not (search and search.keys[offer] in grown.standing):
            reason = (grown.reasons.get(search.twin[offer]) if search else None) or "It was not checked."
        if reason:
            rows.append(
                {"model": offer.model, "step": offer.written.id, "claim": offer.written.claim, "reason": reason}
            )
    return rows
