"""The HTTP server's routes."""

from collections.abc import Callable
from copy import deepcopy
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from proofweave.cases.messages import as_object
from proofweave.cases.model import Assurance, Case
from proofweave.cases.values import MARKING, parse, snapshot
from proofweave.errors import InputError, ProofweaveError
from proofweave.interfaces import http_limits as limits
from proofweave.interfaces.brief import brief as in_brief
from proofweave.interfaces.http_page import page_routes
from proofweave.interfaces.http_replies import explain, html_reply, json_reply
from proofweave.interfaces.service import Action, Service
from proofweave.pipeline.gate.calls import require_actions
from proofweave.pipeline.gate.live import Gate
from proofweave.pipeline.replay import Audit, recheck_record
from proofweave.records.model import Recheck, Record
from proofweave.report.html import content_security_policy, render_html
from proofweave.version import VERSION

_PARAMETERS = {"verify": ["brief"], "compose": ["brief"], "recheck": ["min_assurance"]}
_SCHEMAS = "#/components/schemas/"

Timeout = Annotated[float | None, Query(description="Seconds for this case. The server's own limit still applies.")]
MinAssurance = Annotated[Assurance | None, Query(description="A record of lower assurance does not stand.")]
Brief = Annotated[bool, Query(description="Give only the verdict, what to mend and what it rests on.")]


class Error(BaseModel):
    """The request could not be read or run. This is never a verdict."""

    error: str


class ProposedCall(BaseModel):
    """A tool call. Each of the earlier `calls` has `name` and `args`, and once answered, `result` and `ok`."""

    name: str
    args: dict[str, Any] | str
    calls: list[dict[str, Any]] = []


class Gated(BaseModel):
    """Run the call only if it is `allowed`. Otherwise `reason` is a sentence for the model."""

    allowed: bool
    reason: str | None
    record: Record | None


def _gated(service: Service, text: str, timeout: float | None) -> Response:
    gate = Gate(require_actions(service.verifier.policy), timeout=service.budget(timeout))
    body = as_object(parse(text, MARKING), "the body")
    name, calls = body.get("name"), snapshot(body.get("calls", []))
    if not (isinstance(name, str) and isinstance(calls, list) and body.keys() - {"calls"} == {"name", "args"}):
        raise InputError("the body has the tool's `name`, its `args` and the list of earlier `calls`, and no more")
    return json_reply(gate.check(name, body["args"], calls).dump())


def _takes(schema: str) -> dict[str, Any]:
    """Bodies go through the reader of files, not FastAPI's, so their schema is declared here."""
    content = {"schema": {"$ref": _SCHEMAS + schema}}
    kinds = ["application/json", *(["application/yaml"] if schema == "Case" else [])]
    return {"requestBody": {"required": True, "content": dict.fromkeys(kinds, content)}}


async def _refusal(request: Request, error: Exception) -> Response:
    status, message = explain(error)
    return json_reply({"error": message}, status, error.headers if isinstance(error, HTTPException) else None)


