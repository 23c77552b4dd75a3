"""A failure in the words of those who asked and answered: quotes and readings, and never an id."""

import re
from collections.abc import Iterator
from functools import cached_property

from proofweave.explain.printing import in_decimals
from proofweave.records.model import Failure, Record
from proofweave.report.phrasebook import Part, Phrasebook, listed

_MAX_TEXT = 400
_MAX_SENTENCES = 5
MEND = {
    "formalization": "Say it again, more plainly.",
    "unfaithful": "Say it again, more plainly.",
    "contradiction": "Correct it, and all that follows from it.",
    "invalid_inference": "Claim only what follows from what you were given.",
    "unsupported_premise": "Do without that.",
    "inadmissible_label": "Do without it: the policy does not admit it.",
    "circular": "Rest each step only on what you were given, and on earlier steps.",
    "bridge": "Claim no more than was shown: what is probable or not on record is not yet a fact.",
    "conflict": "What you were given points both ways. Do not assert either.",
    "defeated": "A rival is better supported. Conclude that instead.",
    "tie": "What you were given does not choose between the rivals. Do not assert one.",
    "inconsistent_premises": "Point out the conflict, and ask which is right.",
    "undecided": "Try smaller, simpler steps.",
}


def clip(text: str) -> str:
    return text if len(text) <= _MAX_TEXT else f"{text[:_MAX_TEXT]}…"


def _quoted(text: str) -> str:
    words = " ".join(text.split()).removesuffix(".").replace("“", "‘").replace("”", "’")
    return f"“{clip(words)}”"


class Feedback:
    """The words for one record's failure. `answer` is the reply's own, if the record holds only a goal made from it."""

    def __init__(self, record: Record, failure: Failure, answer: str | None = None) -> None:
        self._record, self._failure, self._answer = record, failure, answer or record.case.get("answer")
        self._phrasebook = Phrasebook(record)

    def __str__(self) -> str:
        """What failed, why, and how to mend it."""
        ask = self.ask and f"{self.ask} Ask, or answer for each case, but do not assume."
        uncovered = list(self._uncovered())
        if uncovered:
            uncovered.append("Leave that out, or show how it follows from what you were given.")
        if uncovered and (self._failure.kind, self._failure.origin) == ("unchecked", "answer"):
            return "\n".join(uncovered)
        lines = (self._what(), *self._why(), ask or MEND.get(self._failure.kind), *uncovered)
        return "\n".join(filter(None, lines))

    @cached_property
    def ask(self) -> str | None:
        """What to find out, if facts are missing: "It depends on the length of service." """
        facts = listed(clip(self._phrasebook.fact(written)) for written in self._failure.missing)
        return f"It depends on {facts}." if facts else None

    def _what(self) -> str | None:
        failure = self._failure
        if failure.span or failure.kind in ("unchecked", "inconsistent_premises"):
            return None
        if self._is_premise(failure.at):
            is_named = self._words(failure.at) in self._in_words(failure.message)
            return None if is_named else f"The reply rests on {self._words(failure.at)}."
        subject = _quoted(failure.text) if failure.text and failure.at != "goal" else self._words(failure.at)
        verdicts = {"contradiction": "is wrong", "invalid_inference": "does not follow"}
        return f"{subject[0].upper()}{subject[1:]} {verdicts.get(failure.kind, 'is not established')}."

    def _why(self) -> Iterator[str]:
        failure = self._failure
        grounds = listed(map(self._words, failure.involves or ()))
        if failure.kind == "inconsistent_premises" and grounds:
            yield f"These cannot all be true: {grounds}."
        elif failure.kind == "contradiction" and grounds:
            yield f"It goes against {grounds}."
            yield f"The right value is {clip(in_decimals(failure.expected))}." if failure.expected else ""
        elif not failure.missing:
            yield self._in_words(failure.message)
        if failure.values:
            yield f"The data have {listed(clip(f'{path} = {value}') for path, value in failure.values.items())}."
        if failure.countermodel and not failure.missing and "formalization" not in self._record.case:
            situation = "; ".join(self._phrasebook.finding(line) or line for line in failure.countermodel.split("; "))
            yield f"Counterexample: {clip(situation)}"

    def _is_premise(self, name: str) -> bool:
        return any(row["id"] == name for row in self._record.premises)

    @cached_property
    def _texts(self) -> dict[str, str]:
        """By id, the words that a statement came from or else its reading. A reply's own formulas stay as written."""
        record, is_translated = self._record, "formalization" in self._record.case
        texts = {row["id"]: row["quote"] or row["reading"] or row["formula"] for row in record.premises}
        for step in record.steps:
            texts[step.id] = step.text or (step.reading if is_translated else None) or step.claim or ""
        return texts

    def _words(self, name: str) -> str:
        if name == "goal":
            return f"the answer {_quoted(self._answer)}" if self._answer else "the answer"
        return _quoted(self._texts[name]) if self._texts.get(name) else "a step"

    def _in_words(self, message: str) -> str:
        """Each id gives way to its statement's words, and each formula to its reading, if the glossary has one."""
        return "".join(map(self._part, self._phrasebook.parts(clip(message))))

    def _part(self, part: Part) -> str:
        if part.kind == "id":
            return self._words(part.text)
        if part.kind == "formula":
            is_about_the_writing = self._failure.span or self._failure.kind in ("formalization", "unfaithful")
            return f"`{part.text}`" if is_about_the_writing else self._phrasebook.named(part.text)
        return part.text if part.kind == "quote" else re.sub(r"\b([Tt])he goal\b", r"\1he answer", part.text)

    def _uncovered(self) -> Iterator[str]:
        """Each sentence of the answer that asserts more than was checked."""
        for claim in [claim for claim in self._record.claims if claim.get("uncovered")][:_MAX_SENTENCES]:
            sentence, words = _quoted(claim["text"]), _quoted(claim["uncovered"])
            yield f"Nothing shown supports {sentence if words == sentence else f'{words}, in {sentence}'}."
