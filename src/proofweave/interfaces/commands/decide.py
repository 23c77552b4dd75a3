"""`proofweave decide`."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from proofweave.errors import InputError
from proofweave.interfaces.commands import options

_METHODS = "auto, solver, cgd-pd, cgd-pd-cautious, single, self-consistency, gate3 or cgr3."


def _headline(row: Mapping[str, Any]) -> str:
    from proofweave.records.decision import Decision
    from proofweave.report.text import BOLD, OPEN, as_text, counted, excerpt, paint

    decision = Decision.model_validate(row)
    name = as_text(decision.id)
    if decision.label is None:
        return f"{name}: {paint('no answer', OPEN)}. {excerpt(decision.cause)}"
    if decision.how == "judged":
        how = f"judged by {decision.model}, not proved: {decision.branch}, {counted(decision.calls, 'call')}"
    else:
        how = f"proved{' of a translation' if decision.branch == 'formalized' else ''}, assurance {decision.assurance}"
    return f"{name}: {paint(decision.label, BOLD)} ({as_text(how)})"


def _render(row: Mapping[str, Any]) -> str:
    from proofweave.records.decision import Decision
    from proofweave.records.model import Record
    from proofweave.report.text import excerpt

    decision, notes = Decision.model_validate(row), dict[str, str | None]()
    if decision.how == "proved":
        record = Record.model_validate(decision.record)
        notes["translated as"] = record.case["goal"] if decision.calls else None
        if decision.label != "Unknown":
            notes |= {key.replace("_", " "): ", ".join(names) for key, names in record.rests_on}
        notes |= {f"{side} where": found for side, found in (decision.scenarios or {}).items()}
        notes["warning"] = " ".join(record.warnings)
    elif decision.how == "judged":
        notes["no proof"] = decision.cause
        notes["missing"] = "; ".join(filter(None, (gap["missing_premise"] for gap in decision.gaps)))
    return "\n  ".join([_headline(row), *(f"{title}: {excerpt(text)}" for title, text in notes.items() if text)])


def command(
    files: options.Files,
    method: Annotated[str, typer.Option("--method", metavar="NAME", help=_METHODS)] = "auto",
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
        str | None,
        typer.Option(metavar="N", help="For self-consistency: a number, or `matched`.", rich_help_panel="Models"),
    ] = None,
    unknown_penalty: Annotated[
        float, typer.Option(metavar="X", help="0 drops the warning against idle Unknowns.", rich_help_panel="Models")
    ] = 0.5,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
    requests: options.Requests = None,
    replies: options.Replies = None,
    out: options.Out = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    field_map: options.FieldMap = None,
) -> None:
    """Answer True, False or Unknown, and say whether that was proved or judged.

    Exits with 0, or with 2 if a case could not be read or run.
    """
    from proofweave.pipeline.decide import Decider

    if model and len(model) > 1:
        raise InputError("decide takes one --model")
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
    votes: Any = int(samples) if samples and samples.isdecimal() and len(samples) < 10 else samples
    decider = Decider(
        options.load_policy(policy, data),
        models,
        1,
        timeout,
        allow_assumptions,
        method,
        votes,
        unknown_penalty,
        judge=judged_by,
    )
    options.run_files(
        files,
        decider,
        render=_render,
        brief=None if full else _headline,
        as_json=as_json,
        out=out,
        jobs=jobs,
        scheduler=scheduler,
        field_map=field_map,
        evidence=evidence,
        inputs=[policy, *options.data_files(data), *(requests or ()), *(replies or ())],
    )
