"""`proofweave recheck`."""

from typing import Annotated, cast

import typer

from proofweave.interfaces.commands import auditing, options


def command(
    files: auditing.Records,
    rerun: auditing.Rerun = False,
    as_json: options.Json = False,
    timeout: auditing.Seconds = 60,
    policy: Annotated[
        str | None, typer.Option("--policy", metavar="FILE", help="A record made under any other does not stand.")
    ] = None,
    data: options.DataFiles = None,
    min_assurance: Annotated[
        str | None,
        typer.Option(
            "--min-assurance", metavar="A", help="kernel, lean, solver or judged. A weaker one does not stand."
        ),
    ] = None,
) -> None:
    """Replay saved records, with no solver and no model.

    Exits with 0 if every verdict stands, 1 if one does not, and 2 if one could not be read.
    """
    from proofweave.cases.model import Assurance
    from proofweave.cases.read import read_records
    from proofweave.pipeline.replay import Audit, recheck_record

    audit = Audit(rerun, timeout, options.load_policy(policy, data), cast(Assurance | None, min_assurance))
    tally = auditing.Tally(as_json=as_json, rerun=rerun)
    for row in (row for file in files for row in read_records(file)):
        tally.replayed(row, lambda record: recheck_record(record, audit))
    raise typer.Exit(tally.close(files))
