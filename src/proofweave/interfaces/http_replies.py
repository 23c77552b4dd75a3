"""The forms of the HTTP server's replies."""

import json
from collections.abc import Mapping

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException

from proofweave.errors import InputError, ProofweaveError


def json_reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    # ASCII escapes carry any text, even half a surrogate pair in a message about one.
    return Response(json.dumps(value), status, headers, "application/json")


def html_reply(page: str, policy: str) -> Response:
    headers = {"Content-Security-Policy": f"{policy}; frame-ancestors 'none'", "Cache-Control": "no-store"}
    return HTMLResponse(page, headers=headers)


def explain(error: Exception) -> tuple[int, str]:
    """The HTTP status for an error, and what a caller may be told of it."""
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return 400, f"{first['loc'][-1]}: {first['msg']}"
    if isinstance(error, ProofweaveError):
        return 400 if isinstance(error, InputError) else 502, str(error)
    return 500, "the server failed on this request; its log says why"
