"""A call to a model as a stage, in the words of OpenTelemetry's conventions for generative AI."""

from contextlib import AbstractContextManager
from typing import Any
from urllib.parse import urlsplit

from proofweave.models.endpoint import locate
from proofweave.models.interface import Completion, Model, Request
from proofweave.models.spec import ModelSpec
from proofweave.runtime.stages import Stage, stage


def chat_stage(model: Model, request: Request, attempt: int) -> AbstractContextManager[Stage]:
    attributes = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "custom",
        "gen_ai.request.model": model.name,
        "gen_ai.request.temperature": request.temperature,
        "gen_ai.output.type": "json",
        "proofweave.sample": request.sample,
        "proofweave.attempt": attempt,
    }
    return stage("chat", attributes | (_settings(model) if isinstance(model, ModelSpec) else {}))


def _settings(model: ModelSpec) -> dict[str, Any]:
    endpoint = locate(model.name, model.base_url)
    server = urlsplit(endpoint.url)
    return {
        "gen_ai.provider.name": endpoint.format,
        "gen_ai.request.model": endpoint.model,
        "gen_ai.request.max_tokens": model.max_tokens,
        "server.address": server.hostname,
        "server.port": server.port or {"http": 80, "https": 443}.get(server.scheme),
    }


def note_request(call: Stage, request: Request) -> None:
    call.text["gen_ai.input.messages"] = [{"role": "user", "parts": _parts(request.prompt)}]
    if request.system:
        call.text["gen_ai.system_instructions"] = _parts(request.system)


def note_reply(call: Stage, completion: Completion) -> None:
    call.attributes["proofweave.source"] = completion.source
    call.attributes["gen_ai.response.finish_reasons"] = [completion.finish]
    if completion.source == "live":  # dashboards add these up as a cost, which a saved reply does not have again
        call.attributes["gen_ai.usage.input_tokens"] = completion.input_tokens
        call.attributes["gen_ai.usage.output_tokens"] = completion.output_tokens
    reply = {"role": "assistant", "parts": _parts(completion.text), "finish_reason": completion.finish}
    call.text["gen_ai.output.messages"] = [reply]


def _parts(text: str) -> list[dict[str, str]]:
    return [{"type": "text", "content": text}]
