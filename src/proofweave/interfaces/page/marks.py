"""The answer and the reasoning of a case, cut into sentences, each with its verdict and its reasons.

A sentence is marked as good only if all its words were checked. A right sum does not vouch for the words around it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from proofweave.calculations import read_calculations
from proofweave.cases.model import Case, load
from proofweave.interfaces.page.reasons import IN_DOUBT, VERIFIED, Reason, Reasons
from proofweave.pipeline.written import passages
from proofweave.records.model import CheckedStep, Claim, Record
from proofweave.report import wording
from proofweave.report.account import Account
from proofweave.report.wording import Look
from proofweave.text.lines import Span
from proofweave.text.sentences import sentence_spans

WRONG_SUM = Look("Wrong calculation", "bad")
RIGHT_SUM = Look("Calculation holds", "plain", "The arithmetic is right. The words around it are not checked.")
UNCHECKED = Look("Not checked", "plain", "No formula stands for this sentence, and no calculation was read in it.")
PARTLY = Look("Partly checked", "plain", "No formula was compared with some of its words.")
NO_CLAIM = Look("No claim", "plain", "It asserts nothing.")

_WORST_FIRST = ("bad", "open", "plain", "good")


class Piece(NamedTuple):
    """A run of a sentence's text. If it is a calculation, `holds` says how it fared."""

    text: str
    holds: bool | None = None


class Sentence(NamedTuple):
    """`after` is the space up to the next sentence. A step with no text is shown as its formula."""

    pieces: Sequence[Piece]
    after: str
    look: Look
    reasons: Sequence[Reason]
    is_formula: bool = False


class Section(NamedTuple):
    title: str
    paragraphs: Sequence[Sequence[Sentence]]


class _Sum(NamedTuple):
    span: Span
    holds: bool
    expected: str | None


