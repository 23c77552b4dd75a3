"""`proofweave policy`."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from proofweave.errors import InputError
from proofweave.interfaces.commands import options

command = typer.Typer(help="Work with policies.", no_args_is_help=True)


def _read(document: str) -> str:
    from proofweave.formalize.cases import MAX_CHARACTERS

    source = sys.stdin.fileno() if document == "-" else document
    try:
        with open(source, encoding="utf-8-sig", closefd=document != "-") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or text.startswith("%PDF-"):
        raise InputError(f"{document}: this is not UTF-8 text. Save the document as plain text or Markdown")
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{document}: the document is longer than the limit of {MAX_CHARACTERS:,} characters")
    return text


@command.command()
def draft(
    document: Annotated[str, typer.Argument(metavar="DOCUMENT", help="Plain text or Markdown; - is standard input.")],
    source: Annotated[
        str | None, typer.Option("--source", metavar="NAME", help="The `source` in each rule's label.")
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="Write the draft to this new file.")] = None,
    timeout: Annotated[
        float, typer.Option("--timeout", metavar="SECONDS", help="The time for the whole draft.")
    ] = 1800,
    model: options.Models = None,
    base_url: options.BaseUrl = None,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
    requests: options.Requests = None,
    replies: options.Replies = None,
) -> None:
    """Have a model turn a guideline into a policy file, for you to review."""
    from proofweave.pipeline.drafting import draft_policy
    from proofweave.pipeline.verifier import check_timeout
    from proofweave.report.text import as_text, show

    if len(model or ()) != 1:
        raise InputError("a draft needs exactly one --model")
    if out is not None and out.exists():
        raise InputError(f"{out} exists, and may hold a reviewed policy. Name another file, or delete it")
    if out is not None and not out.parent.is_dir():
        raise InputError(f"{out}: there is no folder {out.parent}")
    (spec,) = options.build_models(
        model,
        base_url=base_url,
        cache=cache,
        no_structured_output=no_structured_output,
        requests=requests,
        replies=replies,
    )
    text = draft_policy(_read(document), spec, source=source, deadline=time.monotonic() + check_timeout(timeout))
    if out is not None:
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    elif sys.stdout.isatty():
        print("\n".join(map(as_text, text.rstrip().split("\n"))))
    else:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
    show("A policy's rules are trusted. Check each against its quote before you use this draft.", sys.stderr)
