"""`proofweave eval`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from proofweave.errors import InputError, require_extra
from proofweave.interfaces.commands import options

if TYPE_CHECKING:
    from proofweave.evaluate.running import Measurement


class Only(StrEnum):
    faulty = "faulty"
    sound = "sound"


class Split(StrEnum):
    validation = "validation"
    test = "test"


def _cases(name: str, help: str, **more: Any) -> Any:
    return typer.Option(name, help=help, rich_help_panel="Cases", show_default=False, **more)


def command(
    dataset: Annotated[
        str,
        typer.Argument(
            help="A public data set such as folio; jsonl for your own file; synthetic; scaling; or systems, a list."
        ),
    ],
    data: Annotated[Path | None, _cases("--data", "The data set's folder or file.")] = None,
    count: Annotated[int | None, _cases("--count", "How many cases to generate, or to sample.", min=1)] = None,
    seed: Annotated[int, _cases("--seed", "The seed of the generator, the sample and the bootstrap.", min=0)] = 0,
    only: Annotated[Only | None, _cases("--only", "Only faulty cases, or only sound ones.")] = None,
    split: Annotated[Split | None, _cases("--split", "Only this split.")] = None,
    fault: Annotated[str | None, _cases("--fault", "Plant this fault in every synthetic case.")] = None,
    system: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A system or a group; by default `full`. Repeat it to compare with the first."
        ),
    ] = None,
    misses: Annotated[int, typer.Option(metavar="N", min=0, help="List the first N rows that a system missed.")] = 0,
    plots: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save plots here.")] = None,
    as_json: options.Json = False,
    policy: options.PolicyFile = None,
    allow_assumptions: options.AllowAssumptions = False,
    timeout: options.Timeout = None,
    model: options.Models = None,
    judge: options.Judge = None,
    base_url: options.BaseUrl = None,
    samples: options.Samples = 1,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
    requests: options.Requests = None,
    replies: options.Replies = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER", help="Save each system's records here, and resume from them.", rich_help_panel="Batches"
        ),
    ] = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Measure systems on labelled cases.

    Exits with 0, or with 2 if a case could not be run. Such a case counts as wrong.
    """
    from proofweave.evaluate import systems, tables
    from proofweave.evaluate.running import Batching, check_fit, measure
    from proofweave.evaluate.selection import Selection
    from proofweave.pipeline.verifier import Verifier
    from proofweave.report.text import counted, show, show_error

    if dataset == "systems":
        groups = (f"The group {name}: {', '.join(members)}" for name, members in systems.GROUPS.items())
        show("\n".join([*(f"{name}: {systems.description(name)}" for name in systems.names()), "", *groups]))
        return
    require_extra("eval", "sklearn", "scipy")
    if plots:
        require_extra("eval", "matplotlib")
        plots.mkdir(parents=True, exist_ok=True)
    if dataset == "scaling":
        if any((data, only, split, fault, system, misses, policy, model, judge, out, scheduler, jobs != 1)):
            raise InputError("`scaling` takes only --count, --seed, --timeout, --plots and --json")
        _scaling(count, seed, timeout, plots, as_json)
        return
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
    verifier = Verifier(options.load_policy(policy), models, samples, timeout, allow_assumptions, judge=judged_by)
    chosen = [systems.build(name, verifier) for name in systems.expand(system or ["full"])]
    side: Any = only and only.value
    part: Any = split and split.value
    examples = Selection(count=count, seed=seed, only=side, split=part, fault=fault).examples(dataset, data)
    if first := next(iter(examples()), None):
        for one in chosen:
            check_fit(one, first)
    inputs = [file for file in (data, policy, *(requests or ()), *(replies or ())) if file]
    batching = Batching(jobs, scheduler, out, inputs, options.row_limit)
    found = {one.name: measure(one, examples(), batching, misses=misses, paired=len(chosen) > 1) for one in chosen}
    reports = [{"dataset": dataset, **report} for report in _compared(found, seed)]
    three_way = found[chosen[0].name].three_way
    if as_json:
        print(*map(json.dumps, reports), sep="\n", flush=True)
    else:
        show("\n\n".join(tables.render(reports, three_way=three_way)))
    if plots:
        _plot(dataset, {systems.caption(report["system"]): report for report in reports}, plots, three_way)
    failed = [report for report in reports if report["errors"]]
    for report in failed:
        show_error(f"{report['system']}: {counted(report['errors'], 'case')} not run. {report['first_error']}")
    raise typer.Exit(2 if failed else 0)


def _compared(found: "dict[str, Measurement]", seed: int) -> list[dict[str, Any]]:
    """Each system's report. All but the first get a `comparison` with the first."""
    from proofweave.evaluate.significance import compare

    baseline, first = next(iter(found.items()))
    rows = {name: one.rows for name, one in found.items()}
    for name, difference in compare(rows, baseline, three_way=first.three_way, seed=seed).items():
        found[name].report["comparison"] = {"baseline": baseline, **difference}
    return [one.report for one in found.values()]


def _plot(dataset: str, reports: dict[str, dict[str, Any]], folder: Path, three_way: bool) -> None:
    from proofweave.evaluate import plots

    plots.plot_confusion(reports, folder / "confusion.png", title=dataset)
    metrics = ("accuracy", "unknown_rate" if three_way else "f1", "coverage", "false_accept_rate")
    plots.plot_ablations(reports, folder / "systems.png", metrics=metrics, title=dataset)


def _scaling(count: int | None, seed: int, timeout: float | None, folder: Path | None, as_json: bool) -> None:
    from proofweave.evaluate import scaling, tables
    from proofweave.report.text import show

    rows = []
    for row in scaling.experiment(count or scaling.GRAPHS, seed, timeout):
        rows.append(row)
        if as_json:
            print(json.dumps(row), flush=True)
    if not as_json:
        head = [key.replace("_", " ") for key in rows[0]]
        show(tables.table("scaling (synthetic), means for one proof graph", head, (list(row.values()) for row in rows)))
    if folder:
        scaling.plot(rows, folder)
