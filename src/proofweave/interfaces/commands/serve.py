"""`proofweave serve`."""

import os
import re
import sys
from typing import Annotated

import typer

from proofweave.errors import InputError, require_extra
from proofweave.interfaces.commands import options
from proofweave.interfaces.commands.mcp import PolicyOnly


def command(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token in PROOFWEAVE_TOKEN.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8321,
    policy: options.PolicyFile = None,
    data: options.DataFiles = None,
    policy_only: PolicyOnly = False,
    timeout: options.Timeout = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="How many requests run at once.")] = 4,
    queue: Annotated[int, typer.Option(min=0, metavar="N", help="How many more may wait.")] = 64,
    max_body: Annotated[int, typer.Option(min=1, metavar="BYTES", help="The largest request.")] = 4_000_000,
    model: options.Models = None,
    judge: options.Judge = None,
    base_url: options.BaseUrl = None,
    samples: options.Samples = 1,
    cache: options.Cache = None,
    no_structured_output: options.NoStructuredOutput = False,
) -> None:
    """Serve verify, decide, compose and recheck over HTTP, with a page to paste an answer into."""
    require_extra("serve", "fastapi", "uvicorn")
    import socket

    import uvicorn

    from proofweave.interfaces.http_limits import TOKEN, is_loopback
    from proofweave.interfaces.http_models import ServedModel
    from proofweave.interfaces.http_server import create_app
    from proofweave.interfaces.service import Service
    from proofweave.interfaces.warm_up import warm_up
    from proofweave.models import ModelSpec
    from proofweave.pipeline.verifier import Verifier

    token = os.environ.get(TOKEN)
    if token is not None:
        token = token.strip()
        if not re.fullmatch(r"[!-~]{16,}", token):
            raise InputError(f"{TOKEN} must be at least 16 printable ASCII characters, with no space")
    elif not is_loopback(host):
        raise InputError(f"`{host}` is not loopback, so others could reach the server. Set a token in {TOKEN} first")
    models, judged_by = options.models_and_judge(
        model, judge, base_url=base_url, cache=cache, no_structured_output=no_structured_output, jobs=jobs
    )
    models = tuple(map(ServedModel.of, models))
    judged_by = ServedModel.of(judged_by) if isinstance(judged_by, ModelSpec) else judged_by
    service = Service(
        Verifier(options.load_policy(policy, data), models, samples, timeout, judge=judged_by), policy_only
    )
    app = create_app(service, token=token, jobs=jobs, queue=queue, max_body=max_body)
    warnings = warm_up(service)  # before the port opens, so that nothing is sent to a server that is not ready
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    with listener:
        # Accepted connections inherit this. Without it, a short reply can wait 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(f"Serving on http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}", file=sys.stderr)
        for warning in warnings:
            print(f"Warning: {warning}", file=sys.stderr)
        uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", server_header=False)).run([listener])
