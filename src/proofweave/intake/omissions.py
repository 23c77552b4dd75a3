"""What the statements leave out of the text: sentences of the answer, and exceptions in the evidence."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from proofweave import faithfulness
from proofweave.cases.model import Case, Premise
from proofweave.intake.saved import LAST
from proofweave.kernel.core.statements import GOAL
from proofweave.kernel.core.status import Fault
from proofweave.syntax.tree import Statement

if TYPE_CHECKING:
    from proofweave.faithfulness.coverage import Covered


class Omissions:
    """`sentences` are the answer's, and `uncovered` has a fault for each that asserts more than the statements.

    `caveats` has a fault for each premise that a sentence with no premise of its own qualifies.
    """

    def __init__(self) -> None:
        self.sentences: list[Covered] = []
        self.uncovered: list[Fault] = []
        self.caveats: dict[str, Fault] = {}

    def find(
        self,
        case: Case,
        statements: Mapping[str, Statement],
        usable: Sequence[Premise],
        evidence: "faithfulness.Evidence",
        tick: Callable[[], object],
    ) -> "Omissions":
        quotes = {one.id: one.quote for one in usable if one.quote}
        if case.answer is not None and GOAL in statements:
            claims = {at: statements[at] for at in (GOAL, *(step.id for step in case.steps))}
            premises = {one.id: statements[one.id] for one in usable}
            self.sentences = faithfulness.cover(case.answer, claims, premises, quotes, evidence, tick)
        for sentence in self.sentences:
            if sentence.gap:
                message = f'The answer says "{sentence.gap}", which neither a step nor the goal covers.'
                detail = {"origin": "answer", "text": sentence.text}
                self.uncovered.append(Fault(GOAL, "unchecked", message, LAST, detail))
        for at, text, effect in faithfulness.caveats(evidence, statements, quotes) if quotes else ():
            message = f"No premise covers this sentence, and it {effect} {at}: {text}"
            self.caveats.setdefault(at, Fault(at, "unchecked", message, LAST, {"origin": "evidence", "text": text}))
        return self
