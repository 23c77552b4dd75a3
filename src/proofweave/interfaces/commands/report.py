"""`proofweave report`."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from proofweave.errors import InputError, ProofweaveError

if TYPE_CHECKING:
    from proofweave.records.model import Recheck


class Format(StrEnum):
    HTML = "html"
    DOT = "dot"
    MERMAID = "mermaid"


_SUFFIXES = {".dot": Format.DOT, ".gv": Format.DOT, ".mmd": Format.MERMAID, ".mermaid": Format.MERMAID}


@dataclass
class _Audit:
    """Reads and rechecks the records, and keeps count."""

    rerun: bool
    timeout: float
    tally: Counter[str] = field(default_factory=Counter)

    def records(self, files: list[str], ids: list[str]) -> Iterator[Mapping[str, Any]]:
        """A row that is no record becomes an error row. If all are such, there is nothing to report."""
        from proofweave.cases.read import read_records
        from proofweave.report.text import show_error

        missing = dict.fromkeys(ids)
        for row in (row for file in files for row in read_records(file)):
            if row.record is None or not row.record.keys() & {"status", "label", "error"}:
                error = row.error or f"{row.file}, line {row.line}: this is not a record"
                show_error(error)
                self.tally["unread"] += 1
                if not ids:
                    yield {"id": row.id, "error": error}
            elif not ids or row.id in ids:
                missing.pop(row.id, None)
                self.tally["read"] += 1
                self.tally["errors"] += "error" in row.record and "status" not in row.record
                yield row.record
        if missing:
            raise InputError(f"no record has the id `{next(iter(missing))}`")
        if not self.tally["read"]:
            raise InputError("there is no record to report. Save some with: proofweave verify CASES --out RECORDS")

    def replay(self, record: Mapping[str, Any]) -> tuple["Recheck", Mapping[str, Any]]:
        from proofweave.pipeline.replay import Audit, replay
        from proofweave.records.model import Recheck

        try:
            check, derived = replay(record, Audit(self.rerun, self.timeout))
            # A recheck does not compare messages and readings, so the page gets the replay's own.
            record = derived if check.stands else record
        except Exception as error:  # a record may hold anything, and the others must still be shown
            cause = error if isinstance(error, ProofweaveError) else f"{type(error).__name__}: {error}"
            problem = f"it could not be replayed: {cause}".encode(errors="replace").decode()
            check = Recheck(id="", stands=False, status=None, problems=[problem], not_replayed=[])
        self.tally["standing" if check.stands else "fallen"] += 1
        return check, record


def _refuse_target(out: Path, files: list[str]) -> None:
    if out.is_dir():
        raise InputError(f"--out: {out} is a folder; name a file in it")
    if not out.parent.is_dir():
        raise InputError(f"--out: the folder {out.parent} does not exist")
    if out.exists() and any(Path(file).exists() and out.samefile(file) for file in files):
        raise InputError(f"--out: {out} holds the records, and would be overwritten")


def command(
    files: Annotated[
        list[str], typer.Argument(metavar="RECORDS...", help="Records saved by --out or --json; - is standard input.")
    ],
    out: Annotated[
        str | None,
        typer.Option(
            "--out",
            metavar="FILE",
            help="Where to write; - is standard output. By default report.html, or standard output for a graph.",
        ),
    ] = None,
    format: Annotated[
        Format | None, typer.Option("--format", help="By default, told by the ending of --out: .dot, .mmd or .html.")
    ] = None,
    ids: Annotated[
        list[str] | None, typer.Option("--id", metavar="ID", help="Only the record with this id. It may be repeated.")
    ] = None,
    no_recheck: Annotated[
        bool, typer.Option("--no-recheck", help="Do not replay the records. The report then says so.")
    ] = False,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Run the solvers and Lean again, for what only they vouched for.")
    ] = False,
    timeout: Annotated[float, typer.Option("--timeout", metavar="SECONDS", help="The time to recheck a record.")] = 60,
) -> None:
    """Show saved records as one self-contained page, or their proof graphs as DOT or Mermaid.

    Each record is rechecked first. Exits with 1 if a verdict does not stand, and 2 if a row could not be read.
    """
    from proofweave.pipeline.verifier import check_timeout
    from proofweave.report.export import render_dot, render_mermaid
    from proofweave.report.html import render_html
    from proofweave.report.text import as_text, counted, show

    if rerun and no_recheck:
        raise InputError("--rerun is part of the recheck, so it cannot go with --no-recheck")
    if format is None and Path(out or "").suffix.lower() in (
        ".pdf",
        ".png",
        ".svg",
        ".docx",
        ".csv",
        ".json",
        ".jsonl",
    ):
        raise InputError(f"{out}: a report is HTML, DOT or Mermaid. For a PDF, print the page from a browser")
    format = format or _SUFFIXES.get(Path(out or "").suffix.lower(), Format.HTML)
    out = out or ("report.html" if format is Format.HTML else "-")
    if out != "-":
        _refuse_target(Path(out), files)
    audit = _Audit(rerun, check_timeout(timeout))
    render = {Format.HTML: render_html, Format.DOT: render_dot, Format.MERMAID: render_mermaid}[format]
    written = render(audit.records(files, ids or []), replay=None if no_recheck else audit.replay).encode()
    if out == "-":
        sys.stdout.buffer.write(written)
        sys.stdout.flush()
    else:
        Path(out).write_bytes(written)
    tally = audit.tally
    words = {
        "standing": "replayed to the same verdict",
        "fallen": "failing the recheck",
        "errors": "with no verdict",
        "unread": "not read",
    }
    found = ["not rechecked"] * no_recheck + [f"{tally[key]:,} {word}" for key, word in words.items() if tally[key]]
    summary = ", ".join([counted(tally["read"] + tally["unread"], "record"), *found])
    show(f"Wrote {'the report' if out == '-' else as_text(out)}: {summary}.", sys.stderr)
    raise typer.Exit(2 if tally["unread"] else 1 if tally["fallen"] else 0)
