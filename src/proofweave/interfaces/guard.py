"""The guard loop: ask, verify, hand back what failed, and ask again."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, TypeAlias

from proofweave.errors import InputError
from proofweave.interfaces.api import CaseLike, JudgeLike, ModelLike, PolicyLike, as_judge, as_models, as_policy
from proofweave.interfaces.task import Attempt, Task
from proofweave.pipeline.verifier import Verifier
from proofweave.runtime.stages import to_thread

MAX_ATTEMPTS = 20

TaskLike: TypeAlias = CaseLike | Sequence[Any]


def guard(
    generate: Callable[[list[Any]], str | None],
    task: TaskLike,
    *,
    policy: PolicyLike = None,
    model: ModelLike = None,
    judge: JudgeLike = None,
    attempts: int = 3,
    timeout: float | None = None,
) -> Attempt:
    """Ask your model until its reply is supported. The last attempt is returned as it is, and is false if it failed.

    Args:
        generate: Takes chat messages, each with `role` and `content`, and returns the text of your model's reply.
        task: A conversation, as a list of messages; or a case with `messages`, with a `question` and `evidence`, or
            with `premises` and a `goal`. No reply can change it. A reply that ends the conversation is checked first.
        policy: The operator's policy.
        model: What formalizes a task that has no `goal`. Without one, such a task is never supported.
        judge: What compares each reading with its text, as in `verify`.
        attempts: The most replies that are checked.
        timeout: Wall-clock seconds for each check.

    Raises:
        InputError: The task, the policy or an option is faulty.
        ProofweaveError: `model` could not be reached or understood.
    """
    loop = _Loop(task, Verifier(as_policy(policy), as_models(model), timeout=timeout, judge=as_judge(judge)), attempts)
    result = None if loop.task.reply is None else loop.check(loop.task.reply)
    while result is None:
        result = loop.check(generate(loop.messages()))
    return result


async def aguard(
    generate: Callable[[list[Any]], Awaitable[str | None]],
    task: TaskLike,
    *,
    policy: PolicyLike = None,
    model: ModelLike = None,
    judge: JudgeLike = None,
    attempts: int = 3,
    timeout: float | None = None,
) -> Attempt:
    """`guard`, for a `generate` that is awaited. The checks do not block the event loop, and cancelling stops them."""
    loop = _Loop(task, Verifier(as_policy(policy), as_models(model), timeout=timeout, judge=as_judge(judge)), attempts)
    result = None if loop.task.reply is None else await to_thread(loop.check, loop.task.reply)
    while result is None:
        pending = generate(loop.messages())
        if not inspect.isawaitable(pending):
            raise InputError("aguard awaits `generate`, so it must be async. For a plain function, use guard")
        result = await to_thread(loop.check, await pending)
    return result


class _Loop:
    """The attempts so far. Feedback goes into the messages that the model sees, and never into the evidence."""

    def __init__(self, task: TaskLike, verifier: Verifier, attempts: int) -> None:
        if not (isinstance(attempts, int) and 1 <= attempts <= MAX_ATTEMPTS):
            raise InputError(f"attempts must be from 1 to {MAX_ATTEMPTS}, not {attempts!r}")
        is_conversation = isinstance(task, Sequence) and not isinstance(task, str)
        case: Any = {"messages": task} if is_conversation else task
        self.task, self._most, self._earlier = Task(case, verifier), attempts, list[Attempt]()

    def messages(self) -> list[Any]:
        """A new copy each time, since `generate` may change what it is given."""
        messages = deepcopy(self.task.opening())
        for n, attempt in enumerate(self._earlier):
            if n or self.task.reply is None:
                messages.append({"role": "assistant", "content": attempt.reply.strip() or "(no reply)"})
            request = "Give the whole reply again."
            if self.task.messages is not None:
                request = "The user has seen neither that reply nor this note. Give the whole reply again, to the user."
            note = f"A checker did not accept that reply.\n\n{attempt.feedback}\n\n{request}"
            messages.append({"role": "user", "content": note})
        return messages

    def check(self, text: object) -> Attempt | None:
        """The result, or None if the model is to be asked again."""
        if inspect.iscoroutine(text):
            text.close()
            raise InputError("`generate` is async, so use aguard")
        if not isinstance(text, str | None):
            raise InputError(f"generate must return the reply's text, not {type(text).__name__}")
        attempt = replace(self.task.check(text or ""), earlier=tuple(self._earlier))
        if self._awaits_the_user(attempt):
            return replace(attempt, ask=self._earlier[-1].ask if self._earlier else None)
        if attempt or len(self._earlier) + 1 == self._most or self._cannot_do_better(attempt):
            return attempt
        self._earlier.append(replace(attempt, earlier=()))
        return None

    def _awaits_the_user(self, attempt: Attempt) -> bool:
        """Whether a reply in a conversation claims nothing, as a greeting does, or asks for what was found missing."""
        record = attempt.record
        if self.task.messages is None or (record is not None and not _is_unchecked(attempt)):
            return False
        if self._earlier and self._earlier[-1].ask and any(mark in attempt.reply for mark in "?？؟"):
            return True
        if record is None or "formalization" not in record.case or record.case.keys() & {"steps", "goal"}:
            return False
        gaps = record.case["formalization"].get("untranslated", ())
        return not any(gap.get("asserts", True) for gap in gaps if gap["at"] not in ("evidence", "question"))

    def _cannot_do_better(self, attempt: Attempt) -> bool:
        """With no goal and no formalizer, `uncertain` is the best status."""
        unformalized = self.task.goal is None and not self.task.verifier.models
        return unformalized and attempt.record is not None and attempt.record.status == "uncertain"


def _is_unchecked(attempt: Attempt) -> bool:
    failure = attempt.record.failure if attempt.record is not None else None
    return failure is not None and failure.kind == "unchecked"
