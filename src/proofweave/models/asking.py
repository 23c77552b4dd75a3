"""Put one question to any model, and get a validated reply or an error that names the stage.

A failure raises `ModelError`, or one of its kinds: `ReplyError`, `DeadlineError` and `Pending`. None is ever a verdict.
"""

import json
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextvars import copy_context
from dataclasses import replace
from typing import TypeVar

from proofweave.errors import ProofweaveError
from proofweave.models.cut_prompts import may_be_cut, refuse_cut_prompt
from proofweave.models.interface import Call, Completion, DeadlineError, Model, ModelError, Pending, ReplyError, Request
from proofweave.models.replies import Reply, read_reply
from proofweave.models.schema import flat_schema
from proofweave.models.spec import ModelSpec
from proofweave.models.telemetry import chat_stage, note_reply, note_request
from proofweave.runtime import stages

ATTEMPTS = 3
SAMPLING_TEMPERATURE = 0.7

T = TypeVar("T")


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
    request = Request(
        prompt=prompt,
        system=system,
        schema=flat_schema(schema),
        temperature=temperature,
        sample=sample,
        stage=stage,
        deadline=deadline,
    )
    with stages.stage(stage) as running:
        try:
            return _ask(model, request, schema, [] if log is None else log)
        except ModelError as error:
            running.outage = not isinstance(error, ReplyError | DeadlineError)
            raise


def _ask(model: Model, first: Request, schema: type[Reply], log: list[Call]) -> Reply:
    request, exchanges = first, list[tuple[Request, Completion]]()
    while True:
        attempt, started = len(exchanges) + 1, time.monotonic()
        completion, fault = None, None
        notes: tuple[str, ...] = ()
        try:
            with chat_stage(model, request, attempt) as call:
                note_request(call, request)
                completion = _complete(model, request)
                note_reply(call, completion)
                refuse_cut_prompt(request, completion, exchanges[0][1] if exchanges else None)
                exchanges.append((request, completion))
                value, notes = read_reply(completion, schema)
        except ModelError as error:
            fault = error
        if attempt == 1 and completion and fault is None and may_be_cut(request, completion):
            # The second prompt is longer, so its token count must be higher unless the server cuts it.
            fault = ReplyError("the prompt may have been cut short")
        log.append(_with_reply(_log_entry(model, request, attempt, started, fault), completion, notes))
        if fault is None:
            break
        if completion is None or not isinstance(fault, ReplyError):
            raise type(fault)(f"{first.stage}: {model.name}: {fault}") from fault.__cause__
        if attempt == ATTEMPTS:
            raise ReplyError(f"{first.stage}: {model.name}: no usable reply in {ATTEMPTS} attempts: {fault}")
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

    threading.Thread(target=copy_context().run, args=(run,), name="proofweave-call", daemon=True).start()
    return future


def _complete(model: Model, request: Request) -> Completion:
    """Call any model under the request's deadline. An exception that is not ours becomes a `ModelError`."""
    if request.deadline is not None and stages.expired(request.deadline):
        raise DeadlineError("the deadline passed before the model was asked")
    future = _in_thread(lambda: model.complete(request))
    if not stages.wait_until(lambda seconds: wait([future], seconds).done, request.deadline):
        raise DeadlineError("no reply before the deadline")
    try:
        reply = future.result()
    except ProofweaveError:
        raise
    except Exception as error:
        raise ModelError(f"{type(error).__name__}: {error}") from error
    if not isinstance(reply, Completion | str):
        raise ModelError(f"`complete` must return a str or a Completion, not {type(reply).__name__}")
    return Completion(reply) if isinstance(reply, str) else reply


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
