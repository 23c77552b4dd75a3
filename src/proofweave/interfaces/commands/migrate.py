"""`proofweave migrate`."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from proofweave.errors import InputError
from proofweave.interfaces.commands import auditing, options

if TYPE_CHECKING:
    from proofweave.pipeline.replay import Audit
    from proofweave.records.model import Recheck


def _stopped(row: Mapping[str, Any]) -> int:
    """How many of a record, or of those inside a decision, were stopped before they had a verdict."""
    return sum(
        bool(one.get("stopped")) for one in (row, row.get("record"), row.get("negation")) if isinstance(one, dict)
    )


def _migrated(files: list[str], audit: "Audit", tally: auditing.Tally) -> Iterator[Mapping[str, Any]]:
    """A row for each row that was read. One that needs no migration, or can have none, stays as it is."""
    from proofweave.cases.read import read_records
    from proofweave.pipeline.replay import is_outdated, recheck_record, replay

    current: list[Mapping[str, Any]] = []

    def migrate(record: Mapping[str, Any]) -> "Recheck":
        if not is_outdated(record):
            return recheck_record(record, audit)
        result, migrated = replay(record, audit)
        if _stopped(migrated) <= _stopped(record):
            current.append(migrated)
        else:
            result = result.model_copy(update={"notes": ["it could not be migrated, and is saved as it was"]})
        return result

    for row in (row for file in files for row in read_records(file)):
        result = tally.replayed(row, migrate)
        yield current.pop() if current else result if row.record is None else row.record


def command(
    files: auditing.Records,
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to save them. It must not exist yet.")],
    rerun: auditing.Rerun = False,
    as_json: options.Json = False,
    timeout: auditing.Seconds = 60,
) -> None:
    """Save records of an earlier format in the current one.

    A verdict that was wrong is reported, and saved as it should be. Exits as `recheck` does.
    """
    from proofweave.cases.formats import is_zst
    from proofweave.cases.zstd import open_writing
    from proofweave.pipeline.replay import Audit
    from proofweave.report.text import as_text

    audit, tally = Audit(rerun, timeout), auditing.Tally(as_json=as_json, rerun=rerun)
    if str(out) == "-":
        raise InputError("--out: name a file. Standard output shows how each record stands")
    if out.exists():
        raise InputError(f"--out: {out} exists already. Name a new file")
    if not out.parent.is_dir():
        raise InputError(f"--out: the folder {out.parent} does not exist")
    unfinished = out.with_name(f".{out.name}.proofweave-new")
    try:
        with open_writing(unfinished, compressed=is_zst(out)) as file:
            file.writelines(f"{json.dumps(row)}\n".encode() for row in _migrated(files, audit, tally))
        if tally.read:
            unfinished.replace(out)
    finally:
        unfinished.unlink(missing_ok=True)
    raise typer.Exit(tally.close(files, f"Wrote {as_text(out)}." if tally.read else "Nothing was written."))
