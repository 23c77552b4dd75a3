"""A small MCP server for the proxy to stand in front of."""

import json
import os

from mcp.server.mcpserver import Context, MCPServer

server = MCPServer("shop")
paid = []


@server.tool()
def get_order(id: str) -> str:
    return json.dumps({"A1": {"status": "delivered", "total": 60}}[id])


@server.tool()
async def refund(id: str, amount: float, context: Context) -> str:
    paid.append(amount)
    await context.report_progress(1, 1)
    return "done"


@server.tool()
def crash() -> None:
    os._exit(3)


@server.resource("shop://paid")
def payments() -> str:
    return json.dumps(paid)


@server.prompt()
def greeting(name: str) -> str:
    return f"Hello, {name}."


if __name__ == "__main__":
    server.run("stdio")
