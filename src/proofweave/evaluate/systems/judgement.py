"""The model's own judgement of a piece of reasoning, with no checker."""

import json
import time
from collections import Counter
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from string import Template
from typing import Any, Literal

from pydantic import BaseModel

from proofweave.cases.model import Case
from proofweave.evaluate.systems.weakened import marked
from proofweave.models import Call, ask, side_by_side
from proofweave.pipeline.verifier import Verifier
from proofweave.pipeline.written import passages

_Kind = Literal[
    "contradiction", "invalid_inference", "unsupported_premise", "inadmissible_label", "inconsistent_premises",
    "unfaithful", "circular", "bridge", "conflict", "defeated",
]  # fmt: skip


class _Opinion(BaseModel):
    sound: bool
    at: str | None = None
    kind: _Kind | None = None


@dataclass(frozen=True)
class SelfJudge(Verifier):
    """The LLM-as-judge baseline. With several models or samples, a case needs a strict majority to pass."""

    def __call__(self, case: Case) -> dict[str, Any]:
        started, log = time.monotonic(), list[Call]()
        shown = {key: value for key, value in case.dump(without="expect").items() if key not in ("id", "metadata")}
        if case.reasoning:
            shown["reasoning"] = {name: text for name, text in passages(case).items() if name != "goal"}
        if self.policy:
            shown["policy"] = self.policy.dump()
        template = Template(files(__package__).joinpath("judgement.txt").read_text(encoding="utf-8"))
        prompt = template.substitute(case=json.dumps(shown, ensure_ascii=False, indent=1, default=str))
        opinions = side_by_side(
            partial(ask, model, prompt, _Opinion, stage="judge", deadline=started + self.budget, sample=sample, log=log)
            for model in self.models
            for sample in range(self.samples)
        )
        against = Counter((opinion.at or "goal", opinion.kind) for opinion in opinions if not opinion.sound)
        failure = None
        if 2 * against.total() >= len(opinions):
            at, kind = against.most_common(1)[0][0]
            failure = {"at": at, "kind": kind, "message": "A model judged it to be at fault."}
        names = [step.id for step in case.steps] or list(shown.get("reasoning", ()))
        passed = names[: names.index(failure["at"])] if failure and failure["at"] in names else names
        record = {
            "id": case.id,
            "status": "unsupported" if failure else "supported",
            "failure": failure,
            "assurance": "judged",
            "steps": [{"id": name, "status": "verified"} for name in passed],
            "model_calls": [call.dump() for call in log],
            "timings": {"total": time.monotonic() - started},
        }
        return marked(record, "self-judge")