class Marks:
    """`calculations` is the record of the case's text alone, which has every written calculation in it."""

    def __init__(self, record: Record, account: Account, calculations: Record | None) -> None:
        self._record, self._case, self.reasons = record, load(Case, record.case), Reasons(record, account)
        self._texts = passages(self._case)
        self._sums = self._sums_by_passage(calculations)
        self._steps = self._steps_by_passage()

    def sections(self) -> list[Section]:
        """The answer, the reasoning, and the formal steps that stand for no sentence of either."""
        answer = [self._answer(text) for name, text in self._texts.items() if name == "goal"]
        reasoning = [self._reasoning(name, text) for name, text in self._texts.items() if name != "goal"]
        shown = {reason.at for part in (*answer, *reasoning) for sentence in part for reason in sentence.reasons}
        others = [[self._statement(step)] for step in self.reasons.steps.values() if self._is_left(step, shown)]
        title = "The policy's requirements" if self._case.call else "Formal steps"
        found = [Section("Answer", answer), Section("Reasoning", reasoning), Section(title, others)]
        return [section for section in found if section.paragraphs]

    def _is_left(self, step: CheckedStep, shown: set[str]) -> bool:
        """A goal that only repeats the steps is left out."""
        failure, steps = self._record.failure, self.reasons.steps
        is_repeat = step.id == "goal" and len(steps) > 1 and not self._case.goal
        return step.id not in shown and not (is_repeat and not (failure and failure.at == "goal"))

    def _sums_by_passage(self, calculations: Record | None) -> dict[str, list[_Sum]]:
        rows = {} if calculations is None else {step.id: step.calculations for step in calculations.steps}
        expected: dict[tuple[str, int], str | None] = {}
        if any(not row["holds"] for found in rows.values() for row in found):  # a record has only the first right value
            names, (read, _) = list(self._texts), read_calculations([*self._texts.values()], self._case.question or "")
            expected = {(names[one.step], one.start): one.expected for one in read}
        return {
            name: [_Sum((row["start"], row["end"]), row["holds"], expected.get((name, row["start"]))) for row in found]
            for name, found in rows.items()
        }

    def _answer(self, text: str) -> list[Sentence]:
        claims = list(_placed(self._record.claims, text))

        def judge(span: Span) -> tuple[Look, list[Reason]]:
            found = [self._of_claim(claim) for place, claim in claims if _overlap(place, span)]
            if not found:
                goal = self.reasons.of("goal")
                return (goal.look, [goal]) if goal and goal.look is IN_DOUBT else (UNCHECKED, [])
            return _worst(look for look, _ in found), [reason for _, reasons in found for reason in reasons]

        return [self._sentence("goal", span, after, *judge(span)) for span, after in self._cut("goal")]

    def _of_claim(self, claim: Claim) -> tuple[Look, list[Reason]]:
        status, failure = claim["status"], self.reasons.failure
        reasons = [found for at in (*claim["steps"], *claim.get("premises", ())) if (found := self.reasons.of(at))]
        if status == "no_claim":
            return NO_CLAIM, []
        if status == "supported":
            return Look("Supported", "good"), reasons
        if status == "uncertain" and not reasons:
            return UNCHECKED, []
        if status == "uncertain" and (words := claim.get("uncovered")):
            return PARTLY._replace(meaning=f"No formula stands for “{words}”."), reasons
        if failure and failure not in reasons and status == self._record.status:
            reasons.append(failure)
        is_mistranslated = status == "translation_failure" and failure and failure.look is IN_DOUBT
        return IN_DOUBT if is_mistranslated else wording.GROUPS[status]._replace(meaning=""), reasons

    def _reasoning(self, name: str, text: str) -> list[Sentence]:
        steps, made = self._steps.get(name, []), self._case.formalization
        gaps = [(_find(gap.text, text), gap.asserts) for gap in (made.untranslated if made else ()) if gap.at == name]

        def judge(span: Span) -> tuple[Look, list[Reason]]:
            own = [(place, step) for place, step in steps if _overlap(place, span)]
            reasons = [found for _, step in own if (found := self.reasons.of(step.id))]
            if not reasons:
                asserts = [asserts for place, asserts in gaps if place and _overlap(place, span)]
                return NO_CLAIM if asserts and not any(asserts) else UNCHECKED, []
            look = _worst(reason.look for reason in reasons)
            is_whole = _covers([place for place, step in own if step.text], span, text)
            return PARTLY if look is VERIFIED and not is_whole else look, reasons

        return [self._sentence(name, span, after, *judge(span)) for span, after in self._cut(name)]

    def _steps_by_passage(self) -> dict[str, list[tuple[Span, CheckedStep]]]:
        placed: dict[str, list[tuple[Span, CheckedStep]]] = {}
        for step in self.reasons.steps.values():
            if step.id != "goal" and (found := self._place(step)):
                placed.setdefault(found[0], []).append((found[1], step))
        return placed

    def _place(self, step: CheckedStep) -> tuple[str, Span] | None:
        """The passage that a step stands for, and its words there. With no `text`, it goes by id if the lists pair."""
        texts, case = self._texts, self._case
        if step.text:
            names = [step.origin] if step.origin else chain([step.id], texts)
            return next(((name, span) for name in names if (span := _find(step.text, texts.get(name, "")))), None)
        is_paired = isinstance(case.reasoning, list) and len(case.reasoning) == len(case.steps) and step.id in texts
        return (step.id, (0, len(texts[step.id]))) if is_paired and not case.formalization else None

    def _cut(self, name: str) -> Iterator[tuple[Span, str]]:
        """Each sentence of a passage, and the space after it. Sentences that share a calculation count as one."""
        text, spans = self._texts[name], list[Span]()
        inside = {place for one in self._sums.get(name, ()) for place in range(one.span[0] + 1, one.span[1])}
        for start, end in sentence_spans(text):
            spans.append((spans.pop()[0] if spans and start in inside else start, end))
        for span, following in zip(spans, [*spans[1:], None], strict=False):
            yield span, text[span[1] : following[0]] if following else ""

    def _sentence(self, name: str, span: Span, after: str, look: Look, reasons: list[Reason]) -> Sentence:
        text, sums = self._texts[name], [one for one in self._sums.get(name, ()) if _overlap(one.span, span)]
        if wrong := [one for one in sums if not one.holds]:
            look, reasons = WRONG_SUM, [*(_of_wrong_sum(one, text) for one in wrong), *filter(_is_of_formula, reasons)]
        elif sums and look is UNCHECKED:
            look = RIGHT_SUM
        return Sentence(list(_pieces(text, span, sums)), after, look, reasons)

    def _statement(self, step: CheckedStep) -> Sentence:
        reason = self.reasons.of(step.id) or Reason(step.id, UNCHECKED)
        return Sentence([Piece(step.text or step.claim or "")], "", reason.look, [reason], not step.text)


def _is_of_formula(reason: Reason) -> bool:
    return bool(reason.at)


def _of_wrong_sum(wrong: _Sum, text: str) -> Reason:
    value = f" The right value is {wrong.expected}." if wrong.expected else ""
    return Reason("", WRONG_SUM, f"`{text[slice(*wrong.span)]}` is wrong.{value}")


def _pieces(text: str, span: Span, sums: Sequence[_Sum]) -> Iterator[Piece]:
    """The links of a chain such as `a = b = c` overlap. Where they do, a wrong one shows."""
    start, end = span
    cuts = sorted({start, end, *(min(max(edge, start), end) for one in sums for edge in one.span)})
    for part in pairwise(cuts):
        over = [one.holds for one in sums if _overlap(one.span, part)]
        yield Piece(text[slice(*part)], all(over) if over else None)


def _placed(claims: Iterable[Claim], text: str) -> Iterator[tuple[Span, Claim]]:
    end = 0
    for claim in claims:
        if span := _find(claim["text"], text, end):
            end = span[1]
            yield span, claim


def _find(words: str, text: str, start: int = 0) -> Span | None:
    found = text.find(words, start) if words else -1
    return None if found < 0 else (found, found + len(words))


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _covers(parts: Sequence[Span], whole: Span, text: str) -> bool:
    return all(any(start <= at < end for start, end in parts) for at in range(*whole) if text[at].isalnum())


def _worst(looks: Iterable[Look]) -> Look:
    return min(looks, key=lambda look: _WORST_FIRST.index(look.tone))
