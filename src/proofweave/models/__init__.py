"""Calls to language models: one small interface, a client behind it, and replies that are checked before use.

A question is put three times at most. The second and third attempts say what was wrong, and include the schema.

The server (result):
- sends a think block, then JSON: the JSON after the block is read; an unclosed block is asked again
- wraps an object in prose or a fence: it is read; two different objects are asked again
- sends broken JSON, the wrong keys, or over a million characters: asked again
- sends reasoning and no content: asked again, as JSON in the reasoning may be a draft
- stops at the token limit, refuses, or gives a finish reason such as `abort` or `error`: asked again; the reply is
  never used or completed. Only `stop`, `end_turn`, `stop_sequence`, `eos`, `eos_token` or no reason counts as finished
- writes `\\neg`, `\\times` or `\\frac` with one backslash: restored and noted in the log; a doubtful `\\negp` is asked
  again
- counts far fewer tokens than the prompt has: an error that names the context size; contexts under 512 tokens go
  unnoticed
- counts a power of two, or half a round context plus 2, as Ollama does for a prompt that it cut: asked again with a
  longer prompt; if the count does not grow, the same error
- refuses the temperature or the schema: it is left out from then on, and noted in the log; the reply is still validated
- refuses `max_tokens`, as Azure's reasoning models do: the limit is sent as `max_completion_tokens` from then on
- answers 429 or 5xx, or drops the connection: four retries with back-off, honouring `Retry-After`
- never answers: `DeadlineError`, naming the stage

In Anthropic's format, an optional choice is sent as an `enum` with no `type`, since Anthropic refuses a list of types
there. Requests carry no `top_p`, `logprobs` or tools. For hosted models that it knows to take no temperature,
pydantic-ai leaves it out and prints a warning, which `send_temperature=False` avoids.
"""

from proofweave.models.asking import ask, side_by_side
from proofweave.models.interface import Call, Completion, DeadlineError, Model, ModelError, Pending, ReplyError, Request
from proofweave.models.spec import ModelSpec

__all__ = [
    "Call",
    "Completion",
    "DeadlineError",
    "Model",
    "ModelError",
    "ModelSpec",
    "Pending",
    "ReplyError",
    "Request",
    "ask",
    "side_by_side",
]
