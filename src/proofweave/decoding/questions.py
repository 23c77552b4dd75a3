"""The four questions of CGD-PD, put to a model about one problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Template
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, Field

from proofweave.models import Call, Model, ask

Label = Literal["True", "False", "Unknown"]
Side = Literal["H", "NOT H", "NOT NOT H"]

Reply = TypeVar("Reply", bound=BaseModel)


def _capitalized(value: Any) -> Any:
    return str(value).strip().capitalize() if isinstance(value, str | bool) else value


def _upper(value: Any) -> Any:
    return value.strip().upper() if isinstance(value, str) else value


class _Labelled(BaseModel):
    label: Annotated[Label, BeforeValidator(_capitalized)]


class _Fixed(_Labelled):
    # The limits stop a small local model from rambling. A longer reply is still accepted.
    missing_premise: str | None = Field(None, json_schema_extra={"maxLength": 120})
    quote: str | None = Field(None, json_schema_extra={"maxLength": 120})


class _Answered(BaseModel):
    answer: Annotated[Literal["YES", "NO"], BeforeValidator(_upper)]


@dataclass(frozen=True)
class Gap:
    """The premise that the model said was missing, when `fix_unknown` left a side Unknown."""

    side: Side
    missing_premise: str | None
    quote: str | None
    quote_found: bool | None
    """Whether the quote stands in the premises, spacing aside. None if there is no quote."""


@cache
def _prompt(name: str) -> str:
    return files(__package__).joinpath("prompts", f"{name}.txt").read_text(encoding="utf-8").strip()


def _one_line(text: str) -> str:
    return " ".join(text.split())


class Questions:
    """Puts the questions about one hypothesis to a model, from any thread. `asked` lists them."""

    def __init__(
        self,
        premises: Sequence[str],
        hypothesis: str,
        model: Model,
        *,
        unknown_penalty: float,
        deadline: float | None,
        log: list[Call],
        prefix: str = "",
    ) -> None:
        self._premises = [_one_line(premise) for premise in premises if premise.strip()]
        self._hypothesis = _one_line(hypothesis)
        self._penalty = _prompt("unknown_penalty") if unknown_penalty > 0 else ""
        self._model, self._deadline, self._log, self._prefix = model, deadline, log, prefix
        self.asked: list[str] = []
        self.gaps: list[Gap] = []

    def classify(self, side: Side, *, sample: int = 0, temperature: float = 0.0) -> Label:
        """Is this side True, False or Unknown, given the premises?"""
        return self._ask("classify", side, _Labelled, sample, temperature).label

    def fix_unknown(self, side: Side) -> Label:
        """Reconsider an Unknown. If it stays, what the model says is missing is added to `gaps`."""
        reply = self._ask("fix_unknown", side, _Fixed)
        if reply.label == "Unknown":
            quote = _one_line(reply.quote or "") or None
            found = None if quote is None else quote in " ".join(self._premises)
            self.gaps.append(Gap(side, reply.missing_premise, quote, found))
        return reply.label

    def entails(self, side: Side) -> bool:
        """Do the premises entail this side, yes or no?"""
        return self._ask("entails", side, _Answered).answer == "YES"

    def adjudicate(self, direct: Label, negated: Label) -> Label:
        """A final label for H, given the earlier labels of H and NOT H."""
        return self._ask("adjudicate", "H", _Labelled, direct=direct, negated=negated).label

    def _ask(
        self, name: str, side: Side, schema: type[Reply], sample: int = 0, temperature: float = 0.0, **earlier: str
    ) -> Reply:
        # The premises come first and the hypothesis last, so that a server can reuse its work on the common start.
        prompt = Template(_prompt(name)).substitute(
            earlier,
            premises="\n".join(self._premises) or "(none)",
            labels=_prompt("labels"),
            penalty=self._penalty,
            hypothesis="NOT: " * side.count("NOT") + self._hypothesis,
        )
        stage = f"{self._prefix}{name} {side}"
        self.asked.append(stage)
        return ask(
            self._model,
            prompt,
            schema,
            system=_prompt("system"),
            stage=stage,
            deadline=self._deadline,
            sample=sample,
            temperature=temperature,
            log=self._log,
        )
