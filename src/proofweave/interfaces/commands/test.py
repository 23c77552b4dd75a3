"""`proofweave test`."""

import sys
from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from proofweave.errors import InputError
from proofweave.interfaces.commands import options


def _lines(result: Mapping[str, Any]) -> list[str]:
    from proofweave.report.text import BAD, OPEN, as_text, paint

    name, lines = as_text(result["id"]), []
    if result.get("changed"):
        change = as_text(f"{result['baseline']} -> {result['verdict']}")
        lines.append(f"{paint('changed', OPEN)} {name}: {change}")
    if result["misses"]:
        lines.append(f"{paint('FAILED', BAD)} {name}: {as_text('; '.join(result['misses']))}")
        lines += [f"    {line}" for line in result["explanation"].split("\n")]
    if result["status"] == "skipped":
        lines.append(f"{paint('skipped', OPEN)} {name}: it has no `expect`")
    return lines


def _summary(rows: int, tally: Counter[str], errors: int, changed: int | None) -> tuple[str, int]:
    """The closing line and the exit status. `changed` counts the verdicts that differ from a baseline, if given."""
    from proofweave.report.text import counted

    counts = [f"{tally[word]:,} {word}" for word in ("passed", "failed", "skipped") if tally[word]]
    if errors:
        counts.append(f"{errors:,} not read or run")
    line = f"{counted(rows, 'case')}: {', '.join(counts)}."
    if changed is not None:
        line += f" The policy changes {counted(changed, 'verdict')}."
    if tally["skipped"] == rows:
        return f"{line} No case has an `expect`, so nothing was tested.", 2
    if errors:
        return line, 2
    return line, 1 if tally["failed"] else 0


def command(
    files: options.Files,
    policy: options.PolicyFile = None,
    data: options.DataFiles = None,
    evidence: options.EvidenceFiles = None,
    baseline: Annotated[
        str | None, typer.Option("--baseline", metavar="FILE", help="An earlier policy: list the verdicts that differ.")
    ] = None,
    allow_assumptions: options.AllowAssumptions = False,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    model: options.Models = None,
    judge: options.Judge = None,
    base_url: options.BaseUrl = None,
    samples: options.Samples = 1,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
    requests: options.Requests = None,
    replies: options.Replies = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    field_map: options.FieldMap = None,
) -> None:
    """Run saved cases against their `expect`.

    Exits with 0 if all pass, 1 if one fails, and 2 if one could not be read or run, or none has an `expect`.
    """
    from proofweave.data.read import parse_names
    from proofweave.interfaces.expectations import Tester
    from proofweave.pipeline.verifier import Verifier
    from proofweave.report.text import show, show_error
    from proofweave.runtime.batch import run_batch

    if baseline is not None and policy is None:
        raise InputError("--baseline needs --policy, the policy to compare it with")
    models, judged_by = options.models_and_judge(
        model,
        judge,
        base_url=base_url,
        cache=cache,
        no_structured_output=no_structured_output,
        requests=requests,
        replies=replies,
        jobs=jobs,
    )
    current, earlier = options.load_policy(policy, data), options.load_policy(baseline)
    if data and current and earlier:
        earlier = earlier.with_data({name: current.data[name] for name in parse_names(data)})
    verifier = Verifier(current, models, samples, timeout, allow_assumptions, judge=judged_by)
    changed = 0
    with run_batch(
        options.read_rows(files, field_map, evidence),
        Tester(verifier, earlier),
        fingerprint=verifier.fingerprint,
        jobs=jobs,
        threads=bool(models or judged_by),
        scheduler=scheduler,
        row_limit=options.row_limit(verifier.budget * (1 if baseline is None else 2)),
    ) as batch:
        for result in batch:
            record = result.record
            if record.get("changed"):
                changed += 1
            if as_json:
                print(result.line, flush=True)
            elif result.error is not None:
                show_error(result.error)
            elif lines := _lines(record):
                show("\n".join(lines))
    done = batch.summary
    summary, status = _summary(done.rows, done.statuses, done.errors, None if baseline is None else changed)
    show(f"{summary} Exit status {status}.", sys.stderr)
    raise typer.Exit(status)
