"""A language model as the judge of readings. One call shows it passages and readings, and no formula or verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, create_model

from proofweave.faithfulness.pairs import Pair
from proofweave.formalize.prompting import prompt
from proofweave.models import Call, Model, ask

_LONGEST_REASON = 500


@dataclass(frozen=True)
class ModelJudge:
    """Each call is added to `calls`."""

    model: Model
    calls: list[Call]

    @property
    def name(self) -> str:
        return self.model.name

    def objections(self, pairs: Sequence[Pair], deadline: float) -> list[str | None]:
        task = prompt("judge", pairs="\n".join(_lines(pairs)))
        reply: Any = ask(self.model, task, _schema(len(pairs)), stage="judge", deadline=deadline, log=self.calls)
        reasons = {one.reading: one.why.strip()[:_LONGEST_REASON] or "It gave no reason." for one in reply.objections}
        return [reasons.get(number) for number in range(1, len(pairs) + 1)]


def _schema(count: int) -> type[BaseModel]:
    """An objection to a reading that does not exist does not fit, and so is asked for again."""
    objection: Any = create_model("Objection", reading=(int, Field(ge=1, le=count)), why=(str, ...))
    return create_model("JudgeReply", objections=(list[objection], Field(max_length=2 * count)))


def _lines(pairs: Sequence[Pair]) -> Iterator[str]:
    """The text in its order, with each reading under its passage. Of the context, only a table's head is repeated."""
    shown: set[str] = set()
    above: tuple[str, ...] = ()
    for number, pair in enumerate(pairs, 1):
        if pair.passage != above:
            new = [line for line in pair.context if line not in shown or pair.in_table]
            yield from (f"> {' '.join(line.split())}" for line in (*new, " ".join(pair.passage)))
        shown.update(pair.context, pair.passage)
        above = pair.passage
        yield f"{number}. {pair.kind}: {' '.join(pair.reading.split())}"
