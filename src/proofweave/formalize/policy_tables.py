"""Takes a table that a model has copied from a document as data, once code has found each row there."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from proofweave.formalize.replies import TableReply
from proofweave.formalize.sentences import Span
from proofweave.text.numbers import numbers_of

_BETWEEN = r"[\s|*_\\]"
_AMOUNT = re.compile(r"([-−]?[$€£¥₹]? ?)\d[\d,.]*( ?[^\d]{0,12})")


class Table(NamedTuple):
    """`spans` are the places of the header and the rows."""

    rows: list[dict[str, Any]]
    spans: list[Span]


def read_table(reply: TableReply, text: str) -> Table:
    """Raises `ValueError` unless each row is a whole line of `text`, in order."""
    if not (reply.name.isidentifier() and all(map(str.isidentifier, reply.fields))):
        raise ValueError("its name and its fields may hold only letters, digits and _")
    if not reply.rows or any(len(row) != len(set(reply.fields)) for row in reply.rows):
        raise ValueError("each row needs one cell for each field")
    spans = [header] if (header := _line(reply.header, text, 0)) else []
    for row in reply.rows:
        if not (span := _line(row, text, spans[-1][1] if spans else 0)):
            raise ValueError(f"the row `{' | '.join(row)}` does not stand there in the text. Copy it exactly")
        spans.append(span)
    columns = [_values(cells) for cells in zip(*reply.rows, strict=True)]
    rows = (zip(reply.fields, values, strict=True) for values in zip(*columns, strict=True))
    return Table([{field: value for field, value in row if value != ""} for row in rows], spans)


def _line(cells: Sequence[str], text: str, start: int) -> Span | None:
    words = [re.escape(word) for cell in cells for word in cell.split()]
    pattern = re.compile(rf"^[ \t|*_]*({f'{_BETWEEN}+'.join(words)})[ \t|*_]*$", re.MULTILINE)
    found = pattern.search(text, start) if words else None
    return found.span() if found else None


def _values(cells: Sequence[str]) -> Sequence[object]:
    """A column's cells: numbers if each is one amount with the same currency and unit, and otherwise texts."""
    texts = [" ".join(cell.split()) for cell in cells]
    forms = {
        found and (found[1].lstrip("-−"), found[2]) for text in texts if text for found in [_AMOUNT.fullmatch(text)]
    }
    amounts = {text: numbers_of(text) for text in texts if text}
    if len(forms) > 1 or None in forms or any(len(found) != 1 for found in amounts.values()):
        return texts
    exact = {text: Decimal(found[0].numerator) / found[0].denominator for text, found in amounts.items()}
    return [exact.get(text, "") for text in texts]
