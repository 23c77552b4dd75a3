"""The routes of the page. They serve its own script, and are no part of the API."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Callable
from functools import cache
from importlib.resources import files
from pathlib import PurePath
from typing import Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import StreamingResponse

from proofweave.interfaces import http_limits as limits
from proofweave.interfaces.http_replies import explain, html_reply, json_reply
from proofweave.interfaces.page import views
from proofweave.interfaces.page.checking import Check
from proofweave.interfaces.page.drafts import read_draft
from proofweave.interfaces.page.examples import examples_for
from proofweave.interfaces.service import Service
from proofweave.report.html import script_source

_POLL = 0.1  # seconds between looks at a running check
_HEARTBEAT = 5.0  # seconds after which its stage is sent again, so that no proxy takes the reply for dead
_PASSES = 3  # the calculations, the case and the replay each have the server's time
_KINDS = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PRIVATE = {"Cache-Control": "no-store"}

_log = logging.getLogger("proofweave")


def page_routes(service: Service, waiting: limits.Queue, caller: Callable[..., Any], max_body: int) -> APIRouter:
    """The page and its files are open to all, so that it can ask for the token. The rest depends on `caller`."""
    routes, guarded = APIRouter(include_in_schema=False), [Depends(caller)]
    static = {file.name: file for file in (files("proofweave.interfaces.page") / "static").iterdir()}

    @cache
    def found_examples() -> "asyncio.Future[list[dict[str, Any]]]":
        return asyncio.ensure_future(asyncio.to_thread(lambda: [one._asdict() for one in examples_for(service)]))

    @cache
    def settings() -> dict[str, Any]:
        return views.setup(service)

    @routes.get("/")
    def page() -> Response:
        # The report's frame inherits this policy, which therefore admits the report's script and styles too.
        policy = (
            f"default-src 'none'; script-src 'self' {script_source()}; style-src 'self' 'unsafe-inline'; "
            "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
        )
        return html_reply(views.front_page(), policy)

    @routes.get("/page/static/{name}")
    def static_file(name: str) -> Response:
        if name not in static:
            raise HTTPException(404, "the page has no such file")
        headers = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
        return Response(static[name].read_bytes(), headers=headers, media_type=_KINDS.get(PurePath(name).suffix))

    @routes.get("/page/setup", dependencies=guarded)
    def setup() -> Response:
        return json_reply(settings(), headers=_PRIVATE)

    @routes.get("/page/examples", dependencies=guarded)
    async def examples() -> Response:
        return json_reply(await asyncio.shield(found_examples()), headers=_PRIVATE)

    @routes.post("/page/case", dependencies=guarded)
    async def case(request: Request) -> Response:
        """A draft as a file that `proofweave verify` reads."""
        async with waiting.place():
            body = await limits.read_body(request, max_body)
            return json_reply(await asyncio.to_thread(lambda: read_draft(body).as_file()))

    @routes.post("/page/check", dependencies=guarded)
    async def check(request: Request) -> Response:
        """Check a draft. The reply is JSON Lines: each `stage`, any `interim` result, then the `result` or `error`."""
        running, seconds = Check(service), service.verifier.budget
        accepted = asyncio.get_running_loop().create_future()

        def job(body: str) -> dict[str, Any]:
            with running.watch:
                return views.result(running.run(read_draft(body)), seconds)

        async def work() -> dict[str, Any]:
            async with waiting.place():
                body = await limits.read_body(request, max_body)
                accepted.set_result(None)
                turn = waiting.run(lambda: job(body), wait=seconds, budget=_PASSES * seconds)
                return await limits.while_connected(request, turn)

        working = asyncio.create_task(work())
        working.add_done_callback(lambda ended: ended.cancelled() or ended.exception())  # or asyncio would log it
        await asyncio.wait([working, accepted], return_when=asyncio.FIRST_COMPLETED)
        if not accepted.done():
            await working  # raises the refusal, which still gets its own HTTP status
        lines = (json.dumps(event) + "\n" async for event in _events(running, working))
        return StreamingResponse(lines, headers=_PRIVATE | {"X-Accel-Buffering": "no"}, media_type="application/jsonl")

    return routes


async def _events(check: Check, working: "asyncio.Task[dict[str, Any]]") -> AsyncIterator[dict[str, Any]]:
    stage, sent_at, interim = "", 0.0, None
    while not (await asyncio.wait([working], timeout=_POLL))[0]:
        if interim is None and (interim := check.interim):
            yield {"interim": await asyncio.to_thread(views.interim, interim)}
        if check.stage != stage or time.monotonic() - sent_at > _HEARTBEAT:
            stage, sent_at = check.stage, time.monotonic()
            yield {"stage": stage}
    try:
        yield {"result": working.result()}
    except Exception as error:
        status, message = explain(error)
        if status == 500:
            _log.exception("a check from the page failed")
        yield {"error": message}
