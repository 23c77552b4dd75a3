"""The `Model` protocol, with its request, reply, log entry and errors."""

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any, Literal, Protocol

from proofweave.errors import ProofweaveError

Source = Literal["live", "cache", "deferred"]


class ModelError(ProofweaveError):
    """A model gave no usable reply. It is never an answer, and never a verdict."""


class ReplyError(ModelError):
    """The model replied, but the reply was cut off, unreadable or of the wrong shape."""


class DeadlineError(ModelError):
    """Time ran out before the model replied."""


class Pending(ModelError):
    """A deferred call has no reply yet."""


@dataclass(frozen=True, kw_only=True)
class Request:
    """One question. The reply should be a JSON object that fits `schema`."""

    prompt: str
    schema: dict[str, Any]
    system: str = ""
    temperature: float = 0.0
    sample: int = 0
    """Requests that differ only in this are independent draws, and must not share a reply."""
    stage: str = ""
    deadline: float | None = None
    """A reading of `time.monotonic()`, after which nobody waits for the reply."""

    def messages(self, *, with_schema: bool = True) -> list[dict[str, str]]:
        """The request as chat messages. Leave the schema out if the server enforces it."""
        prompt = self.prompt
        if with_schema:
            prompt += f"\n\nReply with one JSON object that fits this JSON Schema:\n{json.dumps(self.schema)}"
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": prompt}]

    def digest(self, *settings: object) -> str:
        """A hash of all that affects the reply, given the model's own `settings`."""
        parts = [self.system, self.prompt, self.schema, float(self.temperature), self.sample, *settings]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


@dataclass(frozen=True)
class Completion:
    """A reply as the model sent it. Token counts are None where the server gave none."""

    text: str
    finish: str = "stop"
    """Why the model stopped: `stop`, `length`, `content_filter`, `error`, or the server's own word."""
    reasoning: str = ""
    input_tokens: int | None = None
    output_tokens: int | None = None
    source: Source = "live"
    notes: tuple[str, ...] = ()


class Model(Protocol):
    """Anything with a name that turns a request into text. `complete` is called from several threads at once."""

    @property
    def name(self) -> str: ...

    def complete(self, request: Request, /) -> Completion | str: ...


@dataclass(frozen=True, kw_only=True)
class Call:
    """The log entry for one request. A question that was asked again has one entry for each attempt."""

    stage: str
    model: str
    sample: int
    attempt: int
    seconds: float
    source: Source | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    reply: str | None = None
    error: str | None = None
    notes: tuple[str, ...] = ()

    def dump(self) -> dict[str, Any]:
        """The JSON form."""
        return {**asdict(self), "notes": list(self.notes)}
