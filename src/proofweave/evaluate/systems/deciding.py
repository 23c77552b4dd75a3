"""The methods of `decide` as systems."""

from dataclasses import dataclass
from typing import Any

from proofweave.cases.model import Case
from proofweave.errors import InputError
from proofweave.pipeline.decide import Decider


@dataclass(frozen=True)
class Deciding(Decider):
    """A `Decider` for data sets. A prose case's `answer` is its hypothesis.

    With no model, a case that cannot be read counts as undecided, as it does for `verify`, and not as an error.
    """

    def __call__(self, case: Case) -> dict[str, Any]:
        if case.is_prose:
            case = case.model_copy(update={"hypothesis": case.answer, "answer": None})
        try:
            return super().__call__(case)
        except InputError as error:
            if self.models:
                raise
            return {"id": case.id, "label": None, "calls": 0, "branch": "unreadable", "cause": str(error)}
