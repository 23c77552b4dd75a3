"""The settings of a hosted or local model. They can be pickled, and are a `Model` themselves."""

import os
import threading
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from proofweave.errors import InputError, require_extra
from proofweave.models import cache
from proofweave.models.endpoint import Endpoint, locate
from proofweave.models.interface import Completion, Request

if TYPE_CHECKING:
    from proofweave.models.deferred import Deferred
    from proofweave.models.live import Live

MAX_CONCURRENCY = 1_000


@dataclass(frozen=True)
class ModelSpec:
    """A model by name: `openai:NAME`, `anthropic:NAME`, or any NAME with a `base_url`. It holds no key.

    Equal specs share one connection pool and one limit on `concurrency` in each process. With `requests` or
    `replies`, calls are deferred and nothing is sent. `timeout` is the most that one call may take, in seconds.
    """

    name: str
    _: KW_ONLY
    base_url: str | None = None
    cache: str | Path | None = None
    concurrency: int = 4
    requests: str | Path | None = None
    replies: Sequence[str | Path] | str | Path = ()
    timeout: float = 600.0
    max_tokens: int | None = None
    structured: bool = True
    send_temperature: bool = True

    def __post_init__(self) -> None:
        replies = [self.replies] if isinstance(self.replies, str | Path) else self.replies
        object.__setattr__(self, "replies", tuple(map(_absolute, replies)))
        for field in ("cache", "requests"):
            if getattr(self, field) is not None:
                object.__setattr__(self, field, _absolute(getattr(self, field)))
        if not 1 <= self.concurrency <= MAX_CONCURRENCY:
            raise InputError(f"concurrency must be from 1 to {MAX_CONCURRENCY:,}, not {self.concurrency}")
        if not self.timeout > 0:
            raise InputError(f"timeout must be above 0, not {self.timeout}")
        if self.max_tokens is not None and self.max_tokens < 1:
            raise InputError(f"max_tokens must be above 0, not {self.max_tokens}")
        if self.requests in self._reply_files:
            raise InputError(f"{self.requests}: requests and replies need separate files")
        if not self._endpoint.url and not self._deferred:
            raise InputError(
                f"model {self.name!r}: write openai:NAME or anthropic:NAME, or give the server's base URL "
                "(for Ollama, http://127.0.0.1:11434/v1)"
            )

    def complete(self, request: Request, /) -> Completion:
        """The reply from the cache, the reply files or the server."""
        if self.cache is not None and (kept := cache.load(Path(self.cache), self._cache_key(request))):
            return kept
        self.prepare()
        return self._backend().complete(request)

    def prepare(self) -> None:
        """Load the client, and raise if a call would lack its key or could not be cached. Nothing is sent."""
        if self.cache is not None and not self._deferred:
            cache.require_writable(Path(self.cache))
        self._backend()

    def keep(self, exchanges: Iterable[tuple[Request, Completion]]) -> None:
        """Cache the attempts that led to a usable reply."""
        for request, completion in exchanges:
            if self.cache is not None and completion.source != "cache":
                cache.save(Path(self.cache), self._cache_key(request), completion)

    @property
    def _endpoint(self) -> Endpoint:
        return locate(self.name, self.base_url)

    @property
    def _reply_files(self) -> list[Path]:
        return [] if isinstance(self.replies, str | Path) else [Path(file) for file in self.replies]

    @property
    def _deferred(self) -> bool:
        return self.requests is not None or bool(self.replies)

    @property
    def _options(self) -> frozenset[str]:
        wanted = {"schema": self.structured, "temperature": self.send_temperature}
        return frozenset(option for option in wanted if wanted[option])

    def _cache_key(self, request: Request) -> str:
        endpoint = self._endpoint
        return request.digest(endpoint.format, endpoint.model, endpoint.url, self.max_tokens, sorted(self._options))

    def _backend(self) -> "Live | Deferred":
        key = (self, self._endpoint)
        with _shared.lock:
            if key not in _shared.backends:
                _shared.backends[key] = self._connect()
            return _shared.backends[key]

    def _connect(self) -> "Live | Deferred":
        if self._deferred:
            from proofweave.models.deferred import Deferred

            requests = None if self.requests is None else Path(self.requests)
            return Deferred(self._endpoint, self._options, self.max_tokens, requests, self._reply_files)
        key = self._endpoint.key()
        require_extra("models", "pydantic_ai", self._endpoint.format)
        from proofweave.models.live import Live

        return Live(self._endpoint, key, self._options, self.max_tokens, self.concurrency, self.timeout)


def _absolute(path: str | Path) -> Path:
    return Path(path).expanduser().absolute()


class _Shared:
    """The connections of this process. A forked child has none of its parent's threads, so it starts afresh."""

    def __init__(self) -> None:
        self.reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.reset)

    def reset(self) -> None:
        self.lock = threading.Lock()
        self.backends: dict[tuple[ModelSpec, Endpoint], Live | Deferred] = {}


_shared = _Shared()
