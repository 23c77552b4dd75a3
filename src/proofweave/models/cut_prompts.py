"""Notices, from the token count of its reply, that a server silently cut a prompt to fit its context.

Some keep as much as the context holds. Ollama may keep half, and then reports `num_ctx / 2 + 2` tokens.
"""

import re

from proofweave.models.interface import Completion, ModelError, Request

# Tokenizers cut text into pieces like these before they cut it into tokens, so this undercounts tokens.
_PRETOKEN = re.compile(r"[^\w\s]?[^\W\d_]+(?:'\w+)?|\d{1,3}|[^\w\s]+")
# And this overcounts them: a token for two letters of English, and for each byte of anything else.
_LEAST_TOKEN = re.compile(rb" ?[A-Za-z]{1,2}|.", re.DOTALL)
_SMALLEST_CONTEXT = 511
_USUAL_COUNTS = frozenset(2**power + offset for power in range(10, 21) for offset in (-1, 0, 2))


def refuse_cut_prompt(request: Request, completion: Completion, first: Completion | None) -> None:
    """Raise if the count is far below our estimate, or has not grown since the `first`, shorter attempt."""
    read = completion.input_tokens or 0
    pretokens = len(_PRETOKEN.findall(request.system)) + len(_PRETOKEN.findall(request.prompt))
    did_not_grow = first is not None and read <= (first.input_tokens or 0) and may_be_cut(request, completion)
    if did_not_grow or _SMALLEST_CONTEXT <= read < 0.8 * pretokens:
        raise ModelError(
            f"the server read only {read:,} tokens of a longer prompt (about {max(pretokens, read):,} or more), so its "
            f"context size seems to be {_halved_context(read) or read:,}. "
            "Raise it (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size)"
        )


def may_be_cut(request: Request, completion: Completion) -> bool:
    """Whether the count is what a cut would leave, such as 4,096, 4,095 or 2,050, and the prompt may be that long."""
    read, prompt = completion.input_tokens or 0, request.system + request.prompt
    if read in _USUAL_COUNTS:
        return read < len(prompt.encode(errors="replace"))
    context = _halved_context(read)
    return context is not None and context < len(_LEAST_TOKEN.findall(prompt.encode(errors="replace")))


def _halved_context(read: int) -> int | None:
    """The round context size of which Ollama would leave `read` tokens, if there is one."""
    context = 2 * (read - 2)
    return context if context > 0 and (context % 1024 == 0 or context % 1000 == 0) else None
