"""`proofweave compose`."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from proofweave.interfaces.commands import options

_MOST_SHOWN = 10


def _render(row: Mapping[str, Any]) -> str:
    from proofweave.records.model import Record
    from proofweave.report.terminal import render
    from proofweave.report.text import excerpt

    record, authors = Record.model_validate(row), dict[str, list[str]]()
    if (composition := record.composition) is None:
        return render(record)
    for step in record.steps:
        if step.model:
            authors.setdefault(step.model, []).append(step.id)
    notes = [f"from {model}: {', '.join(steps)}" for model, steps in authors.items()]
    notes += [
        f"answer of {', '.join(r['models'])}: `{r['goal']}` is {r['status']}" for r in composition.get("answers", ())
    ]
    refused = composition["refused"]
    notes += [f"refused {r['step']} of {r['model']}: `{r['claim'][:80]}`. {r['reason']}" for r in refused[:_MOST_SHOWN]]
    if len(refused) > _MOST_SHOWN:
        notes.append(f"refused {len(refused) - _MOST_SHOWN:,} more, which --json lists")
    text = render(record)
    body = text.rstrip("\n")
    return "\n  ".join([body, *map(excerpt, notes)]) + text[len(body) :]


def command(
    files: options.Files,
    beam: Annotated[int, typer.Option("--beam", metavar="N", help="How many chains may be grown for a goal.")] = 3,
    policy: options.PolicyFile = None,
    data: options.DataFiles = None,
    evidence: options.EvidenceFiles = None,
    allow_assumptions: options.AllowAssumptions = False,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    full: options.Full = False,
    model: options.Models = None,
    judge: options.Judge = None,
    base_url: options.BaseUrl = None,
    samples: Annotated[
        int, typer.Option(metavar="N", help="How many chains each model is asked for.", rich_help_panel="Models")
    ] = 1,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
    requests: options.Requests = None,
    replies: options.Replies = None,
    out: options.Out = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    field_map: options.FieldMap = None,
) -> None:
    """Build one certified chain from several models' chains.

    Exits with 0 if all are supported, 1 if one is not, and 2 if one could not be read or run.
    """
    from proofweave.pipeline.compose import Composer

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
    composer = Composer(
        options.load_policy(policy, data), models, samples, timeout, allow_assumptions, beam, judge=judged_by
    )
    options.run_files(
        files,
        composer,
        render=_render,
        brief=None if full else options.in_brief,
        as_json=as_json,
        out=out,
        jobs=jobs,
        scheduler=scheduler,
        field_map=field_map,
        evidence=evidence,
        inputs=[policy, *options.data_files(data), *(requests or ()), *(replies or ())],
    )
