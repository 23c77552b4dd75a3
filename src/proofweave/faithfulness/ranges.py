"""The ends of a range against the text: `1..9` is "from 1 to 9", "below 10" and "the first 9"."""

from fractions import Fraction

from proofweave.faithfulness.formula import COMPLEMENT, bare_value
from proofweave.faithfulness.passage import Passage
from proofweave.syntax.tree import Node
from proofweave.text.numbers import Mention

_NEAR = 3  # tokens between a negation and the bound that it turns round


def is_denied(mention: Mention, passage: Passage) -> bool:
    """Whether its bound is put as a denial, as in "no more than 10"."""
    cue = passage.bounds.get(mention)
    return bool(cue and cue.firm and any(0 < cue.start - negation.at <= _NEAR for negation in passage.negations))


def end_for(span: Node, mention: Mention, passage: Passage, *, upper: bool) -> Fraction | None:
    """What that end of the range is, if the mention gives it. It is None if the mention bounds the other end."""
    cue = passage.bounds.get(mention)
    if passage.key(mention.start - 1) == "first" and (start := bare_value(span.args[0])) is not None:
        return start + mention.value - 1 if upper else None
    if cue is None or not cue.firm:
        return mention.value
    op = COMPLEMENT[cue.op] if is_denied(mention, passage) else cue.op
    ends = {"<": mention.value - 1, "<=": mention.value} if upper else {">": mention.value + 1, ">=": mention.value}
    return ends.get(op)
