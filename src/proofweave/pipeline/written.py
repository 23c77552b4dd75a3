"""Checks what can be checked in the text itself: its calculations, and whether any of it went untranslated."""

import re
from collections.abc import Collection
from typing import TYPE_CHECKING

from proofweave.cases.model import Case
from proofweave.kernel.core.build import signed
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.statements import GOAL
from proofweave.kernel.core.status import Fault
from proofweave.kernel.core.terms import FALSE
from proofweave.records.write import Passage
from proofweave.syntax.parser import parse
from proofweave.syntax.vocabulary import Vocabulary

if TYPE_CHECKING:
    from proofweave.calculations import Calculation

_LAST = 1 << 40
# What does not read as a calculation when it is quoted alone: it lacks a left side, or holds LaTeX or a line break.
_FRAGMENT = re.compile(r"^[=≈]|[\\\n{}]|\$\$")
_NAME_BEFORE = re.compile(r"(?:\\[a-z]+\{[^{}\n]*\}|\b\w[\w ]*)[ &]*$")


def passages(case: Case) -> dict[str, str]:
    """The steps of the reasoning by id, and the answer as `goal`."""
    texts = case.reasoning or []
    if isinstance(texts, str):
        from proofweave.calculations import split_steps

        texts = split_steps(texts)
    return {f"s{n}": text for n, text in enumerate(texts, 1)} | ({"goal": case.answer} if case.answer else {})


def _position(case: Case, at: str) -> int:
    """Where a step of the reasoning falls among the formal steps: just after those that translate it."""
    if not (number := re.fullmatch(r"s(\d{1,9})", at)):
        return _LAST
    origins = (re.match(r"s(\d{1,9})", step.origin or step.id) for step in case.steps)
    return 2 * sum(1 for origin in origins if origin and int(origin[1]) <= int(number[1]))


def _widened(text: str, found: "Calculation") -> list[int]:
    """A calculation's span, with the name that stands for its left side and the LaTeX brackets that it is cut from."""
    start, end = found.start, found.end
    if text[start] in "=≈" and (name := _NAME_BEFORE.search(text, max(start - 80, 0), start)):
        start = name.start()
    start = len(text[:start].removesuffix("\\left"))
    while text[end : end + 1] == "}" and text.count("{", start, end) > text.count("}", start, end):
        end += 1
    return [start, end]


class Calculations:
    """The written calculations in each passage of a case. `faults` has one for each that is false."""

    def __init__(self, case: Case, oracle: Oracle) -> None:
        texts = passages(case)
        self.passages = [Passage(name, text, [], [], []) for name, text in texts.items()]
        self.faults: list[Fault] = []
        self.coverage = {"characters": sum(map(len, texts.values())), "checked": 0, "calculations": 0}
        if not any(re.search(r"\d", text) for text in texts.values()):
            return
        from proofweave.calculations import read_calculations

        covered: set[tuple[int, int]] = set()
        calculations, unread = read_calculations(list(texts.values()), case.question or "")
        if unread:
            self.coverage["unread"] = unread
        for found in calculations:
            if self._settle(case, found, oracle):
                covered.update((found.step, place) for place in range(found.start, found.end))
                self.coverage["calculations"] += 1
        self.coverage["checked"] = len(covered)

    def _settle(self, case: Case, found: "Calculation", oracle: Oracle) -> bool:
        """Prove a calculation or its negation, and say whether that could be done."""
        passage = self.passages[found.step]
        claim = Vocabulary({"": parse(found.claim)}).lower("", claim=True).formula
        holds = claim is not FALSE
        with oracle.checking(passage.id):
            finding = oracle.satisfiable([signed(claim, not holds)])
        if finding.possible:
            return False
        if finding.proof not in passage.proofs:
            passage.proofs.append(finding.proof)
        written = passage.text[found.start : found.end]
        whole = {"whole": found.plain} if _FRAGMENT.search(written) else {}
        row = {"start": found.start, "end": found.end, "claim": found.claim, "holds": holds}
        passage.calculations.append(row | whole)
        if not holds:
            message = f"`{found.plain if whole else written}` is wrong."
            message += f" The right value is {found.expected}." if found.expected else ""
            detail = {"expected": found.expected, "span": _widened(passage.text, found), "origin": passage.id}
            passage.faults.append(Fault(passage.id, "contradiction", message, _position(case, passage.id), detail))
            self.faults.append(passage.faults[-1])
        return True

    @property
    def warnings(self) -> list[str]:
        unread, characters = self.coverage.get("unread"), self.coverage["characters"]
        left = f"The last {unread:,} of {characters:,} characters were not read" if unread else ""
        return [f"{left} for calculations: the text is past the checker's limits."] if left else []

    def only_calculations(self) -> Fault:
        """Why prose with no formulas is never supported."""
        count = self.coverage["calculations"]
        sums_hold = f"{count} written calculations hold" if count > 1 else "One written calculation holds"
        done = f"{sums_hold}, but the words around are not checked." if count else "Nothing here can be checked."
        at = self.passages[0].id if self.passages else GOAL
        return Fault(at, "unchecked", f"{done} Give formulas, or a model to write them.", _LAST + 1)


def gaps(case: Case, vouched: Collection[str]) -> list[Fault]:
    """Why the formal part, however sound, may not stand for the text."""
    faults, made = list[Fault](), case.formalization
    for number, gap in enumerate(made.untranslated if made else (), 1):
        if gap.asserts and f"untranslated{number}" not in vouched:
            at = gap.at if re.fullmatch(r"s\d+", gap.at) else "goal"
            message = f"This text was not translated, so it is not checked: {gap.text}"
            faults.append(Fault(at, "unchecked", message, _position(case, at), {"origin": gap.at, "text": gap.text}))
    if case.answer is not None and case.goal is None and case.hypothesis is None and not case.is_prose:
        faults.append(Fault("goal", "unchecked", "The answer has no formal `goal`, so it is not checked.", _LAST))
    return faults
