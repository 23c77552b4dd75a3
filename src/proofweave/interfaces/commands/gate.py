"""`proofweave gate`."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from proofweave.interfaces.commands import options

if TYPE_CHECKING:
    from proofweave.cases.model import Policy

LogFiles = Annotated[
    list[str],
    typer.Argument(metavar="LOG", help="JSON or JSON Lines, in OpenAI's or Anthropic's form; - is standard input."),
]


def command(
    files: LogFiles,
    policy: Annotated[str, typer.Option("--policy", metavar="FILE", help="The policy, with its `actions`.")],
    data: options.DataFiles = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    out: options.Out = None,
    jobs: options.Jobs = 1,
) -> None:
    """Check the tool calls in an agent's logs against a policy.

    Exits with 0 if all are allowed, 1 if one is not, and 2 if a log could not be read or a call not checked.
    """
    from proofweave.pipeline.gate.calls import require_actions, unmatched_actions
    from proofweave.pipeline.gate.logs import Logs
    from proofweave.pipeline.gate.tally import Tally
    from proofweave.pipeline.verifier import Verifier
    from proofweave.report.text import OPEN, paint, show, show_error
    from proofweave.runtime.batch import run_batch

    rules = require_actions(options.load_policy(policy, data))
    verifier, logs, tally = Verifier(rules, timeout=timeout), Logs(files, rules), Tally()
    with run_batch(
        logs,
        verifier,
        fingerprint=verifier.fingerprint,
        jobs=jobs,
        row_limit=options.row_limit(verifier.budget),
        out=out,
        inputs=[*files, policy, *options.data_files(data)],
    ) as batch:
        for result in batch:
            if result.error is None:
                tally.add(result.record)
            if as_json:
                print(result.line, flush=True)
            elif result.error is not None:
                show_error(result.error)
            else:
                show(_line(result.record, rules))
    if summary := str(tally):
        show(summary, sys.stderr)
    for action in unmatched_actions(rules, logs.tools):
        show(f"{paint('warning', OPEN)}: no log calls the action {action}", sys.stderr)
    show(str(batch.summary), sys.stderr)
    raise typer.Exit(batch.summary.exit_status)


def _line(record: Mapping[str, Any], policy: "Policy") -> str:
    from proofweave.pipeline.gate.refusal import refusal
    from proofweave.report.text import BAD, GOOD, as_text, paint

    id, status = as_text(record["id"]), record["status"]
    if status == "supported":
        return f"{id}: {paint(status, GOOD)}"
    return f"{id}: {paint(status, BAD)} at {as_text(record['failure']['at'])}. {refusal(record, policy)}"
