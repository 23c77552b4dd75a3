"""Who may call the HTTP server, and how much of it they may use."""

import asyncio
import hmac
import ipaddress
import re
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from typing import Any, TypeVar

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from proofweave.runtime.stages import Watch

TOKEN = "PROOFWEAVE_TOKEN"
BODY_SECONDS = 30.0
GRACE = 10.0  # seconds past a case's own budget, within which it should have ended by itself

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::\d{1,5})?")
Result = TypeVar("Result")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_site(request: Request, *, any_host: bool) -> None:
    """Refuse requests that another web site makes: DNS rebinding by the Host header, and CSRF by the Origin header."""
    host = request.headers.get("host", "").lower()
    if not any_host and not ((found := _HOST.fullmatch(host)) and is_loopback(found[1] or found[2])):
        raise HTTPException(403, f"the Host header must name loopback, unless the server has a token in {TOKEN}")
    origin = request.headers.get("origin")
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        raise HTTPException(403, "the request comes from another web site, or through a proxy that changes its Host")


def check_token(offered: str | None, token: str | None) -> None:
    if token is None:
        return
    if not offered:
        raise HTTPException(
            401, "send the server's token as `Authorization: Bearer ...`", {"WWW-Authenticate": "Bearer"}
        )
    if not hmac.compare_digest(offered.encode(), token.encode()):
        raise HTTPException(401, "the token is wrong", {"WWW-Authenticate": 'Bearer error="invalid_token"'})


async def read_body(request: Request, limit: int) -> str:
    """The body as text. Bytes are counted as they come, since a chunked body declares no length."""
    too_large = HTTPException(413, f"the body is larger than the limit of {limit:,} bytes", {"Connection": "close"})
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
        return body.decode("utf-8-sig")
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(
            408, f"the body did not arrive within {BODY_SECONDS:g} s", {"Connection": "close"}
        ) from None
    except UnicodeDecodeError as error:
        raise HTTPException(400, f"the body is not UTF-8 text, at byte {error.start + 1}") from None


class Queue:
    """Runs `jobs` requests at once, and lets `length` more wait. Used only from the event loop."""

    def __init__(self, jobs: int, length: int) -> None:
        self.size, self._capacity = 0, jobs + length
        self._turns = asyncio.Semaphore(jobs)
        self._threads = ThreadPoolExecutor(jobs, thread_name_prefix="proofweave")

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        """Hold a place in the queue, or answer 503. Take it before reading the body, so that it bounds memory too."""
        if self.size >= self._capacity:
            raise _busy("the queue is full")
        self.size += 1
        try:
            yield
        finally:
            self.size -= 1

    async def run(self, job: Callable[[], Result], *, wait: float, budget: float) -> Result:
        """Wait up to `wait` seconds for a turn, then run `job` in a thread.

        The `budget` starts only then, so that time in the queue cannot change a verdict. Cancelling this stops the job.
        """
        try:
            async with asyncio.timeout(wait):
                await self._turns.acquire()
        except TimeoutError:
            raise _busy(f"no turn came within {wait:g} s") from None
        watch, context = Watch(), copy_context()
        running = asyncio.wrap_future(self._threads.submit(context.run, lambda: watch.run(job)))
        running.add_done_callback(self._end_turn)
        try:
            if not (await asyncio.wait([running], timeout=budget + GRACE))[0]:
                raise HTTPException(504, f"the case did not end within its {budget:g} s")
        except BaseException:
            watch.cancel()
            raise
        return running.result()

    def _end_turn(self, ended: "asyncio.Future[Result]") -> None:
        """A turn ends when its thread is free, which may be after we gave up on it."""
        self._turns.release()
        ended.exception()  # or asyncio would log a cancellation that nobody waited for


async def while_connected(request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """Await `work`, and cancel it if the client goes away. The request's body must have been read."""
    working, leaving = asyncio.create_task(work), asyncio.create_task(_disconnection(request))
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise HTTPException(499, "the client closed the connection")
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _busy(why: str) -> HTTPException:
    return HTTPException(503, f"the server is busy: {why}", {"Retry-After": "1"})
