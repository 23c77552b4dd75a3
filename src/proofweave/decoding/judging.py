"""Judge a hypothesis against premises with a model, by a named method."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, Literal

from proofweave.decoding import methods
from proofweave.decoding.questions import Gap, Label, Questions
from proofweave.errors import InputError
from proofweave.models import Call, Model

DEFAULT_SAMPLES = 5
MAX_SAMPLES = 100

_RULES: dict[str, Callable[..., methods.Outcome]] = {
    "cgd-pd": methods.cgd_pd,
    "cgd-pd-cautious": partial(methods.cgd_pd, cautious=True),
    "single": methods.single,
    "self-consistency": methods.self_consistency,
    "gate3": methods.gate3,
    "cgr3": methods.cgr3,
}
METHODS = tuple(_RULES)


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """A model's opinion, which proves nothing."""

    label: Label
    method: str
    branch: str
    calls: int
    """The questions that the method asked. One asked again after an unusable reply counts once."""
    gaps: tuple[Gap, ...]
    log: tuple[Call, ...]

    def dump(self) -> dict[str, Any]:
        """The JSON form."""
        return {**vars(self), "gaps": [asdict(gap) for gap in self.gaps], "log": [call.dump() for call in self.log]}


def judge(
    premises: Sequence[str],
    hypothesis: str,
    model: Model,
    *,
    method: str = "cgd-pd",
    samples: int | Literal["matched"] | None = None,
    unknown_penalty: float = 0.5,
    deadline: float | None = None,
    log: list[Call] | None = None,
) -> Judgement:
    """Ask `model` whether the premises entail the hypothesis, its negation, or neither.

    Both may be formulas or English.
    `samples` is for `self-consistency`: a number, or "matched" for as many as CGD-PD needs on this problem.
    Any `unknown_penalty` above 0 adds a sentence against needless Unknowns to the classifier's prompt. `deadline` is a
    reading of `time.monotonic()`. Calls are also appended to `log`, which keeps them if an error is raised.

    A failed call raises `ModelError`, and is never read as Unknown.
    """
    _check_arguments(premises, hypothesis, method, samples, unknown_penalty)
    calls: list[Call] = []
    new_questions = partial(
        Questions, premises, hypothesis, model, unknown_penalty=unknown_penalty, deadline=deadline, log=calls
    )
    questions = new_questions()
    try:
        if samples == "matched":
            budget = new_questions(prefix="budget: ")
            methods.cgd_pd(budget)
            samples = len(budget.asked)
        arguments = [samples or DEFAULT_SAMPLES] if method == "self-consistency" else []
        label, branch = _RULES[method](questions, *arguments)
    finally:
        calls.sort(key=_log_order)
        if log is not None:
            log.extend(calls)
    gaps = tuple(sorted(questions.gaps, key=lambda gap: gap.side))
    return Judgement(label=label, method=method, branch=branch, calls=len(questions.asked), gaps=gaps, log=tuple(calls))


def _log_order(call: Call) -> tuple[bool, int, str, int, int]:
    """A sort key that puts calls in the order of the algorithm, whichever of two parallel calls finished first."""
    question = call.stage.removeprefix("budget: ")
    phase = ("classify", "fix_unknown", "entails", "adjudicate").index(question.split()[0])
    return question == call.stage, phase, question, call.sample, call.attempt


def _check_arguments(
    premises: Sequence[str], hypothesis: str, method: str, samples: object, unknown_penalty: float
) -> None:
    if method not in _RULES:
        raise InputError(f"unknown method {method!r}. The methods are: {', '.join(METHODS)}")
    if isinstance(premises, str) or not all(isinstance(premise, str) for premise in premises):
        raise InputError("premises must be a list of texts")
    if not isinstance(hypothesis, str) or not hypothesis.strip():
        raise InputError("the hypothesis must be a text, and not an empty one")
    if not unknown_penalty >= 0:
        raise InputError(f"unknown_penalty must be 0 or more, not {unknown_penalty}")
    if samples is None:
        return
    if method != "self-consistency":
        raise InputError(f"samples is an option of self-consistency, not of {method}")
    if samples != "matched" and not (type(samples) is int and 1 <= samples <= MAX_SAMPLES):
        raise InputError(f'samples must be "matched" or a number from 1 to {MAX_SAMPLES}, not {samples!r}')
