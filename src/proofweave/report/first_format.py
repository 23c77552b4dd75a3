"""Lays out a record of format 1 as one of today's, for a page that shows it unmigrated. Nothing is checked."""

from collections.abc import Mapping
from typing import Any


def in_current_layout(record: Mapping[str, Any]) -> Mapping[str, Any]:
    """Only the certificates differ. An obligation stays the digest that it was."""
    tables = {key: record[key] for key in ("steps", "bridges") if isinstance(record.get(key), list)}
    return {**record, **{key: [*map(_row, rows)] for key, rows in tables.items()}}


def _row(row: Any) -> Any:
    if not isinstance(row, Mapping) or not isinstance(certificate := row.get("certificate"), Mapping):
        return row
    if "obligations" in certificate:
        return {**row, "certificate": {"steps": [row.get("source"), row.get("target")]}}
    answers = certificate["answers"] if isinstance(certificate.get("answers"), list) else []
    proofs = [{**answer, "certificate": answer.get("proof")} for answer in answers if isinstance(answer, Mapping)]
    return {**row, "certificate": {**certificate, "proofs": proofs}}
