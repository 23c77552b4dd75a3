"""How much text and formula is compared at once. Past a limit nothing is compared, and so nothing is faithful."""

from itertools import islice

from proofweave.faithfulness.formula import MAX_NODES
from proofweave.faithfulness.parts import parts_of
from proofweave.faithfulness.passage import Passage
from proofweave.syntax.tree import Statement

MAX_QUOTE = 4_000
MAX_CONTEXT = 1_500
MAX_TEXT = 20_000


def excess(statement: Statement, passage: Passage) -> str:
    """What there is too much of to compare, or an empty string."""
    if next(islice(statement.walk(), MAX_NODES, None), None):
        return f"The formula has over {MAX_NODES:,} symbols, too many to compare with its text. Split it."
    for what, count, limit in (
        ("atoms and comparisons in the formula", sum(len(part.literals) for part in parts_of(statement)), 100),
        ("numbers in the text", len(passage.all_mentions), 200),
        ("negations in the text", len(passage.negations), 40),
        ("conditions in the text", len(passage.zones), 40),
    ):
        if count > limit:
            return f"There are over {limit} {what}, too many to compare. Split the formula and its text."
    return ""
