"""Stages as OpenTelemetry spans, through its API alone.

A program that traces has imported the API to set its provider. Until then there is nobody to tell, so we never pay for
the import ourselves.
"""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

from proofweave.version import VERSION

if TYPE_CHECKING:
    from opentelemetry.context import Context
    from opentelemetry.trace import Span

    from proofweave.runtime.stages import Stage

CAPTURE_TEXT = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"


def is_on() -> bool:
    """Whether the program has set a tracer provider."""
    if "opentelemetry.trace" not in sys.modules:
        return False
    from opentelemetry.trace import NoOpTracerProvider, ProxyTracerProvider, get_tracer_provider

    return not isinstance(get_tracer_provider(), ProxyTracerProvider | NoOpTracerProvider)


def span(stage: "Stage") -> AbstractContextManager[None]:
    """A block in which the stage's span is the current one."""
    return _current_span(stage) if is_on() else nullcontext()


@contextmanager
def _current_span(stage: "Stage") -> Iterator[None]:
    from opentelemetry.trace import use_span

    started = _start(stage, None)
    try:
        # An exception's message may quote the case.
        with use_span(started, record_exception=False, set_status_on_exception=False):
            yield
    finally:
        _end(started, stage)


def replay(ended: Sequence["Stage"]) -> None:
    """Make spans of stages that are over, with their own times. The outermost become children of the current span."""
    if not (ended and is_on()):
        return
    from opentelemetry.trace import set_span_in_context

    contexts: dict[Stage | None, Context] = {}
    for stage in sorted(ended, key=_depth):
        started = _start(stage, contexts.get(stage.parent))
        contexts[stage] = set_span_in_context(started)
        _end(started, stage)


def _depth(stage: "Stage") -> int:
    return 0 if stage.parent is None else 1 + _depth(stage.parent)


def _start(stage: "Stage", parent: "Context | None") -> "Span":
    from opentelemetry.trace import SpanKind, get_tracer

    name, kind = f"proofweave.{stage.name}", SpanKind.INTERNAL
    if operation := stage.attributes.get("gen_ai.operation.name"):
        name, kind = f"{operation} {stage.attributes['gen_ai.request.model']}", SpanKind.CLIENT
    known = {key: value for key, value in stage.attributes.items() if value is not None}
    return get_tracer("proofweave", VERSION).start_span(name, parent, kind, known, start_time=stage.started)


def _end(started: "Span", stage: "Stage") -> None:
    from opentelemetry.trace import StatusCode

    attributes = {**stage.attributes, "error.type": stage.error}
    if os.environ.get(CAPTURE_TEXT, "").strip().lower() in ("true", "span_only", "span_and_event"):
        for key, value in stage.text.items():
            attributes[key] = json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value
    started.set_attributes({key: value for key, value in attributes.items() if value is not None})
    if stage.error:
        started.set_status(StatusCode.ERROR)
    started.end(stage.ended)
