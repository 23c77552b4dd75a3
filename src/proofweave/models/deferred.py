"""Deferred calls: requests go to an OpenAI batch file, and replies come from files in its output format."""

import re
import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from proofweave.errors import InputError
from proofweave.models.endpoint import Endpoint
from proofweave.models.interface import Completion, ModelError, Pending, Request
from proofweave.models.refusals import dropped_option_notes, option_to_drop
from proofweave.models.request_files import RequestFiles, file_version
from proofweave.models.schema import without_constraints

# OpenAI's reasoning models, which refuse a temperature. A batch would say so only after a round of up to a day.
_REASONING_MODEL = re.compile(r"(ft:)?(o\d|gpt-[5-9])", re.IGNORECASE)


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Body(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


class _Response(BaseModel):
    status_code: int = 200
    body: _Body | None = None  # vLLM writes null for a request that failed


class _Line(BaseModel):
    custom_id: str
    response: _Response | None
    error: Any = None


@dataclass(frozen=True)
class _Failure:
    status: int
    message: str


class Deferred:
    """A model that answers from reply files. A request with no reply goes to the request file, and raises `Pending`."""

    def __init__(
        self,
        endpoint: Endpoint,
        options: frozenset[str],
        max_tokens: int | None,
        requests: Path | None,
        replies: list[Path],
    ) -> None:
        self._endpoint, self._options, self._max_tokens = endpoint, options, max_tokens
        self._requests = None if requests is None else RequestFiles(requests)
        self._reply_files = replies
        self._lock = threading.Lock()
        self._replies: dict[str, Completion | _Failure] = {}
        self._replies_version: object = None

    def complete(self, request: Request) -> Completion:
        options = self._options
        with self._lock:
            self._load_replies()
            while True:
                custom_id = "pw-" + request.digest(self._endpoint.model, self._max_tokens, sorted(options))[:40]
                reply = self._replies.get(custom_id)
                if isinstance(reply, Completion):
                    return replace(reply, notes=dropped_option_notes(self._options - options))
                if reply is None or (refused := option_to_drop(reply.status, reply.message, options)) is None:
                    break
                options -= {refused}
            if reply is not None and reply.status in (400, 404, 422):
                raise ModelError(f"the batch refused {custom_id} with HTTP {reply.status}: {reply.message!r}")
            cause = "has no reply yet" if reply is None else f"failed in the batch ({reply.message!r})"
            if self._requests is None:
                raise Pending(f"{custom_id} {cause}, and no file was named to write requests to")
            file = self._requests.add(custom_id, self._body(request, options))
        raise Pending(f"{custom_id} {cause}: it is in {file}")

    def _body(self, request: Request, options: frozenset[str]) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self._endpoint.model,
            "messages": request.messages(with_schema="schema" not in options),
        }
        if "temperature" in options and not _REASONING_MODEL.match(self._endpoint.model):
            body["temperature"] = request.temperature
        if "schema" in options:
            schema = {"name": "reply", "strict": True, "schema": without_constraints(request.schema)}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if self._max_tokens:
            body["max_completion_tokens"] = self._max_tokens
        return body

    def _load_replies(self) -> None:
        try:
            versions = [file_version(path) for path in self._reply_files]
            if versions != self._replies_version:
                self._replies, self._replies_version = _read_replies(self._reply_files), versions
        except OSError as error:
            raise InputError(f"{error.filename}: cannot read the replies: {error.strerror}") from None


def _read_replies(paths: list[Path]) -> dict[str, Completion | _Failure]:
    """Replies by id. The first reply to a request stands, as later requests may depend on it."""
    replies: dict[str, Completion | _Failure] = {}
    for path in paths:
        try:
            text = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise InputError(f"{path}: the replies are not UTF-8 text. Save the file as UTF-8") from None
        for number, source in enumerate(text.split("\n"), 1):
            if not source.strip():
                continue
            try:
                line = _Line.model_validate_json(source)
            except ValidationError as error:
                fault = error.errors()[0]
                cause = ": ".join(filter(None, [".".join(map(str, fault["loc"])), fault["msg"]]))
                raise InputError(f"{path}, line {number}: this is not a line of batch output ({cause})") from None
            if not isinstance(replies.get(line.custom_id), Completion):
                replies[line.custom_id] = _outcome(line)
    return replies


def _outcome(line: _Line) -> Completion | _Failure:
    response = line.response or _Response(status_code=0)
    body = response.body or _Body()
    if line.error or response.status_code != 200 or not body.choices:
        return _Failure(response.status_code, str(line.error or body.error or "no choices")[:400])
    choice, usage = body.choices[0], body.usage or _Usage()
    return Completion(
        choice.message.content or "",
        finish="content_filter" if choice.message.refusal else choice.finish_reason or "stop",
        reasoning=choice.message.reasoning or choice.message.reasoning_content or "",
        input_tokens=usage.prompt_tokens,
        output_tokens=usage.completion_tokens,
        source="deferred",
    )
