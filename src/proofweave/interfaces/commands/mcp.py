"""`proofweave mcp`."""

from typing import Annotated

import typer

from proofweave.errors import InputError, require_extra
from proofweave.interfaces.commands import options

PolicyOnly = Annotated[
    bool, typer.Option("--policy-only", help="Refuse a case that brings premises: only the policy's may be used.")
]


def command(
    proxied: Annotated[
        list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="With --gate, what starts the MCP server.")
    ] = None,
    policy: options.PolicyFile = None,
    data: options.DataFiles = None,
    policy_only: PolicyOnly = False,
    timeout: options.Timeout = None,
    judge: options.Judge = None,
    base_url: options.BaseUrl = None,
    cache: options.Cache = None,
    gate: Annotated[
        str | None,
        typer.Option("--gate", metavar="POLICY", help="Stand in front of another server, and gate its tool calls."),
    ] = None,
) -> None:
    """Let an agent check its reasoning, or gate its tool calls, over MCP on standard input and output."""
    require_extra("mcp", "mcp")
    if "-" in (policy, gate):
        raise InputError(f"{'--gate' if gate else '--policy'} must be a file here, since MCP uses standard input")
    if gate is not None or proxied:
        if judge or base_url or cache:
            raise InputError("--gate compares no text, so it takes no --judge, --base-url or --cache")
        if gate is None or not proxied or policy or policy_only:
            raise InputError("a proxy is started as `proofweave mcp --gate POLICY -- COMMAND`, with no --policy")
        from proofweave.interfaces.mcp_proxy import run_proxy
        from proofweave.pipeline.gate.calls import require_actions
        from proofweave.pipeline.gate.live import Gate

        run_proxy(Gate(require_actions(options.load_policy(gate, data)), timeout=timeout), proxied)
        return
    from proofweave.interfaces.mcp_server import create_server
    from proofweave.interfaces.mcp_stdio import exact_stdin
    from proofweave.interfaces.service import Service
    from proofweave.pipeline.verifier import Verifier

    if (base_url or cache) and not judge:
        raise InputError("--base-url and --cache need --judge")
    _, judged_by = options.models_and_judge(None, judge, base_url=base_url, cache=cache)
    verifier = Verifier(options.load_policy(policy, data), timeout=timeout, judge=judged_by)
    server = create_server(Service(verifier, policy_only))
    with exact_stdin():
        server.run("stdio")
