"""Calls over the network, through pydantic-ai. Importing this module takes seconds."""

import asyncio
import threading
import time
from concurrent.futures import wait
from dataclasses import replace
from typing import Any

from pydantic_ai import models
from pydantic_ai.exceptions import ModelHTTPError
from pydantic_ai.messages import ModelRequest, SystemPromptPart, TextPart, ThinkingPart, UserPromptPart
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from proofweave.models.endpoint import Endpoint
from proofweave.models.interface import Completion, DeadlineError, ModelError, Request
from proofweave.models.refusals import dropped_option_notes, option_to_drop
from proofweave.models.schema import Schema, with_untyped_enums, without_constraints
from proofweave.runtime.stages import wait_until

RETRIES = 4
"""For 429, 5xx and lost connections. The providers' own clients back off, and honour Retry-After."""
ANTHROPIC_MAX_TOKENS = 16_384
"""Anthropic's format requires a limit."""

# pydantic-ai would cut think tags out of JSON strings and pass an unclosed block as text. We read them ourselves.
_PROFILE: dict[str, Any] = {
    "thinking_tags": ("\0think", "\0/think"),
    "json_schema_transformer": None,
    "supports_json_schema_output": True,
}


class Live:
    """One server. Its calls run on an event loop of its own, so callers may be threads or coroutines."""

    def __init__(
        self,
        endpoint: Endpoint,
        key: str,
        options: frozenset[str],
        max_tokens: int | None,
        concurrency: int,
        timeout: float,
    ) -> None:
        self._endpoint, self._key, self._timeout = endpoint, key, timeout
        anthropic = endpoint.format == "anthropic"
        # Ollama knows only `max_tokens`, and Azure's reasoning models only `max_completion_tokens`.
        may_rename_limit = max_tokens is not None and not anthropic and not endpoint.hosted
        self._wanted = self._options = options | {"max_tokens"} if may_rename_limit else options
        self._max_tokens = max_tokens or (ANTHROPIC_MAX_TOKENS if anthropic else None)
        # With no key, the client would read the provider's key from the environment and send it to this server.
        self._model = (_anthropic if anthropic else _openai)(endpoint, key or "none", timeout)
        self._slots = asyncio.Semaphore(concurrency)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="proofweave-model", daemon=True).start()

    def complete(self, request: Request) -> Completion:
        future = asyncio.run_coroutine_threadsafe(self._send_with_fallbacks(request), self._loop)
        try:
            wait_until(lambda seconds: wait([future], seconds).done)
            completion = future.result()
        except TimeoutError:
            raise DeadlineError("no reply before the deadline") from None
        except Exception as error:
            failure = self._explain(error)
        else:
            return replace(
                completion, text=self._redact_key(completion.text), reasoning=self._redact_key(completion.reasoning)
            )
        finally:
            future.cancel()
        # Raised out here so that the original, which may quote the key, is not attached.
        raise ModelError(failure)

    async def _send_with_fallbacks(self, request: Request) -> Completion:
        """Send within the deadline. An option that the server refuses is dropped, from later calls too."""
        left = None if request.deadline is None else request.deadline - time.monotonic()
        async with asyncio.timeout(left), self._slots, asyncio.timeout(self._timeout):
            options = self._options
            while True:
                try:
                    completion = await self._send(request, options)
                except ModelHTTPError as error:
                    refused = option_to_drop(error.status_code, str(error.body), options)
                    if refused is None:
                        raise
                    options -= {refused}
                else:
                    self._options &= options
                    return replace(completion, notes=dropped_option_notes(self._wanted - options))

    async def _send(self, request: Request, options: frozenset[str]) -> Completion:
        settings = ModelSettings()
        if "temperature" in options:
            settings["temperature"] = request.temperature
        if "max_tokens" in self._wanted - options:
            settings["extra_body"] = {"max_completion_tokens": self._max_tokens}
        elif self._max_tokens:
            settings["max_tokens"] = self._max_tokens
        parameters = models.ModelRequestParameters()
        if "schema" in options:
            output = OutputObjectDefinition(self._schema(request), name="reply", strict=True)
            parameters = models.ModelRequestParameters(output_mode="native", output_object=output)
        parts = [
            (SystemPromptPart if message["role"] == "system" else UserPromptPart)(message["content"])
            for message in request.messages(with_schema="schema" not in options)
        ]
        response = await self._model.request([ModelRequest(parts)], settings, parameters)
        return Completion(
            "".join(part.content for part in response.parts if isinstance(part, TextPart)),
            # pydantic-ai has no name of its own for a reason such as `abort`.
            finish=response.finish_reason or (response.provider_details or {}).get("finish_reason") or "stop",
            reasoning="".join(part.content for part in response.parts if isinstance(part, ThinkingPart)),
            input_tokens=response.usage.input_tokens or None,
            output_tokens=response.usage.output_tokens or None,
        )

    def _schema(self, request: Request) -> Schema:
        """The request's schema, in a form that this server takes."""
        if self._endpoint.format == "anthropic":
            return with_untyped_enums(without_constraints(request.schema))
        return without_constraints(request.schema) if self._endpoint.hosted else request.schema

    def _explain(self, error: Exception) -> str:
        url = self._endpoint.url
        if not isinstance(error, ModelHTTPError):
            return f"the call to {url} failed: {self._redact_key(str(error))[:400]}"
        key_hint = f". Check {self._endpoint.key_variable}"
        hints = {401: key_hint, 403: key_hint, 404: ". Check the model's name, and the base URL (most end in /v1)"}
        body = self._redact_key(str(error.body))[:400]
        return f"{url} answered HTTP {error.status_code}: {body!r}{hints.get(error.status_code, '')}"

    def _redact_key(self, text: str) -> str:
        # Local servers are often given a word such as `ollama` for a key, and a reply may rightly hold that word.
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text


def _openai(endpoint: Endpoint, key: str, timeout: float) -> models.Model:
    import openai
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    client = openai.AsyncOpenAI(
        api_key=key,
        base_url=endpoint.url,
        max_retries=RETRIES,
        timeout=timeout,
        default_headers={"Authorization": f"Bearer {key}"},
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
    )
    _ = client.chat.completions  # the client imports this on first use, which would hold up every call on the loop
    profile: Any = {**_PROFILE, "openai_chat_supports_max_completion_tokens": endpoint.hosted}
    return OpenAIChatModel(endpoint.model, provider=OpenAIProvider(openai_client=client), profile=profile)


def _anthropic(endpoint: Endpoint, key: str, timeout: float) -> models.Model:
    import anthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    client = anthropic.AsyncAnthropic(
        api_key=key,
        base_url=endpoint.url,
        max_retries=RETRIES,
        timeout=timeout,
        # Later versions of the API take no temperature, even for the models that have one.
        default_headers={"anthropic-version": "2023-06-01"},
        http_client=anthropic.DefaultAsyncHttpxClient(follow_redirects=False),
    )
    _ = client.beta.messages  # as for OpenAI
    profile: Any = _PROFILE
    return AnthropicModel(endpoint.model, provider=AnthropicProvider(anthropic_client=client), profile=profile)
