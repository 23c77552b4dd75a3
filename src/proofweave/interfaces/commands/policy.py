"""`proofweave policy`."""

import json
import sys
import time
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from proofweave.errors import InputError
from proofweave.interfaces.commands import options

if TYPE_CHECKING:
    from proofweave.cases.model import Policy

command = typer.Typer(help="Work with policies.", no_args_is_help=True)

NOT_SETTLED = 3  # the exit status when nothing was found, but something is left open
PolicyFile = Annotated[str, typer.Argument(metavar="POLICY", help="YAML or JSON; - is standard input.")]
Timeout = Annotated[float, typer.Option("--timeout", metavar="SECONDS", help="The time for the whole command.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, and nothing else.")]


def _deadline(timeout: float) -> float:
    from proofweave.pipeline.verifier import check_timeout

    return time.monotonic() + check_timeout(timeout)


def _policy(file: str, data: list[str] | None) -> "Policy":
    from proofweave.cases.read import read_policy

    return read_policy(file).with_data(options.load_data(data or ()))


def _require_new(out: Path | None) -> None:
    if out is not None and out.exists():
        raise InputError(f"{out} exists, and may hold reviewed work. Name another file, or delete it")
    if out is not None and not out.parent.is_dir():
        raise InputError(f"{out}: there is no folder {out.parent}")


def _show(lines: Iterable[str], stream: TextIO | None = None) -> None:
    from proofweave.report.text import as_text, show

    for line in lines:
        show(as_text(line), stream)


def _show_json(value: object) -> None:
    from proofweave.cases.values import plain_json

    print(json.dumps(plain_json(value)))


def _write(text: str, out: Path | None) -> None:
    if out is not None:
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    elif sys.stdout.isatty():
        _show(text.rstrip().split("\n"))
    else:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()


@command.command()
def draft(
    document: Annotated[
        str, typer.Argument(metavar="DOCUMENT", help="PDF, Word, HTML, Markdown or text; - is standard input.")
    ],
    source: Annotated[
        str | None, typer.Option("--source", metavar="NAME", help="The `source` in each rule's label.")
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="Write the draft to this new file.")] = None,
    tests: Annotated[
        Path | None,
        typer.Option("--tests", metavar="FILE", help="Save its examples here. By default, beside --out."),
    ] = None,
    timeout: Timeout = 1800,
    model: options.Models = None,
    base_url: options.BaseUrl = None,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
    requests: options.Requests = None,
    replies: options.Replies = None,
) -> None:
    """Have a model turn a document into a policy and saved tests, for you to review."""
    from proofweave.authoring.drafting import draft_policy
    from proofweave.cases.documents import MAX_BYTES, plain_document, read_document

    if len(model or ()) != 1:
        raise InputError("a draft needs exactly one --model")
    tests = tests or (out and out.with_name(f"{out.stem}.examples.yaml"))
    if out and tests and out.resolve() == tests.resolve():
        raise InputError("--out and --tests name one file")
    _require_new(out)
    _require_new(tests)
    (spec,) = options.build_models(
        model,
        base_url=base_url,
        cache=cache,
        no_structured_output=no_structured_output,
        requests=requests,
        replies=replies,
    )
    if document == "-":
        text = plain_document(sys.stdin.buffer.read(MAX_BYTES), "standard input")
    else:
        text = read_document(document)
    drafted = draft_policy(text, spec, source=source, deadline=_deadline(timeout))
    _write(drafted.policy_file(), out)
    notes = list(drafted.summary()) if out else []
    if drafted.draft.examples and tests:
        _write(drafted.tests_file(), tests)
        notes.append(f"The examples are saved tests in {tests}.")
    elif drafted.draft.examples:
        notes.append("To save the examples as tests, give --out or --tests.")
    _show([*notes, "A policy's rules are trusted. Check each against its quote before you use this draft."], sys.stderr)


@command.command()
def check(policy: PolicyFile, data: options.DataFiles = None, timeout: Timeout = 600, as_json: Json = False) -> None:
    """Find a policy's conflicts, gaps and idle rules by proof, with no model."""
    from proofweave.authoring.check import check_policy
    from proofweave.authoring.summaries import report_lines

    report = check_policy(_policy(policy, data), _deadline(timeout))
    if as_json:
        _show_json(asdict(report))
    else:
        _show(report_lines(report))
    raise typer.Exit(1 if report.findings else NOT_SETTLED if report.open else 0)


@command.command()
def scenarios(
    policy: PolicyFile,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="Write them to this new file.")] = None,
    data: options.DataFiles = None,
    timeout: Timeout = 600,
) -> None:
    """Write cases at the boundaries of each rule, in words, as saved tests for you to approve."""
    from proofweave.authoring.scenarios import write_scenarios
    from proofweave.report.text import counted

    _require_new(out)
    written = write_scenarios(_policy(policy, data), _deadline(timeout))
    if written.found:
        _write(written.as_yaml(), out)
    rules = counted(len({one.rule for one in written.found}), "rule")
    summary = f"{counted(len(written.found), 'scenario')} for {rules}. Read each answer before you keep it as a test."
    _show([*written.open, summary if written.found else "No rule gives a scenario, so nothing is written."], sys.stderr)
    raise typer.Exit(NOT_SETTLED if written.open else 0)


@command.command()
def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The earlier version.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The later version.")],
    data: options.DataFiles = None,
    timeout: Timeout = 600,
    as_json: Json = False,
) -> None:
    """Prove two versions of a policy equal, or give inputs on which they differ."""
    from proofweave.authoring.diff import diff_policies
    from proofweave.authoring.summaries import comparison_json, comparison_lines

    comparison = diff_policies(_policy(old, data), _policy(new, data), _deadline(timeout))
    if as_json:
        _show_json(comparison_json(comparison))
    else:
        _show(comparison_lines(comparison))
    raise typer.Exit({"equal": 0, "different": 1, "undecided": NOT_SETTLED}[comparison.status])
