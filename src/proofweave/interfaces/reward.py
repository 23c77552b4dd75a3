"""A reward for reinforcement learning, with the signature that TRL's trainers call."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from proofweave.cases.conversation import unanswered
from proofweave.errors import InputError, ProofweaveError
from proofweave.interfaces.answer_values import VERDICTS, plain, read_value
from proofweave.interfaces.api import CaseLike, JudgeLike, ModelLike, PolicyLike, as_judge, as_models, as_policy
from proofweave.interfaces.idle_steps import score_steps
from proofweave.interfaces.task import BLANK, TASK_FIELDS, Attempt, Task
from proofweave.pipeline.verifier import Verifier
from proofweave.text.sentences import sentences

Text: TypeAlias = str | Sequence[Mapping[str, Any]]


class Grade(NamedTuple):
    """A checked reply and the score of each step. `fault` is why the reply earns nothing, or None if it earns 1."""

    attempt: Attempt
    steps: dict[str, float]
    fault: str | None


def grade(task: Task, text: str) -> Grade:
    """Check a reply and score its steps. Padding makes every score 0.

    Raises `ProofweaveError` if the task or the formalizer is at fault, and not the reply.
    """
    if task.goal is None and not task.verifier.models:
        raise InputError("no reply could earn a reward: give the task a `goal`, or give a `model` to formalize it")
    attempt = task.check(text)
    if attempt.record is None:
        return Grade(attempt, {}, attempt.feedback)
    value = read_value(attempt.answer or "")
    found = score_steps(attempt.record, f"{attempt.answer or ''} {value.formula if value else ''}")
    if found.padding:
        name = next((name for name in found.scores if name in found.padding), min(found.padding))
        fault = attempt.feedback or f"{name} is padding: {found.padding[name]}."
        return Grade(attempt, dict.fromkeys(found.scores, 0.0), fault)
    return Grade(attempt, found.scores, attempt.feedback)


def task_of(row: Mapping[str, Any], prompt: Text | None = None, right_answer: object = None) -> Any:
    """The task in a data set's row: its `case`, or else its columns.

    The `prompt` gives the question, if the row has none, and to a row with no task at all also its evidence. The
    `right_answer` gives the goal, if the row has neither one nor premises.
    """
    if row.get("case") is not None:
        return row["case"]
    task = {name: row[name] for name in TASK_FIELDS if row.get(name) is not None}
    question = task.get("question", _text(prompt or "", "user") or None)
    if right_answer not in (None, "") and not task.keys() & {"goal", "hypothesis", "premises"}:
        return {"question": question, **task, "goal": _goal_for(str(right_answer), str(question))}
    if prompt and not isinstance(prompt, str) and task.keys() <= {"policy"}:
        chat = unanswered(prompt)
        return {"question": chat.question, "evidence": chat.evidence, **task}
    return {"question": question, **task}


def _goal_for(right_answer: str, question: str) -> str:
    """Data sets give 15 as the answer to "what percentage", where a reply may well say 15%."""
    if (verdict := VERDICTS.get(plain(right_answer).lower())) is not None:
        return str(verdict).lower()
    if (value := read_value(right_answer)) is None:
        raise InputError(f"the right answer must be one number, quantity, Yes or No, and is `{right_answer[:60]}`")
    goal = f"{BLANK} = {value.formula}"
    is_percentage = (
        "percent" in "".join(sentences(question)[-1:]).lower() and not value.unit and "%" not in right_answer
    )
    return f"{goal} or {BLANK} = ({value.formula}) / 100" if is_percentage else goal


def _text(value: Any, role: str) -> str:
    """The text itself, or that of the last message from `role`."""
    if isinstance(value, str):
        return value
    if not isinstance(value, Sequence) or not all(isinstance(message, Mapping) for message in value):
        raise InputError(f"a prompt or completion is a text or a list of messages, not {type(value).__name__}")
    content = next((one.get("content") for one in reversed(value) if one.get("role", role) == role), None)
    return content if isinstance(content, str) else "".join(part.get("text") or "" for part in content or ())


class Reward:
    """1 for a supported answer with no padding, else 0. It keeps no state, so threads may share it, and it pickles.

    Each task comes from the data set's columns: `case`, or `question`, `evidence`, `premises`, `goal` and `policy`.
    A faulty row, or a formalizer that fails, gives None and a warning.

    Args:
        policy: The operator's policy.
        model: What formalizes the tasks that have no `goal`.
        judge: What compares each reading with its text, as in `verify`.
        timeout: Wall-clock seconds for each completion. One that outlasts them earns 0.
    """

    def __init__(
        self,
        *,
        policy: PolicyLike = None,
        model: ModelLike = None,
        judge: JudgeLike = None,
        timeout: float | None = None,
    ) -> None:
        self._verifier = Verifier(as_policy(policy), as_models(model), timeout=timeout, judge=as_judge(judge))
        self.__name__ = "proofweave"  # trainers name their logs by it

    def __call__(
        self, prompts: Sequence[Text] | None = None, completions: Sequence[Text] | None = None, **columns: Any
    ) -> list[float | None]:
        return [
            None if one is None else float(one.fault is None) for one in self._grades(prompts, completions, columns)
        ]

    def steps(
        self, prompts: Sequence[Text] | None = None, completions: Sequence[Text] | None = None, **columns: Any
    ) -> list[list[float] | None]:
        """For each completion, a score for each of its steps: 1 if it holds and adds something, else 0."""
        return [
            None if one is None else list(one.steps.values()) for one in self._grades(prompts, completions, columns)
        ]

    def prompt(self, task: CaseLike) -> str:
        """A prompt that puts the task and says how to reply."""
        return Task(task, self._verifier).prompt()

    def _grades(
        self, prompts: Sequence[Text] | None, completions: Sequence[Text] | None, columns: Mapping[str, Any]
    ) -> Iterator[Grade | None]:
        if completions is None or isinstance(completions, str):
            raise InputError("`completions` must be a list, with a text or a list of messages for each completion")
        given = {"prompts": prompts} | {name: columns.get(name) for name in ("case", *TASK_FIELDS)}
        table = {name: column for name, column in given.items() if column is not None}
        for name, column in table.items():
            if isinstance(column, str | Mapping) or len(column) != len(completions):
                raise InputError(
                    f"`{name}` must be a list with one item for each of the {len(completions)} completions"
                )
        if not (self._verifier.models or table.keys() & {"case", "goal", "hypothesis"}):
            raise InputError("the data set needs a `goal` or `case` column, or the reward a `model` to formalize prose")
        for n, completion in enumerate(completions):
            row, text = {name: column[n] for name, column in table.items()}, _text(completion, "assistant")
            try:
                yield grade(Task(task_of(row, row.get("prompts")), self._verifier), text)
            except ProofweaveError as error:
                warnings.warn(f"completion {n + 1} is not scored: {error}", RuntimeWarning, stacklevel=3)
                yield None
