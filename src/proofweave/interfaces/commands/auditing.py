"""What `recheck` and `migrate` share: replaying each row of some files, and reporting how they stand."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from proofweave.errors import ProofweaveError

if TYPE_CHECKING:
    from proofweave.cases.read import SavedRow
    from proofweave.records.model import Recheck

Row = dict[str, Any]
Records = Annotated[
    list[str], typer.Argument(metavar="FILE", help="Records saved by --out or --json; - is standard input.")
]
Rerun = Annotated[bool, typer.Option("--rerun", help="Run the solvers and Lean again, for what only they vouched for.")]
Seconds = Annotated[float, typer.Option("--timeout", metavar="SECONDS", help="The time for one record.")]


class Tally:
    """Shows the result of each row as it comes, and counts them."""

    def __init__(self, *, as_json: bool, rerun: bool) -> None:
        self._as_json, self._rerun = as_json, rerun
        self._counts = Counter[str]()
        self._in_part = 0

    @property
    def read(self) -> int:
        """How many of the rows were records."""
        return self._counts["standing"] + self._counts["not standing"]

    def replayed(self, row: "SavedRow", replay: Callable[[Mapping[str, Any]], "Recheck"]) -> Row:
        """The row's result, or an error row if it is no record."""
        result = _result(row, replay)
        self._counts["not read" if "error" in result else "standing" if result["stands"] else "not standing"] += 1
        if result.get("stands") and result["not_replayed"]:
            self._in_part += 1
        self._show(result)
        return result

    def _show(self, result: Row) -> None:
        from proofweave.report.text import show, show_error

        if self._as_json:
            print(json.dumps(result), flush=True)
        elif "error" in result:
            show_error(result["error"])
        else:
            show("\n  ".join(_lines(result)))

    def close(self, files: list[str], ending: str = "") -> int:
        """Show the summary, and give the exit status."""
        from proofweave.report.text import counted, show, show_error

        counts = self._counts
        if counts["not read"] and any(file.lower().endswith((".yaml", ".yml", ".csv")) for file in files):
            show_error(
                "this reads records, not cases or tables. Save some: proofweave verify CASES --out records.jsonl"
                " (the records of a table FILE.csv are in FILE.csv.jsonl)"
            )
        status = 2 if counts["not read"] else 1 if counts["not standing"] else 0
        kinds = ["standing", *(kind for kind in ("not standing", "not read") if counts[kind])]
        sentences = [f"{counted(counts.total(), 'record')}: {', '.join(f'{counts[kind]:,} {kind}' for kind in kinds)}."]
        if self._in_part:
            sentences.append(f"Parts of {self._in_part:,} were not replayed.")
        if self._in_part and not self._rerun:
            sentences.append("--rerun asks the solvers and Lean again.")
        show(" ".join(filter(None, [*sentences, ending, f"Exit status {status}."])), sys.stderr)
        return status


def _result(row: "SavedRow", replay: Callable[[Mapping[str, Any]], "Recheck"]) -> Row:
    if row.record is None:
        return {"id": row.id, "error": row.error}
    try:
        return replay(row.record).model_dump()
    except ProofweaveError as error:
        cause = str(error)
    except Exception as error:  # a record may hold anything, and the other rows must still run
        cause = f"it could not be replayed: {type(error).__name__}: {error}"
    return {"id": row.id, "error": f"{row.file}, line {row.line}: {cause}"}


def _lines(result: Row) -> Iterator[str]:
    from proofweave.report.terminal import in_colour
    from proofweave.report.text import BAD, as_text, paint
    from proofweave.report.wording import STATUSES

    name = as_text(result["id"])
    if result["stands"]:
        assurance = f", at assurance {result['assurance']}" if result["assurance"] else ""
        status = in_colour(result["status"]) if result["status"] in STATUSES else as_text(result["status"])
        yield f"{name}: {status} again, so the record stands{assurance}"
    else:
        yield f"{name}: {paint('does not stand', BAD)}"
    yield from map(as_text, result["problems"])
    yield from (as_text(f"not replayed: {word}") for word in result["not_replayed"])
    yield from (as_text(f"note: {note}") for note in result["notes"])
