"""Baselines for `compose`: simpler ways to get one chain from several models' chains, such as majority voting."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from proofweave.cases.model import Candidate, Case, Policy, Step
from proofweave.errors import InputError
from proofweave.evaluate.systems.recipe import LABELS, Recipe
from proofweave.evaluate.systems.weakened import WeakDerivation, marked
from proofweave.pipeline.compose import Composer
from proofweave.pipeline.formal import complete, verify_formal

_CERTIFICATES_ALONE = Recipe(without=(*LABELS, "bridges"))


def _key(claim: str | None) -> str:
    return "".join((claim or "").split())


def _answer(candidate: Candidate) -> str:
    return _key(candidate.goal or (candidate.steps[-1].claim if candidate.steps else None))


def _layers(case: Case) -> list[list[Step]]:
    """For each position in the candidates' chains, the distinct claims made there, the commonest first."""
    layers = []
    for found in zip_longest(*(candidate.steps for candidate in case.candidates)):
        steps = {_key(step.claim): step for step in reversed(found) if step}
        votes = Counter(_key(step.claim) for step in found if step)
        layers.append([steps[key] for key, _ in votes.most_common()])
    return layers


def _joined(case: Case, steps: Iterable[Step]) -> Case:
    """The case with steps from different chains as one chain, without repeats.

    Citations are dropped, but a bridge keeps its source if that is in the chain too.
    """
    ids, chain = {premise.id: premise.id for premise in case.premises}, dict[str, Step]()
    for step in steps:
        changes = {"id": f"joined{len(chain) + 1}", "from_": list[str](), "bridge": ids.get(step.bridge or "")}
        ids.setdefault(step.id, chain.setdefault(_key(step.claim), step.model_copy(update=changes)).id)
    return case.model_copy(update={"steps": list(chain.values()), "candidates": []})


@dataclass(frozen=True)
class Strategy(Composer):
    """The strategy called `name`. It accepts a case if the chain that it picks reaches the case's goal.

    The full verifier then checks each accepted chain, and sets `invalid_composition` in the record.
    """

    name: str = "compose"

    def __call__(self, case: Case) -> dict[str, Any]:
        started = time.monotonic()
        deadline, (prepared, policy) = started + self.budget, self.prepared(case)
        if self.name == "compose":
            record = super().__call__(case)
            return record | self._audit(record, Case.model_validate(record["case"]), policy, deadline)
        case = prepared
        if self.models and not all(one.steps or one.goal for one in case.candidates):
            from proofweave.formalize import formalize_candidates

            case = formalize_candidates(case, policy, self.models[0], deadline=deadline)
        if not (case.candidates and case.goal):
            raise InputError(f"`{self.name}` needs `candidates` and a `goal`")
        if self.name == "recompose-certificates":
            pooled = _joined(case, (step for layer in _layers(case) for step in layer))
            rows = complete(WeakDerivation(_CERTIFICATES_ALONE, pooled, policy), deadline)["steps"]
            standing = {row["id"] for row in rows if row["status"] == "verified"}
            chain = _joined(case, (step for step in pooled.steps if step.id in standing))
            record = complete(WeakDerivation(_CERTIFICATES_ALONE, chain, policy), deadline)
        else:
            chain, answer = self._pick_unchecked(case)
            failure = {"at": "goal", "kind": "invalid_inference", "message": "The chosen chain ends elsewhere."}
            reached = answer == _key(case.goal)
            record = {"id": case.id, "status": "supported" if reached else "unsupported", "case": chain.dump()}
            record["failure"] = None if reached else failure
        record["timings"] = {"total": time.monotonic() - started}
        return marked(record | self._audit(record, chain, policy, deadline), self.name)

    def _pick_unchecked(self, case: Case) -> tuple[Case, str]:
        """The chain that this strategy picks without checking it, and its answer."""
        commonest = Counter(map(_answer, case.candidates)).most_common(1)[0][0]
        if self.name == "recompose":
            return _joined(case, (layer[0] for layer in _layers(case))), commonest
        chosen = next(one for one in case.candidates if self.name == "best-single" or _answer(one) == commonest)
        return case.model_copy(update={"steps": chosen.steps, "candidates": []}), _answer(chosen)

    @staticmethod
    def _audit(record: dict[str, Any], chain: Case, policy: Policy | None, deadline: float) -> dict[str, bool]:
        if record["status"] != "supported":
            return {}
        return {"invalid_composition": verify_formal(chain, policy, deadline)["status"] != "supported"}
