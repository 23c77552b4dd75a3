"""The parts of a case whose text is in a language that code cannot read."""

from collections.abc import Iterator

from proofweave.cases.model import Case
from proofweave.kernel.core.outcome import listing
from proofweave.kernel.core.statements import GOAL
from proofweave.text.languages import OTHER, language_of

_AROUND = 100  # characters on either side of a quote, for one too short to show its language


def unreadable(case: Case) -> list[str]:
    """The ids of the premises and steps with such a text. A text that shows no language has that of its setting."""
    return [at for at, text, setting in _texts(case) if language_of(text, default=setting) == OTHER]


def _texts(case: Case) -> Iterator[tuple[str, str, str]]:
    sources = [*case.texts().values(), case.question or ""]
    for premise in case.premises:
        if premise.quote:
            yield premise.id, premise.quote, _language_around(premise.quote, sources)
    asked = language_of(case.question or sources[0])
    reasoning = [case.reasoning] if isinstance(case.reasoning, str) else case.reasoning or []
    yield from ((step.id, step.text, asked) for step in case.steps if step.text)
    yield from ((f"s{n}", text, asked) for n, text in enumerate(reasoning, 1) if case.is_prose)
    if case.answer:
        yield GOAL, case.answer, asked


def _language_around(quote: str, sources: list[str]) -> str:
    for text in sources:
        if (at := text.find(quote)) >= 0:
            return language_of(text[max(0, at - _AROUND) : at + len(quote) + _AROUND], default=language_of(text))
    return language_of(sources[0])


def warning_about(places: list[str]) -> str:
    return (
        f"The text of {listing(places)} is not in English, Spanish, German or French. "
        "Code compared its digits, but not its negations, comparisons or conditions."
    )
