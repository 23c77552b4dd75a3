"""`proofweave mcp`."""

from typing import Annotated

import typer

from proofweave.errors import InputError, require_extra
from proofweave.interfaces.commands import options

PolicyOnly = Annotated[
    bool, typer.Option("--policy-only", help="Refuse a case that brings premises: only the policy's may be used.")
]


def command(
    policy: options.PolicyFile = None,
    data: options.DataFiles = None,
    policy_only: PolicyOnly = False,
    timeout: options.Timeout = None,
) -> None:
    """Let an agent check its reasoning, over MCP on standard input and output."""
    require_extra("mcp", "mcp")
    from proofweave.interfaces.mcp_server import create_server
    from proofweave.interfaces.mcp_stdio import exact_stdin
    from proofweave.interfaces.service import Service
    from proofweave.pipeline.verifier import Verifier

    if policy == "-":
        raise InputError("--policy must be a file here, since MCP uses standard input")
    server = create_server(Service(Verifier(options.load_policy(policy, data), timeout=timeout), policy_only))
    with exact_stdin():
        server.run("stdio")
