"""The answers that the page and the terminal both give: what decided a verdict, and what would change it.

Verdict (premises shown; with):
- supported: those in `rests_on`; what is assumed, taken as false, held by default or supposed, and the data
- refuted, or premises in conflict: those in `failure.involves`; the right value, or the values in the data
- defeated, or tied: all that the claim and its rival use; both explanations or arguments
- does not follow, logics conflict, undecided, or a broken bridge: those that the step uses or cites, those that share a
  symbol with its claim, and those that speak only of what these do; the missing facts, the countermodel or the bridge
- a premise is set aside or mistranslated: that premise, and any others that would have to be granted; the reason
"""

from functools import cached_property

from proofweave.cases.model import Case
from proofweave.records.model import Record
from proofweave.report.grounds import Grounds, grounds
from proofweave.report.phrasebook import Phrasebook
from proofweave.report.priorities import Win, wins
from proofweave.report.remedies import Remedy, remedies


class Account:
    """Each part is worked out when it is first asked for."""

    def __init__(self, record: Record, case: Case | None = None) -> None:
        self.words = Phrasebook(record, case)

    @cached_property
    def wins(self) -> list[Win]:
        """The priorities that the verdict turns on."""
        deciding = {one.id for one in self.grounds.premises}
        return [win for win in self.all_wins if win.winner in deciding]

    @cached_property
    def all_wins(self) -> list[Win]:
        return wins(self.words)

    def wins_at(self, name: str) -> list[Win]:
        """Those in which this premise has a part, or that this step was decided by."""
        if not self.all_wins:
            return []
        steps = (step for step in self.words.record.steps if step.id == name)
        pairs = {(row["winner"], row["loser"]) for step in steps for row in step.priorities}
        return [win for win in self.all_wins if name in win[:2] or win[:2] in pairs]

    @cached_property
    def grounds(self) -> Grounds:
        return grounds(self.words, self.all_wins)

    @cached_property
    def remedies(self) -> list[Remedy]:
        return remedies(self.words, self.grounds, self.wins)
