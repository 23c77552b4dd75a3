"""The guard loop: ask, verify, hand back what failed, and ask again."""

from collections.abc import Callable
from dataclasses import replace

from proofweave.errors import InputError
from proofweave.interfaces.api import CaseLike, JudgeLike, ModelLike, PolicyLike, as_judge, as_models, as_policy
from proofweave.interfaces.task import Attempt, Task
from proofweave.pipeline.verifier import Verifier

MAX_ATTEMPTS = 20


def guard(
    generate: Callable[[list[dict[str, str]]], str | None],
    task: CaseLike,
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
        task: The `question` and `evidence`, or `premises` and a `goal`. No reply can change them.
        policy: The operator's policy.
        model: What formalizes a task that has no `goal`. Without one, such a task is never supported.
        judge: What compares each reading with its text, as in `verify`.
        attempts: The most times that `generate` is called.
        timeout: Wall-clock seconds for each check.

    Raises:
        InputError: The task, the policy or an option is faulty.
        ProofweaveError: `model` could not be reached or understood.
    """
    if not (isinstance(attempts, int) and 1 <= attempts <= MAX_ATTEMPTS):
        raise InputError(f"attempts must be from 1 to {MAX_ATTEMPTS}, not {attempts!r}")
    asked = Task(task, Verifier(as_policy(policy), as_models(model), timeout=timeout, judge=as_judge(judge)))
    turns, earlier = [("user", asked.prompt())], list[Attempt]()
    while True:
        text = generate([{"role": role, "content": content} for role, content in turns])
        if not isinstance(text, str | None):
            raise InputError(f"generate must return the reply's text, not {type(text).__name__}")
        attempt = asked.check(text or "")
        if attempt or len(earlier) + 1 == attempts or _retry_is_futile(asked, attempt):
            return replace(attempt, earlier=tuple(earlier))
        earlier.append(attempt)
        turns += [
            ("assistant", attempt.reply.strip() or "(no reply)"),
            ("user", f"A checker did not accept that reply.\n\n{attempt.feedback}\n\nGive the whole reply again."),
        ]


def _retry_is_futile(task: Task, attempt: Attempt) -> bool:
    """Whether no reply could do better. With no goal and no formalizer, `uncertain` is the best status."""
    unformalized = task.goal is None and not task.verifier.models
    return unformalized and attempt.record is not None and attempt.record.status == "uncertain"
