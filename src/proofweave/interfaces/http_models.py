"""The operator's models, as a server's callers may know them."""

import logging
from dataclasses import fields
from typing import Self

from proofweave.errors import require_extra
from proofweave.models import Completion, ModelError, ModelSpec, Request

_log = logging.getLogger("proofweave")


class ServedModel(ModelSpec):
    """A model whose failures go to the log. They hold its server's address and words, which no reply or record may."""

    @classmethod
    def of(cls, spec: ModelSpec) -> Self:
        """Raises `MissingExtraError` if every call would. With a cache some need no client, so it is let through."""
        if spec.cache is None:
            require_extra("models", "pydantic_ai", spec._endpoint.format)
        return cls(**{field.name: getattr(spec, field.name) for field in fields(spec)})

    def complete(self, request: Request, /) -> Completion:
        try:
            return super().complete(request)
        except ModelError as error:
            if type(error) is not ModelError:  # its kinds, such as a missed deadline, are in our own words
                raise
            _log.warning("%s: %s", self.name, error)
        raise ModelError("the model's server failed; this server's log says why")
