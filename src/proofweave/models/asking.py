"""Put one question to any model, and get a validated reply or an error that names the stage."""

import json
import re
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import TypeVar

from proofweave.errors import ProofweaveError
from proofweave.models.interface import Call, Completion, DeadlineError, Model, ModelError, Pending, ReplyError, Request
from proofweave.models.replies import Reply, read_reply
from proofweave.models.schema import flat_schema
from proofweave.models.spec import ModelSpec

ATTEMPTS = 3
SAMPLING_TEMPERATURE = 0.7

T = TypeVar("T")

# Tokenizers cut text into pieces like these before they cut it into tokens, so this undercounts tokens.
_PRETOKEN = re.compile(r"[^\w\s]?[^\W\d_]+(?:'\w+)?|\d{1,3}|[^\w\s]+")
_SMALLEST_CONTEXT = 511
_USUAL_CONTEXTS = frozenset(2**power - spare for power in range(10, 21) for spare in (0, 1))


def ask(
    model: Model,
    prompt: str,
    schema: type[Reply],
    *,
    stage: str,
    system: str = "",
    deadline: float | None = None,
    sample: int = 0,
    temperature: float | None = None,
    log: list[Call] | None = None,
) -> Reply:
    """Ask `model`, and return its reply as an instance of `schema`.

    An unusable reply is asked for again, up to `ATTEMPTS` times in all. Every attempt, failed or not, is appended
    to `log`. `deadline` is a reading of `time.monotonic()`. Each `sample` is an independent draw: unless
    `temperature` is given, it is 0 for sample 0 and `SAMPLING_TEMPERATURE` for the others.

    Raises `ModelError`, or its kinds `ReplyError`, `DeadlineError` and `Pending`.
    """
    if temperature is None:
        temperature = SAMPLING_TEMPERATURE if sample else 0.0
    request = first = Request(
        prompt=prompt,
        system=system,
        schema=flat_schema(schema),
        temperature=temperature,
        sample=sample,
        stage=stage,
        deadline=deadline,
    )
    exchanges: list[tuple[Request, Completion]] = []
    while True:
        attempt, started = len(exchanges) + 1, time.monotonic()
        completion, fault = None, None
        notes: tuple[str, ...] = ()
        try:
            completion = _complete(model, request)
            _refuse_truncated_prompt(request, completion, exchanges)
            exchanges.append((request, completion))
            _retry_if_context_is_full(request, completion, attempt)
            value, notes = read_reply(completion, schema)
        except ModelError as error:
            fault = error
        if log is not None:
            log.append(_with_reply(_log_entry(model, request, attempt, started, fault), completion, notes))
        if fault is None:
            break
        if completion is None or not isinstance(fault, ReplyError):
            raise type(fault)(f"{stage}: {model.name}: {fault}") from fault.__cause__
        if attempt == ATTEMPTS:
            raise ReplyError(f"{stage}: {model.name}: no usable reply in {ATTEMPTS} attempts: {fault}")
        request = replace(first, prompt=_retry_prompt(first, attempt, fault))
    # Only a question that got a usable reply is cached, so the next run asks a failed one again.
    if isinstance(model, ModelSpec):
        model.keep(exchanges)
    return value


def side_by_side(jobs: Iterable[Callable[[], T]]) -> list[T]:
    """Run independent calls at once, and return their results in order.

    All of them finish before an error is raised, so one run defers every request that it can. A real failure is
    raised in preference to `Pending`.
    """
    futures = [_in_thread(job) for job in jobs]
    wait(futures)
    for future in futures:
        if not isinstance(future.exception(), Pending):
            future.result()
    return [future.result() for future in futures]


def _in_thread(job: Callable[[], T]) -> Future[T]:
    # An executor joins its threads at exit, so a model that hangs would hang the program.
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(job())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, name="proofweave-call", daemon=True).start()
    return future


def _complete(model: Model, request: Request) -> Completion:
    """Call any model under the request's deadline. An exception that is not ours becomes a `ModelError`."""
    try:
        if request.deadline is None:
            reply = model.complete(request)
        else:
            left = request.deadline - time.monotonic()
            if left <= 0:
                raise DeadlineError("the deadline passed before the model was asked")
            future = _in_thread(lambda: model.complete(request))
            if not wait([future], min(left, threading.TIMEOUT_MAX)).done:
                raise DeadlineError("no reply before the deadline")
            reply = future.result()
    except ProofweaveError:
        raise
    except Exception as error:
        raise ModelError(f"{type(error).__name__}: {error}") from error
    if not isinstance(reply, Completion | str):
        raise ModelError(f"`complete` must return a str or a Completion, not {type(reply).__name__}")
    return Completion(reply) if isinstance(reply, str) else reply


def _refuse_truncated_prompt(
    request: Request, completion: Completion, earlier: list[tuple[Request, Completion]]
) -> None:
    """Raise if the server silently cut the prompt to fit its context.

    The signs are a token count far below our estimate, or a longer second attempt with the same count as the first.
    """
    read = completion.input_tokens or 0
    pretokens = len(_PRETOKEN.findall(request.system)) + len(_PRETOKEN.findall(request.prompt))
    count_did_not_grow = len(earlier) == 1 and _fills_context(*earlier[0]) and earlier[0][1].input_tokens == read
    if count_did_not_grow or _SMALLEST_CONTEXT <= read < 0.8 * pretokens:
        raise ModelError(
            f"the server read only {read:,} tokens of a longer prompt (about {max(pretokens, read):,} or more), so its "
            f"context size seems to be {read:,}. Raise it (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size)"
        )


def _retry_if_context_is_full(request: Request, completion: Completion, attempt: int) -> None:
    """Force a second attempt if the first may have been cut by too little for our estimate to show.

    The second prompt is longer, so its token count must be higher unless the server cuts it.
    """
    if attempt == 1 and _fills_context(request, completion):
        raise ReplyError("the prompt may have been cut short")


def _fills_context(request: Request, completion: Completion) -> bool:
    """Whether the prompt's token count is a usual context size, such as 4,096 or 4,095."""
    read = completion.input_tokens or 0
    return read in _USUAL_CONTEXTS and read < len(request.system) + len(request.prompt)


def _log_entry(model: Model, request: Request, attempt: int, started: float, fault: ModelError | None) -> Call:
    return Call(
        stage=request.stage,
        model=model.name,
        sample=request.sample,
        attempt=attempt,
        seconds=round(time.monotonic() - started, 3),
        error=None if fault is None else str(fault),
    )


def _with_reply(call: Call, completion: Completion | None, notes: tuple[str, ...]) -> Call:
    if completion is None:
        return call
    return replace(
        call,
        source=completion.source,
        input_tokens=completion.input_tokens,
        output_tokens=completion.output_tokens,
        reply=completion.text,
        notes=(*completion.notes, *notes),
    )


def _retry_prompt(first: Request, attempt: int, fault: ReplyError) -> str:
    return (
        f"{first.prompt}\n\nAttempt {attempt} could not be used: {fault}. Send exactly one complete JSON object and "
        f"nothing else. Keep it brief, and write each backslash twice. Its JSON Schema:\n{json.dumps(first.schema)}"
    )
