"""The options that several commands share, and the loop that runs a job over files.

A command gives each option its default: `None`, but 1 for `Samples` and `Jobs`, and `False` for a flag.
"""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from proofweave.errors import InputError

if TYPE_CHECKING:
    from proofweave.cases.model import Policy
    from proofweave.cases.read import Row
    from proofweave.models import ModelSpec
    from proofweave.pipeline.judging import Choice
    from proofweave.pipeline.verifier import Verifier

Render = Callable[[Mapping[str, Any]], str]

IN_FULL = 10  # with more rows than this, a command that has a brief form uses it
_GRACE = 10.0  # seconds that a worker gets beyond twice the case's own budget


def _model(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Models", show_default=False)


def _batch(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Batches", show_default=False)


Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE",
        help="YAML, JSON, JSON Lines, CSV or text, also as .gz or .zst; Excel, Parquet or .eval; - is standard input.",
    ),
]
EvidenceFiles = Annotated[
    list[str] | None,
    typer.Option("--evidence", metavar="FILE", help="Evidence for every case: PDF, Word, HTML or text. Repeatable."),
]
PolicyFile = Annotated[
    str | None, typer.Option("--policy", metavar="FILE", help="The operator's policy, which no case can loosen.")
]
DataFiles = Annotated[
    list[str] | None,
    typer.Option(
        "--data", metavar="NAME=FILE", help="The operator's data: JSON, YAML, CSV, Excel or Parquet. Repeatable."
    ),
]
AllowAssumptions = Annotated[
    bool, typer.Option("--allow-assumptions", help="Let premises without a quote be used, and list them.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
Full = Annotated[bool, typer.Option("--full", help=f"Show every case in full, even in a batch of over {IN_FULL}.")]
Timeout = Annotated[
    float | None,
    typer.Option("--timeout", metavar="SECONDS", help="The time for one case: 30 by default, or 600 with a model."),
]
Models = Annotated[
    list[str] | None, _model("--model", "NAME", "openai:NAME, anthropic:NAME, or NAME with --base-url. Repeatable.")
]
Judge = Annotated[
    str | None,
    _model("--judge", "NAME", "Who may object to a reading: a model, local or none. By default, the first --model."),
]
BaseUrl = Annotated[str | None, _model("--base-url", "URL", "A server that speaks OpenAI's chat completions.")]
Samples = Annotated[int, _model("--samples", "N", "How many independent translations each model makes.")]
Cache = Annotated[Path | None, _model("--cache", "FOLDER", "Keep the model's replies here, and use them again.")]
NoStructuredOutput = Annotated[
    bool,
    typer.Option("--no-structured-output", help="Put the reply's schema in the prompt only.", rich_help_panel="Models"),
]
Requests = Annotated[
    list[Path] | None, _model("--requests", "FILE", "Send nothing: write open questions here. One for each model.")
]
Replies = Annotated[list[Path] | None, _model("--replies", "FILE", "Answers to earlier --requests. Repeatable.")]
Out = Annotated[
    str | None,
    _batch("--out", "FILE", "Save the records, and resume from them. FILE.zst is compressed; FILE.csv is a table."),
]
Jobs = Annotated[int, _batch("--jobs", "N", "How many cases run at once.")]
Scheduler = Annotated[str | None, _batch("--scheduler", "ADDRESS", "Run on this Dask cluster.")]
FieldMap = Annotated[list[str] | None, _batch("--map", "FIELD=NAME", "Read a field from another key or column.")]


def load_policy(file: str | None, data: Sequence[str] | None = None) -> "Policy | None":
    """The operator's policy, from `--policy` and `--data`. None if neither is given."""
    from proofweave.cases.model import DataOnly
    from proofweave.cases.read import read_policy

    policy = None if file is None else read_policy(file)
    return (policy or DataOnly()).with_data(load_data(data)) if data else policy


def load_data(data: Sequence[str]) -> dict[str, Any]:
    from proofweave.data.read import parse_names, read_data

    return {name: read_data(file) for name, file in parse_names(data).items()}


def data_files(data: Sequence[str] | None) -> list[str]:
    """The files that `--data` names, for the `inputs` of `run_files`."""
    return [os.path.expanduser(option.partition("=")[2]) for option in data or ()]


def build_models(
    names: Sequence[str] | None,
    *,
    base_url: str | None = None,
    cache: Path | None = None,
    no_structured_output: bool = False,
    requests: Sequence[Path] | None = None,
    replies: Sequence[Path] | None = None,
    jobs: int = 1,
) -> tuple["ModelSpec", ...]:
    """The models that the options name. An option that would do nothing without a model is refused."""
    if not names:
        given = {"--base-url": base_url, "--cache": cache, "--requests": requests, "--replies": replies}
        flags = {"--no-structured-output": no_structured_output}
        if idle := [option for option, value in (given | flags).items() if value]:
            raise InputError(f"{idle[0]} needs --model")
        return ()
    from proofweave.models.spec import MAX_CONCURRENCY, ModelSpec

    if requests and len(requests) != len(names):
        raise InputError(f"give --requests once for each --model: a file holds one model's, and there are {len(names)}")
    return tuple(
        ModelSpec(
            name,
            base_url=base_url,
            cache=cache,
            structured=not no_structured_output,
            concurrency=min(max(jobs, 4), MAX_CONCURRENCY),
            requests=requests[n] if requests else None,
            replies=replies or (),
        )
        for n, name in enumerate(names)
    )


def models_and_judge(
    names: Sequence[str] | None, judge: str | None, *, requests: Sequence[Path] | None = None, **settings: Any
) -> tuple[tuple["ModelSpec", ...], "Choice"]:
    """The models and the judge. A judge that is another language model is reached with the same `settings`."""
    from proofweave.pipeline.judging import is_a_model, named_judge

    own = list(names or ())
    called = [*own, judge] if judge is not None and is_a_model(judge) and judge not in own else own
    if requests and called != own and len(requests) != len(called):
        raise InputError("give --requests once for each --model, and then once for --judge: a file holds one model's")
    specs = build_models(called, requests=requests, **settings)
    return specs[: len(own)], None if judge is None else named_judge(judge, lambda name: specs[called.index(name)])


def read_rows(
    files: Sequence[str], field_map: Sequence[str] | None, evidence: Sequence[str] | None = None
) -> Iterator["Row"]:
    from proofweave.cases.field_map import parse_map
    from proofweave.cases.read import read_cases

    rows = read_cases(files, field_map=parse_map(field_map) if field_map else None)
    if evidence:
        from proofweave.cases.evidence_files import read_evidence, with_evidence

        rows = with_evidence(rows, read_evidence(evidence))
    return rows


def in_full(row: Mapping[str, Any]) -> str:
    """A record for the terminal. With `--json` this is never called, so its types are loaded only here."""
    from proofweave.records.model import Record
    from proofweave.report.terminal import render

    return render(Record.model_validate(row))


def in_brief(row: Mapping[str, Any]) -> str:
    from proofweave.records.model import Record
    from proofweave.report.terminal import brief

    return brief(Record.model_validate(row))


def row_limit(budget: float) -> float:
    """The seconds after which a worker is killed, if its case has a budget of `budget` seconds."""
    return 2 * budget + _GRACE


def run_files(
    files: Sequence[str],
    job: "Verifier",
    *,
    render: Render,
    brief: Render | None = None,
    as_json: bool = False,
    out: str | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    field_map: Sequence[str] | None = None,
    evidence: Sequence[str] | None = None,
    inputs: Sequence[str | Path | None] = (),
) -> NoReturn:
    """Run `job` on every case of `files`, print the results and the summary, and exit with the batch's status.

    Args:
        render: Gives the text for a record. It sees no error rows, and puts users' text through `as_text`.
        brief: Takes the place of `render` in a batch of more than `IN_FULL` rows.
        inputs: Other files that the run reads, such as the policy, so that `out` cannot overwrite one.
    """
    from proofweave.report.text import show, show_error
    from proofweave.runtime.batch import run_batch

    rows = read_rows(files, field_map, evidence)
    # A pipe's next row may be long in coming, so only files are counted ahead.
    if brief and not as_json and all(file != "-" and os.path.isfile(file) for file in files):
        first = list(islice(rows, IN_FULL + 1))
        rows = chain(first, rows)
        if len(first) > IN_FULL:
            render = brief
    with run_batch(
        rows,
        job,
        fingerprint=job.fingerprint,
        jobs=jobs,
        threads=job.uses_a_model,  # it then mostly waits
        scheduler=scheduler,
        row_limit=row_limit(job.budget),
        out=out,
        inputs=[file for file in (*files, *(evidence or ()), *inputs) if file is not None],
    ) as batch:
        for result in batch:
            if as_json:
                print(result.line, flush=True)
            elif result.error is not None:
                show_error(result.error)
            else:
                show((brief if brief and batch.summary.rows > IN_FULL else render)(result.record))
    show(str(batch.summary), sys.stderr)
    raise typer.Exit(batch.summary.exit_status)
