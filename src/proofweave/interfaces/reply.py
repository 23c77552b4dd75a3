"""Reads the reply of a model under test. It may give an answer, reasoning and steps, but no premise, goal or policy."""

import re
from dataclasses import dataclass

from proofweave.cases.model import Step
from proofweave.cases.read import read_text
from proofweave.errors import InputError
from proofweave.interfaces.answer_values import agree
from proofweave.interfaces.final_answer import final_answer

MAX_REPLY = 200_000  # characters, thinking aside

_FIELDS = {"id", "answer", "reasoning", "steps"}
_STEP_FIELDS = {"id", "claim", "from", "logic", "text", "bridge", "preserves", "proof"}
_FENCE = re.compile(r"^```[a-zA-Z]*[ \t]*\n((?:(?!```).*\n)*+)```[ \t]*$", re.MULTILINE)
_FORMAL = re.compile(r'\A\s*\{\s*"?\w+"?\s*:|^(?:steps|premises|goal|hypothesis|policy|evidence):', re.MULTILINE)


@dataclass(frozen=True)
class Reply:
    answer: str | None
    reasoning: str | list[str] | None
    steps: list[Step]


def read_reply(text: str) -> Reply:
    """YAML or JSON, fenced or not, or else prose. Raises `InputError`, with words meant for the reply's author."""
    text = text.rpartition("</think>")[2].replace("\r\n", "\n").strip()
    if "<think>" in text:
        raise InputError("The reply ends inside its thinking.")
    if len(text) > MAX_REPLY:
        raise InputError(f"The reply is over {MAX_REPLY:,} characters long.")
    fences = [found for found in _FENCE.finditer(text) if _FORMAL.search(found[1]) or found[1].startswith("answer:")]
    if len(fences) > 1:
        raise InputError("The reply holds several blocks of steps. Give one.")
    if fences:
        return _read_formal(fences[0][1], around=_read_prose(text[: fences[0].start()] + text[fences[0].end() :]))
    return _read_formal(text, around=_read_prose("")) if _FORMAL.search(text) else _read_prose(text)


def _read_prose(text: str) -> Reply:
    """Split prose into its answer and its reasoning.

    The answer's line is cut from the reasoning only if it ends the text, so that no calculation escapes the check.
    """
    text = text.strip()
    answer = final_answer(text)
    if answer and answer.is_line and answer.end == len(text):
        text = text[: answer.start].strip()
    return Reply(answer.text if answer else None, text or None, [])


def _read_formal(text: str, *, around: Reply) -> Reply:
    """Read a YAML or JSON block, and merge it with the prose `around` it."""
    row, *others = read_text(text, name="reply")
    if row.case is None or others:
        raise InputError(row.error or "The reply holds several answers. Give one.")
    case = row.case
    if extra := sorted(case.dump().keys() - _FIELDS):
        raise InputError(f"A reply may hold only `steps`, `reasoning` and `answer`. Leave out `{'`, `'.join(extra)}`.")
    for step in case.steps:
        if extra := sorted(step.dump().keys() - _STEP_FIELDS):
            raise InputError(f"{step.id} may not have a `{extra[0]}`.")
    answer = (case.answer or "").strip() or None
    if answer and around.answer and not agree(answer, around.answer):
        raise InputError("The reply gives two answers. Give one.")
    reasoning = case.reasoning or around.reasoning
    if case.reasoning and isinstance(around.reasoning, str):
        inside = [case.reasoning] if isinstance(case.reasoning, str) else case.reasoning
        reasoning = [*inside, around.reasoning]
    return Reply(answer or around.answer, reasoning, case.steps)
