"""The decoding rules. Each returns a label for the hypothesis, and the name of the branch that gave it.

Branch (when; label; calls):
- `consistent`: the sides are True and False; that of H; 2
- `consistent-after-fix`: they are, after the fixer; that of H; 3 or 4
- `projected`: only H is decided; that of H; 3 or 4
- `projected-from-negation`: only its negation is decided; the opposite of that; 3 or 4
- `probes-decided`: both stay Unknown, and one of two YES/NO entailment probes says YES; True for H, False for its
  negation; 6
- `probes-neither`, `probes-both`: neither probe says YES, or both do; Unknown; 6
- `adjudicated`: both sides are True, or both False; the adjudicator's; 3 to 5

The adjudicator may answer Unknown, as the prompt in the paper's appendix allows; the paper's text has only True and
False.

The paper only sketches `gate3` and `cgr3`, so their rules here are our reading.

Method (rule; branches; calls):
- `single`: classify H; `single`; 1
- `self-consistency`: the commonest label of samples at temperature 0.7; a tie is Unknown; `majority`, `tie`; `samples`
- `gate3`: classify H, its negation and its double negation; True or False needs two of them, and none against;
  `gate-open`, `gate-closed`; 3
- `cgr3`: classify H and its negation, and always adjudicate; `adjudicated`; 3

With `--samples matched`, CGD-PD runs first, and self-consistency draws as many samples as that took calls. Those first
calls are logged with stages that start `budget:`, and are not counted in `calls`. With a cache they are shared with a
`cgd-pd` run.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from proofweave.decoding.questions import Label, Questions, Side
from proofweave.models import side_by_side
from proofweave.models.asking import SAMPLING_TEMPERATURE

NEGATION: dict[Label, Label] = {"True": "False", "False": "True", "Unknown": "Unknown"}

Outcome = tuple[Label, str]
T = TypeVar("T")


def _ask_both_sides(question: Callable[[Side], T]) -> list[T]:
    return side_by_side([partial(question, "H"), partial(question, "NOT H")])


def cgd_pd(questions: Questions, *, cautious: bool = False) -> Outcome:
    """Algorithm 1 of the CGD-PD paper, whose line numbers the comments give.

    It classifies the hypothesis H and NOT H, and repairs the two labels until they agree. With `cautious`, a label
    that only one side gave must also pass an entailment probe.
    """
    direct, negated = _ask_both_sides(questions.classify)  # 1-2
    if _agree(direct, negated):  # 3-5
        return direct, "consistent"

    def fixed(side: Side) -> Label:
        label = direct if side == "H" else negated
        return questions.fix_unknown(side) if label == "Unknown" else label

    direct, negated = _ask_both_sides(fixed)  # 6-11
    if _agree(direct, negated):  # 12-14
        return direct, "consistent-after-fix"
    if direct == negated == "Unknown":  # 20-30
        return _probe(questions)
    if "Unknown" in (direct, negated):  # 15-19
        label, branch = _project(direct, negated)
        return _confirm(questions, label) if cautious else (label, branch)
    return questions.adjudicate(direct, negated), "adjudicated"  # 31


def _agree(direct: Label, negated: Label) -> bool:
    """Whether one of H and NOT H is True and the other False."""
    return direct != "Unknown" and negated == NEGATION[direct]


def _project(direct: Label, negated: Label) -> Outcome:
    """The label of H, from the one side that is not Unknown."""
    if negated == "Unknown":
        return direct, "projected"
    return NEGATION[negated], "projected-from-negation"


def _confirm(questions: Questions, label: Label) -> Outcome:
    """Keep a projected label only if the model also says that the premises entail that side."""
    if questions.entails("H" if label == "True" else "NOT H"):
        return label, "projection-confirmed"
    return "Unknown", "projection-rejected"


def _probe(questions: Questions) -> Outcome:
    """Ask yes or no whether each side is entailed. Exactly one yes decides."""
    follows, negation_follows = _ask_both_sides(questions.entails)
    if follows != negation_follows:
        return "True" if follows else "False", "probes-decided"
    return "Unknown", "probes-both" if follows else "probes-neither"


def single(questions: Questions) -> Outcome:
    """The baseline: classify the hypothesis once."""
    return questions.classify("H"), "single"


def self_consistency(questions: Questions, samples: int) -> Outcome:
    """The commonest label of independent samples. A tie for first place is Unknown."""
    draw = partial(questions.classify, "H", temperature=SAMPLING_TEMPERATURE)
    votes = Counter(side_by_side(partial(draw, sample=sample) for sample in range(samples)))
    (label, most), *others = votes.most_common()
    return ("Unknown", "tie") if others and others[0][1] == most else (label, "majority")


def gate3(questions: Questions) -> Outcome:
    """Classify H, NOT H and NOT NOT H. True or False stands if two of the three imply it and none opposes it."""
    sides: tuple[Side, ...] = ("H", "NOT H", "NOT NOT H")
    direct, negated, twice = side_by_side(partial(questions.classify, side) for side in sides)
    decisive = [label for label in (direct, NEGATION[negated], twice) if label != "Unknown"]
    if len(decisive) >= 2 and len(set(decisive)) == 1:
        return decisive[0], "gate-open"
    return "Unknown", "gate-closed"


def cgr3(questions: Questions) -> Outcome:
    """Classify H and NOT H, then have the model adjudicate, even if the two labels agree."""
    direct, negated = _ask_both_sides(questions.classify)
    return questions.adjudicate(direct, negated), "adjudicated"