def create_app(service: Service, *, token: str | None, jobs: int, queue: int, max_body: int) -> FastAPI:
    """Without a `token`, only requests that name loopback as their host are served."""
    waiting = limits.Queue(jobs, queue)
    bearer = HTTPBearer(auto_error=False)

    async def site(request: Request) -> None:
        limits.check_site(request, any_host=token is not None)

    async def caller(
        request: Request, offered: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]
    ) -> None:
        limits.check_token(offered.credentials if offered else None, token)
        known = ("timeout", *_PARAMETERS.get(request.url.path.rpartition("/")[2], ()))
        if unknown := [name for name in request.query_params if name not in known]:
            raise InputError(f"unknown parameter `{unknown[0][:80]}`. This route takes: {', '.join(known)}")

    async def queued(
        request: Request, timeout: float | None, job: Callable[[str], Response], passes: int = 1
    ) -> Response:
        budget = passes * service.budget(timeout)
        async with waiting.place():
            text = await limits.read_body(request, max_body)
            work = waiting.run(lambda: job(text), wait=service.verifier.budget, budget=budget)
            return await limits.while_connected(request, work)

    async def run(action: Action, request: Request, timeout: float | None, brief: bool = False) -> Response:
        def job(text: str) -> Response:
            record = service.run(action, text, timeout)
            return json_reply(in_brief(Record.model_validate(record)) if brief else record)

        return await queued(request, timeout, job)

    # FastAPI's own documentation pages load scripts from other sites, so they are off, and so is its unguarded schema.
    app = FastAPI(title="Proofweave", version=VERSION, openapi_url=None, dependencies=[Depends(site)])
    for kind in (HTTPException, RequestValidationError, ProofweaveError, Exception):
        app.add_exception_handler(kind, _refusal)
    api = APIRouter(dependencies=[Depends(caller)], responses={"4XX": {"model": Error}, "5XX": {"model": Error}})

    @api.post("/verify", response_model=Record, openapi_extra=_takes("Case"))
    async def verify(request: Request, timeout: Timeout = None, brief: Brief = False) -> Response:
        """Check one case. Every verdict comes with HTTP status 200, so read its `status`."""
        return await run("verify", request, timeout, brief)

    @api.post("/compose", response_model=Record, openapi_extra=_takes("Case"))
    async def compose(request: Request, timeout: Timeout = None, brief: Brief = False) -> Response:
        """Build one certified chain from a case's `candidates`."""
        return await run("compose", request, timeout, brief)

    @api.post("/decide", openapi_extra=_takes("Case"))
    async def decide(request: Request, timeout: Timeout = None) -> Response:
        """Label a case's `goal` as True, False or Unknown."""
        return await run("decide", request, timeout)

    @api.post("/gate", response_model=Gated, openapi_extra=_takes("ProposedCall"))
    async def gate(request: Request, timeout: Timeout = None) -> Response:
        """Check a tool call against the `actions` of the server's policy. The history that is sent is trusted."""
        return await queued(request, timeout, lambda text: _gated(service, text, timeout))

    @api.post("/recheck", response_model=Recheck, openapi_extra=_takes("Record"))
    async def recheck(request: Request, timeout: Timeout = None, min_assurance: MinAssurance = None) -> Response:
        """Replay a saved record. Send `{"record": ..., "policy": ...}` to ask that it was made under that policy."""
        return await queued(request, timeout, lambda text: json_reply(service.recheck(text, timeout, min_assurance)))

    @api.post("/report", response_class=HTMLResponse, openapi_extra=_takes("Case"))
    async def report(request: Request, timeout: Timeout = None) -> Response:
        """Check one case, recheck its record, and give the report as a self-contained page."""

        def job(text: str) -> Response:
            record = service.run("verify", text, timeout)
            replayed = recheck_record(record, Audit(timeout=service.budget(timeout)))
            return html_reply(render_html([record], replay=lambda _: (replayed, record)), content_security_policy())

        return await queued(request, timeout, job, passes=2)

    app.include_router(api)
    app.include_router(page_routes(service, waiting, caller, max_body))

    @app.get("/health")
    async def health() -> dict[str, str | int]:
        """Answers even when the queue is full. `requests` counts those that are running or waiting."""
        return {"status": "ok", "version": VERSION, "requests": waiting.size}

    @app.get("/openapi.json", include_in_schema=False)
    async def openapi() -> Response:
        return json_reply(_with_case(deepcopy(app.openapi())))

    return app


def _with_case(description: dict[str, Any]) -> dict[str, Any]:
    case = Case.model_json_schema(ref_template=_SCHEMAS + "{model}")
    schemas = description["components"]["schemas"]
    schemas |= case.pop("$defs") | {"Case": case, "ProposedCall": ProposedCall.model_json_schema()}
    for name, field in (("Premise", "formula"), ("Step", "claim")):
        schemas[name] = {"anyOf": [schemas[name], {"type": "string", "description": f"The {field} alone."}]}
    return description
