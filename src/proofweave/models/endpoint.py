"""Resolves a model's name to a server, and chooses the API key to send to it."""

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from proofweave.errors import InputError
from proofweave.models.interface import ModelError

HOSTED = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
OWN_KEY = "PROOFWEAVE_API_KEY"


@dataclass(frozen=True)
class Endpoint:
    """A wire format (`openai` or `anthropic`), the server's name for the model, and the server, if there is one."""

    format: str
    model: str
    url: str

    @property
    def hosted(self) -> bool:
        return self.url == HOSTED[self.format]

    @property
    def key_variable(self) -> str:
        """The environment variable that holds the key. A provider's key is never sent to another server."""
        return f"{self.format.upper()}_API_KEY" if self.hosted else OWN_KEY

    def key(self) -> str:
        key = os.environ.get(self.key_variable, "").strip()
        if self.hosted and not key:
            raise ModelError(f"set {self.key_variable} in the environment")
        if not (key.isascii() and key.isprintable()):
            raise ModelError(f"{self.key_variable} holds a character that no key has: copy the key again")
        return key


def locate(name: str, base_url: str | None) -> Endpoint:
    """Read `PROVIDER:NAME` or `NAME`. A colon after any other word is part of the name, as in `qwen3:8b`."""
    provider, colon, model = name.strip().partition(":")
    provider = provider.lower()
    if colon and provider in HOSTED:
        url = base_url or os.environ.get(f"{provider.upper()}_BASE_URL") or HOSTED[provider]
    else:
        provider, model, url = "openai", name.strip(), base_url or ""
    if not model:
        raise InputError(f"model {name!r}: the name is missing")
    if not url:
        return Endpoint(provider, model, "")
    # These messages leave the URL out, as it may hold a password.
    try:
        parts = urlsplit(url.strip())
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError("the base URL must look like http://HOST:PORT/v1 or https://HOST/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError(f"the base URL cannot hold a user, a password or a query. Put a key in {OWN_KEY}")
    url = parts.geturl().rstrip("/")
    if provider == "anthropic":
        return Endpoint(provider, model, url.removesuffix("/messages").removesuffix("/v1"))
    return Endpoint(provider, model, url.removesuffix("/chat/completions"))
